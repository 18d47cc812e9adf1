"""The one question that the window asks before it closes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from wordhive.ui.message import Action
from wordhive.ui.widgets.controls import STRETCH, button, column, label, row


class QuitQuestion(QDialog):
    def __init__(self, cause: str, leave: Action, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Quit Wordhive?")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.accepted.connect(leave)
        stay = button("Keep it open", self.reject, "primary")
        advice = "If you quit now, they are lost. While Wordhive is open, it keeps trying."
        self.setLayout(
            column(
                label("Your latest moves are not saved", "heading", scale=1.2),
                label(f"{cause}\n{advice}".strip(), wrap=True),
                row(STRETCH, button("Quit anyway", self.accept), stay),
                spacing=14,
                margin=18,
            )
        )
        stay.setDefault(True)
        stay.setFocus()
