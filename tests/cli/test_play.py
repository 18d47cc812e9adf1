import pytest


def test_a_line_for_each_answer_in_order(wordhive):
    records = wordhive("play", "toxin", "CRANE", "toxin", "--opener", "crane", "--json").records
    assert [record["answer"] for record in records] == ["TOXIN", "CRANE", "TOXIN"]
    assert records[0]["guesses"][0] == "CRANE"
    assert records[0]["guesses"][-1] == "TOXIN"
    assert records[1]["guesses"] == ["CRANE"]


def test_text_ends_with_the_mean(wordhive):
    assert wordhive("play", "rigor", "vigor", "--opener", "rigor").lines == [
        "RIGOR in 1: RIGOR",
        "VIGOR in 2: RIGOR VIGOR",
        "2 games: 1.500 guesses on average, 0 lost.",
    ]


def test_a_lost_game_goes_on_past_six(wordhive):
    (record,) = wordhive("play", "zills", "--opener", "bills", "--hard", "--json").records
    assert len(record["guesses"]) > 6
    assert record["guesses"][-1] == "ZILLS"


def test_swedish(wordhive, tmp_path):
    path = tmp_path / "sv.txt"
    path.write_text("hål\nhålla\nhälla\nhalla\n", "utf-8")
    (record,) = wordhive("play", "hälla", "--list", path, "--json").records
    assert record["guesses"][-1] == "HÄLLA"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["QQQQQ"], "not in the list"),
        (["EMOJI", "--answers", "classic"], "not a classic answer"),
        (["CRANE", "CRANES"], "6 letters"),
        (["CRANE", "--opener", "AT"], "2 letters"),
        (["AT"], "4 to 11"),
        ([], "ANSWER"),
    ],
)
def test_bad_input(wordhive, arguments, cause):
    assert wordhive("play", *arguments).refused(cause)
