"""The game's own rank or Genius score, and what it does to the estimate."""

import json
from dataclasses import replace
from functools import reduce
from itertools import permutations

import pytest

from tests.bee.days import ANSWERS, HIVE, page_text
from wordhive.bee.game import BeeGame
from wordhive.bee.hive import points
from wordhive.bee.lessons import Verdicts
from wordhive.bee.ranks import GENIUS, RANKS, Shown, Standing
from wordhive.bee.solution import solve
from wordhive.errors import InputError
from wordhive.intake.bee.hints import parse_hints
from wordhive.intake.bee.rank import parse_rank, with_rank_of_page
from wordhive.intake.bee.seen import Seen, merge
from wordhive.words.bundled import load_bundled

GAME = BeeGame().with_hive(HIVE)
TOTAL = sum(map(points, ANSWERS))


def solved(game, *typed):
    game = reduce(lambda game, text: merge(parse_rank(text), game), typed, game)
    return solve(game, load_bundled("standard"), Verdicts())


@pytest.mark.parametrize("total", [47, 100, 235, 236])
def test_what_is_shown_allows_the_true_total_and_none_that_gives_another_rank(total):
    for score in range(1, total + 1):
        rank = Standing(score, total).rank
        _, _, least, most = Shown.of_rank(rank, score)
        assert least <= total <= most
        assert Standing(score, least).rank == Standing(score, most).rank == rank
    for rank in RANKS[1:]:
        _, _, least, most = Shown.of_threshold(rank, Standing(0, total).threshold(rank))
        assert least <= total <= most


def test_views_of_one_game_add_up_in_any_order():
    views = [parse_rank(text) for text in ("Nice 60", "amazing, 118 points", "Genius at 165")]
    games = {reduce(lambda game, it: merge(it, game), its, GAME) for its in permutations(views * 2)}
    assert [game.shown for game in games] == [Shown("Amazing", 118, 235, 236)]


@pytest.mark.parametrize("text", ["", "0", "Wizard", "-5", "123456", "Genius 1 2"])
def test_what_is_no_rank_is_refused(text):
    with pytest.raises(InputError, match="not a rank"):
        parse_rank(text)


def test_a_copied_page_gives_its_rank():
    page = "Hints\nGood Start\n7\nYou have found 2 words\nNice"
    assert with_rank_of_page(Seen(), page).shown == Shown.of_rank("Good Start", 7)
    assert with_rank_of_page(Seen(), "You have found 1 word\nNice") == Seen()


def test_every_answer_found_is_an_estimate_until_the_game_says_queen_bee():
    all_found = GAME.with_found(sorted(solved(GAME).missing)[4:])
    assert solved(all_found).standing.title == "Genius (estimate)"
    crowned = solved(all_found, "Queen Bee")
    assert (crowned.standing.title, crowned.missing) == ("Queen Bee", frozenset())


def test_the_genius_score_gives_the_days_points():
    solution = solved(GAME, str(Standing(0, TOTAL).threshold(GENIUS)))
    assert abs(solution.totals.points - TOTAL) <= 1
    assert solution.has_known_points


def test_a_rank_that_the_marked_words_cannot_explain_is_kept_and_shrinks_nothing():
    few = GAME.with_found(["CABIN"])
    solution = solved(few, "Genius")
    assert (solution.standing.rank, solution.doubts_shown) == (GENIUS, True)
    assert solution.missing == solved(few).missing


def test_sure_words_that_were_marked_by_hand_win_queen_bee_outright():
    game = GAME.with_hints(parse_hints(page_text(HIVE, ANSWERS))).with_found(ANSWERS - {"BECAME"})
    assert solved(game.with_marked("BECAME")).standing.title == "Queen Bee"


def test_it_survives_storage_and_a_restore():
    game = replace(GAME.with_marked("CABIN").with_refused("MICA"), shown=Shown.of_rank("Nice", 40))
    assert BeeGame.from_json(json.loads(json.dumps(game.to_json()))) == game
    assert GAME.joined(game) == game.joined(GAME) == game
