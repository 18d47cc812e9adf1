"""What is known of a game at once, and the searches that go on from there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from wordhive.job import Job
from wordhive.wordle.advice.adviser import Advice, Suggestion
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.reasons import joint_reason, reason
from wordhive.wordle.coach.review import GameReview, review_moments
from wordhive.wordle.colours import GREEN, Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.odds import Candidates
from wordhive.wordle.rules import playable_length
from wordhive.wordle.several.choice import JointChoice
from wordhive.wordle.solver import Solver

_MOST_COLOURED = 20_000
"""Colours are worked out during a click, so not for more words than this."""


@dataclass(frozen=True)
class RowFacts:
    likely: int
    """The likely words that are left after it."""
    wins: bool
    is_listed: bool
    broken_rule: str | None


@dataclass(frozen=True, eq=False)
class Board:
    clues: Clues
    candidates: Candidates
    rows: Mapping[int, RowFacts]
    """By row number."""

    @property
    def answer(self) -> str | None:
        return self.clues.answer

    @property
    def is_contradictory(self) -> bool:
        """Whether nothing fits. A word that won does, even if the list lacks it."""
        answer = self.answer
        rows_agree = answer and all(row.allows(answer) for row in self.clues.rows)
        return not (self.candidates.words or rows_agree)


@dataclass(frozen=True, eq=False)
class Solution:
    game: WordleGame
    solver: Solver
    boards: Sequence[Board]
    choice: Choice | JointChoice

    @property
    def boards_clash(self) -> bool:
        """Whether open boards need the same word, though a game's answers differ."""
        choice = self.choice
        return isinstance(choice, JointChoice) and bool(choice.boards) and not choice.is_playable

    @property
    def playable_length(self) -> int:
        """The board's own, unless the list has no word of it."""
        counts = {length: len(block) for length, block in self.solver.lexicon.blocks.items()}
        return playable_length(counts, self.solver.length)

    @property
    def is_opening(self) -> bool:
        return not any(board.clues.known_letters for board in self.boards)

    @property
    def contradictory_board(self) -> int | None:
        return next((n for n, board in enumerate(self.boards) if board.is_contradictory), None)

    def is_for(self, game: WordleGame) -> bool:
        """Whether the game has not moved on since, by more than a part of a row."""
        own = self.game
        return (own.rules, own.letters) == (game.rules, game.letters) and all(
            own.rows(board) == game.rows(board) for board in range(game.rules.boards)
        )

    def spelled(self, word: str) -> str:
        return self.solver.lexicon.as_spelled(word)

    def colours(self, colour: Callable[[str, Candidates], str], word: str) -> list[str]:
        """For each board, what `colour` gives the word as the next guess, or '' if it cannot."""
        fitting = (board.candidates for board in self.boards)
        return [colour(word, c) if 0 < len(c.words) <= _MOST_COLOURED else "" for c in fitting]

    def advise(self, job: Job) -> Iterator[tuple[Advice, str]]:
        """Ever better advice, each with the reason for its first word."""
        for advice in self.choice.advise(job):
            yield advice, self.reason(advice.suggestions[0])

    def reason(self, suggestion: Suggestion) -> str:
        if isinstance(self.choice, JointChoice):
            return joint_reason(suggestion, self.choice)
        return reason(suggestion, self.choice.candidates, len(self.choice.rows))

    def review(self, job: Job, may_name: Callable[[str], bool] = bool) -> GameReview:
        boards = [self.game.rows(board) for board in range(len(self.boards))]
        return review_moments(self.solver.moments(boards, self.game.rules.guesses), job, may_name)

    def fresh_words(self, board: int, job: Job) -> list[str]:
        return self.solver.fresh_words(self.boards[board].clues, job)


def solve(game: WordleGame, solver: Solver) -> Solution:
    boards = [_solve_board(game, board, solver) for board in range(game.rules.boards)]
    clues, fitting = [board.clues for board in boards], [board.candidates for board in boards]
    for board in game.unseen_boards if len(boards) > 1 else ():
        clues[board], fitting[board] = _left_to_play(boards[board], game.guesses)
    choice = solver.choice(clues, fitting, game.rules.guesses - len(game.guesses))
    return Solution(game, solver, boards, choice)


def review_game(
    game: WordleGame, solver: Solver, job: Job, may_name: Callable[[str], bool] = bool
) -> GameReview:
    """A finished game, judged against everyday play."""
    return solve(game, solver.in_everyday_words).review(job, may_name)


def _left_to_play(board: Board, guesses: Sequence[str]) -> tuple[Clues, Candidates]:
    """A board that is out of view needs no word that was played, and may well be solved."""
    chances = {guess: board.candidates.chance_of(guess) for guess in guesses}
    if sum(chances.values()) <= 1 / 2:
        return board.clues, board.candidates.without(guesses)
    winner = max(chances, key=chances.__getitem__)
    win = Row(winner, GREEN * len(winner))
    return replace(board.clues, rows=(*board.clues.rows, win)), board.candidates


def _solve_board(game: WordleGame, board: int, solver: Solver) -> Board:
    clues, rows = game.clues(board), {}
    stages = solver.candidates_by_row(clues)
    for played, (number, row) in enumerate(game.rows(board).items()):
        rule = broken_rule(row.guess, clues.rows[:played]) if solver.hard else None
        is_listed = row.guess in solver.lexicon
        rows[number] = RowFacts(stages[played].likely, row.wins, is_listed, rule)
    return Board(clues, stages[-1] if stages else solver.candidates(clues), rows)
