from datetime import date, timedelta

import pytest

from wordhive.profile.changes.past_answers import AddPastAnswers
from wordhive.wordle.history import PastAnswer


def test_letters_and_a_pattern(wordhive):
    outcome = wordhive("wordle", "-i", "oxn", "-e", "WAZEURS", "-p", ".OX.N")
    assert (outcome.status, outcome.lines) == (0, ["1 matching word found:", "TOXIN"])


@pytest.mark.parametrize(
    ("flags", "fits"),
    [
        (["-i", "Q", "-i", "z"], lambda word: "Q" in word and "Z" in word),
        (["--exclude", "AEIOU"], lambda word: not set(word) & set("AEIOU")),
        (["-p", ".B"], lambda word: word[1] == "B"),
    ],
)
def test_each_flag_works_alone(wordhive, flags, fits):
    everything = wordhive("wordle").lines[1:]
    assert wordhive("wordle", *flags).lines[1:] == list(filter(fits, everything))


def test_rows_and_flags_mix_and_verbose_explains(wordhive):
    outcome = wordhive("wordle", "trill=bgggg", "-e", "DG", "-v", "--answers", "Classic")
    assert sorted(outcome.lines[1:]) == ["FRILL", "KRILL"]
    assert outcome.err.splitlines()[0] == "5 letters: 14,855 words"
    assert outcome.err.splitlines()[-2:] == [
        "TRILL=BGGGG: 4 words",
        "classic answers only: 2 words",
    ]


def test_json(wordhive):
    arguments = ("TRILL=BGGGG", "--best_guess", "-s", "--answers", "classic", "--json")
    (record,) = wordhive("wordle", *arguments).records
    assert record["candidates"][0] == {"word": "DRILL", "chance": 0.25}
    assert len(record["fresh"]) == 10
    assert not set(record["fresh"][0]["word"]) & set("TRIL")
    assert record["suggestions"][0]["expected"] == 2
    assert "repairs" not in record


def test_advice_in_words(wordhive):
    outcome = wordhive("wordle", "CRANE=GBYBB", "CACTI=GGYYB", "--hard", "-s")
    assert outcome.lines[-2:] == [
        "Best guesses:",
        "CATCH  1.00 guesses on average, 1 at worst, 100% likely",
    ]


def test_a_row_that_breaks_hard_mode_is_named_and_still_counts(wordhive):
    outcome = wordhive("wordle", "CECUM=GBYBB", "CANDY=GGBBB", "--hard")
    assert outcome.status == 0
    assert "Row 2, CANDY, breaks hard mode. The guess must contain C twice." in outcome.err


def test_when_nothing_fits_repairs_are_offered(wordhive):
    outcome = wordhive("wordle", "RIGOR=YGGGG", "-s", "-b", "--json")
    (record,) = outcome.records
    assert (outcome.status, record["candidates"], record["suggestions"]) == (1, [], [])
    assert {"row": 1, "colours": "BGGGG", "likeliest": "VIGOR"} in record["repairs"][:2]


def test_when_nothing_fits_whole_boards_are_mended(wordhive):
    arguments = "wordle", "RIGOR=YGGGG", "--answers", "common"
    (record,) = wordhive(*arguments, "--json").records
    assert record["fixes"][0] == {"rows": ["RIGOR=BGGGG"], "likeliest": "VIGOR"}
    assert "Make R (row 1, letter 1) grey, as for VIGOR: RIGOR=BGGGG" in wordhive(*arguments).lines


def test_everyday_advice_and_the_likely_count(wordhive):
    (usual,) = wordhive("wordle", "ADIEU=BBBBB", "-b", "--json").records
    (plain,) = wordhive("wordle", "ADIEU=BBBBB", "-b", "--json", "--everyday").records
    assert (len(plain["candidates"]), plain["likely"]) == (1140, 191)
    assert plain["candidates"] == usual["candidates"]
    assert plain["fresh"] != usual["fresh"]


@pytest.mark.parametrize("flags", [[], ["--everyday"]])
def test_new_letters_are_listed_when_one_answer_is_left(wordhive, flags):
    clues = "-i", "OXN", "-e", "WAZEURS", "-p", ".OX.N"
    (record,) = wordhive("wordle", *clues, "-b", "--json", *flags).records
    assert (len(record["candidates"]), len(record["fresh"])) == (1, 10)
    assert not {letter for fresh in record["fresh"] for letter in fresh["word"]} & set("OXNWAZEURS")


def test_rows_past_the_sixth_and_after_a_win_still_count(wordhive):
    seven = [f"{letter}ILLS=BGGGG" for letter in "BDFGHKM"]
    assert "MILLS" in wordhive("wordle", *seven[:6]).lines
    assert "MILLS" not in wordhive("wordle", *seven).lines
    assert wordhive("wordle", "CRANE=GGGGG", "SLOTH=BBBBB").status == 0
    assert wordhive("wordle", "CRANE=GGGGG", "SLOTH=GBBBB").status == 1


def test_hard_mode_lists_no_illegal_word_of_new_letters(wordhive):
    (record,) = wordhive("wordle", "--hard", "SALET=BBBGB", "-b", "--json").records
    assert record["fresh"] == []


def test_an_answer_counts_against_a_word_from_the_day_after(wordhive, profile):
    before = wordhive("wordle", "TRILL=BGGGG", "-s").lines
    profile.apply(AddPastAnswers((PastAnswer(before[1], date.today()),)))
    assert wordhive("wordle", "TRILL=BGGGG", "-s").lines == before
    profile.apply(AddPastAnswers((PastAnswer(before[1], date.today() - timedelta(1)),)))
    assert wordhive("wordle", "TRILL=BGGGG").lines[1] != before[1]


def test_other_alphabets_and_lengths(wordhive, tmp_path):
    path = tmp_path / "de.txt"
    path.write_text("käfig\nkönig\ngröße\nstraße\n", "utf-8")
    assert wordhive("wordle", "könig=GBBGG", "--list", path).lines[1:] == ["KÄFIG"]
    assert wordhive("wordle", "--length", 6, "--list", path).lines[1:] == ["STRAßE"]
    assert wordhive("wordle", "straße=GGGGGG", "--list", path).status == 0
    assert wordhive("wordle", "--length", 7, "--list", path, "-s", "-b").status == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["CRANE=BYBBX"], "not a colour"),
        (["CRANE=BYB"], "5 letters but 3 colours"),
        (["CRANES=BBBBBB"], "6 letters, not 5"),
        (["CRANE"], "not a row"),
        (["CR4NE=BBBBB"], "not a letter"),
        (["-i", "A", "-e", "A"], "both in the word and not in it"),
        (["-p", "......"], "over 5 letters"),
        (["--length", "12"], "4 to 11"),
        (["--list", "nonesuch"], "nonesuch"),
        (["--answers", "weekly"], "weekly"),
    ],
)
def test_bad_input(wordhive, arguments, cause):
    assert wordhive("wordle", *arguments).refused(cause)


def test_the_german_list_takes_a_sharp_s_for_two_letters(wordhive):
    assert wordhive("wordle", "gruß=GGGGG", "--list", "german").lines[1:] == ["GRUSS"]
