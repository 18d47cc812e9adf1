from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF

from tests.screenshots.drawing import (
    DARK,
    FONTS,
    LIGHT,
    as_jpeg,
    draw_hive,
    on_screen,
    veiled,
    with_message,
)
from wordhive.screenshots.readings import HiveReading

LETTERS = "CBIEMNA"
# Between them they have every letter, and each has a pangram.
HIVES = ["QUICKLY", "JOSTLED", "WHARFED", "EXAMING", "VAPORED", "BRONZED"]

light_and_dark = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])


@light_and_dark
@pytest.mark.parametrize("font", FONTS.values(), ids=FONTS)
def test_every_letter_is_read_centre_first_then_clockwise(read, theme, font):
    for letters in HIVES:
        assert read(draw_hive(letters, theme, font=font)).letters == letters


@light_and_dark
@pytest.mark.parametrize("cell", [36, 90, 300])
def test_any_size_cropped_close(read, theme, cell):
    assert read(draw_hive(LETTERS, theme, cell=cell, margin=-0.1)) == HiveReading(LETTERS)


@light_and_dark
def test_on_a_whole_screen(read, theme):
    assert read(on_screen(draw_hive(LETTERS, theme), 2560, 1440)) == HiveReading(LETTERS)


@light_and_dark
@pytest.mark.parametrize(("cell", "quality"), [(40, 70), (90, 20)])
def test_jpeg_noise(read, theme, cell, quality):
    assert read(as_jpeg(draw_hive(LETTERS, theme, cell=cell), quality)) == HiveReading(LETTERS)


@light_and_dark
@pytest.mark.parametrize("veil", ["black", "white"])
def test_dimmed(read, theme, veil):
    assert read(veiled(draw_hive(LETTERS, theme), veil, 0.7)) == HiveReading(LETTERS)


def test_cells_that_melt_into_the_page(read):
    assert read(draw_hive(LETTERS, replace(LIGHT, cell=LIGHT.page))) == HiveReading(LETTERS)


def test_hexagons_that_stand_on_a_corner(read):
    assert read(draw_hive(LETTERS, turn=30)) == HiveReading(LETTERS)


def test_small_letters(read):
    assert read(draw_hive("exlingc")) == HiveReading("EXLINGC")


def test_letters_without_a_pangram_are_read_as_they_are(read):
    assert read(draw_hive("AXZKVJW")) == HiveReading("AXZKVJW")


def test_a_hidden_letter_is_doubted(read):
    image = draw_hive(LETTERS, margin=0)
    reading = read(with_message(image, QRectF(image.width() / 2 - 60, 25, 120, 40)))
    assert (reading.letters[0], reading.letters[2:], reading.unsure) == ("C", "IEMNA", (1,))
    assert len(set(reading.letters)) == 7


def test_a_repeated_letter_is_doubted(read):
    reading = read(draw_hive("CBIEMNN"))
    assert len(set(reading.letters)) == 7
    assert reading.unsure in [(5,), (6,)]


def test_an_empty_hive_is_no_puzzle(read):
    assert read(draw_hive(" " * 7)) is None


def test_a_honeycomb_without_a_marked_centre_is_no_puzzle(read):
    assert read(draw_hive(LETTERS, replace(LIGHT, centre=LIGHT.cell))) is None
