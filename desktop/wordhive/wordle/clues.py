"""What is known about the answer, and the words that fit it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhive.errors import InputError, quoted
from wordhive.phrases import listed
from wordhive.wordle.colours import GREEN, GREY, LENGTHS, UNKNOWN, USUAL_LENGTH, YELLOW, Row
from wordhive.words.lexicon import Indices, Lexicon

Fit = NDArray[np.bool_]
"""For each word of one length, whether it fits."""


@dataclass(frozen=True)
class Clues:
    """Coloured rows, and letters known in other ways. A letter twice in `has` means two of it."""

    rows: tuple[Row, ...] = ()
    has: str = ""
    has_not: str = ""
    pattern: str = ""
    length: int = USUAL_LENGTH

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise InputError(
                f"A word must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length}."
            )
        for row in self.rows:
            if len(row.guess) != self.length:
                raise InputError(
                    f"{quoted(row.guess)} has {len(row.guess)} letters, not {self.length}."
                )
        if len(self.pattern) > self.length:
            raise InputError(f"The pattern {quoted(self.pattern)} is over {self.length} letters.")
        required = self.has + self.pattern + "".join(c for row in self.rows for c in row.lit)
        if both := sorted(set(required) & set(self.has_not)):
            raise InputError(f"{listed(both)} cannot be both in the word and not in it.")

    @property
    def answer(self) -> str | None:
        """The word that solved the board."""
        return next((row.guess for row in self.rows if row.wins), None)

    @property
    def greens(self) -> dict[int, str]:
        """The letters that are known, by place."""
        greens = {n: letter for n, letter in enumerate(self.pattern) if letter != UNKNOWN}
        for row in self.rows:
            greens |= {n: row.guess[n] for n, colour in enumerate(row.colours) if colour == GREEN}
        return greens

    @property
    def lit(self) -> Counter[str]:
        """How many of each letter the word is known to have."""
        lit = Counter(self.has) | Counter(self.greens.values())
        for row in self.rows:
            lit |= row.lit
        return lit

    @property
    def known_letters(self) -> frozenset[str]:
        """Every letter that something is known about."""
        tried = "".join(row.guess for row in self.rows)
        return frozenset(tried + self.has + self.has_not + self.pattern) - {UNKNOWN}


def matching(lexicon: Lexicon, clues: Clues) -> Indices:
    """The words that would have produced every row's colours and that fit the other letters."""
    fit = fits_letters(lexicon, clues)
    for row in clues.rows:
        fit &= fits_row(lexicon, row)
    return np.flatnonzero(fit) + lexicon.start(clues.length)


def fits_letters(lexicon: Lexicon, clues: Clues) -> Fit:
    """Which words fit all the clues but the rows."""
    fit = np.ones(len(lexicon.block(clues.length)), dtype=np.bool_)
    for _, fits_clue in _each_letter_clue(lexicon, clues):
        fit &= fits_clue
    return fit


def narrowing(lexicon: Lexicon, clues: Clues) -> list[tuple[str, int]]:
    """Each clue in turn, the rows last, with the number of words that are left after it."""
    fit = np.ones(len(lexicon.block(clues.length)), dtype=np.bool_)
    steps, rows = [], [(str(row), fits_row(lexicon, row)) for row in clues.rows]
    for description, fits_clue in (*_each_letter_clue(lexicon, clues), *rows):
        fit &= fits_clue
        steps.append((description, int(np.count_nonzero(fit))))
    return steps


def fits_row(lexicon: Lexicon, row: Row) -> Fit:
    columns = lexicon.columns(len(row.guess))
    fit = np.full(columns.shape[1], _could_be_shown(row))
    for column, (letter, colour) in zip(columns, row.tiles, strict=True):
        fit &= (column == lexicon.code(letter)) == (colour == GREEN)
    lit = row.lit
    for letter, tried in Counter(row.guess).items():
        copies = _copies(lexicon, len(row.guess), letter)
        # A grey copy shows that the lit ones are all that there are.
        fit &= copies == lit[letter] if lit[letter] < tried else copies >= tried
    return fit


def _each_letter_clue(lexicon: Lexicon, clues: Clues) -> Iterator[tuple[str, Fit]]:
    for letter, count in Counter(clues.has).items():
        yield f"has {letter * count}", _copies(lexicon, clues.length, letter) >= count
    for letter in dict.fromkeys(clues.has_not):
        yield f"has no {letter}", _copies(lexicon, clues.length, letter) == 0
    for place, letter in enumerate(clues.pattern):
        if letter != UNKNOWN:
            column = lexicon.columns(clues.length)[place]
            yield f"letter {place + 1} is {letter}", column == lexicon.code(letter)


def _copies(lexicon: Lexicon, length: int, letter: str) -> NDArray[np.uint8]:
    is_letter = lexicon.columns(length) == lexicon.code(letter)
    copies: NDArray[np.uint8] = is_letter.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return copies


def _could_be_shown(row: Row) -> bool:
    """Yellows are given from the left, so no grey copy of a letter precedes a yellow one."""
    tiles = row.tiles
    return not any(
        colour == YELLOW and (letter, GREY) in tiles[:place]
        for place, (letter, colour) in enumerate(tiles)
    )
