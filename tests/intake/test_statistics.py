from dataclasses import replace
from datetime import date

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.intake.test_chats import TODAY, context
from wordhive.days import Series
from wordhive.errors import InputError
from wordhive.intake import sources
from wordhive.intake.wordle.statistics import read_statistics
from wordhive.job import Job
from wordhive.profile.start import Start

SPREAD = (1, 48, 310, 452, 280, 89)
START = Start(Series.WORDLE, TODAY, 1204, 1180, 7, 113, SPREAD)
HEAD = "Statistics\n1,204\nPlayed\n98\nWin %\n7\nCurrent Streak\n113\nMax Streak\n"
BARS = "GUESS DISTRIBUTION\n" + "".join(f"{n}\n{count}\n" for n, count in enumerate(SPREAD, 1))


def read(text):
    (item,) = sources.from_text(text, context(), Job())
    return item


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,716\n{HEAD}{BARS}Next puzzle in 10:04:31",
        (HEAD + BARS).replace("\n", " "),
        f"Played: 1204, Win %: 98, Max Streak: 113, Current Streak: 7\n{BARS}",
        f"Played\n1204\nWin %\n98\nCurrent Streak\n7\nMax Streak\n113\n{BARS}",
        f"9:41\n1204\t98\t7\t113\nPlayed\tWin %\tCurrent\tMax\nStreak\tStreak\n{BARS}",
        f"{HEAD}Guess distribution: 1, 48, 310, 452, 280, 89",
    ],
)
def test_the_figures_however_they_are_laid_out(text):
    assert (read(text).start, read(text).doubt) == (START, "")


def test_a_spread_that_the_rest_does_not_bear_out_is_dropped():
    item = read(HEAD + BARS.replace("452", "152"))
    assert (item.start.won, item.start.spread) == (1180, ())
    assert "does not agree" in item.doubt


@pytest.mark.parametrize("slip", [("\n7\n", "\n777\n"), ("\n98\n", "\n"), ("\n98\n", "\n198\n")])
def test_figures_that_cannot_be_right_are_refused(slip):
    with pytest.raises(InputError, match="figure"):
        read(HEAD.replace(*slip))


def picture(path, dark=False, scale=2, head=("1204", "98", "7", "113"), spread=SPREAD):
    ground, ink, bar = ("#121213", "white", "#3a3a3c") if dark else ("white", "black", "#787c7e")
    image = Image.new("RGB", (390 * scale, 460 * scale), ground)
    pen = ImageDraw.Draw(image)

    def write(x, y, text, size, anchor="mm", fill=ink):
        font = ImageFont.load_default(size * scale)
        pen.text((x * scale, y * scale), text, fill, font, anchor)

    write(40, 40, "STATISTICS", 14, "lm")
    labels = "Played", "Win %", "Current Streak", "Max Streak"
    for x, number, label in zip((75, 160, 235, 315), head, labels, strict=True):
        write(x, 85, number, 32)
        for line, word in enumerate([label] if "%" in label else label.split()):
            write(x, 118 + 15 * line, word, 12)
    write(40, 175, "GUESS DISTRIBUTION", 14, "lm")
    for turn, count in enumerate(spread, 1):
        y, end = 180 + 26 * turn, 80 + 260 * count // max(spread)
        write(44, y, str(turn), 13)
        box = [each * scale for each in (54, y - 10, end, y + 10)]
        pen.rectangle(box, "#6aaa64" if turn == 4 else bar)
        write(end - 7, y, str(count), 13, "rm", "white")
    image.save(path)
    return path


@pytest.mark.parametrize("dark", [False, True])
def test_a_screenshot_is_good_to_the_day_it_was_taken(tmp_path, dark):
    path = picture(tmp_path / "Screenshot_20260203-080110.png", dark)
    (item,) = sources.from_file(path, context(), Job())
    assert item.start == replace(START, day=date(2026, 2, 3))


def test_a_rounded_rate_may_fall_short_of_the_best_streak():
    text = "150 Played 99 Win % 0 Current Streak 149 Max Streak"
    assert read_statistics(text, date(2026, 3, 1)).start.won == 149
