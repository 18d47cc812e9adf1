"""Every game that was played, each a record of its own."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime, timedelta
from sqlite3 import Connection
from typing import Any, Generic, NamedTuple, TypeVar

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.ranks import Standing
from wordhive.days import Kind, current_day
from wordhive.help_level import HelpLevel
from wordhive.profile.database import Database
from wordhive.stored import expect
from wordhive.wordle.game import Outcome, WordleGame
from wordhive.wordle.variants import WORDLE

State = TypeVar("State", BeeGame, WordleGame)

_STATES: dict[Kind, type[BeeGame | WordleGame]] = {Kind.BEE: BeeGame, Kind.WORDLE: WordleGame}
_OUTCOMES: dict[Kind, type[Standing | Outcome]] = {Kind.BEE: Standing, Kind.WORDLE: Outcome}
_COLUMNS = "id, kind, day, state, level, started, played"
_NEWEST_FIRST = "ORDER BY day DESC, started DESC"
_ONE_SITTING = timedelta(hours=4)


@dataclass(frozen=True)
class Game(Generic[State]):
    id: str
    day: date
    """On which it was begun, by the game's own calendar."""
    state: State
    level: HelpLevel
    started: float
    played: float
    """When it was begun and when it was last played, in seconds since 1970."""

    @property
    def puzzle_day(self) -> date | None:
        """An archive game or an example has none."""
        return self.day if self.state.is_daily else None

    @property
    def number(self) -> int | None:
        """Only the Times' Wordle of a day has one."""
        is_times_wordle = isinstance(self.state, WordleGame) and self.state.rules.suit_the_times
        return WORDLE.number_on(self.puzzle_day) if is_times_wordle and self.puzzle_day else None

    @property
    def order(self) -> tuple[date, float]:
        return self.day, self.started


class Summary(NamedTuple):
    """What the calendar and the figures need of a game."""

    id: str
    kind: Kind
    day: date
    is_daily: bool
    outcome: Standing | Outcome | None


def new_game(state: State, level: HelpLevel, now: datetime) -> Game[State]:
    moment = now.timestamp()
    return Game(os.urandom(16).hex(), current_day(state.kind, now), state, level, moment, moment)


def last_played(games: Iterable[Game[State]]) -> Game[State] | None:
    return max(games, key=lambda game: game.played, default=None)


def is_in_hand(game: Game[Any], now: datetime) -> bool:
    """Whether it was being played so lately that a restart should not put it away."""
    is_recent = abs(now.timestamp() - game.played) < _ONE_SITTING.total_seconds()
    return is_recent and not (game.state.is_blank or game.state.is_over)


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

    def of_hives(self, hives: Iterable[Hive]) -> list[Game[BeeGame]]:
        """The Bees that were played with any of these, the newest first."""
        wanted = {hive.puzzle for hive in hives}
        bees = self._read(f"WHERE kind = ? AND NOT is_blank {_NEWEST_FIRST}", [Kind.BEE])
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

    def summaries(self) -> list[Summary]:
        """The newest first."""
        columns, clauses = "id, kind, day, is_daily, outcome", f"WHERE NOT is_blank {_NEWEST_FIRST}"
        return self._database.records(_summary, columns, "games", clauses)

    def _read(self, clauses: str, parameters: Sequence[object] = ()) -> list[Game[Any]]:
        return self._database.records(_game, _COLUMNS, "games", clauses, parameters)


def write_game(connection: Connection, game: Game[Any]) -> None:
    """An outcome that took work is kept for as long as the state stays the same."""
    state = game.state
    outcome = state.outcome if isinstance(state, WordleGame) else None
    # A blank game is kept only for its rules, which any later game has too.
    connection.execute("DELETE FROM games WHERE kind = ? AND is_blank", [state.kind])
    connection.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
            day = excluded.day, state = excluded.state, level = excluded.level,
            started = excluded.started, played = excluded.played,
            is_blank = excluded.is_blank, is_daily = excluded.is_daily,
            outcome = iif(state = excluded.state, outcome, excluded.outcome)""",
        (
            *(game.id, state.kind, str(game.day), json.dumps(state.to_json()), game.level),
            *(game.started, game.played, state.is_blank, state.is_daily),
            outcome and json.dumps(asdict(outcome)),
        ),
    )


def _game(
    game_id: str, kind: str, day: str, state: str, level: str, started: float, played: float
) -> Game[Any]:
    parsed: Any = _STATES[Kind(kind)].from_json(json.loads(state))
    times = expect(float, started), expect(float, played)
    return Game(game_id, date.fromisoformat(day), parsed, HelpLevel(level), *times)


def _summary(game_id: str, name: str, day: str, is_daily: int, outcome: str | None) -> Summary:
    kind = Kind(name)
    parsed = _OUTCOMES[kind](**json.loads(outcome)) if outcome else None
    return Summary(game_id, kind, date.fromisoformat(day), bool(is_daily), parsed)
