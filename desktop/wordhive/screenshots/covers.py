"""Tiles that a message, a pointer or the image's edge partly hides: what can still be told."""

from collections.abc import Sequence

import numpy as np

from wordhive.screenshots.cells import RIM, SIZE, Cell
from wordhive.screenshots.pixels import Colour, Floats, Mask, brightness, distance, resampling
from wordhive.screenshots.shapes import CAP_HEIGHT, CAPITALS, FRAME, stored_shapes

_LEAST_RIM = 0.08
_SHIFTS = np.array([-1.5, 0, 1.5])
# A letter is plain to see if this much of it shows, with no more than this much astray.
_MOST_OF_IT = 0.75
_STRAY_INK = 0.12


def are_fills(colours: Floats, clear: Sequence[Cell], page: Colour) -> Mask:
    """Which of some colours (3 × n) a tile may have: those of the clear tiles, and any hue.

    Messages are black or white, so they are neither.
    """
    fills = np.array([cell.fill for cell in clear])
    tolerance = 0.08 * distance(clear[0].ink_colour, clear[0].fill)
    familiar = np.abs(colours - fills[:, :, None]).max(axis=1).min(axis=0) < tolerance
    return np.asarray(familiar | (np.ptp(colours - page[:, None], axis=0) > 3 * tolerance))


def visible_fill(cell: Cell, clear: Sequence[Cell], page: Colour) -> Colour | None:
    """The tile's own colour, if enough of its rim shows."""
    rim = cell.image[:, RIM & cell.shown]
    own = rim[:, are_fills(rim, clear, page)]
    return np.median(own, axis=1) if own.shape[1] > _LEAST_RIM * RIM.sum() else None


def partial_costs(cell: Cell, clear: Sequence[Cell]) -> tuple[Floats, bool]:
    """How unlikely each capital is by the ink that shows, and whether the best is plain to see.

    Part of a letter cannot be centred, so it is taken to stand where the clear tiles' letters do.
    """
    top, bottom = np.median([other.extent for other in clear], axis=0)
    span = np.array((bottom - top) * FRAME / CAP_HEIGHT)
    down = resampling(np.array((top + bottom) / 2), span, SIZE, FRAME)
    across = resampling(SIZE / 2 + _SHIFTS, span, SIZE, FRAME).transpose(0, 2, 1)
    twin = min(clear, key=lambda other: distance(other.fill, cell.fill))
    fill = brightness(cell.fill)
    contrast = brightness(twin.ink_colour) - fill
    ink = np.clip((brightness(cell.image) - fill) * contrast / max(contrast**2, 1), 0, 1)
    shows = down @ (cell.shown & ~_cover(cell)).astype(np.float32) @ across
    shapes = stored_shapes()[:, CAPITALS]
    errors = ((shapes[:, :, None] - down @ ink @ across) ** 2 * shows).sum(axis=(3, 4))
    face, letter, shift = np.unravel_index(errors.argmin(), errors.shape)
    best = shapes[face, letter]
    plain = (best * shows[shift]).sum() > _MOST_OF_IT * best.sum()
    costs = (errors.min(axis=(0, 2)) - errors.min()) / (2 + 0.3 * errors.min())
    return costs, bool(plain and errors.min() < _STRAY_INK * best.sum())


def _cover(cell: Cell) -> Mask:
    """The rectangle that reaches in from the rim, as far as it hides the fill."""
    hidden = cell.unlike_fill
    cover = np.zeros_like(hidden)
    rows, columns = np.nonzero(hidden & RIM & cell.shown)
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
