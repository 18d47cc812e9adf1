import pytest

from wordhive.wordle.colours import colours_for

ROWS = ("crane=GGGGG,GBBYB", "CLOTH=-,gbbbb")


def test_each_board_has_its_words_beside_one_list_of_suggestions(wordhive):
    outcome = wordhive("wordle", *ROWS, "--json")
    (record,) = outcome.records
    solved, unsolved = record["boards"]
    assert (outcome.status, solved["solved"], unsolved["solved"]) == (0, True, False)
    assert {word["word"] for word in unsolved["candidates"][:2]} == {"CUMIN", "CYNIC"}
    assert record["suggestions"][0]["word"] == unsolved["candidates"][0]["word"]


def test_the_text_names_the_board_that_a_guess_may_win(wordhive):
    outcome = wordhive("wordle", *ROWS)
    assert outcome.lines[0] == "Board 1: solved by CRANE"
    assert outcome.lines[1].startswith("Board 2: 4 words, 2 likely: ")
    assert "It may solve board 2 (50%)" in outcome.out


def test_only_several_boards_default_to_common(wordhive):
    for row, default in ("CRANE=BYBBB,GBBYB", "common"), ("CRANE=BYBBB", "daily"):
        assert wordhive("wordle", row).out == wordhive("wordle", row, "--answers", default).out


def test_an_empty_game_and_the_guesses_allowed(wordhive):
    usual, hopeless = (
        wordhive("wordle", "--boards", 2, "--json", *flags).records[0]["suggestions"][0]
        for flags in ([], ["--guesses", 2])
    )
    assert usual["loss_chance"] < 0.01 < 0.99 < hopeless["loss_chance"]


@pytest.mark.parametrize(
    ("rows", "status", "said"),
    [
        ("CRANE=GGGGG,GBBYB CUMIN=-,GGGGG", 0, "Board 2: solved by CUMIN\n"),
        ("CRANE=GGGGG,BBBBB CUMIN=-,GGGGG", 0, "an earlier colour is wrong"),
        ("CRANE=BBBBB,GGGGY", 1, "Board 2: no word fits"),
        ("JAZZS=GGGGB,GGGGB", 1, "Too few words fit"),
    ],
)
def test_games_that_get_no_advice(wordhive, rows, status, said):
    outcome = wordhive("wordle", *rows.split())
    assert outcome.status == status
    assert said in outcome.out
    assert "Play" not in outcome.out


def test_play_solves_every_board_from_the_colours_alone(wordhive):
    games = ["gloat,clasp,usage,bongo", "GLOAT,CLASP,USAGE,CONGO"]
    first, second = wordhive("play", *games, "--opener", "SALET", "--json").records
    assert [first["answer"], second["answer"]] == games
    assert set(games[0].upper().split(",")) <= set(first["guesses"])
    assert colours_for("SALET", "BONGO") == colours_for("SALET", "CONGO")
    assert first["guesses"][:2] == second["guesses"][:2]


def test_play_counts_losses_by_the_guesses_allowed(wordhive):
    outcome = wordhive("play", "GLOAT,CLASP", "USAGE,BONGO", "--guesses", 2)
    assert outcome.lines[-1].endswith("2 lost.")


def test_more_guesses_than_a_game_could_use_are_allowed(wordhive):
    assert wordhive("wordle", *ROWS, "--guesses", 100).out == wordhive("wordle", *ROWS).out


def test_rows_past_the_guesses_allowed_still_count(wordhive):
    outcome = wordhive("wordle", *ROWS, "CYNIC=-,GBYGB", "--guesses", 2)
    assert "Play CUMIN" in outcome.out


def test_a_review_has_the_keys_of_one_board(wordhive):
    arguments = (
        "review",
        "crane",
        "gloat",
        "clasp",
        "--answer",
        "gloat,clasp",
        "--answers",
        "classic",
    )
    (record,) = wordhive(*arguments, "--json").records
    first, hit, last = record["rows"]
    (position,) = wordhive("wordle", "CRANE=BBYBB,GBGBB", "--answers", "classic", "--json").records
    assert record["answer"] == "GLOAT,CLASP"
    assert list(first) == ["guess", "colours", "left", "best", "skill", "luck", "likely", "story"]
    assert [first["colours"], hit["colours"], last["colours"]] == [
        "BBYBB,GBGBB",
        "GGGGG,BGBYB",
        "-,GGGGG",
    ]
    assert first["left"] == sum(len(board["candidates"]) for board in position["boards"])
    assert hit["best"] == position["suggestions"][0]["word"]
    assert (last["left"], last["likely"]) == (1, 0)
    assert wordhive(*arguments).lines[3].split()[:3] == ["CLASP", "-,GGGGG", "won"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("wordle CRANE=BBBBB,BBBBY --hard", "no hard mode"),
        ("wordle CRANE=BBBBB,BBBBY -i S", "for one board"),
        ("wordle CRANE=BBBBB,BBBBY SLOTH=BBBBB", "has 1 board, not 2"),
        ("wordle CRANE=BBBBB,BBBBY --boards 4", "has 2 boards, not 4"),
        ("wordle CRANE=BBBBB,BBBBY --boards 1", "has 2 boards, not 1"),
        ("wordle --boards 33", "1 to 32 boards"),
        ("wordle --boards 0", "1 to 32 boards"),
        ("wordle CRANE=BBBBB,", "not a row"),
        ("wordle CRANE,SLOTH", "not a row"),
        ("wordle CRANE=BBBBB,BBBB", "4 colours"),
        ("wordle CRANE=BBBBB,-", "Board 2 is still open"),
        ("wordle CRANE=GGGGG,BBBBB SLOTH=BBBBB,BBBBB", "Board 1 is solved"),
        ("wordle CRANE=GGGGG,BBBBB SLOTH=-,GGGGG DUMPY=-,-", "Every board is solved"),
        ("wordle CRANE=GGGGG,GGGGG", "answers differ"),
        ("wordle CRANE=BBBBB --guesses 7", "2 boards or more"),
        ("review CRANE --answer GLOAT,gloat", "answers differ"),
        ("review GLOAT CLASP CRANE --answer CLASP,GLOAT", "more guesses follow"),
        ("review CRANE --answer GLOAT,CLASP --hard", "no hard mode"),
        ("play GLOAT,gloat", "answers differ"),
        ("play GLOAT,", "missing"),
        ("play GLOAT,CLASP USAGE", "has 1 board, not 2"),
        ("play GLOAT,CLASPS", "6 letters"),
        ("play GLOAT,QQQQQ", "not in the list"),
        ("play GLOAT,CLASP --hard", "no hard mode"),
        ("play GLOAT,CLASP --guesses 1", "at least 2 guesses"),
    ],
)
def test_refusals(wordhive, command, cause):
    assert wordhive(*command.split()).refused(cause)
