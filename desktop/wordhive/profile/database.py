"""The SQLite file, and what happens when it cannot be read or written."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from operator import methodcaller
from pathlib import Path
from typing import Any, TypeVar

from wordhive.errors import StorageError, WordhiveError
from wordhive.profile.migrations import MIGRATIONS
from wordhive.profile.storage_errors import (
    Warn,
    once,
    set_aside,
    sqlite_code,
    why_unread,
    why_unsaved,
)

T = TypeVar("T")

FILE_NAME = "wordhive.sqlite3"
_SECONDS_TO_WAIT_FOR_A_LOCK = 10
_DAMAGED_FILE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
DAMAGED_RECORD = (ValueError, TypeError, LookupError, AttributeError, WordhiveError)


class Database:
    """Each operation has a connection of its own, so any thread or process may use the file.

    Reading never fails: what cannot be read is empty, and `warn` is told why. Writing either
    succeeds whole or raises StorageError. `on_reset` is told when a file that was in use is lost.
    """

    def __init__(
        self, folder: Path, warn: Warn, on_reset: Callable[[], None] = lambda: None
    ) -> None:
        self.path = folder / FILE_NAME
        self._warn = once(warn)
        self._on_reset = on_reset
        self._is_checked = self._has_been_used = False
        self._lock = threading.Lock()

    def read(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            if self._has_been_used or self.path.exists():
                with self._connection() as connection:
                    return connection.execute(query, parameters).fetchall()
        except StorageError as error:
            self._warn(str(error))
        except (sqlite3.Error, OSError) as error:
            self._warn(f"Wordhive cannot read {self.path}: {why_unread(error)}.")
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
            with self._connection() as connection, connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        except (sqlite3.Error, OSError) as error:
            message = f"Wordhive cannot save to {self.path.parent}: {why_unsaved(error)}."
            raise StorageError(message) from error

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        self._check()
        try:
            with closing(self._connect()) as connection:
                self._migrate(connection)
                yield connection
        except sqlite3.Error as error:
            if sqlite_code(error) not in _DAMAGED_FILE:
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
            if not (self._is_checked or self._is_sound()):
                kept = set_aside(self.path)
                self._warn(
                    f"Your data was damaged, so Wordhive started afresh. It is kept in {kept}."
                )
                self._note_reset()
            self._is_checked = True

    def _is_sound(self) -> bool:
        try:
            with closing(self._connect()) as connection:
                self._version(connection)
                return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
        except sqlite3.Error as error:
            if sqlite_code(error) not in _DAMAGED_FILE:
                raise
            return False

    def _note_reset(self) -> None:
        if self._has_been_used:
            self._has_been_used = False
            self._on_reset()

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(
                f"{self.path} is from a newer Wordhive, so it is left untouched: "
                "this version solves, but cannot save."
            )
        return version

    def _migrate(self, connection: sqlite3.Connection) -> None:
        was_in_use = self._has_been_used
        if self._version(connection) < len(MIGRATIONS):
            if was_in_use:
                self._warn(f"{self.path} was emptied or removed, so Wordhive started afresh.")
                self._note_reset()
            with connection:
                # Asked again under the lock, since another process may have just done the work.
                connection.execute("BEGIN IMMEDIATE")
                for migrate in MIGRATIONS[self._version(connection) :]:
                    migrate(connection)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
                if connection.execute("SELECT * FROM damaged_records").fetchone():
                    self._warn_of_record()
        self._has_been_used = True

    def _set_record_aside(self, table: str, rowid: int) -> None:
        with suppress(StorageError), self.write() as connection:
            removal = f"DELETE FROM {table} WHERE rowid = ? RETURNING *"
            for row in connection.execute(removal, [rowid]).fetchall():
                content = json.dumps(row, default=repr)
                connection.execute("INSERT INTO damaged_records VALUES (?, ?)", [table, content])
        self._warn_of_record()

    def _warn_of_record(self) -> None:
        self._warn("A saved game, lesson or answer was damaged, and has been set aside.")
