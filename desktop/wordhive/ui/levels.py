"""The choice of how much to give away, and the first launch's question about it."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame

from wordhive.help_level import HelpLevel
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import STRETCH, Choices, button, column, label, row, set_role
from wordhive.ui.workspace import Workspace

_TIPS = {
    HelpLevel.COUNTS: "Show only how many words there are",
    HelpLevel.HINTS: "Show a nudge at a time",
    HelpLevel.ANSWERS: "Show everything",
}
_ANSWERS = {
    HelpLevel.COUNTS: "Only counts",
    HelpLevel.HINTS: "Just hints",
    HelpLevel.ANSWERS: "Everything",
}


class LevelPicker(Choices):
    def __init__(self) -> None:
        super().__init__({level: level.title() for level in HelpLevel})
        for level, each in self.buttons.items():
            each.setToolTip(_TIPS[level])


class LevelQuestion(QFrame):
    """It goes for good once it is answered, or ignored for a game."""

    def __init__(self, session: Session[Any], workspace: Workspace) -> None:
        super().__init__()
        self._session, self._workspace = session, workspace
        set_role(self, "note")
        question = label("How much should Wordhive give away?", "heading", wrap=True)
        answers = (button(text, partial(self._answer, level)) for level, text in _ANSWERS.items())
        self.setLayout(column(question, row(*answers, STRETCH), margin=10))
        session.changed.connect(self._on_move)
        workspace.said.connect(self._hide_if_settled)  # As on every turn to another page.
        self._hide_if_settled()

    def _answer(self, level: HelpLevel) -> None:
        self._workspace.is_new_here = False
        self._workspace.configure(starting_level=level)
        self._workspace.say(f"New puzzles will show {level}. The View menu changes that.")

    def _on_move(self) -> None:
        if not self._session.state.is_blank:
            self._workspace.is_new_here = False
        self._hide_if_settled()

    def _hide_if_settled(self) -> None:
        if not self._workspace.is_new_here:
            self.hide()
