"""A line of text, with buttons for what the user might do about it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton

from wordhive.ui.message import Message, Offer
from wordhive.ui.widgets.controls import button, icon_button, label, refill, row, set_role

_MOST_FOR_BUTTONS, _BESIDE_BUTTONS = 0.45, 70


class MessageBar(QFrame):
    """With `keeps_room`, it holds its place when empty, so nothing moves under the pointer."""

    shown = Signal()
    withdrawn = Signal()
    """The user has dismissed the message, or taken one of its offers."""

    def __init__(
        self, name: str, *, keeps_room: bool = False, dismissible: bool = True, role: str = "note"
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._keeps_room = keeps_room
        self._dismissible = dismissible
        self._role = role
        self._label = label(wrap=True)
        self._buttons: list[QPushButton] = []
        self._offers = row()
        self._dismiss = icon_button("close", "Dismiss", self._close, "tiny")
        self._parts = row((self._label, 1), self._offers)
        self._parts.setAlignment(self._offers, Qt.AlignmentFlag.AlignRight)
        layout = row((self._parts, 1), self._dismiss)
        layout.setContentsMargins(12, 3, 6, 3)
        self.setLayout(layout)
        self.setMinimumWidth(1)  # Or long buttons would widen a narrow window for good.
        self.setMinimumHeight(self.fontMetrics().height() + 20)
        self.message = Message("…")
        self.clear()

    def keep_room(self, keeps_room: bool) -> None:
        self._keeps_room = keeps_room
        if self.parent() or not keeps_room:  # Or it would open as a window of its own.
            self.setVisible(keeps_room or bool(self.message.text))

    def clear(self) -> None:
        self.show_message(Message())

    def withdraw(self) -> None:
        self.clear()
        self.withdrawn.emit()

    def show_message(self, message: Message) -> None:
        if message == self.message:
            return
        self.message = message
        self._label.setText(message.text)
        offers = [*message.offers, Offer("Undo", message.undo)] if message.undo else message.offers
        self._buttons = [button(offer.label, partial(self._take, offer)) for offer in offers]
        refill(self._offers, self._buttons)
        self._dismiss.setVisible(bool(message.dismiss or (self._dismissible and message.text)))
        set_role(self, "alarm" if message.is_problem else self._role if message.text else "")
        self.keep_room(self._keeps_room)
        if message.text and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.text))
        self._fold()
        self.shown.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _fold(self) -> None:
        """Buttons that would squeeze the text go under it."""
        buttons, ways = sum(it.sizeHint().width() for it in self._buttons), QBoxLayout.Direction
        is_tight = buttons > _MOST_FOR_BUTTONS * self.width()
        self._parts.setDirection(ways.TopToBottom if is_tight else ways.LeftToRight)
        are_too_many = buttons > self.width() - _BESIDE_BUTTONS
        self._offers.setDirection(ways.TopToBottom if are_too_many else ways.LeftToRight)

    def _close(self) -> None:
        if dismiss := self.message.dismiss:
            dismiss()
        else:
            self.withdraw()

    def _take(self, offer: Offer) -> None:
        if self._dismissible:  # A standing notice goes only when its cause does.
            self.withdraw()
        offer.act()
