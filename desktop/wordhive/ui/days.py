"""Which day's puzzle a page shows, and the ways to another."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from wordhive.errors import quoted
from wordhive.phrases import long_date, short_date
from wordhive.profile.changes.games import CountGame
from wordhive.profile.games import Game
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import centred, icon_button, label, row
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace


def whose_offer(game: Game[Any], workspace: Workspace) -> Offer | None:
    """The one click that mends a wrong guess at whose game it is. None if it can have no day."""
    if game.state.is_blank or not (game.series or game.state.as_daily().series):
        return None
    label, told = "Count it as mine", f"It counts as your game of {long_date(game.day)}."
    if game.series:
        label, told = "Not mine", "It is kept, but does not count as yours."
    change = CountGame(game.id, is_mine=not game.series)
    return Offer(label, partial(workspace.apply_and_tell, change, told))


class DayPicker(QWidget):
    """The puzzle's date, between arrows to the games before and after it."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__()
        self._session = session
        self._earlier = icon_button("back", "Earlier game", self._go_back, "tiny")
        self._later = icon_button("forward", "Later game", self._go_on, "tiny")
        self._date = centred(label(role="muted", scale=0.92))
        # Wide enough for any date, so that the arrows stay under the pointer.
        self._date.setMinimumWidth(
            self._date.fontMetrics().horizontalAdvance("Wed 00 May, no. 0,000")
        )
        self.setLayout(row(self._earlier, self._date, self._later, spacing=0))
        session.changed.connect(self._show)
        session.days_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        session, game = self._session, self._session.game
        text = "No date"
        if day := game.puzzle_day:
            text = (
                short_date(day)
                if day.year == session.today.year
                else f"{short_date(day)} {day.year}"
            )
        if number := game.number:
            text += f", no. {number:,}"
        self._date.setText(text)
        self._earlier.setEnabled(session.earlier is not None)
        self._later.setEnabled(session.later is not None or game.day < session.today)

    def _go_back(self) -> None:
        if earlier := self._session.earlier:
            self._session.open(earlier)

    def _go_on(self) -> None:
        if later := self._session.later:
            self._session.open(later)
        else:
            self._session.open_today()


class GameNotice(MessageBar):
    """Stands above a game whose list has gone; or one of another day, and offers today's."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__("Another day", dismissible=False)
        self._session = session
        self._offer = Offer("Today's puzzle", session.open_today)
        session.changed.connect(self._show)
        session.days_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        session = self._session
        if not session.has_its_list:
            text = f"This game's list, {quoted(session.state.list_name)}, is gone."
            self.show_message(
                Message(f"{text} Import it again, or choose another.", is_problem=True)
            )
        elif session.is_todays:
            self.clear()
        else:
            is_yesterdays = (session.today - session.game.day).days == 1
            day = "yesterday" if is_yesterdays else long_date(session.game.day)
            still = "" if session.state.is_over else " You can still play it."
            self.show_message(Message(f"This game is from {day}.{still}", (self._offer,)))
