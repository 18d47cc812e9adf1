from datetime import date

import pytest

from tests.games import wordle_game
from wordhive.errors import OutdatedError
from wordhive.profile.changes.games import DeleteGame, SaveGame
from wordhive.profile.changes.past_answers import (
    AddPastAnswers,
    RemovePastAnswers,
    RestoreBundledAnswers,
)
from wordhive.profile.profile import Topic
from wordhive.wordle.history import PastAnswer, bundled_answers

TODAY, TOMORROW = date(2026, 3, 2), date(2026, 3, 3)


@pytest.fixture
def past(profile):
    return profile.past_answers


@pytest.fixture
def add(profile):
    return lambda *answers: profile.apply(AddPastAnswers(answers))


def test_the_history_starts_as_bundled_and_reading_it_saves_nothing(past, home):
    assert past.used_before(TODAY) == bundled_answers()
    assert past.all()[0] == PastAnswer("ABACK")
    assert not home.exists()


def test_todays_answer_counts_from_tomorrow(past, add):
    assert add(PastAnswer("EMOJI"), PastAnswer("EMOJI", TODAY)).result.new == 1
    assert add(PastAnswer("EMOJI"), PastAnswer("EMOJI", TODAY)).result.new == 0
    assert past.used_before(TODAY) == bundled_answers()
    assert past.used_before(TOMORROW) == bundled_answers() | {"EMOJI"}


def test_a_day_keeps_the_answer_that_it_was_given(past, add):
    add(PastAnswer("EMOJI", TODAY))
    late = PastAnswer("GIZMO", TODAY)
    added = add(late, PastAnswer("PSHAW", TOMORROW)).result
    assert added == (1, {late: "2026-03-02 already has the answer EMOJI."})
    assert past.used_before(date.max) == bundled_answers() | {"EMOJI", "PSHAW"}


def test_a_repeat_stays_used_and_is_listed_once_newest_first(past, add):
    answers = [PastAnswer("CIGAR", TODAY), PastAnswer("KOALA", date(2021, 9, 7))]
    assert add(*answers, PastAnswer("GIZMO"), PastAnswer("REBUT")).result.new == 2
    assert past.used_before(TODAY) == bundled_answers() | {"GIZMO"}
    assert past.all()[:4] == [*answers, PastAnswer("GIZMO"), PastAnswer("ABACK")]
    assert len(past.all()) == 1565


def test_answers_can_be_removed_and_the_bundled_ones_restored(profile, past, add):
    add(PastAnswer("EMOJI"))
    profile.apply(RemovePastAnswers((PastAnswer("EMOJI"), PastAnswer("CIGAR"))))
    assert past.used_before(TODAY) == bundled_answers() - {"CIGAR"}
    profile.apply(RestoreBundledAnswers())
    assert past.used_before(TODAY) == bundled_answers()


def test_an_undo_takes_back_only_what_its_change_did(profile, past, add):
    add(PastAnswer("EMOJI", TODAY))
    undo = add(PastAnswer("EMOJI", TODAY), PastAnswer("GIZMO")).undo
    add(PastAnswer("PUPPY"))
    profile.apply(undo)
    assert past.used_before(TOMORROW) - bundled_answers() == {"EMOJI", "PUPPY"}
    with pytest.raises(OutdatedError):
        profile.apply(undo)


def test_a_win_is_its_days_answer_for_as_long_as_the_game_is_kept(profile, past):
    game = wordle_game(TODAY, "CRANE EMOJI")
    assert Topic.PAST_ANSWERS in profile.apply(SaveGame(game)).touched
    assert Topic.PAST_ANSWERS not in profile.apply(SaveGame(game)).touched
    undo = profile.apply(DeleteGame(game.id)).undo
    assert past.on(TODAY) is None
    profile.apply(undo)
    assert past.on(TODAY) == "EMOJI"


def test_a_given_answer_outranks_a_win(profile, past, add):
    profile.apply(SaveGame(wordle_game(TODAY, "EMOJI")))
    add(PastAnswer("GIZMO", TODAY))
    assert past.used_before(TOMORROW) - bundled_answers() == {"GIZMO"}
