"""Patches of one width, evenly spaced: the columns where boards may stand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import mean, median

import numpy as np
from numpy.typing import NDArray

from wordhive.screenshots.boxes import Box
from wordhive.screenshots.ink.cells import SIZE, Cell, look_at
from wordhive.screenshots.ink.shapes import Script
from wordhive.screenshots.patches import Patch
from wordhive.screenshots.pixels import Pixels, colour_at, distance
from wordhive.wordle.colours import LENGTHS, USUAL_LENGTH

# As shares of a tile's size.
OUT_OF_LINE = 0.1
_PITCHES = (0.95, 1.9)
_OTHER_WIDTH = 0.2
_CELL_WIDTH = 0.82
_TALLEST_CELL = 1.2
_LOWER = 0.8
_BLUR = 0.05

_CUTS = ((0.09, 1), (0.14, 1), (0.19, 1), (0.03, 1.25))
"""Ways to look at a tile: how much to cut from each side, and how far to stand back."""
_ROWS_TRIED = 4
_ROWS_OF_KEYS = 4
_SAME_PAGE = 14
_MAY_BE_HIDDEN = 0.1

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Span:
    """From one edge to another, in pixels."""

    middle: float
    size: float

    @property
    def start(self) -> float:
        return self.middle - self.size / 2

    @property
    def stop(self) -> float:
        return self.middle + self.size / 2

    def holds(self, middle: float) -> bool:
        """Whether something else is about level with it."""
        return abs(middle - self.middle) < self.size / 4

    def overlaps(self, other: "Span") -> bool:
        """By more than neighbours may seem to."""
        shared = min(self.stop, other.stop) - max(self.start, other.start)
        return shared > 0.2 * min(self.size, other.size)


@dataclass(frozen=True, eq=False)
class Lane:
    """The columns of one board in a picture, and of any above or below it."""

    pixels: Pixels
    script: Script
    columns: list[float]
    """The middle of each."""
    pitch: float
    width: float
    height: float
    """Of a usual tile."""

    @property
    def length(self) -> int:
        return len(self.columns)

    def holds(self, patch: Box) -> bool:
        """Whether a patch is as wide as a tile, and stands in one of the columns."""
        return self.is_as_wide(patch) and any(
            abs(patch.x - x) < OUT_OF_LINE * self.width for x in self.columns
        )

    def spans(self, patch: Box) -> bool:
        """Whether a patch is as wide as a tile, and stands in the columns or between them."""
        is_within = self.columns[0] - self.width / 2 < patch.x < self.columns[-1] + self.width / 2
        return is_within and self.is_as_wide(patch)

    def is_as_wide(self, patch: Box) -> bool:
        return abs(patch.width - self.width) < _OTHER_WIDTH * self.width

    def cells(self, row: Span, shown: Span | None = None) -> list[Cell]:
        return [self.cell(x, row, shown or row) for x in self.columns]

    def cell(self, x: float, row: Span, shown: Span) -> Cell:
        """The first look at a tile that is legible: it may be round, or its letter very large."""
        looks = (self._cut_out(x, row, shown, *cut) for cut in _CUTS)
        first = next(looks)
        legible = (cell for cell in chain([first], looks) if cell.is_blank or cell.has_letter)
        return next(legible, first)

    def _cut_out(self, x: float, row: Span, shown: Span, outline: float, zoom: float) -> Cell:
        """A low tile's letter nearly fills it, so the tile is cut out and its fill is extended."""
        _, height, width = self.pixels.shape
        side = zoom * min(_TALLEST_CELL * self.height, _CELL_WIDTH * self.width)
        inset = outline * min(self.height, self.width)
        blur = max(2, _BLUR * self.height)
        top = max(row.start + inset, shown.start + blur)
        bottom = min(row.stop - inset, shown.stop - blur)
        lines = between(top, bottom, height)
        columns = between(x - self.width / 2 + inset, x + self.width / 2 - inset, width)
        box = Box(x - columns.start, row.middle - lines.start, side, side)
        return look_at(self.pixels[:, lines, columns], box, self.script)


def find_tilings(pixels: Pixels, patches: Sequence[Patch], script: Script) -> Iterator[Lane]:
    """For each size and spacing of tiles, the most prominent first, a lane of all its columns."""
    x, y, width, height = (
        np.array([(p.x, p.y, p.width, p.height) for p in patches]).reshape(-1, 4).T
    )
    across = (x - x[:, None]) / width
    are_neighbours = (across > _PITCHES[0]) & (across < _PITCHES[1])
    are_neighbours &= np.abs(y - y[:, None]) < OUT_OF_LINE * height
    are_neighbours &= np.abs(width - width[:, None]) < _OTHER_WIDTH * width
    pairs = np.argwhere(are_neighbours)
    while len(pairs):
        pitches, widths = np.diff(x[pairs]).ravel(), width[pairs[:, 0]]
        # A keyboard's keys may be as large as the tiles, but they are spaced a little otherwise.
        alike = np.abs(pitches - pitches[:, None]) < 1 + 0.01 * pitches
        alike &= np.abs(widths - widths[:, None]) < _OTHER_WIDTH * widths
        family = alike[(alike.sum(axis=1) * widths).argmax()]
        # A table widens the columns that have letters. Keys never stand so many above each other.
        gaps, lefts = pitches - width[pairs].mean(axis=1), x[pairs[:, 0]]
        is_tall = (np.abs(lefts - lefts[:, None]) < 1).sum(axis=1) > _ROWS_OF_KEYS
        family |= is_tall & (np.abs(gaps - np.median(gaps[family])) < 1)
        tiles = np.unique(pairs[family])
        size = np.median([width[tiles], height[tiles]], axis=1).tolist()
        columns = places_of(x[tiles], size[0])
        tiling = Lane(pixels, script, columns, float(pitches[family].mean()), *size)
        yield tiling
        is_placed = np.array([tiling.holds(patch) for patch in patches])
        pairs = pairs[~family & ~is_placed[pairs].all(axis=1)]


def find_lanes(tiling: Lane, patches: Sequence[Patch]) -> list[Lane]:
    """A tiling's columns, parted into those of each board, from the left."""
    tiles = [patch for patch in patches if tiling.holds(patch)]
    tiling = replace(tiling, height=_played_height(tiling, tiles))
    levels = places_of(np.array([tile.y for tile in tiles]), tiling.height)
    rows = [Span(y, tiling.height) for y in levels[:_ROWS_TRIED]]
    lanes = []
    for run in _runs(tiling):
        # A column much shorter than the rest may be a key, or something else beside the board.
        counts = [sum(abs(tile.x - x) < tiling.width / 2 for tile in tiles) for x in run]
        tall = [x for x, count in zip(run, counts, strict=True) if 3 * count > max(counts)]
        is_better = len(run) % USUAL_LENGTH and not len(tall) % USUAL_LENGTH
        lanes += _lanes_in(replace(tiling, columns=tall if is_better else run), rows)
    return lanes


def places_of(middles: Values, size: float) -> list[float]:
    """In order, where things of one size stand. Of places that overlap, the most used is kept."""
    agree = np.abs(middles - middles[:, None]) < OUT_OF_LINE * size
    places: list[float] = []
    for n in np.argsort(-agree.sum(axis=1), kind="stable"):
        if all(abs(middles[n] - other) > 0.8 * size for other in places):
            places.append(float(np.median(middles[agree[n]])))
    return sorted(places)


def _played_height(lane: Lane, tiles: Sequence[Patch]) -> float:
    """The usual height, unless that is of keys or a taller row, and lower tiles hold letters."""

    def holds_a_letter(tile: Patch) -> bool:
        row = Span(tile.y, tile.height)
        cell = replace(lane, height=tile.height).cell(tile.x, row, row)
        return cell.has_letter and abs(mean(cell.extent) / SIZE - 0.5) < OUT_OF_LINE / 2

    # Tiles are found with their outlines or without, and the height must go with the lane's width.
    alike = [tile for tile in tiles if abs(tile.width - lane.width) <= _BLUR * lane.width]
    usual = median([tile.height for tile in alike or tiles] or [lane.height])
    low = [tile.height for tile in tiles if tile.height < _LOWER * usual and holds_a_letter(tile)]
    return median(low) if len(low) > 1 else usual


def _runs(tiling: Lane) -> list[list[float]]:
    """The columns, parted wherever a step is not the usual one. Short runs have holes filled."""
    (first, *others), pitch = tiling.columns, tiling.pitch
    runs = [[first]]
    for x in others:
        last = runs[-1][-1]
        steps = round((x - last) / pitch)
        is_short = len(runs[-1]) + steps <= USUAL_LENGTH
        error = abs((x - last) / pitch - (steps if is_short else 1))
        if error < (_OTHER_WIDTH if is_short else OUT_OF_LINE):
            runs[-1] += np.linspace(last, x, steps + 1)[1:].tolist()
        else:
            runs.append([x])
    return runs


def _lanes_in(run: Lane, rows: Sequence[Span]) -> list[Lane]:
    """Boards may stand with no gap between them. One may lack columns, or have a stray one."""
    if run.length % USUAL_LENGTH == 0:
        boards = np.reshape(run.columns, (-1, USUAL_LENGTH)).tolist()
        return [replace(run, columns=columns) for columns in boards]
    if not 1 < run.length <= LENGTHS[-1]:
        return []
    lacking = run.pitch * np.arange(1, USUAL_LENGTH - run.length + 1)
    padded = [*run.columns[0] - lacking[::-1], *run.columns, *run.columns[-1] + lacking]
    choices = [padded[n : n + USUAL_LENGTH] for n in range(len(padded) - USUAL_LENGTH + 1)]
    if run.length in LENGTHS:
        choices.append(run.columns)
    merits = {x: sum(_merit(run, x, row) for row in rows) for x in padded}
    if not any(merits.values()):
        return [run] if run.length in LENGTHS else []
    best = max(choices, key=lambda columns: (sum(map(merits.__getitem__, columns)), -len(columns)))
    is_made_up = len(best) > run.length and not any(merits[x] for x in {*best} - {*run.columns})
    return [] if is_made_up else [replace(run, columns=best)]


def _merit(run: Lane, x: float, row: Span) -> float:
    """How much speaks for a tile at a place: a letter, or a side that is cut off or covered."""
    if run.cell(x, row, row).has_letter:
        return 1
    if x in run.columns:
        return 0
    reach = run.pitch - 0.4 * run.width
    sides = [run.columns[0] - reach, run.columns[-1] + reach]
    side, opposite = sides if x < run.columns[0] else sides[::-1]
    here, *page = (
        colour_at(run.pixels, spot, row.middle) for spot in (side, opposite, mean(run.columns[:2]))
    )
    is_bare = any(distance(here, colour) < _SAME_PAGE for colour in page)
    return 0 if is_bare and 0 < side < run.pixels.shape[2] else _MAY_BE_HIDDEN


def between(start: float, stop: float, limit: int) -> slice:
    """At least one pixel, however far they lie beyond the picture."""
    first = min(max(round(start), 0), limit - 1)
    return slice(first, max(round(stop), first + 1))
