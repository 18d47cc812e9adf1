"""A table whose rows are words that can be played."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal

from wordhive.ui.widgets.table import Column, Table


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
