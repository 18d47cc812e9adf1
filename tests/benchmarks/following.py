"""Follow my game: how soon a new row or word shows, and what watching a still screen costs.

It needs Xvfb, and starts one for each size of screen. The baseline is the window with the switch
off. A share of a core is that of this process, without the X server.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL.ImageQt import ImageQt
from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtWidgets import QApplication

from tests.benchmarks.timing import peak_megabytes
from tests.screenshots.bee_pages import WORDS, desktop
from tests.screenshots.drawing import STYLES, blank, draw_board, draw_boards, game, games
from tests.ui.follow.other_program import OtherProgram, virtual_display
from wordhive.help_level import HelpLevel
from wordhive.selftest.robot import Robot
from wordhive.ui.app import ARGUMENTS, create_window, prepare

BESIDE = QPoint(1150, 80)
GUESSES = ["SLATE", "CHOIR", "PLUMB", "WINDY", "FJORD"]
STILL_SECONDS = 15


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def report_load(title):
    rest(3)
    start = time.process_time()
    rest(STILL_SECONDS)
    print(f"  {title}: {(time.process_time() - start) / STILL_SECONDS:.1%} of a core")


def report_rows(title, robot, other, draw, answers):
    """From the moment that a row is on the screen until it is in the window."""
    page, times = robot.window.pages[1], []
    for answer in answers:
        for count in range(1, len(GUESSES) + 1):
            rest(0.5 + random.random() / 2)
            other.show(draw(answer, " ".join(GUESSES[:count])), BESIDE)
            start = time.perf_counter()
            robot.wait_until(lambda count=count: len(page.state.guesses) == count)
            QApplication.processEvents()
            # The first may have had to be searched for.
            if count > 1:
                times.append(time.perf_counter() - start)
    print(f"  {title}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


def report_words(robot, other):
    """A page of words that is seen for the first time, and then one word at a time."""
    page, times = robot.window.pages[0], []
    for count in range(len(WORDS) - 8, len(WORDS) + 1):
        rest(0.5 + random.random() / 2)
        other.show(ImageQt(desktop(WORDS[:count]).image).copy(), BESIDE - QPoint(430, 0))
        start = time.perf_counter()
        robot.wait_until(lambda count=count: len(page.state.found) == count)
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
    first, *later = times
    print(f"  a Bee's first page: {first:.2f} s")
    print(f"  a new word: median {statistics.median(later):.2f} s, slowest {max(later):.2f} s")


def measure(folder):
    prepare(QApplication(ARGUMENTS))
    other, robot = OtherProgram(), Robot(create_window(folder))
    other.show(blank(600, 800, "#ffffff"), BESIDE)
    robot.window.workspace.configure(starting_level=HelpLevel.ANSWERS)
    robot.window.move(0, 0)
    robot.window.show()
    report_load("switched off")
    robot.click("Follow my game")
    report_load("a still screen with no puzzle")

    def one(answer, guesses):
        return draw_board(game(answer, guesses), keyboard=True)

    def four(answers, guesses):
        return draw_boards(games(answers, guesses), STYLES["quordle"], keyboard=True)

    report_rows("a new row", robot, other, one, ["MURKY", "GLOAT", "ASPIC"])
    report_load("a still board")
    report_rows(
        "on four boards", robot, other, four, ["CRIMP GLOAT USAGE BONGO", "MURKY ASPIC WALTZ NYMPH"]
    )
    report_load("four still boards")
    robot.window.resize(700, 720)
    report_words(robot, other)
    report_load("a still Bee")
    print(f"  peak memory, with the drawing: {peak_megabytes():.0f} MB")
    other.close()
    robot.window.close()


def main():
    for scale in (1, 2):
        print(f"{1920 * scale} × {1080 * scale} at {scale:.0%}", flush=True)
        with virtual_display(1920, 1080, scale) as environment, tempfile.TemporaryDirectory() as it:
            subprocess.run([sys.executable, "-m", __spec__.name, it], env=environment, check=True)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
