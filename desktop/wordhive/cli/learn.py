"""Learn from past puzzles.

A FILE is past Spelling Bees (the Times' JSON, a saved game page, dated lists of answers, or a
folder or zip of them), or past Wordle answers (a list or a table, dated or not).
"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import cast

from wordhive.bee.lessons import Lesson
from wordhive.cli.common import FOUND, NOTHING_FOUND, open_profile, print_json, warn
from wordhive.days import Kind, current_day, system_clock
from wordhive.errors import InputError, UnclearColumnError, quoted
from wordhive.intake.account import Account, Skipped
from wordhive.intake.bee.past_bees import looks_like_past_bees, read_past_bees
from wordhive.intake.bee.past_day import NOT_OVER, past_day
from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.changes.lessons import LearnBee
from wordhive.profile.changes.past_answers import AddPastAnswers
from wordhive.tables.files import USUAL_LIMIT, find_sources
from wordhive.wordle.history import PastAnswer

_Reading = Account[Lesson] | Account[PastAnswer]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument(
        "--column", type=int, metavar="N", help="the column of Wordle answers, counted from 1"
    )
    parser.add_argument(
        "--today", action="store_true", help="also learn from a Bee that is not over yet"
    )


def run(options: Namespace) -> int:
    # All are read before any is saved, so that one bad file changes nothing.
    readings = [_read(path, options) for path in options.files]
    learned = [_learn(*each, options.json) for each in zip(options.files, readings, strict=True)]
    return FOUND if any(learned) else NOTHING_FOUND


def _read(path: Path, options: Namespace) -> _Reading:
    sources = find_sources(path, USUAL_LIMIT, Job())
    text = sources[0].read().whole() if len(sources) == 1 and not path.is_dir() else None
    today = current_day(Kind.BEE, system_clock())
    try:
        if text is None or looks_like_past_bees(text, fewest_lists=1):
            return read_past_bees(text or sources, today, with_today=options.today)
        one_bee = past_day(text, {}, today, with_today=options.today)
        wordle_day = current_day(Kind.WORDLE, system_clock())
        return one_bee or read_past_answers(text, wordle_day, options.column)
    except InputError as error:
        remedy = " Choose one with --column N." if isinstance(error, UnclearColumnError) else ""
        raise InputError(f"In {quoted(path.name or str(path), 80)}: {error}{remedy}") from error


def _learn(path: Path, account: _Reading, as_json: bool) -> int:
    """Save and report. Returns how many puzzles or answers were taken."""
    skipped, count = list(account.skipped), len(account.taken)
    if answers := tuple(item for item in account.taken if isinstance(item, PastAnswer)):
        new, clashes = open_profile().apply(AddPastAnswers(answers)).result
        lines = cast(Account[PastAnswer], account).lines
        skipped += [Skipped(lines[each], each.word, reason) for each, reason in clashes.items()]
        count -= len(clashes)
        counts = {"game": "wordle", "answers": count, "new": new}
        told = f"{counted(count, 'Wordle answer')}, {new:,} new"
    else:
        if lessons := tuple(item for item in account.taken if isinstance(item, Lesson)):
            today = current_day(Kind.BEE, system_clock())
            open_profile().apply(LearnBee(path.name, lessons, today))
        counts = {"game": "bee", "puzzles": count}
        told = f"learned from {counted(count, 'Spelling Bee')}"
    if as_json:
        details = {"skipped": list(map(asdict, skipped)), "notes": account.notes}
        print_json({"file": str(path), **counts, **details})
        return count
    print(f"{path}: {told}.")
    for skip in skipped:
        remedy = " Use --today." if skip.reason.endswith(NOT_OVER) else ""
        warn(f"{path}: {skip}{remedy}")
    for note in account.notes:
        warn(f"{path}: {note}")
    return count
