"""The habits that the player's own games of a series show."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordhive.bee import habits as bee
from wordhive.bee.game import TIMES_LIST, BeeGame
from wordhive.bee.ranks import Standing
from wordhive.days import Kind, Series, current_day, system_clock
from wordhive.habit import Habit, Link
from wordhive.help_level import HelpLevel
from wordhive.job import Job, Stage
from wordhive.phrases import counted
from wordhive.profile.changes.games import RecordOutcomes
from wordhive.profile.figures import missing_outcomes
from wordhive.profile.games import Game, Summary
from wordhive.profile.profile import Profile
from wordhive.profile.settings import load_settings
from wordhive.wordle import habits as wordle
from wordhive.wordle.game import Outcome, WordleGame

_LATEST = 300
_MOST_WORK, _WORK_ON_AN_OPENER = 100, 3
"""In games' reviews. Older games than this reaches count only if they were reviewed before."""
_GAMES_A_BATCH = 20


@dataclass(frozen=True)
class Findings:
    habits: Sequence[Habit] = ()
    note: str = ""
    """Which games they come from, or how many more are needed."""
    missed: Counter[str] = field(default_factory=Counter)
    """How often each of the Bee's words was missed."""


def habits_of(profile: Profile, series: Series, job: Job) -> list[Habit]:
    """It works out and stores the outcomes that it lacks."""
    if series == Series.BEE:
        changes = missing_outcomes(profile, profile.games.summaries(series)[:_LATEST], job)
    else:
        changes = missing_reviews(profile, series, job)
    for change in changes:
        profile.apply(change)
    todays = profile.games.on(current_day(Kind.BEE, system_clock()))
    return list(findings(profile, series, todays, job).habits)


def findings(profile: Profile, series: Series, todays: Sequence[Game[Any]], job: Job) -> Findings:
    """From the outcomes that are stored. They give away no word of today's Bees."""
    games = profile.games.summaries(series)
    if series == Series.BEE:
        return _bee_findings(profile, games, todays)
    return _wordle_findings(profile, games, job)


def missing_reviews(profile: Profile, series: Series, job: Job) -> Iterator[RecordOutcomes]:
    """Of the latest Wordles that have their words, in batches. Several boards take too long."""
    if series != Series.WORDLE:
        return
    wanted, openers = [], set()
    for count, (game, outcome) in enumerate(_with_words(profile), start=1):
        openers.add(game.state.guesses[0])
        if count + _WORK_ON_AN_OPENER * len(openers) > _MOST_WORK:
            break
        wanted += [] if outcome.turns else [(game, outcome)]
    batch = []
    for done, (game, outcome) in enumerate(wanted, start=1):
        solver = profile.solver(game.state.rules, game.puzzle_day)
        quiet = Stage(job, done / len(wanted), done / len(wanted))
        batch.append((game, wordle.reviewed(game.state, outcome, solver, quiet)))
        if len(batch) == _GAMES_A_BATCH or done == len(wanted):
            yield RecordOutcomes(tuple(batch))
            batch = []


def missed_words(games: Iterable[Summary], todays: Iterable[Game[Any]]) -> Counter[str]:
    """How often each word was missed, in the Bees whose answers are known.

    A word is left out while it could spoil one of today's games.
    """
    is_secret = _secrets_of(todays)
    missed = (word for _, words in _settled(games) for word in words)
    return Counter(word for word in missed if not is_secret(word))


def _with_words(profile: Profile) -> Iterator[tuple[Game[WordleGame], Outcome]]:
    for summary in profile.games.summaries(Series.WORDLE)[:_LATEST]:
        if isinstance(summary.outcome, Outcome):
            game = profile.games.get(summary.id)
            has_words = game and len(game.state.rows()) == summary.outcome.guesses
            if game and has_words:
                yield game, summary.outcome


def _wordle_findings(profile: Profile, games: Sequence[Summary], job: Job) -> Findings:
    known = [
        (it, it.outcome) for it in games if isinstance(it.outcome, Outcome) and it.outcome.turns
    ]
    own = [
        wordle.Reviewed(Link(game.id, game.day), outcome)
        for game, outcome in known[:_LATEST]
        if game.most_help != HelpLevel.ANSWERS
    ]
    note = _note(len(own), len(known[:_LATEST]), wordle.FEWEST_GAMES, "with words")
    latest = profile.games.get(own[0].link.game_id) if len(own) >= wordle.FEWEST_GAMES else None
    if not latest:
        return Findings(note=note)
    everyday = load_settings(profile.database).everyday
    solver = profile.solver(latest.state.rules, latest.puzzle_day, everyday=everyday)
    return Findings(wordle.habits(own, solver, job), note)


def _bee_findings(
    profile: Profile, games: Sequence[Summary], todays: Sequence[Game[Any]]
) -> Findings:
    known, days = list(_settled(games))[:_LATEST], []
    for summary, missed in known:
        game = profile.games.get(summary.id)
        if game and game.most_help != HelpLevel.ANSWERS:
            days.append(bee.Day(Link(game.id, game.day), game.state.words_found, missed))
    habits = []
    if len(days) >= bee.FEWEST_DAYS:
        habits = bee.habits(days, profile.lexicon(TIMES_LIST), _secrets_of(todays))
    note = _note(len(days), len(known), bee.FEWEST_DAYS, "with known answers")
    if len(days) >= bee.FEWEST_DAYS and not habits:
        note = f"No kind of word is missed more than by chance. {note}"
    return Findings(habits, note, missed_words(games, todays))


def _settled(games: Iterable[Summary]) -> Iterator[tuple[Summary, list[str]]]:
    """The player's own Bees, with what was missed. One with no word marked was not played here."""
    for game in games:
        standing = game.outcome if game.series else None
        if isinstance(standing, Standing) and standing.score and standing.missed is not None:
            yield game, standing.missed


def _secrets_of(todays: Iterable[Game[Any]]) -> Callable[[str], bool]:
    bees = (it for it in todays if isinstance(it.state, BeeGame) and it.level != HelpLevel.ANSWERS)
    hives = [game.state.hive for game in bees if game.state.hive]
    return lambda word: any(hive.allows(word) for hive in hives)


def _note(used: int, known: int, fewest: int, which: str) -> str:
    helped = f" Left out: {known - used} in which Answers was shown." if known > used else ""
    if used >= fewest:
        return f"From your last {used} games {which}.{helped}"
    return f"Habits need {counted(fewest - used, 'more game')} {which}.{helped}" if known else ""
