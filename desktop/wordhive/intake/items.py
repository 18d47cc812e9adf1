"""The things that can come in."""

from dataclasses import dataclass
from pathlib import Path

from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson
from wordhive.intake.account import Account, Skipped
from wordhive.intake.wordle.shared_boards import SharedBoards
from wordhive.intake.wordle.shares import SharedResult
from wordhive.screenshots.readings import BoardsReading, HiveReading
from wordhive.wordle.colours import Row
from wordhive.wordle.history import PastAnswer


@dataclass(frozen=True)
class ColouredRows:
    rows: tuple[Row, ...]
    skipped: tuple[Skipped, ...] = ()


@dataclass(frozen=True)
class Guesses:
    words: tuple[str, ...]


@dataclass(frozen=True)
class FoundWords:
    words: tuple[str, ...]
    strays: tuple[str, ...] = ()
    """What came with them but does not fit the hive."""
    stated_count: int | None = None
    """How many the game's page says were found. It is more if the copy was cut short."""
    hive: Hive | None = None
    """Theirs, if it is not the open one."""


@dataclass(frozen=True)
class WordleHistory:
    account: Account[PastAnswer]
    is_dated: bool
    """Whether the text has dates. Without any, it may as well be a word list."""


@dataclass(frozen=True)
class PastPuzzles:
    title: str
    account: Account[Lesson]


@dataclass(frozen=True)
class WordList:
    source: Path | str
    """A file, or pasted text. It is not read yet, since that may take long."""


@dataclass(frozen=True)
class WordOrHive:
    """An everyday word of seven letters, which may have been pasted by mistake."""

    hive: Hive


BeeItem = HiveReading | Hive | Hints | FoundWords
WordleItem = BoardsReading | ColouredRows | Guesses | SharedResult | SharedBoards
Item = BeeItem | WordleItem | WordOrHive | WordleHistory | PastPuzzles | WordList

TITLES: dict[type, str] = {
    Hive: "A new hive",
    FoundWords: "Words I found",
    Guesses: "Wordle guesses",
    WordleHistory: "Past Wordle answers",
    PastPuzzles: "A past Bee's answers",
    WordList: "A word list",
}
"""What to call each, where the user is asked which one a paste is."""
