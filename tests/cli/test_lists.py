import subprocess
import sys
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "My Words.txt"
    path.write_text("Celine\nceiling\nceiling's\nexcel\nlice\nzebra\n")
    return path


def test_the_bundled_lists_are_shown(wordhive):
    assert wordhive("lists").lines[1:3] == ["sowpods: 267,751 words", "wordle: 14,855 words"]
    assert wordhive("lists", "--json").records[2] == {
        "name": "wordle",
        "words": 14_855,
        "bundled": True,
    }


def test_a_list_is_added_used_renamed_and_removed(wordhive, file):
    assert wordhive("lists", "add", file).lines == [
        'Added "My Words": 5 words taken, 1 line left out. '
        'The first line, "Celine", may be a title.',
        '  With an apostrophe: 1 ("ceiling\'s")',
        "  Capitalised but kept: 1 (see --no-capitalised)",
    ]
    file.unlink()
    found = wordhive("bee", "EXLINGC", "--list", "MY WORDS").lines
    assert found[1:] == ["LICE", "EXCEL", "CELINE", "CEILING"]
    assert wordhive("lists", "RENAME", "my words", "mine").lines == ['Renamed to "mine".']
    assert wordhive("lists").lines[-1] == "mine: 5 words, imported"
    assert wordhive("lists", "remove", "Mine", "--json").records == [{"name": "Mine", "games": 0}]
    assert len(wordhive("lists").lines) == 8


def test_capitalised_entries_can_be_left_out(wordhive, file):
    (record,) = wordhive("lists", "add", "--no-capitalised", file, "--json").records
    assert (record["name"], record["words"]) == ("My Words", 4)
    assert 'Capitalised: 1 ("Celine")' in record["details"]


@pytest.mark.parametrize(("name", "words"), [("one-list.zip", 5), ("number-first.txt", 13)])
def test_a_zip_and_a_list_that_starts_with_a_number(wordhive, name, words):
    assert wordhive("lists", "add", CASES / name, "--json").records[0]["words"] == words


@pytest.mark.parametrize(
    ("name", "options", "row", "word"),
    [
        ("accents", "--fold-accents", "FOGAO=GGGGG", "FOGÃO"),
        ("accents", "--keep ç", "PRAÇA=GGGGG", "PRAÇA"),
        ("turkish", "--turkish", "kilim=GBBBB", "KIRIK"),
    ],
)
def test_a_list_keeps_its_languages_spelling(wordhive, name, options, row, word):
    wordhive("lists", "add", CASES / f"{name}.txt", *options.split())
    (record,) = wordhive("wordle", row, "--list", name, "--json").records
    assert [candidate["word"] for candidate in record["candidates"]] == [word]


def test_a_doubt_about_the_column_names_the_remedy(wordhive, file):
    file.write_text("dog,perro\ncat,gato\nhorse,caballo")
    assert wordhive("lists", "add", file).refused("--column: 1, 2 or 0 for every cell")
    assert wordhive("lists", "add", file, "--column", 3).refused("has no column 3")
    assert wordhive("lists", "add", file, "--column", 2, "--json").records[0]["words"] == 3


def test_a_path_is_read_but_not_kept(wordhive, file, home):
    assert wordhive("bee", "EXLINGC", "--list", file).lines[0] == "4 matching words found:"
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("lists add", "wordhive lists add FILE"),
        ("lists rename a", "wordhive lists rename OLD NEW"),
        ("lists polish", "invalid choice"),
        ("lists --no-capitalised", "goes with"),
        ("lists --column 0", "goes with"),
        ("lists add absent.txt", "There is no file"),
        ("lists remove SOWPODS", "comes with Wordhive"),
        ("lists remove absent", "no list named"),
        ("bee EXLINGC --list absent", "no list named"),
        ("bee EXLINGC --list absent.txt", "There is no file"),
    ],
)
def test_bad_input_changes_nothing(wordhive, home, arguments, cause):
    assert wordhive(*arguments.split()).refused(cause)
    assert not home.exists()


def test_damage_is_told_in_one_line(wordhive, file, home):
    wordhive("lists", "add", file)
    (home / "lists" / "list-My Words.words").write_bytes(b"oops")
    assert wordhive("bee", "EXLINGC", "--list", "my words").refused("is damaged")


def test_a_data_folder_that_cannot_be_made_is_told(wordhive, file, home):
    home.write_text("a file in the way")
    assert wordhive("lists", "add", file).refused("cannot save")
    assert wordhive("bee", "EXLINGC", "--list", file).status == 0


def test_a_bundled_list_needs_neither_the_reader_nor_the_library():
    script = "import sys, wordhive.cli.common as m; m.open_list('SOWPODS'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"wordhive.words.reading", "wordhive.profile.lists.library", "platformdirs"} & set(
        modules
    )
