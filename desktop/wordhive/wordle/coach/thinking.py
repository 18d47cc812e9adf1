"""The verdict on a word that a player is thinking of. It never tells whether that is the answer."""

from dataclasses import dataclass

import numpy as np

from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.coach.ignored import Ignored, ignored_clues, in_brief
from wordhive.wordle.coach.skill import (
    MOST_WORDS_IN_MIND,
    as_a_player_sees_it,
    beside_the_best,
    equally_likely,
    everyday_words,
    skill,
)
from wordhive.wordle.coach.traps import find_trap, spare_guesses
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.odds import Candidates
from wordhive.wordle.several.playouts import RISK_NOISE
from wordhive.wordle.solution import Solution, solve
from wordhive.wordle.solver import Solver

_GOOD, _FAIR = 85, 65
"""The least skill for each."""


@dataclass(frozen=True)
class Verdict:
    skill: int
    """From 0 to 99. It is 0 for a word that cannot be played."""
    ignored: tuple[str, ...]
    """A sentence for each clue that the word goes against."""
    text: str


def judge_word(solution: Solution, word: str, job: Job) -> Verdict:
    """Judge a word as the next guess, under the odds that a player can see."""
    solver, boards = solution.solver, solution.boards
    if len(word) != solver.length:
        return Verdict(0, (), f"A guess has {solver.length} letters, not {len(word)}.")
    ignored = {n: ignored_clues(word, boards[n].clues) for n in solution.game.open_boards}
    sentences = tuple(
        f"Board {number + 1}: {clue}" if len(boards) > 1 else str(clue)
        for number, clues in ignored.items()
        for clue in clues
    )
    if objection := _objection(solution, word):
        return Verdict(0, sentences, objection)
    # Nothing below may depend on which answers were used, or on the chosen odds.
    blind = Solver(
        solver.lexicon, solver.length, AnswerModel.COMMON, frozenset(), solver.hard, True
    )
    solution = solve(solution.game, blind)
    judged = _stand_in(solution.choice, word) if isinstance(solution.choice, Choice) else word
    played, best = beside_the_best(judged, as_a_player_sees_it(solution.choice, judged), job)
    score = skill(played, best)
    is_risky = played.loss_chance - best.loss_chance >= RISK_NOISE
    grade = "good" if score >= _GOOD else "fair" if score >= _FAIR else "weak"
    heading = f"A {'risky' if is_risky and grade != 'weak' else grade} guess."
    is_good = score >= _GOOD and not is_risky
    return Verdict(score, sentences, f"{heading} {_reason(solution, word, ignored, is_good)}")


def _objection(solution: Solution, word: str) -> str:
    """Why the word is not worth judging, or ''."""
    solver = solution.solver
    if solution.game.is_over:
        return "The game is over."
    if solution.contradictory_board is not None or solution.boards_clash:
        return "No word fits these colours, so there is nothing to judge it by."
    if word in solution.game.guesses:
        return "You have already played it."
    if word not in solver.lexicon:
        return "It is not in the word list."
    if solver.hard and (rule := broken_rule(word, solution.boards[0].clues.rows)):
        return f"Hard mode does not allow it. {rule}"
    return ""


def _stand_in(choice: Choice, word: str) -> str:
    """The first everyday word that fits and splits the others as this one does, or else itself.

    Such rivals look alike to a player, so one is judged for them all.
    """
    fitting = choice.candidates
    everyday = equally_likely(everyday_words(choice.vocabulary, fitting))
    if not fitting.chance_of(word) or len(everyday.words) > MOST_WORDS_IN_MIND:
        return word
    others = everyday if everyday.chance_of(word) else fitting
    own = _shape(word, others)
    return next((rival for rival in everyday.words if _shape(rival, others) == own), word)


def _shape(word: str, candidates: Candidates) -> list[int]:
    return sorted(np.unique_counts(candidates.replies_to(word)).counts.tolist())


def _reason(solution: Solution, word: str, ignored: dict[int, list[Ignored]], is_good: bool) -> str:
    traps = [trap for board in ignored if (trap := find_trap(solution, board))]
    is_lone = len(solution.boards) == 1
    if fitted := [str(board + 1) for board, clues in ignored.items() if not clues]:
        if solution.is_opening:
            return "It tries useful letters." if is_good else "Other words would tell you more."
        boards = f" on board{'s' * (len(fitted) > 1)} {listed(fitted)}"
        uses = f"It uses every clue{'' if is_lone else boards}"
        if is_good:
            return f"{uses}."
        if traps and is_lone:
            return f"{uses}, but if it is wrong you may still be in the trap."
        return f"{uses}, but another word would do more."
    nearest = min(ignored, key=lambda board: len(ignored[board]))
    lapses = in_brief(ignored[nearest])
    if not is_lone:
        lapses = f"It fits no board. On board {nearest + 1}: {lapses}"
    if spare_guesses(solution) <= 0:
        return f"Only a word that fits can win now. {lapses}"
    if not is_good:
        return lapses
    splits = [_shape(word, trap.words) for trap in traps]
    if any(max(sizes) == 1 for sizes in splits):
        return "It sets clues aside, but it gets you out of the trap."
    if any(len(sizes) > 2 for sizes in splits):
        return "It sets clues aside, but it helps you out of the trap."
    return f"It can't be {'the' if is_lone else 'an'} answer, but it would tell you a lot."
