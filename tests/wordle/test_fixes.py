from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from tests.wordle.boards import board
from wordhive.job import Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.fixes import MOST_FIXES, SLIP, Fix, Repair
from wordhive.wordle.colours import Row, colours_for
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.play import coloured
from wordhive.wordle.solver import Solver

answers = st.sampled_from(sorted(bundled_answers()))


def test_one_wrong_tile(common):
    assert common.repairs(board("RIGOR=YGGGG"), Job())[0] == Repair(0, "BGGGG", (0,), "VIGOR")


def test_colours_that_no_game_gives(daily):
    repairs = daily.repairs(board("SALET=BBYYY TITLE=BYYYG"), Job())
    assert Repair(1, "YYBYG", (0, 2), "ELITE") in repairs[:3]


def test_no_repair_when_the_letters_alone_leave_nothing(daily):
    assert daily.repairs(Clues((Row("CRANE", "BBBBB"),), has="QXZJ"), Job()) == []


@given(answers, answers, answers, st.text("BYG", min_size=5, max_size=5))
def test_every_repair_works_and_they_rank_as_fixes_do(common, answer, first, second, colours):
    rows = (*coloured([first], answer), Row(second, colours))
    assume(not common.candidates(Clues(rows)).words)
    repairs = common.repairs(Clues(rows), Job())
    fixes = common.fixes(Clues(rows), Job())
    of_one_row = [fix.likeliest for fix in fixes if len({row for row, _ in fix.tiles}) == 1]
    assert repairs
    assert [repair.likeliest for repair in repairs][: len(of_one_row)] == of_one_row
    for repair in repairs:
        old, mended = rows[repair.row], list(rows)
        mended[repair.row] = Row(old.guess, repair.colours)
        assert common.candidates(Clues(tuple(mended))).words[0] == repair.likeliest
        assert repair.tiles == tuple(n for n in range(5) if old.colours[n] != repair.colours[n])


def test_slips_in_two_rows_are_mended(daily):
    fixes = daily.fixes(board("CRANE=BYYBB TOURS=BBYYB BURLY=BGGYG"), Job())
    murky = Fix(coloured(["CRANE", "TOURS", "BURLY"], "MURKY"), ((0, 2), (2, 3)), "MURKY")
    assert murky in fixes[:3]
    assert murky.instruction == "Make A and L grey"


def test_a_fix_tells_tiles_with_the_same_letter_apart():
    fix = Fix(board("RIGOR=BGBBB LIGHT=BGYBB").rows, ((0, 0), (1, 2)), "")
    assert fix.instruction == "Make R (row 1, letter 1) grey, and G in LIGHT yellow"


@pytest.mark.parametrize(
    ("seen", "true"),
    [
        ("ERROR=YYGGY", "ERROR=YBGGB"),
        ("CRANE=BYBYY ERROR=YYGGY", "CRANE=BYBYY ERROR=YBGGB"),
        ("CRANE=BYBYY HERON=GGGYG", "CRANE=BYBYY HERON=GGGGG"),
        ("CRANE=BYBYY HERON=GGBGG", "CRANE=BYBYY HERON=GGGGG"),
        ("CRANE=BYYYY HERON=GGGGG", "CRANE=BYBYY HERON=GGGGG"),
    ],
)
def test_yellow_repeats_and_a_misclicked_win_lead_both_lists(daily, seen, true):
    fix, repair = daily.fixes(board(seen), Job())[0], daily.repairs(board(seen), Job())[0]
    assert fix.rows == board(true).rows
    assert fix.rows[repair.row].colours == repair.colours != board(seen).rows[repair.row].colours


def test_a_win_by_a_word_that_the_list_lacks_is_kept(daily):
    assert daily.fixes(board("CRANE=BYBBB QUIZZ=GGGGG"), Job())[0].tiles == ((0, 1),)


def test_a_yellow_repeat_is_likelier_than_a_win_and_no_row_follows_a_win(common):
    assert common.fixes(board("RIGOR=YGGGG"), Job())[0].likeliest == "VIGOR"
    fixes = common.fixes(board("RIGOR=YGGGG CRANE=BYBBB"), Job())
    assert not any(fix.rows[0].wins for fix in fixes)


def test_no_fix_when_the_letters_alone_leave_nothing(daily):
    assert daily.fixes(Clues((Row("CRANE", "BBBBB"),), has="QXZJ"), Job()) == []
    assert daily.fixes(Clues(has="QXZJ"), Job()) == []


@given(
    st.sets(st.text("ÅÄÖЯ", min_size=4, max_size=4), min_size=1, max_size=30),
    st.lists(
        st.builds(
            Row,
            st.text("ÅÄÖ", min_size=3, max_size=3).map("{}Z".format),
            st.text("BYG", min_size=4, max_size=4),
        ),
        min_size=1,
        max_size=3,
    ),
)
def test_fixes_rank_as_the_plain_rule_does(words, rows):
    scores = Counter()
    assume(not rows[-1].wins)
    for word in words:
        mended = tuple(Row(row.guess, colours_for(row.guess, word)) for row in rows)
        before, after = ("".join(row.colours for row in side) for side in (rows, mended))
        if slips := sum(map(str.__ne__, before, after)):
            by_habit = "".join(
                "Y" if colour == "B" and row.lit[letter] else colour
                for row in mended
                for letter, colour in row.tiles
            )
            scores[mended] += 1 if by_habit == before else SLIP**slips
    fixes = Solver(lexicon_of("few", sorted(words)), 4).fixes(Clues(tuple(rows), length=4), Job())
    best = [score for _, score in scores.most_common(MOST_FIXES)]
    assert [scores[fix.rows] for fix in fixes] == pytest.approx(best, rel=1e-9, abs=0)
