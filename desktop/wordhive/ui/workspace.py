"""What the pages of one window share: the user's data, the clock, the workers and a voice."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QUndoStack

from wordhive.days import Clock
from wordhive.errors import WordhiveError
from wordhive.job import Job
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.games import Game
from wordhive.profile.lists.list_file import key
from wordhive.profile.log import Log
from wordhive.profile.profile import Change, Done, Profile, Reversal, SetSetting, Topic
from wordhive.profile.settings import load_settings
from wordhive.ui.message import Action, Message, Offer
from wordhive.ui.tasks.saver import Saver
from wordhive.ui.tasks.worker import Request, RightOfWay, Task, Worker
from wordhive.ui.undo import push_done

Result = TypeVar("Result")


class Workspace(QObject):
    said = Signal(object)
    """A Message about what the user has just done."""
    warned = Signal(str)
    """Something is wrong with the user's data. The warning stays until it is dismissed."""
    text_came = Signal(str)
    """It is to be taken as a paste would be."""
    file_came = Signal(object)
    """A Path, which is to be taken as Open would take it."""
    game_wanted = Signal(object)
    """A stored Game is to be opened."""
    turn_wanted = Signal(int)
    """A guess of the open Wordle, counted from 0, is to be tried again."""
    history_wanted = Signal(object)
    """History is to come to the front, and show a Series."""
    following_switched = Signal()

    applied = Signal(object)
    """A Change."""
    games_changed = Signal()
    lessons_changed = Signal()
    past_answers_changed = Signal()
    lists_changed = Signal()
    settings_changed = Signal()
    database_reset = Signal()
    """What was saved is gone, so whatever is in memory should be saved again."""

    _warned_on_any_thread = Signal(str)
    _reset_on_any_thread = Signal()

    def __init__(self, folder: Path, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._owner = parent
        self.now = clock
        self.log = Log(folder)
        # Queued, so that a warning from the first read waits until there is a window to show it.
        queued = Qt.ConnectionType.QueuedConnection
        self._warned_on_any_thread.connect(self.warned, queued)
        self._reset_on_any_thread.connect(self._on_reset, queued)
        self.profile = Profile(
            folder, self._warned_on_any_thread.emit, self._reset_on_any_thread.emit
        )
        self.settings = load_settings(self.profile.database)
        self.is_following = False
        self.changes: QUndoStack | None = None
        """It keeps every change that is told of, while a page that has no moves is in front."""
        self.list_names = self.profile.library.names()

        # A worker for each pace of work, so that nothing quick waits behind something slow.
        self.right_of_way = RightOfWay()
        self.filtering = Worker("filtering", self.right_of_way, self)
        self.searching = Worker("searching", self.right_of_way, self)
        self.reading = Worker("reading", self.right_of_way, self)
        self.importing = Worker("importing", self.right_of_way, self)
        self.saving = Worker("saving", self.right_of_way, self)
        self.searching.holds_back = self.saving.holds_back = 0.01
        self.saver = Saver(self.profile, self.saving, self)
        self.saver.saved.connect(lambda done: self.announce(done.touched))

    @property
    def is_idle(self) -> bool:
        return all(worker.is_idle for worker in self.findChildren(Worker))

    @property
    def unsaved_games(self) -> list[Game[Any]]:
        return [it.game for it in self.saver.pending.values() if isinstance(it, SaveGame)]

    def listed_name(self, name: str) -> str | None:
        """The name, in any letter case, as the choice of lists has it. None if it has gone."""
        return next((it for it in self.list_names if key(it) == key(name)), None)

    def task(self, worker: Worker, parent: QObject) -> Task:
        return Task(worker, self.report, parent)

    def say(self, text: str = "", *offers: Offer, undo: Action | None = None) -> None:
        self.said.emit(Message(text, offers, undo=undo))

    def show_error(self, text: str, *offers: Offer) -> None:
        self.said.emit(Message(text, offers, is_problem=True))

    def report(self, error: BaseException) -> None:
        if isinstance(error, WordhiveError):
            self.show_error(str(error))
        else:
            self.log.record(error)
            self.show_error("Something went wrong in Wordhive. Help ▸ Error Log has the details.")

    def configure(self, **changes: Any) -> None:
        old = asdict(self.settings)
        changes = {name: new for name, new in changes.items() if old[name] != new}
        self.settings = replace(self.settings, **changes)
        for name, value in changes.items():
            self.saver.save(name, SetSetting(name, value))
        if changes:
            self.settings_changed.emit()

    def apply(
        self, change: Change[Result], then: Callable[[Done[Result]], object] | None = None
    ) -> None:
        """Changes run in order and are never dropped. `then` must outlive any dialog."""

        def on_done(done: Done[Result]) -> None:
            self.announce(done.touched)
            self.applied.emit(change)
            if then:
                then(done)

        work = partial(self.profile.apply, change)
        self.saving.submit(Request(Job(), work, on_done, self.report))

    def when_saved(self, act: Callable[[], None]) -> None:
        """Once every change so far has been made."""
        self.saving.submit(Request(Job(), lambda _: None, lambda _: act(), self.report))

    def apply_and_tell(self, change: Change[Result], told: str | Callable[[Result], str]) -> None:
        def tell(done: Done[Result]) -> None:
            self.tell(done, told if isinstance(told, str) else told(done.result))

        self.apply(change, tell)

    def tell(
        self, done: Done[Any], text: str, *offers: Offer, undo_move: Action = lambda: None
    ) -> None:
        """Say what was done, with Undo beside it, which also undoes a move that went with it."""

        def undo(change: Change[object]) -> None:
            undo_move()
            self.apply(change)

        if done.undo and self.changes is not None:
            turn = partial(self.apply, Reversal(done.undo))
            back = partial(turn, lambda _: self.say(f"Undone: {text}"))
            push_done(self.changes, partial(turn, lambda _: self.say(text)), back)
            self.say(text, *offers, undo=self.changes.undo)
        else:
            self.say(text, *offers, undo=partial(undo, done.undo) if done.undo else None)

    def announce(self, touched: Topic) -> None:
        """Have whatever depends on these parts of the profile worked out again."""
        if Topic.LISTS in touched:
            self.list_names = self.profile.library.names()
        for topic, changed in (
            (Topic.LISTS, self.lists_changed),
            (Topic.GAMES, self.games_changed),
            (Topic.LESSONS, self.lessons_changed),
            (Topic.PAST_ANSWERS, self.past_answers_changed),
        ):
            if topic in touched:
                changed.emit()

    def catch_up(self) -> None:
        """Take in what another program may have changed."""
        self.profile.reread(~Topic.SETTINGS)
        self.announce(~Topic.SETTINGS)

    def close(self) -> None:
        for task in self._owner.findChildren(Task):
            task.cancel()
        for worker in self.findChildren(Worker):
            worker.stop(finish_first=worker is self.saving)

    def _on_reset(self) -> None:
        for name, value in asdict(self.settings).items():
            if value is not None:
                self.saver.save(name, SetSetting(name, value))
        self.database_reset.emit()
        self.catch_up()
