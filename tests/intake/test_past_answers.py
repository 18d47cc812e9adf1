import contextlib
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhive.errors import InputError, UnclearColumnError
from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.wordle.history import PastAnswer
from wordhive.words.bundled import load_bundled

CASES = Path(__file__).parents[1] / "fixtures" / "cases"
TODAY = date(2026, 6, 1)
DATED = [PastAnswer("MARCH", date(2025, 10, 12)), PastAnswer("TODAY", date(2025, 10, 13))]


def taken(text, column=None):
    return list(read_past_answers(text, TODAY, column).taken)


@pytest.mark.parametrize(
    ("name", "first_day", "words"),
    [
        ("answers-with-notes.txt", date(2025, 10, 1), "SPOIL WIDOW SPASM RELAY LANKY"),
        ("error-cell.csv", date(2025, 10, 1), "SPOIL WIDOW SPASM"),
        ("word-and-answer.csv", date(2025, 10, 1), "SPOIL WIDOW"),
        ("keyed-by-word.json", date(2026, 3, 1), "CABLE PRINT STORM"),
        (
            "yearless-dates.csv",
            date(2025, 2, 1),
            "TRUCK HONEY GLOVE PLUMB CRANE MOIST STORM PRINT CABLE",
        ),
    ],
)
def test_files_as_people_keep_them(name, first_day, words):
    account = read_past_answers((CASES / name).read_text("utf-8"), TODAY)
    days = enumerate(words.split())
    assert set(account.taken) == {PastAnswer(word, first_day + timedelta(n)) for n, word in days}
    assert account.skipped == ()


def test_words_marked_as_not_used_are_left_out():
    account = read_past_answers((CASES / "used-flag.csv").read_text("utf-8"), TODAY)
    assert account.taken == tuple(map(PastAnswer, ["CRANE", "MOIST", "STORM"]))
    assert [skip.line for skip in account.skipped] == [2, 4, 6, 8, 9]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("ambience", '"ambience" is not a word that Wordle allows'),
        ("2025-10-14,no idea at all", '"idea" is not a word'),
        ("2025-10-14,cigar rebut", "which word"),
        ("2025-10-14,???", "no answer"),
        ("2025-02-30,cigar", "is not a date"),
        ("1025-10-14,cigar", "before the first"),
        ("2026-06-02,cigar", "still to come"),
        ("2025-10-12,march", "repeats line 2"),
    ],
)
def test_a_row_that_is_left_out_is_named_with_the_reason(row, reason):
    account = read_past_answers(f"date,word\n2025-10-12,march\n\n{row}\n2025-10-13,today", TODAY)
    (skipped,) = account.skipped
    assert (list(account.taken), skipped.line) == (DATED, 4)
    assert reason in skipped.reason


def test_an_answer_still_to_come_is_not_shown():
    account = read_past_answers("2026-06-01 cigar\n2026-06-02 rebut", TODAY)
    assert "rebut" not in repr(account).lower()


@pytest.mark.parametrize("header", ["", "When,Opener,Final\n"])
def test_two_columns_of_words_are_asked_about(header):
    text = f"{header}2025-10-12,crane,march\n2025-10-13,slate,today"
    with pytest.raises(UnclearColumnError) as doubt:
        taken(text)
    assert (doubt.value.columns, doubt.value.rows[-1]) == ([2, 3], ["2025-10-13", "slate", "today"])
    assert taken(text, column=3) == DATED


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2025-10-12,march\n2025-10-13,today\n",
        "\ufeffMy games\r\n\r\nWord;Date;Notes\r\nMarch;12.10.2025;close\r\nToday;13.10.2025;\r\n",
        'Date,No.,Answer,Opener\n"Oct 12, 2025",1576,MARCH,crane\n"Oct 13, 2025",1577,TODAY,slate',
        "Date,Answer\nOct 12, 2025,MARCH\nOct 13, 2025,TODAY\nTotal,2",
        "10/12/2025 march\n10/13/25 today",
        "12/10/2025\tmarch\r13/10/2025\ttoday",
        "Sunday, October 12th, 2025: MARCH\nMon 13-Oct-25 - today",
        "2025-10-12T00:00:00Z march\n2025/10/13 00:00 today\n2025-10-14 ???",
        "20251012,march\n45943,today",
        "Past Wordle answers\nWordle #1576: MARCH\nWordle 1,577 today",
        "The answer for Wordle 1576 turned out to be MARCH\n#1577 TODAY",
        "Date\nAnswer\n12 October 2025\nMARCH\n13 October 2025\nTODAY",
        "| Date | Word |\n|---|---|\n| 2025-10-12 | MARCH |\n| 2025-10-13 | TODAY |",
        '{"2025-10-12": "march", "2025-10-13": "today"}',
        '{"march": "2025-10-12", "today": "2025-10-13"}',
        '{"title": "mine", "games": [{"date": "2025-10-12", "word": "march"},'
        ' {"date": "2025-10-13", "word": "today"}]}',
        '{"id":1,"solution":"march","print_date":"2025-10-12","editor":"Tracy"}\n'
        '{"id":2,"solution":"today","print_date":"2025-10-13","days_since_launch":1577}',
        '[["2025-10-12", "march"], ["2025-10-13", "today"]]',
        '{"2025-10-12": {"solution": "march"}, "2025-10-13": {"solution": "today"}}',
        '[[[[[{"2025-10-12": "march", "2025-10-13": "today"}]]]]]',
        "Date,Answer\n45942,march\n45943,today",
        "Wordle;Answer\n1576;march\n1577;today",
        "word,date\nabaci,\nmarch,2025-10-12\nfjeld,\ntoday,2025-10-13\nnixie,",
    ],
)
def test_dated_lists(text):
    assert taken(text) == DATED


@pytest.mark.parametrize(
    "text",
    [
        "cigar\nrebut\nsissy\n",
        "words\nCigar\n\nRebut\nSissy\ncigar",
        "CIGAR, REBUT, SISSY",
        "# every one so far\nAll past Wordle answers\nCIGAR | REBUT | SISSY",
        "1. cigar\n2. rebut\n3. sissy",
        "March 3 CIGAR\n4 April rebut\nJun 21: sissy",
        "March 2025\ncigar\nrebut\nApril 2025\nsissy",
        '["cigar", "rebut", "sissy"]',
        '```json\n// mine\n["cigar", "rebut", "sissy"]\n```',
        "#,Word,Rating\n1,cigar,great\n2,rebut,tough\n3,sissy,",
        "word,count\ncigar,45942\nrebut,45943\nsissy,45944",
        "cigar,45942\nrebut,45943\nsissy,45944",
        '{"used": ["cigar", "rebut", "sissy"], "unused": ["abaci"]}',
    ],
)
def test_undated_lists(text):
    assert taken(text) == [PastAnswer(w) for w in ("CIGAR", "REBUT", "SISSY")]


def test_days_that_follow_one_another_settle_which_comes_first():
    for text in ("01/02/2026 cigar\n02/02/2026 rebut", "02/01/2026 cigar\n02/02/2026 rebut"):
        assert [answer.day for answer in taken(text)] == [
            date(2026, 2, 1),
            date(2026, 2, 2),
        ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no five-letter words"),
        ("Dear reader, there is nothing about games in these lines.", "no five-letter words"),
        ("Acme\nAcne\nAmbience\nCabin\nCane\nCinema", "is not a word"),
        ("2025-10-12,cigra", '"cigra" is not a word'),
        ("2025-10-12 cigar rebut", "which word"),
        ("1025-10-12 cigar", "before the first Wordle"),
        ("2205-10-12 cigar", "still to come"),
        ("word,date\ncigar,2025-10-12\nrebut,2025-10-12", "2 words share 2025-10-12"),
        pytest.param("\n".join(load_bundled("wordle")), "there have been 1,809 games", id="all"),
        ("01/02/2026 cigar", "day or the month"),
        ("2025-02-30 cigar", "is not a date"),
        ('["cigar", "reb', "ends too soon"),
        pytest.param("[" * 100_000, "20 deep", id="unclosed"),
        pytest.param("[" * 50 + "]" * 50, "20 deep", id="deep"),
        pytest.param('["cigar", ' + "9" * 9000 + "]", "number that is too large", id="huge number"),
        pytest.param("cigar\n" * 60_000, "too long", id="long"),
    ],
)
def test_what_is_no_such_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        taken(text)


pieces = 'cigar March word date 2025 13 02 # 1,576 45943 0000 ٣ ² ß \n \r , ; / - . : " [ ] { } \0'


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from([*pieces.split(" "), " "])).map("".join))
def test_junk_gives_answers_or_a_clear_error(text):
    with contextlib.suppress(InputError):
        assert all(len(answer.word) == 5 for answer in taken(text))


@pytest.mark.parametrize(
    "text",
    [
        "Day,Date,Wordle,Word\nSunday,2025-10-12,1576,MARCH\nMonday,2025-10-13,1577,TODAY",
        "Games\nOct 12, 2025\n#1576\nMARCH\nOct 13, 2025\n#1577\nTODAY",
        "MARCH\nOct 12, 2025\nTODAY\nOct 13, 2025",
        "past = [{date: '2025-10-12', word: 'march'}, {date: '2025-10-13', word: 'today'},];",
        '{"date": {"0": "2025-10-12", "1": "2025-10-13"}, "word": {"0": "march", "1": "today"}}',
    ],
)
def test_tables_as_pages_and_programs_give_them(text):
    assert taken(text) == DATED


def test_an_initial_that_heads_a_line_is_no_word():
    assert [each.word for each in taken("E: EAGLE EARTH\nF: FABLE")] == ["EAGLE", "EARTH", "FABLE"]


def test_a_day_whose_answer_is_null_is_named():
    (skipped,) = read_past_answers('{"2026-03-01": null, "2026-03-02": "prude"}', TODAY).skipped
    assert (skipped.text, skipped.reason) == ("2026-03-01", "It has no answer.")
