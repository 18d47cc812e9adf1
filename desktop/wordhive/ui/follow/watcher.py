"""Looking at the screen again and again, and telling of each puzzle that comes to rest on it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from wordhive.job import Job
from wordhive.screenshots.readings import HiveReading, Reading, Sighting
from wordhive.ui.follow.grabbing import Picture, Region, grab, whole_screens
from wordhive.ui.workspace import Workspace

# In seconds.
_PAUSE = 0.25
_LONGEST_PAUSE = 0.45
_LONGEST_PAUSE_IN_A_SEARCH = 3.0
_AT_REST = 0.35
"""A reading counts once it has held this long. Games turn their tiles at shorter intervals."""

_SHARE_FOR_GRABBING = 0.014
_SHARE_FOR_SEARCHING = 0.2
"""Of a core: for finding that nothing has changed, and for reading a busy screen with no puzzle."""
_MOST_MISSES = 3
_DRIFT = 6
"""A puzzle that is this far from where it was, in Qt's units, has moved."""


@dataclass(frozen=True)
class _Look:
    picture: Picture
    sighting: Sighting | None

    @property
    def puzzle_region(self) -> Region | None:
        """Where there is a puzzle that is worth watching by itself."""
        sighting = self.sighting
        if not (sighting and sighting.is_whole):
            return None
        may_be_no_hive = isinstance(sighting.reading, HiveReading) and sighting.reading.unsure
        return None if may_be_no_hive else self.picture.region_of(sighting.area)


class Watcher(QObject):
    """Searches the screens, and then watches the puzzle alone for as long as it stays in place."""

    sighted = Signal(object)
    """A Sighting that differs from the last, or None when the puzzle has gone."""
    failed = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._reading = workspace.task(workspace.reading, self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._look)
        self.stop()

    def start(self) -> None:
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()
        self._reading.cancel()
        self.region: Region | None = None
        """The part that is watched. With none, every screen is."""
        self._searched: list[_Look] = []
        self._watched: list[_Look] = []
        self._latest: tuple[Reading, bool] | None = None
        self._told: tuple[Reading, bool] | None = None
        self._misses = 0
        self._latest_since = self._looked_at = self._grabbing_seconds = 0.0

    def _look(self) -> None:
        self._looked_at, start = time.monotonic(), time.thread_time()
        regions = [self.region] if self.region else whole_screens()
        pictures = [picture for region in regions if (picture := grab(region))]
        earlier = self._watched if self.region else self._searched
        known = [next((it for it in earlier if it.picture == new), new) for new in pictures]
        self._grabbing_seconds = time.thread_time() - start
        looks = [look for look in known if isinstance(look, _Look)]
        if len(looks) == len(known):
            self._take(looks, is_new=False)
        else:
            self._reading.start(lambda job: _read(known, job), self._take, self.failed.emit)

    def _take(self, looks: list[_Look], *, is_new: bool = True) -> None:
        best = max(looks, key=lambda it: (bool(it.puzzle_region), bool(it.sighting)), default=None)
        if self.region:
            self._watched = looks
            if not (best and _is_in_place(best)):
                self._miss()
                return
        else:
            self._searched = looks
            # Once for each picture, since a part that cannot be read alone leads back here.
            if best and is_new:
                self.region = best.puzzle_region
        self._misses = 0
        self._consider(best.sighting if best else None)

    def _miss(self) -> None:
        """A row that turns over all at once parts the board for a moment, so it gets more looks."""
        self._misses += 1
        if self._misses >= _MOST_MISSES:
            self.region = None
        self._timer.start(round(1000 * _PAUSE) if self.region else 0)

    def _consider(self, sighting: Sighting | None) -> None:
        entered = _entered(sighting)
        if entered != self._latest:
            self._latest, self._latest_since = entered, self._looked_at
        is_at_rest = self._looked_at - self._latest_since >= _AT_REST
        if is_at_rest or entered == self._told:
            pause = self._pause()
        else:
            pause = self._latest_since + _AT_REST - time.monotonic()
        self._timer.start(max(round(1000 * pause), 0) + 1)
        if is_at_rest and entered != self._told:
            self._told = entered
            self.sighted.emit(sighting)

    def _pause(self) -> float:
        """A large picture is taken less often."""
        pause = max(_PAUSE, self._grabbing_seconds / _SHARE_FOR_GRABBING)
        if self.region:
            return min(pause, _LONGEST_PAUSE)
        reading_seconds = time.monotonic() - self._looked_at
        return min(max(pause, reading_seconds / _SHARE_FOR_SEARCHING), _LONGEST_PAUSE_IN_A_SEARCH)


def _read(known: Sequence[_Look | Picture], job: Job) -> list[_Look]:
    # Imported here, on the worker, so that the window need not wait for the reader to start.
    from wordhive.screenshots.reader import find_puzzle
    from wordhive.ui.pictures import pixels_from_image

    return [
        it if isinstance(it, _Look) else _Look(it, find_puzzle(pixels_from_image(it.image), job))
        for it in known
    ]


def _is_in_place(look: _Look) -> bool:
    if not (look.sighting and look.sighting.is_whole):
        return False
    watched, found = look.picture.region.rect, look.picture.region_of(look.sighting.area).rect
    return watched.adjusted(-_DRIFT, -_DRIFT, _DRIFT, _DRIFT).contains(found)


def _entered(sighting: Sighting | None) -> tuple[Reading, bool] | None:
    """What counts of a sighting: not its place, nor what is being typed."""
    if sighting is None:
        return None
    reading = sighting.reading
    entered = reading if isinstance(reading, HiveReading) else replace(reading, typed="")
    return entered, sighting.is_whole
