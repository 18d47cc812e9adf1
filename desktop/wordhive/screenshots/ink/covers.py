"""Tiles that a message, a pointer or the image's edge partly hides: what can still be told."""

from collections.abc import Sequence

import numpy as np

from wordhive.screenshots.ink.cells import RIM, SIZE, Cell
from wordhive.screenshots.ink.shapes import CAP_HEIGHT, CAPITALS, FRAME
from wordhive.screenshots.ink.tints import hue_of
from wordhive.screenshots.pixels import Colour, Floats, Mask, brightness, distance, resampling

_LEAST_RIM = 0.08
_SHIFTS = np.array([-1.5, 0, 1.5])
# A letter is plain to see if this much of it shows, with no more than this much astray.
_MOST_OF_IT = 0.75
_STRAY_INK = 0.12


def visible_fill(cell: Cell, clear: Sequence[Cell]) -> Colour | None:
    """The tile's own colour, if enough of its rim shows, and no other tile's colour does.

    That is the fill of some clear tile, or a hue that none has. Most messages are black or white,
    but one may be green, so a hue that is like a clear tile's and not the same is no fill.
    """
    if cell.is_blank and cell.shown.all():
        return None
    rim = cell.image[:, RIM & cell.shown]
    fills = np.array([other.fill for other in clear])
    tolerance = 0.08 * distance(clear[0].ink_colour, clear[0].fill)
    own = rim[:, np.abs(rim - fills[:, :, None]).max(axis=1).min(axis=0) < tolerance]
    vivid = rim[:, np.ptp(rim, axis=0) > 3 * tolerance]
    fewest = _LEAST_RIM * RIM.sum()
    if own.shape[1] < fewest <= vivid.shape[1]:
        hues = {hue_of(fill) for fill in fills if np.ptp(fill) > 2 * tolerance}
        own = own if hue_of(np.median(vivid, axis=1)) in hues else vivid
    if own.shape[1] < fewest:
        return None
    fill: Colour = np.median(own, axis=1)
    others = np.count_nonzero(np.abs(own - fill[:, None]).max(axis=0) > 2 * tolerance)
    return fill if 4 * others < own.shape[1] else None


def partial_costs(cell: Cell, twin: Cell, clear: Sequence[Cell]) -> tuple[Floats, bool]:
    """How unlikely each capital is by the ink that shows, and whether the best is plain to see.

    Part of a letter cannot be centred, so it is taken to stand where the clear tiles' letters do,
    and to have the ink of its twin, which is the one most like it in colour.
    """
    top, bottom = np.median([other.extent for other in clear], axis=0)
    span = np.array((bottom - top) * FRAME / CAP_HEIGHT)
    down = resampling(np.array((top + bottom) / 2), span, SIZE, FRAME)
    across = resampling(SIZE / 2 + _SHIFTS, span, SIZE, FRAME).transpose(0, 2, 1)
    fill = brightness(cell.fill)
    contrast = brightness(twin.ink_colour) - fill
    ink = np.clip((brightness(cell.image) - fill) * contrast / max(contrast**2, 1), 0, 1)
    uncovered = (cell.shown & ~_cover(cell)).astype(np.float32)
    ink, shows = ((down @ it @ across).reshape(len(_SHIFTS), -1).T for it in (ink, uncovered))
    shapes = cell.script.shapes.reshape(-1, FRAME**2)
    # The sum of (shape - ink)² where it shows, for each shape and shift.
    errors = shapes**2 @ shows - 2 * shapes @ (ink * shows) + (ink**2 * shows).sum(axis=0)
    shape, shift = np.unravel_index(errors.argmin(), errors.shape)
    best = shapes[shape]
    plain = best @ shows[:, shift] > _MOST_OF_IT * best.sum()
    by_letter = cell.script.least(errors.min(axis=1))[CAPITALS]
    costs = (by_letter - by_letter.min()) / (2 + 0.3 * by_letter.min())
    return costs, bool(plain and by_letter.min() < _STRAY_INK * best.sum())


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
