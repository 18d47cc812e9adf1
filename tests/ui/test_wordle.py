import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from wordhive.wordle.colours import colours_for


def answers(player):
    return player.items("Possible answers", 0)


def test_a_game_by_the_advice_with_the_mouse_alone(wordle):
    for number in range(1, 7):
        guess = wordle.recommended()
        wordle.click("Play it")
        wordle.click_colours(number, colours_for(guess, "EMOJI"))
        if guess == "EMOJI":
            break
    assert f"Solved in {number}" in wordle.text()
    assert wordle.find(f"Guess {number}, EMOJI")
    wordle.click("Copy result")
    assert QApplication.clipboard().text().strip().endswith("🟩" * 5)


def test_a_game_with_the_keys_alone(player):
    player.press("Ctrl+2", *"AEONS", "Right", "Space", "Right", "Right", "Space", "Space")
    player.press(*"MILKX", "Backspace", "Y", "Right", "Space", *"DUTCH", "Right", "Space")
    assert player.rows == ["AEONS=BYBGB", "MILKY=BYBBB", "DUTCH=BYBBB"]
    assert answers(player) == ["URINE"]
    while QApplication.focusWidget() is not player.find("Possible answers"):
        player.press("Tab")
    player.press("Return")
    assert "Solved in 4" in player.text()


def test_tiles_keys_and_counts_tell_their_state(wordle):
    wordle.click_row(1, "SLATE", "BYBBB")
    wordle.click_row(2, "BROIL", "BBYBY")
    wordle.click_row(3, "LOLLY", "BGGGG")
    likely = len(answers(wordle))
    wordle.click("Obscure words")
    assert likely < len(answers(wordle)) == 9
    for name in (
        "Row 1, letter 2, L, yellow",
        "Key L, green",
        "Key S, grey",
        f"Row 3: {likely} likely.",
    ):
        assert wordle.find(name)


def test_a_right_click_goes_back(wordle):
    wordle.click("Key A")
    wordle.click("Row 1, letter 1, A, grey", Qt.MouseButton.RightButton)
    assert wordle.find("Row 1, letter 1, A, green")


def test_rows_can_be_retyped_and_removed_and_undone(wordle):
    wordle.paste("crane=bybbb moist=bgbbb")
    wordle.click("Retype row 1")
    wordle.press(*"BRAVE")
    assert wordle.rows == ["BRAVE=BYBBB", "MOIST=BGBBB"]
    wordle.click("Remove row 1")
    assert wordle.rows == ["MOIST=BGBBB"]
    wordle.click("Undo")
    assert len(wordle.rows) == 2
    wordle.click("Redo")
    assert len(wordle.rows) == 1


def test_a_guess_outside_the_list_is_marked_and_counts(wordle):
    wordle.click_row(1, "XRILL", "BGGGG")
    assert "GRILL" in answers(wordle)
    assert "Not in list" in wordle.text()


def test_letters_without_rows_by_mouse(wordle):
    wordle.click("Known letters")
    for field, letters in (("Has", "OXN"), ("Has not", "WAZEURS"), ("Pattern", ".OX.N")):
        wordle.click(field)
        for letter in letters:
            wordle.click("Unknown letter" if letter == "." else f"Key {letter}")
    assert answers(wordle) == ["TOXIN"]
    wordle.click("Has not")
    wordle.click("Key X")
    assert "X cannot be both" in wordle.text()


def test_new_letters_are_ten_words_with_none_that_was_tried(wordle):
    wordle.click_row(1, "CRANE", "BYBBB")
    wordle.settle()
    wordle.click("New letters")
    fresh = wordle.items("New letters")
    assert len(fresh) == 10
    assert not set("".join(fresh)) & set("CRANE")


def test_a_mis_click_is_marked_and_mended_in_one_click(wordle):
    wordle.click_row(1, "RIGOR", "YGGGG")
    assert "No word fits" in wordle.text()
    assert wordle.find("Row 1, letter 1").accessibleDescription() == "Check this tile"
    assert wordle.find("Make I and G grey. Then ARMOR fits")
    wordle.click("Make R (row 1, letter 1) grey. Then VIGOR fits")
    assert answers(wordle) == ["VIGOR"]
    assert not wordle.find("Row 1, letter 1").accessibleDescription()


def test_hard_mode_marks_a_row_and_names_the_rule(wordle):
    wordle.paste("cecum=gbybb candy=gybbb")
    wordle.click("Hard mode")
    assert "Row 2 breaks hard mode" in wordle.text()


def test_a_word_of_ones_own_is_compared(wordle):
    wordle.paste("trill=bgggg")
    wordle.click("Try your own word")
    wordle.press(*"QAJAQ")
    assert "slower than the advice. It can't be the answer." in wordle.text()
    assert wordle.rows == ["TRILL=BGGGG"]


def test_counts_and_hints_spoil_nothing(wordle):
    wordle.paste("aeons=bybgb milky=bybbb dutch=bybbb")
    wordle.click("Counts")
    assert "1 likely word" in wordle.text()
    wordle.click("Hints")
    for _ in range(8):
        wordle.settle()
        wordle.click("Give me a hint")
    assert "It means" in wordle.text()
    assert not wordle.find("Give me a hint").isEnabled()
    assert "URINE" not in wordle.everything_said()


def test_given_the_answer_guesses_colour_themselves(wordle):
    wordle.click("Known letters")
    wordle.click("Answer")
    wordle.press(*"ESSAY", "Escape", *"SEASE")
    assert wordle.rows == ["SEASE=YYYYB"]


def test_the_model_decides_which_words_can_be_the_answer(wordle):
    wordle.paste("guans=ggggb")
    assert "GUANO" in answers(wordle)
    wordle.choose("Which words can be the answer", "Original answers only")
    assert "No word fits" in wordle.text()


def test_a_word_is_defined_from_its_menu(wordle):
    wordle.paste("trill=bgggg")
    wordle.ask_for_menu("Possible answers", "KRILL")
    wordle.choose_from_popup("Define")
    assert wordle.message.startswith("KRILL · noun")


def test_the_days_first_win_is_its_answer_and_counts_from_tomorrow(wordle, calendar):
    profile = wordle.window.workspace.profile
    wordle.paste_mine("poppy=gbggg puppy=ggggg")
    assert "PUPPY counts as today's answer" in wordle.text()
    wordle.paste("emoji=ggggg")
    assert "today's answer" not in wordle.text()
    assert "PUPPY" not in profile.answers_used_before(calendar.day)
    calendar.turn()
    assert {"PUPPY", "EMOJI"} & profile.answers_used_before(calendar.day) == {"PUPPY"}


def test_one_click_takes_the_days_answer_back_and_another_restores_it(wordle, calendar):
    recorded = wordle.window.workspace.profile.past_answers
    wordle.paste_mine("puppy=ggggg")
    wordle.click("Take it back")
    assert "does not count" in wordle.text()
    assert recorded.on(calendar.day) is None
    wordle.press("Ctrl+Z")
    wordle.settle()
    assert (recorded.on(calendar.day), wordle.rows) == ("PUPPY", ["PUPPY=GGGGG"])
    wordle.click("Take it back")
    wordle.settle()
    wordle.click("Count it")
    wordle.settle()
    assert recorded.on(calendar.day) == "PUPPY"


def test_a_win_that_is_clicked_away_is_no_answer(wordle, calendar):
    wordle.click_row(1, "PUPPY", "GGGGG")
    wordle.settle()
    wordle.click("Row 1, letter 1")
    wordle.settle()
    assert wordle.window.workspace.profile.past_answers.on(calendar.day) is None


def test_a_row_after_the_win_is_not_shared(wordle):
    wordle.click_row(1, "CRANE", "BBBBB")
    wordle.press(*"MOIST", *"PUPPY")
    wordle.click_colours(2, "GGGGG")
    wordle.press(*"DUTCH", "Ctrl+C")
    assert QApplication.clipboard().text() == "Wordle 1,717 2/6\n\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩"


def test_an_archive_game_has_no_date_no_number_and_no_answer(wordle, calendar):
    wordle.choose("Which words can be the answer", "Archive or other site")
    wordle.paste("puppy=ggggg")
    wordle.press("Ctrl+C")
    assert QApplication.clipboard().text().startswith("Wordle 1/6")
    assert "No date" in wordle.text()
    assert "today's answer" not in wordle.text()
    assert wordle.window.workspace.profile.past_answers.on(calendar.day) is None


def test_the_focus_leaves_the_tiles_with_a_new_puzzle(wordle):
    wordle.press(*"CRANE" * 6, "Ctrl+N")
    assert not wordle.find("Row 6, letter 1").hasFocus()


def test_past_answers_can_be_seen_added_to_removed_and_undone(wordle):
    wordle.menu("Past Wordle Answers")
    assert "September 2025" in wordle.text()
    assert "1,564 answers" in wordle.text()
    QApplication.clipboard().setText("2026-01-05 puppy")
    wordle.click("Paste answers")
    assert wordle.items("Past answers")[:2] == ["PUPPY", "5 January 2026"]
    wordle.click_item("Past answers", "ABACK")
    wordle.click("Remove")
    assert "ABACK" not in wordle.items("Past answers")
    wordle.click("Undo")
    assert "1,565 answers" in wordle.text()


def test_paste_and_undo_reach_the_puzzle_from_inside_a_field(wordle):
    wordle.settle()
    wordle.click("Your opener")
    QApplication.clipboard().setText("trill=bgggg")
    wordle.press("Ctrl+V")
    assert "KRILL" in answers(wordle)
    wordle.click("Try your own word")
    wordle.press("Ctrl+Z")
    assert wordle.rows == []


def test_a_clicked_word_starts_with_the_colours_that_every_candidate_gives_it(wordle):
    wordle.paste("trill=bgggg")
    wordle.click_item("Possible answers", "KRILL")
    assert wordle.rows[1] == "KRILL=BGGGG"
    assert "Click KRILL's tiles" in wordle.text()
    wordle.click("That was the answer")
    assert "Solved in 2" in wordle.text()


@pytest.mark.parametrize("name", ["Best guesses", "Play it"])
def test_a_double_click_plays_one_word(wordle, name):
    wordle.settle()
    wordle.click("Others")
    wordle.settle()
    control = wordle.find(name)
    spot = getattr(control, "viewport", lambda: control)().mapTo(wordle.window, QPoint(20, 10))
    QTest.mouseDClick(wordle.window.windowHandle(), Qt.MouseButton.LeftButton, Qt.NoModifier, spot)
    assert len(wordle.rows) == 1


def test_closing_the_letters_leaves_no_hidden_filter(wordle):
    wordle.paste("trill=bgggg")
    wordle.click("Known letters")
    wordle.press("K")
    assert answers(wordle) == ["KRILL"]
    wordle.click("Known letters")
    assert "GRILL" in answers(wordle)


def test_hard_mode_offers_no_illegal_word(wordle):
    wordle.click("Hard mode")
    wordle.paste("salet=bbbgb")
    wordle.click("New letters")
    assert wordle.items("New letters") == []
    wordle.click("Try your own word")
    wordle.press(*"NIDOR")
    assert "Hard mode does not allow it" in wordle.text()
