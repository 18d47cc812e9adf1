import json
from dataclasses import replace
from datetime import date

import pytest

from tests.pages import ANSWERS, LETTERS, hints_page
from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Verdicts
from wordhive.bee.solution import Selection, solve
from wordhive.errors import InputError
from wordhive.intake.bee.hints import parse_hints
from wordhive.intake.bee.past_day import read_days_answers
from wordhive.words.bundled import load_bundled

GAME = BeeGame(cells=tuple(LETTERS))
HINTED = GAME.with_hints(parse_hints(hints_page()))
MONDAY, SUNDAY = date(2026, 3, 2), date(2026, 3, 1)


def solved(game):
    return solve(game, load_bundled(game.list_name), Verdicts())


def test_a_game_survives_json_whole():
    game = replace(HINTED.with_found(["ACME"]).with_extra_letter("CABIN"), is_daily=False)
    assert BeeGame.from_json(json.loads(json.dumps(game.to_json()))) == game


def test_a_letter_cannot_stand_in_two_cells():
    with pytest.raises(InputError, match="already"):
        BeeGame().with_letter(0, "C").with_letter(1, "C")
    assert GAME.with_letter(0, "E").hive.letters == "EBICMNA"


def test_hints_lapse_while_the_letters_differ():
    changed = HINTED.with_letter(1, "Z")
    assert changed.hints is None
    assert changed.with_letter(1, "B").hints == HINTED.hints


def test_a_whole_list_has_no_chances_and_no_estimate():
    solution = solved(replace(GAME, list_name="sowpods"))
    assert (solution.totals.words, solution.chances, solution.is_estimate) == (91, {}, False)


def test_hints_give_true_totals_and_counts_less_the_found_words():
    solution = solved(HINTED.with_found(["CAME", "CABIN", "BEANIE"]))
    assert (solution.totals.words, solution.totals.points, solution.is_estimate) == (12, 48, False)
    assert solution.standing.score == 6
    assert solution.missing_counts.grid["C", 4] == 1
    assert solution.missing_counts.starts["CA"] == 1


def test_a_longer_minimum_keeps_the_chances():
    solution = solved(replace(GAME, min_length=6))
    assert min(map(len, solution.chances)) == 6


def test_extra_letters_never_give_the_whole_word():
    games = [replace(GAME, extra_letters=("CABIN",) * n) for n in range(4)]
    assert [game.start_shown("CABIN") for game in games] == ["CA", "CAB", "CABI", "CABI"]
    assert [game.has_letter_to_give("CABIN") for game in games] == [True, True, False, False]


def test_longer_forms():
    found = ["HOOD", "HONE", "DEFY", "KNOT", "TIDY", "CALM", "DOWN", "NODE"]
    missing = {"HOODED", "HONING", "DEFIED", "KNOTTED", "UNTIDY", "CALMLY", "HOEDOWN", "NODDED"}
    day = replace(solved(GAME), found=frozenset(found), missing=frozenset(missing))
    assert day.extendable == ["CALM", "DEFY", "HONE", "HOOD", "KNOT", "TIDY"]


@pytest.mark.parametrize(
    "selection", [Selection(), Selection("C"), Selection("", 4), Selection("C", 4), Selection("CA")]
)
def test_a_selection_counts_the_words_that_it_holds(selection):
    solution = solved(GAME.with_found(["CAME"]))
    held = sum(map(selection.holds, solution.missing))
    assert selection.count(solution.missing_counts) == held > 0


def test_a_milestone_is_reached_once_and_only_by_finding_words():
    none, most, more, every = (solved(HINTED.with_found(ANSWERS[:n])) for n in (0, 10, 11, 12))
    assert most.has_milestone_since(none)
    assert not more.has_milestone_since(most)
    assert every.has_milestone_since(more)
    assert every.has_milestone_since(none)
    assert not most.has_milestone_since(every)
    assert not most.has_milestone_since(solved(GAME.with_found(ANSWERS[:10])))


def test_pasted_answers_take_the_hive_and_day_that_they_fit():
    (lesson,) = read_days_answers(" ".join(ANSWERS), {SUNDAY: Hive(LETTERS)}, MONDAY).taken
    assert (lesson.day, lesson.accepted) == (SUNDAY, set(ANSWERS))
    assert "MANIC" in lesson.refused


def test_pasted_answers_show_their_own_hive():
    (lesson,) = read_days_answers(" ".join(ANSWERS), {SUNDAY: Hive("EXLINGC")}, MONDAY).taken
    assert (lesson.day, lesson.letters) == (MONDAY, "CABEIMN")


@pytest.mark.parametrize(
    ("text", "cause"), [("ambience acme", "centre"), ("zebra house", "one hive"), ("", "no words")]
)
def test_pasted_answers_that_settle_no_hive_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_days_answers(text, {}, MONDAY)
