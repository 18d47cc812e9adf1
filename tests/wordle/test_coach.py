"""Traps, hints, and the verdict on a word that the player is thinking of."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from tests.wordle.boards import solved
from wordhive.job import Job
from wordhive.wordle.clues import Clues, matching
from wordhive.wordle.coach.ignored import ignored_clues
from wordhive.wordle.colours import colours_for
from wordhive.wordle.hints.ladder import ladder
from wordhive.wordle.hints.thinking import Verdict, judge_word
from wordhive.wordle.hints.traps import find_trap, trap_warning
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.play import coloured
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Words

answers = st.sampled_from(sorted(bundled_answers()))
IRTH = "ADIEU=BBYBB", "STORY=BYBYB", "BIRTH=BGGGG"
WASTED = ("FUZZY=BBBBB",) * 4
TRAPS = "BATCH FIGHT FOUND SHAVE DRILL GRAVE TAUNT SPILL MOVER STARE".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def hard(daily):
    return Solver(daily.lexicon, used=daily.used, hard=True)


def played(solver, answer, *guesses):
    return solved(solver, *(f"{guess}={colours_for(guess, answer)}" for guess in guesses))


def hints_for(solution, board=0):
    return ladder(solution, board, Job())


def judged(solution, word):
    return judge_word(solution, word, Job())


@pytest.mark.parametrize(
    ("rows", "way_out"),
    [
        (IRTH, "first letter. One word that tries several first letters would settle it."),
        (["CATCH=BGGGG"], "several first letters would narrow it down."),
        (["SHAVE=GGGBG"], "only in the fourth letter."),
        (["AUDIO=BBBYB", "LIFTS=BYBBB", "PRICY=GGGBB"], "One of them, well chosen,"),
        ([*WASTED, "CATCH=BGGGG"], "This is your last guess"),
        ([*["FUZZY=BBBBB,BBBBB"] * 4, "CATCH=BGGGG,BBBBB"], "No guess is spare"),
    ],
)
def test_a_trap_says_what_would_get_out_and_is_the_first_hint(daily, rows, way_out):
    solution = solved(daily, *rows)
    warning, *others = hints_for(solution)
    assert way_out in warning
    assert warning == trap_warning(solution, 0)
    assert not re.search(r"\b[A-Z]+\b", warning)
    assert any("mean" in hint for hint in others)


def test_hard_mode_is_promised_no_word_that_it_forbids(hard):
    assert trap_warning(solved(hard, "CATCH=BGGGG"), 0).endswith("in turn. It may take luck.")
    assert trap_warning(solved(hard, *IRTH), 0).endswith("in turn. You have guesses enough.")
    ross = solved(hard, "HOUSE=BYBGB", "BASSO=BBYGY")
    assert trap_warning(ross, 0).endswith("One of them, well chosen, would narrow it down.")


@pytest.mark.parametrize("rows", [[], ["CRANE=BYBBB"], [*IRTH, "FIRTH=BGGGG"], ["RIGOR=YGGGG"]])
def test_no_trap(daily, rows):
    assert find_trap(solved(daily, *rows), 0) is None


def test_a_lost_game_has_no_warning(daily):
    assert trap_warning(solved(daily, *WASTED, "CATCH=BGGGG", "MATCH=BGGGG"), 0) == ""


def is_true_of(word, statement, clues):
    """Reads a hint as a player would."""
    letters = re.findall(r"\b[A-Z]\b", statement)
    numbers = [int(number) for number in re.findall(r"\d+", statement)]
    if statement.startswith("It has no"):
        return not set(letters) & set(word)
    if statement.startswith("Letter"):
        return word[numbers[0] - 1] == letters[0]
    if statement.startswith("Try"):
        return letters[0] in word
    if "vowel" in statement:
        return sum(letter in "AEIOU" for letter in word) == numbers[0]
    if "alphabet" in statement:
        (missing,) = Counter(word) - clues.lit
        return (missing <= "M") == ("first" in statement)
    repeats = {"No letter is repeated": False, "A letter is repeated": True}[statement]
    return repeats == (len(set(word)) < len(word))


@settings(max_examples=60)
@given(st.lists(answers, min_size=2, max_size=5, unique=True))
def test_each_hint_is_true_or_gives_its_chance_and_a_letter_stays_untold(daily, words):
    solution = played(daily, *words)
    clues, left = solution.boards[0].clues, solution.boards[0].candidates
    named = set()
    for hint in hints_for(solution):
        if hint.startswith("Careful") or "“" in hint:
            continue
        statement, claimed = re.fullmatch(r"(.*?)(?: \([<>]?(\d+)% likely\))?\.", hint).groups()
        holds = [is_true_of(word, statement, clues) for word in left.words]
        assert all(holds) == (claimed is None)
        assert 100 * left.chances @ holds == pytest.approx(int(claimed or 100), abs=1)
        named |= set(re.findall(r"(?<=Try )[A-Z]", statement))
    assert not named or set(left.words[0]) - set(clues.lit) - named


@pytest.mark.parametrize("rows", [IRTH, ["CATCH=BGGGG"], ["CRANE=BBYBY", "BLEAT=BGGGG"]])
def test_with_one_place_open_no_hint_counts_vowels_or_names_a_letter(daily, rows):
    told = " ".join(hints_for(solved(daily, *rows)))
    assert "mean" in told
    assert not re.search(r"vowel|repeated|\b[A-Z]\b", told)


def test_no_hint_settles_an_anagram(daily):
    (meaning,) = hints_for(solved(daily, "ANGLE=GGGYY"))
    assert meaning.startswith("It means")


def test_a_meaning_holds_no_part_of_its_word():
    solver = Solver(lexicon_of("few", ["GODCHILD", "SEAQUAKE"]), 8)
    for pattern in ("GOD", "SEA"):
        assert pattern not in " ".join(hints_for(solved(solver, pattern=pattern))).upper()


def test_hints_in_another_alphabet_do_not_count_vowels():
    solver = Solver(lexicon_of("few", ["ДОМА", "ДАМА", "ДЫМЫ", "РЕКИ", "ДУБЫ"]), 4)
    assert hints_for(solved(solver)) == [
        "No letter is repeated (60% likely).",
        "Try Д: it may be in the word (80% likely).",
    ]


def test_nothing_to_hint_at_when_nothing_fits_or_the_board_is_solved(daily):
    assert hints_for(solved(daily, "RIGOR=YGGGG")) == hints_for(solved(daily, "RIGOR=GGGGG")) == []


def test_a_weak_guess_names_what_it_ignores(daily):
    assert judged(solved(daily, *IRTH), "DIRTY") == Verdict(
        0,
        ("D is already grey.", "Y is already grey.", "It does not keep the green H."),
        "A weak guess. D and Y are already grey. It does not keep the green H.",
    )


@pytest.mark.parametrize(
    ("rows", "letters", "word", "sentence"),
    [
        (["CRANE=BYBBB"], {}, "MOIST", "It leaves out the yellow R."),
        (["CRANE=BYBBB"], {}, "FROST", "You have already tried R as letter 2."),
        (["SPEED=BBYBB"], {}, "EVOKE", "The word has only one E."),
        (["SPEED=BBYYB"], {}, "ELBOW", "The word has at least 2 E's."),
        ([], {"has_not": "Z", "pattern": "B"}, "BLITZ", "Z is already grey."),
        ([], {"pattern": "..X", "has_not": "AEU"}, "MOIST", "It does not keep the green X."),
    ],
)
def test_each_kind_of_ignored_clue(daily, rows, letters, word, sentence):
    clues = solved(daily, *rows, **letters).boards[0].clues
    assert list(map(str, ignored_clues(word, clues))) == [sentence]


@given(st.lists(answers, min_size=3, max_size=4, unique=True))
def test_a_word_ignores_a_clue_just_if_it_does_not_fit(daily, words):
    answer, *guesses = words
    lexicon, clues = daily.lexicon, Clues(coloured(guesses, answer))
    near = matching(lexicon, Clues(clues.rows[:1]))[:200]
    fitting = set(daily.candidates(clues).words)
    for word in (answer, *Words(lexicon, near)):
        assert (not ignored_clues(word, clues)) == (word in fitting)


def test_a_probe_that_gets_out_of_a_trap_is_a_good_guess(daily):
    verdict = judged(solved(daily, *IRTH), "MAGIC")
    assert verdict.text == "A good guess. It sets clues aside, but it gets you out of the trap."
    assert verdict.skill == 99
    assert verdict.ignored
    atch = solved(daily, "CATCH=BGGGG")
    assert "helps you out of the trap" in judged(atch, "BLIMP").text
    assert "may still be in the trap" in judged(atch, "MATCH").text


def test_a_probe_is_no_use_as_the_last_guess(daily):
    verdict = judged(solved(daily, *WASTED, "CATCH=BGGGG"), "BLIMP")
    assert verdict.skill == 0
    assert verdict.text.startswith("A weak guess. Only a word that fits can win now.")


@pytest.mark.parametrize(
    ("rows", "word", "text"),
    [
        (IRTH, "MAGIC", "Hard mode does not allow it. Letter 2 must be I."),
        (IRTH, "QIRTH", "It is not in the word list."),
        (IRTH, "BIRTH", "You have already played it."),
        (IRTH, "MIRTHS", "A guess has 5 letters, not 6."),
        (["RIGOR=GGGGG"], "VIGOR", "The game is over."),
        (
            ["RIGOR=YGGGG"],
            "VIGOR",
            "No word fits these colours, so there is nothing to judge it by.",
        ),
    ],
)
def test_a_word_that_cannot_be_judged(hard, rows, word, text):
    verdict = judged(solved(hard, *rows), word)
    assert (verdict.skill, verdict.text) == (0, text)


def test_on_several_boards_each_clue_names_its_board(common):
    verdict = judged(solved(common, "TRILL=BGGGG,BBBBB"), "DRILL")
    assert verdict.ignored == tuple(f"Board 2: {letter} is already grey." for letter in "RIL")
    assert "It uses every clue on board 1" in verdict.text


@pytest.mark.parametrize(
    ("rows", "rivals"),
    [
        (["HOUSE=BBBGB", "SISSY=BBBGY"], "TRYST PAYSD"),  # The only everyday word, and a rare one.
        (["AUDIO=BBBBB", "BECKS=BYBBB", "EVERY=YBGGB"], "WHERE THERE"),
        (["ADIEU=GBYBB,GYBBY", "ASTIR=GBBGB,GBBBB", "AGAIN=GBBGY,GBBBB"], "ANVIL AMNIO"),
    ],
)
def test_the_likely_word_gets_its_rivals_verdict(daily, rows, rivals):
    solution = solved(daily, *rows)
    first, second = (judged(solution, word) for word in rivals.split())
    assert (first.skill, first.text) == (second.skill, second.text)


@settings(max_examples=25)
@given(st.sampled_from(TRAPS), st.integers(0, 4), st.booleans(), st.data())
def test_rivals_that_differ_in_one_place_get_one_verdict(daily, word, place, is_hard, data):
    row = f"{word}={'G' * place}B{'G' * (4 - place)}"
    fitting = solved(daily, row).boards[0].candidates.words
    # A letter that the word has elsewhere colours the others differently.
    rivals = [rival for rival in fitting if rival[place] not in word] or [word]
    used = frozenset(data.draw(st.sets(st.sampled_from(rivals))))
    solutions = [
        solved(Solver(daily.lexicon, used=u, hard=is_hard), row) for u in (used, daily.used)
    ]
    verdicts = {judged(each, data.draw(st.sampled_from(rivals))) for each in solutions}
    assert len(verdicts) == 1


@settings(max_examples=25)
@given(st.lists(answers, min_size=5, max_size=6, unique=True))
def test_the_coach_names_no_word_that_fits(daily, words):
    answer, thought, *guesses = words
    solution = played(daily, answer, *guesses)
    texts = hints_for(solution)
    meanings = " ".join(re.findall("“.*”", " ".join(texts))).upper()
    for word in (answer, thought):
        verdict = judged(solution, word)
        texts += [verdict.text, *verdict.ignored]
    named = set(re.findall(r"[A-Z]{5}", " ".join(texts))) | set(re.findall(r"\w+", meanings))
    assert not named & set(solution.boards[0].candidates.words)


@pytest.mark.parametrize(("name", "has_meaning"), [("standard", True), ("french", False)])
def test_a_word_that_is_spelled_like_an_english_one_has_no_english_meaning(name, has_meaning):
    solution = played(Solver(load_bundled(name)), "CHAIR", "CHIEN", "RADAR")
    assert solution.boards[0].candidates.words[0] == "CHAIR"
    assert has_meaning == any("mean" in hint for hint in hints_for(solution))
