"""Keeping in step, from drawn pictures through the real reader."""

import itertools
from dataclasses import replace
from datetime import timedelta

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from tests.intake.sightings import ANSWERS, Games, picture, view
from tests.screenshots.bee_pages import HIVE, WORDS, Sheet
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
from wordhive.bee.hive import Hive
from wordhive.intake.following import follow, sure_part
from wordhive.intake.pictures import Screenshot
from wordhive.intake.wordle.merge import merge
from wordhive.intake.wordle.seen import Start
from wordhive.job import Job
from wordhive.screenshots.reader import find_puzzle
from wordhive.ui.pictures import pixels_from_image
from wordhive.wordle import moves
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules
from wordhive.wordle.solution import solve
from wordhive.wordle.solver import Solver
from wordhive.wordle.tiles import Place
from wordhive.words.bundled import load_bundled

pytestmark = pytest.mark.usefixtures("qapp")

ROWS = game("MURKY", "CRANE SLATE BURLY MURKY")
OTHER = game("GLOAT", "CRANE MOIST")
FOUR = "CRIMP CHOIR USAGE BONGO"


class Table(Games):
    def see(self, image):
        sighting = find_puzzle(pixels_from_image(image), Job())
        seen = sighting and sure_part(sighting.reading)
        placed = seen and seen.game == self.open.state.kind and follow(seen, self.table)
        if placed:
            self.take(placed.game)
        return placed

    @property
    def rows(self):
        return self.open.state.clues().rows


@pytest.fixture
def table():
    return Table.blank(WordleGame())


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
        assert update.game.state.is_over == (count == 4)
    assert len(table.played) == 1


def test_a_lost_game_is_over(table):
    table.see(draw_board(game("WATCH", "BATCH CATCH HATCH LATCH MATCH PATCH")))
    assert table.open.state.is_over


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
    before = dict(table.by_id)
    for image in covers(board):
        table.see(image)
        assert table.by_id == before


@pytest.mark.parametrize("style", ["dordle", "quordle"])
def test_nor_do_several_boards(table, style):
    answers = FOUR if style == "quordle" else "CRIMP USAGE"
    boards = draw_boards(games(answers, "SLATE CHOIR"), STYLES[style], tile=36)
    table.see(boards)
    before = dict(table.by_id)
    assert table.open.state.rules.boards == len(answers.split())
    for image in covers(boards):
        table.see(image)
        assert table.by_id == before


def test_a_part_of_a_board_starts_no_game(table):
    for image in covers(draw_board(game("MURKY", "SLATE CLAMP"))):
        table.see(image)
        assert table.rows in ((), game("MURKY", "SLATE"), game("MURKY", "SLATE CLAMP"))
    assert len(table.played) <= 1


def test_a_message_over_an_old_row_does_not_hold_up_a_new_one(table):
    table.see(draw_board(ROWS[:3]))
    table.see(covered(draw_board(ROWS), QRect(130, 35, 120, 42), "#000000"))
    assert table.open.state.is_over
    assert table.rows == ROWS


@pytest.mark.parametrize(
    "correct",
    [
        lambda game: moves.turn_colour(game, Place(0, 0, 4)),
        lambda game: moves.colour_row(game, 0, 1, "YYYBB"),
        lambda game: moves.type_letters(moves.retype(game, 0, [3]), "T"),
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


@pytest.mark.parametrize("row", range(3))
def test_a_row_that_was_removed_comes_back_with_the_next(table, row):
    table.see(draw_board(ROWS[:3]))
    table.move(moves.remove_row, row)
    table.see(draw_board(ROWS))
    assert (table.rows, len(table.played)) == (ROWS, 1)


def test_a_correction_from_before_the_following_stays(table):
    table.move(moves.with_rows, ROWS[:2])
    table.move(moves.turn_colour, Place(0, 0, 4))
    corrected = table.rows
    table.see(draw_board(ROWS[:3]))
    assert table.rows == (*corrected, ROWS[2])


def test_a_slip_in_a_row_coloured_ahead_of_the_screen_is_put_right(table):
    table.see(draw_board(ROWS[:1]))
    table.move(moves.type_letters, "SLATE")
    table.move(moves.turn_colour, Place(0, 1, 1))
    table.see(draw_board(ROWS[:2]))
    assert table.rows == ROWS[:2]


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


def test_a_row_that_cannot_be_read_is_unknown_until_it_can(table):
    def smudged(rows):
        return covered(draw_board(rows), QRect(170, 100, 110, 45), "#000000")

    table.see(draw_board(ROWS[:1]))
    table.see(smudged(ROWS[:3]))
    assert table.open.state.written_rows[1:] == ["?????=?????", str(ROWS[2])]
    table.see(draw_board(ROWS))
    assert table.rows == ROWS


@pytest.mark.parametrize("rows", [(), OTHER[:1], OTHER, game("GLOAT", "HOUSE")])
def test_another_puzzle_starts_another_game_and_the_first_is_found_again(table, rows):
    table.see(draw_board(ROWS[:2]))
    table.move(moves.turn_colour, Place(0, 0, 4))
    first, corrected = table.open.id, table.rows
    table.see(draw_board(rows))
    assert (table.rows, table.by_id[first].state.clues().rows) == (rows, corrected)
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
        assert (state.rules.guesses, update.game.state.is_over) == (9, count == len(guesses))
    assert len(table.played) == 1


def test_boards_that_are_scrolled_through_add_up(table):
    def see(guesses, top):
        whole = draw_boards(games(FOUR, guesses), STYLES["quordle"], tile=40)
        half = whole.height() // 2
        return table.see(whole.copy(0, 0 if top else half, whole.width(), half))

    table.see(draw_boards(games(FOUR, "SLATE MOUND"), STYLES["quordle"], tile=40))
    assert see("SLATE MOUND BONGO", top=True).told.endswith("Scroll to boards 3 and 4.")
    assert table.open.state.written_rows[-1] == "BONGO=BBBBB,BYBBB,?????,?????"
    assert "Scroll" not in see("SLATE MOUND BONGO", top=False).told
    see("SLATE MOUND BONGO USAGE", top=False)
    see("SLATE MOUND BONGO USAGE CRIMP CHOIR", top=True)
    assert (table.open.state.is_won, len(table.played)) == (True, 1)


def test_a_part_of_the_boards_tells_neither_the_first_row_nor_the_guesses_allowed():
    answers, guesses = FOUR.split(), ["SLATE", "MOUND"]
    part = {"start": Start.FIRST, "may_have_more_boards": True, "guesses_allowed": 8}
    table = Games.blank(WordleGame())
    for seen in (view(answers, guesses, slice(2)), view(answers, guesses, slice(2, 4), first=1)):
        table.take(follow(replace(seen, **part), table.table).game)
    assert table.rows == "SLATE=BBBBB,BBBBB,?????,????? MOUND=YBBBB,BYBBB,BBYBB,BGBYB"
    assert [game.series for game in table.played] == ["quordle"]


def test_a_first_row_whose_greys_are_not_filled_in_is_taken(table):
    table.see(draw_boards(games("MEDAL HOWDY", "LEAST"), STYLES["dordle"], tile=40))
    assert table.open.state.written_rows == ["LEAST=YGYBB,BBBBB"]


def test_a_view_that_cannot_show_the_next_guess_says_so():
    answers, table = FOUR.split(), Games.blank(WordleGame())
    table.take(follow(picture(answers, ["SLATE", "MOUND"]), table.table).game)
    assert follow(picture(answers, ["SLATE"]), table.table).told.endswith("the newest row.")
    table.take(follow(picture(answers, ["SLATE", "MOUND", *answers[:2]]), table.table).game)
    solved = view(answers, ["SLATE", "MOUND", *answers[:2]], slice(2))
    assert follow(solved, table.table).told.endswith("Scroll to boards 3 and 4.")


@pytest.mark.parametrize(
    "views",
    [
        [(0, 2), (2, 4), (4, 5), (6, 8), (4, 6)],
        [(0, 2), (6, 8), (4, 8), (0, 4)],
        [(6, 8), (0, 2), (0, 4), (2, 6), (4, 8)],
    ],
)
def test_boards_find_their_order_however_the_player_scrolls(views):
    guesses, table = ["SLATE", "MOUND"], Games.blank(WordleGame())
    for first, end in views:
        table.take(follow(view(ANSWERS, guesses, slice(first, end)), table.table).game)
    assert table.open.state.written_rows == picture(ANSWERS, guesses).written_rows


def test_a_board_is_not_mistaken_for_another_with_the_same_first_row():
    answers = ["CRANE", "GHOST", "PLUMB", "WOUND", "STEAL", "MOUND", "LEAFY", "TASTE"]
    table = Games.blank(WordleGame())
    for first in (0, 2, 4, 6):
        table.take(follow(view(answers, ["SLATE"], slice(first, first + 2)), table.table).game)
    assert table.open.state.written_rows == picture(answers, ["SLATE"]).written_rows


def test_a_lone_new_row_in_a_part_of_the_boards_begins_no_other_game():
    answers, table = FOUR.split(), Games.blank(WordleGame())
    table.take(follow(picture(answers, ["SLATE"]), table.table).game)
    scrolled = view(answers, ["SLATE", "MOUND"], slice(2, 4), first=1)
    assert not follow(replace(scrolled, start=Start.FIRST, may_have_more_boards=True), table.table)


def part(answers, guesses, boards, first=0):
    """A view that is scrolled by whole rows, and so seems to be from the top of four boards."""
    seen = view(answers, guesses, boards, first)
    return replace(seen, start=Start.FIRST, boards=4, may_have_more_boards=True)


def test_later_rows_with_no_word_in_common_begin_no_other_game():
    answers, table = FOUR.split(), Games.blank(WordleGame())
    guesses = ["SLATE", "MOUND", "CHIRP", "PRISM", "TRICK"]
    table.take(follow(picture(answers, guesses[:2]), table.table).game)
    assert not follow(part(answers, guesses, slice(2), first=3), table.table)
    assert follow(part(ANSWERS, ["STEAL", "GLOVE"], slice(2)), table.table)


def test_scrolled_rows_are_not_put_on_a_board_whose_letters_they_contradict():
    guesses, table = ["SLATE", "MOUND", "LUMPY", "TRAIL"], Games.blank(WordleGame())
    for seen in (part(ANSWERS, guesses[:2], slice(2)), part(ANSWERS, guesses, slice(2, 4))):
        table.take(follow(seen, table.table).game)
    state = follow(part(ANSWERS, guesses, slice(4, 6), first=2), table.table).game.state
    assert state.rules.boards == 8
    assert state.allows(0, ANSWERS[0])


def test_an_octordle_that_passed_for_a_lost_quordle_goes_on():
    guesses = ["SLATE", "MOUND", "LUMPY", "TRAIL", "CRANE", "HOUSE", "BRICK", "WHIFF", "PRISM"]
    table = Games.blank(WordleGame())
    for first in (0, 2):
        table.take(follow(part(ANSWERS, guesses, slice(first, first + 2)), table.table).game)
    assert table.open.state.is_over
    table.take(follow(part(ANSWERS, guesses[:7], slice(4, 6)), table.table).game)
    assert [(game.series, game.state.is_over) for game in table.played] == [("octordle", False)]


def test_a_lone_board_that_looks_like_one_of_four_may_be_one_of_eight():
    guesses, table = ["SLATE", "MOUND", "LUMPY"], Games.blank(WordleGame())
    table.take(follow(picture(ANSWERS, guesses[:2]), table.table).game)
    seen = replace(view(ANSWERS, guesses, slice(1)), boards=4)
    assert follow(seen, table.table).game.id == table.open.id


@pytest.mark.parametrize("is_yesterdays", [False, True])
def test_a_new_game_is_followed_though_its_openers_are_those_of_an_unfinished_one(is_yesterdays):
    table, guesses = Games.blank(WordleGame()), ["SLATE", "MOUND"]
    table.take(follow(picture(ANSWERS[:4], guesses), table.table).game)
    table.now += timedelta(days=is_yesterdays)
    seen = replace(picture(ANSWERS[4:], guesses), may_have_more_boards=is_yesterdays)
    table.take(follow(seen, table.table).game)
    assert table.open.state.written_rows == seen.written_rows
    assert len(table.played) == 2


def test_a_boards_answer_gives_the_colours_that_were_never_in_view():
    answers, guesses = FOUR.split(), ["SLATE", "MOUND", *FOUR.split()]
    table = Games.blank(WordleGame())
    for seen in (view(answers, guesses, slice(2)), view(answers, guesses, slice(2, 4), first=1)):
        table.take(follow(seen, table.table).game)
    assert table.open.state.written_rows == picture(answers, guesses).written_rows


def test_a_board_that_is_out_of_view_is_not_advised_a_word_that_was_played():
    answers, guesses = FOUR.split(), ["SLATE", "MOUND", "BINGO", "BONGO"]
    state = merge(picture(answers, guesses[:3]), WordleGame(Rules().with_boards(4))).game
    solver = Solver(load_bundled("wordle"), everyday=True)
    assert "BONGO" in solve(state, solver).choice.sure_words
    state = merge(view(answers, guesses, slice(2)), state).game
    advice = solve(state, solver).choice.final_advice(Job())
    assert state.unseen_boards == [2, 3]
    assert advice.suggestions
    assert "BONGO" not in [suggestion.word for suggestion in advice.suggestions]


def test_a_strangers_finished_board_is_in_no_figure(table):
    table.see(draw_board(ROWS))
    assert (table.rows, table.open.series) == (ROWS, None)


def test_a_hive_is_taken_once():
    table = Table.blank(BeeGame())
    table.see(draw_hive("CBIEMNA"))
    table.move(BeeGame.with_found, ["CANE"])
    before = dict(table.by_id)
    for image in [draw_hive("CANMEIB"), *covers(draw_hive("CBIEMNA"))]:
        table.see(image)
        assert table.by_id == before
    table.see(draw_hive("EXLINGC"))
    assert [game.series for game in table.played] == ["bee", None]
    table.see(draw_hive("CBIEMNA"))
    assert table.open.state.found == ("CANE",)


@pytest.mark.parametrize("heights", [(9, 7, 13, 12), (7, 9, 12, 13)])
def test_a_pair_of_boards_that_looks_like_a_smaller_game_is_of_this_one(table, heights):
    def pair(answers, rows):
        boards = games(" ".join(answers), "SLATE MOUND")
        return draw_boards(boards, STYLES["wordle"], tile=36, height=rows)

    for first, rows in zip((0, 2, 4, 6), heights, strict=True):
        table.see(pair(ANSWERS[first : first + 2], rows))
    assert table.open.state.written_rows == picture(ANSWERS, ["SLATE", "MOUND"]).written_rows
    assert len(table.played) == 1


def test_a_view_with_more_than_openers_in_common_begins_no_other_game():
    table, guesses = Games.blank(WordleGame()), ["SLATE", "MOUND", *ANSWERS[:4]]
    table.take(follow(picture(ANSWERS[:4], guesses), table.table).game)
    assert follow(picture(ANSWERS[4:], guesses[:3]), table.table)
    assert not follow(picture(ANSWERS[4:], guesses[:4]), table.table)


def test_greys_that_look_typed_are_taken_once_another_board_shows_them_played(table):
    def see(answers, guesses):
        table.see(draw_boards(games(answers, guesses), STYLES["dordle"], tile=36, height=9))

    see("CRIMP CHOIR", "SLATE CRANE")
    see("USAGE BONGO", "SLATE CRANE WHIFF")
    assert len(table.open.state.guesses) == 2
    see("CRIMP CHOIR", "SLATE CRANE WHIFF")
    see("USAGE BONGO", "SLATE CRANE WHIFF")
    assert table.open.state.written_rows[-1] == "WHIFF=BBGBB,BGYBB,BBBBB,BBBBB"


def test_a_last_guess_that_looks_typed_is_taken_once_the_player_types_it(table):
    guesses = ["CRIMP", "CHOIR", "MOUND", "HOUSE", "BRICK", "SLATE", "WHIFF"]
    lost = draw_boards(games("CRIMP USAGE", " ".join(guesses)), STYLES["dordle"], tile=36)
    table.see(lost)
    assert not table.open.state.is_over
    table.move(moves.play_word, "WHIFF")
    table.see(lost)
    assert (table.open.state.is_over, table.open.state.written_rows[-1]) == (True, "WHIFF=-,BBBBB")


def test_words_are_taken_beside_a_hive_that_is_scrolled_partly_away():
    table = Games.blank(BeeGame().with_hive(Hive(HIVE)))
    page = Sheet()
    page.game(280, 75)
    page.found_list(620, 60, WORDS[:9])
    reading = Screenshot(page.pixels(), Job()).puzzle(load_bundled("wordle"), Hive(HIVE)).reading
    assert reading.unsure
    assert sorted(follow(sure_part(reading), table.table).game.state.found) == WORDS[:9]
