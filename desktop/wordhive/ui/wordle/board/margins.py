"""What stands around the tiles: a row's tools and count, and a board's caption."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordhive.ui.message import Action
from wordhive.ui.widgets.controls import button, icon_button, label, named, row, set_role
from wordhive.ui.wordle.board.geometry import TOOL

if TYPE_CHECKING:
    from wordhive.wordle.screen import Margin

_WIDEST_NOTE = "0,000 likely"


class RowMargin:
    def __init__(self, number: int, retype: Action, remove: Action, parent: QWidget) -> None:
        self._name = name = f"row {number + 1}"
        self._lines: list[str] = []
        self._shown: Margin | None = None
        self.note = label(role="muted", scale=0.9)
        self.retype = icon_button("edit", f"Retype {name}", retype, "tiny")
        self.remove = icon_button("close", f"Remove {name}", remove, "tiny")
        self.widgets = self.note, self.retype, self.remove
        for widget in self.widgets:
            widget.setParent(parent)

    @property
    def note_width(self) -> int:
        return self.note.fontMetrics().horizontalAdvance(_WIDEST_NOTE) + 12

    def stand_beside(self, tiles: QRect) -> None:
        height = min(TOOL, tiles.height())
        top = tiles.top() + (tiles.height() - height) // 2
        self.retype.setGeometry(tiles.left() - 2 * TOOL, top, TOOL, height)
        self.remove.setGeometry(tiles.left() - TOOL, top, TOOL, height)
        self.note.setGeometry(tiles.right() + 6, tiles.top(), self.note_width - 6, tiles.height())
        self._fit_note()

    def show_margin(self, margin: Margin | None) -> None:
        if margin == self._shown:
            return
        self._shown = margin
        count, is_problem, flag, warning, _ = margin or ("", False, "", "", ())
        self._lines = list(filter(None, (count, flag)))
        self._fit_note()
        self.note.setToolTip(warning)
        self.note.setAccessibleName(
            count and f"{self._name.capitalize()}: {count}. {warning}".strip()
        )
        set_role(self.note, "problem" if is_problem else "muted")

    def _fit_note(self) -> None:
        """Beside a low row, a warning takes the count's place."""
        is_low = self.note.height() < 2 * self.note.fontMetrics().height()
        self.note.setText("\n".join(self._lines[-1:] if is_low else self._lines))


class Caption(QWidget):
    """A board's number, its count, and as many of its likeliest words as fit."""

    def __init__(self, board: int, win: Action, parent: QWidget) -> None:
        super().__init__(parent)
        self._name = f"Board {board + 1}"
        self._count = ""
        self._words: Sequence[str] = ()
        self._text = label(role="muted", scale=0.9)
        self._text.setAccessibleName(f"{self._name}: ")
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._win = named(button("Won?", win, "link"), f"That was the answer on board {board + 1}")
        self._win.setFont(self._text.font())
        badge = label(str(board + 1), "badge", scale=0.9)
        layout = row(badge, (self._text, 1), self._win, spacing=2)
        layout.setContentsMargins(1, 2, 0, 2)
        self.setLayout(layout)
        self._win.hide()

    def show_margin(self, margin: Margin | None) -> None:
        count, is_problem, _, _, words = margin or ("", False, "", "", ())
        if (count, words) == (self._count, self._words):
            return
        self._count, self._words = count, words
        set_role(self._text, "problem" if is_problem else "muted")
        self._text.setToolTip(" ".join(words))
        self._text.setAccessibleName(", ".join([f"{self._name}: {count}", *words]))
        self._fit()

    def offer_win(self, word: str | None) -> None:
        self._win.setToolTip(f"{word} was this board's answer")
        if self._win.isHidden() != (word is None):
            self._win.setVisible(word is not None)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if layout := self.layout():
            layout.activate()
        wordings = [
            f"{self._count}: {' '.join(self._words[:shown])}"
            for shown in range(len(self._words), 0, -1)
        ]
        wordings += [self._count, self._count.replace("likely", "left")]
        wordings.append(self._count.partition(" ")[0])
        width, room = self._text.fontMetrics().horizontalAdvance, self._text.width()
        self._text.setText(next((text for text in wordings if width(text) <= room), ""))
