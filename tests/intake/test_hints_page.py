import json
import re
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bee.days import ANSWERS, HIVE, grid_text, page_text, starts_text
from wordhive.bee.forecast import forecast, looks_cut_short
from wordhive.bee.game import BeeGame
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Verdicts
from wordhive.bee.solution import solve
from wordhive.errors import InputError
from wordhive.intake.bee.hints import MAX_CHARACTERS, looks_like_hints, parse_hints
from wordhive.words.bundled import load_bundled

PAGE, GRID, STARTS = page_text(HIVE, ANSWERS), grid_text(ANSWERS), starts_text(ANSWERS)
WHOLE = Hints(
    HIVE,
    words=25,
    points=129,
    pangrams=2,
    perfect=0,
    grid=Counter((word[0], len(word)) for word in ANSWERS),
    starts=Counter(word[:2] for word in ANSWERS),
)
ARTICLE = (
    "Spelling Bee Forum\nFeeling stuck? I saw a PG-13 film on Dec. 25, 2026, and got 3 - 4 words."
)
SHAPES = {
    "as copied": lambda text: text,
    "in the article": lambda text: f"{ARTICLE}\n{text}\n312 comments\n{ARTICLE}",
    "spaces for tabs": lambda text: text.replace("\t", "   "),
    "hard spaces": lambda text: text.replace("\t", "\xa0 ").replace("\n", "\r\n"),
    "small letters": str.lower,
    "one cell a line": lambda text: "\n".join(text.split()),
    "all on one line": lambda text: " ".join(text.split()),
    "long dashes": lambda text: text.replace("-", "–"),
    "the summation sign": lambda text: text.replace("Σ", "∑"),
    "a lost sigma": lambda text: text.replace("Σ", "?"),
    "TOT for the sigma": lambda text: text.replace("Σ", "TOT"),
    "zeros for dashes": lambda text: text.replace("\t-", "\t0"),
    "empty cells": lambda text: text.replace("\t-", "\t"),
    "empty cells in a CSV": lambda text: text.replace("\t-", "\t").replace("\t", ","),
    "decimal points": lambda text: re.sub(r"(\t\d+)", r"\1.0", text),
    "a rule under the lengths": lambda text: text.replace("Σ\n", "Σ\n|---|:---:|\n"),
    "crosses in the list": lambda text: re.sub(r"(?<=[A-Z])-", " x ", text),
    "no colons in the grid": lambda text: text.replace(":\t", "\t"),
    "bars between cells": lambda text: text.replace("\t", " | "),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
class TestEveryShape:
    def test_the_whole_page(self, shape):
        assert looks_like_hints(shape(PAGE))
        assert parse_hints(shape(PAGE)) == WHOLE

    def test_only_the_grid(self, shape):
        assert looks_like_hints(shape(GRID))
        assert parse_hints(shape(GRID)) == Hints(words=25, grid=WHOLE.grid)

    def test_only_the_two_letter_list(self, shape):
        assert looks_like_hints(shape(STARTS))
        assert parse_hints(shape(STARTS)) == Hints(words=25, starts=WHOLE.starts)


def test_a_length_or_a_letter_without_words_is_left_out():
    hints = parse_hints("4 9 11 Σ\nC: 2 - 1 3\nN: 1 1 - 2\nΣ: 3 1 1 5")
    assert hints.grid == {("C", 4): 2, ("C", 11): 1, ("N", 4): 1, ("N", 9): 1}


@pytest.mark.parametrize("pairs", ["BA 4 BI 2", "BA: 4, BI: 2", "BA(4) BI(2)", "ba4\nbi2"])
def test_pairs_without_a_dash_need_their_heading(pairs):
    assert parse_hints(f"Two-letter list\n{pairs}").starts == {"BA": 4, "BI": 2}
    assert not looks_like_hints(f"Our gates are {pairs} {pairs}")


def test_cells_that_only_spaces_place_are_not_guessed():
    with pytest.raises(InputError, match="more lengths than cells"):
        parse_hints("   4  5  6\nB  3  1\nH     1  1")


def test_only_the_totals():
    hints = parse_hints("L A D I P T U\nWORDS: 47, POINTS: 165, PANGRAMS: 2 (1 Perfect), BINGO")
    assert hints == Hints(Hive("LADIPTU"), words=47, points=165, pangrams=2, perfect=1)


def test_letters_that_lost_their_spaces():
    assert parse_hints(PAGE.replace("C B I E M N A", "CBIEMNA")) == WHOLE


def test_a_grid_without_its_last_row_needs_another_total():
    cut = GRID.rpartition("\n")[0]
    assert parse_hints(f"WORDS: 25\n{cut}").grid == WHOLE.grid
    with pytest.raises(InputError, match="stops short"):
        parse_hints(cut)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("WORDS: 25", "WORDS: 26", "the grid has 25 words, not 26"),
        ("POINTS: 129", "POINTS: 130", "make 129 points, not 130"),
        ("A:\t2", "A:\t3", "the row for A adds up to 6, not 5"),
        ("Σ:\t8", "Σ:\t9", "column for 4 letters adds up to 8, not 9"),
        ("NI-2", "NI-3", "N starts 2 words in the grid, but 3"),
        ("BE-1", "CE-1", "B starts 1 word in the grid, but 0 in the two-letter list"),
        ("NI-2", "NI-2 NI-1", "gives NI two counts"),
        ("PANGRAMS: 2", "PANGRAMS: 2 (3 Perfect)", "more perfect pangrams"),
        ("B:\t-", "B:", "row for B has 5 cells, but its row for A has 6"),
        ("B:", "A:", "two rows for one letter"),
        ("\t4\t5\t6\t8\t9\tΣ", "", "lacks its top line"),
        ("\t4\t5", "\t3\t5", "lengths must be from 4"),
        ("C B I", "C X I", "count words with B, but their letters are CXIEMNA"),
        ("WORDS: 25", "WORDS: 9999", "over 500 words"),
    ],
)
def test_a_faulty_page_names_the_fault(old, new, cause):
    assert old in PAGE
    with pytest.raises(InputError, match=re.escape(cause)):
        parse_hints(PAGE.replace(old, new))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "acme acne\ncinema",
        "You have found 23 words\nacme",
        "C B I E M N A",
        ARTICLE,
        "box 3 fox 2 mix 1",
    ],
)
def test_other_text_is_not_hints(text):
    assert not looks_like_hints(text)
    with pytest.raises(InputError, match="no hints here"):
        parse_hints(text)


def test_a_huge_paste_is_refused():
    with pytest.raises(InputError, match="too long"):
        parse_hints(PAGE + " " * MAX_CHARACTERS)


def test_hints_for_other_letters():
    WHOLE.check(Hive("CANMEIB"))
    with pytest.raises(InputError, match=r"other letters: CBIEMNA \(centre C\)"):
        WHOLE.check(Hive("BCIEMNA"))
    with pytest.raises(InputError, match="other letters: EXLINGC has no A, B or M"):
        parse_hints(GRID).check(Hive("EXLINGC"))


def test_parts_merge_in_any_order():
    grid, starts = parse_hints(GRID), parse_hints(STARTS)
    both = Hints(words=25, grid=WHOLE.grid, starts=WHOLE.starts)
    assert grid.merged(starts) == starts.merged(grid) == both
    assert both.merged(WHOLE) == WHOLE.merged(both) == WHOLE


@pytest.mark.parametrize(
    "other",
    [
        starts_text(ANSWERS - {"MICA"}),
        starts_text(ANSWERS - {"MICA"} | {"CAIMAN"}),
        grid_text(ANSWERS - {"MICA"} | {"MECCA"}),
    ],
)
def test_parts_that_disagree_do_not_merge(other):
    with pytest.raises(InputError, match="disagree"):
        parse_hints(GRID).merged(parse_hints(other))


@pytest.mark.parametrize("text", [PAGE, GRID, STARTS])
def test_hints_survive_storage(text):
    hints = parse_hints(text)
    restored = Hints.from_json(json.loads(json.dumps(hints.to_json())))
    assert (restored, hash(restored)) == (hints, hash(hints))


@pytest.mark.parametrize(
    "record", [{"grid": [1]}, {"words": "x"}, {"starts": {"": 1}}, {"grid": [["CA", 4, 1]]}, []]
)
def test_damaged_stored_hints(record):
    with pytest.raises(InputError):
        Hints.from_json(record)


@given(st.text() | st.lists(st.sampled_from([*PAGE.split(), "9" * 5000, "٣"])).map(" ".join))
def test_junk_gives_hints_or_a_message(text):
    looks_like_hints(text)
    with suppress(InputError):
        parse_hints(text)


@given(st.integers(0, len(PAGE)), st.integers(0, len(PAGE)), st.text("0129 -:AΣ\n", max_size=3))
def test_any_part_of_a_page_gives_a_forecast_or_a_message(start, end, filler):
    for text in (PAGE[start:end], PAGE[:start] + filler + PAGE[end:]):
        with suppress(InputError):
            hints = parse_hints(text)
            hints.check(HIVE)
            likely = forecast(HIVE, Verdicts(), hints).likely
            assert len(likely) <= hints.words or looks_cut_short(hints, HIVE)


@pytest.mark.parametrize(
    "text",
    [
        "• BA-4\n• BI-2\n• HA-1",
        "B: BA-4 BI-2\nH: HA-1",
        "<p>BA-4</p><p>BI-2</p><p>HA-1</p>",
        "BA 4 BI 2 HA 1",
    ],
)
def test_pairs_as_sites_and_notes_lay_them_out(text):
    assert parse_hints(text).starts == {"BA": 4, "BI": 2, "HA": 1}


@pytest.mark.parametrize("total", ["Totals", "All"])
def test_a_grid_in_markdown(total):
    text = f"| | 4 | 5 | {total} |\n|:-:|:-:|:-:|:-:|\n| C | 2 | 1 | 3 |\n| {total} | 2 | 1 | 3 |"
    assert parse_hints(text).grid == {("C", 4): 2, ("C", 5): 1}


@pytest.mark.parametrize("letters", ["a b e C i m n", "A B C E I M N\nThe center letter is C."])
def test_a_centre_that_does_not_come_first(letters):
    assert parse_hints(f"{letters}\nWORDS: 12, POINTS: 50").hive.centre == "C"


@pytest.mark.parametrize(
    ("rule", "bar"),
    [
        ("--+-+--", "|"),
        ("+====+===+", "|"),
        ("==== === ===", " "),
        ("├──┼──┤", "│"),
        ("╠═╬═╣", "║"),
    ],
)
def test_a_ruled_table(rule, bar):
    rows = [f"{bar} {row} {bar}".replace("\t", f" {bar} ") for row in GRID.split("\n")]
    assert parse_hints(f"\n{rule}\n".join(["", *rows, ""])).grid == WHOLE.grid


EARLY = {word for word in ANSWERS if word < "CB"}
FIRST_HALF, REST = starts_text(EARLY), starts_text(ANSWERS - EARLY)


def test_words_that_a_cut_list_does_not_reach_keep_their_forecast():
    hints, plain = parse_hints(FIRST_HALF), forecast(HIVE, Verdicts())
    day = forecast(HIVE, Verdicts(), hints)
    assert looks_cut_short(hints, HIVE)
    assert {w for w in day.likely if w >= "CB"} == {w for w in plain.likely if w >= "CB"}
    assert day.chances["CINEMA"] == plain.chances["CINEMA"]
    game = BeeGame().with_hive(HIVE).with_hints(hints).with_found(EARLY)
    solution = solve(game, load_bundled("standard"), Verdicts())
    assert solution.is_estimate
    assert solution.totals.words == len(day.likely)
    assert solution.standing.rank != "Queen Bee"


def test_a_cut_list_is_completed_by_later_pastes():
    half, rest, grid = map(parse_hints, (FIRST_HALF, REST, GRID))
    assert half.merged(rest) == rest.merged(half) == half.merged(parse_hints(STARTS))
    assert half.merged(rest).starts == WHOLE.starts
    assert half.merged(WHOLE) == WHOLE.merged(half) == WHOLE
    assert looks_cut_short(half.merged(grid), HIVE)
    assert len(forecast(HIVE, Verdicts(), half.merged(grid)).likely) == len(ANSWERS)
    assert half.merged(grid).merged(rest) == grid.merged(parse_hints(STARTS))
    assert not looks_cut_short(WHOLE, HIVE)


def test_a_cut_list_under_a_total_is_refused():
    with pytest.raises(InputError, match="two-letter list has 11 words, not 25"):
        parse_hints(f"WORDS: 25\n{FIRST_HALF}")


def test_a_copy_that_lost_its_perfect_pangrams_gives_way_to_a_whole_one():
    cut, whole = (
        parse_hints(f"WORDS: 40, POINTS: 200, PANGRAMS: 3{it}") for it in ("", " (2 Perfect)")
    )
    assert cut.merged(whole) == whole.merged(cut) == whole
