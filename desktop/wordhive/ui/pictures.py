"""The clipboard's images and the screen's, as pixels."""

import numpy as np
from PySide6.QtGui import QImage

from wordhive.errors import InputError
from wordhive.screenshots.decode import check_size, on_white
from wordhive.screenshots.pixels import Pixels

_PIXELS_AT_A_TIME = 500_000


def pixels_from_image(image: QImage) -> Pixels:
    if image.isNull():
        raise InputError("The image is empty.")
    width, height = image.width(), image.height()
    check_size(width, height, "The image")
    channels = np.empty((4, height, width), dtype=np.uint8)
    # Qt holds the interpreter while it converts, so it is given a band at a time.
    step = max(1, _PIXELS_AT_A_TIME // width)
    for top in range(0, height, step):
        band = image.copy(0, top, width, min(step, height - top))
        band.convertTo(QImage.Format.Format_RGBA8888)
        values = np.frombuffer(band.constBits(), dtype=np.uint8).reshape(-1, width, 4)
        channels[:, top : top + step] = values.transpose(2, 0, 1)
    return on_white(channels)
