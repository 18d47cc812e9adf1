"""The SQLite file, and what happens when it cannot be read or written."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from operator import methodcaller
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from wordhive.errors import StorageError, WordhiveError
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile import backups, files
from wordhive.profile.migrations import MIGRATIONS
from wordhive.profile.salvage import salvage

T = TypeVar("T")

FILE_NAME = "wordhive.sqlite3"
SET_ASIDE = "A saved game, lesson or answer was damaged, and has been set aside."
_SECONDS_TO_WAIT_FOR_A_LOCK = 10
_DAMAGED_FILE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
DAMAGED_RECORD = (ValueError, TypeError, LookupError, AttributeError, WordhiveError)
_ADOPT_LESSONS = """INSERT OR IGNORE INTO lesson_batches
    SELECT batch, 'Recovered', '', 0, 0 FROM lessons"""
_early_checks: dict[Path, SimpleQueue[bool]] = {}


class Database:
    """Each operation has a connection of its own, so any thread or process may use the file.

    Reading never fails: what cannot be read is empty, and `warn` is told why. Writing either
    succeeds whole or raises StorageError. `on_reset` is told when a file that was in use is lost.
    `refill` adds from a backup what a rebuilt database lacks, and returns a sentence about that.
    """

    def __init__(
        self,
        folder: Path,
        warn: files.Warn,
        on_reset: Callable[[], None] = lambda: None,
        refill: Callable[["Database"], str] = lambda _: "",
    ) -> None:
        self.path = folder / FILE_NAME
        self._warn = files.once(warn)
        self._on_reset, self._refill = on_reset, refill
        self._upgraded_copy = b""
        """What is read while an older file cannot be upgraded."""
        self._is_checked = self._has_been_used = False
        self._lock = threading.Lock()

    def read(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            if self.path.exists() or self._has_held_data():
                with self._connection() as connection:
                    return connection.execute(query, parameters).fetchall()
        except StorageError as error:
            self._warn(str(error))
        except (sqlite3.Error, OSError) as error:
            self._warn(f"Wordhive cannot read {self.path}: {files.why_unread(error)}.")
        return []

    def records(
        self,
        parse: Callable[..., T],
        columns: str,
        table: str,
        clauses: str = "",
        parameters: Sequence[object] = (),
    ) -> list[T]:
        """What `parse` makes of each row. A row that it cannot take is set aside."""
        records = []
        for rowid, *row in self.read(f"SELECT rowid, {columns} FROM {table} {clauses}", parameters):
            try:
                records.append(parse(*row))
            except DAMAGED_RECORD:
                self._set_record_aside(table, rowid)
        return records

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connection(to_write=True) as connection, connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        except (sqlite3.Error, OSError) as error:
            message = f"Wordhive cannot save to {self.path.parent}: {files.why_unsaved(error)}."
            raise StorageError(message) from error

    def snapshot(self) -> bytes:
        """The whole database as it is now, checked for damage."""
        self._is_checked = False
        with self._connection() as connection:
            return _copy_of(connection)

    @contextmanager
    def _connection(self, *, to_write: bool = False) -> Iterator[sqlite3.Connection]:
        self._check()
        try:
            with closing(self._connect()) as connection:
                if self._version(connection) == len(MIGRATIONS):
                    self._has_been_used = True
                elif to_write:
                    self._upgrade(connection)
                else:
                    self._upgrade_to_read(connection)
                yield connection
        except sqlite3.Error as error:
            if files.sqlite_code(error) not in _DAMAGED_FILE:
                raise
            self._is_checked = False
            self._check()
            raise StorageError(f"{self.path} was damaged.") from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None
        )
        # Bytes that are not UTF-8 spoil their own record, and not the whole query.
        connection.text_factory = methodcaller("decode", "utf-8", "backslashreplace")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _check(self) -> None:
        with self._lock:
            if self._is_emptied() or not (self._is_checked or self._is_sound()):
                with files.locked(self.path.with_name("lock"), Job()):
                    # Asked again under the lock, since another process may have just done the work.
                    if self._is_emptied() or not self._is_sound():
                        self._recover()
            self._is_checked = True

    def _has_held_data(self) -> bool:
        return self._has_been_used or bool(backups.automatic_backups(self.path.parent))

    def _is_emptied(self) -> bool:
        return not (self.path.exists() and self.path.stat().st_size) and self._has_held_data()

    def _is_sound(self) -> bool:
        if (early := _early_checks.pop(self.path, None)) and early.get():
            return True
        try:
            with closing(self._connect()) as connection:
                self._version(connection)
                return is_sound(connection)
        except sqlite3.Error as error:
            if files.sqlite_code(error) not in _DAMAGED_FILE:
                raise
            return False

    def _recover(self) -> None:
        """The damaged file stays until the new one is whole, so after a kill this starts again."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(prefix="wordhive-") as scratch:
            new = Database(Path(scratch), self._warn)
            is_whole = salvage(self.path, new.path)
            with new.write() as connection:
                connection.execute(_ADOPT_LESSONS)
                (games,) = connection.execute("SELECT total(NOT is_blank) FROM games").fetchone()
            told = f"Your data was damaged. Wordhive could read {counted(int(games), 'game')}, "
            told += "and all the rest." if is_whole else f"but not everything. {self._refill(new)}"
            if damaged := self.path.read_bytes():
                with files.replacing(kept := files.place_aside(self.path)) as stream:
                    stream.write(damaged)
                told += f" The damaged file is kept in {kept}."
            with files.replacing(self.path) as stream:
                stream.write(new.path.read_bytes())
        self._warn(told)
        if self._has_been_used:
            self._on_reset()

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(
                f"{self.path} is from a newer Wordhive, so it is left untouched: "
                "this version solves, but cannot save."
            )
        return version

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Asked again under the lock, since another process may have just done the work.
            if 0 < (version := self._version(connection)) < len(MIGRATIONS):
                folder = self.path.with_name(backups.FOLDER)
                folder.mkdir(exist_ok=True)
                with closing(self._connect()) as reader:  # A writer cannot copy its own file.
                    path = folder / f"{date.today()}-before-upgrading-{version}.zip"
                    backups.write_backup(path, _copy_of(reader))
            self._migrate(connection)
        self._has_been_used = True

    def _upgrade_to_read(self, connection: sqlite3.Connection) -> None:
        """If the file cannot be upgraded, turn the connection to an upgraded copy in memory."""
        if self._upgraded_copy:
            connection.deserialize(self._upgraded_copy)
            return
        try:
            self._upgrade(connection)
        except (sqlite3.Error, OSError):
            connection.deserialize(_copy_of(connection))
            self._migrate(connection)
            self._upgraded_copy = connection.serialize()

    def _migrate(self, connection: sqlite3.Connection) -> None:
        for migrate in MIGRATIONS[self._version(connection) :]:
            migrate(connection)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        if connection.execute("SELECT * FROM damaged_records").fetchone():
            self._warn(SET_ASIDE)

    def _set_record_aside(self, table: str, rowid: int) -> None:
        with suppress(StorageError), self.write() as connection:
            removal = f"DELETE FROM {table} WHERE rowid = ? RETURNING *"
            for row in connection.execute(removal, [rowid]).fetchall():
                content = json.dumps(row, default=repr)
                connection.execute("INSERT INTO damaged_records VALUES (?, ?)", [table, content])
        self._warn(SET_ASIDE)


def check_early(folder: Path) -> None:
    """Have a thread check the file while Qt loads. Only a file that passes is spared another."""
    path, verdict = folder / FILE_NAME, SimpleQueue[bool]()
    uri = f"{path.absolute().as_uri()}?mode=ro"

    def check() -> None:
        passes = False
        # Whatever goes wrong here, the usual check meets it again, and tells of it.
        with suppress(Exception), closing(sqlite3.connect(uri, uri=True)) as connection:
            passes = is_sound(connection)
        verdict.put(passes)

    _early_checks[path] = verdict
    threading.Thread(target=check, daemon=True).start()


def insert_new(connection: sqlite3.Connection, table: str, row: Sequence[object]) -> bool:
    """Says whether the table lacked it."""
    marks = ", ".join("?" * len(row))
    return connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row).rowcount > 0


def is_sound(connection: sqlite3.Connection) -> bool:
    # quick_check would pass an index that disagrees with its table, and so hides games.
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage.
        return False


def _copy_of(connection: sqlite3.Connection) -> bytes:
    with closing(sqlite3.connect(":memory:")) as copy:
        connection.backup(copy)
        copy.execute("VACUUM")  # What was deleted stays out of it.
        return copy.serialize()
