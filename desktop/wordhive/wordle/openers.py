"""What a first guess, or a fixed pair, costs beside the best one on the Wordle list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordhive.errors import InputError, quoted
from wordhive.job import Job
from wordhive.wordle.advice.adviser import NARROW, Adviser, Outlook, risk
from wordhive.wordle.advice.position import Position
from wordhive.wordle.advice.quick import Openers, openers
from wordhive.wordle.clues import Clues
from wordhive.wordle.history import AnswerModel, bundled_answers
from wordhive.wordle.replies import replies_to
from wordhive.wordle.solver import Solver

_CLASSIC_EFFORT = replace(NARROW, later=16)
"""The best classic openers were played out in full, and it takes this width to come near that."""
_LEAST_COST = 0.005
_outlooks: dict[object, Outlook] = {}


@dataclass(frozen=True)
class Rating:
    words: tuple[str, ...]
    outlook: Outlook
    best: Outlook

    @property
    def cost(self) -> float:
        """How many more guesses a game takes than with the best opener."""
        return self.outlook.expected - self.best.expected

    def verdict(self, *, names_best: bool = True) -> str:
        best = f"{self.best.word}, the best opener" if names_best else "the best opener"
        if self.words == (self.best.word,):
            return "No opener is better."
        pace = f"It costs {self.cost:.2f} guesses a game beside {best}."
        if self.cost < _LEAST_COST:
            pace = f"About as quick as {best}."
        losses = risk(self.outlook.loss_chance)
        return f"{pace} With the advice after it, {losses}." if losses else pace


def best_openers(solver: Solver) -> Openers:
    return openers(solver.model, hard=solver.hard, everyday=solver.everyday)


def rate(solver: Solver, words: Sequence[str], job: Job) -> Rating:
    """Rate one word, or two of which the second is played whenever it may be."""
    if len(words) not in (1, 2):
        raise InputError(f"An opener is one word or two, not {len(words)}.")
    for word in words:
        solver.check_length(word)
        if word not in solver.lexicon:
            raise InputError(f"{quoted(word)} is not in the word list.")
    known = best_openers(solver)
    best, listed = known.best[0], {it.word: it for it in (*known.best, known.best_winner)}
    key = solver.model, solver.hard, solver.everyday, *words
    if key not in _outlooks:
        _outlooks[key] = listed.get(" ".join(words)) or _search(solver, words, job)
    # A word can be quicker than the best only by the search's noise, or by losing more games.
    expected = max(_outlooks[key].expected, best.expected)
    return Rating(tuple(words), replace(_outlooks[key], expected=expected), best)


def _search(solver: Solver, words: Sequence[str], job: Job) -> Outlook:
    """Under the odds that the best openers were found with, which know no later answers."""
    rules = solver.lexicon, solver.length, solver.model, bundled_answers()
    position = Solver(*rules, solver.hard, solver.everyday).position(Clues(), job, words[0])
    first, second = position.own_word, None
    if len(words) == 2:
        position = _with_guess(position, words[1])
        second = position.own_word
    effort = _CLASSIC_EFFORT if solver.model == AnswerModel.CLASSIC else NARROW
    return Adviser(position, job, effort).outlook(first, second)


def _with_guess(position: Position, word: str) -> Position:
    (codes,) = position.lexicon.encode([word], len(word))
    replies = replies_to(codes, position.guesses[:, position.answers])
    return replace(
        position,
        guesses=np.column_stack([position.guesses, codes]),
        shunned=np.append(position.shunned, [True]),
        table=np.column_stack([position.table, replies]),
    )
