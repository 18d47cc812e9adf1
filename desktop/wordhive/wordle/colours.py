"""A guess, and the colours that the game answers it with."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from wordhive.errors import InputError, quoted
from wordhive.phrases import counted
from wordhive.words.letters import parse_letters

GREY, YELLOW, GREEN = "B", "Y", "G"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
COLOUR_ORDER = "".join(COLOUR_NAMES)
"""From least to most: a reply's base-3 digits, and the order that clicks go through."""
UNSEEN = "?"
"""Stands for a colour that is not known."""

MAX_GUESSES = 6
USUAL_LENGTH = 5
LENGTHS = range(4, 12)
UNKNOWN = "."
"""A letter that a pattern leaves open."""


def colours_for(guess: str, answer: str) -> str:
    """Greens first; then, from the left, yellow while the answer has an unmatched copy."""
    pairs = list(zip(guess, answer, strict=True))
    unmatched = Counter(wanted for tried, wanted in pairs if tried != wanted)
    colours = ""
    for tried, wanted in pairs:
        if tried == wanted:
            colours += GREEN
        elif unmatched[tried]:
            unmatched[tried] -= 1
            colours += YELLOW
        else:
            colours += GREY
    return colours


@dataclass(frozen=True)
class Row:
    guess: str
    colours: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `CRANE=BYBBG`."""
        word, equals, typed = text.partition("=")
        if not (word and equals):
            raise InputError(f"{quoted(text)} is not a row: write it like CRANE=BYBBG.")
        guess, colours = parse_letters(word), typed.upper()
        for colour in colours:
            if colour not in COLOUR_NAMES:
                raise InputError(
                    f"{quoted(colour)} in {quoted(text)} is not a colour: "
                    "use G for green, Y for yellow and B for grey."
                )
        if len(colours) != len(guess):
            raise InputError(
                f"{quoted(text)} has {counted(len(guess), 'letter')} "
                f"but {counted(len(colours), 'colour')}."
            )
        return cls(guess, colours)

    def __str__(self) -> str:
        return f"{self.guess}={self.colours}"

    def allows(self, answer: str) -> bool:
        """Whether this answer would have given the guess these colours."""
        return colours_for(self.guess, answer) == self.colours

    @property
    def tiles(self) -> list[tuple[str, str]]:
        return list(zip(self.guess, self.colours, strict=True))

    @property
    def lit(self) -> Counter[str]:
        """How many times each letter is green or yellow."""
        return Counter(letter for letter, colour in self.tiles if colour != GREY)

    @property
    def wins(self) -> bool:
        return set(self.colours) == {GREEN}
