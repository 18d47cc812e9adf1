"""Handing what the watcher sees to its page, and saying how that goes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from wordhive.bee.hive import Hive
from wordhive.days import Kind
from wordhive.errors import InputError
from wordhive.intake.following import LastHive, follow, sure_part
from wordhive.intake.placing import Placed
from wordhive.screenshots.readings import HiveReading, Sighting
from wordhive.ui.follow.watcher import Watcher
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Offer
from wordhive.ui.workspace import Workspace

_LOOKING = "Looking for a board or a hive. Keep it in view, beside this window."
_NOT_CLEAR = "Waiting for a clear view of the puzzle, from its top."


class Following(QObject):
    def __init__(
        self, pages: Sequence[GamePage[Any]], workspace: Workspace, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._pages = {page.state.kind: page for page in pages}
        self._workspace = workspace
        self._last = LastHive()
        self._status = ""
        self._page: GamePage[Any] | None = None
        """The page that has been brought to the front for the puzzle."""
        self.watcher = Watcher(workspace, self._known, self)
        self.watcher.sighted.connect(self._follow)

    def start(self) -> None:
        self._page, self._status, self._last = None, "", LastHive()
        self._say(_LOOKING)
        self.watcher.start()

    def _known(self) -> tuple[str, str, Hive | None]:
        """A list of found words may hide its hive, which is then the last seen, or the open one."""
        bee_page = self._pages[Kind.BEE]
        opened = bee_page.state.hive if bee_page.isVisible() else None
        guess_list = self._pages[Kind.WORDLE].session.fresh().list_name
        return guess_list, bee_page.session.fresh().list_name, self._last.hive or opened

    def _follow(self, sighting: Sighting | None) -> None:
        if sighting is None:
            self._say(_LOOKING)
            return
        reading, bee_page = sighting.reading, self._pages[Kind.BEE]
        if isinstance(reading, HiveReading) and reading.past_answers:
            self._status, learn = "", partial(self._workspace.text_came.emit, reading.past_answers)
            self._workspace.say("Those are yesterday's answers.", Offer("Learn from them", learn))
            return
        seen = self._last.note(sure_part(reading), bee_page.session.game)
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
        self._last.game_id = game.id

    def _say(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._workspace.say(status)
