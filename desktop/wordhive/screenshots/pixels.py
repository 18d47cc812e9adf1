"""Images as arrays, and the ways to resample them."""

from functools import lru_cache
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from wordhive.screenshots.boxes import Box

Pixels = NDArray[np.uint8]
"""An opaque image: (red, green, blue) × height × width."""

Floats = NDArray[np.float32]

Mask = NDArray[np.bool_]

Colour = Floats
"""Red, green and blue, from 0 to 255."""

_LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)


def frame(pixels: Pixels) -> Box:
    _, height, width = pixels.shape
    return Box(width / 2, height / 2, width, height)


def brightness(colours: Floats) -> Floats:
    """Of a colour or an image. JPEG keeps this sharp, and smears hue."""
    return (_LUMA @ colours.reshape(3, -1)).reshape(colours.shape[1:])


def halved(pixels: Pixels) -> Pixels:
    _, height, width = pixels.shape
    even = pixels[:, : height // 2 * 2, : width // 2 * 2]
    rows = np.add(even[:, ::2], even[:, 1::2], dtype=np.uint16)
    return np.asarray((rows[:, :, ::2] + rows[:, :, 1::2]) >> 2, dtype=np.uint8)


def resampling(
    centres: NDArray[np.floating], spans: NDArray[np.floating], old: int, new: int
) -> Floats:
    """For each span of a line of `old` pixels, the (new × old) matrix that redraws it in `new`.

    What lies beyond the line's ends counts as zero.
    """
    steps = (spans / new)[..., None, None]
    wanted = centres[..., None, None] + (np.arange(new)[:, None] - (new - 1) / 2) * steps
    reach = np.maximum(steps, 1)
    weights = np.maximum(1 - np.abs(np.arange(old) + 0.5 - wanted) / reach, 0) / reach
    return np.asarray(weights, dtype=np.float32)


def sample(pixels: Pixels, box: Box, size: int) -> Floats:
    """A box redrawn as 3 × size × size. Past the image's edge, the edge's colours go on."""
    rows, down = _sampling(box.y, box.height, pixels.shape[1], size)
    columns, across = _sampling(box.x, box.width, pixels.shape[2], size)
    part = pixels[:, rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    part = part[:, rows - rows[0]].take(columns - columns[0], axis=2)
    return np.asarray(down @ part.astype(np.float32) @ across.T)


def within(pixels: Pixels, box: Box, size: int) -> Mask:
    """Which pixels of a box's `sample` the image really has."""
    offsets = (np.arange(size) + 0.5) / size - 0.5
    rows, columns = box.y + offsets * box.height, box.x + offsets * box.width
    _, height, width = pixels.shape
    return np.outer((rows >= 0) & (rows <= height), (columns >= 0) & (columns <= width))


def colour_at(pixels: Pixels, x: float, y: float) -> Colour:
    """Of the nearest pixel."""
    _, height, width = pixels.shape
    row, column = min(max(floor(y), 0), height - 1), min(max(floor(x), 0), width - 1)
    return pixels[:, row, column].astype(np.float32)


def distance(one: Colour, other: Colour) -> float:
    """In the channel that differs most."""
    return float(np.abs(one - other).max())


@lru_cache(256)  # The tiles of a row or a column have one in common.
def _sampling(centre: float, span: float, limit: int, size: int) -> tuple[NDArray[np.intp], Floats]:
    """Which lines of the image to take, and the matrix that blends them."""
    stride = max(1, floor(span / size / 2))  # Two lines for each new one are enough.
    lines = np.arange(floor(centre - span / 2) - stride, ceil(centre + span / 2) + stride, stride)
    middle = (centre - lines[0] - 0.5) / stride + 0.5
    weights = resampling(np.array(middle), np.array(span / stride), len(lines), size)
    return lines.clip(0, limit - 1), weights / weights.sum(axis=1, keepdims=True)
