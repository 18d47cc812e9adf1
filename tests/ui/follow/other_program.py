"""Another program's window, which shows what it is told to, and an X server to show it on."""

import os
import subprocess
import sys
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QSocketNotifier, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel

from tests.screenshots.drawing import encoded


@contextmanager
def virtual_display(width, height, scale=1):
    """The environment for a Qt program on a screen of its own, so many of Qt's units large."""
    size = f"{width * scale}x{height * scale}x24"
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            qt = {"QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)}
            environment = os.environ | qt | {"DISPLAY": display}
            environment.pop("WAYLAND_DISPLAY", None)
            yield environment
        finally:
            server.terminate()


class OtherProgram:
    def __init__(self):
        command = [sys.executable, "-m", __name__]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def show(self, image, at):
        """It returns once the image is on the screen."""
        data = encoded(image).hex()
        self._process.stdin.write(f"{at.x()} {at.y()} {data}\n".encode())
        self._process.stdin.flush()
        assert self._process.stdout.readline()

    def close(self):
        self._process.communicate()


def main():
    application = QApplication([])
    window = QLabel(scaledContents=True)
    window.setWindowFlag(Qt.WindowType.X11BypassWindowManagerHint)

    def obey():
        if not (line := sys.stdin.readline()):
            application.quit()
            return
        x, y, data = line.split()
        picture = QPixmap()
        picture.loadFromData(bytes.fromhex(data))
        window.setPixmap(picture)
        window.setFixedSize(picture.size())
        window.move(QPoint(int(x), int(y)))
        window.show()
        window.raise_()
        confirm()

    def confirm():
        if window.windowHandle().isExposed():
            window.repaint()
            application.sync()
            print(flush=True)
        else:
            QTimer.singleShot(5, confirm)

    orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    orders.activated.connect(obey)
    application.exec()


if __name__ == "__main__":
    main()
