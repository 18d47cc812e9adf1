"""The rank and score on a Bee's page, or the table of the points that each rank takes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from wordhive.bee.hive import points
from wordhive.bee.ranks import BEGINNER, NOTHING_SHOWN, RANKS, Shown
from wordhive.screenshots.boxes import Box
from wordhive.screenshots.text.page import Line, Page

_FEWEST_IN_A_TABLE = 3
_LONGEST_BAR = 60  # In heights of the rank's name.
_LONGEST_NUMBER = 3  # In heights of its picture.
_NUMBER = re.compile(r"[1-9][0-9]{0,3}")
_NAMES = {rank.replace(" ", ""): rank for rank in RANKS}


def rank_shown(lines: list[Line], page: Page, found: Sequence[str], hive: Box | None) -> Shown:
    """A rank counts only with a number beside it, which a toast or a found word lacks.

    `lines` are those that have been read, the longer ones perhaps only in part.
    """
    rows = []
    for line in lines:
        opening = line.text.replace(" ", "")
        may_be_one = len(opening) > 3 and any(name.startswith(opening[:4]) for name in _NAMES)
        if may_be_one and not (hive and page.parts(hive, line.box)):
            whole = next(each for each in page.lines if each.box == line.box)
            rank = _NAMES.get(whole.text.replace(" ", ""))
            if rank and (number := _number_beside(line.box, page)):
                rows.append((rank, number))
    if len(rows) == 1 and (hive or found) and rows[0][1] >= sum(map(points, found)):
        return Shown.of_rank(*rows[0])
    table = [Shown.of_threshold(rank, number) for rank, number in rows if rank != BEGINNER]
    # The player's own row may hold their score instead, so the rows that agree best are taken.
    by_total = ([it for it in table if it.least <= row.least <= it.most] for row in table)
    agreeing = max(by_total, key=len, default=[])
    return reduce(Shown.joined, agreeing) if len(agreeing) >= _FEWEST_IN_A_TABLE else NOTHING_SHOWN


def _number_beside(name: Box, page: Page) -> int | None:
    """The last on its row, which has the dots of a bar too."""
    for line in sorted(page.lines, key=lambda line: -line.box.x):
        box = line.box
        across, down = (box.x - name.x) / name.height, (box.y - name.y) / name.height
        is_beside = abs(down) < 0.5 and 0 < across < _LONGEST_BAR and not page.parts(name, box)
        if is_beside and 0.45 < box.height / name.height < 3 and line.length < _LONGEST_NUMBER:
            has_disc = box.height > 1.5 * name.height
            is_dot = not has_disc and 0.85 < box.width / box.height < 1.15
            text = "" if is_dot else (_inside_disc(line) if has_disc else line).text.strip()
            if _NUMBER.fullmatch(text):
                return int(text)
    return None


def _inside_disc(line: Line) -> Line:
    """The score stands on a disc, which is the tallest part of a line that may have dots too."""
    picture, size = line.picture, line.box.height
    row = picture[round(len(picture) / 2 - 0.4 * size)]
    offsets = np.abs(row - np.median(picture[0]))
    x, y = np.flatnonzero(offsets >= offsets.max() / 2).mean(), len(picture) / 2
    rows = slice(round(y - 0.3 * size), round(y + 0.3 * size))
    return replace(
        line, picture=picture[rows, max(0, round(x - 0.42 * size)) : round(x + 0.42 * size)]
    )
