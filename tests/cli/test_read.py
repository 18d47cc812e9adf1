import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.screenshots.drawing import (
    STYLES,
    blank,
    draw_board,
    draw_boards,
    draw_hive,
    encoded,
    game,
    games,
)

PICTURES = Path(__file__).parents[1] / "screenshots" / "pictures"
ROWS = game("CRIMP", "SLATE CHOIR")


@pytest.fixture(autouse=True)
def _images(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    images = {
        "board.png": draw_board(ROWS, typed="CRI"),
        "odd.png": draw_board(game("CRIMP", "ZXCVB")),
        "hive.png": draw_hive("CBIEMNA"),
        "twice.png": draw_hive("CBIEMNC"),
        "wall.png": blank(300, 200, "teal"),
    }
    for name, image in images.items():
        (tmp_path / name).write_bytes(encoded(image))
    (tmp_path / "words.txt").write_text("CRIMP\n")


def test_each_image_becomes_the_arguments_that_solve_it(wordhive):
    outcome = wordhive("read", "board.png", "hive.png", "odd.png", "wall.png")
    assert outcome.status == 0
    assert outcome.lines == [
        "board.png: wordle SLATE=BBBBB CHOIR=GBBYY",
        "  Typed but not entered: CRI",
        "hive.png: bee CBIEMNA",
        "odd.png: wordle ZXCVB=BBYBB",
        "  Check row 1, letters 1, 2, 3, 4 and 5.",
        "wall.png: no Wordle board or hive found",
    ]


def test_json_has_a_line_for_each_image_in_order(wordhive):
    rows = ["SLATE=BBBBB", "CHOIR=GBBYY"]
    assert wordhive("read", "wall.png", "hive.png", "board.png", "--json").records == [
        {"file": "wall.png", "game": None, "unsure": []},
        {"file": "hive.png", "game": "bee", "letters": "CBIEMNA", "found": [], "unsure": []},
        {"file": "board.png", "game": "wordle", "rows": rows, "typed": "CRI", "unsure": []},
    ]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("unfilled-greys", ["wordle RAISE=BBBGG LOOSE=BGBGG", "  Typed but not entered: HOUS"]),
        ("empty-board", ["wordle", "  The board is empty."]),
        ("two-boards", ["wordle CRANE=BYBBB,GBYBG MOIST=YYBYY,BBBBB PLUMB=BBBYB,BYBBY"]),
        (
            "two-boards-close",
            [
                "wordle CRANE=BYBBB,GBYBG",
                "  The picture seems to show only some of the game's boards.",
            ],
        ),
    ],
)
def test_pictures_that_were_once_misread(wordhive, name, lines):
    path = PICTURES / f"{name}.png"
    assert wordhive("read", str(path)).lines == [f"{path}: {lines[0]}", *lines[1:]]


def test_several_boards_in_json_with_a_dash_once_one_is_solved(wordhive):
    image = draw_boards(games("CRIMP SLATE", "SLATE CHOIR"), STYLES["dordle"])
    Path("two.png").write_bytes(encoded(image))
    assert wordhive("read", "two.png", "--json").records == [
        {
            "file": "two.png",
            "game": "wordle",
            "rows": ["SLATE=BBBBB,GGGGG", "CHOIR=GBBYY,-"],
            "typed": "",
            "unsure": [],
            "boards": 2,
            "guesses_allowed": 7,
            "partial": False,
        }
    ]


def test_a_list_gives_its_own_letters(wordhive):
    Path("german.txt").write_text("möbel\nhöhen\n", "utf-8")
    Path("german.png").write_bytes(encoded(draw_board(game("HÖHEN", "MÖBEL"))))
    outcome = wordhive("read", "german.png", "--list", "german.txt")
    assert outcome.lines == ["german.png: wordle MÖBEL=BGBGB"]


def test_doubtful_places_count_from_one(wordhive):
    board, hive = wordhive("read", "odd.png", "twice.png", "--json").records
    assert board["unsure"] == [{"row": 1, "letter": place} for place in range(1, 6)]
    assert hive["unsure"] in ([{"letter": 1}], [{"letter": 7}])


def test_no_puzzle_at_all_is_status_1(wordhive):
    assert wordhive("read", "wall.png").status == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.png", "no such file"), ("words.txt", "is not a PNG")]
)
def test_what_is_no_image_is_refused(wordhive, name, cause):
    assert wordhive("read", name).refused(cause)
    assert wordhive("read", name, "--json").refused(cause)


def test_a_bad_file_does_not_stop_or_shift_the_others(wordhive):
    outcome = wordhive("read", "gone.png", "hive.png", "--json")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert [record["game"] for record in outcome.records] == [None, "bee"]
    assert "no such file" in outcome.records[0]["error"]


def test_it_needs_no_display_and_the_decoders_stay_quiet(tmp_path):
    (tmp_path / "cut.png").write_bytes((tmp_path / "board.png").read_bytes()[:900])
    Image.new("RGB", (99, 99)).save("bad.tif", compression="tiff_lzw")
    tiff = Path("bad.tif").read_bytes()
    Path("bad.tif").write_bytes(tiff[:12] + b"\xff" * 20 + tiff[32:])
    command = [sys.executable, "-m", "wordhive", "read", "hive.png", "cut.png", "bad.tif"]
    environment = os.environ | {"QT_QPA_PLATFORM": "no such platform"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.stdout == "hive.png: bee CBIEMNA\n"
    assert done.stderr.splitlines() == [
        f'wordhive: "{name}" is damaged or cut short.' for name in ("cut.png", "bad.tif")
    ]


def test_a_board_that_is_cut_off_says_so(wordhive):
    Path("cut.png").write_bytes(encoded(draw_board(ROWS, height=2)))
    assert wordhive("read", "cut.png").lines[1:] == ["  A row may be hidden or cut off."]
    assert wordhive("read", "cut.png", "--json").records[0]["may_lack_rows"]
