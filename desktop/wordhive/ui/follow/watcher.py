"""Looking at the screen again and again, and telling of each puzzle that comes to rest on it."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from wordhive.bee.hive import Hive
from wordhive.errors import InputError
from wordhive.job import Job
from wordhive.screenshots.readings import HiveReading, Reading, Sighting
from wordhive.ui.follow import grabbing
from wordhive.ui.follow.grabbing import Picture, Region, Source
from wordhive.ui.workspace import Workspace

# In seconds.
_PAUSE = 0.25
_LONGEST_PAUSE_IN_A_SEARCH = 3.0
_AT_REST = 0.35
"""A reading counts once it has held this long. Games turn their tiles at shorter intervals."""

_SHARE_FOR_GRABBING = 0.02
_SHARE_FOR_SEARCHING = 0.2
"""Of a core: for finding that nothing has changed, and for reading a busy screen with no puzzle."""
_SLOW_GRAB, _SHARE_FOR_SLOW_GRABS = 0.5, 0.1
"""A grab holds up the window, on macOS at times for seconds. So a slow one earns a long rest."""
_MOST_MISSES = 3
_LOOKS_KEPT = 3
"""A cursor that blinks goes back and forth between a few pictures."""
_DRIFT = 6
"""A puzzle that is this far from where it was, in Qt's units, has moved."""


@dataclass(frozen=True)
class _Look:
    picture: Picture
    sighting: Sighting | None

    @property
    def is_clear(self) -> bool:
        return bool(self.sighting and self.sighting.is_whole and not self.sighting.reading.unsure)

    @property
    def puzzle_region(self) -> Region | None:
        """What to watch. A hive's words, or boards that are scrolled, may be anywhere."""
        if not (sighting := self.sighting):
            return None
        if sighting.is_whole and not isinstance(sighting.reading, HiveReading):
            return self.picture.region_of(sighting.area)
        return replace(self.picture.region, rect=self.picture.region.bounds)


class Watcher(QObject):
    """Searches the screens, and then watches the puzzle alone for as long as it stays in place."""

    sighted = Signal(object)
    """A Sighting that differs from the last, or None when the puzzle has gone."""
    failed = Signal(object)

    def __init__(
        self,
        workspace: Workspace,
        known: Callable[[], tuple[str, str, Hive | None]],
        parent: QObject,
    ) -> None:
        """`known` gives the names of Wordle's list and the Bee's, and the hive being followed."""
        super().__init__(parent)
        self._profile, self._known = workspace.profile, known
        self.source: Source = grabbing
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
        self._grab_times = deque[float](maxlen=_LOOKS_KEPT)
        self._latest_since = self._looked_at = 0.0

    def _look(self) -> None:
        if self._grab_times and self._grab_times[-1] > _SLOW_GRAB:
            self._timer.start(round(1000 * self._grab_times.pop() / _SHARE_FOR_SLOW_GRABS))
            return
        self._looked_at = time.monotonic()
        regions = [self.region] if self.region else self.source.whole_screens()
        pictures = [picture for region in regions if (picture := self.source.grab(region))]
        earlier = self._watched if self.region else self._searched
        known = [next((it for it in earlier if it.picture == new), new) for new in pictures]
        self._grab_times.append(time.monotonic() - self._looked_at)
        looks = [look for look in known if isinstance(look, _Look)]
        if len(looks) == len(known):
            self._take(looks, is_new=False)
        else:
            read = partial(self._read, known, *self._known())
            self._reading.start(read, self._take, self.failed.emit)

    def _read(
        self,
        known: Sequence[_Look | Picture],
        list_name: str,
        bee_list: str,
        hive: Hive | None,
        job: Job,
    ) -> list[_Look]:
        # Imported here, on the worker, so that the window need not wait for the reader to start.
        from wordhive.intake.pictures import Screenshot
        from wordhive.ui.pictures import pixels_from_image

        def look_at(picture: Picture) -> _Look:
            with suppress(InputError):  # A board in strange colours is waited out.
                lexicon, bee_words = map(self._profile.lexicon, (list_name, bee_list))
                shot = Screenshot(pixels_from_image(picture.image), job, bee_words)
                return _Look(picture, shot.puzzle(lexicon, *filter(None, [hive])))
            return _Look(picture, None)

        return [it if isinstance(it, _Look) else look_at(it) for it in known]

    def _take(self, looks: list[_Look], *, is_new: bool = True) -> None:
        sighted = [look for look in looks if look.sighting]
        best = max(sighted, key=lambda look: look.is_clear, default=None)
        if self.region:
            self._watched = [*looks, *self._watched][:_LOOKS_KEPT] if is_new else self._watched
            if not (best and _is_in_place(best)):
                self._miss()
                return
        else:
            self._searched = looks
        # Once for each picture, since a part that cannot be read alone leads back to a search.
        if best and is_new and best.picture.region.rect == best.picture.region.bounds:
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
        """A large picture is taken less often. One grab may be slow only because Qt was busy."""
        pause = max(_PAUSE, min(self._grab_times) / _SHARE_FOR_GRABBING)
        if self.region:
            return pause
        reading_seconds = time.monotonic() - self._looked_at
        return min(max(pause, reading_seconds / _SHARE_FOR_SEARCHING), _LONGEST_PAUSE_IN_A_SEARCH)


def _is_in_place(look: _Look) -> bool:
    watched, wanted = look.picture.region.rect, look.puzzle_region
    return bool(wanted and watched.adjusted(-_DRIFT, -_DRIFT, _DRIFT, _DRIFT).contains(wanted.rect))


def _entered(sighting: Sighting | None) -> tuple[Reading, bool] | None:
    """What counts of a sighting: not its place, nor what is being typed."""
    if sighting is None:
        return None
    reading = sighting.reading
    entered = reading if isinstance(reading, HiveReading) else replace(reading, typed="")
    return entered, sighting.is_whole
