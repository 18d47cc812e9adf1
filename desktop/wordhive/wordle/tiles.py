"""The tiles of a board, which may be empty, coloured by hand, or in doubt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordhive.wordle.colours import GREEN, GREY, YELLOW, Row

Place = tuple[int, int]
"""A tile's row and its place in the row, from 0."""


@dataclass(frozen=True)
class Tile:
    letter: str = ""
    colour: str = GREY
    chosen: bool = False
    """The user set the colour, so nothing that is worked out replaces it."""
    pinned: bool = False
    """The colour is known apart from the letter, so it outlives the letter."""
    unsure: bool = False
    """Read from a picture, with doubt."""


Line = tuple[Tile, ...]


def line_of(guess: str, colours: str) -> Line:
    """A line whose colours are given. It asks for its word if `guess` is empty."""
    letters = [*guess, *[""] * (len(colours) - len(guess))]
    return tuple(Tile(*tile, pinned=True) for tile in zip(letters, colours, strict=True))


def known_colours(guess: str, earlier: Sequence[Row]) -> str:
    """Each tile's least colour: green where it was green, yellow if the letter must be lit."""
    greens = [
        any(row.tiles[place] == (letter, GREEN) for row in earlier)
        for place, letter in enumerate(guess)
    ]
    present: Counter[str] = Counter()
    for row in earlier:
        present |= row.lit
    present -= Counter(letter for letter, green in zip(guess, greens, strict=True) if green)
    colours = ""
    for letter, green in zip(guess, greens, strict=True):
        colours += GREEN if green else YELLOW if present[letter] > 0 else GREY
        present[letter] -= not green
    return colours
