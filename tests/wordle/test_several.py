import itertools
import math
import random
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhive.errors import InputError
from wordhive.job import CancelledError, Job
from wordhive.wordle.advice.shortlist import LOSS
from wordhive.wordle.advice.splits import DELAY_GROWTH
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.reasons import joint_reason
from wordhive.wordle.coach.review import review_moments
from wordhive.wordle.colours import Row, colours_for
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.play import Player, play_boards
from wordhive.wordle.several.layout import lay_out
from wordhive.wordle.several.playouts import Playouts
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled
from wordhive.words.reading import read_list

QUORDLE = "GLOAT CLASP USAGE BONGO"


def boards_after(guesses, answers):
    guesses, boards = guesses.split(), []
    for answer in answers.split():
        played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        rows = tuple(Row(guess, colours_for(guess, answer)) for guess in played)
        boards.append(Clues(rows, length=len(answer)))
    return boards


def choice_on(solver, boards, allowed):
    played = max(len(board.rows) for board in boards)
    return solver.choice(boards, list(map(solver.candidates, boards)), allowed - played)


def final(choice):
    return choice.final_advice(Job())


@pytest.fixture(scope="module")
def solver_of(tmp_path_factory):
    def make(words):
        path = tmp_path_factory.mktemp("list") / "words.txt"
        path.write_text("\n".join(words))
        return Solver(read_list(path, Job()).lexicon, len(words[0]))

    return make


def least_cost(words, boards, turns):
    """Every guess at every turn, on equally likely answers."""

    @cache
    def cost(cases, turns):
        if cases == ((),):
            return LOSS if turns < 0 else 0
        costs = []
        for guess in words:
            groups = {}
            for case in cases:
                shown = tuple(colours_for(guess, answer) for answer in case)
                groups.setdefault(shown, []).append(tuple(a for a in case if a != guess))
            if list(groups.values()) != [list(cases)]:
                costs.append(len(cases) + sum(cost(tuple(g), turns - 1) for g in groups.values()))
        return min(costs)

    cases = tuple(itertools.permutations(words, boards))
    return cost(cases, turns) / len(cases)


@settings(max_examples=20)
@given(
    st.lists(st.text("QXZJ", min_size=4, max_size=4), min_size=3, max_size=6, unique=True),
    st.integers(2, 5),
)
def test_an_endgame_matches_a_plain_search(solver_of, words, turns):
    advice = final(choice_on(solver_of(words), [Clues(length=4)] * 2, turns))
    best = advice.suggestions[0]
    assert not advice.estimated
    assert best.expected + LOSS * best.loss_chance == pytest.approx(least_cost(words, 2, turns))
    assert best.win_chance == pytest.approx(2 / len(words))


def plain_playout(guess, answers, boards):
    """The misses of one game, on equally likely words."""
    misses = 0
    while True:
        misses += guess not in answers
        boards = [
            [word for word in words if colours_for(guess, word) == colours_for(guess, answer)]
            for words, answer in zip(boards, answers, strict=True)
            if answer != guess
        ]
        answers = [answer for answer in answers if answer != guess]
        if all(len(words) == 1 for words in boards):
            return misses
        if len(boards) == 1:
            place = boards[0].index(answers[0])
            return misses + (1 + DELAY_GROWTH * math.log(place) if place else 0)
        guess = min(boards, key=len)[0]


@pytest.mark.parametrize("guess", ["MOUND", "FUZZY", "BOOZY"])
def test_playouts_match_plain_games(classic, guess):
    boards = list(map(classic.candidates, boards_after("SLATE CHIRP", "BIGOT GUSTY FLUNK")))
    layout = lay_out(classic.vocabulary, boards, 6, Job(), everyday=False)
    words = [list(board.words) for board in boards]
    games = [plain_playout(guess, answers, words) for answers in itertools.product(*words)]
    outlook = Playouts(layout, 20_000, Job()).outlook(layout.guess_for(guess))
    assert outlook.expected == pytest.approx(3 + np.mean(games), abs=0.01)
    assert outlook.worst == 3 + math.ceil(max(games))


def test_advice_is_quick_then_final_and_always_the_same(common):
    boards = boards_after("CRANE", QUORDLE)
    choice = choice_on(common, boards, 9)
    quick, advice = choice.advise(Job())
    best = advice.suggestions[0]
    assert (quick.final, advice.final, advice.estimated) == (False, True, True)
    assert advice == final(choice_on(common, boards, 9))
    assert choice.best_guess(Job()) == best.word
    assert choice.assess(best.word, Job()) == best
    assert choice.assess("QQQQQ", Job()).expected > best.expected + 0.5


def test_a_word_that_is_alone_by_weight_is_played_at_once(common):
    choice = choice_on(common, boards_after("CRANE", "BONGO CRAVE CRANK"), 8)
    assert len(choice.boards[2].words) > 1
    (best,) = final(choice).suggestions
    assert best.word == choice.best_guess(Job()) == "CRANK"
    assert joint_reason(best, choice).startswith("It is almost surely the answer on board 3,")


def test_two_boards_that_share_two_words_have_both(classic):
    boards = boards_after("TRILL DOGGY", "FRILL KRILL")
    choice = choice_on(classic, boards, 7)
    suggestions = final(choice).suggestions
    assert {(s.word, s.expected, s.win_chance) for s in suggestions} == {
        ("FRILL", 2, 1),
        ("KRILL", 2, 1),
    }
    assert "the answer on board 1 or 2" in joint_reason(suggestions[0], choice)
    assert not choice_on(classic, [*boards, boards[0]], 8).is_playable


def test_a_guess_is_spent_on_safety_only_while_one_is_spare(classic):
    boards = boards_after("SOUND", "SOUND FOUND")
    careful, desperate = (final(choice_on(classic, boards, n)).suggestions[0] for n in (4, 2))
    assert (careful.possible, careful.loss_chance) == (False, 0)
    assert desperate.possible
    assert desperate.loss_chance == pytest.approx(1 - desperate.win_chance)


@pytest.mark.parametrize(
    "boards",
    [boards_after("GLOAT CLASP", "GLOAT CLASP"), boards_after("QQQQZ", "QQQQQ CLASP")],
    ids=["solved", "nothing fits"],
)
def test_some_boards_get_no_advice(common, boards):
    choice = choice_on(common, boards, 7)
    assert list(choice.advise(Job())) == []
    with pytest.raises(InputError):
        choice.best_guess(Job())


def test_on_many_boards_the_likeliest_wins_are_weighed(classic):
    answers, draw = list(classic.candidates(Clues()).words), random.Random(1).sample
    missed = []
    for _ in range(6):
        boards = boards_after("SALET", " ".join(draw(answers, 32)))
        choice = choice_on(classic, boards, 37)
        likeliest = max(board.chances[0] for board in choice.boards.values())
        missed.append(likeliest - final(choice).suggestions[0].win_chance)
    assert max(missed) < 0.1


def test_everyday_games_keep_to_everyday_words():
    solver = Solver(load_bundled("wordle"), model=AnswerModel.COMMON, everyday=True)
    choice = choice_on(solver, [Clues()] * 4, 9)
    openers = [suggestion.word for suggestion in final(choice).suggestions]
    guesses = play_boards(Player(solver, guesses_allowed=9), QUORDLE.split(), Job())
    assert guesses[0] == openers[0]
    assert all(map(solver.vocabulary.is_everyday, [*openers, *guesses]))


@pytest.mark.parametrize("answers", ["JAZZ FIZZ", "ABSTRACTION COMFORTABLE"])
def test_any_list_and_length(answers):
    answers = answers.split()
    solver = Solver(load_bundled("sowpods"), len(answers[0]))
    assert set(answers) <= set(play_boards(Player(solver, guesses_allowed=7), answers, Job()))


def test_a_review_rates_every_guess(classic):
    guesses = "SALET QAJAQ GLOAT CLASP"
    boards = boards_after(guesses, "GLOAT CLASP")
    rows = [dict(enumerate(board.rows)) for board in boards]
    opener, waste, hit, last = review_moments(classic.moments(rows, 7), Job()).turns
    assert opener.skill > 90 > 50 > waste.skill
    assert waste.story.startswith(f"{waste.best} would have told you more.")
    assert hit.luck > 50
    assert hit.story.endswith("It solved board 1.")
    assert last.best


def test_advice_can_be_cancelled(common):
    job = Job(lambda _: job.cancel())
    with pytest.raises(CancelledError):
        list(choice_on(common, boards_after("CRANE", QUORDLE), 9).advise(job))
