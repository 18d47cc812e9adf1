from datetime import date

import pytest

from tests.bee.days import ANSWERS, HIVE
from wordhive.bee.lessons import Lesson, lesson_from_answers, looks_like_puzzles, read_puzzles
from wordhive.job import Job
from wordhive.profile.database import Database
from wordhive.profile.lessons import Batch, Lessons

JANUARY = lesson_from_answers(HIVE, ANSWERS, date(2025, 1, 1))
MARCH = lesson_from_answers(HIVE, ANSWERS - {"MICA"}, date(2025, 3, 1))
CLICK = Lesson(None, HIVE.letters, frozenset({"MICA"}), frozenset())


@pytest.fixture
def lessons(database):
    return Lessons(database)


def test_nothing_is_known_at_first(lessons, home):
    assert (lessons.batches(), lessons.export_text(), lessons.words(1)) == ([], "", ([], []))
    assert lessons.verdicts().get("MICA") is None
    assert not home.exists()


def test_batches_can_be_seen(lessons):
    first, second = lessons.add("Two days", [MARCH, JANUARY]), lessons.add("MICA", [CLICK])
    assert lessons.batches() == [
        Batch(second, "MICA", date.today(), 1, 0),
        Batch(first, "Two days", date.today(), 24, len(MARCH.refused)),
    ]
    assert lessons.words(first) == (sorted(MARCH.accepted), sorted(MARCH.refused))


def test_the_later_puzzle_wins_whichever_was_taught_last(lessons):
    lessons.add("March", [MARCH])
    lessons.add("January", [JANUARY])
    assert lessons.verdicts().get("MICA") is False


def test_undoing_a_batch_restores_what_it_overruled(lessons):
    lessons.add("March", [MARCH])
    click = lessons.add("MICA", [CLICK])
    assert lessons.verdicts().get("MICA") is True
    lessons.remove(click)
    assert lessons.verdicts().get("MICA") is False
    assert lessons.add("January", [JANUARY]) != click


def test_an_export_teaches_another_profile_the_same(lessons, tmp_path):
    lessons.add("All", [JANUARY, MARCH, CLICK])
    text = lessons.export_text()
    assert looks_like_puzzles(text)
    (tmp_path / "export.jsonl").write_text(text, "utf-8")
    restored = read_puzzles(tmp_path / "export.jsonl", Job())
    assert restored[:2] == [JANUARY, MARCH]
    other = Lessons(Database(tmp_path / "other", pytest.fail))
    other.add("Imported", restored)
    assert other.export_text() == text
