"""Starting the application."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from wordhive import __version__
from wordhive.bundle import data_folder, restore_environment
from wordhive.days import Clock, system_clock
from wordhive.ui.page import Page
from wordhive.ui.shell.window import Window
from wordhive.ui.theme import icon
from wordhive.ui.workspace import Workspace

# The one style that takes a palette alike on every system. Naming it here spares loading another.
ARGUMENTS = ["wordhive", "-style", "Fusion"]
_SECONDS_A_THREAD_MAY_KEEP_THE_INTERPRETER = 0.0003
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class Application(QApplication):
    file_opened = Signal(object)
    """macOS sends the Path of a file that is dropped on the Dock, or opened with Wordhive."""

    def event(self, event: QEvent) -> bool:
        # It also sends the program's own arguments, such as the script that Python is running.
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.orig_argv):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def create_application(on_no_display: Callable[[str], None]) -> Application:
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        said.append(text.splitlines()[0] if text else "")
        if kind == QtMsgType.QtFatalMsg:
            on_no_display(said[0].strip(" ."))

    qInstallMessageHandler(listen)
    application = Application(ARGUMENTS)
    qInstallMessageHandler(None)
    restore_environment()  # Qt has noted by now where its plugins are.
    application.setApplicationName("Wordhive")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordhive")
    application.setWindowIcon(icon("wordhive"))
    prepare(application)
    return application


def prepare(application: QApplication) -> None:
    """What any program that shows the window needs."""
    font = application.font()
    if sys.platform != "darwin" and font.pointSizeF() < 10:
        font.setPointSizeF(10)
        application.setFont(font)
    # At Python's own 700, a quarter of the time to read years of games goes on seeking cycles.
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    # Each event waits this long for a busy worker. Python's own 5 ms would add up to a stall.
    sys.setswitchinterval(_SECONDS_A_THREAD_MAY_KEEP_THE_INTERPRETER)


def create_window(folder: Path, clock: Clock = system_clock) -> Window:
    return Window(folder, clock, {"Spelling Bee": _bee, "Wordle": _wordle, "History": _history})


def run_window(application: Application, file: Path | None) -> int:
    window = create_window(data_folder())
    sys.excepthook = lambda _kind, error, _trace: window.workspace.report(error)
    # Qt's loop would never let Python see Ctrl+C, and every change is saved as it is made.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application.file_opened.connect(window.take_from_system)
    window.loaded.connect(gc.freeze)  # What lasts the whole run need not be searched for cycles.
    window.loaded.connect(gc.enable)
    window.show()
    if file:
        window.inbox.take_file(file)
    return application.exec()


def _bee(workspace: Workspace) -> Page:
    from wordhive.ui.bee.page import BeePage

    return BeePage(workspace)


def _wordle(workspace: Workspace) -> Page:
    from wordhive.ui.wordle.page import WordlePage

    return WordlePage(workspace)


def _history(workspace: Workspace) -> Page:
    from wordhive.ui.history.page import HistoryPage

    return HistoryPage(workspace)
