"""Traps, such as ?ATCH: words so alike that trying them in turn may lose the game."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from wordhive.job import Job
from wordhive.wordle.advice.position import set_up
from wordhive.wordle.coach.skill import equally_likely, everyday_words
from wordhive.wordle.odds import Candidates
from wordhive.wordle.solution import Solution

_FEWEST_WORDS = 3
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


@dataclass(frozen=True)
class Trap:
    words: Candidates
    """The everyday words that fit, all equally likely."""
    place: int
    alike: int
    """How many of them differ in that place alone."""


def find_trap(solution: Solution, board: int) -> Trap | None:
    """A board is a trap if three or more everyday words fit, and most differ in only one place."""
    solver = solution.solver
    everyday = everyday_words(solver.vocabulary, solution.boards[board].candidates)
    if not _FEWEST_WORDS <= len(everyday) < 2 * len(solver.lexicon.alphabet):
        return None
    words = equally_likely(everyday)
    families = Counter(
        (place, word[:place] + word[place + 1 :])
        for word in words.words
        for place in range(solver.length)
    )
    (((place, _), alike),) = families.most_common(1)
    return Trap(words, place, alike) if 2 * alike > len(everyday) else None


def trap_warning(solution: Solution, board: int) -> str:
    """What the trap is and what kind of word would get out, or '' if there is none to play."""
    trap = find_trap(solution, board)
    if not trap or spare_guesses(solution) < 0:
        return ""
    place = "last" if trap.place == solution.solver.length - 1 else _ORDINALS[trap.place]
    which = "the" if trap.alike == len(trap.words.words) else "most of the"
    danger = f"Careful: {which} everyday words that fit differ only in the {place} letter."
    return f"{danger} {_way_out(trap, place, solution, board)}"


def spare_guesses(solution: Solution) -> int:
    """How many guesses may solve no board. Below 0, the game cannot be won."""
    game = solution.game
    return game.rules.guesses - len(game.guesses) - len(game.open_boards)


def _way_out(trap: Trap, place: str, solution: Solution, board: int) -> str:
    spare, solver, count = spare_guesses(solution), solution.solver, len(trap.words.words)
    if not spare:
        if len(solution.game.open_boards) > 1:
            return "No guess is spare, so solve another board first if you can."
        return "This is your last guess, so pick one that fits, and hope."
    rows = solution.boards[board].clues.rows
    position = set_up(solver.vocabulary, trap.words, rows, solver.hard, Job(), everyday=True)
    # For each guess that may be played, how many different colourings the words would give it.
    colourings = 1 + np.count_nonzero(np.diff(np.sort(position.table, axis=0), axis=0), axis=0)
    effect = "settle it" if colourings.max() == count else "narrow it down"
    if colourings.max() > colourings[position.answers].max():
        legal = "keeps to hard mode and " if solver.hard else ""
        return f"One word that {legal}tries several {place} letters would {effect}."
    # Trying them in turn gives two colourings: a win, and one for all the rest.
    if colourings.max() > 2:
        return f"One of them, well chosen, would {effect}."
    why = "Hard mode allows no better test" if solver.hard else "No other word tests them better"
    hope = "You have guesses enough." if count <= spare + 1 else "It may take luck."
    return f"{why}, so try them in turn. {hope}"
