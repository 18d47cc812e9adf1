"""The rows of a list of past answers, each cut down to the cells that give a word and its day."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from wordhive.errors import InputError
from wordhive.tables.dates import split_dates
from wordhive.tables.json_values import JsonError, Member, is_json, literal_as_json, parse_json
from wordhive.tables.rows import DELIMITERS, Row, split_cells

_LONGEST_HEADING = 20
_ANSWER_LENGTH = 5
_COMMENT = re.compile(r"\s*(?:#(?!\s?\d|[,;\t|]|N/A|[A-Z]+[!?/])|//|```|sep=.\W*$|[-=|:,;\s]*$)")
_ANSWER_LABELS = [
    re.compile(rf"\W*(?:(?:past|used|wordle|the)[ _]?)*(?:{name})s?(?:[ _]?word)?\W*", re.I)
    for name in ("answer|solution|target", "word", "wordle")
]
"""The surer first: beside an Answer, a Word is somebody's guess, and a Wordle its number."""
_DATE_LABEL = re.compile(r"date|day(?!s)|time", re.I)
_EDIT_LABEL = re.compile(r"update|modif|creat|scrape|fetch", re.I)
_NUMBER_LABEL = re.compile(r"puzzle|wordle|game|days", re.I)
_USED_LABEL = re.compile(r"(?:(?:is|was|already)[ _]?)?(?:used|played|past)\??", re.I)
_NO = ("", "0", "false", "no", "n", "none")


class AnswerRow(NamedTuple):
    line: int
    text: str
    """As it was written."""
    gist: str
    """Without the cells that say nothing of the answer or its day."""
    has_date_cell: bool = False
    is_used: bool = True


def answer_rows(written: list[str], column: int | None) -> list[AnswerRow]:
    text = unicodedata.normalize("NFKC", "\n".join(written).replace("\ufeff", ""))
    if is_json(text := literal_as_json(text)):
        try:
            return list(_json_rows(parse_json(text), "", column))
        except JsonError as error:
            raise InputError(f"This {error}") from None
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if not _COMMENT.match(line)]
    for place, (_, header) in enumerate(lines[:_LONGEST_HEADING]):
        labels = cells_of(header)
        could_be_an_answer = len(header.strip()) == _ANSWER_LENGTH
        is_header = len(labels) > 1 or place == 0 or not could_be_an_answer
        if is_header and _answer_column(labels) is not None and not split_dates(header)[0]:
            titles = [AnswerRow(number, line, line) for number, line in lines[:place]]
            body = lines[place + 1 :]
            return titles + [
                _row(n, line, labels, cells_of(line, header), column) for n, line in body
            ]
    return [_row(number, line, (), cells_of(line), column) for number, line in lines]


def cells_of(line: str, header: str = "") -> Row:
    delimiter = max(DELIMITERS, key=(header or line).count)
    return [cell.strip() for cell in next(split_cells([line], delimiter), ())]


def _answer_column(labels: Row) -> int | None:
    named = (
        n for name in _ANSWER_LABELS for n, text in enumerate(labels) if name.fullmatch(text[:40])
    )
    return next(named, None)


def _row(line: int, text: str, labels: Row, cells: Row, column: int | None) -> AnswerRow:
    place = column - 1 if column else _answer_column(labels)
    # Cells that miss their labels come of such things as a date whose comma was not quoted.
    is_shifted = bool(labels) and (len(cells) > len(labels) or len(labels) == 1)
    if place is None or not 0 <= place < len(cells) or is_shifted:
        return AnswerRow(line, text, text)
    others = [
        (label, cell)
        for n, (label, cell) in enumerate(zip(labels or [""] * len(cells), cells, strict=False))
        if n != place and not _EDIT_LABEL.search(label)
    ]
    dates = [cell for label, cell in others if _DATE_LABEL.search(label)]
    dates.sort(key=lambda cell: not split_dates(cell)[0])  # A Day may be a weekday or a number.
    numbers = [
        f"#{cell}" if _NUMBER_LABEL.search(label) else cell
        for label, cell in others
        if any(map(str.isdigit, cell)) and (cell.lstrip("#").isdigit() or split_dates(cell)[0])
    ]
    is_used = not any(
        _USED_LABEL.fullmatch(label) and cell.lower() in _NO for label, cell in others
    )
    gist = " | ".join([cells[place], *dates[:1], *(n for n in numbers if n not in dates)])
    return AnswerRow(line, text, gist, bool(dates), is_used)


def _json_rows(members: list[Member], parent: str, column: int | None) -> Iterator[AnswerRow]:
    """A record is one row, with the key above it. In anything else, each value is one."""
    plain = [member for member in members if not isinstance(member.value, list)]
    labels = [*(member.key or "" for member in plain), ""]
    cells = [*(str(member.value) for member in plain), parent]
    text = " | ".join(filter(None, cells))
    if _answer_column(labels) is not None:
        yield _row(plain[0].line, text, labels, cells, column)
    elif len(plain) == len(members) and len(split_dates(text)[0]) == 1 and (parent or cells[2:]):
        yield _row(plain[0].line, text, (), cells_of(text), column)
    else:
        wanted = [member for member in members if _holds_answers(member)]
        for line, key, value in wanted or members:
            entry = f"{key} {value or ''}" if key and isinstance(value, str | None) else ""
            if isinstance(value, list):
                yield from _json_rows(value, key or "", column)
            elif split_dates(entry)[0]:
                yield AnswerRow(line, entry, entry)
            elif isinstance(value, str) and (key is None or key.isdigit()):
                yield AnswerRow(line, value, value)


def _holds_answers(member: Member) -> bool:
    """Whether it is named as the used words, so that any beside it are not."""
    key = member.key or ""
    is_named = _USED_LABEL.fullmatch(key) or _ANSWER_LABELS[0].fullmatch(key[:40])
    return bool(is_named) and isinstance(member.value, list)
