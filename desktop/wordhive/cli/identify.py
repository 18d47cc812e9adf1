"""Say what the window would make of each file if it were dropped there. Nothing is stored."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.cli.common import FOUND, NOTHING_FOUND, add_json_flag, print_json
from wordhive.days import Kind, current_day, system_clock
from wordhive.errors import InputError, quoted
from wordhive.intake import items
from wordhive.intake.account import Skipped
from wordhive.intake.placing import into_wordle
from wordhive.intake.sources import from_file
from wordhive.intake.text import Context
from wordhive.intake.wordle.shared_boards import SharedBoards
from wordhive.intake.wordle.shares import SharedResult
from wordhive.job import Job
from wordhive.screenshots.readings import BoardsReading, HiveReading
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.words.bundled import load_bundled
from wordhive.words.reading import read_list, read_pasted_list

_KINDS: dict[type, str] = {
    **dict.fromkeys([items.ColouredRows, items.Guesses, SharedResult], "wordle"),
    **dict.fromkeys([BoardsReading, SharedBoards], "wordle"),
    **dict.fromkeys([Hive, HiveReading], "hive"),
    Hints: "hints",
    items.FoundWords: "found",
    items.WordleHistory: "answers",
    items.PastPuzzles: "bees",
    items.WordList: "list",
}
_UNKNOWN = "?"

_Record = dict[str, Any]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--hive", metavar="LETTERS", help="the open hive, the centre first")
    parser.add_argument("--column", type=int, metavar="N", help="a table's column of words, from 1")
    add_json_flag(parser)


def run(options: Namespace) -> int:
    hive = None if options.hive is None else Hive.parse(options.hive)
    days = current_day(Kind.WORDLE, system_clock()), current_day(Kind.BEE, system_clock())
    played = {days[1]: hive} if hive else {}
    context = Context(
        hive,
        load_bundled("wordle"),
        USUAL_LENGTH,
        *days,
        hives_played=played,
        column=options.column,
    )
    for file in options.files:
        if not os.path.lexists(file):
            raise InputError(f"There is no file {quoted(file, 200)}.")
    records = [_identify(file, context) for file in options.files]
    for record in records:
        if options.json:
            print_json(record)
        else:
            _print_text(record)
    return FOUND if all(record["kind"] for record in records) else NOTHING_FOUND


def _identify(file: str, context: Context) -> _Record:
    try:
        first, *others = from_file(Path(file), context, Job())
        details = (
            _board(first)
            if isinstance(first, items.WordleItem)
            else _details(first, context.column)
        )
    except InputError as error:
        return {"file": file, "kind": None, "or": [], "error": str(error)}
    kinds = [_KINDS[type(other)] for other in others]
    return {"file": file, "kind": _KINDS[type(first)], "or": kinds, **details}


def _board(item: items.WordleItem) -> _Record:
    match item:
        case BoardsReading(boards_in_game=1):
            return {"rows": item.written_rows}
        case items.ColouredRows(rows, skipped):
            return {"rows": list(map(str, rows)), "skipped": list(map(asdict, skipped))}
        case items.Guesses(words):
            return {"rows": [f"{word}={_UNKNOWN * len(word)}" for word in words]}
        case SharedResult(colours, guesses, hard, number):
            pairs = zip(guesses, colours, strict=True)
            known = [f"{guess or _UNKNOWN * len(row)}={row}" for guess, row in pairs]
            return {"rows": known, "hard": hard, "number": number}
        case BoardsReading():
            return {"rows": item.written_rows, "boards": item.boards_in_game}
        case SharedBoards():
            game = into_wordle(item, WordleGame(), is_todays=True).state
            return {"rows": game.written_rows, "boards": game.rules.boards}


def _details(item: items.Item, column: int | None) -> _Record:
    match item:
        case Hive(letters) | HiveReading(letters):
            return {"letters": letters}
        case Hints():
            return {"count": item.words, "letters": item.hive and item.hive.letters}
        case items.FoundWords(words, strays):
            return {"words": list(words), "strays": list(strays)}
        case items.WordleHistory(account) | items.PastPuzzles(_, account):
            left_out = list(map(asdict, account.skipped))
            return {"count": len(account.taken), "skipped": left_out, "notes": list(account.notes)}
        case items.WordList(Path() as path):
            return {"count": len(read_list(path, Job(), column=column).lexicon)}
        case items.WordList(text):
            return {
                "count": len(read_pasted_list(str(text), "piped", Job(), column=column).lexicon)
            }
    return {}


def _print_text(record: _Record) -> None:
    print(f"{record['file']}: {record['kind'] or 'refused'}")
    for key, value in record.items():
        if key == "skipped":
            for line in value:
                print(f"  {Skipped(**line)}")
        elif value and key not in ("file", "kind"):
            print(f"  {key}:", *value if isinstance(value, list) else [value])
