"""The entries of a file that is not JSON: lines, tables, runs of words, Hunspell dictionaries."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from wordhive.job import Job
from wordhive.words.reading.cells import Row, column_title, is_number, is_word, share, unwrapped
from wordhive.words.reading.columns import EVERY_CELL
from wordhive.words.reading.entries import Batch, Contents, Omissions, Reason, pick_cells
from wordhive.words.reading.frequency import Measure
from wordhive.words.reading.layout import MARKER, Layout, find_layout
from wordhive.words.reading.limits import MAX_LINES, NoListError, TooLargeError
from wordhive.words.reading.lines import (
    DELIMITERS,
    LONGEST_LINE,
    SPACE,
    WHOLE_LINE,
    split_cells,
    split_lines,
    without_remarks,
)
from wordhive.words.reading.sample import Sample
from wordhive.words.text import TextFile

Lines = Iterator[list[str]]

_FLAGGED = re.compile(r"[^\s/]+(/\S+|(/\S+)?\s+[a-z]{2}:\S.*)")
_AFTER_STEM = re.compile(r"(?:/|\t| \w\w:).*")
_ARRAY = re.compile(r"""(?:[\w \t:<>\[\]]{1,80}=\s*)?[\[({]\s*(?:$|["'])""")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")


def read_plain(file: TextFile, omissions: Omissions, job: Job) -> Contents:
    _refuse_too_many_lines(file, job)
    sample = Sample.take(file, job)
    if not sample.lines:
        raise NoListError("it has only comments and blank lines")

    def lines(heading: int, *, wrap: bool) -> Lines:
        for group in split_lines(file.drain(job), wrap=wrap):
            kept = without_remarks(group, omissions)
            skipped = kept[:heading]
            omissions.add(Reason.HEADING, len(skipped), skipped)
            heading -= len(skipped)
            yield kept[len(skipped) :]

    if _is_hunspell(sample.lines):
        heading = int(sample.lines[0].split()[0].isdecimal())
        note = "Read as a Hunspell dictionary: it gives stems, without their endings."
        return Contents(_stems(lines(heading, wrap=False), omissions), True, notes=(note,))
    if _is_array(sample.lines):
        return Contents(_strings(lines(0, wrap=True)), one_a_line=False)
    layout = find_layout(sample)
    body = lines(layout.heading, wrap=layout.place == EVERY_CELL)
    if layout.marked:
        body = ([MARKER.sub("", line) for line in group] for group in body)
    if layout.place == EVERY_CELL:
        return Contents(_every_word(body, layout), one_a_line=False)
    if layout.separator == WHOLE_LINE:
        return Contents((Batch(unwrapped(group)) for group in body), one_a_line=True)
    measure = layout.measure
    note = f"The words are from {column_title(layout.labels, layout.place)}."
    return Contents(_one_column(body, layout, measure), True, measure, (note,))


def hunspell_encoding(path: Path) -> str | None:
    """A dictionary's encoding is declared in the affix file beside it."""
    try:
        affixes = path.with_suffix(".aff")
        if path.suffix.lower() != ".dic" or not affixes.is_file():
            return None
        with affixes.open("rb") as stream:
            declared = re.search(
                rb"(?m)^SET\s+(?:microsoft-)?((?:ISO|KOI|cp)[\w-]+)", stream.read(LONGEST_LINE)
            )
        return codecs.lookup(declared[1].decode()).name if declared else None
    except (OSError, LookupError, ValueError):
        return None


def _refuse_too_many_lines(file: TextFile, job: Job) -> None:
    count = 0
    for piece in file.pieces:
        job.check()
        count += max(piece.count(b"\n"), piece.count(b"\r"))
        if count > MAX_LINES:
            raise TooLargeError(MAX_LINES, "lines")


def _is_hunspell(lines: Sequence[str]) -> bool:
    """A count and then some `stem/FLAGS`, or many of those without the count."""
    flagged = share(lambda line: _FLAGGED.fullmatch(line.strip()), lines)
    if lines[0].strip().isdecimal():
        return flagged > 0
    return flagged > 0.4 and share(lambda line: is_word(line.split("/")[0]), lines) > 0.5


def _stems(groups: Lines, omissions: Omissions) -> Iterator[Batch]:
    for lines in groups:
        comments = [line for line in lines if line[0] in "\t/"]
        omissions.add(Reason.COMMENT, len(comments), comments)
        yield Batch([_AFTER_STEM.sub("", line).strip() for line in lines if line[0] not in "\t/"])


def _is_array(lines: Sequence[str]) -> bool:
    """Whether it is a program's array of strings, such as `words = ['cigar', 'rebut']`."""
    text = "\n".join(lines[:20])
    strings = [double or single for double, single in _STRING.findall(text)]
    return (
        bool(_ARRAY.match(lines[0]))
        and share(is_word, strings) > 0.8
        and not re.search("[\"']:", text)
    )


def _strings(groups: Lines) -> Iterator[Batch]:
    for lines in groups:
        yield Batch([double or single for double, single in _STRING.findall("\n".join(lines))])


def _every_word(groups: Lines, layout: Layout) -> Iterator[Batch]:
    # Between commas, the odd "ice cream" is one entry. If there are many, spaces part words too.
    cells = [cell for row in layout.rows for cell in row]
    spaces_part = layout.separator == SPACE or share(lambda cell: SPACE in cell, cells) > 0.2
    for lines in groups:
        text = "\n".join(lines)
        for mark in DELIMITERS:
            text = text.replace(mark, "\n")
        entries = unwrapped(text.split() if spaces_part else filter(None, text.split("\n")))
        yield Batch([entry for entry in entries if entry])


def _one_column(groups: Lines, layout: Layout, measure: Measure | None) -> Iterator[Batch]:
    rows: Iterable[Row] = split_cells(chain.from_iterable(groups), layout.separator)
    place, width = layout.place, layout.width
    if layout.separator == SPACE and width and any(map(is_number, layout.rows[-1])):
        rows = (row if len(row) <= width else _rejoined(row, place, width) for row in rows)
    return pick_cells(rows, place, measure)


def _rejoined(row: Row, place: int, width: int) -> Row:
    """In a table of single words and counts, `ice cream 50` is a phrase and not ICE."""
    if is_number(row[place + 1]):
        return row
    end = place + 1 + len(row) - width
    return [*row[:place], SPACE.join(row[place:end]), *row[end:]]
