"""Two screens of different sizes and scales, under each system's rule for where things are."""

import sys
import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPixmap

from tests.screenshots.drawing import blank
from wordhive.screenshots.boxes import Box
from wordhive.ui.follow import grabbing, watcher

OWN, GAME, GREY = QColor("#ff0000"), QColor("#00ff00"), QColor("#a0a0a4")


class Screen:
    def __init__(self, system, corner, size, scale):
        self._system, self._corner, self._size, self._scale = system, corner, size, scale
        self.pixels = blank(size.width() * scale, size.height() * scale, "#ffffff")

    def geometry(self):
        return QRect(self._corner, self._size)

    def size(self):
        return self._size

    def devicePixelRatio(self):  # noqa: N802
        return self._scale

    def grabWindow(self, _window, x, y, width, height):  # noqa: N802
        assert self._system != "windows", "The pointer would flicker."
        at = QPoint(x, y) - self._corner if self._system == "cocoa" else QPoint(x, y)
        part = QRect(at * self._scale, QSize(width, height) * self._scale)
        return QPixmap(self.pixels.copy(part))

    def fill(self, rect, colour):
        """The rectangle is on the desktop: in points on macOS, and elsewhere in pixels."""
        with QPainter(self.pixels) as painter:
            if self._system == "cocoa":
                painter.scale(self._scale, self._scale)
            painter.fillRect(rect.translated(-self._corner), colour)


def colours(image):
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {image.pixelColor(x, y).name() for x, y in points}


@pytest.mark.parametrize("system", ["cocoa", "windows", "xcb"])
def test_both_screens_are_seen_without_its_own_window(application, monkeypatch, system):
    main = Screen(system, QPoint(0, 0), QSize(100, 60), scale=2)
    left = Screen(system, QPoint(-120, -10), QSize(120, 90), scale=1)
    # Wordhive is mostly on the main screen, whose scale its place is given in.
    frame = QRect(-10, 10, 50, 20)
    window = SimpleNamespace(frameGeometry=lambda: frame, screen=lambda: main)
    for screen in (main, left):
        screen.fill(frame if system == "cocoa" else QRect(-20, 20, 100, 40), OWN)
    left.fill(QRect(-100, 30, 40, 20), GAME)
    main.fill(QRect(90, 0, 10, 10), GAME)

    def copied_on_windows(rect):
        screen = main if rect.x() >= 0 else left
        return screen.pixels.copy(rect.translated(-screen.geometry().topLeft()))

    monkeypatch.setattr(QGuiApplication, "platformName", lambda: system)
    monkeypatch.setattr(QGuiApplication, "screens", lambda: [main, left])
    monkeypatch.setattr(grabbing, "own_windows", lambda: [window])
    monkeypatch.setattr(grabbing, "_copied_on_windows", copied_on_windows)
    pictures = [grabbing.grab(region) for region in grabbing.whole_screens()]
    assert [it.image.size() for it in pictures] == [QSize(200, 120), QSize(120, 90)]
    for picture in pictures:
        assert colours(picture.image) == {"#ffffff", GAME.name(), GREY.name()}
    on_main = Box(190, 10, 20, 20) if system == "cocoa" else Box(95, 5, 10, 10)
    for picture, box in zip(pictures, (on_main, Box(40, 50, 40, 20)), strict=True):
        assert colours(grabbing.grab(picture.region_of(box)).image) == {GAME.name()}


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
def test_windows_gives_an_opaque_picture(application):
    image = grabbing._copied_on_windows(QRect(10, 10, 33, 21))
    assert image.size() == QSize(33, 21)
    assert set(bytes(image.constBits())[3::4]) == {255}


def test_a_grab_that_sleeps_is_not_soon_repeated(player, monkeypatch):
    times = []

    def sleepy_grab(region):
        times.append(time.monotonic())
        time.sleep(0.1)

    monkeypatch.setattr(watcher, "_SLOW_GRAB", 0.05)
    monkeypatch.setattr(grabbing, "grab", sleepy_grab)
    following = player.window.follow.following
    following.start()
    following.watcher.region = grabbing.whole_screens()[0]  # Which is looked at most often.
    player.wait_until(lambda: len(times) == 2)
    assert times[1] - times[0] > 1
