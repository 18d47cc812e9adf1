"""What the window has to say to the user."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Offer:
    """A button beside a message."""

    label: str
    act: Callable[[], object]


@dataclass(frozen=True)
class Message:
    text: str = ""
    offers: tuple[Offer, ...] = ()
    is_problem: bool = False
