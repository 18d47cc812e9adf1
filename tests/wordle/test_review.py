import json
import re

import pytest

from tests.games import wordle_game, written_game
from tests.wordle.boards import board
from wordhive.errors import InputError
from wordhive.job import Job
from wordhive.wordle import moves
from wordhive.wordle.advice.adviser import Suggestion
from wordhive.wordle.coach.review import RowReview, luck
from wordhive.wordle.coach.skill import skill
from wordhive.wordle.colours import Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.play import Player, coloured, play
from wordhive.wordle.retry import retry
from wordhive.wordle.solution import review_game
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled

TRAPPED = "BATCH CATCH HATCH LATCH MATCH PATCH"


def game_of(guesses, answer=None, **rules):
    return wordle_game("2026-03-02", guesses, answer, **rules).state


def test_a_review(classic):
    rows = coloured(["TRILL", "DRILL", "FUDGE", "GRILL"], "GRILL")
    opener, gamble, probe, win = classic.review(rows, Job())
    assert (opener.left, opener.best) == (4, "TARSE")
    assert opener.skill < 85 < opener.luck
    assert (gamble.left, gamble.skill, gamble.luck) == (3, 50, 37)
    assert (probe.left, probe.skill, probe.luck) == (1, 99, 50)
    assert win == RowReview("GRILL", "GGGGG", 1, "GRILL", 99, 50, 0, win.story)
    assert win.story == "You found the only likely word."
    assert re.fullmatch(r"\w{5} would have told you more. Yours left 3 of 4.", gamble.story)


def test_a_review_goes_on_when_the_answer_is_not_in_the_list(classic):
    rows = coloured(["TARSE", "EMOJI", "ZZZZZ"], "ZZZZZ")
    *_, last = classic.review((*rows[:2], Row("FUZZY", "GGGGB"), rows[2]), Job())
    story = "No word in the list fitted by then, so ZZZZZ has no score."
    assert last == RowReview("ZZZZZ", "GGGGG", 0, "", 0, 0, 0, story)


def test_skill_falls_with_wasted_guesses_and_with_risk():
    def guess(expected, loss_chance=0):
        return Suggestion("CRANE", expected, 0, 3, False, loss_chance)

    assert [skill(guess(n), guess(2)) for n in (1.9, 2, 2.25, 3, 4)] == [99, 99, 74, 0, 0]
    assert skill(guess(2, loss_chance=1 / 3), guess(2)) == 66
    assert skill(guess(2, loss_chance=1), guess(2, loss_chance=1)) == 99


def test_hitting_one_word_in_four_is_lucky(classic):
    before = classic.candidates(board("TRILL=BGGGG"))
    assert [luck(Row("DRILL", colours), before) for colours in ("GGGGG", "BGGGG")] == [87, 37]


def test_a_toss_up_is_not_judged_by_a_history_that_the_player_cannot_see(everyday):
    *_, win = everyday.review(coloured(["SLATE", "BLEAT", "PLEAT"], "PLEAT"), Job())
    assert (win.best, win.skill, win.likely) == ("CLEAT", 99, 0)
    assert win.story == "It won, with 2 likely words to choose from."


@pytest.mark.parametrize(("guess", "scores"), [("BRILL", range(50, 100)), ("SLATE", range(1))])
def test_an_obscure_word_that_fits_is_reasonable_and_a_wasted_one_is_not(everyday, guess, scores):
    *_, last = everyday.review(coloured(["SLATE", "DRILL", guess], "GRILL"), Job())
    assert last.skill in scores


@pytest.mark.parametrize(
    ("guesses", "answer", "lesson", "turn"),
    [
        (TRAPPED, "WATCH", "When several words differ by one letter", 1),
        ("STARE PATCH MATCH LATCH HATCH BATCH", "WATCH", "When several words differ", 2),
        ("RIGOR RIGOR VIGOR", None, "When only one word fits", 1),
        ("RAISE CLOUT NYMPH GLYPH", None, "When few words are left", 2),
        ("SLATE BLEAT PLEAT", None, "Well played", None),
    ],
)
def test_the_lesson_is_what_would_most_have_helped(everyday, guesses, answer, lesson, turn):
    taught = review_game(game_of(guesses, answer), everyday, Job()).lesson
    assert (taught.text[: len(lesson)], taught.turn) == (lesson, turn)


@pytest.mark.parametrize(("last", "score"), [("PATCH", 99), ("CLAMP", 0), ("WALTZ", 0)])
def test_a_losing_guess_is_never_lucky_and_is_judged_only_on_whether_it_could_win(
    everyday, last, score
):
    *_, loss = everyday.review(coloured([*TRAPPED.split()[:-1], last], "WATCH"), Job())
    assert (loss.skill, loss.luck <= 50) == (score, True)
    assert not re.search("Lucky|more", loss.story)


def test_to_leave_one_word_of_several_is_never_unlucky(daily):
    before = daily.candidates(board("BATCH=BGGGG"))
    for answer in ("CATCH", "LATCH", "MATCH", "PATCH"):
        (row,) = coloured(["CLAMP"], answer)
        assert luck(row, before) >= 50


def test_a_story_names_no_offensive_word(everyday):
    probe = everyday.review(coloured(["STARE", "DOING", "FUZZY", "GLOAT"], "GLOAT"), Job())[2]
    assert "FAGOT" not in probe.story


def test_another_word_is_played_out_by_the_advice(everyday):
    guesses = play(Player(everyday, "STARE"), "PLEAT", Job())
    found = retry(game_of("SLATE BLEAT PLEAT"), everyday, 0, "STARE", Job())
    assert found.colours == ("BYYBY",)
    assert "where SLATE left 5." in found.text
    assert found.text.endswith(f"win in {len(guesses)}: {', '.join(guesses[1:])}.")


@pytest.mark.parametrize(
    ("row", "word", "told"),
    [(2, "WATCH", "It would have won, in 3."), (5, "CLAMP", "run out"), (1, "QQQQQ", "not in the")],
)
def test_a_lost_game_can_be_tried_again_once_its_answer_is_known(everyday, row, word, told):
    lost = game_of(TRAPPED, "WATCH")
    assert not retry(lost, everyday, row, word, Job()).colours
    assert told in retry(moves.reveal(lost, 0, "WATCH"), everyday, row, word, Job()).text


def test_several_boards_are_tried_again_together(common):
    game = written_game("2026-03-02", "STARE=BYYBB,YBGBB GLOAT=GGGGG,BGBYB CLASP=-,GGGGG").state
    found = retry(game, common, 1, "CLASP", Job())
    assert found.colours == ("BGYBB", "GGGGG")
    assert found.text.endswith("GLOAT.")


def test_an_answer_must_fit_its_board_and_is_stored_with_the_game():
    lost = game_of(TRAPPED, "WATCH")
    with pytest.raises(InputError, match="would not have given"):
        moves.reveal(lost, 0, "WITCH")
    told = moves.reveal(lost, 0, "WATCH")
    saved = json.loads(json.dumps(told.to_json()))
    assert WordleGame.from_json(saved) == told
    del saved["revealed"]
    assert WordleGame.from_json(saved) == lost
    assert moves.colour_row(told, 0, 0, "BBGGG").answers == [None]


def test_the_advices_own_game(everyday):
    rows, guesses = everyday.own_game("STARE", "PLEAT", Job()), Player(everyday, "STARE")
    assert [row.guess for row in rows] == list(play(guesses, "PLEAT", Job()))
    assert guesses.guess_after(rows[:1], Job()) == rows[1].guess
    assert everyday.own_game("STARE", "ZZZZZ", Job()) == ()


def test_a_gamble_that_the_odds_favour_is_explained():
    used = frozenset(["CATCH", "HATCH", "MATCH", "WATCH", "PATCH"])
    solver = Solver(load_bundled("wordle"), used=used, everyday=True)
    batch = solver.review(coloured(["CRANE", "MOIST", "PATCH", "BATCH"], "LATCH"), Job())[-1]
    assert batch.skill >= 85
    assert batch.story.startswith("It looks a gamble, but its rivals are rare or were used before.")
