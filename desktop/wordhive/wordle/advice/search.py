"""Branch and bound over groups of answers, for the fewest weighted guesses.

A group's cost is the lowest over a shortlist of guesses. Bounds skip only what cannot win.
Effort is counted in steps, never in seconds, so the same questions always get the same answers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from wordhive.job import Job
from wordhive.wordle.advice.position import NO_RULE, Position, Rule
from wordhive.wordle.advice.shortlist import Group, Option, price, rank, sift
from wordhive.wordle.advice.splits import SIFTED_WORDS
from wordhive.words.lexicon import Indices

UNLIMITED = 1 << 62
_FEW_WORDS = 24
"""Up to this many answers are tried as guesses before the whole list is."""
_SLIGHT_SHARE = 0.004
"""Where less than this share of the weight is at stake, the first guess found will do."""


@dataclass(slots=True, eq=False)
class _Node:
    group: Group
    turns: int
    rule: Rule
    weight: int
    floor: int
    """The cost is at least this, and exactly this once `guess` is known."""
    guess: int | None = None
    sifted: Indices | None = None
    options: list[Option] | None = None


class Search:
    """One position's search, trying up to `width` guesses at each later turn.

    A family such as BILLS, FILLS, GILLS can be tried in countless orders that no bound tells
    apart. So after `patience` steps on one question, the search settles for the first way it finds.
    """

    def __init__(self, position: Position, width: int, patience: int, job: Job) -> None:
        self.work = 0
        """A count of the steps taken, each about a microsecond's worth."""
        self.patience = patience
        self._position = position
        self._width = width
        self._deadline = 0
        self._job = job
        self._weights: list[int] = position.weights.astype(np.int64).tolist()
        self._answers: list[int] = position.answers.tolist()
        self._win = position.win
        self._nodes: dict[tuple[Group, int, Rule], _Node] = {}
        self._shots: dict[tuple[Group, int], list[Option]] = {}
        self._columns: dict[int, Sequence[int]] = {}
        self._root = self._node(tuple(range(len(self._weights))), position.turns, NO_RULE)

    def cost(self, guess: int, limit: int = UNLIMITED) -> int:
        """The cost of playing this guess first, or any number from `limit` up if it is no less."""
        self._deadline = self.work + self.patience
        return self._cost_after(self._root, guess, limit)

    def lengths(self, guess: int, second: int | None = None) -> list[int]:
        """How many guesses each answer takes, with this guess first and the best ones after it.

        `second` is played next whatever the colours, unless hard mode forbids it.
        """
        self._deadline = self.work + self.patience
        lengths = [0] * len(self._weights)
        pending = [(self._root, guess, 1)]
        while pending:
            node, played, turn = pending.pop()
            for reply, group in self._split(node.group, played).items():
                if reply == self._win:
                    lengths[group[0]] = turn
                    continue
                child = self._child(node, played, reply, group)
                if turn == 1 and second is not None and not child.rule & (1 << second):
                    pending.append((child, second, 2))
                else:
                    self._solve(child, UNLIMITED)
                    assert child.guess is not None
                    pending.append((child, child.guess, turn + 1))
        return lengths

    def _node(self, group: Group, turns: int, rule: Rule) -> _Node:
        node = self._nodes.get((group, turns, rule))
        if node is None:
            weight, first = sum(map(self._weights.__getitem__, group)), self._weights[group[0]]
            floor = first * price(1, turns) + (weight - first) * price(2, turns)
            node = self._nodes[group, turns, rule] = _Node(group, turns, rule, weight, floor)
            if len(group) <= 2:
                node.guess = self._answers[group[0]]
        return node

    def _child(self, node: _Node, guess: int, reply: int, group: list[int]) -> _Node:
        rule = self._position.rule_after(node.rule, guess, reply)
        return self._node(tuple(group), max(0, node.turns - 1), rule)

    def _replies_to(self, guess: int) -> Sequence[int]:
        """A column of the table, which is quicker to read a few cells of than an array is."""
        if guess not in self._columns:
            self._columns[guess] = self._position.table[:, guess].copy().data
        return self._columns[guess]

    def _split(self, group: Group, guess: int) -> dict[int, list[int]]:
        groups: dict[int, list[int]] = {}
        replies = self._replies_to(guess)
        for word in group:
            reply = replies[word]
            if reply in groups:
                groups[reply].append(word)
            else:
                groups[reply] = [word]
        return groups

    def _cost_after(self, node: _Node, guess: int, limit: int) -> int:
        self._job.check()
        self.work += 10 + len(node.group) // 2
        weights, next_, then = self._weights, price(2, node.turns), price(3, node.turns)
        total, children = 0, []
        for reply, group in self._split(node.group, guess).items():
            if len(group) == 1:
                total += weights[group[0]] * (price(1, node.turns) if reply == self._win else next_)
            elif len(group) == 2:
                total += weights[group[0]] * next_ + weights[group[1]] * then
            else:
                child = self._child(node, guess, reply, group)
                total += child.weight + child.floor
                if child.guess is None:
                    children.append(child)
        children.sort(key=lambda child: child.weight)
        # Cheap bounds on every group often settle the matter before any is searched.
        for tighten in (self._bound, self._solve):
            for child in children:
                if total >= limit:
                    return total
                others = total - child.floor
                tighten(child, limit - others)
                total = others + child.floor
        return total if all(child.guess is not None for child in children) else max(total, limit)

    def _bound(self, node: _Node, limit: int) -> None:
        """Raise the floor as far as can be done without looking ahead."""
        if node.guess is not None or node.sifted is not None:
            return
        shots = self._shots_at(node)
        if shots:
            node.floor = max(node.floor, shots[0].bound)
            return
        if len(node.group) <= _FEW_WORDS:
            node.floor = max(node.floor, node.weight * price(2, node.turns))
        if node.floor < limit:
            self._sift(node)

    def _solve(self, node: _Node, limit: int) -> None:
        """Find the node's best guess, if it costs less than `limit`."""
        if node.guess is not None or node.floor >= limit:
            return
        best = self._try(node, self._shots_at(node), limit)
        # A word that cannot be the answer hits nothing before the next turn.
        if best > node.weight * price(2, node.turns) or len(node.group) > _FEW_WORDS:
            sifted = self._sift(node)
            if best > node.floor and len(node.group) <= _FEW_WORDS:
                best = self._try(node, [Option(int(sifted[0]), node.floor)], best)
            if best > node.floor:
                best = self._try(node, self._options(node, sifted), best)
        if node.guess is not None:
            node.floor = best
        elif self.work <= self._deadline:
            node.floor = max(node.floor, limit)

    def _try(self, node: _Node, options: list[Option], best: int) -> int:
        for guess, bound in options:
            has_a_way = best < UNLIMITED // 2
            if best <= node.floor or (has_a_way and self.work > self._deadline):
                break
            if bound < best and (cost := self._cost_after(node, guess, best)) < best:
                best, node.guess = cost, guess
        return best

    def _shots_at(self, node: _Node) -> list[Option]:
        """The few answers that may be as good a guess as any other word could be, best first."""
        if len(node.group) > _FEW_WORDS:
            return []
        if (node.group, node.turns) not in self._shots:
            self.work += 10 + 2 * len(node.group)
            now, next_, then = (price(guesses, node.turns) for guesses in (1, 2, 3))
            pick = itemgetter(*reversed(node.group))
            lightest_first, shots = pick(self._weights), []
            for word in node.group:
                guess, own = self._answers[word], self._weights[word]
                firsts = dict(zip(pick(self._replies_to(guess)), lightest_first, strict=True))
                excess = (node.weight - sum(firsts.values())) * (then - next_) - own * (next_ - now)
                if excess <= 0:
                    shots.append(Option(guess, node.weight * next_ + excess))
            self._shots[node.group, node.turns] = sorted(shots, key=lambda shot: shot.bound)
        return self._shots[node.group, node.turns]

    def _sift(self, node: _Node) -> Indices:
        if node.sifted is None:
            size = min(len(node.group), SIFTED_WORDS)
            self.work += 80 + size * (12 + size // 3)
            node.sifted, floor = sift(
                self._position, node.group, node.turns, node.rule, self._width, self._job
            )
            node.floor = max(node.floor, floor)
        return node.sifted

    def _options(self, node: _Node, sifted: Indices) -> list[Option]:
        if node.options is None:
            self.work += 80 + len(sifted) * len(node.group) // 40
            at_stake = node.weight - self._weights[node.group[0]]
            width = self._width if at_stake > _SLIGHT_SHARE * self._root.weight else 1
            node.options = rank(self._position, node.group, node.turns, sifted, self._job)[:width]
        return node.options
