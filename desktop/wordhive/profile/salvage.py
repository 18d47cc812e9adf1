"""Reading what is left of a damaged database."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from wordhive.profile.migrations import MIGRATIONS

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
_LONGEST_GAP = 5000
"""How many row ids in turn may lead nowhere before a table is taken to have ended."""


def salvage(damaged: Path, new: Path) -> bool:
    """Copy each readable row to a new file of the same version, and say whether that was all."""
    with closing(sqlite3.connect(damaged)) as source, closing(sqlite3.connect(new)) as target:
        try:
            source.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short is refused.
            (version,) = source.execute("PRAGMA user_version").fetchone()
        except _UNREADABLE:
            return False
        with target:
            target.execute("BEGIN")
            for migrate in MIGRATIONS[:version]:
                migrate(target)
            target.execute(f"PRAGMA user_version = {version}")
            tables = target.execute(_TABLES).fetchall()
            are_whole = [_copy_table(name, source, target) for (name,) in tables]
    return bool(tables) and all(are_whole)


def _copy_table(table: str, source: sqlite3.Connection, target: sqlite3.Connection) -> bool:
    rows, is_whole = _read_table(table, source)
    marks = ", ".join("?" for _ in target.execute(f"PRAGMA table_info({table})"))
    for row in rows:
        if not any("\0" in value for value in row if isinstance(value, str)):
            with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
                target.execute(f"INSERT INTO {table} VALUES ({marks})", row)
    return is_whole and target.execute(f"SELECT count(*) FROM {table}").fetchone() == (len(rows),)


def _read_table(table: str, source: sqlite3.Connection) -> tuple[list[list[Any]], bool]:
    """The rows that can be read, and whether no error came between them."""
    query = f"SELECT rowid, * FROM {table} NOT INDEXED"
    rows, last = [], 0
    with suppress(*_UNREADABLE):
        for rowid, *row in source.execute(query):
            rows.append(row)
            if last < rowid < last + _LONGEST_GAP:  # A damaged row may have any id.
                last = rowid
        return rows, True
    # A scan ends at the first bad page, but a row beyond it can still be asked for by its id.
    rowid = last
    while (rowid := rowid + 1) < last + _LONGEST_GAP:
        with suppress(*_UNREADABLE):
            for _, *row in source.execute(f"{query} WHERE rowid = ?", [rowid]):
                rows.append(row)
                last = rowid
    return rows, False
