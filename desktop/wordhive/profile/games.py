"""Every game that was played, each a record of its own."""

import json
import os
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from functools import lru_cache
from itertools import starmap
from sqlite3 import Connection
from typing import Any, Generic, NamedTuple, TypeVar

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.ranks import Standing
from wordhive.days import Kind, Series, current_day
from wordhive.help_level import HelpLevel, most
from wordhive.job import Job
from wordhive.profile.database import DAMAGED_RECORD, Database
from wordhive.stored import expect
from wordhive.wordle.game import Outcome, WordleGame
from wordhive.wordle.variants import VARIANTS

State = TypeVar("State", BeeGame, WordleGame)

STILL_PLAYING_SECONDS = 30 * 60
"""A game that was played so lately is the one in hand, though midnight has passed."""
_STATES: dict[Kind, type[BeeGame | WordleGame]] = {Kind.BEE: BeeGame, Kind.WORDLE: WordleGame}
_OUTCOMES: dict[Kind, type[Standing | Outcome]] = {Kind.BEE: Standing, Kind.WORDLE: Outcome}
_KINDS = {kind.value: kind for kind in Kind}
_SERIES = {series.value: series for series in Series}
_LEVELS = {level.value: level for level in HelpLevel}
_RECORDS_KEPT = 256
_COLUMNS = "id, kind, day, state, level, started, played, series, most_help"
HAS_LIST = "iif(json_valid(state), json_extract(state, '$.list'), NULL) = ?"
_WITHOUT_REVIEW = """iif(kind = 'wordle' AND json_valid(outcome),
    json_remove(outcome, '$.skill', '$.luck', '$.turns'), outcome)"""
_IN_COLUMNS = "SELECT {} FROM games WHERE NOT is_blank".format(
    ", ".join(
        f"group_concat(ifnull({column}, ''), char(10))"
        for column in ("id", "kind", "day", "series", _WITHOUT_REVIEW, "most_help", "played")
    )
)
_NEWEST_FIRST = "ORDER BY day DESC, started DESC"


@dataclass(frozen=True)
class Game(Generic[State]):
    id: str
    day: date
    """That of its puzzle or, if it is in no series, the one on which it was begun."""
    state: State
    level: HelpLevel
    started: float
    played: float
    """When it was begun and when it was last played, in seconds since 1970."""
    series: Series | None = None
    """The one in which it is the player's own game of its day. Any other is in no figure."""
    most_help: HelpLevel | None = None
    """The highest level that was shown before it ended. None if it came here finished."""

    @property
    def puzzle_day(self) -> date | None:
        return self.day if self.series else None

    @property
    def number(self) -> int | None:
        if not (self.series and isinstance(self.state, WordleGame)):
            return None
        return VARIANTS[self.state.rules.boards].number_on(self.day)

    @property
    def place(self) -> tuple[Series | None, date]:
        return self.series, self.day

    @property
    def version(self) -> object:
        """Differs between two copies of a game if saving one over the other would lose anything."""
        return self.state, self.place

    @property
    def order(self) -> tuple[date, float]:
        return self.day, self.started


Written = tuple[Game[Any] | None, Game[Any]]
"""A game as it was, if it was there, and as it is."""
Scored = tuple[Game[Any], Standing | Outcome | None]


class Summary(NamedTuple):
    """What the calendar and the figures need of a game."""

    id: str
    kind: Kind
    day: date
    series: Series | None
    outcome: Standing | Outcome | None
    most_help: HelpLevel | None = None
    played: float = 0


def new_game(state: State, level: HelpLevel, now: datetime) -> Game[State]:
    """It is of today, and in the series that it is meant for."""
    moment, today = now.timestamp(), current_day(state.kind, now)
    return Game(_new_id(), today, state, level, moment, moment, state.series)


def last_played(games: Iterable[Game[State]]) -> Game[State] | None:
    return max(games, key=lambda game: game.played, default=None)


def holder(games: Iterable[Game[State]], series: Series | None, day: date) -> Game[State] | None:
    """The player's own game of this series and day."""
    in_series = (game for game in games if series and not game.state.is_blank)
    return next((game for game in in_series if game.place == (series, day)), None)


def seated(game: Game[State], games: Iterable[Game[State]]) -> Game[State]:
    """A game that is being played is the player's own, unless its day already has a result."""
    own = holder(games, game.state.series, game.day)
    is_taken = own and own.id != game.id and _is_a_result(own.state)
    return replace(game, series=None if is_taken else game.state.series)


def _is_a_result(state: BeeGame | WordleGame) -> bool:
    return bool(state.hive) if isinstance(state, BeeGame) else state.is_over


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Game[Any]]:
        """The newest first."""
        return self._read(f"WHERE NOT is_blank {_NEWEST_FIRST}")

    def get(self, game_id: str) -> Game[Any] | None:
        return next(iter(self._read("WHERE id = ?", [game_id])), None)

    def on(self, day: date) -> list[Game[Any]]:
        """In the order in which they were begun."""
        return self._read("WHERE day = ? AND NOT is_blank ORDER BY started", [str(day)])

    def since(self, kind: Kind, day: date) -> list[Game[Any]]:
        return self._read("WHERE kind = ? AND day >= ? AND NOT is_blank", [kind, str(day)])

    def holding(self, kind: Kind, texts: Iterable[str]) -> list[Game[Any]]:
        """Those whose state has each of these: a word, a row's colours or a hive's letter."""
        quoted = [json.dumps(text) for text in texts]
        tests = " AND instr(state, ?)" * len(quoted)
        return self._read(f"WHERE kind = ? {tests} {_NEWEST_FIRST}", [kind, *quoted])

    def of_hives(self, hives: Iterable[Hive]) -> list[Game[BeeGame]]:
        """The Bees that were played with any of these, the newest first."""
        wanted = {hive.puzzle for hive in hives}
        alphabets = [letters for _, letters in wanted]
        bees = self.holding(Kind.BEE, frozenset.intersection(*alphabets)) if wanted else []
        return [game for game in bees if game.state.hive and game.state.hive.puzzle in wanted]

    def around(self, kind: Kind, today: date, day: date) -> list[Game[Any]]:
        """The games of today, of a day and of the days played next to it, and the last played."""
        nearest = "SELECT {}(day) FROM games WHERE kind = ?1 AND NOT is_blank AND day {} ?3"
        before, after = nearest.format("max", "<"), nearest.format("min", ">")
        on_those_days = f"WHERE kind = ?1 AND day IN (?2, ?3, ({before}), ({after}))"
        return [
            *self._read(on_those_days, [kind, str(today), str(day)]),
            *self._read("WHERE kind = ? ORDER BY played DESC LIMIT 1", [kind]),
        ]

    def count_with_list(self, name: str) -> int:
        query = f"SELECT id FROM games WHERE NOT is_blank AND {HAS_LIST}"
        return len(self._database.read(query, [name]))

    def summaries(self, series: Series | None = None) -> list[Summary]:
        """Of one series, or of every game, the newest first."""
        clauses = f"WHERE NOT is_blank {'AND series = ?' if series else ''} {_NEWEST_FIRST}"
        columns, wanted = ", ".join(Summary._fields), [series] if series else []
        return self._database.records(_summary, columns, "games", clauses, wanted)

    def brief_summaries(self) -> list[Summary]:
        """Of every game, in no order, and maybe without the reviews, which are slow to read."""
        # A row at a time takes longer, but sets a damaged one aside.
        with suppress(*DAMAGED_RECORD):
            [columns] = self._database.read(_IN_COLUMNS)
            *texts, played = (column.split("\n") for column in columns)
            return list(starmap(_summary, zip(*texts, map(float, played), strict=True)))
        return self.summaries()

    def _read(self, clauses: str, parameters: Sequence[object] = ()) -> list[Game[Any]]:
        return self._database.records(_game, _COLUMNS, "games", clauses, parameters)


def read_games(
    connection: Connection, condition: str, *parameters: object, but: Container[str] = ()
) -> list[Game[Any]]:
    """Within a write, which a damaged record must not stop."""
    games = []
    for row in connection.execute(f"SELECT {_COLUMNS} FROM games WHERE {condition}", parameters):
        with suppress(*DAMAGED_RECORD):
            games += [] if row[0] in but else [_game(*row)]
    return games


def write_game(connection: Connection, game: Game[Any]) -> Game[Any]:
    """Returns it as stored: it loses its series if another game has its day there.

    An outcome that took work is kept for as long as the state stays the same.
    """
    state, day = game.state, str(game.day)
    outcome, answer = None, None
    if isinstance(state, WordleGame):
        outcome, answer = state.outcome, state.sure_answer
    # A blank game is kept only for its rules, which any later game has too.
    older_blanks = "DELETE FROM games WHERE kind = ? AND is_blank AND (played <= ? OR ?)"
    connection.execute(older_blanks, [state.kind, game.played, state.is_blank])
    rival = "SELECT 1 FROM games WHERE series = ? AND day = ? AND id != ? AND NOT is_blank"
    is_taken = connection.execute(rival, [game.series, day, game.id]).fetchone()
    connection.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET
            day = excluded.day, state = excluded.state, level = excluded.level,
            started = excluded.started, played = excluded.played, is_blank = excluded.is_blank,
            outcome = iif(state = excluded.state, outcome, excluded.outcome),
            series = excluded.series, answer = excluded.answer, most_help = excluded.most_help""",
        (
            *(game.id, state.kind, day, json.dumps(state.to_json()), game.level),
            *(game.started, game.played, state.is_blank, outcome and json.dumps(asdict(outcome))),
            *(None if is_taken else game.series, answer, game.most_help),
        ),
    )
    return replace(game, series=None) if is_taken else game


def write_outcomes(connection: Connection, outcomes: Iterable[Scored]) -> None:
    """One is dropped if its game has been played on since."""
    rows = ((outcome and json.dumps(asdict(outcome)), it.id, it.played) for it, outcome in outcomes)
    connection.executemany("UPDATE games SET outcome = ? WHERE id = ? AND played = ?", rows)


def add_games(
    connection: Connection, games: Sequence[Game[Any]], job: Job | None = None
) -> list[Written]:
    """Add what the store lacks, and change no finished game. Returns those that are new or grew."""
    written, added = [], set[str]()
    for done, game in enumerate(games):
        if job:
            job.report(done / len(games))
        keys = game.id, game.state.kind, str(game.day)
        # Games that come together are different games, however alike they are.
        twins = read_games(connection, "id = ? OR kind = ? AND day = ?", *keys, but=added)
        if new := _news_in(game, twins):
            old = next((own for own in twins if own.id == new.id), None)
            written.append((old, write_game(connection, new)))
            added |= set() if old else {new.id}
    return written


def _news_in(game: Game[Any], stored: Sequence[Game[Any]]) -> Game[Any] | None:
    """What to write, so that the store has all of this game. None if it already has."""
    joined = [(own, own.state.joined(game.state)) for own in stored if not own.state.is_blank]
    if game.state.is_blank or any(both == own.state for own, both in joined):
        return None
    for own, both in joined:
        is_a_share = own.id == game.id and getattr(game.state, "wants_words", False)
        if is_a_share and own.state.is_over and own.state.solved_in == game.state.solved_in:
            return None  # Its squares or its words have been filled in since.
        if both and (own.id == game.id or (own.series and own.series == game.series)):
            played, helped = max(own.played, game.played), most(own.most_help, game.most_help)
            return replace(own, state=both, played=played, most_help=helped)
    return replace(game, id=_new_id()) if any(own.id == game.id for own, _ in joined) else game


def _new_id() -> str:
    return os.urandom(16).hex()


def _game(game_id: str, kind: str, day: str, state: str, level: str, *rest: Any) -> Game[Any]:
    started, played, series, most_help = rest
    parsed = _state(kind, state)
    times = expect(float, started), expect(float, played)
    ends = series and parsed.series, most_help and HelpLevel(most_help)
    return Game(game_id, date.fromisoformat(day), parsed, HelpLevel(level), *times, *ends)


@lru_cache(_RECORDS_KEPT)
def _state(kind: str, text: str) -> Any:
    """The games around the open one are read again at each move."""
    return _STATES[Kind(kind)].from_json(json.loads(text))


def _summary(
    game_id: str, kind: str, day: str, series: str, outcome: str, most_help: str, played: float
) -> Summary:
    """What a game lacks is None or empty."""
    return Summary(
        game_id,
        _KINDS[kind],
        date.fromisoformat(day),
        _SERIES[series] if series else None,
        _outcome(kind, outcome) if outcome else None,
        _LEVELS[most_help] if most_help else None,
        expect(float, played),
    )


@lru_cache(_RECORDS_KEPT)
def _outcome(kind: str, text: str) -> Standing | Outcome:
    """Without their reviews, years of Wordles have only a few different ones."""
    return _OUTCOMES[_KINDS[kind]](**json.loads(text))
