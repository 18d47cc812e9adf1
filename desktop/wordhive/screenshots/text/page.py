"""A picture's lines of text. Each is recognised only when it is asked for, as that is slow."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from statistics import median_high
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from wordhive.job import Job
from wordhive.screenshots.boxes import Box
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.text.ink import Numbers, find_ink
from wordhive.screenshots.text.model import Odds, characters, recognise

_SMALLEST_TEXT = 5
# A row's label, or a start such as IO-2, has no word round it to tell I from 1, or O from 0.
_LONE_LETTERS = re.compile(r"^[0-9l|](?=:(?!\d))|\b(?!\d\d-\d\d)[A-Z01l]{2}(?=-\d)")
_SMALL_L = re.compile(r"(?<![\w:,] )\bl(?=[a-z]{3,}(?:\t|$))", re.MULTILINE)
_SPACED_HIVE = re.compile(r"^(?=.* )(?:[A-Z] ?){7}$", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Line:
    box: Box
    picture: NDArray[np.uint8]
    """Dark on light, with a margin."""
    job: Job

    @cached_property
    def odds(self) -> Odds:
        self.job.check()
        return recognise(self.picture.tobytes(), len(self.picture))

    @cached_property
    def steps(self) -> Numbers:
        """Where in `odds` each character of `text` starts."""
        best = self.odds.argmax(axis=1)
        return np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))

    @cached_property
    def text(self) -> str:
        if self.is_dash:
            return "-"
        odds = self.odds[self.steps]
        text = "".join(characters()[index] for index in odds.argmax(axis=1))
        as_capitals = odds[:, np.isin(characters(), [*ascii_uppercase])].argmax(axis=1)
        capitals = "".join(ascii_uppercase[index] for index in as_capitals)
        return _LONE_LETTERS.sub(lambda lone: capitals[lone.start() : lone.end()], text)

    @property
    def length(self) -> float:
        """In heights of its picture, each of which holds about three letters."""
        return self.picture.size / len(self.picture) ** 2

    def opening(self, length: int) -> "Line":
        """Its start, which is quicker to read."""
        start = self.picture[:, : length * len(self.picture)]
        return self if self.length < length + 2 else replace(self, picture=start)

    @cached_property
    def size(self) -> float:
        """Of its font, allowing for which of its letters rise or hang."""
        rises, hangs = re.search("[A-Z0-9bdfhijklt]", self.text), re.search("[gjpqy]", self.text)
        return self.box.height / (0.55 + 0.2 * bool(rises) + 0.2 * bool(hangs))

    @cached_property
    def is_dash(self) -> bool:
        """The model cannot tell a lone dash from a block, but it is flat, and thin or solid."""
        width, height = self.box.width, self.box.height
        inked = np.count_nonzero(self.picture < self.picture.min() + np.ptp(self.picture) / 2)
        is_solid = height < _SMALLEST_TEXT or inked > 0.7 * width * height
        return width >= max(3, 1.5 * height) and bool(is_solid)


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    walls: list[Box]
    """Long upright edges, such as those of windows."""

    @cached_property
    def text(self) -> str:
        """As a paste would be: a window at a time, with tabs between cells. It reads every line."""
        if not (heights := [line.box.height for line in self.lines if not line.is_dash]):
            return ""
        usual = np.median(heights)
        undotted = [e for e in self.lines if not e.box.width / 1.5 < e.box.height < usual / 2]
        sides = [wall for wall in self.walls if wall.height > 40 * usual]

        def window(line: Line) -> float:
            """Its left edge."""
            beside = (wall.x for wall in sides if gaps(wall, line.box)[1] < 0)
            return max((x for x in beside if x < line.box.x), default=0)

        windows = groupby(sorted(_unveiled(undotted), key=window), window)
        text = "\n".join(row for _, lines in windows for row in _rows(lines) if row.strip("-\t"))
        text = _SPACED_HIVE.sub(lambda hive: " ".join(hive[0].replace(" ", "")), text)
        return _SMALL_L.sub("I", text) if are_capitalised(re.findall(r"\w{4,}", text)) else text

    def text_from(self, heading: Line) -> str:
        """A heading and what follows it in its window."""
        box = heading.box
        below = (line for line in self.lines if line.box.y > box.y - box.height / 2)
        text = replace(self, lines=[line for line in below if not self.parts(box, line.box)]).text
        return text[max(text.find(heading.text), 0) :]

    def parts(self, one: Box, other: Box) -> bool:
        """Whether a window's edge lies between them. A list's own frame starts just above it."""
        above = max(min(one.y, other.y) - 4 * min(one.height, other.height), 2)
        between = (wall for wall in self.walls if (one.x < wall.x) != (other.x < wall.x))
        tall = (wall.holds(wall.x, above) and wall.holds(wall.x, one.y) for wall in between)
        return gaps(one, other)[0] > 0 and any(tall)


def read_page(pixels: Pixels, job: Job) -> Page:
    """Cancelling the job also stops whatever later reads the page's lines."""
    # Blue counts as much as green, or a yellow word would hardly differ from a white page.
    grey = (pixels.sum(axis=0, dtype=np.uint16) // 3).astype(np.uint8)
    boxes, walls = find_ink(grey)
    lines = []
    for box in (box for box in boxes if box.height >= _SMALLEST_TEXT or box.width >= 3):
        job.check()
        down, across = (side / 2 + max(2, 0.3 * box.height) for side in (box.height, box.width))
        rows = slice(max(round(box.y - down), 0), round(box.y + down))
        picture = grey[rows, max(round(box.x - across), 0) : round(box.x + across)]
        ground = np.median(picture)
        line = Line(box, picture if picture.mean() < ground else 255 - picture, job)
        is_on_even_ground = np.mean(np.abs(picture - ground) < 16) > 0.4  # A photograph has none.
        if is_on_even_ground and (box.height >= _SMALLEST_TEXT or line.is_dash):
            lines.append(line)
    return Page(lines, walls)


def gaps(one: Box, other: Box) -> tuple[float, float]:
    """Between two boxes, across and down. An overlap is negative."""
    across = abs(one.x - other.x) - (one.width + other.width) / 2
    return across, abs(one.y - other.y) - (one.height + other.height) / 2


def are_capitalised(words: list[str]) -> bool:
    """Whether they mostly start with a capital. Then what looks like "lamb" is "Iamb"."""
    return sum(map(str.istitle, words)) > 2 * sum(map(str.islower, words))


def _unveiled(lines: list[Line]) -> list[Line]:
    """Without the page behind a dialog, which is fainter and on another ground."""
    contrasts = np.array([0 if line.is_dash else np.ptp(line.picture) for line in lines])
    grounds = np.array([np.median(line.picture) for line in lines])
    is_clear = contrasts >= 0.7 * contrasts.max()
    is_kept = is_clear | (abs(grounds - median_high(grounds[is_clear])) < 5)
    return [line for line, kept in zip(lines, is_kept, strict=True) if kept or line.is_dash]


def _rows(lines: Iterable[Line]) -> Iterator[str]:
    pending = sorted(lines, key=lambda line: line.box.y)
    while pending:
        first = pending[0].box
        row = [e for e in pending if e.box.y - first.y <= max(first.height, e.box.height) / 2]
        pending = [line for line in pending if line not in row]
        yield "\t".join(line.text.strip() for line in sorted(row, key=lambda line: line.box.x))
