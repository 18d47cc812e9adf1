from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import noon
from wordhive.bee.ranks import Standing
from wordhive.days import Series
from wordhive.errors import InputError
from wordhive.profile.figures import Figures, Scorebook, mark
from wordhive.profile.friends import ME
from wordhive.profile.start import Start, start_as_shown
from wordhive.wordle.game import Outcome

FIRST = date(2026, 1, 1)
LOST = 7
RESULTS = st.lists(st.sampled_from([None, 1, 3, 3, 4, 4, 6, LOST]), min_size=1, max_size=25)
"""A day each, up to today. None is a day that was missed."""


def day(number):
    return FIRST + timedelta(number)


def scores(results):
    return {day(n): Outcome(it != LOST, min(it, 6), 1) for n, it in enumerate(results) if it}


def book_of(results, start=None, **friends):
    players = {ME: scores(results)} | {name: scores(it) for name, it in friends.items()}
    starts = {Series.WORDLE: start} if start else {}
    return Scorebook([], starts, noon(day(len(results) - 1)), {}, {Series.WORDLE: players})


def counted_by_hand(results, *, is_day_over=False):
    wins = [it for it in results if it and it != LOST]
    judged = results if results[-1] or is_day_over else results[:-1]
    runs = [won * len(list(run)) for won, run in groupby(judged, lambda it: it in wins)] or [0]
    spread = {str(guesses): wins.count(guesses) for guesses in range(1, 7)}
    played, mean = sum(map(bool, results)), fmean(wins) if wins else None
    return Figures(played, len(wins), mean, runs[-1], max(runs), spread)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(RESULTS, st.data())
def test_a_start_on_any_day_gives_the_figures_of_the_whole_past(results, data):
    assert book_of(results).figures(Series.WORDLE) == counted_by_hand(results)

    days = data.draw(st.integers(1, len(results)))
    then = counted_by_hand(results[:days], is_day_over=days < len(results))
    counts = then.played, then.won, then.streak, then.best_streak
    # The Times' figures are said to be of yesterday if today's game is still to come.
    last = day(days - 1 - (days == len(results) and not results[-1]))
    start = Start(Series.WORDLE, last, *counts, tuple(then.spread.values()))
    known = [it if n >= days or data.draw(st.booleans()) else None for n, it in enumerate(results)]
    assert book_of(known, start).figures(Series.WORDLE) == counted_by_hand(results)

    here = counted_by_hand(known)
    without_spread = book_of(known, replace(start, spread=())).figures(Series.WORDLE)
    assert without_spread == replace(counted_by_hand(results), mean=here.mean, spread=here.spread)


def test_any_win_beats_a_loss_and_two_losses_draw():
    book = book_of([6, LOST, LOST, 3, 4, None], Ann=[LOST, LOST, 6, 4, None, 1])
    assert {it.name: it.head_to_head for it in book.rivals(Series.WORDLE)} == {
        "Ann": (2, 1, 1),
        ME: None,
    }
    assert [mark(it) for _, it in book.side_by_side(Series.WORDLE, day(2))] == ["6", "X"]
    assert book.side_by_side(Series.WORDLE, day(4)) == []


def test_a_friend_whose_day_is_ahead_keeps_the_streak():
    assert book_of([3, 3], Ann=[3, 3, 3]).figures(Series.WORDLE, "Ann").streak == 3


def test_a_bee_streak_is_of_days_played_and_waits_for_new_york():
    ranks = {0: Standing(100, 100, []), 2: Standing(70, 100), 3: Standing(8, 100, is_sure=True)}
    night = noon(day(5)).replace(hour=2)
    book = Scorebook([], {}, night, {day(number): it for number, it in ranks.items()})
    spread = {"Queen Bee": 1, "Genius": 1, "Good": 1}
    assert book.figures(Series.BEE) == Figures(3, 2, None, 2, 2, spread, estimates=1)
    assert list(map(mark, ranks.values())) == ["Queen Bee", "~Genius", "Good"]


@pytest.mark.parametrize(
    ("percent", "best", "spread", "won"),
    [(96, 9, (0,) * 6, 960), (96, 9, (0, 3, 60, 900, 0, 0), 963), (99, 993, (0,) * 6, 993)],
)
def test_typed_figures_give_the_wins_as_exactly_as_they_can(percent, best, spread, won):
    assert start_as_shown(FIRST, 1000, percent, (1, best), spread).won == won


@pytest.mark.parametrize(
    ("played", "percent", "streaks", "spread"),
    [(0, 0, (0, 0), ()), (10, 90, (1, 1), (5,)), (10, 90, (3, 2), ()), (1000, 101, (0, 0), ())],
)
def test_typed_figures_that_cannot_be_right_are_refused(played, percent, streaks, spread):
    with pytest.raises(InputError):
        start_as_shown(FIRST, played, percent, streaks, spread)
