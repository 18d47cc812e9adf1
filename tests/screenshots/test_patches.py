import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from tests.screenshots.drawing import draw_hive
from wordhive.job import Job
from wordhive.screenshots.patches import Patch, find_patches, label_runs
from wordhive.screenshots.reader import find_puzzle
from wordhive.ui.pictures import pixels_from_image


def regions_by_flooding(mask):
    left = {tuple(point) for point in np.argwhere(mask).tolist()}
    regions = set()
    while left:
        region = [left.pop()]
        for y, x in region:
            touching = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= touching
            region += touching
        regions.add(frozenset(region))
    return regions


@given(arrays(np.bool_, array_shapes(min_dims=2, max_dims=2, max_side=14), fill=st.nothing()))
def test_runs_join_into_the_regions_that_flooding_finds(mask):
    mask[:, -1] = False
    regions = {}
    for start, length, label in zip(*label_runs(mask), strict=True):
        points = (divmod(point, mask.shape[1]) for point in range(start, start + length))
        regions.setdefault(label, set()).update(points)
    assert set(map(frozenset, regions.values())) == regions_by_flooding(mask)


def test_a_rectangle_is_measured_once_whatever_is_drawn_inside_it():
    pixels = np.zeros((3, 80, 300), dtype=np.uint8)
    pixels[:, 10:50, 20:70] = 90
    pixels[:, 20:40, 42:48] = 255
    assert find_patches(pixels, Job()) == [Patch(45, 30, 50, 40, solidity=1)]


def test_hexagons_fill_three_quarters_of_their_boxes():
    patches = find_patches(pixels_from_image(draw_hive(" " * 7)), Job())
    cells = [patch.solidity for patch in patches if 85 < patch.height < 95 < patch.width < 110]
    assert cells == pytest.approx([0.75] * 7, abs=0.02)


@given(
    blocks=array_shapes(min_dims=2, max_dims=2, max_side=9),
    size=st.sampled_from([1, 7, 24]),
    seed=st.integers(0, 999),
)
def test_a_mosaic_of_any_size_is_no_puzzle(blocks, size, seed):
    colours = np.random.default_rng(seed).integers(0, 256, (3, *blocks), dtype=np.uint8)
    assert find_puzzle(colours.repeat(size, axis=1).repeat(size, axis=2), Job()) is None
