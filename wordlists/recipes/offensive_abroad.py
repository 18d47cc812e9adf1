"""Slurs and obscenities in the other languages: naughty-words' lists, amended by a model."""

import json

from wordlists.recipes.sources import unpacked

# Words whose first sense is a plain one, such as MARTILLO, a hammer.
_HARMLESS = {
    "es": "asesinato asno concha drogas heroína infierno maciza maldito martillo orina racista "
    "sexo trio",
    "fr": "bourré bourrée folle gerbe gueule pédale ramoner tanche trique",
    "pt": "aborto amador aranha ariano bissexual burro cerveja comer consolo heroína inferno "
    "lésbica mama pau pinto saco torneira",
    "nl": "aftrekken afzuigen anita asbak balen bekken beurt boemelen buffelen flikken gat "
    "gedoogzone griet hol kanen knor matje muts naaien naakt nicht paal palen pik poot pot "
    "raaskallen remsporen reutelen rukken schatje spuiten standje stootje toeter vergallen "
    "watje wippen zaadje zuigen",
    "de": "bonze fratze kimme lümmel mufti nackt rosette",
}
_MISSED = {
    "es": "boludo cabrona cagada cagar cagón carajo chingada chingar chocho cojones cojón culero "
    "joder jodido joto mamón maricona mear negrata panchito pendeja pene penes picha pija "
    "polla porno putada putas putero puto puñeta sudaca teta tortillera violar zorra",
    "fr": "bamboula bicot bites boche bougnoul bougnoule burne catin chiant chieur chinetoque "
    "chiotte conasse connerie couille couillon enculer fiotte garce gouines lopette merder "
    "merdier merdique nichon nique niquer négresse négro pisse porno poufiasse pénis "
    "pétasse salopard tafiole tantouze tarlouze youpin",
    "pt": "baitola boiola boquete buceta bunda cabrão cagada cagão colhão crioulo cuzão escroto "
    "fodido fufa mongoloide otário peido pica picha piroca pornô punheta putaria puto "
    "retardado sapatão tesão traveco viado xereca xoxota",
    "nl": "geil geneukt hoeren kanker klere kloot klote kutten kutwijf lullen mietje mongool "
    "neger negerin neuk neukt neukte nikker penis pissen porno roetmop spleetoog tering "
    "tiet tieten tyfus",
    "de": "ficke ficker fickst fickt fotzen gefickt huren kanacke mongo negerin pisse scheiss "
    "scheissen spast spasti titte tunte zigeuner",
}


def offensive_stems(code: str) -> set[str]:
    """In small letters."""
    listed = json.loads((unpacked("naughty-words") / f"package/{code}.json").read_text("utf-8"))
    words = {word.casefold() for word in listed}
    return words.difference(_HARMLESS[code].split()).union(_MISSED[code].split())
