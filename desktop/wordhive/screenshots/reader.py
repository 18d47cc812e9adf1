"""The puzzle in a screenshot."""

from wordhive.job import Job
from wordhive.screenshots.board import read_board
from wordhive.screenshots.grid import find_grids
from wordhive.screenshots.hive import find_layouts, read_hive
from wordhive.screenshots.patches import find_patches
from wordhive.screenshots.pixels import Pixels
from wordhive.screenshots.readings import Reading


def read_puzzle(pixels: Pixels, job: Job) -> Reading | None:
    """The board or hive that an image shows: of several, the one with the largest cells."""
    patches = find_patches(pixels, job)
    job.report(0.6)
    for layout in find_layouts(patches):
        if hive := read_hive(pixels, layout, job):
            return hive
    for grid in find_grids(patches):
        if board := read_board(pixels, grid, job):
            return board
    return None
