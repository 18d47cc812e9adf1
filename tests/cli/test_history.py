from tests.games import bee_game, wordle_game
from wordhive.profile.changes.games import SaveGame
from wordhive.wordle.history import AnswerModel


def test_no_games(wordhive, home):
    assert (wordhive("history").status, wordhive("history", "--json").out) == (1, "")
    assert not home.exists()


def test_games_come_newest_first(wordhive, profile):
    for game in (
        wordle_game("2026-03-02", "CRANE MOIST"),
        bee_game("2026-03-03", "CBIEMNA", "CINEMA ACME"),
        wordle_game("2026-03-01", "CRANE", "MOIST", model=AnswerModel.COMMON),
    ):
        profile.apply(SaveGame(game))
    bee, daily, archive = wordhive("history", "--json").records
    assert (bee["game"], bee["date"], bee["letters"]) == ("bee", "2026-03-03", "CBIEMNA")
    assert (bee["found"], bee["points"]) == (["CINEMA", "ACME"], 7)
    assert (daily["rows"], daily["number"]) == (["CRANE=BBBBB", "MOIST=GGGGG"], 1717)
    assert (archive["date"], archive["number"], archive["result"]) == (None, None, "unfinished")
    assert (
        wordhive("history").lines[1]
        == "2026-03-02  Wordle 1,717  Solved in 2  CRANE=BBBBB MOIST=GGGGG"
    )
