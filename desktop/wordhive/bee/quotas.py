"""Chances, and a best choice, among words of which known numbers are accepted.

A *tally* sorts words into groups and says how many of each group are accepted. Under one first
letter the grid is one tally and the two-letter list another: the rows and columns of a table.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Log-odds this large stand for certainty, and keep the arithmetic finite.
_CERTAIN = 30.0
_TINY = 1e-300
# Words times states. Real puzzles stay far below it.
_MOST_WORK = 3_000_000


@dataclass(frozen=True)
class Tally:
    groups: Sequence[Hashable] = field(hash=False)
    """Each word's group."""
    counts: Mapping[Hashable, int] = field(hash=False)

    @classmethod
    def of_all(cls, words: int, count: int) -> Self:
        return cls([None] * words, {None: count})

    @property
    def states(self) -> int:
        """In how many ways its groups can be partly filled."""
        return math.prod(count + 1 for count in self.counts.values())


def chance_of(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -_CERTAIN, _CERTAIN)))
    return chances


def log_odds_given(log_odds: Floats, rows: Tally, columns: Tally) -> Floats:
    """Each word's log-odds once it is known that both tallies are met.

    This is a forward-backward pass over the words, a row at a time. The state is how many words
    each column has taken, and at the end of a row only states with the right total survive.
    """
    if rows.states < columns.states:
        rows, columns = columns, rows
    if rows == columns or columns.states * len(log_odds) > _MOST_WORK:
        columns = Tally.of_all(len(log_odds), sum(rows.counts.values()))
    row_numbers = {row: number for number, row in enumerate(rows.counts)}
    axes = {column: axis for axis, column in enumerate(columns.counts)}
    order = sorted(range(len(log_odds)), key=lambda word: row_numbers[rows.groups[word]])
    steps = [
        (row_numbers[rows.groups[word]], axes[columns.groups[word]], math.exp(log_odds[word]))
        for word in order
    ]
    shape = tuple(count + 1 for count in columns.counts.values())
    row_counts = list(rows.counts.values())
    before = _ways(steps, np.cumsum([0, *row_counts]), shape)
    # Run backwards, the state is what the later words take, which flips into what they leave.
    after = _ways(steps[::-1], sum(row_counts) - np.cumsum(row_counts), shape)[::-1]
    result = np.empty(len(log_odds))
    for word, (_, axis, odds), earlier, later in zip(order, steps, before, after, strict=True):
        fewer, more = _one_apart(axis)
        left = np.flip(later)
        with_it, without_it = odds * (earlier[fewer] * left[more]).sum(), (earlier * left).sum()
        result[word] = math.log(with_it + _TINY) - math.log(without_it + _TINY)
    return np.clip(result, -_CERTAIN, _CERTAIN)


def _ways(
    steps: Sequence[tuple[int, int, float]], taken_before: NDArray[np.int_], shape: tuple[int, ...]
) -> list[Floats]:
    """The weight of each state, up to a factor, just before each (row, column, odds) step."""
    totals = np.indices(shape).sum(axis=0)
    weights = np.where(totals == 0, 1.0, 0.0)
    history = []
    current_row = None
    for row, axis, odds in steps:
        if row != current_row:
            weights, current_row = weights * (totals == taken_before[row]), row
        weights = weights / (weights.max() + _TINY)
        history.append(weights)
        fewer, more = _one_apart(axis)
        weights = weights.copy()
        weights[more] += odds * weights[fewer]
    return history


def _one_apart(axis: int) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """The states with room in a column, and the same states with one more word in it."""
    others = (slice(None),) * axis
    return (*others, slice(None, -1)), (*others, slice(1, None))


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
