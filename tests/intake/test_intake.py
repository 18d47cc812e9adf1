import json
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pages import ANSWERS, LETTERS, hints_page
from wordhive.bee.hive import Hive
from wordhive.errors import InputError, UnclearColumnError
from wordhive.intake import sources
from wordhive.intake.bee.seen import Seen
from wordhive.intake.sources import from_file
from wordhive.intake.text import Context
from wordhive.job import Job
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.rules import Rules
from wordhive.words.bundled import load_bundled

TODAY = date(2026, 3, 5)
CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def context(letters=LETTERS):
    return Context(
        Hive(letters) if letters else None, load_bundled("wordle"), Rules(), TODAY, TODAY
    )


def from_text(text, context):
    return sources.from_text(text, context, Job())


def kinds(items):
    return [item.kind for item in items]


@pytest.mark.parametrize(
    "text", ["exlingc", " E X L I N G C\n", "e, x, l, i, n, g, c", "xli[e]ngc", "E xlingc"]
)
def test_seven_letters_are_a_hive(text):
    assert from_text(text, context()) == [Seen(Hive("EXLINGC"))]


@pytest.mark.parametrize(
    "text",
    [
        "crane=bybbg moist=gbbbb",
        "CRANE BYBBG\r\nMOIST GBBBB",
        "1. crane: bybbg\n2. moist: gbbbb",
        "CRANE XYXXG\nMOIST GXXXX",
        "crane - -y--g\nmoist -> g----",
        "crane .y..g\nmoist g....",
        "crane (_y__g), moist (g____)",
        "crane,01002\nmoist,20000",
        "C R A N E\nB Y B B G\nM O I S T\nG B B B B",
        "crane,b,y,b,b,g\nmoist,g,b,b,b,b",
        "BYBBG crane\nGBBBB moist",
        "crane: grey, yellow, grey, grey, green\nmoist: green gray gray gray gray",
        "crane=bybbg (my usual opener, as it has been ever since I first played)\nmoist=gbbbb, oh",
    ],
)
def test_rows(text):
    (seen,) = from_text(text, context())
    assert (seen.written_rows, seen.skipped) == (["CRANE=BYBBG", "MOIST=GBBBB"], ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wordle 1,349 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", ["wordle"]),
        (hints_page(), ["hints"]),
        ("You have found 3 words\nAcme\nCabin\nCinema", ["found"]),
        ("crane moist", ["wordle"]),
        ("about,12000\nother,10000", ["wordle", "list"]),
        ("date (yyyy-mm-dd),answer\n2026-01-05,crane", ["answers"]),
        ("cabin manic", ["found", "wordle"]),
        ("2026-01-05 crane\n2026-01-06 moist", ["answers"]),
        ("\n".join(list(load_bundled("standard"))[::1000]), ["list"]),
        ("\n".join(list(load_bundled("wordle"))[::100]), ["answers", "list"]),
    ],
    ids=[
        "shared",
        "hints",
        "found",
        "guesses",
        "counts",
        "header",
        "either",
        "dated",
        "list",
        "history or list",
    ],
)
def test_what_a_paste_is(text, expected):
    assert kinds(from_text(text, context())) == expected


def test_seven_letters_that_are_also_a_word_that_fits_are_both():
    assert kinds(from_text("plaudit", context("LADIPTU"))) == ["found", "hive"]
    assert kinds(from_text("ladiptu", context("LADIPTU"))) == ["hive"]


def test_words_that_nearly_all_fit_are_found_words():
    assert from_text(" ".join([*ANSWERS, "zebra"]), context()) == [
        Seen(Hive(LETTERS), found=tuple(ANSWERS), strays=("ZEBRA",))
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
        ("2026-01-13,crane\n2026-01-13,moist\n2026-01-13,puppy", "a day has one"),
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
        "hints": hints_page(),
        "bees": json.dumps(puzzle),
        "list": "\n".join(list(load_bundled("standard"))[::9000]),
        "answers": "date,word\n2026-01-05,crane\n",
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
        assert kinds(from_text(f"{title}\n{words}", context())) == ["list"]


def test_a_bad_row_among_good_ones_is_named():
    with pytest.raises(InputError, match="SLATE=BYB"):
        from_text("crane=bybbg slate=byb", context())


def pasted(name, letters="BAHILTY"):
    return from_text((CASES / name).read_text("utf-8"), context(letters))


def test_lines_that_are_not_rows_are_accounted_for():
    (item,) = from_text("CRANE BYBBB\n\nMOIST", context())
    assert [(line.line, line.text) for line in item.skipped] == [(3, "MOIST")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("CRANE BYBBB\nMOIST YYBY", "4 colours"),
        ("CRANE BYBBB\nMOIST YYBYT", "not a colour"),
        ("CRANE=BYBBB,GBBYB\nMOIST", "several boards"),
        ("GBBYB,CRANE=BYBBB", "several boards"),
        ("CRANE=BYBBB,GBBYB\nMOIST=BBBBB,-", "Board 2 is still open"),
        ("CRANE=BYBBB,GBBYB\nMOISTS=BBBBBB,BBBBBB", "6 letters"),
    ],
)
def test_rows_are_not_dropped_in_silence(text, cause):
    with pytest.raises(InputError, match=cause):
        from_text(text, context())


@pytest.mark.parametrize(
    "text",
    [
        "CLASP=BGYBB,GGGGG MOIST=BYBBG,-",
        "1. clasp xgyxx ggggg\n2. moist xyxxg -\n",
        "CLASP=BGYBB;GGGGG\nMOIST=BYBBG;-",
    ],
)
def test_rows_of_several_boards(text):
    (item,) = from_text(text, context())
    assert item.written_rows == ["CLASP=BGYBB,GGGGG", "MOIST=BYBBG,-"]


def test_words_that_resemble_colours_are_words():
    assert pasted("x-for-grey.txt")[0].written_rows == ["CRANE=BYBBB", "MOIST=YYBYY"]
    assert from_text("bath baby", context("BAHILTY")) == [
        Seen(Hive("BAHILTY"), found=("BATH", "BABY"))
    ]


def test_four_boards_are_never_one():
    (item,) = pasted("four-board-share.txt")
    assert item.written_rows[2].startswith("?????=GGGGG,")
    assert (item.boards, item.written_rows[-1]) == (4, "?????=-,-,-,GGGGG")


def test_found_words_amid_their_page_are_never_a_past_bee():
    (item,) = pasted("found-with-footer.txt")
    assert (len(item.found), item.strays, item.stated_count) == (8, (), 8)
    (item,) = from_text(f"You have found 12 words\n{' '.join(ANSWERS)}", context(""))
    assert (item.hive.puzzle, item.found) == (Hive(LETTERS).puzzle, tuple(ANSWERS))


@pytest.mark.parametrize("letters", ["", LETTERS])
def test_a_page_whose_list_is_folded_gives_the_words_in_view(letters):
    page = (
        "Spelling Bee\nMarch 5, 2026\nEdited by Somebody\nHints\nStats\nHelp\nGenius\n"
        "You have found 23 words\nCabin\nManic\nNice\nMice\nAcme\n"
        "Type or click\nDelete\nEnter\nAbout Games\nPrivacy Policy\nTerms"
    )
    (item,) = from_text(page, context(letters))
    assert (item.found, item.stated_count) == (("CABIN", "MANIC", "NICE", "MICE", "ACME"), 23)


def test_found_words_go_to_yesterdays_hive():
    played = {TODAY: Hive("EXLINGC"), date(2026, 3, 4): Hive(LETTERS)}
    (item,) = from_text("cabin mice acme", replace(context("EXLINGC"), hives_played=played))
    assert (item.hive, len(item.found)) == (Hive(LETTERS), 3)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("cabin\nmanic\nnice\nmice\nacme", ["found", "list"]), (None, ["list", "answers"])],
)
def test_a_file_that_could_be_a_list_and_something_else_is_both(tmp_path, text, expected):
    (tmp_path / "file").write_text(text or "\n".join(bundled_answers()))
    assert kinds(from_file(tmp_path / "file", context(""), Job())) == expected


@pytest.mark.parametrize("name", ["chat-phone.txt", "chat-desktop.txt"])
def test_a_chat_gives_its_players_however_long_it_is(name, tmp_path):
    chat = (CASES / name).read_text("utf-8")
    (tmp_path / "long.txt").write_text(chat * 2000, "utf-8")
    for path in (CASES / name, tmp_path / "long.txt"):
        (item,) = from_file(path, replace(context(), wordle_day=date(2026, 3, 1)), Job())
        assert (item.kind, list(item.players)) == ("results", ["Player A", "Player B"])


def test_a_dordle_on_one_line():
    (item,) = pasted("dordle-one-line.txt")
    assert item.written_rows == ["?????=YBBBB,BBYBB", "?????=GGGGG,BGBBY", "?????=-,GGGGG"]


@pytest.mark.parametrize("letters", ["", "EXLINGC", "BAHILTY"])
def test_a_days_answers_are_offered_as_a_past_bee(letters):
    past, *others = pasted("yesterday-joined-letters.txt", letters)
    (lesson,) = past.account.taken
    assert (lesson.day, lesson.letters[0], len(lesson.accepted)) == (date(2026, 3, 1), "B", 13)
    assert (lesson.refused, lesson.complete) == (set(), False)  # The day had many more.
    assert [len(found.found) for found in others] == ([13] if letters == "BAHILTY" else [])


def test_a_stray_among_a_days_answers_is_accounted_for():
    item, _ = from_text("\n".join([*ANSWERS, "Privacy"]), context(""))
    assert item.account.taken[0].day == date(2026, 3, 4)
    assert [(line.line, line.text) for line in item.account.skipped] == [(13, "PRIVACY")]


def test_the_times_json_is_never_found_words():
    assert kinds(pasted("bee.json")) == ["bees"]


def test_a_long_hints_page_is_within_the_limit():
    assert kinds(from_text(hints_page() + "A comment. " * 25_000, context())) == ["hints"]


def test_a_pangram_under_the_date_is_an_answer():
    words = "Plaudit Dial Dual Dull Laud Pail Pall Pill Pull Tail Tall Till Tulip"
    (item,) = from_text(f"March 1, 2026\n{words}", context(""))
    (lesson,) = item.account.taken
    assert (lesson.letters[0], lesson.accepted) == ("L", set(words.upper().split()))


@pytest.mark.parametrize("heading", ["Today’s answers", "March 5, 2026"])
def test_todays_answers_are_left_out(heading):
    text = "\n".join([heading, *ANSWERS])
    assert from_text(text, context(""))[0].account.taken == ()


def test_an_unclear_column_is_asked_about():
    text = "2026-01-13,crane,spoil\n2026-01-14,slate,widow"
    with pytest.raises(UnclearColumnError):
        from_text(text, context())
    (item,) = from_text(text, replace(context(), column=3))
    assert [answer.word for answer in item.account.taken] == ["SPOIL", "WIDOW"]


def test_a_list_that_names_no_day_may_be_the_players_own_words():
    past, own = from_text(" ".join(ANSWERS), context(""))
    assert (past.kind, own.hive.centre, set(own.found)) == ("bees", "C", set(ANSWERS))


@pytest.mark.parametrize(("todays", "kind"), [(LETTERS, "found"), ("EXLINGC", "bees")])
def test_todays_hive_tells_whose_words_they_are(todays, kind):
    on_another_day = replace(context(""), hives_played={TODAY: Hive(todays)})
    assert kinds(from_text(" ".join(ANSWERS), on_another_day)) == [kind]


@pytest.mark.parametrize(
    ("above", "below", "day"),
    [
        ("Answers for March 2", "", 2),
        ("March 1, 2026", "Words not included in today's puzzle:\nCAIMAN ICEMAN", 1),
        ("You have found 2 words\nExcel Glee\nYesterday's Answers", "", 4),
    ],
)
def test_a_days_answers_amid_their_page(above, below, day):
    item, *_ = from_text("\n".join([above, *ANSWERS, below]), context(""))
    (lesson,) = item.account.taken
    assert (lesson.day, lesson.accepted) == (date(2026, 3, day), set(ANSWERS))


def test_the_games_strip_of_recent_words_has_no_spaces():
    (found,) = from_text("NiceMiceCinema", context())
    assert found.found == ("NICE", "MICE", "CINEMA")


def test_a_list_of_counts_is_never_the_two_letter_list():
    lines = [f"{word} - {900 - n}" for n, word in enumerate(["of", "to", "in", *ANSWERS * 9])]
    assert "hints" not in kinds(from_text("\n".join(lines), context()))
