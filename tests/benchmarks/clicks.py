"""How many clicks a four-guess Wordle takes by mouse, when the advice is followed.

Run it with a display, such as under `xvfb-run -a`. Answers are drawn by their odds. The baseline
starts every tile grey, and so pays for each colour in full.
"""

import random
import statistics
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from wordhive.selftest.robot import Robot
from wordhive.ui.app import ARGUMENTS, create_window, prepare
from wordhive.wordle.colours import COLOUR_ORDER, colours_for

GAMES = 200


class CountingRobot(Robot):
    clicks = 0

    def click_at(self, *arguments):
        self.clicks += 1
        super().click_at(*arguments)


def play(robot, answer):
    """With left clicks only. Returns the rows' colours."""
    rows = []
    while "GGGGG" not in rows and len(rows) < 6:
        guess = robot.recommended()
        robot.click("Play it")
        robot.settle()
        rows.append(colours_for(guess, answer))
        if guess == answer and robot.find_all("That was the answer"):
            robot.click("That was the answer")
        else:
            robot.click_colours(len(rows), rows[-1])
    return rows


def main(folder):
    prepare(QApplication(ARGUMENTS))
    robot = CountingRobot(create_window(folder))
    robot.window.show()
    robot.click_tab("Wordle")
    robot.settle()
    likely = robot.window.page.panel.latest.solution.boards[0].candidates
    counts, baseline = [], []
    for answer in random.Random(0).choices(list(likely.words), list(likely.chances), k=GAMES):
        robot.click("New puzzle")
        robot.clicks = 0
        if len(rows := play(robot, answer)) == 4:
            counts.append(robot.clicks)
            baseline.append(4 + sum(map(COLOUR_ORDER.index, "".join(rows))))
    print(
        f"{len(counts)} games of four guesses: mean {statistics.fmean(counts):.1f} clicks, "
        f"median {statistics.median(counts):.0f}; baseline {statistics.fmean(baseline):.1f}"
    )
    robot.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
