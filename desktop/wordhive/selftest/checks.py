"""Drive a real window through all that packaging can break, on a profile of its own."""

import platform
import tempfile
import time
import traceback
from importlib.resources import files
from pathlib import Path

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QGuiApplication

from wordhive import __version__
from wordhive.bundle import RESOURCES
from wordhive.errors import StorageError
from wordhive.notices import notices
from wordhive.selftest.robot import Robot
from wordhive.ui.app import create_window
from wordhive.ui.theme import icon
from wordhive.words.catalogue import ENGLISH_LISTS, bundled_names

_SAMPLES = RESOURCES / "self-test"
_NARROW = 380


def self_test(report: Path) -> int:
    lines = [
        f"Wordhive {__version__}, Python {platform.python_version()}, Qt {qt_version}, "
        f"{platform.platform()}, {QGuiApplication.platformName()}"
    ]
    *checks, after_restart = (name for name in vars(_Checks) if name.startswith("check_"))
    with tempfile.TemporaryDirectory(prefix="wordhive-", ignore_cleanup_errors=True) as folder:
        robot = _start(Path(folder))
        passed = [_run(check, robot, lines) for check in checks]
        robot.window.close()
        robot = _start(Path(folder))
        passed.append(_run(after_restart, robot, lines))
        robot.window.close()
    lines.append(f"{passed.count(True)} passed, {passed.count(False)} failed")
    print(*lines, sep="\n")
    try:
        report.write_text("\n".join(lines) + "\n", "utf-8")
    except OSError as error:
        told = f"The report cannot be written to {report}: {error.strerror}."
        raise StorageError(told) from error
    return 0 if all(passed) else 1


def _start(folder: Path) -> Robot:
    robot = _Checks(create_window(folder))
    robot.show_window()
    robot.settle()
    return robot


def _run(check: str, robot: Robot, lines: list[str]) -> bool:
    name, start = check.removeprefix("check_").replace("_", " "), time.perf_counter()
    try:
        getattr(robot, check)()
        _expect(not robot.window.workspace.log.read(), robot.window.workspace.log.read())
    except Exception:
        lines.append(f"FAILED {name}\n{traceback.format_exc()}")
        return False
    lines.append(f"ok     {name} ({time.perf_counter() - start:.2f} s)")
    return True


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


class _Checks(Robot):
    """They run in this order, each on the window as the last left it."""

    def _shows(self, view: str, word: str) -> None:
        _expect(word in self.items(view), f"{view} lacks {word}. The window says: {self.text()}")

    def check_spelling_bee(self) -> None:
        self.click_tab("Spelling Bee")
        self.pick_letters("CBIEMNA")
        _expect("How much should" in self.text(), "No level of help is asked for.")
        self.click("Answers")
        self._shows("Words", "AMBIENCE")
        _expect("ACE" not in self.items("Words"), "ACE is too short.")

    def check_a_definition(self) -> None:
        self.click_item("Words", "CINEMA")
        self.settle()
        self.click("Define")
        _expect("CINEMA · noun" in self.text(), self.text())

    def check_a_clue(self) -> None:
        self.click("Hints")
        self.settle()
        self.click("Next clue")
        clues = " ".join([self.text(), *self.items("Words")])
        _expect("noun: " in clues and "AMBIENCE" not in clues, clues)
        self.click("Answers")

    def check_every_bundled_list(self) -> None:
        for name in reversed(bundled_names()):
            self.window.lists.use(name)
            words = self.items("Words")
            _expect(words and ("CABIN" in words) == (name in ENGLISH_LISTS), f"{name}: {words}")

    def check_words_in_a_picture(self) -> None:
        self.window.inbox.take_file(_SAMPLES / "found.png")
        self.settle()
        _expect("Took 2 found words" in self.text(), self.text())

    def check_wordle(self) -> None:
        self.click_tab("Wordle")
        _expect(self.recommended(), "There is no opener.")
        self.click_row(1, "TRILL", "BGGGG")
        self._shows("Possible answers", "KRILL")

    def check_advice(self) -> None:
        self.click("Why?")
        _expect(self.recommended() and self.items("Groups"), "There is no advice.")
        self.click("Likely answers")

    def check_several_boards(self) -> None:
        self.window.inbox.take_file(_SAMPLES / "two-boards.png")
        _expect(self.recommended(), "There is no advice.")
        self.find("Board 2, row 1, letter 1")

    def check_a_narrow_window(self) -> None:
        size = self.window.size()
        self.window.resize(_NARROW, size.height())
        self.settle()
        _expect(self.window.minimumSizeHint().width() <= _NARROW, "The window cannot be narrow.")
        self.click("Why?")
        _expect(self.items("Groups"), "There are no groups.")
        self.click("Likely answers")
        self.window.resize(size)

    def check_a_png_screenshot(self) -> None:
        self.window.inbox.take_file(_SAMPLES / "board.png")
        self._shows("Possible answers", "URINE")
        self.find("Row 3, letter 1, D, grey")

    def check_a_jpeg_screenshot(self) -> None:
        self.window.inbox.take_file(_SAMPLES / "hive.jpg")
        self.settle()
        self._shows("Words", "EXCELLING")

    def check_an_imported_list(self) -> None:
        path = self.window.workspace.profile.folder / "mine.csv"
        path.write_text("word;count\nexcel;9\nängel;4\n", "cp1252")
        self.window.lists.add(path)
        self.click_first("Use it")
        self._shows("Words", "EXCEL")

    def check_past_answers(self) -> None:
        """JSON and dates in words each need a library of their own."""
        path = self.window.workspace.profile.folder / "answers.json"
        path.write_text('[{"date": "October 1, 2025", "word": "spoon"}]', "utf-16")
        self.window.inbox.take_file(path)
        self.click_first("Remember them")
        _expect("SPOON is remembered" in self.text(), self.text())

    def check_following(self) -> None:
        """It is not switched on, since macOS would then ask for leave to see the screen."""
        self.find("Follow my game")
        _expect(self.window.follow.following.watcher.region is None, "It watches unasked.")

    def check_history(self) -> None:
        self.click_tab("History")
        self.settle()
        self.find("Calendar")
        self.click_first("Open Dordle")
        self.find("Board 2, row 1, letter 1")
        self.click_tab("Spelling Bee")

    def check_icons_and_notices(self) -> None:
        _expect(not icon("wordhive").pixmap(32).isNull(), "The icon cannot be drawn.")
        _expect("GNU LESSER GENERAL PUBLIC LICENSE" in notices(), "Qt's licence is missing.")

    def check_libraries_that_load_late(self) -> None:
        import ijson

        _expect(ijson.backend == "yajl2_c", f"JSON is read by the slow {ijson.backend} backend.")
        zone = files("tzdata.zoneinfo") / "America/New_York"
        _expect(zone.is_file(), "There are no time zones.")

    def check_saving_and_loading(self) -> None:
        self.find("Centre cell, E")
        _expect(self.items("Words") == ["EXCEL"], "The imported list did not come back.")
        self.click_tab("Wordle")
        self._shows("Possible answers", "URINE")
