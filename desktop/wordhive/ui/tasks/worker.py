"""Running the engine off the GUI thread."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from queue import Queue
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal, Slot

from wordhive.job import CancelledError, Job

_LONGEST_PAUSE_SECONDS = 0.1
Work = Callable[[Job], Any]
"""Returns a result, or is a generator of ever better ones."""

SLOW_MS = 200
_LEAST_PROGRESS = 0.01


class RightOfWay:
    """Long work stands still while the GUI thread draws.

    Drawing takes the GIL hundreds of times, and would wait for a busy worker at each of them.
    """

    def __init__(self) -> None:
        self._is_free = Event()
        self._is_free.set()

    @contextmanager
    def taken(self) -> Iterator[None]:
        """For the GUI thread. It may be nested."""
        was_free = self._is_free.is_set()
        self._is_free.clear()
        try:
            yield
        finally:
            if was_free:
                self._is_free.set()

    def give_way(self) -> None:
        if not self._is_free.is_set():
            self._is_free.wait(_LONGEST_PAUSE_SECONDS)


class _PausableJob(Job):
    def __init__(self, on_progress: Callable[[float], None], right_of_way: RightOfWay) -> None:
        super().__init__(on_progress)
        self._right_of_way = right_of_way

    def check(self) -> None:
        self._right_of_way.give_way()
        super().check()


@dataclass(frozen=True)
class Request:
    """The callbacks run on the GUI thread, and never once the job has been cancelled."""

    job: Job
    work: Work
    on_result: Callable[[Any], None]
    on_error: Callable[[Exception], None]
    on_end: Callable[[], None] = lambda: None
    made: float = field(default_factory=time.monotonic)


class Worker(QThread):
    """Runs requests one at a time, in order. An error ends its request, not the worker."""

    holds_back = 0.0
    """Seconds that a request waits, so that the click that made it is answered first."""
    _posted = Signal(object)

    def __init__(self, name: str, right_of_way: RightOfWay, parent: QObject) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.right_of_way = right_of_way
        self._queue: Queue[Request | None] = Queue()
        self._unfinished: set[Job] = set()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.start()

    @property
    def is_idle(self) -> bool:
        """Whether every request has run and been delivered."""
        return not self._unfinished

    def submit(self, request: Request) -> None:
        self._unfinished.add(request.job)
        self._queue.put(request)

    def post(self, job: Job, callback: Callable[..., None], *arguments: object) -> None:
        """Call back on the GUI thread, unless the job is cancelled by then."""

        def deliver() -> None:
            if not job.cancelled:
                callback(*arguments)

        self._posted.emit(deliver)

    def wait_until_drained(self) -> None:
        self._queue.join()

    def stop(self, *, finish_first: bool = False) -> None:
        """A thread that is still running at exit aborts the process, so this waits for it."""
        if not finish_first:
            self._cancel_all()
        self._queue.put(None)
        self.wait()
        self._cancel_all()

    def run(self) -> None:
        while request := self._queue.get():
            self._perform(request)
            self._queue.task_done()
            del request  # Its results may be large, and the next may be hours away.

    def _perform(self, request: Request) -> None:
        job = request.job
        self.msleep(round(1000 * max(0, request.made + self.holds_back - time.monotonic())))
        try:
            if not job.cancelled:
                outcome = request.work(job)
                for result in outcome if isinstance(outcome, Generator) else [outcome]:
                    self.post(job, request.on_result, result)
        except CancelledError:
            pass
        except Exception as error:
            self.post(job, request.on_error, error)
        self.post(job, request.on_end)
        self._posted.emit(lambda: self._unfinished.discard(job))

    def _cancel_all(self) -> None:
        for job in self._unfinished:
            job.cancel()

    @Slot(object)
    def _deliver(self, callback: Callable[[], None]) -> None:
        with self.right_of_way.taken():
            callback()


class _CurrentJob:
    """Holds a task's job apart from the task, so that it can be cancelled once that is deleted."""

    job: Job | None = None

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None


class Task(QObject):
    """One kind of request. Starting it again cancels the last, whose results are never seen.

    It ends with its parent.
    """

    slow = Signal(bool)
    progressed = Signal(float)

    def __init__(
        self, worker: Worker, on_error: Callable[[Exception], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._worker = worker
        self._on_error = on_error
        current = self._current = _CurrentJob()
        self.destroyed.connect(lambda: current.cancel())
        self._patience = QTimer(self, singleShot=True, interval=SLOW_MS)
        self._patience.timeout.connect(lambda: self.slow.emit(True))

    @property
    def is_running(self) -> bool:
        return self._current.job is not None

    def start(
        self,
        work: Work,
        on_result: Callable[[Any], None],
        on_error: Callable[[Exception], None] | None = None,
    ) -> None:
        if not self.is_running:
            self._patience.start()
        self._current.cancel()
        shown = -1.0

        def on_progress(done: float) -> None:
            nonlocal shown
            if abs(done - shown) >= _LEAST_PROGRESS:
                shown = done
                self._worker.post(job, self._show_progress, done)

        job = self._current.job = _PausableJob(on_progress, self._worker.right_of_way)
        self._worker.submit(Request(job, work, on_result, on_error or self._on_error, self.cancel))

    def take_steps(self, steps: Iterator[str]) -> None:
        """Each in a turn of the event loop. It yields a module for the worker to import, or ''."""
        has_turned = Event()

        def between(job: Job) -> None:
            has_turned.wait(_LONGEST_PAUSE_SECONDS)  # Qt would take a result before its timers.
            job.check()
            if name:
                import_module(name)

        if (name := next(steps, None)) is not None:
            # Not the method itself: PySide crashes if a slot's object ends on another thread.
            QTimer.singleShot(2, self, lambda: has_turned.set())
            self.start(between, lambda _: self.take_steps(steps))

    def cancel(self) -> None:
        if self.is_running:
            self._current.cancel()
            self._patience.stop()
            self.slow.emit(False)

    def _show_progress(self, done: float) -> None:
        self.progressed.emit(done)
