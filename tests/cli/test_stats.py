from datetime import date, timedelta

import pytest

from tests.games import bee_game, wordle_game
from wordhive.days import Series
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.changes.results import ImportResults, RenameFriend
from wordhive.profile.friends import ME, Result


@pytest.fixture
def played(profile):
    today = date.today()
    games = (
        wordle_game(today - timedelta(1), "SLATE COLIN MOULD"),
        wordle_game(today, "SLATE MOIST"),
    )
    results = (Result("Zoë", Series.QUORDLE, today, True, 7),)
    profile.apply(ImportResults(games, results, {"Sam": ME, "Zoë": "Zoë"}))
    profile.apply(SaveGame(bee_game("2024-03-02", "CBIEMNA", "CABIN")))


def test_nothing_played(wordhive, home):
    assert (wordhive("stats").status, wordhive("stats", "--json").out) == (1, "")
    assert not home.exists()


def test_each_series_that_was_played_has_an_object(wordhive, played):
    wordle, bee = wordhive("stats", "--json").records
    assert wordle == {
        "series": "wordle",
        "played": 2,
        "won": 2,
        "mean": 2.5,
        "streak": 2,
        "best_streak": 2,
        "spread": {"1": 0, "2": 1, "3": 1, "4": 0, "5": 0, "6": 0},
        "estimates": 0,
        "habits": [],
    }
    assert (bee["mean"], bee["spread"], bee["estimates"]) == (None, {"Good Start": 1}, 1)
    assert wordhive("stats").lines[0] == "Wordle: 2 played, 2 won, mean 2.50, streak 2 (best 2)"


def test_a_player_is_found_by_any_of_their_names_in_any_case(wordhive, profile, played):
    profile.apply(RenameFriend("Zoë", "Mum"))
    for name in ("ZOË", " mum"):
        [quordle] = wordhive("stats", "--player", name, "--json").records
        assert (quordle["series"], quordle["mean"], quordle["spread"]["7"]) == ("quordle", 7, 1)
    assert wordhive("stats", "--player", "sam").out == wordhive("stats").out


@pytest.mark.parametrize("name", ["Nobody", ""])
def test_an_unknown_name_is_answered_with_those_known(wordhive, played, name):
    result = wordhive("stats", "--player", name)
    assert (result.status, result.out) == (2, "")
    assert "Sam" in result.err
    assert "Zoë" in result.err
