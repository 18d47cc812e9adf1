"""What is wrong with the user's data: above the pages, and as a question before quitting."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from wordhive.errors import WordhiveError
from wordhive.ui.message import Action, Message
from wordhive.ui.widgets.controls import STRETCH, button, column, label, row
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace


class Warnings(QWidget):
    """A failure to save goes when saving works again. Any other stays until it is dismissed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._lasting, self._saving = MessageBar("Warning"), MessageBar("Warning")
        self.setLayout(column(self._lasting, self._saving))
        for bar in (self._lasting, self._saving):
            bar.shown.connect(lambda: self.setVisible(bool(self.text)))
        self.hide()
        workspace.warned.connect(self._warn)
        workspace.saver.failed.connect(self._on_save_failed)
        workspace.saver.recovered.connect(self._saving.clear)

    @property
    def text(self) -> str:
        return f"{self._lasting.message.text}\n{self._saving.message.text}".strip()

    def _warn(self, text: str) -> None:
        if text not in self.text:
            lines = f"{self._lasting.message.text}\n{text}".strip()
            self._lasting.show_message(Message(lines, is_problem=True))

    def _on_save_failed(self, error: Exception) -> None:
        if not isinstance(error, WordhiveError):
            self._workspace.report(error)
        elif str(error) not in self.text:
            self._saving.show_message(Message(str(error), is_problem=True))


class QuitQuestion(QDialog):
    def __init__(self, cause: str, leave: Action, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Quit Wordhive?")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.accepted.connect(leave)
        stay = button("Keep it open", self.reject, "primary")
        advice = "If you quit now, they are lost. While Wordhive is open, it keeps trying."
        heading = label("Your latest moves are not saved", "heading", scale=1.2)
        text = label(f"{cause}\n{advice}".strip(), wrap=True)
        buttons = row(STRETCH, button("Quit anyway", self.accept), stay)
        self.setLayout(column(heading, text, buttons, spacing=14, margin=18))
        stay.setDefault(True)
        stay.setFocus()
