"""List the games that were played in the window, the newest first."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_profile, print_result
from wordhive.profile.reports import reports


def add_arguments(parser: ArgumentParser) -> None:
    """It has none of its own."""


def run(options: Namespace) -> int:
    games = open_profile().games
    played = reports(games.all(), games.summaries())
    for report in played:
        record = report.record
        puzzle = record["letters"] if "letters" in record else " ".join(record["rows"])
        line = f"{record['begun']}  {report.title}  {report.result}  {puzzle}"
        print_result(options.json, record, line)
    if not (played or options.json):
        print("No game has been played yet.")
    return FOUND if played else NOTHING_FOUND
