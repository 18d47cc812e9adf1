"""Backups, upgrades and recovery lose nothing, wherever they are cut short."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.games import bee_game, wordle_game
from tests.lexicons import lexicon_of
from tests.modes import bound_by
from tests.pages import ANSWERS, LETTERS
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import lesson_from_answers
from wordhive.bee.ranks import Standing
from wordhive.errors import StorageError
from wordhive.profile import backups
from wordhive.profile.changes.backups import BackUp, BackUpDaily, Restore
from wordhive.profile.changes.games import RecordOutcomes, SaveGame
from wordhive.profile.changes.lessons import LearnBee, MarkWord
from wordhive.profile.changes.lists import AddList, RenameList
from wordhive.profile.changes.past_answers import AddPastAnswers, RemovePastAnswers
from wordhive.profile.database import FILE_NAME
from wordhive.profile.games import add_games
from wordhive.profile.profile import Profile, SetSetting
from wordhive.profile.settings import load_settings
from wordhive.wordle.history import PastAnswer

FIXTURES = Path(__file__).parents[1] / "fixtures"
PAGE = 4096
on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork, and POSIX modes")


def march(day):
    return date(2026, 3, 1) + timedelta(day - 1)


def add_list(profile, *words):
    return profile.apply(AddList(lexicon_of("mine", words))).result


def fill(profile):
    bee = replace(bee_game(march(2), "ZEBRAIN", "ZEBRA"), series=None)
    for change in (
        SaveGame(wordle_game(march(1), "CRANE MOIST")),
        SaveGame(wordle_game(march(2), "CRANE PUPPY")),
        SaveGame(bee_game(march(1), LETTERS, "CABIN")),
        SaveGame(replace(bee, state=bee.state.with_list(add_list(profile, "ZEBRA", "BRAZE")))),
        LearnBee("Answers", (lesson_from_answers(Hive(LETTERS), ANSWERS, march(1)),), march(2)),
        *(MarkWord("MANIC", is_on, LETTERS, march(1), march(2)) for is_on in (True, False, True)),
        AddPastAnswers((PastAnswer("EMOJI", march(3)), PastAnswer("GIZMO"))),
        RemovePastAnswers((PastAnswer("ABACK"), PastAnswer("PUPPY", march(2)))),
        SetSetting("scheme", "dark"),
    ):
        profile.apply(change)
    return profile


def contents(folder, warn=pytest.fail):
    profile = Profile(folder, warn)
    return {
        "games": sorted(f"{game.day} {game.state}" for game in profile.games.all()),
        "lessons": profile.lessons.all(),
        "batches": [replace(batch, id=0) for batch in profile.lessons.batches()],
        "answers": profile.past_answers.all(),
        "settings": replace(load_settings(profile.database), page=0, geometry=""),
        "lists": {file.name: file.read_bytes() for file in profile.library.sound_files()},
    }


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def play_days(profile, first, count):
    with profile.database.write() as connection:
        days = map(march, range(first, first + count))
        add_games(connection, [wordle_game(day, "CRANE MOIST") for day in days])


@pytest.fixture
def source(tmp_path):
    return fill(Profile(tmp_path / "source", pytest.fail))


@pytest.fixture
def backup(source, tmp_path):
    source.apply(BackUp(tmp_path / "backup.zip"))
    return tmp_path / "backup.zip"


def test_a_backup_moves_everything_and_only_once(source, backup, wordhive, profile, home):
    told = "Restored 4 games, 1 word list, 4 lessons, 4 past answers and 1 setting.\n"
    assert wordhive("restore", backup).out == told
    assert wordhive("restore", backup).out == "Restored nothing new.\n"
    assert contents(home) == contents(source.folder)
    assert sorted(profile.games.summaries()) == sorted(source.games.summaries())
    assert any(getattr(each.outcome, "missed", None) for each in profile.games.summaries())


def test_a_backup_of_format_1_is_restored(wordhive, source, home):
    assert wordhive("restore", FIXTURES / "backup-1.zip").status == 0
    assert contents(home) == contents(source.folder)


def test_the_profile_keeps_its_own(source, profile, wordhive, tmp_path):
    source.apply(SetSetting("geometry", "elsewhere"))
    source.apply(BackUp(backup := tmp_path / "backup.zip"))
    add_list(profile, "OTHER")
    profile.apply(SetSetting("scheme", "light"))
    for day, word in ((1, "KRILL"), (2, "PUPPY"), (3, "GIZMO")):
        profile.apply(SaveGame(wordle_game(march(day), f"SLATE {word}")))
    own = profile.games.all()
    wordhive("restore", backup)
    assert wordhive("restore", backup).out == "Restored nothing new.\n"
    games = profile.games.all()
    assert (len(games), [game for game in games if game in own]) == (7, own)
    assert [profile.past_answers.on(march(day)) for day in (1, 2, 3)] == ["KRILL", "PUPPY", "GIZMO"]
    assert "GIZMO" not in profile.past_answers.used_before(march(3))
    assert [game.state.list_name for game in games if "mine" in game.state.list_name] == ["mine 2"]
    assert list(profile.lexicon("mine")) == ["OTHER"]
    settings = load_settings(profile.database)
    assert (settings.scheme, settings.geometry) == ("light", "")


def test_renaming_a_list_makes_no_new_game_of_an_old_one(source, backup):
    source.apply(RenameList("mine", "yours"))
    assert str(source.apply(Restore(backup)).result) == "1 word list"


def test_a_bee_that_is_joined_does_not_take_the_backups_score(profile, tmp_path):
    here, other = bee_game(march(1), LETTERS, "CINEMA"), Profile(tmp_path / "other", pytest.fail)
    there = replace(here, state=replace(here.state, found=("ACME",)), played=here.played + 1)
    profile.apply(SaveGame(here))
    other.apply(SaveGame(there))
    other.apply(RecordOutcomes(((there, Standing(1, 100)),)))
    other.apply(BackUp(tmp_path / "a.zip"))
    profile.apply(Restore(tmp_path / "a.zip"))
    assert profile.games.get(here.id).state.found == ("CINEMA", "ACME")
    assert [summary.outcome for summary in profile.games.summaries()] == [None]


def test_two_games_that_go_on_from_one_are_both_added(profile):
    won = wordle_game(march(1), "CRANE MOIST")
    begun = replace(won, state=replace(won.state, turns=won.state.turns[:1]))
    other = replace(wordle_game(march(1), "CRANE JOIST"), id="other")
    profile.apply(SaveGame(begun))
    with profile.database.write() as connection:
        assert len(add_games(connection, [replace(won, series=None), other])) == 2
    assert {game.state for game in profile.games.all()} == {won.state, other.state}


def repack(backup, name, change):
    with zipfile.ZipFile(backup) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    members[name] = change(members.get(name))
    with zipfile.ZipFile(backup, "w") as archive:
        for member, data in members.items():
            if data is not None:
                archive.writestr(member, data)


def after(statement):
    def change(data):
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
            connection.deserialize(data)
            connection.execute(statement)
            return connection.serialize()

    return change


@pytest.mark.parametrize(
    ("member", "change", "cause"),
    [
        ("format", lambda _: None, "not a Wordhive backup"),
        ("format", lambda _: b"Wordhive backup 2\n", "newer"),
        (FILE_NAME, lambda _: None, "damaged"),
        (FILE_NAME, lambda _: b"", "damaged"),
        (FILE_NAME, lambda data: data[:-PAGE], "damaged"),
        (FILE_NAME, after("PRAGMA user_version = 99"), "newer"),
        (FILE_NAME, after("DROP TABLE lessons"), "damaged"),
        ("lists/list-mine.words", lambda data: data[:-1] + b"?", "damaged"),
        ("lists/list-new.words", lambda _: b"Wordhive list 9\n", "newer"),
    ],
)
def test_a_bad_backup_changes_nothing(backup, wordhive, home, member, change, cause):
    repack(backup, member, change)
    assert wordhive("restore", backup).refused(cause)
    assert not home.exists()


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        ("UPDATE games SET state = '{' WHERE rowid = 2", "3 games, 1 word list, 4 lessons"),
        ("UPDATE lessons SET day = '?' WHERE id = 2", "4 games, 1 word list, 3 lessons"),
        ("UPDATE past_answers SET word = '?' WHERE word = 'GIZMO'", "4 lessons, 3 past answers"),
    ],
)
def test_a_damaged_record_is_left_out_and_told_of(backup, wordhive, damage, kept):
    repack(backup, FILE_NAME, after("INSERT INTO damaged_records VALUES ('games', 'long ago')"))
    repack(backup, FILE_NAME, after(damage))
    told = wordhive("restore", backup).out
    assert kept in told
    assert told.endswith("1 setting, and left out 1 damaged record.\n")


def test_both_commands_count_in_json(backup, wordhive, tmp_path):
    both, others = {"games": 4, "lists": 1}, {"lessons": 4, "answers": 4, "settings": 1}
    nothing = {"results": 0, "starts": 0, "damaged": 0}
    restored = json.loads(wordhive("restore", backup, "--json").out)
    assert restored == {"file": str(backup), **both, **others, **nothing}
    saved = json.loads(wordhive("backup", tmp_path / "a.zip", "--json").out)
    assert saved == {"file": str(tmp_path / "a.zip"), **both}


def test_a_cut_missing_or_huge_backup_is_refused(backup, wordhive, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backups, "_MOST_GIGABYTES", 1e-6)
        assert wordhive("restore", backup).refused("GB at most")
    backup.write_bytes(backup.read_bytes()[:-30])
    assert wordhive("restore", backup).refused("cut short")
    assert wordhive("restore", backup.with_name("none")).refused("no such file")
    assert not home.exists()


def test_other_members_are_not_unpacked(backup, tmp_path):
    repack(backup, "lists/../../list-stray.words", lambda _: b"")
    assert [file.name for file in backups.unpack(backup, tmp_path / "out")] == ["list-mine.words"]
    assert not list(tmp_path.rglob("*stray*"))


def test_a_backup_never_replaces_the_data_itself(profile, wordhive, home):
    before = files(fill(profile).folder)
    for path in (home / FILE_NAME, home / "lists" / "list-mine.words", home, home / "no" / "a.zip"):
        assert wordhive("backup", path).refused("cannot back up")
    assert files(home) == before


def test_damage_in_the_profile_does_not_spoil_its_backup(profile, wordhive, home, tmp_path):
    with fill(profile).database.write() as connection:
        connection.execute("UPDATE games SET state = '{' WHERE rowid = 1")
    stored = home / "lists" / "list-mine.words"
    stored.write_bytes(stored.read_bytes()[:-1] + b"?")
    outcome = wordhive("backup", tmp_path / "a.zip")
    assert ("3 games, 0 word lists" in outcome.out, outcome.err.count("\n")) == (True, 2)
    assert wordhive("restore", tmp_path / "a.zip").status == 0


def test_daily_backups_keep_the_newest_and_the_largest(profile, home):
    profile.apply(BackUpDaily(march(1)))
    assert not home.exists()
    play_days(profile, 1, 50)
    profile.apply(BackUpDaily(march(1)))
    with profile.database.write() as connection:
        connection.execute("DELETE FROM games WHERE rowid > 1")
    for day in range(1, 10):
        profile.apply(BackUpDaily(march(day)))
    assert [path.name[8:10] for path in backups.automatic_backups(home)] == [
        *("09", "08", "07", "06", "05", "01")
    ]
    assert profile.apply(Restore(backups.automatic_backups(home)[-1])).result.games == 49


@pytest.mark.parametrize("fixture", ["profile-3", "profile-4"])
def test_an_upgrade_is_backed_up_first(fixture, home, wordhive, tmp_path):
    shutil.copytree(FIXTURES / fixture, home)
    wordhive("history")
    (kept,) = backups.automatic_backups(home)
    backups.unpack(kept, tmp_path / "unpacked")
    with closing(sqlite3.connect(tmp_path / "unpacked" / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (int(fixture[-1]),)
    Profile(tmp_path / "other", pytest.fail).apply(Restore(kept))
    assert contents(tmp_path / "other") == contents(home) | {"lists": {}}
    assert wordhive("restore", kept).out == "Restored nothing new.\n"


def test_without_that_backup_the_file_is_read_but_not_upgraded(home, profile):
    shutil.copytree(FIXTURES / "profile-3", home)
    (home / "backups").write_text("A file is in the folder's way.")
    before = files(home)
    assert len(profile.games.all()) == 2
    with pytest.raises(StorageError, match="cannot save"):
        profile.apply(SetSetting("opener", "SLATE"))
    assert files(home) == before
    (home / "backups").unlink()
    profile.apply(SetSetting("opener", "SLATE"))
    assert load_settings(profile.database).opener == "SLATE"


@on_posix
@pytest.mark.parametrize("fault", ["read-only", "full"])
def test_an_old_folder_that_cannot_be_written_shows_its_games(home, fault):
    import resource

    shutil.copytree(FIXTURES / "profile-3", home)
    options = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))}
    if fault == "read-only":
        home.chmod(0o555)
        options = bound_by(home)
    before, command = files(home), [sys.executable, "-m", "wordhive", "history"]
    shown = subprocess.run(command, capture_output=True, text=True, **options)
    assert (len(shown.stdout.splitlines()), shown.stderr, files(home)) == (2, "", before)


def overwrite(home, offset, data):
    with (home / FILE_NAME).open("r+b") as stream:
        stream.seek(offset)
        stream.write(data)


def leaf_with(home, text):
    """Where the page of games that holds this text begins."""
    data = (home / FILE_NAME).read_bytes()
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    return PAGE * next(n for n, p in enumerate(pages) if p[0] == 13 and text in p and b"turns" in p)


@pytest.mark.parametrize("offset", [0, PAGE - 512])
def test_a_damaged_index_loses_no_game(profile, home, warnings, offset):
    play_days(profile, 1, 400)
    before = contents(home)
    ((root,),) = profile.database.read(
        "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_day'"
    )
    overwrite(home, (root - 1) * PAGE + offset, bytes(512))
    assert contents(home, warnings.append) == before
    assert "400 games, and all the rest" in warnings[0]


def test_an_index_that_only_disagrees_with_its_table_is_mended(profile, home, warnings):
    play_days(profile, 1, 3)
    data = (home / FILE_NAME).read_bytes()
    overwrite(home, data.rindex(b"wordle2026-03-02"), b"wordle2026-03-09")
    assert len(Profile(home, warnings.append).games.on(march(2))) == 1
    assert "3 games, and all the rest" in warnings[0]


def test_games_beyond_a_bad_page_are_read_and_the_backup_gives_the_rest(profile, home, warnings):
    play_days(fill(profile), 10, 100)
    profile.apply(BackUpDaily(march(110)))
    (home / "backups" / "2027-01-01-daily.zip").write_text("The newest is damaged too.")
    play_days(profile, 110, 50)
    before = contents(home)
    overwrite(home, leaf_with(home, b"2026-04-01"), bytes(PAGE))
    assert contents(home, warnings.append) == before
    assert f"but not everything. The backup {march(110)}-daily.zip added" in warnings[0]


@pytest.mark.parametrize(
    "damage",
    [lambda p: p.write_bytes(b""), lambda p: overwrite(p.parent, 0, bytes(100)), Path.unlink],
    ids=["emptied", "no header", "removed"],
)
def test_a_destroyed_database_comes_back_from_the_backup(profile, home, warnings, damage):
    fill(profile).apply(BackUpDaily(march(3)))
    before = contents(home)
    damage(home / FILE_NAME)
    assert contents(home, warnings.append) == before
    assert "added 4 games" in warnings[0]


def test_whichever_page_is_lost_a_fresh_backup_makes_it_good(source, home):
    source.apply(BackUpDaily(march(3)))
    before = contents(source.folder)
    for start in range(0, source.database.path.stat().st_size, PAGE):
        shutil.copytree(source.folder, home, dirs_exist_ok=True)
        overwrite(home, start, random.Random(start).randbytes(PAGE))
        assert contents(home, print) | {"batches": 0} == before | {"batches": 0}, start // PAGE


def is_killed_at(step, work):
    """Do the work in a child, which dies just before its nth step that could change a file."""

    def count():
        nonlocal step
        if (step := step - 1) < 0:
            os._exit(9)

    def on_event(event, arguments):
        if event == "os.rename" or (event == "open" and "x" in str(arguments[1])):
            count()

    def on_statement(statement):
        if statement.startswith(("BEGIN", "COMMIT", "VACUUM")):
            count()

    def connect(*arguments, real=sqlite3.connect, **options):
        connection = real(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # Half a transaction reaches the file.
        connection.set_trace_callback(on_statement)
        return connection

    if not (child := os.fork()):
        try:
            sys.addaudithook(on_event)
            sqlite3.connect, os.fsync = connect, lambda _: count()
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9)
    return status == 9


@pytest.fixture
def kills(home, tmp_path, monkeypatch):
    """Yields after a kill at each step of some work, which always starts from the same folder."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def each_kill(work):
        start, step = shutil.copytree(home, tmp_path / "start"), 0
        while is_killed_at(step, lambda: work(Profile(home, print))):
            yield
            step += 1
            shutil.rmtree(home)
            shutil.copytree(start, home)
        assert step > 3

    return each_kill


@on_posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
class TestKills:
    def test_backing_up(self, kills, profile, home):
        play_days(profile, 9, 1)
        profile.apply(BackUp(path := home / "mine.zip"))
        older, before = path.read_bytes(), contents(fill(profile).folder)
        for _ in kills(lambda profile: profile.apply(BackUp(path))):
            assert (path.read_bytes(), contents(home)) == (older, before)
            assert "5 games" in str(profile.apply(BackUp(path)).result)
            assert not list(home.glob("*.unfinished"))

    def test_restoring(self, kills, profile, home, backup, tmp_path):
        play_days(profile, 9, 1)
        whole = shutil.copytree(home, tmp_path / "whole")
        Profile(whole, pytest.fail).apply(Restore(backup))
        before, merged = contents(home), contents(whole)
        for _ in kills(lambda profile: profile.apply(Restore(backup))):
            assert contents(home) in (before, before | {"lists": merged["lists"]}, merged)
            Profile(home, pytest.fail).apply(Restore(backup))
            assert contents(home) == merged

    def test_upgrading(self, kills, home, tmp_path):
        shutil.copytree(FIXTURES / "profile-3", home)
        upgraded = contents(shutil.copytree(home, tmp_path / "whole"))
        for _ in kills(lambda profile: profile.games.all()):
            assert contents(home) == upgraded
            assert zipfile.is_zipfile(*(home / "backups").iterdir())

    def test_recovering(self, kills, profile, home):
        play_days(fill(profile), 10, 30)
        profile.apply(BackUpDaily(march(40)))
        play_days(profile, 40, 20)
        before = contents(home)
        overwrite(home, leaf_with(home, b"2026-03-20"), bytes(PAGE))
        damaged = (home / FILE_NAME).read_bytes()
        for _ in kills(lambda profile: profile.games.all()):
            assert contents(home, print) == before
            assert (home / f"{FILE_NAME}.damaged-1").read_bytes() == damaged
