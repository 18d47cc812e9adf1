"""Drive a real window through all that packaging can break, on a profile of its own."""

import platform
import tempfile
import time
import traceback
from collections.abc import Callable
from datetime import date
from importlib.resources import files
from pathlib import Path

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QGuiApplication

from wordhive import __version__
from wordhive.bundle import RESOURCES
from wordhive.errors import StorageError
from wordhive.notices import notices
from wordhive.selftest.robot import Robot
from wordhive.tables.dates import parse_dates
from wordhive.ui.app import create_window
from wordhive.ui.theme import icon
from wordhive.words.catalogue import bundled_names

_SAMPLES = RESOURCES / "self-test"
_NARROW = 380


class SelfTestError(Exception):
    pass


def self_test(report: Path) -> int:
    lines = [
        f"Wordhive {__version__}, Python {platform.python_version()}, Qt {qt_version}, "
        f"{platform.platform()}, {QGuiApplication.platformName()}"
    ]
    with tempfile.TemporaryDirectory(prefix="wordhive-", ignore_cleanup_errors=True) as folder:
        robot = _start(Path(folder))
        passed = [_run(check, robot, lines) for check in _CHECKS]
        robot.window.close()
        robot = _start(Path(folder))
        passed.append(_run(_saving_and_loading, robot, lines))
        robot.window.close()
    lines.append(f"{passed.count(True)} passed, {passed.count(False)} failed")
    print(*lines, sep="\n")
    try:
        report.write_text("\n".join(lines) + "\n", "utf-8")
    except OSError as error:
        raise StorageError(
            f"The report cannot be written to {report}: {error.strerror}."
        ) from error
    return 0 if all(passed) else 1


def _start(folder: Path) -> Robot:
    robot = Robot(create_window(folder))
    robot.show_window()
    robot.settle()
    return robot


def _run(check: Callable[[Robot], None], robot: Robot, lines: list[str]) -> bool:
    name, start = check.__name__.strip("_").replace("_", " "), time.perf_counter()
    try:
        check(robot)
        _expect(not robot.window.workspace.log.read(), robot.window.workspace.log.read())
    except Exception:
        lines.append(f"FAILED {name}\n{traceback.format_exc()}")
        return False
    lines.append(f"ok     {name} ({time.perf_counter() - start:.2f} s)")
    return True


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)


def _shows(robot: Robot, view: str, word: str) -> None:
    _expect(word in robot.items(view), f"{view} lacks {word}. The window says: {robot.text()}")


def _spelling_bee(robot: Robot) -> None:
    robot.click_tab("Spelling Bee")
    robot.pick_letters("CBIEMNA")
    _shows(robot, "Words", "AMBIENCE")
    _expect("ACE" not in robot.items("Words"), "ACE is too short.")


def _a_definition(robot: Robot) -> None:
    robot.click_item("Words", "CINEMA")
    robot.settle()
    robot.click("Define")
    _expect("CINEMA · noun" in robot.text(), robot.text())


def _every_bundled_list(robot: Robot) -> None:
    for name in reversed(bundled_names()):
        robot.window.lists.use(name)
        _shows(robot, "Words", "CABIN")


def _wordle(robot: Robot) -> None:
    robot.click_tab("Wordle")
    _expect(robot.items("Best guesses"), "There are no openers.")
    robot.click_row(1, "TRILL", "BGGGG")
    _shows(robot, "Possible answers", "KRILL")


def _advice(robot: Robot) -> None:
    robot.click("Why?")
    _expect(robot.recommended() and robot.items("Groups"), "There is no advice.")
    robot.click("Likely answers")


def _a_png_screenshot(robot: Robot) -> None:
    robot.window.inbox.take_file(_SAMPLES / "board.png")
    _shows(robot, "Possible answers", "URINE")
    robot.find("Row 3, letter 1, D, grey")


def _a_jpeg_screenshot(robot: Robot) -> None:
    robot.window.inbox.take_file(_SAMPLES / "hive.jpg")
    robot.settle()
    _shows(robot, "Words", "EXCELLING")


def _an_imported_list(robot: Robot) -> None:
    path = robot.window.workspace.profile.folder / "mine.csv"
    path.write_text("word;count\nexcel;9\nängel;4\n", "cp1252")
    robot.window.lists.add(path)
    robot.click_first("Use it")
    _shows(robot, "Words", "EXCEL")


def _history(robot: Robot) -> None:
    robot.click_tab("History")
    _expect("of your own daily games" in robot.text(), robot.text())
    robot.click_first("Open Dordle")
    robot.find("Board 2, row 1, letter 1")
    robot.click_tab("Spelling Bee")


def _several_boards(robot: Robot) -> None:
    robot.window.inbox.take_file(_SAMPLES / "two-boards.png")
    _expect(robot.recommended(), "There is no advice.")
    robot.find("Board 2, row 1, letter 1")


def _a_narrow_window(robot: Robot) -> None:
    size = robot.window.size()
    robot.window.resize(_NARROW, size.height())
    robot.settle()
    _expect(robot.window.minimumSizeHint().width() <= _NARROW, "The window cannot be narrow.")
    robot.click("Why?")
    _expect(robot.items("Groups"), "There are no groups.")
    robot.click("Likely answers")
    robot.window.resize(size)


def _a_clue(robot: Robot) -> None:
    robot.click("Hints")
    clues = " ".join(robot.items("Words"))
    _expect("noun: " in clues and "AMBIENCE" not in clues, clues)
    robot.click("Answers")


def _past_answers(robot: Robot) -> None:
    """JSON and dates in words each need a library of their own."""
    path = robot.window.workspace.profile.folder / "answers.json"
    path.write_text('[{"date": "October 1, 2025", "word": "spoon"}]', "utf-16")
    robot.window.inbox.take_file(path)
    robot.click_first("Remember them")
    _expect("SPOON is remembered" in robot.text(), robot.text())


def _following(robot: Robot) -> None:
    """It is not switched on, since macOS would then ask for leave to see the screen."""
    robot.find("Follow my game")
    _expect(robot.window.follow.following.watcher.region is None, "It watches unasked.")


def _icons_and_notices(robot: Robot) -> None:
    _expect(not icon("wordhive").pixmap(32).isNull(), "The icon cannot be drawn.")
    _expect("GNU LESSER GENERAL PUBLIC LICENSE" in notices(), "Qt's licence is missing.")


def _libraries_that_load_late(_: Robot) -> None:
    import ijson

    _expect(ijson.backend == "yajl2_c", f"JSON is read by the slow {ijson.backend} backend.")
    _expect(parse_dates(["March 2, 2025"]) == {"March 2, 2025": date(2025, 3, 2)}, "No date.")
    _expect((files("tzdata.zoneinfo") / "America/New_York").is_file(), "There are no time zones.")


def _saving_and_loading(robot: Robot) -> None:
    robot.find("Centre cell, E")
    _expect(robot.items("Words") == ["EXCEL"], "The imported list did not come back.")
    robot.click_tab("Wordle")
    _shows(robot, "Possible answers", "URINE")


_CHECKS = (
    _spelling_bee,
    _a_definition,
    _a_clue,
    _every_bundled_list,
    _wordle,
    _advice,
    _several_boards,
    _a_narrow_window,
    _a_png_screenshot,
    _a_jpeg_screenshot,
    _an_imported_list,
    _past_answers,
    _following,
    _history,
    _icons_and_notices,
    _libraries_that_load_late,
)
