"""Short ways to make the standard controls and lay them out. Roles are styled in style.qss."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from wordhive.ui.message import Offer
from wordhive.ui.theme import icon

_WIDEST_SHEET = 320
STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""Something to lay out: alone, with its share of the spare room, or STRETCH for a gap."""

Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)


def named(widget: Widget, name: str) -> Widget:
    """What a screen reader calls it."""
    widget.setAccessibleName(name)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def label(text: str = "", role: str = "", *, wrap: bool = False, scale: float = 1) -> QLabel:
    """Always plain text, since it may come to hold the user's."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    set_role(made, role)
    if scale != 1:
        font = QFont()
        font.setPointSizeF(made.font().pointSizeF() * scale)
        made.setFont(font)
    return made


def centred(made: QLabel) -> QLabel:
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def button(text: str, act: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    made = dressed(QPushButton(text), act, role)
    made.setToolTip(tip)
    return made


def dressed(made: QPushButton, act: Callable[[], object], role: str) -> QPushButton:
    """Give a button its name, its look and its action."""
    made.setAccessibleName(made.text().rstrip("…"))
    made.setAutoDefault(False)
    set_role(made, role)
    # A click leaves the keys where they were, on the puzzle.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: act())
    return made


def icon_button(picture: str, name: str, act: Callable[[], object], role: str) -> QPushButton:
    made = button("", act, role, tip=name)
    made.setIcon(icon(picture))
    made.setAccessibleName(name)
    return made


def row(*parts: Part, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 6, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def grid(parent: QWidget, spacing: int) -> QGridLayout:
    made = QGridLayout(parent)
    made.setContentsMargins(0, 0, 0, 0)
    made.setSpacing(spacing)
    return made


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    set_role(made, role)
    made.setLayout(layout)
    return made


def scroller(content: QWidget) -> QScrollArea:
    """It scrolls up and down only."""
    made = QScrollArea(widgetResizable=True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setWidget(content)
    return made


def show_only(widgets: Iterable[QWidget], wanted: Collection[QWidget]) -> None:
    """The others are hidden first, or for a moment all would ask for room."""
    for each in sorted(widgets, key=wanted.__contains__):
        each.setVisible(each in wanted)


def yielding(widget: Widget, least_height: int) -> Widget:
    """It takes whatever height is left over, and asks for no more than this."""
    widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    widget.setMinimumHeight(least_height)
    return widget


def refill(box: QLayout, widgets: Sequence[QWidget]) -> None:
    while (item := box.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()  # Not at once, since one of its buttons may be the caller.
    for widget in widgets:
        box.addWidget(widget)


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, share)
        else:
            box.addLayout(item, share)
    return box


class Chooser(QComboBox):
    """A drop-down of values. `act` is given the user's choices only."""

    def __init__(
        self, name: str, titles: Mapping[Any, str], act: Callable[[Any], None], now: object = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
        self.activated.connect(lambda index: act(self._values[index]))
        self._titles: Mapping[Any, str] = {}
        self._values: list[Any] = []
        self.offer(titles)
        self.show_value(now)

    def offer(self, titles: Mapping[Any, str]) -> None:
        if list(titles.items()) != list(self._titles.items()):
            self._titles, self._values = titles, list(titles)
            self.clear()
            self.addItems(list(titles.values()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page past it must not change a game's rules.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.showPopup()  # Or each value on the way would be chosen.
        else:
            super().keyPressEvent(event)

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)


class Choices(QWidget):
    """It signals the user's choices only."""

    chosen = Signal(object)

    def __init__(self, titles: Mapping[Any, str], role: str = "choice") -> None:
        super().__init__()
        self.buttons = {
            value: button(title, partial(self._choose, value), role)
            for value, title in titles.items()
        }
        self.setLayout(row(*self.buttons.values(), spacing=2))
        for each in self.buttons.values():
            each.setCheckable(True)

    def offer_only(self, values: Collection[Any]) -> None:
        for value, each in self.buttons.items():
            each.setVisible(value in values)

    def show_value(self, shown: object) -> None:
        for value, each in self.buttons.items():
            each.setChecked(value == shown)

    def _choose(self, value: object) -> None:
        self.show_value(value)
        self.chosen.emit(value)


def pop_out(opener: QWidget, *controls: Chooser | QCheckBox) -> None:
    """Controls that stand by a button until one is used, or Escape or a click dismisses them."""
    if old := opener.findChild(QFrame):
        old.setParent(None)
        old.deleteLater()
    sheet = frame(column(*controls, margin=10, spacing=8), "sheet")
    sheet.setParent(opener, Qt.WindowType.Popup)
    sheet.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # Or the button would open it again.
    sheet.setMaximumWidth(_WIDEST_SHEET)
    for control in controls:
        used = control.activated if isinstance(control, Chooser) else control.clicked
        used.connect(sheet.close)
    sheet.adjustSize()
    corner = opener.mapTo(opener.window(), QPoint(0, -sheet.height() - 2))
    sheet.move(opener.window().mapToGlobal(QPoint(corner.x(), max(0, corner.y()))))
    sheet.show()
    controls[0].setFocus()


def pop_up(parent: QWidget, where: QPoint, *offers: Offer) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for offer in offers:
        menu.addAction(offer.label, offer.act)
    menu.popup(where)
