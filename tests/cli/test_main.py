import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from wordhive import __version__
from wordhive.cli import common, main, window
from wordhive.cli.main import COMMANDS

PROGRAM = [sys.executable, "-m", "wordhive"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def run(*arguments, **settings):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {k: v for k, v in os.environ.items() if k not in displays} | settings
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_version():
    assert run("--version").stdout == f"wordhive {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["wordel"], "no command or file"), (["bee", "--nope"], "--nope")]
)
def test_a_slip_gets_one_line(wordhive, arguments, cause):
    assert wordhive(*arguments).refused(cause)


@on_linux
@pytest.mark.parametrize("settings", [{}, {"QT_QPA_PLATFORM": "xcb"}], ids=["unset", "unusable"])
def test_with_no_display_it_points_to_the_commands(settings):
    done = run(**settings)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "wordhive bee" in done.stderr


@pytest.mark.parametrize(
    "arguments", [["bee", "exlingc"], ["wordle", "trill=bgggg", "-s"], ["lists"]]
)
def test_commands_do_not_import_qt(arguments):
    done = run(*arguments, PYTHONPROFILEIMPORTTIME="1")
    assert "numpy" in done.stderr
    assert "PySide6" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_closed_pipe_is_silent():
    command = [*PROGRAM, "wordle", "--list", "standard", "--length", "8"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_help_into_a_closed_pipe_is_silent(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, "--help"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.stderr, done.returncode) == (b"", 0)


def test_the_self_test_passes_and_leaves_the_profile_alone(tmp_path, home):
    done = run("--self-test", tmp_path / "report.txt", QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0, done.stdout
    assert (tmp_path / "report.txt").read_text("utf-8").endswith("passed, 0 failed\n")
    assert not home.exists()


@on_linux
def test_output_that_cannot_be_written_gets_one_line():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PROGRAM, "bee", "exlingc"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize(
    ("qt", "said"),
    [
        (None, "Qt did not load"),
        (SimpleNamespace(create_application=None, run_window=None), "Something went wrong"),
    ],
    ids=["missing", "broken"],
)
def test_with_no_console_a_failure_to_start_is_shown_and_logged(
    wordhive, home, monkeypatch, qt, said
):
    dialogs = []
    monkeypatch.setattr(common, "_show_dialog", dialogs.append)
    for module in (common, main):
        monkeypatch.setattr(module, "has_no_console", lambda: True)
    monkeypatch.setitem(sys.modules, "wordhive.ui.app", qt)
    assert wordhive().status == 2
    (dialog,) = dialogs
    assert said in dialog
    assert dialog.endswith(str(home / "wordhive.log"))
    assert "Traceback" in (home / "wordhive.log").read_text("utf-8")


def test_an_impossible_file_name_gets_one_line(wordhive):
    assert wordhive("learn", "x" * 300).refused("xxx")


def test_the_help_names_every_command():
    assert all(f"\n  {name} " in window.__doc__ for name in COMMANDS)
