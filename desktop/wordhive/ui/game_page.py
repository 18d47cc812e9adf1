"""What the games' pages have in common."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wordhive.errors import quoted
from wordhive.help_level import HelpLevel
from wordhive.phrases import long_date, short_date
from wordhive.profile.games import State
from wordhive.ui.levels import LevelPicker, LevelQuestion
from wordhive.ui.message import Message, Offer
from wordhive.ui.page import Page
from wordhive.ui.receiver import Receiver, whose_offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import (
    STRETCH,
    Chooser,
    centred,
    column,
    frame,
    icon_button,
    label,
    row,
)
from wordhive.ui.widgets.folding import Folding
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace
from wordhive.words.catalogue import TITLES
from wordhive.words.letters import capitals
from wordhive.words.spelling import Spelling

if TYPE_CHECKING:
    from wordhive.ui.game_panel import GamePanel

KEPT = "The last puzzle is kept in History."
_MORE_LISTS = object()


class GamePage(Page, Generic[State]):
    """A puzzle that can be played at once. Its panel joins it when the engine has loaded."""

    engine: str
    """The module that solves the game. It needs NumPy, so a worker imports it."""
    lists_wanted = Signal()

    def __init__(self, blank: State, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.session: Session[State] = Session(blank, workspace, self)
        self.moves = self.session.moves
        self.heading = DayPicker(self.session)
        self.panel: GamePanel[State] | None = None
        self._loading = workspace.task(workspace.filtering, self)
        self._levels = LevelPicker()
        self._levels.chosen.connect(self.set_level)
        self._list_chooser = Chooser("Word list", self._list_titles())
        self._list_chooser.chosen.connect(self._on_list_chosen)
        self._panel_heading = row(self._levels, STRETCH)
        question = LevelQuestion(self.session, workspace)
        self._panel_room = column(spacing=0)
        self._panel_room.addStretch(0)  # It holds the place while there is nothing in it.
        self._panel_frame = frame(
            column(self._panel_heading, question, (self._panel_room, 1), margin=12, spacing=8),
            "panel",
        )
        self.session.changed.connect(self.refresh)
        workspace.lists_changed.connect(self._on_lists_changed)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def spelling(self) -> Spelling:
        """How the list in use turns what is typed into the letters that are played."""
        return self.workspace.profile.library.spelling(self.state.list_name)

    @cached_property
    def receiver(self) -> Receiver[State]:
        raise NotImplementedError

    def make_panel(self) -> GamePanel[State]:
        raise NotImplementedError

    def draw(self) -> None:
        """The puzzle and its options."""
        raise NotImplementedError

    def type_letter(self, letter: str) -> None:
        raise NotImplementedError

    def press(self, key: int) -> bool:
        """Act on a key that is no letter, and say whether it meant anything."""
        raise NotImplementedError

    def lay_out(self, pad: QWidget, options: Iterable[QWidget], *beside_panel: QWidget) -> None:
        for widget in beside_panel:
            self._panel_room.addWidget(widget, 1)
        self.halves = Folding(frame(row(pad)), self._panel_frame, (self._list_chooser, *options))
        self.setLayout(column(GameNotice(self.session), (self.halves, 1), spacing=8))
        self.refresh()

    def start(self) -> None:
        if not (self.panel or self._loading.is_running):
            self._loading.start(lambda _: import_module(self.engine), self._add_panel)

    def refresh(self) -> None:
        self._levels.show_value(self.session.game.level)
        self._list_chooser.show_value(self.state.list_name)
        self.draw()
        if self.panel and self.session.has_its_list:
            self.panel.refresh()
        elif self.panel:
            self.panel.stop()

    def copy(self) -> None:
        if self.panel:
            self.panel.copy()

    def handle_key(self, event: QKeyEvent) -> bool:
        control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
        text = event.text()
        # Either alone makes a shortcut. Both together are Windows' AltGr, which makes letters.
        is_shortcut = (event.modifiers() & (control | alt)) in (control, alt)
        if capitals(text).isalpha() and not (is_shortcut and text.isascii()):
            self.type_text(text)
            return True
        return self.press(event.key())

    def type_text(self, text: str) -> None:
        for letter in filter(str.isalpha, self.spelling.played(text)):
            self.type_letter(letter)

    def new_puzzle(self) -> None:
        if not self.state.is_blank:
            self.session.start(self.session.fresh())
            is_extra = self.state.series and not self.session.game.series
            told = "Today's is kept in History. This one will not count."
            self.workspace.say(told if is_extra else KEPT, undo=self.moves.undo)
        self.setFocus()

    def set_level(self, level: HelpLevel) -> None:
        self.session.set_level(level)

    def use_list(self, name: str) -> None:
        self.session.change(self.state.with_list(name))

    def count_as_todays(self) -> None:
        """For a game that has the rules of the day's puzzle, and is taken for another."""
        if offer := whose_offer(self.session.game, self.workspace):
            offer.act()
        else:
            self.workspace.say(
                "Today's has been played. Begin this one, and it can take its place."
            )
        self.refresh()

    def _add_panel(self, _engine: object) -> None:
        self.panel = panel = self.make_panel()
        self._panel_room.addWidget(panel, 1)
        note = MessageBar("Note", dismissible=False)
        panel.noticed.connect(note.show_message)
        self._panel_room.addWidget(note)
        for widget in panel.heading:
            self._panel_heading.addWidget(widget)
        self.refresh()

    def _list_titles(self) -> dict[object, str]:
        titles: dict[object, str] = {
            name: f"{TITLES.get(name, name)} list" for name in self.workspace.list_names
        }
        return titles | {_MORE_LISTS: "More lists…"}

    def _on_lists_changed(self) -> None:
        self._list_chooser.offer(self._list_titles())
        self.refresh()

    def _on_list_chosen(self, name: object) -> None:
        self.setFocus()
        if isinstance(name, str):
            self.use_list(name)
        else:
            self.refresh()
            self.lists_wanted.emit()


class DayPicker(QWidget):
    """The puzzle's date, between arrows to the games before and after it."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__()
        self._session = session
        self._earlier = icon_button("back", "Earlier game", self._go_back, "tiny")
        self._later = icon_button("forward", "Later game", self._go_on, "tiny")
        self._date = centred(label(role="muted", scale=0.92))
        # Wide enough for any date, so that the arrows stay under the pointer.
        widest = self._date.fontMetrics().horizontalAdvance("Wed 00 May, no. 0,000")
        self._date.setMinimumWidth(widest)
        self.setLayout(row(self._earlier, self._date, self._later, spacing=0))
        session.changed.connect(self._show)
        session.days_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        session, game = self._session, self._session.game
        text = "No date"
        if day := game.puzzle_day:
            year = "" if day.year == session.today.year else f" {day.year}"
            text = short_date(day) + year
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
            name = quoted(session.state.list_name)
            text = f"This game's list, {name}, is gone. Import it again, or choose another."
            self.show_message(Message(text, is_problem=True))
        elif session.is_todays:
            self.clear()
        else:
            is_yesterdays = (session.today - session.game.day).days == 1
            day = "yesterday" if is_yesterdays else long_date(session.game.day)
            still = "" if session.state.is_over else " You can still play it."
            self.show_message(Message(f"This game is from {day}.{still}", (self._offer,)))
