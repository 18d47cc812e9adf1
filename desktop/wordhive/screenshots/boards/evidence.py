"""What each tile's pixels say of its letter and its colour, and whether a row was entered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordhive.screenshots.boards.stacks import Line, Stack
from wordhive.screenshots.ink.cells import Cell, case_of, letter_costs
from wordhive.screenshots.ink.covers import partial_costs, visible_fill
from wordhive.screenshots.ink.tints import Palette, tint_of, tints_of
from wordhive.screenshots.pixels import Colour, Floats, brightness, distance

# As shares of the contrast between a tile and its letter.
_ANOTHER_FILL = 0.06
_ANOTHER_GREY = 0.15
_ANOTHER_INK = 0.35


@dataclass(frozen=True)
class Evidence:
    """The best letter and the best colour each cost 0. What is not seen is None."""

    letters: Floats | None = None
    colours: Floats | None = None
    is_plain: bool = False
    """Whether the whole letter shows."""
    is_suspect: bool = False
    """Whether the colour is to be checked, whatever the other tiles say."""


class Judge:
    """Judges any tile of a game by those that are in clear view."""

    def __init__(self, clear: Sequence[Cell], bare: Colour) -> None:
        self._clear = clear
        self._case = case_of(clear)
        self._tints = tints_of(clear, bare)
        self._palette = Palette(self._tints.values())
        # A board has one grey. Several are colours that have lost their hue, as in a printout.
        greys = [cell for cell, tint in self._tints.items() if not self._palette.costs(tint)[0]]
        spread = np.ptp([float(brightness(cell.fill)) for cell in greys] or [0])
        self._greys_differ = bool(spread > _ANOTHER_GREY * _contrast(clear))

    def evidence(self, cell: Cell) -> Evidence:
        if cell in self._tints:
            letters, is_plain, tint = letter_costs(cell, self._case), True, self._tints[cell]
        elif (fill := visible_fill(cell, self._clear)) is not None:
            twin = min(self._clear, key=lambda other: distance(other.fill, fill))
            letters, is_plain = partial_costs(replace(cell, fill=fill), twin, self._clear)
            is_familiar = twin.has_fill(fill)
            tint = self._tints[twin] if is_familiar else tint_of(fill, twin.ink_colour)
        else:
            return Evidence()
        colours = self._palette.costs(tint)
        # An unbroken grey with no letter to be read on it may be a message's.
        is_odd_grey = self._greys_differ or (cell.is_clear and not is_plain)
        return Evidence(letters, colours, is_plain, is_odd_grey and not colours[0])


def bare_fill(stacks: Sequence[Stack]) -> Colour:
    """That of an empty tile, or if there is none, of the page."""
    fills = [cell.fill for stack in stacks for cell in stack.empty_cells]
    return np.asarray(np.median(fills or stacks[0].gap_colours, axis=0))


def is_entered(stacks: Sequence[Stack], earlier: Sequence[Line], bare: Colour) -> bool | None:
    """Whether these stacks' last written row has been played. None if that cannot be told.

    Tiles turn over from the left, so it is the last that tells.
    """
    lines = [stack.written[-1] for stack in stacks]
    before = [cell for line in earlier for cell in line.cells if cell.has_letter]
    inked = [cell for line in lines for cell in line.cells if cell.has_letter or line.shown < 1]
    inked = [cell for cell in inked if not cell.is_blank]
    lit = {cell for cell, tint in tints_of([*before, *inked], bare).items() if tint.is_vivid}
    ends = [line.cells[-1] for line in lines]
    if ends[0].is_blank and lines[0].cells[0].has_fill(ends[0].fill):
        return False
    if lit.intersection(ends):
        return True
    has_colour = bool(lit.intersection(inked))
    if not has_colour and stacks[0].is_taller(lines[0]):
        return False
    if any(map(stacks[0].is_taller, stacks[0].lines[len(stacks[0].written) :])):
        return True
    for line in lines:
        last_lit = max((n for n, cell in enumerate(line.cells) if cell in lit), default=0)
        before += [cell for cell in line.cells[:last_lit] if cell.has_letter]
    greys = [cell for cell in before if cell not in lit]
    if greys:
        return _is_grey(ends, greys, bare, has_colour=has_colour)
    if ends[0].has_fill(bare):
        # A lone board's row may be turning over. Games of several boards colour theirs at once.
        return None if has_colour and len(stacks) == 1 else has_colour
    # Games of several boards give the row that is being typed a fill of its own.
    return True if has_colour or len(stacks) == 1 else None


def _is_grey(
    cells: Sequence[Cell], greys: Sequence[Cell], bare: Colour, *, has_colour: bool
) -> bool | None:
    """Whether tiles look like the game's greys, and not like typed ones."""
    fill = np.median([cell.fill for cell in cells], axis=0)
    grey = min(greys, key=lambda grey: distance(grey.fill, fill))
    are_filled = not grey.has_fill(bare)
    if are_filled and distance(fill, bare) < distance(fill, grey.fill):
        return False
    if has_colour:
        return True
    contrast = _contrast(greys)
    if distance(fill, grey.fill) > _ANOTHER_FILL * contrast:
        return False
    if distance(cells[0].ink_colour, grey.ink_colour) > _ANOTHER_INK * contrast:
        return False
    # Where greys are not filled in, as in Dordle, they look just like typed tiles.
    return True if are_filled else None


def _contrast(cells: Sequence[Cell]) -> float:
    return float(np.median([distance(cell.ink_colour, cell.fill) for cell in cells]))
