"""Chances, and a best choice, among words of which known numbers are accepted.

A *tally* sorts the words into groups and says how many of each group are accepted: the grid is
one, the two-letter list another, and the number of pangrams a third.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_ROUNDS = 12
_SETTLED = 1e-3
# Log-odds this large stand for certainty, and keep the arithmetic finite.
_CERTAIN = 30.0
_TINY = 1e-300


@dataclass(frozen=True)
class Tally:
    groups: Sequence[Hashable]
    """Each word's group. The tally says nothing of a group that has no count."""
    counts: Mapping[Hashable, int]


def chance_of(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -_CERTAIN, _CERTAIN)))
    return chances


def chances_given(log_odds: Floats, tallies: Sequence[Tally]) -> Floats:
    """Each word's chance once the counts are known, by belief propagation.

    Each tally in turn tells every word how much its group needs it, given what the other tallies
    have told the rest of the group. That is exact for one tally, and close for several.
    """
    tables = [_Table(tally) for tally in tallies]
    evidence = np.zeros((len(tables), len(log_odds)))
    chances = chance_of(log_odds)
    for _ in range(_ROUNDS):
        for number, table in enumerate(tables):
            evidence[number] = table.evidence(log_odds + evidence.sum(axis=0) - evidence[number])
        before, chances = chances, chance_of(log_odds + evidence.sum(axis=0))
        if np.allclose(before, chances, rtol=0, atol=_SETTLED):
            break
    return chances


class _Table:
    """A tally as a matrix with a column of words a group, so that all groups are worked at once."""

    def __init__(self, tally: Tally) -> None:
        members: dict[Hashable, list[int]] = defaultdict(list)
        for word, group in enumerate(tally.groups):
            if group in tally.counts:
                members[group].append(word)
        self._counts = np.array([tally.counts[group] for group in members], dtype=np.intp)
        self._words = np.full((max(map(len, members.values()), default=0), len(members)), -1)
        for column, words in enumerate(members.values()):
            self._words[: len(words), column] = words

    def evidence(self, log_odds: Floats) -> Floats:
        """For each word, log P(the others leave one place) − log P(the others fill every place)."""
        result = np.zeros(len(log_odds))
        if not self._words.size:
            return result
        is_word = self._words >= 0
        given = np.where(is_word, log_odds[self._words], -np.inf)
        taken = is_word * chance_of(given + self._shift(given))
        places = np.arange(self._counts.max() + 1)
        start = np.ones((len(self._counts), 1)) * (places == 0)
        # before[w, g, k]: k are taken before word w. after[w, g, k]: k + those after w fill g.
        before = _running_counts(taken, start)
        after = _running_counts(taken[::-1], (places == self._counts[:, None])[:, ::-1] * 1.0)
        after = after[::-1, :, ::-1]
        with_it = (before[..., :-1] * after[..., 1:]).sum(axis=2)
        without_it = (before * after).sum(axis=2)
        need = np.log(with_it + _TINY) - np.log(without_it + _TINY) + self._shift(given)
        result[self._words[is_word]] = np.clip(need, -_CERTAIN, _CERTAIN)[is_word]
        return result

    def _shift(self, log_odds: Floats) -> Floats:
        """Makes each group's last place an even bet. It cancels out, but prevents underflow."""
        ranked = -np.sort(-log_odds, axis=0)
        last = np.clip(self._counts, 1, (self._words >= 0).sum(axis=0)) - 1
        return -ranked[last, np.arange(len(last))]


def _running_counts(taken: Floats, start: Floats) -> Floats:
    """The distribution of each group's count before each word, if it begins as `start`."""
    counts = np.empty((len(taken), *start.shape))
    counts[0] = start
    for word, chance in enumerate(taken[:-1, :, None]):
        moved = counts[word] * chance
        counts[word + 1] = counts[word] - moved
        counts[word + 1, :, 1:] += moved[:, :-1]
    return counts


def best_choice(gains: Sequence[int], rows: Tally, columns: Tally) -> set[int]:
    """As many words as both tallies have room for, with the greatest total gain.

    A word joins its row to its column, so this is a bipartite matching. It grows by one word at a
    time along the best augmenting path, which may swap out words that were chosen earlier.
    """
    cells: dict[tuple[Hashable, Hashable], list[int]] = defaultdict(list)
    for word in sorted(range(len(gains)), key=lambda word: -gains[word]):
        cells[("row", rows.groups[word]), ("column", columns.groups[word])].append(word)
    room = Counter[Hashable]({("row", group): n for group, n in rows.counts.items()})
    room.update({("column", group): n for group, n in columns.counts.items()})
    used = dict.fromkeys(cells, 0)
    while True:
        steps = []
        for (row, column), words in cells.items():
            count = used[row, column]
            if count < len(words):
                steps.append((row, column, gains[words[count]]))
            if count:
                steps.append((column, row, -gains[words[count - 1]]))
        sources = [row for row, _ in cells if room[row]]
        path = _best_path(steps, sources, [column for _, column in cells if room[column]])
        if not path:
            return {word for cell, words in cells.items() for word in words[: used[cell]]}
        room.subtract([path[0], path[-1]])
        for here, there in pairwise(path):
            if (here, there) in used:
                used[here, there] += 1
            else:
                used[there, here] -= 1


def _best_path(
    steps: Sequence[tuple[Hashable, Hashable, int]],
    sources: Sequence[Hashable],
    sinks: Sequence[Hashable],
) -> list[Hashable]:
    """Bellman-Ford. Gains are whole numbers, so that rounding cannot make a loop look gainful."""
    best = {source: (0, [source]) for source in sources}
    improved = True
    while improved:
        improved = False
        for here, there, gain in steps:
            if here in best and (there not in best or best[here][0] + gain > best[there][0]):
                best[there] = best[here][0] + gain, [*best[here][1], there]
                improved = True
    reached = [best[sink] for sink in sinks if sink in best]
    return max(reached, key=lambda route: route[0])[1] if reached else []
