"""From pieces of text to lines, and from lines to rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator

from wordhive.words.reading.cells import Row
from wordhive.words.reading.entries import Omissions, Reason
from wordhive.words.reading.limits import UnreadableError

WHOLE_LINE, SPACE = "", " "
DELIMITERS = ("\t", ";", ",", "|")
"""The separators that a spreadsheet writes, with quotes around a cell that holds one."""

LONGEST_LINE = 1 << 16
_LONGEST_RECORD = 200_000
_COMMENT_MARKS = ("#", "//", "; ", "% ", "-- ")
# "#,word" is a header, and ";;apple" a row that starts with empty cells.
_COMMENT = re.compile(r'\s*+(?:"?#(?!"?[\t;,])|//|;++ |% |-- )')
_NOTHING = " \t\0\u00a0,;"
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)")


def split_lines(pieces: Iterable[str], *, wrap: bool) -> Iterator[list[str]]:
    """Whole lines. A huge one is wrapped between words if `wrap`, and otherwise cut short."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        if len(rest) > LONGEST_LINE:
            cut = _last_break(rest) if wrap else -1
            if cut < 0:
                rest = rest[:LONGEST_LINE]
            else:
                lines.append(rest[:cut])
                rest = rest[cut + 1 :]
        yield lines
    yield [rest]


def is_blank(line: str) -> bool:
    """A spreadsheet writes an empty row as a run of its separator."""
    return not line.strip(_NOTHING)


def without_remarks(lines: list[str], omissions: Omissions) -> list[str]:
    """The lines that are neither blank nor comments, less any comment at their end."""
    lines = [line for line in lines if line.strip(_NOTHING)]
    text = "\n".join(lines)
    if not any(mark in text for mark in _COMMENT_MARKS):
        return lines
    comments = [line for line in lines if _COMMENT.match(line)]
    omissions.add(Reason.COMMENT, len(comments), comments)
    return [
        line if '"' in line else _TRAILING_COMMENT.split(line, maxsplit=1)[0]
        for line in lines
        if not _COMMENT.match(line)
    ]


def split_cells(lines: Iterable[str], separator: str) -> Iterator[Row]:
    if separator in DELIMITERS:
        return _records(lines, separator)
    if separator == WHOLE_LINE:
        return ([line] for line in lines)
    return map(str.split, lines) if separator == SPACE else (n.split(separator, 1) for n in lines)


def _last_break(text: str) -> int:
    place = max(map(text.rfind, DELIMITERS))
    return place if place > len(text) // 2 else max(place, text.rfind(SPACE))


def _records(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """CSV in which a stray quote is only a character: it does not swallow the lines after it."""
    pending: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            pending.append(line)
            if len(pending) > _LONGEST_RECORD:
                raise UnreadableError("has a quote that is never closed.")
            yield line

    reader = csv.reader(remembered(), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            for row in reader:
                pending.clear()
                yield row
            return
        except csv.Error:
            yield from (line.split(delimiter) for line in pending)
            pending.clear()
