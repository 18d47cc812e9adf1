"""What spoils nothing: a count, the coach's warnings and hints, and fixes for the colours."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, column, label, named, row
from wordhive.ui.wordle.panel.words import Owner, Trial, put, scrolling
from wordhive.wordle.notes import Move
from wordhive.wordle.screen import Mend, Screen
from wordhive.wordle.tiles import Place

_FIXES_OFFERED, _FIX_LINE = 3, 38


class CountView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._count = label(role="heading", wrap=True, scale=1.35)
        self._obscure = label(role="muted")
        self.setLayout(column(self._count, self._obscure, spacing=2))

    def draw(self, screen: Screen, board: int) -> None:
        count, obscure = screen.count(board)
        self._count.setText(count)
        put(self._obscure, obscure)

    def clear(self) -> None:
        self._count.clear()


class CoachView(QWidget):
    """A warning of a trap, a verdict on the word in mind, and a hint at a time."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._make = owner.make
        self._next: Move | None = None
        self._finding = owner.workspace.task(owner.workspace.reading, self)
        self._warning, self._given = label(wrap=True), label(role="heading", wrap=True)
        self._earlier = label(role="muted", wrap=True)
        self._more = button("Give me a hint", self.give_hint, "primary")
        self._trial = Trial("Thinking of a word?", "Type it", owner)
        thinking = row(label("Thinking of a word?"), self._trial.field, STRETCH, spacing=10)
        # The button stands above the hints, so that it stays under the pointer.
        hints = row(self._more, STRETCH), self._given, self._earlier
        self.setLayout(scrolling(self._warning, thinking, self._trial, *hints))

    def draw(self, screen: Screen, board: int) -> None:
        newest, earlier = screen.hints_given(board)
        put(self._given, newest)
        put(self._earlier, "\n".join(earlier))
        self._trial.draw(screen)
        self._next = None
        self._finding.start(partial(screen.coach, board), self._offer)

    def clear(self) -> None:
        self._finding.cancel()
        self._next = None
        self._trial.clear()
        for text in (self._warning, self._given, self._earlier):
            put(text, "")

    def give_hint(self) -> None:
        if self._next:
            self._make(self._next, False)

    def _offer(self, found: tuple[str, Move | None]) -> None:
        warning, self._next = found
        put(self._warning, warning)
        self._more.setEnabled(bool(self._next))
        asking = "Another hint" if self._given.text() else "Give me a hint"
        self._more.setText(asking if self._next else "No more hints for this guess")


class FixView(QWidget):
    """When nothing fits: the likeliest mis-clicks, each mended by one click."""

    def __init__(self, owner: Owner, mark_tiles: Callable[[Sequence[Place]], None]) -> None:
        super().__init__()
        self._make, self._mark_tiles = owner.make, mark_tiles
        self._offered: Sequence[Mend] = ()
        self._finding = owner.workspace.task(owner.workspace.searching, self)
        self._title = label(role="heading", wrap=True, scale=1.35)
        self._advice = label(role="muted", wrap=True)
        self._buttons = [button("", partial(self._choose, n)) for n in range(_FIXES_OFFERED)]
        busy = row(Busy(self._finding, "Looking for a slip"), STRETCH)
        self.setLayout(scrolling(self._title, self._advice, busy, *self._buttons))

    def draw(self, screen: Screen) -> None:
        self.clear()
        self._title.setText(screen.complaint)
        self._advice.setText("If you are still clicking, carry on.")
        self._finding.start(screen.mends, self._offer)

    def stop(self) -> None:
        self._finding.cancel()
        self._offered = ()
        self._mark_tiles(())

    def clear(self) -> None:
        self.stop()
        for each in self._buttons:
            named(each, "").hide()
            each.setText("")

    def _offer(self, mends: Sequence[Mend]) -> None:
        self._offered = mends
        for each, mend in zip(self._buttons, mends, strict=False):
            each.setText("\n".join(textwrap.fill(line, _FIX_LINE) for line in mend.lines))
            named(each, ". ".join(mend.lines)).show()
        if mends:
            self._advice.setText("If you are still clicking, carry on.\nOr was it one of these?")
            self._mark_tiles(mends[0].tiles)
        else:
            self._advice.setText("Check the letters and the colours, or try another word list.")

    def _choose(self, number: int) -> None:
        if self._offered:
            self._make(self._offered[number].move, False)
