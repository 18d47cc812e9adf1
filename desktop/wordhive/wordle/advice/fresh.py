"""The words that try the most new letters."""

import numpy as np
from numpy.typing import NDArray

from wordhive.job import Job
from wordhive.wordle.advice.selection import MOST_GUESSES_SEARCHED, searched_answers, thinned
from wordhive.wordle.advice.splits import lowest, repeated_weight, repeats_and_delays
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import Guesses
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.lexicon import Indices

FRESH_WORDS = 10
_ROUGH_ANSWERS, _FINALISTS, _FINE_ANSWERS = 64, 200, 600


def fresh_words(
    vocabulary: Vocabulary,
    known: frozenset[str],
    candidates: Candidates,
    job: Job,
    *,
    everyday: bool = False,
) -> list[str]:
    """Words with no known letter and the most different ones; of equals, the best splitters.

    With `everyday`, the words that people know come before all others.
    """
    merit = _new_letters(vocabulary, known)
    merit[vocabulary.offensive] = 0
    if everyday:
        merit[vocabulary.everyday & (merit > 0)] += vocabulary.length
    order = vocabulary.by_familiarity
    merit = merit[order]
    chosen: list[str] = []
    for level in range(int(merit.max(initial=0)), 0, -1):
        equals = thinned(order[merit == level], MOST_GUESSES_SEARCHED)
        if len(equals) > 1 and len(candidates.words) > 1:
            equals = _best_splitters(vocabulary, equals, candidates, job)
        chosen += vocabulary.lexicon.spell(vocabulary.block[equals[: FRESH_WORDS - len(chosen)]])
        if len(chosen) == FRESH_WORDS:
            break
    return chosen


def _new_letters(vocabulary: Vocabulary, known: frozenset[str]) -> NDArray[np.uint8]:
    """How many different letters each word has, or 0 if it has a known one."""
    columns = vocabulary.lexicon.columns(vocabulary.length)
    variety = np.zeros(len(vocabulary), dtype=np.uint8)
    for place, column in enumerate(columns):
        variety += np.logical_and.reduce(columns[:place] != column)
    for letter in known:
        variety *= np.logical_and.reduce(columns != vocabulary.lexicon.code(letter))
    return variety


def _best_splitters(
    vocabulary: Vocabulary, words: Indices, candidates: Candidates, job: Job
) -> Indices:
    for most, kept in ((_ROUGH_ANSWERS, _FINALISTS), (_FINE_ANSWERS, FRESH_WORDS)):
        answers, weights, _ = searched_answers(candidates, most)
        guesses = Guesses(vocabulary.block[words].T)
        table = guesses.table(vocabulary.block[answers - vocabulary.start], job)
        if kept == _FINALISTS:
            words = words[np.sort(lowest(repeated_weight(table, weights, job), kept))]
        else:
            words = words[lowest(np.add(*repeats_and_delays(table, weights, job)), kept)]
    return words
