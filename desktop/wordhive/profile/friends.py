"""Friends' results, and whom each name in a chat stands for."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, repeat, starmap
from typing import NamedTuple

from wordhive.days import Series
from wordhive.profile.database import DAMAGED_RECORD, Database
from wordhive.stored import expect

ME = ""
"""What the player's own names stand for."""
LONGEST_NAME = 60
_GROUPED = """SELECT player, series, group_concat(day), group_concat(won), group_concat(guesses)
    FROM friends_results GROUP BY player, series"""

Names = dict[str, str | None]
"""For each name that was imported: a friend's name here, ME, or None for one who was removed."""


class Result(NamedTuple):
    player: str
    series: Series
    day: date
    won: bool
    guesses: int
    """Those that solved the last board or, for a loss, all that are allowed."""

    @property
    def row(self) -> tuple[object, ...]:
        return self.player, self.series.value, str(self.day), self.won, self.guesses


class Friends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def results(self) -> list[Result]:
        """One for each friend, series and day, in no order. The player's own are games."""
        # A row at a time takes several times as long, but sets a damaged one aside.
        with suppress(*DAMAGED_RECORD):
            return list(chain.from_iterable(starmap(_results, self._database.read(_GROUPED))))
        return self._database.records(_result, ", ".join(Result._fields), "friends_results")

    def names(self) -> Names:
        return dict(self._database.read("SELECT name, stands_for FROM names ORDER BY rowid"))

    @property
    def me(self) -> str | None:
        """The name that the player first said was theirs."""
        return next((name for name, whom in self.names().items() if whom == ME), None)


def _results(player: str, series: str, days: str, won: str, guesses: str) -> Iterator[Result]:
    columns = (
        map(date.fromisoformat, days.split(",")),
        map("1".__eq__, won.split(",")),
        map(int, guesses.split(",")),
    )
    whose = repeat(expect(str, player)), repeat(Series(series))
    return map(Result._make, zip(*whose, *columns, strict=False))


def _result(player: str, series: str, day: str, won: int, guesses: int) -> Result:
    when = date.fromisoformat(day)
    return Result(expect(str, player), Series(series), when, bool(won), expect(int, guesses))
