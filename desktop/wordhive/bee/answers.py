"""A past day's full answers, as pasted, and the hive that they belong to."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from wordhive.bee.forecast import forecast
from wordhive.bee.hive import CELLS, Hive
from wordhive.bee.lessons import Lesson, Verdicts, lesson_from_answers
from wordhive.bee.pasted_words import parse_words
from wordhive.errors import InputError

_NEARLY_ALL = 0.75


def lesson_from_paste(text: str, played: Mapping[date, Hive], otherwise: date) -> Lesson:
    """The hive is one that was played, the first that fits, or else the one that the words show."""
    words = parse_words(text)
    if not words:
        raise InputError("There are no words here.")
    for day, hive in played.items():
        with suppress(InputError):
            return lesson_from_answers(hive, words, day)
    letters = set("".join(words))
    centres = letters.intersection(*words)
    if len(letters) != CELLS or not centres:
        raise InputError("These are not one day's answers: they do not come from one hive.")
    if len(centres) > 1:
        raise InputError("These words do not show which letter was the centre: set the hive first.")
    return lesson_from_answers(
        Hive("".join([*centres, *sorted(letters - centres)])), words, otherwise
    )


def seems_partial(lesson: Lesson) -> bool:
    """Whether a day's answers are so few that they are more likely a player's found words."""
    expected = forecast(Hive(lesson.letters), Verdicts()).likely
    return len(lesson.accepted) < _NEARLY_ALL * len(expected)
