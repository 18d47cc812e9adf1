"""The Times' statistics, as copied, typed or read from a picture."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from wordhive.errors import InputError
from wordhive.profile.start import Start, agrees, start_as_shown
from wordhive.wordle.colours import MAX_GUESSES

# In a picture, "Streak" stands on a line of its own under both "Current" and "Max".
_LABELS = [re.compile(rf"(?<![a-z]){it}", re.I) for it in ("played", "win ?%", "current", "max")]
_SPREAD = re.compile(r"guess\s*distribution", re.IGNORECASE)
_OTHER_GAME = re.compile(r"(?:win|mistake) distribution|(?:d|qu|oct)ordle", re.IGNORECASE)
_NUMBER = re.compile(r"\d[,.]\d{3}(?!\d)|\d{1,9}")
_TURNS = list(range(1, MAX_GUESSES + 1))


@dataclass(frozen=True)
class Statistics:
    kind, title, game = "statistics", "The Times' statistics", None

    start: Start
    doubt: str = ""
    """What could not be checked."""


def read_statistics(
    text: str, day: date, on_bars: Callable[[], list[str]] = list
) -> Statistics | None:
    """None if it has not all four labels. The spread is kept only if the rest bears it out.

    `on_bars` reads a picture's chart, if the text lacks its counts.
    """
    head, *tail = _SPREAD.split(text, 1)
    places = [found.start() for label in _LABELS if (found := label.search(head))]
    if len(places) < len(_LABELS) or "streak" not in head.lower() or _OTHER_GAME.search(head):
        return None
    # Each number stands just before its label, just after it, or in a row above them all.
    before, after = _numbers(head[: min(places)]), _numbers(head[max(places) :])
    among = _numbers(head[min(places) : max(places)])
    is_label_first = among and after and (not before or re.match(r"\w+:", head[min(places) :]))
    numbers = [*among, after[0]] if is_label_first else [*before, *among][-len(_LABELS) :]
    if len(numbers) != len(_LABELS) or len(among) not in (0, len(_LABELS) - 1):
        raise InputError("Those statistics lack a figure that can be read: type them in History.")
    by_place = dict(zip(sorted(places), numbers, strict=True))
    played, percent, streak, best = (by_place[place] for place in places)
    spread = _spread(_numbers(tail[0]) if tail else []) or _spread(_numbers(" ".join(on_bars())))
    doubt = ""
    if not spread or not agrees(sum(spread), played, percent):
        fault = "does not agree with the win rate" if spread else "could not be read"
        unchecked = f"The guess distribution {fault}, so check the other figures."
        spread, doubt = (), unchecked if tail else "They have no guess distribution."
    return Statistics(start_as_shown(day, played, percent, (streak, best), spread), doubt)


def _numbers(text: str) -> list[int]:
    return [int(re.sub(r"\D", "", number)) for number in _NUMBER.findall(text)]


def _spread(numbers: list[int]) -> tuple[int, ...]:
    """Each count follows its number of guesses, or all follow all, or they stand alone."""
    rows = numbers[: 2 * MAX_GUESSES]
    for turns, counts in ((rows[::2], rows[1::2]), (rows[:MAX_GUESSES], rows[MAX_GUESSES:])):
        if turns == _TURNS and len(counts) == MAX_GUESSES:
            return tuple(counts)
    return tuple(numbers) if len(numbers) == MAX_GUESSES and numbers != _TURNS else ()
