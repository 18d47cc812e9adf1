"""Which words can be the answer, and those that the Times has used."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordhive.phrases import long_date
from wordhive.words.catalogue import bundled_words

BUNDLED_UNTIL = date(2025, 9, 29)
_REPEATS_BEGAN = date(2026, 2, 2)
_DAYS_BEHIND_THE_SHARES = 100
"""The usual shares of repeats count for so many days, beside the player's own."""


class AnswerModel(StrEnum):
    DAILY = "daily"
    """Today's Times puzzle, where a word that has been used is less likely."""
    COMMON = "common"
    """The same without that history, for the archive and for other sites."""
    CLASSIC = "classic"
    """Only the original answers, equally likely."""


@dataclass(frozen=True)
class PastAnswer:
    word: str
    day: date | None = None

    @property
    def when(self) -> str:
        if self.day:
            return long_date(self.day)
        return f"by {BUNDLED_UNTIL:%B %Y}" if self.word in bundled_answers() else "no date"


class Repeats(NamedTuple):
    """The shares of days that repeat an answer. The Times favours those of 2021."""

    of_2021: float
    of_later_years: float
    repeated: frozenset[str] = frozenset()
    """The answers of 2021 that have had their second turn, and are favoured no more."""


USUAL_REPEATS = Repeats(0.08, 0.03)


def bundled_answers() -> frozenset[str]:
    return bundled_words("wordle-past")


def answers_of_2021() -> frozenset[str]:
    return bundled_words("wordle-2021")


def fitted_repeats(answers: Iterable[PastAnswer]) -> Repeats:
    """The usual shares, moved towards those of these answers as far as their number warrants."""
    by_day = sorted({answer.day: answer.word for answer in answers if answer.day}.items())
    used, favoured = set(bundled_answers()), set(answers_of_2021())
    days = early = later = 0
    for day, word in by_day:
        if day >= _REPEATS_BEGAN:
            days += 1
            early += word in favoured
            later += word in used and word not in favoured
            favoured.discard(word)
        used.add(word)
    behind = _DAYS_BEHIND_THE_SHARES
    return Repeats(
        (USUAL_REPEATS.of_2021 * behind + early) / (behind + days),
        (USUAL_REPEATS.of_later_years * behind + later) / (behind + days),
        answers_of_2021() - favoured,
    )
