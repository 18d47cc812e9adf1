"""The real window: from a click to repainted results, and the longest stall of its event loop.

Run it with a display, such as under `xvfb-run -a`. The baselines are a click that changes
nothing, and the loop's longest gap at rest.
"""

import gc
import itertools
import multiprocessing
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.benchmarks.lists import write_files
from tests.benchmarks.timing import peak_megabytes, percentile
from wordhive.phrases import counted
from wordhive.selftest.robot import Robot
from wordhive.ui.app import ARGUMENTS, create_window, prepare
from wordhive.wordle.colours import colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.moves import with_turns
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Turn

HUGE = 3_000_000
OTHER_ANSWERS = ("GLOAT", "CLASP", "USAGE", "BONGO", "MURKY", "VIVID", "FETCH")


def time_click(robot, name, arrived):
    """Milliseconds from the click until `arrived` holds and the window has been painted."""
    robot.settle()
    widget = robot.find(name)
    start = time.perf_counter()
    robot.click_on(widget)
    robot.wait_until(arrived)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def report(title, times):
    print(
        f"{title}: median {statistics.median(times):.1f} ms, 95% {percentile(times, 0.95):.1f} ms"
    )


def clicks(robot):
    bee, wordle = robot.window.pages[0], robot.window.pages[1]
    report("baseline click", [time_click(robot, "Answers", lambda: True) for _ in range(20)])
    times = []
    for letters in ("CBIEMNA", "EXLINGC", "LADIPTU", "OADMPRU", "PCHIMNO") * 4:
        robot.click("New puzzle")
        robot.pick_letters(letters[:-1])
        times.append(time_click(robot, f"Letter {letters[-1]}", lambda: bee.panel.solution))
    report("Bee, last letter to words", times)
    robot.click_tab("Wordle")
    tile_clicks(robot, wordle, 1)
    print(f"peak memory so far: {peak_megabytes():.0f} MB")
    tile_clicks(robot, wordle, 8)
    wordle.session.start(WordleGame())
    robot.settle()


def tile_clicks(robot, page, boards):
    advice = []
    page.panel.lead.advised.connect(advice.append)
    arrivals = {
        "possible answers": lambda: page.panel.latest.solution.is_for(page.state),
        "first advice": lambda: any(advice),
        "final advice": lambda: any(each and each.final for each in advice),
    }
    times = {name: [] for name in arrivals}
    for opener in ("CRANE", "ADIEU", "SLATE", "HOUSE"):
        grids = [colours_for(opener, answer) for answer in OTHER_ANSWERS[: boards - 1]]
        game = WordleGame(Rules().with_boards(boards))
        page.session.start(with_turns(game, [Turn.given(opener, "BBBBB", *grids)]))
        for place, (name, arrived) in itertools.product(range(1, 6), arrivals.items()):
            tile = f"{'Board 1, row' if boards > 1 else 'Row'} 1, letter {place}"
            robot.settle()
            advice.clear()
            times[name].append(time_click(robot, tile, arrived))
            robot.click("Undo")
    for name, taken in times.items():
        report(f"{counted(boards, 'board')}, tile to {name}", taken)


@contextmanager
def watching(robot, title):
    ticks = [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    yield
    robot.settle()
    timer.stop()
    longest = max(later - earlier for earlier, later in itertools.pairwise(ticks))
    print(f"{title}: {ticks[-1] - ticks[0]:.1f} s, longest stall {1000 * longest:.0f} ms")


def stalls(robot, huge_list):
    window, start = robot.window, time.perf_counter()
    with watching(robot, "baseline, at rest"):
        robot.wait_until(lambda: time.perf_counter() > start + 1)
    robot.click("New puzzle")
    with watching(robot, f"importing {HUGE:,} words while playing"):
        window.inbox.take_file(huge_list)
        QApplication.processEvents()
        robot.click_row(1, "CRANE", "BYBBB")
    page, name = window.page, window.page.state.list_name
    with watching(robot, "a board of 11 letters"):
        page.session.start(WordleGame(Rules(length=11, list_name=name)))
    with watching(robot, "filtering and searching"):
        robot.click_row(1, "DEMONSTRATE", "BBBBBBBBBBB")
    with watching(robot, "scrolling its words"):
        bar = robot.find("Possible answers").verticalScrollBar()
        for step in range(100):
            bar.setValue(bar.maximum() * step // 100)
            QApplication.processEvents()
    with watching(robot, "the Bee on it"):
        robot.click_tab("Spelling Bee")
        window.lists.use(name)
        robot.click("New puzzle")
        robot.pick_letters("ESTARIN")


def main(folder):
    writer = multiprocessing.get_context("spawn").Process(target=write_files, args=(folder, HUGE))
    writer.start()
    writer.join()
    prepare(QApplication(ARGUMENTS))
    robot = Robot(create_window(folder / "profile"))
    robot.show_window()
    gc.freeze()
    clicks(robot)
    stalls(robot, folder / "lines")
    robot.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
