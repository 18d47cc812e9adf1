from datetime import date, timedelta

import pytest

from tests.games import bee_game, wordle_game
from tests.pages import ANSWERS, LETTERS
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import lesson_from_answers
from wordhive.help_level import HelpLevel
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.changes.lessons import LearnBee

YESTERDAY = date(2026, 3, 1)


def open_history(player):
    player.click_tab("History")
    player.settle()
    return player


def most_help(player):
    player.settle()
    return [game.most_help for game in player.window.workspace.profile.games.all()]


@pytest.fixture
def missed(profile):
    found = " ".join(word for word in ANSWERS if word not in ("ACME", "MENACE"))
    profile.apply(SaveGame(bee_game(YESTERDAY, LETTERS, found)))
    lesson = lesson_from_answers(Hive(LETTERS), ANSWERS, YESTERDAY)
    profile.apply(LearnBee("Answers", (lesson,), YESTERDAY + timedelta(1)))


def test_a_habit_leads_to_its_games_and_a_bad_turn_is_tried_again(start, profile):
    for ago in range(10):
        profile.apply(SaveGame(wordle_game(YESTERDAY - timedelta(ago), "SLATE LLAMA MOIST")))
    player = open_history(start())
    player.click("Try again, 1 March 2026, guess 2")
    player.settle()
    assert player.wordle.session.game.day == YESTERDAY
    assert player.wordle.panel._shown.played == "LLAMA"
    open_history(player).click_first("Games: You opened 10 games")
    player.choose_from_popup("27 February 2026")
    player.settle()
    assert player.wordle.session.game.day == date(2026, 2, 27)
    assert not player.wordle.panel._shown.played


def test_missed_words_are_run_through_by_their_clues(missed, start):
    player = open_history(start())
    assert "Missed most: ACME and MENACE." in player.text()
    player.click("Practise")
    assert "AC…, 4 letters" in player.everything_said()
    player.click("Reveal")
    player.click("Next")
    assert "ME…, 6 letters" in player.everything_said()
    player.click("The word")
    player.press(*"MENACE")
    assert "Typed 1 of 2" in player.everything_said()
    player.press("Return")
    assert "That is all." in player.everything_said()


def test_a_missed_word_that_fits_todays_hive_is_kept_back(missed, start):
    player = start(level=HelpLevel.HINTS)
    player.pick_letters("CAMELOT")
    assert "Missed most: MENACE." in open_history(player).text()


def test_a_peek_is_remembered_but_not_one_after_the_end(start):
    player = start(level=HelpLevel.COUNTS)
    player.click_tab("Wordle")
    player.paste("SLATE=BBBBB")
    player.click("Hints")
    player.click("Counts")
    player.press("Ctrl+Z")
    player.paste("SLATE=BBBBB MOUND=GGGGG")
    player.click("Answers")
    assert most_help(player) == [HelpLevel.HINTS]


def test_a_game_that_comes_finished_had_no_help(wordle):
    wordle.paste_mine("SLATE=BBBBB MOUND=GGGGG")
    assert most_help(wordle) == [None]


def test_a_pair_is_rated_and_the_best_is_named_only_at_answers(start):
    player = start(level=HelpLevel.HINTS)
    player.click_tab("Wordle")
    player.settle()
    player.click("Your opener")
    player.press(*"CRANE", "Space", *"MOIST")
    player.settle()
    assert "guesses a game beside the best opener" in player.text()
    player.click("Answers")
    player.settle()
    assert "guesses a game beside SLATE" in player.text()
    player.click("Play CRANE")
    assert player.rows == ["CRANE=BBBBB"]
