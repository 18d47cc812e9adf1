"""What each menu holds, with the platform's own shortcuts."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLineEdit,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from wordhive.days import Kind
from wordhive.help_level import HelpLevel
from wordhive.profile.profile import Done
from wordhive.profile.settings import Scheme
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Action
from wordhive.ui.page import Page
from wordhive.ui.shell.help import AboutWindow, GuideWindow, LogWindow
from wordhive.ui.shell.pages import Pages
from wordhive.ui.shell.top_bar import Commands, Undoer
from wordhive.ui.widgets.side_window import choose_path
from wordhive.ui.workspace import Workspace

_OnPanel = Callable[[Any], None]
_IS_MACOS = sys.platform == "darwin"
Key = QKeySequence.StandardKey
_SCHEMES = {Scheme.SYSTEM: "As the &System", Scheme.LIGHT: "&Light", Scheme.DARK: "&Dark"}


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        pages: Pages,
        commands: Commands,
        follow: QAbstractButton,
    ) -> None:
        self._window, self._workspace = window, workspace
        self._pages, self._commands = pages, commands
        self._menus = file, edit, view, words, help_menu = [
            window.menuBar().addMenu(title)
            for title in ("&File", "&Edit", "&View", "&Words", "&Help")
        ]
        self._fill_file(file)
        self._fill_edit(edit, commands.undoer)
        self._fill_view(view, follow)
        self._add_for_panel(
            words, "Pl&ay It", lambda it: it.play_advice(), "Ctrl+Return", Kind.WORDLE
        )
        self._add_for_panel(words, "Give Me a &Hint", lambda it: it.give_hint(), "Ctrl+G")
        words.addSeparator()
        _add_item(words, "Word &Lists…", commands.show_lists, "Ctrl+L")
        _add_item(words, "&Import a Word List…", commands.import_list)
        pages.made.connect(partial(_add_page_items, words))
        words.aboutToShow.connect(pages.games)  # Each page adds its items as it is made.
        self._fill_help(help_menu)
        if _IS_MACOS:
            _add_window_menu(window, help_menu.menuAction())

    def _fill_file(self, menu: QMenu) -> None:
        _add_item(menu, "&New Puzzle", self._commands.new_puzzle, Key.New)
        _add_item(menu, "&Open…", self._commands.open_file, Key.Open)
        self._add_for_panel(menu, "&Save List…", lambda it: it.save_list(), "Ctrl+S", Kind.BEE)
        self._add_for_panel(menu, "&Print…", lambda it: it.print_list(), "Ctrl+P", Kind.BEE)
        menu.addSeparator()
        _add_item(menu, "&Back Up…", self._choose_backup)
        _add_item(menu, "&Restore…", lambda: choose_path(self._window, "Restore", self._restore))
        menu.addSeparator()
        leave = _add_item(menu, "&Quit", self._window.close, Key.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu, undoer: Undoer) -> None:
        undo = _add_item(menu, "&Undo", undoer.undo, Key.Undo)
        redo = _add_item(menu, "&Redo", undoer.redo, Key.Redo, "Ctrl+Shift+Z")
        undoer.can_undo_changed.connect(undo.setEnabled)
        undoer.can_redo_changed.connect(redo.setEnabled)
        menu.addSeparator()
        copy = partial(_copy_from_front, self._window, lambda: self._pages.front.copy())
        _add_item(menu, "&Copy Words or Result", copy, Key.Copy)
        _add_item(menu, "&Paste a Puzzle", self._commands.paste, Key.Paste)

    def _fill_view(self, menu: QMenu, follow: QAbstractButton) -> None:
        for number, title in enumerate(self._pages.titles):
            _add_item(menu, title, partial(self._turn_to, number), f"Ctrl+{number + 1}")
        menu.addSeparator()
        for number, level in enumerate(HelpLevel, start=len(self._pages.titles) + 1):
            show = partial(self._set_level, level)
            _add_item(menu, f"Show {level.title()}", show, f"Ctrl+{number}")
        levels = {level: f"&{level.title()}" for level in HelpLevel}
        _add_choice(menu.addMenu("&New Puzzles Show"), self._workspace, "starting_level", levels)
        menu.addSeparator()
        _add_choice(menu.addMenu("&Theme"), self._workspace, "scheme", _SCHEMES)
        _add_switch(menu, self._workspace, "high_contrast", "&High Contrast")
        on_top = _add_switch(menu, self._workspace, "stays_on_top", "Stay &on Top")
        if QApplication.platformName().startswith("wayland"):
            on_top.setText("Stay on Top (Wayland does not allow it)")
            on_top.setEnabled(False)
        menu.addSeparator()
        following = _add_item(menu, "&Follow My Game", follow.toggle, "Ctrl+F")
        following.setCheckable(True)
        menu.aboutToShow.connect(lambda: following.setChecked(follow.isChecked()))
        _add_switch(menu, self._workspace, "starts_following", "&Start with Follow On")

    def _fill_help(self, menu: QMenu) -> None:
        where = self._workspace, self._window
        _add_item(menu, "&Guide and Shortcuts", self._show_guide, Key.HelpContents)
        _add_item(menu, "Error &Log", lambda: LogWindow(*where).show())
        about = _add_item(menu, "&About Wordhive", lambda: AboutWindow(*where).show())
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add_for_panel(self, menu: QMenu, text: str, act: _OnPanel, key: str, *only: Kind) -> None:
        """An item that acts on the panel in front: in any game, or only in those of these kinds."""

        def run() -> None:
            if isinstance(page := self._pages.front, GamePage) and page.panel:
                act(page.panel)

        def enable() -> None:
            page = self._pages.front
            item.setEnabled(isinstance(page, GamePage) and page.state.kind in (only or Kind))

        item = _add_item(menu, text, run, key)
        self._pages.currentChanged.connect(enable)

    def _choose_backup(self) -> None:
        from wordhive.profile.changes.backups import BackUp

        name = f"wordhive-{self._workspace.now().date()}.zip"
        tell = self._workspace.apply_and_tell
        choose_path(self._window, "Back up", lambda path: tell(BackUp(path), str), save_as=name)

    def _restore(self, path: Path) -> None:
        from wordhive.profile.changes.backups import Restore

        def show(done: Done[Any]) -> None:
            self._workspace.configure(**done.result.settings)
            self._workspace.say(f"Restored {done.result}.")

        self._workspace.apply(Restore(path), show)

    def _turn_to(self, number: int) -> None:
        self._pages[number].wanted.emit()

    def _set_level(self, level: HelpLevel) -> None:
        self._pages.front.set_level(level)

    def _show_guide(self) -> None:
        actions = [action for menu in self._menus for action in menu.actions()]
        GuideWindow(actions, self._workspace, self._window).show()


def _add_page_items(menu: QMenu, page: Page) -> None:
    menu.addSeparator()
    for item in page.menu_items():
        _add_item(menu, item.label, item.act)


def _add_item(menu: QMenu, text: str, act: Action, *keys: Key | str) -> QAction:
    action = menu.addAction(text)
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.triggered.connect(lambda: act())
    bindings: list[QKeySequence] = []
    for key in keys:
        bindings += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    # The same keys given twice would be ambiguous, and do nothing.
    action.setShortcuts(list({each.toString(): each for each in bindings}.values()))
    return action


def _add_switch(menu: QMenu, workspace: Workspace, setting: str, title: str) -> QAction:
    action = menu.addAction(title)
    action.setCheckable(True)
    menu.aboutToShow.connect(lambda: action.setChecked(getattr(workspace.settings, setting)))
    action.toggled.connect(lambda is_on: workspace.configure(**{setting: is_on}))
    return action


def _add_choice(menu: QMenu, workspace: Workspace, setting: str, titles: Mapping[Any, str]) -> None:
    def fill() -> None:
        menu.clear()
        for value, title in titles.items():
            action = menu.addAction(title, partial(workspace.configure, **{setting: value}))
            group.addAction(action).setCheckable(True)
            action.setChecked(value == getattr(workspace.settings, setting))

    group = QActionGroup(menu)
    menu.aboutToShow.connect(fill)


def _add_window_menu(window: QMainWindow, before: QAction) -> None:
    """For macOS. Other systems give every window these keys themselves."""

    def front() -> QWidget:
        return QApplication.activeWindow() or window

    menu = QMenu("Window", window)
    _add_item(menu, "Minimise", lambda: front().showMinimized(), "Ctrl+M")
    _add_item(menu, "Close Window", lambda: front().close(), "Ctrl+W", Key.Close)
    window.menuBar().insertMenu(before, menu)


def _copy_from_front(window: QMainWindow, copy_puzzle: Action) -> None:
    """A side window's selection, or else the puzzle. On macOS the menu bar takes their keys too."""
    focused = QApplication.focusWidget()
    if focused is None or focused.window() is window:
        copy_puzzle()
    elif isinstance(focused, QLineEdit | QPlainTextEdit | QTextEdit):
        focused.copy()
