"""Pasted text, pictures and files, each turned into what it may be."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from wordhive.errors import ROWS_SHOWN, InputError, one_line
from wordhive.intake.bee.found_words import MAX_CHARACTERS, stated_count
from wordhive.intake.bee.past_bees import looks_like_past_bees, read_bee_files, read_past_bees
from wordhive.intake.items import Item, PastPuzzles, WordleHistory, WordList
from wordhive.intake.text import Context, recognise, why_unplaced
from wordhive.job import Job
from wordhive.screenshots.decode import is_image, pixels_from_file
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.reader import read_puzzle
from wordhive.tables import read_text
from wordhive.tables.dates import split_dates


def from_text(text: str, context: Context) -> list[Item]:
    if not text.strip():
        raise InputError("There is nothing to paste: copy a screenshot or some text first.")
    if items := _recognise(text, "Pasted puzzles", context, Job()):
        return items
    raise InputError(why_unplaced(text, context))


def from_pixels(pixels: Pixels, job: Job) -> list[Item]:
    reading = read_puzzle(pixels, job)
    if reading is None:
        raise InputError("There is no Wordle board or Spelling Bee hive in that picture.")
    return [reading]


def from_file(path: Path, context: Context, job: Job) -> list[Item]:
    """A file that is nothing else is taken for a word list, whose reader says what is wrong."""
    if is_image(path):
        return from_pixels(pixels_from_file(path), job)
    if path.is_dir():
        return [_bee_files(path, context, job)]
    try:
        text = read_text(path)
    except InputError:
        with suppress(InputError):
            if path.suffix.lower() == ".zip":
                return [_bee_files(path, context, job)]
        return [WordList(path)]
    items = _recognise(text, path.name, context, job)
    if not items and stated_count(text) is not None:
        raise InputError(why_unplaced(text, context))
    word_list = WordList(path if path.is_file() else text)  # A pipe cannot be read again.
    # Undated five-letter words in a file are a list, unless the file is given as past answers.
    offered = [
        word_list if isinstance(item, WordList) else item
        for item in items
        if not isinstance(item, WordleHistory) or item.is_dated
    ]
    return offered or [word_list]


def first_lines(source: Path | str) -> list[str]:
    """For the user to judge by, where a file or a text could be more than one thing."""
    text = read_text(source) if isinstance(source, Path) else source
    lines = filter(str.strip, text[:MAX_CHARACTERS].splitlines())
    return [one_line(line) for line in islice(lines, ROWS_SHOWN)]


def _recognise(text: str, title: str, context: Context, job: Job) -> list[Item]:
    if not looks_like_past_bees(text):
        return recognise(text, context)
    # One day's page needs no line of letters, and may be found words, so it has its own reader.
    is_one_page = "{" not in text and len(split_dates(text[:MAX_CHARACTERS])[0]) == 1
    if is_one_page and ((items := recognise(text, context)) or stated_count(text)):
        return items
    account = read_past_bees(text, context.bee_day, job)
    return [PastPuzzles(title, account)]


def _bee_files(path: Path, context: Context, job: Job) -> PastPuzzles:
    account = read_bee_files(path, context.bee_day, job)
    return PastPuzzles(path.name, account)
