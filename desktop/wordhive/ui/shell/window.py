"""The main window: the pages, and the ways in and out of them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from wordhive.days import Clock
from wordhive.profile.games import Game
from wordhive.ui.follow.switch import FollowSwitch
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Action, Message
from wordhive.ui.page import Page
from wordhive.ui.shell.composed_keys import ComposedKeys
from wordhive.ui.shell.menus import Menus
from wordhive.ui.shell.pages import Pages, Tabs
from wordhive.ui.shell.top_bar import Commands, TopBar, Undoer
from wordhive.ui.shell.warnings import QuitQuestion, Warnings
from wordhive.ui.theme import ThemeKeeper
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import column, frame, row
from wordhive.ui.widgets.folding import NARROW
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.widgets.side_window import SideWindow, choose_path, within_screen
from wordhive.ui.workspace import Workspace

if TYPE_CHECKING:
    from wordhive.ui.lists import ListKeeper
    from wordhive.ui.shell.inbox import Inbox

_MS_BEFORE_LOADING_THE_REST = 600
_MS_BEFORE_BACKING_UP = 5000
_MS_BEFORE_SAVING_THE_PLACE = 300
"""Moving or resizing sends a stream of events, and only the last place is worth saving."""
_ENGINES = "wordle.screen", "intake.sources", "intake.importing", "intake.lists", "profile.habits"
"""What the other pages need, and a worker can import."""
_FIRST_SIZE = QSize(1040, 720)
_NARROWEST, _WIDEST = 380, 1400
_LOWEST_PAGE = 240
_MARGIN = 12


class Window(QMainWindow):
    """It opens with one puzzle that can be played. Everything else loads after its first paint."""

    loaded = Signal()

    def __init__(self, folder: Path, clock: Clock, tabs: Tabs) -> None:
        super().__init__()
        self._is_closed = self._has_painted = False
        self.setWindowTitle("Wordhive")
        self.setAcceptDrops(True)
        self.workspace = workspace = Workspace(folder, clock, self)
        ThemeKeeper(workspace, self)
        self.pages = Pages(tabs, workspace)
        self.messages = MessageBar("Message", keeps_room=True, role="status")
        self.warnings = Warnings(workspace)
        self._undoer = Undoer(self.messages, self._check_clocks, self)
        self.follow = FollowSwitch(self.pages.games, workspace)
        ComposedKeys(self, lambda text: self.page.type_text(text))
        commands = Commands(
            undoer=self._undoer,
            new_puzzle=lambda: self.page.new_puzzle(),
            paste=lambda: self.inbox.paste(),
            open_file=lambda: self.inbox.choose_file(),
            show_lists=lambda: self.lists.show_window(),
            import_list=lambda: choose_path(self, "Import a word list", self.lists.add),
        )
        self._menus = Menus(self, workspace, self.pages, commands, self.follow)
        self._lay_out(commands)
        workspace.said.connect(self.messages.show_message)
        workspace.game_wanted.connect(self._open_game)
        workspace.text_came.connect(lambda text: self.inbox.take_text(text))
        workspace.file_came.connect(lambda path: self.inbox.take_file(path))
        workspace.settings_changed.connect(self._keep_on_top)
        self.messages.withdrawn.connect(workspace.say)
        self.messages.shown.connect(self._overrule_notice)
        self.warnings.changed.connect(self._overrule_notice)
        self.top_bar.tabs.currentChanged.connect(lambda number: self.turn_to(self.pages[number]))
        self.pages.made.connect(self._connect_page)
        load = partial(workspace.task(workspace.reading, self).take_steps, self._load_the_rest())
        self._starting = self._timer(_MS_BEFORE_LOADING_THE_REST, load)
        self._backing_up = self._timer(_MS_BEFORE_BACKING_UP, self._back_up)
        self._settling = self._timer(_MS_BEFORE_SAVING_THE_PLACE, self._save_place)
        self._keep_on_top()
        # Qt brings a restored window back within a screen that has shrunk or gone.
        if not self.restoreGeometry(QByteArray.fromBase64(workspace.settings.geometry.encode())):
            self.resize(within_screen(self, _FIRST_SIZE))
        self.turn_to(self._last_game_page)

    @property
    def page(self) -> Page:
        return self.pages.front

    @cached_property
    def inbox(self) -> Inbox:
        from wordhive.ui.shell.inbox import Inbox

        inbox = Inbox(self.pages.games(), self.workspace, self)
        inbox.list_arrived.connect(self.lists.add)
        self._status.addWidget(Busy(inbox.task, "Reading"))
        return inbox

    @cached_property
    def lists(self) -> ListKeeper:
        from wordhive.ui.lists import ListKeeper

        lists = ListKeeper(self.workspace, lambda: self._last_game_page, self)
        self._status.addWidget(Busy(lists.task, "Importing"))
        return lists

    @property
    def _last_game_page(self) -> GamePage[Any]:
        page = self.pages[self.workspace.settings.page % len(self.pages.titles)]
        return page if isinstance(page, GamePage) else self.pages.games()[0]

    def turn_to(self, page: Page) -> None:
        if self._has_painted:
            page.start()
        number = self.pages.number_of(page)
        self.pages.setCurrentWidget(page)
        self.top_bar.show_page(number, page)
        self._undoer.follow(page.moves)
        if isinstance(page, GamePage):
            self.workspace.configure(page=number)
        self.workspace.say()
        self._overrule_notice()
        if not self.top_bar.tabs.hasFocus():
            page.setFocus()

    def take_from_system(self, path: Path) -> None:
        self._catch_up()  # The window may not have been active for hours.
        self.inbox.take_dropped_file(path)

    def close_without_saving(self) -> None:
        self.workspace.saver.pending.clear()
        self._shut_down()
        self.close()

    def _lay_out(self, commands: Commands) -> None:
        self.top_bar = TopBar(self.pages.titles, commands, self.follow)
        # Fixed, so that no passing state of a page makes the window grow.
        self.pages.setMinimumSize(_NARROWEST - 2 * _MARGIN, _LOWEST_PAGE)
        self._status = row((self.messages, 1), spacing=12)
        layout = column(self.top_bar, (self.pages, 1), self._status, spacing=6)
        layout.setContentsMargins(_MARGIN, 2, _MARGIN, 6)
        content = frame(layout)
        content.setMaximumWidth(_WIDEST)
        self.setCentralWidget(frame(row(content)))

    def _overrule_notice(self) -> None:
        """An error in the status line is the one notice while it lasts. A warning comes next."""
        said = self.messages.message
        if said.is_problem and said.text in self.warnings.text:
            self.messages.clear()  # Or the same words would have to be dismissed twice.
        else:
            self.page.overrule(Message() if said.is_problem else self.warnings.notice)

    def _timer(self, milliseconds: int, act: Action) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(act)
        return timer

    def _save_place(self) -> None:
        self.workspace.configure(geometry=self.saveGeometry().toBase64().toStdString())

    def _keep_on_top(self) -> None:
        on_top, was_visible = Qt.WindowType.WindowStaysOnTopHint, self.isVisible()
        if self.workspace.settings.stays_on_top != (on_top in self.windowFlags()):
            self.setWindowFlag(on_top, self.workspace.settings.stays_on_top)  # This hides it.
            if was_visible:
                self.show()

    def _connect_page(self, page: Page) -> None:
        page.wanted.connect(partial(self.turn_to, page))
        page.moves.indexChanged.connect(partial(self._on_move, page))
        if isinstance(page, GamePage):
            page.lists_wanted.connect(lambda: self.lists.show_window())

    def _load_the_rest(self) -> Iterator[str]:
        yield from (f"wordhive.{name}" for name in _ENGINES)
        for number in range(len(self.pages.titles)):
            _ = self.pages[number]
            yield ""
        _ = self.inbox
        yield ""
        self.loaded.emit()
        for page in self.pages.games():
            page.start()
        if self.workspace.settings.starts_following:
            self.follow.setChecked(True)

    def _back_up(self) -> None:
        from wordhive.profile.changes.backups import BackUpDaily

        workspace = self.workspace
        work = partial(workspace.profile.apply, BackUpDaily(workspace.now().date()))
        workspace.task(workspace.importing, self).start(work, lambda _: None)

    def _open_game(self, game: Game[Any]) -> None:
        page = next(page for page in self.pages.games() if page.state.kind == game.state.kind)
        page.session.open(game)
        self.turn_to(page)

    def _on_move(self, page: Page, _index: int) -> None:
        if page is self.page:
            self.workspace.say()  # What it said, and what it offered, were for the state before.
            self._undoer.refresh()

    def _check_clocks(self) -> None:
        for page in self.pages.findChildren(GamePage):  # Only those made so far.
            page.session.check_clock()

    def _catch_up(self) -> None:
        self._check_clocks()
        self.workspace.catch_up()

    def _shut_down(self) -> None:
        self._is_closed = True
        for timer in (self._starting, self._backing_up, self._settling):
            timer.stop()
        self.follow.stop()
        for side in self.findChildren(SideWindow):
            side.close()
        self.workspace.close()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            with self.workspace.right_of_way.taken():
                return super().event(event)
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._settling.start()
            # In a narrow window, the status line takes its room from the foot of the panel.
            self.messages.keep_room(self.width() - 2 * _MARGIN >= NARROW)
        elif event.type() == QEvent.Type.WindowActivate:
            self._catch_up()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            self.page.start()
            self._starting.start()
            self._backing_up.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.page.handle_key(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.inbox.can_take(event.mimeData()):
            self._catch_up()  # A drop does not make the window active.
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the original.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.inbox.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        self._save_place()
        self.workspace.saver.save_now()
        if not all(game.state.is_blank for game in self.workspace.unsaved_games):
            event.ignore()
            QuitQuestion(self.warnings.text, self.close_without_saving, self).open()
        else:
            self._shut_down()
