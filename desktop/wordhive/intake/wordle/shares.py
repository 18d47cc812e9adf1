"""The rows of squares that people share, read back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from wordhive.errors import InputError
from wordhive.intake.wordle.shared_boards import (
    BOARDS,
    SharedBoards,
    has_boards_side_by_side,
    parse_shared_boards,
)
from wordhive.intake.wordle.squares import SQUARE, colours_of, with_plain_squares
from wordhive.phrases import counted
from wordhive.wordle.colours import GREEN, LENGTHS, USUAL_LENGTH
from wordhive.wordle.variants import WORDLE
from wordhive.words.spelling import AS_WRITTEN, Spelling

_LONGEST_MESSAGE = 20_000
# Squares side by side; or, on a line that has no such run, with a space after each.
_RUN = re.compile(f"{SQUARE}{{{LENGTHS[0]},}}|{SQUARE}(?: {SQUARE}){{{LENGTHS[0] - 1},}}")
_SCORE = re.compile(r"(?<![\w/])(?P<turns>[1-6X])/6(?![\d/])(?P<star>\\?\*)?", re.IGNORECASE)
_TIMES_TITLE = re.compile(r"\bWordle #?(\d\W?\d{3}|\d{1,3})\s+(?:\W+\s)?[1-6X]/6", re.IGNORECASE)
# Most of these use Wordle's colours, so only the name tells.
_OTHER_GAMES = (
    *("Connections", "Strands", "Waffle", "Nerdle", "Mathler", "Numberle", "Primel"),
    *("Worldle", "Globle", "Tradle", "Travle", "Flagle", "Heardle", "Bandle", "Framed"),
)
_GAME = re.compile(rf"\b(Wordle|{'|'.join([*BOARDS, *_OTHER_GAMES])})(?:game)?(?![a-z])", re.I)
_WORD = re.compile(r"[^\W\d_]+")
_SPACED_LETTERS = re.compile(r"\b[^\W\d_](?: [^\W\d_]\b){3,}")


@dataclass(frozen=True)
class SharedResult:
    colours: tuple[str, ...]
    guesses: tuple[str, ...]
    """The word typed beside each row, or "" where there is none."""
    hard: bool
    number: int | None = None
    """The puzzle's number, if it is the Times' Wordle."""


def parse_shared(
    text: str, today: date, spelling: Spelling = AS_WRITTEN
) -> SharedResult | SharedBoards | None:
    """The first Wordle in a message, else its game of several boards. Other games are refused."""
    text = with_plain_squares(text[:_LONGEST_MESSAGE])
    for heading, grid in _games(text):
        # With no name and no score above its squares, the link below them may tell.
        named = _game_named(heading) or (None if _SCORE.search(heading) else _game_named(grid))
        if named in ("Wordle", None) and not has_boards_side_by_side(grid):
            return _result(heading, grid, today, spelling)
    if boards := parse_shared_boards(text):
        return boards
    if re.search(SQUARE, text) and (game := _game_named(text)) in _OTHER_GAMES:
        raise InputError(f"That is a result from {game}, not from Wordle.")
    return None


def _games(text: str) -> Iterator[tuple[str, str]]:
    """Each game's heading, and the text from there to the next game's squares."""
    starts: list[tuple[int, int]] = []
    previous_end = 0
    for run in _RUN.finditer(text):
        gap = text[previous_end : run.start()]
        if not starts or _SCORE.search(gap) or _GAME.search(gap):
            starts.append((previous_end, run.start()))
        previous_end = run.end()
    for (start, squares), (_, end) in pairwise([*starts, (0, len(text))]):
        yield text[start:squares], text[start:end]


def _game_named(heading: str) -> str | None:
    """The last name, since the link that ends one share may stand above the next."""
    names: list[str] = _GAME.findall(heading)
    return names[-1].capitalize() if names else None


def _result(heading: str, grid: str, today: date, spelling: Spelling) -> SharedResult:
    title = _TIMES_TITLE.search(heading)
    score = (
        _SCORE.search(heading, title.start()) if title else [None, *_SCORE.finditer(heading)][-1]
    )
    rows = [run.replace(" ", "") for run in _RUN.findall(grid)]
    colours = _checked_colours(rows, score["turns"].upper() if score else None)
    length = len(colours[0])
    number = int(re.sub(r"\D", "", title[1])) if title and length == USUAL_LENGTH else None
    # It may be tomorrow already where the sender lives.
    if number and number > WORDLE.number_on(today) + 1:
        number = None
    guesses = tuple(map(spelling.played, _guesses(grid, colours)))
    return SharedResult(tuple(colours), guesses, bool(score and score["star"]), number)


def _checked_colours(rows: list[str], turns: str | None) -> list[str]:
    """`turns` is the score's first part: a number, or X for a loss."""
    won_on = int(turns) if turns and turns.isdigit() else None
    rows = rows[:won_on]
    ends_in_one_colour = len(set(rows[-1])) == 1 and rows[-1][0] not in "⬜⬛"
    if won_on and (len(rows) < won_on or not ends_in_one_colour):
        fault = (
            f"it has {counted(len(rows), 'row')}" if len(rows) < won_on else "that row did not win"
        )
        raise InputError(f"This Wordle's score is {won_on}/6, but {fault}.")
    colours = colours_of(rows, winning=rows[-1][0] if won_on else None)
    if len(set(map(len, rows))) > 1 or len(rows[0]) not in LENGTHS:
        raise InputError(f"A Wordle's rows have one length, from {LENGTHS[0]} to {LENGTHS[-1]}.")
    wins = [set(row) == {GREEN} for row in colours]
    if any(wins[:-1]):
        raise InputError("These squares go on after a winning row: copy one Wordle at a time.")
    if turns == "X" and wins[-1]:
        raise InputError("This Wordle's score is X/6, but its last row won.")
    if not turns and set(rows[-1]) == {"🟦"}:
        raise InputError("It is unclear whether blue won this game: copy its score too.")
    return colours


def _guesses(grid: str, colours: list[str]) -> list[str]:
    """The words beside the rows, or on lines of their own. A lone remark is not a guess."""
    length = len(colours[0])
    grid = _SPACED_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), grid)
    lines = [line.strip(" |") for line in grid.splitlines()]
    apart = [line for line in lines if line.isalpha() and len(line) == length]
    if len(apart) == len(colours):
        return apart
    remarks = _RUN.split(grid)[: len(colours) + 1]
    before = [_typed_word(remark.rpartition("\n")[2], length) for remark in remarks[:-1]]
    after = [_typed_word(remark.partition("\n")[0], length) for remark in remarks[1:]]
    beside = before if before.count("") < after.count("") else after
    unsolved = [word for word, row in zip(beside, colours, strict=True) if set(row) != {GREEN}]
    return [word if all(unsolved) or word.isupper() else "" for word in beside]


def _typed_word(remark: str, length: int) -> str:
    """The guess in a remark: the only word in capitals, or the first if only figures follow."""
    words: list[str] = _WORD.findall(remark)
    stressed = [word for word in words if word.isupper() and len(word) == length]
    if len(stressed) == 1:
        return stressed[0]
    stands_alone = len(words) == 1 or re.search(r"[\d(]", remark)
    return words[0] if words and len(words[0]) == length and stands_alone else ""
