"""Past Wordle answers as people paste or save them, checked against what the game makes certain."""

from collections import defaultdict
from datetime import date

from wordhive.errors import InputError, quoted
from wordhive.intake.account import Account, Skipped
from wordhive.intake.wordle.answer_entries import NO_ANSWER, Entry, answer_entries
from wordhive.intake.wordle.answer_rows import answer_rows
from wordhive.tables.dates import parse_dates
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.variants import WORDLE

MAX_CHARACTERS = 2_000_000
MAX_LINES = 50_000
_TITLES_ALLOWED = 3
_LABELS = {"TODAY", "TOTAL", "WORDS", "NOTES", "DATES", "INDEX", "MARCH", "APRIL", "FINAL", "GUESS"}
"""Words that could be answers, but are far likelier to label a dated list."""


def read_past_answers(text: str, today: date, column: int | None = None) -> Account[PastAnswer]:
    """Read bare words, dated or numbered lines, a table or JSON. `column` is counted from 1."""
    if len(text) > MAX_CHARACTERS or len(lines := text.splitlines()) > MAX_LINES:
        raise InputError("This is far too long to be a list of past Wordle answers.")
    entries = answer_entries(answer_rows(lines, column))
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
