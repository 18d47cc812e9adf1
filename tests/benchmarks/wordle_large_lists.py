"""Filtering and advice on made-up lists whose words all have the board's length."""

import numpy as np

from tests.benchmarks.timing import median_ms, peak_megabytes, seconds
from tests.benchmarks.wordle_advice import interrupt, seconds_to_each_advice
from wordhive.job import Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.play import coloured
from wordhive.wordle.solver import Solver
from wordhive.words.letters import ENGLISH
from wordhive.words.lexicon import Lexicon

LENGTH = 11


def made_up(count):
    letters = np.random.default_rng(1).integers(1, 27, (count, LENGTH), dtype=np.uint8)
    ordered = np.unique(letters.view(f"S{LENGTH}")).view(np.uint8).reshape(-1, LENGTH)
    return Lexicon("made up", ENGLISH, {LENGTH: ordered})


def report(count):
    solver, empty = Solver(made_up(count), LENGTH), Clues(length=LENGTH)
    clues = Clues(
        coloured(["ABRACADABRA"], solver.lexicon.words(np.array([count // 2]))[0]), length=LENGTH
    )
    first_use = seconds(lambda: solver.candidates(empty))
    quick, final = seconds_to_each_advice(solver, clues)
    stop, stall = interrupt(solver, empty, 1)
    print(
        f"{count:,} words: first use {1000 * first_use:.0f} ms, "
        f"filter {median_ms(lambda: solver.candidates(clues)):.0f} ms, "
        f"new-letter words {median_ms(lambda: solver.fresh_words(clues, Job()), 1):.0f} ms, "
        f"advice {quick:.2f} s and {final:.2f} s, cancelled in {1000 * stop:.0f} ms, "
        f"longest stall {1000 * stall:.0f} ms, peak {peak_megabytes():.0f} MB"
    )


if __name__ == "__main__":
    report(300_000)
    report(3_000_000)
