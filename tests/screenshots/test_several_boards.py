import itertools
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tests.screenshots.drawing import STYLES, as_jpeg, draw_boards, games, on_screen, with_message
from wordhive.screenshots.readings import BoardsReading

GUESSES = "SLATE CHOIR PLUMB"
TWO = games("CHOIR BUMPY", GUESSES)
FOUR = games("CRIMP CHOIR USAGE BONGO", GUESSES)
EIGHT = games("CRIMP CHOIR USAGE BONGO GLOAT CLASP WALTZ NYMPH", GUESSES)
BOARDS = {"dordle": TWO, "wordle": TWO, "quordle": FOUR, "octordle": EIGHT}


def reading_of(boards, typed="", allowed=None):
    guesses = tuple(row.guess for row in max(boards, key=len))
    colours = tuple(tuple(row.colours for row in rows) for rows in boards)
    return BoardsReading(guesses, colours, typed, (), allowed or len(boards) + 5)


def part_of(image, top, bottom):
    """From one share of its height to another."""
    height = image.height()
    return image.copy(0, round(top * height), image.width(), round((bottom - top) * height))


@pytest.mark.parametrize("style", STYLES)
def test_each_game_above_its_keyboard(read, style):
    boards = BOARDS[style.split()[0]]
    reading = read(draw_boards(boards, STYLES[style], typed="CRI", keyboard=True))
    assert reading == reading_of(boards, "CRI")
    assert not reading.is_partial


def test_a_grainy_margin_as_wide_as_a_tile_is_no_column(read):
    image = draw_boards(FOUR, STYLES["quordle"], margin=1.08)
    for y, x in itertools.product(range(0, image.height(), 3), range(50)):
        image.setPixelColor(x, y, QColor("#f5f5f5"))
    assert read(image) == reading_of(FOUR)


@pytest.mark.parametrize("style", ["dordle", "quordle dark"])
def test_boards_not_yet_played(read, style):
    boards = [()] * len(BOARDS[style.split()[0]])
    assert read(draw_boards(boards, STYLES[style], keyboard=True)) == reading_of(boards)


@pytest.mark.parametrize("style", ["quordle", "wordle dark"])
def test_a_whole_word_that_is_only_typed(read, style):
    assert read(draw_boards(FOUR, STYLES[style], typed="TRAIN")) == reading_of(FOUR, "TRAIN")


def test_where_a_typed_word_looks_like_greys_it_is_doubted(read):
    reading = read(draw_boards(TWO, STYLES["dordle"], typed="TRAIN"))
    assert reading.unsure == tuple((1, 3, place) for place in range(5))


def test_four_abreast_in_a_noisy_picture_of_the_screen(read):
    image = on_screen(draw_boards(FOUR, STYLES["quordle"], abreast=4), 1600, 900)
    assert read(as_jpeg(image, 70)) == reading_of(FOUR)


def test_boards_with_no_gap_are_not_one_long_word(read):
    assert read(draw_boards(TWO, replace(STYLES["wordle"], apart=0))) == reading_of(TWO)


def test_a_letter_hidden_on_one_board_is_read_from_the_other(read):
    boards = games("CRIMP BUMPY", "BATCH")
    image = with_message(draw_boards(boards, STYLES["wordle"], margin=0), QRectF(8, 8, 32, 32))
    reading = read(image)
    assert reading.guesses == ("BATCH",)
    assert set(reading.unsure) <= {(0, 0, 0)}


@pytest.mark.parametrize(
    ("style", "top", "bottom", "shown"),
    [
        ("quordle", 0, 0.5, slice(2)),
        ("quordle", 0, 0.35, slice(2)),
        ("quordle", 0, 0.6, slice(2)),
        ("quordle", 0.08, 1, slice(2, 4)),
        ("octordle dark", 0, 0.28, slice(2)),
        ("octordle dark", 0.5, 1, slice(4, 8)),
    ],
)
def test_a_picture_of_some_boards_is_known_for_one(read, style, top, bottom, shown):
    boards = BOARDS[style.split()[0]]
    reading = read(part_of(draw_boards(boards, STYLES[style]), top, bottom))
    assert reading.colours == reading_of(boards[shown]).colours
    assert reading.is_partial
    assert reading.boards_in_game == len(boards)


def test_a_wordle_beside_its_copy_is_one_board(read):
    image = draw_boards([FOUR[0]] * 2, STYLES["wordle"], height=6)
    assert read(image) == BoardsReading.of_one_board(FOUR[0])
