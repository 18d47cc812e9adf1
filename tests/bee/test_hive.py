import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from wordhive.bee.hive import Hive, is_pangram, matching, points
from wordhive.words.bundled import load_bundled

SMALL = "ABCDEFGHI"
LARGE = "".join(map(chr, range(0x4E00, 0x4E00 + 150)))


def solve(lexicon, letters, min_length=4):
    return lexicon.words(matching(lexicon, Hive(letters), min_length))


@pytest.mark.parametrize(("letters", "count"), [("CBIEMNA", 91), ("EXLINGC", 99)])
def test_counts_on_sowpods(letters, count):
    assert len(solve(load_bundled("sowpods"), letters)) == count


def test_a_word_needs_four_letters_and_the_centre():
    words = set(solve(load_bundled("sowpods"), "CBIEMNA"))
    assert {"CINEMA", "AMBIENCE"} <= words
    assert not {"ACE", "BEANIE"} & words


@pytest.mark.parametrize(
    ("word", "worth", "pangram"),
    [("ACME", 1, False), ("CABIN", 5, False), ("AMBIENCE", 15, True), ("PLAUDIT", 14, True)],
)
def test_points(word, worth, pangram):
    assert (points(word), is_pangram(word)) == (worth, pangram)


@pytest.mark.parametrize(
    ("word", "cause"), [("ACE", "too short"), ("BEANIE", "centre"), ("CAKE", "no K")]
)
def test_objections_name_the_rule(word, cause):
    assert cause in Hive("CBIEMNA").objection(word)


@given(
    words=st.lists(st.text(SMALL, min_size=1, max_size=9), max_size=60),
    letters=st.permutations(SMALL + "Z"),
    min_length=st.integers(1, 6),
)
def test_masks_agree_with_the_plain_rule(words, letters, min_length):
    lexicon, hive = lexicon_of("some", words), "".join(letters[:7])
    plain = [word for word in lexicon if Hive(hive).allows(word, min_length)]
    assert solve(lexicon, hive, min_length) == plain


def test_letters_that_share_a_bit_are_told_apart():
    fits, lookalike = LARGE[:4], LARGE[64:68]
    lexicon = lexicon_of("large", [*LARGE, fits, lookalike])
    assert solve(lexicon, LARGE[:7]) == [fits]
