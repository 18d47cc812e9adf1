"""The best guesses in a position, with the figures that a player is shown."""

import math
from dataclasses import dataclass

import numpy as np

from wordhive.job import Job
from wordhive.wordle.position import Position
from wordhive.wordle.search import UNLIMITED, Search
from wordhive.wordle.shortlist import Option, rank, sift

SHOWN = 5
_SIFTED_PER_OPTION = 4
_SIFTED_AT_LEAST = 200
_AS_LIKELY = 0.5
_SPLIT_PER_GUESS = 6


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected: float
    """The mean number of guesses left, this one counted."""
    win_chance: float
    worst: int
    """The most guesses that it takes, this one counted, for any answer that was searched."""
    possible: bool
    loss_chance: float = 0.0


@dataclass(frozen=True)
class Advice:
    suggestions: tuple[Suggestion, ...]
    final: bool
    estimated: bool
    """The figures are rough: they come from no search, or from a narrow one."""
    sampled: bool
    """The list is so large that only some of its words were considered."""


@dataclass(frozen=True)
class Outlook:
    """How the game goes on after one guess."""

    word: str
    expected: float
    worst: int
    loss_chance: float = 0.0


@dataclass(frozen=True)
class Effort:
    first: int
    """How many guesses are tried for this turn,"""
    later: int
    """and how many for each turn after it."""
    work: int
    """No further guess is tried for this turn once the search has taken this many steps."""


# Equally likely answers tie often, which lets bounds cut far more, so the search can be wider.
THOROUGH = Effort(first=100, later=12, work=6_000_000)
USUAL = Effort(first=30, later=3, work=350_000)
NARROW = Effort(first=12, later=1, work=1_200_000)
_MOST_WORDS_SEARCHED_WIDELY = 700


def effort_for(position: Position) -> Effort:
    if len(position.answers) > _MOST_WORDS_SEARCHED_WIDELY:
        return NARROW
    return THOROUGH if position.weights[0] == 1 else USUAL


class Adviser:
    """Weighs up the guesses in one position. It serves one job, on one thread."""

    def __init__(self, position: Position, job: Job, effort: Effort | None = None) -> None:
        self.position = position
        self.effort = effort or effort_for(position)
        self._job = job
        self._search = Search(position, self.effort.later, job)
        self._possible = set(position.answers.tolist())
        self._options = self._shortlist()

    def at_a_glance(self) -> list[Outlook]:
        """The most promising guesses, with estimated figures."""
        position = self.position
        guesses = np.array([option.guess for option in self._options[:SHOWN]])
        # With turns to spare, a cost holds no penalty and is only guesses.
        options = rank(position, self._everything, UNLIMITED, guesses, self._job)
        costs = {option.guess: option.estimate for option in options}
        return [
            Outlook(position.word(g), costs[g] / float(position.weights.sum()), self._depth(g))
            for g in guesses.tolist()
        ]

    def best(self, count: int) -> list[int]:
        """The best few guesses. The first is the same whatever `count` is."""
        (winner,), tried = self._contest(self._options, 1, self.effort.work, (0, 0.6))
        if count == 1:
            return [winner]
        rest = [option for option in self._options[:tried] if option.guess != winner]
        work = min(self.effort.work // 2, USUAL.work)
        return [winner, *self._contest(rest, count - 1, work, (0.6, 1))[0]]

    def outlook(self, guess: int) -> Outlook:
        lengths = np.array(self._search.lengths(guess))
        weights = self.position.weights.astype(np.float64)
        return Outlook(
            self.position.word(guess),
            float(weights @ lengths / weights.sum()),
            int(lengths.max()),
            float(weights @ (lengths > self.position.turns) / weights.sum()),
        )

    @property
    def _everything(self) -> tuple[int, ...]:
        return tuple(range(len(self.position.answers)))

    def _shortlist(self) -> list[Option]:
        position, job = self.position, self._job
        guesses = position.answers
        if len(guesses) > 2:
            count = max(_SIFTED_PER_OPTION * self.effort.first, _SIFTED_AT_LEAST)
            guesses, _ = sift(position, self._everything, position.turns, frozenset(), count, job)
        likely = position.answers[position.weights >= _AS_LIKELY * position.weights[0]]
        unwanted = set(position.shunned.tolist()) - set(likely.tolist())
        guesses = np.array(list({*guesses.tolist(), int(likely[0])} - unwanted))
        return rank(position, self._everything, position.turns, guesses, job)[: self.effort.first]

    def _contest(
        self, options: list[Option], places: int, work: int, progress: tuple[float, float]
    ) -> tuple[list[int], int]:
        """The best of these options, and how many of them were tried before the work ran out."""
        start = self._search.work
        leaders: list[tuple[int, bool, int]] = []
        for tried, (guess, bound, _) in enumerate(options):
            done = max(tried / len(options), (self._search.work - start) / work)
            if done >= 1 and tried >= SHOWN:
                return [guess for *_, guess in leaders], tried
            self._job.report(progress[0] + min(done, 1) * (progress[1] - progress[0]))
            # Of equals, a possible answer is preferred, and then the more familiar word.
            tiebreak = (guess not in self._possible, guess)
            limit = UNLIMITED
            if len(leaders) == places:
                limit = leaders[-1][0] + (tiebreak < leaders[-1][1:])
            if bound < limit and (cost := self._search.cost(guess, limit)) < limit:
                leaders = sorted([*leaders, (cost, *tiebreak)])[:places]
        return [guess for *_, guess in leaders], len(options)

    def _depth(self, guess: int) -> int:
        """About how many guesses the largest group takes, this one counted."""
        if len(self.position.answers) == 1:
            return 1
        largest = np.unique_counts(self.position.table[:, guess]).counts.max()
        return 2 + math.ceil(math.log(largest, _SPLIT_PER_GUESS))
