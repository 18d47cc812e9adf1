"""The window around the panels: the question, the one notice, the choices and the folding."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame, QScrollBar

from wordhive.help_level import HelpLevel
from wordhive.ui.message import Message, Offer
from wordhive.ui.wordle.board import geometry
from wordhive.wordle.rules import Rules
from wordhive.wordle.variants import DAILY_VARIANTS

ASKED = "How much should"
NARROW = (380, 640)


def notices(player):
    player.settle()
    frames = player.window.findChildren(QFrame)
    return [
        f.message.text for f in frames if f.isVisible() and f.property("role") in ("note", "alarm")
    ]


def place(player, name):
    player.settle()
    widget = player.find(name)
    return widget.mapTo(player.window, QPoint()), widget.size()


def test_no_word_shows_until_a_level_is_chosen_on_any_day(start, calendar):
    for _ in range(2):
        player = start(level=None)
        player.paste("cbiemna")
        assert ASKED in player.text()
        assert "AMBIENCE" not in player.everything_said()
        player.paste("trill=bgggg")
        assert ASKED in player.text()
        assert "KRILL" not in player.everything_said()
        player.window.close()
        calendar.turn()


@pytest.mark.parametrize("level", ["Counts", "Hints", "Answers"])
def test_a_click_on_a_level_answers_for_both_games_and_for_good(start, level):
    player = start(level=None)
    player.paste("cbiemna")
    player.paste("trill=bgggg")
    player.click(level)
    for _ in range(2):
        for tab in ("Spelling Bee", "Wordle"):
            player.click_tab(tab)
            assert ASKED not in player.text()
            assert player.find(level).isChecked()
        player.window.close()
        player = start(level=None)


def test_a_game_stored_at_answers_is_at_counts_for_one_who_never_chose(start):
    player = start()  # As an older release, this stores the game's level and no choice.
    player.paste("trill=bgggg")
    player.window.close()
    player = start(level=None)
    assert ASKED in player.text()
    assert "KRILL" not in player.everything_said()
    player.click("Counts")
    player.window.close()
    assert start(level=None).wordle.session.game.level == HelpLevel.COUNTS


def test_a_review_waits_for_a_level(start):
    player = start(level=None)
    player.paste("raise=bbbbb month=bbbbb fuzzy=ggggg")
    player.settle()
    assert not player.find_all("Copy result")
    player.click("Counts")
    player.settle()
    assert player.find_all("Copy result")


def test_notices_take_turns(start, calendar):
    player = start(level=None)
    player.paste("cbiemna")
    calendar.turn()
    player.come_back()
    player.bee.panel.noticed.emit(Message("The panel's own"))
    player.window.workspace.warned.emit("A warning")
    player.window.workspace.show_error("An error")
    for text, way_out in (
        ("An error", "Dismiss"),
        ("A warning", "Dismiss"),
        (ASKED, "Hints"),
        ("from yesterday", "Dismiss"),
    ):
        [shown] = notices(player)
        assert text in shown
        bar = player.window.messages if text == "An error" else player.window.page
        player.click_on(next(it for it in player.find_all(way_out) if bar.isAncestorOf(it)))
    player.settle()
    player.bee.panel.noticed.emit(Message("The panel's own"))
    assert notices(player) == ["The panel's own"]


def test_a_closed_notice_does_not_come_back(bee):
    closed = []
    note = Message("Once is enough", dismiss=lambda: closed.append(True))
    bee.bee.panel.noticed.emit(note)
    bee.settle()
    bee.click("Dismiss")
    bee.bee.panel.noticed.emit(note)
    assert (notices(bee), closed) == ([], [True])


@pytest.mark.parametrize("size", [NARROW, (1040, 720)])
def test_no_notice_moves_the_tiles(start, size):
    player = start(size, HelpLevel.HINTS)
    player.paste("trill=bgggg")
    before = place(player, "Row 1, letter 5")
    player.window.workspace.warned.emit("A warning")
    assert place(player, "Row 1, letter 5") == before
    player.click("Row 1, letter 1")  # Which ends the message about the paste.
    assert place(player, "Row 1, letter 5") == before


def test_the_rules_are_behind_a_button_that_names_them(wordle):
    assert not wordle.find_all("Hard mode")
    wordle.click("Choices, Wordle")
    wordle.click("Hard mode")
    assert wordle.find("Choices").text() == "Wordle · hard mode"
    assert not wordle.find_all("Hard mode")


def test_the_rules_can_be_chosen_by_keys_alone(wordle):
    while QApplication.focusWidget() is not wordle.find("Choices"):
        wordle.press("Tab")
    wordle.press("Space", "Tab", "Down", "Down", "Down", "Return")
    assert wordle.find("Choices").text() == "Quordle"
    wordle.press(*"CRANE")
    assert wordle.wordle.state.guesses == ("CRANE",)


def test_a_narrow_window_folds_the_keys_away_and_a_click_brings_them_back(start):
    player = start(NARROW)
    player.pick_letters("CBIEMNA")
    for tab, key, keys in (("Spelling Bee", "Shuffle", "buttons"), ("Wordle", "Key Q", "keyboard")):
        player.click_tab(tab)
        player.settle()
        assert not player.find_all(key)
        player.click(f"Show {keys}")
        assert player.find_all(key)


def test_follow_folds_the_keyboard_away_at_any_width(wordle, monkeypatch):
    monkeypatch.setattr("wordhive.ui.follow.grabbing.why_no_picture", lambda: "")
    monkeypatch.setattr("wordhive.ui.follow.following.Following.start", lambda _: None)
    wordle.click("Follow my game")
    assert not wordle.find_all("Key Q")
    wordle.click("Follow my game")
    assert wordle.find_all("Key Q")


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_several_boards_fit_their_least_room_at_every_turn(boards):
    for guesses, in_use in product(DAILY_VARIANTS[boards].guesses, range(1, 17)):
        if in_use <= guesses:
            rules = Rules(boards, guesses=guesses)
            room = QSize(356, geometry.least_height(rules))
            tiles, _ = geometry.several_boards(rules, room, in_use)
            for at, box in tiles.items():
                assert box.right() < room.width()
                assert box.bottom() < room.height()
                is_fresh = in_use - 2 <= at.row < in_use
                assert box.height() >= (geometry.LOWEST_ROW if is_fresh else 2)


def test_the_wheel_over_the_calendar_scrolls_the_page(start):
    player = start(NARROW)
    player.paste_mine("trill=bgggg drill=ggggg")
    player.click_tab("History")
    player.settle()
    [bar] = (it for it in player.window.findChildren(QScrollBar) if it.isVisible())
    bar.setValue(bar.maximum())
    days, month = player.find("Calendar"), player.find("Month").currentText()
    spot = QPointF(days.mapTo(player.window, days.rect().center()))
    QTest.wheelEvent(player.window.windowHandle(), spot, QPoint(0, 120))
    player.settle()
    assert bar.value() < bar.maximum()
    assert player.find("Month").currentText() == month


@pytest.mark.parametrize(
    ("tab", "asked"),
    [
        ("Wordle", ["play_advice", "give_hint"]),
        ("Spelling Bee", ["give_hint", "print_list", "save_list"]),
        ("History", []),
    ],
)
def test_keys_reach_the_panel_that_can_act_on_them(player, tab, asked):
    player.click_tab(tab)
    player.settle()
    heard = []
    if panel := getattr(player.window.page, "panel", None):
        for name in ("play_advice", "give_hint", "print_list", "save_list"):
            setattr(panel, name, lambda name=name: heard.append(name))
    player.press("Ctrl+Return", "Ctrl+G", "Ctrl+P", "Ctrl+S")
    assert heard == asked


@pytest.mark.parametrize(
    ("rows", "choice", "title"),
    [
        ("RAISE=BBBBB", "Boards", "4 boards (Quordle)"),
        ("RAISE=BBBBB MONTH=GGGGG", "Word list", "French list"),
    ],
)
def test_a_peek_does_not_carry_into_a_game_that_other_rules_begin(start, rows, choice, title):
    player = start(level=HelpLevel.COUNTS)
    player.paste(rows)
    player.click("Answers")
    player.choose(choice, title)
    assert (player.rows, player.wordle.session.game.level) == ([], HelpLevel.COUNTS)


def test_no_message_widens_a_narrow_window(start):
    player = start(NARROW)
    player.window.workspace.say("Which?", *[Offer("A long answer to it", print)] * 3)
    player.settle()
    assert player.window.size().toTuple() == NARROW
    assert all(it.width() >= it.sizeHint().width() for it in player.find_all("A long answer to it"))
