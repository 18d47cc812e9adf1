import itertools
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from tests.wordle.boards import advised, board, final_advice
from wordhive.errors import InputError
from wordhive.job import CancelledError, Job
from wordhive.wordle.advice.position import NO_RULE
from wordhive.wordle.advice.shortlist import LOSS
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import MAX_GUESSES, Row, colours_for
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.play import Player, coloured, play
from wordhive.wordle.replies import reply_of
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled
from wordhive.words.catalogue import bundled_words
from wordhive.words.lexicon import Lexicon

WORDLE = load_bundled("wordle")


def fewest_guesses(words, weights, hard):
    """The plain search: every legal guess at every turn."""

    @cache
    def cost(answers, rows):
        best = float("inf")
        for guess in words:
            groups = {}
            for answer in answers:
                groups.setdefault(Row(guess, colours_for(guess, answer)), []).append(answer)
            if (len(groups) > 1 or guess in answers) and not (hard and broken_rule(guess, rows)):
                now = len(rows) + 1
                total = sum(
                    weights[guess] * (now + LOSS * (now > MAX_GUESSES))
                    if row.wins
                    else cost(tuple(group), (*rows, row))
                    for row, group in groups.items()
                )
                best = min(best, total)
        return best

    return cost(tuple(words), ()) / sum(weights.values())


@given(
    st.lists(st.text("ÅÄÖЯ", min_size=4, max_size=4), min_size=1, max_size=9, unique=True),
    st.lists(st.sampled_from([1, 1, 2, 8]), min_size=9, max_size=9),
    st.booleans(),
)
def test_the_search_finds_what_trying_everything_finds(words, heavy, hard):
    words = sorted(words)
    weights = dict(zip(words, heavy, strict=False))
    plain = lexicon_of("few", words)
    zipf = 2 * np.log10(list(weights.values()))
    solver = Solver(Lexicon("few", plain.alphabet, plain.blocks, {"zipf": zipf}), 4, hard=hard)
    best = final_advice(solver, Clues(length=4)).suggestions[0]
    assert best.expected + LOSS * best.loss_chance == pytest.approx(
        fewest_guesses(words, weights, hard)
    )


@pytest.mark.parametrize(
    ("opener", "hard", "fewest"), [("TARSE", False, 7907), ("SALET", True, 8120)]
)
def test_the_classic_games_take_the_proven_fewest_guesses(opener, hard, fewest):
    solver = Solver(WORDLE, model=AnswerModel.CLASSIC, hard=hard)
    player = Player(solver, opener)
    games = [play(player, answer, Job()) for answer in solver.candidates(Clues()).words]
    assert sum(map(len, games)) == fewest
    assert max(map(len, games)) == MAX_GUESSES
    if hard:
        for rows in (coloured(game, game[-1]) for game in games):
            assert not any(broken_rule(row.guess, rows[:n]) for n, row in enumerate(rows))


def test_a_word_that_cannot_be_the_answer_is_advised_where_it_saves_guesses(classic):
    best = final_advice(classic, board("TRILL=BGGGG")).suggestions[0]
    assert (best.possible, best.win_chance, best.expected, best.worst) == (False, 0, 2, 2)
    assert len({colours_for(best.word, f"{letter}RILL") for letter in "DFGK"}) == 4


def test_of_equals_a_candidate_comes_first_and_then_a_familiar_word(classic):
    assert advised(classic, "BACON=BYBBB PURSE=BBBBG WIFTY=BBBBB VEALE=BBGYG") == ["GLAZE", "GLADE"]
    suggestions = final_advice(classic, board("TARSE=BBYBY COULD=BBYBB")).suggestions
    order = [(s.expected, not s.possible) for s in suggestions]
    assert order == sorted(order)


def test_hard_mode_advises_only_legal_words():
    words = advised(Solver(WORDLE, hard=True), "CRANE=GBYBB CACTI=GGYYB")
    assert words[0] == "CATCH"
    assert "CAPUT" not in words


@given(st.lists(st.sampled_from(["EERIE", "LEVEL", "ALLEY", "RALLY", "CRANE"]), min_size=3))
def test_the_search_allows_the_guesses_that_hard_mode_does(words):
    answer, *guesses = words
    lexicon = lexicon_of("some", [*words, *WORDLE.spell(WORDLE.block(5)[::150])])
    position = Solver(lexicon, hard=True).position(Clues(), Job())
    spelled = [position.word(guess) for guess in range(len(lexicon))]
    rows, rule = [Row(guess, colours_for(guess, answer)) for guess in guesses], NO_RULE
    for row in rows:
        rule = position.rule_after(rule, spelled.index(row.guess), reply_of(row.colours))
    legal = [spelled[guess] for guess in position.legal(rule)]
    assert legal == [word for word in spelled if not broken_rule(word, rows)]


def test_the_best_guess_that_can_win_stands_beside_one_that_cannot(classic):
    advice = final_advice(classic, board("TRILL=BGGGG"))
    winner = advice.best_winner
    assert not advice.suggestions[0].possible
    assert (winner.word, winner.win_chance, winner.expected) == ("DRILL", 0.25, 2.5)


def test_a_family_of_words_in_hard_mode_does_not_stall_the_search():
    family = lexicon_of("family", [f"{letter}ÅÅÅ" for letter in "ABCDEFGHIJKLMNOPQRST"])
    best = final_advice(Solver(family, 4, hard=True), Clues(length=4)).suggestions[0]
    assert (best.expected, best.worst) == (10.5, 20)


def test_a_loss_is_avoided_at_the_cost_of_guesses(daily):
    early = final_advice(daily, board("WATCH=BGGGG")).suggestions[0]
    late = final_advice(daily, board("WATCH=BGGGG " * 4)).suggestions[0]
    assert (early.possible, late.possible) == (True, False)
    assert early.expected < late.expected


@pytest.mark.parametrize("hard", [False, True])
def test_an_unusual_answer_is_solved_within_six(hard):
    assert len(play(Player(Solver(WORDLE, hard=hard)), "EMOJI", Job())) <= MAX_GUESSES


def test_quick_advice_comes_first_and_is_near_the_final(daily):
    quick, final = daily.advise(board("CRANE=BYBBB"), Job())
    assert (quick.final, quick.estimated, quick.sampled) == (False, True, False)
    assert (final.final, final.estimated, final.sampled) == (True, False, False)
    assert quick.suggestions[0].expected == pytest.approx(final.suggestions[0].expected, abs=0.1)


@pytest.mark.parametrize("model", AnswerModel)
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("everyday", [False, True])
def test_an_empty_board_has_openers_at_once(model, hard, everyday):
    (advice,) = Solver(WORDLE, model=model, hard=hard, everyday=everyday).advise(Clues(), Job())
    assert advice.best_winner.possible
    assert (advice.final, advice.estimated, len(advice.suggestions)) == (True, True, 5)
    assert all(3.1 < suggestion.expected < 3.6 for suggestion in advice.suggestions)


@pytest.mark.parametrize("hard", [False, True])
def test_the_best_classic_opener_loses_no_game(hard):
    best = final_advice(Solver(WORDLE, model=AnswerModel.CLASSIC, hard=hard), Clues()).suggestions[
        0
    ]
    assert (best.worst, best.loss_chance) == (MAX_GUESSES, 0)


def test_nothing_is_advised_when_nothing_fits(daily):
    assert list(daily.advise(board("RIGOR=YGGGG"), Job())) == []
    assert final_advice(daily, board("RIGOR=YGGGG")).suggestions == ()
    with pytest.raises(InputError, match="No word fits"):
        daily.assess(board("RIGOR=YGGGG"), "CRANE", Job())


def test_play_follows_the_advice_at_every_turn(daily, classic):
    for solver, answer in itertools.product((daily, classic), ("VIGOR", "JOLLY", "WATCH")):
        rows = coloured(play(Player(solver, "CRANE"), answer, Job()), answer)
        for turn in range(1, len(rows)):
            assert final_advice(solver, Clues(rows[:turn])).suggestions[0].word == rows[turn].guess


def test_two_threads_get_the_same_advice_as_one(common):
    boards = [board(text) for text in ("CRANE=BYYBB", "SLATE=BBGBY", "CRANE=BYYBB")]
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(lambda clues: final_advice(common, clues), boards))
    assert together == [final_advice(common, clues) for clues in boards]


def test_the_users_own_word_is_weighed_as_the_advice_is(daily):
    clues = board("CRANE=BYYBB")
    best, second, *_ = final_advice(daily, clues).suggestions
    assert daily.assess(clues, second.word, Job()) == second
    wasted = daily.assess(clues, "ÑÑÑÑÑ", Job())
    assert (wasted.word, wasted.possible) == ("ÑÑÑÑÑ", False)
    assert wasted.expected == pytest.approx(best.expected + 1, abs=0.05)
    with pytest.raises(InputError, match="4 letters"):
        daily.assess(clues, "CRAN", Job())


def test_a_search_reports_progress_and_stops_when_cancelled(daily):
    def cancel_midway(fraction):
        seen.append(fraction)
        if fraction > 0.1:
            job.cancel()

    seen, job = [], Job(cancel_midway)
    with pytest.raises(CancelledError):
        list(daily.advise(board("CRANE=BYBBB"), job))
    assert seen == sorted(seen)


def test_an_offensive_word_is_advised_only_as_a_likely_answer(common):
    assert {"BITCH", "WHORE", "KIKES"} <= bundled_words("wordle-offensive")
    assert "BITCH" in common.candidates(board("WITCH=BGGGG")).words
    assert "BITCH" not in advised(common, "WITCH=BGGGG")
    assert advised(common, "WITCH=BGGGG BUMPH=GBBBG") == ["BITCH"]


def test_fresh_words_try_five_new_letters_and_split_well(common):
    clues = board("CRANE=BYBBB")
    words, left = common.fresh_words(clues, Job()), list(common.candidates(clues).words[:150])
    assert len(words) == 10
    assert all(len(set(word) - set("CRANE")) == 5 for word in words)
    best, poor = (len({colours_for(word, a) for a in left}) for word in (words[0], "JUMPY"))
    assert best > 1.5 * poor


def test_fresh_words_fall_back_on_fewer_letters_but_never_on_known_or_offensive_ones():
    lexicon = lexicon_of("few", ["BITCH", "LIGHT", "FIZZY", "MIMIC", "CRANE"])
    assert Solver(lexicon).fresh_words(Clues(has_not="E"), Job()) == ["LIGHT", "FIZZY", "MIMIC"]


@pytest.mark.parametrize(("length", "answer"), [(4, "QUIZ"), (6, "PUZZLE"), (11, "ABRACADABRA")])
def test_other_lengths(length, answer):
    standard = load_bundled("standard")
    words = [*standard.spell(standard.block(length)[::60]), answer]
    guesses = play(Player(Solver(lexicon_of("some", words), length)), answer, Job())
    assert guesses[-1] == answer
    assert len(guesses) <= MAX_GUESSES


def test_advice_on_a_huge_list_comes_from_a_sample_and_says_so():
    pick = random.Random(1).choices
    words = ["".join(pick("АБВГДЕЖЗИКЛМНОПР", k=7)) for _ in range(40_000)]
    solver = Solver(lexicon_of("huge", words), 7)
    clues = Clues(coloured(["АААААББ"], words[0]), length=7)
    advice = final_advice(solver, clues)
    assert (advice.sampled, advice.estimated) == (True, True)
    assert all(suggestion.word in solver.lexicon for suggestion in advice.suggestions)
    assert play(Player(solver, "АБВГДЕЖ"), words[0], Job())[-1] == words[0]
