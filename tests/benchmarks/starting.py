"""Whole processes, from outside: a command, and the window until it has taken and saved a key.

Run it on Linux with xdotool, under `xvfb-run -a -s -noreset`. Name a packaged program to time that
as well. The baselines are Python importing NumPy, and an empty Qt window.
"""

import os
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

from tests.benchmarks.ten_years import TEN_YEARS, fill
from tests.benchmarks.timing import median_ms
from wordhive.profile.database import FILE_NAME
from wordhive.profile.profile import Profile, SetSetting

ROUNDS = 11
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget(windowTitle="Wordhive")
window.show()
application.exec()
"""


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, check=False).returncode == 0


def games_in(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return connection.execute("SELECT max(rowid) FROM games").fetchone()


def open_window(command, profile, *, plays_on):
    """Seconds until the window is on screen and until a key is saved, and the peak memory."""
    with tempfile.TemporaryDirectory() as scratch:
        home = profile and shutil.copytree(profile, Path(scratch) / "home")
        before, start = home and games_in(home), time.perf_counter()
        with subprocess.Popen(command, env=os.environ | {"WORDHIVE_HOME": str(home)}) as process:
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


def make_profiles(folder):
    profiles = {}
    for title, page, days in (("Bee", 0, 0), ("Wordle", 1, 0), ("Bee, ten years", 0, TEN_YEARS)):
        profiles[title] = folder / title
        fill(profiles[title], days, until=2)
        Profile(profiles[title], print).apply(SetSetting("page", page))
    return profiles


def main(folder):
    # As in an installed program, what has been compiled once is kept.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "compiled")
    python, profiles = [sys.executable, "-c"], make_profiles(folder)
    programs = [[sys.executable, "-m", "wordhive"], *([path] for path in sys.argv[1:])]
    cases = {"an empty Qt window": ([*python, EMPTY_WINDOW], None)}
    for program in programs:
        cases |= {f"{program[-1]}, {title}": (program, home) for title, home in profiles.items()}
    # They take turns, so that a busy moment is shared. The first round only warms up.
    first, *rounds = [
        {title: open_window(*case, plays_on=not number) for title, case in cases.items()}
        for number in range(ROUNDS + 1)
    ]
    for title in cases:
        shown = statistics.median(each[title][0] for each in rounds)
        saved = statistics.median(each[title][1] for each in rounds)
        print(f"{title}: shown {shown:.3f} s, a key {saved:.3f} s, {first[title][2]:.0f} MB")
    for command in ([*python, "import numpy"], *([*each, "bee", "EXLINGC"] for each in programs)):
        whole = median_ms(partial(subprocess.run, command, capture_output=True, check=True))
        print(f"{' '.join(command[-3:])}: {whole / 1000:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
