"""Nothing lands in the wrong game, and nothing changes unasked."""

import json
import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.games import bee_game, wordle_game, written_game
from tests.intake.sightings import picture, share_text
from tests.pages import ANSWERS, hints_page
from tests.screenshots.drawing import blank, draw_board, game
from tests.ui.test_inbox import drop
from wordhive.profile.changes.games import SaveGame
from wordhive.wordle.history import bundled_answers

TODAY = date(2026, 3, 2)
WON = "RAISE=BBBBB MONTH=GGGGG"  # A known opener, whose review takes no long search.
MY_SHARE = share_text(["MONTH"], ["RAISE", "MONTH"], TODAY)
LOSS = ["RAISE", "PUDGY", "WHISK", "FJORD", "BLAND", "CLASP"]


def answer_of(player, day=TODAY):
    player.settle()
    return player.window.workspace.profile.past_answers.on(day)


def test_a_finished_board_counts_after_one_click_and_stops_after_another(wordle):
    wordle.paste(WON)
    assert (wordle.stored, answer_of(wordle)) == ([(None, WON)], None)
    assert "Solved in 2" in wordle.text()
    wordle.click("Count it as mine")
    assert (wordle.stored, answer_of(wordle)) == ([("2026-03-02", WON)], "MONTH")
    wordle.click_tab("History")
    wordle.click_first("Not mine")
    assert (wordle.stored, answer_of(wordle)) == ([(None, WON)], None)
    wordle.press("Ctrl+Z")
    assert wordle.stored == [("2026-03-02", WON)]


@pytest.mark.parametrize("head", ["Player B: ", ""])
@pytest.mark.parametrize("is_mine", [True, False])
def test_a_friends_share_or_one_that_differs_is_asked_about(wordle, head, is_mine):
    wordle.paste_mine(WON)
    wordle.paste(share_text(["MONTH"], LOSS, TODAY, head))
    assert "Whose is it?" in wordle.message
    assert wordle.stored == [("2026-03-02", WON)]
    wordle.click("Mine" if is_mine else "Someone else's")
    days = [None, "2026-03-02"] if is_mine else ["2026-03-02", None]
    assert [day for day, _ in wordle.stored] == (days[:1] if head and not is_mine else days)
    results = wordle.window.workspace.profile.friends.results
    theirs = [("Player B", "wordle", TODAY, False, 6)] if head and not is_mine else []
    assert results() == theirs
    wordle.click_top("Undo")
    assert (wordle.stored, results()) == ([("2026-03-02", WON)], [])


def test_a_win_in_six_is_one_game(wordle):
    wordle.paste(" ".join(map(str, game("MONTH", " ".join(LOSS[:5])))))
    wordle.press(*"MONTH")
    wordle.paste(share_text(["MONTH"], [*LOSS[:5], "MONTH"], TODAY))
    ((day, rows),) = wordle.stored
    assert (day, rows[-11:]) == ("2026-03-02", "MONTH=GGGGG")


def test_an_old_share_or_picture_opens_its_game_after_a_restart(start, profile):
    openers = "RAISE", "SLATE", "CRANE", "TRACE"
    for ago, opener in enumerate(openers, start=1):
        profile.apply(SaveGame(wordle_game(TODAY - timedelta(ago), f"{opener} MONTH")))
    player = start()
    before = player.stored
    player.paste(share_text(["MONTH"], ["TRACE", "MONTH"], TODAY - timedelta(4)))
    assert (player.rows[0][:5], player.stored) == ("TRACE", before)
    player.paste(draw_board(game("MONTH", "CRANE MONTH")))
    assert (player.rows[0][:5], player.stored) == ("CRANE", before)


def test_a_second_game_of_the_day_has_common_odds_and_can_take_the_place(wordle):
    wordle.paste_mine(WON)
    wordle.click_top("New puzzle")
    wordle.press(*"SLATE")
    assert wordle.stored[1] == (None, "SLATE=BBBBB")
    assert wordle.wordle.panel.latest.solution.solver.model == "common"
    wordle.choose("Which words can be the answer", "Today's Times puzzle")
    assert wordle.stored == [(None, WON), ("2026-03-02", "SLATE=BBBBB")]


def test_a_game_that_is_begun_again_takes_the_day_until_that_is_undone(wordle):
    wordle.press(*"CRANE", "Ctrl+N", "S")
    assert [day for day, _ in wordle.stored] == [None, "2026-03-02"]
    wordle.press("Ctrl+Z", "Ctrl+Z")
    assert wordle.stored == [("2026-03-02", "CRANE=BBBBB")]


def test_each_series_has_a_game_of_the_day(wordle, wordhive):
    wordle.paste("crane=bybbb")
    wordle.choose("Boards", "4 boards (Quordle)")
    wordle.press(*"SLATE")
    assert "no. 1,498" in wordle.text()
    wordle.choose("Boards", "1 board")
    assert wordle.rows == ["CRANE=BYBBB"]
    records = wordhive("history", "--json").records
    assert [(it["series"], it["date"]) for it in records] == [
        ("quordle", "2026-03-02"),
        ("wordle", "2026-03-02"),
    ]


@pytest.mark.parametrize("how", ["pasted", "shared", "restarted", "left overnight"])
def test_a_finished_game_is_locked_until_edit(start, calendar, how):
    player = start()
    if how in ("pasted", "shared"):
        player.paste(WON if how == "pasted" else MY_SHARE)
    else:
        player.click_tab("Wordle")
        player.click_row(1, "RAISE", "BBBBB")
        player.click_row(2, "MONTH", "GGGGG")
    if how == "restarted":
        player.window.close()
        player = start()
    elif how == "left overnight":
        calendar.turn()
        player.press("Ctrl+Z")
    before = player.stored
    player.press("Space", "Backspace", "Delete")
    player.click("Row 2, letter 1")
    player.click("Remove row 2")
    assert (player.stored, player.message) == (before, "This game is finished.")
    player.click("Edit")
    player.click("Row 2, letter 1")
    assert player.stored[0][1].endswith("=BGGGG")


def test_undo_does_not_reach_yesterdays_pasted_game(wordle, calendar):
    wordle.paste(WON)
    calendar.turn()
    wordle.press("Ctrl+Z")
    assert wordle.stored == [(None, WON)]


def test_a_game_is_not_locked_under_the_players_mouse(wordle):
    wordle.click_row(1, "MONTH", "GGGGG")
    wordle.click("Row 1, letter 1")
    assert wordle.rows == ["MONTH=BGGGG"]


def test_a_deleted_win_comes_back_with_its_answer_and_its_scores(wordle, wordhive):
    wordle.paste_mine(WON)
    wordle.click_tab("History")
    wordle.settle()
    before = wordhive("history", "--json").records
    wordle.click_first("Delete Wordle")
    assert answer_of(wordle) is None
    wordle.press("Ctrl+Z")
    assert (answer_of(wordle), wordhive("history", "--json").records) == ("MONTH", before)
    assert before[0]["skill"]


def test_a_stale_window_never_overwrites_newer_moves(start):
    stale = start()
    stale.paste("crane=bbbbb")
    other = start()
    other.paste("moist=bbbbb")
    stale.wordle.session.change(stale.wordle.state.with_list("standard"))
    assert "another window" in stale.message
    assert stale.stored == [("2026-03-02", "CRANE=BBBBB MOIST=BBBBB")]
    assert len(stale.rows) == 2
    stale.click("Keep mine too")
    assert stale.stored[1] == (None, "CRANE=BBBBB")


def test_neither_the_focus_nor_the_wheel_is_a_move(start):
    first = start()
    first.paste("crane=bbbbb")
    second = start()
    for player in (first, second) * 2:
        player.come_back()
    assert (first.wordle.moves.activeStack().count(), second.wordle.moves.canUndo()) == (1, False)
    at, notch = QPointF(5, 5), QPoint(0, -120)
    modifiers = Qt.MouseButton.NoButton, Qt.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        first.find("Boards"), QWheelEvent(at, at, QPoint(), notch, *modifiers, False)
    )
    assert first.rows == ["CRANE=BBBBB"]


@pytest.mark.parametrize("name", ["Copy with words left", "That was the answer"])
def test_a_button_that_outlasts_an_undo_does_nothing(wordle, name):
    wordle.paste(WON) if name.startswith("Copy") else wordle.click_row(1, "MONTH", "BBBBB")
    wordle.settle()
    button = wordle.find(name)
    wordle.wordle.moves.undo()
    before = wordle.wordle.state
    button.click()
    assert (wordle.message, wordle.wordle.state) == ("", before)


@pytest.mark.parametrize("words", [sorted(bundled_answers()), ANSWERS[:5]], ids=["past", "found"])
def test_no_file_changes_the_list_in_use_unasked(wordle, tmp_path, words):
    (tmp_path / "mine.txt").write_text("\n".join(words))
    drop(wordle, tmp_path / "mine.txt")
    assert not wordle.window.workspace.profile.library.imported_names()
    wordle.click("A word list")
    assert "Imported" in wordle.message
    assert (wordle.wordle.state.list_name, wordle.bee.state.list_name) == ("wordle", "standard")


def test_a_spreadsheets_one_cell_is_read_for_its_text(player):
    cell = QMimeData()
    cell.setText("exlingc")
    cell.setImageData(blank(90, 20, "#ffffff"))
    QApplication.clipboard().setMimeData(cell)
    player.click_top("Paste")
    assert "EXCELLING" in player.items("Words")


def test_found_words_wait_for_their_hive_and_yesterdays_go_to_it(player, calendar):
    player.paste("cabin mica acme")
    player.pick_letters("CBIEMNA")
    assert "3 words found" in player.text()
    calendar.turn()
    player.paste("exlingc")
    player.paste("nice manic came")
    assert (player.bee.session.game.day, len(player.bee.state.found)) == (TODAY, 6)


def test_a_bees_answers_open_its_game_days_later(start, profile):
    for ago, letters in enumerate(["EXLINGC", "LADIPTU", "CBIEMNA"], start=1):
        profile.apply(SaveGame(bee_game(TODAY - timedelta(ago), letters, "CABIN")))
    player = start()
    player.paste("cbiemna")
    answers = player.items("Words")
    player.click("Today's puzzle")
    player.paste("\n".join(answers))
    player.click("Learn this")
    player.settle()
    assert player.bee.session.game.day == TODAY - timedelta(3)


def test_half_of_the_two_letter_list_is_said_to_look_cut_short(bee):
    bee.paste("AC-2 AM-1\nCA-3 CI-1")
    assert "cut short" in bee.message
    assert "MANIC" in bee.items("Words")
    bee.paste(hints_page())
    assert "cut short" not in bee.message


@pytest.mark.parametrize("name", ["games.csv", "games.jsonl"])
def test_the_export_brings_its_games_back_once(start, profile, home, tmp_path, wordhive, name):
    for each in (
        wordle_game("2026-02-27", "RAISE MONTH"),
        wordle_game("2026-02-27", "SLATE", "MONTH"),
        written_game("2026-03-01", "CLASP=BGYBB,GGGGG MOIST=BYBBG,-"),
        bee_game("2026-03-01", "CBIEMNA", "CABIN ACME"),
    ):
        profile.apply(SaveGame(each))

    def history():
        unscored = dict.fromkeys(["skill", "luck", "rank", "rank_is_estimate"])
        return [json.dumps(it | unscored) for it in wordhive("history", "--json").records]

    player, before = start(), history()
    player.click_tab("History")
    player.click_first("Export")
    player.pick_file(tmp_path / name)
    drop(player, tmp_path / name)
    assert (player.message, history()) == ("Found 4 games, 0 of them new.", before)
    player.window.close()
    shutil.rmtree(home)
    player = start()
    drop(player, tmp_path / name)
    assert sorted(history()) == sorted(before)
    player.click_top("Undo")
    assert player.stored == []


def test_undo_cannot_take_away_a_game_that_was_given_the_day(wordle):
    wordle.paste(MY_SHARE)
    wordle.paste("CRANE=YBYBB MOIST=BBBBY")
    wordle.click("Count it as mine")
    assert "The one that did is kept" in wordle.message
    before = wordle.stored
    wordle.click_tab("History")
    wordle.click_tab("Wordle")
    wordle.press("Ctrl+Z")
    assert wordle.stored == before


def test_friends_results_leave_my_board_alone_though_their_squares_are_alike(wordle):
    wordle.paste("CRANE=BBBGB")
    for name in ("Tom", "Ann"):
        wordle.paste(f"{name}: {MY_SHARE}")
        wordle.click("Someone else's")
        assert wordle.message == f"It is kept as {name}'s result."
    assert (wordle.rows, wordle.stored) == (["CRANE=BBBGB"], [("2026-03-02", "CRANE=BBBGB")])


def test_a_friend_may_have_my_own_squares(wordle):
    wordle.paste(MY_SHARE)
    wordle.paste(f"Ann: {MY_SHARE}")
    wordle.click("Someone else's")
    assert wordle.message == "It is kept as Ann's result."


def test_a_game_that_loses_its_day_to_another_list_says_so(wordle):
    wordle.paste("CRANE=BBBGB")
    wordle.choose("Word list", "Portuguese list")
    assert "does not count as your game of the day" in wordle.message
    wordle.click_tab("History")
    wordle.settle()
    assert wordle.find("Open Wordle, Portuguese list")
    wordle.click_tab("Wordle")
    wordle.click_top("Undo")
    assert wordle.stored == [("2026-03-02", "CRANE=BBBGB")]


def test_a_locked_share_says_how_to_give_its_words(start):
    first = start()
    first.paste(MY_SHARE)
    assert "Type the word that you played" in first.text()
    first.window.close()
    again = start()
    assert "click Edit" in again.text()
    again.click("Edit")
    again.settle()
    assert "Type the word that you played" in again.text()


def test_a_row_of_boards_may_begin_with_four_that_are_solved(wordle):
    words = "GLOAT CLASP USAGE BONGO MURKY VIVID FETCH JOLLY".split()  # noqa: SIM905
    rows = picture(words, words[:5]).written_rows
    assert rows[-1].startswith("MURKY=-,-,-,-,GGGGG")
    wordle.paste("\n".join(rows))
    assert wordle.wordle.state.written_rows == rows


def test_a_game_that_is_deleted_in_another_window_leaves_this_one(start):
    first = start()
    first.paste("CRANE=BBBGB")
    second = start()
    second.click_tab("History")
    second.settle()
    second.click_first("Delete Wordle")
    second.settle()
    first.come_back()
    assert (first.rows, first.stored) == ([], [])


def test_words_wait_for_the_hive_of_a_new_puzzle(bee):
    bee.click("New puzzle")
    bee.paste("tear rate treat crate")
    bee.paste("ACEHPRT")
    assert set(bee.bee.state.words_found) == {"TEAR", "RATE", "TREAT", "CRATE"}


def test_a_picture_that_is_cut_below_a_played_row_says_so(wordle):
    whole = draw_board(game("MONTH", "RAISE PUDGY WHISK FJORD"))
    wordle.paste(whole.copy(0, 0, whole.width(), whole.height() // 2))
    assert "Any later row is out of view." in wordle.message
