"""Rating openers, and finding the habits of made-up players. Times are processor time."""

import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tests import players
from tests.games import noon
from wordhive.bee import habits as bee
from wordhive.days import Series
from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.games import new_game
from wordhive.profile.habits import habits_of
from wordhive.profile.profile import Profile
from wordhive.wordle import habits as wordle
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.openers import rate
from wordhive.wordle.play import Player, play
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled

PLAYERS, POOL = 200, 300


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def play_all(solver, opener):
    player = Player(solver, opener)
    return sum(len(play(player, answer, Job())) for answer in players.wordle_table()[2])


def openers():
    """The baseline plays all the classic answers with the full advice."""
    for hard in (False, True):
        solver = Solver(load_bundled("wordle"), model=AnswerModel.CLASSIC, hard=hard)
        for word in ("CRANE", "STARE", "ADIEU"):
            rating, seconds = timed(rate, solver, [word], Job())
            total, baseline = timed(play_all, solver, word)
            print(
                f"{word}, hard={hard}: {2315 * rating.outlook.expected:.0f} in {seconds:.2f} s;"
                f" played out, {total} in {baseline:.1f} s"
            )
    solver = Solver(load_bundled("wordle"), everyday=True)
    for words in (["CRANE"], ["CRANE", "MOIST"], ["FUZZY"]):
        print(*words, f"daily: {timed(rate, solver, words, Job())[1]:.2f} s")


def report(habit, games, found):
    kinds = [{it.kind for it in habits} - {""} for habits in found]
    share = sum(habit in each if habit else bool(each) for each in kinds) / len(kinds)
    print(f"{habit or 'no habit'}, {games} games: told to {share:.1%}", flush=True)


def wordle_players():
    """Each player's games are drawn from a pool that was played and reviewed in full."""
    solver, chance = players.wordle_table()[0], random.Random(1)
    for habit in ("", "grey", "traps", "third guess"):
        games = [players.play_wordle(habit, chance) for _ in range(POOL)]
        pool = [wordle.reviewed(game, game.outcome, solver, Job()) for game in games]
        for count in (30, 100, 300):
            links = list(map(players.link, range(count)))
            drawn = (
                map(wordle.Reviewed, links, chance.choices(pool, k=count)) for _ in range(PLAYERS)
            )
            report(habit, count, [wordle.habits(list(it), solver, Job()) for it in drawn])


def bee_players():
    lexicon, chance = load_bundled("standard"), random.Random(1)
    for habit in ("", *players.BEE_HABITS):
        for count in (30, 100):
            drawn = (players.play_bees(habit, count, chance) for _ in range(40 if habit else 100))
            report(habit, count, [bee.habits(days, lexicon, bool) for days in drawn])


def long_history():
    with tempfile.TemporaryDirectory() as folder:
        profile, chance = Profile(Path(folder), print), random.Random(1)
        states = [players.play_wordle("", chance) for _ in range(100)]
        for number in range(3650):
            game = new_game(states[number % 100], HelpLevel.COUNTS, noon(players.link(number).day))
            profile.apply(SaveGame(replace(game, most_help=game.level)))
        first, again = (timed(habits_of, profile, Series.WORDLE, Job())[1] for _ in "12")
        print(f"Ten years of Wordles: {first:.1f} s at first, then {again:.2f} s")


if __name__ == "__main__":
    for measure in (openers, long_history, wordle_players, bee_players):
        measure()
