"""The choice of how much to give away."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordhive.help_level import HelpLevel
from wordhive.ui.widgets.controls import button, row

_TIPS = {
    HelpLevel.COUNTS: "Show only how many words there are",
    HelpLevel.HINTS: "Show a nudge at a time",
    HelpLevel.ANSWERS: "Show everything",
}


class LevelPicker(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._buttons = {
            level: button(level.title(), partial(self.chosen.emit, level), "choice", tip)
            for level, tip in _TIPS.items()
        }
        self.setLayout(row(*self._buttons.values(), spacing=2))
        for each in self._buttons.values():
            each.setCheckable(True)
            each.setAutoExclusive(True)

    def show_level(self, level: HelpLevel) -> None:
        self._buttons[level].setChecked(True)
