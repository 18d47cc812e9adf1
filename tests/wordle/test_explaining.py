"""Groups, reasons and hints."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from tests.wordle.boards import board
from wordhive.job import Job
from wordhive.wordle.advice.adviser import risk
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.hints import ladder
from wordhive.wordle.coach.reasons import prospects, reason
from wordhive.wordle.colours import COLOUR_ORDER, colours_for
from wordhive.wordle.groups import fitting_colours, groups
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.play import coloured
from wordhive.wordle.solver import Solver

answers = st.sampled_from(sorted(bundled_answers()))


def hints_for(solver, clues):
    return ladder(clues, solver.candidates(clues), Job())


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
    assert groups("CRANE", daily.candidates(clues)) == hints_for(daily, clues) == []


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("FUDGE", "It cannot win now, but it tells the 4 apart."),
        ("FLOOD", "It cannot win now, but it splits the 4 into 3 groups, of 2 at most."),
        ("MUMMY", "It cannot win now, and it does not tell the 4 apart."),
        ("DRILL", "It wins now 25% of the time, and it splits the 4 into 2 groups, of 3 at most."),
    ],
)
def test_a_reason(classic, word, sentence):
    clues = board("TRILL=BGGGG")
    guess = classic.assess(clues, word, Job())
    outlook = f"About {guess.expected:.1f} more guesses, this one counted."
    assert reason(guess, classic.candidates(clues)) == f"{outlook} {sentence}"


def test_a_slim_chance_of_winning_is_not_the_reason(classic):
    guess = classic.assess(Clues(), "SLATE", Job())
    told = reason(guess, classic.candidates(Clues()))
    assert told.endswith("counted. It splits the 2,315 into 147 groups, of 221 at most.")


def test_the_last_word_needs_no_figures(classic):
    clues = board("RIGOR=BGGGG")
    vigor = classic.assess(clues, "VIGOR", Job())
    assert reason(vigor, classic.candidates(clues)) == "It is the only word that fits."
    assert prospects(vigor) == "100% now, 1.0 more"


def test_risk_is_a_chance_when_it_is_worth_knowing():
    assert [risk(chance) for chance in (0, 1e-4, 0.00504, 0.08, 0.5)] == [
        "",
        "",
        "1 game in 200 is lost",
        "1 game in 12 is lost",
        "50% of games are lost",
    ]


def is_true_of(word, statement):
    """Reads a hint as a player would."""
    letters = re.findall(r"\b[A-Z]\b", statement)
    numbers = [int(number) for number in re.findall(r"\d+", statement)]
    if statement.startswith("It has no"):
        return not set(letters) & set(word)
    if statement.startswith("Letter"):
        return any(word[number - 1] == letters[0] for number in numbers)
    if statement.startswith("Try"):
        return letters[0] in word
    if "vowel" in statement:
        return sum(letter in "AEIOU" for letter in word) == numbers[0]
    return {"No letter is repeated": True, "A letter is repeated": False}[statement] == (
        len(set(word)) == len(word)
    )


@settings(max_examples=40)
@given(st.lists(answers, min_size=2, max_size=4, unique=True))
def test_each_hint_is_true_or_gives_its_chance(daily, words):
    answer, *guesses = words
    clues = Clues(coloured(guesses, answer))
    left = daily.candidates(clues)
    for hint in hints_for(daily, clues):
        statement, claimed = re.fullmatch(r"(.*?)(?: \([<>]?(\d+)% likely\))?\.", hint).groups()
        if statement.startswith("It means"):
            holds = [word == left.words[0] for word in left.words]
        else:
            holds = [is_true_of(word, statement) for word in left.words]
        assert all(holds) == (claimed is None)
        assert 100 * left.chances @ holds == pytest.approx(int(claimed or 100), abs=1)
        assert answer not in hint


def test_hints_go_from_the_certain_to_the_probable_to_a_meaning(daily):
    assert hints_for(daily, board("CRANE=BYBBB TOURS=BBYYB"))[:2] == [
        "Letter 2 or 4 is U.",
        "No letter is repeated (95% likely).",
    ]
    *_, letter, meaning = hints_for(daily, board("CRANE=BBBYB TOILS=GGYBB"))
    assert letter == "Try X: it is in the word (>99% likely)."
    assert "poisonous" in meaning
    assert not any("means" in hint for hint in hints_for(daily, board("CRANE=YBYBB")))


def test_no_hint_fills_in_the_last_place(daily):
    assert not any("P" in hint for hint in hints_for(daily, board("CRANE=BBYBY BLEAT=BGGGG")))


def test_hints_in_another_alphabet_do_not_count_vowels():
    solver = Solver(lexicon_of("few", ["ДОМА", "ДАМА", "ДЫМЫ"]), 4)
    assert hints_for(solver, Clues(length=4)) == [
        "Try Д: it is in the word.",
        "A letter is repeated (67% likely).",
    ]
