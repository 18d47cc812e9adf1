"""For a player who wants no spoilers: the count, and perhaps a letter at a time."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordhive.phrases import counted, percent
from wordhive.ui.widgets.controls import STRETCH, button, centred, column, label, row


class HintView(QWidget):
    letter_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._count = centred(label(role="heading", scale=2))
        self._caption = centred(label(role="muted", wrap=True))
        self._letters = centred(label(role="heading", scale=1.8))
        self._more = button("Reveal a letter", self.letter_wanted.emit, "primary")
        more = row(STRETCH, self._more, STRETCH)
        self.setLayout(
            column(STRETCH, self._count, self._caption, self._letters, more, STRETCH, spacing=12)
        )

    def show_hint(self, count: int, letters: Sequence[str] | None, chance: float) -> None:
        self._count.setText(f"{counted(count, 'word')} left")
        self._letters.setText(" ".join(letter or "_" for letter in letters or ()))
        self._letters.setVisible(letters is not None)
        self._more.setVisible(letters is not None)
        self._more.setEnabled(not all(letters or ()))
        self._caption.setText(
            "Choose Hints for a letter at a time."
            if letters is None
            else f"The likeliest ({percent(chance)} likely):"
        )
