"""Steps on an undo stack, and a stack for each game."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoGroup, QUndoStack

from wordhive.ui.message import Action


class Step(QUndoCommand):
    """Pushing it on a stack does it."""

    def __init__(self, do: Action, undo: Action) -> None:
        super().__init__()
        self.do, self._undo = do, undo

    def redo(self) -> None:
        self.do()

    def undo(self) -> None:
        self._undo()


class Moves(QUndoGroup):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stacks: dict[str, QUndoStack] = {}
        self.last_states: dict[str, object] = {}
        """By game, the state that its stack leads up to."""

    def turn_to(self, game_id: str, state: object, *, is_finished: bool) -> None:
        """No Undo reaches into a game that was put down finished, or that changed elsewhere."""
        if game_id not in self._stacks:
            self._stacks[game_id] = QUndoStack(self)
        elif is_finished or self.last_states.get(game_id) != state:
            self._stacks[game_id].clear()
        self.last_states[game_id] = state
        self.setActiveStack(self._stacks[game_id])

    def offer_as_redo(self, action: Action) -> None:
        """Have Redo do this once, for a step that was undone on another stack."""

        def act_once() -> None:
            step.setObsolete(True)  # The stack then drops it.
            action()

        self.activeStack().push(step := Step(lambda: None, lambda: None))
        self.undo()
        step.do = act_once
