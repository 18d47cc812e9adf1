"""What the window asks of each of its tabs."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QUndoGroup
from PySide6.QtWidgets import QWidget

from wordhive.help_level import HelpLevel
from wordhive.ui.message import Message, Offer
from wordhive.ui.widgets.controls import STRETCH, button, centred, column, frame, label, row
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace

_WIDEST_WELCOME = 520


class Page(QWidget):
    moves: QUndoGroup
    """What Undo and Redo act on while the page is in front."""
    wanted = Signal()
    """The page asks to be brought to the front."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.heading = QWidget()
        """What the top bar shows of this page."""
        self.note = MessageBar("Note", dismissible=False)
        """The one notice on the screen."""
        self._overruling: Message | None = None

    def overrule(self, notice: Message | None) -> None:
        """Show the window's notice, even an empty one, in place of the page's own."""
        self._overruling = notice
        self.show_notice()

    def show_notice(self) -> None:
        self.note.show_message(self._overruling or self.own_notice())

    def own_notice(self) -> Message:
        return Message()

    def start(self) -> None:
        """Called each time that the page comes to the front. Slow work waits for the first."""

    def menu_items(self) -> Sequence[Offer]:
        """For the Words menu."""
        return ()

    def handle_key(self, event: QKeyEvent) -> bool:
        return False

    def type_text(self, text: str) -> None:
        pass

    def new_puzzle(self) -> None:
        pass

    def set_level(self, level: HelpLevel) -> None:
        pass

    def copy(self) -> None:
        pass


def welcome(title: str, advice: str, *offers: Offer) -> QWidget:
    """What an empty page says."""
    buttons = [button(offer.label, offer.act) for offer in offers]
    heading = centred(label(title, "heading", wrap=True, scale=1.3))
    lines = heading, centred(label(advice, "muted", wrap=True)), row(STRETCH, *buttons, STRETCH)
    text = frame(column(STRETCH, *lines, STRETCH, spacing=10))
    text.setMaximumWidth(_WIDEST_WELCOME)
    return frame(row(text))
