"""What the user has taught about the Spelling Bee, in batches that can be forgotten."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson, Verdicts, outcome_of
from wordhive.profile.database import Database

_COLUMNS = "day, letters, accepted, refused, complete"
_OLDEST_FIRST = "ORDER BY day, batch, id"
"""By the puzzle's day, and within a day as it was taught."""


@dataclass(frozen=True)
class Batch:
    """One click, paste or import."""

    id: int
    title: str
    learned: date | None
    """None if the date is damaged, which is no reason to give up the lessons."""
    accepted: int
    refused: int


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def batches(self) -> list[Batch]:
        """Newest first."""
        columns = "id, title, learned, CAST(accepted AS INTEGER), CAST(refused AS INTEGER)"
        rows = self._database.read(f"SELECT {columns} FROM lesson_batches ORDER BY id DESC")
        return [
            Batch(batch_id, str(title), _sound_date(learned), accepted, refused)
            for batch_id, title, learned, accepted, refused in rows
        ]

    def all(self) -> list[Lesson]:
        return self._database.records(_lesson, _COLUMNS, "lessons", _OLDEST_FIRST)

    def of_batch(self, batch_id: int) -> list[Lesson]:
        clauses = f"WHERE batch = ? {_OLDEST_FIRST}"
        return self._database.records(_lesson, _COLUMNS, "lessons", clauses, [batch_id])

    def by_batch(self) -> dict[int, list[Lesson]]:
        batches: dict[int, list[Lesson]] = {}
        for batch_id, lesson in self._database.records(
            lambda batch_id, *row: (batch_id, _lesson(*row)), f"batch, {_COLUMNS}", "lessons"
        ):
            batches.setdefault(batch_id, []).append(lesson)
        return batches

    def verdicts(self) -> Verdicts:
        return Verdicts(self.all())

    def export_text(self) -> str:
        """JSON Lines, which can be learned again."""
        records = (
            {
                "printDate": str(lesson.day),
                "letters": lesson.letters,
                "accepted": sorted(lesson.accepted),
                "refused": sorted(lesson.refused),
                "complete": lesson.complete,
            }
            for lesson in self.all()
        )
        return "".join(f"{json.dumps(record, ensure_ascii=False)}\n" for record in records)


def write_batch(
    connection: Connection, batch_id: int | None, title: str, today: date, lessons: Sequence[Lesson]
) -> int:
    """Returns its id. A lesson without a date counts as today's."""
    ordered = sorted(lessons, key=lambda lesson: lesson.day or today)
    accepted, refused = outcome_of(ordered)
    # A file's name may hold bytes that are not text.
    title = title.encode(errors="replace").decode()
    cursor = connection.execute(
        "INSERT INTO lesson_batches VALUES (?, ?, ?, ?, ?)",
        (batch_id, title, str(today), len(accepted), len(refused)),
    )
    batch_id = cursor.lastrowid or 0
    connection.executemany(
        "INSERT INTO lessons (batch, day, letters, accepted, refused, complete)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        ((batch_id, *_row(lesson, today)) for lesson in ordered),
    )
    return batch_id


def _row(lesson: Lesson, today: date) -> tuple[str, str, str, str, bool]:
    accepted, refused = (" ".join(sorted(words)) for words in (lesson.accepted, lesson.refused))
    return str(lesson.day or today), lesson.letters, accepted, refused, lesson.complete


def _lesson(day: str, letters: str, accepted: str, refused: str, complete: int) -> Lesson:
    if (text := (letters + accepted + refused).replace(" ", "")) and not text.isalpha():
        raise ValueError("a lesson is made of letters")
    if complete:
        Hive.parse(letters)
    words = frozenset(accepted.split()), frozenset(refused.split())
    return Lesson(date.fromisoformat(day), letters, *words, complete=bool(complete))


def _sound_date(text: str) -> date | None:
    with suppress(ValueError, TypeError):
        return date.fromisoformat(text)
    return None
