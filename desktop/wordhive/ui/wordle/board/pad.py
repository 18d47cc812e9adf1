"""The board, its letter fields and the keyboard: all that changes the puzzle."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from wordhive.errors import WordhiveError
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import STRETCH, column
from wordhive.ui.widgets.folding import Foldable
from wordhive.ui.wordle.board.keyboard import Keyboard
from wordhive.ui.wordle.board.view import BoardView
from wordhive.ui.wordle.fields import LetterField, LetterFields
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Place
from wordhive.words.spelling import AS_WRITTEN

if TYPE_CHECKING:
    from wordhive.wordle.screen import Screen

_WIDEST = 620
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class Pad(Foldable):
    keys_name = "keyboard"

    def __init__(self, session: Session[WordleGame], workspace: Workspace) -> None:
        super().__init__()
        self._session, self._workspace = session, workspace
        self._suspects: Collection[Place] = ()
        # Not by a click, or a click on a key would take the focus from the field that it types in.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Board")
        self.board_view = BoardView(session, self, workspace.task(workspace.filtering, self))
        self.spelling, self.has_fields = AS_WRITTEN, False
        self.keyboard = Keyboard(self.type_letter, self._erase)
        parts = (self.board_view, 280), (self.keyboard, 100)
        self._column = column(STRETCH, *parts, STRETCH, spacing=8)
        self.setLayout(self._column)

    @cached_property
    def fields(self) -> LetterFields:
        fields = LetterFields(self._on_field)
        self._column.insertWidget(2, fields)
        return fields

    @property
    def _game(self) -> WordleGame:
        return self._session.state

    @property
    def _field(self) -> LetterField | None:
        """The field that the on-screen keys type into, if not the board."""
        focused = self.window().focusWidget()
        return focused if isinstance(focused, LetterField) and focused.isVisible() else None

    def draw(self) -> None:
        game = self._game
        self.board_view.show_game(game, self._suspects)
        self.show_fields(self.has_fields and game.rules.boards == 1)
        self.setMaximumWidth(_WIDEST if game.rules.boards <= 4 else 2 * _WIDEST)
        self.keyboard.show_game(game)
        if game.is_blank and self.board_view.focused_place:
            self.setFocus()

    def show_keys(self, is_shown: bool) -> bool:
        self.keyboard.setVisible(is_shown)
        return True

    def show_fields(self, is_wanted: bool) -> None:
        """What narrows the words is never out of sight."""
        game, had_fields = self._game, self.has_fields
        self.has_fields = is_wanted or bool(game.letters)
        if self.has_fields or had_fields:
            self.fields.show_letters(game.letters, game.rules.length, self.spelling)
            self.fields.setVisible(self.has_fields)

    def show_screen(self, screen: Screen | None) -> None:
        self.board_view.show_screen(screen)

    def suspect(self, places: Collection[Place]) -> None:
        if places != self._suspects:
            self._suspects = places
            self.draw()

    def type_letter(self, letter: str, *, by_key: bool = False) -> None:
        if self._field:
            self._field.insert(letter)
            return
        self._session.check_clock()
        if self._game.cursor is None and not self._session.is_todays:
            self._session.open_today()  # The letter can only be meant for a new game.
            if not self._game.is_blank:
                return
        game = self._game
        typed = moves.type_letters(game, letter)
        # Several boards take many clicks, so there a word takes every colour that is certain.
        if game.rules.boards > 1 and game.guesses and game.cursor:
            row = game.cursor[0]
            if typed.turn(row).is_full:
                colours = self.offered_colours(typed.turn(row).letters, is_typed=True)
                typed = moves.offer_colours(typed, row, colours)
        self._session.change(typed)
        if by_key and game.cursor and typed.turn(game.cursor[0]).is_full:
            # Someone who colours by keyboard wants to start on the row just typed.
            self.board_view.tiles[self._start_of(game.cursor[0])].setFocus()

    def offered_colours(self, word: str, *, is_typed: bool = False) -> list[str]:
        """They are worked out here and now, so that no move depends on how far a worker has got."""
        from wordhive.wordle.screen import offered_colours

        game, everyday = self._session.game, self._workspace.settings.everyday
        try:
            solver = self._workspace.profile.solver(
                game.state.rules, game.puzzle_day, everyday=everyday
            )
            return offered_colours(game.state, word, game.level, solver, is_typed=is_typed)
        except WordhiveError:  # Which the panel reports.
            return []

    def press(self, key: int) -> bool:
        place, game = self.board_view.focused_place, self._game
        newest_row = self._start_of(max(0, len(game.guesses) - 1))
        if key in _ARROWS:
            self.board_view.move_focus(*_ARROWS[key], start=newest_row)
        elif key == Qt.Key.Key_Space:
            backward = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
            step = -1 if backward else 1
            self.board_view.move_focus(0, 0, start=newest_row)
            self._session.change(moves.turn_colour(game, place or newest_row, step))
        elif key == Qt.Key.Key_Backspace:
            self._erase()
        elif key == Qt.Key.Key_Delete and place:
            self._session.change(moves.retype(game, place.row, [place.column]))
        elif key == Qt.Key.Key_Escape:
            self.setFocus()
        else:
            return False
        return True

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.board_view.focused_place:
            self.setFocus()  # Tiles are outside the order of tabs, so go on from the board.
        return super().focusNextPrevChild(forward)

    def _start_of(self, row: int) -> Place:
        """The row's first tile on the first board that takes it."""
        game = self._game
        return Place(next((n for n in range(game.rules.boards) if row in game.rows(n)), 0), row, 0)

    def _erase(self) -> None:
        if self._field:
            self._field.backspace()
        else:
            self._session.change(moves.backspace(self._game))

    def _on_field(self, name: str, text: str) -> None:
        letters = replace(self._game.letters, **{name: text})
        self._session.change(moves.set_letters(self._game, letters))
        if self._session.is_locked:
            self.draw()
