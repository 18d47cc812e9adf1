import pytest
from PySide6.QtWidgets import QScrollArea

from wordhive.wordle.colours import colours_for

ANSWERS = ["GLOAT", "CLASP", "USAGE", "BONGO", "MURKY", "VIVID", "JOLLY", "FETCH"]
TITLES = {2: "2 boards (Dordle)", 4: "4 boards (Quordle)", 8: "8 boards (Octordle)"}


def choose_boards(player, boards):
    player.click_tab("Wordle")
    player.choose("Boards", TITLES[boards])
    return player


def play(player, word=None):
    """Type a word, or take the advice, and colour it on each open board."""
    open_boards = player.wordle.state.open_boards
    if word:
        player.settle()
        player.press(*word)
    else:
        word = player.recommended()
        player.click("Play it")
    for board in open_boards:
        number = len(player.wordle.state.turns)
        player.click_colours(number, colours_for(word, ANSWERS[board]), board + 1)
    player.settle()


@pytest.fixture
def quordle(player):
    return choose_boards(player, 4)


@pytest.mark.parametrize(("boards", "size"), [(2, (800, 600)), (4, (800, 600)), (8, (1280, 720))])
def test_a_game_by_the_advice_fits_its_window_and_is_reviewed_and_kept(start, boards, size):
    player = choose_boards(start(size), boards)
    while not player.wordle.state.is_over:
        play(player)
        assert not player.wordle.findChild(QScrollArea).verticalScrollBar().maximum()
    guesses = player.wordle.state.guesses
    assert set(ANSWERS[:boards]) <= set(guesses)
    assert f"Solved in {len(guesses)}" in player.text()
    assert "It solved board 2" in player.text()
    player.window.close()
    assert start(size).wordle.state.guesses == guesses


def test_tiles_keys_and_captions_tell_of_each_board(quordle):
    play(quordle, "CLASP")
    assert quordle.find("Board 1, row 1, letter 2, L, green")
    assert quordle.find("Board 3, row 1, letter 4, S, yellow")
    assert quordle.find("Key S, grey, solved, yellow, grey")
    assert "Solved in 1" in quordle.text()
    quordle.click("Show board 3")
    assert "USAGE" in quordle.items("Possible answers", 0)


def test_a_solved_board_takes_no_more_guesses(quordle):
    play(quordle, "CLASP")
    play(quordle, "MOUND")
    assert quordle.find("Board 2, row 2, letter 1, empty")
    assert quordle.find("Board 1, row 2, letter 1, M, grey")


def test_certain_colours_fill_themselves_in(quordle):
    play(quordle, "BLOAT")
    play(quordle, "FUDGE")
    quordle.press(*"GLOAT")
    assert quordle.wordle.state.solved_in[0] == 3


def test_a_typed_word_starts_in_the_same_colours_before_the_words_are_found(quordle):
    play(quordle, "BLOAT")
    play(quordle, "FUDGE")
    quordle.wordle.panel.stop()
    quordle.wordle.type_text("GLOAT")
    assert quordle.wordle.state.solved_in[0] == 3


def test_a_loss_asks_for_each_missing_answer(player):
    player.paste("CLAMP=BGYBB,GGGBG")
    player.choose("Guesses allowed", "2 guesses")
    play(player, "BLOAT")
    for board, answer in enumerate(ANSWERS[:2], start=1):
        assert f"What was the answer on board {board}?" in player.text()
        player.click_item("Possible answers", answer)
    assert "The answers were GLOAT and CLASP" in player.text()


def test_one_click_says_that_a_guess_won_a_board(quordle):
    quordle.press(*"USAGE")
    quordle.click("That was the answer on board 3")
    assert quordle.wordle.state.solved_in == (None, None, 1, None)
    quordle.click("Undo")
    assert not any(quordle.wordle.state.solved_in)


def test_a_slip_is_mended_on_its_own_board(quordle):
    play(quordle, "RIGOR")
    quordle.click_colours(1, "YGGGG", board=2)
    assert "No word fits board 2" in quordle.text()
    quordle.click_first("Make R")
    assert quordle.find("Board 2, row 1, letter 1, R, grey")


def test_below_answers_no_board_shows_a_word(quordle):
    play(quordle, "BLOAT")
    assert "GLOAT" in quordle.everything_said()
    quordle.click("Counts")
    assert "GLOAT" not in quordle.everything_said()


def test_the_number_of_guesses_can_be_changed(quordle):
    quordle.choose("Guesses allowed", "4 guesses")
    for word in ("CRANE", "MOIST", "DUMPY", "BLOAT"):
        play(quordle, word)
    assert "Out of guesses" in quordle.text()
    quordle.choose("Guesses allowed", "9 guesses")
    assert quordle.recommended()


def test_another_number_of_boards_keeps_the_game_in_progress(wordle):
    wordle.paste("crane=bybbb")
    wordle.choose("Boards", TITLES[2])
    play(wordle, "CLASP")
    assert [rows for _, rows in wordle.stored] == ["CRANE=BYBBB", "CLASP=BGYBB,GGGGG"]


def test_the_arrow_keys_cross_from_board_to_board(quordle):
    quordle.press(*"CRANE", *["Right"] * 5, "Space")
    assert quordle.find("Board 2, row 1, letter 1, C, yellow")
