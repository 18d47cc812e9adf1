"""The best first guesses on the Wordle list, which build/find_openers.py works out in advance."""

import json
from dataclasses import dataclass
from functools import cache

from wordhive.bundle import RESOURCES
from wordhive.wordle.advice.adviser import Outlook
from wordhive.wordle.history import AnswerModel

OPENERS_FILE = RESOURCES / "wordle" / "openers.json"


@dataclass(frozen=True)
class Openers:
    best: tuple[Outlook, ...]
    best_winner: Outlook


def game_name(model: AnswerModel, *, hard: bool, everyday: bool) -> str:
    return f"{model}, {'hard' if hard else 'normal'}, {'everyday' if everyday else 'any'} words"


@cache
def openers(model: AnswerModel, *, hard: bool, everyday: bool) -> Openers:
    games = json.loads(OPENERS_FILE.read_text("utf-8"))
    game = games[game_name(model, hard=hard, everyday=everyday)]
    best = tuple(Outlook(**entry) for entry in game["best"])
    return Openers(best, Outlook(**game["best_winner"]))
