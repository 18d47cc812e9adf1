"""Under the list: a clue, the word that was last clicked or a tip, and what can be done."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from wordhive.bee.scene import Act, Card
from wordhive.ui.widgets.controls import STRETCH, button, frame, label, row, set_role, show_only

_LEAST_TEXT_WIDTH = 230
_TIPS = {
    Act.ACCEPT: "The game took this word",
    Act.REFUSE: "The game refused this word",
    Act.REFUSE_CLUE: "Leave this clue, and take the next word that might be the answer",
}


class WordCard(QFrame):
    acted = Signal(object)
    """An Act."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self._text = label(wrap=True)
        self._buttons = {
            act: button(act, partial(self.acted.emit, act), "small", _TIPS.get(act, ""))
            for act in Act
        }
        self._button_row = frame(row(STRETCH, *self._buttons.values(), spacing=3))
        self._box = row((self._text, 1), self._button_row, spacing=2)
        self._box.setContentsMargins(8, 4, 4, 4)
        self.setLayout(self._box)

    def show_card(self, card: Card) -> None:
        self._text.setText(card.text)
        self._buttons[Act.NEXT_CLUE].setText("Next" if card.acts[2:] else Act.NEXT_CLUE)
        show_only(self._buttons.values(), [self._buttons[act] for act in card.acts])
        self._button_row.setVisible(bool(card.acts))
        self.setVisible(bool(card.text))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """In a narrow panel, the buttons go under the text."""
        taken = sum(it.sizeHint().width() for it in self._buttons.values() if not it.isHidden())
        needed = min(_LEAST_TEXT_WIDTH, self.fontMetrics().horizontalAdvance(self._text.text()))
        fit_beside, ways = self.width() - taken >= needed, QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if fit_beside else ways.TopToBottom)
