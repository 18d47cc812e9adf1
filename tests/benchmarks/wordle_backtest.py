"""Replay real days under the `daily` model, knowing only the answers before each day.

python -m tests.benchmarks.wordle_backtest FILE [--last N] [--hard]

FILE lists dated answers. If it starts after the bundled ones end, they are the history before it.
"""

import argparse
import statistics
from collections import Counter
from datetime import date

from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.job import Job
from wordhive.tables import read_text
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import MAX_GUESSES
from wordhive.wordle.history import BUNDLED_UNTIL, bundled_answers
from wordhive.wordle.play import Player, play
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled


class Greedy(Player):
    """The baseline: it always plays the likeliest word."""

    def __init__(self, solver):
        self.solver = solver

    def guess_on(self, boards, job):
        (rows,) = boards
        clues = Clues(rows)
        return (
            self.solver.candidates(clues).words[0] if rows else self.solver.best_guess(clues, job)
        )


def history_before(day, past):
    earlier = frozenset(answer.word for answer in past if answer.day < day)
    return earlier | bundled_answers() if day > BUNDLED_UNTIL else earlier


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--last", type=int, default=365, help="how many days to play")
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    answers = read_past_answers(read_text(options.file), date.today()).taken
    past = [answer for answer in answers if answer.day]
    past.sort(key=lambda answer: answer.day)
    lengths = {Player: [], Greedy: []}
    for today in past[-options.last :]:
        used = history_before(today.day, past)
        solver = Solver(load_bundled("wordle"), used=used, hard=options.hard)
        for player, games in lengths.items():
            games.append(len(play(player(solver), today.word, Job())))
    for name, games in zip(("the advice", "the likeliest word"), lengths.values(), strict=True):
        error = statistics.pstdev(games) / len(games) ** 0.5
        print(
            f"{name}: {statistics.mean(games):.3f} ± {error:.3f} guesses, "
            f"{sum(n > MAX_GUESSES for n in games)} of {len(games)} lost",
            dict(sorted(Counter(games).items())),
        )


if __name__ == "__main__":
    main()
