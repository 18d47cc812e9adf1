"""What is known about the word that was last clicked, and what can be done with it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from wordhive.ui.widgets.controls import button, label, row, set_role


class WordCard(QFrame):
    definition_wanted = Signal()
    judged = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self._text = label(wrap=True)
        self._define = button("Define", self.definition_wanted.emit, "small")
        self._verdicts = [
            button("Accepted", lambda: self.judged.emit(True), "small", "The Times took this word"),
            button("Refused", lambda: self.judged.emit(False), "small", "The Times refused it"),
        ]
        layout = row((self._text, 1), self._define, *self._verdicts, spacing=4)
        layout.setContentsMargins(10, 4, 4, 4)
        self.setLayout(layout)
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 10)

    def show_text(
        self, text: str, *, muted: bool = False, can_define: bool = False, can_judge: bool = False
    ) -> None:
        self._text.setText(text)
        set_role(self._text, "muted" if muted else "")
        self._define.setVisible(can_define)
        for each in self._verdicts:
            each.setVisible(can_judge)
