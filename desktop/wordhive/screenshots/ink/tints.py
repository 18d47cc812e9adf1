"""Which of the game's colours a tile has, judged against its letter and the other tiles."""

import colorsys
import itertools
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from wordhive.screenshots.ink.cells import Cell
from wordhive.screenshots.pixels import Colour, Floats, distance
from wordhive.wordle.colours import COLOUR_ORDER

_CERTAIN = 14.0
_PROBABLE = 4.5
_LIKELY = 2.0


class Hue(Enum):
    """Each with how unlikely it is to stand for grey, for yellow and for green."""

    NONE = (0, 2 * _CERTAIN, 2 * _CERTAIN)
    YELLOW = (2 * _CERTAIN, 0, 2 * _CERTAIN)
    GREEN = (2 * _CERTAIN, 2 * _CERTAIN, 0)
    # High contrast has orange for green and blue for yellow. Other sites use them otherwise.
    ORANGE = (_CERTAIN, _PROBABLE, 0)
    BLUE = (_PROBABLE, 0, _PROBABLE)
    OTHER = (0, _LIKELY, _LIKELY)


_USUAL_HUES = {Hue.GREEN, Hue.YELLOW}
# Each hue with the angle at which it ends.
_HUES = (
    (8, Hue.OTHER),
    (33, Hue.ORANGE),
    (72, Hue.YELLOW),
    (180, Hue.GREEN),
    (250, Hue.BLUE),
    (360, Hue.OTHER),
)
# The vividness at which grey gives way to colour. Many sites' grey is a slate blue, which seems
# more vivid under a light letter than under a dark one.
_VIVID = 0.15
_VIVID_BLUE_UNDER_LIGHT = 0.61
_VIVID_BLUE_UNDER_DARK = 0.32
_VIVID_INK = 0.5
_CLEARLY = 1.12
_ABOVE_GREY = (0.08, 0.25)
"""The least and the most by which the threshold lies above a board's own grey."""


@dataclass(frozen=True)
class Tint:
    hue: Hue
    vividness: float
    """Chroma as a share of the contrast with the letter. Dimming scales both, so it holds."""
    threshold: float

    @property
    def is_vivid(self) -> bool:
        return self.vividness > self.threshold


def tint_of(fill: Colour, ink: Colour) -> Tint:
    blue = _VIVID_BLUE_UNDER_DARK
    if ink.mean() > fill.mean():
        blue = _VIVID_BLUE_UNDER_LIGHT
        # A light letter is white, so any hue in it is a cast over the whole screen. JPEG also
        # bleeds the tile's hue into it, which is why only part is taken out.
        fill = fill * np.sqrt(ink.mean() / np.maximum(ink, 1))
    hue = hue_of(fill)
    vividness = float(np.ptp(fill)) / max(distance(ink, fill), 1)
    return Tint(hue, vividness, blue if hue is Hue.BLUE else _VIVID)


def tints_of(cells: Collection[Cell], bare: Colour) -> dict[Cell, Tint]:
    """A tile with the fill of an empty one is grey, unless the game colours the letters alone."""
    tints = {cell: tint_of(cell.fill, cell.ink_colour) for cell in cells}
    for cell, tint in tints.items():
        if cell.has_fill(bare) and tint.hue not in _USUAL_HUES:
            tints[cell] = replace(tint, vividness=0)
    inks = {cell: _tint_of_ink(cell) for cell in cells}
    hues = {ink.hue if ink.is_vivid else Hue.NONE for ink in inks.values()}
    has_coloured_letters = len(hues) > 1 and hues & _USUAL_HUES
    has_coloured_fills = not all(cell.has_fill(next(iter(cells)).fill) for cell in cells)
    return inks if has_coloured_letters and not has_coloured_fills else tints


class Palette:
    """What the tints of one game stand for. Two hues seldom stand for the same colour."""

    def __init__(self, tints: Collection[Tint]) -> None:
        self._dullest = min(tints, key=lambda tint: tint.vividness)
        self._most_vivid = max(tint.vividness for tint in tints)
        self._hues = {tint.hue for tint in tints if self._strength(tint) > _CLEARLY}
        if self._strength(self._dullest) < 1:
            self._hues.add(Hue.NONE)
        self._costs = {hue: self._costs_of(hue) for hue in Hue}

    def costs(self, tint: Tint) -> Floats:
        """How unlikely it is that a tint stands for each colour of COLOUR_ORDER."""
        strength = self._strength(tint)
        is_clear = not 1 / _CLEARLY < strength < _CLEARLY
        costs = self._costs[tint.hue if strength > 1 else Hue.NONE]
        return np.minimum(costs, np.float32(_CERTAIN if is_clear else _LIKELY))

    def _costs_of(self, hue: Hue) -> Floats:
        """For each meaning, the cost of the best way to give the other hues theirs."""
        hues = [hue, *self._hues - {hue}]
        costs = np.full(len(COLOUR_ORDER), np.inf, dtype=np.float32)
        for meanings in itertools.product(range(len(COLOUR_ORDER)), repeat=len(hues)):
            cost = sum(it.value[meaning] for it, meaning in zip(hues, meanings, strict=True))
            shared = len(meanings) - len(set(meanings))
            costs[meanings[0]] = min(costs[meanings[0]], cost + _CERTAIN * shared)
        return np.asarray(costs - costs.min())

    def _strength(self, tint: Tint) -> float:
        """Above 1 for a colour. The dullest tile may show what this game's grey is like."""
        grey = self._dullest.vividness
        least, most = _ABOVE_GREY
        threshold = min(tint.threshold, grey + most)
        # A cast can make grey vivid, but not half as vivid as a colour.
        if grey < most and 2 * grey < self._most_vivid and self._dullest.hue is not Hue.GREEN:
            threshold = max(threshold, grey + least)
        return tint.vividness / threshold


def _tint_of_ink(cell: Cell) -> Tint:
    ink = cell.ink_colour
    return Tint(hue_of(ink), float(np.ptp(ink)) / max(distance(ink, cell.fill), 1), _VIVID_INK)


def hue_of(colour: Colour) -> Hue:
    angle = 360 * colorsys.rgb_to_hsv(*colour.tolist())[0]
    return next(hue for end, hue in _HUES if angle <= end)
