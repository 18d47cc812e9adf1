"""A game of Spelling Bee as the player has set it up. A move makes a new one."""

import random
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from wordhive.bee.hints import Hints
from wordhive.bee.hive import CELLS, MIN_LENGTH, Hive
from wordhive.bee.ranks import NOTHING_SHOWN, RANKS, Shown
from wordhive.days import Kind, Series
from wordhive.errors import InputError
from wordhive.stored import expect

TIMES_LIST = "standard"
"""The one list whose words have a chance of being accepted by the Times."""

PAIR = 2
"""How many of a word's first letters the Times' hints give."""
MIN_LENGTHS = range(2, 10)
EXAMPLE = Hive("CBIEMNA")


@dataclass(frozen=True)
class BeeGame:
    kind: ClassVar[Kind] = Kind.BEE

    cells: tuple[str, ...] = ("",) * CELLS
    """The centre, then clockwise from the top. An empty cell is an empty string."""
    unsure: str = ""
    """The letters that were read from a picture with doubt."""
    found: tuple[str, ...] = ()
    pasted_hints: Hints | None = None
    extra_letters: tuple[str, ...] = ()
    """A word stands here once for each time that one more of its letters was asked for."""
    list_name: str = TIMES_LIST
    min_length: int = MIN_LENGTH
    is_daily: bool = True
    """Unless the player says that it is from an archive or another site."""
    unconfirmed: tuple[str, ...] = ()
    """The found words that were marked here, and never seen in the game's own list."""
    refused: tuple[str, ...] = ()
    """The words whose clues led to a refusal. None is learned: a clue may have been misread."""
    shown: Shown = NOTHING_SHOWN

    @property
    def is_blank(self) -> bool:
        return not (any(self.cells) or self.found)

    @property
    def series(self) -> Series | None:
        """The one that it is meant for."""
        return Series.BEE if self.is_daily and self.has_times_rules else None

    @property
    def has_times_rules(self) -> bool:
        return (self.list_name, self.min_length) == (TIMES_LIST, MIN_LENGTH)

    @property
    def is_over(self) -> bool:
        """Never: the list of words is a forecast, so there may always be another."""
        return False

    @property
    def words_found(self) -> list[str]:
        """In the order of finding, without any that a change of letters has left behind."""
        hive = self.hive
        return [word for word in self.found if hive and hive.allows(word, self.min_length)]

    @property
    def hive(self) -> Hive | None:
        return Hive("".join(self.cells)) if all(self.cells) else None

    @property
    def hints(self) -> Hints | None:
        """The pasted hints, unless the letters or the rules have since been changed."""
        if not (self.pasted_hints and self.hive and self.min_length == MIN_LENGTH):
            return None
        try:
            self.pasted_hints.check(self.hive)
        except InputError:
            return None
        return self.pasted_hints

    @property
    def unsure_cells(self) -> list[int]:
        return [cell for cell, letter in enumerate(self.cells) if letter and letter in self.unsure]

    def fresh(self) -> Self:
        """A new puzzle with the same options."""
        return type(self)(list_name=self.list_name, min_length=self.min_length)

    def example(self) -> Self:
        return replace(self.fresh().with_hive(EXAMPLE), is_daily=False)

    def as_daily(self) -> Self:
        return replace(self, is_daily=True)

    def joined(self, other: Self) -> Self | None:
        """This game with the other's words and hints too, if they are of one puzzle."""
        if not (self.is_puzzle(other.hive) if other.hive else self.cells == other.cells):
            return None
        both = self
        for word in other.found:
            both = both.with_marked(word) if word in other.unconfirmed else both.with_found([word])
        return replace(
            both,
            pasted_hints=self.pasted_hints or other.pasted_hints,
            refused=_without(both.found, [*self.refused, *other.refused]),
            shown=other.shown.joined(self.shown),
        )

    def with_list(self, name: str) -> Self:
        return replace(self, list_name=name)

    def next_empty_cell(self, start: int = 0) -> int | None:
        order = [(start + step) % CELLS for step in range(CELLS)]
        return next((cell for cell in order if not self.cells[cell]), None)

    def with_letter(self, cell: int, letter: str) -> Self:
        """Set a cell, or empty it with ''. In a full hive, a letter in use changes places."""
        if letter and letter in self.cells:
            if not self.hive:
                raise InputError(f"{letter} is already in the hive: all seven letters differ.")
            return self.swapped(cell, self.cells.index(letter))
        return replace(self, cells=(*self.cells[:cell], letter, *self.cells[cell + 1 :]))

    def swapped(self, cell: int, other: int) -> Self:
        cells = list(self.cells)
        cells[cell], cells[other] = cells[other], cells[cell]
        return replace(self, cells=tuple(cells))

    def is_puzzle(self, hive: Hive) -> bool:
        return self.hive is not None and self.hive.same_puzzle(hive)

    def with_hive(self, hive: Hive) -> Self:
        return replace(self, cells=tuple(hive.letters))

    def shuffled(self) -> Self:
        return replace(self, cells=(self.cells[0], *random.sample(self.cells[1:], CELLS - 1)))

    def with_hints(self, hints: Hints) -> Self:
        """Hints set the hive if it is not yet full, and add to the hints pasted before."""
        hive = self.hive or hints.hive
        if hive is None:
            raise InputError("These hints do not show the seven letters: set the hive first.")
        hints.check(hive)
        whole = self.hints.merged(hints) if self.hints else hints
        as_the_times = replace(self, list_name=TIMES_LIST, min_length=MIN_LENGTH)
        return replace(as_the_times, cells=tuple(hive.letters), pasted_hints=whole)

    def with_found(self, words: Iterable[str]) -> Self:
        """With words that the game is known to have taken."""
        taken = list(words)
        return replace(
            self,
            found=tuple(dict.fromkeys([*self.found, *taken])),
            unconfirmed=_without(taken, self.unconfirmed),
            refused=_without(taken, self.refused),
        )

    def with_marked(self, word: str) -> Self:
        """With a word that the player has spelled or clicked here."""
        if word in self.found:
            return self
        return replace(self.with_found([word]), unconfirmed=(*self.unconfirmed, word))

    def without_found(self, word: str) -> Self:
        found, unconfirmed = _without([word], self.found), _without([word], self.unconfirmed)
        return replace(self, found=found, unconfirmed=unconfirmed)

    def with_refused(self, word: str) -> Self:
        return replace(self, refused=(*self.refused, word))

    def start_shown(self, word: str) -> str:
        """What a hint shows of a word: two letters and those asked for, but never the last."""
        return word[: min(PAIR + self.extra_letters.count(word), len(word) - 1)]

    def has_letter_to_give(self, word: str) -> bool:
        return len(self.start_shown(word)) < len(word) - 1

    def with_extra_letter(self, word: str) -> Self:
        return replace(self, extra_letters=(*self.extra_letters, word))

    def to_json(self) -> dict[str, Any]:
        return {
            "cells": self.cells,
            "unsure": self.unsure,
            "found": self.found,
            "hints": self.pasted_hints.to_json() if self.pasted_hints else None,
            "extra_letters": self.extra_letters,
            "list": self.list_name,
            "min_length": self.min_length,
            "is_daily": self.is_daily,
            "unconfirmed": self.unconfirmed,
            "refused": self.refused,
            "shown": self.shown,
        }

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Self:
        cells = tuple(expect(str, cell) for cell in saved["cells"])
        if len(cells) != CELLS or any(len(cell) > 1 for cell in cells):
            raise ValueError("a hive has seven cells")
        rank, score, least, most = saved.get("shown", NOTHING_SHOWN)
        if rank not in RANKS:
            raise ValueError("no such rank")
        return cls(
            cells=cells,
            unsure=expect(str, saved["unsure"]),
            found=tuple(expect(str, word) for word in saved["found"]),
            pasted_hints=Hints.from_json(saved["hints"]) if saved["hints"] else None,
            extra_letters=tuple(expect(str, word) for word in saved["extra_letters"]),
            list_name=expect(str, saved["list"]),
            min_length=expect(int, saved["min_length"]),
            is_daily=expect(bool, saved["is_daily"]),
            unconfirmed=tuple(expect(str, word) for word in saved.get("unconfirmed", ())),
            refused=tuple(expect(str, word) for word in saved.get("refused", ())),
            shown=Shown(rank, expect(int, score), expect(int, least), expect(int, most)),
        )


def _without(unwanted: Collection[str], words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in dict.fromkeys(words) if word not in unwanted)
