import re

import pytest

from wordhive.bee.clues import clue, clues
from wordhive.bee.forecast import forecast
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Verdicts
from wordhive.words.bundled import load_bundled
from wordhive.words.definitions import MASK

SMALL_WORDS = frozenset(
    "BEEN FROM HAVE HAVING INTO ONTO THAN THAT THEM THEN THEY THIS WHAT WHEN WITH".split()  # noqa: SIM905
)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("DOWDY", "adjective: frumpy and unfashionable"),
        ("EYED", "past tense: looked at"),
        ("LIED", "past tense: told a fib"),
        ("WINDED", "adjective: out of breath"),
        ("CLOG", "noun: a wooden shoe"),
        ("CLOGGED", "past tense: to block up, as a drain"),
        ("INVITATIONAL", "noun: a tournament open only to those asked"),
        ("HOEDOWN", "noun: a lively square dance party"),
        ("DEEDED", "past tense: to transfer property legally"),
        ("QQQQ", None),
    ],
)
def test_a_clue_has_the_sense_that_a_solver_knows(word, expected):
    assert clue(word, {word}) == expected


def test_a_clue_hides_the_other_unfound_words_until_they_are_found():
    assert clue("HOEDOWN", {"HOEDOWN", "DANCE"}) == "noun: a lively square ___ party"
    assert "dance" in clue("HOEDOWN", {"HOEDOWN"})


def test_the_label_is_dropped_when_it_is_an_answer():
    assert clue("HOEDOWN", {"HOEDOWN", "NOUN"}) == "a lively square dance party"
    assert clue("CLOGGING", {"CLOGGING", "FORM"}) == "-ing: to block up, as a drain"


@pytest.mark.parametrize(
    ("word", "other", "expected"),
    [
        ("BELLE", "BALL", "noun: a Southern beauty"),
        ("LANE", "ALLEY", "noun: a narrow road"),
        ("CLOGGED", "DRAIN", "past tense: to block up"),
        ("ACID", "THAT", "noun: a sour substance that turns litmus red"),
    ],
)
def test_a_clue_does_without_a_blank_if_it_can(word, other, expected):
    assert clue(word, {word, other}) == expected


@pytest.mark.parametrize(
    ("word", "part"),
    [("GODCHILD", "god"), ("SEAQUAKE", "quake"), ("ASEA", "sea"), ("GODSON", "god")],
)
def test_a_clue_does_not_hold_half_of_a_compound(word, part):
    assert part not in (clue(word, {word}) or "")


def test_every_everyday_word_of_a_hive_has_a_clue_with_no_blank_and_no_part_of_the_word():
    standard = load_bundled("standard")
    everyday = {w for w, size in zip(standard, standard.facts["size"], strict=True) if size <= 35}
    words = [w for w in everyday if len(w) > 3 and len(set(w)) <= 7 and "S" not in w]
    words = [w for w in words if not {"E", "R"} <= set(w)]
    texts = {word: text for word in words if (text := clue(word, {word}))}
    assert len(texts) > 0.98 * len(words) > 5000
    for word, text in texts.items():
        halves = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
        parts = {half for pair in halves if set(pair) <= everyday for half in pair} - SMALL_WORDS
        named = set(re.findall("[A-Z]+", text.rpartition(": ")[2].upper()))
        assert MASK not in text
        assert not named & (parts - {"AND", "FOR", "THE"} | {word}), word
        assert not [other for other in named if len(word) > 4 and word in other], word


@pytest.mark.parametrize("letters", ["DEHNOWY", "CBIEMNA", "NOUTCAI", "TENSAPL", "GINFORM"])
def test_nearly_every_likely_word_has_a_clue_and_none_names_an_unfound_word(letters):
    day = forecast(Hive(letters), Verdicts())
    texts = [text for text in clues(day.likely, day.chances).values() if text]
    assert len(texts) >= 0.95 * len(day.likely)
    assert set(re.findall("[A-Z]+", " ".join(texts).upper())) & set(day.chances) <= SMALL_WORDS
