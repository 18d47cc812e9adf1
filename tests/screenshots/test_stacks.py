"""Rows are found whatever else passes for a tile, and however a tile's patch is measured."""

from dataclasses import replace

from PySide6.QtGui import QColor, QPainter

from tests.screenshots.drawing import draw_board, game
from wordhive.job import Job
from wordhive.screenshots.boards.lanes import find_lanes, find_tilings
from wordhive.screenshots.boards.stacks import find_stacks
from wordhive.screenshots.ink.shapes import script_for
from wordhive.screenshots.patches import Patch
from wordhive.ui.pictures import pixels_from_image
from wordhive.words.letters import ENGLISH

ROWS = game("CRIMP", "SLATE CHOIR CRICK")
TILE, PITCH = 100, 108


def board(played=3, height=6):
    return draw_board(ROWS[:played], tile=TILE, height=height, margin=0)


def patches(rows, side=TILE):
    return [
        Patch(50 + n * PITCH, 50 + row * PITCH, side, side, 1) for row in rows for n in range(5)
    ]


def stacks(image, tiles, others=()):
    tiling = next(find_tilings(pixels_from_image(image), tiles, script_for(ENGLISH)))
    found = [*tiles, *others]
    return find_stacks(find_lanes(tiling, found), found, Job())


def test_tiles_that_are_found_inside_their_outlines_beside_others_that_are_not():
    tiles = patches(range(3, 6), side=88)
    (stack,) = stacks(board(), tiles, [*patches(range(3)), Patch(50, 900, 88, 100, 1)])
    assert [line.letters for line in stack.lines] == [5, 5, 5, 0, 0, 0]
    assert stack.lane.height == stack.lane.width


def test_rough_patches_do_not_move_a_row():
    rough = [replace(it, y=it.y + 9, width=112, height=112) for it in patches([1, 1])]
    (stack,) = stacks(board(), patches(range(6)), rough)
    assert stack.lines[1].span.middle == 50 + PITCH


def test_what_cuts_an_empty_row_is_no_ink():
    image = board(played=1)
    with QPainter(image) as painter:
        painter.fillRect(0, PITCH + 56, 600, 600, QColor("grey"))
    cut = [replace(it, y=PITCH + 30, height=60) for it in patches([1])]
    (stack,) = stacks(image, patches([0]), cut)
    assert len(stack.written) == 1


def test_halves_of_keys_are_no_row():
    halves = [Patch(50 + n * 113, 3 * PITCH + 25, TILE, 50, 1) for n in range(5)]
    image = board(height=4)
    with QPainter(image) as painter:
        painter.fillRect(0, 3 * PITCH, 600, 600, QColor("grey"))
    (stack,) = stacks(image, patches(range(3)), halves)
    assert len(stack.lines) == 3
