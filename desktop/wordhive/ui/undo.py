"""Steps on an undo stack, and a stack for each game."""

from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoGroup, QUndoStack

from wordhive.profile.games import Game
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


def push_done(stack: QUndoStack, redo: Action, undo: Action) -> Step:
    """Push a step that has been done already."""
    stack.push(step := Step(lambda: None, undo))
    step.do = redo
    return step


class Moves(QUndoGroup):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stacks: dict[str, QUndoStack] = {}
        self.last_versions: dict[str, Game[Any]] = {}
        """By its id, the game that each stack leads up to."""

    def turn_to(self, game: Game[Any]) -> None:
        """No Undo reaches into a game that was put down finished, or that changed elsewhere.

        Nor into one that was given a day, since its steps could not hand that back.
        """
        last = self.last_versions.get(game.id)
        is_as_left = last and last.state == game.state and game.series in (None, last.series)
        if game.id not in self._stacks:
            self._stacks[game.id] = QUndoStack(self)
        elif game.state.is_over or not is_as_left:
            self._stacks[game.id].clear()
        self.last_versions[game.id] = game
        self.setActiveStack(self._stacks[game.id])

    def offer_as_redo(self, action: Action) -> None:
        """Have Redo do this once, for a step that was undone on another stack."""

        def act_once() -> None:
            step.setObsolete(True)  # The stack then drops it.
            action()

        step = push_done(self.activeStack(), act_once, lambda: None)
        self.undo()
