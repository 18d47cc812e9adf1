"""The recognition model: a picture of one line in, the odds of each character along it out."""

import math
import os
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from wordhive.bundle import RESOURCES

Odds = NDArray[np.float16]
"""For each step along a line, the chance of each of `characters()`."""

MODEL_FILE = RESOURCES / "text-model.onnx"
_HEIGHT, _NARROWEST, _WIDEST = 48, 56, 4000
_BEAM = 12
_LOOK_ALIKES = {"I": ["l", "1", "|"], "L": ["I"], "O": ["0"]}


@cache
def _session() -> Any:
    # Unless it is told before it loads, onnxruntime reports its use to Microsoft.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The caller's own, so there is no pool to spin.
    options.enable_cpu_mem_arena = False  # It would keep the memory of the longest line.
    return onnxruntime.InferenceSession(MODEL_FILE.read_bytes(), options, ["CPUExecutionProvider"])


@cache
def characters() -> list[str]:
    """What the model can see. The first is the blank, which parts a letter from its double."""
    return ["", *_session().get_modelmeta().custom_metadata_map["character"]]


@lru_cache(maxsize=1024)
def recognise(grey: bytes, height: int) -> Odds:
    """A line's odds, from the brightness of its pixels, row by row."""
    image = ImageOps.autocontrast(Image.frombytes("L", (len(grey) // height, height), grey))
    width = min(math.ceil(image.width * _HEIGHT / height), _WIDEST)
    line = np.asarray(image.resize((width, _HEIGHT)), np.float32) / 127.5 - 1
    # The model may take a lone character for one on its side, and Σ for M, so it is shown two.
    spare, copies = (_NARROWEST - width, 2) if width < _NARROWEST else (0, 1)
    line = np.pad(line, ((0, 0), (spare // 2, spare - spare // 2)), constant_values=np.median(line))
    odds = _session().run(None, {"x": np.tile(line, (1, 3, 1, copies))})[0][0]
    return np.asarray(odds[: len(odds) // copies], np.float16)


def spellings(odds: Odds, letters: str) -> dict[str, float]:
    """The likeliest ways to read these steps with only some capitals, and the chance of each."""
    paths = {("", ""): 1.0}
    for step in (odds @ _shares(letters).T).tolist():
        options = [pair for pair in zip(["", *letters], step, strict=True) if pair[1] > 1e-3]
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (word, last), chance in paths.items():
            for letter, share in options:
                longer[word if letter == last else word + letter, letter] += chance * share
        paths = dict(sorted(longer.items(), key=lambda path: -path[1])[:_BEAM])
    return {word: sum(paths[each] for each in paths if each[0] == word) for word, _ in paths}


@lru_cache(maxsize=4)
def _shares(letters: str) -> NDArray[np.float32]:
    """How far each character counts as no letter, and then as each of these."""
    seen = np.array(characters())
    alikes = [0.5 * np.isin(seen, _LOOK_ALIKES.get(letter, [])) for letter in letters]
    same = [np.isin(seen, [letter, letter.lower()]) for letter in letters]
    return np.array([~np.char.isalnum(seen), *np.add(same, alikes)], np.float32)
