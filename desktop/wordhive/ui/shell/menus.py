"""What each menu holds."""

import sys
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from wordhive.help_level import HelpLevel
from wordhive.ui.export import back_up, restore
from wordhive.ui.message import Action
from wordhive.ui.page import Page
from wordhive.ui.shell.mac_menus import add_window_menu, copy_from_front
from wordhive.ui.shell.menu_items import Key, add_item, add_settings
from wordhive.ui.shell.pages import Pages
from wordhive.ui.shell.undoer import Undoer
from wordhive.ui.widgets.side_window import choose_path
from wordhive.ui.workspace import Workspace

_IS_MACOS = sys.platform == "darwin"


class Commands(NamedTuple):
    """Those of the window that are no page's."""

    paste: Action
    open_file: Action
    show_lists: Action
    import_list: Action


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        pages: Pages,
        commands: Commands,
        undoer: Undoer,
    ) -> None:
        self._window, self._workspace = window, workspace
        self._pages, self._commands = pages, commands
        self._menus = file, edit, view, words, help_menu = [
            window.menuBar().addMenu(title)
            for title in ("&File", "&Edit", "&View", "&Words", "&Help")
        ]
        self._fill_file(file)
        self._fill_edit(edit, undoer)
        self._fill_view(view)
        add_item(words, "Word &Lists…", commands.show_lists, "Ctrl+L")
        add_item(words, "&Import a Word List…", commands.import_list)
        pages.made.connect(partial(_add_page_items, words))
        words.aboutToShow.connect(pages.games)  # Each page adds its items as it is made.
        self._fill_help(help_menu)
        if _IS_MACOS:
            add_window_menu(window, help_menu.menuAction())

    def _fill_file(self, menu: QMenu) -> None:
        add_item(menu, "&New Puzzle", lambda: self._pages.front.new_puzzle(), Key.New)
        add_item(menu, "&Open…", self._commands.open_file, Key.Open)
        menu.addSeparator()
        add_item(menu, "&Back Up…", self._choose_backup)
        restore_from = partial(restore, self._workspace)
        add_item(menu, "&Restore…", lambda: choose_path(self._window, "Restore", restore_from))
        menu.addSeparator()
        leave = add_item(menu, "&Quit", self._window.close, Key.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu, undoer: Undoer) -> None:
        undo = add_item(menu, "&Undo", undoer.undo, Key.Undo)
        redo = add_item(menu, "&Redo", undoer.redo, Key.Redo, "Ctrl+Shift+Z")
        undoer.can_undo_changed.connect(undo.setEnabled)
        undoer.can_redo_changed.connect(redo.setEnabled)
        menu.addSeparator()
        copy = partial(copy_from_front, self._window, lambda: self._pages.front.copy())
        add_item(menu, "&Copy Words or Result", copy, Key.Copy)
        add_item(menu, "&Paste a Puzzle", self._commands.paste, Key.Paste)

    def _fill_view(self, menu: QMenu) -> None:
        for number, title in enumerate(self._pages.titles):
            add_item(menu, title, partial(self._turn_to, number), f"Ctrl+{number + 1}")
        menu.addSeparator()
        for number, level in enumerate(HelpLevel, start=len(self._pages.titles) + 1):
            add_item(
                menu, f"Show {level.title()}", partial(self._set_level, level), f"Ctrl+{number}"
            )
        add_settings(menu, self._workspace)

    def _fill_help(self, menu: QMenu) -> None:
        add_item(menu, "&Guide and Shortcuts", self._show_guide, Key.HelpContents)
        add_item(menu, "Error &Log", self._show_log)
        about = add_item(menu, "&About Wordhive", self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _choose_backup(self) -> None:
        name = f"wordhive-{self._workspace.now().date()}.zip"
        choose_path(self._window, "Back up", partial(back_up, self._workspace), save_as=name)

    def _turn_to(self, number: int) -> None:
        self._pages[number].wanted.emit()

    def _set_level(self, level: HelpLevel) -> None:
        self._pages.front.set_level(level)

    def _show_guide(self) -> None:
        from wordhive.ui.shell.help import GuideWindow

        actions = [action for menu in self._menus for action in menu.actions()]
        GuideWindow(actions, self._workspace, self._window).show()

    def _show_log(self) -> None:
        from wordhive.ui.shell.help import LogWindow

        LogWindow(self._workspace, self._window).show()

    def _show_about(self) -> None:
        from wordhive.ui.shell.help import AboutWindow

        AboutWindow(self._workspace, self._window).show()


def _add_page_items(menu: QMenu, page: Page) -> None:
    menu.addSeparator()
    for item in page.menu_items():
        add_item(menu, item.label, item.act)
