"""The puzzle in a screenshot."""

import itertools
from dataclasses import dataclass, replace

from wordhive.job import Job
from wordhive.screenshots.board import read_board, words_in
from wordhive.screenshots.grid import Grid, find_grids
from wordhive.screenshots.hive import read_hive
from wordhive.screenshots.patches import find_patches
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.readings import BoardReading, Reading
from wordhive.screenshots.ring import find_rings

_MOST_GRIDS = 12
_SIMILAR_SIZE = 0.8


@dataclass(frozen=True)
class _Board:
    grid: Grid
    reading: BoardReading

    @property
    def weight(self) -> float:
        """Words tell a game from a keyboard or a row of icons, and size from an example."""
        return (words_in(self.reading) + 0.01) * self.grid.origin.width**2

    def rivals(self, other: "_Board") -> bool:
        """Whether this is another game, which might as well be the one that the user means."""
        return (
            self.grid.origin.width > _SIMILAR_SIZE * other.grid.origin.width
            and words_in(self.reading) > 0
            and not other.grid.bounds.holds(self.grid.bounds.x, self.grid.bounds.y)
            and not set(self.reading.rows) <= set(other.reading.rows)
        )


def read_puzzle(pixels: Pixels, job: Job) -> Reading | None:
    """The hive or the board that an image shows, or None. Of several, the most prominent."""
    patches = find_patches(pixels, job)
    job.report(0.6)
    for ring in find_rings(patches):
        if hive := read_hive(pixels, ring, job):
            return hive
    boards = [
        _Board(grid, reading)
        for grid in itertools.islice(find_grids(patches), _MOST_GRIDS)
        if (reading := read_board(pixels, grid, job))
    ]
    if not boards:
        return None
    best = max(boards, key=lambda board: board.weight)
    if any(board.rivals(best) for board in boards):
        return _doubted_throughout(best.reading)
    return best.reading


def _doubted_throughout(reading: BoardReading) -> BoardReading:
    places = ((n, place) for n, row in enumerate(reading.rows) for place in range(len(row.guess)))
    return replace(reading, unsure=tuple(places))
