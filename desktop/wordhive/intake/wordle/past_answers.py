"""Past Wordle answers as people paste or save them, checked against what the game makes certain."""

import re
from collections import defaultdict
from datetime import date
from functools import cache
from itertools import groupby
from typing import NamedTuple

from wordhive.errors import InputError, UnclearColumnError, quoted
from wordhive.intake.account import Account, Skipped
from wordhive.intake.wordle.answer_rows import AnswerRow, answer_rows, cells_of
from wordhive.tables.dates import BARE_DATE, MONTH, WEEKDAY, parse_dates, split_dates
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.variants import WORDLE
from wordhive.words.bundled import load_bundled

MAX_CHARACTERS = 2_000_000
MAX_LINES = 50_000
_TITLES_ALLOWED = 3
_LABELS = {"TODAY", "TOTAL", "WORDS", "NOTES", "DATES", "INDEX", "MARCH", "APRIL", "FINAL", "GUESS"}
"""Words that could be answers, but are far likelier to label a dated list."""
NO_ANSWER = "It has no answer."
_UNCLEAR = "It is unclear which word is the answer."
_MOST_OF_A_RUN = 0.8
_MOST_CELLS = 8

_COMPACT_DATE = re.compile(r"\b20\d{6}\b")
_PUZZLE_NUMBER = re.compile(r"(?:#|wordle |no\. ?)(\d[,. ]\d{3}|\d{1,4})(?!\d)", re.I)
# MARCH and APRIL are answers too, so only as names are they months.
_PART_OF_A_DATE = re.compile(
    r"\b(?:March|April) (?:\d\d?|20\d\d)(?!\d)|\b\d\d?(?:\w\w)? (?:March|April)\b"
)
_INITIAL = re.compile(r"^\W*[A-Z] ?[:.)–—-] ")
_NOTE = re.compile(r"[(\[]|\s(?:[-–—#]|//)\s")
_WORD = re.compile(r"(?<![\w#])(?<!\w['’])[^\W\d_]+(?:['’]\w+)?")
_FILLER = re.compile(
    rf"(?!march|april){MONTH}|{WEEKDAY}|wordle|answer|puzzle|solution|yesterday|\w+['’]s|\w{{1,3}}",
    re.I,
)


class Entry(NamedTuple):
    row: AnswerRow
    written_day: str
    word: str = ""
    fault: str = ""


def read_past_answers(text: str, today: date, column: int | None = None) -> Account[PastAnswer]:
    """Read bare words, dated or numbered lines, a table or JSON. `column` is counted from 1."""
    if len(text) > MAX_CHARACTERS or len(lines := text.splitlines()) > MAX_LINES:
        raise InputError("This is far too long to be a list of past Wordle answers.")
    entries = _answer_entries(answer_rows(lines, column))
    days = parse_dates(entry.written_day for entry in entries if entry.written_day)
    words_by_day = defaultdict(set)
    for entry in entries:
        if entry.word and (day := days.get(entry.written_day)):
            words_by_day[day].add(entry.word)
    taken: dict[PastAnswer, int] = {}
    skipped = []
    for entry in entries:
        answer = PastAnswer(entry.word, days.get(entry.written_day))
        if answer.day and answer.day > today:  # Its word would be a spoiler.
            skipped.append(Skipped(entry.row.line, entry.written_day, "That day is still to come."))
        elif fault := entry.fault or _fault(entry, answer.day, words_by_day, len(entries)):
            skipped.append(Skipped(entry.row.line, entry.row.text.strip(), fault))
        elif answer in taken:
            skipped.append(Skipped(entry.row.line, entry.word, f"It repeats line {taken[answer]}."))
        else:
            taken[answer] = entry.row.line
    if cause := _why_no_history(entries, len(taken), skipped, today):
        raise InputError(f"This is not a list of past Wordle answers: {cause}")
    return Account(tuple(taken), tuple(sorted(skipped, key=lambda skip: skip.line)), lines=taken)


def _fault(entry: Entry, day: date | None, words_by_day: dict[date, set[str]], rows: int) -> str:
    if day and day < WORDLE.first_day:
        return f"{day} is before the first Wordle."
    if day and len(words_by_day[day]) > 1:
        return f"{len(words_by_day[day]):,} words share {day}, but a day has one answer."
    if not day and entry.written_day:
        return f"{quoted(entry.written_day)} is not a date."
    if not day and words_by_day and entry.word in _LABELS:
        return NO_ANSWER
    is_like_a_menu = entry.row.text.strip() == entry.word.title()
    if not day and is_like_a_menu and len(words_by_day) > rows / 2:
        return "It has no date, so it seems to be part of the page around the list."
    if not day and entry.row.has_date_cell and 0 < len(words_by_day) < rows / 2:
        return "Like most rows it has no date, so it seems not to have been used."
    return ""


def _why_no_history(entries: list[Entry], taken: int, skipped: list[Skipped], today: date) -> str:
    first_fault = next((skip for skip in skipped if skip.reason != NO_ANSWER), None)
    misfits = sum(e.fault not in ("", NO_ANSWER) and e.row.is_used for e in entries)
    prose = sum(e.fault == NO_ANSWER and not e.written_day for e in entries)
    games = WORDLE.number_on(today) + 1
    if first_fault and (not taken or misfits > taken):
        return f"line {first_fault.line}: {first_fault.reason}"
    if not taken:
        return "it has no five-letter words."
    if prose > _TITLES_ALLOWED + taken:
        return "most of it is other text."
    return f"it has {taken:,} words, but there have been {games:,} games." if taken > games else ""


def _answer_entries(rows: list[AnswerRow]) -> list[Entry]:
    rows = _with_cells_joined(rows)
    # A bare number is a date only under a heading that says so, or among other dates.
    dated = [row for row in rows if split_dates(row.gist)[0] or _COMPACT_DATE.search(row.gist)]
    entries = [e for row in rows for e in _entries(row, is_dated=len(dated) >= len(rows) / 2)]
    unclear = [cells_of(entry.row.text) for entry in entries if entry.fault == _UNCLEAR]
    if len(unclear) > len(entries) / 2:
        columns = [n for n, cell in enumerate(unclear[0], start=1) if cell.upper() in _allowed()]
        if len(columns) > 1:
            doubt = f"In {quoted(', '.join(unclear[0]))} it is unclear which word is the answer."
            raise UnclearColumnError(doubt, [cells_of(row.text) for row in rows], columns)
    return _with_columns_paired(entries)


def _with_columns_paired(entries: list[Entry]) -> list[Entry]:
    """Where the dates and the words are two lists of one length, they go together in turn."""
    words = [entry for entry in entries if entry.word]
    days = [entry.written_day for entry in entries if entry.written_day]
    if len(words) != len(days) or any(entry.written_day for entry in words):
        return entries
    pairs = [entry._replace(written_day=day) for entry, day in zip(words, days, strict=True)]
    return pairs + [entry for entry in entries if not entry.word and not entry.written_day]


def _with_cells_joined(rows: list[AnswerRow]) -> list[AnswerRow]:
    """A table copied from a page has one cell a line: each word joins the day on one side of it."""
    runs = [list(run) for _, run in groupby(rows, _is_only_a_day)]
    days = [number for number, run in enumerate(runs) if _is_one_day(run)]
    after = {n: runs[n + 1][0] for n in days if n + 1 < len(runs)}
    before = {n: runs[n - 1][-1] for n in days if n}

    def answers_alike(side: dict[int, AnswerRow]) -> int:
        """A menu's word may stand next to the table, but seldom in the answers' own case."""
        words = [word for row in side.values() if (word := row.gist.strip()).upper() in _allowed()]
        return max(sum(map(case, words)) for case in (str.isupper, str.islower, str.istitle))

    side = max(after, before, key=answers_alike)
    if answers_alike(side) <= _MOST_OF_A_RUN * max(len(days), len(rows) / _MOST_CELLS):
        return rows
    days_of = {row: " | ".join(cell.gist for cell in runs[n]) for n, row in side.items()}
    joined = {cell for n in side for cell in runs[n]}
    return [
        row._replace(gist=f"{row.gist} | {days_of[row]}") if row in days_of else row
        for row in rows
        if row not in joined
    ]


def _is_one_day(run: list[AnswerRow]) -> bool:
    return _is_only_a_day(run[0]) and sum(bool(split_dates(row.gist)[0]) for row in run) < 2


def _is_only_a_day(row: AnswerRow) -> bool:
    words = _WORD.findall(_PART_OF_A_DATE.sub(" ", row.gist))
    return any(map(str.isdigit, row.gist)) and all(map(_FILLER.fullmatch, words))


def _entries(row: AnswerRow, *, is_dated: bool) -> list[Entry]:
    days, others = split_dates(" ".join(row.gist.split()))
    rest = _INITIAL.sub("", " ".join(others))
    if not days and (is_dated or row.has_date_cell):
        days = BARE_DATE.findall(rest)[:1]
    days = days or _numbered_days(rest)[:1]
    day = days[0] if days else ""
    if not row.is_used:
        return [Entry(row, day, fault="It is marked as not used.")]
    # A note may follow the answer, but a dash or a bracket may also come before it.
    parts = [_WORD.findall(part) for part in _NOTE.split(_PART_OF_A_DATE.sub(" ", rest))]
    tokens = next((part for part in parts if not all(map(_FILLER.fullmatch, part))), [])
    telling = [token for token in tokens if not _FILLER.fullmatch(token)]
    words = [token for token in telling if token.upper() in _allowed()]
    if len(words) == len(telling) == len(days) > 0:
        return [Entry(row, day, word.upper()) for word, day in zip(words, days, strict=True)]
    if days or any(map(str.isdigit, rest)):
        stressed = [word for word in words if word.isupper() and not rest.isupper()]
        leading = words if words == (telling[:1] if days else telling) else []
        if len(chosen := stressed or leading) == 1:
            return [Entry(row, day, chosen[0].upper())]
    if days and len(words) > 1:
        return [Entry(row, day, fault=_UNCLEAR)]
    is_run = not days and (len(tokens) == 1 or len(words) > _MOST_OF_A_RUN * len(tokens))
    return [
        Entry(row, day, token.upper())
        if token.upper() in _allowed()
        else Entry(row, day, fault=f"{quoted(token)} is not a word that Wordle allows.")
        for token in (tokens if is_run else telling[: len(days)])
    ] or [Entry(row, day, fault=NO_ANSWER)]


def _numbered_days(text: str) -> list[str]:
    """The days of numbers that are called the puzzle's, or that fall on a date with no year."""
    days = [
        WORDLE.day_of(int(re.sub(r"\D", "", number))) for number in _PUZZLE_NUMBER.findall(text)
    ]
    for number in re.findall(r"\b\d{1,4}\b", text[:100]) if re.search(MONTH, text, re.I) else []:
        day = WORDLE.day_of(int(number))
        month = rf"{day:%b}[a-z]*\.?"
        if re.search(rf"\b(?:{month} 0?{day.day}|0?{day.day}\w*\W{month})(?!\d)", text, re.I):
            days.append(day)
    return [day.isoformat() for day in days]


@cache
def _allowed() -> frozenset[str]:
    return frozenset(load_bundled("wordle"))
