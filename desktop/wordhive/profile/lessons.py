"""What the user has taught about the Spelling Bee, in batches that can be undone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from wordhive.bee.lessons import Lesson, Verdicts, lesson_as_json, outcome_of
from wordhive.profile.database import Database


@dataclass(frozen=True)
class Batch:
    """One click, paste or import."""

    id: int
    title: str
    learned: date
    accepted: int
    refused: int


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, title: str, lessons: Iterable[Lesson], batch_id: int | None = None) -> int:
        """Save one batch, and return its id. A lesson without a date counts as today's."""
        return self._insert(batch_id, title, date.today(), lessons)

    def restore(self, batch: Batch, lessons: Iterable[Lesson]) -> None:
        """Put a removed batch back in its old place."""
        self._insert(batch.id, batch.title, batch.learned, lessons)

    def batches(self) -> list[Batch]:
        """Newest first."""
        rows = self._database.read(
            "SELECT id, title, learned, accepted, refused FROM lesson_batches ORDER BY id DESC"
        )
        return [
            Batch(batch_id, title, date.fromisoformat(learned), accepted, refused)
            for batch_id, title, learned, accepted, refused in rows
        ]

    def words(self, batch_id: int) -> tuple[list[str], list[str]]:
        return outcome_of(self._read("WHERE batch = ?", [batch_id]))

    def remove(self, batch_id: int) -> list[Lesson]:
        """Returns what was removed."""
        lessons = self._read("WHERE batch = ?", [batch_id])
        with self._database.write() as connection:
            connection.execute("DELETE FROM lesson_batches WHERE id = ?", [batch_id])
        return lessons

    def verdicts(self) -> Verdicts:
        return Verdicts(self._read())

    def export_text(self) -> str:
        """JSON Lines, which `read_puzzles` reads back."""
        return "".join(f"{lesson_as_json(lesson)}\n" for lesson in self._read())

    def _insert(
        self, number: int | None, title: str, today: date, lessons: Iterable[Lesson]
    ) -> int:
        ordered = sorted(lessons, key=lambda lesson: lesson.day or today)
        accepted, refused = outcome_of(ordered)
        # A file's name may hold bytes that are not text.
        batch = (number, title.encode(errors="replace").decode(), str(today))
        with self._database.write() as connection:
            cursor = connection.execute(
                "INSERT INTO lesson_batches VALUES (?, ?, ?, ?, ?)",
                (*batch, len(accepted), len(refused)),
            )
            batch_id = cursor.lastrowid or 0
            connection.executemany(
                "INSERT INTO lessons (batch, day, letters, accepted, refused, complete)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                ((batch_id, *_row(lesson, today)) for lesson in ordered),
            )
        return batch_id

    def _read(self, condition: str = "", parameters: Sequence[object] = ()) -> list[Lesson]:
        """Oldest evidence first: by the puzzle's day, and within a day as it was taught."""
        rows = self._database.read(
            "SELECT day, letters, accepted, refused, complete FROM lessons"
            f" {condition} ORDER BY day, batch, id",
            parameters,
        )
        return [_lesson(*row) for row in rows]


def _row(lesson: Lesson, today: date) -> tuple[str, str, str, str, bool]:
    accepted, refused = (" ".join(sorted(words)) for words in (lesson.accepted, lesson.refused))
    return str(lesson.day or today), lesson.letters, accepted, refused, lesson.complete


def _lesson(day: str, letters: str, accepted: str, refused: str, complete: int) -> Lesson:
    words = frozenset(accepted.split()), frozenset(refused.split())
    return Lesson(date.fromisoformat(day), letters, *words, complete=bool(complete))
