"""Advice that takes no search: the openers, a first judgement, and the words with new letters."""

import json
import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordhive.bundle import RESOURCES
from wordhive.job import Job
from wordhive.wordle.advice.adviser import SHOWN, Outlook
from wordhive.wordle.advice.position import (
    MOST_ANSWERS,
    MOST_GUESSES_SEARCHED,
    Position,
    searched_answers,
    thinned,
)
from wordhive.wordle.advice.shortlist import first_options
from wordhive.wordle.advice.splits import lowest, repeated_weight, repeats_and_delays
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import Guesses, Replies, replies_to
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.lexicon import Indices

OPENERS_FILE = RESOURCES / "wordle" / "openers.json"
FRESH_WORDS = 10
_ROUGH_ANSWERS, _FINALISTS, _FINE_ANSWERS = 64, 200, 600
_QUICK_FINALISTS = 15
_SPLIT_PER_GUESS = 6
"""About how many ways a later guess splits a stubborn group."""


@dataclass(frozen=True)
class Openers:
    """The best first guesses on the Wordle list, as build/find_openers.py works them out."""

    best: tuple[Outlook, ...]
    best_winner: Outlook


def game_name(model: AnswerModel, *, hard: bool, everyday: bool) -> str:
    return f"{model}, {'hard' if hard else 'normal'}, {'everyday' if everyday else 'any'} words"


@cache
def openers(model: AnswerModel, *, hard: bool, everyday: bool) -> Openers:
    games = json.loads(OPENERS_FILE.read_text("utf-8"))
    game = games[game_name(model, hard=hard, everyday=everyday)]
    best = tuple(Outlook(**entry) for entry in game["best"])
    return Openers(best, Outlook(**game["best_winner"]))


def quick_advice(sample: Position, candidates: Candidates, job: Job) -> list[Outlook]:
    """The guesses that split a sample best, with figures estimated on all the answers."""
    guesses = [option.guess for option in first_options(sample, _QUICK_FINALISTS, job)]
    answers, weights, _ = searched_answers(candidates, MOST_ANSWERS)
    lexicon, length = sample.lexicon, len(sample.guesses)
    columns = lexicon.columns(length).take(answers - lexicon.start(length), axis=1)
    table = np.column_stack([replies_to(sample.guesses[:, guess], columns) for guess in guesses])
    repeated, delays = repeats_and_delays(table, weights, job)
    expected = 2 + (repeated + delays - weights @ (table == sample.win)) / weights.sum()
    return [
        Outlook(sample.word(guesses[n]), float(expected[n]), _depth(table[:, n], sample.win))
        for n in lowest(expected, SHOWN)
    ]


def _depth(replies: Replies, win: int) -> int:
    """About how many guesses the largest group takes, this one counted."""
    sizes = np.unique_counts(replies[replies != win]).counts
    return 2 + math.ceil(math.log(sizes.max(), _SPLIT_PER_GUESS)) if len(sizes) else 1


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
