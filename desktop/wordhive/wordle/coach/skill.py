"""How well a guess is chosen, under the true odds or under those that a player can see."""

from collections import Counter
from dataclasses import replace

import numpy as np

from wordhive.job import Job
from wordhive.wordle.advice.adviser import Suggestion
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.odds import Candidates
from wordhive.wordle.several.choice import JointChoice
from wordhive.wordle.several.playouts import LENGTH_NOISE
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.lexicon import Words

TOP_SCORE = 99
MOST_WORDS_IN_MIND = 100
"""Among more words than this, the odds that a player cannot see even out."""


def skill(played: Suggestion, best: Suggestion) -> int:
    """99 for a guess as good as the best, down to 0 for one that costs a whole guess more.

    That is then scaled by how much of the best guess's chance of winning the game it keeps.
    """
    thrift = 1 - min(1, max(0, played.expected - best.expected))
    safety = (
        min(1, (1 - played.loss_chance) / (1 - best.loss_chance)) if best.loss_chance < 1 else 1
    )
    return round(TOP_SCORE * thrift * safety)


def beside_the_best(
    guess: str, choice: Choice | JointChoice, job: Job
) -> tuple[Suggestion, Suggestion]:
    """The figures of this guess, and those of the advice."""
    best = choice.assess(choice.best_guess(job), job)
    played = best if guess == best.word else choice.assess(guess, job)
    if isinstance(choice, JointChoice) and played.expected - best.expected < LENGTH_NOISE:
        played = replace(played, expected=best.expected)
    return played, best


def everyday_words(vocabulary: Vocabulary, candidates: Candidates) -> Words:
    """Those of the candidates that a player would think of, used before or not."""
    indices = candidates.words.indices
    return Words(vocabulary.lexicon, indices[vocabulary.everyday[indices - vocabulary.start]])


def equally_likely(words: Words) -> Candidates:
    """In the list's order, which owes nothing to the true odds."""
    return Candidates.weighed(Words(words.lexicon, np.sort(words.indices)), np.ones(len(words)), 0)


def as_a_player_sees_it(choice: Choice | JointChoice, guess: str) -> Choice | JointChoice:
    """The choice with equal odds on each word that fits, and is everyday or the guess."""
    vocabulary = choice.vocabulary
    if isinstance(choice, Choice):
        return replace(choice, candidates=_in_mind(vocabulary, choice.candidates, guess, 1))
    copies = Counter(choice.boards.values())
    seen = {board: _in_mind(vocabulary, board, guess, copies[board]) for board in copies}
    return replace(choice, boards={number: seen[board] for number, board in choice.boards.items()})


def _in_mind(vocabulary: Vocabulary, fitting: Candidates, guess: str, boards: int) -> Candidates:
    """Obscure words come to mind once there are too few others for the boards that share them."""
    everyday = everyday_words(vocabulary, fitting)
    words = everyday if len(everyday) >= boards else fitting.words
    if len(words) > MOST_WORDS_IN_MIND:
        return fitting
    own = np.intersect1d(fitting.words.indices, words.lexicon.find([guess]))
    return equally_likely(Words(words.lexicon, np.union1d(words.indices, own)))
