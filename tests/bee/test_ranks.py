import pytest

from wordhive.bee.ranks import Standing


@pytest.mark.parametrize(
    ("total", "rank", "needed"),
    [(125, "Good Start", 3), (250, "Moving Up", 13), (165, "Amazing", 83)],
)
def test_thresholds_round_half_up(total, rank, needed):
    assert Standing(0, total).threshold(rank) == needed


@pytest.mark.parametrize(
    ("score", "rank", "following"),
    [
        (0, "Beginner", "Good Start"),
        (49, "Solid", "Nice"),
        (50, "Nice", "Great"),
        (199, "Genius", "Queen Bee"),
        (205, "Queen Bee", None),
    ],
)
def test_rank_and_the_next(score, rank, following):
    standing = Standing(score, 200)
    assert (standing.rank, standing.next_rank) == (rank, following)


@pytest.mark.parametrize(("total", "needed"), [(175, 122), (165, 115), (155, 109)])
def test_a_half_falls_as_floating_point_has_it(total, needed):
    assert Standing(0, total).threshold("Genius") == needed
