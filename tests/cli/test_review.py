import pytest


def test_the_last_guess_is_the_answer(wordhive):
    (record,) = wordhive("review", "tarse", "toxin", "--answers", "classic", "--json").records
    first, last = record["rows"]
    assert list(first) == ["guess", "colours", "left", "best", "skill", "luck", "likely", "story"]
    assert (first["colours"], first["best"], first["skill"]) == ("GBBBB", "TARSE", 99)
    assert (last["colours"], last["left"]) == ("GGGGG", 1)
    assert last["luck"] > 90


def test_a_won_game_is_told_as_a_story(wordhive):
    lines = wordhive("review", "SLATE", "BLEAT", "PLEAT", "--everyday").lines
    assert lines[3].split() == ["PLEAT", "GGGGG", "won", "CLEAT", "99", "74"]
    assert lines[-1] == "It won, with 2 likely words to choose from."


def test_an_unfinished_game_as_a_table(wordhive):
    outcome = wordhive("review", "TRILL", "DRILL", "--answer", "grill", "--answers", "classic")
    assert outcome.lines[0].split() == ["Guess", "Colours", "Left", "Best", "Skill", "Luck"]
    assert outcome.lines[2].split()[:3] == ["DRILL", "BGGGG", "3"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["CRANE", "TOXIN", "--answer", "CRANE"], "more guesses follow"),
        (["CRANE", "QQQQQ"], "not in the list"),
        (["CRANE", "TOXINS"], "6 letters"),
        (["CRANE"] * 31, "at most 30"),
    ],
)
def test_bad_input(wordhive, arguments, cause):
    assert wordhive("review", *arguments).refused(cause)
