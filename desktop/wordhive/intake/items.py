"""The things that can come in.

Each has a `kind`, by which the commands name it; a `title`, for when the user is asked which one a
paste is; and the `game` whose page takes it.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from wordhive.bee.lessons import Lesson
from wordhive.days import Kind, Series
from wordhive.intake.account import Account
from wordhive.intake.bee import seen as bee
from wordhive.intake.wordle import seen as wordle
from wordhive.intake.wordle.chats import Posted
from wordhive.intake.wordle.statistics import Statistics
from wordhive.phrases import counted, listed
from wordhive.profile.games import Game
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.variants import VARIANTS

_NAMES_TOLD = 3


@dataclass(frozen=True)
class WordleHistory:
    kind, title, game = "answers", "Past Wordle answers", Kind.WORDLE

    account: Account[PastAnswer]
    is_dated: bool
    """Whether the text has dates. Without any, it may as well be a word list."""


@dataclass(frozen=True)
class PastPuzzles:
    kind, title, game = "bees", "A past Bee's answers", Kind.BEE

    name: str
    account: Account[Lesson]


@dataclass(frozen=True)
class WordOrHive:
    """An everyday word of seven letters, which may have been pasted by mistake."""

    kind, title, game = "hive", "A new hive", Kind.BEE

    word: str


@dataclass(frozen=True)
class Past:
    """Results from chats and notes, and whole games from screenshots or from History's export."""

    title, game = "Past games", None

    account: Account[Posted | Game[Any]]

    @cached_property
    def posts(self) -> list[Posted]:
        return [each for each in self.account.taken if isinstance(each, Posted)]

    @property
    def kind(self) -> str:
        return "results" if self.posts else "games"

    @cached_property
    def players(self) -> dict[str, int]:
        """How many results each name has, the most first."""
        return dict(Counter(post.player for post in self.posts if post.player).most_common())

    @property
    def series(self) -> Series | None:
        """The one that most of it is of."""
        counts = Counter(
            VARIANTS[len(it.share.grids)].series if isinstance(it, Posted) else it.series
            for it in self.account.taken
        )
        return max(counts, key=counts.__getitem__, default=None)

    @property
    def summary(self) -> str:
        names = list(self.players)
        whose = counted(len(names), "player") if names[_NAMES_TOLD:] else names and listed(names)
        found = counted(len(self.account.taken), "result" if self.posts else "game")
        return f"Found {found} by {whose}" if whose else f"Found {found}"


@dataclass(frozen=True)
class WordList:
    kind, title, game = "list", "A word list", None

    source: Path | str
    """A file, or pasted text. It is not read yet, since that may take long."""


Item = (
    wordle.Seen | bee.Seen | WordOrHive | WordleHistory | PastPuzzles | Past | Statistics | WordList
)
