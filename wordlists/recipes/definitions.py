"""A short definition for each bundled word that has one, as `words.definitions` reads it.

A word takes its clue from `clues.txt`, or else WordNet's best sense, or else its stem's.
"""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wordhive.words.bundled import load_bundled
from wordhive.words.catalogue import ENGLISH_LISTS, bundled_names
from wordlists.recipes import senses, wordnet
from wordlists.recipes.inflections import FORMS, inflections, possible_stems
from wordlists.recipes.spoilers import has_spoiler, marked
from wordlists.recipes.table import FOLDER

CREDIT = f"Definitions from {wordnet.CREDIT} Those that are also in clues.txt are by a model."

# An affix, the part of speech of its stem, and that of the result.
_DERIVATIONS = (
    ("-ly", "adjective", "adverb"),
    ("-ness", "adjective", "noun"),
    ("-er", "verb", "noun"),
    ("-able", "verb", "adjective"),
    ("-less", "noun", "adjective"),
    ("-like", "noun", "adjective"),
    ("un-", "adjective", "adjective"),
    ("un-", "verb", "verb"),
    ("non-", "adjective", "adjective"),
    ("re-", "verb", "verb"),
)
_SHORTEST_STEM = 3
# A word such as FELL or ARMS is taken for a form when its stem has this many times its uses.
_STEM_DOMINANCE = 10
_SHORT_SYLLABLE = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")
_PARTICIPLE = re.compile(r"(en|wn|rn|ain|ne|u[mn][gk]?)$")


class _Form(NamedTuple):
    part_of_speech: str
    name: str
    stem: str
    stem_part: str

    def __str__(self) -> str:
        return f"{self.part_of_speech}, {self.name} of {self.stem.upper()} ({self.stem_part})"


def build() -> None:
    english = [name for name in bundled_names() if name in ENGLISH_LISTS]
    words = {word.lower() for name in english for word in load_bundled(name)}
    words.update(_written())
    forms = {word: form for word in words if (form := _borrowed(word))}
    lent = {(form.stem, form.stem_part) for form in forms.values()}
    lines = [f"# {line}" for line in textwrap.wrap(CREDIT, 96)]
    for word in sorted(words.union(stem for stem, _ in lent)):
        # A word that is both a form and a stem, as FOUND is, keeps its senses after the pointer.
        fields = [str(forms[word])] if word in forms else []
        for part, wordings in _meanings(word).items():
            if not fields or (word, part) in lent:
                fields += (f"{part}: {wording}" for wording in wordings)
        if fields:
            lines.append("\t".join([word.upper(), *fields]))
    (FOLDER / "definitions.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


@cache
def _written() -> dict[str, dict[str, list[str]]]:
    """The wordings in `clues.txt`, by word and by part of speech."""
    written: dict[str, dict[str, list[str]]] = {}
    for line in (FOLDER / "clues.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            word, *fields = line.split("\t")
            parts = written[word.lower()] = {}
            for part, _, clue in (field.partition(": ") for field in fields):
                parts.setdefault(part, []).append(marked(word.lower(), clue))
    return written


def _meanings(word: str) -> dict[str, list[str]]:
    written = _written().get(word, {})
    return written | {p: texts for p, texts in senses.meanings(word).items() if p not in written}


def _borrowed(word: str) -> _Form | None:
    """The form that the word is, unless its own entry makes the better clue."""
    if word in _written():
        return None
    own = senses.meanings(word)
    inflected = max(_inflected(word), key=_stem_uses, default=None)
    forms = [inflected, *_derived(word)] if inflected else list(_derived(word))
    clear = [form for form in forms if not has_spoiler(_meanings(form.stem)[form.stem_part][0])]
    if not own:
        return next(iter(clear or forms), None)
    best_own, *_ = next(iter(own.values()))
    if has_spoiler(best_own):
        return next(iter(clear), None)
    return inflected if inflected in clear and _is_mostly_inflected(word, inflected) else None


def _is_mostly_inflected(word: str, form: _Form) -> bool:
    own_uses = sum(senses.uses(word, part) for part in senses.meanings(word))
    if word.endswith(("ed", "ing")):
        return _stem_uses(form) >= own_uses
    if not own_uses and form.stem in possible_stems(word, "s"):
        return _stem_uses(form) > 0
    return _stem_uses(form) > _STEM_DOMINANCE * (own_uses + 1)


def _stem_uses(form: _Form) -> int:
    return senses.uses(form.stem, form.stem_part)


def _inflected(word: str) -> Iterator[_Form]:
    known = [(each.stem, each.part_of_speech, each.ending) for each in inflections(word)]
    # WordNet's rules know only its own stems.
    written = [
        (stem, part, ending)
        for ending, parts in FORMS.items()
        for stem in possible_stems(word, ending)
        for part in _written().get(stem, {})
        if part in parts and part not in senses.meanings(stem)
    ]
    for stem, part, ending in written + known:
        if part in _meanings(stem) and not _lacks_doubling(word, stem):
            is_participle = ending == "ed" and _PARTICIPLE.search(word)
            name = "past participle" if is_participle else FORMS[ending][part]
            yield _Form(part, name, stem, part)


def _lacks_doubling(word: str, stem: str) -> bool:
    """Whether the stem would double its last letter: PINING is not from PIN."""
    return bool(_SHORT_SYLLABLE.fullmatch(stem) and re.fullmatch(f"{stem}(ed|ing|er|est)", word))


def _derived(word: str) -> Iterator[_Form]:
    for affix, stem_part, part in _DERIVATIONS:
        for stem in _without_affix(word, affix):
            is_stem = len(stem) >= _SHORTEST_STEM and not _lacks_doubling(word, stem)
            if is_stem and stem_part in _meanings(stem):
                # ABLE and LIKE are words, which a clue may have to hide.
                name = part if affix in ("-able", "-like") else affix
                yield _Form(part, f"{name} form", stem, stem_part)


def _without_affix(word: str, affix: str) -> list[str]:
    """What the word would be derived from, if those were words."""
    letters = affix.strip("-")
    if affix.endswith("-"):
        return [word.removeprefix(letters)] if word.startswith(letters) else []
    if letters[0] in "ae":
        return possible_stems(word, letters)
    if not word.endswith(letters):
        return []
    base = word.removesuffix(letters)
    # HAPPILY is from HAPPY, and NOBLY from NOBLE.
    return [re.sub("i$", "y", base), f"{base}le"] if affix == "-ly" else [re.sub("i$", "y", base)]
