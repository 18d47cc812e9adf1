"""The puzzle in a screenshot."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhive.job import Job
from wordhive.screenshots.board import read_board, words_in
from wordhive.screenshots.boards import read_boards
from wordhive.screenshots.boxes import around
from wordhive.screenshots.grid import Grid, find_grids
from wordhive.screenshots.hive import read_hive
from wordhive.screenshots.patches import Patch, find_patches
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.readings import BoardsReading, Reading, Sighting
from wordhive.screenshots.ring import find_rings
from wordhive.wordle.colours import MAX_GUESSES, USUAL_LENGTH

# The largest are tried first, and these bound the time that a busy image takes.
_MOST_RINGS = 100
_MOST_GRIDS = 12
_SIMILAR_SIZE = 0.8
_MARGIN = 0.6
"""Around a puzzle, as a share of a tile or a cell."""


@dataclass(frozen=True)
class _Board:
    grid: Grid
    reading: BoardsReading

    @property
    def weight(self) -> float:
        """Words tell a game from a keyboard or a row of icons, and size from an example."""
        return (words_in(self.reading) + 0.01) * self.grid.origin.width**2

    @property
    def sighting(self) -> Sighting:
        rows, columns = self.grid.rows, self.grid.columns
        # Whatever the grid lacks may lie on either side of it.
        down, across = max(MAX_GUESSES - len(rows), 0), max(USUAL_LENGTH - len(columns), 0)
        first = self.grid.box(rows[0] - down, columns[0] - across)
        last = self.grid.box(rows[-1] + down, columns[-1] + across)
        is_whole = max(len(rows), len(self.reading.guesses)) >= MAX_GUESSES
        return Sighting(self.reading, around([first, last], _MARGIN * first.width), is_whole)

    def rivals(self, other: "_Board") -> bool:
        """Whether this is another game, which might as well be the one that the user means."""
        doubted = {number for _, number, _ in self.reading.unsure}
        sure = {row for number, row in enumerate(self.reading.rows()) if number not in doubted}
        is_as_large = self.grid.origin.width > _SIMILAR_SIZE * other.grid.origin.width
        return is_as_large and not sure <= set(other.reading.rows())


def read_puzzle(pixels: Pixels, job: Job) -> Reading | None:
    """The hive or the boards that an image shows, or None. Of several games, the most prominent."""
    sighting = find_puzzle(pixels, job)
    return sighting.reading if sighting else None


def find_puzzle(pixels: Pixels, job: Job) -> Sighting | None:
    """`read_puzzle`, with where the puzzle is."""
    patches = find_patches(pixels, job)
    job.report(0.6)
    hive = _clearest_hive(pixels, patches, job)
    if hive and not hive.reading.unsure:
        return hive
    grids = list(itertools.islice(find_grids(patches), _MOST_GRIDS))
    boards = read_boards(pixels, grids, job)
    match boards:
        case Sighting(BoardsReading(guesses, _, typed)) if guesses or typed:
            return boards
    board = _chief_board(pixels, grids, job)
    if board and words_in(board.reading):
        return board.sighting
    return hive or boards or (board.sighting if board else None)


def _clearest_hive(pixels: Pixels, patches: Sequence[Patch], job: Job) -> Sighting | None:
    doubted = []
    for ring in itertools.islice(find_rings(patches), _MOST_RINGS):
        if hive := read_hive(pixels, ring, job):
            sighting = Sighting(hive, around(ring, _MARGIN * ring[0].width), is_whole=True)
            if not hive.unsure:
                return sighting
            doubted.append(sighting)
    return min(doubted, key=lambda sighting: len(sighting.reading.unsure), default=None)


def _chief_board(pixels: Pixels, grids: Sequence[Grid], job: Job) -> _Board | None:
    boards = [_Board(grid, reading) for grid in grids if (reading := read_board(pixels, grid, job))]
    if not boards:
        return None
    best = max(boards, key=lambda board: board.weight)
    if any(board.rivals(best) for board in boards):
        return replace(best, reading=_doubted_throughout(best.reading))
    return best


def _doubted_throughout(reading: BoardsReading) -> BoardsReading:
    places = ((0, n, place) for n, word in enumerate(reading.guesses) for place in range(len(word)))
    return replace(reading, unsure=tuple(places))
