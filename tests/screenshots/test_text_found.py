import pytest

from tests.screenshots.bee_pages import (
    FONTS,
    HIVE,
    WORDS,
    Sheet,
    busy_desktop,
    desktop,
    opened,
    phone,
    yesterdays,
)
from wordhive.job import Job
from wordhive.screenshots.reader import find_puzzle
from wordhive.screenshots.text.found import FoundWords, found_words
from wordhive.screenshots.text.page import read_page
from wordhive.words.bundled import load_bundled

NICE_HIVE = "CBIEMNA"


def is_word(word):
    return word in load_bundled("standard")


def found(sheet, hive=HIVE, jpeg=None):
    return found_words(read_page(sheet.pixels(jpeg), Job()), hive, is_word, sheet.hive_area)


def words(sheet, hive=HIVE):
    return sorted(found(sheet, hive).words)


@pytest.mark.parametrize(
    ("look", "jpeg"),
    [
        ({}, None),
        ({"font": FONTS[0], "dark": True}, 70),
        ({"font": FONTS[1], "scale": 1.5}, 60),
        ({"font": FONTS[2], "scale": 2, "dark": True}, None),
    ],
)
def test_a_desktops_columns_are_read_and_nothing_else(look, jpeg):
    seen = found(desktop(WORDS, typed="RENTED", toast="Tinted", **look), jpeg=jpeg)
    assert (sorted(seen.words), seen.stated_count, seen.yesterdays) == (WORDS, 21, "")


def test_the_hive_and_its_area_may_come_from_the_picture():
    pixels = desktop(WORDS[:3], typed="RENTED", font=FONTS[2]).pixels()
    hive = find_puzzle(pixels, Job())
    seen = found_words(read_page(pixels, Job()), hive.reading.letters, is_word, hive.area)
    assert sorted(seen.words) == WORDS[:3]


@pytest.mark.parametrize("listed", [[], ["MICE"], ["NICE"], ["MICE", "NICE"]])
def test_the_first_words_are_told_from_the_rank(listed):
    seen = found(desktop(listed, NICE_HIVE, typed="CINEMA", toast="Nice!"), NICE_HIVE)
    assert seen == FoundWords(tuple(listed), len(listed))


def test_a_large_button_named_yesterday_heads_no_list():
    sheet = Sheet(900)
    sheet.write(420, 100, "Yesterday", 18)
    sheet.write(30, 230, "tendril, inlet, riddle, tide ...", 13)
    sheet.game(450, 520)
    assert words(sheet) == ["INLET", "RIDDLE", "TENDRIL", "TIDE"]


def test_a_button_that_is_level_with_a_list_is_not_in_it():
    sheet = Sheet()
    sheet.game(280, 470)
    sheet.write(644, 218, "You have found 13 words")
    sheet.columns(644, 261, WORDS[:13])
    assert words(sheet) == WORDS[:13]


def test_the_count_tells_of_words_out_of_view():
    assert found(desktop(WORDS[:4], count=29)) == FoundWords(tuple(WORDS[:4]), 29)


def test_a_list_that_is_longer_than_its_count_is_something_else():
    assert found(desktop(WORDS[:6], count=2)) == FoundWords((), 2)


def test_an_unknown_word_is_taken_only_as_part_of_a_list():
    assert not is_word("TENDLE")
    assert words(desktop(["DIET", "TENDLE", "TIDE"], count=9)) == ["DIET", "TENDLE", "TIDE"]
    assert words(phone("Tendle")) == []


def test_a_capital_i_is_told_from_a_small_l():
    listed = ["ALIBI", "IAMB", "ILIAL", "LAMA", "MAIL"]
    assert words(desktop(listed, "ABILMOX"), "ABILMOX") == listed


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize(
    ("strip", "whole"),
    [
        ("Your words ...", ""),
        ("Mice", "MICE"),
        ("Mice Acme", "ACME MICE"),
        ("Mice Nice Cabin Mince Came Cane…", "CABIN CAME MICE MINCE NICE"),
    ],
)
def test_a_phones_line_gives_its_whole_words(strip, whole, scale):
    sheet = phone(strip, NICE_HIVE, typed="ICEMAN", scale=scale, dark=scale > 1)
    assert words(sheet, NICE_HIVE) == whole.split()


def test_a_word_with_a_space_before_its_ellipsis_is_whole():
    sheet = phone("", NICE_HIVE)
    sheet.write(28, 167, "Mice, Cabin, Mince, Came  ...", 13)
    assert words(sheet, NICE_HIVE) == ["CABIN", "CAME", "MICE", "MINCE"]


def test_a_pangram_in_pale_yellow_is_read():
    sheet = desktop(WORDS[:4], count=5)
    sheet.write(644, 390, "Tendril", ink="#fce83c")
    assert words(sheet) == [*WORDS[:4], "TENDRIL"]


def test_a_line_that_runs_up_to_its_arrow_may_be_cut_with_no_ellipsis():
    sheet = phone("Mice Cabin Mince Came Mecca Cane", NICE_HIVE, is_full=True, scale=2)
    assert words(sheet, NICE_HIVE) == ["CABIN", "CAME", "MECCA", "MICE", "MINCE"]


@pytest.mark.parametrize("hive", [HIVE, None])
def test_an_opened_list_needs_no_hive(hive):
    assert words(opened(WORDS, scale=2), hive) == WORDS


@pytest.mark.parametrize("heading", ["", "Found words", "Words found: 4"])
def test_another_games_chips_are_read(heading):
    sheet, x = Sheet(), 620
    sheet.game(280, 400, typed="RENTED")
    sheet.write(x, 200, heading)
    for word in ("diet", "inert", "letter", "needle"):
        width = sheet.write(x + 12, 240, word) + 24
        sheet.frame(x, 226, width, 28, outline="#444444", radius=14)
        x += width + 10
    assert words(sheet) == ["DIET", "INERT", "LETTER", "NEEDLE"]


def test_a_page_with_no_list_gives_nothing():
    sheet = Sheet()
    sheet.menu(20, 14, ["Maps", "Edit", "Tide", "News", "Bank"])
    sheet.write(700, 300, "Title")
    sheet.write(700, 500, "we tried to enter the little inlet")
    sheet.game(280, 400, typed="RENTED", toast="Tinted")
    assert found(sheet) == FoundWords()


def test_a_games_answers_are_not_found_words():
    sheet = Sheet()
    sheet.game(280, 400)
    sheet.write(620, 200, "Today's answers")
    sheet.columns(620, 240, WORDS[1:7])
    assert words(sheet) == []


@pytest.mark.parametrize("listed", [[], WORDS[:5]])
def test_a_busy_desktops_other_windows_are_left_alone(listed):
    assert words(busy_desktop(listed)) == listed


@pytest.mark.parametrize("is_hive_in_view", [True, False])
def test_another_windows_list_is_not_taken_for_want_of_a_heading(is_hive_in_view):
    sheet = Sheet()
    sheet.menu(20, 14, ["File", "View", "Tools", "Window"])
    sheet.window(600, 100, 400, 600, [word.title() for word in WORDS[1:7]])
    if is_hive_in_view:
        sheet.game(280, 400)
    assert words(sheet) == []


def test_a_word_that_a_window_cuts_is_not_taken():
    sheet = desktop(["DIET", "LINE", "TIDE", "TILED", "TIRED", "TREED"])
    end = 644 + Sheet().write(0, 0, "Tile")
    sheet.frame(end, 345, 400, 400, "#808080", None, radius=0)
    assert words(sheet) == ["DIET", "LINE", "TIDE"]


@pytest.mark.parametrize("hive", [HIVE, NICE_HIVE, None])
def test_yesterdays_answers_are_no_found_words(hive):
    sheet = yesterdays(HIVE, WORDS, veil="#00000088")
    seen = found(sheet, hive)
    assert (seen.words, seen.yesterdays.splitlines()[0]) == ((), "Yesterday's Answers")


def test_a_heading_in_wide_capitals_is_known_by_its_start():
    sheet, x = Sheet(), 620
    sheet.game(280, 400)
    for letter in "FOUND WORDS":
        x += sheet.write(x, 200, letter, 14) + 1
    sheet.columns(620, 230, ["TIDE"])
    assert words(sheet) == ["TIDE"]


def test_a_hairline_is_a_letter():
    sheet = desktop(["DIET", "LINE", "TIDE"], scale=3, count=4)
    end = 644 + sheet.write(644, 357, "Lente")
    sheet.stroke(end + 2, 351, end + 2, 363, width=0.67)
    assert "LENTEL" in words(sheet)
