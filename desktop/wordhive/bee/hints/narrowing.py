"""Narrowing the doubtful words with the day's counts."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from wordhive.bee.hints.counts import Hints
from wordhive.bee.hints.quotas import Floats, Tally, best_choice, chance_of, log_odds_given
from wordhive.bee.hive import CELLS, is_pangram

# The odds that a given start and length has an answer that no list holds.
_UNKNOWN_ODDS = 0.0005
_UNKNOWN_PANGRAM_ODDS = 0.00005
_GAIN_UNITS = 10**9


class Shape(NamedTuple):
    """All that the hints can tell of a word. Of an unknown word, they may tell less."""

    start: str
    length: int | None
    is_pangram: bool


class Rating(NamedTuple):
    word: str | None
    """None for a word that no list has."""
    shape: Shape
    chance: float
    is_chosen: bool
    """Whether it is on the list that meets the counts with the most words expected to be right."""


class _Candidate(NamedTuple):
    word: str | None
    shape: Shape
    log_odds: float


class _Quota(NamedTuple):
    """One part of the hints: how it groups words, and the places left in each group."""

    group: Callable[[Shape], Hashable]
    """None for a word that this part does not count."""
    room: Counter[Any]

    def has_room(self, shape: Shape) -> bool:
        return self.group(shape) is None or self.room[self.group(shape)] > 0

    def tally(self, candidates: list[_Candidate]) -> Tally:
        groups = [self.group(candidate.shape) for candidate in candidates]
        return Tally(groups, {group: self.room[group] for group in groups})


def narrowed(odds: Mapping[str, float], certain: Iterable[str], hints: Hints) -> list[Rating]:
    """The doubtful words that the counts leave room for, given each one's log-odds."""
    quotas, pangrams = _word_quotas(hints), _pangram_quota(hints)
    for shape in map(_shape, certain):
        _take_place(shape, quotas)
        _take_place(shape, [pangrams])

    @cache
    def has_room(shape: Shape) -> bool:
        return all(quota.has_room(shape) for quota in (*quotas, pangrams))

    known = [_Candidate(word, _shape(word), odds[word]) for word in odds]
    candidates = [
        each for each in (*known, *_unknown(hints, quotas, known)) if has_room(each.shape)
    ]
    # No count of words spans two first letters, so each letter is a small problem of its own.
    by_letter = defaultdict(list)
    for candidate in _given_pangrams(candidates, pangrams):
        by_letter[candidate.shape.start[0] if hints.letters else ""].append(candidate)
    ratings = []
    for part in by_letter.values():
        ratings += _solved(tuple(part), quotas[0].tally(part), quotas[-1].tally(part))
    return ratings


def unnarrowed(odds: Mapping[str, float]) -> list[Rating]:
    """The words of which no count tells, each by its own log-odds."""
    chances = zip(odds, chance_of(np.array(list(odds.values()))).tolist(), strict=True)
    return [Rating(word, _shape(word), chance, odds[word] > 0) for word, chance in chances]


@lru_cache(maxsize=1024)
def _shape(word: str) -> Shape:
    return Shape(word[:2], len(word), is_pangram(word))


def _word_quotas(hints: Hints) -> list[_Quota]:
    quotas = []
    if hints.grid:
        quotas.append(_Quota(lambda shape: (shape.start[0], shape.length), Counter(hints.grid)))
    if starts := hints.starts:
        room = Counter(starts) + hints.unlisted
        quotas.append(_Quota(lambda it: it.start if it.start in starts else it.start[0], room))
    return quotas or [_Quota(lambda _: "all", Counter(all=hints.words or 0))]


def _pangram_quota(hints: Hints) -> _Quota:
    if hints.pangrams is None:
        return _Quota(lambda _: None, Counter())
    if hints.perfect is None:
        return _Quota(lambda shape: shape.is_pangram or None, Counter({True: hints.pangrams}))
    room = Counter({True: hints.perfect, False: hints.pangrams - hints.perfect})
    return _Quota(lambda shape: shape.length == CELLS if shape.is_pangram else None, room)


def _take_place(shape: Shape, quotas: list[_Quota]) -> None:
    """A word that the hints have no place for takes none, so the places left still add up."""
    if all(quota.has_room(shape) for quota in quotas):
        for quota in quotas:
            quota.room[quota.group(shape)] -= 1


def _unknown(hints: Hints, quotas: list[_Quota], known: list[_Candidate]) -> Iterator[_Candidate]:
    """An unknown word of each shape, and more where the counts may not be met without them."""

    @cache
    def groups(shape: Shape) -> tuple[Hashable, ...]:
        return tuple(quota.group(shape) for quota in quotas)

    supply = Counter(groups(each.shape) for each in known if not each.shape.is_pangram)
    cells = list(hints.grid or ())
    for start in [*(hints.starts or ()), *sorted(hints.unlisted)] or [""]:
        lengths: list[int | None] = [length for first, length in cells if first == start[0]]
        for length in lengths or [None]:
            shape = Shape(start, length, is_pangram=False)
            room = min(quota.room[quota.group(shape)] for quota in quotas)
            for rank in range(max(1, room - supply[groups(shape)])):
                yield _Candidate(None, shape, math.log(_UNKNOWN_ODDS / (rank + 1)))
            if length is None or length >= CELLS:
                pangram = shape._replace(is_pangram=True)
                yield _Candidate(None, pangram, math.log(_UNKNOWN_PANGRAM_ODDS))


def _given_pangrams(candidates: list[_Candidate], quota: _Quota) -> Iterator[_Candidate]:
    """The candidates, with odds that allow for the number of pangrams."""
    kinds = defaultdict(list)
    for candidate in candidates:
        kinds[quota.group(candidate.shape)].append(candidate)
    yield from kinds.pop(None, [])
    for kind, members in kinds.items():
        tally = Tally.of_all(len(members), min(quota.room[kind], len(members)))
        revised = log_odds_given(_log_odds(members), tally, tally).tolist()
        yield from (each._replace(log_odds=new) for each, new in zip(members, revised, strict=True))


@lru_cache(maxsize=8 * CELLS)
def _solved(candidates: tuple[_Candidate, ...], rows: Tally, columns: Tally) -> list[Rating]:
    """Remembered, since a found word or a second pass leaves most letters as they were."""
    chances = chance_of(log_odds_given(_log_odds(candidates), rows, columns)).tolist()
    chosen = best_choice([round(chance * _GAIN_UNITS) for chance in chances], rows, columns)
    return [
        Rating(word, shape, chances[place], place in chosen)
        for place, (word, shape, _) in enumerate(candidates)
    ]


def _log_odds(candidates: Iterable[_Candidate]) -> Floats:
    return np.array([candidate.log_odds for candidate in candidates])
