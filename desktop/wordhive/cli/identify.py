"""Say what the window would make of each file if it were dropped there. Nothing is stored."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from wordhive.bee.hive import Hive
from wordhive.cli.common import FOUND, NOTHING_FOUND, print_result
from wordhive.days import Kind, current_day, system_clock
from wordhive.errors import InputError, quoted
from wordhive.intake import items
from wordhive.intake.account import Skipped
from wordhive.intake.bee import seen as bee
from wordhive.intake.sources import from_file
from wordhive.intake.text import Context
from wordhive.intake.wordle import seen as wordle
from wordhive.intake.wordle.statistics import Statistics
from wordhive.job import Job
from wordhive.wordle.rules import Rules
from wordhive.wordle.variants import VARIANTS
from wordhive.words.bundled import load_bundled
from wordhive.words.reading import read_list, read_pasted_list

_Record = dict[str, Any]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--hive", metavar="LETTERS", help="the open hive, the centre first")
    parser.add_argument("--column", type=int, metavar="N", help="a table's column of words, from 1")


def run(options: Namespace) -> int:
    hive = None if options.hive is None else Hive.parse(options.hive)
    days = current_day(Kind.WORDLE, system_clock()), current_day(Kind.BEE, system_clock())
    played = {days[1]: hive} if hive else {}
    wordles = load_bundled("wordle")
    context = Context(hive, wordles, Rules(), *days, hives_played=played, column=options.column)
    for file in options.files:
        if not os.path.lexists(file):
            raise InputError(f"There is no file {quoted(file, 200)}.")
    records = [_identify(file, context) for file in options.files]
    for record in records:
        print_result(options.json, record, *_lines(record))
    return FOUND if all(record["kind"] for record in records) else NOTHING_FOUND


def _identify(file: str, context: Context) -> _Record:
    try:
        first, *others = from_file(Path(file), context, Job())
        details = _details(first, context.column)
    except InputError as error:
        return {"file": file, "kind": None, "or": [], "error": str(error)}
    return {"file": file, "kind": first.kind, "or": [other.kind for other in others], **details}


def _details(item: items.Item, column: int | None) -> _Record:
    match item:
        case wordle.Seen(boards=boards, day=day):
            return {
                "rows": item.written_rows,
                **({"boards": boards} if boards > 1 else {}),
                "hard": bool(item.hard),
                "number": VARIANTS[boards].number_on(day) if day else None,
                "skipped": list(map(asdict, item.skipped)),
            }
        case bee.Seen(hive, _, hints, found, strays):
            words = {"words": list(found), "strays": list(strays)} if found else {}
            count = {"count": hints.words} if hints else {}
            return {"letters": hive and hive.letters, **count, **words}
        case items.WordleHistory() | items.PastPuzzles() | items.Past():
            account = item.account
            left_out = list(map(asdict, account.skipped))
            players = {"players": list(item.players)} if isinstance(item, items.Past) else {}
            notes = list(account.notes)
            return {"count": len(account.taken), **players, "skipped": left_out, "notes": notes}
        case Statistics(start, doubt):
            figures = asdict(start) | {"day": str(start.day)}
            return figures | {"notes": [doubt] if doubt else []}
        case items.WordList(Path() as path):
            return {"count": len(read_list(path, Job(), column=column).lexicon)}
        case items.WordList(text):
            reading = read_pasted_list(str(text), "piped", Job(), column=column)
            return {"count": len(reading.lexicon)}
    return {}


def _lines(record: _Record) -> Iterator[str]:
    yield f"{record['file']}: {record['kind'] or 'refused'}"
    for key, value in record.items():
        if key == "skipped":
            yield from (f"  {Skipped(**line)}" for line in value)
        elif value and key not in ("file", "kind"):
            yield f"  {key}: {' '.join(value) if isinstance(value, list) else value}"
