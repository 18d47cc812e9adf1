import sys
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QMenu,
    QTableView,
    QWidget,
)

from wordhive.help_level import HelpLevel
from wordhive.profile.reports import Report
from wordhive.profile.settings import load_settings
from wordhive.selftest.robot import Robot
from wordhive.ui.app import create_window, prepare

CHOICES = (
    *("Word list", "Boards", "Guesses allowed", "Word length", "Which words can be the answer"),
    *("Hard mode", "Known letters", "Minimum length", "Which puzzle this is"),
)


class Player(Robot):
    """The robot, with what only tests need."""

    def find(self, name):
        """It opens the choices, or unfolds the keyboard, to get at a control of theirs."""
        if not self.find_all(name):
            if name in CHOICES:
                self.settle()
                self.click("Choices")
            elif name.startswith("Key "):
                self.click("Show keyboard")
        return super().find(name)

    def paste(self, content):
        clipboard = QApplication.clipboard()
        (clipboard.setText if isinstance(content, str) else clipboard.setImage)(content)
        self.click_top("Paste")
        self.settle()

    def paste_mine(self, content):
        """A game that is finished when it is first seen counts only after a click."""
        self.paste(content)
        self.click("Count it as mine")
        self.settle()

    def press(self, *keys: str) -> None:
        """Keys by name, such as 'A', 'Space' or 'Ctrl+Z'."""
        for key in keys:
            target = QApplication.activePopupWidget() or QApplication.activeWindow() or self.window
            QTest.keySequence(target.windowHandle(), QKeySequence(key))
            QApplication.processEvents()

    def click_top(self, name):
        widget = next(w for w in self.find_all(name) if self.window.top_bar.isAncestorOf(w))
        self.click_on(widget)

    def choose(self, name, title):
        self.settle()
        box = self.find(name)
        self.click_on(box)
        view, index = box.view(), box.model().index(box.findText(title), 0)
        self.wait_until(view.isVisible)
        view.scrollTo(index)
        # A drop-down takes a quick second click for the end of the one that opened it.
        self.wait_until(
            lambda: (
                self.click_at(view.viewport(), view.visualRect(index).center())
                or not view.isVisible()
            )
        )
        self.settle()

    def choose_from_popup(self, title):
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text() == title)
        self.click_at(menu, menu.actionGeometry(action).center())

    def menu(self, title, *, wait=True):
        for menu in self.window.menuBar().findChildren(QMenu):
            menu.aboutToShow.emit()
        actions = (a for menu in self.window.findChildren(QMenu) for a in menu.actions())
        next(action for action in actions if action.iconText() == title).trigger()
        if wait:
            self.settle()

    def pick_file(self, path):
        self.settle()
        dialog = self.window.findChild(QFileDialog)
        dialog.focusWidget().setText(str(path))
        dialog.accept()
        self.settle()

    def ask_for_menu(self, view_name, word):
        self.click_item(view_name, word, Qt.MouseButton.RightButton)
        self.wait_until(QApplication.activePopupWidget)

    def everything_said(self):
        """All that a screen reader could find, in view or not."""
        self.settle()
        widgets = self.window.findChildren(QWidget)
        models = [w.model() for w in widgets if isinstance(w, QTableView)]
        cells = (
            model.index(row, column).data()
            for model in models
            for row in range(model.rowCount())
            for column in range(model.columnCount())
        )
        labels = (w.text() for w in widgets if isinstance(w, QLabel))
        names = (f"{w.accessibleName()} {w.toolTip()}" for w in widgets)
        return "\n".join(map(str, [*cells, *labels, *names]))

    def come_back(self):
        """As when the user returns from another program."""
        self.settle()
        QApplication.sendEvent(self.window, QEvent(QEvent.Type.WindowActivate))
        self.settle()

    @property
    def bee(self):
        return self.window.pages[0]

    @property
    def wordle(self):
        return self.window.pages[1]

    @property
    def warning(self):
        self.settle()
        return self.window.warnings.text

    @property
    def stored(self):
        """Each stored game as its date and its letters or rows, the oldest first."""
        self.settle()
        games = self.window.workspace.profile.games.all()
        records = [Report(game, None).record for game in reversed(games)]
        return [(r["date"], r.get("letters") or " ".join(r["rows"])) for r in records]

    @property
    def message(self):
        self.settle()
        return self.window.messages.message.text

    @property
    def rows(self):
        return [str(row) for row in self.wordle.state.rows().values()]


class Calendar:
    """A clock that a test sets. It ticks a little each time that it is read."""

    def __init__(self):
        self.set("2026-03-02 12:00")

    def set(self, moment, zone="America/New_York"):
        self._now = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone))

    def now(self):
        self._now += timedelta(milliseconds=1)
        return self._now

    def turn(self, hours=24):
        self._now += timedelta(hours=hours)

    def travel(self, zone):
        self._now = self._now.astimezone(ZoneInfo(zone))

    @property
    def day(self):
        return self._now.date()


@pytest.fixture(scope="session")
def application(qapp):
    if sys.platform != "linux":
        # Offscreen, Qt asks for a font that only Linux has, and would settle for any at all.
        font = qapp.font()
        font.setFamilies(["Segoe UI", "Helvetica Neue", "Liberation Sans"])
        qapp.setFont(font)
    prepare(qapp)
    yield qapp
    qapp.clipboard().clear()


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def start(application, qtbot, home, calendar, monkeypatch):
    """Open a window on the test's data folder, with `level` chosen unless one is stored."""
    windows = []

    def open_window(size=(1040, 720), level=HelpLevel.ANSWERS):
        def load(database):
            settings = load_settings(database)
            return replace(settings, starting_level=settings.starting_level or level)

        monkeypatch.setattr("wordhive.ui.workspace.load_settings", load)
        window = create_window(home, calendar.now)
        qtbot.addWidget(window, before_close_func=lambda window: window.close_without_saving())
        windows.append(window)
        if size:
            window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()  # A bare X server has no window manager to do it.
        player = Player(window)
        player.settle()
        return player

    yield open_window
    assert not any(window.workspace.log.read() for window in windows)


@pytest.fixture
def player(start):
    return start()


@pytest.fixture
def bee(player):
    player.pick_letters("CBIEMNA")
    player.settle()
    return player


@pytest.fixture
def wordle(player):
    player.click_tab("Wordle")
    return player
