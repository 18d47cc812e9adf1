"""Importing a chat of 50,000 results, beside only finding their titles and storing those."""

import random
import re
import sqlite3
import tempfile
import time
from datetime import date
from pathlib import Path

from tests.benchmarks.timing import median_ms
from wordhive.intake.importing import ImportPast
from wordhive.intake.sources import from_file
from wordhive.intake.text import Context
from wordhive.job import Job
from wordhive.profile.profile import Profile
from wordhive.wordle.rules import Rules

RESULTS = 50_000
TODAY = date(2026, 12, 31)
TURNS = [*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), *"🔟🕚🕛🕐"]


def seconds(work):
    """Of processor time, which other programs do not add to."""
    start = time.process_time()
    work()
    return time.process_time() - start


def share(game, number, chance):
    if game == "Wordle":
        guesses = chance.randint(2, 6)
        rows = ["⬛" + "".join(chance.choices("⬛🟨🟩", k=4)) for _ in range(guesses - 1)]
        return "\n".join([f"Wordle {number:,} {guesses}/6", "", *rows, "🟩" * 5])
    if game == "Dordle":
        return "Daily Dordle {:04} {}&{}/7".format(number, *chance.sample(range(1, 8), 2))
    boards = 4 if game == "Quordle" else 8
    turns = chance.sample(TURNS[: boards + 5], boards)
    return "\n".join(
        [f"Daily {game} {number}", *map("".join, zip(*[iter(turns)] * 2, strict=True))]
    )


def chat(players, games):
    """With a remark after every second result. Once the days run out, results come again."""
    lines = []
    for n in range(RESULTS):
        turn, player = divmod(n, players)
        number, game = turn // len(games) % 1800, games[turn % len(games)]
        heading = f"2/3/26, 8:01\u202fAM - Player {player}: "
        lines.append(heading + share(game, number, random.Random(f"{player} {game} {number}")))
        lines += [f"{heading}That was a hard one, and I nearly lost my streak"] * (n % 2)
    return "\n".join(lines)


def baseline(path):
    titles = re.findall(r" - (.+?): (?:Daily )?(\w+ordle) ([\d,]+)", path.read_text("utf-8"))
    with sqlite3.connect(path.with_suffix(".db")) as connection:
        connection.execute("CREATE TABLE results (player, game, number)")
        connection.executemany("INSERT INTO results VALUES (?, ?, ?)", titles)


def measure(title, text, folder):
    (path := folder / "chat.txt").write_text(text, "utf-8")
    profile, items = Profile(folder, print), []
    context = Context(None, profile.lexicon("wordle"), Rules(), TODAY, TODAY)
    reading = seconds(lambda: items.extend(from_file(path, context, Job())))
    first, again = (seconds(lambda: profile.apply(ImportPast(*items, "Player 0"))) for _ in "12")
    print(
        f"{title}: read in {reading:.1f} s, stored in {first:.1f} s, again in {again:.1f} s;"
        f" baseline {seconds(lambda: baseline(path)):.1f} s."
        f" {len(profile.games.summaries()):,} games; {len(profile.friends.results()):,} friends'"
        f" results load in {median_ms(profile.friends.results, 3):.0f} ms"
    )


if __name__ == "__main__":
    every_game = "Wordle", "Dordle", "Quordle", "Octordle"
    for title, players, games in (("30 players", 30, every_game[:1]), ("All mine", 1, every_game)):
        with tempfile.TemporaryDirectory() as scratch:
            measure(title, chat(players, games), Path(scratch))
