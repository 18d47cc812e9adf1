"""What each level of help may show, with no window."""

import pytest

from tests.games import written_game
from wordhive.help_level import HelpLevel
from wordhive.wordle.screen import Part, Tab, screen_for
from wordhive.wordle.solution import solve

PLAYING = "TRILL=BGGGG"
SLIPPED = "RIGOR=YGGGG"
LOST = "CRANE=BBBBB MOIST=BBBBB PUPPY=BGBBG BUGGY=BGBBG DUDDY=BGBBG HULLY=BGBBG"
WON = "CRANE=BBBBG TOILS=BGBBY HOUSE=BGGGG MOUSE=GGGGG"
SEVERAL = "CLASP=BGYBB,BBBBB"


def screen(solver, rows, level):
    return screen_for(solve(written_game("2026-03-02", rows).state, solver), level)


@pytest.mark.parametrize(
    ("rows", "with_answers", "without"),
    [
        (PLAYING, {Part.ADVICE, Part.WORDS}, {Part.COUNT}),
        (SLIPPED, {Part.FIXES}, {Part.FIXES}),
        (LOST, {Part.REVIEW, Part.WORDS}, {Part.REVIEW}),
        (SEVERAL, {Part.ADVICE, Part.WORDS, Part.BOARD_CHOICE}, {Part.COUNT, Part.BOARD_CHOICE}),
    ],
)
def test_only_answers_names_a_word_of_an_unsolved_game(daily, rows, with_answers, without):
    assert screen(daily, rows, HelpLevel.ANSWERS).parts == with_answers
    for level in (HelpLevel.COUNTS, HelpLevel.HINTS):
        shown = screen(daily, rows, level)
        assert shown.parts == without
        assert not shown.names_words
        assert not shown.tells_stories
        assert shown.gives_hints == (level == HelpLevel.HINTS)


def test_a_won_game_tells_its_story_and_opens_its_turns_at_any_level(daily):
    won = screen(daily, WON, HelpLevel.COUNTS)
    turn = won.before(1)
    assert won.tells_stories
    assert (turn.solution.game.guesses, turn.played) == (("CRANE",), "TOILS")
    assert turn.tabs[0] == Tab.GROUPS
