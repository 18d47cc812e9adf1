"""Lessons from past Spelling Bees, each checked against its letters, its day and a likely total."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path

from wordhive.bee.hive import Hive, is_pangram, matching
from wordhive.bee.lessons import Lesson, lesson_from_answers
from wordhive.errors import InputError, quoted
from wordhive.intake.account import Account, Skipped
from wordhive.intake.bee.past_day import NOT_OVER
from wordhive.intake.bee.records import Columns, Record, bee_records, looks_like_past_bees
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.tables.dates import parse_dates
from wordhive.tables.files import USUAL_LIMIT, Source, find_sources
from wordhive.tables.json_values import JsonError
from wordhive.tables.text import Text
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals

__all__ = ["looks_like_past_bees", "read_bee_files", "read_past_bees"]

MAX_PUZZLES = 20_000
_FIRST_DAY = date(2018, 5, 9)
_KNOWN_AHEAD = timedelta(days=14)
_EVERYDAY_ZIPF, _EVERYDAY_SIZE = 3.5, 35
_LEAST_EVERYDAY = 0.7
"""A day's whole list has nearly all of the everyday words that fit its hive."""
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".csv", ".html", ".htm")


def read_past_bees(
    given: str | list[Source], today: date, job: Job | None = None, *, with_today: bool = False
) -> Account[Lesson]:
    """`today` is the Bee's own day. Its puzzle, and any later one, is taken only `with_today`."""
    job = job or Job()
    sources = [Source("", partial(Text.of, "This", given))] if isinstance(given, str) else given
    records, skipped = _find_records(sources, job)
    days = parse_dates(record.day for _, record in records)
    taken: list[Lesson] = []
    days_taken = set()
    notes = []
    for done, (where, record) in enumerate(records):
        job.report(done / len(records))
        day = days[record.day]
        try:
            if record.exported:
                taken.append(_from_export(record.exported, day))
                continue
            _check_day(record, day, today, with_today=with_today)
            lesson, doubts = _from_puzzle(record, day)
            if day and day in days_taken:
                raise InputError(f"There is already a puzzle for {day}.")
        except InputError as error:
            skipped.append(Skipped(record.line, record.day, f"{where}{error}"))
            continue
        days_taken.add(day)
        taken.append(lesson)
        notes += [f"{where}{day or lesson.letters}: {doubt}" for doubt in doubts]
    if not taken and not any(skip.reason.endswith(NOT_OVER) for skip in skipped):
        first = skipped[0]
        raise InputError(f"The Spelling Bee on line {first.line:,} is faulty. {first.reason}")
    return Account(tuple(taken), tuple(skipped), tuple(notes))


def read_bee_files(path: Path, today: date, job: Job) -> Account[Lesson]:
    """The Bees in a file, a folder or a zip archive."""
    return read_past_bees(find_sources(path, USUAL_LIMIT, job), today, job)


def _find_records(
    sources: list[Source], job: Job
) -> tuple[list[tuple[str, Record]], list[Skipped]]:
    """Each record, with the words that name its file if there are several; and the bad files."""
    records: list[tuple[str, Record]] = []
    skipped = []
    for name, read in sources:
        job.check()
        where = f"In {quoted(name, 80)}: " if len(sources) > 1 else ""
        if where and not name.lower().removesuffix(".gz").endswith(_SUFFIXES):
            continue
        try:
            records += [(where, record) for record in bee_records(read().whole())]
        except InputError as error:
            reason = f"{where}This {error}" if isinstance(error, JsonError) else str(error)
            if not where:
                raise InputError(reason) from None
            skipped.append(Skipped(1, "", reason))
        if len(records) > MAX_PUZZLES:
            raise InputError(f"There are over {MAX_PUZZLES:,} Spelling Bees here.")
    if not records:
        raise InputError("There are no Spelling Bee puzzles here: each needs letters and answers.")
    return records, skipped


def _check_day(record: Record, day: date | None, today: date, *, with_today: bool) -> None:
    if record.day and not (day and _FIRST_DAY <= day <= today + _KNOWN_AHEAD):
        raise InputError(f"{quoted(record.day)} is not the date of a Spelling Bee.")
    is_live = day >= today if day else record.is_under_today
    if is_live and not with_today:
        raise InputError(NOT_OVER)


def _from_puzzle(record: Record, day: date | None) -> tuple[Lesson, list[str]]:
    """Its lesson, and what the user should know of it."""
    hive = Hive.parse(record.letters)
    lesson = lesson_from_answers(hive, record.answers, day)
    doubts = [
        f"{quoted(stray)} does not fit the letters, and is left out."
        for stray in sorted(set(record.answers) - lesson.accepted)
    ]
    if record.chosen_list:
        doubts.append(f"Of several lists, {quoted(record.chosen_list)} is taken for the answers.")
    if not _is_whole(hive, lesson.accepted):
        lesson = Lesson(day, hive.letters, lesson.accepted, frozenset())
        size = counted(len(lesson.accepted), "answer")
        doubts.append(f"With {size} the day looks incomplete, so no word is taken as refused.")
    return lesson, doubts


def _is_whole(hive: Hive, answers: frozenset[str]) -> bool:
    standard = load_bundled("standard")
    fitting = matching(standard, hive)
    zipf, size = standard.facts["zipf"][fitting], standard.facts["size"][fitting]
    everyday = set(standard.words(fitting[(zipf >= _EVERYDAY_ZIPF) & (size <= _EVERYDAY_SIZE)]))
    has_enough = len(answers & everyday) >= _LEAST_EVERYDAY * len(everyday)
    return has_enough and any(map(is_pangram, answers))


def _from_export(columns: Columns, day: date | None) -> Lesson:
    letters, complete = "".join(columns.get(".letters", ())), columns.get(".complete") == ["True"]
    accepted, refused = (frozenset(map(capitals, columns[it])) for it in (".accepted", ".refused"))
    if strays := [word for word in accepted | refused if not word.isalpha()]:
        raise InputError(f"{quoted(min(strays))} is not made of letters.")
    if letters or complete:
        letters = Hive.parse(letters).letters
    return Lesson(day, letters, accepted, refused, complete)
