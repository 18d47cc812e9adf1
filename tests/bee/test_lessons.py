import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.bee.days import ANSWERS, HIVE, puzzle_record
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import (
    Lesson,
    Verdicts,
    lesson_from_answers,
    looks_like_puzzles,
    read_puzzles,
)
from wordhive.errors import InputError
from wordhive.job import CancelledError, Job

DAYS = [date(2025, 3, 1), date(2025, 3, 2)]
RECORDS = [puzzle_record(HIVE, ANSWERS, day) for day in DAYS]
LINES = "\n".join(map(json.dumps, RECORDS))
LESSONS = [lesson_from_answers(HIVE, ANSWERS, day) for day in DAYS]


@pytest.fixture
def read(tmp_path):
    def read_file(text, encoding="utf-8", job=None):
        (tmp_path / "bees.json").write_text(text, encoding, errors="replace")
        return read_puzzles(tmp_path / "bees.json", job or Job())

    return read_file


def test_a_full_list_refuses_the_other_words_that_fit():
    lesson = lesson_from_answers(HIVE, [*map(str.lower, ANSWERS), "cammm", "Share"], DAYS[0])
    assert lesson.accepted == ANSWERS | {"CAMMM"}
    assert {"AMICE", "MECCA"} <= lesson.refused
    assert all(map(HIVE.allows, lesson.refused))
    assert not lesson.accepted & lesson.refused


@pytest.mark.parametrize("letters", ["EXLINGC", "BCIEMNA"])
def test_answers_for_other_letters_teach_nothing(letters):
    with pytest.raises(InputError, match="for other letters"):
        lesson_from_answers(Hive(letters), ANSWERS, None)


def test_later_evidence_wins():
    refusal = Lesson(None, HIVE.letters, frozenset(), frozenset({"NICE"}))
    assert Verdicts().get("NICE") is None
    assert Verdicts([LESSONS[0], refusal]).get("NICE") is False
    assert Verdicts([refusal, LESSONS[0]]).get("NICE") is True
    assert Verdicts([refusal]).get("CINEMA") is None


def test_a_full_list_also_refuses_a_word_that_the_user_added():
    addition = Lesson(None, HIVE.letters, frozenset({"CAMMM"}), frozenset())
    assert Verdicts([LESSONS[0], addition]).get("CAMMM") is True
    assert Verdicts([addition, LESSONS[0]]).get("CAMMM") is False


WORD = st.text("ABCDE", min_size=3, max_size=4)


@st.composite
def lessons(draw):
    hive = Hive("".join(draw(st.permutations("ABCDEFGH"))[:7]))
    accepted = frozenset(filter(hive.allows, draw(st.lists(WORD))))
    refused = frozenset(draw(st.lists(WORD))) - accepted
    return Lesson(None, hive.letters, accepted, refused, draw(st.booleans()))


@given(st.lists(lessons()), WORD)
def test_verdicts_match_a_walk_through_the_lessons(history, other):
    verdicts = Verdicts(history)
    for word in {other}.union(*(lesson.accepted for lesson in history)):
        expected = None
        for lesson in history:
            fitted = lesson.complete and Hive(lesson.letters).allows(word)
            if fitted or word in lesson.accepted | lesson.refused:
                expected = word in lesson.accepted
        assert verdicts.get(word) is expected


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        LINES.replace("\n", "\r\n\r\n"),
        json.dumps(RECORDS, indent=2),
        json.dumps({"yesterday": RECORDS[0], "today": RECORDS[1], "editor": {"id": 3}}),
        json.dumps({"puzzles": RECORDS}),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_puzzles_in_every_shape(read, text, encoding):
    assert looks_like_puzzles(text)
    assert read(text, encoding) == LESSONS


def test_a_folder_of_puzzles(tmp_path):
    (tmp_path / "march").mkdir()
    for day, record in zip(DAYS, RECORDS, strict=True):
        (tmp_path / "march" / f"{day}.json").write_text(json.dumps(record))
    (tmp_path / "README.md").write_text("Past puzzles")
    (tmp_path / "package.json").write_text('{"name": "bees"}')
    (tmp_path / "._hidden.json").write_bytes(b"\0\5\26\7")
    assert read_puzzles(tmp_path, Job()) == LESSONS


def test_pangrams_listed_apart_are_answers_too(read):
    record = RECORDS[0] | {"answers": sorted(ANSWERS - {"AMBIANCE", "AMBIENCE"})}
    assert read(json.dumps(record)) == LESSONS[:1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"answers": None}, "answers is missing"),
        ({"answers": []}, "no answers"),
        ({"answers": ["ac me"]}, '"AC ME" in answers is not made of letters'),
        ({"centerLetter": 3}, "centerLetter must be one letter"),
        ({"centerLetter": "x"}, "for other letters"),
        ({"outerLetters": ["b"]}, "a hive has seven"),
        ({"printDate": "01/02/2025"}, "is not like 2025-03-31"),
    ],
)
def test_a_faulty_puzzle_is_named_by_its_line(read, change, cause):
    with pytest.raises(InputError, match=f'In "bees.json", line 3: .*{cause}'):
        read(f"{LINES}\n{json.dumps(RECORDS[0] | change)}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINES[:-9], "line 2 is not JSON"),
        ("acme\nacne", "line 1 is not JSON"),
        ('["acme", "acne"]', "has no Spelling Bee puzzles"),
        ('{"a":' * 100_000, "nests too deeply"),
        ("9" * 5000, "too long a number"),
    ],
    ids=["cut short", "words", "a list of words", "deep", "a huge number"],
)
def test_other_files_are_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["", "acme\nrefused", '["refused", "centre"]', '{"acme": 1}'])
def test_word_lists_do_not_look_like_puzzles(text):
    assert not looks_like_puzzles(text)


def test_reading_can_be_cancelled(read):
    job = Job(lambda _: job.cancel())
    with pytest.raises(CancelledError):
        read(LINES, job=job)


KEYS = st.sampled_from([*RECORDS[0], "accepted", "refused", "letters", "complete"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text() | st.dictionaries(KEYS, VALUES).map(lambda junk: json.dumps(RECORDS[0] | junk)))
def test_junk_gives_lessons_or_a_message(read, text):
    with suppress(InputError):
        Verdicts(read(text))
