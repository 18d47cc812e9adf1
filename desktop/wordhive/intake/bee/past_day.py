"""A past day's full answers, as pasted, and the hive that they belong to."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from wordhive.bee.forecast import forecast
from wordhive.bee.hive import Hive, is_pangram
from wordhive.bee.lessons import Lesson, Verdicts, lesson_from_answers
from wordhive.errors import InputError
from wordhive.intake.account import Account, Skipped
from wordhive.intake.bee.found_words import MAX_CHARACTERS, parse_words, stated_count, without_hive
from wordhive.intake.bee.hints import hive_shown, stated_centre
from wordhive.tables.dates import latest_day_named, parse_dates, split_dates
from wordhive.words.letters import capitals

NOT_OVER = "This puzzle is not over yet, and its answers would spoil it."
_PARTIAL = "This looks like only part of the day's answers, so no word is taken as refused."
_NEARLY_ALL = 0.75
_MOST_REFUSED_AT_THE_ENDS = 2
_DAYS_ANSWERS = range(10, 200)
"""How many words may pass for a day's answers. Real days have about 20 to 80."""
_LONGEST_HEADING = 200
_YESTERDAYS = re.compile(r"\byesterday['’]?s answers\b", re.IGNORECASE)
_OTHER_WORDS = re.compile(
    r"^.*\b(?:not (?:included|accepted|allowed|in\b)|(?:rejected|disallowed) words)",
    re.IGNORECASE | re.MULTILINE,
)


def past_day(
    text: str, played: Mapping[date, Hive], today: date, *, with_today: bool = False
) -> Account[Lesson] | None:
    """The lesson in a text that looks like one day's answers. It is yesterday's unless it says."""
    answers = answers_part(text[:MAX_CHARACTERS])
    words = parse_words(answers)
    # The game's own page of found words would teach that all others are refused.
    if len(words) not in _DAYS_ANSWERS or stated_count(answers) or not hives_of(words):
        return None
    is_todays = says("today", text) and not says("yesterday", text)
    account = read_days_answers(text, played, today if is_todays else today - timedelta(days=1))
    (lesson,) = account.taken
    if lesson.day and lesson.day >= today and not with_today:
        return Account((), (Skipped(1, str(lesson.day), NOT_OVER),))
    if seems_partial(lesson):  # They may be only the words that the player found.
        accepted_only = replace(lesson, refused=frozenset(), complete=False)
        return Account((accepted_only,), account.skipped, (_PARTIAL,))
    return account


def read_days_answers(text: str, played: Mapping[date, Hive], otherwise: date) -> Account[Lesson]:
    """One lesson. Its hive is the first in `played` that fits, else the one that the words show.

    `otherwise` is its day if neither the text nor `played` tells.
    """
    text = answers_part(text)
    words = parse_words(text)
    if not words:
        raise InputError("There are no words here.")
    stated = stated_day(text, otherwise)
    for day, hive in played.items():
        with suppress(InputError):
            return _account(text, words, hive, stated or day)
    return _account(text, words, hive_of_answers(words, text), stated or otherwise)


def answers_part(text: str) -> str:
    """Without the game's page above yesterday's answers, or a site's list of other words below."""
    if stated_count(text) is not None:
        text = _YESTERDAYS.split(text)[-1]
    headings = _OTHER_WORDS.finditer(text)
    ends = (each.start() for each in headings if hives_of(parse_words(text[: each.start()])))
    return text[: next(ends, None)]


def says(day: str, text: str) -> bool:
    """Whether it has "today's", say, as the Times' headings do. The word alone may be an answer."""
    return bool(re.search(rf"\b{day}['’]?s\b", text, re.IGNORECASE))


def stated_day(text: str, near: date) -> date | None:
    """Its first date, or one without a year in its heading."""
    days = parse_dates(split_dates(text)[0][:1])
    return next(iter(days.values()), None) or latest_day_named(text[:_LONGEST_HEADING], near)


def hives_of(words: list[str]) -> list[Hive]:
    """The hives that allow the most of these words, and nearly all. Every day has a pangram."""
    letter_sets = {"".join(sorted(set(word))) for word in words if is_pangram(word)}
    hives = [Hive(c + letters.replace(c, "")) for letters in sorted(letter_sets) for c in letters]
    allowed = {hive: sum(map(hive.allows, words)) for hive in hives}
    most = max(allowed.values(), default=0)
    return [hive for hive in hives if allowed[hive] == most >= _NEARLY_ALL * len(words)]


def seems_partial(lesson: Lesson) -> bool:
    """Whether they are so few as to be a player's found words, or a list with an end cut off."""
    expected = forecast(Hive(lesson.letters), Verdicts()).likely
    in_order = sorted(word for word in lesson.accepted if not is_pangram(word)) or [""]
    beyond = [word for word in expected if not in_order[0] <= word <= in_order[-1]]
    is_cut = len(set(beyond) - lesson.accepted) > _MOST_REFUSED_AT_THE_ENDS
    return is_cut or len(lesson.accepted) < _NEARLY_ALL * len(expected)


def hive_of_answers(words: list[str], text: str) -> Hive:
    """Where the words leave the centre in doubt, the text around them may name it."""
    hives = hives_of(words)
    if not hives:
        raise InputError("These are not one day's answers: they do not come from one hive.")
    centre = stated_centre(text)
    hives = [hive for hive in hives if hive.centre == centre] or hives
    if len(hives) == 1:
        return hives[0]
    joined = [word for word in words if word not in without_hive(words, hives[0])]
    shown = Hive(joined[0]) if joined else hive_shown(text)
    if shown and any(map(shown.same_puzzle, hives)):
        return shown
    raise InputError("These words do not show which letter was the centre: set the hive first.")


def _account(text: str, words: list[str], hive: Hive, day: date) -> Account[Lesson]:
    answers = without_hive(words, hive)
    lesson = lesson_from_answers(hive, answers, day)
    page = capitals(text)
    skipped = tuple(
        Skipped(page.partition(word)[0].count("\n") + 1, word, objection)
        for word in answers
        if (objection := hive.objection(word))
    )
    return Account((lesson,), skipped)
