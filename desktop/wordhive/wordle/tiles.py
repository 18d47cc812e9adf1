"""A turn: one guess as far as it is typed, and its tiles on each board."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from wordhive.wordle.colours import GREEN, GREY, UNSEEN, YELLOW, Row

NO_LETTER = " "


class Place(NamedTuple):
    """Where a tile is, counted from 0."""

    board: int
    row: int
    column: int


class Origin(StrEnum):
    """Where a tile's colour came from."""

    DEDUCED = "-"
    """From the rows before, so it follows the letter."""
    CLICKED = "c"
    """The player set it, so nothing that is deduced replaces it."""
    GIVEN = "g"
    """It is known apart from the letter, as from a shared result, so it outlives the letter."""
    DOUBTFUL = "?"
    """Given by a picture that was hard to read."""
    CORRECTED = "!"
    """It was given, and the player has changed it or its letter. No sighting overrules that."""


class Tile(NamedTuple):
    letter: str = ""
    colour: str = GREY
    origin: Origin = Origin.DEDUCED

    @property
    def is_given(self) -> bool:
        return self.origin in (Origin.GIVEN, Origin.DOUBTFUL, Origin.CORRECTED)

    @property
    def is_unseen(self) -> bool:
        return self.colour == UNSEEN

    @property
    def is_coloured(self) -> bool:
        """Whether it shows a colour, which an empty tile does only if that was given."""
        return (bool(self.letter) or self.is_given) and not self.is_unseen


@dataclass(frozen=True)
class Turn:
    letters: str
    """With NO_LETTER for each empty tile."""
    colours: tuple[str, ...]
    """A row of colours for each board,"""
    origins: tuple[str, ...]
    """and a row of Origins."""

    @classmethod
    def empty(cls, length: int, boards: int) -> Self:
        return cls(
            NO_LETTER * length, (GREY * length,) * boards, (Origin.DEDUCED * length,) * boards
        )

    @classmethod
    def given(cls, guess: str, *colours: str) -> Self:
        """A turn whose colours are known. It asks for its word if `guess` is empty."""
        length = len(colours[0])
        return cls(guess.ljust(length, NO_LETTER), colours, (Origin.GIVEN * length,) * len(colours))

    @classmethod
    def unseen(cls, length: int, boards: int) -> Self:
        """A turn that was played, and of which nothing is known."""
        return replace(cls.empty(length, boards), colours=(UNSEEN * length,) * boards)

    @property
    def is_empty(self) -> bool:
        return self == self.empty(len(self.letters), len(self.colours))

    @property
    def is_full(self) -> bool:
        return NO_LETTER not in self.letters

    def is_played_on(self, board: int) -> bool:
        """Whether the guess has been made, though its word or its colours may be unknown."""
        if self.is_full or not self.origins[board].strip(Origin.GIVEN):
            return True
        return all(tile.is_coloured or tile.is_unseen for tile in self.tiles(board))

    @property
    def is_coloured(self) -> bool:
        """Whether anybody has set a colour on any board."""
        return set("".join(self.origins)) != {Origin.DEDUCED}

    def is_coloured_on(self, board: int) -> bool:
        """Whether anybody has set a colour there."""
        return set(self.origins[board]) != {Origin.DEDUCED}

    def tile(self, board: int, column: int) -> Tile:
        letter = self.letters[column].strip(NO_LETTER)
        return Tile(letter, self.colours[board][column], Origin(self.origins[board][column]))

    def tiles(self, board: int) -> list[Tile]:
        return [self.tile(board, column) for column in range(len(self.letters))]

    def with_letter(self, column: int, letter: str) -> Self:
        return replace(self, letters=self.letters[:column] + letter + self.letters[column + 1 :])

    def with_colour(self, board: int, column: int, colour: str, origin: Origin) -> Self:
        def changed(rows: tuple[str, ...], mark: str) -> tuple[str, ...]:
            row = rows[board][:column] + mark + rows[board][column + 1 :]
            return (*rows[:board], row, *rows[board + 1 :])

        colours, origins = changed(self.colours, colour), changed(self.origins, origin)
        return replace(self, colours=colours, origins=origins)

    def with_colours(self, board: int, colours: str, origin: Origin = Origin.GIVEN) -> Self:
        """Nobody has set one that is unseen."""
        turn = self
        for column, colour in enumerate(colours):
            its_origin = Origin.DEDUCED if colour == UNSEEN else origin
            turn = turn.with_colour(board, column, colour, its_origin)
        return turn

    def with_deduced(self, board: int, colours: str) -> Self:
        """These colours, on the tiles whose colour nobody has set. The unseen stay so."""
        turn = self
        for column, (colour, tile) in enumerate(zip(colours, self.tiles(board), strict=True)):
            if tile.origin == Origin.DEDUCED and not tile.is_unseen:
                turn = turn.with_colour(board, column, colour, Origin.DEDUCED)
        return turn

    def on_boards(self, boards: Sequence[int], count: int) -> Self:
        """With these of its boards in this order, and then unseen ones up to the count."""
        rest = self.unseen(len(self.letters), count - len(boards))
        colours = (*(self.colours[board] for board in boards), *rest.colours)
        origins = (*(self.origins[board] for board in boards), *rest.origins)
        return replace(self, colours=colours, origins=origins)

    def erased(self, column: int) -> Self:
        """Without this letter, and without its colours unless they were given."""
        turn = self.with_letter(column, NO_LETTER)
        for board in range(len(self.colours)):
            if not self.tile(board, column).is_given:
                turn = turn.with_colour(board, column, GREY, Origin.DEDUCED)
        return turn

    def opened(self, column: int) -> Self:
        """Without this letter, but with its colours kept for another."""
        turn = self.with_letter(column, NO_LETTER)
        for board in range(len(self.colours)):
            if not (tile := self.tile(board, column)).is_unseen:
                origin = Origin.CORRECTED if tile.is_given else Origin.GIVEN
                turn = turn.with_colour(board, column, tile.colour, origin)
        return turn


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
