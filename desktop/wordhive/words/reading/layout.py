"""How a text file is laid out: what parts its cells, which hold words, and where they start."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from wordhive.words.reading import vocabulary
from wordhive.words.reading.cells import (
    Row,
    filled,
    is_number,
    is_word,
    share,
    unwrapped,
    usual,
    variety,
)
from wordhive.words.reading.columns import (
    EVERY_CELL,
    is_explanation,
    labelled_column,
    several_or_one,
    word_column,
)
from wordhive.words.reading.frequency import Measure, find_measure
from wordhive.words.reading.headings import (
    LONGEST_HEADING,
    Habits,
    TopLine,
    count_heading,
    find_header,
)
from wordhive.words.reading.limits import NoListError
from wordhive.words.reading.lines import (
    DELIMITERS,
    SPACE,
    WHOLE_LINE,
    split_cells,
)
from wordhive.words.reading.sample import Sample

_DECLARED = re.compile(r'"?sep=([\t;,| ])"?[\t;, ]*', re.IGNORECASE)
MARKER = re.compile(r"^\s{0,12}(?:\d{1,9}[.):](?:\s+|(?=[^\W\d]))|[-*•+]\s+)")
"""The bullet or number before an item."""
_FIRST_WORD = re.compile(r"[^\W\d_][^\s,;|:=]*")
_SEPARATOR = re.compile(r" *([\t;,|])| +([-–—] )| *([:=])|\s()")


@dataclass(frozen=True)
class Layout:
    separator: str
    place: int
    """Of the word in a row, or EVERY_CELL."""
    heading: int
    """How many lines come before the first entry."""
    marked: bool
    """Whether each line starts with a MARKER."""
    labels: Row
    rows: Sequence[Row]
    """A sample of the body."""

    @property
    def measure(self) -> Measure | None:
        if self.place == EVERY_CELL:
            return None
        return find_measure(self.rows, self.labels, self.place)

    @property
    def width(self) -> int | None:
        return usual([len(row) for row in self.rows], 0.7)


def find_layout(sample: Sample) -> Layout:
    declared = _DECLARED.fullmatch(sample.lines[0])
    skipped = 1 if declared else 0
    lines = sample.lines[skipped:]
    if not lines:
        raise NoListError("it has no words")
    marked = share(MARKER.match, _body(lines)) > 0.8
    if marked:
        lines = [MARKER.sub("", line) for line in lines]
    separator = (
        declared[1] if declared else _header_delimiter(lines) or _find_separator(_body(lines))
    )
    top = [
        TopLine(line, _rows([line], separator)[0], number < sample.set_apart)
        for number, line in enumerate(lines[:LONGEST_HEADING], start=skipped)
    ]
    body = _rows(_body(lines), separator)
    header = find_header(top, body, separator)
    place = None if header is None else labelled_column(top[header].row, body)
    if header is None or place is None:
        place = word_column(body, separator)
        habits = Habits.of(body[1:] if len(body) == len(lines) > 1 else body, place)
        heading = count_heading(top, habits, separator)
    else:
        heading = header + 1
    rows = _rows(lines[heading:], separator)
    labels = top[heading - 1].row if heading else ()
    if header is None and len(labels) != usual([len(row) for row in rows], 0.6):
        labels = ()
    if place == EVERY_CELL and separator in DELIMITERS and len(filled(labels)) > 1:
        raise several_or_one(rows, separator)  # A header makes it a table, but of what?
    return Layout(separator, place, skipped + heading, marked, labels, rows)


def _body(lines: Sequence[str]) -> Sequence[str]:
    """The lines that are surely past any heading."""
    if len(lines[-1]) > 3 * sum(map(len, lines[:-1])) and len(re.split("[ ,;]", lines[-1])) > 9:
        return lines[-1:]
    top = lines[: min(len(lines) // 3, LONGEST_HEADING)]
    # A short file has no evidence to spare, so plain lines at its top count too.
    while top and top[-1].islower() and not vocabulary.mentions_a_list(top[-1]):
        top = top[:-1]
    return lines[len(top) :]


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    return [unwrapped(islice(row, 200)) for row in split_cells(lines, separator)] or [[]]


def _header_delimiter(lines: Sequence[str]) -> str | None:
    """The one in a header such as `Definition,Word`, if the lines under it have it too."""
    for line in lines[:5]:
        for mark in DELIMITERS:
            labels = set(map(vocabulary.label, line.split(mark)))
            named = (
                len(labels) > 1 and labels <= vocabulary.LABELS and labels & vocabulary.WORD_LABELS
            )
            if named and "".join(_body(lines)).count(mark) >= len(_body(lines)):
                return mark
    return None


def _find_separator(lines: Sequence[str]) -> str:
    """The one that most often comes next to a line's first word."""
    if share(lambda line: "\t" in line.strip(), lines) > 0.9:
        return "\t"
    votes = Counter(map(_first_separator, reversed(lines)))
    wordy = sum(len(line.split()) for line in lines) > 2 * len(lines)
    separator = max(votes, key=lambda mark: (votes[mark], (mark == SPACE) == wordy))
    if separator not in (WHOLE_LINE, *DELIMITERS):
        return next((mark for mark in DELIMITERS if _makes_table(lines, mark)), separator)
    return separator or _occasional_separator(lines, votes)


def _occasional_separator(lines: Sequence[str], votes: Counter[str]) -> str:
    """Where most lines are one word, the rest may have more beside it, or be only phrases."""
    enough = max(0.05 * len(lines), min(2, 0.25 * len(lines)))
    for mark, count in votes.most_common():
        # One "Total: 500" under a list is not a definition.
        if mark not in (WHOLE_LINE, SPACE) and count >= max(enough, 1 if mark in DELIMITERS else 2):
            return mark
    spaced = [words for words in map(str.split, lines) if len(words) > 1]
    explained = share(lambda w: is_number(w[1]) or is_explanation(w[0], w[1:]), spaced)
    return SPACE if explained > 0.8 and len(spaced) >= max(enough, 2) else WHOLE_LINE


def _first_separator(line: str) -> str:
    line = line.strip(" \t,;")
    word = _FIRST_WORD.search(line)
    if not word:
        return WHOLE_LINE
    if after := _SEPARATOR.match(line, word.end()):
        dash = after[2]
        return f" {dash}" if dash else after[1] or after[3] or SPACE
    before = line[: word.start()].rstrip("\"'")
    marks = before.rstrip(" ")[-1:]
    return marks if marks in DELIMITERS else SPACE if before.endswith(SPACE) else WHOLE_LINE


def _makes_table(lines: Sequence[str], delimiter: str) -> bool:
    """Whether it gives even rows with a column of words, though a phrase comes before them."""
    if len(lines) < 2 or share(lambda line: delimiter in line, lines) < 0.95:
        return False
    starts = [line.split(maxsplit=1)[0] for line in lines if line.strip()]
    if variety(starts) > 0.9 and not any(start[0] == '"' for start in starts):
        return False  # Lines that all start differently start with their words.
    rows = _rows(lines, delimiter)
    even = usual([len(row) for row in rows], 0.95)
    return bool(even) and share(lambda row: any(map(is_word, filled(row))), rows) > 0.9
