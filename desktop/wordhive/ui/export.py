"""Saving the user's data to a file that they choose, and restoring it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from wordhive.errors import StorageError, quoted
from wordhive.job import Job
from wordhive.profile.changes.backups import BackUp, Restore
from wordhive.profile.profile import Done
from wordhive.profile.restoring import Added
from wordhive.ui.tasks.worker import Request
from wordhive.ui.workspace import Workspace


def export(workspace: Workspace, text: Callable[[], str], path: Path) -> None:
    """It waits behind any change that is being saved, and finishes even if its window closes."""

    def write(_: Job) -> None:
        file = QSaveFile(str(path))  # An older export survives if this one fails.
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(text().encode(errors="replace"))
            if file.commit():
                return
        raise StorageError(f"{quoted(path.name)} cannot be saved: {file.errorString()}.")

    request = Request(
        Job(), write, lambda _: workspace.say(f"Exported to {path}."), workspace.report
    )
    workspace.saving.submit(request)


def back_up(workspace: Workspace, path: Path) -> None:
    workspace.apply_and_tell(BackUp(path), str)


def restore(workspace: Workspace, path: Path) -> None:
    def show(done: Done[Added]) -> None:
        workspace.configure(**done.result.settings)
        # It queues behind the pages' look at the games, since opening one withdraws any message.
        told = f"Restored {done.result}."
        workspace.saving.submit(Request(Job(), lambda _: told, workspace.say, workspace.report))

    workspace.apply(Restore(path), show)
