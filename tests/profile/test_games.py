import csv
import io
from dataclasses import replace
from datetime import date

import pytest

from tests.games import bee_game, noon, wordle_game
from wordhive.bee.lessons import Lesson
from wordhive.bee.ranks import Standing
from wordhive.days import Series
from wordhive.errors import OutdatedError, StorageError
from wordhive.job import Job
from wordhive.profile.changes.games import RecordOutcomes, SaveGame
from wordhive.profile.changes.lessons import LearnBee
from wordhive.profile.changes.lists import AddList, RenameList
from wordhive.profile.changes.past_answers import AddPastAnswers
from wordhive.profile.changes.results import ImportResults
from wordhive.profile.figures import missing_outcomes, read_scorebook
from wordhive.profile.reports import Report, as_csv
from wordhive.wordle.history import AnswerModel, PastAnswer
from wordhive.words.reading import read_pasted_list

LOSS = "CRANE MOIST PUPPY BUGGY DUDDY HULLY"


def save(profile, *games):
    for game in games:
        profile.apply(SaveGame(game))
    return profile.games.summaries()


def march(day):
    return date(2026, 3, day)


def figures_on(day, profile, series=Series.WORDLE):
    return read_scorebook(profile, noon(march(day))).figures(series)


def test_a_game_comes_back_whole(profile):
    games = [wordle_game(march(2), "CRANE MOIST"), bee_game(march(1), "CBIEMNA", "CABIN")]
    save(profile, *games)
    assert profile.games.all() == games


@pytest.mark.parametrize(("today", "streak"), [(7, 2), (8, 2), (9, 0)])
def test_a_streak_counts_days_and_waits_for_today(profile, today, streak):
    won = [wordle_game(march(day), "CRANE MOIST") for day in (1, 2, 2, 3, 6, 7)]
    lost = wordle_game(march(4), LOSS, "FUZZY")
    archive = wordle_game(march(5), "MOIST", model=AnswerModel.COMMON)
    unfinished = wordle_game(march(8), "CRANE", "MOIST")
    save(profile, *won, lost, archive, unfinished)
    figures = figures_on(today, profile)
    assert (figures.streak, figures.best_streak) == (streak, 3)
    assert (figures.played, figures.won, figures.spread["2"]) == (6, 5, 5)


def test_a_loss_today_ends_the_streak(profile):
    save(profile, wordle_game(march(1), "MOIST"), wordle_game(march(2), LOSS, "FUZZY"))
    assert figures_on(2, profile).streak == 0


def test_a_second_try_mends_no_loss(profile):
    lost, won = wordle_game(march(2), LOSS, "FUZZY"), wordle_game(march(2), "FUZZY")
    save(profile, lost, replace(won, started=lost.started + 60))
    assert figures_on(2, profile).streak == 0


def test_outcomes_are_worked_out_once(profile):
    games = save(
        profile, wordle_game(march(1), "TARSE MOIST"), bee_game(march(1), "CBIEMNA", "CABIN")
    )
    for change in missing_outcomes(profile, games, Job()):
        profile.apply(change)
    games = profile.games.summaries()
    assert figures_on(1, profile, Series.BEE).spread == {"Good Start": 1}
    assert not list(missing_outcomes(profile, games, Job()))


@pytest.mark.parametrize(
    "damage", ["played = played", "outcome = '{'", "day = x'ff0a'", "played = 'x'"]
)
def test_brief_summaries_are_the_summaries_that_are_sound(profile, damage):
    archive = wordle_game(march(1), "CRANE", "MOIST", model=AnswerModel.COMMON)
    save(profile, archive, wordle_game(march(2), "MOIST"), bee_game(march(3), "CBIEMNA", "CABIN"))
    with profile.database.write() as connection:
        connection.execute(f"UPDATE games SET {damage} WHERE series = 'wordle'")
    assert sorted(profile.games.brief_summaries()) == sorted(profile.games.summaries())
    assert len(profile.games.summaries()) >= 2


def test_an_outcome_goes_with_the_state_that_it_was_for(profile):
    game = bee_game(march(1), "CBIEMNA", "CABIN")
    record = RecordOutcomes(((game, Standing(5, 100)),))
    save(profile, game)
    profile.apply(record)
    assert save(profile, replace(game, level="hints"))[0].outcome == Standing(5, 100)
    later = replace(game, state=game.state.with_found(["ACME"]), played=game.played + 1)
    profile.apply(SaveGame(later, after=(game,)))
    profile.apply(record)
    assert profile.games.summaries()[0].outcome is None


def test_an_export_keeps_a_name_that_looks_like_a_formula_as_text():
    game = wordle_game(march(2), "CRANE MOIST", list_name='=1+1,"x"')
    (row,) = csv.DictReader(io.StringIO(as_csv([Report(game, None)]).removeprefix("\ufeff")))
    assert (row["list"], row["rows"]) == ('\'=1+1,"x"', "CRANE=BBBBB MOIST=GGGGG")


@pytest.mark.parametrize("damage", ["'2026-13-45'", "CAST(x'41ff42' AS TEXT)", "x'00ff'", "7"])
@pytest.mark.parametrize(
    "place",
    [
        "games.day",
        "games.state",
        "lessons.day",
        "lessons.accepted",
        "past_answers.day",
        "past_answers.word",
    ],
)
def test_a_damaged_record_is_set_aside_alone(profile, warnings, place, damage):
    for day, word in ((1, "EMOJI"), (2, "GIZMO")):
        lesson = Lesson(march(day), "", frozenset([word]), frozenset())
        profile.apply(LearnBee(word, (lesson,), march(day)))
        profile.apply(AddPastAnswers((PastAnswer(word, march(day)),)))
        save(profile, bee_game(march(day), "CBIEMNA"))
    table, column = place.split(".")
    with profile.database.write() as connection:
        connection.execute(f"UPDATE {table} SET {column} = {damage} WHERE rowid = 1")
    dated = [answer for answer in profile.past_answers.all() if answer.day]
    assert sorted(map(len, (profile.games.all(), profile.lessons.all(), dated))) == [1, 2, 2]
    assert profile.database.read("SELECT source FROM damaged_records") == [(table,)]
    assert "set aside" in warnings[0]


def test_a_save_over_another_windows_move_is_refused(profile):
    game = bee_game(march(1), "CBIEMNA")
    theirs, ours = (replace(game, state=game.state.with_found([w])) for w in ("ACME", "CABIN"))
    save(profile, game)
    profile.apply(SaveGame(theirs, after=(game,)))
    with pytest.raises(OutdatedError):
        profile.apply(SaveGame(ours, after=(game,)))
    assert profile.games.all() == [theirs]


def test_added_games_join_those_that_are_stored(profile):
    begun, bee = wordle_game(march(1), "CRANE", "MOIST"), bee_game(march(1), "CBIEMNA", "CABIN")
    won = wordle_game(march(2), "SLATE MOIST")
    save(profile, begun, bee, won)
    before = profile.games.all()
    incoming = (
        wordle_game(march(1), "CRANE MOIST"),
        bee_game(march(1), "CANMEIB", "ACME"),
        wordle_game(march(2), "SLATE", "MOIST"),
        wordle_game(march(2), "PUDGY"),
    )
    done = profile.apply(ImportResults(incoming))
    assert (done.result, profile.apply(ImportResults(incoming)).result) == (3, 0)
    assert profile.games.get(begun.id).state.is_won
    assert profile.games.get(bee.id).state.found == ("CABIN", "ACME")
    assert [game.series for game in profile.games.on(march(2)) if game != won] == [None]
    profile.apply(done.undo)
    assert sorted(profile.games.all(), key=str) == sorted(before, key=str)


def test_a_rename_that_cannot_be_saved_renames_nothing(profile, monkeypatch):
    profile.apply(AddList(read_pasted_list("cabin zebra", "mine", Job()).lexicon))

    def fail():
        raise StorageError("The disk is full.")

    monkeypatch.setattr(profile.database, "write", fail)
    with pytest.raises(StorageError):
        profile.apply(RenameList("mine", "ours"))
    assert profile.library.names()[-1] == "mine"
