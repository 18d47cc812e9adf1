from collections import Counter
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bee.days import ANSWERS, HIVE, grid_text, page_text, starts_text
from wordhive.bee.forecast import Gap, forecast
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive, is_pangram, matching
from wordhive.bee.lessons import Lesson, Verdicts, lesson_from_answers
from wordhive.intake.bee.hints import parse_hints
from wordhive.words.bundled import load_bundled

STANDARD = load_bundled("standard")
FITTING = STANDARD.words(matching(STANDARD, HIVE))
MADE_UP = "CAMMMMMMMMM"
NOTHING = Verdicts()


def hints_for(words, hive=HIVE):
    return parse_hints(page_text(hive, words))


def marked(accepted=(), refused=()):
    return Verdicts([Lesson(None, HIVE.letters, frozenset(accepted), frozenset(refused))])


def taught(words):
    return Verdicts([lesson_from_answers(HIVE, words, date(2026, 1, 1))])


def test_every_word_that_fits_has_a_chance():
    day = forecast(HIVE, NOTHING)
    assert list(day.chances) == FITTING
    assert day.likely == {word for word in FITTING if day.chances[word] > 0.5}
    assert {"CINEMA", "AMBIENCE", "NICE"} <= day.likely
    assert len(day.likely) < len(FITTING) / 2
    assert day.gaps == ()


def test_a_hive_without_words():
    for hints in (None, Hints(words=3)):
        day = forecast(Hive("ЖQXZJVK"), NOTHING, hints)
        assert (day.chances, day.likely, day.gaps) == ({}, frozenset(), ())


def test_hints_settle_the_doubtful_words():
    assert forecast(HIVE, NOTHING).likely != ANSWERS
    day = forecast(HIVE, NOTHING, hints_for(ANSWERS))
    assert (day.likely, day.gaps) == (ANSWERS, ())
    assert list(day.chances) == FITTING
    assert sum(day.chances.values()) == pytest.approx(len(ANSWERS), abs=0.2)


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        (page_text(HIVE, ANSWERS | {MADE_UP}), "CA, 11 letters"),
        (grid_text(ANSWERS | {"C" * 19}), "C, 19 letters"),
        (starts_text(ANSWERS | {"NMCC"}), "NM"),
    ],
)
def test_a_word_that_no_list_has_is_a_gap(text, gap):
    assert list(map(str, forecast(HIVE, NOTHING, parse_hints(text)).gaps)) == [gap]


def test_finding_the_missing_word_closes_its_gap():
    day = forecast(HIVE, NOTHING, hints_for(ANSWERS | {MADE_UP}), frozenset({MADE_UP, "ZEBRA"}))
    assert (day.likely, day.gaps, day.chances[MADE_UP]) == (ANSWERS | {MADE_UP}, (), 1)
    assert "ZEBRA" not in day.chances


def test_hints_can_point_to_a_new_word_that_the_list_lacks():
    hive, words = Hive("BMPIAOT"), {"BIBIMBAP", "BAIT", "BOAT", "TOMB"}
    assert "BIBIMBAP" not in forecast(hive, NOTHING).chances
    assert "BIBIMBAP" in forecast(hive, NOTHING, hints_for(words, hive)).likely


def test_the_number_of_pangrams_counts():
    assert (
        not {"AMBIANCE", "AMBIENCE"} & forecast(HIVE, NOTHING, Hints(words=30, pangrams=0)).likely
    )


def test_the_total_alone_sets_how_many_are_likely():
    day = forecast(HIVE, NOTHING, Hints(words=12))
    assert (len(day.likely), day.gaps) == (12, ())


def test_a_past_day_is_remembered():
    answers = ANSWERS - {"CINEMA"} | {MADE_UP, "AMICE"}
    assert forecast(HIVE, taught(answers)).likely == answers


def test_todays_hints_overrule_a_past_day_but_not_the_user():
    hints = hints_for(ANSWERS)
    assert forecast(HIVE, taught(ANSWERS - {"BECAME"}), hints).likely == ANSWERS
    day = forecast(HIVE, marked(refused=["BECAME"]), hints)
    assert (day.chances["BECAME"], day.gaps) == (0, (Gap("BE", 6),))


def test_words_that_contradict_the_hints_spoil_nothing_else():
    day = forecast(HIVE, marked(["MECCA"]), hints_for(ANSWERS - {"MANIC", "MIMIC"}), {MADE_UP})
    assert day.likely == ANSWERS - {"MANIC", "MIMIC"} | {"MECCA", MADE_UP}


def test_a_found_word_speaks_for_its_other_forms():
    hive = Hive("FLUINGA")
    before, after = forecast(hive, NOTHING), forecast(hive, NOTHING, found={"LUFF"})
    assert after.chances["LUFFING"] > before.chances["LUFFING"]


SOME_WORDS = st.frozensets(st.sampled_from([*FITTING, MADE_UP, "NNCC", "BCIEMNA"]), max_size=40)


@given(SOME_WORDS.filter(bool), st.data())
def test_the_likely_words_and_the_gaps_meet_the_counts(words, data):
    hints = hints_for(words)
    found = data.draw(st.frozensets(st.sampled_from(sorted(words))))
    day = forecast(HIVE, NOTHING, hints, found)
    shapes = [(word[:2], len(word)) for word in day.likely]
    shapes += [(gap.start, gap.length) for gap in day.gaps]
    assert Counter(start for start, _ in shapes) == hints.starts
    assert Counter((start[0], length) for start, length in shapes) == hints.grid
    assert found <= day.likely <= set(day.chances)


@given(SOME_WORDS.filter(bool), SOME_WORDS, SOME_WORDS)
def test_any_contradiction_gives_a_sound_forecast(words, found, refused):
    day = forecast(HIVE, marked(refused=refused), hints_for(words), found)
    assert found <= day.likely
    assert not (refused - found) & day.likely
    assert all(0 <= chance <= 1 for chance in day.chances.values())


@pytest.mark.parametrize("letters", ["HOGTYIN", "BACKLOD", "JUGHEAD", "PLUVIAN"])
def test_a_likely_list_has_a_pangram_though_none_is_likely_alone(letters):
    told = forecast(Hive(letters), NOTHING)
    pangrams = {word: chance for word, chance in told.chances.items() if is_pangram(word)}
    assert max(pangrams, key=pangrams.get) in told.likely
    assert sum(pangrams.values()) > 0.98
