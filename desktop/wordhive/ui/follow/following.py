"""Handing what the watcher sees to its page, and saying how that goes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Signal

from wordhive.errors import InputError
from wordhive.intake.bee import seen as bee
from wordhive.intake.following import follow, sure_part
from wordhive.intake.placing import Placed
from wordhive.screenshots.readings import Sighting
from wordhive.ui.follow.watcher import Watcher
from wordhive.ui.game_page import GamePage
from wordhive.ui.workspace import Workspace

_LOOKING = "Looking for a board or a hive. Keep it in view, beside this window."
_NOT_CLEAR = "Waiting until the whole puzzle is in clear view."


class Following(QObject):
    ended = Signal()
    """By itself, because the screen could not be read."""

    def __init__(
        self, pages: Sequence[GamePage[Any]], workspace: Workspace, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._pages = {page.state.kind: page for page in pages}
        self._workspace = workspace
        self._hive: object = None
        """The puzzle that was seen last, which the player may have corrected since."""
        self._status = ""
        self._page: GamePage[Any] | None = None
        """The page that has been brought to the front for the puzzle."""
        self.watcher = Watcher(workspace, self)
        self.watcher.sighted.connect(self._follow)
        self.watcher.failed.connect(self._give_up)

    def start(self) -> None:
        self._page, self._status, self._hive = None, "", None
        self._say(_LOOKING)
        self.watcher.start()

    def _give_up(self, error: Exception) -> None:
        self.ended.emit()
        self._workspace.report(error)

    def _follow(self, sighting: Sighting | None) -> None:
        if sighting is None:
            self._say(_LOOKING)
            return
        seen = sure_part(sighting)
        if isinstance(seen, bee.Seen) and seen.hive:
            if self._hive == seen.hive.puzzle:
                self._say("Following the hive.")
                return
            self._hive = seen.hive.puzzle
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

    def _say(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._workspace.say(status)
