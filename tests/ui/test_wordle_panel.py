from datetime import timedelta

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLineEdit,
    QTableView,
    QWidget,
)

from wordhive.wordle.history import BUNDLED_UNTIL

FOUR_GUESSES = "crane=bbbbg toils=bgbby house=bgggg mouse=ggggg"
LOST = "slate=gbgbg share=gggbg shape=gggbg shade=gggbg shame=gggbg crane=bbgbg"


def test_one_word_leads_with_its_reason_and_why_shows_its_groups(wordle):
    wordle.paste("trill=bgggg")
    assert "on average" not in wordle.text()
    wordle.click("Why?")
    assert "more guesses on average, this one counted" in wordle.text()
    grouped = " ".join(wordle.items("Groups", 2))
    wordle.click("Likely answers")
    assert all(answer in grouped for answer in wordle.items("Possible answers", 0))


def test_the_best_word_that_can_win_is_one_click_away(wordle):
    wordle.paste("sight=bgggg tight=bgggg")
    assert wordle.recommended() not in wordle.items("Possible answers", 0)
    winner = wordle.find("Best that can win").text()
    assert winner in wordle.items("Possible answers", 0)
    wordle.click("Best that can win")
    assert wordle.rows[2].startswith(winner)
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
    wordle.click("Others")
    wordle.window.workspace.configure(everyday=False)
    wordle.settle()
    assert wordle.find("Any allowed word").isChecked()


def test_an_empty_board_offers_one_opener_and_the_others_on_a_click(wordle):
    opener = wordle.recommended()
    assert not any(view.isVisible() for view in wordle.wordle.findChildren(QTableView))
    wordle.click("Others")
    assert wordle.items("Best guesses", 0)[0] == opener


def test_a_column_that_is_the_same_on_every_line_goes(wordle):
    wordle.paste("trill=bgggg")
    assert any("%" in cell for cell in wordle.items("Possible answers"))
    wordle.choose("Which words can be the answer", "Original answers only")
    assert sorted(wordle.items("Possible answers")) == ["DRILL", "FRILL", "GRILL", "KRILL"]


def test_the_last_opener_is_rated_and_played_in_one_click(wordle):
    wordle.paste("adieu=bbbbb")
    wordle.click("New puzzle")
    assert "costs 0.18 guesses a game beside SLATE" in wordle.text()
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
    assert "are missing" not in player.text()
    player.paste("crane=bybbb")
    calendar.turn()
    player.window.close()
    player = start()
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


def test_the_coach_warns_of_a_trap_judges_a_word_and_gives_a_hint_at_a_time(wordle):
    wordle.paste("adieu=bbybb story=bybyb birth=bgggg")
    wordle.click("Hints")
    assert "3 likely words, 3 guesses left" in wordle.text()
    assert "differ only in the first letter" in wordle.text()
    wordle.click("Thinking of a word?")
    wordle.press(*"DIRTY")
    assert "D and Y are already grey" in wordle.text()
    wordle.wordle.panel.play_advice()
    wordle.wordle.panel.give_hint()
    (hint,) = wordle.wordle.state.hints
    assert hint.text in wordle.text()
    assert len(wordle.rows) == 3


def test_the_advice_can_be_played_by_a_command_and_answers_has_no_hint(wordle):
    wordle.paste("crane=bybbb")
    word = wordle.recommended()
    wordle.wordle.panel.give_hint()
    wordle.wordle.panel.play_advice()
    assert (wordle.wordle.state.guesses, wordle.wordle.state.hints) == (("CRANE", word), ())


def test_a_word_played_at_hints_is_not_confirmed_by_its_colours(wordle):
    wordle.paste("stare=byybb doing=bybby fuzzy=bbbbb")
    wordle.click("Hints")
    wordle.settle()
    wordle.click("Thinking of a word?")
    wordle.press(*"GLOAT", "Return")
    assert wordle.rows[-1].startswith("GLOAT")
    assert not wordle.wordle.state.is_won


def everything_there(player):
    """Also buttons, fields, descriptions, the cells' tooltips and what Copy gives."""
    player.settle()
    QApplication.clipboard().clear()
    player.wordle.copy()
    said = [player.everything_said(), QApplication.clipboard().text()]
    for widget in player.wordle.findChildren(QWidget):
        said.append(widget.accessibleDescription())
        if isinstance(widget, QAbstractButton | QLineEdit):
            said.append(widget.text())
    return " ".join(said)


@pytest.mark.parametrize(
    ("rows", "clicks", "missing"),
    [
        ("trill=bgggg", ["Why?", "Others", "New letters"], "GRILL KRILL FRILL DRILL"),
        ("rigor=ygggg", [], "VIGOR ARMOR"),
        ("BLOAT=BGGGG,BGBYB CLAMP=BGYBB,GGGBG", ["Show board 2"], "GLOAT FLOAT CLASP"),
        (LOST, ["Try again, guess 6"], "SHAKE SHAVE"),
    ],
)
def test_no_word_lingers_anywhere_below_answers(wordle, rows, clicks, missing):
    wordle.paste(rows)
    for level in ("Hints", "Counts"):
        wordle.click("Answers")
        assert any(word in everything_there(wordle) for word in missing.split())
        for name in clicks:
            wordle.click(name)
            wordle.settle()
        wordle.click(level)
        for _ in range(8):
            wordle.settle()
            wordle.wordle.panel.give_hint()
        said = everything_there(wordle)
        assert not [word for word in missing.split() if word in said]


def test_the_review_has_a_lesson_and_a_turn_to_try_again(wordle):
    wordle.paste(FOUR_GUESSES)
    wordle.click("Counts")
    assert "See guess 3, HOUSE" in wordle.text()
    wordle.click("Try that turn again")
    assert "MOUSE" in wordle.items("Possible answers", 0)
    wordle.click("Another word")
    wordle.press(*"MOUSE")
    assert "It would have won, in 3" in wordle.text()
    assert "green" in wordle.find("It would have got, MOUSE").accessibleDescription()
    wordle.click("Back to the review")
    assert "Solved in 4" in wordle.text()
    assert wordle.rows == FOUR_GUESSES.upper().split()


def test_a_game_can_be_opened_at_a_turn(wordle):
    wordle.paste(FOUR_GUESSES)
    game = wordle.wordle.session.game
    wordle.click("New puzzle")
    wordle.wordle.session.open(game)
    wordle.wordle.panel.open_turn(1)
    assert "Guess 2 again" in wordle.text()


def test_a_loss_asks_for_the_answer_and_keeps_it(start):
    player = start()
    player.paste_mine(LOST)
    player.click("Hints")
    player.settle()
    player.click("The answer")
    player.press(*"SHAFT")
    assert "SHAFT would not have given these colours" in player.text()
    player.press("Backspace", "Backspace", *"VE")
    assert "The answer was SHAVE" in player.text()
    assert player.wordle.session.is_locked
    player.window.close()
    player = start()
    player.click("Change the answer")
    assert "What was the answer?" in player.text()


@pytest.mark.parametrize("size", [(380, 640), (911, 480)])
def test_the_review_has_one_scroll_bar_at_most(start, size):
    player = start(size)
    player.paste(LOST)
    inner = player.wordle.panel.findChildren(QAbstractScrollArea)
    assert sum(it.isVisible() and it.verticalScrollBar().maximum() > 0 for it in inner) <= 1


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
