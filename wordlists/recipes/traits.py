"""What is known of each word that a hive could make, as `wordhive.bee.traits` reads it."""

import gzip
import json
import math
import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

import wordfreq

from wordhive.bee.hive import CELLS, MIN_LENGTH
from wordhive.words.bundled import load_bundled
from wordlists.recipes import company, usage, wordnet
from wordlists.recipes.inflections import inflections, possible_stems
from wordlists.recipes.offensive import offensive_words
from wordlists.recipes.sources import read_words, unpacked
from wordlists.recipes.table import FOLDER
from wordlists.recipes.usage import NOT_IN_SCOWL, scowl

CREDIT = (
    "Traits of words, for the Spelling Bee's odds. They draw on spaCy's word vectors (CC0) and "
    f"lookup tables (MIT) by Explosion, on SUBTLEX-US, and on {wordnet.CREDIT} {usage.CREDIT}"
)
_EVERYDAY_SIZE = 60
_BASIC_SIZE = 35
_SUBSTANCES = 27
# A spelling as rare as this, in tenths of a Zipf, was seen only a few times.
_NOISE = 7
_REGIONAL = re.compile("British|Scot|Austral|archaic")


def build() -> None:
    listed = set(filter(_fits_a_hive, _standard()))
    newcomers = set(filter(_is_newcomer, wordfreq.iter_wordlist("en")))
    words = listed | newcomers
    stems = {word: stem for word in words if (stem := _stem(word))}
    copies = {word for word, stem in stems.items() if stem in listed and _is_plain_s(word, stem)}
    forms = defaultdict(list)
    for word in sorted(stems):
        forms[stems[word]].append(word)
    kept_with = company.company_of(words, listed, _is_everyday, _zipf)
    rows = []
    for word in sorted(words):
        stem = stems.get(word, word)
        # The stem comes first, and a dash holds its place for a word that is a stem itself.
        kin = ["-" if stem == word else stem, *forms[word]]
        kin += (form for form in forms[stem] if stem != word != form)
        fields = [word.upper(), " ".join(kin).upper()]
        if word not in copies or stem in copies:
            values = [column(word) for column in _COLUMNS.values()]
            values += (column(stem) for column in _STEM_COLUMNS.values())
            fields += map(str, [*values, *kept_with.get(word, {}).values()])
        rows.append("\t".join(fields))
    names = "\t".join(["#word", "kin", *_COLUMNS, *_STEM_COLUMNS, *company.COLUMNS])
    _write("traits", CREDIT, [names, *rows])
    about = f"Words in use that the standard list lacks, slips among them. {usage.CREDIT}"
    _write("newcomers", about, sorted(map(str.upper, newcomers)))


def _write(name: str, credit: str, lines: Iterable[str]) -> None:
    comments = [f"# {line}" for line in textwrap.wrap(credit, 96)]
    text = "\n".join([*comments, *lines]) + "\n"
    (FOLDER / f"bee-{name}.txt").write_text(text, "utf-8", newline="\n")


def _fits_a_hive(word: str) -> bool:
    return len(word) >= MIN_LENGTH and len(set(word)) <= CELLS


def _is_newcomer(word: str) -> bool:
    """Unlisted, but people write it, and in small letters about as often as with a capital."""
    if not (word.isascii() and word.isalpha() and _fits_a_hive(word)) or word in _standard():
        return False
    if word.upper() in offensive_words() or re.search(r"(.)\1\1", word):
        return False
    return _cased(word) > max(_NOISE, _cased(word.capitalize()) - 3, _cased(word.upper()))


def _stem(word: str) -> str | None:
    """The commonest listed word that gives this one with -S, -ED or -ING."""
    stems = [stem for end in ("s", "ed", "ing") for stem in possible_stems(word, end)]
    listed = (stem for stem in stems if len(stem) > 2 and stem in _standard())
    return min(listed, key=lambda stem: (_size(stem), -_zipf(stem)), default=None)


def _is_plain_s(word: str, stem: str) -> bool:
    """An -S form that SCOWL ranks with its stem, and that is judged as its stem is."""
    return word.endswith("s") and word in _standard() and _size(word) == _size(stem)


@cache
def _standard() -> set[str]:
    return {word.lower() for word in load_bundled("standard")}


@cache
def _in_word_list() -> set[str]:
    return read_words("word-list", "package/words.txt")


@cache
def _zipf(word: str) -> float:
    return float(wordfreq.zipf_frequency(word, "en"))


def _size(word: str) -> int:
    return scowl("*-words").get(word, NOT_IN_SCOWL)


def _american_size(word: str) -> int:
    return min(scowl(f"{kind}-words").get(word, NOT_IN_SCOWL) for kind in ("english", "american"))


def _is_everyday(word: str) -> bool:
    return _american_size(word) <= _EVERYDAY_SIZE


def _only_in(kind: str, word: str) -> bool:
    return word in scowl(f"{kind}-words") and _american_size(word) == NOT_IN_SCOWL


@cache
def _names() -> set[str]:
    return {name.lower() for kind in ("*-upper", "*-proper-names") for name in scowl(kind)}


@cache
def _log_chances() -> dict[str, float]:
    path = unpacked("spacy-lookups") / "spacy_lookups_data/data/en_lexeme_prob.json.gz"
    return dict(json.loads(gzip.decompress(path.read_bytes())))


def _cased(spelling: str) -> int:
    """Ten times the Zipf frequency of this very spelling, capitals and all."""
    log_chance = _log_chances().get(spelling)
    return 0 if log_chance is None else round(10 * (9 + log_chance / math.log(10)))


@cache
def _subtitle_counts() -> dict[str, int]:
    entries = json.loads((unpacked("subtlex") / "package/index.json").read_text("utf-8"))
    return {entry["word"]: entry["count"] for entry in entries}


def _spoken(spelling: str) -> int:
    return round(10 * math.log10(1 + _subtitle_counts().get(spelling, 0)))


def _senses(word: str) -> list[wordnet.Synset]:
    return [sense for sense in wordnet.senses().get(word, []) if word in sense.words]


def _mostly(word: str, test: Callable[[wordnet.Synset], bool]) -> bool:
    return 2 * sum(map(test, _senses(word))) > len(_senses(word))


def _is_regional(sense: wordnet.Synset) -> bool:
    return any(each.symbol == ";r" for each in sense.pointers) or bool(
        _REGIONAL.search(sense.gloss)
    )


def _is_compound(word: str) -> bool:
    splits = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    return any(max(map(_size, halves)) <= _BASIC_SIZE for halves in splits)


def _is_irregular_plural(word: str) -> bool:
    return any(not form.is_regular and form.part_of_speech == "noun" for form in inflections(word))


_COLUMNS: dict[str, Callable[[str], int]] = {
    "size": _size,
    "american_size": _american_size,
    "variant": lambda word: int(_only_in("variant_1", word)),
    "british_spelling": lambda word: int(_only_in("british", word)),
    # 0 in no list, 1 in SCOWL alone, 2 in the word-game list.
    "lists": lambda word: (word in _standard()) + (word.upper() in _in_word_list()),
    "name": lambda word: int(word in _names()),
    "lower": _cased,
    "upper": lambda word: _cased(word.upper()),
    "spoken": _spoken,
    "spoken_capital": lambda word: _spoken(word.capitalize()),
    "regional": lambda word: int(_mostly(word, _is_regional)),
    "substance": lambda word: int(_mostly(word, lambda sense: sense.topic == _SUBSTANCES)),
    "compound": lambda word: int(_is_compound(word)),
    "irregular": lambda word: int(_is_irregular_plural(word)),
}
_STEM_COLUMNS: dict[str, Callable[[str], int]] = {
    "stem_zipf": lambda stem: round(10 * _zipf(stem)),
    "stem_lower": _cased,
    "wordnet": lambda stem: int(bool(_senses(stem))),
    "verb": lambda stem: int(any(sense.part_of_speech == "verb" for sense in _senses(stem))),
    "offensive": lambda stem: int(stem.upper() in offensive_words()),
}
