"""When nothing fits: the likeliest mis-clicks, each mended by one click."""

import textwrap
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, centred, column, label, row
from wordhive.ui.workspace import Workspace
from wordhive.wordle.coach.fixes import Fix
from wordhive.wordle.solution import Solution
from wordhive.wordle.tiles import Place

_OFFERED = 3
_LINE = 38


class RepairView(QWidget):
    suspected = Signal(object)
    """The places of the tiles that the likeliest repair changes."""
    chosen = Signal(int, object)
    """A board, and its rows as they should be."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._board = 0
        self._offered: Sequence[Fix] = ()
        self._repairing = workspace.task(workspace.searching, self)
        self._title = centred(label(role="heading", wrap=True, scale=1.3))
        self._advice = centred(label(role="muted", wrap=True))
        self._buttons = [button("", partial(self._choose, n)) for n in range(_OFFERED)]
        busy = row(STRETCH, Busy(self._repairing, "Looking for a slip"), STRETCH)
        layout = column(self._title, self._advice, busy, *self._buttons, STRETCH, spacing=10)
        layout.setContentsMargins(0, 18, 0, 0)
        self.setLayout(layout)

    def find_repairs(self, solution: Solution, board: int, *, spoil: bool) -> None:
        self._board = board
        where = f"board {board + 1}" if len(solution.boards) > 1 else "these colours"
        self._title.setText(f"No word fits {where}")
        self._advice.setText("If you are still clicking, carry on.")
        self._offer([], [])
        self._repairing.start(
            partial(solution.solver.fixes, solution.boards[board].clues),
            partial(self._on_found, solution, spoil),
        )

    def clear(self) -> None:
        self._repairing.cancel()
        self._offered = ()
        self.suspected.emit(())

    def _on_found(self, solution: Solution, spoil: bool, fixes: Sequence[Fix]) -> None:
        fixes = fixes[:_OFFERED]
        texts = [
            f"{fix.instruction}\nThen {solution.spelled(fix.likeliest)} fits"
            if spoil
            else fix.instruction
            for fix in fixes
        ]
        self._offer(fixes, texts)
        if fixes:
            numbers = list(solution.boards[self._board].rows)
            self._advice.setText("If you are still clicking, carry on.\nOr was it one of these?")
            self.suspected.emit([Place(self._board, numbers[row], n) for row, n in fixes[0].tiles])
        else:
            self._advice.setText("Check the letters and the colours, or try another word list.")

    def _offer(self, fixes: Sequence[Fix], texts: Sequence[str]) -> None:
        self._offered = fixes
        for number, each in enumerate(self._buttons):
            text = texts[number] if number < len(texts) else ""
            each.setText("\n".join(textwrap.fill(line, _LINE) for line in text.splitlines()))
            each.setAccessibleName(text.replace("\n", ". "))
            each.setVisible(bool(text))

    def _choose(self, number: int) -> None:
        if number < len(self._offered):
            self.chosen.emit(self._board, self._offered[number].rows)
