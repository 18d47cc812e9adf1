"""A Spelling Bee from outside, and adding it to a game."""

from dataclasses import dataclass, replace
from typing import Self

from wordhive.bee.game import BeeGame
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.days import Kind
from wordhive.errors import InputError
from wordhive.phrases import counted, listed
from wordhive.screenshots.readings import HiveReading

_STRAYS_NAMED = 4


@dataclass(frozen=True)
class Seen:
    """A hive, its hints or its found words. Any part may be unknown."""

    game = Kind.BEE

    hive: Hive | None = None
    unsure: str = ""
    """The hive's letters that may have been misread."""
    hints: Hints | None = None
    found: tuple[str, ...] = ()
    strays: tuple[str, ...] = ()
    """What came with the found words, but does not fit the hive."""
    stated_count: int | None = None
    """How many the game's page says were found."""

    @classmethod
    def of_picture(cls, reading: HiveReading) -> Self:
        letters, unsure = reading.letters, "".join(reading.letters[n] for n in reading.unsure)
        hive = Hive(letters) if letters else None
        return cls(hive, unsure, found=reading.found, stated_count=reading.stated_count)

    @property
    def kind(self) -> str:
        return "hints" if self.hints else "found" if self.found else "hive"

    @property
    def title(self) -> str:
        return {"hints": "The Bee's hints", "found": "Words I found"}.get(self.kind, "A new hive")

    def told(self, before: BeeGame, after: BeeGame) -> str:
        """What it did to a game, for the player."""
        if self.hints:
            return f"Took the hints: {counted(self.hints.words or 0, 'word')}."
        if self.found and (before.hive or not self.hive):
            return self._about_words(len(set(self.found) - set(before.found)), after)
        letters = "".join(after.cells)
        told = f"Took the hive {letters}, with {letters[0]} in the centre."
        told += f" {self._about_words(len(self.found), after)}" if self.found else ""
        return f"{told} Check the marked cells." if after.unsure else told

    def _about_words(self, new: int, game: BeeGame) -> str:
        novelty = "" if new == len(self.found) else f", {new or 'none'} of them new"
        told = f"Took {counted(len(self.found), 'found word')}{novelty}."
        if self.strays:
            named, others = list(self.strays[:_STRAYS_NAMED]), self.strays[_STRAYS_NAMED:]
            named += [f"{len(others)} more"] if others else []
            told += f" The hive does not allow {listed(named, 'or')}."
        if not game.hive:
            return f"{told} Set the seven letters, and they will count."
        return told + self.about_the_rest(game)

    def about_the_rest(self, game: BeeGame) -> str:
        lacking = (self.stated_count or 0) - len(game.found)
        return f" Open the game's list to show {lacking:,} more." if lacking > 0 else ""


def merge(seen: Seen, game: BeeGame) -> BeeGame | None:
    """The game with what is new added, or None if it must be another game."""
    if seen.hive and game.hive and not _may_be_one_hive(seen.hive, game.hive, seen, game):
        return None
    if seen.hive and (not game.hive or len(seen.unsure) < len(game.unsure)):
        if not (game.hive or all(map(seen.hive.allows, game.found))):
            return None
        game = replace(game.with_hive(seen.hive), unsure=seen.unsure)
    if game.hive and not all(game.hive.allows(word) for word in seen.found):
        return None
    if seen.hints and game.hive:
        try:
            seen.hints.check(game.hive)
        except InputError:
            return None
    return (game.with_hints(seen.hints) if seen.hints else game).with_found(seen.found)


def _may_be_one_hive(theirs: Hive, ours: Hive, seen: Seen, game: BeeGame) -> bool:
    """Whether they are the same, but for letters that one side is unsure of."""
    return any(
        set(one.letters) - set(other.letters) <= set(unsure)
        and (one.centre == other.centre or one.centre in unsure)
        for one, other, unsure in ((theirs, ours, seen.unsure), (ours, theirs, game.unsure))
    )
