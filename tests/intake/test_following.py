"""Keeping in step, from drawn pictures through the real reader."""

import itertools
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter
from wordhive.intake.following.follower import Follower, Update

from tests.screenshots.drawing import (
    DARK,
    LIGHT,
    STYLES,
    draw_board,
    draw_boards,
    draw_hive,
    game,
    games,
    turning,
)
from wordhive.bee.game import BeeGame
from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.profile.games import new_game
from wordhive.screenshots.reader import find_puzzle
from wordhive.screenshots.readings import HiveReading
from wordhive.ui.pictures import pixels_from_image
from wordhive.wordle import moves
from wordhive.wordle.colours import Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Place

pytestmark = pytest.mark.usefixtures("qapp")

ROWS = game("MURKY", "CRANE SLATE BURLY MURKY")
OTHER = game("GLOAT", "CRANE MOIST")
FOUR = "CRIMP CHOIR USAGE BONGO"


class Table:
    """The player's games of one kind, and a follower."""

    def __init__(self, state):
        self.follower, self.games = Follower(), {}
        self.start(state)

    def start(self, state):
        self.open = new_game(state, HelpLevel.ANSWERS, datetime.now(UTC))
        self.set(state)

    def set(self, state):
        self.open = self.games[self.open.id] = replace(self.open, state=state)

    def move(self, move, *arguments):
        self.set(move(self.open.state, *arguments))

    def see(self, image):
        sighting = find_puzzle(pixels_from_image(image), Job())
        is_bee = isinstance(self.open.state, BeeGame)
        if not sighting or isinstance(sighting.reading, HiveReading) != is_bee:
            return None
        outcome = self.follower.follow(sighting, self.open, self.played)
        if isinstance(outcome, Update):
            self.open = outcome.game
            (self.start if outcome.placed.is_another_game else self.set)(outcome.placed.state)
            self.follower.remember(self.open, outcome)
        return outcome

    @property
    def played(self):
        return [game for game in self.games.values() if not game.state.is_blank]

    @property
    def rows(self):
        return self.open.state.clues().rows


@pytest.fixture
def table():
    return Table(WordleGame())


def covered(image, rect, colour="#ffffff"):
    result = image.copy()
    with QPainter(result) as painter:
        painter.fillRect(rect, QColor(colour))
    return result


def covers(image):
    """The image with more and more of it hidden, from each side, and with a band across it."""
    width, height = image.width(), image.height()
    for share in (0.1, 0.17, 0.25, 0.33, 0.42, 0.6, 0.8):
        across, down = round(share * width), round(share * height)
        yield covered(image, QRect(0, 0, across, height), "#808080")
        yield covered(image, QRect(width - across, 0, across, height))
        yield covered(image, QRect(0, 0, width, down))
        yield covered(image, QRect(0, height - down, width, down), "#202020")
        yield covered(image, QRect(0, down, width, height // 6))


def test_each_entered_row_is_taken_until_the_game_ends(table):
    for count in range(len(ROWS) + 1):
        update = table.see(draw_board(ROWS[:count], typed="HOUSE" if count < 4 else ""))
        assert table.rows == ROWS[:count]
        assert update.is_over == (count == 4)
    assert len(table.played) == 1


def test_a_lost_game_is_over(table):
    assert table.see(draw_board(game("WATCH", "BATCH CATCH HATCH LATCH MATCH PATCH"))).is_over


@pytest.mark.parametrize(
    ("theme", "rows"),
    [(LIGHT, ROWS[:3]), (DARK, ROWS[:3]), (DARK, ROWS), (LIGHT, game("MURKY", "BURLY"))],
)
def test_a_row_that_is_turning_over_is_not_taken(table, theme, rows):
    table.see(draw_board(rows[:-1], theme))
    for turned, share in itertools.product(range(5), (1, 0.6, 0.1)):
        table.see(turning(rows, turned, share, theme))
        assert table.rows == rows[:-1], (turned, share)
    table.see(draw_board(rows, theme))
    assert table.rows == rows


@pytest.mark.parametrize("count", [1, 3])
def test_a_covered_or_scrolled_board_changes_nothing(table, count):
    board = draw_board(ROWS[:count])
    table.see(board)
    before = dict(table.games)
    for image in covers(board):
        table.see(image)
        assert table.games == before


@pytest.mark.parametrize("style", ["dordle", "quordle"])
def test_nor_do_several_boards(table, style):
    answers = FOUR if style == "quordle" else "CRIMP USAGE"
    boards = draw_boards(games(answers, "SLATE CHOIR"), STYLES[style], tile=36)
    table.see(boards)
    before = dict(table.games)
    assert table.open.state.rules.boards == len(answers.split())
    for image in covers(boards):
        table.see(image)
        assert table.games == before


def test_a_part_of_a_board_starts_no_game(table):
    for image in covers(draw_board(game("MURKY", "SLATE CLAMP"))):
        table.see(image)
        assert table.rows in ((), game("MURKY", "SLATE"), game("MURKY", "SLATE CLAMP"))
    assert len(table.played) <= 1


def test_a_message_over_an_old_row_does_not_hold_up_a_new_one(table):
    table.see(draw_board(ROWS[:3]))
    assert table.see(covered(draw_board(ROWS), QRect(130, 35, 120, 42), "#000000")).is_over
    assert table.rows == ROWS


@pytest.mark.parametrize(
    "correct",
    [
        lambda game: moves.turn_colour(game, Place(0, 0, 4)),
        lambda game: moves.colour_row(game, 0, 1, "YYYBB"),
        lambda game: moves.type_letters(moves.retype(game, 0, [3]), "T"),
        lambda game: moves.remove_row(game, 0),
        lambda game: moves.remove_row(game, 1),
    ],
)
def test_a_correction_stays(table, correct):
    table.see(draw_board(ROWS[:2]))
    table.move(correct)
    corrected = table.rows
    table.see(draw_board(ROWS[:2], DARK))
    assert table.rows == corrected
    table.move(moves.play_word, "BURLY")
    table.see(draw_board(ROWS[:3]))
    assert table.rows == (*corrected, ROWS[2])
    assert len(table.played) == 1


def test_a_correction_from_before_the_following_stays(table):
    table.move(moves.with_rows, ROWS[:2])
    table.move(moves.turn_colour, Place(0, 0, 4))
    corrected = table.rows
    table.see(draw_board(ROWS[:3]))
    assert table.rows == (*corrected, ROWS[2])


@pytest.mark.parametrize(("colours", "is_kept"), [("BYBBB", True), ("GYBBY", False)])
def test_a_row_coloured_ahead_of_the_screen_stays_if_it_is_a_correction(table, colours, is_kept):
    table.see(draw_board(ROWS[:1]))
    table.move(moves.add_row, Row("SLATE", colours))
    told = table.see(draw_board(ROWS[:2])).placed.told
    assert table.rows[1] == (Row("SLATE", colours) if is_kept else ROWS[1])
    assert ("Row 2 keeps your colours" in told) == is_kept


def test_words_typed_by_hand_get_their_colours(table):
    table.move(moves.type_letters, "CRANESLATEBU")
    table.see(draw_board(ROWS[:3]))
    assert table.rows == ROWS[:3]
    assert len(table.played) == 1


@pytest.mark.parametrize("count", [0, 2])
def test_a_word_that_is_tried_out_stays_until_one_is_entered(table, count):
    table.see(draw_board(ROWS[:count]))
    table.move(moves.play_word, "FORUM")
    table.see(draw_board(ROWS[:count], DARK))
    assert table.rows[-1].guess == "FORUM"
    table.see(draw_board(ROWS[: count + 1]))
    assert table.rows == ROWS[: count + 1]
    assert len(table.played) == 1


def test_a_row_that_cannot_be_read_waits_for_the_player(table):
    def smudged(rows):
        return covered(draw_board(rows), QRect(170, 100, 110, 45), "#000000")

    table.see(draw_board(ROWS[:1]))
    assert "row 2" in table.see(smudged(ROWS[:3])).placed.told
    assert table.rows == ROWS[:1]
    table.move(moves.add_row, ROWS[1])
    table.see(smudged(ROWS))
    assert table.rows == ROWS


@pytest.mark.parametrize("rows", [(), OTHER[:1], OTHER, game("GLOAT", "HOUSE")])
def test_another_puzzle_starts_another_game_and_the_first_is_found_again(table, rows):
    table.see(draw_board(ROWS[:2]))
    table.move(moves.turn_colour, Place(0, 0, 4))
    first, corrected = table.open.id, table.rows
    table.see(draw_board(rows))
    assert (table.rows, table.games[first].state.clues().rows) == (rows, corrected)
    table.see(draw_board(ROWS[:3]))
    assert (table.open.id, table.rows) == (first, (*corrected, ROWS[2]))


def test_the_same_opening_after_a_finished_game_is_another_game(table):
    table.see(draw_board(ROWS))
    table.see(draw_board(ROWS[:1]))
    assert [len(game.state.turns) for game in table.played] == [4, 1]


def test_a_doubtful_puzzle_replaces_nothing(table):
    table.see(draw_board(ROWS[:2]))
    table.see(draw_board(game("GLOAT", "XQZJV")))
    assert (table.rows, len(table.played)) == (ROWS[:2], 1)


def test_four_boards_from_empty_to_won(table):
    guesses = ["SLATE", *FOUR.split()]
    for count in range(len(guesses) + 1):
        boards = games(FOUR, " ".join(guesses[:count]))
        update = table.see(draw_boards(boards, STYLES["quordle dark"], tile=40))
        state = table.open.state
        assert [state.clues(board).rows for board in range(4)] == boards
        assert (state.rules.guesses, update.is_over) == (9, count == len(guesses))
    assert len(table.played) == 1


def test_a_hive_is_taken_once_and_keeps_its_corrections():
    table = Table(BeeGame())
    table.see(draw_hive("CBIEMNA"))
    assert table.open.state.hive.letters == "CBIEMNA"
    table.set(table.open.state.with_letter(1, "D").with_found(["CANE"]))
    before = dict(table.games)
    for image in [draw_hive("CANMEIB"), *covers(draw_hive("CBIEMNA"))]:
        table.see(image)
        assert table.games == before
    table.see(draw_hive("EXLINGC"))
    assert [game.state.hive.letters for game in table.played] == ["CDIEMNA", "EXLINGC"]
    table.see(draw_hive("CBIEMNA"))
    assert table.open.state.found == ("CANE",)
