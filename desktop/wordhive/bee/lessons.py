"""What the game has been seen to accept and refuse."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordhive.bee.hive import MIN_LENGTH, Hive, matching
from wordhive.errors import InputError, quoted
from wordhive.words.letters import capitals

_WORDS_OF_A_HIVE = 1024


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
        # A forecast asks about each of its words several times.
        self.verdict = lru_cache(_WORDS_OF_A_HIVE)(self._verdict)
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

    def _verdict(self, word: str) -> Verdict | None:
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

    def answers(self, hive: Hive, day: date | None) -> frozenset[str] | None:
        """The full list for this hive on this day, or on any day, with the user's later marks."""
        # The Times sets some hives again years later, with a slightly different list. A list that
        # is pasted with no date is taken for yesterday's, which may be a day too early.
        lists = (
            lesson.accepted
            for lesson in reversed(self._lessons)
            if lesson.complete
            and hive.same_puzzle(Hive(lesson.letters))
            and not (day and lesson.day and (day - lesson.day).days > 1)
        )
        listed = next(lists, None)
        if listed is None:
            return None

        def is_answer(word: str) -> bool:
            verdict = self.verdict(word)
            return verdict.accepted if verdict and verdict.marked else word in listed

        return frozenset(filter(is_answer, self.ever_accepted(hive)))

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
    from wordhive.words.bundled import load_bundled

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
