"""Solve Wordle and the Spelling Bee. With no command, this opens the window.

commands (each has its own --help):
  bee      list the words that a hive makes
  wordle   list the words that fit, and advise
  play     play out games by the advice
  coach    give hints for a Wordle, and judge a word, without the answer
  review   score the guesses of a game
  openers  rank first guesses, or rate your own
  read     read puzzles from screenshots
  follow   follow a game through pictures of a screen
  identify say what the window would make of a file
  learn    learn from past puzzles
  lists    show, add and remove word lists
  history  list your games, or bring in past ones
  stats    show your figures and habits, or a friend's figures
  backup   save all your data in one file
  restore  add what a backup holds to your data
"""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordhive import __version__
from wordhive.bundle import data_folder
from wordhive.cli.common import BAD_INPUT, report_failure
from wordhive.errors import InputError, WordhiveError, quoted
from wordhive.profile.database import check_early

_USE_COMMANDS = "The commands need none: try `wordhive bee EXLINGC`, or `wordhive --help`."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="taken as if dropped")
    parser.add_argument("--version", action="version", version=f"wordhive {__version__}")
    parser.add_argument(
        "--self-test", type=Path, metavar="REPORT", help="drive the window, and write a report"
    )


def run(options: Namespace) -> int:
    if options.file and not os.path.lexists(options.file):
        raise InputError(f"There is no command or file named {quoted(str(options.file), 200)}.")
    if not _has_display():
        raise WordhiveError(f"There is no display to open the window on. {_USE_COMMANDS}")
    if not options.self_test:
        gc.disable()  # Starting makes no garbage, and looking for it would take a tenth longer.
        check_early(data_folder())
    try:
        from wordhive.ui.app import create_application, run_window
    except ImportError as error:
        raise WordhiveError(f"The window cannot open, since Qt did not load: {error}") from error
    application = create_application(_give_up)
    if options.self_test:
        from wordhive.selftest.checks import self_test

        return self_test(options.self_test)
    return run_window(application, options.file)


def _has_display() -> bool:
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, settings))


def _give_up(cause: str) -> None:
    message = f"The window cannot open on this display ({cause}). {_USE_COMMANDS}"
    report_failure(message, WordhiveError(message))
    sys.stderr.flush()
    os._exit(BAD_INPUT)  # Qt aborts as soon as this returns.
