import re
from itertools import compress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordhive.words.bundled import load_bundled
from wordhive.words.catalogue import SortedLines
from wordhive.words.definitions import MASK, define


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("dinghy", "noun: a small boat"),
        ("HAPPILY", "adverb: with joy"),
        ("NEWS", "noun: information about recent"),
        ("SEED", "noun: a small hard fruit"),
        ("DINGHIES", "noun, plural of DINGHY: a small boat"),
        ("GEESE", "noun: honking birds"),
        ("BOATED", "verb, past tense of BOAT: to travel by water"),
        ("RUNNING", "verb, -ing form of RUN: to go faster than a walk"),
        ("TINIEST", "adjective, superlative of TINY: very small"),
    ],
)
def test_the_commonest_sense(word, start):
    assert define(word).text.startswith(start)


@pytest.mark.parametrize(
    ("word", "masked"),
    [
        ("BOATED", "past tense: to travel by water"),
        ("SINGER", "noun: vocalist"),
        ("DEATH", "noun: the end of life"),
        ("THEME", "noun: a central idea"),
    ],
)
def test_a_wording_with_no_blank_is_chosen_if_there_is_one(word, masked):
    assert define(word).masked == masked


def test_no_definition_names_its_word_once_masked():
    sample = list(load_bundled("standard"))[::11]
    defined = {word: entry for word in sample if (entry := define(word))}
    assert len(defined) > 9000
    for word, entry in defined.items():
        assert word not in re.findall("[A-Z]+", entry.masked.upper())
        assert not set("{}\t") & set(entry.text + entry.masked)


def test_every_classic_wordle_answer_is_defined_without_a_blank():
    guesses = load_bundled("wordle")
    answers = list(compress(guesses, guesses.facts["classic"]))
    assert len(answers) == 2315
    assert [word for word in answers if not define(word) or MASK in define(word).masked] == []


def test_offensive_senses_are_left_out():
    assert define("FAGGOT").text.startswith("noun: a bundle of sticks")
    assert define("WOP") is define("SQUAW") is None


@pytest.mark.parametrize("word", ["", "QQQQ", "#", "BOAT\t", "ЖУК", "\ud800"])
def test_an_unknown_word_has_no_definition(word):
    assert define(word) is None


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.text("AB", min_size=1), st.text("xé")), st.text("AB", min_size=1))
def test_bisection_finds_what_a_dictionary_does(tmp_path, table, other):
    lines = ["# A comment\n", *(f"{key}\t{table[key]}\n" for key in sorted(table))]
    (tmp_path / "table.txt").write_bytes("".join(lines).encode())
    found = SortedLines(tmp_path / "table.txt", block_bytes=16)
    for key in [*table, other]:
        assert found.get(key) == ([table[key]] if key in table else None)


def test_a_clue_does_not_spell_out_a_prefix():
    assert define("NONVALID").masked.startswith("the opposite of: ")
    assert "non- form of VALID" in define("NONVALID").text
