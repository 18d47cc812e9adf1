"""Add what a backup holds to your data. Nothing that you have is lost."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordhive.cli.common import FOUND, open_profile, print_result
from wordhive.profile.changes.backups import Restore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `wordhive backup`")


def run(options: Namespace) -> int:
    added = open_profile().apply(Restore(options.file)).result
    counts = vars(added) | {"lessons": len(added.lessons), "settings": len(added.settings)}
    print_result(options.json, {"file": str(options.file), **counts}, f"Restored {added}.")
    return FOUND
