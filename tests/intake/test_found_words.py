import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhive.errors import InputError
from wordhive.intake.bee.found_words import MAX_CHARACTERS, parse_words


@pytest.mark.parametrize(
    "text",
    [
        "acme\ncinema\nambience",
        "Acme\r\nCinema\r\nAmbience\r\nacme\r\n",
        "acme cinema\tambience",
        "acme,cinema, ambience.",
        "acme, cinema and ambience",
        '["acme", "cinema", "ambience"]',
        "1. acme\n2. cinema\n3. ambience",
        "• acme (1 point)\n• cinema (6 points)\n• ambience (pangram) 15 pts",
        "4 letters: acme\n6-letter words\ncinema\nPangrams: ambience",
        "You have found 3 words\nacme\ncinema\nambience",
        "You’ve found 3 words: acme, cinema, ambience",
        "acme cinema ambience\nYou have found 3 words",
        "Spelling Bee\nRankings\nNice\n22\nYou have found 3 words\nAcme\nCinema\nAmbience\n"
        "Type or click\nC\nB\nI\nE\nM\nN\nA\nDelete\nEnter",
        "You have found 3 words\nSort by\nAcme\nCinema\nAmbience pangram\nAbout our games\nHelp",
        "Menu\nAcme\nCinema\nAmbience\nYou have found 3 words\nDelete\nEnter\nPrivacy\nTerms",
        "You have found 30 words\nAcme\nCinema\nAmbience\nDelete\nEnter\nPrivacy",
        "Yesterday’s Answers\nFriday, December 25, 2026\nEdited by Ann Other\nacme\ncinema\n"
        "ambience\nThese are all of the words in the puzzle.\nhttps://example.com/bee",
    ],
)
def test_words_as_people_paste_them(text):
    assert parse_words(text) == ["ACME", "CINEMA", "AMBIENCE"]


def test_words_that_the_page_also_uses_are_kept():
    words = ["FOUND", "NICE", "GENIUS", "MARCH", "POINT", "WORD", "DELETE", "ENTER"]
    assert parse_words(" ".join(words)) == words
    assert parse_words("You have found 8 words\n" + "\n".join(words)) == words


def test_a_heading_alone_has_no_words():
    assert parse_words("You have found 0 words") == []


def test_a_huge_paste_is_refused():
    with pytest.raises(InputError, match="too long"):
        parse_words("a" * (MAX_CHARACTERS + 1))


@given(st.text())
def test_junk_gives_distinct_words(text):
    words = parse_words(text)
    assert all(map(str.isalpha, words))
    assert len(set(words)) == len(words)
