"""A puzzle with hints and clues, and learning: `python -m tests.benchmarks.bee_forecast`.

The puzzles are made up: hives of the usual size, with answers drawn by the model's own chances.
"""

import json
import random
import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from tests.bee.days import page_text, puzzle_record
from tests.benchmarks.timing import peak_megabytes, percentile
from wordhive.bee.clues import clues
from wordhive.bee.forecast import forecast
from wordhive.bee.hive import CELLS, Hive, is_pangram
from wordhive.bee.lessons import Verdicts
from wordhive.intake.bee.hints import parse_hints
from wordhive.intake.bee.past_bees import read_bee_files
from wordhive.job import Job
from wordhive.profile.changes.lessons import LearnBee
from wordhive.profile.profile import Profile
from wordhive.words.bundled import load_bundled

LEARNED, PLAYED = 800, 100
USUAL_SIZES = range(20, 81)


def made_up_days(count):
    draw = random.Random(0)
    standard = load_bundled("standard")
    common = (
        word for word, size in zip(standard, standard.facts["size"], strict=True) if size <= 35
    )
    pangrams = [word for word in common if is_pangram(word) and "S" not in word]
    days = []
    while len(days) < count:
        hive = Hive("".join(draw.sample(sorted(set(draw.choice(pangrams))), CELLS)))
        chances = forecast(hive, Verdicts()).chances
        answers = [word for word, chance in chances.items() if draw.random() < chance]
        if len(answers) in USUAL_SIZES:
            days.append((hive, answers))
    return days


def cpu_ms(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def show(label, times):
    print(
        f"{label:40} median {statistics.median(times):5.1f} ms, 95% {percentile(times, 0.95):5.1f}"
    )


def time_learning(days, folder):
    path = folder / "puzzles.jsonl"
    records = (puzzle_record(*day, date(2020, 1, 1) + timedelta(n)) for n, day in enumerate(days))
    path.write_text("\n".join(map(json.dumps, records)))
    profile = Profile(folder, print)

    def learn():
        lessons = read_bee_files(path, date.today(), Job()).taken
        profile.apply(LearnBee("Past puzzles", tuple(lessons), date.today()))

    decoding = cpu_ms(lambda: [json.loads(line) for line in path.read_text().splitlines()])
    learning = cpu_ms(learn)
    print(
        f"Learning {len(days)} puzzles: {learning:.0f} ms (decoding the JSON alone: {decoding:.0f})"
    )
    print(f"Loading what they taught: {cpu_ms(profile.verdicts):.0f} ms")
    return profile.verdicts()


def main():
    days = made_up_days(PLAYED + LEARNED)
    with tempfile.TemporaryDirectory() as folder:
        learned = time_learning(days[PLAYED:], Path(folder))
    pages = [(hive, page_text(hive, answers)) for hive, answers in days[:PLAYED]]

    def without_hints(hive, _, verdicts):
        return forecast(hive, verdicts)

    def with_hints(hive, page, verdicts):
        return forecast(hive, verdicts, parse_hints(page))

    def with_clues(hive, page, verdicts):
        day = with_hints(hive, page, verdicts)
        return clues(day.likely, unfound=day.chances)

    ways = {"No hints": without_hints, "Hints": with_hints, "Hints and clues": with_clues}
    for label, verdicts in (("nothing learned", Verdicts()), ("after learning", learned)):
        for way, work in ways.items():
            show(f"{way}, {label}", [cpu_ms(work, *page, verdicts) for page in pages])
    print(f"Peak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
