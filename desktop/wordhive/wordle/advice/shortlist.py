"""Which few of the thousands of guesses are worth searching."""

from typing import NamedTuple

import numpy as np

from wordhive.job import Job
from wordhive.wordle.advice.position import NO_RULE, Position, Rule
from wordhive.wordle.advice.splits import (
    SIFTED_WORDS,
    Scores,
    lowest,
    repeated_weight,
    repeats_and_delays,
    representatives,
)
from wordhive.words.lexicon import Indices

LOSS = 25
"""A lost game costs as much as this many more guesses."""

AS_LIKELY = 0.5
"""A shunned word is advised only if it is at least this likely beside the likeliest."""
_SIFTED_PER_OPTION, _SPARE, _SPARE_FOR_A_SAMPLE = 4, 40, 150

Group = tuple[int, ...]
"""Some of a position's answers, the heaviest first."""


class Option(NamedTuple):
    guess: int
    bound: int
    """The guess costs at least this."""


def price(guesses: int, turns: int) -> int:
    """What it costs to hit a word of weight 1 with this many guesses, when `turns` are left."""
    return guesses if guesses <= turns else guesses + LOSS


def first_options(position: Position, count: int, job: Job) -> list[Option]:
    """The most promising guesses for this turn that are fit to be advised."""
    everything, guesses = tuple(range(len(position.answers))), position.answers
    if len(everything) > 2:
        guesses, _ = sift(position, everything, position.turns, NO_RULE, count, job)
    return _fit_to_advise(position, guesses, job)[:count]


def winning_options(position: Position, count: int, job: Job) -> list[Option]:
    """`first_options`, among the likely answers."""
    return _fit_to_advise(position, position.answers[: position.likely], job)[:count]


def _fit_to_advise(position: Position, guesses: Indices, job: Job) -> list[Option]:
    """These guesses and the likeliest answer, ranked, without the shunned and unlikely ones."""
    unwanted = position.shunned.copy()
    unwanted[position.answers[position.weights >= AS_LIKELY * position.weights[0]]] = False
    guesses = np.union1d(guesses[~unwanted[guesses]], position.answers[:1])
    return rank(position, tuple(range(len(position.answers))), position.turns, guesses, job)


def sift(
    position: Position, group: Group, turns: int, rule: Rule, count: int, job: Job
) -> tuple[Indices, int]:
    """Enough guesses with low bounds to pick `count` from, and a cost that none can beat."""
    words = np.array(group)
    weights = position.weights[words]
    total = int(weights.sum())
    whole = len(group) <= SIFTED_WORDS
    if not whole:
        places, weights = representatives(weights, SIFTED_WORDS)
        words = words[places]
    table = position.table.take(words, axis=0)
    own = position.answers[words]
    shunned = position.shunned
    if rule:
        # The answers themselves are always legal.
        legal = position.legal(rule)
        table, own, shunned = table.take(legal, axis=1), legal.searchsorted(own), shunned[legal]
    repeated = repeated_weight(table, weights, job)
    bounds = _bounds(total, repeated, 0, turns)
    bounds[shunned] = np.inf
    bounds[own] = _bounds(total, repeated[own], weights.astype(np.float64), turns)
    best = lowest(bounds, _SIFTED_PER_OPTION * count + (_SPARE if whole else _SPARE_FOR_A_SAMPLE))
    return legal[best] if rule else best, int(bounds[best[0]]) if whole else 0


def rank(position: Position, group: Group, turns: int, guesses: Indices, job: Job) -> list[Option]:
    """These guesses, the most promising first, without any that would tell nothing."""
    words = np.array(group)
    weights = position.weights[words]
    table = position.table[words[:, None], guesses]
    repeated, delays = repeats_and_delays(table, weights, job)
    own = (weights @ (table == position.win)).astype(np.float64)
    bounds = _bounds(int(weights.sum()), repeated, own, turns)
    estimates = bounds + delays * (price(4, turns) - price(3, turns))
    order = np.lexsort((guesses, own == 0, estimates))
    order = order[((own > 0) | (repeated < weights[1:].sum()))[order]]
    return list(map(Option, guesses[order].tolist(), bounds[order].astype(np.int64).tolist()))


def _bounds(total: int, repeated: Scores, own: Scores | int, turns: int) -> Scores:
    """At best, a guess hits its own word now, the first of each group next, and repeats then."""
    now, next_, then = price(1, turns), price(2, turns), price(3, turns)
    return repeated * (then - next_) + (total * next_ - own * (next_ - now))
