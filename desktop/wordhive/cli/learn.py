"""Learn from past puzzles.

A FILE is past Spelling Bees (the Times' JSON, a saved game page, dated lists of answers, or a
folder or zip of them), or past Wordle answers (a list or a table, dated or not).
"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordhive.bee.lessons import Lesson
from wordhive.cli.common import FOUND, NOTHING_FOUND, add_json_flag, open_profile, print_json, warn
from wordhive.days import Kind, current_day, system_clock
from wordhive.errors import InputError, UnclearColumnError, quoted
from wordhive.intake.account import Account
from wordhive.intake.bee.past_bees import (
    looks_like_past_bees,
    read_bee_sources,
    read_past_bees,
)
from wordhive.intake.bee.past_day import NOT_OVER, past_day
from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.changes.lessons import LearnBee
from wordhive.profile.changes.past_answers import AddPastAnswers
from wordhive.tables.files import USUAL_LIMIT, find_sources
from wordhive.wordle.history import PastAnswer


class _Reading(NamedTuple):
    path: Path
    game: str
    account: Account[Lesson] | Account[PastAnswer]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument(
        "--column", type=int, metavar="N", help="the column of Wordle answers, counted from 1"
    )
    parser.add_argument(
        "--today", action="store_true", help="also learn from a Bee that is not over yet"
    )
    add_json_flag(parser)


def run(options: Namespace) -> int:
    # All are read before any is saved, so that one bad file changes nothing.
    readings = [_read(path, options) for path in options.files]
    for reading in readings:
        _report(reading, _save(reading), as_json=options.json)
    return FOUND if any(reading.account.taken for reading in readings) else NOTHING_FOUND


def _read(path: Path, options: Namespace) -> _Reading:
    sources = find_sources(path, USUAL_LIMIT, Job())
    text = sources[0].read().whole() if len(sources) == 1 and not path.is_dir() else None
    try:
        if text is None:
            bees = read_bee_sources(sources, _today(Kind.BEE), Job(), with_today=options.today)
        elif looks_like_past_bees(text, fewest_lists=1):
            bees = read_past_bees(text, _today(Kind.BEE), with_today=options.today)
        elif one_day := past_day(text, {}, _today(Kind.BEE), with_today=options.today):
            bees = one_day
        else:
            answers = read_past_answers(text, _today(Kind.WORDLE), options.column)
            return _Reading(path, "wordle", answers)
    except InputError as error:
        remedy = " Choose one with --column N." if isinstance(error, UnclearColumnError) else ""
        raise InputError(f"In {quoted(path.name or str(path), 80)}: {error}{remedy}") from error
    return _Reading(path, "bee", bees)


def _today(kind: Kind) -> date:
    return current_day(kind, system_clock())


def _save(reading: _Reading) -> int:
    """Returns how many Wordle answers were new."""
    if lessons := [item for item in reading.account.taken if isinstance(item, Lesson)]:
        open_profile().apply(LearnBee(reading.path.name, tuple(lessons), _today(Kind.BEE)))
    answers = [item for item in reading.account.taken if isinstance(item, PastAnswer)]
    return open_profile().apply(AddPastAnswers(tuple(answers))).result if answers else 0


def _report(reading: _Reading, new: int, *, as_json: bool) -> None:
    path, game, account = reading
    count = len(account.taken)
    if game == "bee":
        counts, told = {"puzzles": count}, f"learned from {counted(count, 'Spelling Bee')}"
    else:
        counts = {"answers": count, "new": new}
        told = f"{counted(count, 'Wordle answer')}, {new:,} new"
    if as_json:
        details = {"skipped": list(map(asdict, account.skipped)), "notes": account.notes}
        print_json({"file": str(path), "game": game, **counts, **details})
        return
    print(f"{path}: {told}.")
    for skip in account.skipped:
        remedy = " Use --today." if skip.reason.endswith(NOT_OVER) else ""
        warn(f"{path}: {skip}{remedy}")
    for note in account.notes:
        warn(f"{path}: {note}")
