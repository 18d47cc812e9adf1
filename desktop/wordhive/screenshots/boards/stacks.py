"""The rows of a lane, parted into stacks: each may be a board, or what is in view of one."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mean, median, median_low

import numpy as np

from wordhive.job import Job
from wordhive.screenshots.boards.lanes import OUT_OF_LINE, Lane, Span, between, places_of
from wordhive.screenshots.ink.cells import Cell, are_empty, as_seen
from wordhive.screenshots.patches import Patch
from wordhive.screenshots.pixels import Colour, Floats, brightness, colour_at

_KEYS = "QWERTYUIOP QWERTZUIOP AZERTYUIOP ASDFGHJKL QSDFGHJKLM ZXCVBNM ЙЦУКЕНГШЩЗ"
_WIDEST_GAP = 0.9
"""Between the rows of one board, as a share of a tile's width."""
_FAINTEST_GAP = 2.5
_BOLD_INK = 40
_PLAIN_LETTER = 0.12
_MOST_HIDDEN_ROWS = 3
# As shares of a tile's usual height.
_TALLER = 0.15
_WIDER_GAP = 0.07
_LEAST_SHOWN = 0.45


@dataclass(frozen=True)
class Line:
    """One row of tiles."""

    cells: list[Cell]
    span: Span
    shown: float = 1
    """The share of its height that is in view. With none, only its neighbours tell of it."""

    @property
    def letters(self) -> int:
        return sum(cell.has_letter for cell in self.cells)

    @property
    def has_ink(self) -> bool:
        """A row that is too blurred to read must still count, so that it is doubted."""
        is_blurred = self.shown and sum(cell.contrast < _BOLD_INK for cell in self.cells) <= 1
        return bool(is_blurred or self.letters)

    @property
    def is_empty(self) -> bool:
        return not self.letters and all(cell.contrast < _BOLD_INK for cell in self.cells)

    @property
    def is_unplayed(self) -> bool:
        """Its first tile may have a note, such as the guesses left."""
        first, *rest = self.cells
        return self.is_empty or all(it.is_blank and first.has_fill(it.fill) for it in rest[:-1])

    @property
    def is_keys(self) -> bool:
        """Whether it is part of a keyboard, whose keys may be just like tiles."""
        letters = as_seen(self.cells)
        is_legible = sum(map(str.isalpha, letters)) > 2 or letters.startswith("QW")
        return is_legible and bool(re.search(letters, _KEYS))


@dataclass(frozen=True, eq=False)
class Stack:
    lane: Lane
    lines: list[Line]
    has_top: bool
    has_bottom: bool
    """Whether the board is seen to end there, and is not cut off."""

    @property
    def written(self) -> list[Line]:
        """The rows down to the last with letters, entered or not."""
        count = max((n + 1 for n, line in enumerate(self.lines) if line.has_ink), default=0)
        return self.lines[:count]

    @property
    def empty_cells(self) -> list[Cell]:
        lines = self.lines[len(self.written) :]
        return [cell for line in lines for cell in line.cells if cell.is_blank]

    @property
    def is_empty(self) -> bool:
        return not self.written and are_empty(self.lines[-1].cells)

    @property
    def span(self) -> Span:
        top, bottom = self.lines[0].span.start, self.lines[-1].span.stop
        return Span((top + bottom) / 2, bottom - top)

    @property
    def has_rows_apart(self) -> bool:
        """Whether it is a lone row, or words with room for a caption between them."""
        pairs = itertools.pairwise(self.lines)
        return all(b.has_ink and b.span.start - a.span.stop > a.span.size / 2 for a, b in pairs)

    @property
    def gap_colours(self) -> list[Colour]:
        """What shows between the tiles."""
        gaps = map(mean, itertools.pairwise(self.lane.columns))
        return [colour_at(self.lane.pixels, x, it.span.middle) for x in gaps for it in self.lines]

    def is_taller(self, line: Line) -> bool:
        """Quordle and Octordle enlarge the row that is being typed."""
        return line.span.size > median_low(other.span.size for other in self.lines) + 1


def find_stacks(lanes: Sequence[Lane], patches: Sequence[Patch], job: Job) -> list[Stack]:
    """Each lane's, from the top down to the keyboard."""
    # Keys are known by their spacing, or if that is the tiles' own, by their letters.
    near = [it for it in patches if any(lane.spans(it) for lane in lanes)]
    strays = [it.y for it in near if not any(lane.holds(it) for lane in lanes)]
    floor = math.inf
    sure, parts = {}, {}
    for lane in lanes:
        job.check()
        found = _rows_of([patch for patch in patches if lane.holds(patch)], lane)
        rows, parts[lane] = ([it for it in own if sum(map(it.holds, strays)) < 2] for own in found)
        sure[lane] = [Line(lane.cells(row), row) for row in rows if row.middle < floor]
        beside = [it.y for it in patches if lane.is_as_wide(it) and not lane.holds(it)]
        keys = [it.span for it in sure[lane] if it.is_keys and any(map(it.span.holds, beside))]
        floor = min([floor, *(row.start for row in keys)])
    sure = {lane: [it for it in sure[lane] if it.span.middle < floor] for lane in lanes}
    gaps = [
        gap
        for lane, lines in sure.items()
        for above, below in itertools.pairwise(lines)
        if -2 < (gap := below.span.start - above.span.stop) < _WIDEST_GAP * lane.width
    ]
    # Where the view ends, it cuts all the lanes alike.
    cuts = [part for lane in lanes for part in parts[lane] if part.size < lane.height]
    usual_gaps = [gap for gap in gaps if abs(gap - median_low(gaps)) < 2]
    stacks: list[Stack] = []
    for lane in lanes:
        job.check()
        gap = mean(usual_gaps or [lane.pitch - lane.width])
        lines = _extended(
            sure[lane], lane, gap, [it for it in parts[lane] if it.size >= lane.height] + cuts
        )
        if gaps:
            lines = list(_with_hidden(lines, lane, gap))
        stacks += _stacks_in(lines, lane, gap, patches)
    return stacks


def _extended(sure: Sequence[Line], lane: Lane, gap: float, parts: Sequence[Span]) -> list[Line]:
    """With the rows that go on from the sure ones, down or up, as far as one that is cut."""
    lines = list(sure)
    for way, line in itertools.product((1, -1), sure):
        while line.shown == 1:
            step = (line.span.size + lane.height) / 2 + gap
            row = Span(line.span.middle + way * step, lane.height)
            if any(row.overlaps(other.span) for other in lines):
                break
            beyond = _line_at(row, way, lane, parts)
            if beyond is None or beyond.is_keys:
                break
            lines.append(line := beyond)
    return sorted(lines, key=lambda line: line.span.middle)


def _stacks_in(
    lines: Sequence[Line], lane: Lane, gap: float, patches: Sequence[Patch]
) -> Iterator[Stack]:
    tops = [it.y - it.height / 2 for it in patches if lane.spans(it)]

    def ends_at(line: Line, way: int) -> bool:
        """Whether more of the board would be in view, if it went on."""
        edge = line.span.middle + way * line.span.size / 2
        y = edge + way * (gap + 2)
        # A row that has lost only a little seems to stand nearer to the next, or lacks its outline.
        steps = [abs(other.span.middle - line.span.middle) for other in lines if other is not line]
        is_near = min(steps, default=math.inf) < 0.99 * lane.height + gap - 1
        outer, inner = (_outline(lane, it) for it in (edge, edge - way * line.span.size))
        is_open = any((inner > _BOLD_INK) & (inner > 4 * outer))
        if line.shown < 1 or is_near or is_open or not 0 < y < lane.pixels.shape[1]:
            return False
        if any(other.span.start < y < other.span.stop for other in lines):
            return True
        # A keyboard that leaves no more room than a row would may hide the rest.
        if way == 1 and (room := [top - edge for top in tops if edge < top < y + 2]):
            return min(room) > gap + 1
        return not _is_tiled(lane, Span(y, 2), may_be_a_bar=not line.has_ink)

    for group in _parted(lines, gap):
        if shown := [n for n, line in enumerate(group) if line.shown > _LEAST_SHOWN]:
            kept = group[shown[0] : shown[-1] + 1]
            yield Stack(lane, kept, ends_at(group[0], -1), ends_at(group[-1], 1))


def _outline(lane: Lane, y: float) -> Floats:
    """For each tile, how strong an edge it has at a height."""
    _, height, width = lane.pixels.shape
    columns = np.clip(lane.columns, 0, width - 1).astype(int)
    strips = lane.pixels[:, between(y - 3, y + 3, height), columns].astype(np.float32)
    return np.asarray(np.ptp(brightness(strips), axis=0))


def _rows_of(tiles: Sequence[Patch], lane: Lane) -> tuple[list[Span], list[Span]]:
    """The rows that are surely there, and others that have only a stray tile, or parts of tiles."""

    def excess(tile: Patch) -> float:
        """Beyond the usual height. An outline makes a patch narrower too, and does not count."""
        return (tile.height - lane.height) - (tile.width - lane.width)

    whole = [tile for tile in tiles if excess(tile) > -OUT_OF_LINE * lane.height]
    # A tile may be found many times, and the patch of the usual size is the best placed.
    whole.sort(key=lambda tile: abs(tile.height - lane.height) + abs(tile.width - lane.width))
    rows: list[Span] = []
    parts = [Span(tile.y, tile.height) for tile in tiles if tile not in whole]
    for y in places_of(np.array([tile.y for tile in whole]), lane.height):
        own = [tile for tile in whole if abs(tile.y - y) < OUT_OF_LINE * lane.height]
        taller = median([excess(tile) for tile in own] or [0])
        middle = median([tile.y for tile in own[: lane.length]] or [y])
        row = Span(middle, lane.height + (taller if taller > _TALLER * lane.height else 0))
        is_sure = len(own) > 2 or any(lane.cell(tile.x, row, row).has_letter for tile in own)
        (rows if is_sure else parts).append(row)
    return rows, parts


def _line_at(row: Span, way: int, lane: Lane, parts: Sequence[Span]) -> Line | None:
    """The line of tiles, if any, a step down or up from another."""
    near_edge, reach = row.middle - way * row.size / 2, _WIDER_GAP * lane.height + 1
    parts = [it for it in parts if abs(it.middle - way * it.size / 2 - near_edge) < reach]
    parts.sort(key=lambda part: -part.size)
    if parts and parts[0].size >= lane.height:
        return Line(lane.cells(parts[0]), parts[0])
    if len(parts) > 1:
        return Line(lane.cells(row, parts[1]), row, parts[1].size / row.size)
    if not 0 < row.middle < lane.pixels.shape[1]:
        return None
    line = Line(lane.cells(row), row)
    bare = [Span(row.middle + side * 0.3 * row.size, 0.2 * row.size) for side in (-1, 1)]
    is_legible = all(cell.contrast < _BOLD_INK or cell.has_letter for cell in line.cells)
    is_tiled = all(_is_tiled(lane, band, may_be_a_bar=not line.letters) for band in bare)
    # A tile's worth of a sentence may pass for a letter, but only for a poor one.
    letters = sum(it.has_letter and it.unlikeness.min() < _PLAIN_LETTER for it in line.cells)
    return line if letters > 2 or (is_legible and is_tiled) else None


def _with_hidden(lines: Sequence[Line], lane: Lane, gap: float) -> Iterator[Line]:
    """With rows in each hole that is just the size for them, unless the bare page shows there."""
    yield from lines[:1]
    step = lane.height + gap
    for above, below in itertools.pairwise(lines):
        count = (below.span.start - above.span.stop - gap) / step
        if abs(count - round(count)) < _WIDER_GAP and round(count) <= _MOST_HIDDEN_ROWS:
            first = above.span.stop + gap + lane.height / 2
            rows = [Span(first + n * step, lane.height) for n in range(round(count))]
            hidden = [Line(lane.cells(row), row, shown=0) for row in rows]
            cells = [cell for line in hidden for cell in line.cells]
            page = colour_at(lane.pixels, mean(lane.columns[:2]), above.span.middle)
            if not are_empty(cells) and 2 * sum(it.has_fill(page) for it in cells) < len(cells):
                yield from hidden
        yield below


def _parted(lines: Sequence[Line], gap: float) -> list[list[Line]]:
    """A board ends at a wider gap, or where letters follow an empty row."""
    groups = [[line] for line in lines[:1]]
    for above, line in itertools.pairwise(lines):
        is_empty = above.shown > _LEAST_SHOWN and above.is_empty
        # A title or a button must not pass for a covered row, so that must stand just right.
        is_murky = any(it.has_ink and it.letters < len(it.cells) - 1 for it in (above, line))
        slack = 1 + _WIDER_GAP * line.span.size * (0.3 if is_murky else 1)
        is_apart = line.span.start - above.span.stop > gap + slack or line.span.overlaps(above.span)
        if is_apart or (is_empty and line.has_ink):
            groups.append([])
        groups[-1].append(line)
    return groups


def _is_tiled(lane: Lane, band: Span, *, may_be_a_bar: bool) -> bool:
    """Whether the edges in a band are where the lane's tiles part.

    Some games draw an empty row as one bar, which has edges only at its ends.
    """
    lines = between(band.start, band.stop, lane.pixels.shape[1])
    shades = brightness(lane.pixels[:, lines].mean(axis=1, dtype=np.float32))

    def contrast(x: float, reach: float) -> float:
        return float(np.ptp(shades[between(x - reach, x + reach, len(shades))]))

    reach = (lane.pitch - lane.width) / 2 + OUT_OF_LINE * lane.width
    partings = [lane.columns[0] - lane.pitch / 2, *(x + lane.pitch / 2 for x in lane.columns)]
    left, *gaps, right = (contrast(x, reach) for x in partings)
    within = median(contrast(x, 0.3 * lane.width) for x in lane.columns)
    parted = max(median(gaps), min(left, right) if may_be_a_bar else 0)
    return parted > max(2 * within, _FAINTEST_GAP)
