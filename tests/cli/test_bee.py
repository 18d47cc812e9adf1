import subprocess
import sys
from datetime import date

import pytest

from tests.bee.days import ANSWERS, HIVE, grid_text, page_text
from wordhive.bee.lessons import lesson_from_answers
from wordhive.profile.changes.lessons import LearnBee


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "pasted.txt").write_text(text, encoding)
        return tmp_path / "pasted.txt"

    return save


def test_words_come_by_length_and_then_by_alphabet(wordhive):
    outcome = wordhive("bee", "EXLINGC")
    assert (outcome.status, outcome.err, len(outcome.lines)) == (0, "", 100)
    assert outcome.lines[:3] == ["99 matching words found:", "CEIL", "CELL"]
    assert outcome.lines[-2:] == ["EXCELLENCE", "NEGLIGENCE"]


def test_the_rules(wordhive):
    heading, *words = wordhive("bee", "cbiemna").lines
    assert heading == "91 matching words found:"
    assert {"CINEMA", "AMBIENCE"} <= set(words)
    assert not {"ACE", "BEANIE"} & set(words)


def test_json_has_a_line_for_each_puzzle(wordhive):
    first, second = wordhive("bee", "CBIEMNA", "--json", "EXLINGC").records
    assert (first["letters"], second["letters"]) == ("CBIEMNA", "EXLINGC")
    assert {"word": "ACME", "points": 1, "pangram": False} in first["words"]
    assert {"word": "AMBIENCE", "points": 15, "pangram": True} in first["words"]


def test_the_minimum_length(wordhive):
    assert "ACE" in wordhive("bee", "CBIEMNA", "--min-length", 3).lines
    assert wordhive("bee", "CBIEMNA", "--likely", "--min-length", 9).lines[1:] == [
        "IMMANENCE",
        "IMMINENCE",
    ]


def test_another_list(wordhive, saved):
    assert {len(word) for word in wordhive("bee", "CBIEMNA", "--list", "wordle").lines[1:]} == {5}
    outcome = wordhive("bee", "CBIEMNA", "--list", saved("cinema\nzebra\nacme\n"))
    assert outcome.lines == ["2 matching words found:", "ACME", "CINEMA"]


@pytest.mark.parametrize("flags", [[], ["--likely"]])
def test_nothing_matches(wordhive, flags):
    outcome = wordhive("bee", "QXZJVKW", *flags)
    assert (outcome.status, outcome.lines) == (1, ["0 matching words found."])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "seven letters"),
        (["EXLING"], "6 letters"),
        (["EXLINGE"], "repeats E"),
        (["EXLING3"], '"3"'),
        (["EXLINGC", "ABC"], "3 letters"),
        (["EXLINGC", "--list", "nonesuch"], "nonesuch"),
        (["EXLINGC", "--min-length", "0"], "1 or more"),
        (["EXLINGC", "--min-length", "x"], "--min-length"),
        (["EXLINGC", "--likely", "--list", "sowpods"], "the standard list"),
        (["EXLINGC", "--hints", "nonesuch.txt"], "no file"),
    ],
)
def test_bad_input(wordhive, arguments, cause):
    assert wordhive("bee", *arguments).refused(cause)


def test_likely_words_have_chances(wordhive):
    (record,) = wordhive("bee", "CBIEMNA", "--likely", "--json").records
    chances = {entry["word"]: entry["chance"] for entry in record["words"]}
    assert min(chances.values()) >= 0.5
    assert chances["CINEMA"] > 0.95
    assert "AMICE" not in chances


def test_likely_words_follow_what_was_learned(wordhive, profile):
    lesson = lesson_from_answers(HIVE, ANSWERS | {"AMICE"}, None)
    profile.apply(LearnBee("A day", (lesson,), date.today()))
    assert set(wordhive("bee", "CBIEMNA", "--likely").lines[1:]) == ANSWERS | {"AMICE"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_hints_supply_the_letters(wordhive, saved, encoding):
    outcome = wordhive("bee", "--hints", saved(page_text(HIVE, ANSWERS), encoding))
    assert (outcome.status, outcome.err, set(outcome.lines[1:])) == (0, "", ANSWERS)


def test_gaps_are_told_apart_from_the_words(wordhive, saved):
    page = saved(page_text(HIVE, ANSWERS | {"CAMMMMMMMMM"}))
    assert "CA, 11 letters" in wordhive("bee", "--hints", page).err
    (record,) = wordhive("bee", "--hints", page, "--json").records
    assert record["gaps"] == [{"start": "CA", "length": 11}]


def test_a_two_letter_list_that_is_cut_short_is_told(wordhive, saved):
    outcome = wordhive("bee", "CBIEMNA", "--hints", saved("AC-2 AM-2 AN-1 BE-1"))
    assert "looks cut short" in outcome.err
    assert {"BECAME", "CINEMA"} <= set(outcome.lines)


def test_hints_that_cannot_be_used(wordhive, saved):
    page = page_text(HIVE, ANSWERS)
    assert wordhive("bee", "EXLINGC", "--hints", saved(page)).refused("other letters")
    assert wordhive("bee", "--hints", saved(page.replace("25,", "26,"))).refused("sums disagree")
    assert wordhive("bee", "--hints", saved(grid_text(ANSWERS))).refused("give its letters")
    assert wordhive("bee", "--hints", saved("acme acne")).refused("no hints")


def test_a_plain_search_imports_neither_qt_nor_the_model():
    script = (
        "import sys; from wordhive.cli.main import main; main(['bee', 'EXLINGC']);"
        "sys.exit(any(name in sys.modules for name in ('PySide6', 'wordhive.bee.odds')))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_clues_stand_beside_their_words(wordhive):
    (record,) = wordhive("bee", "DEHNOWY", "--likely", "--clues", "--json").records
    by_word = {entry["word"]: entry["clue"] for entry in record["words"]}
    assert by_word["HOEDOWN"] == "noun: a lively square dance party"
    lines = wordhive("bee", "DEHNOWY", "--likely", "--clues").lines
    assert ["HOEDOWN", by_word["HOEDOWN"]] in [line.split(maxsplit=1) for line in lines]


def test_a_word_with_no_clue_has_null(wordhive, saved):
    (record,) = wordhive("bee", "CBIEMNA", "--list", saved("cccc\n"), "--clues", "--json").records
    assert record["words"] == [{"word": "CCCC", "points": 1, "pangram": False, "clue": None}]
