"""List the games that were played in the window, the newest first."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_profile, print_result
from wordhive.profile.reports import Report, reports


def add_arguments(parser: ArgumentParser) -> None:
    """It has none of its own."""


def run(options: Namespace) -> int:
    games = open_profile().games
    return print_games(reports(games.all(), games.summaries()), as_json=options.json)


def print_games(played: list[Report], *, as_json: bool) -> int:
    for report in played:
        record = report.record
        words = record["rows"] if "rows" in record else [record["letters"], *record["found"]]
        line = f"{record['begun']}  {report.title}  {report.result}  {' '.join(words)}"
        print_result(as_json, record, line)
    if not (played or as_json):
        print("There is no game.")
    return FOUND if played else NOTHING_FOUND
