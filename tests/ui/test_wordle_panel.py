from datetime import timedelta

import pytest
from PySide6.QtWidgets import QApplication

from wordhive.wordle.history import BUNDLED_UNTIL

FOUR_GUESSES = "crane=bbbbg toils=bgbby house=bgggg mouse=ggggg"


def test_one_word_leads_with_its_reason_and_why_shows_its_groups(wordle):
    wordle.paste("trill=bgggg")
    word = wordle.recommended()
    assert "more guesses, this one counted" in wordle.text()
    wordle.click("Why?")
    assert f"{word} makes" in wordle.text()
    grouped = " ".join(wordle.items("Groups", 2))
    wordle.click("Likely answers")
    assert all(answer in grouped for answer in wordle.items("Possible answers", 0))


def test_the_best_word_that_can_win_is_one_click_away(wordle):
    wordle.paste("crane=bbbby")
    assert wordle.recommended() not in wordle.items("Possible answers", 0)
    winner = wordle.find("Best that can win").text()
    assert winner in wordle.items("Possible answers", 0)
    wordle.click("Best that can win")
    assert wordle.rows[1].startswith(winner)
    assert "No word fits" not in wordle.text()


def test_a_click_on_a_group_plays_the_word_in_those_colours(wordle):
    wordle.paste("trill=bgggg")
    wordle.click("Try your own word")
    wordle.press(*"DOUGH")
    wordle.click_item("Groups", "GRILL")
    assert wordle.rows[1] == "DOUGH=BBBYB"
    assert wordle.recommended() == "GRILL"


def test_a_word_that_is_marked_down_says_why(wordle):
    wordle.paste("trill=bgggg")
    cells = wordle.items("Possible answers")
    assert cells[cells.index("FRILL") + 2] == "used before"


def test_an_offered_word_arrives_in_colours_that_fit(wordle):
    wordle.click_row(1, "SLATE", "BYBBB")
    wordle.click_item("Possible answers", "DRILL")
    assert "No word fits" not in wordle.text()


def test_two_slips_in_different_rows_are_mended_in_one_click(wordle):
    wordle.paste("crane=byybb tours=bbyyb burly=bggyg")
    wordle.click_first("Make A and L grey")
    assert "MURKY" in wordle.items("Possible answers", 0)


def test_obscure_advice_is_a_setting_that_lasts(start):
    player = start()
    player.paste("crane=bbbby")
    player.click("Others")
    everyday = player.items("Best guesses", 0)
    player.click("Any allowed word")
    assert player.items("Best guesses", 0) != everyday
    player.window.close()
    assert not start().wordle.panel.latest.solution.solver.everyday


def test_the_box_for_obscure_advice_follows_a_restored_setting(wordle):
    wordle.settle()
    wordle.window.workspace.configure(everyday=False)
    wordle.settle()
    assert wordle.find("Any allowed word").isChecked()


def test_an_empty_board_offers_openers_and_no_answers(wordle):
    assert wordle.recommended() == wordle.items("Best guesses", 0)[0]
    assert not wordle.find_all("Possible answers")


def test_the_last_opener_is_rated_and_played_in_one_click(wordle):
    wordle.paste("adieu=bbbbb")
    wordle.click("New puzzle")
    assert "more than the advice" in wordle.text()
    wordle.click("Play ADIEU")
    assert wordle.rows == ["ADIEU=BBBBB"]


def test_a_named_opener_is_remembered_at_every_level(start):
    player = start()
    player.click_tab("Wordle")
    player.settle()
    player.click("Your opener")
    player.press(*"AUDIO")
    player.window.close()
    player = start()
    player.click("Counts")
    player.settle()
    player.click("Play AUDIO")
    assert player.rows == ["AUDIO=BBBBB"]


def test_missing_answers_are_counted_until_the_note_is_dismissed(start, calendar):
    player = start()
    player.click_tab("Wordle")
    days = (calendar.day - BUNDLED_UNTIL - timedelta(1)).days
    assert f"answers of {days} days are missing" in player.text()
    player.click("Dismiss")
    player.window.close()
    assert "are missing" not in start().text()


def test_a_hint_stays_after_the_next_guess(wordle):
    wordle.paste("crane=ybybb")
    wordle.click("Hints")
    wordle.settle()
    wordle.click("Give me a hint")
    (hint,) = wordle.wordle.state.hints
    wordle.click_row(2, "TOPIC", "BBGGG")
    assert f"After CRANE: {hint.text}" in wordle.text()


def test_the_review_tells_each_row_and_opens_its_turn(wordle):
    wordle.paste(FOUR_GUESSES)
    assert wordle.text().count("Skill") == 5
    assert wordle.find("The advice's game").accessibleName().endswith("MOUSE")
    wordle.click("Words and groups of guess 2")
    assert "TOILS makes" in wordle.text()
    wordle.click("Likely answers")
    assert "MOUSE" in wordle.items("Possible answers", 0)
    wordle.click("Back to the review")
    assert "Solved in 4" in wordle.text()


def test_the_result_is_copied_with_the_words_left_and_can_be_pasted_back(wordle):
    wordle.paste(FOUR_GUESSES)
    wordle.click("Copy with words left")
    shared = QApplication.clipboard().text()
    assert [line.endswith(" left") for line in shared.splitlines()[2:]] == [True] * 3 + [False]
    wordle.click("New puzzle")
    wordle.paste(shared)
    assert wordle.stored == [(None, FOUR_GUESSES.upper())]
    assert wordle.rows == FOUR_GUESSES.upper().split()


def test_a_lost_game_keeps_its_answer_below_answers(wordle):
    wordle.paste("crane=bbbbb moist=bbbbb puppy=bgbbg buggy=bgbbg duddy=bgbbg hully=bgbbg")
    assert "FUZZY" in wordle.items("Possible answers", 0)
    wordle.click("Hints")
    assert "Out of guesses" in wordle.text()
    assert "FUZZY" not in wordle.everything_said()


def test_the_only_likely_answer_arrives_as_a_win(wordle):
    wordle.paste("stare=byybb doing=bybby fuzzy=bbbbb")
    wordle.click("Play it")
    assert wordle.rows[-1] == "GLOAT=GGGGG"


@pytest.mark.parametrize(
    ("verdict", "title"), [("That was the answer", "Solved in 6"), ("It did not", "Out of guesses")]
)
def test_a_last_guess_that_could_win_is_asked_about(wordle, verdict, title):
    wordle.paste("batch=bgggg catch=bgggg hatch=bgggg latch=bgggg match=bgggg")
    wordle.press(*"PATCH")
    assert "Out of guesses" not in wordle.text()
    wordle.click(verdict)
    assert title in wordle.text()


def test_a_loss_shows_the_answers_whichever_tab_was_open(wordle):
    wordle.paste("batch=bgggg catch=bgggg hatch=bgggg latch=bgggg match=bgggg")
    wordle.click("Others")
    wordle.press(*"FUZZY")
    assert "WATCH" in wordle.items("Possible answers", 0)


def test_why_scrolls_a_narrow_window_to_the_groups(start):
    player = start((380, 640))
    player.click_tab("Wordle")
    player.paste("crane=bybbb")
    player.recommended()
    player.click("Why?")
    groups = player.wordle.panel.explorer
    assert groups.visibleRegion().boundingRect().height() >= groups.height() - 1
