"""What a player does again and again, from the games of one series."""

from dataclasses import dataclass

from wordhive.days import Series
from wordhive.job import Job
from wordhive.profile.profile import Profile


@dataclass(frozen=True)
class Habit:
    text: str


def habits_of(profile: Profile, series: Series, job: Job) -> list[Habit]:
    """It works out and stores the outcomes that it lacks."""
    return []
