import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from wordhive.errors import StorageError
from wordhive.profile.database import FILE_NAME, Database, check_early
from wordhive.profile.migrations import MIGRATIONS
from wordhive.profile.profile import Profile, SetSetting
from wordhive.profile.settings import Scheme, Settings, load_settings

WRITER = """
import sys
from pathlib import Path
from wordhive.profile.database import Database
database = Database(Path(sys.argv[1]), sys.exit)
"""


def save_setting(database, name, value):
    profile = Profile(database.path.parent, print)
    profile.database = database
    profile.apply(SetSetting(name, value))


def reopened(home, warnings):
    return Database(home, warnings.append)


def test_reading_creates_nothing(database, home):
    assert load_settings(database) == Settings()
    assert not home.exists()


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS)))
def test_each_older_version_migrates_with_its_data(database, home, version):
    home.mkdir()
    with closing(sqlite3.connect(database.path)) as connection:
        for migrate in MIGRATIONS[:version]:
            migrate(connection)
        connection.executescript(
            f"""INSERT INTO settings VALUES ('scheme', '"dark"'); PRAGMA user_version = {version}"""
        )
    assert load_settings(database).scheme == Scheme.DARK
    assert database.read("PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_a_newer_file_is_left_untouched(database, home, warnings):
    with database.write() as connection:
        connection.execute("PRAGMA user_version = 999")
    before, newer = database.path.read_bytes(), reopened(home, warnings)
    assert load_settings(newer) == Settings()
    with pytest.raises(StorageError, match="newer Wordhive"):
        save_setting(newer, "page", 1)
    assert database.path.read_bytes() == before
    assert "newer Wordhive" in warnings[0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"not a database" * 99,
        lambda data: data[:5000],
        lambda d: d[:4096] + b"\xff" * (len(d) - 4096),
    ],
    ids=["replaced", "cut short", "overwritten"],
)
def test_a_damaged_file_is_set_aside_and_saving_goes_on(database, home, warnings, damage):
    save_setting(database, "page", 1)
    damaged = damage(database.path.read_bytes())
    database.path.write_bytes(damaged)
    afresh = reopened(home, warnings)
    assert load_settings(afresh) == Settings()
    save_setting(afresh, "page", 1)
    (kept,) = home.glob("*.damaged-*")
    assert kept.read_bytes() == damaged
    assert str(kept) in warnings[0]
    assert load_settings(afresh).page == 1


def test_a_senseless_setting_keeps_its_default(database):
    save_setting(database, "scheme", "mauve")
    save_setting(database, "page", 1)
    assert load_settings(database) == Settings(page=1)


def test_a_kill_in_mid_save_keeps_what_was_there(database, home, warnings):
    save_setting(database, "page", 1)
    script = """
with database.write() as connection:
    connection.execute("PRAGMA cache_size = 1")
    rows = [(n, "0" * 999) for n in range(999)]
    connection.execute("UPDATE settings SET value = '0'")
    connection.executemany("INSERT INTO settings VALUES (?, ?)", rows)
    print("half done", flush=True)
    sys.stdin.read()
"""
    command = [sys.executable, "-c", WRITER + script, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        writer.kill()
    assert reopened(home, warnings).read("SELECT * FROM settings") == [("page", "1")]
    assert not warnings


def test_a_full_disk_is_named_and_loses_nothing(database):
    save_setting(database, "page", 1)
    with pytest.raises(StorageError, match="disk is full"), database.write() as connection:  # noqa: PT012
        connection.execute("PRAGMA max_page_count = 1")
        connection.execute("INSERT INTO settings VALUES ('big', ?)", ["0" * 99_999])
    assert database.read("SELECT * FROM settings") == [("page", "1")]


def test_processes_that_start_together_all_get_their_writes_in(database, home):
    script = """
for n in range(20):
    with database.write() as connection:
        connection.execute("INSERT INTO settings VALUES (?, '0')", [f"{sys.argv[2]} {n}"])
"""
    writers = [subprocess.Popen([sys.executable, "-c", WRITER + script, home, n]) for n in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert database.read("SELECT count(*) FROM settings") == [(60,)]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_check_that_was_begun_early_finds_what_the_usual_one_does(home, warnings, is_damaged):
    Profile(home, warnings.append).apply(SetSetting("page", 1))
    if is_damaged:
        (home / FILE_NAME).write_bytes(b"no database" * 500)
    check_early(home)
    settings = load_settings(Database(home, warnings.append))
    assert (settings.page, bool(warnings)) == ((0, True) if is_damaged else (1, False))
