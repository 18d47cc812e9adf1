"""From a grid of tiles to a Wordle board."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordhive.job import Job
from wordhive.screenshots.agreement import lexicon_for, settle, spelling
from wordhive.screenshots.cells import Cell, are_empty, case_of, letter_costs
from wordhive.screenshots.evidence import Witness
from wordhive.screenshots.grid import Grid
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.readings import BoardsReading
from wordhive.screenshots.tiles import Tiles
from wordhive.wordle.colours import LENGTHS, MAX_GUESSES, USUAL_LENGTH

_MOST_ROWS = 13
_SLIVER = 0.2
"""A row whose centre is further than this beyond the image, in rows, shows no letters."""


def read_board(pixels: Pixels, grid: Grid, job: Job) -> BoardsReading | None:
    """None if the grid is something else, such as a keyboard."""
    if grid.is_keyboard or len(grid.columns) > LENGTHS[-1] or len(grid.rows) > _MOST_ROWS:
        return None
    tiles = Tiles(pixels, grid, job)
    if _is_empty(tiles):
        return BoardsReading.of_one_board([])
    columns = _columns(tiles)
    if columns is None:
        return None
    played, clear = _played(tiles, columns)
    typed = typed_in(tiles.line(played.stop, columns)) if played.stop in grid.rows else ""
    is_usual = len(columns) == USUAL_LENGTH
    has_empty_row = all(cell.is_blank for cell in tiles.line(grid.rows[-1], columns))
    if not played:
        return (
            BoardsReading.of_one_board([], typed) if typed and is_usual and has_empty_row else None
        )
    witness = Witness(clear, tiles.page)
    board = [
        [
            replace(witness.evidence(cell), suspect=True)
            if tiles.may_be_typed(cell)
            else witness.evidence(cell)
            for cell in tiles.line(row, columns)
        ]
        for row in played
    ]
    beside = (columns.start - 1, columns.stop)
    if len(columns) < USUAL_LENGTH and not all(tiles.in_image(played[0], c) for c in beside):
        # It may be a usual board that has lost a column.
        board = [[replace(tile, suspect=True) for tile in line] for line in board]
    rows, unsure = settle(board, job)
    reading = BoardsReading.of_one_board(rows, typed, unsure)
    # Letters in squares are a game if they spell words. So is what looks just like one, going on
    # or won, for it may be in another language.
    looks_like_one = is_usual and (has_empty_row or rows[-1].wins)
    return reading if looks_like_one or 2 * words_in(reading) >= len(rows) else None


def words_in(reading: BoardsReading) -> int:
    """How many rows are known words, read mostly without doubt."""
    doubts = [row for _, row, _ in reading.unsure]
    return sum(
        row.guess in lexicon_for(len(row.guess)) and doubts.count(number) < len(row.guess) - 1
        for number, row in enumerate(reading.rows())
    )


def _is_empty(tiles: Tiles) -> bool:
    """With no words to go by, only the usual shape is known for a board."""
    rows, columns = tiles.grid.rows, tiles.grid.columns
    is_usual = (len(rows), len(columns)) == (MAX_GUESSES, USUAL_LENGTH)
    return is_usual and are_empty([cell for row in rows for cell in tiles.line(row, columns)])


def _columns(tiles: Tiles) -> range | None:
    """The board's columns, for the grid may lack one that is cut, or have a stray one."""
    rows, seen = tiles.grid.rows, tiles.grid.columns

    def letters(columns: range) -> int:
        return sum(cell.has_letter for row in rows for cell in tiles.line(row, columns))

    if not letters(seen):
        return None
    first, last = sorted((seen.start, seen.stop - USUAL_LENGTH))
    usual = [range(start, start + USUAL_LENGTH) for start in range(first, last + 1)]
    best = max([seen, *usual], key=lambda columns: (letters(columns), -len(columns)))
    return best if len(best) in LENGTHS else None


def _played(tiles: Tiles, columns: range) -> tuple[range, list[Cell]]:
    """The rows that were entered, and those of their tiles that are in clear view.

    The grid may lack some rows, or stop short at something that lies across the board, so the
    rows that would complete it are looked at too.
    """
    seen = tiles.grid.rows

    def entered(row: int) -> list[Cell]:
        return [cell for cell in tiles.line(row, columns) if tiles.is_entered(cell)]

    def is_open(row: int) -> bool:
        return sum(map(tiles.is_open, tiles.line(row, columns))) > len(entered(row))

    def follow(rows: Iterable[int]) -> list[int]:
        """The played rows among these, up to the first that is seen to be unplayed."""
        return [
            row
            for row in itertools.takewhile(lambda row: not (row in seen and is_open(row)), rows)
            if any(tiles.in_image(row + aside, columns[1]) for aside in (-_SLIVER, _SLIVER))
            and not is_open(row)
            and (len(entered(row)) >= enough(row) or tiles.peeps_out(row, columns, entered(best)))
        ]

    def enough(row: int) -> int:
        return 2 if row in seen else len(columns) - 1

    best = max(seen, key=lambda row: len(entered(row)))
    if not entered(best) or is_open(best):
        return range(seen.start, seen.start), []
    spare = max(MAX_GUESSES - len(seen), 0)
    first = min(follow(range(best, seen.start - spare - 1, -1)), default=best)
    last = max(follow(range(best, max(seen.stop, first + MAX_GUESSES))), default=best)
    played = range(first, last + 1)
    # A lone letter in a hidden row belongs to the message that hides it.
    shown = (entered(row) for row in played if row == best or len(entered(row)) > 1)
    return played, list(itertools.chain(*shown))


def typed_in(line: Sequence[Cell]) -> str:
    """The letters that a row starts with."""
    cells = list(itertools.takewhile(lambda cell: cell.has_letter, line))
    return spelling([letter_costs(cell, case_of(cells)) for cell in cells]) if cells else ""
