"""What the games' panels have in common."""

from collections.abc import Callable, Iterable
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.games import State
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.workspace import Workspace
from wordhive.words.definitions import ENGLISH_ONLY, define
from wordhive.words.familiarity import is_english

NO_DEFINITION = "the dictionary has no entry for it"


class GamePanel(QWidget, Generic[State]):
    """Has the open game solved on a worker, shows the results, and acts on the words in them."""

    noticed = Signal(Message)
    """The one thing that the player most needs to be told, or an empty message."""

    def __init__(self, session: Session[State], workspace: Workspace) -> None:
        super().__init__()
        self.session: Session[State] = session
        self.workspace = workspace
        self._solving = workspace.task(workspace.filtering, self)
        self._looking_up = workspace.task(workspace.reading, self)
        self._copying = workspace.task(workspace.reading, self)
        busy = Busy(self._solving, "Finding words")
        busy.cancelled.connect(self._on_cancel)
        self.heading: list[QWidget] = [busy]
        """What stands beside the levels of help."""

    @property
    def state(self) -> State:
        return self.session.state

    def refresh(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def copy(self) -> None:
        raise NotImplementedError

    def play_advice(self) -> None:
        """Enter the recommended word, in a game that has one."""

    def give_hint(self) -> None:
        """Open the next hint."""

    def print_list(self) -> None:
        """Print the words in view, in a game that has a list of them."""

    def save_list(self) -> None:
        """Write them to a file."""

    def stop(self) -> None:
        self._solving.cancel()
        self.clear()

    def copy_words(self, words: Iterable[str]) -> None:
        def place(lines: list[str]) -> None:
            if lines:
                QGuiApplication.clipboard().setText("\n".join(lines))
                self.workspace.say(f"Copied {counted(len(lines), 'word')}.")
            else:
                self.workspace.say("No word is in view to copy.")

        self._copying.start(lambda _: list(words), place)

    def look_up(self, word: str, show: Callable[[str], None]) -> None:
        profile, list_name = self.workspace.profile, self.state.list_name

        def meaning(_: Job) -> str:
            if not is_english(profile.lexicon(list_name)):
                return ENGLISH_ONLY
            return definition.text if (definition := define(word)) else NO_DEFINITION

        self._looking_up.start(meaning, show)

    def report_failed_solve(self, error: Exception) -> None:
        if not self.session.has_its_list:  # Which the page says.
            return
        self.workspace.report(error)
        # A list that proved damaged has been set aside.
        if self.state.list_name not in self.workspace.profile.library.names():
            self.workspace.catch_up()

    def _on_cancel(self) -> None:
        self.clear()
        self.workspace.say("Stopped before the words were found.", Offer("Resume", self.refresh))
