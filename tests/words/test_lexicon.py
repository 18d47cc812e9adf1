"""The packed list, the bundled ones, their letters, and what is known of their words."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from wordhive.errors import InputError
from wordhive.words.bundled import load_bundled
from wordhive.words.catalogue import LANGUAGES, bundled_names
from wordhive.words.familiarity import find_in, frequencies, is_english
from wordhive.words.letters import (
    ENGLISH,
    capitals,
    common_letters,
    in_alphabet_order,
    parse_letters,
)
from wordhive.words.lexicon import Lexicon, Words

WORDS = st.text("ABCÑЯ", min_size=1, max_size=6)


def listing(text):
    return lexicon_of("test", text.split())


@given(st.sets(WORDS, min_size=1), st.lists(WORDS | st.just("Z")))
def test_a_lexicon_behaves_as_an_ordered_list(words, wanted):
    lexicon = lexicon_of("test", words)
    plain = sorted(words, key=lambda word: (len(word), word))
    assert list(lexicon) == plain
    assert lexicon.find(wanted).tolist() == [plain.index(w) if w in words else -1 for w in wanted]
    assert lexicon.masks.tolist() == [lexicon.mask(word) for word in plain]
    backwards = Words(lexicon, np.arange(len(plain))[::-1])
    assert (list(backwards), backwards[0]) == (plain[::-1], plain[-1])


def test_masks_are_right_all_through_a_long_list():
    sowpods = load_bundled("sowpods")
    some = np.arange(0, len(sowpods), 97)
    assert sowpods.masks[some].tolist() == [sowpods.mask(word) for word in sowpods.words(some)]


def test_the_bundled_lists():
    assert bundled_names() == ["standard", "sowpods", "wordle", *LANGUAGES]
    assert len(load_bundled("sowpods")) == 267_751
    wordle = load_bundled("wordle")
    assert (len(wordle), list(wordle.blocks)) == (14_855, [5])
    assert np.count_nonzero(wordle.facts["classic"]) == 2_315
    assert wordle.facts["classic"][wordle.find(["CIGAR", "AAHED"])].tolist() == [1, 0]
    with pytest.raises(InputError, match="no list named"):
        load_bundled("klingon")


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_list_is_in_order_without_repeats(name):
    lexicon = load_bundled(name)
    words, codes = list(lexicon), {ord(letter): lexicon.code(letter) for letter in lexicon.alphabet}
    assert words == sorted(set(words), key=lambda word: (len(word), word.translate(codes)))


def test_capitals_keep_one_character_a_letter():
    assert capitals("straße ẞ a\u030a ς ёж") == "STRAßE ß Å Σ ЁЖ"
    assert parse_letters(".n\u0303", also=".") == ".Ñ"
    with pytest.raises(InputError, match='"3" in "ab3" is not a letter'):
        parse_letters("ab3")


@pytest.mark.parametrize("order", ["NÑO", "AÄBOÖSßT", "AZÅÄÖ", "AZÆØÅ", "ГҐЕЁЄИІЇЙ", "ΑΆΒΩ", "LŁM"])
def test_alphabet_order(order):
    assert in_alphabet_order(reversed(order)) == order


def test_common_letters_follow_the_list():
    assert common_letters(listing("CAT DOG").letter_shares()) == ENGLISH
    loans = lexicon_of("loans", [*load_bundled("wordle"), "CAFÉ"])
    assert common_letters(loans.letter_shares()) == ENGLISH
    assert common_letters(listing("ÅKA ÄRA ÖGA BOK").letter_shares()) == ENGLISH + "ÅÄÖ"
    assert common_letters(listing("ЁЖ ЕДА").letter_shares()) == "АДЕЁЖ"


def test_frequencies_are_the_lists_own_or_else_the_standard_ones_or_else_alike():
    english = listing("THE QZQZ AARDVARK")
    everything = np.arange(3)
    the, nonsense, aardvark = frequencies(english, everything)
    assert the > 7 > aardvark > nonsense == 0
    assert find_in(listing("A THE"), english, everything).tolist() == [1, -1, -1]

    own = Lexicon("own", english.alphabet, english.blocks, {"zipf": np.array([1, 2, 3])})
    assert frequencies(own, everything).tolist() == [1, 2, 3]

    german = listing("DIE KÄFIG STRAßE")
    assert not is_english(german)
    assert frequencies(german, everything).tolist() == [0, 0, 0]
