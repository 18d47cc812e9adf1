"""Bringing in the past, and looking after friends."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

from wordhive.days import Series
from wordhive.errors import InputError, OutdatedError, one_line
from wordhive.job import Job, Stage
from wordhive.phrases import long_date
from wordhive.profile.changes.games import GAMES_AND_ANSWERS, SwapGames
from wordhive.profile.database import insert_new
from wordhive.profile.friends import LONGEST_NAME, ME, Names, Result
from wordhive.profile.games import Game, add_games
from wordhive.profile.profile import Done, Profile, Topic
from wordhive.profile.start import Start

_KEYS = {"friends_results": ("player", "series", "day"), "names": ("name",), "starts": ("series",)}
_OUTDATED = "Those results have changed since, and stay as they are."

_Rows = dict[str, set[tuple[Any, ...]]]
"""By their tables."""


@dataclass(frozen=True)
class ImportResults:
    """The player's games and friends' results. A day that has a result keeps it."""

    games: tuple[Game[Any], ...] = ()
    results: tuple[Result, ...] = ()
    names: Names = field(default_factory=dict)
    grown: tuple[tuple[Game[Any], Game[Any]], ...] = ()
    """Stored games, each before and after the merge of a result that tells more of it."""
    dropped: tuple[Game[Any], ...] = ()
    """Stored games that have turned out to be a friend's results."""

    def apply(self, profile: Profile, job: Job) -> Done[int]:
        """The result is how many were new, or had more than the stored ones."""
        with _undoable(profile) as (connection, undo):
            before, after = zip(*self.grown, strict=True) if self.grown else ((), ())
            SwapGames((*before, *self.dropped), after).write(connection)
            written = [*self.grown, *add_games(connection, self.games, Stage(job, 0, 0.9))]
            undo.games = SwapGames.back_from(written, *self.dropped)
            connection.executemany(
                "INSERT INTO names VALUES (?, ?) ON CONFLICT DO UPDATE SET stands_for = ?2",
                self.names.items(),
            )
            # One who was taken for a friend has turned out to be the player.
            connection.executemany(
                """DELETE FROM friends_results WHERE player = ?
                    AND (series, day) IN (SELECT series, day FROM games)""",
                [(name,) for name, whom in self.names.items() if whom == ME],
            )
            added = sum(insert_new(connection, "friends_results", it.row) for it in self.results)
        return Done(len(written) + added, GAMES_AND_ANSWERS, undo or None)


@dataclass(frozen=True)
class RenameFriend:
    """Onto another friend's name, it merges the two. That friend keeps the days that both have."""

    old: str
    new: str

    def apply(self, profile: Profile, job: Job) -> Done[str]:
        """The result is the new name as it is kept."""
        new = " ".join(one_line(self.new, len(self.new)).split())
        if not 0 < len(new) <= LONGEST_NAME:
            raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
        if new == self.old:
            return Done(new, Topic(0))
        with _undoable(profile) as (connection, undo):
            moving = "UPDATE OR IGNORE friends_results SET player = ? WHERE player = ?"
            connection.execute(moving, [new, self.old])
            _pass_on(connection, self.old, new)
        return Done(new, Topic.GAMES, undo or None)


@dataclass(frozen=True)
class RemoveFriend:
    """Later imports leave their results out."""

    name: str

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        with _undoable(profile) as (connection, undo):
            _pass_on(connection, self.name, None)
        return Done(None, Topic.GAMES, undo or None)


@dataclass(frozen=True)
class SetStart:
    series: Series
    start: Start | None
    """None goes back to counting the games alone."""

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        with _undoable(profile) as (connection, undo):
            connection.execute("DELETE FROM starts WHERE series = ?", [self.series])
            if self.start:
                insert_new(connection, "starts", self.start.row)
        return Done(None, Topic.GAMES, undo or None)

    @property
    def told(self) -> str:
        if not self.start:
            return "Your Wordle figures are now of the games here alone."
        return f"Your Wordle figures go on from the Times', after {long_date(self.start.day)}."


@dataclass
class _SwapRows:
    """Take these rows out and put those in, unless one has changed."""

    old: _Rows = field(default_factory=dict)
    new: _Rows = field(default_factory=dict)
    games: SwapGames | None = None

    def __bool__(self) -> bool:
        return any([*self.old.values(), *self.new.values(), self.games])

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        with _undoable(profile) as (connection, redo):
            for table, rows in _rows(connection).items():
                if not self.old[table] <= rows:
                    raise OutdatedError(_OUTDATED)
                keys = _KEYS[table]
                removal = f"DELETE FROM {table} WHERE {' AND '.join(f'{key} = ?' for key in keys)}"
                connection.executemany(removal, (row[: len(keys)] for row in self.old[table]))
                if not all(insert_new(connection, table, row) for row in self.new[table]):
                    raise OutdatedError(_OUTDATED)
            redo.games = self.games and self.games.write(connection)
        return Done(None, GAMES_AND_ANSWERS, redo)


@contextmanager
def _undoable(profile: Profile) -> Iterator[tuple[Connection, _SwapRows]]:
    """One transaction, and the way back from it, which is complete once it has ended."""
    undo = _SwapRows()
    with profile.database.write() as connection:
        before = _rows(connection)
        yield connection, undo
        for table, after in _rows(connection).items():
            undo.old[table], undo.new[table] = after - before[table], before[table] - after


def _rows(connection: Connection) -> _Rows:
    return {table: set(connection.execute(f"SELECT * FROM {table}")) for table in _KEYS}


def _pass_on(connection: Connection, friend: str, heir: str | None) -> None:
    """Drop what results a friend has left, and give every name of theirs to another, or to none."""
    connection.execute("DELETE FROM friends_results WHERE player = ?", [friend])
    connection.execute("INSERT OR IGNORE INTO names VALUES (?1, ?1)", [friend])
    connection.execute("UPDATE names SET stands_for = ? WHERE stands_for = ?", [heir, friend])
    if heir:
        connection.execute(
            """INSERT INTO names VALUES (?1, ?1)
                ON CONFLICT DO UPDATE SET stands_for = ?1 WHERE stands_for IS NOT ''""",
            [heir],
        )
