"""Where the lines of text are in a picture, judged by edges alone."""

import numpy as np
from numpy.typing import NDArray

from wordhive.screenshots.boxes import Box

Numbers = NDArray[np.intp]

_EDGE = 40  # JPEG's ripples, and a page behind a white veil, make smaller steps in brightness.
_TALLEST_LETTER = 110
_REACH = 0.6  # How far a letter reaches for its neighbour, in heights.


def find_ink(grey: NDArray[np.uint8]) -> tuple[list[Box], list[Box]]:
    """The boxes of what may be lines of text, and the long upright edges, such as a window's."""
    edges = np.zeros(grey.shape, np.bool_)
    for others in (grey[1:-1, :-2], grey[:-2, 1:-1]):
        edges[1:-1, 1:-1] |= np.abs(grey[1:-1, 1:-1].astype(np.int16) - others) > _EDGE
    uprights = _runs(edges.T)[:, [1, 0, 3, 2]]
    walls = uprights[uprights[:, 3] - uprights[:, 1] > _TALLEST_LETTER]
    for x, top, _, bottom in walls.tolist():
        edges[top:bottom, x] = False
    letters = _letters(edges)
    # Each letter is smeared sideways, and those that then touch are one line.
    smeared = np.zeros_like(edges)
    for left, top, right, bottom in letters.tolist():
        reach = round(_REACH * (bottom - top))
        smeared[top:bottom, :-1][:, max(left - reach, 0) : right + reach] = True
    lines = _bounds(letters, _regions(smeared, letters))
    lines[:, 2:] -= 1  # An edge is marked on the pixel after it.
    return _boxes(lines), _boxes(walls)


def groups(count: int, ones: Numbers, others: Numbers) -> Numbers:
    """For each of so many things, the first that these pairs link it to, however indirectly."""
    labels = np.arange(count)
    while (labels[ones] != labels[others]).any():
        pairs = labels[ones], labels[others]
        np.minimum.at(labels, np.maximum(*pairs), np.minimum(*pairs))
        while not np.array_equal(roots := labels[labels], labels):
            labels = roots
    return labels


def _letters(edges: NDArray[np.bool_]) -> Numbers:
    """The bounds of each mark that is neither a frame, as of a button, nor one side of one."""
    runs = _runs(edges)
    _, labels = np.unique(_regions(edges, runs), return_inverse=True)
    marks = _bounds(runs, labels)
    sizes = marks[:, 2:] - marks[:, :2]
    widths, heights = sizes.T
    middles = (marks + np.hstack([sizes, -sizes]) / 4)[labels]
    is_in_middle = ((runs[:, :2] < middles[:, 2:]) & (runs[:, 2:] > middles[:, :2])).all(axis=1)
    is_hollow = (np.bincount(labels, is_in_middle) == 0) & (heights > 15) & (widths > 1.3 * heights)
    inked = np.bincount(labels, runs[:, 2] - runs[:, 0]) / (widths * heights)
    is_frame = is_hollow | (inked < np.minimum(0.09 * widths / heights, 0.22))
    return marks.compress(~is_frame & (heights < np.clip(14 * widths, 18, _TALLEST_LETTER)), axis=0)


def _runs(mask: NDArray[np.bool_]) -> Numbers:
    """The left, top, right and bottom of each level run. The last column must be false."""
    rows, columns = np.divmod(np.flatnonzero(np.diff(mask.ravel(), prepend=False)), mask.shape[1])
    return np.stack([columns[::2], rows[::2], columns[1::2], rows[::2] + 1], axis=1)


def _regions(mask: NDArray[np.bool_], parts: Numbers) -> Numbers:
    """The connected region of the mask in which each part starts."""
    flat = [1, mask.shape[1], 0, 0]
    starts, touches = _runs(mask) @ flat, _runs(mask[:-1] & mask[1:]) @ flat
    upper, lower = np.searchsorted(starts, [touches, touches + mask.shape[1]], side="right") - 1
    return groups(len(starts), upper, lower)[np.searchsorted(starts, parts @ flat, "right") - 1]


def _bounds(parts: Numbers, labels: Numbers) -> Numbers:
    """The left, top, right and bottom of all the parts that have each label."""
    order = np.argsort(labels)
    firsts = np.flatnonzero(np.diff(labels[order], prepend=-1))
    near, far = parts[order, :2], parts[order, 2:]
    return np.hstack([np.minimum.reduceat(near, firsts), np.maximum.reduceat(far, firsts)])


def _boxes(bounds: Numbers) -> list[Box]:
    near, far = bounds[:, :2], bounds[:, 2:]
    return [Box(*fields) for fields in np.hstack([(near + far) / 2, far - near]).tolist()]
