import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject

from wordhive.ui.bee import panel
from wordhive.ui.tasks.worker import RightOfWay, Task, Worker


@pytest.fixture
def worker(application):
    owner = QObject()
    worker = Worker("test", RightOfWay(), owner)
    yield worker
    worker.stop()


def test_the_engine_runs_off_the_gui_thread(player, monkeypatch):
    threads, solve = set(), panel.solve
    monkeypatch.setattr(panel, "solve", lambda *a: threads.add(threading.get_ident()) or solve(*a))
    player.pick_letters("CBIEMNA")
    assert "CINEMA" in player.items("Words")
    assert threads
    assert threading.get_ident() not in threads


def test_a_stale_result_is_dropped_even_once_it_is_queued(worker, qtbot):
    shown, errors, computed = [], [], threading.Event()
    task = Task(worker, errors.append, worker)

    def old_work(_):
        yield "old"
        computed.set()

    task.start(old_work, shown.append)
    computed.wait()
    task.start(lambda _: "new", shown.append)
    qtbot.waitUntil(lambda: worker.is_idle)
    assert (shown, errors) == (["new"], [])


def test_words_for_an_earlier_hive_are_never_shown(player, monkeypatch):
    begun, released, solve = threading.Event(), threading.Event(), panel.solve
    shown = []
    player.pick_letters("CBIEMN")
    player.settle()
    monkeypatch.setattr(panel, "solve", lambda *a: (begun.set(), released.wait(), solve(*a))[-1])
    monkeypatch.setattr(player.bee.panel.results, "show_scene", lambda s: shown.append(s.solution))
    player.click("Letter A")
    begun.wait()
    player.click("Undo")
    player.click("Letter O")
    released.set()
    player.settle()
    assert {solution.hive.letters for solution in shown} == {"CBIEMNO"}


def test_an_error_is_delivered_and_the_worker_goes_on(worker, qtbot):
    shown, errors = [], []
    Task(worker, errors.append, worker).start(lambda _: 1 / 0, shown.append)
    Task(worker, errors.append, worker).start(lambda _: "fine", shown.append)
    qtbot.waitUntil(lambda: worker.is_idle)
    assert (shown, [type(error) for error in errors]) == (["fine"], [ZeroDivisionError])


def test_slow_work_shows_progress_holds_up_nothing_and_can_be_cancelled(player):
    def endless(job):
        while not threading.Event().wait(0.005):
            job.report(0.5)

    player.window.lists.task.start(endless, print)
    player.wait_until(lambda: player.find_all("Cancel importing"))
    player.pick_letters("CBIEMNA")
    player.wait_until(lambda: player.bee.panel.solution)
    player.click("Cancel importing")
    player.settle()
    assert not player.find_all("Cancel importing")


def test_closing_in_mid_search_exits_cleanly(home):
    script = """
import sys
from PySide6.QtWidgets import QApplication
from wordhive.bundle import data_folder
from wordhive.selftest.robot import Robot
from wordhive.ui.app import create_window
application = QApplication([])
robot = Robot(create_window(data_folder()))
robot.window.show()
robot.click_tab("Wordle")
robot.click("Answers")
robot.click_row(1, "QAJAQ", "BBBBB")
robot.wait_until(lambda: robot.find_all("Cancel thinking"))
robot.window.close()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    complaints = [line for line in done.stderr.splitlines() if "plugin does not" not in line]
    assert (done.returncode, complaints) == (0, [])
