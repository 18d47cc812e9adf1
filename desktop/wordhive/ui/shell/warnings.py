"""What is wrong with the user's data: as a notice, and as a question before quitting."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from wordhive.errors import WordhiveError
from wordhive.ui.message import Action, Message
from wordhive.ui.widgets.controls import STRETCH, button, column, label, row
from wordhive.ui.workspace import Workspace


class Warnings(QObject):
    """A failure to save goes when saving works again. Any other stays until it is dismissed."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._lasting = self._saving = ""
        workspace.warned.connect(self._warn)
        workspace.saver.failed.connect(self._on_save_failed)
        workspace.saver.recovered.connect(lambda: self._set(self._lasting, ""))

    @property
    def text(self) -> str:
        return f"{self._lasting}\n{self._saving}".strip()

    @property
    def notice(self) -> Message | None:
        return Message(self.text, is_problem=True, dismiss=self._set) if self.text else None

    def _set(self, lasting: str = "", saving: str = "") -> None:
        self._lasting, self._saving = lasting, saving
        self.changed.emit()

    def _warn(self, text: str) -> None:
        if text not in self.text:
            self._set(f"{self._lasting}\n{text}".strip(), self._saving)

    def _on_save_failed(self, error: Exception) -> None:
        if not isinstance(error, WordhiveError):
            self._workspace.report(error)
        elif str(error) not in self.text:
            self._set(self._lasting, str(error))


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
