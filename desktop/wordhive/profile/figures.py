"""The player's and the friends' figures, series by series, and the Bee ranks that take work."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeGuard

from wordhive.bee.ranks import BEGINNER, GENIUS, RANKS, Standing
from wordhive.bee.solution import solve
from wordhive.days import Kind, Series, current_day
from wordhive.job import Job
from wordhive.phrases import counted, long_date, percent
from wordhive.profile.changes.games import RecordOutcomes
from wordhive.profile.friends import ME, Result
from wordhive.profile.games import Summary
from wordhive.profile.profile import Profile
from wordhive.profile.start import Start
from wordhive.wordle.game import Outcome
from wordhive.wordle.variants import DAILY_VARIANTS

Score = Outcome | Result
"""A finished game of Wordle or its kin: the player's, or a friend's."""

_VARIANTS = {variant.series: variant for variant in DAILY_VARIANTS.values()}
_WHOSE = attrgetter("series", "player")
_ONE_DAY = timedelta(days=1)
_COST_OF_A_LOSS = 99
_SECONDS_A_BATCH = 1


@dataclass(frozen=True)
class Figures:
    played: int
    won: int
    """A Bee is won at Genius."""
    mean: float | None
    """Of the guesses in the games that were won."""
    streak: int
    """Days in a row that were won or, for the Bee, played."""
    best_streak: int
    spread: dict[str, int]
    """How many were won in each number of guesses, or ended at each rank."""
    estimates: int = 0
    """How many of those ranks could be wrong."""


class Rival(NamedTuple):
    """A line of the friends' table."""

    name: str
    figures: Figures
    head_to_head: tuple[int, int, int] | None
    """How often the player won, drew and lost against them. None on the player's own line."""


@dataclass
class Scorebook:
    """Every result that is in a figure. A player is a friend's name, or ME."""

    games: Sequence[Summary]
    starts: Mapping[Series, Start]
    now: datetime
    bees: dict[date, Standing] = field(default_factory=dict)
    scores: dict[Series, dict[str, dict[date, Score]]] = field(default_factory=dict)

    @property
    def friends(self) -> list[str]:
        names = {name for players in self.scores.values() for name in players}
        return sorted(names - {ME}, key=lambda name: (name.casefold(), name))

    def series_of(self, player: str) -> list[Series]:
        played = {series for series, players in self.scores.items() if player in players}
        if player == ME:
            played |= {series for series, start in self.starts.items() if start.played}
            played |= {Series.BEE} if self.bees else set()
        return [series for series in Series if series in played]

    def figures(self, series: Series, player: str = ME) -> Figures:
        if series == Series.BEE:
            return _bee_figures(self.bees, current_day(Kind.BEE, self.now))
        days = self.scores.get(series, {}).get(player, {})
        start = self.starts.get(series) if player == ME else None
        start = start or Start(series, date.min, 0, 0, 0, 0)
        return _wordle_figures(days, start, current_day(Kind.WORDLE, self.now))

    def rivals(self, series: Series) -> list[Rival]:
        """The player and the friends, the lowest mean first. Empty if no friend plays it."""
        players = self.scores.get(series, {})
        mine = {day: _cost(score) for day, score in players.get(ME, {}).items()}
        rivals = [
            Rival(name, self.figures(series, name), _head_to_head(mine, days))
            for name, days in players.items()
            if name != ME
        ]
        if rivals and series in self.series_of(ME):
            rivals.append(Rival(ME, self.figures(series), None))
        return sorted(rivals, key=lambda it: (not it.figures.mean, it.figures.mean, it.name))

    def results(self, series: Series) -> Mapping[date, Score | Standing]:
        """The player's own."""
        return self.bees if series == Series.BEE else self.scores.get(series, {}).get(ME, {})

    def side_by_side(self, series: Series, day: date) -> list[tuple[str, Score]]:
        """Everyone's result of a day, the best first. Empty if no friend played."""
        players = self.scores.get(series, {})
        results = [(name, days[day]) for name, days in players.items() if day in days]
        results.sort(key=lambda result: (_cost(result[1]), result[0]))
        return results if any(name != ME for name, _ in results) else []


def read_scorebook(profile: Profile, now: datetime) -> Scorebook:
    book = Scorebook(profile.games.brief_summaries(), profile.starts(), now)
    scores = defaultdict[Series, dict[str, dict[date, Score]]](lambda: defaultdict(dict))
    for game in book.games:
        if game.series and isinstance(outcome := game.outcome, Outcome):
            scores[game.series][ME][game.day] = outcome
        elif game.series and _is_a_played_bee(game.outcome):
            book.bees[game.day] = game.outcome
    for (series, name), results in groupby(profile.friends.results(), _WHOSE):
        scores[series][name] |= {result.day: result for result in results}
    book.scores = {series: dict(players) for series, players in scores.items()}
    return book


class Sheet(NamedTuple):
    """What History shows."""

    book: Scorebook
    offered: list[Series]
    series: Series
    figures: Figures
    rivals: list[Rival]
    last_move: float

    @property
    def headlines(self) -> dict[str, str]:
        """The figures by their captions. One that the series lacks is ''."""
        figures, is_bee = self.figures, self.series == Series.BEE
        return {
            "Played": f"{figures.played:,}",
            "Won": "" if is_bee else percent(figures.won / max(figures.played, 1)),
            "Genius+": f"{figures.won:,}" if is_bee else "",
            "Mean": f"{figures.mean:.2f}" if figures.mean else "",
            "Streak": f"{figures.streak:,}",
            "Best": f"{figures.best_streak:,}",
        }

    @property
    def note(self) -> str:
        """What the figures are of."""
        if start := self.book.starts.get(self.series):
            return f"The Times' figures up to {long_date(start.day)}, and your games since."
        estimates = self.figures.estimates
        caveat = f" {counted(estimates, 'rank')} estimated." if estimates else ""
        return f"Of your own daily games.{caveat}"


def sheet_of(book: Scorebook, chosen: Series | None, last_move: float) -> Sheet:
    """Of the chosen series or, if a game has been played since `last_move`, of that game's."""
    # A Bee that has no outcome yet is about to be scored.
    counting = [it for it in book.games if it.series and (it.outcome or it.kind == Kind.BEE)]
    played = {*book.series_of(ME), *(game.series for game in counting if not game.outcome)}
    offered = [series for series in Series if series in (played or book.scores)]
    last = max(
        (game for game in counting if game.series in offered),
        key=lambda game: (game.played, game.series == Series.WORDLE),
        default=None,
    )
    if last and (chosen not in offered or last.played > last_move):
        chosen = last.series
    series = chosen if chosen and chosen in offered else next(iter(offered), Series.WORDLE)
    last_move = max(last_move, last.played if last else 0)
    return Sheet(book, offered, series, book.figures(series), book.rivals(series), last_move)


def series_name(series: Series) -> str:
    return "Spelling Bee" if series == Series.BEE else _VARIANTS[series].name


def mark(result: Score | Standing) -> str:
    """A result in brief: the guesses, X for a loss, or the rank, after ~ if it is an estimate."""
    if isinstance(result, Standing):
        return f"~{result.rank}" if result.is_estimate else result.rank
    return str(result.guesses) if result.won else "X"


def _is_a_played_bee(outcome: Standing | Outcome | None) -> TypeGuard[Standing]:
    """A hive in which no word was marked was not played here."""
    return isinstance(outcome, Standing) and bool(outcome.score or outcome.rank != BEGINNER)


def _wordle_figures(days: Mapping[date, Score], start: Start, today: date) -> Figures:
    later = {day: score.won for day, score in days.items() if day > start.day}
    # A start that has no spread has counted no game's guesses, so all those known here count.
    counted_to = start.day if start.spread else date.min
    wins = Counter(score.guesses for day, score in days.items() if score.won and day > counted_to)
    wins += Counter(dict(enumerate(start.spread, start=1)))
    variant = _VARIANTS[start.series]
    possible = {*range(variant.boards, variant.guesses[0] + 1), *wins}
    return Figures(
        start.played + len(later),
        start.won + sum(later.values()),
        sum(guesses * count for guesses, count in wins.items()) / wins.total() if wins else None,
        *_streaks(later.items(), start, today),
        {str(guesses): wins[guesses] for guesses in sorted(possible)},
    )


def _bee_figures(bees: Mapping[date, Standing], today: date) -> Figures:
    ranks = Counter(standing.rank for standing in bees.values())
    nothing = Start(Series.BEE, date.min, 0, 0, 0, 0)
    return Figures(
        len(bees),
        sum(ranks[rank] for rank in RANKS[RANKS.index(GENIUS) :]),
        None,
        *_streaks(((day, True) for day in bees), nothing, today),
        {rank: ranks[rank] for rank in reversed(RANKS) if ranks[rank]},
        sum(standing.is_estimate for standing in bees.values()),
    )


def _streaks(days: Iterable[tuple[date, bool]], start: Start, today: date) -> tuple[int, int]:
    """The present streak and the best. Today breaks none until its game is lost."""
    streak, best, last = start.streak, start.best_streak, start.day
    for day, is_won in sorted(days):
        carried = streak if day - last == _ONE_DAY else 0
        streak, last = carried + 1 if is_won else 0, day
        best = max(best, streak)
    return streak if today - last <= _ONE_DAY else 0, best


def _head_to_head(mine: Mapping[date, int], theirs: Mapping[date, Score]) -> tuple[int, int, int]:
    leads = [_cost(score) - mine[day] for day, score in theirs.items() if day in mine]
    won, drawn = sum(lead > 0 for lead in leads), leads.count(0)
    return won, drawn, len(leads) - won - drawn


def _cost(score: Score) -> int:
    """Any win beats a loss, and two losses draw."""
    return score.guesses if score.won else _COST_OF_A_LOSS


def missing_outcomes(
    profile: Profile, games: Sequence[Summary], job: Job
) -> Iterator[RecordOutcomes]:
    """The standings that Bees lack, the newest first, in batches that are worth a redraw."""
    unscored = (game for game in games if not game.outcome and game.kind == Kind.BEE)
    wanted = [game.id for game in sorted(unscored, key=attrgetter("day"), reverse=True)]
    batch, since = [], time.monotonic()
    for done, game_id in enumerate(wanted, start=1):
        game = profile.games.get(game_id)
        if game and profile.library.has(game.state.list_name):
            lexicon = profile.lexicon(game.state.list_name)
            solution = solve(game.state, lexicon, profile.verdicts(), game.puzzle_day)
            batch += [(game, solution.standing)] if solution and solution.standing else []
        if batch and (done == len(wanted) or time.monotonic() > since + _SECONDS_A_BATCH):
            yield RecordOutcomes(tuple(batch))
            batch, since = [], time.monotonic()
        job.report(done / len(wanted))
