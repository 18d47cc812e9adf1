"""How soon advice comes on eight boards, as the window asks for it, in processor time."""

import random
import time

from tests.benchmarks.timing import peak_megabytes, percentile
from tests.benchmarks.wordle_advice import ANSWERS, OPENERS, WORDLE
from wordhive.job import Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.review import review_moments
from wordhive.wordle.colours import Row, colours_for
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.play import Player, play_boards
from wordhive.wordle.solver import Solver

BOARDS, GUESSES_ALLOWED, GAMES = 8, 13, 20


def boards_after(guesses, answers):
    boards = []
    for answer in answers:
        played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        boards.append(Clues(tuple(Row(guess, colours_for(guess, answer)) for guess in played)))
    return boards


def seconds_to_each_advice(solver, boards):
    start, played = time.process_time(), max(len(board.rows) for board in boards)
    choice = solver.choice(boards, list(map(solver.candidates, boards)), GUESSES_ALLOWED - played)
    return [time.process_time() - start for _ in choice.advise(Job())]


def report(name, solver, positions):
    times = [seconds_to_each_advice(solver, boards) for boards in positions]
    first, final = ([1000 * each[stage] for each in times] for stage in (0, -1))
    print(
        f"{name}: first advice {percentile(first, 0.5):.0f} ms, {max(first):.0f} at worst; "
        f"final {percentile(final, 0.5):.0f} ms, {max(final):.0f} at worst"
    )


def main():
    solver, rng = Solver(WORDLE, model=AnswerModel.COMMON, everyday=True), random.Random(1)
    games = [rng.sample(ANSWERS, BOARDS) for _ in range(GAMES)]
    played = [
        (play_boards(Player(solver, rng.choice(OPENERS), GUESSES_ALLOWED), answers, Job()), answers)
        for answers in games
    ]
    report("empty", solver, [[Clues()] * BOARDS] * 5)
    report("second guess", solver, [boards_after(guesses[:1], game) for guesses, game in played])
    later = [boards_after(g[:turn], game) for g, game in played for turn in range(2, len(g))]
    report("later guesses", solver, later)
    report("after QAJAQ", solver, [boards_after(["QAJAQ"], game) for game in games[:5]])
    guesses, answers = played[0]
    start = time.process_time()
    rows = [dict(enumerate(board.rows)) for board in boards_after(guesses, answers)]
    review_moments(solver.moments(rows, GUESSES_ALLOWED), Job())
    print(f"a review {time.process_time() - start:.1f} s; peak memory {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
