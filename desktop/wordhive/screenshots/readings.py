"""What a screenshot was found to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from wordhive.screenshots.boxes import Box
from wordhive.wordle.colours import Row
from wordhive.wordle.variants import VARIANTS

Place = tuple[int, int]
"""A tile's row and its place in the row, from 0."""


@dataclass(frozen=True)
class BoardsReading:
    """A Wordle board, or several that take the same guesses, as in Quordle."""

    guesses: tuple[str, ...]
    colours: tuple[tuple[str, ...], ...]
    """For each board in reading order, the colours of each guess until it was solved."""
    typed: str = ""
    """A row that was typed but not entered, whole or in part."""
    unsure: tuple[tuple[int, int, int], ...] = ()
    """The board, row and place of each tile that the user should check."""
    guesses_allowed: int | None = None
    """How many rows a board has, filled or not, if they are all in view."""
    others_cut_off: bool = False
    """Whether there are signs of more boards, which could not be read whole."""

    @classmethod
    def of_one_board(
        cls, rows: Sequence[Row], typed: str = "", unsure: Sequence[Place] = ()
    ) -> "BoardsReading":
        guesses, colours = (row.guess for row in rows), (row.colours for row in rows)
        return cls(tuple(guesses), (tuple(colours),), typed, tuple((0, *tile) for tile in unsure))

    def rows(self, board: int = 0) -> list[Row]:
        return list(map(Row, self.guesses, self.colours[board]))

    @property
    def written_rows(self) -> list[str]:
        """Such as `CRANE=BYBBB,-,GBBYB`, where the second board has been solved."""
        by_row = zip_longest(*self.colours, fillvalue="-")
        return [f"{word}={','.join(row)}" for word, row in zip(self.guesses, by_row, strict=True)]

    @property
    def boards_in_game(self) -> int:
        """The fewest boards that the game may have, in view or not."""
        shown = len(self.colours)
        fewest = max(shown + self.others_cut_off, self._boards_by_guesses)
        return min((boards for boards in VARIANTS if boards >= fewest), default=shown)

    @property
    def is_partial(self) -> bool:
        """Whether the picture seems to show only some of the game's boards."""
        return len(self.colours) < self.boards_in_game

    @property
    def is_whole(self) -> bool:
        """Whether it shows all the boards and all the rows of a known game."""
        return self._boards_by_guesses == len(self.colours) and not self.is_partial

    @property
    def _boards_by_guesses(self) -> int:
        """How many boards the game has that allows so many guesses, or 0 if none does."""
        return next((v.boards for v in VARIANTS.values() if self.guesses_allowed in v.guesses), 0)


@dataclass(frozen=True)
class HiveReading:
    letters: str
    """Seven different capitals: the centre, then clockwise from the top."""
    unsure: tuple[int, ...] = ()
    """The places in `letters` that the user should check."""


Reading = BoardsReading | HiveReading


@dataclass(frozen=True)
class Sighting:
    """A puzzle, and its place in a picture."""

    reading: Reading
    area: Box
    """All that the puzzle may take up, hidden parts included. It may reach past the picture."""
    is_whole: bool
    """Whether every row is in view, filled or not, so that the first seen is the game's first."""
