"""The kinds of words that a player misses in the Bee."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import NormalDist, fmean
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from wordhive.bee.hive import CELLS
from wordhive.habit import Habit, Link, Suspicion, beyond_chance
from wordhive.phrases import percent
from wordhive.words.familiarity import frequencies
from wordhive.words.lexicon import Lexicon

FEWEST_DAYS = 14
_MOST_SHOWN = 3
_FELT_SHARE, _SURE_SHARE = 0.1, 0.02
"""A kind is a weakness only if this much more of it is missed, and this much beyond doubt."""
_LONG, _SHORTEST_PART, _WELL_KNOWN = 7, 3, 3.5


class Day(NamedTuple):
    link: Link
    found: Sequence[str]
    missed: Sequence[str]


def habits(days: Sequence[Day], lexicon: Lexicon, is_secret: Callable[[str], bool]) -> list[Habit]:
    """`days` come newest first. Words are compared within a day, with those as well known."""
    words = [word for day in days for word in (*day.found, *day.missed)]
    links = [day.link for day in days for _ in (*day.found, *day.missed)]
    is_missed = np.array([w in day.missed for day in days for w in (*day.found, *day.missed)])
    zipf = _frequencies(lexicon, words)
    by_day, by_word = _numbered(links), _numbered(words)
    alike = _numbered(
        [(link, int(2 * zipf[word])) for link, word in zip(links, words, strict=True)]
    )

    def beside_its_like(marks: np.ndarray) -> np.ndarray:
        return np.asarray(marks - (np.bincount(alike, marks) / np.bincount(alike))[alike])

    suspicions, tested = [], 0
    for kind, test in _kinds(lexicon, set(words)):
        marks = np.array(list(map(test, words)))
        if len(set(by_day[marks])) < FEWEST_DAYS or marks.all():
            continue
        tested += 1
        contrast = beside_its_like(marks)
        evidence = contrast * (beside_its_like(is_missed) - _SURE_SHARE * contrast)
        # A word that is missed once is missed again, and one day's words are missed together.
        noise = max(sqrt(np.square(np.bincount(by, evidence)).sum()) for by in (by_day, by_word))
        own, others = fmean(is_missed[marks]), fmean(is_missed[~marks])
        if noise and own - others >= _FELT_SHARE:
            places = np.flatnonzero(marks & is_missed).tolist()
            example = next((f", such as {words[n]}" for n in places if not is_secret(words[n])), "")
            text = (
                f"You miss {kind}{example}: {percent(own)} of the {marks.sum():,} that came up. "
                f"You miss {percent(others)} of other words."
            )
            habit = Habit(text, list(dict.fromkeys(links[n] for n in places)), kind)
            suspicions.append(Suspicion(habit, NormalDist(0, noise).cdf(-evidence.sum())))
    return beyond_chance(suspicions, tested)[:_MOST_SHOWN]


def _kinds(lexicon: Lexicon, words: set[str]) -> Iterator[tuple[str, Callable[[str], bool]]]:
    yield "long words", lambda word: len(word) >= _LONG
    yield "four-letter words", lambda word: len(word) == 4
    yield "pangrams", lambda word: len(set(word)) == CELLS
    yield "words that end in -ING", lambda word: word.endswith("ING")
    yield "words that end in -ED", lambda word: word.endswith("ED")
    yield "words with a double letter", lambda word: any(a == b for a, b in pairwise(word))
    yield "words that use a letter three times", lambda word: max(map(word.count, word)) >= 3
    yield "compound words", _compounds(lexicon, words).__contains__
    for letter in ascii_uppercase:
        yield f"words that begin with {letter}", {w for w in words if w[0] == letter}.__contains__


def _compounds(lexicon: Lexicon, words: set[str]) -> set[str]:
    """Those that are two well-known words put together."""
    cuts = [
        (w[:n], w[n:]) for w in words for n in range(_SHORTEST_PART, len(w) - _SHORTEST_PART + 1)
    ]
    zipf = _frequencies(lexicon, [part for cut in cuts for part in cut])
    return {head + tail for head, tail in cuts if min(zipf[head], zipf[tail]) >= _WELL_KNOWN}


def _frequencies(lexicon: Lexicon, words: Sequence[str]) -> dict[str, float]:
    indices = lexicon.find(words)
    zipf = np.where(indices >= 0, frequencies(lexicon, np.maximum(indices, 0)), 0)
    return dict(zip(words, zipf.tolist(), strict=True))


def _numbered(values: Sequence[object]) -> np.ndarray:
    """Equal values get the same number."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values])
