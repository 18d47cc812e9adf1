"""Pasted text, pictures and files, each turned into what it may be."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from wordhive.errors import ROWS_SHOWN, InputError, one_line
from wordhive.intake.bee import seen as bee
from wordhive.intake.bee.found_words import MAX_CHARACTERS
from wordhive.intake.bee.past_bees import read_bee_files
from wordhive.intake.formats import recognise, recognise_page
from wordhive.intake.items import Item, PastPuzzles, WordList
from wordhive.intake.past import day_taken, read_past
from wordhive.intake.pictures import Screenshot
from wordhive.intake.text import Context, Text
from wordhive.intake.wordle import seen as wordle
from wordhive.intake.wordle.statistics import read_statistics
from wordhive.job import Job
from wordhive.screenshots.decode import is_image, pixels_from_file
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.readings import BoardsReading
from wordhive.tables import read_text


def from_text(text: str, context: Context, job: Job) -> list[Item]:
    if not text.strip():
        raise InputError("There is nothing to paste: copy a screenshot or some text first.")
    return recognise(Text(text, context, job))


def from_pixels(pixels: Pixels, context: Context, job: Job) -> list[Item]:
    """Its text may be the Bee's hints or a past day's answers, which are read as a paste is."""
    picture = Screenshot(pixels, job, context.bee_list)
    hives = dict.fromkeys([context.hive, context.hives_played.get(context.bee_day), None])
    sighting = picture.puzzle(context.guess_list, *hives)
    reading = sighting.reading if sighting else None
    if isinstance(reading, BoardsReading):
        return [wordle.Seen.of_picture(reading)]
    if reading and not reading.past_answers:
        return [bee.Seen.of_picture(reading)]
    text = reading.past_answers if reading else picture.page.text
    if statistics := read_statistics(text, context.wordle_day, picture.bar_counts):
        return [statistics]
    if items := recognise_page(Text(text, context, job)):
        return items
    raise InputError(
        "There is no Wordle board, Spelling Bee hive or list of words in that picture."
    )


def from_file(path: Path, context: Context, job: Job) -> list[Item]:
    """A file that is nothing else is taken for a word list, whose reader says what is wrong."""
    if is_image(path):
        day = day_taken(path, context.wordle_day) or context.wordle_day
        return from_pixels(pixels_from_file(path), replace(context, wordle_day=day), job)
    if path.is_dir():
        past = read_past([path], context, job)
        return [past if past.account.taken else _bee_files(path, context, job)]
    try:
        text = read_text(path)
    except InputError:
        if path.is_file() and (past := read_past([path], context, job)).account.taken:
            return [past]
        with suppress(InputError):
            if path.suffix.lower() == ".zip":
                return [_bee_files(path, context, job)]
        return [WordList(path)]
    return recognise(Text(text, context, job, path))


def from_files(paths: Sequence[Path], context: Context, job: Job) -> list[Item]:
    """Several at once can only be past games."""
    past = read_past(paths, context, job)
    if not past.account.taken:
        raise InputError(f"Those {len(paths):,} files hold no finished game: give one at a time.")
    return [past]


def first_lines(source: Path | str) -> list[str]:
    """For the user to judge by, where a file or a text could be more than one thing."""
    text = read_text(source) if isinstance(source, Path) else source
    lines = filter(str.strip, text[:MAX_CHARACTERS].splitlines())
    return [one_line(line) for line in islice(lines, ROWS_SHOWN)]


def _bee_files(path: Path, context: Context, job: Job) -> PastPuzzles:
    account = read_bee_files(path, context.bee_day, job)
    return PastPuzzles(path.name, account)
