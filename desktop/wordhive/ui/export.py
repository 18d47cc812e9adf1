"""Saving the user's data to a file that they choose, and restoring it."""

from collections.abc import Callable
from pathlib import Path

from wordhive.errors import StorageError, quoted
from wordhive.job import Job
from wordhive.profile.changes.backups import BackUp, Restore
from wordhive.profile.files import replacing, why_unsaved
from wordhive.profile.profile import Done
from wordhive.profile.restoring import Added
from wordhive.ui.tasks.worker import Request
from wordhive.ui.workspace import Workspace


def export(workspace: Workspace, text: Callable[[], str], path: Path) -> None:
    """It waits behind any change that is being saved, and finishes even if its window closes."""

    def write(_: Job) -> None:
        try:
            with replacing(path) as file:
                file.write(text().encode(errors="replace"))
        except OSError as error:
            raise StorageError(
                f"{quoted(path.name)} cannot be saved: {why_unsaved(error)}."
            ) from error

    request = Request(
        Job(), write, lambda _: workspace.say(f"Exported to {path}."), workspace.report
    )
    workspace.saving.submit(request)


def back_up(workspace: Workspace, path: Path) -> None:
    workspace.apply_and_tell(BackUp(path), str)


def restore(workspace: Workspace, path: Path) -> None:
    def show(done: Done[Added]) -> None:
        workspace.configure(**done.result.settings)
        workspace.say(f"Restored {done.result}.")

    workspace.apply(Restore(path), show)
