"""Nothing is lost: across restarts, kills, days, other windows and faults."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.modes import bound_by
from wordhive.profile.database import FILE_NAME
from wordhive.profile.settings import load_settings
from wordhive.ui.bee import panel
from wordhive.ui.tasks.worker import Task
from wordhive.ui.theme import theme
from wordhive.ui.widgets.side_window import SideWindow

FIXTURES = Path(__file__).parents[1] / "fixtures"
IN_A_WINDOW = """
import os, sys
from datetime import datetime
from PySide6.QtWidgets import QApplication
from wordhive.bundle import data_folder
from wordhive.selftest.robot import Robot
from wordhive.ui.app import create_window
application = QApplication([])
noon = datetime.fromisoformat("2026-03-02T12:00-05:00")
robot = Robot(create_window(data_folder(), lambda: noon))
robot.window.show()
robot.settle()
robot.click("Answers")
"""
on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX limits and modes")


def test_puzzles_settings_and_place_come_back(start):
    player = start((780, 610))
    player.pick_letters("CBIEMNA")
    player.click_item("Words", "CABIN")
    player.paste("trill=bgggg")
    player.menu("Dark")
    player.click("Key F")
    player.window.close()

    player = start(size=None)
    assert player.find("Row 2, letter 1, F")
    assert "KRILL" in player.items("Possible answers")
    assert (player.window.width(), player.window.height(), theme().is_dark) == (780, 610, True)
    player.click_tab("Spelling Bee")
    assert "1 word found" in player.text()


def test_a_kill_loses_nothing(start):
    script = "robot.pick_letters('CBIEMNA'); robot.settle(); print(flush=True); sys.stdin.read()"
    command = [sys.executable, "-c", IN_A_WINDOW + script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    assert "CINEMA" in start().items("Words")


def test_a_new_day_starts_fresh_with_yesterdays_a_click_away(start, calendar):
    player = start()
    player.pick_letters("CBIEMNA")
    player.click_item("Words", "CABIN")
    player.menu("Counts")
    player.window.close()
    calendar.turn()

    player = start()
    assert player.find("Centre cell, empty")
    assert player.find("Counts").isChecked()
    player.click("Earlier game")
    assert "1 word found" in player.text()
    player.click("Today's puzzle")
    assert player.find("Centre cell, empty")


def test_two_windows_take_up_each_others_changes(start):
    first, second = start(), start()
    second.pick_letters("CBIEMNA")
    second.click_item("Words", "CABIN")
    second.settle()
    first.come_back()
    first.click_item("Words", "MANIC")
    first.settle()
    second.come_back()
    assert second.bee.state.found == ("CABIN", "MANIC")


def test_a_list_added_by_a_command_reaches_an_open_window(bee, wordhive, tmp_path):
    (tmp_path / "mine.txt").write_text("cabin\nzebra\n")
    wordhive("lists", "add", tmp_path / "mine.txt")
    bee.come_back()
    bee.choose("Word list", "mine list")
    assert bee.items("Words") == ["CABIN"]


def test_a_damaged_database_is_set_aside_and_the_user_is_told(start, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"junk" * 999)
    assert "damaged" in start().warning
    assert len(list(home.glob("*.damaged-*"))) == 1


@pytest.mark.parametrize(
    "damage",
    [lambda path: path.write_bytes(b"junk" * 999), lambda path: path.write_bytes(b""), Path.unlink],
    ids=["overwritten", "emptied", "removed"],
)
def test_open_games_outlive_damage_to_the_database(bee, home, damage):
    bee.paste("crane=bybbb")
    bee.menu("Dark")
    damage(home / FILE_NAME)
    bee.click("Key A")
    assert "started afresh" in bee.warning
    assert "cannot" not in bee.warning
    assert bee.stored == [("2026-03-02", "CBIEMNA"), ("2026-03-02", "CRANE=BYBBB")]
    assert load_settings(bee.window.workspace.profile.database).scheme == "dark"


def test_quitting_with_unsaved_moves_asks(start, home):
    home.write_text("A file is in the folder's way.")
    player = start()
    player.pick_letters("CBIEMNA")
    player.settle()
    assert not player.window.close()
    assert "not saved" in player.text()
    player.click("Keep it open")
    player.settle()
    player.window.close()
    player.click("Quit anyway")
    assert not player.window.isVisible()


@pytest.mark.parametrize(
    "title", ["Word Lists", "What the Bee Has Learned", "Paste Yesterday's Bee Answers"]
)
def test_a_side_windows_job_ends_with_it(player, title):
    def endless(job):
        while True:
            job.report(time.monotonic() % 1)

    player.menu(title)
    side = player.window.findChild(SideWindow)
    side.findChild(Task).start(endless, print)
    side.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not player.message


def test_a_game_whose_list_is_damaged_waits_for_another(start, wordhive, home, tmp_path):
    (tmp_path / "mine.txt").write_text("cabin\nzebra\n")
    wordhive("lists", "add", tmp_path / "mine.txt")
    player = start()
    player.pick_letters("CBIEMNA")
    player.choose("Word list", "mine list")
    player.window.close()
    (stored,) = (home / "lists").glob("*mine*")
    stored.write_bytes(stored.read_bytes()[:-3] + b"\x09\x09\x09")

    player = start()
    assert "damaged" in player.warning
    player.click("Dismiss")
    assert 'list, "mine", is gone' in player.text()
    player.choose("Word list", "Standard list")
    assert "CINEMA" in player.items("Words")


def test_what_could_not_be_saved_is_saved_once_it_can_be(start, home):
    home.write_text("A file is in the folder's way.")
    player = start()
    player.pick_letters("CBIEMNA")
    assert "cannot save" in player.warning
    home.unlink()
    player.click_tab("Wordle")
    assert not player.warning
    player.window.close()
    assert start().bee.state.hive.letters == "CBIEMNA"


def play_and_tell(prelude="", **options):
    script = """
robot.pick_letters("CBIEMNA")
print(robot.items("Words"), robot.window.warnings.text)
robot.window.close_without_saving()
"""
    command = [sys.executable, "-c", IN_A_WINDOW + prelude + script]
    return subprocess.check_output(command, text=True, **options)


@on_posix
def test_on_a_full_disk_it_still_solves_and_says_that_it_cannot_save():
    told = play_and_tell("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))")
    assert "CINEMA" in told
    assert "the disk is full" in told


@on_posix
def test_in_a_read_only_folder_it_still_solves_and_says_that_it_cannot_save(home):
    home.mkdir(0o555)
    told = play_and_tell(**bound_by(home))
    assert "CINEMA" in told
    assert "it is read-only" in told


def test_an_unexpected_error_is_told_plainly_and_logged(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(panel, "solve", lambda *_: 1 / 0)
        player.click("Letter C")
        assert "Something went wrong" in player.message
    player.pick_letters("BIEMNA")
    assert "CINEMA" in player.items("Words")
    player.menu("Error Log")
    assert "ZeroDivisionError" in player.find("Error log").toPlainText()
    player.window.workspace.log.path.unlink()


def test_a_profile_of_1_0_0_opens_whole(start, home):
    shutil.copytree(FIXTURES / "profile-3", home)
    player = start()
    bee, wordle = player.bee.state, player.wordle.state
    profile = player.window.workspace.profile
    assert (bee.hive.letters, bee.found, bee.hints.words) == ("CBIEMNA", ("CABIN",), 12)
    assert (player.rows, wordle.rules.hard, wordle.list_name) == (["KÄFIG=GBBGG"], True, "Wörter")
    assert player.items("Possible answers", 0) == ["KÖNIG"]
    assert profile.verdicts().get("MANIC") is False
    assert profile.past_answers.all()[0].word == "PUPPY"
    assert "ABACK" not in {answer.word for answer in profile.past_answers.all()}
    assert (theme().is_dark, player.warning) == (True, "")


def test_a_list_replaced_by_a_command_is_read_again(bee, wordhive, tmp_path):
    for word in ("CABIN", "MANIC"):
        (tmp_path / "mine.txt").write_text(f"{word}\nZEBRA\n")
        wordhive("lists", "remove", "mine")
        wordhive("lists", "add", tmp_path / "mine.txt")
        bee.come_back()
        bee.choose("Word list", "mine list")
        assert bee.items("Words") == [word]
