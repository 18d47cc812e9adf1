"""Wordle and its kin: the boards, the guesses and the calendar of each."""

from dataclasses import dataclass
from datetime import date, timedelta

from wordhive.days import Series

_DORDLE_0 = date(2022, 1, 24)
"""The games that grew out of Dordle count their days from it too."""


@dataclass(frozen=True)
class Variant:
    name: str
    boards: int
    guesses: tuple[int, ...]
    """How many the daily game allows, and then how many its other modes do."""
    series: Series | None = None
    """None for those that only the commands play."""
    first_day: date = _DORDLE_0
    """The day of puzzle 0."""

    def number_on(self, day: date) -> int:
        return (day - self.first_day).days

    def day_of(self, number: int) -> date:
        return self.first_day + timedelta(number)


WORDLE = Variant("Wordle", 1, (6,), Series.WORDLE, date(2021, 6, 19))
VARIANTS = {
    variant.boards: variant
    for variant in (
        WORDLE,
        Variant("Dordle", 2, (7,), Series.DORDLE),
        Variant("Quordle", 4, (9, 8, 10, 12), Series.QUORDLE),
        Variant("Octordle", 8, (13, 15, 16), Series.OCTORDLE),
        Variant("Sedecordle", 16, (21,)),
        Variant("Duotrigordle", 32, (37,)),
    )
}
"""By their numbers of boards."""
DAILY_VARIANTS = {boards: variant for boards, variant in VARIANTS.items() if variant.series}
"""Those that the window plays."""
