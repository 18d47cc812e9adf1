"""What the games' pages have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from wordhive.errors import quoted
from wordhive.help_level import HelpLevel
from wordhive.phrases import long_date, short_date
from wordhive.profile.games import State
from wordhive.ui.message import Message, Offer
from wordhive.ui.page import Page
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import (
    STRETCH,
    Choices,
    Chooser,
    button,
    centred,
    column,
    frame,
    icon_button,
    label,
    pop_out,
    row,
)
from wordhive.ui.widgets.folding import NARROW, Foldable, Folding
from wordhive.ui.workspace import Workspace
from wordhive.words.catalogue import list_title
from wordhive.words.letters import capitals
from wordhive.words.spelling import Spelling

if TYPE_CHECKING:
    from wordhive.ui.game_panel import GamePanel
    from wordhive.ui.receiver import Receiver

KEPT = "The last puzzle is kept in History."
_QUESTION = Message("↑ How much should Wordhive give away? Choose one.")
_LEVEL_TIPS = {
    HelpLevel.COUNTS: "Show only how many words there are",
    HelpLevel.HINTS: "Show a nudge at a time",
    HelpLevel.ANSWERS: "Show everything",
}
_MORE_LISTS = object()
_WIDEST_CHOICE, _BESIDE_CHOICE, _FOR_EDIT = 260, 170, 50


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
        self._levels = Choices({level: level.title() for level in HelpLevel})
        for level, each in self._levels.buttons.items():
            each.setToolTip(_LEVEL_TIPS[level])
        self._levels.chosen.connect(self.set_level)
        self._choices = button("", self._show_choices, "drop-down")
        self._panel_note = Message()
        self._dismissed: set[tuple[str, str]] = set()
        """Each as a game and a text, so that a late answer from a worker cannot bring it back."""
        self._panel_heading = row(self._levels, STRETCH)
        self._panel_room = column(spacing=0)
        self._panel_room.addStretch(0)  # It holds the place while there is nothing in it.
        parts = self._panel_heading, (self._panel_room, 1), self.note
        self._panel_column = column(*parts, margin=10, spacing=8)
        self.session.days_changed.connect(self.show_notice)
        self.session.changed.connect(self.refresh)
        workspace.lists_changed.connect(self.refresh)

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

    def load_panel(self) -> Callable[[], GamePanel[State]]:
        """Import it, and return what makes it."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def name_choices(self) -> list[str]:
        """The rules in a few words, the game's name first."""
        raise NotImplementedError

    def make_choices(self) -> Sequence[Chooser | QCheckBox]:
        """The controls for the rules as they now stand, the list aside."""
        raise NotImplementedError

    def type_letter(self, letter: str) -> None:
        raise NotImplementedError

    def press(self, key: int) -> bool:
        """Act on a key that is no letter, and say whether it meant anything."""
        raise NotImplementedError

    def lay_out(self, pad: Foldable, *beside_choices: QWidget) -> None:
        panel = frame(self._panel_column, "panel")
        self.show_notice()  # Now, since a change of role is slow once it is laid out.
        self.halves = Folding(pad, panel, (self._choices, *beside_choices), self.workspace)
        self.setLayout(column(self.halves))
        self.refresh()

    def start(self) -> None:
        if not (self.panel or self._loading.is_running):
            self._loading.take_steps(self._add_panel())

    def refresh(self) -> None:
        session = self.session
        self._levels.show_value(session.chosen_level and session.game.level)
        self._draw_choices()
        self.draw()
        if self.panel and session.has_its_list:
            self.panel.refresh()
        elif self.panel:
            self.panel.stop()
        self.show_notice()

    def show_notice(self) -> None:
        super().show_notice()
        # The question stands under its answers. Any other goes at the foot, where it moves nothing.
        place = 1 if self.note.message is _QUESTION else 2
        if self._panel_column.indexOf(self.note) != place:
            self._panel_column.removeWidget(self.note)
            self._panel_column.insertWidget(place, self.note)

    def own_notice(self) -> Message:
        """The most pressing one that the player has not dismissed."""
        session, note = self.session, self._panel_note
        if not session.has_its_list:
            name = quoted(self.state.list_name)
            text = f"This game's list, {name}, is gone. Import it again, or choose another."
            return Message(text, is_problem=True)
        standing: list[Message] = [note] if note.is_problem else []
        if not session.chosen_level:
            standing.append(_QUESTION)
        if not session.is_todays:
            standing.append(self._day_note())
        kept = (it for it in (*standing, note) if (session.game.id, it.text) not in self._dismissed)
        notice = next(kept, Message())
        return replace(notice, dismiss=self._dismiss) if notice.dismiss else notice

    def copy(self) -> None:
        if self.panel:
            self.panel.copy()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw_choices()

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
        from wordhive.ui.receiver import whose_offer

        if offer := whose_offer(self.session.game, self.workspace):
            offer.act()
        else:
            self.workspace.say(
                "Today's has been played. Begin this one, and it can take its place."
            )

    def _add_panel(self) -> Iterator[str]:
        yield self.engine
        tables = import_module("wordhive.ui.widgets.table")
        yield ""
        tables.ItemView("").deleteLater()  # The first one loads many of Qt's classes.
        yield ""
        make_panel = self.load_panel()
        yield ""
        panel = make_panel()
        panel.setParent(self)  # Out of sight, but it ends with the page.
        yield ""
        self.panel = panel
        self._panel_room.addWidget(panel, 1)
        panel.noticed.connect(self._take_note)
        for widget in panel.heading:
            self._panel_heading.addWidget(widget)
        self.refresh()

    def _take_note(self, note: Message) -> None:
        self._panel_note = note
        self.show_notice()

    def _day_note(self) -> Message:
        session = self.session
        is_yesterdays = (session.today - session.game.day).days == 1
        day = "yesterday" if is_yesterdays else long_date(session.game.day)
        still = "" if self.state.is_over else " You can still play it."
        offer = Offer("Today's puzzle", session.open_today)
        return Message(f"This game is from {day}.{still}", (offer,), dismiss=self._dismiss)

    def _dismiss(self) -> None:
        text, note = self.note.message.text, self._panel_note
        self._dismissed.add((self.session.game.id, text))
        self.show_notice()
        if note.dismiss and note.text == text:
            note.dismiss()

    def _draw_choices(self) -> None:
        choice, room = " · ".join(self.name_choices()), _WIDEST_CHOICE
        if self.width() < NARROW:
            room = self.width() - _BESIDE_CHOICE - _FOR_EDIT * self.session.is_locked
        shown = self.fontMetrics().elidedText(choice, Qt.TextElideMode.ElideRight, room)
        self._choices.setText(shown.replace("&", "&&"))
        self._choices.setAccessibleName(f"Choices, {choice}")

    def _show_choices(self) -> None:
        titles: dict[object, str] = {name: list_title(name) for name in self.workspace.list_names}
        titles[_MORE_LISTS] = "More lists…"
        in_use = self.workspace.listed_name(self.state.list_name)
        lists = Chooser("Word list", titles, self._on_list_chosen, in_use)
        pop_out(self._choices, lists, *self.make_choices())

    def _on_list_chosen(self, name: object) -> None:
        self.setFocus()
        if isinstance(name, str):
            self.use_list(name)
        else:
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
