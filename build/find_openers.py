"""Search for the best first guesses on the Wordle list: `python build/find_openers.py`.

Run it again whenever the list, the odds or the search change.
"""

import json
from dataclasses import asdict, replace

from wordhive.job import Job
from wordhive.wordle.advice import NARROW, SHOWN, Adviser, Outlook
from wordhive.wordle.clues import Clues
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.odds import AnswerModel
from wordhive.wordle.openers import OPENERS_FILE, game_name
from wordhive.wordle.search import UNLIMITED
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled

# Later turns are searched as they are for a word of the user's own, so that the figures compare.
EFFORT = replace(NARROW, first=50, work=UNLIMITED)


def best_openers(model: AnswerModel, hard: bool) -> list[Outlook]:
    solver = Solver(load_bundled("wordle"), model=model, used=bundled_answers(), hard=hard)
    adviser = Adviser(solver.position(Clues(), Job()), Job(), EFFORT)
    return [adviser.outlook(guess) for guess in adviser.best(SHOWN)]


def main() -> None:
    games = {}
    for model in AnswerModel:
        for hard in (False, True):
            found = best_openers(model, hard)
            print(game_name(model, hard), *(f"{o.word} {o.expected:.4f}" for o in found))
            games[game_name(model, hard)] = [asdict(outlook) for outlook in found]
    OPENERS_FILE.write_text(json.dumps(games, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
