"""Amending the Wordle answers that have been used."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordhive.errors import OutdatedError
from wordhive.job import Job
from wordhive.profile.past_answers import UNDATED
from wordhive.profile.profile import Done, Profile, Topic
from wordhive.wordle.history import BUNDLED_UNTIL, PastAnswer, bundled_answers

_RECORDED, _DISOWNED, _REMOVED = "past_answers", "disowned_answers", "removed_bundled_answers"
_COLUMNS = {_RECORDED: "word, day", _DISOWNED: "word, day", _REMOVED: "word"}


class _Row(NamedTuple):
    table: str
    values: tuple[str, ...]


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
        only_dated = {
            a for a in dated if a.word in bundled and (a.day or date.max) <= BUNDLED_UNTIL
        }
        rows = [_Row(_RECORDED, (answer.word, str(answer.day or UNDATED))) for answer in added]
        undo = _amend(profile, inserted=rows)
        return Done(Added(len(added - before - only_dated), clashes), Topic.PAST_ANSWERS, undo)


@dataclass(frozen=True)
class RemovePastAnswers:
    """A dated answer goes from its day alone, and an undated one altogether."""

    answers: tuple[PastAnswer, ...]

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        rows = [(answer.word, str(answer.day or UNDATED)) for answer in self.answers]
        bundled = [
            _Row(_REMOVED, (answer.word,))
            for answer in self.answers
            if answer.word in bundled_answers() and (answer.day or date.min) <= BUNDLED_UNTIL
        ]
        disowned = [_Row(_DISOWNED, (word, day)) for word, day in rows if day != UNDATED]
        undo = _amend(profile, [*bundled, *disowned], [_Row(_RECORDED, row) for row in rows])
        return Done(None, Topic.PAST_ANSWERS, undo)


@dataclass(frozen=True)
class RestoreBundledAnswers:
    def apply(self, profile: Profile, job: Job) -> Done[None]:
        missing = bundled_answers() - profile.past_answers.bundled()
        undo = _amend(profile, deleted=[_Row(_REMOVED, (word,)) for word in missing])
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


def _amend(
    profile: Profile, inserted: Iterable[_Row] = (), deleted: Iterable[_Row] = ()
) -> _RevertPastAnswers | None:
    """Returns the way back from what really changed, if anything did."""
    with profile.database.write() as connection:

        def changed_by(statement: str, rows: Iterable[_Row]) -> tuple[_Row, ...]:
            changed = []
            for table, values in rows:
                marks = ", ".join("?" * len(values))
                sql = statement.format(table=table, columns=_COLUMNS[table], marks=marks)
                if connection.execute(sql, values).rowcount:
                    changed.append(_Row(table, values))
            return tuple(changed)

        inserted = changed_by("INSERT OR IGNORE INTO {table} VALUES ({marks})", inserted)
        deleted = changed_by("DELETE FROM {table} WHERE ({columns}) = ({marks})", deleted)
    return _RevertPastAnswers(inserted, deleted) if inserted or deleted else None
