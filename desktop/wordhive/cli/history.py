"""List your games, the newest first; or, with `import FILE...`, bring in past ones.

A file may be a chat's export, a note of shares, a screenshot, a folder of them, the Times'
statistics, or History's own export.
"""

from argparse import ArgumentParser, Namespace

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_profile, print_result
from wordhive.errors import InputError
from wordhive.profile.reports import Report, reports


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["import"])
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--me", metavar="NAME", help="your name in the chat, which is remembered")


def run(options: Namespace) -> int:
    if options.action:
        from wordhive.cli.importing import import_files  # Listing has no need of the readers.

        return import_files(options.files, options.me, as_json=options.json)
    if options.me:
        raise InputError("--me goes with `history import`.")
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
