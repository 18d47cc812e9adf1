"""What the two games' pages have in common."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from wordhive.phrases import counted
from wordhive.ui.message import Offer
from wordhive.ui.session import Session, State
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import Chooser
from wordhive.ui.widgets.level_picker import LevelPicker
from wordhive.ui.workspace import Workspace
from wordhive.words.bundled import TITLES
from wordhive.words.definitions import Definition, define
from wordhive.words.letters import capitals

NO_DEFINITION = "the dictionary has no entry for it"
_NOTHING_TO_COPY = "No word is in view to copy."
_MORE_LISTS = object()


class Page(QWidget, Generic[State]):
    """Draws its session's state at once, and the results when the worker has them."""

    title: str
    lists_wanted = Signal()

    def __init__(self, game: str, first: State, workspace: Workspace) -> None:
        super().__init__()
        self.setAccessibleName(f"{self.title} puzzle")
        self.workspace = workspace
        self.session = Session(game, first, workspace, self)
        self._usual_list = first.list_name
        self._solving = workspace.task(workspace.filtering, self)
        self._looking_up = workspace.task(workspace.reading, self)
        self._copying = workspace.task(workspace.reading, self)

        self.busy = Busy(self._solving, "Finding words")
        self.busy.cancelled.connect(self._on_cancel)
        self.levels = LevelPicker()
        self.levels.chosen.connect(lambda level: self.set_options(level=level))
        self.list_chooser = Chooser("Word list", self._list_titles())
        self.list_chooser.chosen.connect(self._on_list_chosen)
        self._is_started = False
        workspace.lists_changed.connect(lambda: self.list_chooser.offer(self._list_titles()))

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def list_name(self) -> str:
        """The chosen list, or the usual one if that has gone."""
        chosen = self.state.list_name
        return chosen if chosen in self.workspace.list_names else self._usual_list

    def start(self) -> None:
        """Draw the puzzle, and from then on follow it."""
        if not self._is_started:
            self._is_started = True
            self.session.changed.connect(self.refresh)
            self.workspace.learned.connect(self.refresh)
            self.refresh()

    def refresh(self) -> None:
        self.levels.show_level(self.state.level)
        self.list_chooser.show_value(self.list_name)
        self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def clear_results(self) -> None:
        raise NotImplementedError

    def type_letter(self, letter: str) -> None:
        raise NotImplementedError

    def press(self, key: int) -> bool:
        """Act on a key that is no letter, and say whether it meant anything."""
        raise NotImplementedError

    def copy(self) -> None:
        raise NotImplementedError

    def handle_key(self, event: QKeyEvent) -> bool:
        held = event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        letters = capitals(event.text())
        # Either alone makes a shortcut. Both together are Windows' AltGr, which makes letters.
        is_shortcut = held in (Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier)
        if letters.isalpha() and not (is_shortcut and letters.isascii()):
            for letter in letters:
                self.type_letter(letter)
            return True
        return self.press(event.key())

    def set_options(self, **changes: Any) -> None:
        self.session.change(replace(self.state, **changes))  # type: ignore[type-var]

    def new_puzzle(self) -> None:
        self.session.roll_over()
        self.session.change(self.state.fresh(self.workspace.settings.starting_level))

    def copy_words(self, words: Iterable[str]) -> None:
        def place(lines: list[str]) -> None:
            if lines:
                QGuiApplication.clipboard().setText("\n".join(lines))
            self.workspace.say(
                f"Copied {counted(len(lines), 'word')}." if lines else _NOTHING_TO_COPY
            )

        self._copying.start(lambda _: list(words), place)

    def look_up(self, word: str, show: Callable[[str], None]) -> None:
        def present(definition: Definition | None) -> None:
            show(definition.text if definition else NO_DEFINITION)

        self._looking_up.start(lambda _: define(word), present)

    def report_failed_solve(self, error: Exception) -> None:
        self.workspace.report(error)
        # A list that proved damaged has been set aside, and the usual one takes over.
        if self.list_name not in self.workspace.profile.library.names():
            self.workspace.reread()

    def _on_cancel(self) -> None:
        self.clear_results()
        self.workspace.say("Stopped before the words were found.", Offer("Resume", self.refresh))

    def _list_titles(self) -> dict[object, str]:
        titles = {name: f"{TITLES.get(name, name)} list" for name in self.workspace.list_names}
        return dict([*titles.items(), (_MORE_LISTS, "More lists…")])

    def _on_list_chosen(self, name: object) -> None:
        self.setFocus()
        if name is _MORE_LISTS:
            self.list_chooser.show_value(self.list_name)
            self.lists_wanted.emit()
        else:
            self.set_options(list_name=name)
