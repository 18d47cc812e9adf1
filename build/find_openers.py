"""Search for the best first guesses on the Wordle list: `python build/find_openers.py`.

Run it again whenever the list, the odds or the search change.
"""

import json
from dataclasses import asdict, replace
from itertools import product
from statistics import fmean

from wordhive.job import Job
from wordhive.wordle.advice.adviser import NARROW, SHOWN, Adviser, Outlook
from wordhive.wordle.advice.quick import OPENERS_FILE, Openers, game_name
from wordhive.wordle.advice.search import UNLIMITED
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import MAX_GUESSES
from wordhive.wordle.history import AnswerModel, bundled_answers
from wordhive.wordle.play import Player, play
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled

# Later turns are searched as they are for a word of the user's own, so that the figures compare.
EFFORT = replace(NARROW, first=50, work=UNLIMITED)
FINALISTS = 10


def best_openers(model: AnswerModel, *, hard: bool, everyday: bool) -> Openers:
    solver = Solver(
        load_bundled("wordle"), model=model, used=bundled_answers(), hard=hard, everyday=everyday
    )
    adviser = Adviser(solver.position(Clues(), Job()), Job(), EFFORT)
    winner = adviser.best_winner(FINALISTS)
    if model == AnswerModel.CLASSIC:
        # These games are few enough to play, which shows the losses that a narrow search blurs.
        finalists = dict.fromkeys([*adviser.best(FINALISTS), winner])
        ranked = [played_out(solver, adviser.position.word(guess)) for guess in finalists]
        ranked.sort(key=lambda outlook: (outlook.loss_chance, outlook.expected))
    else:
        ranked = [adviser.outlook(guess) for guess in [*adviser.best(SHOWN), winner]]
    candidates = solver.candidates(Clues())
    winners = (outlook for outlook in ranked if candidates.is_likely(outlook.word))
    return Openers(tuple(ranked[:SHOWN]), next(winners))


def played_out(solver: Solver, opener: str) -> Outlook:
    player = Player(solver, opener)
    lengths = [len(play(player, answer, Job())) for answer in solver.candidates(Clues()).words]
    return Outlook(opener, fmean(lengths), max(lengths), fmean(n > MAX_GUESSES for n in lengths))


def main() -> None:
    games = {}
    for model, hard, everyday in product(AnswerModel, (False, True), (False, True)):
        name = game_name(model, hard=hard, everyday=everyday)
        found = best_openers(model, hard=hard, everyday=everyday)
        print(name, *(f"{opener.word} {opener.expected:.4f}" for opener in found.best))
        games[name] = asdict(found)
    OPENERS_FILE.write_text(json.dumps(games, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
