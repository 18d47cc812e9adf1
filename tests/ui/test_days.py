"""No game is taken away by another, by midnight or by a change of clock."""

import pytest

WON = "RAISE=BBBBB MONTH=GGGGG"  # A known opener, whose review takes no long search.


def test_a_new_puzzle_and_another_hive_keep_the_first(start):
    player = start()
    player.pick_letters("CBIEMNA")
    player.click_item("Words", "CABIN")
    player.click("New puzzle")
    player.pick_letters("EXLINGC")
    player.paste("ladiptu")
    player.window.close()

    player = start()
    assert [letters for _, letters in player.stored] == ["CBIEMNA", "EXLINGC", "LADIPTU"]
    player.paste("cbiemna")
    assert "1 word found" in player.text()
    assert len(player.stored) == 3


def test_two_wordles_in_a_day_are_both_kept(player):
    player.paste_mine(WON)
    player.paste("crane=bybbb")
    assert player.stored == [("2026-03-02", WON), (None, "CRANE=BYBBB")]
    player.click_top("Undo")
    assert (player.rows, player.stored) == (WON.split(), [("2026-03-02", WON)])


def test_each_game_has_its_own_undo(wordle):
    wordle.press(*"CRANE", "Ctrl+N", *"MOIST")
    wordle.click("Earlier game")
    wordle.press("Ctrl+Z")
    assert wordle.rows == []
    wordle.click("Later game")
    assert wordle.rows == ["MOIST=BBBBB"]


def test_the_bee_stays_until_three_in_new_york(start, calendar):
    player = start()
    player.pick_letters("CBIEMNA")
    player.window.close()
    calendar.set("2026-03-03 00:30")

    player = start()
    assert player.find("Centre cell, C")
    assert not player.find_all("Today's puzzle")
    calendar.set("2026-03-03 03:00")
    player.come_back()
    assert player.find("Centre cell, C")
    player.click("Today's puzzle")
    player.pick_letters("EXLINGC")
    assert player.stored == [("2026-03-02", "CBIEMNA"), ("2026-03-03", "EXLINGC")]


def test_a_game_begun_after_midnight_gets_the_new_date(wordle, calendar):
    assert "Mon 2 Mar, no. 1,717" in wordle.text()
    calendar.set("2026-03-03 00:01")
    wordle.press(*"CRANE")
    assert "Tue 3 Mar, no. 1,718" in wordle.text()
    assert wordle.stored == [("2026-03-03", "CRANE=BBBBB")]


def test_typing_on_yesterdays_finished_game_begins_todays(wordle, calendar):
    wordle.paste_mine(WON)
    calendar.turn()
    wordle.press(*"SLATE")
    assert wordle.stored == [("2026-03-02", WON), ("2026-03-03", "SLATE=BBBBB")]


def test_a_game_in_progress_outlasts_midnight_and_a_restart(start, calendar):
    calendar.set("2026-03-02 23:58")
    player = start()
    player.paste("crane=bbbbb")
    calendar.set("2026-03-03 00:01")
    player.paste("moist=bbbbb")
    player.window.close()

    player = start()
    assert player.stored == [("2026-03-02", "CRANE=BBBBB MOIST=BBBBB")]
    assert len(player.rows) == 2
    assert player.find("Today's puzzle")


def test_a_trip_to_yesterday_loses_nothing(start, calendar):
    calendar.set("2026-03-03 09:00", "Australia/Sydney")
    player = start()
    player.paste_mine(WON)
    player.window.close()
    calendar.travel("America/Los_Angeles")

    player = start()
    player.press(*"SLATE")
    player.click("Later game")
    assert player.rows == WON.split()
    calendar.travel("Australia/Sydney")
    player.come_back()
    assert player.stored == [("2026-03-02", "SLATE=BBBBB"), ("2026-03-03", WON)]


def test_an_example_has_no_date_and_the_next_puzzle_has_one(player):
    for tab in ("Spelling Bee", "Wordle"):
        player.click_tab(tab)
        player.settle()
        player.click("Try an example")
        assert "No date" in player.text()
        player.click("New puzzle")
        assert "Mon 2 Mar" in player.text()
    assert [day for day, _ in player.stored] == [None, None]


def test_the_rules_of_an_empty_board_outlast_a_restart(start, calendar):
    player = start()
    player.click_tab("Wordle")
    player.click("Hard mode")
    player.window.close()
    calendar.turn()
    assert start().find("Hard mode").isChecked()


def test_redo_brings_back_a_game_that_was_undone_from_its_start(wordle):
    wordle.paste("slate=ggggg")
    wordle.click_top("New puzzle")
    wordle.paste("crane=bbbbb")
    both = wordle.stored
    for _ in range(2):
        wordle.press("Ctrl+Z", "Ctrl+Z")
        assert wordle.stored == both[:1]
        wordle.menu("Redo")
        wordle.menu("Redo")
        assert (wordle.rows, wordle.stored) == (["CRANE=BBBBB"], both)


@pytest.mark.parametrize(
    ("name", "title"),
    [("Word list", "Standard list"), ("Which words can be the answer", "Archive or other site")],
)
def test_rules_chosen_after_a_finished_game_are_for_the_next(wordle, name, title):
    wordle.paste("slate=ggggg")
    finished = wordle.wordle.session.game
    wordle.choose(name, title)
    chosen = wordle.wordle.state
    assert chosen.is_blank
    assert wordle.window.workspace.profile.games.get(finished.id) == finished
    wordle.click("Change that one instead")
    assert (wordle.rows, wordle.wordle.state.rules) == (["SLATE=GGGGG"], chosen.rules)


def test_an_archive_game_after_the_days_own_leaves_tomorrows_its_date(wordle, calendar):
    wordle.paste_mine("slate=ggggg")
    wordle.choose("Which words can be the answer", "Archive or other site")
    wordle.paste("raise=ggggg")
    calendar.turn()
    wordle.come_back()
    assert "still play" not in wordle.text()
    wordle.click("Today's puzzle")
    assert wordle.wordle.session.game.puzzle_day == calendar.day
