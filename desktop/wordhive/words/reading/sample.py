"""The lines by which a file's layout is judged: its top, and some from all through it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, dropwhile, islice
from typing import Self

from wordhive.job import Job, Stage
from wordhive.words.reading.entries import Omissions
from wordhive.words.reading.lines import is_blank, split_lines, without_remarks
from wordhive.words.text import TextFile

_TOP_LINES = 400
_TOP_PIECES = 4
_EXCERPTS = 12
_LINES_AN_EXCERPT = 100
_LINE_LENGTH = 1000
_LONGEST_TITLE = 5
_LONGEST_CELL = 20
"""Both in lines."""
_OPENS_CELL = re.compile(r'(?:^|[\t;,])"[^\t;,"][^"]*+(?:""[^"]*+)*+$')


@dataclass(frozen=True)
class Sample:
    lines: Sequence[str]
    """Neither blank nor comments."""
    set_apart: int
    """How many of them stand above the last blank line, if blank lines come only at the top."""

    @classmethod
    def take(cls, file: TextFile, job: Job) -> Self:
        groups = split_lines(file.stream(Stage(job, 0, 0)), wrap=True)
        start = islice(dropwhile(lambda group: not _content(group), groups), _TOP_PIECES)
        top: list[str] = []
        gaps = set()
        for line in chain.from_iterable(start):
            if is_blank(line):
                gaps.add(len(top))
            top += _content([line])
            if len(top) == _TOP_LINES:
                break
        lines, seen = list(top), set(top)
        for excerpt in file.excerpts(_EXCERPTS):
            whole = _content(excerpt.split("\n")[1:-1][:_LINES_AN_EXCERPT])
            lines += (line for line in whole if line not in seen)
        last_gap = max(gaps - {len(top)}, default=0)
        set_apart = last_gap if last_gap <= min(_LONGEST_TITLE, len(top) / 2) else 0
        return cls(list(_whole_records(lines)), set_apart)


def _content(lines: list[str]) -> list[str]:
    return [line[:_LINE_LENGTH] for line in without_remarks(lines, Omissions())]


def _whole_records(lines: Sequence[str]) -> Iterator[str]:
    """A quoted cell may run over several lines, which must not be judged as rows of their own."""
    at = 0
    while at < len(lines):
        end = at
        if lines[at].count('"') % 2 and _OPENS_CELL.search(lines[at]):
            following = range(at + 1, min(at + _LONGEST_CELL, len(lines)))
            end = next((n for n in following if lines[n].count('"') % 2), at)
        yield " ".join(lines[at : end + 1])[:_LINE_LENGTH]
        at = end + 1
