"""What was taken from a text, and which lines were left out and why."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from wordhive.errors import quoted

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Skipped:
    line: int
    """Counted from 1. In JSON, the line on which the record starts. 0 where lines mean nothing."""
    text: str
    reason: str
    """A whole sentence."""

    def __str__(self) -> str:
        if not self.line:
            return f"{quoted(self.text, 80)} is left out. {self.reason}"
        shown = f", {quoted(self.text)}," if self.text else ""
        return f"Line {self.line:,}{shown} is left out. {self.reason}"


def left_out(skipped: tuple[Skipped, ...]) -> str:
    """The first, and how many there are."""
    others = f" In all, {len(skipped):,} are left out." if skipped[1:] else ""
    return f"{skipped[0]}{others}" if skipped else ""


@dataclass(frozen=True)
class Account(Generic[T_co]):
    taken: tuple[T_co, ...]
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    """What was decided about the text, for the user to check."""
    lines: Mapping[T_co, int] = field(default_factory=dict, compare=False)
    """Where each past answer stood, in case it clashes with a stored one."""
