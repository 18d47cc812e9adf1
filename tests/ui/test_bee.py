import random
import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QTableView,
    QWidget,
)

from tests.pages import ANSWERS, LETTERS, hints_page
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import lesson_from_answers
from wordhive.bee.scene import Act
from wordhive.profile.changes.lessons import LearnBee

CELLS = dict(zip(LETTERS, ["Centre cell", *(f"Cell {n}" for n in range(1, 7))], strict=True))


def spell(player, word):
    for letter in word:
        player.click(CELLS[letter])


def every_word_on_the_page(player):
    """All that could be seen or spoken, whether or not it is in view."""
    player.settle()
    texts = []
    for widget in player.window.findChildren(QWidget):
        texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text())
        elif isinstance(widget, QAbstractItemView) and player.bee.isAncestorOf(widget):
            model = widget.model()
            texts += [
                str(model.index(row, column).data(role))
                for row in range(model.rowCount())
                for column in range(model.columnCount())
                for role in (Qt.DisplayRole, Qt.ToolTipRole, Qt.AccessibleTextRole)
            ]
    return set(re.findall(r"[A-Z]+", " ".join(texts).upper()))


def test_a_game_with_the_mouse_alone(player):
    player.click("Centre cell, empty")
    player.pick_letters("CBI")
    assert not player.find("Letter C").isEnabled()
    player.pick_letters("EMNA")
    assert player.items("Words")[:2] == ["AMBIANCE", "AMBIENCE"]
    spell(player, "CIN")
    assert "CINEMA" in player.items("Words")
    assert "CABIN" not in player.items("Words")
    spell(player, "EMAA")
    player.click("Delete")
    player.click("Enter")
    assert player.message == "CINEMA: 6 points."
    player.click_item("Words", "AMBIENCE")
    assert "21 points" in player.text()
    assert "1 of 2 pangrams" in player.text()
    player.click("Shuffle")
    player.click("Copy words")
    player.settle()
    assert "CABIN" in QApplication.clipboard().text().split()
    player.click("New puzzle")
    assert "Set today's seven letters" in player.text()
    player.click("Undo")
    assert "21 points" in player.text()


def test_a_game_with_the_keys_alone(player):
    player.press(*"CBIEMNX", "Ctrl+Z", "A", *"CINEMA", "Return", *"CABINN", "Backspace", "Return")
    assert "11 points" in player.text()
    while QApplication.focusWidget() is not player.find("Words"):
        player.press("Tab")
    player.press("Right", "Return")
    player.settle()
    assert player.bee.state.found == ("CINEMA", "CABIN", "AMBIENCE")
    player.press("Ctrl+N")
    assert player.find("Centre cell, empty")


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("ACE", "too short"),
        ("BEANIE", "centre"),
        ("CAKE", "no K"),
        ("CCCC", "not in the word list"),
    ],
)
def test_enter_says_why_a_word_does_not_count(bee, word, cause):
    bee.press(*word, "Return")
    assert cause in bee.message
    assert not bee.bee.state.found


def test_a_click_lands_in_the_polygon_not_the_box(bee):
    for name in CELLS.values():
        cell = bee.find(name)
        bee.click_at(cell, QPoint(cell.width() // 12, cell.height() // 2))
    assert bee.bee.pad.spelling == LETTERS
    bee.click_at(bee.find("Cell 1"), QPoint(4, 4))
    assert bee.bee.pad.spelling == LETTERS


def test_a_drag_or_the_menu_changes_the_centre_or_a_letter(bee):
    window, left = bee.window, Qt.MouseButton.LeftButton
    start, end = (
        bee.find(n).mapTo(window, bee.find(n).rect().center()) for n in ("Cell 3", "Centre cell")
    )
    QTest.mousePress(window.windowHandle(), left, Qt.NoModifier, start)
    QTest.mouseMove(window.windowHandle(), end)
    QTest.mouseRelease(window.windowHandle(), left, Qt.NoModifier, end)
    assert bee.find("Centre cell, E")
    bee.click("Cell 1", Qt.MouseButton.RightButton)
    bee.choose_from_popup("Change this letter")
    bee.click("Letter X")
    bee.click("Done")
    assert bee.bee.state.hive.letters == "EXICMNA"


def test_the_list_and_the_minimum_length_can_be_changed(bee):
    bee.choose("Word list", "SOWPODS list")
    assert len(bee.items("Words")) == 91
    bee.choose("Minimum length", "3+ letters")
    assert "ACE" in bee.items("Words")


def test_unlikely_words_are_one_click_away(bee):
    *shown, fold = bee.items("Words")
    assert "NANCE" not in shown
    bee.click_item("Words", fold)
    assert "NANCE" in bee.items("Words")


@pytest.mark.parametrize("seed", range(3))
def test_below_answers_no_click_shows_an_unfound_word_anywhere(bee, seed, monkeypatch, tmp_path):
    chance, panel, printed = random.Random(seed), bee.bee.panel, []
    monkeypatch.setattr("wordhive.ui.bee.printing.print_text", lambda _, text: printed.append(text))
    if seed:
        bee.paste(hints_page())
    for word in ("CABIN", "ACME", "MICE", "MICE"):
        bee.click_item("Words", word)
    bee.click("Define")
    levels = ["Counts", "Hints"]
    bee.click(levels[seed % 2])
    for _ in range(25):
        names = [name for name in (*levels, *Act, "Grid and pairs") if bee.find_all(name)]
        views = [it for it in panel.findChildren(QTableView) if it.isVisible()]
        cells = [
            (it.accessibleName(), text) for it in views for text in bee.items(it.accessibleName())
        ]
        if cells and chance.random() < 0.4:
            bee.click_item(*chance.choice(cells))
        else:
            bee.click(chance.choice(names))
        bee.settle()
        # The Times' refusal of a found word is told by its name, and NICE is also a rank.
        told = set(bee.message.rstrip(".").split()) & {"CABIN", "ACME"}
        assert every_word_on_the_page(bee) & panel.solution.unfound <= {"NICE", *told}
    QApplication.clipboard().clear()
    bee.click("Copy words")
    panel.print_list()
    panel.save_list()
    bee.pick_file(tmp_path / "list.txt")
    assert printed == [(tmp_path / "list.txt").read_text("utf-8")]
    assert not set(re.findall("[A-Z]+", printed[0].upper())) & panel.solution.unfound
    assert set(QApplication.clipboard().text().split()) == panel.solution.found


def test_hints_set_the_hive_the_totals_and_the_counts(player):
    player.paste(hints_page(words=[*ANSWERS, "CCABBIE"]))
    assert "13 words, 55 points" in player.text()
    assert "About" not in player.text()
    assert "CC, 7 letters" in player.items("Words")
    player.paste("came, cabin")
    player.click("Counts")
    assert "CA-1" in player.items("Missing words by first two letters")
    assert player.items("Missing words by first letter and length")[-1] == "11"


def test_hints_for_other_letters_are_another_game(player):
    player.pick_letters("EXLINGC")
    player.paste(hints_page())
    assert "does not count" in player.message
    assert player.stored == [("2026-03-02", "EXLINGC"), (None, "CBIEMNA")]
    assert "12 words, 48 points" in player.text()


def test_one_click_refuses_a_word_and_undo_takes_it_back(bee):
    bee.ask_for_menu("Words", "CABIN")
    bee.choose_from_popup("The Times refused it")
    assert "CABIN" not in bee.items("Words")
    bee.click_top("Undo")
    assert "CABIN" in bee.items("Words")


def test_one_click_adds_a_missing_word_for_good(bee):
    bee.press(*"CCCC", "Return")
    bee.settle()
    bee.click("The Times accepted it")
    bee.click("New puzzle")
    bee.pick_letters("CXYZEMA")
    assert "CCCC" in bee.items("Words")


def test_refusals_are_learned_only_after_the_preview(bee):
    lessons = bee.window.workspace.profile.lessons
    bee.paste(" ".join(ANSWERS))
    bee.menu("Paste Yesterday's Bee Answers")
    assert "MANIC" in bee.items("Refused words")
    assert not lessons.batches()
    bee.find("Learn this").setFocus()
    QTest.keyClick(bee.find("Learn this"), Qt.Key.Key_Return)
    bee.settle()
    assert lessons.verdicts().get("MANIC") is False
    bee.menu("What the Bee Has Learned")
    assert bee.items("Accepted words") == sorted(ANSWERS)
    bee.click("Forget")
    bee.settle()
    assert not lessons.batches()
    bee.click("Undo")
    assert bee.items("Lessons", 0) == [f"Answers for {LETTERS}"]


def test_the_next_letter_goes_where_undo_left_off(player):
    player.press(*"CBX", "Ctrl+Z", *"IEMZ", "Backspace", *"NA")
    assert player.bee.state.hive.letters == LETTERS


def test_the_teaching_preview_does_not_spoil_today(bee):
    bee.click("Counts")
    bee.paste(" ".join(ANSWERS))
    bee.menu("Paste Yesterday's Bee Answers")
    assert "would spoil it" in bee.text()
    assert not bee.items("Refused words")


def test_a_few_found_words_are_not_taken_for_all_the_answers_without_a_warning(bee):
    QApplication.clipboard().setText("acme cabin")
    bee.menu("Paste Yesterday's Bee Answers")
    assert "only part of the answers" in bee.text()


def test_yesterdays_level_never_shows_todays_words(bee, calendar):
    calendar.turn()
    bee.come_back()
    bee.click("Today's puzzle")
    bee.menu("Counts")
    bee.pick_letters("EXLINGC")
    assert "EXCELLING" not in bee.items("Words")
    bee.click("Earlier game")
    assert "EXCELLING" not in every_word_on_the_page(bee)
    assert "CINEMA" in bee.items("Words")


def test_a_mark_wins_over_an_undated_bee_even_in_yesterdays_game(bee, calendar):
    calendar.turn()
    bee.come_back()
    lesson = lesson_from_answers(Hive(LETTERS), ANSWERS, None)
    bee.window.workspace.apply(LearnBee("Undated", (lesson,), calendar.day))
    bee.ask_for_menu("Words", "CABIN")
    bee.choose_from_popup("The Times refused it")
    assert "refuses CABIN" in bee.message
    assert "CABIN" not in bee.items("Words")


def test_a_doubted_word_does_not_count_until_it_is_confirmed(bee):
    bee.press(*"NANCE", "Return")
    assert "probably does not take NANCE" in bee.message
    assert not bee.bee.state.found
    bee.click("The Times accepted it")
    assert "1 word found" in bee.text()
    bee.click_top("Undo")
    assert "1 word found" not in bee.text()
    assert not bee.window.workspace.profile.lessons.batches()


def test_hide_found_follows_a_setting_that_is_restored(bee):
    bee.click_item("Words", "CINEMA")
    bee.window.workspace.configure(hides_found_words=True)
    assert "CINEMA" not in bee.items("Words")
    assert bee.find("Hide found").isChecked()
    bee.click("Hide found")
    assert "CINEMA" in bee.items("Words")
    assert not bee.window.workspace.settings.hides_found_words
