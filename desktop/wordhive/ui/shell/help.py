"""The guide, About and the error log."""

from collections.abc import Iterable

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser, QWidget

from wordhive import __version__
from wordhive.bundle import RESOURCES
from wordhive.notices import notices
from wordhive.ui.theme import icon
from wordhive.ui.widgets.controls import button, column, label, named, row
from wordhive.ui.widgets.side_window import SideWindow
from wordhive.ui.workspace import Workspace


class GuideWindow(SideWindow):
    def __init__(self, actions: Iterable[QAction], workspace: Workspace, parent: QWidget) -> None:
        super().__init__("Guide", workspace, parent)
        native = QKeySequence.SequenceFormat.NativeText
        shortcuts = "".join(
            f"| {action.shortcut().toString(native)} | {action.iconText()} |\n"
            for action in actions
            if not action.shortcut().isEmpty()
        )
        self.page = named(QTextBrowser(), "Guide")
        # The guide ends in its table of keys, and the menus' own go on from there.
        self.page.setMarkdown((RESOURCES / "guide.md").read_text("utf-8") + shortcuts)
        self.page.document().setDocumentMargin(12)
        self.lay_out(self.page)


class AboutWindow(SideWindow):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__("About Wordhive", workspace, parent)
        picture = label()
        picture.setPixmap(icon("wordhive").pixmap(72))
        words = column(
            label(f"Wordhive {__version__}", "heading", scale=1.4),
            label("Solves Wordle and the Spelling Bee, offline.", wrap=True),
            label("Wordhive is not affiliated with The New York Times.", "muted", wrap=True),
            spacing=2,
        )
        self.notices = named(QPlainTextEdit(notices(), readOnly=True), "Third-party notices")
        self.lay_out(row(picture, (words, 1), spacing=14), self.notices)


class LogWindow(SideWindow):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__("Error log", workspace, parent)
        log = workspace.log
        self.text = named(QPlainTextEdit(log.read(), readOnly=True), "Error log")
        self.text.setPlaceholderText("No error has been logged.")
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        folder = QUrl.fromLocalFile(log.path.parent)
        reveal = button("Open its folder", lambda: QDesktopServices.openUrl(folder))
        reveal.setEnabled(log.path.exists())
        self.lay_out(label(str(log.path), "muted", wrap=True), self.text, buttons=(reveal,))
