"""Which letter some ink looks like, by comparison with the letters of several typefaces."""

import unicodedata
from functools import cache
from string import ascii_lowercase

import numpy as np

from wordhive.bundle import RESOURCES
from wordhive.screenshots.pixels import Floats, resampling
from wordhive.words.letters import capitals

SHAPES_FILE = RESOURCES / "letter-shapes.npz"
CAPITALS, SMALL_LETTERS = 0, 1

FRAME = 36
CAP_HEIGHT = 22
"""Each stored letter is centred in a square frame as a tile centres it, with capitals this tall."""

_SMALL_FRAME = 14
_SIZE = 24
_DIRECTIONS = 8
_ZONES = 6
_SPREADS_ACROSS = 4.6
_BATCHES = 50
"""Shapes are described a few at a time, which is quicker and takes less memory."""
_STAND_IN = 0.01
"""How much better than a plain letter an accented one must match, if the alphabet lacks it."""
DOUBT = 4.0
"""A reading is doubted if another costs less than this much more.

A cost is how unlikely something is, as a negative logarithm, so costs add up.
"""


class Script:
    """The stored shapes that stand for an alphabet's letters. If it has no Ã, that is an A."""

    def __init__(self, alphabet: str) -> None:
        with np.load(SHAPES_FILE) as archive:
            drawn, shapes = archive["letters"].tolist(), archive["shapes"]
        letters = [_letter_for(capitals(char), alphabet) for char in drawn]
        kept = [n for n, letter in enumerate(letters) if letter in alphabet]
        self.alphabet = alphabet
        self.shapes: Floats = shapes[kept] / np.float32(255)
        """Ink from 0 to 1: shapes × FRAME × FRAME."""
        cases = [SMALL_LETTERS if drawn[n] in ascii_lowercase else CAPITALS for n in kept]
        self._places = np.array([cases, [alphabet.index(letters[n]) for n in kept]], np.intp)
        self._handicaps = np.array([_STAND_IN * (letters[n] != capitals(drawn[n])) for n in kept])
        batches = np.array_split(np.r_[self.shapes, _blurred(self.shapes)], _BATCHES)
        self._descriptions = np.concatenate([_describe(batch) for batch in batches])

    def unlikeness(self, ink: Floats) -> Floats:
        """How far a square of ink is from each letter, as cases × letters. 0 is the same shape."""
        likeness = (self._descriptions @ _describe(ink[None])[0]).reshape(2, -1).max(axis=0)
        return self.least(1 - likeness + self._handicaps)

    def least(self, by_shape: Floats) -> Floats:
        """For each case and letter, the least of its shapes' values."""
        least = np.full((2, len(self.alphabet)), by_shape.max(initial=1), dtype=np.float32)
        np.minimum.at(least, tuple(self._places), by_shape.astype(np.float32))
        return least


script_for = cache(Script)


def crisp(ink: Floats) -> Floats:
    """Ink with solid strokes, and without the faint ripples that JPEG leaves round them."""
    return np.clip((ink - 0.15) / 0.7, 0, 1)


def _letter_for(capital: str, alphabet: str) -> str:
    return capital if capital in alphabet else unicodedata.normalize("NFD", capital)[0]


def _blurred(shapes: Floats) -> Floats:
    """As letters look in a screenshot where they are only a few pixels tall."""
    shrink = resampling(np.array(FRAME / 2), np.array(FRAME), FRAME, _SMALL_FRAME)
    enlarge = resampling(np.array(_SMALL_FRAME / 2), np.array(_SMALL_FRAME), _SMALL_FRAME, FRAME)
    blurred = (enlarge @ shrink) @ shapes @ (enlarge @ shrink).T
    return crisp(blurred / blurred.max(axis=(-2, -1), keepdims=True))


def _describe(inks: Floats) -> Floats:
    """Unit vectors of how much outline faces each way in each zone.

    Outlines change far less than ink does from a light face to a heavy one.
    """
    centred = _centred(inks)
    rise, run = np.gradient(centred, axis=1), np.gradient(centred, axis=2)
    strength = np.sqrt(rise**2 + run**2)[:, None]
    angles = np.arange(_DIRECTIONS, dtype=np.float32)[:, None, None] * (2 * np.pi / _DIRECTIONS)
    facing = run[:, None] * np.cos(angles) + rise[:, None] * np.sin(angles)
    # An edge counts towards the two directions that it lies between.
    outlines = np.maximum(facing - strength * np.cos(angles[1]), 0)
    zones = resampling(np.array(_SIZE / 2), np.array(_SIZE), _SIZE, _ZONES)
    described = np.sqrt(zones @ outlines @ zones.T).reshape(-1, _DIRECTIONS * _ZONES**2)
    return np.asarray(described / np.maximum(np.linalg.norm(described, axis=1)[:, None], 1e-6))


def _centred(inks: Floats) -> Floats:
    """Each letter at one place and size, by its moments, which blur and specks hardly move."""
    y, tall = _centre_and_spread(inks.sum(axis=2))
    x, wide = _centre_and_spread(inks.sum(axis=1))
    # Width is only half evened out: faces differ in it, but it also tells I from the rest.
    wide = np.sqrt(np.maximum(wide, tall / 2) * tall)
    down = resampling(y, _SPREADS_ACROSS * tall, inks.shape[1], _SIZE)
    across = resampling(x, _SPREADS_ACROSS * wide, inks.shape[2], _SIZE)
    return down @ inks @ across.transpose(0, 2, 1)


def _centre_and_spread(profiles: Floats) -> tuple[Floats, Floats]:
    places = np.arange(profiles.shape[1], dtype=np.float32) + 0.5
    shares = profiles / np.maximum(profiles.sum(axis=1, keepdims=True), 1e-6)
    centres = shares @ places
    return centres, np.sqrt(np.maximum(shares @ places**2 - centres**2, 1))
