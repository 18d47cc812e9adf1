import os
import subprocess
import sys
import textwrap
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from tests.modes import bound_by
from wordhive.errors import InputError, StorageError
from wordhive.job import CancelledError, Job
from wordhive.profile.lists import list_file
from wordhive.profile.lists.library import Library
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Lexicon

BUNDLED = ["standard", "sowpods", "wordle", "spanish", "french", "portuguese", "dutch", "german"]
FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "lists-1"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture
def library(home, warnings):
    return Library(home, warnings.append)


def add(library, name, words="APPLE PEAR"):
    return library.add(lexicon_of(name, words.split()), Job())


def files(home):
    return sorted(path.name for path in (home / "lists").iterdir() if path.name != "lock")


def start(home, script, **options):
    """Another process, with `library` on the same folder and a `big` list to add to it."""
    prelude = """
        import os, sys
        from pathlib import Path
        from wordhive.errors import StorageError
        from wordhive.job import Job
        from wordhive.profile.lists.library import Library
        from wordhive.words.bundled import load_bundled
        from wordhive.words.lexicon import Lexicon
        library = Library(Path(sys.argv[1]), print)
        sowpods = load_bundled("sowpods")
        big = Lexicon("big", sowpods.alphabet, sowpods.blocks)
    """
    source = textwrap.dedent(prelude) + textwrap.dedent(script)
    return subprocess.Popen(
        [sys.executable, "-u", "-c", source, home],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        **options,
    )


def test_looking_creates_nothing(library, home):
    assert library.names() == BUNDLED
    assert (library.is_bundled("SOWPODS"), library.size("Wordle")) == (True, 14_855)
    with pytest.raises(InputError, match='no list named "mine": try standard, sowpods, wordle'):
        library.load("mine")
    assert not home.exists()


def test_a_list_comes_back_as_it_went_in(library, home):
    standard = load_bundled("standard")
    copy = Lexicon("Mine", standard.alphabet, standard.blocks, {"zipf": standard.facts["zipf"]})
    assert library.add(copy, Job()) == "Mine"
    loaded = Library(home, print).load("MINE")
    assert (loaded.name, list(loaded)) == ("Mine", list(standard))
    assert np.array_equal(loaded.facts["zipf"], standard.facts["zipf"])
    assert (library.size("mine"), library.is_bundled("mine")) == (len(standard), False)


def test_a_list_in_the_first_format_still_opens():
    lexicon = Library(FIRST_FORMAT, print).load("svenska/ord")
    assert list(lexicon) == ["ÅKA", "ÖGA", "KÄLLA"]
    assert lexicon.facts["zipf"].tolist() == [5, 4.5, 4]


def test_no_list_is_replaced_and_none_is_copied(library):
    names = [add(library, "fruit"), add(library, "FRUIT", "FIG"), add(library, "wordle")]
    assert names == ["fruit", "FRUIT 2", "wordle 2"]
    assert [add(library, "Fruit"), add(library, "fruit", "FIG")] == ["fruit", "FRUIT 2"]
    library.remove("fruit")
    assert add(library, "fruit", "FIG") == "FRUIT 2"
    assert library.names() == [*BUNDLED, "FRUIT 2", "wordle 2"]


def test_an_open_list_can_be_renamed_and_removed(library, home):
    lexicon = library.load(add(library, "fruit"))
    assert library.rename("FRUIT", " Fruit ") == "Fruit"
    library.rename("fruit", "pudding")
    assert library.names() == [*BUNDLED, "pudding"]
    library.remove("Pudding")
    assert (files(home), list(lexicon)) == ([], ["PEAR", "APPLE"])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("a", "B", "already a list"),
        ("a", "Sowpods", "already a list"),
        ("a", " \n", "needs a name"),
        ("a", "я" * 100, "too long"),
        ("wordle", "c", "comes with Wordhive"),
        ("c", "d", "no list named"),
    ],
)
def test_a_bad_rename_changes_nothing(library, old, new, cause):
    add(library, "a")
    add(library, "b")
    with pytest.raises(InputError, match=cause):
        library.rename(old, new)
    assert library.names() == [*BUNDLED, "a", "b"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text() | st.sampled_from(["../up", "CON", "a:b*?", "%2F", "end.", "\udc80", "🐝" * 300]))
def test_any_name_is_safe(library, home, wanted):
    name = add(library, wanted)
    (file,) = files(home)
    assert not set(file) & set('<>:"/\\|?*')
    assert (file.isprintable(), list_file.fits(name)) == (True, True)
    assert library.names()[-1] == library.load(name).name == name
    library.remove(name)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data.replace(b"counts", b"mounts"),
        lambda data: data[:-34] + b"\xff" + data[-33:],
    ],
)
def test_a_damaged_list_is_set_aside_and_the_user_told(library, home, warnings, spoil):
    add(library, "fruit")
    path = home / "lists" / "list-fruit.words"
    path.write_bytes(damaged := spoil(path.read_bytes()))
    with pytest.raises(InputError, match='"fruit" is damaged'):
        library.load("fruit")
    kept = path.with_name("list-fruit.words.damaged-1")
    assert (kept.read_bytes(), library.names()) == (damaged, BUNDLED)
    assert [str(kept) in warning for warning in warnings] == [True]
    assert add(library, "fruit") == "fruit"


def test_importing_again_mends_damage_that_nobody_has_noticed(library, home):
    add(library, "fruit")
    path = home / "lists" / "list-fruit.words"
    data = path.read_bytes()
    path.write_bytes(data[:-34] + b"\xff" + data[-33:])
    assert list(library.load(add(library, "fruit"))) == ["PEAR", "APPLE"]
    assert files(home) == ["list-fruit.words", "list-fruit.words.damaged-1"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 120), st.binary(max_size=3))
def test_any_change_to_a_file_is_noticed(library, home, place, junk):
    name = add(library, "fruit")
    path = home / "lists" / list_file.file_name(name)
    data = path.read_bytes()
    path.write_bytes(data[:place] + junk + data[place + 1 :])
    with suppress(InputError):
        assert list(library.load(name)) == ["PEAR", "APPLE"]


def test_a_list_from_a_newer_version_is_left_untouched(library, home, warnings):
    path = home / "lists" / "list-future.words"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"Wordhive list 2\n\x00\x01")
    assert library.names() == BUNDLED
    for action in (library.load, library.remove, lambda name: library.rename(name, "past")):
        with pytest.raises(InputError, match="newer Wordhive"):
            action("future")
    assert add(library, "future") == "future 2"
    assert path.read_bytes() == b"Wordhive list 2\n\x00\x01"
    assert len(warnings) == 1


def test_a_cancel_leaves_nothing(library, home):
    class CancelledWhileWriting(Job):
        def check(self):
            if (home / "lists" / "importing.tmp").exists():
                raise CancelledError

    with pytest.raises(CancelledError):
        library.add(lexicon_of("fruit", ["FIG"]), CancelledWhileWriting())
    assert files(home) == []


def test_killed_in_mid_import(library, home, warnings):
    add(library, "fruit")
    script = """
        class Pausing(Job):
            def check(self):
                draft = Path(sys.argv[1], "lists", "importing.tmp")
                if draft.exists() and draft.stat().st_size > 500_000:
                    print("half written")
                    input()
        library.add(big, Pausing())
    """
    with start(home, script) as process:
        assert process.stdout.readline() == "half written\n"
        process.kill()
    assert (library.names(), warnings) == ([*BUNDLED, "fruit"], [])
    assert add(library, "big") == "big"
    assert files(home) == ["list-big.words", "list-fruit.words"]


@posix_only
def test_a_disk_that_fills_up(library, home):
    add(library, "fruit")
    script = """
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
        try:
            library.add(big, Job())
        except StorageError as error:
            print(error)
    """
    said, _ = start(home, script).communicate()
    assert said == f"Wordhive cannot save to {home / 'lists'}: the disk is full.\n"
    assert files(home) == ["list-fruit.words"]


@posix_only
def test_a_read_only_folder_still_gives_its_lists(library, home):
    add(library, "fruit")
    script = """
        os.chdir(sys.argv[1])
        library = Library(Path(), print)
        print(*library.load("fruit"))
        for change in (lambda: library.add(big, Job()), lambda: library.remove("fruit")):
            try:
                change()
            except StorageError as error:
                print(error)
    """
    (home / "lists").chmod(0o555)
    said, _ = start(home, script, **bound_by(home / "lists")).communicate()
    (home / "lists").chmod(0o755)
    assert said.splitlines() == [
        "PEAR APPLE",
        *["Wordhive cannot save to lists: it is read-only."] * 2,
    ]


@pytest.mark.skipif(sys.platform != "win32", reason="other systems let an open file be moved")
def test_a_list_that_another_program_has_open_is_not_called_read_only(library, home):
    add(library, "fruit")
    with (home / "lists" / list_file.file_name("fruit")).open("rb"):
        for change in (lambda: library.remove("fruit"), lambda: library.rename("fruit", "food")):
            with pytest.raises(StorageError, match="another program is using it"):
                change()
    assert library.size("fruit") == 2


def test_two_processes_at_once_lose_nothing(library, home, warnings):
    script = """
        from tests.lexicons import lexicon_of
        print("ready")
        word = input()
        for copies in range(1, 11):
            library.add(lexicon_of("same", [word * copies]), Job())
            library.add(big, Job())
            library.names()
    """
    with start(home, script) as first, start(home, script) as second:
        assert first.stdout.readline() == second.stdout.readline() == "ready\n"
        print("A", file=first.stdin, flush=True)
        print("B", file=second.stdin, flush=True)
        assert first.communicate()[0] == second.communicate()[0] == ""
    big, *others = library.names()[len(BUNDLED) :]
    assert len(library.load(big)) == 267_751
    words = sorted(word for name in others for word in library.load(name))
    assert (words, warnings) == ([c * n for c in "AB" for n in range(1, 11)], [])
