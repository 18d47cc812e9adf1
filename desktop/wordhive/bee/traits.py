"""What the bundled data knows of the words that a hive can make.

Each line of the table has a word, its kin (its stem or a dash, then related forms), and numbers.
A plain -S form has no numbers, and takes its stem's. A word without a vector lacks the last few.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordhive.bee.hive import Hive
from wordhive.bee.quotas import Floats
from wordhive.bundle import WORDLISTS
from wordhive.words.sorted_lines import SortedLines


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


def traits_of(words: Sequence[str]) -> Traits:
    table = _table()
    names = (table.get("#word") or [])[1:]
    numbers = np.full((len(words), len(names)), np.nan)
    spellings, stems, forms = [], [], []
    for row, word in zip(numbers, words, strict=True):
        kin, *values = table.get(word) or ["-"]
        stem, *related = kin.split()
        takes_stems = not values and stem != "-"
        if takes_stems:
            values = (table.get(stem) or [])[1:]
        row[: len(values)] = list(map(int, values))
        spellings.append(stem if takes_stems else word)
        stems.append(None if stem == "-" else stem)
        forms.append(related)
    return Traits(spellings, stems, forms, dict(zip(names, numbers.T, strict=True)))


def newcomers(hive: Hive) -> list[str]:
    """The hive's words that people use but the standard list lacks. Most are slips or jargon."""
    spelled = re.findall(f"\n([{re.escape(hive.letters)}]+)(?=\n)", _newcomers())
    return list(filter(hive.allows, spelled))


@cache
def _table() -> SortedLines:
    return SortedLines(WORDLISTS / "bee-traits.txt")


@cache
def _newcomers() -> str:
    return (WORDLISTS / "bee-newcomers.txt").read_text("utf-8")
