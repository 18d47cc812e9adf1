"""What is shown for a board at once, before any search."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from wordhive.wordle.board import Board
from wordhive.wordle.clues import UNKNOWN, Clues
from wordhive.wordle.colours import COLOUR_ORDER, GREEN, LENGTHS, MAX_GUESSES
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.odds import Candidates, has_times_odds
from wordhive.wordle.replies import colours_of
from wordhive.wordle.solver import Solver
from wordhive.words.lexicon import Lexicon

_MOST_WORDS_COLOURED = 2000


@dataclass(frozen=True)
class RowFacts:
    left: int
    is_listed: bool
    broken_rule: str | None


@dataclass(frozen=True)
class Solution:
    solver: Solver
    clues: Clues
    candidates: Candidates
    rows: Mapping[int, RowFacts]
    """By line number."""
    has_times_odds: bool
    better_length: int | None
    """The length to use instead, if the list has no word of the board's."""

    @property
    def is_won(self) -> bool:
        """Whether a row is all green and the others agree, even if the list lacks its word."""
        rows = self.clues.rows
        return any(all(row.allows(last.guess) for row in rows) for last in rows if last.wins)

    @property
    def won_in(self) -> int | None:
        return next((n for n, row in enumerate(self.clues.rows, start=1) if row.wins), None)

    @property
    def turns_left(self) -> int:
        return MAX_GUESSES - len(self.clues.rows)

    def rule_against(self, word: str) -> str | None:
        """Why hard mode, if it is on, does not allow this word next."""
        return broken_rule(word, self.clues.rows) if self.solver.hard else None

    def least_colours(self, guess: str) -> str | None:
        """For each tile, the colour that it gets at least, whichever candidate is the answer."""
        if not 0 < len(self.candidates.words) <= _MOST_WORDS_COLOURED:
            return None
        replies = np.unique(self.candidates.replies_to(guess)).tolist()
        by_tile = zip(*(colours_of(reply, len(guess)) for reply in replies), strict=True)
        return "".join(min(colours, key=COLOUR_ORDER.index) for colours in by_tile)

    def hint(self, letters: int) -> Sequence[str]:
        """The likeliest answer with only its greens and so many more letters; '' for the rest."""
        known = {n for row in self.clues.rows for n, c in enumerate(row.colours) if c == GREEN}
        known |= {n for n, letter in enumerate(self.clues.pattern) if letter != UNKNOWN}
        shown = known.union([n for n in range(self.clues.length) if n not in known][:letters])
        return [letter if n in shown else "" for n, letter in enumerate(self.candidates.words[0])]


def solve(board: Board, lexicon: Lexicon, solver: Solver) -> Solution:
    clues = board.clues
    rows = {}
    for played, (number, left) in enumerate(zip(board.rows, solver.counts(clues), strict=True)):
        guess = clues.rows[played].guess
        rule = broken_rule(guess, clues.rows[:played]) if board.hard else None
        rows[number] = RowFacts(left, guess in lexicon, rule)
    fullest = max(LENGTHS, key=lambda length: len(lexicon.block(length)))
    wrong_length = board.length not in lexicon.blocks and fullest in lexicon.blocks
    return Solution(
        solver=solver,
        clues=clues,
        candidates=solver.candidates(clues),
        rows=rows,
        has_times_odds=has_times_odds(lexicon, board.length),
        better_length=fullest if wrong_length else None,
    )
