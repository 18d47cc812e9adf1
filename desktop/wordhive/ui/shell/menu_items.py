"""The menu bar, with the platform's own shortcuts."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from wordhive.help_level import HelpLevel
from wordhive.profile.settings import Scheme
from wordhive.ui.message import Action
from wordhive.ui.workspace import Workspace

Key = QKeySequence.StandardKey
_SCHEMES = {Scheme.SYSTEM: "As the &System", Scheme.LIGHT: "&Light", Scheme.DARK: "&Dark"}


def add_item(menu: QMenu, text: str, act: Action, *keys: Key | str) -> QAction:
    action = menu.addAction(text)
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.triggered.connect(lambda: act())
    bindings = [
        binding.toString()
        for key in keys
        for binding in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    # The same keys given twice would be ambiguous, and do nothing.
    action.setShortcuts([QKeySequence(binding) for binding in dict.fromkeys(bindings)])
    return action


def add_settings(view: QMenu, workspace: Workspace) -> None:
    levels = {level: f"&{level.title()}" for level in HelpLevel}
    _add_choice(view.addMenu("&New Puzzles Show"), workspace, "starting_level", levels)
    view.addSeparator()
    _add_choice(view.addMenu("&Theme"), workspace, "scheme", _SCHEMES)
    _add_switch(view, workspace, "high_contrast", "&High Contrast")
    _add_switch(view, workspace, "stays_on_top", "Stay &on Top")


def _add_switch(menu: QMenu, workspace: Workspace, setting: str, title: str) -> None:
    action = menu.addAction(title)
    action.setCheckable(True)
    menu.aboutToShow.connect(lambda: action.setChecked(getattr(workspace.settings, setting)))
    action.toggled.connect(lambda is_on: workspace.configure(**{setting: is_on}))


def _add_choice(menu: QMenu, workspace: Workspace, setting: str, titles: Mapping[Any, str]) -> None:
    group = QActionGroup(menu)
    for value, title in titles.items():
        action = menu.addAction(title, partial(workspace.configure, **{setting: value}))
        action.setCheckable(True)
        group.addAction(action)

    def tick() -> None:
        group.actions()[list(titles).index(getattr(workspace.settings, setting))].setChecked(True)

    menu.aboutToShow.connect(tick)
