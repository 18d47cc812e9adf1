"""From a ring of cells to a Spelling Bee's hive."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from wordhive.bee.hive import CELLS
from wordhive.job import Job
from wordhive.screenshots.hive.ring import Ring
from wordhive.screenshots.ink.cells import Cell, case_of, letter_costs, look_at
from wordhive.screenshots.ink.shapes import DOUBT, script_for
from wordhive.screenshots.pixels import Floats, Pixels, distance
from wordhive.screenshots.readings import HiveReading
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import ENGLISH

_INSIDE = 0.66
"""The side of the largest square within a hexagon, as a share of its height, less a margin."""
_MOST_HIDDEN = 2
_POOR_MATCH = 0.08
_POOR_MATCH_IN_A_PANGRAM = 0.15
_NO_PANGRAM = 8.0


def read_hive(pixels: Pixels, ring: Ring, job: Job) -> HiveReading | None:
    """None unless the cells hold letters. One that is hidden is guessed, and marked."""
    cells = []
    for box in ring:
        job.check()
        cells.append(look_at(pixels, box.square(_INSIDE), script_for(ENGLISH)))
        if sum(not cell.has_letter for cell in cells) > _MOST_HIDDEN:
            return None
    if not _stands_out(cells[0], cells[1:]):
        return None
    case = case_of([cell for cell in cells if cell.has_letter])
    costs = np.array([letter_costs(cell, case) for cell in cells])
    costs[[not cell.has_letter for cell in cells]] *= 0.1
    letters = _all_different(costs)
    changes = _costs_of_changes(costs, letters)
    place, letter = np.unravel_index(changes.argmin(), changes.shape)
    if changes[place, letter] < 0:
        letters[place] = int(letter)
        changes = _costs_of_changes(costs, letters)
    poor = _POOR_MATCH_IN_A_PANGRAM if _has_pangram(letters) else _POOR_MATCH
    unsure = [
        place
        for place, (cell, letter) in enumerate(zip(cells, letters, strict=True))
        if not cell.has_letter
        or cell.unlikeness[case, letter] > poor
        or costs[place, letter] > 0
        or changes[place].min() < DOUBT
    ]
    return HiveReading("".join(ENGLISH[letter] for letter in letters), tuple(unsure))


def _stands_out(centre: Cell, others: Sequence[Cell]) -> bool:
    usual = np.median([cell.fill for cell in others], axis=0)
    scatter = np.median([distance(cell.fill, usual) for cell in others])
    return bool(distance(centre.fill, usual) > 10 + 3 * scatter)


def _all_different(costs: Floats) -> list[int]:
    """A letter for each cell, none twice. The cell that is surest of its letter chooses first."""
    letters = [0] * len(costs)
    taken = np.zeros(len(ENGLISH))
    for place in np.argsort(-np.sort(costs, axis=1)[:, 1]):
        letters[place] = int((costs[place] + taken).argmin())
        taken[letters[place]] = np.inf
    return letters


def _costs_of_changes(costs: Floats, letters: Sequence[int]) -> Floats:
    """What it would add to put each letter in each cell, given that a real hive has a pangram."""
    changes = np.full_like(costs, np.inf)
    for place, old in enumerate(letters):
        for new in set(range(len(ENGLISH))) - set(letters):
            lost = _has_pangram(letters) - _has_pangram({*letters, new} - {old})
            changes[place, new] = costs[place, new] - costs[place, old] + _NO_PANGRAM * lost
    return changes


def _has_pangram(letters: Iterable[int]) -> bool:
    return sum(1 << letter for letter in letters) in _pangrams()


@cache
def _pangrams() -> frozenset[int]:
    """Each set of seven letters that some word uses, as bits."""
    masks = load_bundled("standard").masks
    return frozenset(masks[np.bitwise_count(masks) == CELLS].tolist())
