"""The window's pages. Each is made when it is first needed, so that the window opens sooner."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from wordhive.ui.game_page import GamePage
from wordhive.ui.page import Page
from wordhive.ui.workspace import Workspace

Tabs = Mapping[str, Callable[[Workspace], Page]]
"""Each title, and how its page is made."""


class Pages(QStackedWidget):
    made = Signal(object)

    def __init__(self, tabs: Tabs, workspace: Workspace) -> None:
        super().__init__()
        self._tabs, self._workspace = tabs, workspace
        self._pages: dict[int, Page] = {}
        self.titles = list(tabs)

    def __getitem__(self, number: int) -> Page:
        if number not in self._pages:
            title = self.titles[number]
            page = self._pages[number] = self._tabs[title](self._workspace)
            page.setAccessibleName(f"{title} {'puzzle' if isinstance(page, GamePage) else 'page'}")
            self.addWidget(page)
            self.made.emit(page)
        return self._pages[number]

    @property
    def front(self) -> Page:
        return next(page for page in self._pages.values() if page is self.currentWidget())

    def games(self) -> list[GamePage[Any]]:
        """All of them, which this makes if need be."""
        pages = (self[number] for number in range(len(self._tabs)))
        return [page for page in pages if isinstance(page, GamePage)]

    def number_of(self, page: Page) -> int:
        return next(number for number, each in self._pages.items() if each is page)
