"""Using the window as a person does: real clicks and keys, on controls found by their names."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLabel, QScrollArea, QWidget

from wordhive.ui.shell.window import Window
from wordhive.wordle.colours import COLOUR_NAMES

_SECONDS_TO_WAIT = 40
_LEFT = Qt.MouseButton.LeftButton


class Robot:
    def __init__(self, window: Window) -> None:
        self.window = window

    def wait_until(self, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + _SECONDS_TO_WAIT
        while not holds():
            if time.monotonic() > deadline:
                raise TimeoutError("The window did not come to the expected state.")
            time.sleep(0.001)  # Unlike QTest.qWait, this lets the workers run.
            QApplication.processEvents()

    def show_window(self) -> None:
        self.window.show()
        self.wait_until(self.window.windowHandle().isExposed)

    def settle(self) -> None:
        """Wait until every result is in and drawn."""
        QApplication.processEvents()
        self.wait_until(lambda: self.window.workspace.is_idle)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def find_all(self, name: str) -> list[QWidget]:
        """Visible controls with this accessible name, or with it before a comma."""
        return [
            widget
            for widget in self.window.findChildren(QWidget)
            if widget.isVisible() and f"{widget.accessibleName()},".startswith(f"{name},")
        ]

    def find(self, name: str) -> QWidget:
        if found := self.find_all(name):
            return found[-1]
        raise LookupError(f"Nothing named {name!r} is in view.")

    def click(self, name: str, button: Qt.MouseButton = _LEFT) -> None:
        self.click_on(self.find(name), button)

    def click_first(self, start: str) -> None:
        """The first control whose name starts like this."""
        self.settle()
        widgets = (widget for widget in self.window.findChildren(QWidget) if widget.isVisible())
        widget = next(widget for widget in widgets if widget.accessibleName().startswith(start))
        self.click_on(widget)

    def click_on(self, widget: QWidget, button: Qt.MouseButton = _LEFT) -> None:
        self.click_at(widget, widget.rect().center(), button)

    def click_at(self, widget: QWidget, point: QPoint, button: Qt.MouseButton = _LEFT) -> None:
        """The click goes to the window, so whatever covers the widget gets it instead."""
        top = widget.window()
        for area in top.findChildren(QScrollArea):
            if (content := area.widget()) and content.isAncestorOf(widget):
                spot = widget.mapTo(content, point)
                area.ensureVisible(spot.x(), spot.y(), 0, 4)
        QTest.mouseClick(
            top.windowHandle(), button, Qt.KeyboardModifier.NoModifier, widget.mapTo(top, point)
        )
        QApplication.processEvents()

    def click_tab(self, title: str) -> None:
        tabs = self.window.top_bar.tabs
        number = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        self.click_at(tabs, tabs.tabRect(number).center())

    def click_item(self, view_name: str, text: str, button: Qt.MouseButton = _LEFT) -> None:
        view = self._view(view_name)
        model = view.model()
        cells = ((r, c) for r in range(model.rowCount()) for c in range(model.columnCount()))
        index = next(model.index(*at) for at in cells if model.index(*at).data() == text)
        view.scrollTo(index)
        self.click_at(view.viewport(), view.visualRect(index).center(), button)

    def items(self, view_name: str, column: int | None = None, limit: int = 500) -> list[str]:
        """A view's texts in reading order, once it has settled."""
        model = self._view(view_name).model()
        columns = range(model.columnCount()) if column is None else [column]
        rows = range(min(limit, model.rowCount()))
        return [text for r in rows for c in columns if (text := model.index(r, c).data())]

    def text(self) -> str:
        """All the labels in view, once the window has settled."""
        self.settle()
        return "\n".join(w.text() for w in self.window.findChildren(QLabel) if w.isVisible())

    def recommended(self) -> str:
        self.settle()
        return self.find("Recommended").accessibleName().removeprefix("Recommended, ")

    def pick_letters(self, letters: str) -> None:
        for letter in letters:
            self.click(f"Letter {letter}")

    def click_row(self, number: int, guess: str, colours: str) -> None:
        for letter in guess:
            self.click(f"Key {letter}")
        self.click_colours(number, colours)

    def click_colours(self, number: int, colours: str, board: int | None = None) -> None:
        row = f"Board {board}, row {number}" if board else f"Row {number}"
        for place, colour in enumerate(colours, start=1):
            tile = self.find(f"{row}, letter {place}")
            for _ in COLOUR_NAMES:
                if not tile.accessibleName().endswith(COLOUR_NAMES[colour]):
                    self.click_on(tile)
            QApplication.processEvents()  # Or a row that needs no click would hold up the window.

    def _view(self, name: str) -> QAbstractItemView:
        self.settle()
        return next(w for w in self.find_all(name) if isinstance(w, QAbstractItemView))
