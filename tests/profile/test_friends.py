from datetime import date

import pytest

from tests.games import wordle_game
from wordhive.days import Series
from wordhive.errors import InputError, OutdatedError
from wordhive.profile.changes.backups import BackUp, Restore
from wordhive.profile.changes.results import ImportResults, RemoveFriend, RenameFriend, SetStart
from wordhive.profile.friends import ME, Result
from wordhive.profile.profile import Profile
from wordhive.profile.start import Start

START = Start(Series.WORDLE, date(2026, 3, 1), 10, 9, 2, 5, (0, 1, 3, 3, 1, 1))


def result(player, day, guesses):
    return Result(player, Series.WORDLE, date(2026, 2, day), True, guesses)


def everything(profile):
    friends = profile.friends
    return sorted(friends.results()), friends.names(), profile.starts(), profile.games.all()


@pytest.fixture
def chat():
    results = result("Ann", 1, 3), result("Ann", 2, 4), result("Bo", 2, 5), result("Bo", 3, 2)
    names = {"Ann": "Ann", "Bo": "Bo", "Cy": ME}
    return ImportResults((wordle_game("2026-02-01", "CRANE MOIST"),), results, names)


def test_an_import_adds_only_what_is_new(profile, chat):
    assert profile.apply(chat).result == 5
    again = profile.apply(chat)
    assert (again.result, again.undo, profile.friends.me) == (0, None, "Cy")


def test_each_change_is_undone_and_redone(profile, chat):
    renamings = RenameFriend("Ann", "Di"), RenameFriend("Di", "Bo")
    for change in (chat, *renamings, RemoveFriend("Bo"), SetStart(Series.WORDLE, START)):
        before = everything(profile)
        undo = profile.apply(change).undo
        after = everything(profile)
        redo = profile.apply(undo).undo
        assert everything(profile) == before != after
        profile.apply(redo)
        assert everything(profile) == after


def test_a_merge_keeps_one_result_a_day_and_both_names(profile, chat):
    undo = profile.apply(chat).undo
    profile.apply(RenameFriend("Ann", " Bo "))
    merged = [result("Bo", 1, 3), result("Bo", 2, 5), result("Bo", 3, 2)]
    assert everything(profile)[:2] == (merged, {"Ann": "Bo", "Bo": "Bo", "Cy": ME})
    with pytest.raises(OutdatedError):
        profile.apply(undo)
    assert len(profile.games.all()) == 1
    with pytest.raises(InputError, match="1 to 60"):
        profile.apply(RenameFriend("Bo", " "))


def test_a_backup_carries_it_all_and_brings_back_a_removed_friend(profile, chat, tmp_path):
    for change in (chat, SetStart(Series.WORDLE, START), BackUp(tmp_path / "backup.zip")):
        profile.apply(change)
    other = Profile(tmp_path / "other", pytest.fail)
    added = other.apply(Restore(tmp_path / "backup.zip")).result
    assert str(added) == "1 game, 4 friends' results and the Times' figures"
    assert everything(other) == everything(profile)
    for change in (RemoveFriend("Ann"), RenameFriend("Bo", "Di"), Restore(tmp_path / "backup.zip")):
        other.apply(change)
    assert [it.player for it in everything(other)[0]] == ["Ann", "Ann", "Di", "Di"]
    assert other.friends.names()["Ann"] == "Ann"


@pytest.mark.parametrize("figures", [(5, 6, 1, 1), (9, 9, 4, 3), (9, 2, 1, 3), (9, 9, 1, 1, (1,))])
def test_figures_that_contradict_each_other_are_refused(figures):
    with pytest.raises(InputError, match="cannot all be right"):
        Start(Series.WORDLE, date(2026, 3, 1), *figures)
