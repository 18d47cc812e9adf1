"""The answers that the Times has used, and lists of them as people paste or save them."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple

from wordhive.errors import InputError, quoted
from wordhive.wordle.dates import MONTH, WrittenDate, puzzle_day, settle, take_dates
from wordhive.wordle.vocabulary import bundled_words
from wordhive.words.bundled import load_bundled

BUNDLED_UNTIL = date(2025, 9, 29)
MOST_CHARACTERS = 2_000_000
MOST_LINES = 50_000
_DEEPEST_JSON = 6

_COMMENT = re.compile(r"\s*(?:#(?!\s?\d|[,;\t|])|//|```)")
_ANSWER_COLUMN = re.compile(r"\W*(?:(?:past|wordle|the)[ _]?)*(?:answer|solution|word)s?\W*", re.I)
_DATE_COLUMN = re.compile(r"date|day|time", re.I)
_PUZZLE_NUMBER = re.compile(r"(?:#|wordle |no\. ?)(\d[,. ]\d{3}|\d{1,4})(?!\d)", re.I)
_PART_OF_A_DATE = re.compile(
    r"\b(?:March|April) (?:\d\d?|20\d\d)(?!\d)|\b\d\d?(?:\w\w)? (?:March|April)\b"
)
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]+(?:['’]\w+)?")
_FILLER = re.compile(
    rf"(?!march|april)(?:{MONTH})|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|wordle|answer|puzzle|solution|(?:yester)?day|\w+['’]s|\w{1,3}",
    re.I,
)
_LABELS = frozenset({"TODAY", "TOTAL", "WORDS", "NOTES", "DATES", "INDEX", "MARCH", "APRIL"})
"""Words that could be answers, but are far likelier to label a dated list."""


@dataclass(frozen=True)
class PastAnswer:
    word: str
    day: date | None = None


class _Line(NamedTuple):
    words: list[str]
    dates: list[WrittenDate]


def bundled_answers() -> frozenset[str]:
    return bundled_words("wordle-past")


def parse_past_answers(text: str) -> list[PastAnswer]:
    """Read bare words, lines with dates or puzzle numbers, a table, or JSON."""
    if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
        raise InputError("This is far too long to be a list of past Wordle answers.")
    text = unicodedata.normalize("NFKC", text.replace("\ufeff", ""))
    texts = [line for line in text.splitlines() if not _COMMENT.match(line)]
    lines = _read_lines(_json_lines("\n".join(texts).strip()) or _table_lines(texts))
    pairs = _pair_up(lines)
    if not pairs:
        raise InputError("This is not a list of past Wordle answers: it has no five-letter words.")
    days = iter(settle([written for _, written in pairs if written]))
    answers = (PastAnswer(word, next(days) if written else None) for word, written in pairs)
    return list(dict.fromkeys(answers))


def _json_lines(text: str) -> list[str]:
    """JSON, or one JSON value a line, as a line of text for each entry."""
    if not re.match(r'[\[{]\s*["\[{]', text):
        return []
    values, end = [], 0
    try:
        while end < len(text):
            value, end = json.JSONDecoder().raw_decode(text, end)
            values.append(value)
            while text[end : end + 1].isspace():
                end += 1
    except (ValueError, RecursionError):
        raise InputError("This looks like JSON, but it is damaged or cut short.") from None
    return list(_entries(values, 0)) or [""]


def _entries(value: object, depth: int) -> Iterator[str]:
    if depth > _DEEPEST_JSON:
        raise InputError("This JSON is nested too deeply to be a list of past Wordle answers.")
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _entries(item, depth + 1)
    elif isinstance(value, dict):
        texts = {key: item for key, item in value.items() if isinstance(item, str)}
        if answer := [item for key, item in texts.items() if _ANSWER_COLUMN.fullmatch(key[:40])]:
            yield " ".join(answer[:1] + [texts[key] for key in texts if _DATE_COLUMN.search(key)])
            return
        for key, item in value.items():
            if take_dates(key)[0] or (key in texts and take_dates(item)[0] and len(key) == 5):
                yield from (f"{key} {entry}" for entry in _entries(item, depth + 1))
            elif key not in texts or key.isdigit():
                yield from _entries(item, depth + 1)


def _table_lines(lines: list[str]) -> list[str]:
    """Under a header that names the answers' column, only that column and the dates."""
    for number, line in enumerate(lines[:20]):
        for separator in ",;\t|":
            header = _cells(line[:1000], separator)
            named = [n for n, name in enumerate(header) if _ANSWER_COLUMN.fullmatch(name[:40])]
            if named and (len(header) > 1 or len(header[0].strip()) != 5 or number == 0):
                rows = lines[number + 1 :]
                if len(header) > 1:
                    return [
                        _answer_and_date(_cells(row, separator), named[0], header) for row in rows
                    ]
                if not any(other in line for other in ",;\t|"):
                    return rows
    return lines


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise InputError(f"{quoted(line)} cannot be read as a row of a table.") from error


def _answer_and_date(cells: list[str], column: int, header: list[str]) -> str:
    if len(cells) != len(header):  # Such as a date whose comma was not quoted.
        return ",".join(cells) if len(cells) > column else ""
    dated = [cell for name, cell in zip(header, cells, strict=True) if _DATE_COLUMN.search(name)]
    tokens = _WORD.findall(cells[column].upper())
    if tokens and _allowed().isdisjoint(tokens) and take_dates(" ".join(dated))[0]:
        raise InputError(f"{quoted(cells[column])} is not a word that Wordle allows.")
    return ",".join([cells[column], *(dated or [c for c in cells if not _WORD.search(c)])])


def _read_lines(texts: list[str]) -> list[_Line]:
    lines: list[_Line] = []
    begun, prose = False, 0
    for text in texts:
        line = _read_line(" ".join(text.split()), begun)
        if line is None:
            prose += 1
        else:
            lines.append(line)
            begun = begun or bool(line.words)
    if prose > 3 + sum(len(line.words) for line in lines):
        raise InputError("This is not a list of past Wordle answers: most of it is other text.")
    return lines


def _read_line(text: str, begun: bool) -> _Line | None:
    """A line's answers and dates, or None if it is a title or other prose."""
    dates, rest = take_dates(text)
    if not dates and (number := _PUZZLE_NUMBER.search(rest)):
        day = puzzle_day(int(re.sub(r"\D", "", number[1])))
        dates = [WrittenDate(number[0], day, day)]
    tokens = _WORD.findall(_PART_OF_A_DATE.sub(" ", rest))
    telling = [token for token in tokens if not _FILLER.fullmatch(token)]
    words = [token for token in telling if token.upper() in _allowed()]
    bare = not dates and words == tokens
    if bare or (words == telling and (not words or len(words) == len(dates))):
        return _Line([word.upper() for word in words], dates)
    stressed = [word for word in words if word.isupper() and not text.isupper()]
    if len(stressed) == 1 and re.search(r"\d", text):
        return _Line(stressed, dates[:1])
    if len(telling) == len(words) == 1 and re.search(r"\d", text):
        return _Line([words[0].upper()], [])
    if len(tokens) == 1 and (begun or dates):
        raise InputError(f"{quoted(tokens[0])} is not a word that Wordle allows.")
    if dates and len(words) > 1 and words == telling:
        raise InputError(f"In {quoted(text)} it is unclear which word is the answer.")
    return None


def _pair_up(lines: list[_Line]) -> list[tuple[str, WrittenDate | None]]:
    words = [word for line in lines for word in line.words]
    dates = [written for line in lines for written in line.dates]
    if not any(line.words and line.dates for line in lines):
        # A table copied from a page has one cell a line.
        return list(
            zip(words, dates if len(dates) == len(words) else [None] * len(words), strict=True)
        )
    pairs: list[tuple[str, WrittenDate | None]] = []
    for line in lines:
        if line.dates:
            pairs += zip(line.words, line.dates, strict=False)
        else:
            pairs += [(word, None) for word in line.words if word not in _LABELS]
    return pairs


@cache
def _allowed() -> frozenset[str]:
    return frozenset(load_bundled("wordle"))
