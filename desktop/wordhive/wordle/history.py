"""Which words can be the answer, and those that the Times has used."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from wordhive.words.catalogue import bundled_words

BUNDLED_UNTIL = date(2025, 9, 29)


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


def bundled_answers() -> frozenset[str]:
    return bundled_words("wordle-past")
