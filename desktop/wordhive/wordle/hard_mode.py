"""Hard mode: greens stay in place, and a letter lit n times in a row is used at least n times."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordhive.wordle.clues import Fit
from wordhive.wordle.colours import GREEN, Row
from wordhive.words.lexicon import Codes


class Demand(NamedTuple):
    """One thing that later guesses must have: a letter in a place, or so many copies of it."""

    letter: str
    place: int | None = None
    copies: int = 1

    def __str__(self) -> str:
        if self.place is not None:
            return f"Letter {self.place + 1} must be {self.letter}."
        times = {1: "", 2: " twice"}.get(self.copies, f" {self.copies} times")
        return f"The guess must contain {self.letter}{times}."

    def is_met_by(self, guess: str) -> bool:
        if self.place is not None:
            return guess[self.place : self.place + 1] == self.letter
        return guess.count(self.letter) >= self.copies

    def met_among(self, columns: Codes, code: int) -> Fit:
        """`is_met_by` for a (length × words) matrix in which the letter has this code."""
        has_it = columns == code
        if self.place is not None:
            has_it = has_it[self.place, None]
        met: Fit = has_it.view(np.uint8).sum(axis=0, dtype=np.uint8) >= self.copies
        return met


def demands(rows: Sequence[Row]) -> list[Demand]:
    """What these rows ask of the next guess, the greens first."""
    greens = [
        Demand(letter, place)
        for row in rows
        for place, (letter, colour) in enumerate(row.tiles)
        if colour == GREEN
    ]
    return greens + [Demand(letter, None, n) for row in rows for letter, n in row.lit.items()]


def broken_rule(guess: str, earlier: Sequence[Row]) -> str | None:
    """Why hard mode would refuse this guess, if it would."""
    return next((str(demand) for demand in demands(earlier) if not demand.is_met_by(guess)), None)
