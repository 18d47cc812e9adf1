"""How much of a puzzle is given away."""

from enum import StrEnum


class HelpLevel(StrEnum):
    COUNTS = "counts"
    HINTS = "hints"
    ANSWERS = "answers"
