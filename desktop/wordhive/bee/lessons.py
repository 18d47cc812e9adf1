"""What the game has been seen to accept and refuse, and the files that record it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from wordhive.bee.hive import MIN_LENGTH, Hive, matching
from wordhive.bee.json_records import line_at, records
from wordhive.errors import InputError, quoted
from wordhive.job import Job
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals
from wordhive.words.text import read_text

# Over fifty years of daily puzzles.
MAX_PUZZLES = 20_000
_TELLING_KEY = re.compile(r'"(centerLetter|refused)" ?:')
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".json.gz", ".jsonl.gz")


@dataclass(frozen=True)
class Lesson:
    day: date | None
    letters: str
    accepted: frozenset[str]
    refused: frozenset[str]
    complete: bool = False
    """Whether `accepted` is the day's whole list. If not, the user marked these words."""


class Verdict(NamedTuple):
    accepted: bool
    marked: bool
    """The user said so of this very word. Otherwise it comes from a past day's list."""


class Verdicts:
    """What lessons add up to. They come oldest first, and later evidence wins. Never changes."""

    def __init__(self, lessons: Iterable[Lesson] = ()) -> None:
        self._lessons = tuple(lessons)
        self._last_named: dict[str, int] = {}
        for number, lesson in enumerate(self._lessons):
            self._last_named.update(dict.fromkeys(lesson.refused | lesson.accepted, number))
        self._ever_accepted = frozenset[str]().union(*(each.accepted for each in self._lessons))
        # Sets of full days, as bits: those whose hive has a letter, and has it in the centre.
        self._having, self._centred = Counter[str](), Counter[str]()
        for number, lesson in enumerate(self._lessons):
            if lesson.complete:
                self._having.update(dict.fromkeys(lesson.letters, 1 << number))
                self._centred[lesson.letters[0]] += 1 << number

    def get(self, word: str) -> bool | None:
        """Whether the word is accepted, or None if nothing is known of it."""
        verdict = self.verdict(word)
        return verdict.accepted if verdict else None

    def verdict(self, word: str) -> Verdict | None:
        number = self._last_named.get(word, -1)
        if self._left_out_since(word, number):
            return Verdict(accepted=False, marked=False)
        if number < 0:
            return None
        lesson = self._lessons[number]
        return Verdict(word in lesson.accepted, marked=not lesson.complete)

    def ever_accepted(self, hive: Hive) -> set[str]:
        """The words of this hive that some lesson accepted."""
        letters = hive.letters
        return {w for w in self._ever_accepted if not w.strip(letters) and hive.allows(w)}

    def _left_out_since(self, word: str, number: int) -> bool:
        """A full day names as refused only the words of the list, but it refuses the others too."""
        if not self._centred or len(word) < MIN_LENGTH:
            return False
        with_all, with_centre = -1, 0
        for letter in set(word):
            with_all &= self._having[letter]
            with_centre |= self._centred[letter]
        return (with_all & with_centre).bit_length() > number + 1


def lesson_from_answers(hive: Hive, answers: Iterable[str], day: date | None) -> Lesson:
    """What a day's full list teaches: the words that fitted and are not in it were refused."""
    words = {capitals(answer) for answer in answers}
    accepted = frozenset(filter(hive.allows, words))
    if not words:
        raise InputError("There are no answers to learn from.")
    # A few strays are what is left of the page that the answers were copied from.
    if not accepted or len(words - accepted) > 2 + len(accepted) // 4:
        raise InputError(
            f"These answers are for other letters: {quoted(min(words - accepted))} "
            f"does not fit {hive.letters} (centre {hive.centre})."
        )
    standard = load_bundled("standard")
    refused = frozenset(standard.words(matching(standard, hive))) - accepted
    return Lesson(day, hive.letters, accepted, refused, complete=True)


def outcome_of(lessons: Iterable[Lesson]) -> tuple[list[str], list[str]]:
    """The accepted and the refused words by alphabet, each on the side where it was named last."""
    accepted: set[str] = set()
    named: set[str] = set()
    for lesson in lessons:
        accepted -= lesson.refused
        accepted |= lesson.accepted
        named |= lesson.accepted | lesson.refused
    return sorted(accepted), sorted(named - accepted)


def looks_like_puzzles(text: str) -> bool:
    """Whether the start of a file or a paste is past puzzles or exported lessons."""
    head = text[:100_000].lstrip("\ufeff \t\r\n")
    return head.startswith(("{", "[")) and bool(_TELLING_KEY.search(head))


def read_puzzles(path: Path, job: Job) -> list[Lesson]:
    """The lessons in a file of JSON or JSON Lines, or in a folder of such files."""
    files = _puzzle_files(path, job) if path.is_dir() else [path]
    lessons: list[Lesson] = []
    for done, file in enumerate(files):
        text = read_text(file)
        try:
            for fraction, lesson in _lessons(text, job):
                job.report((done + fraction) / len(files))
                lessons.append(lesson)
                if len(lessons) > MAX_PUZZLES:
                    raise InputError(f"there are over {MAX_PUZZLES:,} puzzles.")
        except InputError as error:
            raise InputError(f"In {quoted(file.name, 80)}, {error}") from error
    if not lessons:
        raise InputError(
            f"{quoted(path.name or str(path), 80)} has no Spelling Bee puzzles: "
            "each needs centerLetter, outerLetters and answers."
        )
    return lessons


def lesson_as_json(lesson: Lesson) -> str:
    """One line that `read_puzzles` reads back."""
    record = {
        "printDate": lesson.day and lesson.day.isoformat(),
        "letters": lesson.letters,
        "accepted": sorted(lesson.accepted),
        "refused": sorted(lesson.refused),
        "complete": lesson.complete,
    }
    return json.dumps(record, ensure_ascii=False)


def _puzzle_files(folder: Path, job: Job) -> list[Path]:
    files = []
    for seen, path in enumerate(folder.rglob("*")):
        job.check()
        if seen > 5 * MAX_PUZZLES:
            raise InputError(f"{quoted(folder.name, 80)} holds over {5 * MAX_PUZZLES:,} files.")
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.name.lower().endswith(_SUFFIXES) and not is_hidden and path.is_file():
            files.append(path)
    return sorted(files)


def _lessons(text: str, job: Job) -> Iterator[tuple[float, Lesson]]:
    """Each lesson, with how far through the text it is."""
    for place, value in records(text):
        for record in islice(_puzzles_within(value, job), MAX_PUZZLES + 1):
            try:
                lesson = _from_export(record) if "refused" in record else _from_puzzle(record)
            except InputError as error:
                raise InputError(f"line {line_at(text, place)}: {error}") from error
            yield place / len(text), lesson


def _puzzles_within(value: object, job: Job) -> Iterator[dict[str, Any]]:
    """The game's own data nests its puzzles under keys such as "today" and "yesterday"."""
    pending = [value]
    while pending:
        job.check()
        match pending.pop():
            case dict(record) if "centerLetter" in record or {"accepted", "refused"} <= set(record):
                yield record
            case dict(members):
                pending += reversed(members.values())
            case list(members):
                pending += reversed(members)


def _from_puzzle(record: dict[str, Any]) -> Lesson:
    centre, outer = record.get("centerLetter"), record.get("outerLetters")
    if not isinstance(centre, str) or len(centre) != 1:
        raise InputError("centerLetter must be one letter.")
    if not isinstance(outer, str):
        outer = "".join(_words(record, "outerLetters"))
    pangrams = _words(record, "pangrams") if record.get("pangrams") else []
    answers = _words(record, "answers")
    return lesson_from_answers(
        Hive.parse(centre + outer), answers and answers + pangrams, _day(record)
    )


def _from_export(record: dict[str, Any]) -> Lesson:
    letters, complete = str(record.get("letters") or ""), record.get("complete") is True
    accepted, refused = (frozenset(_words(record, key)) for key in ("accepted", "refused"))
    if letters or complete:
        letters = Hive.parse(letters).letters
    return Lesson(_day(record), letters, accepted, refused, complete)


def _words(record: dict[str, Any], key: str) -> list[str]:
    words = record.get(key)
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise InputError(f"{key} is missing, or is not a list of text.")
    spelled = [capitals(word.strip()) for word in words]
    if stray := [word for word in spelled if not word.isalpha()]:
        raise InputError(f"{quoted(stray[0])} in {key} is not made of letters.")
    return spelled


def _day(record: dict[str, Any]) -> date | None:
    written = record.get("printDate")
    try:
        return date.fromisoformat(str(written).strip()[:10]) if written else None
    except ValueError:
        raise InputError(f"printDate {quoted(str(written))} is not like 2025-03-31.") from None
