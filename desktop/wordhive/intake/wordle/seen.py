"""Wordle rows from outside: a paste, a picture or a followed screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from functools import lru_cache
from itertools import starmap, zip_longest
from typing import Self

from wordhive.days import Kind
from wordhive.intake.account import Skipped
from wordhive.phrases import counted
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle.colours import COLOUR_ORDER, GREY, UNSEEN, USUAL_LENGTH, Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.notation import SOLVED, count_boards
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import NO_LETTER, Origin, Turn

_ORIGINS = str.maketrans(COLOUR_ORDER + UNSEEN, Origin.GIVEN * len(COLOUR_ORDER) + Origin.DEDUCED)


class Start(Enum):
    """Where the first of the rows stands in its game."""

    FIRST = auto()
    UNKNOWN = auto()
    """The top of the board is out of view."""
    UNSAID = auto()
    """Text does not say. It is the first row, unless the rows go on from a game's own."""


@dataclass(frozen=True)
class Seen:
    """Any part may be unknown: a word, a colour, a board's place, the day, hard mode."""

    kind, title, game = "wordle", "Wordle guesses", Kind.WORDLE

    turns: tuple[Turn, ...]
    """Each has colours for the boards in view, which are none where only words were given."""
    start: Start = Start.UNSAID
    boards: int = 1
    """The fewest that the game can have,"""
    may_have_more_boards: bool = False
    guesses_allowed: int | None = None
    day: date | None = None
    """That of the daily puzzle, where a number gives it."""
    player: str | None = None
    hard: bool | None = None
    skipped: tuple[Skipped, ...] = ()
    told: str = field(default="", compare=False)
    """What was read, for the player."""

    @classmethod
    def of_words(cls, words: tuple[str, ...]) -> Self:
        told = f"Took {counted(len(words), 'guess')}. Click the tiles to colour them."
        turns = tuple(Turn(word, (), ()) for word in words)
        return cls(turns, may_have_more_boards=True, told=told)

    @classmethod
    def of_picture(cls, reading: BoardsReading) -> Self:
        turns = list(turns_of(reading.guesses, reading.colours))
        for board, row, column in reading.unsure:
            colour = turns[row].colours[board][column]
            turns[row] = turns[row].with_colour(board, column, colour, Origin.DOUBTFUL)
        shown = len(reading.colours)
        told = f"Read {counted(len(turns), 'row')}{f' on {shown} boards' if shown > 1 else ''}."
        if reading.typed:
            told += f" {reading.typed} was not entered, so it is left out."
        if turns and not reading.has_last_row:
            told += " Any later row is out of view."
        return cls(
            tuple(turns),
            Start.FIRST if reading.has_first_row else Start.UNKNOWN,
            reading.boards_in_game,
            may_have_more_boards=not reading.is_whole,
            guesses_allowed=reading.guesses_allowed,
            told=told,
        )

    @property
    def length(self) -> int:
        return len(self.turns[0].letters) if self.turns else USUAL_LENGTH

    @property
    def boards_in_view(self) -> int:
        return len(self.turns[0].colours) if self.turns else 0

    @property
    def words(self) -> list[str]:
        return [turn.letters for turn in self.turns if turn.is_full]

    @property
    def may_follow_on(self) -> bool:
        """Whether it may be a game's next rows, with none of the earlier ones."""
        return self.start == Start.UNSAID and (len(self.turns) == 1 or not self.boards_in_view)

    @property
    def is_cropped(self) -> bool:
        """Whether a game that it begins may lack rows or boards."""
        may_lack_boards = self.may_have_more_boards and self.boards > 1
        return bool(self.turns) and (self.start == Start.UNKNOWN or may_lack_boards)

    @property
    def written_rows(self) -> list[str]:
        if not self.boards_in_view:
            return [f"{word}={'?' * self.length}" for word in self.words]
        rules = Rules(self.boards_in_view, self.length, guesses=len(self.turns))
        return WordleGame(rules, self.turns).written_rows


def turns_of(words: tuple[str, ...], grids: tuple[tuple[str, ...], ...]) -> tuple[Turn, ...]:
    """`grids` has each board's rows, down to the one that solved it. A word may be empty."""
    return tuple(starmap(_turn, zip(words, zip_longest(*grids, fillvalue=""), strict=True)))


def partial_turns(written: Sequence[str]) -> tuple[Turn, ...]:
    """Rows as `written_rows` gives them, with ? for each letter or colour that is not known."""
    count_boards(written)
    rows = [(word, cells.split(",")) for word, cells in (row.split("=") for row in written)]
    for word, cells in rows:
        for cell in set(cells) - {SOLVED}:
            Row.parse(f"{word.replace(UNSEEN, 'A')}={cell.replace(UNSEEN, GREY)}")  # To check it.
    return tuple(
        _turn(word.replace(UNSEEN, NO_LETTER), tuple(cell.strip(SOLVED) for cell in cells))
        for word, cells in rows
    )


@lru_cache(4096)
def _turn(word: str, rows: tuple[str, ...]) -> Turn:
    length = max(map(len, rows))
    colours = tuple(row.ljust(length, GREY) for row in rows)
    origins = tuple(row.translate(_ORIGINS).ljust(length, Origin.DEDUCED) for row in rows)
    return Turn(word or NO_LETTER * length, colours, origins)
