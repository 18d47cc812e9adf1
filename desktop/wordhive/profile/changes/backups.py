"""Backing up, and restoring."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordhive.errors import InputError, StorageError, quoted
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.backups import FOLDER, automatic_backups, write_backup
from wordhive.profile.changes.lessons import settle_games
from wordhive.profile.files import why_unsaved
from wordhive.profile.lists import list_file
from wordhive.profile.profile import Done, Profile, Topic
from wordhive.profile.restoring import Records, Restored, merge, opened

_DAYS_KEPT = 5


class BackedUp(NamedTuple):
    file: str
    games: int
    lists: int

    def __str__(self) -> str:
        saved = f"{counted(self.games, 'game')}, {counted(self.lists, 'word list')}"
        return f"Backed up {saved} and the rest of your data to {self.file}."


@dataclass(frozen=True)
class BackUp:
    path: Path

    def apply(self, profile: Profile, job: Job) -> Done[BackedUp]:
        games = Records(profile.database).games  # So that any damage is told of now.
        lists = list(profile.library.sound_files())
        own = [profile.database.path, *lists]
        with _saving(self.path):
            is_own = self.path.resolve() in [path.resolve() for path in own]
            if is_own or (self.path.exists() and not self.path.is_file()):
                raise InputError("it is a folder, a device or Wordhive's own data")
            write_backup(self.path, profile.database.snapshot(), lists)
        return Done(BackedUp(str(self.path), len(games), len(lists)), Topic(0))


@dataclass(frozen=True)
class BackUpDaily:
    """It leaves out the lists, which are large, never change, and are in files of their own."""

    today: date

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        path = profile.folder / FOLDER / f"{self.today}-daily.zip"
        with _saving(path):
            if not (path.exists() or Records(profile.database).is_empty):
                path.parent.mkdir(exist_ok=True)
                write_backup(path, profile.database.snapshot())
                daily = [p for p in automatic_backups(profile.folder) if p.stem.endswith("daily")]
                # The largest stays too, or a few days of an emptied profile would push it out.
                largest = max(daily, key=lambda each: each.stat().st_size)
                for old in set(daily[_DAYS_KEPT:]) - {largest, path}:
                    old.unlink(missing_ok=True)
        return Done(None, Topic(0))


@dataclass(frozen=True)
class Restore:
    """The lists go first, so if it is cut short no game lacks its list, and it can run again."""

    path: Path

    def apply(self, profile: Profile, job: Job) -> Done[Restored]:
        library = profile.library
        before = library.imported_names()
        kept = profile.languages_in_use()
        with opened(self.path) as (records, lists):
            lexicons = map(list_file.read, lists)
            kept_as = {list_file.key(each.name): library.add(each, job, kept) for each in lexicons}
        # A game that is here already keeps its list, which may have been renamed since.
        in_use = {game.id: game.state.list_name for game in profile.games.all()}
        for number, game in enumerate(records.games):
            if name := in_use.get(game.id) or kept_as.get(list_file.key(game.state.list_name)):
                records.games[number] = replace(game, state=game.state.with_list(name))
        added = merge(records, profile.database)
        added.lists = len(set(kept_as.values()) - set(before))
        settle_games(profile, added.lessons, job)
        return Done(added, ~Topic(0))


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, InputError) as error:
        cause = error if isinstance(error, InputError) else why_unsaved(error)
        message = f"Wordhive cannot back up to {quoted(str(path), 200)}: {cause}."
        raise StorageError(message) from error
