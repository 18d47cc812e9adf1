"""The Follow my game switch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QPushButton, QSizePolicy

from wordhive.errors import WordhiveError
from wordhive.ui.game_page import GamePage
from wordhive.ui.theme import ICONS, icon
from wordhive.ui.widgets.controls import set_role
from wordhive.ui.workspace import Workspace

if TYPE_CHECKING:
    from wordhive.ui.follow.following import Following
    from wordhive.ui.follow.portal import Share

_NAME = "Follow my game"
_LABEL = "Follow"
_ICON_ALONE = 28
_PADDING = 14
_TIPS = {
    False: f"{_NAME}: watch the screen, and keep in step with the puzzle on it",
    True: "Wordhive is watching the screen. Click to stop.",
}


class FollowSwitch(QPushButton):
    def __init__(self, pages: Callable[[], Sequence[GamePage[Any]]], workspace: Workspace) -> None:
        super().__init__(_LABEL)
        self._pages, self._workspace = pages, workspace
        self._share: Share | None = None
        eye = QIcon(icon("eye"))
        eye.addFile(str(ICONS / "eye-on.svg"), state=QIcon.State.On)
        self.setIcon(eye)
        self.setAccessibleName(_NAME)
        self.setToolTip(_TIPS[False])
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_role(self, "switch")
        self.setMinimumWidth(_ICON_ALONE)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.toggled.connect(self._switch)

    @cached_property
    def following(self) -> Following:
        from wordhive.ui.follow.following import Following

        following = Following(self._pages(), self._workspace, self)
        following.watcher.failed.connect(self._give_up)
        following.watcher.sighted.connect(self._remember_share)
        return following

    def stop(self) -> None:
        self.setChecked(False)

    def sizeHint(self) -> QSize:
        """With room for the label, shown or not."""
        hint = super().sizeHint()
        label = self.fontMetrics().horizontalAdvance(_LABEL)
        return QSize(_ICON_ALONE + _PADDING + label, hint.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setText(_LABEL if self.width() >= self.sizeHint().width() else "")

    def _switch(self, is_on: bool) -> None:
        from wordhive.ui.follow.grabbing import is_wayland, why_no_picture

        self._workspace.is_following = is_on
        self._workspace.following_switched.emit()
        self.setToolTip(_TIPS[is_on])
        self.window().setWindowTitle("Wordhive (following your game)" if is_on else "Wordhive")
        self._show_border(is_on and is_wayland())
        if not is_on:
            self._end()
        elif is_wayland():
            self._ask_for_a_window()
        elif reason := why_no_picture():
            self._give_up(WordhiveError(reason))
        else:
            self.following.start()

    def _show_border(self, is_shown: bool) -> None:
        """By which Wordhive knows itself in a shared picture."""
        window = self.window()
        if isinstance(window, QMainWindow) and (content := window.centralWidget()):
            set_role(content, "shared" if is_shown else "")
            content.update()

    def _ask_for_a_window(self) -> None:
        from wordhive.ui.follow.portal import Share

        self._workspace.say("Choose your game's window, if the system asks what to share.")
        self._share = self.following.watcher.source = Share(self._workspace, self)
        self._share.began.connect(self.following.start)
        self._share.ended.connect(self._give_up)
        self._workspace.configure(share_token="")

    def _remember_share(self) -> None:
        """Only once it has shown a puzzle, or a wrong choice could never be changed."""
        if self._share:
            self._workspace.configure(share_token=self._share.token)

    def _give_up(self, error: Exception) -> None:
        self.stop()
        self._workspace.report(error)

    def _end(self) -> None:
        self.following.watcher.stop()
        if self._share:
            self._share.stop()
            self._share = None
        self._workspace.say()
