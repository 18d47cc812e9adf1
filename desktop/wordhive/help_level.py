"""How much of a puzzle is given away."""

from enum import StrEnum


class HelpLevel(StrEnum):
    COUNTS = "counts"
    HINTS = "hints"
    ANSWERS = "answers"

    def at_most(self, other: "HelpLevel") -> "HelpLevel":
        """Whichever gives less away."""
        return min(self, other, key=list(HelpLevel).index)


def most(*levels: HelpLevel | None) -> HelpLevel | None:
    """Whichever gives most away. None is no help at all."""
    return max(filter(None, levels), key=list(HelpLevel).index, default=None)
