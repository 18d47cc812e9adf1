"""The Spelling Bee page: its hive and its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from wordhive.bee.game import MIN_LENGTHS, BeeGame
from wordhive.ui.bee.pad import Pad
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Offer
from wordhive.ui.page import welcome
from wordhive.ui.widgets.controls import Chooser
from wordhive.ui.workspace import Workspace
from wordhive.words.catalogue import list_title

if TYPE_CHECKING:
    from wordhive.ui.bee.panel import BeePanel
    from wordhive.ui.bee.receiver import BeeReceiver

_SOURCES = {True: "Today's puzzle", False: "Archive or other site"}
_LENGTHS = {n: f"{n}+ letters" for n in MIN_LENGTHS}
_HIVES_SHARE = 0.38


class BeePage(GamePage[BeeGame]):
    engine = "wordhive.bee.scene"
    panel: BeePanel | None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(BeeGame(), workspace)
        self.pad = Pad(self.session, workspace)
        self._welcome = welcome(
            "Set today's seven letters",
            "Pick them under the hive or type them, the centre first. "
            "Or paste a screenshot of the puzzle.",
            Offer("Try an example", lambda: self.session.change(self.state.example())),
        )
        self._panel_room.addWidget(self._welcome, 1)
        self.lay_out(self.pad)
        self.halves.share_width(_HIVES_SHARE)

    @cached_property
    def receiver(self) -> BeeReceiver:
        from wordhive.ui.bee.receiver import BeeReceiver

        return BeeReceiver(self.session, self, lambda: self.panel.solution if self.panel else None)

    def load_panel(self) -> Callable[[], BeePanel]:
        from wordhive.ui.bee.panel import BeePanel

        return partial(BeePanel, self.session, self.workspace, self.pad)

    def draw(self) -> None:
        self.pad.draw()
        self._welcome.setVisible(self.state.hive is None)

    def name_choices(self) -> list[str]:
        game = self.state
        is_archive = game.has_times_rules and not self.session.game.series
        length = "archive" if is_archive else _LENGTHS[game.min_length]
        return [list_title(game.list_name), length]

    def make_choices(self) -> list[Chooser]:
        length = Chooser("Minimum length", _LENGTHS, self._set_length, self.state.min_length)
        is_daily = bool(self.session.game.series)
        source = Chooser("Which puzzle this is", _SOURCES, self._set_source, is_daily)
        return [length, source] if self.state.has_times_rules else [length]

    def menu_items(self) -> list[Offer]:
        return [
            Offer("Paste &Yesterday's Bee Answers…", lambda: self.receiver.teach()),
            Offer("What the &Bee Has Learned…", lambda: self.receiver.show_lessons()),
        ]

    def _set_length(self, length: int) -> None:
        self._set_option(min_length=length)

    def _set_source(self, is_daily: bool) -> None:
        if is_daily and self.state.is_daily and not self.session.game.series:
            self.count_as_todays()
        else:
            self._set_option(is_daily=is_daily)

    def _set_option(self, **option: Any) -> None:
        self.session.change(replace(self.state, **option))
        self.setFocus()

    def type_letter(self, letter: str) -> None:
        self.pad.type_letter(letter)

    def press(self, key: int) -> bool:
        return self.pad.press(key)
