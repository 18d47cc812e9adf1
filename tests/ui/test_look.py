import subprocess
import sys
from itertools import product

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTabBar,
    QWidget,
)

from tests.pages import hints_page
from wordhive.profile.profile import Profile, SetSetting
from wordhive.ui.wordle.board.keyboard import key_rows

SCENES = {
    "empty": [],
    "bee": [hints_page()],
    "advice": ["crane=bybbb"],
    "review": ["raise=bbbbb month=bbbbb puppy=bgbbg buggy=bgbbg duddy=bgbbg fuzzy=ggggg"],
    "lost": ["raise=bbbbb month=bbbbb puppy=bgbbg buggy=bgbbg duddy=bgbbg hully=bgbbg"],
    "boards": ["🟩⬜⬜⬜⬜ ⬜🟨⬜⬜⬜\n⬜⬜🟨⬜⬜ ⬜🟨⬜⬜🟩"],
    "repair": ["rigor=ygggg"],
}


def check_controls(player, width):
    """Each has a name, lies within the window's width, and is as wide as its text."""
    player.settle()
    assert player.window.width() == width
    kinds = QAbstractButton | QAbstractItemView | QComboBox | QLineEdit | QTabBar
    for widget in player.window.centralWidget().findChildren(QWidget):
        if widget.isVisible() and isinstance(widget, kinds) and not isinstance(widget, QHeaderView):
            name = widget.accessibleName()
            assert name, widget
            assert 0 < widget.mapTo(player.window, widget.rect().topRight()).x() < width, name
            if isinstance(widget, QPushButton):
                assert widget.width() > widget.fontMetrics().size(0, widget.text()).width(), name


@pytest.mark.parametrize("scene", SCENES)
def test_every_scene_fits_a_small_window_at_every_level(player, scene):
    def check_small_windows():
        for width, height in ((911, 480), (380, 640)):
            player.window.resize(width, height)
            check_controls(player, width)

    for text in SCENES[scene]:
        player.paste(text)
    for level in ("Answers", "Hints", "Counts"):
        player.menu(f"Show {level}")
        check_small_windows()
    player.click_tab("History")
    check_small_windows()


def test_progress_does_not_squeeze_a_narrow_window(start):
    player = start((380, 700))
    player.paste("crane=bybbb")
    player.wordle.panel.lead.busy.show()
    check_controls(player, 380)
    assert player.find("Cancel thinking").isVisible()


def test_the_window_stays_on_top_from_one_launch_to_the_next(start):
    player = start()
    player.menu("Stay on Top")
    assert player.window.isVisible()
    player.window.close()
    assert Qt.WindowType.WindowStaysOnTopHint in start().window.windowFlags()


def test_the_first_window_is_within_its_screen(start):
    window = start(size=None).window
    assert (
        window.screen().availableSize().expandedTo(window.size()) == window.screen().availableSize()
    )


@pytest.mark.parametrize(
    ("settings", "green", "page"),
    [
        ([], "#6aaa64", "#ffffff"),
        (["Dark"], "#538d4e", "#121213"),
        (["High Contrast"], "#f5793a", "#ffffff"),
    ],
)
def test_themes(player, settings, green, page):
    player.paste("trill=bgggg")
    for setting in settings:
        player.menu(setting)
    tile, picture = player.find("Row 1, letter 2"), player.window.grab().toImage()
    assert picture.pixelColor(tile.mapTo(player.window, QPoint(9, 9))).name() == green
    assert picture.pixelColor(2, 300).name() == page


@pytest.mark.parametrize(
    "alphabet", ["ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "אבג"]
)
def test_the_keyboard_has_each_letter_once(alphabet):
    assert sorted("".join(key_rows(alphabet))) == sorted(alphabet)


def test_a_disabled_icon_is_fainter_in_the_dark_too(player):
    player.paste("trill=bgggg")
    player.menu("Dark")

    def brightness(name):
        picture = player.window.top_bar.grab(player.find(name).geometry()).toImage()
        points = product(range(picture.width()), range(picture.height()))
        return max(picture.pixelColor(*point).lightness() for point in points)

    assert brightness("Redo") < brightness("Undo")


def test_help_has_the_guide_the_shortcuts_and_the_notices(player):
    player.menu("Guide and Shortcuts")
    assert "New Puzzle" in player.find("Guide").toPlainText()
    player.menu("About Wordhive")
    assert "not affiliated with The New York Times" in player.text()
    assert "LESSER GENERAL PUBLIC" in player.find("Third-party notices").toPlainText()


@pytest.mark.parametrize("page", [0, 1])
def test_the_window_is_made_without_waiting_for_numpy(home, page):
    Profile(home, print).apply(SetSetting("page", page))
    program = (
        "import sys, pathlib; from wordhive.ui import app; app.create_application(print);"
        "window = app.create_window(pathlib.Path(sys.argv[1])); window.close();"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program, home], check=False).returncode == 0
