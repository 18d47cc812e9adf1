"""Six hexagons or circles round a seventh: where a hive may be."""

import cmath
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from wordhive.screenshots.boxes import Box
from wordhive.screenshots.patches import RECTANGULAR, Patch

Ring = list[Box]
"""The centre cell, then the others clockwise from the top."""

# From a hexagon's centre to its neighbours', in its own width (real) and height (imaginary).
_FLAT_TOPPED = (-1j, 0.75 - 0.5j, 0.75 + 0.5j, 1j, -0.75 + 0.5j, -0.75 - 0.5j)
_POINTED = (0.5 - 0.75j, 1, 0.5 + 0.75j, -0.5 + 0.75j, -1, -0.5 - 0.75j)
_USUAL_SPACING = 1.08
_SPACINGS = (0.9, 1.65)
_ASKEW = math.radians(12)
_FEWEST_NEIGHBOURS = 3


def find_rings(patches: Sequence[Patch]) -> Iterator[Ring]:
    cells = [patch for patch in patches if patch.solidity < RECTANGULAR]
    xs, ys = np.array([cell.x for cell in cells]), np.array([cell.y for cell in cells])

    def around(centre: Patch, reach: float) -> list[complex]:
        """The steps to the cells of the same size that are near."""
        steps = (xs - centre.x) / centre.width + 1j * (ys - centre.y) / centre.height
        near = np.flatnonzero(np.abs(steps) < reach)
        return [complex(steps[n]) for n in near if cells[n].is_sized_like(centre)]

    # JPEG frays a bright centre, but it still lies halfway between two opposite cells.
    halfway = (
        replace(cell, x=cell.x + step.real * cell.width / 2, y=cell.y + step.imag * cell.height / 2)
        for cell in cells
        for step in around(cell, 2 * _SPACINGS[1])
        if _lies(step, 2j) or _lies(step, 2)
    )
    for centre in itertools.chain(cells, halfway):
        if steps := _steps(centre, around(centre, _SPACINGS[1])):
            width, height = centre.width, centre.height
            yield [
                Box(centre.x + step.real * width, centre.y + step.imag * height, width, height)
                for step in (0, *steps)
            ]


def _steps(centre: Patch, neighbours: Sequence[complex]) -> list[complex] | None:
    """The way to each cell round a centre. One that was not seen mirrors the one opposite."""
    for ways in (_FLAT_TOPPED, _POINTED):
        seen = {way: step for way in ways for step in reversed(neighbours) if _lies(step, way)}
        if len(seen) >= _FEWEST_NEIGHBOURS:
            spacing = float(np.median([abs(step / way) for way, step in seen.items()]))
            return [seen.get(way) or -seen.get(-way, -way * spacing) for way in ways]
    # Pale cells can melt into the page, and leave only the bright hexagon to go by.
    if 1.08 < centre.width / centre.height < 1.22 and centre.solidity < 0.82:
        return [way * _USUAL_SPACING for way in _FLAT_TOPPED]
    return None


def _lies(step: complex, way: complex) -> bool:
    spacing, angle = cmath.polar(step / way)
    return _SPACINGS[0] < spacing < _SPACINGS[1] and abs(angle) < _ASKEW
