from datetime import date

import pytest

from tests.bee.days import ANSWERS, HIVE
from wordhive.bee.lessons import Lesson, lesson_from_answers, outcome_of
from wordhive.intake.bee.past_bees import looks_like_past_bees, read_bee_files
from wordhive.job import Job
from wordhive.profile.changes.lessons import ForgetLessons, LearnBee
from wordhive.profile.lessons import Batch
from wordhive.profile.profile import Profile

JANUARY = lesson_from_answers(HIVE, ANSWERS, date(2025, 1, 1))
MARCH = lesson_from_answers(HIVE, ANSWERS - {"MICA"}, date(2025, 3, 1))
CLICK = Lesson(None, HIVE.letters, frozenset({"MICA"}), frozenset())


TODAY = date(2026, 3, 2)


@pytest.fixture
def lessons(profile):
    return profile.lessons


@pytest.fixture
def learn(profile):
    return lambda title, lessons: profile.apply(LearnBee(title, tuple(lessons), TODAY)).result


def test_nothing_is_known_at_first(lessons, home):
    assert (lessons.batches(), lessons.export_text(), lessons.of_batch(1)) == ([], "", [])
    assert lessons.verdicts().get("MICA") is None
    assert not home.exists()


def test_batches_can_be_seen(lessons, learn):
    first, second = learn("Two days", [MARCH, JANUARY]), learn("MICA", [CLICK])
    assert lessons.batches() == [
        Batch(second, "MICA", TODAY, 1, 0),
        Batch(first, "Two days", TODAY, 24, len(MARCH.refused)),
    ]
    assert outcome_of(lessons.of_batch(first)) == (sorted(MARCH.accepted), sorted(MARCH.refused))


def test_the_later_puzzle_wins_whichever_was_taught_last(lessons, learn):
    learn("March", [MARCH])
    learn("January", [JANUARY])
    assert lessons.verdicts().get("MICA") is False


def test_undoing_a_batch_restores_what_it_overruled(profile, lessons, learn):
    learn("March", [MARCH])
    click = learn("MICA", [CLICK])
    assert lessons.verdicts().get("MICA") is True
    profile.apply(ForgetLessons(click))
    assert lessons.verdicts().get("MICA") is False
    assert learn("January", [JANUARY]) != click


def test_an_export_teaches_another_profile_the_same(lessons, learn, tmp_path):
    learn("All", [JANUARY, MARCH, CLICK])
    text = lessons.export_text()
    assert looks_like_past_bees(text)
    (tmp_path / "export.jsonl").write_text(text, "utf-8")
    restored = list(read_bee_files(tmp_path / "export.jsonl", date.today(), Job()).taken)
    assert restored[:2] == [JANUARY, MARCH]
    other = Profile(tmp_path / "other", pytest.fail)
    other.apply(LearnBee("Imported", tuple(restored), TODAY))
    assert other.lessons.export_text() == text
