"""Amending the Wordle answers that have been used."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordhive.errors import OutdatedError
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.database import insert_new
from wordhive.profile.past_answers import UNDATED
from wordhive.profile.profile import Done, Profile, Topic
from wordhive.wordle.history import BUNDLED_UNTIL, PastAnswer, bundled_answers

_RECORDED, _DISOWNED, _REMOVED = "past_answers", "disowned_answers", "removed_bundled_answers"
_KEYS = {_RECORDED: "(word, day) = (?, ?)", _DISOWNED: "(word, day) = (?, ?)", _REMOVED: "word = ?"}

_Row = tuple[str, tuple[str, ...]]
"""A table, and the values in it."""


class Added(NamedTuple):
    new: int
    clashes: dict[PastAnswer, str]
    """The answers that were left out, each with the reason."""


@dataclass(frozen=True)
class AddPastAnswers:
    """A day that has been given an answer keeps it."""

    answers: tuple[PastAnswer, ...]

    def apply(self, profile: Profile, job: Job) -> Done[Added]:
        bundled, before = profile.past_answers.bundled(), set(profile.past_answers.all())
        given = dict(profile.database.read(f"SELECT day, word FROM {_RECORDED}"))
        clashes = {
            answer: f"{answer.day} already has the answer {given[str(answer.day)]}."
            for answer in self.answers
            if answer.day and given.setdefault(str(answer.day), answer.word) != answer.word
        }
        dated = {answer for answer in self.answers if answer.day and answer not in clashes}
        # An undated copy of today's answer would count against it today.
        known = {answer.word for answer in before | dated}
        added = dated | {a for a in self.answers if not a.day and a.word not in known}
        only_dated = {a for a in dated if _is_among(bundled, a)}
        rows = [(_RECORDED, (answer.word, str(answer.day or UNDATED))) for answer in added]
        undo = _amend(profile, inserted=rows)
        return Done(Added(len(added - before - only_dated), clashes), Topic.PAST_ANSWERS, undo)

    def told(self, added: Added) -> str:
        taken, clashes = len(self.answers) - len(added.clashes), list(added.clashes.items())
        told = f"Remembered {counted(taken, 'past answer')}, {added.new} of them new."
        if clashes:
            answer, reason = clashes[0]
            others = f" and {len(clashes) - 1:,} more" if clashes[1:] else ""
            return f"{told} Left out {answer.word}{others}: {reason}"
        return f"{self.answers[0].word} is remembered as a past answer." if taken == 1 else told


@dataclass(frozen=True)
class RemovePastAnswers:
    """A dated answer goes from its day alone, and an undated one altogether."""

    answers: tuple[PastAnswer, ...]

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        rows = [(answer.word, str(answer.day or UNDATED)) for answer in self.answers]
        bundled = [(_REMOVED, (a.word,)) for a in self.answers if _is_among(bundled_answers(), a)]
        disowned = [(_DISOWNED, (word, day)) for word, day in rows if day != UNDATED]
        undo = _amend(profile, [*bundled, *disowned], [(_RECORDED, row) for row in rows])
        return Done(None, Topic.PAST_ANSWERS, undo)


@dataclass(frozen=True)
class RestoreBundledAnswers:
    def apply(self, profile: Profile, job: Job) -> Done[None]:
        missing = bundled_answers() - profile.past_answers.bundled()
        undo = _amend(profile, deleted=[(_REMOVED, (word,)) for word in missing])
        return Done(None, Topic.PAST_ANSWERS, undo)


@dataclass(frozen=True)
class _RevertPastAnswers:
    inserted: tuple[_Row, ...]
    deleted: tuple[_Row, ...]

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        redo = _amend(profile, inserted=self.deleted, deleted=self.inserted)
        if redo is None:
            raise OutdatedError("Those answers have been changed since, so nothing was undone.")
        return Done(None, Topic.PAST_ANSWERS, redo)


def _is_among(bundled: frozenset[str], answer: PastAnswer) -> bool:
    return answer.word in bundled and (answer.day or date.min) <= BUNDLED_UNTIL


def _amend(
    profile: Profile, inserted: Iterable[_Row] = (), deleted: Iterable[_Row] = ()
) -> _RevertPastAnswers | None:
    """Returns the way back from what really changed, if anything did."""
    with profile.database.write() as connection:
        inserted = tuple(row for row in inserted if insert_new(connection, *row))
        deleted = tuple(
            (table, values)
            for table, values in deleted
            if connection.execute(f"DELETE FROM {table} WHERE {_KEYS[table]}", values).rowcount
        )
    return _RevertPastAnswers(inserted, deleted) if inserted or deleted else None
