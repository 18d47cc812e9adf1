"""What one system or another needs of the window, as far as any system can show it."""

import os
import sys

import pytest
from PySide6.QtCore import QEvent, Qt, qVersion
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tests.screenshots.drawing import draw_hive
from wordhive.bundle import restore_environment
from wordhive.ui.shell import menus
from wordhive.ui.shell.help import AboutWindow
from wordhive.ui.widgets.side_window import SideWindow


@pytest.fixture
def on_macos(monkeypatch, start):
    monkeypatch.setattr(menus, "_IS_MACOS", True)
    return start()


def open_side_window(player, title):
    player.menu(title)
    side = player.window.findChild(SideWindow)
    player.wait_until(side.isActiveWindow)
    return side


def test_a_file_from_the_dock_is_taken_but_not_the_running_script(wordle, application, tmp_path):
    draw_hive("EXLINGC").save(str(tmp_path / "hive.png"))
    opened = []
    application.file_opened.connect(opened.append, Qt.ConnectionType.SingleShotConnection)
    for name in (sys.orig_argv[-1], str(tmp_path / "hive.png")):
        QApplication.sendEvent(application, QFileOpenEvent(name))
    assert opened == [tmp_path / "hive.png"]
    wordle.window.take_from_system(opened[0])
    assert "EXCELLING" in wordle.items("Words")


def test_a_dropped_picture_may_vanish_at_once(player, tmp_path):
    path = tmp_path / "Screenshot.png"
    draw_hive("EXLINGC").save(str(path))
    with player.window.workspace.right_of_way.taken():
        player.window.inbox.take_dropped_file(path)
        path.unlink()
    assert "EXCELLING" in player.items("Words")


@pytest.mark.parametrize("title", ["About Wordhive", "Guide and Shortcuts"])
def test_the_copy_menu_takes_a_side_windows_selection(bee, title):
    text = open_side_window(bee, title).focusWidget()
    text.selectAll()
    bee.menu("Copy Words or Result")
    assert QApplication.clipboard().text()[:20] == text.toPlainText()[:20]


def test_macos_closes_and_minimises_the_front_window(on_macos):
    side = open_side_window(on_macos, "About Wordhive")
    on_macos.menu("Close Window", wait=False)
    assert (side.isVisible(), on_macos.window.isVisible()) == (False, True)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    on_macos.window.activateWindow()
    on_macos.wait_until(on_macos.window.isActiveWindow)
    on_macos.press("Ctrl+M")
    assert on_macos.window.isMinimized()


def test_about_names_qts_version_and_what_is_inside_it(player):
    player.menu("About Wordhive")
    notices = player.window.findChild(AboutWindow).notices.toPlainText()
    assert f"Qt {qVersion()} " in notices
    assert "based in part on the work of the Independent JPEG Group" in notices
    assert all(f"=== qt-{name} ===" in notices for name in ("icu", "libpng", "libtiff"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's loader has this path")
def test_other_programs_do_not_inherit_the_packages_libraries(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/mine")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/mine")
    monkeypatch.setenv("QT_PLUGIN_PATH", "/bundle/plugins")
    monkeypatch.setenv("QT_PLUGIN_PATH_ORIG", "")
    restore_environment()
    assert (os.environ["LD_LIBRARY_PATH"], os.environ.get("QT_PLUGIN_PATH")) == ("/mine", None)
