"""Save your games, word lists, lessons, past answers and settings in one file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordhive.cli.common import FOUND, open_profile, print_result
from wordhive.profile.changes.backups import BackUp


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the zip to write")


def run(options: Namespace) -> int:
    saved = open_profile().apply(BackUp(options.file)).result
    print_result(options.json, saved._asdict(), saved)
    return FOUND
