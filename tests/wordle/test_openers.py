import json

import pytest

from wordhive.job import Job
from wordhive.wordle import openers
from wordhive.wordle.advice.adviser import Outlook
from wordhive.wordle.advice.search import Search
from wordhive.wordle.clues import Clues
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled


def classic(wordhive, *arguments):
    lines = wordhive("openers", *arguments, "--answers", "classic", "--json").out.splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize(
    ("flags", "word", "total"), [((), "TARSE", 7907), (["--hard"], "SALET", 8120)]
)
def test_the_best_classic_openers_have_their_proven_totals(wordhive, flags, word, total):
    best, *others = classic(wordhive, *flags)
    assert (best["words"], best["cost"], round(2315 * best["expected"])) == ([word], 0, total)
    assert all(other["cost"] > 0 for other in others)


def test_a_word_is_rated_as_it_plays_out_and_a_fixed_second_word_costs_more(wordhive):
    alone, pair = classic(wordhive, "crane", "crane,moist")
    assert 2315 * alone["expected"] == pytest.approx(7925, abs=5)
    assert pair["words"] == ["CRANE", "MOIST"]
    assert 0.1 < pair["cost"] - alone["cost"] < 0.4


@pytest.mark.parametrize(("hard", "lengths"), [(False, [1, 3]), (True, [1, 2])])
def test_the_second_word_is_played_unless_the_first_wins_or_hard_mode_forbids_it(hard, lengths):
    solver = Solver(load_bundled("wordle"), model=AnswerModel.CLASSIC, hard=hard)
    position = solver.position(Clues(pattern="CRAN."), Job(), "MOIST")
    search = Search(position, 4, 10_000, Job())
    assert search.lengths(int(position.answers[0]), position.own_word) == lengths


def test_no_word_is_shown_as_better_than_the_best(monkeypatch):
    monkeypatch.setattr(openers, "_outlooks", {})
    monkeypatch.setattr(openers, "_search", lambda *_: Outlook("CRANE", 3.0, 6))
    rating = openers.rate(Solver(load_bundled("wordle")), ["CRANE"], Job())
    assert (rating.cost, rating.verdict()) == (0, "About as quick as TARSE, the best opener.")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cranes", "6 letters"),
        ("qqqqq", "not in the word list"),
        ("a,b,c", "not 3"),
        (",", "not 0"),
    ],
)
def test_a_bad_opener_is_refused(wordhive, typed, cause):
    outcome = wordhive("openers", "slate", typed)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
