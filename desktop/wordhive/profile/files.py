"""Stored files: locking and replacing them, and saying once why one cannot be used."""

import errno
import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import BinaryIO

from wordhive.errors import StorageError, quoted
from wordhive.job import Job

Warn = Callable[[str], None]

_FULL, _READ_ONLY, _IN_USE = "the disk is full", "it is read-only", "another program is using it"
_SHARING_VIOLATIONS = (32, 33)
"""Windows' codes for a file that is open elsewhere, which Python gives as "permission denied"."""
_SYSTEM_REASONS = {
    errno.ENOSPC: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
}
_SQLITE_REASONS = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _IN_USE,
}
_SECONDS_TO_WAIT = 20


def once(warn: Warn) -> Warn:
    """The same warning is given only the first time."""
    # Given `warn` itself, `cache` would ask for its docstring, which Qt takes long to compose.
    return cache(lambda text: warn(text))


def sqlite_code(error: Exception) -> int:
    """SQLite's primary result code, without its extended part."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def why_unread(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def why_unsaved(error: Exception) -> str:
    if getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
        return _IN_USE
    if isinstance(error, OSError):
        return _SYSTEM_REASONS.get(error.errno or 0, why_unread(error))
    return _SQLITE_REASONS.get(sqlite_code(error), why_unread(error))


def place_aside(path: Path) -> Path:
    """Where to keep a damaged file, so that it is out of the way but can still be rescued."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def replacing(path: Path, draft_name: str = "") -> Iterator[BinaryIO]:
    """Write a file whole or not at all. Until it is on the disk, any older one stays."""
    draft = path.with_name(draft_name or f"{path.name}.unfinished")
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save_text(text: str, path: Path) -> None:
    try:
        with replacing(path) as file:
            file.write(text.encode(errors="replace"))
    except OSError as error:
        raise StorageError(f"{quoted(path.name)} cannot be saved: {why_unsaved(error)}.") from error


def locked(path: Path, job: Job) -> AbstractContextManager[object]:
    """One writer at a time, among threads and processes. The system frees a dead one's lock."""
    from filelock import FileLock, Timeout

    def is_cancelled() -> bool:
        job.check()
        return False

    try:
        return FileLock(path).acquire(_SECONDS_TO_WAIT, cancel_check=is_cancelled)
    except Timeout:
        raise TimeoutError(errno.ETIMEDOUT, "Another program is using it") from None
