"""A photo of a screen, redrawn so that its tiles stand in straight rows and columns."""

import cmath
import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from wordhive.screenshots.patches import Patch
from wordhive.screenshots.pixels import Pixels

Points = NDArray[np.complex128]
"""Each is x + iy."""

_STEEPEST = math.radians(20)
_FEWEST_TILES = 5
# As shares of a tile's size.
_PITCHES = (0.75, 1.5)
_OTHER_SIZE = 0.15
_HARMLESS = 0.04


def straightened(pixels: Pixels, patches: Sequence[Patch]) -> Pixels | None:
    """None unless the largest grid of patches is askew."""
    grids = (grid for grid in _grids(patches) if len(set(grid.values())) >= _FEWEST_TILES)
    if not (grid := max(grids, key=lambda grid: sum(tile.width for tile in grid), default=None)):
        return None
    seen = np.array([complex(tile.x, tile.y) for tile in grid])
    places = np.array(list(grid.values()))
    size = float(np.median([tile.width for tile in grid]))
    # Rows and columns need not be evenly spaced, so each is put where its own tiles are.
    xs = [np.median(seen.real[places.real == place.real]) for place in places]
    ys = [np.median(seen.imag[places.imag == place.imag]) for place in places]
    if np.median(np.abs(xs + 1j * np.array(ys) - seen)) < _HARMLESS * size:
        return None
    places -= places.mean()
    across, down = np.linalg.lstsq(np.c_[places.real, places.imag], seen - seen.mean())[0]
    if not down:  # A lone row tells only its slope, so a second is made up.
        places, down = np.r_[places, places + 1j], 1j * across
        seen = np.r_[seen, seen + down]
    wanted = seen.mean() + abs(across) * places.real + 1j * abs(down) * places.imag
    return _redrawn(pixels, wanted, seen)


def _grids(patches: Sequence[Patch]) -> Iterator[dict[Patch, complex]]:
    """Patches of one size that lead to one another, each with its column and row."""
    centres = np.array([complex(patch.x, patch.y) for patch in patches])
    sizes = np.array([(patch.width, patch.height) for patch in patches]).reshape(-1, 2)
    is_free = np.ones(len(patches), dtype=np.bool_)
    while is_free.any():
        reached = [(int(is_free.argmax()), 0j)]
        is_free[reached[0][0]] = False
        for tile, place in reached:
            steps = centres - centres[tile]
            steps = steps.real / sizes[tile, 0] + 1j * steps.imag / sizes[tile, 1]
            is_near = is_free & (np.abs(steps) > _PITCHES[0]) & (np.abs(steps) < _PITCHES[1])
            is_near &= (np.abs(sizes / sizes[tile] - 1) < _OTHER_SIZE).all(axis=1)
            for other in np.flatnonzero(is_near).tolist():
                for way in (1, 1j, -1, -1j):
                    if abs(cmath.phase(steps[other] / way)) < _STEEPEST:
                        is_free[other] = False
                        reached.append((other, place + way))
        yield {patches[tile]: place for tile, place in reached}


def _redrawn(pixels: Pixels, wanted: Points, seen: Points) -> Pixels:
    """In the perspective that best brings each point that was seen to where it is wanted."""
    from PIL import Image

    x, y, one, zero = wanted.real, wanted.imag, np.ones(len(seen)), np.zeros((len(seen), 3))
    for_x = np.c_[x, y, one, zero, -seen.real * x, -seen.real * y]
    for_y = np.c_[zero, x, y, one, -seen.imag * x, -seen.imag * y]
    terms = np.linalg.lstsq(np.r_[for_x, for_y], np.r_[seen.real, seen.imag])[0].tolist()
    planes = [
        plane.transform(plane.size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)
        for plane in map(Image.fromarray, pixels)
    ]
    return np.array(planes)
