from datetime import date

import pytest
from PySide6.QtCore import QMimeData, QUrl

from tests.intake.test_chats import CASES
from tests.intake.test_statistics import BARS, HEAD
from tests.ui.test_inbox import drop


def test_a_chat_asks_once_and_one_undo_takes_it_back(player):
    friends = player.window.workspace.profile.friends
    drop(player, CASES / "chat-phone.txt")
    assert "Which one is you?" in player.text()
    assert "Connections" in player.find("What was left out").toPlainText()
    assert player.stored == []
    player.click("Player A")
    assert (len(player.stored), len(friends.results())) == (3, 2)
    assert player.message.startswith("Found 5 results by Player A and Player B, 5 of them new.")
    player.click_tab("Wordle")
    player.click_tab("History")
    player.click_top("Undo")
    assert (player.stored, friends.results(), friends.me) == ([], [], None)
    drop(player, CASES / "chat-phone.txt")
    player.click("None of them")
    player.settle()
    player.paste((CASES / "chat-desktop.txt").read_text("utf-8"))
    assert "0 of them new" in player.message
    assert (player.stored, len(friends.results())) == ([], 5)
    player.click("Details")
    assert "Player B: 1 result" in player.text()


@pytest.mark.parametrize(("score", "result"), [("4", "Solved in 4"), ("X", "Out of guesses")])
def test_a_game_without_words_shows_its_result(player, score, result):
    player.paste(f"Wordle 1,716 3/6\nWordle 1,717 {score}/6")
    player.click_tab("History")
    player.settle()
    player.click("Open Wordle 1,717")
    assert result in player.text()
    assert "For a review" in player.text()


def test_several_files_at_once_leave_the_board_as_it_was(start, tmp_path):
    player, data = start(), QMimeData()
    notes = {"a.txt": "Wordle 9 X/6", "b.txt": "Daily Dordle 0700 2&3/7"}
    for name, text in notes.items():
        (tmp_path / name).write_text(text)
    data.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in notes])
    player.window.inbox.take(data)
    assert len(player.stored) == 2
    player.window.close()
    assert start().wordle.state.rules.boards == 1


@pytest.mark.parametrize(("answer", "day"), [("They do", 2), ("They do not", 1)])
def test_the_times_statistics_are_confirmed_first(player, answer, day):
    starts = player.window.workspace.profile.starts
    player.paste(HEAD + BARS)
    assert ("1,204 played" in player.message, starts()) == (True, {})
    player.click(answer)
    player.settle()
    assert starts()["wordle"].day == date(2026, 3, day)


def test_one_score_with_a_name_is_asked_about_in_a_line(player):
    player.paste("Sue: Wordle 1,717 5/6")
    assert player.message == "Found 1 result by Sue. Whose is it?"
    player.click("Someone else's")
    assert player.stored == []
    assert [it.player for it in player.window.workspace.profile.friends.results()] == ["Sue"]


def test_history_opens_on_the_series_that_was_imported(player):
    player.paste("CRANE=BBBBB,BYBBB")
    player.paste("Wordle 1,700 3/6\nWordle 1,701 4/6\nDaily Dordle 0001 4&3/7")
    assert player.find("Figures of Wordle").isChecked()
