"""The odds that the Times accepts a word."""

from collections.abc import Sequence

import numpy as np

from wordhive.bee.lessons import Verdicts
from wordhive.bee.quotas import Floats
from wordhive.words.bundled import load_bundled


def log_odds(words: Sequence[str], verdicts: Verdicts) -> Floats:
    standard = load_bundled("standard")
    found = standard.find(words)
    size, zipf = (standard.facts[name][found].astype(float) for name in ("size", "zipf"))
    learned = np.array([{None: 0, True: 10, False: -10}[verdicts.get(word)] for word in words])
    return np.asarray((60 - size) / 8 + 0.5 * (zipf - 2) + learned)
