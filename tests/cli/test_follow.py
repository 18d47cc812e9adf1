import pytest

from tests.screenshots import bee_pages
from tests.screenshots.bee_pages import HIVE, WORDS
from tests.screenshots.drawing import STYLES, blank, draw_board, draw_boards, encoded, game, games

FOUR = "CRIMP CHOIR USAGE BONGO"


@pytest.fixture
def frames(qapp, tmp_path):
    def save(*pictures):
        paths = [tmp_path / f"{number}.png" for number in range(len(pictures))]
        for path, picture in zip(paths, pictures, strict=True):
            if isinstance(picture, bee_pages.Sheet):
                picture.image.save(path)
            else:
                path.write_bytes(encoded(picture))
        return paths

    return save


def test_each_game_on_the_screen_is_one_result_and_none_is_stored(wordhive, frames, home):
    rows = game("MURKY", "CRANE BURLY MURKY")
    screens = frames(
        *(draw_board(rows[:count]) for count in range(4)),
        bee_pages.desktop(WORDS[:2], typed="TREND"),
        blank(300, 200, "teal"),
        bee_pages.opened(WORDS[:5]),
        draw_boards(games(FOUR, "SLATE"), STYLES["quordle"], tile=40),
    )
    wordle, bee, quordle = wordhive("follow", *screens, "--json").records
    assert (wordle["rows"], wordle["result"]) == (list(map(str, rows)), "won")
    assert (bee["letters"][0], sorted(bee["found"])) == (HIVE[0], WORDS[:5])
    assert quordle["rows"] == ["SLATE=BBBBB,BBBBB,YBGBG,BBBBB"]
    assert not home.exists()


def test_a_screen_with_no_game(wordhive, frames):
    outcome = wordhive("follow", *frames(blank(300, 200, "teal")))
    assert (outcome.status, outcome.out) == (1, "There is no game.\n")


def test_a_frame_that_is_no_picture_is_refused(wordhive, tmp_path):
    (path := tmp_path / "notes.txt").write_text("CRANE")
    assert wordhive("follow", path).refused("notes.txt")


@pytest.mark.parametrize("hive", [("--hive", HIVE.lower()), ()])
def test_read_gives_the_found_words_of_a_list_that_hides_its_hive(wordhive, frames, hive):
    (record,) = wordhive("read", *frames(bee_pages.opened(WORDS)), *hive, "--json").records
    assert (record["game"], sorted(record["found"])) == ("bee", WORDS)
    assert record["letters"] == (HIVE if hive else None)


def test_read_refuses_letters_that_are_no_hive(wordhive, frames):
    assert wordhive("read", *frames(bee_pages.opened(WORDS)), "--hive", "abc").refused("seven")
