"""How a finished game would have gone with another word at one turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordhive.job import Job, Stage
from wordhive.phrases import counted, listed
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import Row, colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.play import Player
from wordhive.wordle.solver import Solver


@dataclass(frozen=True)
class Retry:
    text: str
    word: str = ""
    colours: tuple[str, ...] = ()
    """The word's, on each board that was open."""


def retry(game: WordleGame, solver: Solver, row: int, word: str, job: Job) -> Retry:
    """Play `word` on this row, counted from 0, and follow the advice from there."""
    answers = [answer for answer in game.answers if answer]
    if len(answers) < game.rules.boards:
        return Retry("Give the answer in the review, to see how this would have gone.")
    if len(word) != solver.length:
        return Retry(f"Type a word of {solver.length} letters.")
    if solver.hard and (rule := broken_rule(word, list(game.rows().values())[:row])):
        return Retry(f"Hard mode does not allow it. {rule}")
    guesses = [*game.guesses[:row], word]
    open_answers = [answer for answer in answers if answer not in guesses[:-1]]
    sentences = (
        "" if word in solver.lexicon else "It is not in the list, so the game might refuse it.",
        _effect(guesses, game.guesses[: row + 1], answers, solver),
        _ending(game, guesses, answers, solver, job),
    )
    colours = tuple(colours_for(word, answer) for answer in open_answers)
    return Retry(" ".join(filter(None, sentences)), solver.lexicon.as_spelled(word), colours)


def _rows(guesses: Sequence[str], answer: str) -> tuple[Row, ...]:
    played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
    return tuple(Row(guess, colours_for(guess, answer)) for guess in played)


def _effect(guesses: list[str], played: tuple[str, ...], answers: list[str], solver: Solver) -> str:
    def left(words: Sequence[str], answer: str) -> int:
        return solver.candidates(Clues(_rows(words, answer), length=solver.length)).likely

    if not (unsolved := [answer for answer in answers if answer not in guesses]):
        return ""
    if len(answers) > 1:
        counts = listed(f"{left(guesses, answer):,}" for answer in unsolved)
        return f"Likely words left on the open boards: {counts}."
    effect = f"It would have left {counted(left(guesses, answers[0]), 'likely word')}"
    if played[-1] in (guesses[-1], answers[0]):
        return f"{effect}."
    own = solver.lexicon.as_spelled(played[-1])
    return f"{effect}, where {own} left {left(played, answers[0]):,}."


def _ending(
    game: WordleGame, guesses: list[str], answers: list[str], solver: Solver, job: Job
) -> str:
    if set(answers) <= set(guesses):
        return f"It would have won, in {len(guesses)}."
    possible = solver.candidates(Clues(length=solver.length))
    if not all(map(possible.chance_of, answers)):
        return "The list does not expect the answer, so there is no telling the rest."
    allowed, rest = game.rules.guesses, list[str]()
    player = Player(solver, guesses_allowed=allowed)
    while not set(answers) <= {*guesses, *rest}:
        if len(guesses + rest) >= allowed:
            return "You would have run out of guesses, even with the best from there."
        boards = tuple(_rows(guesses + rest, answer) for answer in answers)
        rest.append(player.guess_on(boards, Stage(job, 0, 0)))
    words = ", ".join(map(solver.lexicon.as_spelled, rest))
    return f"Good guesses from there win in {len(guesses + rest)}: {words}."
