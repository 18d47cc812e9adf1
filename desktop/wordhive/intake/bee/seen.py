"""A Spelling Bee from outside, and adding it to a game."""

from dataclasses import dataclass, replace
from typing import Self

from wordhive.bee.game import BeeGame
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive, points
from wordhive.bee.ranks import NOTHING_SHOWN, Shown
from wordhive.days import Kind
from wordhive.errors import InputError
from wordhive.phrases import counted, listed
from wordhive.screenshots.readings import HiveReading

_STRAYS_NAMED = 4


@dataclass(frozen=True)
class Seen:
    """A hive, its hints, its found words or a rank. Any part may be unknown."""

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
    shown: Shown = NOTHING_SHOWN
    rank: str = ""
    """The player's, if it came with no score."""

    @classmethod
    def of_picture(cls, reading: HiveReading) -> Self:
        letters, unsure = reading.letters, "".join(reading.letters[n] for n in reading.unsure)
        hive = Hive(letters) if letters else None
        return cls(
            hive,
            unsure,
            found=reading.found,
            stated_count=reading.stated_count,
            shown=reading.shown,
        )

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
        if before.hive and (self.rank or self.shown != NOTHING_SHOWN):
            has_rank = self.rank or self.shown.score
            return f"Took the game's {f'rank, {after.shown.rank}' if has_rank else 'Genius score'}."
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
    game = (game.with_hints(seen.hints) if seen.hints else game).with_found(seen.found)
    shown = game.shown.joined(seen.shown)
    return replace(game, shown=shown.joined(_shown_by_rank(seen, game)) if seen.rank else shown)


def _shown_by_rank(seen: Seen, game: BeeGame) -> Shown:
    """A rank with no score is taken to be that of the found words, unless some are lacking."""
    score = max(sum(map(points, game.words_found)), game.shown.score)
    if not score or (seen.stated_count or 0) > len(game.found):
        return Shown(seen.rank)
    return Shown.of_rank(seen.rank, score)._replace(score=0)


def _may_be_one_hive(theirs: Hive, ours: Hive, seen: Seen, game: BeeGame) -> bool:
    """Whether they are the same, but for letters that one side is unsure of."""
    return any(
        set(one.letters) - set(other.letters) <= set(unsure)
        and (one.centre == other.centre or one.centre in unsure)
        for one, other, unsure in ((theirs, ours, seen.unsure), (ours, theirs, game.unsure))
    )
