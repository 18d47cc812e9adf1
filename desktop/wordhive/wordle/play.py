"""Whole games, played by following the advice."""

from collections.abc import Sequence
from functools import lru_cache

from wordhive.errors import InputError, quoted
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import MAX_GUESSES, Row, colours_for
from wordhive.wordle.groups import groups
from wordhive.wordle.odds import Candidates
from wordhive.wordle.solver import Solver

Rows = tuple[Row, ...]

_BOARDS_KEPT = 128


class Player:
    """Chooses each guess from the rows so far, and remembers its choices for later games."""

    def __init__(
        self, solver: Solver, opener: str | None = None, guesses_allowed: int = MAX_GUESSES
    ) -> None:
        self._solver, self._opener, self._guesses_allowed = solver, opener, guesses_allowed
        self._choices: dict[tuple[Rows, ...], str] = {}
        self._fitting = lru_cache(_BOARDS_KEPT)(self._work_out_fitting)

    def guess_after(self, rows: Rows, job: Job) -> str:
        return self.guess_on((rows,), job)

    def guess_on(self, boards: tuple[Rows, ...], job: Job) -> str:
        if self._opener and not any(boards):
            return self._opener
        if boards not in self._choices:
            clues = [Clues(rows, length=self._solver.length) for rows in boards]
            fitting = list(map(self._fitting, boards))
            guesses_left = self._guesses_allowed - max(map(len, boards))
            guess = self._solver.choice(clues, fitting, guesses_left).best_guess(job)
            self._choices[boards] = guess
            if len(boards) == 1:
                self._note_endgames(boards[0], guess)
        return self._choices[boards]

    def _work_out_fitting(self, rows: Rows) -> Candidates:
        # In a long game, most boards wait many turns with one word.
        if rows:
            before = self._fitting(rows[:-1])
            if len(before.words) == 1 and rows[-1].allows(before.words[0]):
                return before
        return self._solver.candidates(Clues(rows, length=self._solver.length))

    def _note_endgames(self, before: Rows, guess: str) -> None:
        """Most lone boards have one or two words left, where the advice is the likelier word."""
        for group in groups(guess, self._fitting(before)):
            if len(group.words) <= 2:
                first, last = group.words[0], group.words[-1]
                rows = (*before, Row(guess, group.colours))
                self._choices[(rows,)] = first
                rows += (Row(first, colours_for(first, last)),)
                self._choices[(rows,)] = last


def play(player: Player, answer: str, job: Job) -> list[str]:
    """The guesses that reach the answer, past six if need be. The player sees only colours."""
    return play_boards(player, [answer], job)


def play_boards(player: Player, answers: Sequence[str], job: Job) -> list[str]:
    """`play`, with a board for each of these different answers."""
    boards: dict[str, Rows] = dict.fromkeys(answers, ())
    guesses: list[str] = []
    while unsolved := [answer for answer in answers if answer not in guesses]:
        guess = player.guess_on(tuple(boards.values()), job)
        guesses.append(guess)
        for answer in unsolved:
            boards[answer] += (Row(guess, colours_for(guess, answer)),)
    return guesses


def common_length(words: Sequence[str]) -> int:
    """The length that a game's words must share."""
    length = Clues(length=len(words[0])).length
    for word in words:
        if len(word) != length:
            raise InputError(
                f"{quoted(word)} has {counted(len(word), 'letter')}, "
                f"but {quoted(words[0])} has {length}."
            )
    return length


def coloured(guesses: Sequence[str], answer: str) -> tuple[Row, ...]:
    """The rows that these guesses make."""
    if answer in guesses[:-1]:
        raise InputError(f"The game ends at {quoted(answer)}, but more guesses follow it.")
    return tuple(Row(guess, colours_for(guess, answer)) for guess in guesses)
