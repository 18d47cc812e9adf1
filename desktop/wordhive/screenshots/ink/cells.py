"""The inside of one tile or hexagon: its colour, the ink on it, and what lies over it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordhive.screenshots.boxes import Box
from wordhive.screenshots.ink.shapes import Script, crisp
from wordhive.screenshots.pixels import (
    Colour,
    Floats,
    Mask,
    Pixels,
    brightness,
    distance,
    sample,
    within,
)

SIZE = 56
"""Every cell is redrawn this many pixels wide."""
_OFF_CENTRE = np.abs(np.linspace(-1, 1, SIZE))
# Distance from the centre in a square with rounded corners, since a tile's may be rounded.
_REACH = (_OFF_CENTRE[:, None] ** 5 + _OFF_CENTRE**5) ** (1 / 5)
_MIDDLE = _REACH < 0.9
RIM = ~_MIDDLE & (_REACH < 1.02)
"""The part of a cell that a letter leaves bare."""

_FAINTEST_INK = 14
_ABOVE_GRAIN = 5
_SPECKS = 12
"""So many pixels may be darker or lighter than the ink."""
_SAME_FILL = 0.04
"""As a share of the letter's contrast, since dimming scales both."""
_LETTER_HEIGHTS = (0.18 * SIZE, 0.92 * SIZE)
_FURTHEST_ASIDE = 0.3
_VERY_LIKE = 0.04
_UNLIKE_ANY_LETTER = 0.2


@dataclass(frozen=True, eq=False)
class Cell:
    image: Floats
    shown: Mask
    """Where the cell is within the screenshot."""
    fill: Colour
    script: Script

    @cached_property
    def _shade(self) -> Floats:
        """How much lighter than the fill each pixel is."""
        return brightness(self.image) - brightness(self.fill)

    @cached_property
    def _grain(self) -> float:
        """How much noise or dithering moves the shade."""
        return float(_median(np.abs(self._shade[RIM])))

    @cached_property
    def _peak(self) -> float:
        """The shade of the letter's strokes. Their shadow may be stronger, but it is thinner."""
        shades = np.sort(self._shade[_MIDDLE])
        return float(shades[-_SPECKS if shades @ np.abs(shades) > 0 else _SPECKS])

    @cached_property
    def ink_colour(self) -> Colour:
        strokes = _MIDDLE & (self._shade * np.sign(self._peak) >= 0.9 * abs(self._peak))
        return np.asarray(self.image[:, strokes].mean(axis=1))

    @cached_property
    def ink(self) -> Floats:
        """From 0 to 1."""
        if self.is_blank:
            return np.zeros_like(self._shade)
        return np.asarray(crisp(self._shade / self._peak) * (_MIDDLE | RIM))

    @cached_property
    def unlike_fill(self) -> Mask:
        tolerance = np.clip(0.13 * abs(self._peak), 8, 24) + 2 * min(self._grain, 8)
        differences = np.abs(self.image - self.fill[:, None, None]).max(axis=0)
        return np.asarray((np.abs(self._shade) > tolerance) | (differences > 2.5 * tolerance))

    @cached_property
    def unlikeness(self) -> Floats:
        """How far the ink is from each letter, in each case."""
        return self.script.unlikeness(self.ink)

    @cached_property
    def extent(self) -> tuple[int, int]:
        """The first line that has ink, and the line after the last."""
        lines = np.flatnonzero(self.ink.max(axis=1) > 0.45)
        return (int(lines[0]), int(lines[-1]) + 1) if len(lines) else (0, 0)

    @property
    def letter_height(self) -> int:
        top, bottom = self.extent
        return bottom - top

    @property
    def contrast(self) -> float:
        return abs(self._peak)

    @cached_property
    def is_blank(self) -> bool:
        return self.contrast < max(_FAINTEST_INK, _ABOVE_GRAIN * self._grain)

    def has_fill(self, fill: Colour) -> bool:
        return distance(self.fill, fill) < _SAME_FILL * self.contrast + 2

    @cached_property
    def is_clear(self) -> bool:
        """Whether the fill goes all the way round, as it does unless something is in the way."""
        broken = self.unlike_fill[RIM].mean()
        # A large W reaches the rim by itself.
        return bool(broken < 0.06 or (broken < 0.15 and self.unlikeness.min() < _VERY_LIKE))

    @cached_property
    def has_letter(self) -> bool:
        if self.is_blank or not self.is_clear or (self.ink[~self.shown] > 0.5).any():
            return False
        shortest, tallest = _LETTER_HEIGHTS
        middle = np.average(np.linspace(-1, 1, SIZE), weights=self.ink.sum(axis=0))
        return bool(
            shortest <= self.letter_height <= tallest
            and abs(middle) < _FURTHEST_ASIDE
            and self.unlikeness.min() < _UNLIKE_ANY_LETTER
        )


def look_at(pixels: Pixels, box: Box, script: Script) -> Cell:
    image = sample(pixels, box, SIZE)
    return Cell(image, within(pixels, box, SIZE), _median(image[:, RIM]), script)


def _median(values: Floats) -> Floats:
    """Along the last axis. On so few values NumPy's own takes several times as long."""
    return np.asarray(np.sort(values)[..., values.shape[-1] // 2])


def are_empty(cells: Sequence[Cell]) -> bool:
    """Whether these are blank and of one colour, as a shared result's squares are not."""
    return all(
        cell.is_blank and distance(cell.fill, cells[0].fill) < _FAINTEST_INK for cell in cells
    )


def case_of(cells: Sequence[Cell]) -> int:
    """A puzzle keeps to one case, which is all that tells a capital I from a small L."""
    by_case = sum((cell.unlikeness.min(axis=1) for cell in cells), np.zeros(2))
    # Many letters have one shape in both cases, and nearly every puzzle is in capitals.
    return int((by_case * (1, 1.5)).argmin())


def as_seen(cells: Sequence[Cell]) -> str:
    """The letter that each cell looks most like, or a dot if it has none."""
    case = case_of([cell for cell in cells if cell.has_letter])
    return "".join(
        cell.script.alphabet[cell.unlikeness[case].argmin()] if cell.has_letter else "."
        for cell in cells
    )


def letter_costs(cell: Cell, case: int) -> Floats:
    """How unlikely each letter is. The worse the best match, the less a difference counts."""
    best = cell.unlikeness[case].min()
    return np.asarray((cell.unlikeness[case] - best) / (0.002 + 0.07 * best))
