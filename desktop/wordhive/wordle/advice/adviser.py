"""The best guesses in a position, with the figures that a player is shown."""

from dataclasses import dataclass, replace

import numpy as np

from wordhive.job import Job
from wordhive.phrases import percent
from wordhive.wordle.advice.position import Position
from wordhive.wordle.advice.search import UNLIMITED, Search
from wordhive.wordle.advice.shortlist import Option, first_options, winning_options

SHOWN = 5
REAL_RISK = 1 / 500
"""A smaller chance of losing is not worth knowing, nor worth an obscure word."""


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
    best_winner: Suggestion | None = None
    """The best guess among the likely answers, which may lead `suggestions`. Final advice only."""
    note: str = ""
    """Why everyday advice leads with an obscure word that is no likely answer, if it does."""
    risk_noise: float = 0.0
    """A smaller chance of losing, or difference between two, may come from sampling alone."""


NO_ADVICE = Advice((), final=True, estimated=False, sampled=False)


@dataclass(frozen=True)
class Outlook:
    """How the game goes on after one guess."""

    word: str
    expected: float
    worst: int
    loss_chance: float = 0.0


def risk(loss_chance: float, noise: float = 0) -> str:
    """'1 game in 200 is lost', or '' if the chance is not worth knowing."""
    if loss_chance < max(REAL_RISK, noise):
        return ""
    if loss_chance > 1 / 10:
        return f"{percent(loss_chance)} of games are lost"
    games = float(f"{1 / loss_chance:.2g}")
    return f"1 game in {games:.0f} is lost"


@dataclass(frozen=True)
class Effort:
    first: int
    """How many guesses are tried for this turn,"""
    later: int
    """and how many for each turn after it."""
    work: int
    """No further guess is tried for this turn once the search has taken this many steps."""
    patience: int
    """The steps that one guess may take."""
    scout: "Effort | None" = None
    """A narrow search that picks the guess to try first, so that bounds cut from the start."""


# By (equal weights, hard mode). Equally likely answers tie often, which lets bounds cut far more,
# so the search can be wider. Hard mode needs width to find the ways round its traps.
_SCOUT = Effort(first=60, later=3, work=300_000, patience=50_000)
_EFFORTS = {
    (True, False): Effort(first=160, later=40, work=800_000, patience=400_000),
    (True, True): Effort(first=600, later=150, work=2_500_000, patience=400_000, scout=_SCOUT),
    (False, False): Effort(first=30, later=6, work=300_000, patience=150_000),
    (False, True): Effort(first=60, later=10, work=300_000, patience=150_000),
}
# With many answers each guess is dear, and the best is nearly always among the first tried.
_HARD_AND_LARGE = Effort(first=200, later=150, work=350_000, patience=150_000, scout=_SCOUT)
_MOST_WORDS_SEARCHED_FULLY, _MOST_WORDS_SEARCHED_LONG = 150, 230
NARROW = Effort(first=12, later=4, work=900_000, patience=500_000)
_MOST_WORDS_SEARCHED_WIDELY = 900
_WORK_ON_RUNNERS_UP = 120_000
_WINNERS_TRIED = 5


def effort_for(position: Position) -> Effort:
    words, equal_weights = len(position.answers), bool(position.weights[0] == 1)
    if words > _MOST_WORDS_SEARCHED_WIDELY:
        return NARROW
    effort = _EFFORTS[equal_weights, position.hard]
    if equal_weights and position.hard and words > _MOST_WORDS_SEARCHED_FULLY:
        effort = _HARD_AND_LARGE
    if equal_weights and words > _MOST_WORDS_SEARCHED_LONG:
        effort = replace(effort, work=effort.work // 3)
    return effort


class Adviser:
    """Weighs up the guesses in one position. It serves one job, on one thread."""

    def __init__(self, position: Position, job: Job, effort: Effort | None = None) -> None:
        self.position = position
        self.effort = effort or effort_for(position)
        self._job = job
        self._search = Search(position, self.effort.later, self.effort.patience, job)
        self._likelihood_rank = {guess: n for n, guess in enumerate(position.answers.tolist())}

    def best(self, count: int) -> list[int]:
        """The best few guesses. The first is the same whatever `count` is."""
        options = first_options(self.position, self.effort.first, self._job)
        if (narrow := self.effort.scout) and len(options) > narrow.first:
            scout = Adviser(self.position, self._job, narrow)
            (lead,), _ = scout._contest(options[: narrow.first], 1, narrow.work, (0, 0))
            options.sort(key=lambda option: option.guess != lead)
        (winner,), tried = self._contest(options, 1, self.effort.work, (0, 0.6))
        if count == 1:
            return [winner]
        rest = [option for option in options[:tried] if option.guess != winner]
        # Only the winner has to be exact, and traps take long to search to the end.
        self._search.patience = (self.effort.scout or self.effort).patience
        return [winner, *self._contest(rest, count - 1, _WORK_ON_RUNNERS_UP, (0.6, 1))[0]]

    def best_winner(self, tried: int = _WINNERS_TRIED) -> int:
        """The best guess among the likely answers."""
        options = winning_options(self.position, tried, self._job)
        return self._contest(options, 1, self.effort.work, (1, 1))[0][0]

    def outlook(self, guess: int, second: int | None = None) -> Outlook:
        lengths = np.array(self._search.lengths(guess, second))
        weights = self.position.weights.astype(np.float64)
        return Outlook(
            self.position.word(guess),
            float(weights @ lengths / weights.sum()),
            int(lengths.max()),
            float(weights @ (lengths > self.position.turns) / weights.sum()),
        )

    def _contest(
        self, options: list[Option], places: int, work: int, progress: tuple[float, float]
    ) -> tuple[list[int], int]:
        """The best of these options, and how many of them were tried before the work ran out."""
        start = self._search.work
        leaders: list[tuple[int, int, int]] = []
        for tried, (guess, bound) in enumerate(options):
            if len(leaders) == places and bound > leaders[-1][0]:
                continue
            done = max(tried / len(options), (self._search.work - start) / work)
            if done >= 1 and tried >= SHOWN:
                return [guess for *_, guess in leaders], tried
            self._job.report(progress[0] + min(done, 1) * (progress[1] - progress[0]))
            # Of equals, the likelier answer is preferred, and then the more familiar word.
            tiebreak = (self._likelihood_rank.get(guess, UNLIMITED), guess)
            limit = UNLIMITED
            if len(leaders) == places:
                limit = leaders[-1][0] + (tiebreak < leaders[-1][1:])
            if bound < limit and (cost := self._search.cost(guess, limit)) < limit:
                leaders = sorted([*leaders, (cost, *tiebreak)])[:places]
        return [guess for *_, guess in leaders], len(options)
