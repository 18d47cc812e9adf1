"""The Bee as it is played: clues, narrowing, the big moments and the next morning."""

import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QPushButton, QScrollBar, QWidget

from tests.bee.days import COHO_DAY
from tests.pages import ANSWERS, hints_page
from tests.ui.test_bee import every_word_on_the_page

GRID, PAIRS = "Missing words by first letter and length", "Missing words by first two letters"


def blanks(start, length):
    return start + "\N{THIN SPACE}_" * (length - len(start))


@pytest.fixture
def hinted(player):
    player.paste(hints_page())
    return player


@pytest.fixture
def next_morning(hinted, calendar):
    hinted.click("Hints")
    hinted.paste(" ".join(ANSWERS[:-2]))
    calendar.turn()
    hinted.come_back()
    return hinted


def test_the_page_invites_found_words_with_one_paste(bee):
    assert "copy your found words in the game and press Paste" in bee.text()
    assert len(bee.find_all("Paste")) == 1
    bee.paste("acme cabin")
    assert "2 words found" in bee.text()
    bee.paste("acme cabin manic")
    assert bee.message == "Took 3 found words, 1 of them new."


def test_clues_open_one_at_a_time_and_only_at_hints(hinted):
    hinted.click("Counts")
    hinted.bee.panel.give_hint()
    assert "noun: " not in hinted.everything_said()
    hinted.click("Hints")
    assert "noun: " not in hinted.everything_said()
    clues = set()
    for _ in ANSWERS:
        hinted.click("Next clue")
        (clue,) = (line for line in hinted.text().splitlines() if "_" in line)
        clues.add(clue)
    assert len(clues) == len(ANSWERS)


@pytest.fixture
def last_word(player):
    """The hints leave one place, for COCO or for COHO, and the likelier is the wrong one."""
    player.paste(hints_page("OCGHIMN", COHO_DAY))
    player.click("Hints")
    player.paste(" ".join(COHO_DAY[1:]))
    return player


def test_a_refused_clue_gives_way_to_the_next_candidate(last_word):
    last_word.click("Next clue")
    assert "palm" in last_word.text()
    last_word.click("The game refused it")
    assert "salmon" in last_word.text()
    assert not every_word_on_the_page(last_word) & {"COCO", "COHO"}
    last_word.press(*"COHO", "Return")
    assert "Queen Bee" in last_word.text()


def test_a_rank_that_rests_on_a_doubtful_word_says_so(last_word):
    last_word.press(*"COCO", "Return")
    assert "Queen Bee, perhaps" in last_word.text()
    assert "Queen Bee rests on COCO" in last_word.text()
    last_word.click("No")
    assert "1 word to find" in last_word.text()
    last_word.click_top("Undo")
    last_word.settle()
    last_word.click("Yes")
    assert "You found every word" in last_word.text()
    assert "rests on" not in last_word.text()


def test_the_games_own_rank_or_genius_score_corrects_the_estimate(bee):
    bee.paste(" ".join([*ANSWERS, "AMBIANCE", "EMINENCE", "IMMINENCE", "ANEMIC", "CANINE"]))
    assert "Great (estimate), 92 points" in bee.text()
    bee.click_tab("History")
    assert "1 rank estimated" in bee.text()
    assert bee.find("Open Spelling Bee").accessibleDescription().startswith("Great (estimate): ")
    bee.click_tab("Spelling Bee")
    bee.click("Set rank")
    bee.press(*"100", "Return")
    assert "Amazing, 92 points\n8 points to Genius" in bee.text()
    bee.click("Set rank")
    bee.choose_from_popup("The game says Genius")
    assert "Genius, 92 points" in bee.text()
    bee.click_tab("History")
    assert "estimate" not in bee.text()


def test_a_beginning_is_checked_by_keys_or_by_the_mouse(hinted):
    hinted.click("Counts")
    hinted.click("Does anything start with")
    hinted.press(*"CAB", "Return")
    assert "start with CAB? Yes." in hinted.text()
    hinted.press("Esc", "B")
    assert "CAB" not in hinted.text()
    hinted.click("Cell 6")
    hinted.click("Does anything start so?")
    assert "start with BA? No." in hinted.text()


def test_the_list_is_saved_and_printed(hinted, tmp_path):
    def print_to_file():
        dialog = hinted.window.findChild(QPrintDialog)
        dialog.printer().setOutputFileName(str(tmp_path / "list.pdf"))
        dialog.done(1)

    hinted.bee.panel.save_list()
    hinted.pick_file(tmp_path / "list.txt")
    assert "6: CINEMA, MENACE" in (tmp_path / "list.txt").read_text("utf-8")
    if sys.platform == "linux":  # Elsewhere the dialog is the system's own.
        QTimer.singleShot(0, print_to_file)
        hinted.bee.panel.print_list()
        assert (tmp_path / "list.pdf").read_bytes().startswith(b"%PDF")


def test_enter_in_the_list_enters_the_word_that_is_being_spelled(hinted):
    hinted.find("Words").setFocus()
    hinted.press(*"CABIN", "Return")
    assert hinted.message == "CABIN: 5 points."
    hinted.click("Counts")
    hinted.find(GRID).setFocus()
    hinted.press("Return")
    assert "A, 4 letters · 2 words to find" in hinted.text()


def test_letters_typed_past_the_seventh_say_why_the_list_is_empty(player):
    player.press(*"CBIEMNAXY")
    assert player.items("Words") == ["Nothing starts with XY. Esc clears it."]


def test_only_the_button_gives_a_letter_and_a_found_words_clue_goes(hinted):
    hinted.click("Hints")
    for start, length in (("CI", 6), ("AM", 8), ("CI", 6)):
        hinted.click_item("Words", blanks(start, length))
    assert f"{blanks('CI', 6)} · noun" in hinted.text()
    assert not hinted.bee.state.extra_letters
    for _ in range(3):
        hinted.click("One more letter")
        hinted.settle()
    assert not hinted.find_all("One more letter")
    assert blanks("CINEM", 6) in hinted.items("Words")
    assert "CINEMA" not in every_word_on_the_page(hinted)
    hinted.press(*"CINEMA", "Return")
    assert "· noun" not in hinted.text()


def test_the_keys_reach_a_clue_and_its_letter(hinted):
    hinted.click("Hints")
    hinted.settle()
    for name, keys in (("Words", ["Down", "Return"]), ("One more letter", ["Space"])):
        while QApplication.focusWidget() is not hinted.find(name):
            hinted.press("Tab")
        hinted.press(*keys)
    assert hinted.bee.state.extra_letters == ("ACME",)


def test_spelling_does_not_narrow_the_clues(hinted):
    hinted.click("Hints")
    hinted.press(*"CAB")
    assert len(hinted.items("Words")) == len(ANSWERS)


@pytest.mark.parametrize("level", ["Hints", "Answers"])
def test_found_words_can_be_hidden_and_stay_so(hinted, start, level):
    hinted.click(level)
    hinted.paste("acme cabin")
    assert "ACME" in hinted.items("Words")
    hinted.click("Hide found")
    assert "ACME" not in hinted.items("Words")
    hinted.window.close()
    assert "ACME" not in start().items("Words")


def test_a_pair_or_a_cell_narrows_the_list(hinted):
    hinted.click("Grid and pairs")
    assert hinted.items(PAIRS, 0) == ["AC-2", "CA-3", "ME-1", "NI-2"]
    hinted.click_item(PAIRS, "CA-3")
    assert hinted.items("Words")[:-1] == ["CAME", "CANE", "CABIN"]
    hinted.click("Grid and pairs")
    hinted.click_item(GRID, "2")
    assert hinted.items("Words")[:2] == ["ACME", "ACNE"]
    assert "CAME" not in hinted.items("Words")
    hinted.click("Show all words")
    assert {"ACME", "CAME", "NIECE"} <= set(hinted.items("Words"))


def test_a_count_leads_to_its_clues_and_another_hive_starts_whole(hinted):
    hinted.click("Counts")
    hinted.paste("came acme")
    hinted.click_item(PAIRS, "CA-2")
    assert hinted.items("Words") == ["CAME"]
    assert "CA · 2 words to find" in hinted.text()
    hinted.click("Show clues")
    assert hinted.items("Words") == [blanks("CA", 4), blanks("CA", 5), "CAME"]
    hinted.paste("exlingc")
    assert blanks("EX", 5) in hinted.items("Words")


def test_the_nudge_about_longer_forms(player):
    player.paste("dehnowy")
    player.click("Counts")
    player.paste("hood deed dodo heed")
    assert "Three of your words have longer forms" in player.text()
    player.click("Which?")
    assert "Try making DEED, HEED and HOOD longer." in player.text()
    player.paste("hooded heeded")
    assert "One of your words has a longer form" in player.text()


def test_genius_and_queen_bee_get_a_moment(hinted):
    hinted.paste(" ".join(ANSWERS[:10]))
    assert "Genius!" in hinted.text()
    hinted.come_back()
    assert "Genius!" in hinted.text()
    hinted.paste(" ".join(ANSWERS[:11]))
    assert "1 word to find" in hinted.text()
    hinted.paste(" ".join(ANSWERS))
    assert "Queen Bee!" in hinted.text()


def test_a_doubted_word_wins_no_rank_and_takes_no_blank(hinted):
    hinted.paste(" ".join(ANSWERS[:9]))
    before = hinted.items("Words")
    hinted.press(*"MANIAC", "Return")
    assert "not counted" in hinted.message
    hinted.click_item("Words", before[-1])
    hinted.click_item("Words", "MANIAC")
    assert "MANIAC · 6 points" in hinted.text()
    assert "Amazing, 31 points" in hinted.text()
    assert "MENACE" in hinted.items("Words")
    hinted.click("Accepted")
    assert "Genius, 37 points" in hinted.text()


def test_the_next_mornings_answers_show_what_was_missed_and_settle_the_rank(next_morning):
    player = next_morning
    player.paste(" ".join([*ANSWERS, "MANIC"]))
    player.click("The answers")
    assert "You missed 3 words" in player.text()
    assert player.message.startswith("Learned that the Times takes 13 words and refuses ")
    assert player.items("Words", 0)[:3] == ["CINEMA", "MANIC", "MENACE"]
    assert player.items("Words", 1)[0].startswith("noun: ")
    player.click_tab("History")
    player.settle()
    assert "Amazing: 1" in player.find("Chart of Bee ranks").accessibleDescription()


def test_the_answers_lead_back_from_todays_page(next_morning):
    next_morning.click("Today's puzzle")
    QApplication.clipboard().setText(" ".join(ANSWERS))
    next_morning.menu("Paste Yesterday's Bee Answers")
    next_morning.click("Learn this")
    assert "You missed 2 words" in next_morning.text()
    assert next_morning.message.startswith("Learned that the Times takes 12 words")
    next_morning.click("Counts")
    assert not every_word_on_the_page(next_morning) & {"CINEMA", "MENACE"}


def test_yesterdays_own_words_can_still_be_pasted(next_morning):
    next_morning.paste(" ".join(ANSWERS))
    next_morning.click("My words")
    assert "Queen Bee!" in next_morning.text()


def test_undo_takes_back_what_the_morning_taught(next_morning):
    next_morning.paste(" ".join(ANSWERS))
    next_morning.click("The answers")
    next_morning.settle()
    next_morning.click("Undo")
    assert "You missed" not in next_morning.text()
    assert not next_morning.window.workspace.profile.lessons.batches()


@pytest.mark.parametrize("size", [(356, 300), (440, 360)])
def test_a_small_panel_has_one_scroll_bar_and_clips_no_button(player, size):
    panel = player.bee.panel
    panel.setFixedSize(*size)
    player.paste("ngilate")
    player.paste("gaining eating tinge")
    for name in ("Counts", "Hints", "Next clue", "Grid and pairs", "Answers"):
        player.click(name)
        player.settle()
        shown = [each for each in panel.findChildren(QWidget) if each.isVisible()]
        assert sum(isinstance(each, QScrollBar) for each in shown) == 1
        buttons = (each for each in shown if isinstance(each, QPushButton))
        assert all(each.width() >= each.sizeHint().width() for each in buttons)
