"""Pictures of the screens, without Wordhive's own windows. They are only ever held in memory."""

import ctypes
import os
from dataclasses import dataclass, replace
from typing import Protocol

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QScreen, QWindow

from wordhive.screenshots.boxes import Box

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_SRCCOPY = 0xCC0020
_PASTE = "take a screenshot and press Paste."
_ON_MACOS = (
    "macOS does not let Wordhive see the screen. Allow it (from a checkout, your terminal) in "
    "System Settings ▸ Privacy & Security ▸ Screen Recording, and start it again. If it is allowed "
    f"already, run: tccutil reset ScreenCapture app.wordhive. Or {_PASTE}"
)
_ELSEWHERE = f"This system gives Wordhive no picture of the screen. Instead, {_PASTE}"


@dataclass(frozen=True)
class Region:
    screen: QScreen | None
    """None for what is shared on Wayland."""
    rect: QRect
    """From the screen's corner, in Qt's units, each of which is two pixels at 200%."""
    bounds: QRect
    """All of the screen, which cannot be asked once it is unplugged."""


@dataclass(frozen=True)
class Picture:
    region: Region
    image: QImage

    def region_of(self, box: Box) -> Region:
        """Where on the screen a box of the image is."""
        rect = self.region.rect
        scale = rect.width() / self.image.width()
        part = QRectF(0, 0, box.width * scale, box.height * scale)
        part.moveCenter(QRectF(rect).topLeft() + QPointF(box.x, box.y) * scale)
        return replace(self.region, rect=part.toAlignedRect() & self.region.bounds)


class Source(Protocol):
    """Where pictures come from: this module, or a Share on Wayland."""

    def whole_screens(self) -> list[Region]: ...
    def grab(self, region: Region) -> Picture | None: ...


def whole_screens() -> list[Region]:
    return [_whole(screen) for screen in QGuiApplication.screens()]


def grab(region: Region) -> Picture | None:
    """None if the screen has been unplugged, or gives no picture, as while it is locked."""
    screen = region.screen
    if screen is None or screen not in QGuiApplication.screens():
        return None
    image = _image_of(screen, region.rect)
    if image.isNull():
        return None
    shown = _on_desktop(region.rect.translated(screen.geometry().topLeft()), screen)
    own = [_on_desktop(window.frameGeometry(), window.screen()) for window in own_windows()]
    if in_the_way := [rect for rect in own if rect.intersects(shown)]:
        with QPainter(image) as painter:
            painter.setWindow(shown)
            for rect in in_the_way:
                painter.fillRect(rect, Qt.GlobalColor.gray)
    return Picture(region, image)


def own_windows() -> list[QWindow]:
    return [window for window in QGuiApplication.topLevelWindows() if window.isExposed()]


def is_wayland() -> bool:
    """Also through XWayland, which shows a program only the windows of its own kind."""
    platform = QGuiApplication.platformName()
    return platform.startswith("wayland") or (platform == "xcb" and "WAYLAND_DISPLAY" in os.environ)


def why_no_picture() -> str | None:
    """What to tell the user, if the system keeps the screen from Wordhive."""
    if QGuiApplication.platformName() == "cocoa":
        return None if _macos_allows() else _ON_MACOS
    # Wordhive's own window is on some screen, so a true picture cannot be of one colour.
    images = (_image_of(screen, _whole(screen).rect) for screen in QGuiApplication.screens())
    return _ELSEWHERE if all(map(_is_plain, images)) else None


def _whole(screen: QScreen) -> Region:
    bounds = QRect(QPoint(), screen.size())
    return Region(screen, bounds, bounds)


def _on_desktop(rect: QRect, screen: QScreen) -> QRect:
    """In the system's units: points on macOS, and elsewhere pixels.

    Qt scales each screen about its own corner, so its units do not carry from one to the next.
    """
    if QGuiApplication.platformName() == "cocoa":
        return rect
    corner, scale = screen.geometry().topLeft(), screen.devicePixelRatio()
    return QRect(corner + (rect.topLeft() - corner) * scale, rect.size() * scale)


def _image_of(screen: QScreen, rect: QRect) -> QImage:
    platform = QGuiApplication.platformName()
    on_desktop = _on_desktop(rect.translated(screen.geometry().topLeft()), screen)
    if platform == "windows":
        return _copied_on_windows(on_desktop)
    if platform == "cocoa":  # Only there does Qt count from the desktop's corner.
        rect = on_desktop
    image = screen.grabWindow(0, rect.x(), rect.y(), rect.width(), rect.height()).toImage()
    image.setDevicePixelRatio(1)
    return image


def _copied_on_windows(rect: QRect) -> QImage:
    """Qt's own grab adds CAPTUREBLT, which makes the pointer flicker."""
    user, gdi = ctypes.CDLL("user32"), ctypes.CDLL("gdi32")
    width, height = rect.width(), rect.height()
    desktop = user.GetDC(None)
    memory = gdi.CreateCompatibleDC(desktop)
    bitmap = gdi.CreateCompatibleBitmap(desktop, width, height)
    gdi.SelectObject(memory, bitmap)
    is_copied = gdi.BitBlt(memory, 0, 0, width, height, desktop, rect.x(), rect.y(), _SRCCOPY)
    bits = ctypes.create_string_buffer(4 * width * height)
    gdi.GetBitmapBits(bitmap, len(bits), bits)
    gdi.DeleteDC(memory)
    gdi.DeleteObject(bitmap)
    user.ReleaseDC(None, desktop)
    # The fourth byte means nothing, and converting makes it opaque.
    image = QImage(memoryview(bits), width, height, QImage.Format.Format_ARGB32)
    return image.convertToFormat(QImage.Format.Format_RGB32) if is_copied else QImage()


def _is_plain(image: QImage) -> bool:
    if image.isNull():
        return True
    plain = QImage(image.size(), image.format())
    plain.fill(image.pixelColor(0, 0))
    return image == plain


def _macos_allows() -> bool:
    """Without leave, macOS gives a picture of the bare desktop. It asks the user only once."""
    request = ctypes.CDLL(_CORE_GRAPHICS).CGRequestScreenCaptureAccess
    request.restype = ctypes.c_bool
    return bool(request())
