"""Handing what the watcher sees to its page, and saying how that goes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from wordhive.bee.hive import Hive
from wordhive.days import Kind
from wordhive.errors import InputError
from wordhive.intake.bee import seen as bee
from wordhive.intake.following import follow, sure_part
from wordhive.intake.placing import Placed
from wordhive.screenshots.readings import HiveReading, Sighting
from wordhive.ui.follow.watcher import Watcher
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Offer
from wordhive.ui.workspace import Workspace

_LOOKING = "Looking for a board or a hive. Keep it in view, beside this window."
_NOT_CLEAR = "Waiting for a clear view of the puzzle, from its top."


class Following(QObject):
    ended = Signal()
    """By itself, because the screen could not be read."""

    def __init__(
        self, pages: Sequence[GamePage[Any]], workspace: Workspace, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._pages = {page.state.kind: page for page in pages}
        self._workspace = workspace
        self._hive: Hive | None = None
        """The one that was on the screen last,"""
        self._its_game = ""
        """and the game that it went into, whose letters the player may have corrected since."""
        self._status = ""
        self._page: GamePage[Any] | None = None
        """The page that has been brought to the front for the puzzle."""
        self.watcher = Watcher(workspace, self._known, self)
        self.watcher.sighted.connect(self._follow)
        self.watcher.failed.connect(self._give_up)

    def start(self) -> None:
        self._page, self._status, self._hive = None, "", None
        self._say(_LOOKING)
        self.watcher.start()

    def _give_up(self, error: Exception) -> None:
        self.ended.emit()
        self._workspace.report(error)

    def _known(self) -> tuple[str, str, Hive | None]:
        """A list of found words may hide its hive, which is then the last seen, or the open one."""
        bee_page = self._pages[Kind.BEE]
        opened = bee_page.state.hive if bee_page.isVisible() else None
        guess_list = self._pages[Kind.WORDLE].session.fresh().list_name
        return guess_list, bee_page.session.fresh().list_name, self._hive or opened

    def _follow(self, sighting: Sighting | None) -> None:
        if sighting is None:
            self._say(_LOOKING)
            return
        reading, bee_page = sighting.reading, self._pages[Kind.BEE]
        if isinstance(reading, HiveReading) and reading.past_answers:
            self._status, learn = "", partial(self._workspace.text_came.emit, reading.past_answers)
            self._workspace.say("Those are yesterday's answers.", Offer("Learn from them", learn))
            return
        seen = sure_part(reading)
        if isinstance(seen, bee.Seen) and seen.hive:
            is_same = self._hive and self._hive.same_puzzle(seen.hive)
            self._hive = seen.hive
            if is_same and bee_page.session.game.id == self._its_game and bee_page.state.hive:
                found = tuple(filter(bee_page.state.hive.allows, seen.found))
                seen = replace(seen, hive=None, found=found)
        elif seen:
            self._hive = None
        placed = None
        with suppress(InputError):
            placed = seen and follow(seen, self._pages[seen.game].session.table_for(seen))
        if placed:
            self._apply(placed, self._pages[placed.game.state.kind])
        else:
            self._say(_NOT_CLEAR)

    def _apply(self, placed: Placed, page: GamePage[Any]) -> None:
        game = placed.game
        if game != page.session.game or page is not self._page:
            page.receiver.show(game, placed.told)
            self._page, self._status = page, placed.told
        else:
            self._say(placed.told)
        self._its_game = game.id

    def _say(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._workspace.say(status)
