"""How long work is cancelled, and how it tells how far it has come."""

from collections.abc import Callable


class CancelledError(Exception):
    """Raised inside a job whose result is no longer wanted."""


class Job:
    """Long work takes one of these, and calls `check` or `report` every few milliseconds."""

    def __init__(self, on_progress: Callable[[float], None] | None = None) -> None:
        self._on_progress = on_progress
        self.cancelled = False

    def cancel(self) -> None:
        """Ask the work to stop. Safe from any thread."""
        self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise CancelledError

    def report(self, fraction: float) -> None:
        """Say how much is done, from 0 to 1, and stop if cancelled."""
        self.check()
        if self._on_progress:
            self._on_progress(fraction)


class Stage(Job):
    """Its 0 to 1 is `start` to `end` of a whole job, and it stops when that is cancelled."""

    def __init__(self, whole: Job, start: float, end: float) -> None:
        super().__init__(lambda done: whole.report(start + (end - start) * done))
        self._whole = whole

    def check(self) -> None:
        self._whole.check()
