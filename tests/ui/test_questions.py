"""What the window asks and tells about a file or a paste, rather than misread it."""

import json
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication

from tests.pages import ANSWERS
from tests.ui.test_inbox import drop
from wordhive.wordle.history import PastAnswer

CASES = Path(__file__).parents[1] / "fixtures" / "cases"
TWO_WORDS_A_DAY = "2026-01-13,crane,spoil\n2026-01-14,slate,widow"
SQUARES = "2/6\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩"
TODAYS_SHARE, YESTERDAYS_SHARE = f"Wordle 1,717 {SQUARES}", f"Wordle 1,716 {SQUARES}"


@pytest.fixture
def file_of(tmp_path):
    def write(text):
        (tmp_path / "mine.txt").write_text(text, "utf-8")
        return tmp_path / "mine.txt"

    return write


def own_lists(player):
    player.settle()
    workspace = player.window.workspace
    return {
        name: set(workspace.profile.lexicon(name))
        for name in workspace.profile.library.imported_names()
    }


def dated_answers(player):
    player.settle()
    return [answer for answer in player.window.workspace.profile.past_answers.all() if answer.day]


def compose(text):
    """As the system does it: only for a widget that says that it takes composed text."""
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(QApplication.focusObject(), query)
    assert query.value(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(QApplication.focusObject(), QInputMethodEvent("´", []))
    commit = QInputMethodEvent()
    commit.setCommitString(text)
    QApplication.sendEvent(QApplication.focusObject(), commit)


@pytest.mark.parametrize(
    ("choice", "words"), [("Column 2", "PERRO GATO"), ("All of them", "DOG PERRO CAT GATO")]
)
def test_a_lists_column_is_chosen_from_its_first_rows(player, file_of, choice, words):
    drop(player, file_of("dog,perro\ncat,gato"))
    assert player.items("The first rows") == ["dog", "perro", "cat", "gato"]
    assert own_lists(player) == {}
    player.click(choice)
    assert own_lists(player) == {"mine": set(words.split())}


def test_the_column_of_answers_is_chosen_too(player):
    player.paste(TWO_WORDS_A_DAY)
    player.click("Column 3")
    assert player.message == "That is 2 past Wordle answers."
    player.click("Remember them")
    assert [answer.word for answer in dated_answers(player)] == ["WIDOW", "SPOIL"]


def test_the_window_of_past_answers_asks_as_well(player):
    QApplication.clipboard().setText(TWO_WORDS_A_DAY)
    player.menu("Past Wordle Answers")
    player.click("Paste answers")
    player.settle()
    player.click("Column 2")
    assert [answer.word for answer in dated_answers(player)] == ["SLATE", "CRANE"]


def test_a_file_of_either_kind_shows_its_first_rows(player):
    drop(player, CASES / "used-flag.csv")
    lines = (CASES / "used-flag.csv").read_text("utf-8").splitlines()
    assert player.items("The first rows") == lines[:6]
    player.click("A word list")
    assert len(own_lists(player)["used-flag"]) == 8


def test_answers_wait_until_what_is_left_out_has_been_seen(player):
    player.paste("2026-01-13 spoil\n2026-01-14 wdiow\n2026-01-15 crane\n2205-01-16 slate")
    assert "2 past Wordle answers, with 2 left out" in player.text()
    misspelt, to_come = player.find("What was left out").toPlainText().splitlines()
    assert misspelt.startswith('Line 2, "2026-01-14 wdiow", is left out.')
    assert to_come == 'Line 4, "2205-01-16", is left out. That day is still to come.'
    assert dated_answers(player) == []
    player.click("Remember them")
    assert dated_answers(player)[0] == PastAnswer("CRANE", date(2026, 1, 15))


def test_a_second_answer_for_a_day_is_named(player):
    player.paste("2026-01-13 spoil\n2026-01-14 widow")
    player.click("Remember them")
    assert "2 of them new" in player.message
    player.paste("2026-01-14 crane\n2026-01-15 slate")
    player.click("Remember them")
    assert "Left out CRANE: 2026-01-14 already has the answer WIDOW." in player.message
    assert [answer.word for answer in dated_answers(player)] == ["SLATE", "WIDOW", "SPOIL"]


def test_a_line_among_rows_is_named(player):
    player.paste("CRANE BYBBB\nMOIST")
    assert 'Line 2, "MOIST", is left out.' in player.message


def bee_of(day, answers):
    return {"printDate": day, "centerLetter": "c", "outerLetters": "biemna", "answers": answers}


def test_a_bees_preview_accounts_for_today_and_shows_none_of_its_answers(player):
    today = bee_of("2026-03-02", ["iceman"])
    player.paste(json.dumps({"today": today, "yesterday": bee_of("2026-03-01", ANSWERS[:2])}))
    told = player.find("What was left out").toPlainText()
    assert "looks incomplete" in told
    assert "not over yet" in told
    assert "iceman" not in (told + player.text()).lower()
    player.click("Learn this")
    player.settle()
    (batch,) = player.window.workspace.profile.lessons.batches()
    assert (batch.accepted, batch.refused) == (2, 0)


def test_todays_bee_alone_teaches_nothing(player):
    player.paste(json.dumps(bee_of("2026-03-02", ANSWERS)))
    assert "not over yet" in player.text()
    assert not player.find("Learn this").isEnabled()


@pytest.mark.parametrize(
    ("words", "choice", "typed", "played"),
    [
        ("fogão limão aviões", "Ignore accents", "fogão", "FOGAO"),
        ("señal árbol", "Ignore all but Ñ", "ñáñez", "ÑAÑEZ"),
        ("kırık kilim dağcı", "Turkish: i is not ı", "kiıim", "KİIİM"),
        ("fogão limão aviões", "Keep accents", "fogão", "FOGÃO"),
    ],
)
def test_accents_are_offered_and_typing_follows(wordle, file_of, words, choice, typed, played):
    drop(wordle, file_of("\n".join(words.split())))
    wordle.click("Accents")
    assert set(wordle.items("The first rows", 0)) <= set(words.upper().split())
    wordle.click(choice)
    wordle.settle()
    wordle.window.lists.use("mine")
    assert list(own_lists(wordle)) == ["mine"] == [wordle.wordle.state.list_name]
    wordle.window.activateWindow()
    wordle.wait_until(wordle.window.isActiveWindow)
    compose(typed)
    assert wordle.wordle.state.guesses == (played,)


def test_a_folded_import_is_undone_in_one_step(wordle):
    drop(wordle, CASES / "accents.txt")
    wordle.click("Accents")
    wordle.click("Ignore accents")
    assert "FOGAO" in own_lists(wordle)["accents"]
    assert not wordle.find_all("Accents")
    wordle.click_top("Undo")
    assert (own_lists(wordle), wordle.wordle.state.list_name) == ({}, "wordle")


def test_a_folded_list_folds_the_letter_fields_and_shows_its_spelling(wordle):
    drop(wordle, CASES / "accents.txt")
    wordle.click("Accents")
    wordle.click("Ignore accents")
    wordle.click_first("Use it")
    wordle.settle()
    wordle.click("Known letters")
    wordle.find("Pattern").insert("fogão")
    assert wordle.wordle.state.letters.pattern == "FOGAO"
    assert wordle.items("Possible answers", 0) == ["FOGÃO"]


def test_the_bee_takes_composed_keys_wherever_the_focus_is(player):
    compose("é")
    player.press("Tab")
    compose("ñ")
    assert list(player.bee.state.cells[:2]) == ["É", "Ñ"]


def test_a_shares_number_dates_its_game(wordle):
    wordle.click_row(1, "CRANE", "BYBBB")
    wordle.paste(YESTERDAYS_SHARE)
    assert "1 March 2026" in wordle.message
    wordle.press(*"AEONSURINE")
    games = [("2026-03-01", "AEONS=BYBGB URINE=GGGGG"), ("2026-03-02", "CRANE=BYBBB")]
    assert wordle.stored == games
    wordle.click("Later game")
    wordle.paste(YESTERDAYS_SHARE)
    assert (wordle.stored, wordle.rows[0]) == (games, "AEONS=BYBGB")


def test_todays_share_colours_todays_words(wordle):
    wordle.press(*"AEONSURINE")
    wordle.paste(TODAYS_SHARE)
    assert wordle.stored == [("2026-03-02", "AEONS=BYBGB URINE=GGGGG")]
