"""One game's state over time: undo, the days, and saving."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, Generic, Protocol, Self, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from wordhive.help_level import HelpLevel
from wordhive.ui.message import Offer
from wordhive.ui.workspace import Workspace


class GameState(Protocol):
    @property
    def is_blank(self) -> bool: ...
    @property
    def level(self) -> HelpLevel: ...
    @property
    def list_name(self) -> str: ...
    def fresh(self, level: HelpLevel) -> Self: ...
    def to_json(self) -> dict[str, Any]: ...
    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Self: ...


State = TypeVar("State", bound=GameState)
T = TypeVar("T")


class _Step(QUndoCommand):
    def __init__(self, do: Callable[[], None], undo: Callable[[], None], is_done: bool) -> None:
        super().__init__()
        self._do, self._undo, self._is_done = do, undo, is_done

    def redo(self) -> None:
        if not self._is_done:
            self._do()

    def undo(self) -> None:
        self._is_done = False
        self._undo()


class Session(QObject, Generic[State]):
    changed = Signal()

    def __init__(self, game: str, first: State, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.today = self.day = workspace.today()
        self._game = game
        self._first = first
        self._workspace = workspace
        self._catching_up = workspace.task(workspace.saving, self)
        self._days = self._load()
        self._start_today()
        self._starting_level = workspace.settings.starting_level
        self._latest_action: object = None
        workspace.settings_changed.connect(self._on_settings)

    @property
    def state(self) -> State:
        return self._days[self.day]

    @property
    def earlier_day(self) -> date | None:
        """The last day before today on which something was played."""
        played = (day for day, state in self._days.items() if not state.is_blank)
        return max((day for day in played if day < self.today), default=None)

    def state_on(self, day: date) -> State:
        return self._days[day]

    def change(self, state: State) -> None:
        if state != self.state:
            self.do(partial(self._set, self.day, state), partial(self._set, self.day, self.state))

    def amend(self, **changes: Any) -> None:
        """Follow a change that was made elsewhere, which is not this page's to undo."""
        self._set(self.day, replace(self.state, **changes))  # type: ignore[type-var]

    def do(
        self, action: Callable[[], None], undo: Callable[[], None], *, already_done: bool = False
    ) -> None:
        """Do something now, as a step that Undo takes back."""
        self._latest_action = action
        self.history.push(_Step(action, undo, already_done))

    def store(
        self, write: Callable[[], T], revert: Callable[[T], object], tell: Callable[[T], str]
    ) -> None:
        """`do` for a change to the profile. What `write` returns is what `revert` needs."""
        workspace = self._workspace
        written: list[T] = []  # Touched only by the saving worker, which keeps the order.

        def save() -> T:
            written.append(write())
            return written[-1]

        def confirm(outcome: T) -> None:
            is_on_top = self._latest_action is action and not self.history.canRedo()
            workspace.say(tell(outcome), *[Offer("Undo", self.history.undo)] * is_on_top)

        def action() -> None:
            workspace.store(save, confirm)

        def undo() -> None:
            workspace.store(lambda: written and revert(written.pop()))

        self.do(action, undo)

    @contextmanager
    def one_step(self) -> Iterator[None]:
        self.history.beginMacro("")
        try:
            yield
        finally:
            self.history.endMacro()

    def open_day(self, day: date) -> None:
        self.day = day
        with self._workspace.right_of_way.taken():
            self.changed.emit()

    def roll_over(self) -> None:
        """Move on, if a new day has come."""
        if self._workspace.today() != self.today:
            self.today = self._workspace.today()
            self._start_today()
            self.open_day(self.today)

    def catch_up(self) -> None:
        """Move on to a new day, and take in what another window has saved."""
        self.roll_over()
        self._catching_up.start(lambda _: self._load(), self._adopt)

    def _on_settings(self) -> None:
        level = self._workspace.settings.starting_level
        if level != self._starting_level and self.state.is_blank:
            self.amend(level=level)
        self._starting_level = level

    def _load(self) -> dict[date, State]:
        return self._workspace.profile.puzzles.recent(self._game, self.today, self._first.from_json)

    def _adopt(self, saved: dict[date, State]) -> None:
        if self._workspace.saver.is_clean:
            if self.day in saved:
                self.change(saved[self.day])
            self._days |= saved

    def _start_today(self) -> None:
        latest = self._days[max(self._days)] if self._days else self._first
        self._days.setdefault(self.today, latest.fresh(self._workspace.settings.starting_level))

    def _set(self, day: date, state: State) -> None:
        self._catching_up.cancel()
        self._days[day] = state
        self.open_day(day)
        save = partial(self._workspace.profile.puzzles.save, self._game, day, state.to_json())
        self._workspace.saver.save((self._game, day), save)
