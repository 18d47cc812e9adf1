import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from tests.games import bee_game, wordle_game, written_game
from wordhive.profile import migrations
from wordhive.profile.database import FILE_NAME
from wordhive.profile.settings import load_settings
from wordhive.wordle.game import Outcome
from wordhive.wordle.tiles import Origin, Place

VERSION_3 = Path(__file__).parents[1] / "fixtures" / "profile-3"
KILLED_IN_THE_MIDDLE = """
import os, sys
from pathlib import Path
from wordhive.profile import migrations
from wordhive.profile.database import Database

def migrate_and_hang(connection, migrate=migrations.MIGRATIONS[3]):
    connection.execute("PRAGMA cache_size = 1")
    migrate(connection)
    print("written, but not committed", flush=True)
    sys.stdin.read()

migrations.MIGRATIONS[3] = migrate_and_hang
Database(Path(sys.argv[1]), print).read("SELECT 1")
"""


def old_wordle(*rows, **others):
    """As version 3 kept one. A row is its letters, its colours, and chosen, pinned and unsure."""
    rows = [*rows, *[("     ", "BBBBB", False, False, False)] * (6 - len(rows))]
    lines = [
        [[letter.strip(), colour, *flags] for letter, colour in zip(word, colours, strict=True)]
        for word, colours, *flags in rows
    ]
    blanks = dict.fromkeys(["has", "has_not", "pattern", "answer"], "")
    options = {
        "letters_hinted": 0,
        "level": "hints",
        "list": "wordle",
        "model": "daily",
        "hard": False,
    }
    return json.dumps({"lines": lines} | blanks | options | others)


@pytest.fixture
def add_puzzles(home):
    shutil.copytree(VERSION_3, home)

    def add(*rows):
        with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
            connection.executemany("INSERT INTO puzzles VALUES (?, ?, ?)", rows)

    return add


def test_every_days_puzzles_become_games(add_puzzles, profile, warnings):
    clicked, given, doubtful = (True, False, False), (False, True, False), (False, True, True)
    add_puzzles(
        (
            "wordle",
            "2026-01-01",
            old_wordle(
                ("CRANE", "BBBBB", *doubtful),
                ("MOIST", "GGGGG", *clicked),
                ("PUPPY", "BBBBB", *clicked),
            ),
        ),
        ("wordle", "2026-01-02", old_wordle(*[("CRANE", "BYBBB", *clicked)] * 6, model="common")),
        ("wordle", "2026-01-03", old_wordle(("     ", "GGGGG", *given))),
        ("wordle", "2026-01-04", old_wordle(("CR   ", "BBBBB", False, False, False), has="E")),
        ("wordle", "2026-01-05", old_wordle()),
    )
    half_typed, shared, lost, won = profile.games.all()[2:]
    assert (won.day, won.level, won.state.written_rows) == (
        date(2026, 1, 1),
        "hints",
        ["CRANE=BBBBB", "MOIST=GGGGG"],
    )
    assert [won.state.tile(Place(0, row, 0)).origin for row in (0, 1)] == [
        Origin.DOUBTFUL,
        Origin.CLICKED,
    ]
    assert (lost.puzzle_day, shared.state.wants_words) == (None, True)
    assert (half_typed.state.cursor, half_typed.state.letters.has) == ((0, 2), "E")
    outcomes = [None, Outcome(True, 1, 1), Outcome(False, 6, 1), Outcome(True, 2, 1)]
    assert [summary.outcome for summary in profile.games.summaries()[2:]] == outcomes
    assert [game.state.outcome for game in (half_typed, shared, lost, won)] == outcomes
    assert not warnings


def test_a_damaged_puzzle_does_not_stop_the_rest(add_puzzles, profile, warnings):
    add_puzzles(("wordle", "2026-01-01", "{"), ("bee (damaged 1F)", "2026-01-01", "{}"))
    assert len(profile.games.all()) == 2
    assert len(profile.database.read("SELECT * FROM damaged_records")) == 2
    assert "set aside" in warnings[0]


def test_a_kill_in_the_middle_leaves_the_old_version_whole(add_puzzles, home, profile, warnings):
    state = old_wordle(("CRANE", "GGGGG", True, False, False))
    add_puzzles(*(("wordle", str(date.fromordinal(738_000 + n)), state) for n in range(300)))
    command = [sys.executable, "-c", KILLED_IN_THE_MIDDLE, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"written")
        process.kill()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (3,)
        assert connection.execute("SELECT count(*) FROM puzzles").fetchone() == (302,)
    assert (len(profile.games.all()), warnings) == (302, [])


def test_a_profile_of_version_4_opens_whole(home, profile, warnings):
    shutil.copytree(VERSION_3.with_name("profile-4"), home)
    bee, dordle, hinted, won = profile.games.all()
    assert (bee.state.found, bee.state.start_shown("CINEMA")) == (("ACME", "CABIN"), "CIN")
    assert dordle.state.written_rows == ["CLASP=BGYBB,GGGGG", "MOIST=BYBBG,-"]
    assert (hinted.level, hinted.state.rules.hard) == ("hints", True)
    assert [hint.in_retrospect for hint in hinted.state.hints] == ["After SLATE: It has no A."]
    outcomes = {summary.id: summary.outcome for summary in profile.games.summaries()}
    assert outcomes[won.id] == Outcome(won=True, guesses=3, boards=1, skill=91, luck=64)
    assert outcomes[bee.id].missed == ["AMBIENCE", "CINEMA"]
    assert [answer.word for answer in profile.past_answers.all()[:2]] == ["MOUSE", "PUPPY"]
    settings = load_settings(profile.database)
    assert (settings.opener, settings.everyday, settings.stays_on_top) == ("ADIEU", False, True)
    spanish = profile.lexicon("spanish")
    assert (list(spanish), spanish.as_spelled("ARBOL")) == (["ARBOL", "SEÑAL"], "ÁRBOL")
    assert not warnings


def test_each_days_first_finished_game_keeps_the_day_and_none_is_dropped(home, profile, warnings):
    shutil.copytree(VERSION_3.with_name("profile-4"), home)
    day = "2026-02-01"
    games = {
        "abandoned": wordle_game(day, "CRANE", "MONTH"),
        "six letters": written_game(day, "PLANET=GGGGGG"),
        "archive": wordle_game(day, "SLATE", model="common"),
        "wordle": wordle_game(day, "RAISE MONTH"),
        "second": wordle_game(day, "PUDGY"),
        "dordle": written_game(day, "CLASP=BGYBB,GGGGG"),
        "bee": bee_game(day, "CBIEMNA"),
        "second hive": bee_game(day, "EXLINGC"),
    }
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        for started, (name, game) in enumerate(games.items()):
            state = {k: v for k, v in game.state.to_json().items() if k != "is_cropped"}
            outcome = '{"won": true, "guesses": 1, "boards": 1}' if game.state.is_over else None
            row = name, game.state.kind, day, json.dumps(state), started, outcome
            connection.execute("INSERT INTO games VALUES (?,?,?,?, 'hints', ?, 0, 0, 1, ?)", row)
        for name, word in (("wordle", "MONTH"), ("second", "PUDGY")):
            connection.execute("INSERT INTO won_answers VALUES (NULL, ?, ?, ?)", (name, word, day))
    stored = profile.games.on(date.fromisoformat(day))
    assert {it.id: it.state for it in stored} == {name: it.state for name, it in games.items()}
    assert [it.id for it in stored if it.series] == ["wordle", "dordle", "bee"]
    assert all(it.series in (None, it.id) for it in stored)
    assert (profile.past_answers.on(date.fromisoformat(day)), warnings) == ("MONTH", [])


def old_bee(*nudges):
    state = bee_game("2026-01-01", "CBIEMNA").state.to_json()
    del state["extra_letters"], state["is_daily"]
    return json.dumps(state | {"nudges": nudges, "level": "hints"})


def test_a_bee_of_version_3_shows_the_letters_that_it_did(add_puzzles, profile):
    add_puzzles(("bee", "2026-01-01", old_bee("ACME", "CABIN", "CABIN")))
    assert profile.games.all()[-1].state.extra_letters == ("CABIN",)


@pytest.mark.parametrize(("now", "days"), [("09:10+11:00", [1, 8, 9]), ("20:00+11:00", [1, 9, 10])])
def test_bees_that_were_dated_in_sydney_get_their_own_days(
    add_puzzles, profile, monkeypatch, now, days
):
    moment = datetime.fromisoformat(f"2026-01-10T{now}")
    monkeypatch.setattr(migrations, "system_clock", lambda: moment)
    add_puzzles(*(("bee", f"2026-01-{day:02}", old_bee()) for day in (1, 9, 10)))
    assert sorted(it.day.day for it in profile.games.all() if it.day.month == 1) == days


def test_a_profile_of_version_5_opens_whole(home, profile, warnings):
    shutil.copytree(VERSION_3.with_name("profile-5"), home)
    quordle, other, bee, *_, won = profile.games.all()
    assert (quordle.series, quordle.state.unseen_boards) == ("quordle", [2, 3])
    assert (other.series, other.state.is_cropped) == (None, True)
    assert other.state.tile(Place(0, 0, 0)).origin == Origin.CORRECTED
    assert (bee.series, won.series) == ("bee", "wordle")
    assert (profile.past_answers.on(won.day), warnings) == ("MOUSE", [])


def test_a_profile_of_version_6_opens_whole(home, profile, warnings):
    shutil.copytree(VERSION_3.with_name("profile-6"), home)
    results = [(it.player, it.day.day, it.won, it.guesses) for it in profile.friends.results()]
    assert sorted(results) == [("Player B", 3, False, 6), ("Player B", 4, True, 3)]
    assert (profile.friends.me, len(profile.games.all()), warnings) == ("Player A", 9, [])
    assert profile.starts()["wordle"].spread == (0, 1, 3, 3, 1, 1)
