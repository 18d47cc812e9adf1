"""A small grid of letters to fill the hive from."""

import math
from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from wordhive.ui.widgets.controls import button

_FEWEST_COLUMNS = 9
_ROWS = 3


class Picker(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._keys: dict[str, QPushButton] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)

    def show_letters(self, alphabet: str, in_use: Collection[str]) -> None:
        if list(self._keys) != list(alphabet):
            self._rebuild(alphabet)
        for letter, key in self._keys.items():
            key.setEnabled(letter not in in_use)

    def _rebuild(self, alphabet: str) -> None:
        for old in self._keys.values():
            old.setParent(None)
            old.deleteLater()
        self._keys = {c: button(c, partial(self.picked.emit, c), "letter") for c in alphabet}
        columns = max(_FEWEST_COLUMNS, math.ceil(len(alphabet) / (_ROWS + len(alphabet) // 40)))
        for number, (letter, key) in enumerate(self._keys.items()):
            key.setAccessibleName(f"Letter {letter}")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # With a keyboard, one types the letter.
            key.setMinimumWidth(18)
            self._grid.addWidget(key, *divmod(number, columns))
