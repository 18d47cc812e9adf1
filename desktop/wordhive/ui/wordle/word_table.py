"""A table whose rows are words that can be played."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent

from wordhive.ui.widgets.table import Column, Table

_MOST_LETTERS_AT_FULL_WIDTH = 9


class WordTable(Table):
    word_picked = Signal(str)
    word_menu_wanted = Signal(str, QPoint)

    def __init__(
        self,
        name: str,
        word: Callable[[Any], str],
        more: Sequence[Column] = (),
        *,
        title: str = "",
    ) -> None:
        super().__init__(name, [Column(title, word, is_bold=True), *more], titled=bool(title))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.picked.connect(lambda index: self.word_picked.emit(word(self.items[index.row()])))
        self.menu_wanted.connect(
            lambda index, where: self.word_menu_wanted.emit(word(self.items[index.row()]), where)
        )

    def fit_words(self, length: int) -> None:
        """Make the words' column just wide enough, and leave the rest to the others."""
        word, *others = self.columns
        widest = "N" * min(length + 1, _MOST_LETTERS_AT_FULL_WIDTH)
        if others and word.widest != widest:
            self.columns = [replace(word, widest=widest), *others]
            self.measure()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click played a word, and by the second another is under the pointer.
        self._clicked_with = Qt.MouseButton.NoButton
