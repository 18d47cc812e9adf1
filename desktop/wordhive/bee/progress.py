"""What a day offers and what is still missing, told without naming a word."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from wordhive.bee.hints import Hints
from wordhive.bee.hive import CELLS, grid_points, is_pangram

PAIR = 2
"""How many of a word's first letters the Times' hints give."""
_PREFIXES = ("UN", "NON")
_VOWEL_ENDINGS = ("ED", "ES", "ING", "ER", "EST", "ABLE")
_CONSONANT_ENDINGS = ("S", "LY", "FUL", "LESS", "MENT", "NESS")


@dataclass(frozen=True)
class Totals:
    words: int
    points: int
    pangrams: int
    bingo: bool
    from_hints: bool
    """Whether the words and points are the Times' own figures."""


@dataclass(frozen=True)
class Counts:
    """Words by first letter and length, and by first two letters."""

    grid: Mapping[tuple[str, int], int]
    starts: Mapping[str, int]


def counts_of(words: Collection[str], hints: Hints | None = None) -> Counts:
    """The counts of these words, but the hints' own wherever they have them."""
    grid = Counter((word[0], len(word)) for word in words)
    starts = Counter(word[:PAIR] for word in words)
    return Counts((hints and hints.grid) or grid, {**starts, **((hints and hints.starts) or {})})


def still_missing(whole: Counts, found: Collection[str]) -> Counts:
    have = counts_of(found)
    return Counts(
        {cell: max(0, count - have.grid.get(cell, 0)) for cell, count in whole.grid.items()},
        {start: max(0, n - have.starts.get(start, 0)) for start, n in whole.starts.items()},
    )


def totals_of(words: Sequence[str], counts: Counts, hints: Hints | None) -> Totals:
    pangrams = (hints and hints.pangrams) or sum(map(is_pangram, words))
    # A bare two-letter list may be cut short, and then the forecast gives the other counts.
    by_hints = hints and (sum(counts.starts.values()) if hints.is_bare_list else hints.words)
    return Totals(
        words=by_hints or len(words),
        points=(hints and hints.points) or grid_points(counts.grid, pangrams),
        pangrams=pangrams,
        bingo=len({key[0] for key in (*counts.starts, *counts.grid)}) == CELLS,
        from_hints=bool(hints and (hints.points or hints.grid)),
    )


def longer_forms(word: str) -> Iterator[str]:
    """Every way to spell a longer form. Most are no words, and so match nothing."""
    softened = f"{word[:-1]}I" if word.endswith("Y") else word
    yield from (prefix + word for prefix in _PREFIXES)
    for stem in (word, softened):
        yield from (stem + ending for ending in _CONSONANT_ENDINGS)
    for stem in (word, softened, word.removesuffix("E"), word + word[-1]):
        yield from (stem + ending for ending in _VOWEL_ENDINGS)
