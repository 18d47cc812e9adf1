"""What the side windows share, and choosing a file to read or to export to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit, QWidget

from wordhive.intake.account import Account
from wordhive.job import Job
from wordhive.profile.files import save_text
from wordhive.profile.profile import Change
from wordhive.ui.tasks.worker import Request
from wordhive.ui.widgets.controls import STRETCH, Part, button, column, named, row
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace

_MOST_LINES = 300
"""Laying out more would hold up the window."""
_FORM_WIDTH = 350
_FRAME = QSize(8, 44)
"""Room for the borders and the title bar, whose size is not known until they are shown."""


def within_screen(window: QWidget, size: QSize) -> QSize:
    return size.boundedTo(window.screen().availableSize() - _FRAME)


class SideWindow(QDialog):
    """It replaces any other of its kind, and repeats the messages that it may be covering."""

    def __init__(self, title: str, workspace: Workspace, parent: QWidget) -> None:
        for other in parent.window().findChildren(type(self)):
            other.close()
        super().__init__(parent.window())
        self.workspace = workspace
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.messages = MessageBar("Message")
        workspace.said.connect(self.messages.show_message)
        self.messages.withdrawn.connect(workspace.say)

    def lay_out(self, *parts: Part, buttons: tuple[QWidget, ...] = ()) -> None:
        closing = row(*buttons, STRETCH, button("Close", self.close))
        self.setLayout(column(*parts, self.messages, closing, spacing=10, margin=14))
        self.resize(within_screen(self, QSize(620, 520)))


class Form(SideWindow):
    """A small one that makes one change. It stays open if that is refused."""

    def __init__(self, title: str, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(title, workspace, parent)
        self._submitted: object = None
        workspace.applied.connect(self._on_applied)

    def lay_out(self, *parts: Part, buttons: tuple[QWidget, ...] = ()) -> None:
        super().lay_out(*parts, buttons=buttons)
        self.resize(_FORM_WIDTH, 0)

    def submit(self, change: Change[Any], told: str | Callable[[Any], str]) -> None:
        self._submitted = change
        self.workspace.apply_and_tell(change, told)

    def _on_applied(self, change: object) -> None:
        if change is self._submitted:
            self.close()


def choose_path(
    parent: QWidget,
    title: str,
    then: Callable[[Path], object],
    *,
    folder: bool = False,
    save_as: str = "",
) -> None:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(save_as)
    else:
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.Directory if folder else modes.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def export(workspace: Workspace, text: Callable[[], str], path: Path) -> None:
    """It waits behind any change that is being saved, and finishes even if its window closes."""

    def write(_: Job) -> None:
        save_text(text(), path)

    told = f"Exported to {path}."
    workspace.saving.submit(Request(Job(), write, lambda _: workspace.say(told), workspace.report))


class AccountView(QPlainTextEdit):
    """It is hidden while it has nothing to tell."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        named(self, "What was left out")
        self.hide()

    def show_account(self, account: Account[Any]) -> None:
        lines = [*account.notes, *map(str, account.skipped[:_MOST_LINES])][:_MOST_LINES]
        if unshown := len(account.notes) + len(account.skipped) - len(lines):
            lines.append(f"And {unshown:,} more, which the command “wordhive identify” lists.")
        self.setPlainText("\n".join(lines))
        self.setVisible(bool(lines))
