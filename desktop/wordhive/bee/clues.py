"""Clues: definitions that give away none of the day's unfound words."""

import re
from collections.abc import Collection, Iterable, Iterator

from wordhive.words.definitions import MASK, wordings

_WORD = re.compile(r"[^\W\d_]+")
# Nobody notices these in a sentence, but a blank in their place would point them out.
_UNNOTICED = frozenset(
    "BEEN FROM HAVE HAVING INTO ONTO THAN THAT THEM THEN THEY THIS WHAT WHEN WITH".split()  # noqa: SIM905
)
_OTHER_SENSE = re.compile(r", or |; ")
_EXAMPLE = re.compile(r", (as|such as|like) .*")


def clues(words: Iterable[str], unfound: Collection[str]) -> dict[str, str | None]:
    """Each word's clue."""
    hidden = frozenset(unfound)
    return {word: clue(word, hidden) for word in words}


def clue(word: str, unfound: Collection[str]) -> str | None:
    """The best wording that needs the fewest blanks for unfound words, or None if there is none.

    A definition that names the word or a relative of it is no clue.
    """
    choices = []
    for label, text in _choices(word):
        # NOUN and FORM are often answers, and a label reads better without them than with a blank.
        heading = _blanked(label, unfound).replace(MASK, "").strip()
        meaning = _blanked(text, unfound)
        choices.append(f"{heading}: {meaning}" if heading else meaning)
        if MASK not in meaning:
            break
    return min(choices, key=lambda text: text.count(MASK), default=None)


def _choices(word: str) -> Iterator[tuple[str, str]]:
    """Each wording with its label, then each of their senses alone, then without its example."""
    whole = [each for each in wordings(word) if MASK not in each.meaning]
    senses = [(each.label, sense) for each in whole for sense in _OTHER_SENSE.split(each.meaning)]
    yield from ((each.label, each.meaning) for each in whole)
    yield from senses
    yield from ((label, _EXAMPLE.sub("", sense)) for label, sense in senses)


def _blanked(text: str, unfound: Collection[str]) -> str:
    """The text with a blank for each unfound word, or its plural."""

    def shown(match: re.Match[str]) -> str:
        word = match[0].upper()
        is_secret = word in unfound or word.removesuffix("S") in unfound
        return MASK if is_secret and word not in _UNNOTICED else match[0]

    return _WORD.sub(shown, text)
