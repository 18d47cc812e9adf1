"""What the window has to say to the user."""

from collections.abc import Callable
from dataclasses import dataclass

Action = Callable[[], object]


@dataclass(frozen=True)
class Offer:
    """A button beside a message, or an item in a menu."""

    label: str
    act: Action


@dataclass(frozen=True)
class Message:
    text: str = ""
    offers: tuple[Offer, ...] = ()
    is_problem: bool = False
    undo: Action | None = None
    """Takes back what the message tells of. While it is shown, this is what Undo does."""
    dismiss: Action | None = None
    """Keeps a standing notice from coming back. One that has it can be closed."""
