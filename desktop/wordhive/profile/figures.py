"""Figures of the games that were played here, and the outcomes that take work."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from wordhive.bee.game import BeeGame
from wordhive.bee.ranks import BEGINNER, Standing
from wordhive.bee.solution import solve
from wordhive.days import Kind, Series
from wordhive.help_level import HelpLevel
from wordhive.job import Job, Stage
from wordhive.profile.changes.games import RecordOutcomes
from wordhive.profile.games import Game, Summary
from wordhive.profile.profile import Profile
from wordhive.wordle.game import Outcome, WordleGame
from wordhive.wordle.solution import review_game

RECENT_GAMES = 30
_ONE_DAY = timedelta(days=1)
_SECONDS_A_BATCH = 1


@dataclass(frozen=True)
class WordleFigures:
    """Of the finished games that were the player's own Wordles."""

    played: int
    wins: Counter[int]
    """By the number of guesses."""
    streak: int
    longest_streak: int
    reviewed: list[Outcome]
    """The recent games whose skill and luck are known, the oldest first."""


def wordle_figures(games: Sequence[Summary], today: date) -> WordleFigures:
    finished = _finished_wordles(games)
    daily = {game.day: outcome.won for game, outcome in finished}
    won_on = {day for day, won in daily.items() if won}
    return WordleFigures(
        played=len(finished),
        wins=Counter(outcome.guesses for _, outcome in finished if outcome.won),
        # Today breaks no streak until its game is lost.
        streak=_run_up_to(today if today in daily else today - _ONE_DAY, won_on),
        longest_streak=max(
            (_run_up_to(day, won_on) for day in won_on if day + _ONE_DAY not in won_on), default=0
        ),
        reviewed=[each for _, each in finished[:RECENT_GAMES][::-1] if each.skill is not None],
    )


def bee_ranks(games: Iterable[Summary]) -> Counter[str]:
    """How many games reached each rank."""
    return Counter(standing.rank for standing in _standings(games))


def estimated_ranks(games: Iterable[Summary]) -> int:
    return sum(standing.is_estimate for standing in _standings(games))


def missed_words(games: Iterable[Summary], todays: Iterable[Game[Any]]) -> Counter[str]:
    """How often each word was missed, in the Bees whose answers are known.

    A word is left out while it could spoil one of today's games.
    """
    secret_hives = [
        game.state.hive
        for game in todays
        if isinstance(game.state, BeeGame) and game.state.hive and game.level != HelpLevel.ANSWERS
    ]
    missed = (word for standing in _standings(games) for word in standing.missed or ())
    return Counter(word for word in missed if not any(hive.allows(word) for hive in secret_hives))


def _standings(games: Iterable[Summary]) -> list[Standing]:
    """Of the player's own Bees. A hive in which no word was marked was not played here."""
    outcomes = (game.outcome for game in games if game.series)
    standings = (outcome for outcome in outcomes if isinstance(outcome, Standing))
    return [standing for standing in standings if standing.score or standing.rank != BEGINNER]


def _finished_wordles(games: Iterable[Summary]) -> list[tuple[Summary, Outcome]]:
    return [
        (game, game.outcome)
        for game in games
        if isinstance(game.outcome, Outcome) and game.series == Series.WORDLE
    ]


def _run_up_to(last: date, days: Set[date]) -> int:
    length = 0
    while last - length * _ONE_DAY in days:
        length += 1
    return length


def missing_outcomes(
    profile: Profile, games: Sequence[Summary], job: Job
) -> Iterator[RecordOutcomes]:
    """Those that the figures lack, the newest first, in batches that are worth a redraw."""
    charted = _finished_wordles(games)[:RECENT_GAMES]
    unreviewed = {game.id for game, outcome in charted if outcome.skill is None}
    wanted = [g.id for g in games if g.id in unreviewed or (g.kind == Kind.BEE and not g.outcome)]
    batch, since = [], time.monotonic()
    for done, game_id in enumerate(wanted, start=1):
        game = profile.games.get(game_id)
        so_far = (done - 1) / len(wanted)
        has_list = game and profile.library.has(game.state.list_name)
        if game and has_list and (outcome := _outcome(profile, game, Stage(job, so_far, so_far))):
            batch.append((game, outcome))
        if batch and (done == len(wanted) or time.monotonic() > since + _SECONDS_A_BATCH):
            yield RecordOutcomes(tuple(batch))
            batch, since = [], time.monotonic()
        job.report(done / len(wanted))


def _outcome(profile: Profile, game: Game[Any], job: Job) -> Standing | Outcome | None:
    state: BeeGame | WordleGame = game.state
    if isinstance(state, BeeGame):
        lexicon = profile.lexicon(state.list_name)
        solution = solve(state, lexicon, profile.verdicts(), game.puzzle_day)
        return solution.standing if solution else None
    if not state.outcome or state.wants_words or state.unseen_boards:
        return None
    review = review_game(state, profile.solver(state.rules, game.puzzle_day), job)
    return replace(state.outcome, skill=review.skill, luck=review.luck)
