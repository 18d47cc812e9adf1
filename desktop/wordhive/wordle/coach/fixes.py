"""When nothing fits: the likeliest ways to mend the colours."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.wordle.colours import COLOUR_NAMES, GREEN, Row, colours_for
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import reply_of, tiles_of
from wordhive.words.lexicon import Indices

MOST_FIXES = 8
SLIP = 0.03
"""The odds that a tile was given a particular wrong colour."""


@dataclass(frozen=True)
class Fix:
    rows: tuple[Row, ...]
    """Every row, mended."""
    tiles: tuple[tuple[int, int], ...]
    """The (row, place) of each tile that changes, counted from 0."""
    likeliest: str
    """The likeliest word that then fits."""

    @property
    def instruction(self) -> str:
        """'Make A and L grey'."""
        names: dict[str, list[str]] = {}
        for row, place in self.tiles:
            colour = COLOUR_NAMES[self.rows[row].colours[place]]
            names.setdefault(colour, []).append(self._name_of(row, place))
        return "Make " + ", and ".join(f"{listed(names[colour])} {colour}" for colour in names)

    def _name_of(self, row: int, place: int) -> str:
        """A tile's letter, with as much more as tells it from the other tiles."""
        guess = self.rows[row].guess
        letter = guess[place]
        if guess.count(letter) > 1:
            return f"{letter} (row {row + 1}, letter {place + 1})"
        is_in_other_rows = sum(letter in other.guess for other in self.rows) > 1
        return f"{letter} in {guess}" if is_in_other_rows else letter


@dataclass(frozen=True)
class Repair:
    """A fix that changes one row."""

    row: int
    """Counted from 0."""
    colours: str
    tiles: tuple[int, ...]
    """The places whose colour changes."""
    likeliest: str


class Mender:
    """Ranks the colourings that the words would give these rows. The words fit all other clues."""

    def __init__(self, rows: tuple[Row, ...], words: Candidates, job: Job) -> None:
        self._rows, self._words = rows, words.words
        colourings = np.zeros(len(words.words), dtype=np.intp)
        slips = np.zeros((len(rows), len(words.words)), dtype=np.uint8)
        wins = np.zeros(slips.shape, dtype=np.bool_)
        for number, row in enumerate(rows):
            job.report(number / len(rows))
            length = len(row.guess)
            replies = words.replies_to(row.guess)
            colourings = np.unique_inverse(colourings * 3**length + replies).inverse_indices
            for tile, colour in zip(tiles_of(replies, length), row.colours, strict=True):
                slips[number] += tile != reply_of(colour)
            wins[number] = replies == reply_of(GREEN * length)
        # From here on, each colouring stands for all its words.
        self._chances = np.bincount(colourings, words.chances)
        self._likeliest = np.unique_all(colourings).indices
        self._slips, self._wins = slips[:, self._likeliest], wins[:, self._likeliest]

    def fixes(self) -> list[Fix]:
        """Ranked by the odds of the words that would fit, times `SLIP` for each changed tile."""
        slips = self._slips.sum(axis=0)
        # Someone who had won would hardly be asking, and no row follows a win.
        new_wins = (self._wins & (self._slips > 0)).any(axis=0)
        is_possible = (slips > 0) & ~self._wins[:-1].any(axis=0)
        scores = self._chances * SLIP ** (slips + new_wins)
        return self._best(np.argsort(-scores, kind="stable"), is_possible)

    def repairs(self) -> list[Repair]:
        """The fewest tiles first, and of those the likeliest, but a win last."""
        changed = self._slips > 0
        new_wins = (self._wins & changed).any(axis=0)
        changed_row = np.arange(len(self._rows)) @ changed
        order = np.lexsort((changed_row, -self._chances, new_wins, self._slips.sum(axis=0)))
        repairs = []
        for fix in self._best(order, changed.sum(axis=0) == 1):
            (row, *_), places = zip(*fix.tiles, strict=True)
            repairs.append(Repair(row, fix.rows[row].colours, places, fix.likeliest))
        return repairs

    def _best(self, order: Indices, wanted: NDArray[np.bool_]) -> list[Fix]:
        best = self._likeliest[order[wanted[order]][:MOST_FIXES]]
        return [_fix_for(self._words[place], self._rows) for place in best.tolist()]


def _fix_for(answer: str, rows: tuple[Row, ...]) -> Fix:
    mended = tuple(Row(row.guess, colours_for(row.guess, answer)) for row in rows)
    tiles = tuple(
        (number, place)
        for number, row in enumerate(rows)
        for place, colour in enumerate(row.colours)
        if colour != mended[number].colours[place]
    )
    return Fix(mended, tiles, answer)
