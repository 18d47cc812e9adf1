"""The Times' own statistics, from which a series' figures carry on."""

import json
from dataclasses import dataclass
from datetime import date

from wordhive.days import Series
from wordhive.errors import InputError
from wordhive.profile.database import Database


@dataclass(frozen=True)
class Start:
    """Figures that contradict each other raise InputError."""

    series: Series
    day: date
    """They count every game up to and including this day's, so only later games add to them."""
    played: int
    won: int
    streak: int
    best_streak: int
    spread: tuple[int, ...] = ()
    """How many were won in one guess, in two, and so on. Empty if that is not known."""

    def __post_init__(self) -> None:
        for is_sound, fault in (
            (min(self.streak, self.won, *self.spread) >= 0, "one is below zero"),
            (self.won <= self.played, "more games are won than played"),
            (self.streak <= self.best_streak, "the streak is longer than the best streak"),
            (self.best_streak <= self.won, "the best streak is longer than all the wins"),
            (not self.spread or sum(self.spread) == self.won, "the spread does not add up"),
        ):
            if not is_sound:
                raise InputError(f"Those figures cannot all be right: {fault}.")

    def __str__(self) -> str:
        spread = f", and a spread of {' · '.join(map(str, self.spread))}" if self.spread else ""
        streaks = f"a streak of {self.streak:,}, a best of {self.best_streak:,}"
        return f"{self.played:,} played, {self.won:,} won, {streaks}{spread}"

    @property
    def percent(self) -> int:
        return round(100 * self.won / max(self.played, 1))

    @property
    def row(self) -> tuple[object, ...]:
        counts = self.played, self.won, self.streak, self.best_streak
        return self.series.value, str(self.day), *counts, json.dumps(self.spread)


def agrees(won: int, played: int, percent: int) -> bool:
    """Whether so many wins could be shown as this win rate, however it was rounded."""
    return abs(100 * won - percent * played) < max(played, 1)


def start_as_shown(
    day: date, played: int, percent: int, streaks: tuple[int, int], spread: tuple[int, ...]
) -> Start:
    """Wordle's, from what the Times shows. A spread of zeros is one that was left out."""
    if not played:
        raise InputError("Those figures have no game played.")
    won = round(played * percent / 100)
    if any(spread):
        won = sum(spread)
        if not agrees(won, played, percent):
            raise InputError(f"The distribution has {won:,} wins, not {percent}% of {played:,}.")
    elif agrees(streaks[1], played, percent):
        won = max(won, streaks[1])  # The rate is rounded, and the best streak is exact.
    return Start(Series.WORDLE, day, played, won, *streaks, spread if any(spread) else ())


def read_starts(database: Database) -> dict[Series, Start]:
    return {start.series: start for start in database.records(_start, "*", "starts")}


def _start(
    series: str, day: str, played: int, won: int, streak: int, best: int, spread: str
) -> Start:
    wins = tuple(json.loads(spread))
    return Start(Series(series), date.fromisoformat(day), played, won, streak, best, wins)
