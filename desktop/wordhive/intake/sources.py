"""Pasted text, pictures and files, each turned into what it may be."""

from pathlib import Path

from wordhive.bee.lessons import looks_like_puzzles, read_puzzles
from wordhive.errors import InputError
from wordhive.intake.items import Item, PastPuzzles, WordleHistory, WordList
from wordhive.intake.text import Context, recognise, why_unplaced
from wordhive.job import Job
from wordhive.screenshots.decode import is_image, pixels_from_file
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.reader import read_puzzle
from wordhive.words.text import read_text


def from_text(text: str, context: Context) -> list[Item]:
    if not text.strip():
        raise InputError("There is nothing to paste: copy a screenshot or some text first.")
    if items := recognise(text, context):
        return items
    raise InputError(why_unplaced(text))


def from_pixels(pixels: Pixels, job: Job) -> list[Item]:
    reading = read_puzzle(pixels, job)
    if reading is None:
        raise InputError("There is no Wordle board or Spelling Bee hive in that picture.")
    return [reading]


def from_file(path: Path, context: Context, job: Job) -> list[Item]:
    """A file that is nothing else is taken for a word list, whose reader says what is wrong."""
    if is_image(path):
        return from_pixels(pixels_from_file(path), job)
    try:
        text = "" if path.is_dir() else read_text(path)
    except InputError:
        return [WordList(path)]
    if path.is_dir() or looks_like_puzzles(text):
        return [PastPuzzles(path.name, tuple(read_puzzles(path, job)))]
    items = recognise(text, context)
    # Undated five-letter words in a file are a list, unless the file is given as past answers.
    puzzles: list[Item] = [
        item for item in items if not isinstance(item, WordList) and not _is_undated(item)
    ]
    return puzzles or [WordList(path)]


def _is_undated(item: Item) -> bool:
    return isinstance(item, WordleHistory) and not any(answer.day for answer in item.answers)
