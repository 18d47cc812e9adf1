import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhive.errors import InputError
from wordhive.wordle.colours import GREEN, GREY, Row, colours_for
from wordhive.wordle.game import Letters, Outcome, WordleGame
from wordhive.wordle.moves import (
    backspace,
    example,
    play_word,
    remove_row,
    retype,
    set_letters,
    turn_colour,
    type_letters,
    win_board,
    with_rows,
    with_turns,
)
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Place, Tile, Turn

words = st.text("ABCD", min_size=5, max_size=5)
BLANK = WordleGame()
FIRST_TILE = Place(0, 0, 0)


def game_of(*rows):
    return with_rows(BLANK, map(Row.parse, rows))


def rows_of(game, board=0):
    return [str(row) for row in game.rows(board).values()]


def test_a_row_counts_as_soon_as_it_is_full():
    assert rows_of(type_letters(BLANK, "CRAN")) == []
    assert rows_of(type_letters(BLANK, "CRANES")) == ["CRANE=BBBBB"]


def test_a_new_row_starts_with_what_is_known():
    assert rows_of(type_letters(game_of("CRANE=GYBBB"), "CURRY"))[1] == "CURRY=GBYBB"


@given(words, words, words)
def test_starting_colours_never_claim_more_than_the_game_would_show(first, second, answer):
    game = type_letters(game_of(f"{first}={colours_for(first, answer)}"), second)
    start, true = game.rows().get(1), Row(second, colours_for(second, answer))
    if first == answer:
        assert start is None
    else:
        assert all(
            t == GREEN for s, t in zip(start.colours, true.colours, strict=True) if s == GREEN
        )
        assert start.lit <= true.lit


def test_a_clicked_colour_survives_more_typing():
    game = turn_colour(type_letters(BLANK, "CR"), FIRST_TILE)
    assert rows_of(type_letters(game, "ANE")) == ["CRANE=YBBBB"]


def test_colours_go_round_both_ways():
    game = type_letters(BLANK, "C")
    assert turn_colour(game, FIRST_TILE, -1).tile(FIRST_TILE).colour == GREEN
    assert turn_colour(game, FIRST_TILE, 3).tile(FIRST_TILE).colour == GREY


def test_a_retyped_row_keeps_its_colours_and_its_place():
    game = retype(game_of("CRANE=GYBBB", "CURRY=GBYBB"), 0, range(5))
    game = type_letters(backspace(type_letters(game, "CRX")), "OWD")
    assert rows_of(game) == ["CROWD=GYBBB", "CURRY=GBYBB"]


def test_given_colours_wait_for_their_words():
    game = with_turns(BLANK, [Turn.given("", "BYBBG"), Turn.given("", "GGGGG")])
    assert (game.outcome, game.written_rows) == (
        Outcome(True, 2, 1),
        ["?????=BYBBG", "?????=GGGGG"],
    )
    assert rows_of(play_word(play_word(game, "CRANE"), "HORSE")) == ["CRANE=BYBBG", "HORSE=GGGGG"]


def test_a_suggestion_replaces_half_a_row():
    assert rows_of(play_word(type_letters(BLANK, "XY"), "CRANE")) == ["CRANE=BBBBB"]


def test_a_full_board_is_lost_and_takes_no_more():
    game = type_letters(BLANK, "A" * 30)
    assert (game.outcome, backspace(game).outcome) == (Outcome(False, 6, 1), None)
    with pytest.raises(InputError, match="full"):
        play_word(game, "CRANE")


def test_erasing_everything_leaves_a_blank_game():
    assert backspace(backspace(turn_colour(type_letters(BLANK, "A"), FIRST_TILE))) == BLANK
    assert remove_row(remove_row(example(BLANK), 0), 0) == BLANK


def test_an_example_is_of_no_day_and_in_no_figure():
    game = win_board(play_word(example(BLANK), "GODLY"))
    assert (game.is_won, game.series, game.fresh().series) == (True, None, "wordle")


def test_a_win_that_its_rows_contradict_is_no_answer():
    assert game_of("CRANE=BBBBB", "MOIST=GGGGG").sure_answer == "MOIST"
    assert game_of("CRANE=GBBBB", "MOIST=GGGGG").sure_answer is None


def test_the_answer_colours_rows_before_and_after():
    game = set_letters(type_letters(BLANK, "SEASE"), Letters(answer="ESSAY"))
    assert rows_of(type_letters(game, "ESSAY")) == ["SEASE=YYYYB", "ESSAY=GGGGG"]


def test_keys_take_the_best_colour():
    assert game_of("LOLLY=BGGGG").letter_colours()["L"] == GREEN


def test_a_guess_goes_to_every_unsolved_board():
    game = win_board(type_letters(WordleGame(Rules(boards=2, guesses=7)), "CRANE"), 1)
    game = type_letters(game, "MOIST")
    assert game.written_rows == ["CRANE=BBBBB,GGGGG", "MOIST=BBBBB,-"]
    assert (game.tile(Place(1, 1, 0)), game.is_over) == (Tile(), False)
    assert win_board(game, 0).outcome == Outcome(True, 2, 2)


def test_a_game_survives_json_whole():
    game = type_letters(turn_colour(game_of("KÄFIG=GYBBB"), Place(0, 0, 1)), "AB")
    game = replace(turn_colour(game, Place(0, 1, 0)), letters=Letters("E")).with_list("mine")
    assert WordleGame.from_json(json.loads(json.dumps(game.to_json()))) == game
