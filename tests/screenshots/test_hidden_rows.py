"""Whether a reading says that the picture may lack a row."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tests.screenshots.drawing import DARK, draw_board, game, with_message

ROWS = game("CRIMP", "SLATE CHOIR CRICK CRIMP")
PITCH = 67


def top_rows(image, count):
    return image.copy(0, 0, image.width(), 25 + count * PITCH - 3)


@pytest.mark.parametrize("theme", [{}, {"theme": DARK}], ids=["light", "dark"])
@pytest.mark.parametrize("row", [0, 2])
def test_a_message_that_hides_a_whole_row(read, theme, row):
    box = QRectF(10, 22 + row * PITCH, 360, PITCH + 1)
    reading = read(with_message(draw_board(ROWS[:3], **theme), box, **theme))
    assert reading.may_lack_rows or len(reading.guesses) == 3


def test_a_crop_under_a_played_row(read):
    reading = read(top_rows(draw_board(ROWS), 2))
    assert (reading.has_first_row, reading.has_last_row) == (True, False)


@pytest.mark.parametrize(("played", "typed", "shown"), [(2, "", 3), (2, "CR", 3), (4, "", 4)])
def test_an_unplayed_row_or_a_win_shows_that_no_more_follow(read, played, typed, shown):
    assert not read(top_rows(draw_board(ROWS[:played], typed=typed), shown)).may_lack_rows


def test_so_does_a_row_that_has_only_a_note_of_the_guesses_left(read):
    image = draw_board(ROWS[:2])
    with QPainter(image) as painter:
        note = draw_board([], typed="R", height=1, margin=0).copy(8, 8, 46, 46).scaled(24, 24)
        painter.drawImage(44, 44 + round(2 * PITCH), note)
    reading = read(image)
    assert (len(reading.guesses), reading.typed, reading.may_lack_rows) == (2, "", False)


def test_a_lost_game_lacks_nothing(read):
    rows = game("WATCH", "BATCH CATCH HATCH LATCH MATCH PATCH")
    assert not read(draw_board(rows, margin=0)).may_lack_rows
