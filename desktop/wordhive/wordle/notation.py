"""A game's rows as they are written, such as `CRANE=BYBBB,-,GBBYB`."""

from collections.abc import Sequence
from dataclasses import replace

from wordhive.errors import InputError, quoted
from wordhive.phrases import counted
from wordhive.wordle.colours import Row
from wordhive.wordle.tiles import Turn

SOLVED = "-"
"""Stands for the colours of a board that an earlier row solved."""


def count_boards(written: Sequence[str], expected: int | None = None) -> int:
    """How many boards these rows, or these games' answers, are for. They must all agree."""
    for text in written:
        count = text.count(",") + 1
        expected = count if expected is None else expected
        if count != expected:
            raise InputError(f"{quoted(text)} has {counted(count, 'board')}, not {expected}.")
    return 1 if expected is None else expected


def parse_turns(written: Sequence[str], boards: int | None = None) -> tuple[Turn, ...]:
    """A turn for each row. Where a board was solved already, nobody has coloured its tiles."""
    boards = count_boards(written, boards)
    open_boards, turns = set(range(boards)), []
    for text in written:
        rows = _parse_row(text, open_boards)
        (guess,) = {row.guess for row in rows.values()}
        turn = replace(Turn.empty(len(guess), boards), letters=guess)
        for board, row in rows.items():
            turn = turn.with_colours(board, row.colours)
        turns.append(turn)
        won = {board for board, row in rows.items() if row.wins}
        if len(won) > 1:
            raise InputError(
                f"{quoted(guess)} wins {len(won)} boards, but a game's answers differ."
            )
        # A lone board's rows may go on after a win, which is then a colour to mend.
        if boards > 1:
            open_boards -= won
    return tuple(turns)


def _parse_row(text: str, open_boards: set[int]) -> dict[int, Row]:
    """The row that each open board shows."""
    guess, _, typed = text.partition("=")
    cells = typed.split(",")
    if not (guess and all(cells)):
        example = "CRANE=BYBBB,GBBYB" if "," in text else "CRANE=BYBBG"
        raise InputError(f"{quoted(text)} is not a row: write it like {example}.")
    if not open_boards:
        raise InputError(f"Every board is solved before {quoted(guess)}.")
    for board, cell in enumerate(cells):
        if board in open_boards and cell == SOLVED:
            raise InputError(
                f"Board {board + 1} is still open at {quoted(guess)}: give its colours."
            )
        if board not in open_boards and cell != SOLVED:
            raise InputError(
                f'Board {board + 1} is solved before {quoted(guess)}: write "-" for its colours.'
            )
    return {board: Row.parse(f"{guess}={cells[board]}") for board in sorted(open_boards)}
