"""A step inside a longer job, whose own progress from 0 to 1 would mislead."""

from wordhive.job import Job


class Quiet(Job):
    """Stops when the whole job is cancelled, and tells it of no progress."""

    def __init__(self, whole: Job) -> None:
        super().__init__()
        self._whole = whole

    def check(self) -> None:
        self._whole.check()
