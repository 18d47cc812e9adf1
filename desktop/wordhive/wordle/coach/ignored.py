"""The clues that a word goes against. They follow from the board alone, so they spoil nothing."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from wordhive.phrases import listed
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import GREEN


class Lapse(Enum):
    """How a clue is ignored: the sentence for one such clue, and for several."""

    GREY = "{} is already grey.", "{} are already grey."
    GREEN = "It does not keep the green {}.", "It does not keep the green {}."
    LEFT_OUT = "It leaves out the yellow {}.", "It leaves out the yellow {}."
    MISPLACED = "You have already tried {}.", "You have already tried {}."
    TOO_FEW = "The word has at least {}.", "The word has at least {}."
    TOO_MANY = "The word has only {}.", "The word has only {}."


class Ignored(NamedTuple):
    lapse: Lapse
    what: str

    def __str__(self) -> str:
        return in_brief([self])


def ignored_clues(word: str, clues: Clues) -> list[Ignored]:
    """Each clue that the word goes against, those of a kind together. None, if the word fits."""
    found = dict.fromkeys(_lapses(word, clues))
    return [each for lapse in Lapse for each in found if each.lapse == lapse]


def in_brief(ignored: Sequence[Ignored]) -> str:
    """One sentence for all the clues of a kind: 'D and Y are already grey.'"""
    sentences = []
    for lapse, clues in groupby(ignored, key=lambda each: each.lapse):
        whats, (one, several) = [each.what for each in clues], lapse.value
        sentences.append((several if len(whats) > 1 else one).format(listed(whats)))
    return " ".join(sentences)


def _lapses(word: str, clues: Clues) -> Iterator[Ignored]:
    greens, lit = clues.greens, clues.lit
    dropped = {place: letter for place, letter in greens.items() if word[place] != letter}
    for place, letter in sorted(dropped.items()):
        is_repeated = list(greens.values()).count(letter) > 1
        yield Ignored(Lapse.GREEN, f"{letter} (letter {place + 1})" if is_repeated else letter)
    for letter, least in lit.items():
        if word.count(letter) + list(dropped.values()).count(letter) < least:
            few = Ignored(Lapse.TOO_FEW, _copies(least, letter))
            yield few if least > 1 else Ignored(Lapse.LEFT_OUT, letter)
    for place, letter in enumerate(word):
        is_capped = any(row.lit[letter] < row.guess.count(letter) for row in clues.rows)
        if letter in clues.has_not or (is_capped and not lit[letter]):
            yield Ignored(Lapse.GREY, letter)
            continue
        if is_capped and word.count(letter) > lit[letter]:
            yield Ignored(Lapse.TOO_MANY, _copies(lit[letter], letter))
        if any(row.guess[place] == letter and row.colours[place] != GREEN for row in clues.rows):
            yield Ignored(Lapse.MISPLACED, f"{letter} as letter {place + 1}")


def _copies(count: int, letter: str) -> str:
    return f"one {letter}" if count == 1 else f"{count} {letter}'s"
