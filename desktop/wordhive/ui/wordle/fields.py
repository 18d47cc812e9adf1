"""Text fields that take letters only, from either keyboard."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from wordhive.ui.widgets.controls import button, grid, label, row
from wordhive.wordle.colours import UNKNOWN
from wordhive.wordle.game import Letters
from wordhive.words.spelling import AS_WRITTEN, Spelling

_BLANKS = " _?*-" + UNKNOWN


class _Letters(QValidator):
    spelling = AS_WRITTEN
    blank = ""
    """What a space or a wildcard becomes."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        def clean(part: str) -> str:
            kept = (c for c in self.spelling.played(part) if c.isalpha() or c in _BLANKS)
            return "".join(c if c.isalpha() else self.blank for c in kept)

        return QValidator.State.Acceptable, clean(text), len(clean(text[:position]))


class LetterField(QLineEdit):
    def __init__(self, name: str, example: str = "", blank: str = "") -> None:
        super().__init__(placeholderText=example, maxLength=64)
        self.setAccessibleName(name)
        self.letters = _Letters(self)
        self.letters.blank = blank
        self.setValidator(self.letters)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)

    def event(self, event: QEvent) -> bool:
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and _is_for_the_window(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() != Qt.Key.Key_Escape:
            event.accept()  # Or the board would get the keys that a field has no use for.


def _is_for_the_window(event: QKeyEvent) -> bool:
    """Undo and redo are the puzzle's, and so is a paste of anything but a few letters."""
    keys = QKeySequence.StandardKey
    if event.matches(keys.Paste):
        return not re.fullmatch(r"[\w.?*-]{1,26}", QGuiApplication.clipboard().text().strip())
    return event.matches(keys.Undo) or event.matches(keys.Redo)


class LetterFields(QWidget):
    """What is known without rows, and the answer. `edit` is given a field's name and its text."""

    def __init__(self, edit: Callable[[str, str], None]) -> None:
        super().__init__()
        self.fields = {
            "has": LetterField("Has", "e.g. EEL"),
            "has_not": LetterField("Has not", "e.g. RST"),
            "pattern": LetterField("Pattern", "_E___", blank=UNKNOWN),
            "answer": LetterField("Answer", "If known"),
        }
        self.fields["answer"].setToolTip("Given the answer, your guesses colour themselves")
        blank = button("Gap", self._add_blank, tip="Add an unknown letter to the pattern")
        blank.setAccessibleName("Unknown letter")
        cells = grid(self, spacing=5)
        for number, (name, field) in enumerate(self.fields.items()):
            down, across = divmod(number, 2)
            cells.addWidget(label(field.accessibleName(), "muted"), down, 2 * across)
            parts = (field, blank) if name == "pattern" else (field,)
            cells.addLayout(row(*parts, spacing=2), down, 2 * across + 1)
            cells.setColumnStretch(2 * across + 1, 1)
            field.textEdited.connect(partial(edit, name))

    def show_letters(self, letters: Letters, length: int, spelling: Spelling) -> None:
        for name in ("pattern", "answer"):
            self.fields[name].setMaxLength(length)
        for name, field in self.fields.items():
            field.letters.spelling = spelling
            field.show_text(getattr(letters, name))

    def _add_blank(self) -> None:
        self.fields["pattern"].setFocus()
        self.fields["pattern"].insert(UNKNOWN)
