"""A merge adds knowledge, and loses none."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.intake.sightings import ANSWERS, grids, picture, share, view
from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.intake.bee import seen as bee
from wordhive.intake.wordle.merge import merge
from wordhive.intake.wordle.seen import Seen, Start, turns_of
from wordhive.wordle import moves
from wordhive.wordle.game import Letters, WordleGame
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Origin, Place

GUESSES = ("CRANE", "CLASP", "MOIST")
OPENERS = ("CRANE", "SLOTH", "PUDGY", "WHISK", "FJORD")


def merged(*sightings, game=None):
    game = game or WordleGame(Rules().with_boards(sightings[0].boards))
    for seen in sightings:
        game = merge(seen, game).game
    return game


def boards_of(game):
    return sorted(
        zip(*(row.partition("=")[2].split(",") for row in game.written_rows), strict=True)
    )


@st.composite
def games_and_views(draw):
    """Views of one game: a pair of boards or all, at any turn, with or without their words."""
    answers = draw(st.permutations(ANSWERS))[: draw(st.sampled_from([1, 2, 4, 8]))]
    guesses = [*draw(st.permutations(OPENERS))[:4], *draw(st.permutations(answers))]
    views = []
    for _ in range(draw(st.integers(1, 5))):
        so_far, pair = guesses[: draw(st.integers(1, len(guesses)))], draw(st.integers(0, 3)) * 2
        kinds = [picture(answers, so_far), share(answers, so_far)]
        if pair < len(answers):
            kinds.append(view(answers, so_far, slice(pair, pair + 2)))
        views.append(draw(st.sampled_from(kinds)))
    return answers, guesses, views


@given(games_and_views())
def test_the_same_sighting_twice_changes_nothing(drawn):
    *_, views = drawn
    game = merged(*views)
    assert merged(views[-1], game=game) == game
    assert boards_of(merged(*views, game=game)) == boards_of(game)


@given(games_and_views(), st.randoms())
def test_views_of_one_game_add_up_in_any_order(drawn, random):
    answers, guesses, views = drawn
    whole = picture(answers, guesses)
    assert merged(*random.sample([*views, whole], len(views) + 1)) == merged(whole)
    pairs = [view(answers, guesses, slice(n, n + 2)) for n in range(0, len(answers), 2)]
    # Until a word tells two boards apart, a view of one may as well be of the other.
    if len({grid[:4] for grid in grids(answers, guesses)}) == len(answers):
        shuffled = random.sample(views + pairs, len(views + pairs))
        assert boards_of(merged(*shuffled)) == boards_of(merged(whole))


@given(games_and_views())
def test_what_was_not_seen_is_never_grey(drawn):
    answers, _, views = drawn
    game = merged(*views)
    for board in range(len(answers)):
        rows = game.rows(board).values()
        assert any(all(row.allows(answer) for row in rows) for answer in answers)


@pytest.mark.parametrize("order", [1, -1])
def test_a_view_without_the_first_row_is_of_the_same_game(order):
    guesses = ("CRANE", "SLOTH", "PUDGY", "MURKY")
    first, second = [view(["MURKY"], guesses, first=1), picture(["MURKY"], guesses)][::order]
    game = merged(first, second, game=WordleGame(is_cropped=first.start != Start.FIRST))
    assert (game.guesses, game.is_cropped) == (guesses, False)


def test_a_game_that_was_seen_whole_takes_no_row_above_its_first():
    game = merged(picture(["MURKY"], ["SLOTH", "PUDGY"]))
    assert merge(picture(["MURKY"], ["CRANE", "SLOTH", "PUDGY"]), game) is None


def test_boards_out_of_view_are_unknown_until_they_are_seen():
    game = merged(view(ANSWERS[:4], GUESSES, slice(2)))
    assert game.written_rows[2] == "MOIST=BYBBG,-,?????,?????"
    assert (game.unseen_boards, game.rows(2)) == ([2, 3], {})
    assert WordleGame.from_json(game.to_json()) == game
    assert merged(view(ANSWERS[:4], GUESSES, slice(2, 4)), game=game).unseen_boards == []


def test_rows_that_could_be_of_either_board_wait_until_they_are_told_apart():
    guesses = ("CRANE", "MOIST", "WHIFF", "PUDGY")
    game = merged(picture(ANSWERS[:4], guesses[:3]))
    assert {game.turns[2].colours[board] for board in range(4)} == {"BBBBB"}
    lower = view(ANSWERS[:4], guesses, slice(2, 4), first=2)
    assert merged(lower, game=game).written_rows[3] == "PUDGY=?????,?????,?????,?????"
    higher = view(ANSWERS[:4], guesses, slice(2, 4), first=1)
    assert merged(higher, game=game).written_rows[3] == "PUDGY=?????,?????,BYBGB,BBBGB"


def test_a_solved_board_takes_no_later_row():
    guesses = ("CRANE", "GLOAT", "WHIFF", "CLASP")
    game = merged(picture(ANSWERS[:2], guesses[:3]))
    assert merged(view(ANSWERS[:2], guesses, slice(1, 2), first=2), game=game).is_won


def test_a_typed_words_greys_are_not_taken_for_boards_out_of_view():
    typed = moves.type_letters(WordleGame(Rules().with_boards(4)), "CRANE")
    game = merged(view(ANSWERS[:4], ["CRANE"], slice(2)), game=typed)
    assert game.unseen_boards == [2, 3]


def test_a_game_of_unknown_size_grows_as_more_boards_are_seen():
    game = WordleGame(Rules().with_boards(2), is_cropped=True)
    for first in range(0, 8, 2):
        pair = view(ANSWERS, GUESSES, slice(first, first + 2))
        game = merged(replace(pair, boards=2, may_have_more_boards=True), game=game)
    assert boards_of(game) == boards_of(merged(picture(ANSWERS, GUESSES)))
    assert (game.rules.boards, game.rules.guesses) == (8, 13)


def test_a_colour_that_was_seen_is_never_replaced():
    game = merged(picture(["MURKY"], ["CRANE"]))
    assert merge(picture(["GLOAT"], ["CRANE"]), game) is None
    assert merge(share(["GLOAT"], ["CRANE", "GLOAT"]), game) is None


def test_a_slip_of_the_hand_is_put_right_and_a_correction_stays():
    seen = picture(["MURKY"], ["CRANE", "SLOTH"])
    slipped = moves.turn_colour(moves.type_letters(WordleGame(), "CRANE"), Place(0, 0, 0))
    twice = moves.turn_colour(slipped, Place(0, 0, 1))
    assert merged(seen, game=twice) == merged(seen)
    assert merge(seen, slipped) is None  # It is two tiles out, so it may be another puzzle.
    corrected = moves.turn_colour(merged(seen), Place(0, 0, 0))
    assert merged(seen, game=corrected) == corrected


def test_a_doubt_gives_way_to_a_clear_view():
    seen = picture(["MURKY"], ["CRANE"])
    misread = replace(seen.turns[0], letters="CRAVE").with_colour(0, 3, "Y", Origin.DOUBTFUL)
    doubted = replace(seen, turns=(misread,))
    assert merged(doubted).doubts == [Place(0, 0, 3)]
    assert merged(doubted, seen) == merged(seen, doubted) == merged(seen)


def test_guesses_alone_have_no_colours_until_they_are_clicked_or_the_answer_is_known():
    guesses = Seen.of_words(("CRANE", "SLOTH"))
    game = merged(guesses)
    assert (game.written_rows, game.rows()) == (["CRANE=?????", "SLOTH=?????"], {})
    assert moves.turn_colour(game, Place(0, 0, 1)).written_rows[0] == "CRANE=BBBBB"
    told = merged(guesses, game=WordleGame(letters=Letters(answer="MURKY")))
    assert told.written_rows == ["CRANE=BYBBB", "SLOTH=BBBBB"]


def test_a_last_row_that_was_not_seen_is_no_loss():
    game = merged(Seen.of_words((*OPENERS, "MURKY")))
    assert not game.is_over
    assert moves.win_board(game).is_won


@given(st.permutations([bee.Seen(Hive("CBIEMNA")), bee.Seen(found=("CABIN",))] * 2))
def test_a_bees_parts_add_up_in_any_order(sightings):
    game = BeeGame()
    for seen in sightings:
        game = bee.merge(seen, game)
    assert game == BeeGame(tuple("CBIEMNA"), found=("CABIN",))


def test_a_hive_is_known_again_through_a_doubt_and_a_shuffle():
    game = BeeGame(tuple("CBIEMNA"))
    assert bee.merge(bee.Seen(Hive("CANMEIB")), game) == game
    assert bee.merge(bee.Seen(Hive("CDIEMNA"), unsure="D"), game) == game
    assert bee.merge(bee.Seen(game.hive), BeeGame(tuple("CDIEMNA"), unsure="D")) == game
    assert bee.merge(bee.Seen(Hive("CDIEMNA")), game) is None
    assert bee.merge(bee.Seen(found=("EXCEL",)), game) is None


def test_a_board_whose_neighbour_shows_nothing_may_be_either_of_its_pair():
    answers, guesses = ANSWERS[:4], ("CRANE", "MOIST", "CLASP", "PUDGY")
    first, _, *lower = grids(answers, guesses)
    turns = turns_of(guesses, (("?????",) * 3 + first[3:], *lower))
    game = merged(picture(answers, guesses[:2]), Seen(turns, Start.FIRST, 4))
    whole = picture(answers, guesses)
    assert merged(whole, game=game).written_rows == whole.written_rows
