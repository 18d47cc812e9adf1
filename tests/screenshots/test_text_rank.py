import pytest

from tests.screenshots.bee_pages import FONTS, HIVE, Sheet
from wordhive.bee.hive import Hive
from wordhive.bee.ranks import NOTHING_SHOWN, RANKS, Shown, Standing
from wordhive.intake.bee.seen import Seen
from wordhive.intake.pictures import Screenshot
from wordhive.job import Job
from wordhive.words.bundled import load_bundled


def shown(sheet):
    sighting = Screenshot(sheet.pixels(), Job()).puzzle(load_bundled("wordle"), Hive(HIVE))
    return Seen.of_picture(sighting.reading).shown


def page(rank, score, **look):
    sheet = Sheet(**look)
    sheet.game(280, 470, toast="Good")
    sheet.rank(620, 160, rank, score)
    sheet.write(644, 218, "You have found 2 words")
    sheet.columns(644, 258, ["DIET", "EDIT"])
    return sheet


@pytest.mark.parametrize(
    ("rank", "score", "look"),
    [
        ("Good Start", 7, {}),
        ("Amazing", 118, {"font": FONTS[0], "scale": 2, "dark": True}),
        ("Queen Bee", 231, {"scale": 1.5}),
    ],
)
def test_the_rank_is_read_with_its_score(rank, score, look):
    assert shown(page(rank, score, **look)) == Shown.of_rank(rank, score)


@pytest.mark.parametrize("score", [None, 1])
def test_a_rank_needs_a_score_that_its_words_allow(score):
    assert shown(page("Nice", score)) == NOTHING_SHOWN


def test_the_table_of_ranks_gives_the_days_points():
    sheet = Sheet(500, 600, scale=2)
    sheet.write(40, 40, "Rankings", 28)
    for row, rank in enumerate(reversed(RANKS[:-1])):
        sheet.write(80, 120 + 44 * row, rank)
        sheet.write(440, 120 + 44 * row, str(Standing(0, 236).threshold(rank)), anchor="rm")
    assert shown(sheet) == Shown(least=235, most=236)
