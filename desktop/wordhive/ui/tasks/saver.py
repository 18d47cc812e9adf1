"""Saving in the background. What has changed stays pending until a save succeeds."""

from collections.abc import Hashable, Iterator
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from wordhive.errors import OutdatedError, StorageError
from wordhive.job import Job
from wordhive.profile.profile import Change, Done, Profile
from wordhive.ui.tasks.worker import Request, Worker

_RETRY_MS = 5000

_Result = Done[None] | OutdatedError


class Saver(QObject):
    """For changes that hold a whole value, such as a game, so that only the latest matters."""

    saved = Signal(object)
    """Its Done."""
    refused = Signal(object, object)
    """A change that no longer fits the stored data and is given up, with the error."""
    failed = Signal(object)
    recovered = Signal()

    def __init__(self, profile: Profile, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._profile = profile
        self._worker = worker
        self.pending: dict[Hashable, Change[None]] = {}
        self._is_failing = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._flush)

    def save(self, key: Hashable, change: Change[None]) -> None:
        """`change` replaces any earlier one for the same key that has not yet succeeded."""
        self.pending.pop(key, None)  # They are saved in the order of their making.
        self.pending[key] = change
        self._flush()

    def save_now(self) -> None:
        """One more try, on this thread."""
        self._worker.wait_until_drained()
        with suppress(StorageError):
            for key, change in list(self.pending.items()):
                self._try(change)
                del self.pending[key]

    def _try(self, change: Change[None]) -> _Result:
        try:
            return self._profile.apply(change)
        except OutdatedError as error:
            return error

    def _flush(self) -> None:
        changes = dict(self.pending)

        def write(_: Job) -> Iterator[tuple[Hashable, Change[None], _Result]]:
            for key, change in changes.items():
                if self.pending.get(key) is change:  # Else a later one is queued behind this.
                    yield key, change, self._try(change)

        self._worker.submit(Request(Job(), write, self._on_saved, self._on_error))

    def _on_saved(self, attempt: tuple[Hashable, Change[None], _Result]) -> None:
        key, change, result = attempt
        if self.pending.get(key) is change:
            del self.pending[key]
        if isinstance(result, OutdatedError):
            self.refused.emit(change, result)
        else:
            self.saved.emit(result)
        if self._is_failing and not self.pending:
            self._is_failing = False
            self.recovered.emit()

    def _on_error(self, error: Exception) -> None:
        self._retry.start()
        if not self._is_failing:
            self._is_failing = True
            self.failed.emit(error)
