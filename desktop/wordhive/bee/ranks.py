"""The Bee's ranks, which are shares of the day's points."""

from dataclasses import dataclass
from math import floor
from typing import NamedTuple, Self

BEGINNER, GENIUS, QUEEN_BEE = "Beginner", "Genius", "Queen Bee"
PERCENTAGES = {
    BEGINNER: 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    GENIUS: 70,
    QUEEN_BEE: 100,
}
RANKS = list(PERCENTAGES)
MOST_POINTS = 99_999


def highest(*ranks: str) -> str:
    return max(ranks, key=RANKS.index)


class Shown(NamedTuple):
    """What the game itself has shown of the player's rank, and so of the day's points."""

    rank: str = BEGINNER
    score: int = 0
    least: int = 0
    most: int = MOST_POINTS
    """The day offers from `least` to `most` points."""

    @classmethod
    def of_rank(cls, rank: str, score: int) -> Self:
        """The player has this rank with this score."""
        if rank == QUEEN_BEE:
            return cls(rank, score, score, score)
        above = RANKS[RANKS.index(rank) + 1]
        return cls(rank, score, _most_total(above, score) + 1, _most_total(rank, score))

    @classmethod
    def of_threshold(cls, rank: str, points: int) -> Self:
        """This rank begins at so many points."""
        return cls(least=_most_total(rank, points - 1) + 1, most=_most_total(rank, points))

    def agrees_with(self, other: Self) -> bool:
        return max(self.least, other.least) <= min(self.most, other.most)

    def joined(self, newer: Self) -> Self:
        """Both together, or the newer alone if they cannot both be true."""
        if not self.agrees_with(newer):
            return newer
        rank, score = highest(self.rank, newer.rank), max(self.score, newer.score)
        return type(self)(rank, score, max(self.least, newer.least), min(self.most, newer.most))


NOTHING_SHOWN = Shown()


def _most_total(rank: str, score: int) -> int:
    """The most points that a day can offer, if this score reaches this rank."""
    if rank == BEGINNER:
        return MOST_POINTS
    total = (100 * score + 50) // PERCENTAGES[rank]
    return total - (Standing(score, total).threshold(rank) > score)


@dataclass(frozen=True)
class Standing:
    """Where a score stands on a day that offers `total` points."""

    score: int
    total: int
    missed: list[str] | None = None
    """The answers that were not found. None until the day's answers have settled the rank."""
    is_sure: bool = False
    """Whether the rank is certain without them."""
    shown_rank: str = BEGINNER
    """The game's own, which counts words that were never marked here."""

    def threshold(self, rank: str) -> int:
        """As the Times works it out: in floating point, and then rounded half up."""
        return floor(PERCENTAGES[rank] / 100 * self.total + 0.5)

    def points_to(self, rank: str) -> int:
        is_shown = highest(rank, self.shown_rank) == self.shown_rank
        return 0 if is_shown else max(0, self.threshold(rank) - self.score)

    @property
    def rank(self) -> str:
        reached = (rank for rank in reversed(RANKS) if not self.points_to(rank))
        return next(reached) if self.score else self.shown_rank

    @property
    def next_rank(self) -> str | None:
        return next((rank for rank in RANKS if self.points_to(rank)), None)

    @property
    def is_estimate(self) -> bool:
        return self.missed is None and not self.is_sure

    @property
    def title(self) -> str:
        return f"{self.rank} (estimate)" if self.is_estimate else self.rank
