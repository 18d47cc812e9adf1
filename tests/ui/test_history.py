import csv
import json
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollBar, QSpinBox

from tests.games import bee_game, wordle_game
from wordhive.days import Series
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.changes.results import ImportResults, RemoveFriend
from wordhive.profile.friends import Result
from wordhive.ui.history.start import StartForm

CAPTIONS = "Played", "Won", "Genius+", "Mean", "Streak", "Best"
MARKUP = "<h1>" + "W" * 56


@pytest.fixture
def history(start, profile):
    for game in (
        wordle_game("2024-02-29", "RAISE", "MONTH"),
        wordle_game("2026-03-01", "SLATE COLIN MOULD"),
        wordle_game("2026-03-02", "SLATE MOIST"),
        bee_game("2026-03-02", "CBIEMNA", "CABIN AMBIENCE"),
    ):
        profile.apply(SaveGame(game))
    player = start()
    player.click_tab("History")
    player.settle()
    return player


def click_day(player, day):
    """The first row of the calendar names the days, and the second may end the month before."""
    view = player.find("Calendar")
    model = view.model()
    cells = [model.index(row, column) for row in range(1, 7) for column in range(7)]
    first = next(number for number, cell in enumerate(cells) if cell.data() == 1)
    player.click_at(view.viewport(), view.visualRect(cells[first + day - 1]).center())
    player.settle()


def figures(player):
    player.settle()
    tiles = (player.find_all(name) for name in CAPTIONS)
    return "; ".join(tile.accessibleName().replace(",", "", 1) for it in tiles for tile in it)


@pytest.fixture
def friends(history, profile):
    """The player won in 3 on the 1st, and in 2 on the 2nd."""
    results = [("Ann", 1, 4), ("Ann", 2, 2), (MARKUP, 1, 2), (MARKUP, 2, None), ("Annie", 3, 5)]
    rows = (
        Result(name, Series.WORDLE, date(2026, 3, day), bool(guesses), guesses or 6)
        for name, day, guesses in results
    )
    profile.apply(ImportResults(results=tuple(rows)))
    history.come_back()
    return history


def test_an_empty_history_takes_a_file(player, tmp_path):
    player.click_tab("History")
    assert "No games yet" in player.text()
    (note := tmp_path / "note.txt").write_text("Wordle 1,716 3/6\n\nWordle 1,717 X/6\n")
    player.click("Import")
    player.pick_file(note)
    assert figures(player) == "Played 2; Won 50%; Mean 3.00; Streak 0; Best 1"
    assert not player.find_all("Figures of Wordle") + player.find_all("Friends")
    assert player.find("Open Wordle 1,717").accessibleDescription() == "Lost. Without help."


def test_each_series_that_is_played_has_its_figures(history):
    assert figures(history) == "Played 2; Won 100%; Mean 2.50; Streak 2; Best 2"
    assert "2: 1, 3: 1, 4: 0" in history.find("Chart of wins by guesses").accessibleDescription()
    assert not history.find_all("Figures of Quordle")
    history.click("Figures of Spelling Bee")
    assert figures(history) == "Played 1; Genius+ 0; Streak 1; Best 1"
    assert ": 2 words, 20 points" in history.find("Open Spelling Bee").accessibleDescription()


def test_it_opens_on_the_series_last_played_and_tells_of_the_help(history):
    history.click_tab("Spelling Bee")
    history.paste("CINEMA MANIC")
    history.click_tab("History")
    assert "Genius" in figures(history)
    assert history.find("Open Spelling Bee").accessibleDescription().endswith("With answers.")
    history.click("Figures of Wordle")
    history.click_tab("Wordle")
    history.click_tab("History")
    assert "Mean" in figures(history)


def test_the_times_figures_are_typed_corrected_and_removed(history):
    history.click("The Times' figures")
    history.choose("Last game counted", "They do not count today's game")
    form = history.find("Won in 1").window()
    boxes = form.findChildren(QSpinBox)
    for box, value in zip(boxes, [200, 90, 5, 40, 0, 0, 0, 100, 0, 0], strict=True):
        box.selectAll()
        QTest.keyClicks(box, str(value))
    history.click("Save")
    assert history.message == "The distribution has 100 wins, not 90% of 200."
    history.find("Won in 4").setValue(181)
    QTest.keyClick(boxes[0], Qt.Key.Key_Return)
    assert figures(history) == "Played 201; Won 91%; Mean 3.99; Streak 6; Best 40"
    assert not history.find_all("Save")

    history.click("The Times' figures")
    history.find("Max streak").setValue(41)
    history.click("Save")
    assert figures(history) == "Played 201; Won 91%; Mean 3.99; Streak 6; Best 41"
    history.click("The Times' figures")
    history.click("Remove")
    assert figures(history).startswith("Played 2;")
    history.menu("Undo")
    assert figures(history).startswith("Played 201;")


def test_friends_are_compared_on_the_days_that_both_played(friends):
    assert friends.items("Friends", 0) == [MARKUP, "You", "Ann", "Annie"]
    assert friends.items("Friends", 4) == ["1–0–1", "1–1–0", "0–0–0"]
    assert friends.items("The day's results") == ["2", "You", "2", "Ann", "X", MARKUP]
    click_day(friends, 1)
    assert friends.items("The day's results", 1) == [MARKUP, "You", "Ann"]
    friends.click("Figures of Spelling Bee")
    friends.settle()
    assert not friends.find_all("Friends") + friends.find_all("The day's results")


def test_a_friend_is_merged_and_removed_by_mouse(friends):
    friends.click_item("Friends", "Annie")
    friends.choose("Merge with", "Ann")
    assert friends.items("Friends", 1) == ["2", "2", "3"]
    for name in (MARKUP, "Ann"):
        friends.click_item("Friends", name)
        friends.click("Remove")
        friends.settle()
    assert not friends.find_all("Friends")
    friends.menu("Undo")
    assert friends.items("Friends", 0) == ["You", "Ann"]


def test_a_friend_is_renamed_by_keys(friends):
    while not friends.find("Friends").hasFocus():
        friends.press("Shift+Tab")
    friends.press("Ctrl+End", "Return")
    field = friends.find("Name")
    field.clear()
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert friends.message.startswith("A name has 1 to")
    QTest.keyClicks(field, "Bo")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert friends.items("Friends", 0) == [MARKUP, "You", "Ann", "Bo"]
    assert not friends.find_all("Name")


@pytest.mark.parametrize("size", [(380, 640), (911, 480)])
def test_the_page_has_one_scroll_bar_and_fits_its_width(friends, size):
    friends.window.resize(*size)
    friends.settle()
    [bar] = (it for it in friends.window.findChildren(QScrollBar) if it.isVisible())
    area = bar.parent().parent()
    assert friends.window.width() == size[0]
    friends.wait_until(lambda: area.widget().width() <= area.viewport().width())
    assert friends.find("Friends").isColumnHidden(1) == (size[0] == 380)


def test_a_game_of_years_ago_can_be_opened_and_continued(history):
    history.choose("Year", "2024")
    history.choose("Month", "February")
    click_day(history, 29)
    history.click("Open Wordle 985")
    assert "Thu 29 Feb 2024, no. 985" in history.text()
    history.click_row(2, "MONTH", "GGGGG")
    assert history.stored[0] == ("2024-02-29", "RAISE=BBBBB MONTH=GGGGG")
    history.click_tab("History")
    assert figures(history).startswith("Played 3; Won 100%")


def test_the_keys_reach_a_game(history):
    history.press("Left")
    assert "Sunday 1 March 2026" in history.text()
    while not history.find("Open Wordle 1,716").hasFocus():
        history.press("Tab")
    history.press("Space")
    assert history.rows[-1] == "MOULD=GGGGG"


def test_deletions_are_undone_one_by_one(history):
    before = history.stored
    history.click("Delete Wordle 1,717")
    history.settle()
    history.click("Delete Spelling Bee")
    assert history.stored == before[:2]
    assert history.wordle.state.is_blank
    history.press("Ctrl+Z", "Ctrl+Z")
    assert sorted(history.stored) == sorted(before)
    assert figures(history).startswith("Played 2;")
    history.click_tab("Wordle")
    assert history.rows[-1] == "MOIST=GGGGG"


def test_the_export_is_a_table_or_what_the_command_prints(history, tmp_path, wordhive):
    for name in ("games.csv", "games.jsonl"):
        history.click("Export")
        history.pick_file(tmp_path / name)
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[-1]["date"], rows[-1]["rows"]) == (4, "2024-02-29", "RAISE=BBBBB")
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    assert list(map(json.loads, lines)) == wordhive("history", "--json").records


def test_a_deletion_is_not_redone_over_later_moves(wordle):
    wordle.paste("crane=bbbbb")
    wordle.click_tab("History")
    wordle.click_first("Delete Wordle")
    wordle.settle()
    wordle.press("Ctrl+Z")
    wordle.settle()
    wordle.click_tab("Wordle")
    wordle.click_row(2, "MOIST", "BBBBB")
    played = wordle.stored
    wordle.click_tab("History")
    wordle.menu("Redo")
    assert (wordle.stored, "has changed since" in wordle.message) == (played, True)


def test_undo_and_redo_take_every_change_in_turn_and_no_empty_one(history):
    friends, note = history.window.workspace.profile.friends, "Bo: Wordle 9 3/6\nCy: Wordle 9 4/6"
    history.paste(note)
    history.click("None of them")
    history.settle()
    history.paste(note)
    history.window.workspace.apply_and_tell(RemoveFriend("Bo"), "Removed.")
    history.settle()
    counts = []
    for name in ("Undo", "Undo", "Redo", "Redo"):
        history.click_top(name)
        history.settle()
        counts.append(len(friends.results()))
    assert counts == [2, 0, 2, 1]


def test_a_bee_that_an_import_adds_to_is_ranked_again(history):
    history.paste(
        "game,series,date,begun,list,letters,found\nbee,bee,2026-03-02,,standard,CBIEMNA,MANIAC"
    )
    history.settle()
    (bee,) = history.window.workspace.profile.games.summaries(Series.BEE)
    assert bee.outcome.score == 26


def test_a_deletion_is_undone_and_redone_though_its_day_has_been_taken(wordle):
    wordle.paste("slate=bbbbb")
    wordle.click_tab("History")
    wordle.click_first("Delete Wordle")
    wordle.settle()
    wordle.paste("crane=bbbgb")
    wordle.click_tab("History")
    wordle.menu("Undo")
    assert wordle.message.startswith("Undone: Deleted Wordle")
    assert (None, "SLATE=BBBBB") in wordle.stored
    wordle.menu("Redo")
    assert wordle.stored == [("2026-03-02", "CRANE=BBBGB")]


def test_what_is_typed_first_replaces_the_forms_zero(history):
    history.click("The Times' figures")
    history.settle()
    QTest.keyClicks(played := history.window.findChild(StartForm).focusWidget(), "120")
    assert played.value() == 120


def test_a_last_guess_that_may_have_won_is_no_loss_yet(wordle):
    wordle.paste("SLATE=BBBBB MOUND=BGGGG HOUND=BGGGG BOUND=BGGGG ROUND=BGGGG")
    wordle.press(*"POUND")
    summaries = wordle.window.workspace.profile.games.summaries
    wordle.settle()
    assert summaries()[0].outcome is None
    wordle.click("It did not")
    wordle.settle()
    assert not summaries()[0].outcome.won
