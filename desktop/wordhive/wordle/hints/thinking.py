"""The verdict on a word that a player is thinking of. It never tells whether that is the answer."""

from dataclasses import dataclass, replace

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
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.hints.traps import find_trap, spare_guesses
from wordhive.wordle.odds import Candidates
from wordhive.wordle.several.choice import JointChoice
from wordhive.wordle.several.playouts import RISK_NOISE
from wordhive.wordle.solution import Solution

_GOOD, _FAIR = 85, 55
"""The least skill for each."""
_SETTLES = "gets you out of the trap"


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
    choice = _without_history(solution)
    judged = _stand_in(choice, word)
    played, best = beside_the_best(judged, as_a_player_sees_it(choice, judged), job)
    score = skill(played, best)
    if played.loss_chance - best.loss_chance >= RISK_NOISE and score >= _FAIR:
        grade = "risky"
    elif score >= _GOOD or (score >= _FAIR and _escape(solution, word) == _SETTLES):
        grade = "good"
    else:
        grade = "fair" if score >= _FAIR else "weak"
    reason = _reason(solution, word, ignored, is_good=grade == "good")
    return Verdict(score, sentences, f"A {grade} guess. {reason}")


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


def _without_history(solution: Solution) -> Choice | JointChoice:
    """The choice in everyday words, owing nothing to past answers. Several boards have none."""
    if isinstance(solution.choice, JointChoice):
        return replace(solution.choice, everyday=True)
    solver, clues = solution.solver.without_history, solution.boards[0].clues
    return solver.choice([clues], [solver.candidates(clues)], spare_guesses(solution) + 1)


def _stand_in(choice: Choice | JointChoice, word: str) -> str:
    """The word to judge for this one. Rivals that look alike to a player share it.

    It is the only everyday word of a board that this one fits or, on a lone board, the first that
    splits the others as this one does.
    """
    boards = [choice.candidates] if isinstance(choice, Choice) else choice.boards.values()
    for fitting in (board for board in boards if board.chance_of(word)):
        everyday = equally_likely(everyday_words(choice.vocabulary, fitting))
        if len(everyday.words) == 1:
            return everyday.words[0]
        if isinstance(choice, Choice) and len(everyday.words) <= MOST_WORDS_IN_MIND:
            others = everyday if everyday.chance_of(word) else fitting
            own = _shape(word, others)
            return next((rival for rival in everyday.words if _shape(rival, others) == own), word)
    return word


def _shape(word: str, candidates: Candidates) -> list[int]:
    return sorted(np.unique_counts(candidates.replies_to(word)).counts.tolist())


def _escape(solution: Solution, word: str) -> str:
    """What the word does about a trap that it does not fit, or ''."""
    traps = (find_trap(solution, board) for board in solution.game.open_boards)
    shapes = [_shape(word, trap.words) for trap in traps if trap and not trap.words.chance_of(word)]
    if any(max(sizes) == 1 for sizes in shapes):
        return _SETTLES
    return "helps you out of the trap" if any(len(sizes) > 2 for sizes in shapes) else ""


def _reason(solution: Solution, word: str, ignored: dict[int, list[Ignored]], is_good: bool) -> str:
    """`ignored` is by open board."""
    is_lone = len(solution.boards) == 1
    if solution.is_opening:
        return "It tries useful letters." if is_good else "Other words would tell you more."
    if fitted := [str(board + 1) for board, clues in ignored.items() if not clues]:
        where = "" if is_lone else f" on board{'s' * (len(fitted) > 1)} {listed(fitted)}"
        if is_good:
            return f"It uses every clue{where}."
        if is_lone and find_trap(solution, 0):
            return "It uses every clue, but if it is wrong you may still be in the trap."
        return f"It uses every clue{where}, but another word would tell you more."
    nearest = min(ignored, key=lambda board: len(ignored[board]))
    lapses = in_brief(ignored[nearest])
    if not is_lone:
        lapses = f"It fits no board. On board {nearest + 1}: {lapses}"
    if spare_guesses(solution) == 0:
        return f"Only a word that fits can win now. {lapses}"
    if not is_good:
        return lapses
    if escape := _escape(solution, word):
        return f"It sets clues aside, but it {escape}."
    return f"It can't be {'the' if is_lone else 'an'} answer, but it would tell you a lot."
