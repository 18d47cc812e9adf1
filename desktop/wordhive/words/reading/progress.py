"""A stage of a job, with progress of its own."""

from wordhive.job import Job


class Stage(Job):
    """Its 0 to 1 is `start` to `end` of the whole, and it stops when the whole is cancelled."""

    def __init__(self, whole: Job, start: float, end: float) -> None:
        super().__init__(lambda done: whole.report(start + (end - start) * done))
        self._whole = whole

    def check(self) -> None:
        self._whole.check()
