"""What past answers would teach the Bee, for the player to check first."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson, outcome_of
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.bee.past_day import read_days_answers, seems_partial
from wordhive.intake.items import PastPuzzles
from wordhive.phrases import counted
from wordhive.profile.games import Game, Games

_CAUTION = "This looks like only part of the answers. Check the refused words. "


class Preview(NamedTuple):
    puzzles: PastPuzzles
    accepted: list[str]
    refused: list[str]
    seems_partial: bool

    @property
    def summary(self) -> str:
        lessons = self.puzzles.account.taken
        source = (
            counted(len(lessons), "puzzle") if lessons[1:] else f"the hive {lessons[0].letters}"
        )
        return f"{_CAUTION if self.seems_partial else ''}From {source}, Wordhive will learn:"


def days_answers(text: str, played: Mapping[date, Hive], otherwise: date) -> PastPuzzles:
    account = read_days_answers(text, played, otherwise)
    return PastPuzzles(f"Answers for {account.taken[0].letters}", account)


def preview_of(puzzles: PastPuzzles, todays: Sequence[Game[BeeGame]]) -> Preview:
    if not puzzles.account.taken:
        raise InputError(puzzles.account.skipped[0].reason)
    first, *others = puzzles.account.taken
    secrets = (game.state for game in todays if game.level != HelpLevel.ANSWERS)
    if first.letters and not others and any(it.is_puzzle(Hive(first.letters)) for it in secrets):
        raise InputError("These words are from today's hive, and a preview would spoil it.")
    is_partial = first.complete and not others and seems_partial(first)
    return Preview(puzzles, *outcome_of(puzzles.account.taken), is_partial)


def game_of(lesson: Lesson, store: Games, today: date) -> Game[BeeGame] | None:
    """The past game of its hive in which words were found, unless today's has that hive."""
    games = store.of_hives([Hive(lesson.letters)])
    is_todays = any(game.day == today for game in games)
    return None if is_todays else next((game for game in games if game.state.found), None)
