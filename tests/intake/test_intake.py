import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pages import ANSWERS, LETTERS, hints_page
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.items import (
    ColouredRows,
    FoundWords,
    Guesses,
    PastPuzzles,
    WordleHistory,
    WordList,
)
from wordhive.intake.placing import into_wordle
from wordhive.intake.sources import from_file, from_text
from wordhive.intake.text import Context
from wordhive.job import Job
from wordhive.wordle.board import EXAMPLE, Board
from wordhive.wordle.colours import Row
from wordhive.wordle.sharing import SharedResult
from wordhive.words.bundled import load_bundled


def context(letters=LETTERS):
    return Context(Hive(letters) if letters else None, load_bundled("wordle"), 5)


def kinds(items):
    return [type(item) for item in items]


@pytest.mark.parametrize(
    "text", ["exlingc", " E X L I N G C\n", "e, x, l, i, n, g, c", "xli[e]ngc", "E xlingc"]
)
def test_seven_letters_are_a_hive(text):
    assert from_text(text, context()) == [Hive("EXLINGC")]


@pytest.mark.parametrize(
    "text",
    ["crane=bybbg moist=gbbbb", "CRANE BYBBG\r\nMOIST GBBBB", "1. crane: bybbg\n2. moist: gbbbb"],
)
def test_rows(text):
    rows = Row("CRANE", "BYBBG"), Row("MOIST", "GBBBB")
    assert from_text(text, context()) == [ColouredRows(rows)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wordle 1,349 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", [SharedResult]),
        (hints_page(), [Hints]),
        ("You have found 3 words\nAcme\nCabin\nCinema", [FoundWords]),
        ("crane moist", [Guesses]),
        ("cabin manic", [FoundWords, Guesses]),
        ("2026-01-05 crane\n2026-01-06 moist", [WordleHistory]),
        ("\n".join(list(load_bundled("standard"))[::1000]), [WordList]),
        ("\n".join(list(load_bundled("wordle"))[::100]), [WordleHistory, WordList]),
    ],
    ids=["shared", "hints", "found", "guesses", "either", "dated", "list", "history or list"],
)
def test_what_a_paste_is(text, expected):
    assert kinds(from_text(text, context())) == expected


def test_seven_letters_that_are_also_a_word_that_fits_are_both():
    assert kinds(from_text("plaudit", context("LADIPTU"))) == [FoundWords, Hive]
    assert kinds(from_text("ladiptu", context("LADIPTU"))) == [Hive]


def test_words_that_nearly_all_fit_are_found_words():
    assert from_text(" ".join([*ANSWERS, "zebra"]), context()) == [
        FoundWords(tuple(ANSWERS), ("ZEBRA",))
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "nothing to paste"),
        ("exlinge", "must all differ"),
        ("Shall we meet for lunch on Tuesday?", "is not a puzzle"),
        (
            "It was a dark and stormy night, and the rain fell on the town. " * 200,
            "is not a puzzle",
        ),
        ("excel lien nine liege genie glee eel", "do not fit"),
        ("crane=bybxg", "not a colour"),
        ("2026-01-13,crane\n2026-01-14,moistt\n2026-01-15,puppy", "moistt"),
    ],
    ids=range(7),
)
def test_what_has_no_place_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        from_text(text, context())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_told_by_their_content(tmp_path, encoding):
    puzzle = {"centerLetter": "c", "outerLetters": list("biemna"), "answers": ANSWERS}
    texts = {
        Hints: hints_page(),
        PastPuzzles: json.dumps(puzzle),
        WordList: "\n".join(list(load_bundled("wordle"))[::500]),
        WordleHistory: "date,word\n2026-01-05,crane\n",
    }
    for kind, text in texts.items():
        (tmp_path / "file").write_text(text, encoding)
        assert kinds(from_file(tmp_path / "file", context(), Job())) == [kind]


@given(st.text(max_size=200) | st.text("abcegny=BYG \n[]*1-:🟩", max_size=80), st.booleans())
def test_junk_is_placed_or_refused(text, hive_is_open):
    with suppress(InputError):
        assert from_text(text, context(LETTERS if hive_is_open else ""))


def test_a_long_list_is_not_taken_for_what_its_title_looks_like():
    words = "\n".join(list(load_bundled("standard"))[::200])
    for title in ("Words: 2000", "🟩🟩🟩🟩🟩"):
        assert kinds(from_text(f"{title}\n{words}", context())) == [WordList]


def test_a_bad_row_among_good_ones_is_named():
    with pytest.raises(InputError, match="SLATE=BYB"):
        from_text("crane=bybbg slate=byb", context())


def placed(text, board, level=HelpLevel.ANSWERS):
    (item,) = from_text(text, context(""))
    return into_wordle(item, board, level)[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mould=bgggg", "TARSE=BBBBB COLIN=BGYBB MOULD=BGGGG"),
        ("tarse colin mould", "TARSE=BBBBB COLIN=BGYBB MOULD=BGBYB"),
        ("⬜🟨⬜⬜⬜\n🟩🟩⬜⬜⬜", "TARSE=BYBBB COLIN=GGBBB"),
        ("crane ⬜🟨⬜⬜🟩\nhorse 🟩🟩🟩🟩🟩", "CRANE=BYBBG HORSE=GGGGG"),
        ("crane=bybbg moist=gbbbb", "CRANE=BYBBG MOIST=GBBBB"),
    ],
    ids=["next row", "next guess", "colours for its words", "words first", "another game"],
)
def test_a_paste_continues_a_game_or_replaces_it(text, expected):
    board = placed(text, Board().with_rows(EXAMPLE))
    assert " ".join(map(str, board.rows.values())) == expected


def test_a_peek_does_not_carry_over_to_another_game():
    board = Board().with_rows(EXAMPLE)
    assert placed("mould=bgggg", board, HelpLevel.COUNTS).level == HelpLevel.ANSWERS
    assert placed("crane=bybbg moist=gbbbb", board, HelpLevel.COUNTS).level == HelpLevel.COUNTS
