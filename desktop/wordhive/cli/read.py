"""Read the Wordle boards or the Spelling Bee hive in each screenshot."""

import itertools
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from wordhive.bee.hive import Hive
from wordhive.cli.common import BAD_INPUT, FOUND, NOTHING_FOUND, open_list, print_json, warn
from wordhive.errors import InputError
from wordhive.intake.pictures import Screenshot
from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.screenshots.decode import pixels_from_file
from wordhive.screenshots.readings import BoardsReading, HiveReading, Reading
from wordhive.wordle.colours import UNSEEN

_STANDARD_ERROR = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "images", nargs="+", metavar="IMAGE", help="a PNG, JPEG, WebP, GIF, BMP or TIFF file"
    )
    parser.add_argument("--list", default="wordle", help="a list's name, or a file of words")
    parser.add_argument("--hive", metavar="LETTERS", help="for found words with no hive in view")


def run(options: Namespace) -> int:
    """A file that cannot be read is reported, and the rest are still read."""
    lexicon = open_list(options.list)
    hive = None if options.hive is None else Hive.parse(options.hive)
    found = refused = False
    for file in options.images:
        try:
            with _libraries_silenced():
                sighting = Screenshot(pixels_from_file(Path(file)), Job()).puzzle(lexicon, hive)
        except InputError as error:
            warn(str(error))
            refused = True
            if options.json and len(options.images) > 1:
                print_json(_record(file, None) | {"error": str(error)})
            continue
        reading = sighting.reading if sighting else None
        found |= reading is not None
        if options.json:
            print_json(_record(file, reading))
        else:
            print(f"{file}: {_description(reading)}")
    return BAD_INPUT if refused else FOUND if found else NOTHING_FOUND


@contextmanager
def _libraries_silenced() -> Iterator[None]:
    """libtiff writes its own complaints straight to standard error, where one line is promised."""
    with ExitStack() as undo:
        with suppress(OSError):  # A windowed Windows program has no standard error.
            saved = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, _STANDARD_ERROR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


def _record(file: str, reading: Reading | None) -> dict[str, object]:
    is_cut = isinstance(reading, BoardsReading) and reading.may_lack_rows
    cut = {"may_lack_rows": True} if is_cut else {}
    match reading:
        case BoardsReading(boards_in_game=1):
            return {
                "file": file,
                "game": "wordle",
                "rows": reading.written_rows,
                "typed": reading.typed,
                "unsure": [{"row": row + 1, "letter": n + 1} for _, row, n in reading.unsure],
                **cut,
            }
        case BoardsReading():
            return {
                "file": file,
                "game": "wordle",
                "rows": reading.written_rows,
                "typed": reading.typed,
                "unsure": [
                    {"board": board + 1, "row": row + 1, "letter": place + 1}
                    for board, row, place in reading.unsure
                ],
                **cut,
                "boards": len(reading.colours),
                "guesses_allowed": reading.guesses_allowed,
                "partial": reading.is_partial,
            }
        case HiveReading(letters, cells, found):
            places = [{"letter": cell + 1} for cell in cells]
            bee = {"letters": letters or None, "found": found, "unsure": places}
            return {"file": file, "game": "bee", **bee}
        case None:
            return {"file": file, "game": None, "unsure": []}


def _description(reading: Reading | None) -> str:
    """What was read, as the arguments that solve it, then a line for each caveat."""
    match reading:
        case BoardsReading():
            return "\n  ".join([" ".join(["wordle", *reading.written_rows]), *_caveats(reading)])
        case HiveReading(letters, cells, found):
            words = f"\n  Found: {' '.join(found)}" if found else ""
            doubts = f"\n  Check {listed(letters[cell] for cell in cells)}." if cells else ""
            return f"bee {letters}{doubts}{words}"
        case None:
            return "no Wordle board or hive found"


def _caveats(reading: BoardsReading) -> Iterator[str]:
    is_alone = reading.boards_in_game == 1
    if reading.typed:
        yield f"Typed but not entered: {reading.typed}"
    for (board, row), tiles in itertools.groupby(reading.unsure, key=lambda tile: tile[:2]):
        places = [str(place + 1) for _, _, place in tiles]
        noun = "letter" if len(places) == 1 else "letters"
        its_board = "" if is_alone else f"board {board + 1}, "
        yield f"Check {its_board}row {row + 1}, {noun} {listed(places)}."
    if any(UNSEEN in row for row in reading.written_rows):
        yield f"A {UNSEEN} is a colour that is covered or out of view."
    if not (reading.guesses or reading.typed):
        yield "The board is empty." if is_alone else f"The {len(reading.colours)} boards are empty."
    if reading.may_lack_rows:
        yield "A row may be hidden or cut off."
    if reading.is_partial:
        yield "The picture seems to show only some of the game's boards."
