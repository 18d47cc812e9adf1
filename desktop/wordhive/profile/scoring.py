"""The outcomes that take work: a Bee's rank, and a Wordle's skill and luck."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from wordhive.bee.ranks import Standing
from wordhive.bee.solution import solve
from wordhive.days import Kind
from wordhive.job import Job, Stage
from wordhive.profile.changes.games import RecordOutcomes
from wordhive.profile.games import Game, Summary
from wordhive.profile.profile import Profile
from wordhive.profile.statistics import recent_wordles
from wordhive.wordle.game import Outcome, WordleGame
from wordhive.wordle.solution import review_game

_SECONDS_A_BATCH = 1


def missing_outcomes(
    profile: Profile, games: Sequence[Summary], job: Job
) -> Iterator[RecordOutcomes]:
    """Those that the figures lack, the newest first, in batches that are worth a redraw."""
    unreviewed = {game.id for game, outcome in recent_wordles(games) if outcome.skill is None}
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
    if isinstance(game.state, WordleGame):
        return _reviewed(profile, game, job)
    lexicon = profile.lexicon(game.state.list_name)
    solution = solve(game.state, lexicon, profile.verdicts(), game.puzzle_day)
    return solution.standing if solution else None


def _reviewed(profile: Profile, game: Game[WordleGame], job: Job) -> Outcome | None:
    state = game.state
    if not state.outcome or state.wants_words or state.unseen_boards:
        return None
    review = review_game(state, profile.solver(state.rules, game.puzzle_day), job)
    return replace(state.outcome, skill=review.skill, luck=review.luck)
