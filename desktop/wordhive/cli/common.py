"""What every command shares: exit statuses, output, and the way to the user's data."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordhive.profile.folder import data_folder

if TYPE_CHECKING:
    from wordhive.profile.database import Database
    from wordhive.words.lexicon import Lexicon

FOUND, NOTHING_FOUND, BAD_INPUT = 0, 1, 2


def warn(message: str) -> None:
    print(f"wordhive: {' '.join(message.splitlines())}", file=sys.stderr)


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def print_json(record: dict[str, object]) -> None:
    print(json.dumps(record, ensure_ascii=False))


def print_matches(count: int, lines: Iterable[str]) -> None:
    print(f"{count} matching {'word' if count == 1 else 'words'} found{':' if count else '.'}")
    sys.stdout.writelines(f"{line}\n" for line in lines)


def open_database() -> "Database":
    from wordhive.profile.database import Database

    return Database(data_folder(), warn)


def open_list(name_or_path: str) -> "Lexicon":
    from wordhive.cli.lists import load_list

    return load_list(name_or_path)
