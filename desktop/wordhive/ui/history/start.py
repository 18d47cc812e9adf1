"""The form in which the Times' own figures are typed, corrected or removed."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSpinBox, QWidget

from wordhive.days import Kind, Series, current_day
from wordhive.errors import InputError
from wordhive.phrases import long_date
from wordhive.profile.changes.results import SetStart
from wordhive.profile.figures import Scorebook
from wordhive.profile.start import Start, start_as_shown
from wordhive.ui.widgets.controls import Chooser, button, column, grid, label, named
from wordhive.ui.widgets.side_window import Form
from wordhive.ui.workspace import Workspace
from wordhive.wordle.colours import MAX_GUESSES

_MOST_GAMES = 9999
_ADVICE = "Copy them from Wordle's Statistics, and your figures here go on from them."
_FIGURES = "Played", "Win %", "Current streak", "Max streak"


class StartForm(Form):
    def __init__(self, book: Scorebook, workspace: Workspace, parent: QWidget) -> None:
        super().__init__("The Times' figures", workspace, parent)
        old, today = book.starts.get(Series.WORDLE), current_day(Kind.WORDLE, workspace.now())
        yesterday = today - timedelta(1)
        days = {old.day: f"They count games up to {long_date(old.day)}"} if old else {}
        days |= {today: "They count today's game", yesterday: "They do not count today's game"}
        likely_day = today if today in book.results(Series.WORDLE) else yesterday
        self._day = old.day if old else likely_day
        choose_day = partial(setattr, self, "_day")
        figures, self._figures = _fields(_FIGURES, abreast=2)
        turns = [f"Won in {guesses}" for guesses in range(1, MAX_GUESSES + 1)]
        spread, self._spread = _fields(turns, abreast=3)
        buttons = [save := button("Save", self._save, "primary")]
        if old:
            values = old.played, old.percent, old.streak, old.best_streak, *old.spread
            for box, value in zip(self._figures + self._spread, values, strict=False):
                box.setValue(value)
            buttons.append(button("Remove", partial(self._set, None)))
        self.lay_out(
            label(_ADVICE, "muted", wrap=True),
            figures,
            label("Guess distribution, if you like", "heading"),
            spread,
            Chooser("Last game counted", days, choose_day, self._day),
            buttons=tuple(buttons),
        )
        save.setDefault(True)
        # Once it is shown, or what is typed would go in front of the 0.
        QTimer.singleShot(0, self._figures[0], self._figures[0].selectAll)

    def _save(self) -> None:
        played, percent, streak, best = (box.value() for box in self._figures)
        spread = tuple(box.value() for box in self._spread)
        try:
            self._set(start_as_shown(self._day, played, percent, (streak, best), spread))
        except InputError as error:
            self.workspace.report(error)

    def _set(self, start: Start | None) -> None:
        change = SetStart(Series.WORDLE, start)
        self.submit(change, change.told)


def _fields(names: Sequence[str], abreast: int) -> tuple[QWidget, list[QSpinBox]]:
    """A captioned box for each name, and the widget that holds them all."""
    holder, boxes = QWidget(), [named(QSpinBox(maximum=_MOST_GAMES), name) for name in names]
    cells = grid(holder, spacing=8)
    for number, box in enumerate(boxes):
        box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        cells.addLayout(
            column(label(box.accessibleName()), box, spacing=2), *divmod(number, abreast)
        )
    return holder, boxes
