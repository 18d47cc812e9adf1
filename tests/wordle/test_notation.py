import pytest

from wordhive.errors import InputError
from wordhive.wordle.game import WordleGame
from wordhive.wordle.notation import parse_turns
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Turn


def test_a_solved_board_has_tiles_that_nobody_coloured():
    assert parse_turns(["crane=ggggg,GBBYB", "CLOTH=-,GBBBB"]) == (
        Turn.given("CRANE", "GGGGG", "GBBYB"),
        Turn("CLOTH", ("BBBBB", "GBBBB"), ("-----", "ggggg")),
    )


@pytest.mark.parametrize(
    "rows", ["", "CRANE=BYBBB SLOTH=GGGGG", "CRANE=BYBBB,GGGGG,BBBBB SLOTH=BBBBB,-,GGGGG"]
)
def test_a_game_writes_its_rows_as_they_were_read(rows):
    turns = parse_turns(rows.split())
    rules = Rules().with_boards(len(turns[0].colours) if turns else 1)
    assert WordleGame(rules, turns).written_rows == rows.split()


@pytest.mark.parametrize(
    ("rows", "boards", "cause"),
    [
        ("CRANE", None, "like CRANE=BYBBG"),
        ("CRANE=BBBBB,", None, "like CRANE=BYBBB,GBBYB"),
        ("CRANE=BBBBB,BBBBY SLOTH=BBBBB", None, "has 1 board, not 2"),
        ("CRANE=BBBBB,BBBBY", 4, "has 2 boards, not 4"),
        ("CRANE=BBBBB,BBBB", None, "4 colours"),
        ("CRANE=BBBBB,-", None, "Board 2 is still open"),
        ("CRANE=GGGGG,BBBBB SLOTH=BBBBB,BBBBB", None, "Board 1 is solved"),
        ("CRANE=GGGGG,BBBBB SLOTH=-,GGGGG DUMPY=-,-", None, "Every board is solved"),
        ("CRANE=GGGGG,GGGGG", None, "answers differ"),
    ],
)
def test_refusals(rows, boards, cause):
    with pytest.raises(InputError, match=cause):
        parse_turns(rows.split(), boards)
