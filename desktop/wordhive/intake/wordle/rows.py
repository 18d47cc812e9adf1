"""Wordle rows as people type them: a guess, and a mark for each tile."""

import re

from wordhive.errors import InputError
from wordhive.intake.account import Skipped
from wordhive.intake.wordle.seen import Seen, partial_turns
from wordhive.phrases import counted
from wordhive.wordle.colours import COLOUR_NAMES, GREEN, GREY, UNSEEN, YELLOW, Row
from wordhive.wordle.notation import SOLVED, parse_turns
from wordhive.wordle.play import common_length
from wordhive.words.spelling import AS_WRITTEN, Spelling

_NAMES = {"GREEN": GREEN, "YELLOW": YELLOW, "GREY": GREY, "GRAY": GREY, "BLACK": GREY}
_NAME = "|".join(_NAMES)
_SPELLED_OUT = re.compile(rf"\b(?:{_NAME})(?:[ \t,;/-]+(?:{_NAME})\b){{3,}}")
_SPACED = re.compile(r"(?<![\w.-])[\w.-](?:[ \t,;]+[\w.-](?![\w.>-])){3,}")
_OTHER_GREYS = "XWN_.-"
_OTHER_MARKS = re.compile(
    rf"(?<![\w.-])(?:{'|'.join(f'[GY{grey}]{{4,11}}' for grey in _OTHER_GREYS)})(?![\w.-])"
)
_NUMBER = re.compile(r"\b\d{4,11}\b")
_DIGITS = str.maketrans("012", GREY + YELLOW + GREEN)

_COLOURS = r"\b(?!YYYY\WM)[BYG]{4,11}\b"  # Not the YYYY-MM-DD of a table's header.
_WORD = rf"(?!{_COLOURS})\b[^\W\d_]{{4,11}}"
# The colours are on the word's line, or alone on the next.
_ROW = re.compile(rf"({_WORD})(?:[^\w\n]{{1,8}}|\W{{1,8}}(?=\w+\W*$))({_COLOURS})", re.MULTILINE)
_COLOURS_FIRST = re.compile(rf"^[\W\d]{{0,8}}?({_COLOURS})[^\w\n]+({_WORD})[^\w\n]*$", re.MULTILINE)
_GAP = r'[ \t,;|"]+'
_SEVERAL_BOARDS = re.compile(rf"{_COLOURS}(?:{_GAP}{_COLOURS}|,[-?])|[-?],{_COLOURS}")
_CELL = r"(?:[BYG?]{4,11}(?![\w?])|-(?![\w>-]))"
_ROW_OF_BOARDS = re.compile(rf"\b([^\W\d_]{{4,11}})[ \t=:,]+({_CELL}(?:{_GAP}{_CELL})+)")
_ATTEMPT = re.compile(rf"({_WORD})(?: ?= ?(\w+)|[ \t:,;]+(\w+)\W*$)")
_AS_HISTORY_WRITES = re.compile(rf"(?:[^\W\d_]|\?){{4,11}}={_CELL}(?:,{_CELL})*")
_TAKEN = "✓"
_MOST_LINES_A_ROW = 6
"""Amid more lines than this for each, rows are an accident in some other text."""


def parse_rows(text: str, spelling: Spelling = AS_WRITTEN) -> Seen | None:
    """None if the text is not rows. A slip in one of them is refused by name."""
    lines = text.splitlines()
    page = "\n".join(_with_usual_marks(spelling.played(line)) for line in lines)
    if UNSEEN in page and all(map(_AS_HISTORY_WRITES.fullmatch, page.split())):
        return _seen(page.split())
    page = _COLOURS_FIRST.sub(r"\2=\1", _with_letters_for_digits(page))
    matches = list(_ROW.finditer(page))
    if _MOST_LINES_A_ROW * max(len(matches), 1) < sum(map(_has_letters, lines)):
        return None
    if not any(len(row[1]) == len(row[2]) for row in matches) and "=" not in text:
        return None
    # Each row gives way to a sign on every line that it stood on.
    left = _ROW.sub(lambda row: re.sub(".+", _TAKEN, row[0]), page).split("\n")
    has_more_colours = any(_TAKEN in line and re.search(_COLOURS, line) for line in left)
    if has_more_colours or _SEVERAL_BOARDS.search(page):
        return _several_boards(page)
    for line in left:
        _refuse_slips(line)
    skipped = tuple(
        Skipped(number, line, "It is not a guess with its colours.")
        for number, (line, rest) in enumerate(zip(lines, left, strict=False), start=1)
        if _has_letters(line) and _TAKEN not in rest
    )
    return _seen([f"{row[1]}={row[2]}" for row in matches], skipped) if matches else None


def _several_boards(page: str) -> Seen:
    rows = _ROW_OF_BOARDS.findall(page)
    if not rows or _has_letters(_ROW_OF_BOARDS.sub("", page)):
        raise InputError(
            "These rows have colours for several boards: write each like CRANE=BYBBB,GBBYB."
        )
    return _seen([f"{guess}={','.join(re.findall(_CELL, cells))}" for guess, cells in rows])


def _seen(written: list[str], skipped: tuple[Skipped, ...] = ()) -> Seen:
    # The rows that solved a board may have come before, or have been out of view.
    if (len(written) == 1 and SOLVED in written[0]) or any(UNSEEN in row for row in written):
        turns = partial_turns(written)
    else:
        turns = parse_turns(written)
    common_length([turn.letters for turn in turns])
    told = f"Took {counted(len(turns), 'row')}." if turns[1:] else f"Took {turns[0].letters}."
    return Seen(turns, boards=len(turns[0].colours), skipped=skipped, told=told)


def _has_letters(line: str) -> bool:
    return any(map(str.isalpha, line))


def _with_usual_marks(line: str) -> str:
    """B, Y and G for the colours' names, for spaced marks, and for another sign for grey."""
    line = _SPELLED_OUT.sub(
        lambda run: " ".join(_NAMES[n] for n in re.findall(_NAME, run[0])), line
    )
    if not _SEVERAL_BOARDS.search(line):  # There, a run of dashes is boards that are solved.
        line = _SPACED.sub(lambda run: re.sub(r"[ \t,;]", "", run[0]), line)
    if not _has_letters(line):  # A rule under a heading.
        return line
    line = line.replace("GGGGG.", "GGGGG")  # The full stop after a win is no tile.
    return _OTHER_MARKS.sub(lambda marks: re.sub("[^GY]", GREY, marks[0]), line)


def _with_letters_for_digits(page: str) -> str:
    """0, 1 and 2 are colours if no other digit is used, and one row could not be a count."""
    numbers = _NUMBER.findall(page)
    has_no_other_digits = set("".join(numbers)) <= set("012")
    if has_no_other_digits and any(n.startswith("0") or set(n) == {"2"} for n in numbers):
        return _NUMBER.sub(lambda number: number[0].translate(_DIGITS), page)
    return page


def _refuse_slips(line: str) -> None:
    """Marks that are mostly colours are a mistyped row, which must not be dropped in silence."""
    for guess, after_equals, after_space in _ATTEMPT.findall(line):
        marks = after_equals or after_space
        if 2 * sum(mark in COLOUR_NAMES for mark in marks) > len(marks):
            Row.parse(f"{guess}={marks}")
