"""From a grid of tiles to a Wordle board."""

import itertools
from collections.abc import Sequence
from functools import cache

import numpy as np

from wordhive.job import Job
from wordhive.screenshots.agreement import Evidence, lexicon_for, settle
from wordhive.screenshots.cells import Cell, letter_costs, look_at
from wordhive.screenshots.covers import partial_costs, visible_fill
from wordhive.screenshots.grid import Grid
from wordhive.screenshots.pixels import Box, Colour, Pixels, brightness, sample
from wordhive.screenshots.readings import BoardReading
from wordhive.screenshots.tints import Tint, colour_costs, tint_of
from wordhive.wordle.colours import COLOUR_NAMES, LENGTHS, MAX_GUESSES, USUAL_LENGTH
from wordhive.words.letters import ENGLISH

Line = Sequence[Cell]
"""The cells of one row."""

_INSIDE = 0.82
_MOST_ROWS = 14


def read_board(pixels: Pixels, grid: Grid, job: Job) -> BoardReading | None:
    """None if the grid is something else, such as a keyboard, or if nothing is typed in it."""
    if len(grid.columns) > LENGTHS[-1] or len(grid.rows) > _MOST_ROWS:
        return None

    @cache
    def cell(row: int, column: int) -> Cell:
        job.check()
        return look_at(pixels, grid.box(row, column).scaled(_INSIDE))

    def letters(rows: Sequence[int], columns: Sequence[int]) -> int:
        return sum(cell(row, column).has_letter for row in rows for column in columns)

    if not letters(grid.rows, grid.columns):
        return None
    columns = max(_column_choices(pixels, grid), key=lambda c: letters(grid.rows, c), default=None)
    if columns is None:
        return None
    # A row whose outlines were missed still counts if it plainly has letters.
    first, last = grid.rows[0], grid.rows[-1]
    while last - first < _MOST_ROWS and 2 * letters([first - 1], columns) > len(columns):
        first -= 1
    while last - first < MAX_GUESSES - 1 and 2 * letters([last + 1], columns) > len(columns):
        last += 1
    lines = [[cell(row, column) for column in columns] for row in range(first, last + 1)]
    reading = _read_lines(lines, _page_colour(pixels, grid), job)
    return reading if _is_a_game(reading, len(lines), len(columns)) else None


def _column_choices(pixels: Pixels, grid: Grid) -> list[range]:
    """Where the board's columns may be, if some are hidden or cut."""
    seen = grid.columns
    if len(seen) >= USUAL_LENGTH:
        return [seen]
    starts = range(seen.stop - USUAL_LENGTH, seen.start + 1)
    spans = [range(start, start + USUAL_LENGTH) for start in starts]
    return ([seen] if len(seen) in LENGTHS else []) + spans


def _page_colour(pixels: Pixels, grid: Grid) -> Colour:
    """What shows between the tiles."""
    gaps = [grid.box(row, column + 0.5) for row in grid.rows for column in grid.columns[:-1]]
    colours = [sample(pixels, Box(gap.x, gap.y, 1, 1), 1).ravel() for gap in gaps]
    return np.asarray(np.median(colours, axis=0))


def _is_entered(cell: Cell, page: Colour) -> bool:
    """Whether a lettered tile has a fill of its own, where a typed one lets the page through."""
    if tint_of(cell.fill, cell.ink_colour) is not Tint.NEUTRAL:
        return True
    fill = brightness(cell.fill)
    towards_ink = (fill - brightness(page)) / (brightness(cell.ink_colour) - fill)
    # In a small image a typed tile's outline blurs into the gap, so the page seems to be inked.
    return not -0.45 < towards_ink < 0.05


def _read_lines(lines: Sequence[Line], page: Colour, job: Job) -> BoardReading:
    clear = [cell for line in lines for cell in line if cell.has_letter and _is_entered(cell, page)]
    played = [n for n, line in enumerate(lines) if _is_played(line, clear, page)]
    after = played[-1] + 1 if played else 0
    typed = _typed(lines[after]) if after < len(lines) else ""
    if not played:
        return BoardReading((), typed)
    tints = [tint_of(cell.fill, cell.ink_colour) for cell in clear]
    board = [
        [_evidence(cell, clear, tints, page) for cell in line] for line in lines[played[0] : after]
    ]
    rows, unsure = settle(board, job)
    return BoardReading(tuple(rows), typed, tuple(unsure))


def _is_played(line: Line, clear: Sequence[Cell], page: Colour) -> bool:
    entered = sum(cell in clear for cell in line)
    unentered = sum(cell.has_letter or (cell.is_blank and cell.is_clear) for cell in line) - entered
    if entered:
        return entered >= unentered or not any(c.has_letter and c not in clear for c in line)
    return bool(clear) and all(
        not cell.is_blank and visible_fill(cell, clear, page) is not None for cell in line
    )


def _typed(line: Line) -> str:
    lettered = itertools.takewhile(lambda cell: cell.has_letter, line)
    return "".join(ENGLISH[cell.unlikeness.argmin()] for cell in lettered)


def _evidence(cell: Cell, clear: Sequence[Cell], tints: Sequence[Tint], page: Colour) -> Evidence:
    if cell in clear:
        colours = colour_costs(tint_of(cell.fill, cell.ink_colour), tints)
        return Evidence(letter_costs(cell), colours, suspect=False)
    fill = visible_fill(cell, clear, page)
    if fill is None:
        unknown = np.zeros(len(ENGLISH), dtype=np.float32)
        return Evidence(unknown, dict.fromkeys(COLOUR_NAMES, 0.0), suspect=True)
    letters = partial_costs(Cell(cell.image, fill), clear)
    colours = colour_costs(tint_of(fill, clear[0].ink_colour), tints)
    return Evidence(letters - letters.min(), colours, suspect=True)


def _is_a_game(reading: BoardReading, height: int, width: int) -> bool:
    """Letters in squares are a game if they spell words, or if the grid has a board's shape."""
    words = sum(row.guess in lexicon_for(width) for row in reading.rows)
    if width == USUAL_LENGTH and height > 1:
        return bool(reading.rows or reading.typed)
    return 2 * words > len(reading.rows)
