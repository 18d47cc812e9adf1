"""A run through the Bee's missed words, by their clues."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wordhive.bee.clues import clue
from wordhive.bee.game import PAIR
from wordhive.ui.widgets.controls import STRETCH, button, label, named, row
from wordhive.ui.widgets.side_window import SideWindow
from wordhive.ui.wordle.fields import LetterField
from wordhive.ui.workspace import Workspace


class MissedWindow(SideWindow):
    """A word that has no clue is passed over."""

    def __init__(self, words: Sequence[str], workspace: Workspace, parent: QWidget) -> None:
        super().__init__("Missed words", workspace, parent)
        self._clues = ((word, text) for word in words if (text := clue(word, {word})))
        self._word, self._recalled, self._asked = "", 0, 0
        self._loading = workspace.task(workspace.filtering, self)
        self._heading, self._clue = label(role="heading", wrap=True, scale=1.2), label(wrap=True)
        self._tally = label(role="muted")
        self._field = LetterField("The word", "Type it, or just think of it")
        self._field.textEdited.connect(self._check)
        self._go = button("Reveal", self._go_on, "primary")
        self._field.returnPressed.connect(self._go.click)
        self.lay_out(
            self._heading, self._clue, STRETCH, row((self._field, 1), self._go), self._tally
        )
        self.resize(380, 260)
        self._field.setFocus()
        self._go_on()

    def _go_on(self) -> None:
        if self._word:
            self._reveal(self._word)
        elif not self._loading.is_running:
            self._loading.start(lambda _: next(self._clues, ("", "")), self._ask)

    def _ask(self, question: tuple[str, str]) -> None:
        word, text = question
        self._word = word
        self._heading.setText(f"{word[:PAIR]}…, {len(word)} letters" if word else "That is all.")
        self._clue.setText(text)
        self._field.clear()
        self._offer("Reveal")
        for control in (self._field, self._go):
            control.setVisible(bool(word))

    def _check(self, typed: str) -> None:
        if self._word and typed == self._word:
            self._recalled += 1
            self._reveal(f"Yes, {typed}")

    def _reveal(self, heading: str) -> None:
        self._word, self._asked = "", self._asked + 1
        self._heading.setText(heading)
        self._tally.setText(f"Typed {self._recalled} of {self._asked}")
        self._offer("Next")

    def _offer(self, title: str) -> None:
        named(self._go, title).setText(title)
