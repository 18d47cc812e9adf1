import json
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.bee.days import ANSWERS, HIVE, puzzle_record
from wordhive.bee.forecast import forecast
from wordhive.bee.lessons import Verdicts, lesson_from_answers
from wordhive.errors import InputError
from wordhive.intake.bee.past_bees import looks_like_past_bees, read_bee_files, read_past_bees
from wordhive.intake.bee.past_day import NOT_OVER, past_day
from wordhive.job import CancelledError, Job

CASES = Path(__file__).parents[1] / "fixtures" / "cases"
TODAY = date(2026, 6, 1)
DAYS = [date(2025, 3, 1), date(2025, 3, 2)]
RECORDS = [puzzle_record(HIVE, ANSWERS, day) for day in DAYS]
LINES = "\n".join(map(json.dumps, RECORDS))
LESSONS = [lesson_from_answers(HIVE, ANSWERS, day) for day in DAYS]
GAME_DATA = json.dumps({"yesterday": RECORDS[0], "today": RECORDS[1]})
PAGE = f"<html>\n<script>window.gameData = {GAME_DATA};</script>\n</html>"


@pytest.fixture
def read(tmp_path):
    def read_file(text, encoding="utf-8", job=None):
        (tmp_path / "bees.json").write_text(text, encoding, errors="replace")
        return list(read_bee_files(tmp_path / "bees.json", TODAY, job or Job()).taken)

    return read_file


def case(name):
    return read_bee_files(CASES / name, TODAY, Job())


def test_the_shape_that_keeps_its_pangrams_apart():
    assert case("bees-snake-case.json").taken == case("bee.json").taken
    assert "HABITABLY" in case("bee.json").taken[0].accepted


def test_dated_lists_of_answers():
    first, second = case("bees-as-text.txt").taken
    assert first == case("bee.json").taken[0]
    assert (second.day, second.letters, len(second.accepted)) == (date(2026, 3, 2), "MACEHIN", 35)


@pytest.mark.parametrize(
    "form",
    [
        "Saturday, {day:%B %d, %Y}\nLetters: b i (c) e m n a\nAnswers: {words}\n",
        "{day},CBIEMNA,{words}\n",
        "{day:%d.%m.%Y}\nb i e C m n a\n{words}\n",
    ],
)
def test_other_ways_to_write_a_day(form):
    text = "".join(form.format(day=day, words=", ".join(ANSWERS)) for day in DAYS)
    account = read_past_bees(text, TODAY)
    assert (list(account.taken), account.skipped, account.notes) == (LESSONS, (), ())


def test_a_day_that_looks_incomplete_refuses_nothing():
    account = case("partial-bee.json")
    (lesson,) = account.taken
    assert (lesson.accepted, lesson.refused) == ({"HANDBOOK", "BAND"}, set())
    assert not lesson.complete
    assert "looks incomplete" in account.notes[0]


def test_an_answer_that_does_not_fit_is_named():
    account = read_past_bees(json.dumps(puzzle_record(HIVE, {*ANSWERS, "ZEBRA"}, DAYS[0])), TODAY)
    assert list(account.taken) == LESSONS[:1]
    assert '"ZEBRA" does not fit' in account.notes[0]


def test_a_puzzle_that_is_not_over_is_learned_only_if_asked():
    account = read_past_bees(PAGE, DAYS[1])
    assert list(account.taken) == LESSONS[:1]
    assert [(skip.line, skip.text, skip.reason) for skip in account.skipped] == [
        (2, "2025-03-02", NOT_OVER)
    ]
    assert list(read_past_bees(PAGE, DAYS[0], with_today=True).taken) == LESSONS
    undated = json.dumps({"today": puzzle_record(HIVE, ANSWERS, None)})
    assert read_past_bees(undated, TODAY).taken == ()


def test_a_zip_of_puzzles_names_the_file_of_a_faulty_one(tmp_path):
    with zipfile.ZipFile(tmp_path / "bees.zip", "w") as archive:
        archive.writestr("a.jsonl", LINES)
        archive.writestr("b.json", json.dumps(RECORDS[0] | {"answers": []}))
        archive.writestr("c.json", LINES[:-9])
        archive.writestr("d.txt", "")
    account = read_bee_files(tmp_path / "bees.zip", TODAY, Job())
    assert list(account.taken) == LESSONS
    assert sorted(skip.reason.split('"')[1] for skip in account.skipped) == [
        "b.json",
        "c.json",
        "d.txt",
    ]


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        LINES.replace("\n", "\r\n\r\n"),
        json.dumps(RECORDS, indent=2),
        json.dumps({"yesterday": RECORDS[0], "today": RECORDS[1], "editor": {"id": 3}}),
        json.dumps({"puzzles": RECORDS}),
        PAGE,
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_puzzles_in_every_shape(read, text, encoding):
    assert looks_like_past_bees(text)
    assert read(text, encoding) == LESSONS


def test_a_folder_of_puzzles(tmp_path):
    (tmp_path / "march").mkdir()
    for day, record in zip(DAYS, RECORDS, strict=True):
        (tmp_path / "march" / f"{day}.json").write_text(json.dumps(record))
    (tmp_path / "README.md").write_text("Past puzzles")
    (tmp_path / "package.json").write_text('{"name": "bees"}')
    (tmp_path / "._hidden.json").write_bytes(b"\0\5\26\7")
    assert list(read_bee_files(tmp_path, TODAY, Job()).taken) == LESSONS


def test_pangrams_listed_apart_are_answers_too(read):
    record = RECORDS[0] | {"answers": sorted(ANSWERS - {"AMBIANCE", "AMBIENCE"})}
    assert read(json.dumps(record)) == LESSONS[:1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"answers": None}, "no answers"),
        ({"answers": []}, "no answers"),
        ({"answers": ["zebra", "horse", "mule"]}, "for other letters"),
        ({"centerLetter": 3}, "a hive has seven"),
        ({"centerLetter": "x"}, "for other letters"),
        ({"outerLetters": ["b"]}, "a hive has seven"),
        ({"printDate": "2205-03-03"}, "is not the date of"),
        ({"printDate": "soon"}, "is not the date of"),
        ({}, "already a puzzle for 2025-03-01"),
    ],
)
def test_a_faulty_puzzle_is_named_by_its_line(change, cause):
    account = read_past_bees(f"{LINES}\n{json.dumps(RECORDS[0] | change)}", TODAY)
    (skipped,) = account.skipped
    assert (list(account.taken), skipped.line) == (LESSONS, 3)
    assert cause in skipped.reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINES[:-9], "ends too soon, on line 2"),
        ("acme\nacne", "no Spelling Bee puzzles"),
        ('["acme", "acne"]', "no Spelling Bee puzzles"),
        ('{"a":' * 100_000, "nested more than 20 deep"),
        ("[" + "9" * 5000 + "]", "a number that is too large"),
        (json.dumps(RECORDS[0] | {"answers": []}), "line 1 is faulty. There are no answers"),
        (f"{LINES}\n{json.dumps(RECORDS[0] | {'printDate': '01/02/2025'})}", "day or the month"),
    ],
    ids=["cut short", "words", "a list of words", "deep", "a huge number", "all faulty", "a date"],
)
def test_other_files_are_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["", "acme\nrefused", '["refused", "centre"]', '{"acme": 1}'])
def test_word_lists_do_not_look_like_puzzles(text):
    assert not looks_like_past_bees(text)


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


def test_records_under_other_names(read):
    record = {"date": "2025-03-01", "center": HIVE.centre, "letters": sorted(HIVE.letters)}
    (lesson,) = read(json.dumps([record | {"words": list(ANSWERS)}]))
    assert (lesson.day, lesson.accepted) == (DAYS[0], LESSONS[0].accepted)


@pytest.mark.parametrize("first", ["ACME", "AMBIANCE", "AMBIENCE"])
def test_a_table_with_a_row_for_each_answer_and_no_letters(read, first):
    words = first, *sorted(ANSWERS - {first})
    lessons = read("\n".join(f"{day},{word}" for day in DAYS for word in words))
    assert [(it.day, it.accepted) for it in lessons] == [(day, set(ANSWERS)) for day in DAYS]


@pytest.mark.parametrize(
    ("name", "letters", "count"),
    [
        ("bee-word-list-key.json", "EXLINGC", 3),
        ("bee-words-as-records.json", "EXLINGC", 3),
        ("bee-nested-puzzle.json", "AHMNOTY", 40),
        ("bee-one-day-a-line.txt", "ECGILNX", 3),
    ],
)
def test_the_letters_and_the_words_are_found_by_what_they_are(name, letters, count):
    assert looks_like_past_bees((CASES / name).read_text("utf-8"))
    lesson = case(name).taken[0]
    assert (lesson.day, lesson.letters, len(lesson.accepted)) == (date(2026, 3, 1), letters, count)


@pytest.mark.parametrize("letters", ["biemnac c", "c biemnac", "c,b,i,e,m,n,a,c"])
@pytest.mark.parametrize("count", [1, 2])
def test_a_day_a_line(letters, count):
    text = "".join(f"{day:%Y%m%d} {letters} 25 129 | {' '.join(ANSWERS)}\n" for day in DAYS[:count])
    assert looks_like_past_bees(text)
    assert list(read_past_bees(text, TODAY).taken) == LESSONS[:count]


WORDS = sorted(ANSWERS)
PANGRAMS = ["AMBIANCE", "AMBIENCE"]
OBSCURE = ["abac", "acca", "amice", "anicca", "cami", "cine", "inca", "nance", "ceca", "ambiancee"]
HEAD = {"day": "2025-03-01", "hub": "c", "ring": "b i e m n a"}


@pytest.mark.parametrize(
    "puzzle",
    [
        HEAD | {"no": OBSCURE, "mine": WORDS[:12], "yes": WORDS, "best": PANGRAMS},
        HEAD | {"pangrams": [{"w": w} for w in PANGRAMS], "rest": sorted(ANSWERS - {*PANGRAMS})},
        HEAD | {"yesterday_words": WORDS[1:], "all": ", ".join(WORDS)},
        HEAD | {"scores": dict.fromkeys(WORDS, 1)},
        HEAD | {"by_length": {n: [w for w in WORDS if len(w) == n] for n in range(4, 10)}},
        HEAD | {"tried": [{"text": w, "valid": w in ANSWERS} for w in OBSCURE + WORDS]},
        {"date": 20250301, "game": {"tiles": "biemnaC", "list": WORDS}},
        {"20250301": {"puzzle": {"center": "c", "letters": list("biemnac")}, "list": WORDS}},
    ],
)
def test_json_of_other_shapes(read, puzzle):
    assert looks_like_past_bees(json.dumps(puzzle))
    assert read(json.dumps(puzzle)) == LESSONS[:1]


def test_a_choice_between_lists_is_told():
    (note,) = read_past_bees(json.dumps(HEAD | {"no": OBSCURE, "yes": WORDS}), TODAY).notes
    assert '"yes" is taken for the answers' in note


def test_yesterdays_puzzle_inside_todays_is_its_own(read):
    assert read(json.dumps(RECORDS[1] | {"yesterday": RECORDS[0]})) == LESSONS[::-1]


@pytest.mark.parametrize(
    "words",
    [
        WORDS,
        {"name": "Bee words", "date": "2025-03-01", "words": WORDS},
        {"center": "n", "letter": "n", "plaster": "v"},
        [{"word": "plaster", "initial": "p", "related": ["plasters", "plate"]}],
        [{"sorted": "aelprst", "forms": ["plasters", "plate"]}],
        {"letters": "aelprst", "words": ["plaster", "stapler", "psalter"]},
        {"letters": "aelprst", "words": ["plaster", "rest", "slap", "pert"]},
    ],
)
def test_json_word_lists_stay_lists(words):
    assert not looks_like_past_bees(json.dumps(words))


@pytest.mark.parametrize(
    ("in_view", "is_whole"), [(slice(None), True), (slice(-5), False), (slice(6, None), False)]
)
def test_answers_that_are_cut_off_at_either_end_refuse_no_word(in_view, is_whole):
    answers = sorted(forecast(HIVE, Verdicts()).likely)[in_view]
    text = "\n".join(["Yesterday's Answers", "AMBIENCE", *answers])
    (lesson,) = past_day(text, {DAYS[0]: HIVE}, TODAY).taken
    assert bool(lesson.refused) == is_whole
