"""How long a screenshot takes, from a PNG's bytes to the reading, beside decoding it alone."""

import os
import threading
import time
from functools import partial

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from tests.benchmarks.timing import median_ms, peak_megabytes, seconds
from tests.screenshots.drawing import DARK, draw_board, draw_hive, encoded, game, on_screen
from wordhive.job import Job
from wordhive.screenshots.decode import pixels_from_bytes
from wordhive.screenshots.reader import find_puzzle
from wordhive.screenshots.readings import BoardsReading, HiveReading

ROWS = game("CRIMP", "SLATE CHOIR CRICK")
BOARD = BoardsReading(("SLATE", "CHOIR", "CRICK"), (("BBBBB", "GBBYY", "GGGBB"),), "", (), 6)
LETTERS = "CBIEMNA"


def on_grain(image, width, height):
    """A grainy wallpaper makes the most small regions, and so the most work."""
    grain = np.random.default_rng(0).integers(100, 125, (height, width, 3), dtype=np.uint8)
    screen = QImage(grain.data, width, height, QImage.Format.Format_RGB888).copy()
    with QPainter(screen) as painter:
        painter.drawImage(500, 300, image)
    return screen


def read(data):
    sighting = find_puzzle(pixels_from_bytes(data), Job())
    return sighting and sighting.reading


def longest_stall_ms(work):
    """The longest that another thread, such as the window's, waits while this works."""
    worker = threading.Thread(target=work)
    worker.start()
    longest = 0
    while worker.is_alive():
        longest = max(longest, seconds(lambda: time.sleep(0.001)))
    return 1000 * longest


def main():
    application = QGuiApplication(["screenshots", "-platform", "offscreen"])
    board, hive = draw_board(ROWS, DARK, tile=130, keyboard=True), draw_hive(LETTERS, cell=250)
    cases = {
        "phone, board": (on_screen(board, 1170, 2532, DARK.page), BOARD),
        "phone, hive": (on_screen(hive, 1170, 2532, "white"), HiveReading(LETTERS)),
        "4K, board": (on_screen(board, 3840, 2160), BOARD),
        "4K, hive": (on_screen(hive, 3840, 2160), HiveReading(LETTERS)),
        "4K, board on grain": (on_grain(board, 3840, 2160), BOARD),
    }
    print(f"{'ms':20}{'decoding':>10}{'first':>10}{'median':>10}{'CPU':>10}{'stall':>10}")
    for name, (image, expected) in cases.items():
        data = encoded(image)
        work = partial(read, data)
        first = 1000 * seconds(work)
        start = time.process_time()
        assert work() == expected
        cpu = 1000 * (time.process_time() - start)
        decoding = median_ms(partial(pixels_from_bytes, data), 5)
        figures = (decoding, first, median_ms(work, 5), cpu, longest_stall_ms(work))
        print(f"{name:20}" + "".join(f"{figure:10.0f}" for figure in figures))
    print(f"Peak memory, with the drawing: {peak_megabytes():.0f} MB")
    application.shutdown()


if __name__ == "__main__":
    main()
