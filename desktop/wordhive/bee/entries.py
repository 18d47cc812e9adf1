"""What becomes of a word that the player spells and enters."""

from enum import Enum, auto
from typing import NamedTuple

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import is_pangram, points
from wordhive.bee.solution import Solution
from wordhive.phrases import counted


class Ruling(Enum):
    COUNTS = auto()
    REPEATED = auto()
    NOT_ALLOWED = auto()
    DOUBTED = auto()
    """It fits the hive, and counts once the player says that the Times took it."""


class Entry(NamedTuple):
    ruling: Ruling
    told: str


def judge_entry(word: str, game: BeeGame, solution: Solution | None) -> Entry:
    """Without a solution, as when keys outrun the worker, the player is believed."""
    if objection := game.hive and game.hive.objection(word, game.min_length):
        return Entry(Ruling.NOT_ALLOWED, objection)
    if word in game.found:
        return Entry(Ruling.REPEATED, f"You have already found {word}.")
    if solution and word not in solution.known:
        ruling = Ruling.DOUBTED if solution.chances else Ruling.NOT_ALLOWED
        return Entry(ruling, f"{word} is not in the word list.")
    if solution and not solution.counts(word):
        told = f"The Times probably does not take {word}, so it is not counted."
        return Entry(Ruling.DOUBTED, told)
    pangram = "a pangram, " if is_pangram(word) else ""
    return Entry(Ruling.COUNTS, f"{word}: {pangram}{counted(points(word), 'point')}.")
