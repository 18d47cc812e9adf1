"""What a cell of text looks like, and what a run of them has in common."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from wordhive.errors import quoted

Row = Sequence[str]
T = TypeVar("T")

APOSTROPHES = "'’‘`´ʼ"
HYPHENS = "-‐‑–"
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060"
_WRAPPING = ' \t\0\u00a0\u2007\u2009\u202f\u3000"“”„«»,;'
_GLANCE = 200
"""Normalising takes quadratic time on a long run of accents, so only this much is looked at."""
_JOINERS = dict.fromkeys(map(ord, APOSTROPHES + HYPHENS + INVISIBLE))
_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’ \u00a0\u202f]{0,30}([eE][-+]?\d{1,3})? ?%?")


def unwrapped(cells: Iterable[str]) -> list[str]:
    """Without the spaces, quotes and commas around them. The apostrophe of 'tis is no quote."""
    stripped = (cell.strip(_WRAPPING) for cell in cells)
    return [cell[1:-1] if "'" in cell and cell[0] == "'" == cell[-1] else cell for cell in stripped]


def is_word(cell: str) -> bool:
    """Whether a person would call it a word, though a game may not: DON'T and X-RAY count."""
    return unicodedata.normalize("NFC", cell[:_GLANCE]).translate(_JOINERS).isalpha()


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def column(rows: Iterable[Row], place: int) -> list[str]:
    """The cells in one column that are not empty."""
    return [row[place] for row in rows if place < len(row) and row[place]]


def column_title(labels: Row, place: int) -> str:
    name = labels[place] if place < len(labels) else ""
    return f"column {quoted(name) if name else place + 1}"


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def loose_words(row: Row) -> list[str]:
    """Its text parted at every space and comma, whatever its cells."""
    return re.findall(r"[^\s,;]+", " ".join(row))


def share(test: Callable[[T], object], items: Collection[T]) -> float:
    return sum(1 for item in items if test(item)) / max(len(items), 1)


def variety(cells: Collection[str]) -> float:
    """The share of cells that are not repeats."""
    return len(set(cells)) / max(len(cells), 1)


def usual(values: Collection[T], least: float = 0.9) -> T | None:
    """The value that nearly all have, if there is one."""
    for value, count in Counter(values).most_common(1):
        if count >= least * len(values):
            return value
    return None


def letter_case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word == word.lower() else "mixed"


def ascend(words: Iterable[str]) -> bool:
    """Whether words are in alphabetical order, but for the odd one that languages differ on."""
    keys = (unicodedata.normalize("NFD", word[:_GLANCE].casefold()) for word in words)
    return share(lambda pair: pair[0] <= pair[1], list(pairwise(keys))) >= 0.9
