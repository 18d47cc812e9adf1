"""A Bee's words, pasted as pictures."""

import pytest
from PIL.ImageQt import ImageQt

from tests.screenshots import bee_pages
from tests.screenshots.bee_pages import HIVE, WORDS
from tests.screenshots.test_text_page import ANSWERS
from tests.screenshots.test_text_page import HIVE as OTHER_HIVE
from wordhive.bee.hive import points


@pytest.fixture
def player(start, calendar):
    calendar.set("2025-03-03 12:00")
    return start()


def paste(player, sheet):
    player.paste(ImageQt(sheet.image).copy())


def test_found_words_add_up_from_every_view(player):
    paste(player, bee_pages.phone("Tide Inlet", typed="TREND", scale=2))
    assert (player.bee.state.cells[0], set(player.bee.state.found)) == ("E", {"TIDE", "INLET"})
    paste(player, bee_pages.desktop(WORDS[:4], count=9, typed="LINT", toast="Not in word list"))
    assert player.message.endswith("Open the game's list to show 3 more.")
    paste(player, bee_pages.opened(WORDS))
    assert sorted(player.bee.state.found) == WORDS
    assert len(player.stored) == 1


def test_the_hints_page(player):
    paste(player, bee_pages.hints(OTHER_HIVE, ANSWERS, sum(map(points, ANSWERS))))
    assert player.message == "Took the hints: 24 words."
    assert player.bee.state.hive.centre == "O"


def test_yesterdays_answers_teach_and_are_not_found_words(player):
    paste(player, bee_pages.desktop(WORDS[:2]))
    paste(player, bee_pages.yesterdays(OTHER_HIVE, ANSWERS, veil="#00000088"))
    assert player.items("Accepted words") == ANSWERS
    player.click("Learn this")
    player.settle()
    (lesson,) = player.window.workspace.profile.lessons.all()
    assert (str(lesson.day), sorted(lesson.accepted)) == ("2025-03-02", ANSWERS)
    assert (player.bee.state.cells[0], sorted(player.bee.state.found)) == (HIVE[0], WORDS[:2])
