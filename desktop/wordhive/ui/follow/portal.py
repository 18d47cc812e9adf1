"""Pictures on Wayland, where the user shares a window or a screen through the ScreenCast portal."""

import io
from collections.abc import Iterator

import numpy as np
from PIL import Image
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from wordhive.job import Job
from wordhive.screenshots.screencast import paint_out_wordhive, shared_frames
from wordhive.ui.follow.grabbing import Picture, Region, own_windows
from wordhive.ui.tasks.worker import Worker
from wordhive.ui.workspace import Workspace


class Share(QObject):
    """A source of pictures for the watcher. It holds only the newest frame."""

    began = Signal()
    ended = Signal(object)
    """By itself, with the error that says why."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker("sharing", workspace.right_of_way, self)
        self._frame, self._is_screen = QImage(), False
        self.token = ""
        """With this the portal may share the same again, once, without asking."""

        earlier = workspace.settings.share_token
        task = workspace.task(self._worker, self)
        task.start(lambda job: _images(earlier, job), self._keep, self.ended.emit)

    def stop(self) -> None:
        self._worker.stop()
        self._frame = QImage()
        self.deleteLater()

    def whole_screens(self) -> list[Region]:
        return [Region(None, self._frame.rect(), self._frame.rect())]

    def grab(self, region: Region) -> Picture | None:
        # Only the main window has a border to be found by.
        may_show_a_side_window = self._is_screen and len(own_windows()) > 1
        if self._frame.isNull() or region.bounds != self._frame.rect() or may_show_a_side_window:
            return None
        is_all = region.rect == region.bounds
        return Picture(region, self._frame if is_all else self._frame.copy(region.rect))

    def _keep(self, shared: tuple[QImage, bool, str]) -> None:
        is_first = self._frame.isNull()
        self._frame, self._is_screen, self.token = shared
        if is_first:
            self.began.emit()


def _images(token: str, job: Job) -> Iterator[tuple[QImage, bool, str]]:
    for png, is_screen, next_token in shared_frames(token, job):
        yield _without_wordhive(png, is_screen), is_screen, next_token


def _without_wordhive(png: bytes, is_screen: bool) -> QImage:
    picture = Image.open(io.BytesIO(png), formats=["PNG"])
    image = QImage(*picture.size, QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.bits(), "<u4").reshape(picture.height, picture.width)
    pixels.ravel()[:] = np.frombuffer(picture.convert("RGBX").tobytes(), "<u4")
    paint_out_wordhive(pixels, is_screen)
    return image
