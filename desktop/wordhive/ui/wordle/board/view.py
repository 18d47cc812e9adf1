"""The boards: tiles that scale with the window, and around them the words that they leave."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordhive.ui.wordle.board import geometry
from wordhive.ui.wordle.board.margins import Caption, RowMargin
from wordhive.ui.wordle.board.tiles import Look, TileButton
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Place

if TYPE_CHECKING:
    from wordhive.wordle.screen import Screen

_WORDS_IN_A_CAPTION = 4
_LOWEST_LONE_ROW = 26


class BoardView(QWidget):
    turned = Signal(object, int)
    """A tile's place, and which way its colour is to go."""
    retype = Signal(int)
    remove = Signal(int)
    """Each with a row's number."""
    won = Signal(int)
    """The last guess was this board's answer."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.tiles: dict[Place, TileButton] = {}
        self._rules = Rules()
        self._rows_in_use = 1
        self._margins: list[RowMargin] = []
        self._captions: list[Caption] = []
        self._build()

    @property
    def focused_place(self) -> Place | None:
        focused = self.window().focusWidget()
        return focused.place if isinstance(focused, TileButton) else None

    def show_game(self, game: WordleGame, suspects: Collection[Place]) -> None:
        self._fit(game)
        cursor, marked, is_several = game.cursor, {*suspects, *game.doubts}, game.rules.boards > 1
        for place, tile in self.tiles.items():
            is_solved = bool(game.solved_in[place.board])
            look = Look(
                is_next=(place.row, place.column) == cursor and not is_solved,
                is_suspect=place in marked,
                is_resting=is_several and is_solved and not game.is_over,
                is_waiting=is_several and (place.row >= self._rows_in_use or is_solved),
            )
            tile.show_tile(game.tile(place), look)
        for number, margin in enumerate(self._margins):
            turn, is_played = game.turn(number), number < game.last_turn
            margin.retype.setVisible(is_played and turn.is_full)
            margin.remove.setVisible(is_played and not turn.is_empty)
            margin.note.setVisible(is_played and turn.is_full and not is_several)
        for board, caption in enumerate(self._captions):
            caption.offer_win(game.possible_winner(board))

    def show_screen(self, screen: Screen | None) -> None:
        rows = screen.solution.boards[0].rows if screen else {}
        for number, margin in enumerate(self._margins):
            margin.show_facts(rows.get(number))
        for number, caption in enumerate(self._captions):
            if screen is None or screen.solution.is_opening:
                caption.show_count("")
            elif (board := screen.solution.boards[number]).is_contradictory:
                caption.show_count("None fits", is_problem=True)
            elif board.answer:
                caption.show_count(f"Solved in {screen.solution.game.solved_in[number]}")
            else:
                likely = board.candidates.likely
                named = min(likely, _WORDS_IN_A_CAPTION) if screen.names_words else 0
                words = map(screen.solution.spelled, board.candidates.words[:named])
                caption.show_count(f"{likely:,} likely", list(words))

    def move_focus(self, down: int, across: int, start: Place) -> None:
        """The first press lands on `start`. Past a board's side comes the next board."""
        if place := self.focused_place:
            length = self._rules.length
            board, column = divmod(place.board * length + place.column + across, length)
            start = Place(board, place.row + down, column)
        if start in self.tiles:
            self.tiles[start].setFocus(Qt.FocusReason.OtherFocusReason)

    def minimumSizeHint(self) -> QSize:
        if self._captions:
            return QSize(280, geometry.least_height(self._rules, self.width(), self._rows_in_use))
        return QSize(280, _LOWEST_LONE_ROW * self._rules.guesses)

    def sizeHint(self) -> QSize:
        return QSize(560, self.maximumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _fit(self, game: WordleGame) -> None:
        old, rules = self._rules, game.rules
        next_row = game.cursor[0] + 1 if game.cursor else 0
        rows_in_use = max(next_row, min(len(game.turns), game.last_turn))
        if (rules, rows_in_use) != (old, self._rows_in_use):
            self._rules, self._rows_in_use = rules, rows_in_use
            if (old.boards, old.guesses, old.length) != (rules.boards, rules.guesses, rules.length):
                self._build()
            else:
                self._arrange()

    def _build(self) -> None:
        rules = self._rules
        margins = (widget for margin in self._margins for widget in margin.widgets)
        for old in (*self.tiles.values(), *margins, *self._captions):
            old.hide()
            old.deleteLater()
        places = (
            Place(board, row, column)
            for board in range(rules.boards)
            for row in range(rules.guesses)
            for column in range(rules.length)
        )
        self.tiles = {
            place: TileButton(place, self.turned.emit, self, names_board=rules.boards > 1)
            for place in places
        }
        self._margins = [
            RowMargin(row, self.retype.emit, self.remove.emit, self) for row in range(rules.guesses)
        ]
        boards = range(rules.boards) if rules.boards > 1 else ()
        self._captions = [Caption(board, self.won.emit, self) for board in boards]
        self.setMaximumHeight(geometry.LARGEST_TILE * rules.guesses)
        self._arrange()  # Widgets are quicker to place while they are hidden.
        for new in (*self.tiles.values(), *self._captions):
            new.show()

    def _arrange(self) -> None:
        rules = self._rules
        if self._captions:
            places = geometry.several_boards(rules, self.size(), self._rows_in_use)
        else:
            places = geometry.lone_board(rules, self.size(), self._margins[0].note_width)
        for place, tile in self.tiles.items():
            tile.setGeometry(places.tiles[place])
        for caption, box in zip(self._captions, places.captions, strict=True):
            caption.setGeometry(box)
        for row, margin in enumerate(self._margins):
            first, last = Place(0, row, 0), Place(0, row, rules.length - 1)
            margin.stand_beside(places.tiles[first].united(places.tiles[last]))
        self.updateGeometry()
