from dataclasses import replace
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from tests.screenshots.bee_pages import Sheet
from tests.screenshots.drawing import (
    DARK,
    FONTS,
    LIGHT,
    STYLES,
    THEMES,
    as_jpeg,
    blank,
    draw_board,
    draw_boards,
    game,
    on_screen,
    veiled,
    with_message,
)
from wordhive.job import CancelledError, Job
from wordhive.screenshots.reader import find_puzzle
from wordhive.ui.pictures import pixels_from_image
from wordhive.wordle.colours import Row
from wordhive.words.reading import read_pasted_list

ROWS = game("CRIMP", "SLATE CHOIR CRICK")
EVERY_LETTER = game("QUAKE", "FJORD VIBEX WALTZ NYMPH QUICK GUESS")
# With no margin, tile n of a row starts at n times the pitch.
TILE, PITCH = 62, 67

every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
light_and_dark = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])


class Board(NamedTuple):
    rows: tuple[Row, ...]
    typed: str = ""
    unsure: tuple[tuple[int, int], ...] = ()


@pytest.fixture
def read(read):
    """What is read of a lone board's tiles."""

    def read_board(image, *lexicon):
        reading = read(image, *lexicon)
        if reading is None:
            return None
        assert reading.boards_in_game == 1
        rows = tuple(map(Row, reading.guesses, *reading.colours))
        return Board(rows, reading.typed, tuple(tile[1:] for tile in reading.unsure))

    return read_board


def side_by_side(left, right):
    image = blank(left.width() + 80 + right.width(), max(left.height(), right.height()), "white")
    with QPainter(image) as painter:
        painter.drawImage(0, 0, left)
        painter.drawImage(left.width() + 80, 0, right)
    return image


@every_theme
@pytest.mark.parametrize("font", FONTS.values(), ids=FONTS)
def test_every_letter_is_read_in_every_theme_and_font(read, theme, font):
    assert read(draw_board(EVERY_LETTER, theme, font=font)) == Board(EVERY_LETTER)


@every_theme
@pytest.mark.parametrize("tile", [30, 47, 180])
def test_a_game_in_progress_above_its_keyboard(read, theme, tile):
    image = draw_board(ROWS, theme, tile=tile, typed="CRI", keyboard=True)
    assert read(image) == Board(ROWS, typed="CRI")


@light_and_dark
def test_a_small_board_on_a_4k_screen(read, theme):
    image = on_screen(draw_board(ROWS, theme, tile=30, keyboard=True), 3840, 2160)
    assert read(image) == Board(ROWS)


@every_theme
@pytest.mark.parametrize(("tile", "quality"), [(30, 60), (62, 20)])
def test_jpeg_noise(read, theme, tile, quality):
    assert read(as_jpeg(draw_board(ROWS, theme, tile=tile), quality)) == Board(ROWS)


@every_theme
@pytest.mark.parametrize(("veil", "opacity"), [("black", 0.6), ("white", 0.6), ("#ff9900", 0.12)])
def test_dimmed_or_tinted(read, theme, veil, opacity):
    image = veiled(draw_board(ROWS, theme, typed="CRIMP"), veil, opacity)
    assert read(image) == Board(ROWS, typed="CRIMP")


@pytest.mark.parametrize(
    "theme",
    [
        replace(LIGHT, grey="#a4aec4", yellow="#f3c237", green="#79b851"),
        replace(DARK, page="#0f172a", grey="#334155", yellow="#06b6d4", green="#f97316"),
        replace(LIGHT, grey="lightgrey", yellow="yellow", green="lightgreen", letter="black"),
        replace(DARK, grey="grey", yellow="darkorange", green="green"),
        replace(DARK, grey="#1f1f20"),
        replace(LIGHT, grey="#e74c3c"),
        replace(DARK, yellow="#9b59b6"),
        replace(LIGHT, grey="#94a3b8", yellow="#eab308", green="#22c55e", shadow="black"),
    ],
    ids=[
        "slate grey",
        "cyan and orange",
        "black letters",
        "orange beside green",
        "faint grey",
        "red for grey",
        "purple for yellow",
        "letters with shadows",
    ],
)
def test_other_sites_colours(read, theme):
    assert read(draw_board(ROWS, theme)) == Board(ROWS)


@light_and_dark
@pytest.mark.parametrize("height", [1, 6])
def test_a_lone_grey_row_is_played_not_typed(read, theme, height):
    rows = game("CRIMP", "SLATE")
    assert read(draw_board(rows, theme, height=height, margin=0)) == Board(rows)


@light_and_dark
@pytest.mark.parametrize("typed", ["S", "SLATE", "XKCDZ"])
def test_a_first_row_not_yet_entered(read, theme, typed):
    assert read(draw_board([], theme, typed=typed, keyboard=True)) == Board((), typed)


def test_a_last_row_not_yet_entered(read):
    rows = EVERY_LETTER[:5]
    assert read(draw_board(rows, DARK, typed="QUAKE")) == Board(rows, "QUAKE")


@pytest.mark.parametrize(
    ("answer", "guesses"), [("MILK", "TALE SILK"), ("PLANET", "STRAIN CANDLE")]
)
def test_other_word_lengths(read, answer, guesses):
    rows = game(answer, guesses)
    assert read(draw_board(rows, margin=1)) == Board(rows)


def test_small_letters(read):
    rows = game("FLAIL", "LIGHT QUILL")
    image = draw_board([Row(row.guess.lower(), row.colours) for row in rows])
    assert read(image) == Board(rows)


@pytest.mark.parametrize("stretch", [0.8, 1.3])
def test_a_stretched_image(read, stretch):
    image = draw_board(ROWS)
    mode = Qt.TransformationMode.SmoothTransformation
    stretched = image.scaled(round(image.width() * stretch), image.height(), mode=mode)
    assert read(stretched) == Board(ROWS)


@light_and_dark
def test_a_crop_that_cuts_into_the_tiles(read, theme):
    image = draw_board(ROWS, theme, margin=0).copy(10, 10, 5 * PITCH - 25, 3 * PITCH - 25)
    assert read(image) == Board(ROWS)


def test_a_sliver_of_a_row_is_left_out(read):
    image = draw_board(ROWS, margin=0).copy(0, 0, 5 * PITCH - 5, 2 * PITCH + 10)
    assert read(image) == Board(ROWS[:2])


def test_a_row_cut_through_its_letters_is_read_and_doubted(read):
    reading = read(draw_board(ROWS, margin=0).copy(0, 0, 5 * PITCH - 5, 2 * PITCH + 34))
    assert reading.rows == ROWS
    assert {row for row, _ in reading.unsure} == {2}


def test_a_board_that_lost_a_column_is_not_taken_for_a_shorter_game(read):
    image = draw_board(game("PLANT", "SLATE BLAND"), margin=0)
    reading = read(image.copy(PITCH - 3, 0, 4 * PITCH - 2, image.height()))
    assert [row.colours for row in reading.rows] == ["?GGYB", "?GGGB"]
    assert reading.unsure == ((0, 0), (1, 0))


@light_and_dark
def test_a_message_clear_of_the_letters_raises_no_doubt(read, theme):
    image = with_message(draw_board(ROWS, theme, margin=0), QRectF(110, -20, 110, 33), theme)
    assert read(image) == Board(ROWS)


@light_and_dark
def test_letters_half_behind_a_message_are_read_and_doubted(read, theme):
    image = with_message(draw_board(ROWS, theme, margin=0), QRectF(70, -10, 190, 40), theme)
    assert read(image) == Board(ROWS, unsure=((0, 1), (0, 2), (0, 3)))


@light_and_dark
def test_a_hidden_tiles_letter_is_guessed_but_not_its_colour(read, theme):
    rows = game("CRIMP", "CHOIR CRICK CRIMP")
    box = QRectF(3 * PITCH - 2, -2, TILE + 4, TILE + 4)
    image = with_message(draw_board(rows, theme, margin=0), box, theme)
    assert read(image) == Board((Row("CHOIR", "GBB?Y"), *rows[1:]), unsure=((0, 3),))


@light_and_dark
def test_a_row_mostly_behind_a_banner_is_not_dropped(read, theme):
    image = with_message(draw_board(ROWS, theme, margin=0), QRectF(-9, -9, 350, 38), theme)
    reading = read(image)
    assert reading.rows == ROWS
    assert {row for row, _ in reading.unsure} == {0}


def test_rows_on_both_sides_of_a_banner_are_kept(read):
    image = with_message(draw_board(ROWS, margin=0), QRectF(-9, TILE + 2, 350, PITCH))
    reading = read(image)
    assert reading.rows[::2] == ROWS[::2]
    assert reading.rows[1].colours == "?????"
    assert reading.unsure == tuple((1, place) for place in range(5))


def test_a_guess_outside_the_list_is_kept_and_doubted(read):
    rows = game("CRIMP", "SLATE ZXCVB")
    assert read(draw_board(rows)) == Board(rows, unsure=tuple((1, n) for n in range(5)))


def test_colours_that_no_answer_gives_are_kept_and_doubted(read):
    rows = (*ROWS, Row("STALE", "GGGGG"))
    assert read(draw_board(rows)) == Board(rows, unsure=tuple((3, n) for n in range(5)))


def test_a_board_without_its_hues_is_doubted(read):
    image = draw_board(ROWS, DARK).convertToFormat(QImage.Format.Format_Grayscale8)
    assert len(read(image).unsure) == 15


def test_a_small_example_gives_way_to_the_game(read):
    example = draw_board(game("WORLD", "WEARY"), tile=32, height=1)
    assert read(side_by_side(example, draw_board(ROWS))) == Board(ROWS)


def test_of_two_games_the_fuller_is_read_and_doubted(read):
    reading = read(side_by_side(draw_board(game("WORLD", "WEARY")), draw_board(ROWS)))
    assert (reading.rows, len(reading.unsure)) == (ROWS, 15)


@light_and_dark
def test_an_empty_board_is_a_game_not_yet_begun(read, theme):
    assert read(draw_board([], theme, keyboard=True)) == Board(())


@pytest.mark.parametrize("style", ["dordle", "dordle dark"])
@pytest.mark.parametrize("typed", ["", "CRI"])
def test_greys_that_are_only_outlined(read, style, typed):
    rows = game("CRIMP", "SLATE CHOIR CRICK")
    image = draw_boards([rows], STYLES[style], typed=typed, abreast=1)
    assert read(image) == Board(rows, typed)


def test_an_outlined_last_row_of_greys_may_be_typed_and_is_doubted(read):
    rows = game("CRIMP", "CHOIR SLATE")
    reading = read(draw_boards([rows], STYLES["dordle"], abreast=1))
    assert reading == Board(rows, unsure=tuple((1, place) for place in range(5)))


def test_squares_full_of_letters_that_spell_nothing_are_no_puzzle(read):
    alphabet = game("ZZZZZ", "ABCDE FGHIJ KLMNO")
    assert read(draw_board(alphabet, height=3)) is None


def test_a_shared_result_has_no_letters_and_is_no_puzzle(read):
    assert read(draw_board([Row("     ", row.colours) for row in ROWS], height=3)) is None


def test_a_help_pages_examples_are_no_game(read):
    page = blank(400, 420, "white")
    with QPainter(page) as painter:
        for number, row in enumerate(ROWS):
            painter.drawImage(20, 20 + 134 * number, draw_board([row], height=1, margin=0))
    assert read(page) is None


def test_nor_are_examples_that_stand_as_close_as_a_boards_rows_may(read):
    page = blank(400, 420, "white")
    with QPainter(page) as painter:
        for number, row in enumerate(map(Row.parse, ["WEARY=GBBBB", "PILOT=BBYBB"])):
            example = draw_boards([[row]], STYLES["dordle"], tile=62, abreast=1, height=1, margin=0)
            painter.drawImage(20, 20 + 102 * number, example)
    assert read(page) is None


@light_and_dark
@pytest.mark.parametrize("degrees", [-11, 4])
def test_a_tilted_picture(read, theme, degrees):
    image = on_screen(draw_board(ROWS, theme), 600, 640, theme.page)
    mode = Qt.TransformationMode.SmoothTransformation
    assert read(image.transformed(QTransform().rotate(degrees), mode)) == Board(ROWS)


def test_a_screen_seen_from_one_side(read):
    def corners(*points):
        return QPolygonF([QPointF(*point) for point in points])

    upright = corners((0, 0), (500, 0), (500, 560), (0, 560))
    askew = corners((30, 0), (490, 50), (480, 520), (0, 560))
    perspective = QTransform()
    assert QTransform.quadToQuad(upright, askew, perspective)
    image = on_screen(draw_board(EVERY_LETTER), 500, 560, "white")
    photo = image.transformed(perspective, Qt.TransformationMode.SmoothTransformation)
    assert read(as_jpeg(veiled(photo, "#203050", 0.15), 80)) == Board(EVERY_LETTER)


def test_round_tiles_far_apart(read):
    style = replace(STYLES["quordle"], height=1, rounding=0.5, gap=0.5)
    assert read(draw_boards([ROWS], style, abreast=1)) == Board(ROWS)


def test_letters_that_are_coloured_in_place_of_their_tiles(read):
    image = draw_board([], DARK, margin=0)
    with QPainter(image) as painter:
        for number, row in enumerate(ROWS):
            for place, (letter, colour) in enumerate(row.tiles):
                ink = {"B": "#888888", "Y": "#ffff00", "G": "#00ff00"}[colour]
                tile = draw_board([], replace(DARK, text=ink), typed=letter, margin=0)
                painter.drawImage(place * PITCH, number * PITCH, tile.copy(0, 0, TILE, TILE))
    assert read(image) == Board(ROWS)


def test_a_strange_colour_that_may_mean_two_things_is_doubted(read):
    reading = read(draw_board(game("CRIMP", "MOUSE"), replace(DARK, yellow="#9b59b6")))
    assert reading.unsure == ((0, 0),)


def test_a_green_banner_lends_the_tiles_no_colour(read):
    image = draw_board(ROWS, margin=0)
    with QPainter(image) as painter:
        painter.fillRect(PITCH - 3, PITCH - 3, 2 * PITCH, PITCH + 2, QColor("#166534"))
    assert read(image).rows[1].colours == "G??YY"


@pytest.mark.parametrize(
    ("answer", "guesses", "others"),
    [("KÖNIG", "MÖBEL HÄUTE", "MOBEL HAUTE"), ("BRUXA", "NUVEM GRÃOS AÇÕES", "GRADS ACOES")],
)
def test_letters_are_those_of_the_list(read, answer, guesses, others):
    words = f"{answer} {guesses} {others}".replace(" ", "\n")
    lexicon = read_pasted_list(words, "mine", Job()).lexicon
    rows = game(answer, guesses)
    assert read(draw_board(rows), lexicon) == Board(rows)


def test_a_board_in_another_language_is_not_turned_into_english(read):
    reading = read(draw_board(game("VILAO", "NUVEM GRÃOS FILHO JOGAR BRUXA"), height=5))
    assert [row.guess for row in reading.rows] == ["NUVEM", "GRAOS", "FILHO", "JOGAR", "BRUXA"]
    assert len(reading.unsure) == 25


def test_a_cancelled_reading_stops():
    job = Job()
    job.cancel()
    with pytest.raises(CancelledError):
        find_puzzle(pixels_from_image(draw_board(ROWS)), job)


def test_a_help_pages_sentences_are_no_rows(read):
    page = Sheet(400, 460)
    for number in range(3):
        page.write(
            6, 120 + 140 * number, "The letter W is in the word and in the correct spot.", 20
        )
    image = QImage(page.image.tobytes(), 400, 460, QImage.Format.Format_RGB888).copy()
    with QPainter(image) as painter:
        for number, row in enumerate(ROWS):
            painter.drawImage(20, 22 + 140 * number, draw_board([row], height=1, margin=0))
    assert read(image) is None


def test_a_photo_of_a_wide_screen(read):
    image = on_screen(draw_board(ROWS, tile=30), 1500, 900, "white")
    mode = Qt.TransformationMode.SmoothTransformation
    assert read(image.transformed(QTransform().rotate(8), mode)) == Board(ROWS)
