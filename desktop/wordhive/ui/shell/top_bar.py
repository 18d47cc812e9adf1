"""The tabs, and the commands that serve every page, with their buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent, QUndoGroup
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Action
from wordhive.ui.page import Page
from wordhive.ui.widgets.controls import (
    STRETCH,
    button,
    frame,
    grid,
    icon_button,
    named,
    row,
    set_role,
)
from wordhive.ui.widgets.message_bar import MessageBar

_TAKES = "a screenshot, letters, guesses, hints, found words or a word list"
_SPACING = 3


class Undoer(QObject):
    """Undo takes back what the message tells of or, if it tells of nothing, the last move."""

    can_undo_changed = Signal(bool)
    can_redo_changed = Signal(bool)

    def __init__(self, messages: MessageBar, check_clock: Action, parent: QObject) -> None:
        super().__init__(parent)
        self._messages, self._check_clock = messages, check_clock
        self._moves = QUndoGroup(self)
        messages.shown.connect(self.refresh)

    def follow(self, moves: QUndoGroup) -> None:
        self._moves = moves
        self.refresh()

    def undo(self) -> None:
        self._check_clock()  # Which puts a finished game of yesterday out of reach.
        undo = self._messages.message.undo or self._moves.undo
        self._messages.withdraw()
        undo()

    def redo(self) -> None:
        self._moves.redo()

    def refresh(self) -> None:
        self.can_undo_changed.emit(bool(self._messages.message.undo) or self._moves.canUndo())
        self.can_redo_changed.emit(self._moves.canRedo())


class Commands(NamedTuple):
    """What the top bar and the menus ask of the window."""

    undoer: Undoer
    new_puzzle: Action
    paste: Action
    open_file: Action
    show_lists: Action
    import_list: Action


class TopBar(QWidget):
    """One line if there is room, and otherwise two."""

    def __init__(self, titles: Sequence[str], commands: Commands, follow: QWidget) -> None:
        super().__init__()
        self.tabs = named(QTabBar(drawBase=False, usesScrollButtons=False), "Games")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        set_role(self.tabs, "pages")
        for title in titles:
            self.tabs.addTab(title)
        undoer = commands.undoer
        undo = icon_button("undo", "Undo", undoer.undo, "tiny")
        redo = icon_button("redo", "Redo", undoer.redo, "tiny")
        undoer.can_undo_changed.connect(undo.setEnabled)
        undoer.can_redo_changed.connect(redo.setEnabled)
        self._open = icon_button("open", "Open", commands.open_file, "tiny")
        self._open.setToolTip(f"Open {_TAKES}")
        self._new = button("New puzzle", commands.new_puzzle)
        paste = button("Paste", commands.paste, "primary", f"Paste {_TAKES}")
        self._headings = QStackedWidget()
        self._headings.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        parts = STRETCH, self._headings, STRETCH, undo, redo, self._open, self._new
        self._middle = frame(row(*parts, spacing=_SPACING))
        self._ends = frame(row(follow, paste, spacing=_SPACING))

        self._grid = grid(self, _SPACING)
        self._grid.addWidget(self.tabs, 0, 0)
        self._grid.addWidget(self._middle, 0, 1)
        self._grid.addWidget(self._ends, 0, 2)
        self._grid.setColumnStretch(1, 1)
        self._is_folded = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_page(self, number: int, page: Page) -> None:
        self.tabs.setCurrentIndex(number)
        self._new.setEnabled(isinstance(page, GamePage))
        if self._headings.indexOf(page.heading) < 0:
            self._headings.addWidget(page.heading)
        self._headings.setCurrentWidget(page.heading)
        self._fold()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _fold(self) -> None:
        """Open is the first to give way, since the File menu has it too."""
        for_open = self._open.sizeHint().width() + _SPACING
        middle = self._middle.minimumSizeHint().width() - for_open * (not self._open.isHidden())
        others = self.tabs.sizeHint().width() + self._ends.minimumSizeHint().width() + 2 * _SPACING
        is_folded = others + middle > self.width()
        self._open.setVisible((0 if is_folded else others) + middle + for_open <= self.width())
        if is_folded != self._is_folded:
            self._is_folded = is_folded
            self._grid.removeWidget(self._middle)
            self._grid.addWidget(self._middle, *((1, 0, 1, 3) if is_folded else (0, 1, 1, 1)))
