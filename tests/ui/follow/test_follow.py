import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QGuiApplication

from tests.screenshots.drawing import blank, draw_board, game
from tests.ui.follow.other_program import virtual_display
from wordhive.ui.follow import grabbing


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("Xvfb"), reason="needs Xvfb")
@pytest.mark.parametrize(("scale", "chosen"), [(1, ""), (2, "own_board or moved")])
def test_against_another_programs_window(pytestconfig, tmp_path, scale, chosen):
    """A process has one Qt platform, so these tests run in another."""
    tests = Path(__file__).with_name("on_a_screen.py")
    command = [sys.executable, "-m", "pytest", tests, "-k", chosen, f"--basetemp={tmp_path}/run"]
    with virtual_display(1500, 800, scale) as environment:
        run = subprocess.run(
            command, env=environment, cwd=pytestconfig.rootpath, capture_output=True, text=True
        )
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_switch_gives_up_its_label_where_there_is_little_room(player):
    switch = player.find("Follow my game")
    labels = []
    # Where the room runs out depends on the system's font.
    for width in (*range(1040, 379, -20), 1040):
        player.window.resize(width, 600)
        player.settle()
        assert player.window.width() == width
        labels.append(switch.text())
    assert labels[0] == labels[-1] == "Follow"
    assert "" in labels


def test_its_key_and_its_menu_item(player, monkeypatch):
    monkeypatch.setattr(grabbing, "why_no_picture", lambda: None)
    switch = player.window.follow
    player.press("Ctrl+F")
    assert switch.isChecked()
    player.menu("Follow My Game")
    assert not switch.isChecked()
    player.click("Follow my game")
    player.menu("Guide and Shortcuts")
    [item] = [it for it in player.window.findChildren(QAction) if "My Game" in it.text()]
    assert item.isChecked()
    assert "Follow My Game" in player.find("Guide").toPlainText()


def test_it_may_be_told_to_start_on(start, monkeypatch):
    monkeypatch.setattr(grabbing, "why_no_picture", lambda: None)
    first = start()
    assert not first.window.workspace.settings.starts_following
    first.menu("Start with Follow On")
    first.window.close()
    second = start()
    second.wait_until(second.window.follow.isChecked)
    assert "following" in second.window.windowTitle()


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("cocoa", "tccutil reset ScreenCapture app.wordhive"), ("windows", "no picture")],
)
def test_with_no_picture_it_says_what_to_do(player, monkeypatch, platform, advice):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    monkeypatch.setattr(grabbing, "_macos_allows", lambda: False)
    monkeypatch.setattr(grabbing, "_image_of", lambda *_: blank(80, 60, "#000000"))
    player.click("Follow my game")
    assert not player.find("Follow my game").isChecked()
    assert advice in player.message
    assert "Paste" in player.message
    player.paste(draw_board(game("MURKY", "CRANE")))
    assert player.rows == ["CRANE=BYBBB"]
