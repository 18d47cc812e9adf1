"""Pages of a Spelling Bee, laid out as the Times and other games lay them out."""

import cmath
import io
import math
import random
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordhive.screenshots.boxes import Box

FONTS = sorted(Path(__file__).with_name("fonts").glob("*.ttf"))
HIVE = "EDILNTR"
"""DELETE, ENTER and EDIT fit it."""
WORDS = """DELETE DENTED DIET EDIT ELITE ENTIRE IDLE INDEED INERT INLET LETTER LINE LITTLE NEEDLE
    RETIRE RIDDLE TENDRIL TIDE TILE TITLE TREND""".split()  # noqa: SIM905
_PROSE = "the tide turned and a little later we tried to enter the inlet under reefed sail"


class Sheet:
    """Sizes are in a browser's pixels, each of which is `scale` of the picture's."""

    def __init__(self, width=1200, height=800, *, scale=1, dark=False, font=None):
        self.scale, self.font, self.hive_area = scale, font, None
        self.paper, self.ink = ("#121212", "#f8f8f8") if dark else ("#ffffff", "#000000")
        self.cell = "#38383d" if dark else "#e6e6e6"
        self.image = Image.new("RGB", (round(width * scale), round(height * scale)), self.paper)
        self.pen = ImageDraw.Draw(self.image)

    def pixels(self, jpeg=None):
        image = self.image
        if jpeg:
            image.save(data := io.BytesIO(), "JPEG", quality=jpeg)
            image = Image.open(data)
        return np.asarray(image).transpose(2, 0, 1)

    def write(self, x, y, text, size=16, ink=None, anchor="lm"):
        """Returns its width. The test fonts have only letters, so the rest is in Pillow's own."""
        size *= self.scale
        has_it = self.font and text.isalpha()
        font = ImageFont.truetype(self.font, size) if has_it else ImageFont.load_default(size)
        self.pen.text(self._scaled(x, y), text, ink or self.ink, font, anchor)
        return font.getlength(text) / self.scale

    def stroke(self, *points, ink=None, width=2):
        self.pen.line(self._scaled(*points), ink or self.ink, round(width * self.scale))

    def frame(self, x, y, width, height, fill=None, outline="#bbbbbb", radius=6):
        corners = self._scaled(x, y, x + width, y + height)
        self.pen.rounded_rectangle(corners, radius * self.scale, fill, outline, round(self.scale))

    def game(self, x, y, hive=HIVE, typed="", toast=""):
        """The hive, with what is typed above it and the buttons below."""
        ring = [cmath.rect(94, math.radians(60 * n - 90)) for n in range(6)]
        for letter, spot in zip(hive, [0j, *ring], strict=True):
            centre = x + spot.real, y + spot.imag
            fill, ink = (self.cell, self.ink) if spot else ("#f7da21", "#000000")
            self.pen.regular_polygon(self._scaled(*centre, 50), 6, fill=fill)
            self.write(*centre, letter, 28, ink, "mm")
        self.write(x, y - 180, typed, 30, anchor="mm")
        if toast:
            self.frame(x - 65, y - 240, 130, 30, self.ink)
            self.write(x, y - 225, toast, 15, self.paper, "mm")
        for offset, label in ((-90, "Delete"), (90, "Enter")):
            self.frame(x + offset - 45, y + 165, 90, 44, radius=22)
            self.write(x + offset, y + 187, label, anchor="mm")
        self.hive_area = Box(*self._scaled(x, y, 380, 390))

    def menu(self, x, y, labels, size=16):
        for label in labels:
            x += self.write(x, y, label, size) + 32

    def rank(self, x, y, name, score=None):
        self.write(x, y, name)
        for dot in range(9):
            self.frame(x + 90 + 32 * dot, y - 4, 8, 8, "#cccccc", radius=4)
        if score:
            self.frame(x + 142, y - 15, 30, 30, "#f7da21", "#f7da21", radius=15)
            self.write(x + 157, y, str(score), 13, "#000000", "mm")

    def columns(self, x, y, words, rows=16, pitch=160):
        for number, word in enumerate(words):
            left, top = x + number // rows * pitch, y + number % rows * 33
            self.write(left, top, word.title())
            self.stroke(left, top + 15, left + pitch - 30, top + 15, ink="#888888", width=1)

    def found_list(self, x, y, words, count=None, width=520):
        count = len(words) if count is None else count
        self.rank(x, y - 30, "Nice")
        self.frame(x, y, width, 590)
        self.write(x + 24, y + 28, f"You have found {count} word" + "s" * (count != 1))
        self.columns(x + 24, y + 68, words)

    def window(self, x, y, width, height, lines):
        self.frame(x, y, width, height, "#202020", radius=0)
        for number, line in enumerate(lines):
            self.write(x + 12, y + 60 + 20 * number, line, 14, "#eeeeee")

    def sigma(self, x, y):
        self.stroke(x + 9, y - 5, x, y - 5, x + 5, y + 1, x, y + 6, x + 9, y + 6, width=1.5)

    def _scaled(self, *numbers):
        return tuple(number * self.scale for number in numbers)


def desktop(words, hive=HIVE, *, typed="", toast="", count=None, left=0, **look):
    sheet = Sheet(**look)
    sheet.menu(left + 20, 14, ["Edit", "Tide", "Maps", "Diet", "News"], 13)
    sheet.menu(left + 760, 100, ["Stats", "Yesterday's Answers", "Hints"])
    sheet.game(left + 280, 470, hive, typed, toast)
    sheet.found_list(left + 620, 190, words, count)
    return sheet


def busy_desktop(words):
    """The game between two windows full of text, and a third that lists other words that fit."""
    sheet = desktop(words, left=370, width=1920, height=1080)
    choose = random.Random(0).sample
    prose = [" ".join(choose(_PROSE.split(), 9)) for _ in range(50)]
    sheet.window(0, 0, 360, 1080, prose)
    sheet.window(1540, 0, 380, 400, ["Tinted", "Rented", "Tilted", "Dinner", "Linen", "Trite"])
    sheet.window(1540, 410, 380, 670, prose[:30])
    sheet.window(370, 800, 1160, 280, [" ".join(choose(prose, 3)) for _ in range(11)])
    return sheet


def phone(strip, hive=HIVE, *, typed="", is_full=False, **look):
    """With the newest words in a single line."""
    sheet = Sheet(390, **look)
    sheet.menu(130, 60, ["Yesterday", "Hints", "More"])
    sheet.rank(12, 115, "Nice")
    sheet.frame(12, 145, 366, 44)
    x = 28
    for word in strip.split():
        x += sheet.write(x, 167, word) + 7
    arrow = x + 12 if is_full else 350
    sheet.stroke(arrow, 164, arrow + 6, 170, arrow + 12, 164)
    sheet.game(195, 480, hive, typed)
    return sheet


def opened(words, **look):
    """A phone's list, which hides the hive."""
    sheet = Sheet(390, **look)
    sheet.menu(130, 60, ["Yesterday", "Hints", "More"])
    sheet.found_list(12, 145, words, width=366)
    return sheet


def yesterdays(hive, answers, *, veil, **look):
    """A dialog over today's game, with a tick on every other answer."""
    sheet = desktop(WORDS, **look)
    ImageDraw.Draw(sheet.image, "RGBA").rectangle((0, 0, *sheet.image.size), veil)
    sheet.frame(200, 30, 480, 750, sheet.paper)
    sheet.write(230, 70, "Yesterday's Answers", 28)
    sheet.write(230, 110, "March 2, 2025")
    sheet.write(230, 145, " ".join(hive), 20)
    sheet.columns(255, 190, answers, rows=17, pitch=150)
    for number in range(0, len(answers), 2):
        x, y = 232 + number // 17 * 150, 190 + number % 17 * 33
        sheet.stroke(x, y, x + 4, y + 4, x + 11, y - 6, ink="#d9b600")
    return sheet


def hints(hive, answers, points, **look):
    sheet = Sheet(700, 760, **look)
    pangrams = sum(len(set(word)) == 7 for word in answers)
    totals = f"WORDS: {len(answers)}, POINTS: {points}, PANGRAMS: {pangrams}"
    for row, line in enumerate(["Center letter is in bold.", " ".join(hive), totals]):
        sheet.write(40, 40 + 40 * row, line, 18)
    lengths, firsts = sorted(set(map(len, answers))), sorted({word[0] for word in answers})
    table = [["", *lengths, "Σ"]]
    for first in [*firsts, ""]:
        own = [len(word) for word in answers if word.startswith(first)]
        table.append([f"{first or 'Σ'}:", *(own.count(n) or "-" for n in lengths), len(own)])
    for row, cells in enumerate(table):
        for column, cell in enumerate(map(str, cells)):
            x, y = 40 + 42 * column, 170 + 30 * row
            if "Σ" in cell:
                sheet.sigma(x, y)
            sheet.write(x + 11 * ("Σ" in cell), y, cell.strip("Σ"), 18)
    starts = sorted(Counter(word[:2] for word in answers).items())
    lines = [" ".join(f"{s}-{n}" for s, n in starts if s[0] == first) for first in firsts]
    for row, line in enumerate(["Two letter list:", *lines]):
        sheet.write(40, 480 + 30 * row, line, 18)
    return sheet
