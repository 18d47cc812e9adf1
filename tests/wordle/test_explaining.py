"""Groups and reasons."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordle.boards import board, final_advice, solved
from wordhive.job import Job
from wordhive.wordle.advice.adviser import risk
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.reasons import caution, figures, ranking_note, reason, verdict
from wordhive.wordle.colours import COLOUR_ORDER, colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.groups import fitting_colours, groups
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.play import coloured
from wordhive.wordle.rules import Rules
from wordhive.wordle.solution import solve
from wordhive.wordle.solver import Solver

answers = st.sampled_from(sorted(bundled_answers()))


def plain_groups(word, candidates):
    found = {}
    for answer, chance in zip(candidates.words, candidates.chances, strict=True):
        found.setdefault(colours_for(word, answer), {})[answer] = chance
    return found


@settings(max_examples=20)
@given(answers, answers, answers)
def test_groups_are_the_words_with_the_same_colours(daily, opener, word, answer):
    left = daily.candidates(Clues(coloured([opener], answer)))
    found, plain = groups(word, left), plain_groups(word, left)
    assert {g.colours: list(g.words) for g in found} == {c: list(g) for c, g in plain.items()}
    chances = sorted((sum(group.values()) for group in plain.values()), reverse=True)
    assert [group.chance for group in found] == pytest.approx(chances)
    likely = set(left.words[: left.likely])
    assert all(set(g.words[: g.likely]) == likely & set(g.words) for g in found)


@settings(max_examples=20)
@given(answers, answers, answers)
def test_an_offered_word_gets_the_fitting_colours_nearest_the_truth(daily, opener, word, answer):
    def clicks(shown):
        return sum(
            sum(group.values()) * ((COLOUR_ORDER.index(true) - COLOUR_ORDER.index(colour)) % 3)
            for colours, group in plain.items()
            for true, colour in zip(colours, shown, strict=True)
        )

    clues = Clues(coloured([opener], answer))
    plain = plain_groups(word, daily.candidates(clues))
    choices = plain.keys() - {"GGGGG"} or {"GGGGG"}
    shown = fitting_colours(word, daily.candidates(clues))
    assert shown in choices
    assert clicks(shown) == pytest.approx(min(map(clicks, choices)))


def test_an_offered_answer_does_not_arrive_all_grey(daily):
    assert fitting_colours("DRILL", daily.candidates(board("SLATE=BYBBB"))) == "BBBYB"
    assert fitting_colours("PLEAT", daily.candidates(board("CRANE=BBYBY BLEAT=BGGGG"))) == "GGGGG"


def test_nothing_to_explain_when_nothing_fits(daily):
    clues = board("RIGOR=YGGGG")
    assert groups("CRANE", daily.candidates(clues)) == []


@pytest.mark.parametrize(
    ("rows", "word", "sentence"),
    [
        ("TRILL=BGGGG", "FUDGE", "Can't be the answer, but tells the 4 apart."),
        ("TRILL=BGGGG", "MUMMY", "Can't be the answer, and does not tell the 4 apart."),
        ("TRILL=BGGGG", "DRILL", "Usually solves in 4. It has a 25% chance of being the answer."),
        ("CRANE=BBBBB", "CLOTS", "Can't be the answer, but usually leaves about 13 of the 263."),
        ("CRANE=BBBBB", "MOIST", "Usually solves in 4."),
        ("RIGOR=BGGGG", "VIGOR", "It is the only word that fits."),
        ("TRILL=BGGGG " * 5, "DRILL", "It has a 25% chance of being the answer."),
    ],
)
def test_a_reason(classic, rows, word, sentence):
    clues = board(rows)
    guess = classic.assess(clues, word, Job())
    assert reason(guess, classic.candidates(clues), len(clues.rows)) == sentence


def test_the_exact_figures_are_one_sentence(classic):
    choice = solved(classic, "TRILL=BGGGG").choice
    assert figures(choice.assess("DRILL", Job()), choice) == (
        "It takes 2.50 more guesses on average, this one counted; it wins now 25% of the time; "
        "it splits the 4 likely words into 2 groups of 3 at most."
    )


def test_a_quicker_word_ranks_lower_for_a_reason_that_shows(daily):
    hard = Solver(daily.lexicon, used=daily.used, hard=True, everyday=True)
    advice = final_advice(hard, board("STARE=BBYYY"))
    best, quicker, *_ = advice.suggestions
    assert quicker.expected < best.expected
    assert re.search(f"{quicker.word}.* more likely to lose the game", ranking_note(advice))
    assert verdict(quicker, best).endswith("but more likely to lose the game.")
    assert ranking_note(final_advice(daily, board("TRILL=BGGGG"))) == ""


def test_the_noise_of_played_out_games_does_not_show(common):
    choice = solve(WordleGame(Rules().with_boards(4)), common).choice
    advice, quick = choice.final_advice(Job()), choice.assess("QUICK", Job())
    assert caution(advice) == ranking_note(advice) == ""
    assert verdict(quick, advice.suggestions[0]) == "Slower than the advice."
    assert not any("lost" in figures(guess, choice) for guess in (quick, *advice.suggestions))


def test_a_game_that_cannot_be_won_says_so(common):
    advice = solved(common, *["FUZZY=BBBBB,BBBBB"] * 5, "TRILL=BGGGG,BBBBB").choice.final_advice
    assert caution(advice(Job())) == "This game can no longer be won."


def test_risk_is_a_chance_when_it_is_worth_knowing():
    assert [risk(chance) for chance in (0, 1e-4, 0.00504, 0.08, 0.5)] == [
        "",
        "",
        "1 game in 200 is lost",
        "1 game in 12 is lost",
        "50% of games are lost",
    ]
