"""Which of the game's colours a tile has, judged against its letter and the other tiles."""

import colorsys
from collections.abc import Collection
from enum import Enum, auto

import numpy as np

from wordhive.screenshots.pixels import Colour, distance
from wordhive.wordle.colours import GREEN, GREY, YELLOW

ColourCosts = dict[str, float]


class Tint(Enum):
    NEUTRAL = auto()
    ORANGE = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()
    OTHER = auto()


# Each tint with the hue at which it ends, in degrees.
_HUES = (
    (5, Tint.OTHER),
    (33, Tint.ORANGE),
    (72, Tint.YELLOW),
    (180, Tint.GREEN),
    (250, Tint.BLUE),
    (360, Tint.OTHER),
)
# The vividness that may be either a grey's or a colour's. Many sites' grey is a slate blue, and
# that looks more vivid against a light letter than against a dark one.
_UNCLEAR = (0.13, 0.17)
_UNCLEAR_BLUE = {True: (0.55, 0.68), False: (0.28, 0.36)}
_CERTAIN = 14.0
_LIKELY = 2.0


def tint_of(fill: Colour, ink: Colour) -> Tint:
    """Dimming scales a tile's hue and its contrast with the letter alike, so their ratio holds."""
    has_light_ink = ink.mean() > fill.mean()
    if has_light_ink:
        # A light letter is white, so any hue in it is a cast over the whole screen. JPEG also
        # bleeds the tile's hue into it, which is why only part is taken out.
        fill = fill * np.sqrt(ink.mean() / np.maximum(ink, 1))
    hue = 360 * colorsys.rgb_to_hsv(*fill.tolist())[0]
    tint = next(tint for end, tint in _HUES if hue <= end)
    vividness = np.ptp(fill) / max(distance(ink, fill), 1)
    dullest, brightest = _UNCLEAR if tint is not Tint.BLUE else _UNCLEAR_BLUE[bool(has_light_ink)]
    return Tint.NEUTRAL if vividness < dullest else Tint.OTHER if vividness < brightest else tint


def colour_costs(tint: Tint, board: Collection[Tint]) -> ColourCosts:
    """How unlikely it is that a tint stands for each of the game's colours, given the rest."""
    match tint:
        case Tint.NEUTRAL:
            return _meaning(GREY, _CERTAIN)
        case Tint.GREEN:
            return _meaning(GREEN, _CERTAIN)
        case Tint.YELLOW | Tint.BLUE:
            return _meaning(YELLOW, _CERTAIN)
        case Tint.ORANGE:
            # It is high contrast's green, but beside a true green it is another site's yellow.
            return _meaning(YELLOW if Tint.GREEN in board else GREEN, _CERTAIN)
        case Tint.OTHER:
            return _meaning(GREY, _LIKELY)


def _meaning(colour: str, otherwise: float) -> ColourCosts:
    return dict.fromkeys((GREY, YELLOW, GREEN), otherwise) | {colour: 0.0}
