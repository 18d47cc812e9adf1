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
    return BoardsReading(guesses, colours, typed, (), allowed or len(boards) + 5, len(boards))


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


def test_an_empty_table_is_no_game(read):
    assert read(draw_boards([(), ()], replace(STYLES["dordle"], apart=0), height=10)) is None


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
        ("octordle dark", 0, 0.25, slice(2)),
        ("octordle dark", 0.5, 1, slice(4, 8)),
    ],
)
def test_a_picture_of_some_boards_is_known_for_one(read, style, top, bottom, shown):
    boards = BOARDS[style.split()[0]]
    reading = read(part_of(draw_boards(boards, STYLES[style]), top, bottom))
    assert reading.colours == reading_of(boards[shown]).colours
    assert reading.is_partial
    assert reading.boards_in_game == len(boards)


def test_rows_below_the_view_are_unseen(read):
    reading = read(part_of(draw_boards(FOUR, STYLES["quordle"]), 0, 0.6))
    assert reading.written_rows[1:] == [
        "CHOIR=GBBYY,GGGGG,BBBBB,BBYBB",
        "PLUMB=YBBGB,-,?????,?????",
    ]


def test_boards_whose_tops_are_scrolled_away_are_lined_up_by_their_words(read):
    reading = read(part_of(draw_boards(FOUR, STYLES["quordle"]), 0.08, 1))
    assert reading.written_rows[:2] == [
        "SLATE=?????,?????,YBGBG,BBBBB",
        "CHOIR=GBBYY,GGGGG,BBBBB,BBYBB",
    ]
    assert (reading.has_first_row, reading.unsure) == (True, ())


@pytest.mark.parametrize("style", ["quordle", "dordle dark"])
def test_any_scrolled_view_tells_only_the_truth(read, style):
    image = draw_boards(FOUR, STYLES[style], tile=36)
    truth = reading_of(FOUR)
    for top in range(0, 60, 7):
        reading = read(part_of(image, top / 100, (top + 40) / 100))
        if reading is None or not reading.guesses:
            continue
        assert reading.boards_in_game <= 4
        doubted = {row for _, row, _ in reading.unsure}
        for number, word in enumerate(reading.guesses):
            if number not in doubted:
                row = truth.guesses.index(word)
                assert row == number or not reading.has_first_row
                shown = {rows[number] for rows in reading.colours if number < len(rows)}
                assert shown <= {"?????", *(rows[row] for rows in truth.colours if row < len(rows))}


def test_a_view_that_starts_below_the_first_row_says_so(read):
    reading = read(part_of(draw_boards(TWO, STYLES["wordle"]), 0.12, 1))
    assert reading.guesses == ("CHOIR", "PLUMB")
    assert (reading.has_first_row, reading.is_whole) == (False, False)


@pytest.mark.parametrize(("boards", "rows"), [(FOUR, 10), (FOUR, 12), (EIGHT, 15), (EIGHT, 16)])
def test_modes_with_more_guesses(read, boards, rows):
    reading = read(draw_boards(boards, STYLES["quordle dark"], height=rows, abreast=4, tile=36))
    assert reading == reading_of(boards, allowed=rows)
    assert reading.is_whole


def test_a_banner_across_two_boards_leaves_them_in_the_game(read):
    image = draw_boards(FOUR, STYLES["quordle"], margin=0)
    reading = read(with_message(image, QRectF(50, 30, 420, 35)))
    assert reading.written_rows[1] == "CHOIR=G????,????G,BBBBB,BBYBB"


def test_a_wordle_beside_its_copy_is_one_board(read):
    image = draw_boards([FOUR[0]] * 2, STYLES["wordle"], height=6)
    assert read(image) == reading_of([FOUR[0]])


def test_a_guess_is_not_lined_up_with_one_that_differs_by_a_letter(read):
    guesses = "SHORE VAULT GIANT CAPUT EXULT SAVOR MOUND PLUMB FAULT"
    boards = games("FAULT SHORE SOOTH HABIT", guesses)
    reading = read(part_of(draw_boards(boards, STYLES["dordle"]), 0.43, 0.73))
    assert reading.colours == reading_of([rows[:4] for rows in boards[2:]]).colours
