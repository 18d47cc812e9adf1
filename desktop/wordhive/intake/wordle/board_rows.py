"""The rows of several boards as they are typed, such as `CRANE=BYBBB,-,GBBYB`."""

import re
from collections.abc import Iterable

from wordhive.errors import InputError, quoted
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle.colours import Row
from wordhive.wordle.play import common_length

_SOLVED = "-"
_CELL = r"(?:[BYG]{4,11}\b|-(?![\w>-]))"
_ROW = re.compile(rf"\b([^\W\d_]{{4,11}})[ \t=:,]+({_CELL}(?:[ \t,|]+{_CELL})+)")


def parse_board_rows(text: str) -> BoardsReading:
    """From capitals in which the colours are B, Y and G."""
    rows = [(guess, re.findall(_CELL, cells)) for guess, cells in _ROW.findall(text)]
    if not rows or any(map(str.isalpha, _ROW.sub("", text))):
        raise InputError(
            "These rows have colours for several boards: write each like CRANE=BYBBB,GBBYB."
        )
    common_length([guess for guess, _ in rows])
    written = (f"{guess}={','.join(cells)}" for guess, cells in rows)
    boards = rows_by_board(written, len(rows[0][1]))
    colours = (tuple(row.colours for row in board) for board in boards)
    return BoardsReading(tuple(guess for guess, _ in rows), tuple(colours))


def rows_by_board(written: Iterable[str], count: int) -> list[list[Row]]:
    """Each board's rows, until it was solved."""
    boards: list[list[Row]] = [[] for _ in range(count)]
    for text in written:
        _add_row(text, boards)
    return boards


def _add_row(text: str, boards: list[list[Row]]) -> None:
    guess, _, typed = text.partition("=")
    cells = typed.split(",")
    if not guess or not all(cells) or len(cells) != len(boards):
        raise InputError(f"{quoted(text)} is not a row: write it like CRANE=BYBBB,GBBYB.")
    if all(rows and rows[-1].wins for rows in boards):
        raise InputError(f"Every board is solved before {quoted(guess)}.")
    wins = 0
    for number, (rows, cell) in enumerate(zip(boards, cells, strict=True), start=1):
        if rows and rows[-1].wins:
            if cell != _SOLVED:
                raise InputError(f"Board {number} is solved before {quoted(guess)}: write - there.")
        elif cell == _SOLVED:
            raise InputError(f"Board {number} is still open at {quoted(guess)}: give its colours.")
        else:
            rows.append(Row.parse(f"{guess}={cell}"))
            wins += rows[-1].wins
    if wins > 1:
        raise InputError(f"{quoted(guess)} wins {wins} boards, but a game's answers differ.")
