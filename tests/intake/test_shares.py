from contextlib import suppress
from datetime import date
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.intake import sightings
from wordhive.errors import InputError
from wordhive.intake.wordle import shares
from wordhive.wordle.game import WordleGame
from wordhive.wordle.moves import with_rows
from wordhive.wordle.play import coloured
from wordhive.wordle.rules import Rules
from wordhive.wordle.sharing import share_text
from wordhive.wordle.variants import VARIANTS

ROWS = coloured(["CRANE", "TOXIC", "TOXIN"], "TOXIN")
COLOURS = ("BBBYB", "GGGGB", "GGGGG")
DAY = date(2025, 2, 27)


class Share(NamedTuple):
    colours: tuple
    guesses: tuple
    hard: bool | None
    number: int | None = None


def parse_shared(text):
    if seen := shares.parse_share(text, DAY):
        colours = tuple(row.partition("=")[2] for row in seen.written_rows)
        guesses = tuple(turn.letters.strip() for turn in seen.turns)
        number = seen.day and VARIANTS[seen.boards].number_on(seen.day)
        return Share(colours, guesses, seen.hard, number)
    return None


def drawn(text):
    return text.translate(str.maketrans("_#=+^~", "⬜🟩🟨🟦🟧🟪"))


def game_of(rows, hard):
    return with_rows(WordleGame(Rules(hard=hard)), rows)


def test_the_usual_squares():
    text = share_text(game_of(ROWS, hard=True), DAY, dark=False, high_contrast=False)
    assert text == "Wordle 1,349 3/6*\n\n⬜⬜⬜🟨⬜\n🟩🟩🟩🟩⬜\n🟩🟩🟩🟩🟩"
    lost = share_text(game_of(ROWS[:1] * 6, hard=False), DAY, dark=True, high_contrast=True)
    assert lost.startswith("Wordle 1,349 X/6\n\n⬛⬛⬛🟦⬛\n")


@given(st.booleans(), st.booleans(), st.booleans())
def test_what_is_shared_reads_back(hard, dark, high_contrast):
    text = share_text(game_of(ROWS, hard), DAY, dark=dark, high_contrast=high_contrast)
    assert parse_shared(text) == Share(COLOURS, ("", "", ""), hard, 1349)


@pytest.mark.parametrize("head", ["Wordle 1349 3/6*", "Wordle 1.349 3/6*", "Wordle 1 349 🎉 3/6*"])
@pytest.mark.parametrize(
    "grid",
    [
        "⬛\ufe0f⬛\ufe0f⬛\ufe0f🟨⬛\ufe0f\r\n🟩🟩🟩🟩⬛\ufe0f\r\n🟩🟩🟩🟩🟩",
        "⬛⬛⬛🟨⬛ 🟩🟩🟩🟩⬛ 🟩🟩🟩🟩🟩",
        "🖤🖤🖤💛🖤 yikes\n💚💚💚💚🖤\n💚💚💚💚💚",
        drawn("___^_\n++++_\n+++++"),
        drawn("___~_\n####_\n#####"),
        drawn("___=_\n####_\n#####\nConnections\n====\n####\n++++\n~~~~"),
        "⬜ ⬜ ⬜ 🟦 ⬜\n🟧 🟧 🟧 🟧 ⬜\n🟧 🟧 🟧 🟧 🟧",
        f"{':white_large_square:' * 3}:large_yellow_square::black_large_square:\n"
        f"{':large_green_square:' * 4}:white_large_square:\n{':green_square:' * 5}",
        "⬛⬛⬛🟨⬛ oh dear\n🟩🟩🟩🟩⬛ close one\n🟩🟩🟩🟩🟩",
    ],
)
def test_as_chat_apps_pass_it_on(head, grid):
    shared = parse_shared(f"Look!\n{head}\n\n{grid}")
    assert shared == Share(COLOURS, ("", "", ""), True, 1349)


def test_words_typed_after_the_rows():
    shared = parse_shared(
        "⬛⬛⬛🟨⬛ crane (212 left)\n🟩🟩🟩🟩⬛ then TOXIC, sadly\n🟩🟩🟩🟩🟩 ||toxin||"
    )
    assert shared == Share(COLOURS, ("CRANE", "TOXIC", "TOXIN"), None)


@pytest.mark.parametrize("text", ["", "CRANE=BYBBG", "🟩🟩 yes"])
def test_other_text_is_no_result(text):
    assert parse_shared(text) is None


@given(st.text() | st.text("🟩🟨⬛ \n\ufe0fX/6*:aß"))
def test_junk_gives_a_result_or_none(text):
    with suppress(InputError):
        if isinstance(shared := parse_shared(text), Share):
            assert len({len(row.split(",")[0]) for row in shared.colours} - {1}) == 1
            assert len(shared.guesses) == len(shared.colours)


@pytest.mark.parametrize(
    "text",
    ["crane\n___=_\ntoxic\n####_\ntoxin\n#####", "C R A N E ___=_ TOXIC ####_\nToxin: #####"],
)
def test_words_above_or_before_the_rows(text):
    assert parse_shared(drawn(text)).guesses == ("CRANE", "TOXIC", "TOXIN")


@pytest.mark.parametrize("head", ["Wordle (ES) 902 1/6", "Termo 902 1/6", "Wordle 9,999 1/6", ""])
def test_only_the_times_has_a_number(head):
    assert parse_shared(head + drawn("\n#####")).number is None


def test_a_wordle_is_found_below_other_games():
    text = "Nerdle 3 1/6\n########\nnerdlegame.com\nWordle 0 2/6\n__=__\n#####"
    assert parse_shared(drawn(text)) == Share(("BBYBB", "GGGGG"), ("", ""), False, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Connections\nPuzzle 9\n####\n====", "from Connections"),
        ("Strands 9\n“A theme”\n💡🔵🔵🟡\n🔵🔵", "from Strands"),
        ("nerdlegame 9 2/6\n~_~_#__~\n########", "from Nerdle"),
        ("Worldle 9 2/6 (100%)\n###=_➡️\n#####🎉", "from Worldle"),
        ("==+=\n====\n####\n++++\n~~~~", "another game"),
        ("Wordle 9 3/6\n__=__\n#####", "has 2 rows"),
        ("Wordle 9 2/6\n__=__\n####_", "did not win"),
        ("Wordle 9 X/6\n__=__\n#####", "last row won"),
        ("__=__\n#####\n\n_=___\n#####", "one Wordle at a time"),
        ("_^___\n+++++", "copy its score"),
        ("Quordle 9\n1️⃣1️⃣\n1️⃣1️⃣\n##### #####", "4 boards, but this share shows 2"),
        ("Wordle 1,349 3/6", "no squares"),
        ("Daily Quordle 9\n3️⃣🟥\n4️⃣9️⃣", "not their colours"),
        ("Daily Quordle 1130\n:four::six:\n:seven::five:", "not their colours"),
        ("Wordle 9 1/6\n#####\n\nWordle 10 1/6\n#####", "many results"),
        ("Termo 9 1/6\n#####\n\nTermo 10 1/6\n#####", "many results"),
        ("A: Wordle 9 4/6\nB: Wordle 9 3/6", "many results"),
        ("Wordle 9 1/6\n#####\nDaily Quordle 9\n3️⃣🟥\n4️⃣9️⃣", "many results"),
        ("Dordle 9 1&2/7\n##### #####", "do not agree"),
    ],
)
def test_what_is_not_one_sound_wordle_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_shared(drawn(text))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Daily Dordle 700 2&X/7\n__=__ #____\n##### ##___", 700),
        ("Daily Dordle 0700 2&X/7 __=__ #____ ##### ##___", 700),
        ("Free Dordle 2&X/7\n__=__ #____\n##### ##___", None),
        ("Daily Sequence Dordle 700 2&X/7\n__=__ #____\n##### ##___", None),
        ("__=__ #____\n##### ##___", None),
    ],
)
def test_several_boards(text, number):
    colours = "BBYBB,GBBBB", "GGGGG,GGBBB"
    assert parse_shared(drawn(text)) == Share(colours, ("", ""), None, number)


@pytest.mark.parametrize("boards", [2, 4, 8])
@pytest.mark.parametrize("joint", ["\n", " "])
def test_a_share_of_several_boards_reads_back(boards, joint):
    answers = sightings.ANSWERS[:boards]
    guesses = ["CRANE", "SLOTH", "PUDGY", "WHISK", "FJORD", "BUXOM", *answers[1:]]
    seen = sightings.picture(answers, guesses)
    game = WordleGame(Rules().with_boards(boards), seen.turns)
    text = share_text(game, DAY, dark=True, high_contrast=False).replace("\n", joint)
    assert shares.parse_share(text, DAY) == sightings.share(answers, guesses, DAY)


def test_the_score_is_the_one_beside_the_title():
    squares = "⬛⬛⬛🟨⬛\n🟩🟩🟩🟩⬛\n🟩🟩🟩🟩🟩"
    assert parse_shared(f"Wordle 1,349 3/6 after 5/6 yesterday\n{squares}").colours == COLOURS
