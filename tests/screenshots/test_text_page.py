import os
import subprocess
import sys
from collections import Counter
from datetime import date

import numpy as np
import pytest

from tests.screenshots.bee_pages import WORDS, Sheet, desktop, hints, yesterdays
from wordhive.bee.hive import Hive, points
from wordhive.intake.bee.hints import parse_hints
from wordhive.intake.bee.past_day import past_day
from wordhive.job import CancelledError, Job
from wordhive.screenshots.text.found import FoundWords, found_words
from wordhive.screenshots.text.model import characters, recognise, spellings
from wordhive.screenshots.text.page import read_page

HIVE = "OCGHIMN"
ANSWERS = """CHIGNON CHINO COCOON COHO COIN COMIC COMING COMMON CONCH GNOCCHI GOING GONG HOMING
    HONCHO ICON ICONIC INCOMING IONIC MINION MOOCHING MOON NOGGIN NOON ONION""".split()  # noqa: SIM905


def text(sheet, jpeg=None):
    return read_page(sheet.pixels(jpeg), Job()).text


def test_the_text_is_in_reading_order_with_tabs_between_cells():
    sheet = Sheet(400, 120)
    sheet.menu(20, 80, ["Three", "Four"])
    sheet.write(20, 30, "One and two")
    assert text(sheet) == "One and two\nThree\tFour"


def test_windows_side_by_side_are_read_one_after_the_other():
    sheet = Sheet(600, 700)
    sheet.columns(20, 60, ["First", "Second"])
    sheet.window(300, 0, 300, 700, ["Third", "Fourth"])
    assert text(sheet).split() == ["First", "Second", "Third", "Fourth"]


@pytest.mark.parametrize(("look", "jpeg"), [({}, None), ({"scale": 3, "dark": True}, 70)])
def test_the_hints_page_parses(look, jpeg):
    total = sum(map(points, ANSWERS))
    read = parse_hints(text(hints(HIVE, ANSWERS, total, **look), jpeg))
    assert (read.hive, read.words, read.points) == (Hive(HIVE), len(ANSWERS), total)
    assert read.grid == Counter((word[0], len(word)) for word in ANSWERS)
    assert read.starts == Counter(word[:2] for word in ANSWERS)


@pytest.mark.parametrize(
    "look", [{"veil": "#ffffffd9"}, {"veil": "#00000088"}, {"veil": "#00000099", "dark": True}]
)
def test_yesterdays_answers_parse_without_the_page_behind(look):
    (lesson,) = past_day(text(yesterdays(HIVE, ANSWERS, **look)), {}, date(2025, 3, 5)).taken
    assert (lesson.day, sorted(lesson.accepted)) == (date(2025, 3, 2), ANSWERS)


def test_only_what_has_changed_is_recognised_again():
    recognise.cache_clear()
    text(desktop(WORDS[:3], count=9))
    before = recognise.cache_info().misses
    assert "Entire" in text(desktop([*WORDS[:3], "ENTIRE"], count=9))
    assert recognise.cache_info().misses == before + 1


@pytest.mark.parametrize("shape", [(1, 1), (2, 500), (500, 2), (200, 300)])
@pytest.mark.parametrize("brightest", [1, 256])
def test_a_blank_or_a_noisy_picture_has_no_words(shape, brightest):
    pixels = np.random.default_rng(0).integers(0, brightest, (3, *shape), dtype=np.uint8)
    page = read_page(pixels, Job())
    assert (page.text, found_words(page, HIVE, bool, None)) == ("", FoundWords())


def test_cancelling_stops_the_reading_of_lines():
    page = read_page(desktop(WORDS).pixels(), job := Job())
    job.cancel()
    with pytest.raises(CancelledError):
        found_words(page, HIVE, bool, None)


def test_the_hives_letters_settle_a_doubt():
    steps = [{"m": 1}, {"a": 0.6, "o": 0.4}, {"": 1}, {"o": 1}, {"o": 1}, {"n": 1}]
    odds = np.array([[step.get(c, 0) for c in characters()] for step in steps], np.float16)
    assert spellings(odds, HIVE) == {"MOON": pytest.approx(0.4, abs=0.01)}


def test_the_runtime_loads_at_the_first_read_with_its_telemetry_off():
    script = """
import os, sys
from wordhive.screenshots.text import found, model
assert "onnxruntime" not in sys.modules
model.characters()
assert "onnxruntime" in sys.modules and os.environ["ORT_DISABLE_TELEMETRY"] == "1"
"""
    others = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    subprocess.run([sys.executable, "-c", script], env=others, check=True)
