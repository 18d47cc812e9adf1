"""Undo and Redo, for the buttons, the menu and the keys alike."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup

from wordhive.ui.message import Action
from wordhive.ui.widgets.message_bar import MessageBar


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
