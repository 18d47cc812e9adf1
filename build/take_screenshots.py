"""Play the real window, and save the manual's pictures: `python build/take_screenshots.py`."""

import os
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from wordhive.help_level import HelpLevel
from wordhive.profile.settings import Scheme
from wordhive.selftest.robot import Robot
from wordhive.ui.app import ARGUMENTS, create_window, prepare
from wordhive.wordle.colours import colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PAST_DAYS = ("GUESS", "MOUSE", "VIGOR", "JOLLY", "SHAFT", "ENEMY", "PLUMB", "RIVER", "FUZZY")
BEE_WORDS = ("ACME", "CABIN", "NIECE", "CINEMA", "AMBIENCE", "IMMINENCE", "AMBIANCE", "EMINENCE")
QUORDLE = ("GLOAT", "CLASP", "MURKY", "HOUND")


def open_window(folder: Path, days_ago: int) -> Robot:
    window = create_window(folder, lambda: datetime.now().astimezone() - timedelta(days_ago))
    window.workspace.configure(scheme=Scheme.LIGHT, starting_level=HelpLevel.ANSWERS)
    window.resize(900, 640)
    window.show()
    return Robot(window)


def save(robot: Robot, name: str) -> None:
    robot.click_on(robot.window.messages)  # Ends any hover.
    robot.settle()
    robot.window.grab().save(str(PICTURES / f"{name}.png"))


def play_bee(robot: Robot, words: int) -> None:
    robot.click_tab("Spelling Bee")
    robot.pick_letters("CBIEMNA")
    for word in BEE_WORDS[:words]:
        robot.click_item("Words", word)


def play_wordle(robot: Robot, answer: str) -> None:
    robot.click_tab("Wordle")
    robot.click_row(1, "ADIEU", colours_for("ADIEU", answer))
    for number in range(2, 7):
        guess = robot.recommended()
        robot.click("Play it")
        robot.click_colours(number, colours_for(guess, answer))
        if guess == answer:
            break


def picture_today(robot: Robot) -> None:
    play_bee(robot, 4)
    save(robot, "bee")
    robot.window.workspace.configure(scheme=Scheme.DARK)
    robot.click_tab("Wordle")
    robot.click_row(1, "CRANE", "BBBBY")
    save(robot, "wordle")
    robot.window.workspace.configure(scheme=Scheme.LIGHT)
    robot.click_tab("History")
    save(robot, "history")
    robot.click_tab("Wordle")
    robot.window.pages.games()[1].session.start(WordleGame(Rules().with_boards(len(QUORDLE))))
    for number in (1, 2):
        guess = robot.recommended()
        robot.click("Play it")
        for board, answer in enumerate(QUORDLE, start=1):
            robot.click_colours(number, colours_for(guess, answer), board)
    save(robot, "boards")


def main(folder: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    prepare(QApplication(ARGUMENTS))
    for day, answer in enumerate(PAST_DAYS):
        robot = open_window(folder, len(PAST_DAYS) - day)
        play_bee(robot, day + 2)
        play_wordle(robot, answer)
        robot.window.close()
    robot = open_window(folder, 0)
    picture_today(robot)
    robot.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
