import numpy as np
import pytest

from tests.lexicons import lexicon_of
from tests.wordle.boards import advised, board
from wordhive.job import Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import Row
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.solver import Solver
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Lexicon

WORDLE = load_bundled("wordle")
is_everyday = Vocabulary(WORDLE, 5).is_everyday


def test_which_words_are_everyday():
    assert all(map(is_everyday, ["CRANE", "BOATS", "PARER"]))
    assert not any(map(is_everyday, ["PROWK", "GRRLS", "JAMES", "BITCH", "ZZZZZ"]))
    standard = Vocabulary(load_bundled("standard"), 6)
    assert (standard.is_everyday("PUZZLE"), standard.is_everyday("ZYGOMA")) == (True, False)
    assert Vocabulary(lexicon_of("strange", ["ÅÄÖЯ", "ЯÖÄÅ"]), 4).everyday.all()


@pytest.mark.parametrize("rows", ["ADIEU=BBBYB", "CRANE=BBYBB", "STARE=BBBBY"])
def test_everyday_advice_leaves_out_obscure_words(daily, everyday, rows):
    quick, final = everyday.advise(board(rows), Job())
    assert all(is_everyday(s.word) for s in (*quick.suggestions, *final.suggestions))
    assert not all(map(is_everyday, advised(daily, rows)))


@pytest.mark.parametrize("model", AnswerModel)
@pytest.mark.parametrize("hard", [False, True])
def test_everyday_openers(model, hard):
    advice = Solver(WORDLE, model=model, hard=hard, everyday=True).final_advice(Clues(), Job())
    assert all(is_everyday(opener.word) for opener in advice.suggestions)


def test_an_obscure_word_is_advised_when_it_is_the_likely_answer(everyday):
    assert advised(everyday, "DRILL=BGGGG GRIFT=BGGBB KRILL=BGGGG")[0] == "BRILL"


@pytest.mark.parametrize(("played", "is_needed"), [(0, False), (3, False), (4, True)])
def test_an_obscure_word_is_advised_only_when_it_is_needed_not_to_lose(played, is_needed):
    plain = lexicon_of("few", ["AÅÅÅ", "BÅÅÅ", "CÅÅÅ", "DÅÅÅ", "ЯABC"])
    lexicon = Lexicon("few", plain.alphabet, plain.blocks, {"zipf": np.array([4, 4, 4, 4, 0])})
    solver = Solver(lexicon, 4, everyday=True)
    clues = Clues((Row("ZZZZ", "BBBB"),) * played, pattern=".ÅÅÅ", length=4)
    advice = solver.final_advice(clues, Job())
    best = advice.suggestions[0]
    assert (best.word == "ЯABC", bool(advice.note)) == (is_needed, is_needed)
    assert solver.best_guess(clues, Job()) == best.word
    assert best.loss_chance == solver.assess(clues, best.word, Job()).loss_chance == 0


def test_new_letters_come_in_everyday_words_first_and_never_in_a_slur(daily, everyday):
    clues = board("ADIEU=BBBBB CROWS=BBBBB")
    known = [is_everyday(word) for word in everyday.fresh_words(Clues(has_not="ADIEUCROWS"), Job())]
    assert known[0]
    assert known == sorted(known, reverse=True)
    assert not {"GYPPY", "GYPSY"} & set(daily.fresh_words(clues, Job()))
    assert "GYPPY" not in daily.fresh_words(Clues(has_not="CRANESOLIDMUB"), Job())


def test_likely_words_lead_and_obscure_ones_follow(daily):
    clues = board("SLATE=BYBBB DRILL=BGGGG")
    left = daily.candidates(clues)
    assert left.words[: left.likely] == ["GRILL", "KRILL", "FRILL"]
    assert left.words[left.likely :] == ["BRILL", "PRILL"]
    stages = daily.candidates_by_row(clues)
    assert [(left.likely, len(left.words)) for left in stages] == [(98, 325), (3, 5)]


def test_if_only_obscure_words_fit_they_are_the_likely_ones(daily):
    left = daily.candidates(board("DRILL=BGGGG GRIFT=BGGBB KRILL=BGGGG"))
    assert (list(left.words), left.likely) == (["BRILL", "PRILL"], 2)


@pytest.mark.parametrize(
    ("word", "caveat"),
    [
        ("GRILL", ""),
        ("PLEAT", "used before"),
        ("BOATS", "a plural"),
        ("BAKED", "a past tense"),
        ("PROWK", "a rare word"),
        ("ZZZZZ", "not in the list"),
    ],
)
def test_a_word_that_is_marked_down_says_why(daily, word, caveat):
    assert daily.caveat(word) == caveat


def test_history_marks_no_word_down_in_the_archive(common):
    assert common.caveat("PLEAT") == ""
