from datetime import date, timedelta

import numpy as np
import pytest

from tests.lexicons import lexicon_of
from tests.wordle.boards import board
from wordhive.wordle.clues import Clues
from wordhive.wordle.history import (
    USUAL_REPEATS,
    AnswerModel,
    PastAnswer,
    answers_of_2021,
    bundled_answers,
    fitted_repeats,
)
from wordhive.wordle.odds import has_times_odds
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Lexicon


def chances(solver, length=5):
    candidates = solver.candidates(Clues(length=length))
    return dict(zip(candidates.words, candidates.chances.tolist(), strict=True))


def test_classic_is_the_original_answers_equally_likely(classic):
    odds = chances(classic)
    assert len(odds) == 2315
    assert set(odds.values()) == {1 / 2315}


def test_no_allowed_word_is_ruled_out(daily, common):
    for odds in (chances(daily), chances(common)):
        assert len(odds) == 14_855
        assert min(odds.values()) > 0
        assert sum(odds.values()) == pytest.approx(1)
        assert list(odds.values()) == sorted(odds.values(), reverse=True)


def test_repeats_and_newcomers_get_their_shares(daily, classic):
    odds, used = chances(daily), bundled_answers()
    newcomers = odds.keys() - chances(classic).keys() - used
    assert len(used) == 1564
    assert len(answers_of_2021() & used) == 196
    assert sum(odds[word] for word in answers_of_2021()) == pytest.approx(0.08, abs=0.001)
    assert sum(odds[word] for word in used) == pytest.approx(0.11, abs=0.001)
    assert sum(odds[word] for word in newcomers) == pytest.approx(0.065, abs=0.002)


def test_the_shares_of_repeats_follow_the_players_own_answers():
    def refitted(words):
        answers = [
            PastAnswer(word, date(2026, 3, 1) + timedelta(n)) for n, word in enumerate(words)
        ]
        repeats, used = fitted_repeats(answers), bundled_answers() | set(words)
        return repeats, chances(Solver(load_bundled("wordle"), used=used, repeats=repeats))

    *early, waiting = sorted(answers_of_2021())[:51]
    later = sorted(bundled_answers() - answers_of_2021())[:50]
    usual, usual_odds = refitted([])
    repeats, odds = refitted(early)
    assert usual == USUAL_REPEATS
    assert repeats[:2] == pytest.approx((58 / 150, 3 / 150))
    assert odds[waiting] > 3 * usual_odds[waiting]
    assert odds[early[0]] == odds[later[0]]
    assert refitted(later)[0][:2] == pytest.approx((8 / 150, 53 / 150))


def test_a_plain_plural_or_past_is_far_less_likely_than_another_common_word(common):
    odds = chances(common)
    assert odds["CRANE"] > odds["LASER"] > 10 * max(odds["CARDS"], odds["BAKED"], odds["AALII"])


def test_only_daily_heeds_the_history():
    for model, lowered in ((AnswerModel.DAILY, True), (AnswerModel.COMMON, False)):
        before, after = (
            chances(Solver(load_bundled("wordle"), model=model, used=used))["CRANE"]
            for used in (frozenset(), frozenset({"CRANE"}))
        )
        assert (after < before / 5) == lowered


def test_counts_follow_the_model(classic, common):
    clues = board("SLATE=BYBBB BROIL=BBYBY LOLLY=BGGGG")
    assert len(common.candidates(clues).words) == 9
    assert [len(left.words) for left in classic.candidates_by_row(clues)] == [87, 15, 5]


def test_other_lists_ignore_the_model_and_go_by_frequency():
    borrowed = lexicon_of("mine", ["AALII", "HOUSE", "TOXIN"])
    assert not has_times_odds(borrowed, 5)
    assert not has_times_odds(load_bundled("wordle"), 6)
    assert list(chances(Solver(borrowed, model=AnswerModel.CLASSIC))) == ["HOUSE", "TOXIN", "AALII"]
    own = Lexicon("own", borrowed.alphabet, borrowed.blocks, {"zipf": np.array([4.0, 1.0, 2.0])})
    assert list(chances(Solver(own))) == ["AALII", "TOXIN", "HOUSE"]
    foreign = lexicon_of("de", ["KÄFIG", "GRÖßE", "HOUSE", "ÜBUNG"])
    assert set(chances(Solver(foreign)).values()) == {0.25}
