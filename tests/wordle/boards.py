"""Short ways to write a board and to ask about it."""

from wordhive.job import Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import Row
from wordhive.wordle.game import Letters, WordleGame
from wordhive.wordle.notation import count_boards, parse_turns
from wordhive.wordle.rules import Rules
from wordhive.wordle.solution import solve


def board(text):
    rows = tuple(map(Row.parse, text.split()))
    return Clues(rows, length=len(rows[0].guess))


def solved(solver, *rows, **letters):
    """The solution of rows that are written as the commands take them."""
    rules = Rules(length=solver.length, hard=solver.hard).with_boards(count_boards(rows))
    return solve(WordleGame(rules, parse_turns(rows), Letters(**letters)), solver)


def final_advice(solver, clues):
    return solver.final_advice(clues, Job())


def advised(solver, text):
    return [suggestion.word for suggestion in final_advice(solver, board(text)).suggestions]
