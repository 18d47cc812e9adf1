"""Checking all of a backup, and adding what it holds to a database."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from wordhive.bee.lessons import Lesson
from wordhive.errors import InputError, StorageError, quoted
from wordhive.phrases import counted, listed
from wordhive.profile import backups
from wordhive.profile.database import FILE_NAME, SET_ASIDE, Database, insert_new, is_sound
from wordhive.profile.files import why_unread
from wordhive.profile.friends import Friends
from wordhive.profile.games import Games, add_games, write_outcomes
from wordhive.profile.lessons import Lessons, write_batch
from wordhive.profile.lists import list_file
from wordhive.profile.migrations import MIGRATIONS
from wordhive.profile.past_answers import UNDATED, PastAnswers
from wordhive.profile.settings import load_settings
from wordhive.profile.start import read_starts

_SETS_ASIDE_SINCE = 4
_OF_ONE_WINDOW = ("geometry", "page", "starts_following", "share_token")


class Records:
    """All that a database holds. Reading it sets aside any record that is damaged."""

    def __init__(self, database: Database) -> None:
        games, lessons = Games(database), Lessons(database)
        self.games = games.all()[::-1]
        self.outcomes = {each.id: each.outcome for each in games.summaries() if each.outcome}
        taught = lessons.by_batch()
        self.batches = [(b, tuple(taught[b.id])) for b in lessons.batches()[::-1] if b.id in taught]
        self.answers = {(a.word, str(a.day)) for a in PastAnswers(database).all() if a.day}
        """The dated ones that count, whether they were given or won."""
        self.won = set(database.read("SELECT id, answer, day FROM games WHERE series = 'wordle'"))
        self.recorded = database.read("SELECT word, day FROM past_answers")
        self.disowned = database.read("SELECT word, day FROM disowned_answers")
        self.removed = database.read("SELECT word FROM removed_bundled_answers")
        self.results, self.names = Friends(database).results(), Friends(database).names()
        self.starts = list(read_starts(database).values())
        chosen = {name for (name,) in database.read("SELECT name FROM settings")}
        settings = asdict(load_settings(database))
        self.settings = {n: settings[n] for n in chosen & settings.keys() - set(_OF_ONE_WINDOW)}
        self.damaged = len(database.read("SELECT source FROM damaged_records"))

    @property
    def is_empty(self) -> bool:
        played = self.games or self.results or self.starts
        return not (played or self.batches or self.recorded or self.removed)


@dataclass
class Restored:
    """What was added, and how many of the backup's records were too damaged for that."""

    games: int = 0
    lists: int = 0
    answers: int = 0
    results: int = 0
    starts: int = 0
    damaged: int = 0
    lessons: list[Lesson] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        counts = {
            "game": self.games,
            "friends' result": self.results,
            "word list": self.lists,
            "lesson": len(self.lessons),
            "past answer": self.answers,
            "setting": len(self.settings),
        }
        parts = [counted(count, noun) for noun, count in counts.items() if count]
        parts += ["the Times' figures"] if self.starts else []
        but = f", and left out {counted(self.damaged, 'damaged record')}" if self.damaged else ""
        return listed(parts or ["nothing new"]) + but


@contextmanager
def opened(path: Path) -> Iterator[tuple[Records, list[Path]]]:
    """A backup's records, and its lists' files, once the files have proved sound."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="wordhive-") as scratch:
        try:
            lists = backups.unpack(path, Path(scratch))
            for file in lists:
                list_file.read(file)
            records = _checked_records(Path(scratch))
        except list_file.NewerError:
            _refuse(path, backups.NEWER)
        except (list_file.DamagedError, sqlite3.Error):
            _refuse(path, backups.DAMAGED)
        except OSError as error:
            _refuse(path, why_unread(error))
        except (InputError, StorageError) as error:
            _refuse(path, str(error))
        yield records, lists


def merge(theirs: Records, database: Database) -> Restored:
    """In one transaction. Where the two differ, the database keeps its own."""
    ours, added = Records(database), Restored(damaged=theirs.damaged)
    scored_there = theirs.outcomes.keys() - ours.outcomes.keys()
    # A game that differs here is joined with theirs, whose score would then be wrong.
    own = {game.id: game.state for game in ours.games}
    scored = [g for g in theirs.games if g.id in scored_there and own.get(g.id) in (None, g.state)]
    with database.write() as connection:
        added.games = len(add_games(connection, theirs.games))
        added.results = _add_friends(connection, theirs, ours)
        added.starts = sum(insert_new(connection, "starts", it.row) for it in theirs.starts)
        write_outcomes(connection, ((game, theirs.outcomes[game.id]) for game in scored))
        # Counted, since a word that was accepted, refused and accepted again needs all three.
        known = Counter(lessons for _, lessons in ours.batches)
        for batch, lessons in theirs.batches:
            known[lessons] -= 1
            if known[lessons] < 0:
                write_batch(connection, None, batch.title, batch.learned or date.min, lessons)
                added.lessons += lessons
        added.answers = _add_answers(connection, theirs, ours)
        for name, value in theirs.settings.items():
            if insert_new(connection, "settings", (name, json.dumps(value))):
                added.settings[name] = value
    return added


def refill(data_folder: Path, database: Database) -> str:
    """Merge in the newest automatic backup that is sound, and say what came of it."""
    for path in backups.automatic_backups(data_folder):
        with suppress(InputError), opened(path) as (records, _):
            return f"The backup {path.name} added {merge(records, database)}."
    return "With no backup to add the rest, it has started afresh from there."


def _checked_records(folder: Path) -> Records:
    def fail(warning: str) -> None:
        if warning != SET_ASIDE:
            raise InputError(backups.DAMAGED)

    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise InputError(backups.NEWER)
        if version < 1 or not is_sound(connection):
            raise InputError(backups.DAMAGED)
        if version >= _SETS_ASIDE_SINCE:  # Those of long ago are no fault of the backup.
            connection.executescript("DELETE FROM damaged_records")
    return Records(Database(folder, fail))


def _refuse(path: Path, cause: str) -> NoReturn:
    raise InputError(f"{quoted(path.name, 200)} cannot be restored: {cause}.")


def _add_friends(connection: sqlite3.Connection, theirs: Records, ours: Records) -> int:
    """Returns how many results were added. A friend keeps a new name, and a removed one is back."""
    names = {name: whom for name, whom in ours.names.items() if whom is not None}
    connection.executemany(
        """INSERT INTO names VALUES (?, ?)
            ON CONFLICT DO UPDATE SET stands_for = ifnull(stands_for, ?2)""",
        [(name, whom and names.get(whom, whom)) for name, whom in theirs.names.items()],
    )
    results = ((names.get(it.player, it.player), *it.row[1:]) for it in theirs.results)
    return sum(insert_new(connection, "friends_results", row) for row in results if row[0])


def _add_answers(connection: sqlite3.Connection, theirs: Records, ours: Records) -> int:
    """Returns how many were added or struck out."""
    words, days = {word for word, _ in ours.answers}, {day for _, day in ours.answers}
    # An undated copy of today's answer would count against it today.
    undated = [(word, day) for word, day in theirs.recorded if day == UNDATED and word not in words]
    dated = [(word, day) for word, day in theirs.recorded if day != UNDATED and day not in days]
    won_here_only = {(word, day) for _, word, day in ours.won - theirs.won}
    new = {
        "past_answers": undated + dated,
        "disowned_answers": [row for row in theirs.disowned if row not in won_here_only],
        "removed_bundled_answers": theirs.removed,
    }
    return sum(insert_new(connection, table, row) for table, rows in new.items() for row in rows)
