"""The lines at the top of a list that are not part of it: a title, a licence, a header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from wordhive.words.reading import vocabulary
from wordhive.words.reading.cells import (
    Row,
    ascend,
    column,
    filled,
    is_number,
    is_word,
    letter_case,
    loose_words,
    share,
    usual,
)
from wordhive.words.reading.columns import EVERY_CELL, labelled_column
from wordhive.words.reading.limits import MOST_COLUMNS
from wordhive.words.reading.lines import SPACE, WHOLE_LINE

LONGEST_HEADING = 100
_LONGEST_TITLE = 12
"""In words."""
_RULE = re.compile(r"[-=_*~|:+ \t]{3,}")


@dataclass(frozen=True)
class TopLine:
    text: str
    row: Row
    set_apart: bool
    """Whether it is above a blank line, in a file that has no others further down."""


@dataclass(frozen=True)
class Habits:
    """What the body of a list does on nearly every line. None where it varies."""

    place: int
    width: int | None
    case: str | None
    length: int | None
    in_order: bool
    numeric: tuple[int, ...]

    @classmethod
    def of(cls, rows: Sequence[Row], place: int) -> Self:
        words = [word for row in rows for word in _words_of(row, place) if is_word(word)]
        several = len(words) > 3
        return cls(
            place,
            width=usual([_width(row, place) for row in rows[:-1] or rows]),
            case=usual([letter_case(word) for word in words], 0.98),
            length=usual([len(word) for word in words], 0.98) if several else None,
            in_order=several and ascend(words),
            numeric=_numeric_columns(rows),
        )


def find_header(top: Sequence[TopLine], body: Sequence[Row], separator: str) -> int | None:
    """The line that labels a column of words, with nothing but a title above it."""
    numeric = bool(_numeric_columns(body))
    width = usual([len(filled(row)) for row in body], 0.6)
    for number, line in enumerate(top):
        cells = filled(line.row)
        full = len(cells) == width
        if _could_be_labels(cells) and labelled_column(line.row, body) is not None:
            # By chance, "word" may be the first entry of a few short rows of words.
            leads = number == 0 and separator != SPACE and (width == 2 or len(body) > 5)
            named = not vocabulary.WORD_LABELS.isdisjoint(map(vocabulary.label, cells))
            if _are_labels(cells, separator) or (full and (numeric or (leads and named))):
                return number
        if full and len(cells) > 1 and (separator != SPACE or any(map(is_number, cells))):
            break
    return None


def _could_be_labels(cells: Row) -> bool:
    brief = all(len(vocabulary.words_in(cell)) <= 4 for cell in cells)
    return len(cells) > 1 and brief and not any(map(is_number, cells))


def _are_labels(cells: Row, separator: str) -> bool:
    """Between spaces all must be known ones, since a title can have a few."""
    known = sum(not vocabulary.LABELS.isdisjoint(vocabulary.words_in(cell)) for cell in cells)
    return known >= (len(cells) if separator == SPACE else max(2, len(cells) / 2))


def count_heading(top: Sequence[TopLine], habits: Habits, separator: str) -> int:
    """How many lines come before the first entry. The last of `top` is never among them."""
    odd = [_is_heading(line, following, habits, separator) for line, following in pairwise(top)]
    start = 0
    # A licence can have a line that passes for an entry, but a rule under it settles the matter.
    for number, line in enumerate(top[:-1]):
        if _RULE.fullmatch(line.text):
            start = number + 1 if number == 1 or 2 * sum(odd[:number]) > number else 0
            break
    return next((number for number in range(start, len(odd)) if not odd[number]), len(odd))


def _is_heading(line: TopLine, following: TopLine, habits: Habits, separator: str) -> bool:
    """A title may be made of words, so it takes two signs that the line is unlike the body."""
    words = _words_of(line.row, habits.place)
    if line.text.rstrip().endswith(":") or not words:
        return True
    cells = filled(line.row)
    if separator == WHOLE_LINE or len(cells) == 1 == len(cells[0].split()):
        return _is_lone_heading(cells[0], line.set_apart, following, habits)
    if len(cells) == 1 or (habits.numeric and not any(map(_stands_for_number, cells))):
        return True
    if len(line.text.split()) > _LONGEST_TITLE and habits.place == EVERY_CELL:
        return separator == SPACE and share(is_word, words) < 0.9
    said = vocabulary.words_in(line.text)
    signs = (
        line.set_apart,
        not all(map(is_word, words)),
        bool(vocabulary.TITLE_WORDS.intersection(said)) or vocabulary.LABELS.issuperset(said[-1:]),
        habits.width not in (None, _width(line.row, habits.place)),
        any(habits.case not in (None, letter_case(word)) for word in words),
        habits.case != "mixed" and habits.place == EVERY_CELL and all(map(str.istitle, words)),
        any(habits.length not in (None, len(word)) for word in words),
        habits.in_order and not ascend([*words, *_words_of(following.row, habits.place)[:1]]),
    )
    return sum(signs) >= 2


def _is_lone_heading(text: str, set_apart: bool, following: TopLine, habits: Habits) -> bool:
    """A capital alone does not make a title of one word, since names are entries too."""
    if not is_word(text):
        # DON'T or 4X4 at the top is left out like any other, for its own reason.
        said = vocabulary.words_in(text)
        titled = bool(vocabulary.TITLE_WORDS.intersection(said)) or not text.islower()
        return not said or (len(said) > 1 and titled) or set_apart
    label = vocabulary.label(text)
    odd_case = habits.case not in (None, letter_case(text))
    if label in vocabulary.WORD_LABELS:
        belongs = habits.in_order and ascend([text, *_words_of(following.row, habits.place)[:1]])
        return odd_case or set_apart or not belongs
    named = label in vocabulary.TITLE_WORDS | vocabulary.LOOSE_WORD_LABELS
    odd_length = named and habits.length not in (None, len(text))
    return named + odd_case + set_apart + odd_length + (habits.width not in (None, 1)) >= 2


def _stands_for_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) or vocabulary.label(cell) in vocabulary.NO_NUMBER


def _width(row: Row, place: int) -> int:
    return len(loose_words(row) if place == EVERY_CELL else filled(row))


def _words_of(row: Row, place: int) -> list[str]:
    return loose_words(row) if place == EVERY_CELL else filled(row[place : place + 1])


def _numeric_columns(rows: Sequence[Row]) -> tuple[int, ...]:
    places = range(min(max(map(len, rows), default=0), MOST_COLUMNS))
    return tuple(at for at in places if sum(map(is_number, column(rows, at))) > 0.9 * len(rows))
