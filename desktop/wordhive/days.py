"""Which day's puzzle is current. Each game has a calendar of its own."""

import time
from collections.abc import Callable
from datetime import date, datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

Clock = Callable[[], datetime]
"""Gives the time where the player is, with its offset."""

_BEE_ZONE = "America/New_York"
_BEE_CHANGES_AT = timedelta(hours=3)


class Kind(StrEnum):
    BEE = "bee"
    WORDLE = "wordle"


class Series(StrEnum):
    """A daily puzzle. A player has one result in it for each day."""

    WORDLE = "wordle"
    DORDLE = "dordle"
    QUORDLE = "quordle"
    OCTORDLE = "octordle"
    BEE = "bee"


def current_day(kind: Kind, now: datetime) -> date:
    """Wordle changes at the player's midnight, and the Bee at 3 a.m. in New York."""
    if kind == Kind.BEE:
        return (now.astimezone(ZoneInfo(_BEE_ZONE)) - _BEE_CHANGES_AT).date()
    return now.date()


def system_clock() -> datetime:
    if hasattr(time, "tzset"):
        time.tzset()  # A laptop may have crossed into another zone since the program started.
    return datetime.now().astimezone()
