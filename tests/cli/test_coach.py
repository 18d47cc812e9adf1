import pytest

IRTH = "ADIEU=BBYBB", "STORY=BYBYB", "birth=bgggg"


def test_hints_and_the_trap(wordhive):
    (record,) = wordhive("coach", *IRTH, "--json").records
    assert list(record) == ["hints", "trap"]
    assert record["trap"] is True
    assert record["hints"] == wordhive("coach", *IRTH).lines
    assert wordhive("coach", "CRANE=BYBBB", "--json").records[0]["trap"] is False


def test_a_guess_is_judged(wordhive):
    (record,) = wordhive("coach", *IRTH, "--guess", "dirty", "--json").records
    assert list(record) == ["hints", "trap", "skill", "ignored", "verdict"]
    assert (record["skill"], len(record["ignored"])) == (0, 3)
    last = wordhive("coach", *IRTH, "--guess", "dirty").lines[-1]
    assert last == f"DIRTY, skill 0. {record['verdict']}"
    assert "Hard mode" in wordhive("coach", *IRTH, "--guess", "MAGIC", "--hard").lines[-1]


def test_several_boards(wordhive):
    (record,) = wordhive("coach", "CATCH=GGGGG,BBBBB,BGGGG", "--json").records
    assert record["trap"] is True
    assert {hint.partition(":")[0] for hint in record["hints"]} == {"Board 2", "Board 3"}


def test_nothing_fits(wordhive):
    outcome = wordhive("coach", "RIGOR=YGGGG")
    assert (outcome.status, outcome.lines) == (1, ["No word fits. Is a colour wrong?"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("CRANE=BBBBB --guess SLAT", "4 letters"),
        ("CRANE=BBBBB --guess SL4TE", "4"),
        ("CRANE=BBBBB,BBBBB --hard", "no hard mode"),
        ("CRANE", "not a row"),
    ],
)
def test_bad_input(wordhive, arguments, cause):
    assert wordhive("coach", *arguments.split()).refused(cause)
