"""History with ten years of daily games and five friends, beside History with one day's.

Run it with a display, such as under `xvfb-run -a`.
"""

import gc
import random
import statistics
import tempfile
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks.timing import seconds
from tests.games import bee_game, wordle_game
from wordhive.bee.ranks import Standing
from wordhive.days import Series
from wordhive.profile.changes.games import RecordOutcomes, SaveGame
from wordhive.profile.changes.results import ImportResults
from wordhive.profile.friends import Result
from wordhive.profile.profile import Profile
from wordhive.selftest.robot import Robot
from wordhive.ui.app import ARGUMENTS, create_window, prepare
from wordhive.wordle.history import bundled_answers

TEN_YEARS = 3653
FRIENDS = "Ann", "Bashir", "Chen", "Dolores", "Emeka"
FOUND = "ACME CABIN NIECE CINEMA MINCE ICEMAN AMBIENCE CANINE NICE MACE CAME CANE MICE ANEMIC"


def fill(folder, days, until=1):
    """A scored Wordle, a Bee and the friends' Wordles, for days that end `until` days ago."""
    profile, words, chance = Profile(folder, print), sorted(bundled_answers()), random.Random(0)
    outcomes, results = [], []
    for back in reversed(range(until, until + days)):
        day = date.today() - timedelta(back)
        wordle = wordle_game(day, " ".join(chance.sample(words, chance.randint(2, 6))))
        bee = bee_game(day, "CBIEMNA", FOUND)
        profile.apply(SaveGame(wordle))
        profile.apply(SaveGame(bee))
        scores = {"skill": chance.randint(60, 99), "luck": chance.randint(20, 80)}
        turns = [(guess, chance.randint(60, 99), [], False) for guess in wordle.state.guesses]
        missed = chance.sample(words, chance.randint(0, 30))
        outcomes += [
            (wordle, replace(wordle.state.outcome, **scores, turns=turns)),
            (bee, Standing(chance.randint(20, 200), 200, missed)),
        ]
        results += [
            Result(name, Series.WORDLE, day, chance.random() > 0.03, chance.randint(2, 6))
            for name in FRIENDS
        ]
    profile.apply(RecordOutcomes(tuple(outcomes)))
    profile.apply(ImportResults(results=tuple(results)))


def open_history(folder):
    robot = Robot(create_window(folder))
    robot.show_window()
    gc.freeze()  # As the app does.
    robot.click_tab("Wordle")
    robot.settle()
    opening = seconds(lambda: (robot.click_tab("History"), wait_for_the_page(robot)))
    robot.find("Open Spelling Bee")
    habits = seconds(robot.settle)
    robot.window.close()
    return 1000 * opening, 1000 * habits


def wait_for_the_page(robot):
    """Until the figures, the friends, the calendar and the day's games are drawn."""
    robot.wait_until(lambda: robot.window.workspace.saving.is_idle)
    QApplication.processEvents()


if __name__ == "__main__":
    prepare(QApplication(ARGUMENTS))
    for days in (1, TEN_YEARS):
        with tempfile.TemporaryDirectory() as scratch:
            fill(Path(scratch), days, until=0)
            times, habits = zip(*(open_history(Path(scratch)) for _ in range(5)), strict=True)
        print(
            f"{days:,} days: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms;"
            f" habits follow in {statistics.median(habits):.0f} ms"
        )
