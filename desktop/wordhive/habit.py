"""Something that a player does again and again, and the test that tells it from chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordhive.phrases import long_date

FALSE_ALARMS = 0.04
"""At most this share of players who have no habit are told of one."""


class Link(NamedTuple):
    game_id: str
    day: date
    turn: int | None = None
    """The guess to try again, counted from 0."""

    @property
    def title(self) -> str:
        return long_date(self.day) + ("" if self.turn is None else f", guess {self.turn + 1}")


@dataclass(frozen=True)
class Habit:
    text: str
    links: Sequence[Link]
    """The games that show it, the newest first."""
    kind: str = ""
    """What it claims of the player. A plain record, such as an opener's results, claims nothing."""


class Suspicion(NamedTuple):
    habit: Habit
    chance: float
    """That of evidence as strong from a player who lacks the habit."""


def beyond_chance(suspicions: Iterable[Suspicion], tested: int) -> list[Habit]:
    """The surest first. The tests share the false alarms, so more tests raise no more of them."""
    ranked = sorted(suspicions, key=lambda it: it.chance)
    return [it.habit for it in ranked if it.chance < FALSE_ALARMS / tested]
