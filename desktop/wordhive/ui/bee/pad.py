"""The hive and what goes with it: setting its letters, and then spelling words."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget, QWidget

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import CELLS
from wordhive.errors import InputError
from wordhive.ui.bee.hive import HiveView
from wordhive.ui.message import Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import (
    STRETCH,
    button,
    centred,
    column,
    frame,
    grid,
    label,
    pop_up,
    refill,
    row,
)
from wordhive.ui.widgets.folding import Foldable
from wordhive.ui.workspace import Workspace
from wordhive.words.letters import ENGLISH

_LONGEST_SPELLING = 24
_FEWEST_COLUMNS = 9
_ROWS = 3


class Pad(Foldable):
    keys_name = "buttons"
    spelling_changed = Signal()
    entered = Signal(str)

    def __init__(self, session: Session[BeeGame], workspace: Workspace) -> None:
        super().__init__()
        self._session = session
        self._workspace = workspace
        self._alphabet = ENGLISH
        self._cells = session.state.cells
        self._editing: int | None = None
        self.spelling = ""

        self.hive = HiveView()
        self.hive.cell_clicked.connect(self._on_cell)
        self.hive.menu_wanted.connect(self._show_menu)
        self.hive.dragged_to_centre.connect(self._make_centre)
        self._picker = _Picker(self.type_letter)
        self._spelled = centred(label(role="heading", scale=1.7))
        self._spelled.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._prompt = centred(label(role="muted"))
        self._done = button("Done", partial(self._edit, None), "primary")
        self._above = QStackedWidget()
        self._above.addWidget(self._spelled)
        self._above.addWidget(frame(row(STRETCH, self._prompt, self._done, STRETCH, spacing=10)))
        self._above.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._buttons, self._has_keys = self._playing_buttons(), True
        self.hive.setMaximumHeight(540)
        self.setMaximumWidth(540)
        parts = self._above, (self.hive, 99), self._buttons, self._picker
        self.setLayout(column(STRETCH, *parts, STRETCH, spacing=6))

    @property
    def _game(self) -> BeeGame:
        return self._session.state

    @property
    def _target(self) -> int | None:
        """The cell that the next letter goes into, or None if letters spell a word."""
        wanting = (self._editing, self._game.next_empty_cell(), *self._game.unsure_cells)
        return next((cell for cell in wanting if cell is not None), None)

    def draw(self) -> None:
        game = self._game
        changed = set(game.cells) ^ set(self._cells)
        if changed:
            self.spelling = ""
        if (game.is_blank and changed) or len(changed) > 2:  # Another puzzle, not an edit.
            self._editing = None
        self._cells = game.cells
        target = self._target
        for number, (cell, letter) in enumerate(zip(self.hive.cells, game.cells, strict=True)):
            cell.show_letter(letter, selected=number == target, unsure=number in game.unsure_cells)
        if target is not None:
            self._picker.show_letters(self._alphabet, game.cells)
        self._spelled.setText(self.spelling)
        self._done.setVisible(game.hive is not None and target is not None)
        if target is None:
            self._prompt.setText("Click or type to spell a word")
        elif game.unsure_cells:
            self._prompt.setText("Check the marked cells")
        else:
            self._prompt.setText("Pick the centre letter" if not target else "Pick an outer letter")
        self._above.setCurrentIndex(0 if self.spelling else 1)
        self.show_keys(self._has_keys)

    def show_keys(self, is_shown: bool) -> bool:
        """The letters to pick from are never put away while a cell waits for one."""
        self._has_keys = is_shown
        self._buttons.setVisible(is_shown and self._target is None)
        self._picker.setVisible(self._target is not None)
        return self._target is None

    def set_alphabet(self, alphabet: str) -> None:
        if alphabet != self._alphabet:
            self._alphabet = alphabet
            self.draw()

    def type_letter(self, letter: str) -> None:
        target = self._target
        if target is None:
            self._spell((self.spelling + letter)[:_LONGEST_SPELLING])
            return
        try:
            game = self._game.with_letter(target, letter)
        except InputError as error:
            self._workspace.report(error)
            return
        if self._game.unsure_cells:
            self._move(game, None)
        elif self._game.hive:
            self._move(game, (target + 1) % CELLS)
        else:
            self._move(game, game.next_empty_cell(target))

    def press(self, key: int) -> bool:
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._delete()
        elif key == Qt.Key.Key_Escape:
            self._edit(None)
        elif key == Qt.Key.Key_Space and self._target is None:
            self._shuffle()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self._target is not None:
            self._edit((self._target + (1 if key == Qt.Key.Key_Right else -1)) % CELLS)
        else:
            return False
        return True

    def _playing_buttons(self) -> QWidget:
        acts = {"Delete": self._delete, "Shuffle": self._shuffle, "Enter": self._enter}
        buttons = (button(text, act) for text, act in acts.items())
        edit = button("Edit letters", partial(self._edit, 0), "quiet")
        return frame(row(STRETCH, *buttons, edit, STRETCH, spacing=4))

    def _on_cell(self, cell: int) -> None:
        if self._target is None:
            self.type_letter(self._game.cells[cell])
        else:
            self._edit(cell)

    def _show_menu(self, cell: int, where: QPoint) -> None:
        offers = [Offer("Change this letter", partial(self._edit, cell))]
        if cell and self._game.cells[cell]:
            offers.append(Offer("Make it the centre", partial(self._make_centre, cell)))
        pop_up(self, where, *offers)

    def _make_centre(self, cell: int) -> None:
        self._session.change(self._game.swapped(0, cell))

    def _shuffle(self) -> None:
        self._session.change(self._game.shuffled())

    def _edit(self, cell: int | None) -> None:
        self._editing = cell
        if cell is None:
            self._session.change(replace(self._game, unsure=""))
        self._spell("")

    def _spell(self, spelling: str) -> None:
        self.spelling = spelling
        self.draw()
        self.spelling_changed.emit()

    def _delete(self) -> None:
        target = self._target
        if target is None:
            self._spell(self.spelling[:-1])
            return
        cell = target if self._game.cells[target] else max(0, target - 1)
        self._move(self._game.with_letter(cell, ""), cell)

    def _move(self, game: BeeGame, target: int | None) -> None:
        # The first empty cell is not remembered, so that the target follows an undo.
        self._editing = None if target == game.next_empty_cell() else target
        if game == self._game:
            self.draw()
        else:
            self._session.change(game)

    def _enter(self) -> None:
        word = self.spelling
        self._edit(None)
        if word:
            self.entered.emit(word)


class _Picker(QWidget):
    """A small grid of letters to fill the hive from."""

    def __init__(self, pick: Callable[[str], None]) -> None:
        super().__init__()
        self._pick = pick
        self._keys: dict[str, QPushButton] = {}
        self._grid = grid(self, spacing=3)

    def show_letters(self, alphabet: str, in_use: Collection[str]) -> None:
        if list(self._keys) != list(alphabet):
            self._rebuild(alphabet)
        for letter, key in self._keys.items():
            key.setEnabled(letter not in in_use)

    def _rebuild(self, alphabet: str) -> None:
        refill(self._grid, ())
        self._keys = {c: button(c, partial(self._pick, c), "letter") for c in alphabet}
        columns = max(_FEWEST_COLUMNS, math.ceil(len(alphabet) / (_ROWS + len(alphabet) // 40)))
        for number, (letter, key) in enumerate(self._keys.items()):
            key.setAccessibleName(f"Letter {letter}")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # With a keyboard, one types the letter.
            key.setMinimumWidth(18)
            self._grid.addWidget(key, *divmod(number, columns))
