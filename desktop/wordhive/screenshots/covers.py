"""Tiles that a message or a pointer partly hides: what can still be told of them."""

from collections.abc import Sequence

import numpy as np

from wordhive.screenshots.cells import RIM, SIZE, Cell
from wordhive.screenshots.patches import Mask
from wordhive.screenshots.pixels import Colour, Floats, brightness, resampling
from wordhive.screenshots.shapes import CAP_HEIGHT, FRAME, stored_shapes

_LEAST_RIM = 0.08
_COST_OF_A_WRONG_PIXEL = 0.25


def visible_fill(cell: Cell, clear: Sequence[Cell], page: Colour) -> Colour | None:
    """The tile's own colour, if enough of its rim shows.

    Messages are black or white. So what shows is the tile if a clear tile has the same colour, or
    if it has a hue.
    """
    rim = cell.image[:, RIM]
    fills = np.array([other.fill for other in clear])
    tolerance = 0.08 * np.abs(clear[0].ink_colour - clear[0].fill).max()
    familiar = np.abs(rim - fills[:, :, None]).max(axis=1).min(axis=0) < tolerance
    own = familiar | (np.ptp(rim - page[:, None], axis=0) > 3 * tolerance)
    return np.median(rim[:, own], axis=1) if own.mean() > _LEAST_RIM else None


def partial_costs(cell: Cell, clear: Sequence[Cell]) -> Floats:
    """How badly each letter fits the ink that shows, laid where the clear tiles have theirs."""
    top, bottom = np.median([other.extent for other in clear], axis=0)
    span = np.array((bottom - top) * FRAME / CAP_HEIGHT)
    down = resampling(np.array((top + bottom) / 2), span, SIZE, FRAME)
    across = resampling(SIZE / 2 + np.linspace(-1.5, 1.5, 3), span, SIZE, FRAME).transpose(0, 2, 1)
    twin = min(clear, key=lambda other: float(np.abs(other.fill - cell.fill).sum()))
    fill = brightness(cell.fill)
    contrast = brightness(twin.ink_colour) - fill
    ink = np.clip((brightness(cell.image) - fill) * contrast / max(contrast**2, 1), 0, 1)
    shows = down @ (~_cover(cell)).astype(np.float32) @ across
    errors = (stored_shapes()[:, :, None] - down @ ink @ across) ** 2 * shows
    return np.asarray(_COST_OF_A_WRONG_PIXEL * errors.sum(axis=(3, 4)).min(axis=(0, 2)))


def _cover(cell: Cell) -> Mask:
    """The rectangle that reaches in from the rim, as far as it hides the fill."""
    hidden = cell.unlike_fill
    cover = np.zeros_like(hidden)
    rows, columns = np.nonzero(hidden & RIM)
    if len(rows):
        top, bottom, left, right = rows.min(), rows.max() + 1, columns.min(), columns.max() + 1
        top, bottom = _widened(top, bottom, hidden[:, left:right].mean(axis=1) > 0.85)
        left, right = _widened(left, right, hidden[top:bottom].mean(axis=0) > 0.85)
        cover[top:bottom, left:right] = True
    return cover


def _widened(start: int, stop: int, hidden: Mask) -> tuple[int, int]:
    """A span of lines, with the hidden lines on either side and one more for the blur."""
    while start > 0 and hidden[start - 1]:
        start -= 1
    while stop < SIZE and hidden[stop]:
        stop += 1
    return max(start - 1, 0), stop + 1
