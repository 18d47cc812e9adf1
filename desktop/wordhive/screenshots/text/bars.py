"""The counts written on a chart's bars, which a page's own reading takes for decoration."""

import numpy as np

from wordhive.job import Job
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.text.page import Page, read_page

_HALF_A_BAR = 0.3
"""A little less than that, in steps from one bar to the next."""
_LEAST_CONTRAST = 12


def bar_counts(pixels: Pixels, page: Page, job: Job) -> list[str]:
    """The text on each of the bars that are labelled 1 to 6. Empty if there are none."""
    leftmost_last = sorted(page.lines, key=lambda line: -line.box.x)
    labels = {line.text.strip(): line.box for line in leftmost_last}
    if not ((second := labels.get("2")) and (last := labels.get("6")) and last.y > second.y):
        return []
    step, start = (last.y - second.y) / 4, round(last.x + last.width / 2) + 1
    counts = []
    for y in second.y + step * np.arange(-1, 5):
        strip = pixels[
            :, max(round(y - _HALF_A_BAR * step), 0) : round(y + _HALF_A_BAR * step), start:
        ]
        if not strip.size:
            return []
        top = strip[:, 0].mean(axis=0)
        edges = np.flatnonzero(np.diff(abs(top - top[0]) > _LEAST_CONTRAST))
        if len(edges) < 2 or edges[1] - edges[0] < step / 3:
            return []
        bar, margin = strip[:, :, edges[0] + 2 : edges[1]], round(step)
        padded = np.empty((3, *np.add(bar.shape[1:], 2 * margin)), np.uint8)
        padded[:] = np.median(bar, axis=(1, 2), keepdims=True)
        padded[:, margin:-margin, margin:-margin] = bar
        counts.append(read_page(padded, job).text)
    return counts
