"""Judging a guess by playing on from it, in many imagined games at once.

After the guess, each game plays the likeliest word of any board, until the words that are left
are known or only one board is open. A game takes a guess for each board, and its *misses*: the
guesses that solve none.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhive.job import Job
from wordhive.wordle.advice.adviser import Outlook
from wordhive.wordle.advice.splits import DELAY_GROWTH
from wordhive.wordle.several.layout import Layout
from wordhive.words.lexicon import Indices

LENGTH_NOISE, RISK_NOISE = 0.05, 0.05
"""Playing out cannot tell a smaller difference in guesses, or in risk, from none."""
_MANY_ENTRIES = 6_000
"""With more words than this on the boards, fewer games are played, in proportion."""
_LOSSES_UNSAVED = 0.4
"""These games never spend a guess on safety, as real play does. So for each guess that is spare,
only this share of their losses is counted."""


@dataclass
class _Tally:
    """A number for each game."""

    misses: NDArray[np.float64]
    miss_chances: NDArray[np.float64]
    """Each guess's chance of missing, added up. It has the mean of `misses`, with less noise."""

    def add(
        self, games: Indices, misses: NDArray[np.float64], miss_chances: NDArray[np.float64]
    ) -> None:
        self.misses[games] += misses
        self.miss_chances[games] += miss_chances


class Playouts:
    """Every guess meets the same answers, so that their luck cancels out of a comparison.

    An *entry* is one word on one board, and a *cell* is one board in one game.
    """

    def __init__(self, layout: Layout, games: int, job: Job) -> None:
        self._position = layout.position
        self._spare = layout.turns - len(layout.boards)
        self._job = job
        self._sizes = [len(board.words) for board in layout.boards]
        self._board = np.repeat(np.arange(len(layout.boards)), self._sizes)
        self._word = np.concatenate([board.words for board in layout.boards])
        self._weight = np.concatenate([board.weights for board in layout.boards], dtype=np.float64)
        games = math.ceil(games * min(1, _MANY_ENTRIES / len(self._word)))
        # Each board's answers are spread evenly over its chances, and then shuffled.
        marks = (np.arange(games)[:, None] + 0.5) / games + np.arange(len(layout.boards))
        marks = np.random.default_rng(self._sizes).permuted(marks, axis=0)
        chances = np.concatenate([board.chances for board in layout.boards])
        self._answers = np.searchsorted(np.cumsum(chances), marks)
        """The true entry, by game and board."""

    def outlook(self, guess: int) -> Outlook:
        replies, win = self._position.table[self._word, guess], self._position.win
        shown = replies[self._answers]
        fit = (np.repeat(shown, self._sizes, axis=1) == replies) & (replies != win)
        game, entry = np.divmod(np.flatnonzero(fit), len(replies))
        misses = (shown != win).all(axis=1).astype(np.float64)
        tally = _Tally(misses, misses.copy())
        spare_after = np.maximum(self._spare - misses, 0)
        while len(entry):
            self._job.check()
            kept = self._play_a_turn(game, entry, tally)
            game, entry = game[kept], entry[kept]
        lost = np.clip(tally.misses - self._spare, 0, 1) * _LOSSES_UNSAVED**spare_after
        return Outlook(
            self._position.word(guess),
            expected=len(self._sizes) + float(tally.miss_chances.mean()),
            worst=len(self._sizes) + math.ceil(tally.misses.max()),
            loss_chance=float(lost.mean()),
        )

    def _play_a_turn(self, game: Indices, entry: Indices, tally: _Tally) -> Indices:
        """Given the entries that fit in each game, in order, the places of those that still do."""
        position, boards = self._position, len(self._sizes)
        cell, weight = game * boards + self._board[entry], self._weight[entry]
        chance = weight / np.bincount(cell, weight)[cell]
        truths = np.flatnonzero(entry == self._answers.ravel()[cell])
        starts, lengths = _runs(game)
        playing, open_boards = game[starts], _runs(game[truths])[1]

        is_last = open_boards == 1
        place = truths[np.searchsorted(truths, starts[is_last])] - starts[is_last]
        last_misses = _misses_on_last_board(place)
        tally.add(playing[is_last], last_misses, last_misses)

        goes_on = ~is_last & (lengths > open_boards)
        surest = np.maximum.reduceat(chance, starts)
        best = np.flatnonzero(chance == np.repeat(surest, lengths))
        chosen = best[np.searchsorted(best, starts)]
        missed = entry[chosen] != self._answers.ravel()[cell[chosen]]
        tally.add(playing[goes_on], missed[goes_on], 1 - surest[goes_on])

        word = self._word[entry]
        replies = position.table[word, np.repeat(position.answers[word[chosen]], lengths)]
        shown = np.empty(self._answers.size, dtype=replies.dtype)
        shown[cell[truths]] = replies[truths]
        fit = (replies == shown[cell]) & (replies != position.win)
        return np.flatnonzero(fit & np.repeat(goes_on, lengths))


def _misses_on_last_board(place: Indices) -> NDArray[np.float64]:
    """What good play takes for the nth likeliest word, where trying each in turn would take n."""
    return np.minimum(place, 1) + DELAY_GROWTH * np.log(np.maximum(place, 1))


def _runs(values: Indices) -> tuple[Indices, Indices]:
    """Where each run of equal values starts, and how long it is."""
    edges = np.flatnonzero(np.concatenate([[True], values[1:] != values[:-1], [True]]))
    return edges[:-1], edges[1:] - edges[:-1]
