"""A shared game of several boards, such as Quordle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordhive.errors import InputError
from wordhive.intake.wordle.squares import SQUARE, colours_of
from wordhive.wordle.colours import GREEN, USUAL_LENGTH

BOARDS = {"Dordle": 2, "Quordle": 4, "Octordle": 8, "Sedecordle": 16, "Duotrigordle": 32}
_GAME = re.compile(rf"\b({'|'.join(BOARDS)})\b", re.IGNORECASE)
_ROW = re.compile(f"{SQUARE}{{{USUAL_LENGTH}}}")
_SIDE_BY_SIDE = re.compile(rf"^{_ROW.pattern}(?:[ \t|]+{_ROW.pattern})+ *$", re.MULTILINE)
_LOST = "🟥"
_TURNS = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_KEYCAP = "\\d\u20e3"
_TURN = re.compile("|".join([_KEYCAP, *_TURNS, _LOST]))
# The games of 16 boards and more give every turn two digits.
_LONG_TURN = re.compile(f"{_KEYCAP}{_KEYCAP}|{_LOST}{_LOST}")
_DORDLE_SCORE = re.compile(r"([\dX])&([\dX])/\d")


@dataclass(frozen=True)
class SharedBoards:
    game: str
    """Such as "Quordle", or "" if the share does not say."""
    boards: int
    solved_on: tuple[int | None, ...]
    """Each board's turn in reading order, with None for a loss. Empty if the share does not say."""
    colours: tuple[tuple[str, ...], ...]
    """Each board's rows, down to the one that solved it. Empty if no grids follow."""


def has_boards_side_by_side(text: str) -> bool:
    """It takes two such lines, since some chats put a whole Wordle on one."""
    return len(_SIDE_BY_SIDE.findall(text)) > 1


def parse_shared_boards(text: str) -> SharedBoards | None:
    """The game in a message that has plain squares, or None if it is not of several boards."""
    named = _GAME.search(text)
    if not named:
        if not has_boards_side_by_side(text):
            return None
        grids = _grids(text)
        return SharedBoards("", len(grids), tuple(map(_winning_turn, grids)), grids)
    game, share = named[1].capitalize(), text[named.end() :]
    if not _TURN.search(share) and _TURN.search(text):
        share = text  # Its other modes name the game only in the link below their score.
    boards, grids = BOARDS[game], _grids(share)
    stated, shown = _stated_turns(share, boards), tuple(map(_winning_turn, grids))
    if not (stated or grids):
        return None
    if grids and len(grids) != boards:
        raise InputError(f"{game} has {boards} boards, but this share shows {len(grids)}.")
    if len(stated) != boards:
        return SharedBoards(game, boards, shown, grids)
    if grids and shown != stated:
        raise InputError(f"The {boards} boards of this {game} do not agree with its score.")
    return SharedBoards(game, boards, stated, grids)


def _stated_turns(share: str, boards: int) -> tuple[int | None, ...]:
    score = _DORDLE_SCORE.search(share)
    pattern = _LONG_TURN if boards >= BOARDS["Sedecordle"] else _TURN
    marks = score.groups() if score else pattern.findall(share)
    digits = (mark.replace("\u20e3", "") for mark in marks)
    return tuple(int(mark) if mark.isdecimal() else _TURNS.get(mark) for mark in digits)


def _grids(share: str) -> tuple[tuple[str, ...], ...]:
    """Boards stand abreast. The next ones start after a gap, or when these are all solved."""
    grids: list[list[str]] = []
    abreast: list[list[str]] = []
    for line in share.splitlines():
        rows = colours_of(_ROW.findall(line))
        if len(rows) != len(abreast) or all(map(_winning_turn, abreast)):
            abreast = [[] for _ in rows]
            grids += abreast
        for grid, row in zip(abreast, rows, strict=True):
            if not _winning_turn(grid):
                grid.append(row)
    return tuple(map(tuple, grids))


def _winning_turn(grid: Sequence[str]) -> int | None:
    return len(grid) if grid and set(grid[-1]) == {GREEN} else None
