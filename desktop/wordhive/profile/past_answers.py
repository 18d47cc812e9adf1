"""The Wordle answers that have been used: the bundled ones, as the user has amended them."""

from collections.abc import Iterable
from datetime import date

from wordhive.profile.database import Database
from wordhive.wordle.history import BUNDLED_UNTIL, PastAnswer, bundled_answers

_UNDATED = ""
_RECORDED = "SELECT word, day FROM past_answers"
_REMOVED = "SELECT word FROM removed_bundled_answers"
_COLUMNS = {"past_answers": "word, day", "removed_bundled_answers": "word"}

Snapshot = dict[str, set[tuple[str, ...]]]
"""The rows of each table."""


class PastAnswers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[PastAnswer]:
        """The dated ones, newest first; then the user's undated ones; then the bundled ones."""
        rows = self._database.read(f"{_RECORDED} ORDER BY day DESC, word")
        dated = [PastAnswer(word, date.fromisoformat(day)) for word, day in rows if day]
        undated = [word for word, day in rows if not day]
        undated += sorted(_bundled_without(self._database.read(_REMOVED)))
        shown = {answer.word for answer in dated}
        return dated + [PastAnswer(word) for word in dict.fromkeys(undated) if word not in shown]

    def used_before(self, day: date) -> frozenset[str]:
        """What counts against a word on this day. That day's own answer does not."""
        rows = self._database.read(f"{_RECORDED} WHERE day < ?", [day.isoformat()])
        return _bundled_without(self._database.read(_REMOVED)) | {word for word, _ in rows}

    def add(self, answers: Iterable[PastAnswer]) -> int:
        """Record these, and say how many were new."""
        new = 0
        with self._database.write() as connection:
            bundled = _bundled_without(connection.execute(_REMOVED))
            known = {word for word, _ in connection.execute(_RECORDED)} | bundled
            for answer in sorted(answers, key=lambda answer: answer.day is None):
                # An undated copy of today's answer would count against it today.
                if answer.day is None and answer.word in known:
                    continue
                known.add(answer.word)
                day = answer.day.isoformat() if answer.day else _UNDATED
                added = connection.execute(
                    "INSERT OR IGNORE INTO past_answers VALUES (?, ?)", [answer.word, day]
                ).rowcount
                only_dates_it = answer.word in bundled and day <= BUNDLED_UNTIL.isoformat()
                new += added and not only_dates_it
        return new

    def remove(self, words: Iterable[str]) -> None:
        with self._database.write() as connection:
            for word in words:
                connection.execute("DELETE FROM past_answers WHERE word = ?", [word])
                if word in bundled_answers():
                    connection.execute(
                        "INSERT OR IGNORE INTO removed_bundled_answers VALUES (?)", [word]
                    )

    def restore_bundled(self) -> None:
        with self._database.write() as connection:
            connection.execute("DELETE FROM removed_bundled_answers")

    def snapshot(self) -> Snapshot:
        return {
            table: set(self._database.read(f"SELECT {columns} FROM {table}"))
            for table, columns in _COLUMNS.items()
        }

    def revert(self, before: Snapshot, after: Snapshot) -> None:
        """Take back what changed between two snapshots, and nothing that has changed since."""
        with self._database.write() as connection:
            for table, columns in _COLUMNS.items():
                marks = ", ".join("?" for _ in columns.split())
                delete = f"DELETE FROM {table} WHERE ({columns}) = ({marks})"
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({marks})"
                connection.executemany(delete, after[table] - before[table])
                connection.executemany(insert, before[table] - after[table])


def _bundled_without(removed: Iterable[tuple[str]]) -> frozenset[str]:
    return bundled_answers() - {word for (word,) in removed}
