"""A word or a count as it is shown. Whether a word may be shown is for the Scene to say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from wordhive.bee.hive import is_pangram, points
from wordhive.bee.solution import Selection, Solution
from wordhive.phrases import counted, percent

WHOLE_ROW = 1000
_TOTAL = "Σ"


class Chip(NamedTuple):
    """How one item looks, and what it stands for."""

    text: str
    spoken: str
    value: object = None
    mark: str = ""
    ground: str = ""
    """The name of a theme colour, as `ink` is."""
    ink: str = "text"
    is_bold: bool = False

    @property
    def marked_text(self) -> str:
        return f"{self.text}\N{THIN SPACE}{self.mark}" if self.mark else self.text


BLANK = Chip("", "")
Table = Sequence[Sequence[Chip]]


@dataclass(frozen=True)
class Secret:
    """The value of a chip whose word is not shown."""

    word: str


class Group(NamedTuple):
    """Its chips are made only as they come into view, since a list may have millions of words."""

    title: str
    items: Sequence[Any]
    chip: Callable[[Any], Chip]
    letters: int
    """The length of the longest item, or WHOLE_ROW."""


class Line(NamedTuple):
    chip: Chip
    text: str
    is_muted: bool


def caption(text: str) -> Chip:
    return Chip(text, text, ink="muted")


def facts(solution: Solution, word: str) -> list[str]:
    said = [counted(points(word), "point")]
    if is_pangram(word):
        said.append("perfect pangram" if len(word) == len(set(word)) else "pangram")
    if word in solution.found:
        said.append("found")
    elif solution.is_settled:
        said.append("not found" if solution.counts(word) else "refused")
    elif word in solution.chances:
        said.append(f"{percent(solution.chances[word])} likely")
    return said


def word_chip(solution: Solution, word: str, spelled: str) -> Chip:
    is_found, counts = word in solution.found, solution.counts(word)
    is_doubtful = counts and not is_found and solution.is_doubtful(word)
    return Chip(
        text=spelled,
        spoken=", ".join([spelled, *facts(solution, word)]),
        value=word,
        mark="✓" if is_found else "?" if is_doubtful else "",
        ground="honey" if counts and is_pangram(word) else "found_ground" if is_found else "",
        ink="muted" if is_doubtful or not counts else "text",
        is_bold=is_pangram(word),
    )


def secret_chip(solution: Solution, word: str, start: str) -> Chip:
    """A word's start, and a blank for each other letter."""
    is_doubtful, spoken = solution.is_doubtful(word), [start, counted(len(word), "letter")]
    if is_pangram(word):
        spoken.append("pangram")
    if is_doubtful:
        spoken.append("doubtful")
    return Chip(
        text=start + "\N{THIN SPACE}_" * (len(word) - len(start)),
        spoken=", ".join(spoken),
        value=Secret(word),
        mark=(f" {len(word)}" if is_pangram(word) else "") + ("?" if is_doubtful else ""),
        ground="honey" if is_pangram(word) else "",
        ink="muted" if is_doubtful else "text",
    )


def count_tables(solution: Solution, selection: Selection) -> tuple[Table, Table]:
    """The missing words by first letter and length, and by their first two letters."""
    counts = solution.missing_counts

    def chip(part: Selection, start: str = "", *, is_total: bool = False) -> Chip:
        count, is_doubtful = part.count(counts), solution.is_count_doubtful(part)
        return Chip(
            text=f"{start}{'~' if is_doubtful else '-' * bool(start)}{count}",
            spoken=f"{part or 'In all'}, {'perhaps ' if is_doubtful else ''}{count} left",
            value=part,
            ground="honey" if part and part == selection else "",
            ink="muted" if is_doubtful else "text" if count else "faint",
            is_bold=is_total,
        )

    def cell(first: str, length: int | None) -> Chip:
        if first and length and (first, length) not in counts.grid:
            return Chip("·", "none", ink="faint")
        return chip(Selection(first, length), is_total=not (first and length))

    lengths = sorted({length for _, length in counts.grid})
    grid = [[BLANK, *(caption(str(length)) for length in lengths), caption(_TOTAL)]]
    for first in [*sorted({first for first, _ in counts.grid}), ""]:
        grid.append([caption(first or _TOTAL), *(cell(first, n) for n in [*lengths, None])])
    by_first = groupby(sorted(counts.starts), key=lambda start: start[0])
    return grid, [[chip(Selection(it), it) for it in pairs] for _, pairs in by_first]
