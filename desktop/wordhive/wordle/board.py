"""One day's Wordle as the player has set it up. A move makes a new board."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.stored import expect
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import (
    COLOUR_NAMES,
    COLOUR_ORDER,
    GREEN,
    GREY,
    LENGTHS,
    MAX_GUESSES,
    USUAL_LENGTH,
    YELLOW,
    Row,
    colours_for,
)
from wordhive.wordle.odds import AnswerModel
from wordhive.wordle.tiles import Line, Place, Tile, known_colours, line_of

EXAMPLE = (Row("TARSE", "BBBBB"), Row("COLIN", "BGYBB"))


@dataclass(frozen=True)
class Board:
    lines: tuple[Line, ...] = ((Tile(),) * USUAL_LENGTH,) * MAX_GUESSES
    has: str = ""
    has_not: str = ""
    pattern: str = ""
    answer: str = ""
    """When it is known, guesses colour themselves."""
    letters_hinted: int = 0
    level: HelpLevel = HelpLevel.ANSWERS
    list_name: str = "wordle"
    model: AnswerModel = AnswerModel.DAILY
    hard: bool = False

    @property
    def length(self) -> int:
        return len(self.lines[0])

    @property
    def is_blank(self) -> bool:
        return self == self.fresh(self.level)

    @property
    def rows(self) -> dict[int, Row]:
        """The full lines, by number. A line counts as soon as it is full."""
        return {
            number: Row("".join(t.letter for t in line), "".join(t.colour for t in line))
            for number, line in enumerate(self.lines)
            if all(tile.letter for tile in line)
        }

    @property
    def clues(self) -> Clues:
        rows = tuple(self.rows.values())
        return Clues(rows, self.has, self.has_not, self.pattern, self.length)

    @property
    def cursor(self) -> Place | None:
        """Where the next letter goes: the first empty tile."""
        return next((place for place in self._places() if not self.tile(place).letter), None)

    @property
    def winner(self) -> str | None:
        return next((row.guess for row in self.rows.values() if row.wins), None)

    @property
    def possible_winner(self) -> str | None:
        """The last row's word, if it is yet to be coloured and the rows before let it win."""
        if not self.rows or self.known_answer:
            return None
        *earlier, last = self.rows.values()
        fits = all(row.allows(last.guess) for row in earlier)
        is_coloured = any(tile.pinned or tile.chosen for tile in self.lines[max(self.rows)])
        return last.guess if fits and earlier and not is_coloured else None

    @property
    def known_answer(self) -> str | None:
        return self.winner or (self.answer if len(self.answer) == self.length else None)

    @property
    def letters_known(self) -> bool:
        """Whether anything is known apart from the rows."""
        return bool(self.has or self.has_not or self.pattern or self.answer)

    @property
    def wants_words(self) -> bool:
        """Whether there are colours with no letters on them."""
        return any(tile.pinned and not tile.letter for line in self.lines for tile in line)

    @property
    def has_doubts(self) -> bool:
        return any(tile.unsure for line in self.lines for tile in line)

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.cursor is None

    @property
    def letter_colours(self) -> dict[str, str]:
        """The best colour that each letter has had."""
        tiles = [tile for row in self.rows.values() for tile in row.tiles]
        tiles += [(letter, GREY) for letter in self.has_not]
        tiles += [(letter, YELLOW) for letter in self.has]
        tiles += [(letter, GREEN) for letter in self.pattern if letter.isalpha()]
        return dict(sorted(tiles, key=lambda tile: COLOUR_ORDER.index(tile[1])))

    def tile(self, place: Place) -> Tile:
        return self.lines[place[0]][place[1]]

    def fresh(self, level: HelpLevel, length: int | None = None) -> Self:
        """A new puzzle with the same options."""
        lines = ((Tile(),) * (length or self.length),) * MAX_GUESSES
        options = type(self)(list_name=self.list_name, model=self.model, hard=self.hard)
        return replace(options, lines=lines, level=level)

    def typed(self, letters: str) -> Self:
        board = self
        for letter in letters:
            if place := board.cursor:
                board = board._with_tile(place, replace(board.tile(place), letter=letter))
                board = board._coloured_as_known(place[0])
        return board

    def backspaced(self) -> Self:
        cursor = self.cursor
        before = [place for place in self._places() if cursor is None or place < cursor]
        if not before:
            return self
        tile = self.tile(before[-1])
        emptied = Tile("", tile.colour, pinned=True) if tile.pinned else Tile()
        return self._with_tile(before[-1], emptied)

    def to_retype(self, places: Iterable[Place]) -> Self:
        """Empty these tiles for other letters, and keep their colours."""
        board = self
        for place in places:
            if self.tile(place).letter:
                board = board._with_tile(place, Tile("", self.tile(place).colour, pinned=True))
        return board

    def with_guess(self, word: str, least_colours: str | None = None) -> Self:
        """Put a word on the first line that is not full, over what was typed there."""
        if self.cursor is None:
            raise InputError("The board is full: remove a row, or start a new puzzle.")
        number = self.cursor[0]
        emptied = tuple(replace(t, letter="") if t.pinned else Tile() for t in self.lines[number])
        return (
            self._with_line(number, emptied).typed(word)._coloured_as_known(number, least_colours)
        )

    def cycled(self, place: Place, step: int = 1) -> Self:
        """Turn a tile grey, yellow, green and round again."""
        tile = self.tile(place)
        if not (tile.letter or tile.pinned):
            return self
        colour = COLOUR_ORDER[(COLOUR_ORDER.index(tile.colour) + step) % len(COLOUR_ORDER)]
        return self._with_tile(place, replace(tile, colour=colour, chosen=True, unsure=False))

    def with_colours(self, number: int, colours: str) -> Self:
        return self._with_line(number, line_of(self.rows[number].guess, colours))

    def won(self) -> Self:
        """With the last row all green."""
        return self.with_colours(max(self.rows), GREEN * self.length)

    def without_letters(self) -> Self:
        return replace(self, has="", has_not="", pattern="", answer="")

    def without_line(self, number: int) -> Self:
        lines = (*self.lines[:number], *self.lines[number + 1 :], (Tile(),) * self.length)
        return replace(self, lines=lines, letters_hinted=0)

    def with_lines(self, lines: Sequence[Line]) -> Self:
        """A new game that starts with these lines."""
        if len(lines) > MAX_GUESSES:
            raise InputError(f"That is {len(lines)} rows, and a board has {MAX_GUESSES}.")
        if len({len(line) for line in lines}) != 1 or len(lines[0]) not in LENGTHS:
            raise InputError(f"Rows must have one length, from {LENGTHS[0]} to {LENGTHS[-1]}.")
        board = self.fresh(self.level, len(lines[0]))
        return replace(board, lines=(*lines, *board.lines[len(lines) :]))

    def with_rows(self, rows: Sequence[Row]) -> Self:
        if not rows:
            return self.fresh(self.level)
        return self.with_lines([line_of(row.guess, row.colours) for row in rows])

    def with_doubts(self, places: Iterable[Place]) -> Self:
        """Mark these tiles, and no others, for the user to check."""
        doubted = set(places)
        lines = tuple(
            tuple(replace(tile, unsure=(number, n) in doubted) for n, tile in enumerate(line))
            for number, line in enumerate(self.lines)
        )
        return replace(self, lines=lines)

    def with_answer(self, answer: str) -> Self:
        board = replace(self, answer=answer)
        if len(answer) == self.length:
            for number, row in self.rows.items():
                colours = colours_for(row.guess, answer)
                board = board._with_line(number, tuple(map(Tile, row.guess, colours)))
        return board

    def _places(self) -> list[Place]:
        return [(number, n) for number in range(MAX_GUESSES) for n in range(self.length)]

    def _with_line(self, number: int, line: Line) -> Self:
        lines = (*self.lines[:number], line, *self.lines[number + 1 :])
        return replace(self, lines=lines, letters_hinted=0)

    def _with_tile(self, place: Place, tile: Tile) -> Self:
        number, n = place
        line = self.lines[number]
        return self._with_line(number, (*line[:n], tile, *line[n + 1 :]))

    def _coloured_as_known(self, number: int, colours: str | None = None) -> Self:
        line = self.lines[number]
        guess = "".join(tile.letter or " " for tile in line)
        if len(self.answer) == self.length:
            colours = colours_for(guess, self.answer)
        elif colours is None:
            colours = known_colours(guess, [row for n, row in self.rows.items() if n < number])
        recoloured = tuple(
            tile if tile.chosen or tile.pinned else replace(tile, colour=colour)
            for tile, colour in zip(line, colours, strict=True)
        )
        return self._with_line(number, recoloured)

    def to_json(self) -> dict[str, Any]:
        return {
            "lines": [
                [[tile.letter, tile.colour, tile.chosen, tile.pinned, tile.unsure] for tile in line]
                for line in self.lines
            ],
            "has": self.has,
            "has_not": self.has_not,
            "pattern": self.pattern,
            "answer": self.answer,
            "letters_hinted": self.letters_hinted,
            "level": self.level,
            "list": self.list_name,
            "model": self.model,
            "hard": self.hard,
        }

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Self:
        lines = [tuple(Tile(*tile) for tile in line) for line in saved["lines"]]
        if any(len(t.letter) > 1 or t.colour not in COLOUR_NAMES for line in lines for t in line):
            raise ValueError("a tile has one letter and one colour")
        return cls(
            lines=cls().with_lines(lines).lines,
            has=expect(str, saved["has"]),
            has_not=expect(str, saved["has_not"]),
            pattern=expect(str, saved["pattern"]),
            answer=expect(str, saved["answer"]),
            letters_hinted=expect(int, saved["letters_hinted"]),
            level=HelpLevel(saved["level"]),
            list_name=expect(str, saved["list"]),
            model=AnswerModel(saved["model"]),
            hard=expect(bool, saved["hard"]),
        )
