"""A game of Wordle: guesses, and colours for each board, under rules. It never changes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from wordhive.days import Kind, Series
from wordhive.stored import expect
from wordhive.wordle.colours import COLOUR_ORDER, GREEN, GREY, UNSEEN, YELLOW, Row
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.rules import SPARE_GUESSES, Rules
from wordhive.wordle.tiles import NO_LETTER, Origin, Place, Tile, Turn

if TYPE_CHECKING:
    from wordhive.wordle.clues import Clues

_ORIGINS = frozenset(Origin)


@dataclass(frozen=True)
class Letters:
    """What is known of a lone board's word, apart from its rows."""

    has: str = ""
    has_not: str = ""
    pattern: str = ""
    answer: str = ""
    """When it is known, guesses colour themselves."""

    def __bool__(self) -> bool:
        return self != Letters()


@dataclass(frozen=True)
class GivenHint:
    board: int
    after: tuple[Row, ...]
    """The board's rows at the time."""
    text: str

    @property
    def in_retrospect(self) -> str:
        """Its chance was for that moment, so it says when that was."""
        return f"After {self.after[-1].guess}: {self.text}" if self.after else self.text


class Played(NamedTuple):
    """What the review found of one guess."""

    guess: str
    skill: int | None
    """None if no word in the list fitted by then."""
    lapses: list[str]
    """The kinds of clue that it went against, each by the name of its `Lapse`."""
    is_trap: bool
    """Whether most of the words that were left differed by one letter."""


@dataclass(frozen=True)
class Outcome:
    won: bool
    guesses: int
    boards: int
    skill: int | None = None
    luck: int | None = None
    """The review's means, once they have been worked out."""
    turns: tuple[Played, ...] = ()

    def __post_init__(self) -> None:
        # From storage, they come as plain lists.
        object.__setattr__(self, "turns", tuple(Played(*turn) for turn in self.turns))


@dataclass(frozen=True)
class WordleGame:
    kind: ClassVar[Kind] = Kind.WORDLE

    rules: Rules = field(default_factory=Rules)
    turns: tuple[Turn, ...] = ()
    """Up to the last one that is not empty."""
    letters: Letters = field(default_factory=Letters)
    hints: tuple[GivenHint, ...] = ()
    is_example: bool = False
    is_cropped: bool = False
    """Whether it may lack rows, or boards beyond its own, since it was never seen whole."""
    revealed: tuple[str, ...] = ()
    """Each board's answer, or '', as the player gave it after a loss."""
    is_said_lost: bool = False
    """Whether a shared score says so, where the last row's colours may not be known."""

    @property
    def list_name(self) -> str:
        return self.rules.list_name

    @property
    def is_blank(self) -> bool:
        return not (self.turns or self.letters)

    @property
    def series(self) -> Series | None:
        """The one that it is meant for. Only a lone board can be said to be from an archive."""
        is_archive = self.rules.boards == 1 and self.rules.model != AnswerModel.DAILY
        return None if is_archive or self.is_example else self.rules.series

    @cached_property
    def solved_in(self) -> tuple[int | None, ...]:
        """For each board, how many guesses solved it."""
        return tuple(map(self._solved_in, range(self.rules.boards)))

    @property
    def is_won(self) -> bool:
        return all(self.solved_in)

    @property
    def is_lost(self) -> bool:
        if self.is_won or len(self.turns) < self.rules.guesses:
            return False
        last = self.turns[-1].colours
        failed = [n for n in self.open_boards if self.is_said_lost or UNSEEN not in last[n]]
        return bool(failed) and all(turn.is_played_on(failed[0]) for turn in self.turns)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_lost

    @property
    def outcome(self) -> Outcome | None:
        has_ended = self.is_over and not self.awaits_verdict
        return Outcome(self.is_won, self.last_turn, self.rules.boards) if has_ended else None

    @property
    def last_turn(self) -> int:
        """The number of the turn that won the game, or else of the last that is allowed."""
        return max(map(self._turns_on, range(self.rules.boards)))

    @property
    def possible_limits(self) -> range:
        """The numbers of guesses that a player might allow in this game."""
        boards = self.rules.boards
        most = max(boards + 2 * SPARE_GUESSES, self.rules.guesses)
        return range(max(boards, len(self.turns)), most + 1)

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(turn.letters for turn in self.turns[: self.last_turn] if turn.is_full)

    @property
    def written_rows(self) -> list[str]:
        """As the commands take them: CRANE=BYBBB, with a comma between boards and - once solved."""
        written = []
        for number, turn in enumerate(self.turns[: self.last_turn]):
            colours = [
                row if number < self._turns_on(board) else "-"
                for board, row in enumerate(turn.colours)
            ]
            if any(map(turn.is_played_on, range(self.rules.boards))):
                written.append(f"{turn.letters.replace(NO_LETTER, '?')}={','.join(colours)}")
        return written

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The row and the column where the next letter goes."""
        for row in range(self.last_turn):
            if not self.turn(row).is_full:
                return row, self.turn(row).letters.index(NO_LETTER)
        return None

    @property
    def answers(self) -> list[str | None]:
        """For each board, the word that won it, or one that the player gave and its rows allow."""
        return list(map(self._answer, range(self.rules.boards)))

    @property
    def sure_answer(self) -> str | None:
        """The word that won a lone board, if all its rows agree."""
        answer = self._answer(0) if self.is_won and self.rules.boards == 1 else None
        return answer if answer and self.allows(0, answer) else None

    @property
    def wants_words(self) -> bool:
        """Whether a row has been played, and has no letters on it yet."""
        tiles = map(self.tile, self.places())
        return any((tile.is_given or tile.is_unseen) and not tile.letter for tile in tiles)

    @property
    def doubts(self) -> list[Place]:
        return [place for place in self.places() if self.tile(place).origin == Origin.DOUBTFUL]

    @property
    def open_boards(self) -> list[int]:
        return [board for board, solved_in in enumerate(self.solved_in) if not solved_in]

    @property
    def uncoloured_word(self) -> str | None:
        """The newest guess, if nothing has been typed since and nobody has set its colours."""
        if not self.turns or self.letters.answer or self.is_won:
            return None
        last = self.turns[-1]
        return last.letters if last.is_full and not last.is_coloured else None

    @property
    def awaits_verdict(self) -> bool:
        """Whether a lone board's last guess may have won, and nobody has said."""
        return self.is_lost and self.rules.boards == 1 and bool(self.possible_winner())

    @property
    def unseen_boards(self) -> list[int]:
        """Those with a tile whose colour is not known."""
        return sorted({place.board for place in self.places() if self.tile(place).is_unseen})

    def turn(self, row: int) -> Turn:
        if row < len(self.turns):
            return self.turns[row]
        return Turn.empty(self.rules.length, self.rules.boards)

    def tile(self, place: Place) -> Tile:
        """A solved board takes no more rows."""
        if place.row >= min(len(self.turns), self._turns_on(place.board)):
            return Tile()
        return self.turns[place.row].tile(place.board, place.column)

    def places(self) -> list[Place]:
        """Of the turns so far."""
        return [
            Place(board, row, column)
            for board in range(self.rules.boards)
            for row in range(len(self.turns))
            for column in range(self.rules.length)
        ]

    def rows(self, board: int = 0) -> dict[int, Row]:
        """A board's rows by number. A row counts as soon as it is full, if it has its colours."""
        return {
            number: Row(turn.letters, turn.colours[board])
            for number, turn in enumerate(self.turns[: self._turns_on(board)])
            if turn.is_full and UNSEEN not in turn.colours[board]
        }

    def allows(self, board: int, answer: str) -> bool:
        """Whether this answer would have given the board its colours."""
        is_whole = len(answer) == self.rules.length
        return is_whole and all(row.allows(answer) for row in self.rows(board).values())

    def clues(self, board: int = 0) -> Clues:
        from wordhive.wordle.clues import Clues

        rows, known = tuple(self.rows(board).values()), self.letters
        return Clues(rows, known.has, known.has_not, known.pattern, self.rules.length)

    def letter_colours(self, board: int = 0) -> dict[str, str]:
        """The best colour that each letter has had."""
        tiles = [tile for row in self.rows(board).values() for tile in row.tiles]
        tiles += [(letter, GREY) for letter in self.letters.has_not]
        tiles += [(letter, YELLOW) for letter in self.letters.has]
        tiles += [(letter, GREEN) for letter in self.letters.pattern if letter.isalpha()]
        return dict(sorted(tiles, key=lambda tile: COLOUR_ORDER.index(tile[1])))

    def possible_winner(self, board: int = 0) -> str | None:
        """The last row's word, if it is yet to be coloured and the rows before let it win."""
        played = len(self.guesses)
        if not played or self.solved_in[board] or self.letters.answer or played in self.solved_in:
            return None
        last = self.turns[played - 1]
        if not last.is_full or last.is_coloured_on(board):
            return None
        earlier = (row for number, row in self.rows(board).items() if number < played - 1)
        return last.letters if all(row.allows(last.letters) for row in earlier) else None

    def hints_on(self, board: int) -> list[GivenHint]:
        """A hint stays for as long as the rows that made it true do."""
        rows = tuple(self.rows(board).values())
        return [h for h in self.hints if h.board == board and h.after == rows[: len(h.after)]]

    def before(self, row: int) -> Self:
        """The game as it stood when this row was yet to be played."""
        return replace(self, turns=self.turns[:row], letters=Letters(), revealed=())

    def fresh(self) -> Self:
        """A new game under the same rules."""
        return type(self)(self.rules)

    def as_daily(self) -> Self:
        return replace(self, rules=replace(self.rules, model=AnswerModel.DAILY), is_example=False)

    def has_the_colours_of(self, other: Self) -> bool:
        """Whether they differ at most in their words, and in which tiles are marked."""
        mine, theirs = ([turn.colours for turn in game.turns] for game in (self, other))
        return (self.rules, self.letters, mine) == (other.rules, other.letters, theirs)

    def joined(self, other: Self) -> Self | None:
        """The one that goes on from the other, if either does. Of equals, this one."""
        shorter, longer = sorted((other, self), key=lambda game: len(game.written_rows))
        rows = shorter.written_rows
        is_alike = (self.rules.boards, self.list_name) == (other.rules.boards, other.list_name)
        return longer if is_alike and longer.written_rows[: len(rows)] == rows else None

    def with_list(self, name: str) -> Self:
        return replace(self, rules=replace(self.rules, list_name=name))

    def to_json(self) -> dict[str, Any]:
        rules = dict(vars(self.rules))
        return {
            "list": rules.pop("list_name"),
            "rules": rules,
            "turns": [[turn.letters, turn.colours, turn.origins] for turn in self.turns],
            "letters": dict(vars(self.letters)),
            "hints": [[hint.board, list(map(str, hint.after)), hint.text] for hint in self.hints],
            "is_example": self.is_example,
            "is_cropped": self.is_cropped,
            "revealed": self.revealed,
            "is_said_lost": self.is_said_lost,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        model = AnswerModel(saved["rules"]["model"])
        rules = Rules(**saved["rules"] | {"model": model}, list_name=expect(str, saved["list"]))
        return cls(
            rules,
            tuple(_checked_turn(rules, *turn) for turn in saved["turns"]),
            Letters(**{name: expect(str, text) for name, text in saved["letters"].items()}),
            tuple(
                GivenHint(expect(int, board), tuple(map(Row.parse, after)), expect(str, text))
                for board, after, text in saved["hints"]
            ),
            expect(bool, saved["is_example"]),
            expect(bool, saved["is_cropped"]),
            tuple(expect(str, word) for word in saved.get("revealed", ())),
            expect(bool, saved.get("is_said_lost", False)),
        )

    def _answer(self, board: int) -> str | None:
        winners = (row.guess for row in self.rows(board).values() if row.wins)
        given = self.letters.answer, *self.revealed[board : board + 1]
        return next(winners, next((word for word in given if self.allows(board, word)), None))

    def _turns_on(self, board: int) -> int:
        return self.solved_in[board] or self.rules.guesses

    def _solved_in(self, board: int) -> int | None:
        for number, turn in enumerate(self.turns, start=1):
            if not turn.colours[board].strip(GREEN) and turn.is_played_on(board):
                return number
        return None


def _checked_turn(rules: Rules, letters: str, colours: list[str], origins: list[str]) -> Turn:
    has_its_shape = len(colours) == len(origins) == rules.boards and {
        len(expect(str, row)) for row in (letters, *colours, *origins)
    } == {rules.length}
    has_known_colours = set("".join(colours)) <= {*COLOUR_ORDER, UNSEEN}
    has_known_marks = has_known_colours and set("".join(origins)) <= _ORIGINS
    if not (has_its_shape and has_known_marks):
        raise ValueError("a turn does not fit its rules")
    return Turn(letters, tuple(colours), tuple(origins))
