"""Six cells round a seventh of another colour: a Spelling Bee's hive."""

import cmath
import math
from collections.abc import Iterator, Sequence

import numpy as np

from wordhive.bee.hive import CELLS
from wordhive.job import Job
from wordhive.screenshots.agreement import DOUBT
from wordhive.screenshots.cells import Cell, letter_costs, look_at
from wordhive.screenshots.patches import Patch
from wordhive.screenshots.pixels import Box, Floats, Pixels
from wordhive.screenshots.readings import HiveReading
from wordhive.words.letters import ENGLISH

Layout = list[Box]
"""The centre cell, then the others clockwise from the top."""

_ROUNDED = 0.88
_SIXTH = cmath.rect(1, math.tau / 6)
# Points are complex numbers. A cell with a flat top has a neighbour straight above it, and one
# that stands on a corner has its first to the upper right.
_FIRST_DIRECTIONS = (-1j, cmath.rect(1, -math.tau / 6))
_USUAL_SPACING = 1.08
_INSIDE = 0.66
_POOR_MATCH = 0.11


def find_layouts(patches: Sequence[Patch]) -> Iterator[Layout]:
    cells = [patch for patch in patches if patch.solidity < _ROUNDED]
    points = np.array([complex(cell.x, cell.y) for cell in cells])
    for centre, point in zip(cells, points.tolist(), strict=True):
        size = min(centre.width, centre.height)
        near = np.flatnonzero(np.abs(np.abs(points - point) / size - 1.2) < 0.3)
        offsets = [points[n] - point for n in near if cells[n].is_sized_like(centre)]
        if first := _first_step(centre, offsets):
            ring = [point + first * _SIXTH**turn for turn in range(CELLS - 1)]
            yield [Box(spot.real, spot.imag, size, size) for spot in (point, *ring)]


def _first_step(centre: Patch, neighbours: Sequence[complex]) -> complex | None:
    """The way from a centre to the first of the cells round it."""
    for direction in _FIRST_DIRECTIONS:
        in_line = [abs(n) for n in neighbours if abs(cmath.phase((n / direction) ** 6)) < 0.6]
        if len(in_line) >= 3:
            return direction * float(np.median(in_line))
    # Pale cells can melt into the page, and leave only the bright hexagon to go by.
    if 1.08 < centre.width / centre.height < 1.22 and centre.solidity < 0.82:
        return _FIRST_DIRECTIONS[0] * _USUAL_SPACING * centre.height
    return None


def read_hive(pixels: Pixels, layout: Layout, job: Job) -> HiveReading | None:
    """None unless the cells hold letters. One that is hidden is guessed, and marked."""
    cells = []
    for box in layout:
        job.check()
        cells.append(look_at(pixels, box.scaled(_INSIDE)))
        if sum(not cell.has_letter for cell in cells) > 2:
            return None
    if not _stands_out(cells[0], cells[1:]):
        return None
    costs = np.array([letter_costs(cell) * (1 if cell.has_letter else 0.01) for cell in cells])
    letters = _all_different(costs)
    unsure = [
        place
        for place, (cell, letter) in enumerate(zip(cells, letters, strict=True))
        if cell.unlikeness[letter] > _POOR_MATCH
        or np.delete(costs[place], letter).min() - costs[place, letter] < DOUBT
    ]
    return HiveReading("".join(ENGLISH[letter] for letter in letters), tuple(unsure))


def _stands_out(centre: Cell, ring: Sequence[Cell]) -> bool:
    usual = np.median([cell.fill for cell in ring], axis=0)
    others = np.median([np.abs(cell.fill - usual).max() for cell in ring])
    return bool(np.abs(centre.fill - usual).max() > 10 + 3 * others)


def _all_different(costs: Floats) -> list[int]:
    """A letter for each cell, none twice. The cell that is surest of its letter chooses first."""
    letters = [0] * len(costs)
    taken = np.zeros(len(ENGLISH))
    for place in np.argsort(-np.sort(costs, axis=1)[:, 1]):
        letters[place] = int((costs[place] + taken).argmin())
        taken[letters[place]] = np.inf
    return letters
