"""The open boards as the advice sees them, and the few guesses that are worth judging on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordhive.job import Job
from wordhive.wordle.advice.position import (
    MOST_ANSWERS,
    MOST_GUESSES_SEARCHED,
    Position,
    searched_answers,
    set_up,
)
from wordhive.wordle.advice.shortlist import AS_LIKELY, LOSS
from wordhive.wordle.advice.splits import (
    Scores,
    Weights,
    lowest,
    repeated_weight,
    repeats_and_delays,
    representatives,
)
from wordhive.wordle.clues import Fit
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import reply_type
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.lexicon import Indices, Words

_SIFTED_WORDS, _SIFTED_GUESSES = 40, 200
_SPLITTING_WORTH, _DELAY_WORTH = 1.5, 4.0
"""What the mean board's repeats and delays cost, in guesses."""
_FEW_BOARDS = 4
"""With more boards, one will soon be sure whatever is played, so a win counts more than a split."""


class Pool(NamedTuple):
    """The words that one board may hold, the likeliest first."""

    words: Indices
    """Rows of the position's table."""
    weights: Weights

    @property
    def chances(self) -> NDArray[np.float64]:
        chances: NDArray[np.float64] = self.weights / self.weights.sum(dtype=np.float64)
        return chances


@dataclass(frozen=True, eq=False)
class Layout:
    position: Position
    """The replies of every board's words to every guess. Its weights and turns do not apply."""
    boards: Sequence[Pool]
    turns: int
    """Guesses left before the game is lost."""
    sampled: bool

    def guess_for(self, word: str) -> int:
        """The number of a word that is among the guesses."""
        codes = self.position.lexicon.encode([word], len(word))
        return int(np.flatnonzero((self.position.guesses == codes.T).all(axis=0)).item())


def lay_out(
    vocabulary: Vocabulary,
    boards: Sequence[Candidates],
    turns: int,
    job: Job,
    own_word: str = "",
    *,
    everyday: bool,
) -> Layout:
    """`own_word` is added as the last guess. Boards that are alike should be one object."""
    most = MOST_ANSWERS // reply_type(vocabulary.length).itemsize // len(set(boards))
    searched = [searched_answers(candidates, most) for candidates in boards]
    words = np.unique(np.concatenate([answers for answers, _, _ in searched]))
    # With equal odds, `set_up` keeps every word, and in this order.
    together = Candidates.weighed(Words(vocabulary.lexicon, words), np.ones(len(words)), 0)
    position = set_up(vocabulary, together, (), False, job, own_word, everyday=everyday)
    is_huge = len(vocabulary) > MOST_GUESSES_SEARCHED
    return Layout(
        position,
        [Pool(np.searchsorted(words, answers), weights) for answers, weights, _ in searched],
        turns,
        sampled=position.sampled or (is_huge and any(is_sample for _, _, is_sample in searched)),
    )


def shortlist(layout: Layout, count: int, job: Job) -> list[int]:
    """The most promising guesses, the best first, judged without looking ahead."""
    position, boards = layout.position, layout.boards
    wins = np.zeros(position.table.shape[1])
    for board in boards:
        wins[position.answers[board.words]] += board.chances
    wins *= max(1, len(boards) / _FEW_BOARDS)
    if layout.turns == len(boards):
        wins *= 1 + LOSS  # A miss would lose the game.
    repeats = np.array([_rough_repeats(position, board, job) for board in boards])
    scores = _cost_of(repeats) - wins
    scores[_unwanted(layout)] = np.inf
    guesses = np.sort(lowest(scores, _SIFTED_GUESSES))

    repeats, delays = np.stack([_splits(position, board, guesses, job) for board in boards], axis=1)
    scores = _cost_of(repeats) + _DELAY_WORTH * delays.mean(axis=0) - wins[guesses]
    for_nothing = (wins[guesses] == 0) & _tell_nothing(layout, guesses)
    scores[for_nothing] = np.inf
    best: list[int] = guesses[lowest(scores, count)].tolist()
    return best


def _cost_of(repeats: Scores) -> Scores:
    """From each board's chance of being missed by its likeliest word next turn.

    One easy board is worth much, as solving it tells on the others for free: hence the product.
    """
    cost: Scores = repeats.prod(axis=0) + _SPLITTING_WORTH * repeats.mean(axis=0)
    return cost


def _rough_repeats(position: Position, board: Pool, job: Job) -> Scores:
    words, weights = board
    if len(words) > _SIFTED_WORDS:
        places, weights = representatives(weights, _SIFTED_WORDS)
        words = words[places]
    return repeated_weight(position.table[words], weights, job) / float(weights.sum())


def _splits(position: Position, board: Pool, guesses: Indices, job: Job) -> Scores:
    table = position.table[board.words[:, None], guesses]
    return np.array(repeats_and_delays(table, board.weights, job)) / float(board.weights.sum())


def _tell_nothing(layout: Layout, guesses: Indices) -> Fit:
    tables = (layout.position.table[board.words[:, None], guesses] for board in layout.boards)
    alike: Fit = np.all([(table == table[0]).all(axis=0) for table in tables], axis=0)
    return alike


def _unwanted(layout: Layout) -> Fit:
    unwanted = layout.position.shunned.copy()
    for words, weights in layout.boards:
        unwanted[layout.position.answers[words[weights >= AS_LIKELY * weights[0]]]] = False
    return unwanted
