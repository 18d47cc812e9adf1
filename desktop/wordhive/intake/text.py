"""A text that has come in, and what the window knows that may tell what it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path

from wordhive.bee.hive import Hive
from wordhive.intake.bee.found_words import MAX_CHARACTERS, parse_words, stated_count
from wordhive.intake.items import WordList
from wordhive.job import Job
from wordhive.tables.dates import split_dates
from wordhive.wordle.rules import Rules
from wordhive.words.lexicon import Lexicon
from wordhive.words.spelling import AS_WRITTEN


@dataclass(frozen=True)
class Context:
    """What is open in the window, and which puzzles are today's."""

    hive: Hive | None
    guess_list: Lexicon
    rules: Rules
    wordle_day: date
    bee_day: date
    has_progress: bool = False
    """Whether the open hive has found words."""
    hives_played: Mapping[date, Hive] = field(default_factory=dict)
    bee_list: Lexicon | None = None
    column: int | None = None
    """The user's answer to an `UnclearColumnError`."""


@dataclass(frozen=True)
class Text:
    """It is split once, whichever formats ask."""

    whole: str
    context: Context
    job: Job
    file: Path | None = None

    @cached_property
    def start(self) -> str:
        """As much as any puzzle's page has."""
        return self.whole[:MAX_CHARACTERS]

    @cached_property
    def lines(self) -> list[str]:
        return [line for line in map(str.strip, self.start.splitlines()) if line]

    @cached_property
    def words(self) -> list[str]:
        return parse_words(self.start)

    @cached_property
    def dates(self) -> list[str]:
        return split_dates(self.start)[0]

    @cached_property
    def found_count(self) -> int | None:
        """The number in the Bee's "You have found 8 words", if it has that line."""
        return stated_count(self.start)

    @cached_property
    def as_bee_plays_it(self) -> str:
        spelling = self.context.bee_list.spelling if self.context.bee_list else AS_WRITTEN
        return self.start if spelling == AS_WRITTEN else spelling.played(self.start)

    @property
    def as_list(self) -> WordList:
        """A pipe cannot be read again."""
        return WordList(self.file if self.file and self.file.is_file() else self.whole)
