"""The entries of a file that is not JSON: lines, tables, runs of words, Hunspell dictionaries."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from wordhive.job import Job, Stage
from wordhive.tables.rows import DELIMITERS, SPACE, WHOLE_LINE, Row, split_cells, split_lines
from wordhive.tables.text import Text
from wordhive.words.reading import cells
from wordhive.words.reading.cells import filled, is_number, is_word, nearly_all, unwrapped
from wordhive.words.reading.columns import EVERY_CELL, columns_caution
from wordhive.words.reading.entries import (
    Batch,
    Contents,
    NoListError,
    Omissions,
    Reason,
    UnreadableError,
    table_contents,
)
from wordhive.words.reading.headings import title_caution
from wordhive.words.reading.layout import Layout, find_layout

MAX_LINES = 20_000_000
_TOP_LINES = 400
_EXCERPTS, _EXCERPT_LINES = 12, 100
_SAMPLED_LENGTH = 1000
_LONGEST_TITLE = 5
_LEAST_FLAGGED = 0.4

_BLANK = " \t\u00a0,;"
"""A spreadsheet writes an empty row as a run of its separator."""
_GAP = re.compile(f"\n[{_BLANK}]*\n")
_COMMENT_MARKS = ("#", "//", "; ", "% ", "-- ")
# "#,word" is a header, and ";;apple" a row that starts with empty cells.
_COMMENT = re.compile(r'\s*+(?:"?#(?!"?[\t;,]|N/A|[A-Z]+!)|//|;++ |% |-- )')
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)")
_CELL_OF_LINES = re.compile(r'(?<![^\t;,\n])"[^\t;,"\n](?:[^"]|""){0,1000}+"(?![^\t;,\n])')
_DECLARED = re.compile(r'"?sep=([\t;,| ])"?[\t;, ]*', re.IGNORECASE)
_BULLET = re.compile(r"^\s{0,12}(?:\d{1,9}[.):](?:\s+|(?=[^\W\d]))|[-*•+]\s+)")
_FLAGGED_STEM = re.compile(r"[^\W\d_][^\s/,;|]*(/\S+|(/\S+)?\s+[a-z]{2}:\S.*)\s*")
_AFTER_STEM = re.compile(r"(?:/|\t| \w\w:).*")
_ARRAY = re.compile(r"""(?:[\w \t:<>\[\]]{1,80}=\s*)?[\[({]\s*(?:$|["'])""")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")

_HUNSPELL_NOTE = "Read as a Hunspell dictionary: it gives stems, without their endings."

Lines = Iterator[list[str]]


def read_plain(text: Text, column: int | None, omissions: Omissions, job: Job) -> Contents:
    sample, line_count = _survey(text, Stage(job, 0, 0))

    def lines(heading: int, *, wrap: bool) -> Lines:
        for group in split_lines(text.stream(job), wrap=wrap):
            kept = _without_remarks(group, omissions)
            titles = kept[:heading]
            omissions.add(Reason.HEADING, len(titles), titles)
            heading -= len(titles)
            yield kept[len(titles) :]

    if _is_hunspell(sample, line_count):
        stems = _stems(lines(1 if sample[0].split()[0].isdecimal() else 0, wrap=False), omissions)
        return Contents(stems, "line", caution=_HUNSPELL_NOTE)
    if _is_array(sample):
        return Contents((Batch(_strings(group)) for group in lines(0, wrap=True)), "item")
    declared = _DECLARED.fullmatch(sample[0])
    start = 1 if declared else 0
    if len(sample) == start:
        raise NoListError("it has no words")
    has_bullets = nearly_all(_BULLET.match, sample[len(sample) // 3 :])
    if has_bullets:
        sample = [_BULLET.sub("", line) for line in sample]
    separator = declared[1] if declared else ""
    layout = find_layout(sample[start:], _count_set_apart(text) - start, separator, column)
    body = lines(start + layout.heading, wrap=layout.place == EVERY_CELL)
    if has_bullets:
        body = ([_BULLET.sub("", line) for line in group] for group in body)
    if layout.place == EVERY_CELL:
        return Contents(_every_word(body, layout), "item", caution=columns_caution(layout.rows))
    if layout.separator == WHOLE_LINE:
        caution = "" if layout.heading else title_caution(unwrapped(sample[start:]))
        return Contents((Batch(unwrapped(group)) for group in body), "line", caution=caution)
    return table_contents(
        _table_rows(body, layout), layout.rows, layout.labels, layout.place, "line"
    )


def _survey(text: Text, job: Job) -> tuple[list[str], int]:
    """Lines from the top and from all through the text, and how many it has."""
    sample: list[str] = []
    line_count, step = 0, len(text.pieces) // _EXCERPTS + 1
    for number, lines in enumerate(split_lines(text.stream(job), wrap=True)):
        line_count += len(lines)
        if line_count > MAX_LINES:
            raise UnreadableError(f"is too large: it has over {MAX_LINES:,} lines.")
        if len(sample) < _EXCERPT_LINES or number % step == 0:
            kept = _without_remarks(lines, Omissions())[: _EXCERPT_LINES if sample else _TOP_LINES]
            sample += [line[:_SAMPLED_LENGTH] for line in kept]
    if not sample:
        raise NoListError("it has only comments and blank lines")
    # A quoted cell may run over several lines, which must not be judged as rows of their own.
    joined = _CELL_OF_LINES.sub(lambda cell: cell[0].replace("\n", " "), "\n".join(sample))
    return joined.split("\n"), line_count


def _count_set_apart(text: Text) -> int:
    """How many lines stand above the last gap, if gaps come only at the top."""
    *above, rest = _GAP.split(next(text.stream(Job())).strip(f"{_BLANK}\n"))
    count = len(_without_remarks("\n".join(above).split("\n"), Omissions()))
    return count if count <= min(_LONGEST_TITLE, rest.count("\n") + 1) else 0


def _without_remarks(lines: list[str], omissions: Omissions) -> list[str]:
    """The lines that are neither blank nor comments, less any comment at their end."""
    lines = [line for line in lines if line.strip(_BLANK)]
    text = "\n".join(lines)
    if not any(mark in text for mark in _COMMENT_MARKS):
        return lines
    comments = list(filter(_COMMENT.match, lines))
    omissions.add(Reason.COMMENT, len(comments), comments)
    return [
        line if '"' in line else _TRAILING_COMMENT.split(line, maxsplit=1)[0]
        for line in lines
        if not _COMMENT.match(line)
    ]


def _is_hunspell(sample: Sequence[str], line_count: int) -> bool:
    """Whether many lines are `stem/FLAGS`, or some are, under a count that is about right."""
    flagged = cells.share(_FLAGGED_STEM.fullmatch, sample)
    count = sample[0].strip()
    is_counted = count.isdecimal() and abs(int(count) - line_count) <= 2 + line_count / 5
    return flagged > (0 if is_counted else _LEAST_FLAGGED)


def _stems(groups: Lines, omissions: Omissions) -> Iterator[Batch]:
    for lines in groups:
        comments = [line for line in lines if line[0] in "\t/"]
        omissions.add(Reason.COMMENT, len(comments), comments)
        yield Batch([_AFTER_STEM.sub("", line).strip() for line in lines if line[0] not in "\t/"])


def _is_array(sample: list[str]) -> bool:
    """Whether it is a program's array of strings, such as `words = ['cigar', 'rebut']`."""
    has_keys = any(re.search("[\"']:", line) for line in sample)
    return bool(_ARRAY.match(sample[0])) and not has_keys and nearly_all(is_word, _strings(sample))


def _strings(lines: list[str]) -> list[str]:
    return [double or single for double, single in _STRING.findall("\n".join(lines))]


def _every_word(groups: Lines, layout: Layout) -> Iterator[Batch]:
    # Between commas, the odd "ice cream" is one entry. If there are many, spaces part words too.
    spaces_part = not nearly_all(lambda cell: SPACE not in cell, list(chain(*layout.rows)))
    for lines in groups:
        text = "\n".join(lines)
        for mark in {*DELIMITERS, layout.separator} - {WHOLE_LINE}:
            text = text.replace(mark, "\n")
        yield Batch(filled(unwrapped(text.split() if spaces_part else filled(text.split("\n")))))


def _table_rows(groups: Lines, layout: Layout) -> Iterator[Row]:
    rows = split_cells(chain.from_iterable(groups), layout.separator)
    width = cells.usual(list(map(len, layout.rows)), cells.NEARLY_ALL)
    if layout.separator == SPACE and width and any(map(is_number, layout.rows[-1])):
        return (row if len(row) <= width else _rejoined(row, layout.place, width) for row in rows)
    return rows


def _rejoined(row: Row, place: int, width: int) -> Row:
    """In a table of single words and counts, `ice cream 50` is a phrase and not ICE."""
    end = place + 1 + len(row) - width
    if end > len(row) or is_number(row[place + 1]):
        return row
    return [*row[:place], SPACE.join(row[place:end]), *row[end:]]
