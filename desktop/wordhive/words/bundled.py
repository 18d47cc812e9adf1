"""The lists that ship with the program.

Each is a text table: comment lines, a line of column names, then a line a word, ordered as a
lexicon is. Columns have a fixed width, so the lines for one length reshape into a matrix and
no word is ever handled alone.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhive.errors import InputError, quoted
from wordhive.phrases import listed
from wordhive.words.catalogue import LANGUAGES, bundled_names, bundled_path
from wordhive.words.folding import as_played
from wordhive.words.letters import ENGLISH, in_alphabet_order
from wordhive.words.lexicon import Codes, Lexicon
from wordhive.words.spelling import AS_WRITTEN

_ONE_BYTE = "cp1252"


@cache
def load_bundled(name: str) -> Lexicon:
    """The list as it is played: with its accents folded, if it folds them."""
    if name not in bundled_names():
        raise InputError(f"There is no list named {quoted(name)}: try {listed(bundled_names())}.")
    text = bundled_path(name).read_bytes()
    header = text.index(b"\nword") + 1
    body = text.index(b"\n", header) + 1
    columns = text[header:body].decode().split()[1:]
    alphabet = ENGLISH
    if name in LANGUAGES:
        alphabet, text = _with_a_byte_a_letter(text[body:])
        body = 0
    blocks: dict[int, Codes] = {}
    tails = []
    for lines in _runs_of_equal_width(np.frombuffer(text, dtype=np.uint8, offset=body)):
        length = len(lines[0].tobytes().split()[0])
        blocks[length] = lines[:, :length] - (ord("A") - 1)
        tails.append(lines[:, length:])
    facts = dict(zip(columns, _numbers(np.concatenate(tails)), strict=True))
    return as_played(Lexicon(name, alphabet, blocks, facts, LANGUAGES.get(name, AS_WRITTEN)))


def _with_a_byte_a_letter(lines: bytes) -> tuple[str, bytes]:
    """The alphabet of these lines, and the lines with its letters as the bytes from A upwards."""
    lines = lines.decode().encode(_ONE_BYTE)
    accented = lines.translate(None, delete=bytes(range(128))).decode(_ONE_BYTE)
    alphabet = in_alphabet_order(ENGLISH + accented)
    in_order = bytes(range(ord("A"), ord("A") + len(alphabet)))
    return alphabet, lines.translate(bytes.maketrans(alphabet.encode(_ONE_BYTE), in_order))


def _runs_of_equal_width(text: Codes) -> list[Codes]:
    runs = []
    while len(text):
        width = int(np.argmax(text[:256] == ord("\n"))) + 1
        ends_here = text[width - 1 :: width] == ord("\n")
        count = len(ends_here) if ends_here.all() else int(np.argmin(ends_here))
        runs.append(text[: count * width].reshape(count, width))
        text = text[count * width :]
    return runs


def _numbers(tails: Codes) -> list[NDArray[Any]]:
    """The tab-separated, zero-padded numbers after each word, column by column."""
    columns: list[NDArray[Any]] = []
    start = 1
    for field in tails[0].tobytes().split():
        values = np.zeros(len(tails), dtype=np.int32)
        for place, char in enumerate(field, start):
            if char != ord("."):
                values = values * 10 + (tails[:, place] - ord("0"))
        if decimals := len(field.partition(b".")[2]):
            columns.append((values / 10**decimals).astype(np.float32))
        else:
            columns.append(values.astype(np.min_scalar_type(int(values.max()))))
        start += len(field) + 1
    return columns
