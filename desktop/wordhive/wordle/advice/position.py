"""A game as the search sees it: the answers and guesses that it considers, and their replies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from wordhive.job import Job
from wordhive.wordle.advice.splits import Weights, representatives, whole_weights
from wordhive.wordle.clues import Fit
from wordhive.wordle.colours import GREEN, GREY, MAX_GUESSES, Row
from wordhive.wordle.hard_mode import Demand, demands
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import Guesses, Replies, colours_of, reply_of, reply_type
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.lexicon import Codes, Indices, Lexicon

Rule = int
"""The guesses that hard mode forbids, a bit for each, beyond those that the position lacks."""
NO_RULE: Rule = 0
_Lit = tuple[tuple[int, int | None], ...]
"""A row's lit letters, each as its code and, if it is green, its place."""


@dataclass(frozen=True, eq=False)
class Position:
    lexicon: Lexicon
    guesses: Codes
    """A (length × guesses) matrix, the most familiar first. In hard mode, all are legal."""
    shunned: Fit
    """For each guess, whether it is played only as the answer."""
    answers: Indices
    """Which guess each answer is, the heaviest first."""
    likely: int
    """How many of the leading answers a setter might really pick."""
    weights: Weights
    table: Replies
    """(answers × guesses)"""
    turns: int
    """Guesses left before the game is lost."""
    hard: bool
    sampled: bool
    """The list is too large for every word to be considered."""
    _rules: dict[_Lit, Rule] = field(default_factory=dict)
    _failures: dict[tuple[int, int | None, int], Rule] = field(default_factory=dict)

    @cached_property
    def win(self) -> int:
        """The reply that is all green."""
        return reply_of(GREEN * len(self.guesses))

    @property
    def own_word(self) -> int:
        """Which guess the user's own word is, in a position that has one."""
        return int(self.guesses.shape[1]) - 1

    def word(self, guess: int) -> str:
        """A letter that the list lacks, which the user's own word may have, is a "?"."""
        return "".join(self._letters[code] for code in self.guesses[:, guess].tolist())

    @cached_property
    def _letters(self) -> str:
        return "?" + self.lexicon.alphabet

    def rule_after(self, rule: Rule, guess: int, reply: int) -> Rule:
        """`hard_mode.demands`, in numbers, since the search asks this of every group."""
        if not self.hard:
            return rule
        codes = self.guesses[:, guess].tolist()
        lit = tuple([(codes[place], green) for place, green in _lit_tiles(reply, len(codes))])
        if lit not in self._rules:
            self._rules[lit] = self._rule_of(lit)
        return rule | self._rules[lit]

    def legal(self, rule: Rule) -> Indices:
        count = self.guesses.shape[1]
        packed = np.frombuffer(rule.to_bytes(count // 8 + 1, "little"), dtype=np.uint8)
        return np.flatnonzero(np.unpackbits(packed, count=count, bitorder="little") == 0)

    def _rule_of(self, lit: _Lit) -> Rule:
        rule, codes = NO_RULE, [code for code, _ in lit]
        for code, green in lit:
            rule |= self._failing(code, None, codes.count(code))
            if green is not None:
                rule |= self._failing(code, green, 1)
        return rule

    def _failing(self, code: int, place: int | None, copies: int) -> Rule:
        """The guesses that do not meet one demand."""
        key = code, place, copies
        if key not in self._failures:
            met = Demand(self._letters[code], place, copies).met_among(self.guesses, code)
            bits = np.packbits(~met, bitorder="little")
            self._failures[key] = int.from_bytes(bits.data, "little")
        return self._failures[key]


@cache
def _lit_tiles(reply: int, length: int) -> list[tuple[int, int | None]]:
    """The place of each tile that is not grey, and that place again if it is green."""
    tiles = enumerate(colours_of(reply, length))
    return [
        (place, place if colour == GREEN else None) for place, colour in tiles if colour != GREY
    ]


MOST_GUESSES_SEARCHED = 16_000
MOST_ANSWERS = 4_000
"""With replies of one byte, and fewer with wider ones, so that a table stays under 80 MB."""
NEGLIGIBLE = 0.002
"""The least likely words are not searched, as long as their chances add up to less than this."""
_ALWAYS_SEARCHED = 20


def set_up(
    vocabulary: Vocabulary,
    candidates: Candidates,
    rows: Sequence[Row],
    hard: bool,
    job: Job,
    own_word: str = "",
    most_answers: int = MOST_ANSWERS,
    *,
    everyday: bool = False,
) -> Position:
    """`own_word`, which need be neither legal nor in the list, is added as the last guess."""
    most = min(most_answers, MOST_ANSWERS // reply_type(vocabulary.length).itemsize)
    job.check()
    answers, weights, few = searched_answers(candidates, most)
    answers = answers - vocabulary.start
    is_likely = np.zeros(len(vocabulary), dtype=np.bool_)
    is_likely[candidates.words.indices[: candidates.likely] - vocabulary.start] = True
    job.check()
    legal = _legal(vocabulary, rows if hard else ())
    if everyday:
        legal = legal[vocabulary.everyday[legal]]
    playable = legal
    is_thinned = len(legal) > MOST_GUESSES_SEARCHED
    is_huge = len(vocabulary) > MOST_GUESSES_SEARCHED
    if everyday or is_thinned:
        playable = _with(vocabulary, thinned(legal, MOST_GUESSES_SEARCHED), answers)
    unfit = ~vocabulary.everyday if everyday else vocabulary.offensive
    shunned = unfit[playable]
    if own_word:
        own = vocabulary.lexicon.encode([own_word], vocabulary.length)
        guesses = Guesses(np.concatenate([vocabulary.block[playable], own]).T)
        shunned = np.append(shunned, [True])
    elif is_huge:
        guesses = Guesses(vocabulary.block[playable].T)
    elif len(playable) < len(vocabulary):
        guesses = vocabulary.guesses.only(vocabulary.familiarity_rank[playable])
    else:
        guesses = vocabulary.guesses
    numbers = np.empty(len(vocabulary), dtype=np.intp)
    numbers[playable] = np.arange(len(playable))
    return Position(
        vocabulary.lexicon,
        guesses.columns,
        shunned,
        numbers[answers],
        int(is_likely[answers].sum()),
        weights,
        guesses.table(vocabulary.block[answers], job),
        turns=max(0, MAX_GUESSES - len(rows)),
        hard=hard,
        sampled=is_thinned or (few and is_huge),
    )


def searched_answers(candidates: Candidates, most: int) -> tuple[Indices, Weights, bool]:
    """The answers that matter, their weights, and whether they are only a sample of those."""
    chances = candidates.chances
    count = max(_ALWAYS_SEARCHED, int(np.searchsorted(np.cumsum(chances), 1 - NEGLIGIBLE)) + 1)
    if chances[0] == chances[-1]:
        count = len(chances)
    if count <= most:
        return candidates.words.indices[:count], whole_weights(chances[:count]), False
    places, weights = representatives(chances, most)
    return candidates.words.indices[places], weights, True


def thinned(words: Indices, most: int) -> Indices:
    """At most this many of the words, evenly spread and in their order."""
    return words[np.arange(most) * len(words) // most] if len(words) > most else words


def _legal(vocabulary: Vocabulary, rows: Sequence[Row]) -> Indices:
    order, lexicon = vocabulary.by_familiarity, vocabulary.lexicon
    if not (asked := set(demands(rows))):
        return order
    columns = lexicon.columns(vocabulary.length)
    met = [demand.met_among(columns, lexicon.code(demand.letter)) for demand in asked]
    legal: Indices = order[np.logical_and.reduce(met)[order]]
    return legal


def _with(vocabulary: Vocabulary, words: Indices, others: Indices) -> Indices:
    """The words of both kinds, the most familiar first."""
    chosen = np.zeros(len(vocabulary), dtype=np.bool_)
    chosen[words] = chosen[others] = True
    both: Indices = vocabulary.by_familiarity[chosen[vocabulary.by_familiarity]]
    return both
