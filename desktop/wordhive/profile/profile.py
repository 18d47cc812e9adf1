"""All of the user's data behind one object, and the one way to change it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Flag, auto
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from wordhive.bee.lessons import Verdicts
from wordhive.days import Series
from wordhive.job import Job
from wordhive.profile.database import Database
from wordhive.profile.files import Warn
from wordhive.profile.friends import Friends
from wordhive.profile.games import HAS_LIST, Games
from wordhive.profile.lessons import Lessons
from wordhive.profile.lists.library import Library
from wordhive.profile.past_answers import PastAnswers
from wordhive.profile.restoring import refill
from wordhive.profile.start import Start, read_starts
from wordhive.wordle.history import USUAL_REPEATS, AnswerModel, Repeats
from wordhive.wordle.rules import Rules
from wordhive.words.catalogue import LANGUAGES
from wordhive.words.letters import common_letters

if TYPE_CHECKING:
    from wordhive.wordle.solver import Solver
    from wordhive.words.lexicon import Lexicon

Result_co = TypeVar("Result_co", covariant=True)


class Topic(Flag):
    """The parts of a profile, on which results depend."""

    GAMES = auto()
    """With friends' results, and the figures to start from."""
    LESSONS = auto()
    PAST_ANSWERS = auto()
    LISTS = auto()
    SETTINGS = auto()


class Change(Protocol[Result_co]):
    """A small named value that stands for one write. Most are in `profile.changes`."""

    def apply(self, profile: Profile, job: Job) -> Done[Result_co]: ...


@dataclass(frozen=True)
class Done(Generic[Result_co]):
    result: Result_co
    touched: Topic
    undo: Change[object] | None = None
    """Takes back this change and no other. If that no longer fits, it raises OutdatedError."""


@dataclass
class Reversal:
    """Each time that it is applied, it takes back what was last done."""

    way_back: Change[object]

    def apply(self, profile: Profile, job: Job) -> Done[object]:
        done = self.way_back.apply(profile, job)
        self.way_back = done.undo or self.way_back
        return done


class Profile:
    """What is slow to read is kept in memory until a change touches it."""

    def __init__(
        self, folder: Path, warn: Warn, on_reset: Callable[[], None] = lambda: None
    ) -> None:
        self.folder = folder
        self.database = Database(folder, warn, on_reset, partial(refill, folder))
        self.games = Games(self.database)
        self.friends = Friends(self.database)
        self.lessons = Lessons(self.database)
        self.past_answers = PastAnswers(self.database)
        self.library = Library(folder, warn)
        # Caches are keyed by revision and never cleared, so a read that is under way on
        # another thread cannot put an old value back.
        self._revisions = Counter[Topic]()
        self._verdicts = lru_cache(1)(lambda _: self._taught_by(tuple(self.lessons.batches())))
        self._taught_by = lru_cache(1)(lambda _: self.lessons.verdicts())
        self._used = lru_cache(2)(lambda _, day: self.past_answers.used_before(day))
        self._repeats = lru_cache(2)(lambda _, day: self.past_answers.repeats_before(day))
        self._lexicon = lru_cache(2)(lambda _, name: self.library.load(name))
        self._letters = lru_cache(2)(lambda lexicon: common_letters(lexicon.letter_shares()))
        self._solver = lru_cache(2)(_new_solver)

    def apply(self, change: Change[Result_co], job: Job | None = None) -> Done[Result_co]:
        done = change.apply(self, job or Job())
        self.reread(done.touched)
        return done

    def reread(self, topics: Topic) -> None:
        self._revisions.update(list(topics))

    def starts(self) -> dict[Series, Start]:
        return read_starts(self.database)

    def verdicts(self) -> Verdicts:
        return self._verdicts(self._revisions[Topic.LESSONS])

    def answers_used_before(self, day: date) -> frozenset[str]:
        return self._used(self._revisions[Topic.PAST_ANSWERS], day)

    def repeats_before(self, day: date) -> Repeats:
        return self._repeats(self._revisions[Topic.PAST_ANSWERS], day)

    def lexicon(self, name: str) -> Lexicon:
        return self._lexicon(self.library.edition(name), name)

    def languages_in_use(self) -> list[str]:
        """The bundled ones that some game has, be it blank."""
        query = f"SELECT 1 FROM games WHERE {HAS_LIST} LIMIT 1"
        return [name for name in LANGUAGES if self.database.read(query, [name])]

    def letters(self, name: str) -> str:
        """The letters of a list that are worth a key."""
        return self._letters(self.lexicon(name))

    def solver(self, rules: Rules, day: date | None, *, everyday: bool = True) -> Solver:
        """For the puzzle of this day, or of none. It is the same object while its advice is."""
        lexicon, model, used = self.lexicon(rules.list_name), rules.answer_model, frozenset[str]()
        if day:
            used = self.answers_used_before(day)
        elif model == AnswerModel.DAILY:
            model = AnswerModel.COMMON
        repeats = self.repeats_before(day) if day else USUAL_REPEATS
        return self._solver(lexicon, rules.length, model, used, rules.is_hard, everyday, repeats)


def _new_solver(*arguments: Any) -> Solver:
    from wordhive.wordle.solver import Solver

    return Solver(*arguments)


@dataclass(frozen=True)
class SetSetting:
    """One at a time, so that two windows do not undo each other's choices."""

    name: str
    value: object

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        with profile.database.write() as connection:
            row = (self.name, json.dumps(self.value))
            connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)
        return Done(None, Topic.SETTINGS)
