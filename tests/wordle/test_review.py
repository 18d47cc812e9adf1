import pytest

from tests.wordle.boards import board
from wordhive.job import Job
from wordhive.wordle.advice.adviser import Suggestion
from wordhive.wordle.coach.review import RowReview, luck, skill
from wordhive.wordle.colours import Row
from wordhive.wordle.play import Player, coloured, play


def test_a_review(classic):
    rows = coloured(["TRILL", "DRILL", "FUDGE", "GRILL"], "GRILL")
    opener, gamble, probe, win = classic.review(rows, Job())
    assert (opener.left, opener.best) == (4, "TARSE")
    assert opener.skill < 85 < opener.luck
    assert (gamble.left, gamble.skill, gamble.luck) == (3, 50, 37)
    assert (probe.left, probe.skill, probe.luck) == (1, 99, 50)
    assert win == RowReview("GRILL", "GGGGG", 1, "GRILL", 99, 50, 0, win.story)
    assert win.story == "GRILL was the best guess. It was the only word that fitted."
    assert gamble.story.startswith("DRILL takes 0.50 more guesses on average than")
    assert gamble.story.endswith("Ordinary colours left 3 of 4 likely words.")


def test_a_review_goes_on_when_the_answer_is_not_in_the_list(classic):
    rows = coloured(["TARSE", "EMOJI", "ZZZZZ"], "ZZZZZ")
    *_, last = classic.review((*rows[:2], Row("FUZZY", "GGGGB"), rows[2]), Job())
    story = "No word in the list fitted by then, so ZZZZZ has no score."
    assert last == RowReview("ZZZZZ", "GGGGG", 0, "", 0, 0, 0, story)


def test_skill_falls_with_wasted_guesses_and_with_risk():
    def guess(expected, loss_chance=0):
        return Suggestion("CRANE", expected, 0, 3, False, loss_chance)

    assert [skill(guess(n), guess(2)) for n in (1.9, 2, 2.25, 3, 4)] == [99, 99, 74, 0, 0]
    assert skill(guess(2, loss_chance=1 / 3), guess(2)) == 66
    assert skill(guess(2, loss_chance=1), guess(2, loss_chance=1)) == 99


def test_hitting_one_word_in_four_is_lucky(classic):
    before = classic.candidates(board("TRILL=BGGGG"))
    assert [luck(Row("DRILL", colours), before) for colours in ("GGGGG", "BGGGG")] == [87, 37]


def test_a_toss_up_is_not_judged_by_a_history_that_the_player_cannot_see(everyday):
    *_, win = everyday.review(coloured(["SLATE", "BLEAT", "PLEAT"], "PLEAT"), Job())
    assert (win.best, win.skill, win.likely) == ("CLEAT", 99, 0)
    assert "used before" in win.story
    assert "left" not in win.story


@pytest.mark.parametrize(("guess", "scores"), [("BRILL", range(50, 100)), ("SLATE", range(1))])
def test_an_obscure_word_that_fits_is_reasonable_and_a_wasted_one_is_not(everyday, guess, scores):
    *_, last = everyday.review(coloured(["SLATE", "DRILL", guess], "GRILL"), Job())
    assert last.skill in scores


def test_the_advices_own_game(everyday):
    guesses = play(Player(everyday, "STARE"), "PLEAT", Job())
    assert everyday.own_game("STARE", "PLEAT", Job()) == coloured(guesses, "PLEAT")
    assert everyday.own_game("STARE", "ZZZZZ", Job()) == ()
