"""What a screenshot was found to show."""

from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Self

from wordhive.bee.ranks import NOTHING_SHOWN, Shown
from wordhive.screenshots.boxes import Box
from wordhive.wordle.variants import VARIANTS


@dataclass(frozen=True)
class BoardsReading:
    """What is in view of a Wordle board, or of several that take the same guesses."""

    guesses: tuple[str, ...]
    """The words of the rows that were entered, from the top."""
    colours: tuple[tuple[str, ...], ...]
    """For each board in reading order, the colours of each guess until it was solved.

    A tile that is covered or out of view is UNSEEN.
    """
    typed: str = ""
    """A row that was typed but not entered, whole or in part."""
    unsure: tuple[tuple[int, int, int], ...] = ()
    """The board, row and place of each tile whose letter or colour the user should check."""
    guesses_allowed: int | None = None
    """How many rows a board has, filled or not, if they are all in view."""
    fewest_boards: int = 1
    """How many boards there are signs of, read or not."""
    has_first_row: bool = True
    """Whether the top row in view is known to be the game's first."""
    has_last_row: bool = True
    """Whether it is known that no row was entered after these."""

    def doubted(self, rows: Container[int]) -> Self:
        """With every tile of these rows marked."""
        tiles = {
            (board, row, place)
            for board, grid in enumerate(self.colours)
            for row, colours in enumerate(grid)
            if row in rows
            for place in range(len(colours))
        }
        return replace(self, unsure=tuple(sorted(tiles.union(self.unsure))))

    @property
    def written_rows(self) -> list[str]:
        """Such as `CRANE=BYBBB,-,GBBYB`, where the second board has been solved."""
        by_row = zip_longest(*self.colours, fillvalue="-")
        return [f"{word}={','.join(row)}" for word, row in zip(self.guesses, by_row, strict=True)]

    @property
    def boards_in_game(self) -> int:
        """The fewest boards that the game may have, in view or not."""
        fewest = max(len(self.colours), self.fewest_boards)
        return min((boards for boards in VARIANTS if boards >= fewest), default=fewest)

    @property
    def is_partial(self) -> bool:
        """Whether the picture shows only some of the game's boards."""
        return len(self.colours) < self.boards_in_game

    @property
    def may_lack_rows(self) -> bool:
        return not (self.has_first_row and self.has_last_row)

    @property
    def is_whole(self) -> bool:
        """Whether `boards_in_game` is certain, since a board's rows have all been counted."""
        return self.guesses_allowed is not None


@dataclass(frozen=True)
class HiveReading:
    letters: str
    """Seven different capitals: the centre, then clockwise from the top. Empty if not known."""
    unsure: tuple[int, ...] = ()
    """The places in `letters` that the user should check."""
    found: tuple[str, ...] = ()
    stated_count: int | None = None
    """How many words the game says were found."""
    past_answers: str = ""
    """The list as text, if it is yesterday's answers."""
    shown: Shown = NOTHING_SHOWN
    """What the page shows of the player's rank."""


Reading = BoardsReading | HiveReading


@dataclass(frozen=True)
class Sighting:
    """A puzzle, and its place in a picture."""

    reading: Reading
    area: Box
    """What is in view of the puzzle, with a margin. It may reach past the picture."""
    is_whole: bool
    """Whether every board and every row is in view, filled or not."""
