"""A short definition for each bundled word that WordNet knows, as `words.definitions` reads it."""

import re
import textwrap
from functools import cache
from itertools import takewhile

from wordhive.words.bundled import bundled_names, load_bundled
from wordlists.recipes import wordnet
from wordlists.recipes.inflections import FORMS, Inflection, inflections
from wordlists.recipes.offensive import offensive_words
from wordlists.recipes.table import FOLDER
from wordlists.recipes.wordnet import Synset

_OFFENSIVE_USAGES = {"ethnic_slur", "disparagement", "obscenity"}
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting)\b[\w ]{0,20}"
    r"\b(terms?|names?|words?|slang|reference)\b(?! or)|\((offensive|vulgar|derogatory|\w+ slur)"
)
_PEOPLE = 18
# Derived from, pertaining to, and participle of.
_RELATIONS = ("+", "\\", "<")
# These would match by spelling alone, as THE does THEME, and masking them would be a clue.
_SMALL_WORDS = frozenset(
    "the and for that with from are has was its who not any one you can but".split()  # noqa: SIM905
)
_TOKEN = re.compile("[A-Za-z]+")


def build() -> None:
    words = {word.lower() for name in bundled_names() for word in load_bundled(name)}
    forms = {word: form for word in words if (form := _as_inflection(word))}
    stems = {form.stem for form in forms.values()}
    entries = {word: _senses(word) for word in (words - forms.keys()) | stems}
    # A word that is both a form and a stem, as FOUND is, keeps its own senses after the pointer.
    for word, form in forms.items():
        name = FORMS[form.ending][form.part_of_speech]
        pointer = f"{form.part_of_speech}, {name} of {{{form.stem.upper()}}}"
        entries[word] = [pointer, *entries.get(word, [])]
    lines = [f"# {line}" for line in textwrap.wrap(f"Definitions from {wordnet.CREDIT}", 96)]
    lines += (
        "\t".join([word.upper(), *entries[word]]) for word in sorted(entries) if entries[word]
    )
    (FOLDER / "definitions.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def _is_offensive(word: str, sense: Synset) -> bool:
    # WordNet gives some slurs as plain names for people, with no label.
    if sense.topic == _PEOPLE and word.upper() in offensive_words():
        return True
    usages = (wordnet.synsets()[each.target] for each in sense.pointers if each.symbol == ";u")
    is_labelled = any(_OFFENSIVE_USAGES.intersection(usage.words) for usage in usages)
    return is_labelled or bool(_OFFENSIVE_GLOSS.search(_meaning(sense)))


@cache
def _best_senses(word: str) -> dict[str, Synset]:
    """The first fit sense of each part of speech, the most used part first. Names do not count."""
    best: dict[str, Synset] = {}
    for sense in wordnet.senses().get(word, []):
        if word in sense.words and not _is_offensive(word, sense):
            best.setdefault(sense.part_of_speech, sense)
    return {part: best[part] for part in sorted(best, key=lambda part: -_uses(word, part))}


def _uses(word: str, part_of_speech: str) -> int:
    senses = (s for s in wordnet.senses().get(word, []) if s.part_of_speech == part_of_speech)
    return sum(wordnet.sense_counts().get((word, sense.key), 0) for sense in senses)


def _as_inflection(word: str) -> Inflection | None:
    """The form that the word usually is, unless it is more often a word in its own right."""
    forms = [form for form in inflections(word) if form.part_of_speech in _best_senses(form.stem)]
    form = max(forms, key=lambda form: (not form.is_regular, _uses(*form[:2])), default=None)
    if form is None or not _best_senses(word):
        return form
    own_uses = sum(_uses(word, part) for part in _best_senses(word))
    if form.is_regular:
        return form if form.ending in ("s", "ed") and not own_uses and _uses(*form[:2]) else None
    return form if _uses(*form[:2]) > 10 * (own_uses + 1) else None


def _senses(word: str) -> list[str]:
    return [f"{part}: {_marked(word, sense)}" for part, sense in _best_senses(word).items()]


def _meaning(sense: Synset) -> str:
    """The gloss without its examples."""
    meaning = re.split(r'[;:,(]\s*(?:e\.g\.,? ?|as in )?"|\s{2,}"', sense.gloss)[0]
    return re.sub("[{}]", "", meaning).replace("`", "'").strip(" ;:,")


def _marked(word: str, sense: Synset) -> str:
    family = _family(word)

    def mark(token: re.Match[str]) -> str:
        return f"{{{token[0]}}}" if _gives_away(token[0].lower(), word, family) else token[0]

    return _TOKEN.sub(mark, _meaning(sense))


def _family(word: str) -> set[str]:
    """The word, its stems, and the words that WordNet derives from those or those from."""
    roots = _with_stems(word)
    return roots | {
        wordnet.synsets()[pointer.target].words[pointer.target_word - 1].lower()
        for root in roots
        for sense in wordnet.senses().get(root, [])
        for pointer in sense.pointers
        if pointer.symbol in _RELATIONS and sense.words[pointer.source_word - 1].lower() == root
    }


@cache
def _with_stems(word: str) -> set[str]:
    return {word, *(form.stem for form in inflections(word))}


def _gives_away(token: str, word: str, family: set[str]) -> bool:
    if token == word or _with_stems(token) & family:
        return True
    if token in _SMALL_WORDS:
        return False
    return any(_look_related(a, b) for a in _with_stems(token) for b in _with_stems(word))


def _look_related(one: str, other: str) -> bool:
    """BOAT and ROWBOAT, SUN and SUNNY, or NEGLIGENT and NEGLIGENCE."""
    short, long = sorted((one, other), key=len)
    if len(short) <= 3:
        return len(short) == 3 and (long.startswith(short) or long.endswith(short))
    shared = len(list(takewhile(bool, map(str.__eq__, short, long))))
    root = short[:-1] if len(short) > 4 and short[-1] in "ey" else short
    return (
        root in long or shared >= max(4, len(short) - 3) or short[:-1] + "i" == long[: len(short)]
    )
