"""When nothing fits: the likeliest ways to mend the colours."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.wordle.colours import COLOUR_NAMES, GREEN, YELLOW, Row, colours_for
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import reply_of, tiles_of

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
    """Ranks the colourings that the words would give these rows. The words fit all other clues.

    A colouring has the odds of its words, times `SLIP` for each tile that changes. Nothing counts
    against it if the player has only made every copy of a lit letter yellow, as many do.
    """

    def __init__(self, rows: tuple[Row, ...], words: Candidates, job: Job) -> None:
        self._rows, self._words = rows, words
        colourings = np.zeros(len(words.words), dtype=np.intp)
        slips = np.zeros((len(rows), len(words.words)), dtype=np.uint8)
        wins = np.zeros(slips.shape, dtype=np.bool_)
        self._is_habit = np.ones(len(words.words), dtype=np.bool_)
        for number, row in enumerate(rows):
            job.report(number / len(rows))
            length = len(row.guess)
            replies = words.replies_to(row.guess)
            colourings = np.unique_inverse(colourings * 3**length + replies).inverse_indices
            tiles = np.array(tiles_of(replies, length))
            for tile, (letter, colour) in zip(tiles, row.tiles, strict=True):
                slips[number] += tile != reply_of(colour)
                is_lit = tiles[[each == letter for each in row.guess]].any(axis=0)
                self._is_habit &= np.maximum(tile, is_lit * reply_of(YELLOW)) == reply_of(colour)
            wins[number] = replies == reply_of(GREEN * length)
        self._rows_changed = np.count_nonzero(slips, axis=0)
        self._wins_early = np.logical_or.reduce(wins[:-1])
        # From here on, each colouring stands for all its words.
        likeliest = np.unique_all(colourings).indices
        against = np.where(self._is_habit, 0, slips.sum(axis=0))[likeliest]
        scores = np.bincount(colourings, words.chances) * SLIP**against
        self._ranked = likeliest[np.lexsort((-scores, self._wins_early[likeliest]))]

    def fixes(self) -> list[Fix]:
        """The likeliest first. No row follows a win."""
        return self._best((self._rows_changed > 0) & ~self._wins_early)

    def repairs(self) -> list[Repair]:
        """Those that change one row, in the same order."""
        repairs = []
        for fix in self._best(self._rows_changed == 1):
            (row, *_), places = zip(*fix.tiles, strict=True)
            repairs.append(Repair(row, fix.rows[row].colours, places, fix.likeliest))
        return repairs

    def _best(self, wanted: NDArray[np.bool_]) -> list[Fix]:
        best = self._ranked[wanted[self._ranked]][:MOST_FIXES]
        fixes = [_fix_for(self._words.words[place], self._rows) for place in best.tolist()]
        if win := self._near_win():
            # RIGOR=YGGGG is more likely a repeated letter made yellow.
            is_habit = not self._rows[-1].wins and self._is_habit[best[:1]].any()
            fixes = [fix for fix in fixes if fix != win]
            fixes.insert(1 if is_habit else 0, win)
        return fixes[:MOST_FIXES]

    def _near_win(self) -> Fix | None:
        """The mend of a board that is one tile from being solved, whatever its last word's odds."""
        if not self._rows:
            return None
        last = self._rows[-1]
        win = _fix_for(last.guess, self._rows)
        may_win = last.wins or self._words.chance_of(last.guess)
        wins_early = any(row.wins for row in win.rows[:-1])
        return win if len(win.tiles) == 1 and may_win and not wins_early else None


def _fix_for(answer: str, rows: tuple[Row, ...]) -> Fix:
    mended = tuple(Row(row.guess, colours_for(row.guess, answer)) for row in rows)
    tiles = tuple(
        (number, place)
        for number, row in enumerate(rows)
        for place, colour in enumerate(row.colours)
        if colour != mended[number].colours[place]
    )
    return Fix(mended, tiles, answer)
