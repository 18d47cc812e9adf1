"""From a grid of tiles to a Wordle board."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordhive.job import Job
from wordhive.screenshots.agreement import lexicon_for, settle
from wordhive.screenshots.cells import Cell, case_of, look_at
from wordhive.screenshots.covers import are_fills
from wordhive.screenshots.evidence import Witness
from wordhive.screenshots.grid import Grid
from wordhive.screenshots.pixels import Pixels, brightness, colour_at, distance, frame
from wordhive.screenshots.readings import BoardReading
from wordhive.screenshots.tints import Tint, tint_of
from wordhive.wordle.colours import LENGTHS, MAX_GUESSES, USUAL_LENGTH
from wordhive.words.letters import ENGLISH

_MOST_ROWS = 13
_INSIDE = 0.82
"""The share of a tile's width that is clear of its outline and rounded corners."""
_BESIDE_THE_LETTER = 0.35
"""From a tile's centre to its bare top or bottom, in rows."""
_SLIVER = 0.2
"""A row whose centre is further than this beyond the image, in rows, shows no letters."""


class _Tiles:
    """A grid laid on an image. Each tile is looked at once, when it is first asked for."""

    def __init__(self, pixels: Pixels, grid: Grid, job: Job) -> None:
        self._pixels = pixels
        self._grid = grid
        self._job = job
        self._cells: dict[tuple[int, int], Cell] = {}
        gaps = [grid.box(row, column + 0.5) for row in grid.rows for column in grid.columns[:-1]]
        self.page = np.median([colour_at(pixels, gap.x, gap.y) for gap in gaps], axis=0)

    def line(self, row: int, columns: range) -> list[Cell]:
        for column in columns:
            if (row, column) not in self._cells:
                self._job.check()
                box = self._grid.box(row, column).scaled(_INSIDE)
                self._cells[row, column] = look_at(self._pixels, box)
        return [self._cells[row, column] for column in columns]

    def in_image(self, row: float, column: float) -> bool:
        box = self._grid.box(row, column)
        return frame(self._pixels).holds(box.x, box.y)

    def is_entered(self, cell: Cell) -> bool:
        """Whether a tile has a letter on a fill of its own. A typed one lets the page through."""
        if not cell.has_letter:
            return False
        fill = brightness(cell.fill)
        towards_ink = (fill - brightness(self.page)) / (brightness(cell.ink_colour) - fill)
        # In a small image a typed tile's outline blurs into the gap, and the page seems inked.
        is_bare = -0.45 < towards_ink < 0.05
        return not is_bare or tint_of(cell.fill, cell.ink_colour) is not Tint.NEUTRAL

    def peeps_out(self, row: int, columns: range, clear: Sequence[Cell]) -> bool:
        """Whether the top or the bottom of a hidden row shows: fills, with gaps between."""
        for level in (row - _BESIDE_THE_LETTER, row + _BESIDE_THE_LETTER):
            boxes = [
                self._grid.box(level, half / 2)
                for half in range(2 * columns[0], 2 * columns[-1] + 1)
            ]
            colours = np.array([colour_at(self._pixels, box.x, box.y) for box in boxes])
            fills, gaps = colours[::2], colours[1::2]
            parted = all(
                2 * distance(gap, self.page) < distance(fill, self.page)
                for fill, gap in zip(fills, gaps, strict=False)
            )
            if parted and are_fills(fills.T, clear, self.page).all():
                return self.in_image(level, columns[1])
        return False


def read_board(pixels: Pixels, grid: Grid, job: Job) -> BoardReading | None:
    """None if the grid is something else, such as a keyboard, or if nothing is typed in it."""
    if len(grid.columns) > LENGTHS[-1] or len(grid.rows) > _MOST_ROWS:
        return None
    tiles = _Tiles(pixels, grid, job)
    columns = _columns(tiles, grid)
    if columns is None:
        return None
    played, clear = _played(tiles, grid, columns)
    typed = _typed(tiles.line(played.stop, columns)) if played.stop in grid.rows else ""
    # Letters in squares are a game if they spell words, or if the grid has a board's shape.
    has_shape = len(columns) == USUAL_LENGTH and max(len(grid.rows), len(played)) > 1
    if not played:
        return BoardReading((), typed) if typed and has_shape else None
    witness = Witness(clear, tiles.page)
    board = [[witness.evidence(cell) for cell in tiles.line(row, columns)] for row in played]
    beside = (columns.start - 1, columns.stop)
    if len(columns) < USUAL_LENGTH and not all(tiles.in_image(played[0], c) for c in beside):
        # It may be a usual board that has lost a column.
        board = [[replace(tile, suspect=True) for tile in line] for line in board]
    rows, unsure = settle(board, job)
    reading = BoardReading(tuple(rows), typed, tuple(unsure))
    return reading if has_shape or 2 * words_in(reading) > len(rows) else None


def words_in(reading: BoardReading) -> int:
    """How many rows are known words, read mostly without doubt."""
    doubts = [row for row, _ in reading.unsure]
    return sum(
        row.guess in lexicon_for(len(row.guess)) and doubts.count(number) < len(row.guess) - 1
        for number, row in enumerate(reading.rows)
    )


def _columns(tiles: _Tiles, grid: Grid) -> range | None:
    """The board's columns, of which the grid lacks any that are hidden or cut."""

    def letters(columns: range) -> int:
        return sum(cell.has_letter for row in grid.rows for cell in tiles.line(row, columns))

    seen = grid.columns
    if not letters(seen):
        return None
    starts = range(seen.stop - USUAL_LENGTH, seen.start + 1)
    choices = [seen] * (len(seen) in LENGTHS) + [range(s, s + USUAL_LENGTH) for s in starts]
    best = max(choices, key=letters)
    return best if letters(best) > letters(seen) or best == seen else None


def _played(tiles: _Tiles, grid: Grid, columns: range) -> tuple[range, list[Cell]]:
    """The rows that were entered, and those of their tiles that are in clear view.

    The grid may lack some rows, or stop short at something that lies across the board.
    """
    clear: dict[int, list[Cell]] = {}
    spare = max(MAX_GUESSES - len(grid.rows), 0)
    rows = [
        row
        for row in range(grid.rows.start - spare, grid.rows.stop + spare)
        if tiles.in_image(row - _SLIVER, columns[1]) or tiles.in_image(row + _SLIVER, columns[1])
    ]
    for row in rows:
        lettered = [cell for cell in tiles.line(row, columns) if cell.has_letter]
        entered = [cell for cell in lettered if tiles.is_entered(cell)]
        if 2 * len(entered) > (len(lettered) if row in grid.rows else len(columns)):
            clear[row] = entered
    cells = list(itertools.chain(*clear.values()))
    if not cells:
        return range(grid.rows.start, grid.rows.start), []
    played = [row for row in rows if row in clear or _is_hidden(tiles, row, columns, cells)]
    return range(played[0], played[-1] + 1), cells


def _is_hidden(tiles: _Tiles, row: int, columns: range, clear: Sequence[Cell]) -> bool:
    """Some sites fill their empty and typed tiles, but nothing is in the way of those."""
    line = tiles.line(row, columns)
    is_open = any(cell.has_letter or (cell.is_blank and cell.is_clear) for cell in line)
    return not is_open and tiles.peeps_out(row, columns, clear)


def _typed(line: Sequence[Cell]) -> str:
    cells = list(itertools.takewhile(lambda cell: cell.has_letter, line))
    return "".join(ENGLISH[cell.unlikeness[case_of(cells)].argmin()] for cell in cells)
