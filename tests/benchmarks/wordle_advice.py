"""How soon advice comes, how soon it stops, and how often a fix finds the wrong tile."""

import contextlib
import itertools
import random
import threading
import time

from tests.benchmarks.timing import median_ms, peak_megabytes, percentile
from wordhive.job import CancelledError, Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import COLOUR_NAMES, Row, colours_for
from wordhive.wordle.history import AnswerModel, bundled_answers
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled

OPENERS = ("ADIEU", "AUDIO", "STARE", "RAISE", "CRANE", "SLATE", "ARISE", "HOUSE", "TRAIN", "IRATE")
POSITIONS = 40
TERRIBLE = [Clues((Row(word, "BBBBB"),)) for word in ("QAJAQ", "XYLYL")]
WORDLE = load_bundled("wordle")
ANSWERS = sorted(bundled_answers())


def solver_for(model=AnswerModel.DAILY, hard=False, everyday=False):
    return Solver(WORDLE, model=model, used=bundled_answers(), hard=hard, everyday=everyday)


def second_turns(count):
    pick = random.Random(1).choice
    games = [(pick(OPENERS), pick(ANSWERS)) for _ in range(count)]
    return [Clues((Row(opener, colours_for(opener, answer)),)) for opener, answer in games]


def seconds_to_each_advice(solver, clues):
    """In processor time, which other programs on the machine do not add to."""
    start = time.process_time()
    return [time.process_time() - start for _ in solver.advise(clues, Job())]


def report_speed():
    print(
        "model    mode   words   first advice, worst   final, median   95%   after QAJAQ or XYLYL"
    )
    for model, hard, everyday in itertools.product(AnswerModel, (False, True), (False, True)):
        solver = solver_for(model, hard, everyday)
        usual = [seconds_to_each_advice(solver, clues) for clues in second_turns(POSITIONS)]
        terrible = [seconds_to_each_advice(solver, clues) for clues in TERRIBLE]
        finals = [times[-1] for times in usual]
        print(
            f"{model:8} {'hard' if hard else 'normal':7}{'everyday' if everyday else 'any':8}"
            f"{1000 * max(times[0] for times in usual + terrible):13.0f} ms"
            f"{percentile(finals, 0.5):16.2f} s{percentile(finals, 0.95):6.2f} s"
            f"{max(times[-1] for times in terrible):10.2f} s"
        )


def report_filtering():
    solver, (clues,) = solver_for(), second_turns(1)
    (row,), words = clues.rows, list(WORDLE)
    loop = median_ms(lambda: [w for w in words if colours_for(row.guess, w) == row.colours])
    print(
        f"candidates {median_ms(lambda: solver.candidates(clues)):.2f} ms "
        f"(the plain loop {loop:.0f} ms; "
        f"with a new solver {median_ms(lambda: solver_for().candidates(clues)):.1f} ms); "
        f"new-letter words {median_ms(lambda: solver.fresh_words(clues, Job())):.0f} ms, "
        f"on an empty board {median_ms(lambda: solver.fresh_words(Clues(), Job())):.0f} ms"
    )


def interrupt(solver, clues, delay):
    """The seconds that a search takes to stop, and the longest that it holds up this thread."""

    def advise():
        with contextlib.suppress(CancelledError):
            list(solver.advise(clues, job))

    job = Job()
    thread = threading.Thread(target=advise)
    thread.start()
    ticks = [time.perf_counter()]
    while ticks[-1] < ticks[0] + delay:
        time.sleep(0.001)
        ticks.append(time.perf_counter())
    job.cancel()
    thread.join()
    return time.perf_counter() - ticks[-1], max(b - a for a, b in itertools.pairwise(ticks))


def report_cancelling(solver, clues):
    stops, stalls = zip(*(interrupt(solver, clues, 0.01 * 1.6**n) for n in range(11)), strict=True)
    print(f"cancelled within {1000 * max(stops):.0f} ms; longest stall {1000 * max(stalls):.0f} ms")


def misclicked_boards(solver, rng):
    """Boards of one to four rows, each with one wrong tile that leaves nothing."""
    while True:
        answer, rows, guess = rng.choice(ANSWERS), [], rng.choice(OPENERS)
        for _ in range(rng.randint(1, 4)):
            if guess != answer:
                rows.append(Row(guess, colours_for(guess, answer)))
                guess = rng.choice(solver.candidates(Clues(tuple(rows))).words[:20] or [answer])
        if rows:
            number, place = rng.randrange(len(rows)), rng.randrange(len(answer))
            true, colours = rows[number].colours, list(rows[number].colours)
            colours[place] = rng.choice([c for c in COLOUR_NAMES if c != true[place]])
            rows[number] = Row(rows[number].guess, "".join(colours))
            if not solver.candidates(Clues(tuple(rows))).words:
                truth = tuple(Row(row.guess, colours_for(row.guess, answer)) for row in rows)
                yield Clues(tuple(rows)), truth


def report_fixes(boards=500):
    # Without the history, since these answers are in it.
    solver = solver_for(AnswerModel.COMMON)
    first = top_three = 0
    for clues, truth in itertools.islice(misclicked_boards(solver, random.Random(1)), boards):
        offered = [fix.rows for fix in solver.fixes(clues, Job())]
        first += truth in offered[:1]
        top_three += truth in offered[:3]
    print(f"true rows first in {first / boards:.1%}, among three in {top_three / boards:.1%}")


if __name__ == "__main__":
    report_filtering()
    report_speed()
    report_cancelling(solver_for(), TERRIBLE[0])
    report_fixes()
    print(f"peak memory {peak_megabytes():.0f} MB")
