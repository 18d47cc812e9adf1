"""The Spelling Bee page: its hive and its rules."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordhive.bee.game import MIN_LENGTHS, BeeGame
from wordhive.ui.bee.pad import Pad
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Offer
from wordhive.ui.page import welcome
from wordhive.ui.widgets.controls import Chooser, label
from wordhive.ui.workspace import Workspace

if TYPE_CHECKING:
    from wordhive.bee.solution import Solution
    from wordhive.ui.bee.panel import BeePanel
    from wordhive.ui.bee.receiver import BeeReceiver

_ABOUT_PASTE = "Paste takes your found words, the day's hints or yesterday's answers."
_SOURCES = {True: "Today's puzzle", False: "Archive or other site"}
_HIVES_SHARE = 0.4


class BeePage(GamePage[BeeGame]):
    engine = "wordhive.bee.solution"
    panel: BeePanel | None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(BeeGame(), workspace)
        self.pad = Pad(self.session, workspace)
        self._min_length = Chooser("Minimum length", {n: f"{n}+ letters" for n in MIN_LENGTHS})
        self._min_length.chosen.connect(lambda length: self._set_option(min_length=length))
        self._source = Chooser("Which puzzle this is", _SOURCES)
        self._source.chosen.connect(self._set_source)
        self._welcome = welcome(
            "Set today's seven letters",
            "Pick them under the hive or type them, the centre first. "
            "Or paste a screenshot of the puzzle.",
            Offer("Try an example", lambda: self.session.change(self.state.example())),
        )
        about_paste = label(_ABOUT_PASTE, "muted", wrap=True, scale=0.92)
        self.lay_out(self.pad, (self._min_length, self._source, about_paste), self._welcome)
        self.halves.share_width(_HIVES_SHARE)

    @cached_property
    def receiver(self) -> BeeReceiver:
        from wordhive.ui.bee.receiver import BeeReceiver

        return BeeReceiver(self.session, self.workspace, self, self.wanted.emit, self._solution)

    def make_panel(self) -> BeePanel:
        from wordhive.ui.bee.panel import BeePanel

        return BeePanel(self.session, self.workspace, self.pad)

    def draw(self) -> None:
        game = self.state
        self.pad.draw()
        self._min_length.show_value(game.min_length)
        self._source.show_value(bool(self.session.game.series))
        self._source.setVisible(game.has_times_rules)
        self._welcome.setVisible(game.hive is None)

    def menu_items(self) -> list[Offer]:
        return [
            Offer("Paste &Yesterday's Bee Answers…", lambda: self.receiver.teach()),
            Offer("What the &Bee Has Learned…", lambda: self.receiver.show_lessons()),
        ]

    def _solution(self) -> Solution | None:
        return self.panel.solution if self.panel else None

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
