"""Following through a stand-in portal, with a stand-in GStreamer that only passes frames on."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QGuiApplication, QPainter

from tests.screenshots.drawing import blank, draw_board, game, veiled

if sys.platform != "linux" or not (shutil.which("dbus-daemon") and shutil.which("setpriv")):
    pytest.skip("needs dbus-daemon and setpriv", allow_module_level=True)

from tests.ui.follow.stand_in_portal import SCREEN, WINDOW, Portal, private_bus

ROWS = game("MURKY", "CRANE TOURS")
PROGRAMS = {
    "gst-inspect-1.0": 'test ! -e "$(dirname "$0")/no-$1"',
    "gst-launch-1.0": 'echo $$ >"$(dirname "$0")/pid"; exec cat <&"${3#fd=}"',
}


@pytest.fixture
def bus(tmp_path, monkeypatch):
    for name, script in PROGRAMS.items():
        (tmp_path / name).write_text(f"#!/bin/bash\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    with private_bus(tmp_path) as address:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        yield address


@pytest.fixture
def portal(bus):
    with Portal(bus) as portal:
        yield portal


def share(player, portal):
    player.click("Follow my game")
    player.wait_until(lambda: portal.is_streaming)


def wait_until_off(player):
    player.wait_until(lambda: not player.window.follow.isChecked())


def test_a_window_is_followed_and_remembered(portal, player, tmp_path):
    share(player, portal)
    portal.show(draw_board(ROWS[:1]))
    player.wait_until(lambda: player.rows == ["CRANE=BYBBB"])
    portal.show(draw_board(ROWS, tile=40))  # The window has shrunk.
    player.wait_until(lambda: player.rows == ["CRANE=BYBBB", "TOURS=BBYYB"])

    player.click("Follow my game")
    assert not Path("/proc", (tmp_path / "pid").read_text().strip()).exists()
    player.click("Follow my game")
    player.wait_until(lambda: len(portal.wanted) == 2)
    first = {"types": WINDOW, "persist_mode": 2}
    assert portal.wanted == [first, first | {"restore_token": "token 1"}]
    assert not player.window.workspace.settings.share_token, "It has shown no puzzle yet."


@pytest.mark.parametrize("end", [Portal.cut_stream, Portal.close_session])
def test_it_goes_off_when_the_sharing_ends(portal, player, monkeypatch, end):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    share(player, portal)
    end(portal)
    wait_until_off(player)
    assert "has ended" in player.message


def test_the_user_may_decline_or_never_answer(portal, player):
    portal.answer = 1
    player.click("Follow my game")
    wait_until_off(player)
    assert "No window was shared" in player.message
    portal.answer = None
    player.click("Follow my game")
    player.wait_until(lambda: len(portal.wanted) == 2)
    assert "Choose your game's window" in player.message
    assert player.window.close()


def test_it_says_what_to_install(bus, player, tmp_path):
    player.click("Follow my game")
    wait_until_off(player)
    assert "xdg-desktop-portal" in player.message
    (tmp_path / "no-pipewiresrc").touch()
    player.click("Follow my game")
    wait_until_off(player)
    assert "gstreamer1.0-pipewire" in player.message


def test_on_a_whole_screen_its_own_board_is_left_out(portal, start):
    portal.kinds = SCREEN
    player = start((860, 640))
    player.click_tab("Wordle")
    player.click_row(1, "SLATE", "BYGBB")
    share(player, portal)
    assert portal.wanted[0]["types"] == SCREEN
    screen = blank(1300, 700, "#ffffff")
    with QPainter(screen) as painter:
        painter.drawPixmap(400, 20, player.window.grab())
        painter.drawImage(20, 100, draw_board(ROWS[:1], tile=24))
    portal.show(screen)
    player.wait_until(lambda: player.rows == ["CRANE=BYBBB"])

    # Dimmed, its border is not found, so nothing on the screen can be trusted.
    portal.show(veiled(screen, "#000000", 0.2))
    player.wait_until(lambda: "Looking" in player.message)
    assert [rows for _, rows in player.stored] == ["SLATE=BYGBB", "CRANE=BYBBB"]


def test_stay_on_top_says_that_it_cannot(bus, player):
    [item] = [it for it in player.window.findChildren(QAction) if "on Top" in it.iconText()]
    assert not item.isEnabled()
    assert "Wayland" in item.text()
