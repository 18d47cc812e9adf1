"""Whole processes, from outside: a command, and the window until it has taken and saved a key.

Run it on Linux with xdotool, under `xvfb-run -a -s -noreset`. Name a packaged program, or another
checkout, to time that as well. The baselines are Python importing NumPy, and an empty Qt window.
"""

import re
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.benchmarks.ten_years import TEN_YEARS
from tests.benchmarks.timing import CHECKOUT, median_ms, running_from
from wordhive.profile.database import FILE_NAME

ROUNDS = 11
PYTHON, MODULE = [sys.executable, "-c"], [sys.executable, "-m", "wordhive"]
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget(windowTitle="Wordhive")
window.show()
application.exec()
"""
# Each checkout makes its own profiles, since an older one cannot open a newer one's.
FILL = """
import sys
from pathlib import Path
from tests.benchmarks.ten_years import fill
from wordhive.help_level import HelpLevel
from wordhive.ui.app import create_application, create_window
fill(Path(sys.argv[1]), int(sys.argv[3]), until=2)
application, window = create_application(print), create_window(Path(sys.argv[1]))
window.workspace.configure(page=int(sys.argv[2]), starting_level=HelpLevel.ANSWERS)
window.close()
"""
# The real program, with a timer that notes each turn of its event loop for two seconds.
WATCHED = """
import itertools, os, time
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication
from wordhive.cli.main import main
ticks, run = [], QApplication.exec
def tick():
    ticks.append(time.perf_counter())
    if ticks[-1] > ticks[0] + 2:
        print(max(b - a for a, b in itertools.pairwise(ticks)), flush=True)
        os._exit(0)
def watch(_):
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=tick)
    timer.start()
    tick()
    run()
QApplication.exec = watch
main([])
"""
PROFILES = {"Bee": (0, 0), "Wordle": (1, 0), "Bee, ten years": (0, TEN_YEARS)}


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, check=False).returncode == 0


def games_in(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return connection.execute("SELECT max(rowid) FROM games").fetchone()


def open_window(command, environment, profile, *, plays_on):
    """Seconds until the window is on screen and until a key is saved, and the peak memory."""
    with tempfile.TemporaryDirectory() as scratch:
        home = profile and shutil.copytree(profile, Path(scratch) / "home")
        before, start = home and games_in(home), time.perf_counter()
        with subprocess.Popen(command, env=environment | {"WORDHIVE_HOME": str(home)}) as process:
            while not xdotool("search", "--onlyvisible", "--name", "^Wordhive$", "windowfocus"):
                assert process.poll() is None, "The window did not open."
                time.sleep(0.01)
            shown = time.perf_counter() - start
            xdotool("key", "e")
            while home and games_in(home) == before:
                time.sleep(0.005)
            saved = time.perf_counter() - start
            if home and plays_on:
                xdotool("type", "xlingc")
                xdotool("key", "ctrl+2", "type", "tarse")
                time.sleep(3)
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            process.terminate()
    return shown, saved, int(peak[1]) * 1024 / 1e6


def longest_stall(environment, profile):
    with tempfile.TemporaryDirectory() as scratch:
        home = {"WORDHIVE_HOME": str(shutil.copytree(profile, Path(scratch) / "home"))}
        return float(
            subprocess.check_output([*PYTHON, WATCHED], env=environment | home, cwd=scratch)
        )


def make_profile(checkout, folder, page, days):
    home, environment = Path(tempfile.mkdtemp(dir=folder)), running_from(checkout, folder)
    command = [*PYTHON, FILL, home, str(page), str(days)]
    subprocess.run(command, env=environment, cwd=checkout, check=True)
    return home


def main(folder):
    own = running_from(CHECKOUT, folder)
    cases = {"an empty Qt window": ([*PYTHON, EMPTY_WINDOW], own, None)}
    commands = {"importing NumPy": ([*PYTHON, "import numpy"], own)}
    for path in (CHECKOUT, *map(Path, sys.argv[1:])):
        checkout, program = (path, MODULE) if path.is_dir() else (CHECKOUT, [path])
        environment = running_from(checkout, folder)
        commands[f"{path} bee EXLINGC"] = [*program, "bee", "EXLINGC"], environment
        for title, contents in PROFILES.items():
            profile = make_profile(checkout, folder, *contents)
            cases[f"{path}, {title}"] = program, environment, profile
    # They take turns, so that a busy moment is shared. The first round only warms up.
    first, *rounds = [
        {title: open_window(*case, plays_on=not number) for title, case in cases.items()}
        for number in range(ROUNDS + 1)
    ]
    for title in cases:
        shown = statistics.median(each[title][0] for each in rounds)
        saved = statistics.median(each[title][1] for each in rounds)
        print(f"{title}: shown {shown:.3f} s, a key {saved:.3f} s, {first[title][2]:.0f} MB")
    watched = {title: rest for title, (program, *rest) in cases.items() if program is MODULE}
    rounds = [{title: longest_stall(*it) for title, it in watched.items()} for _ in range(5)]
    for title in watched:
        stall = statistics.median(each[title] for each in rounds)
        print(f"{title}: longest stall once shown {1000 * stall:.0f} ms")
    for title, (command, environment) in commands.items():
        whole = median_ms(partial(subprocess.check_output, command, env=environment))
        print(f"{title}: {whole / 1000:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
