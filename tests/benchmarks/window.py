"""The real window: from a click to repainted results, and the longest stall of its event loop.

Run it with a display, such as under `xvfb-run -a`. The baselines are a click that changes
nothing, the loop's longest gap at rest, and any other checkout whose folder is named.
"""

import gc
import itertools
import json
import multiprocessing
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from tests.benchmarks.lists import write_files
from tests.benchmarks.timing import CHECKOUT, peak_megabytes, running_from
from wordhive.help_level import HelpLevel
from wordhive.phrases import counted
from wordhive.selftest.robot import Robot
from wordhive.ui.app import ARGUMENTS, create_window, prepare
from wordhive.wordle.colours import colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.moves import with_turns
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Turn

ROUNDS = 3
HUGE = 3_000_000
HIVES = ("CBIEMNA", "EXLINGC", "LADIPTU", "OADMPRU", "PCHIMNO")
OTHER_ANSWERS = ("GLOAT", "CLASP", "USAGE", "BONGO", "MURKY", "VIVID", "FETCH")


def time_click(robot, widget, point=None, arrived=None):
    """Milliseconds until `arrived` holds, or else all work is done, and the window is painted."""
    robot.settle()
    start = time.perf_counter()
    robot.click_at(widget, point or widget.rect().center())
    robot.wait_until(arrived or (lambda: robot.window.workspace.is_idle))
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def time_item(robot, name, row):
    """A click on the first cell of this row that can be clicked."""
    robot.settle()
    view = next(it for it in robot.find_all(name) if isinstance(it, QAbstractItemView))
    cells = (view.model().index(row, column) for column in range(view.model().columnCount()))
    cell = next(it for it in cells if view.chip(it) and view.chip(it).value is not None)
    view.scrollTo(cell)
    return time_click(robot, view.viewport(), view.visualRect(cell).center())


def rest(robot, seconds):
    end = time.perf_counter() + seconds
    robot.wait_until(lambda: time.perf_counter() > end)
    robot.settle()


def summarise(title, times):
    return {f"{title}, median": statistics.median(times), f"{title}, worst": max(times)}


def bee_clicks(robot):
    times, page = defaultdict(list), robot.window.pages[0]
    for letters in HIVES * 2:
        robot.click("New puzzle")
        for letter in letters[:-1]:
            times["letter"].append(time_click(robot, robot.find(f"Letter {letter}"), None, object))
        last = robot.find(f"Letter {letters[-1]}")
        times["last letter"].append(time_click(robot, last, None, lambda: page.panel.solution))
        times["word"] += [time_item(robot, "Words", row) for row in range(2)]
        times["level"].append(time_click(robot, robot.find("Counts")))
        times["count"].append(time_item(robot, "Missing words by first two letters", 0))
        times["level"].append(time_click(robot, robot.find("Hints")))
        times["clue"].append(time_item(robot, "Words", 0))
        times["level"].append(time_click(robot, robot.find("Answers")))
    for name, taken in times.items():
        yield from summarise(f"Bee, {name}", taken).items()


def tile_clicks(robot, boards):
    advice, page = [], robot.window.page
    lead = next(it for it in page.findChildren(QWidget) if hasattr(it, "advised"))
    lead.advised.connect(advice.append)
    solved = lambda: getattr(page.panel, "latest", page.panel).solution  # noqa: E731
    arrivals = {
        "possible answers": lambda: solved().is_for(page.state),
        "first advice": lambda: any(advice),
        "final advice": lambda: any(each and each.final for each in advice),
    }
    times = defaultdict(list)
    for opener in ("CRANE", "ADIEU", "SLATE", "HOUSE"):
        grids = [colours_for(opener, answer) for answer in OTHER_ANSWERS[: boards - 1]]
        game = WordleGame(Rules().with_boards(boards))
        page.session.start(with_turns(game, [Turn.given(opener, "BBBBB", *grids)]))
        for place, (name, arrived) in itertools.product(range(1, 6), arrivals.items()):
            tile = robot.find(f"{'Board 1, row' if boards > 1 else 'Row'} 1, letter {place}")
            robot.settle()
            advice.clear()
            times[name].append(time_click(robot, tile, None, arrived))
            robot.click("Undo")
    for name, taken in times.items():
        yield f"{counted(boards, 'board')}, tile to {name}, median", statistics.median(taken)


def clicks(robot):
    idle = [time_click(robot, robot.find("Answers")) for _ in range(20)]
    yield "A click that changes nothing, median", statistics.median(idle)
    yield from bee_clicks(robot)
    robot.click_tab("Wordle")
    robot.settle()
    yield from tile_clicks(robot, 1)
    yield "Peak memory so far, in MB", peak_megabytes()
    yield from tile_clicks(robot, 8)
    robot.window.page.session.start(WordleGame())
    robot.settle()


def stalls(robot, huge_list):
    window, longest = robot.window, {}

    @contextmanager
    def watching(title):
        ticks = [time.perf_counter()]
        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        yield
        robot.settle()
        timer.stop()
        longest[f"Stall, {title}"] = 1000 * max(b - a for a, b in itertools.pairwise(ticks))

    with watching("at rest"):
        rest(robot, 1)
    robot.click("New puzzle")
    bundled = set(window.workspace.list_names)
    with watching(f"importing {HUGE:,} words while playing"):
        window.inbox.take_file(huge_list)
        QApplication.processEvents()
        robot.click_row(1, "CRANE", "BYBBB")
    page, (name,) = window.page, set(window.workspace.list_names) - bundled
    with watching("a board of 11 letters"):
        page.session.start(WordleGame(Rules(length=11, list_name=name)))
    with watching("filtering and searching"):
        robot.click_row(1, "DEMONSTRATE", "BBBBBBBBBBB")
    bar = robot.find("Possible answers").verticalScrollBar()
    with watching("scrolling its words"):
        for step in range(100):
            bar.setValue(bar.maximum() * step // 100)
            QApplication.processEvents()
    with watching("eight boards"):
        page.session.start(WordleGame(Rules(list_name=name).with_boards(8)))
    with watching("the Bee on it"):
        robot.click_tab("Spelling Bee")
        window.lists.use(name)
        robot.click("New puzzle")
        robot.pick_letters("ESTARIN")
    return longest


def measure(profile, huge_list):
    """One round, with whichever checkout's program is on the path."""
    prepare(QApplication(ARGUMENTS))
    robot = Robot(create_window(Path(profile)))
    robot.window.workspace.configure(starting_level=HelpLevel.ANSWERS)
    robot.show_window()
    gc.freeze()  # Each as its own program does.
    if hasattr(robot.window, "loaded"):
        robot.window.loaded.connect(gc.freeze)
    rest(robot, 2)
    print(json.dumps(dict(clicks(robot)) | stalls(robot, Path(huge_list))))
    robot.window.close()


def run_round(checkout, folder):
    code = "import sys, tests.benchmarks.window as it; it.measure(*sys.argv[1:])"
    command = [sys.executable, "-c", code, tempfile.mkdtemp(dir=folder), folder / "lines"]
    return json.loads(subprocess.check_output(command, env=running_from(checkout, folder)))


def main(folder):
    # In a process of its own, since each round inherits this one's peak memory.
    writer = multiprocessing.get_context("spawn").Process(target=write_files, args=(folder, HUGE))
    writer.start()
    writer.join()
    checkouts = [CHECKOUT, *map(Path, sys.argv[1:])]
    # They take turns, so that a busy moment is shared.
    rounds = [[run_round(checkout, folder) for checkout in checkouts] for _ in range(ROUNDS)]
    print(f"Milliseconds, the middle of {ROUNDS} rounds, for", *checkouts)
    for title in rounds[0][0]:
        middles = (statistics.median(it[title] for it in own) for own in zip(*rounds, strict=True))
        print(f"{title:50}", *(f"{middle:7.1f}" for middle in middles))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
