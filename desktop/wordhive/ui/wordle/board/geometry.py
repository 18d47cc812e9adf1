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
LOWEST_ROW = 16
"""A lower row is only a stripe, with no tools beside it."""
_TALLEST_ROW, _EASY_ROW, _WAITING_ROW = 48, 24, 2
_FRESH_ROWS = 2
"""The row just played and the next, which stay tall enough to be clicked."""
_LEAST_FOR_ROWS = 76
_WIDEST_TILE = 60
_CAPTION, _GAP, _LINE_GAP = 22, 10, 4
_BLOCK = 4
"""Eight boards stand as two blocks of four, side by side."""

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
    across, down = _grid(rules)
    width = min(
        (room.width() - _TOOLS - _GAP * (across - 1)) // across // rules.length, _WIDEST_TILE
    )
    rows_room = (room.height() - _LINE_GAP * (down - 1)) // down - _CAPTION
    tallest = min(max(width, _EASY_ROW), _TALLEST_ROW)
    heights = _row_heights(rules.guesses, rows_in_use, rows_room, tallest)
    pitch = QSize(width * rules.length + _GAP, _CAPTION + sum(heights) + _LINE_GAP)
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


def least_height(rules: Rules) -> int:
    """The height that several boards need."""
    _, down = _grid(rules)
    return down * (_CAPTION + _LEAST_FOR_ROWS + _LINE_GAP) - _LINE_GAP


def _grid(rules: Rules) -> tuple[int, int]:
    """How many boards stand across, and how many down."""
    across = 4 if rules.boards > _BLOCK else 2
    return across, -(-rules.boards // across)


def _row_heights(rows: int, in_use: int, room: int, tallest: int) -> list[int]:
    """Where room is short, the oldest rows give theirs to the newest."""
    waiting, fresh = rows - in_use, min(in_use, _FRESH_ROWS)
    for_use = room - waiting * _WAITING_ROW
    height = max(LOWEST_ROW, min(tallest, for_use // in_use))
    old = min(height, (for_use - fresh * height) // max(in_use - fresh, 1))
    heights = [old] * (in_use - fresh) + [height] * fresh
    return heights + [min(height, (room - sum(heights)) // max(waiting, 1))] * waiting


def _tiles(board: int, left: int, top: int, width: int, heights: list[int], length: int) -> Boxes:
    tops = list(accumulate(heights, initial=top))
    return {
        Place(board, row, column): QRect(left + column * width, tops[row], width, height)
        for row, height in enumerate(heights)
        for column in range(length)
    }
