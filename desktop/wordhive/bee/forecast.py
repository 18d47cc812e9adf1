"""Which words the Times will accept: the model, what was learned and the day's hints together."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from wordhive.bee.hints import Hints
from wordhive.bee.hive import CELLS, Hive, is_pangram, matching
from wordhive.bee.lessons import Verdicts
from wordhive.bee.odds import log_odds
from wordhive.bee.quotas import Tally, best_choice, chance_of, chances_given
from wordhive.bee.traits import newcomers
from wordhive.words.bundled import load_bundled

# The odds that a given start and length has an answer that no list holds.
_UNLISTED_ODDS = 0.002
_UNLISTED_PANGRAM_ODDS = 0.0001
_GAIN_UNITS = 10**9


@dataclass(frozen=True)
class Gap:
    """A word that the hints call for and no list has."""

    start: str
    length: int | None

    def __str__(self) -> str:
        return f"{self.start}, {self.length} letters" if self.length else self.start


@dataclass(frozen=True)
class Forecast:
    chances: Mapping[str, float]
    """By length and then by alphabet: the standard list's words, learned and found ones, and any
    newcomer that the hints point to."""
    likely: frozenset[str]
    """The best guess at the day's list."""
    gaps: tuple[Gap, ...] = ()


class _Shape(NamedTuple):
    """All that the hints can tell of a word. Of an unlisted word, they may tell less."""

    start: str
    length: int | None
    is_pangram: bool


class _Candidate(NamedTuple):
    word: str | None
    """None for a word that no list has."""
    shape: _Shape
    log_odds: float


class _Quota(NamedTuple):
    """One part of the hints: how it groups words, and the places left in each group."""

    group: Callable[[_Shape], Hashable]
    room: Counter[Any]

    def has_room(self, shape: _Shape) -> bool:
        """A group that is None is outside the count."""
        return self.group(shape) is None or self.room[self.group(shape)] > 0

    def tally(self, candidates: list[_Candidate]) -> Tally:
        return Tally([self.group(candidate.shape) for candidate in candidates], self.room)


def forecast(
    hive: Hive, verdicts: Verdicts, hints: Hints | None = None, found: Set[str] = frozenset()
) -> Forecast:
    """Found words, and words that the user has marked, stand whatever the hints say."""
    standard = load_bundled("standard")
    listed = {*standard.words(matching(standard, hive)), *verdicts.ever_accepted(hive)}
    listed.update(filter(hive.allows, found))
    long_shots = set(newcomers(hive)) - listed if hints else set()
    words = sorted(listed | long_shots, key=lambda word: (len(word), word))
    settled = {
        word: verdict.accepted
        for word in words
        if (verdict := verdicts.verdict(word)) and verdict.marked
    } | {word: True for word in words if word in found}
    certain = [word for word, is_accepted in settled.items() if is_accepted]
    doubtful = [word for word in words if word not in settled]
    odds = dict(zip(doubtful, log_odds(doubtful, verdicts).tolist(), strict=True))
    guess = _with_hints(odds, certain, long_shots, hints) if hints else _without_hints(odds)
    chances = {**guess.chances, **settled}
    shown = (word for word in words if word in listed or word in guess.likely)
    return Forecast(
        {word: float(chances.get(word, 0)) for word in shown},
        guess.likely.union(certain),
        guess.gaps,
    )


def _without_hints(odds: Mapping[str, float]) -> Forecast:
    chances = chance_of(np.array(list(odds.values()))).tolist()
    likely = frozenset(word for word in odds if odds[word] > 0)
    return Forecast(dict(zip(odds, chances, strict=True)), likely)


def _with_hints(
    odds: Mapping[str, float], certain: list[str], long_shots: Set[str], hints: Hints
) -> Forecast:
    by_word, by_pangram = _word_quotas(hints), _pangram_quotas(hints)
    if not by_word:
        return _without_hints(odds)
    for shape in map(_shape, certain):
        # A word that the hints have no place for takes none, so the places left still add up.
        for quotas in (by_word, by_pangram):
            if all(quota.has_room(shape) for quota in quotas):
                for quota in quotas:
                    if (group := quota.group(shape)) is not None:
                        quota.room[group] -= 1
    listed = [_Candidate(word, _shape(word), odds[word]) for word in odds]
    candidates = [
        candidate
        for candidate in (*listed, *_unlisted(hints, by_word))
        if all(quota.has_room(candidate.shape) for quota in by_word + by_pangram)
    ]
    chances = chances_given(
        np.array([candidate.log_odds for candidate in candidates]),
        [quota.tally(candidates) for quota in by_pangram + by_word],
    ).tolist()
    rated = list(zip(candidates, chances, strict=True))
    chosen = _best_list(rated, by_word, by_letter=bool(hints.grid or hints.starts))
    by_name = {candidate.word: chance for candidate, chance in rated if candidate.word}
    # An honest gap is of more use than a doubtful word from outside the list.
    likely = {w for w, _, _ in chosen if w and (w not in long_shots or by_name[w] > 0.5)}
    gaps = (_gap(shape, hints) for word, shape, _ in chosen if word not in likely)
    ordered = sorted((gap for gap in gaps if gap.start), key=lambda g: (g.start, g.length or 0))
    return Forecast(by_name, frozenset(likely), tuple(ordered))


def _gap(shape: _Shape, hints: Hints) -> Gap:
    """As much of the shape as the hints vouch for."""
    letters = 2 if hints.starts else 1 if hints.grid else 0
    return Gap(shape.start[:letters], shape.length if hints.grid else None)


def _shape(word: str) -> _Shape:
    return _Shape(word[:2], len(word), is_pangram(word))


def _word_quotas(hints: Hints) -> list[_Quota]:
    quotas = []
    if hints.grid:
        quotas.append(_Quota(lambda shape: (shape.start[0], shape.length), Counter(hints.grid)))
    if hints.starts:
        quotas.append(_Quota(lambda shape: shape.start, Counter(hints.starts)))
    if hints.words and not quotas:
        quotas.append(_Quota(lambda _: "all", Counter(all=hints.words)))
    return quotas


def _pangram_quotas(hints: Hints) -> list[_Quota]:
    if hints.pangrams is None:
        return []
    if hints.perfect is None:
        return [_Quota(lambda shape: shape.is_pangram or None, Counter({True: hints.pangrams}))]
    room = Counter({True: hints.perfect, False: hints.pangrams - hints.perfect})
    return [_Quota(lambda shape: shape.length == CELLS if shape.is_pangram else None, room)]


def _unlisted(hints: Hints, quotas: list[_Quota]) -> Iterator[_Candidate]:
    """Enough unknown words, each rarer than the last, to meet any counts."""
    cells = list(hints.grid or ())
    for start in hints.starts or sorted({first for first, _ in cells}) or [""]:
        lengths: list[int | None] = [length for first, length in cells if first == start[0]]
        for length in lengths or [None]:
            shape = _Shape(start, length, is_pangram=False)
            for rank in range(min(quota.room[quota.group(shape)] for quota in quotas)):
                yield _Candidate(None, shape, math.log(_UNLISTED_ODDS / (rank + 1) ** 2))
            if length is None or length >= CELLS:
                pangram = shape._replace(is_pangram=True)
                yield _Candidate(None, pangram, math.log(_UNLISTED_PANGRAM_ODDS))


def _best_list(
    rated: list[tuple[_Candidate, float]], quotas: list[_Quota], by_letter: bool
) -> list[_Candidate]:
    """The list that meets the counts with the most words expected to be right."""

    def first_letter(entry: tuple[_Candidate, float]) -> str:
        return entry[0].shape.start[0] if by_letter else ""

    chosen: list[_Candidate] = []
    # No count spans two first letters, so each is a small matching of its own.
    for _, entries in groupby(sorted(rated, key=first_letter), first_letter):
        part = list(entries)
        candidates = [candidate for candidate, _ in part]
        gains = [round(chance * _GAIN_UNITS) for _, chance in part]
        rows, columns = quotas[0].tally(candidates), quotas[-1].tally(candidates)
        chosen += (candidates[place] for place in best_choice(gains, rows, columns))
    return chosen
