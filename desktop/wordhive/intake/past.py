"""Past games from many files at once: chats, notes, exports and screenshots."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from itertools import pairwise
from pathlib import Path
from typing import Any

from wordhive.errors import InputError, quoted
from wordhive.help_level import HelpLevel
from wordhive.intake.account import Account, Skipped
from wordhive.intake.exported import is_export, read_export
from wordhive.intake.items import Past
from wordhive.intake.text import Context
from wordhive.intake.wordle.chats import may_hold_results, read_chat
from wordhive.intake.wordle.merge import merge
from wordhive.intake.wordle.seen import Seen
from wordhive.job import Job, Stage
from wordhive.phrases import counted
from wordhive.profile.games import Game, new_game
from wordhive.screenshots.decode import is_image, pixels_from_file, time_taken
from wordhive.screenshots.reader import find_puzzle
from wordhive.screenshots.readings import BoardsReading
from wordhive.tables.files import files_under, find_sources
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules
from wordhive.wordle.variants import WORDLE

MAX_BYTES = 100_000_000
MAX_PICTURES = 5_000
_TEXTS = (".txt", ".md", ".json", ".jsonl", ".csv", ".html")
_YEAR_FIRST = re.compile(r"(?<!\d)(20\d\d)([-_.:]?)(\d\d)\2(\d\d)(?:\d{6})?(?!\d)")


def read_past(paths: Sequence[Path], context: Context, job: Job) -> Past:
    """A file that cannot be read is left out. So are the pictures in a chat's folder."""
    accounts: list[Account[Any]] = []
    is_picture = {path: is_image(path) for path in paths}
    pictures = [path for path in is_picture if is_picture[path]]
    others = [path for path in is_picture if not is_picture[path]]
    for done, path in enumerate(others):
        try:
            found = _texts(path, context, Stage(job, done / len(others), (done + 1) / len(others)))
        except InputError as error:
            found = [Account((), (Skipped(0, path.name, str(error)),))]
        if path.is_dir() and not any(account.taken for account in found):
            pictures += filter(is_image, files_under(path, job))
        accounts += found
    accounts.append(_pictures(pictures, context, job))
    taken = tuple(each for account in accounts for each in account.taken)
    skipped = tuple(each for account in accounts for each in account.skipped)
    return Past(Account(taken, skipped, accounts[-1].notes))


def day_taken(picture: Path, today: date) -> date | None:
    """By its name or its own record, and only where the year comes first."""
    for text in (picture.name, time_taken(picture)):
        with suppress(ValueError):
            if found := _YEAR_FIRST.search(text):
                day = date(*map(int, found.group(1, 3, 4)))
                return day if WORDLE.first_day <= day <= today else None
    return None


def game_on(day: date, state: WordleGame) -> Game[WordleGame]:
    """A game that was played elsewhere."""
    game = new_game(state, HelpLevel.COUNTS, datetime.combine(day, time()).astimezone())
    # The next game takes the rules of the last played, which should not be a stray Octordle.
    return game if state.rules.boards == 1 else replace(game, played=0.0)


def _texts(path: Path, context: Context, job: Job) -> list[Account[Any]]:
    sources, today = find_sources(path, MAX_BYTES, job), context.wordle_day
    if len(sources) > 1 or path.is_dir():
        sources = [source for source in sources if source.name.lower().endswith(_TEXTS)]
    if not (sources or path.is_dir()):
        raise InputError(f"{quoted(path.name)} holds no text. For screenshots, unpack it first.")
    accounts: list[Account[Any]] = []
    for done, source in enumerate(sources):
        stage = Stage(job, done / len(sources), (done + 1) / len(sources))
        try:
            # To join or search the whole of a long word list would hold up the window.
            pieces = list(source.read().stream(Stage(stage, 0, 0)))
            pairs = map("".join, pairwise([*pieces, ""]))
            if is_export(pieces[0]) or any(map(may_hold_results, pairs)):
                text = "".join(pieces)
                accounts.append(read_export(text, today, stage) or read_chat(text, today, stage))
        except InputError as error:
            name = source.name if sources[1:] else path.name
            accounts.append(Account((), (Skipped(0, name, str(error)),)))
    return accounts


def _pictures(paths: list[Path], context: Context, job: Job) -> Account[Game[Any]]:
    """Pictures of one game that follow each other add up."""
    if len(paths) > MAX_PICTURES:
        raise InputError(f"That is over {MAX_PICTURES:,} pictures, which is the limit.")
    games: list[tuple[Path, WordleGame]] = []
    skipped = []
    for done, path in enumerate(paths):
        job.report(so_far := done / len(paths))
        try:
            found = find_puzzle(
                pixels_from_file(path), Stage(job, so_far, so_far), context.guess_list
            )
            reading = found.reading if found else None
            if not (isinstance(reading, BoardsReading) and reading.guesses):
                raise InputError("It shows no Wordle board with a guess on it.")
            seen = Seen.of_picture(reading)
            rules = Rules(length=seen.length).with_boards(seen.boards)
            last = merge(seen, games[-1][1]) if games else None
            if last and len(last.same_words) > 1 and not last.is_changed:
                games[-1] = games[-1][0], last.game
            elif alone := merge(seen, WordleGame(rules, is_cropped=seen.is_cropped)):
                games.append((path, alone.game))
            else:
                raise InputError("Its rows are not one game.")
        except InputError as error:
            skipped.append(Skipped(0, path.name, str(error)))
    dated = _dated(games, context.wordle_day)
    return replace(dated, skipped=(*skipped, *dated.skipped))


def _dated(games: Sequence[tuple[Path, WordleGame]], today: date) -> Account[Game[Any]]:
    """Each whole game once, on the day of its picture."""
    taken, skipped, undated, firsts = [], [], [], dict[tuple[str, ...], Path]()
    for path, state in games:
        if not state.is_over or (state.is_cropped and state.rules.boards == 1):
            skipped.append(Skipped(0, path.name, "It does not show a whole, finished game."))
        elif (first := firsts.setdefault(tuple(state.written_rows), path)) != path:
            skipped.append(
                Skipped(0, path.name, f"It shows the same game as {quoted(first.name)}.")
            )
        elif day := day_taken(path, today):
            taken.append(game_on(day, state))
        else:
            saved = min(date.fromtimestamp(path.stat().st_mtime), today)
            taken.append(replace(game_on(saved, state), series=None))
            undated.append(quoted(path.name))
    note = f"No date is known for {counted(len(undated), 'picture')}, which no figure counts: "
    return Account(tuple(taken), tuple(skipped), (note + ", ".join(undated),) if undated else ())
