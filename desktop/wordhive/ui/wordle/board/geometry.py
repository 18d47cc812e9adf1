"""Where the tiles go, for one board or several."""

from itertools import accumulate

from PySide6.QtCore import QRect, QSize

from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Place

TOOL = 22
"""The side of each of the two buttons to the left of a row."""
LARGEST_TILE = 84
_TOOLS = 2 * TOOL
_LOWEST_LONE_ROW = 36
_LOWEST_ROW, _TALLEST_ROW, _WAITING_ROW = 15, 48, 5
_EASY_ROW, _EASY_ROWS = 24, 4
"""The first few rows are kept tall enough to be hit without care."""
_NARROWEST_TILE, _WIDEST_TILE = 22, 60
_CAPTION, _GAP = 22, 10
_BLOCK = 4
"""Eight boards stand as two blocks of four, side by side if there is room."""

Boxes = dict[Place, QRect]


def lone_board(rules: Rules, room: QSize, note_width: int) -> Boxes:
    """It leaves room for a note to the right of each row."""
    tallest = room.height() // rules.guesses
    width = min((room.width() - _TOOLS - note_width) // rules.length, tallest)
    # Centred over the keyboard if there is room, and otherwise as near to that as fits.
    spare = room.width() - width * rules.length
    left = max(_TOOLS, min(spare // 2, spare - note_width))
    # Long words make narrow tiles, which are easier to hit for being taller.
    height = max(width, min(_LOWEST_LONE_ROW, tallest))
    top = (room.height() - height * rules.guesses) // 2
    return _tiles(0, left, top, width, [height] * rules.guesses, rules.length)


def several_boards(rules: Rules, room: QSize, rows_in_use: int) -> tuple[Boxes, list[QRect]]:
    """Tiles and captions. Rows not reached yet are thin, to leave the others easy to click."""
    across, down = _grid(rules, room.width())
    width = min(
        (room.width() - _TOOLS - _GAP * (across - 1)) // across // rules.length, _WIDEST_TILE
    )
    rows_room = (room.height() - _GAP * (down - 1)) // down - _CAPTION
    heights = _row_heights(rules.guesses, rows_in_use, rows_room, min(width, _TALLEST_ROW))
    pitch = QSize(width * rules.length + _GAP, _CAPTION + sum(heights) + _GAP)
    margin = max(_TOOLS, (room.width() + _GAP - across * pitch.width()) // 2)
    tiles: Boxes = {}
    captions = []
    for board in range(rules.boards):
        x, y = cell_of(board, down)
        left, top = margin + x * pitch.width(), y * pitch.height()
        captions.append(QRect(left, top, width * rules.length, _CAPTION))
        tiles |= _tiles(board, left, top + _CAPTION, width, heights, rules.length)
    return tiles, captions


def cell_of(board: int, down: int) -> tuple[int, int]:
    """A board's column and line, where blocks are two boards wide and `down` high."""
    block, within = divmod(board, 2 * down)
    return 2 * block + within % 2, within // 2


def least_height(rules: Rules, width: int, rows_in_use: int) -> int:
    """The height that several boards need."""
    _, down = _grid(rules, width)
    in_use = max(rows_in_use * _LOWEST_ROW, min(rows_in_use, _EASY_ROWS) * _EASY_ROW)
    rows = in_use + (rules.guesses - rows_in_use) * _WAITING_ROW
    return down * (_CAPTION + rows + _GAP) - _GAP


def _grid(rules: Rules, width: int) -> tuple[int, int]:
    """How many boards stand across, and how many down."""
    has_room_for_two_blocks = width >= _TOOLS + 4 * (rules.length * _NARROWEST_TILE + _GAP)
    across = 4 if rules.boards > _BLOCK and has_room_for_two_blocks else 2
    return across, -(-rules.boards // across)


def _row_heights(rows: int, in_use: int, room: int, tallest: int) -> list[int]:
    waiting = rows - in_use
    height = min(tallest, (room - waiting * _WAITING_ROW) // in_use)
    thin = min(height, (room - in_use * height) // max(waiting, 1))
    return [height] * in_use + [thin] * waiting


def _tiles(board: int, left: int, top: int, width: int, heights: list[int], length: int) -> Boxes:
    tops = list(accumulate(heights, initial=top))
    return {
        Place(board, row, column): QRect(left + column * width, tops[row], width, height)
        for row, height in enumerate(heights)
        for column in range(length)
    }
