import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhive.errors import InputError
from wordhive.wordle.board import Board
from wordhive.wordle.colours import GREEN, GREY, Row, colours_for
from wordhive.wordle.tiles import line_of

words = st.text("ABCD", min_size=5, max_size=5)


def board_of(*rows):
    return Board().with_rows([Row.parse(row) for row in rows])


def rows_of(board):
    return [str(row) for row in board.rows.values()]


def test_a_row_counts_as_soon_as_it_is_full():
    assert rows_of(Board().typed("CRAN")) == []
    assert rows_of(Board().typed("CRANES")) == ["CRANE=BBBBB"]


def test_a_new_row_starts_with_what_is_known():
    assert rows_of(board_of("CRANE=GYBBB").typed("CURRY"))[1] == "CURRY=GBYBB"


@given(words, words, words)
def test_starting_colours_never_claim_more_than_the_game_would_show(first, second, answer):
    start = board_of(f"{first}={colours_for(first, answer)}").typed(second).rows[1]
    true = Row(second, colours_for(second, answer))
    assert all(t == GREEN for s, t in zip(start.colours, true.colours, strict=True) if s == GREEN)
    assert start.lit <= true.lit


def test_a_clicked_colour_survives_more_typing():
    assert rows_of(Board().typed("CR").cycled((0, 0)).typed("ANE")) == ["CRANE=YBBBB"]


def test_colours_go_round_both_ways():
    board = Board().typed("C")
    assert board.cycled((0, 0), -1).tile((0, 0)).colour == GREEN
    assert board.cycled((0, 0)).cycled((0, 0)).cycled((0, 0)).tile((0, 0)).colour == GREY


def test_a_retyped_row_keeps_its_colours_and_its_place():
    board = board_of("CRANE=GYBBB", "CURRY=GBYBB").to_retype([(0, n) for n in range(5)])
    assert rows_of(board.typed("CRX").backspaced().typed("OWD")) == ["CROWD=GYBBB", "CURRY=GBYBB"]


def test_given_colours_wait_for_their_words():
    board = Board().with_lines([line_of("", "BYBBG"), line_of("", "GGGGG")])
    assert rows_of(board.with_guess("CRANE").with_guess("HORSE")) == ["CRANE=BYBBG", "HORSE=GGGGG"]


def test_a_suggestion_replaces_half_a_row():
    assert rows_of(Board().typed("XY").with_guess("CRANE")) == ["CRANE=BBBBB"]


def test_a_full_board_takes_no_more():
    with pytest.raises(InputError, match="full"):
        Board().typed("A" * 30).with_guess("CRANE")


def test_the_answer_colours_rows_before_and_after():
    board = Board().typed("SEASE").with_answer("ESSAY").typed("ESSAY")
    assert rows_of(board) == ["SEASE=YYYYB", "ESSAY=GGGGG"]


def test_keys_take_the_best_colour():
    assert board_of("LOLLY=BGGGG").letter_colours["L"] == GREEN


def test_a_board_survives_json_whole():
    board = board_of("KÄFIG=GYBBB").with_doubts([(0, 1)]).typed("AB").cycled((1, 0))
    board = replace(board, has="E", hard=True, list_name="mine")
    assert Board.from_json(json.loads(json.dumps(board.to_json()))) == board
