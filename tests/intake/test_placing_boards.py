import pytest
from wordhive.intake.wordle.shared_boards import SharedBoards, parse_shared_boards

from wordhive.errors import InputError
from wordhive.intake.items import ColouredRows
from wordhive.intake.placing import into_wordle
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle import moves
from wordhive.wordle.colours import Row, colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.sharing import share_text
from wordhive.wordle.tiles import Place

ANSWERS = ("GLOAT", "CLASP", "USAGE", "BONGO", "MURKY", "VIVID", "JOLLY", "FETCH")
GUESSES = ("CRANE", "CLASP", "MOIST")


def picture(answers, guesses=GUESSES, **more):
    def grid(answer):
        played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        return tuple(colours_for(guess, answer) for guess in played)

    return BoardsReading(guesses, tuple(map(grid, answers)), **more)


def place(item, game=None):
    return into_wordle(item, game or WordleGame(), is_todays=True)


def test_a_picture_sets_up_every_board_with_its_doubts():
    placed = place(picture(ANSWERS[:4], unsure=((2, 1, 3),), guesses_allowed=12))
    assert placed.state.written_rows[2] == "MOIST=BYBBG,-,BBBYB,BGBBB"
    assert placed.state.doubts == [Place(2, 1, 3)]
    assert (placed.state.rules.boards, placed.state.rules.guesses) == (4, 12)


def test_a_later_picture_goes_on_with_the_game_and_puts_a_slip_right():
    game = moves.turn_colour(place(picture(ANSWERS[:4], GUESSES[:1])).state, Place(0, 0, 0))
    placed = place(picture(ANSWERS[:4]), game)
    assert not placed.is_another_game
    assert placed.state == place(picture(ANSWERS[:4])).state


@pytest.mark.parametrize(
    "rest", [[ANSWERS[4:]], [ANSWERS[2:6], ANSWERS[6:]], [ANSWERS[:4], ANSWERS[4:]]]
)
def test_further_pictures_add_the_boards_that_the_first_left_out(rest):
    placed = place(picture(ANSWERS[:4], guesses_allowed=13))
    assert "4 more" in placed.told
    assert placed.state.uncoloured_boards == [4, 5, 6, 7]
    for answers in rest:
        placed = place(picture(answers), placed.state)
        assert not placed.is_another_game
    assert placed.state == place(picture(ANSWERS)).state


def test_a_picture_of_one_board_is_the_missing_one_if_it_has_the_games_words():
    game = place(picture(ANSWERS[:1], others_cut_off=True)).state
    rows = tuple(Row(guess, colours_for(guess, "USAGE")) for guess in GUESSES)
    assert (
        place(BoardsReading.of_one_board(rows), game).state
        == place(picture(("GLOAT", "USAGE"))).state
    )


def test_a_wordle_or_other_words_begin_another_game():
    game = place(picture(ANSWERS[:4])).state
    wordle = place(ColouredRows((Row("SLATE", "BBBBB"),)), game)
    assert (wordle.is_another_game, wordle.state.rules.boards) == (True, 1)
    assert place(picture(ANSWERS[:4], ("SLATE",)), game).is_another_game


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_a_games_own_share_colours_its_words_or_asks_for_them(boards):
    game = place(picture(ANSWERS[:boards], ("CRANE", *ANSWERS[:boards]))).state
    share = parse_shared_boards(share_text(game, None, dark=True, high_contrast=False))
    typed = moves.type_letters(game.fresh(), "".join(game.guesses))
    assert place(share, typed).state.written_rows == game.written_rows
    wordless = place(share).state
    assert wordless.wants_words
    assert moves.type_letters(wordless, "".join(game.guesses)).written_rows == game.written_rows


@pytest.mark.parametrize(
    ("share", "cause"),
    [
        (SharedBoards("Quordle", 4, (5, 6, 7, 8), ()), "not their colours"),
        (SharedBoards("Sedecordle", 16, (), ()), "16 boards. The window plays 1, 2, 4 or 8"),
    ],
)
def test_a_share_that_cannot_be_played_says_why(share, cause):
    with pytest.raises(InputError, match=cause):
        place(share)
