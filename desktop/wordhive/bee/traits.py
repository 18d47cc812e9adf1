"""What the bundled data knows of the words that a hive can make.

Each line of the table has a word, its kin (its stem or a dash, then related forms), and numbers.
A plain -S form has no numbers, and takes its stem's. A word without a vector lacks the last few.
A second table rates how well known the doubtful words are.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from wordhive.bee.hints.quotas import Floats
from wordhive.bee.hive import Hive
from wordhive.bundle import WORDLISTS
from wordhive.words.catalogue import bundled_table, bundled_words

GRADES = range(5)
"""The ratings: from 0, no ordinary word, to 4, one that a well-read American surely knows."""


@dataclass(frozen=True)
class Traits:
    """Of several words, in their order."""

    spellings: list[str]
    """The word that the numbers are about: itself, or the stem of a plain -S form."""
    stems: list[str | None]
    forms: list[list[str]]
    """The other forms of the word or of its stem."""
    columns: Mapping[str, Floats]
    """NaN where nothing is known."""
    ratings: Floats
    """One of the grades, or NaN for a word that has no rating."""


class _Entry(NamedTuple):
    spelling: str
    stem: str | None
    forms: list[str]
    numbers: list[int]


def traits_of(words: Sequence[str]) -> Traits:
    names = (bundled_table("bee-traits").get("#word") or [])[1:]
    entries = list(map(_entry, words))
    ratings = (bundled_table("bee-ratings").get(entry.spelling) for entry in entries)
    numbers = np.full((len(words), len(names)), np.nan)
    for row, entry in zip(numbers, entries, strict=True):
        row[: len(entry.numbers)] = entry.numbers
    return Traits(
        [entry.spelling for entry in entries],
        [entry.stem for entry in entries],
        [entry.forms for entry in entries],
        dict(zip(names, numbers.T, strict=True)),
        np.array([float(fields[0]) if fields else np.nan for fields in ratings]),
    )


def newcomers(hive: Hive) -> list[str]:
    """The hive's words that people use but the standard list lacks. Most are slips or jargon."""
    spelled = re.findall(f"\n([{re.escape(hive.letters)}]+)(?=\n)", _newcomers())
    return list(filter(hive.allows, spelled))


@lru_cache(maxsize=4096)
def _entry(word: str) -> _Entry:
    kin, *numbers = bundled_table("bee-traits").get(word) or ["-"]
    stem, *forms = kin.split()
    if not bundled_words("bee-taboo").isdisjoint([word, stem]):
        # Without its traits, a common slur is as unlikely as a word that nobody knows.
        return _Entry(word, None, [], [])
    if stem == "-":
        return _Entry(word, None, forms, list(map(int, numbers)))
    if numbers:
        return _Entry(word, stem, forms, list(map(int, numbers)))
    return _Entry(stem, stem, forms, _entry(stem).numbers)


@cache
def _newcomers() -> str:
    return (WORDLISTS / "bee-newcomers.txt").read_text("utf-8")
