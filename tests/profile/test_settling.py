"""A day's answers settle the rank of the game that was played that day."""

from dataclasses import replace
from datetime import date

import pytest

from tests.games import bee_game
from tests.pages import ANSWERS, LETTERS
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import lesson_from_answers
from wordhive.bee.ranks import Standing
from wordhive.help_level import HelpLevel
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.changes.lessons import LearnBee, MarkWord
from wordhive.profile.habits import missed_words

SUNDAY, MONDAY = date(2026, 3, 1), date(2026, 3, 2)
ALL_BUT_TWO = " ".join(word for word in ANSWERS if word not in ("ACME", "MENACE"))


def learn(profile, day=SUNDAY):
    lesson = lesson_from_answers(Hive("CANMEIB"), ANSWERS, day)
    return profile.apply(LearnBee("Answers", (lesson,), MONDAY))


def outcome(profile):
    return profile.games.summaries()[0].outcome


@pytest.fixture
def played(profile):
    profile.apply(SaveGame(bee_game(SUNDAY, LETTERS, f"{ALL_BUT_TWO} MANIC")))
    return profile


def test_a_word_that_was_no_answer_earns_nothing(played, wordhive):
    learn(played)
    assert outcome(played) == Standing(41, 48, ["ACME", "MENACE"])
    assert "Genius: 41 points, 2 words missed" in wordhive("history").out


def test_forgetting_the_answers_unsettles_the_rank(played):
    played.apply(learn(played).undo)
    assert outcome(played) is None


def test_a_later_mark_amends_the_answers(played):
    learn(played)
    played.apply(MarkWord("MANIC", True, LETTERS, SUNDAY, MONDAY))
    assert outcome(played) == Standing(46, 53, ["ACME", "MENACE"])


def test_the_same_hive_of_years_ago_settles_only_an_archive_game(played):
    learn(played, date(2021, 5, 5))
    assert outcome(played) is None
    archive = bee_game(MONDAY, LETTERS, ALL_BUT_TWO)
    played.apply(SaveGame(replace(archive, state=replace(archive.state, is_daily=False))))
    learn(played, date(2021, 5, 5))
    assert outcome(played).missed == ["ACME", "MENACE"]


def test_missed_words_add_up_and_keep_todays_secrets(played):
    played.apply(SaveGame(bee_game("2026-02-28", LETTERS, f"{ALL_BUT_TWO} MENACE")))
    played.apply(SaveGame(bee_game("2026-02-27", LETTERS)))
    learn(played)
    games, today = played.games.summaries(), bee_game(MONDAY, "CAMELOT")
    assert missed_words(games, [today]) == {"ACME": 2, "MENACE": 1}
    assert missed_words(games, [replace(today, level=HelpLevel.HINTS)]) == {"MENACE": 1}
