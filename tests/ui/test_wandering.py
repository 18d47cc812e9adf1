"""A seeded player does things at random in the real window, and nothing is logged or lost."""

import random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.pages import ANSWERS, hints_page
from wordhive.ui.widgets.side_window import SideWindow

PASTES = [
    *(
        "crane=bybbb",
        "moist=bbbbb",
        "crane=bbbbb moist=ggggg",
        "slate puppy",
        "⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩",
    ),
    *("cbiemna", "exlingc", " ".join(ANSWERS[:5]), hints_page(), "not a puzzle"),
    "🟩⬜⬜⬜⬜ ⬜🟨⬜⬜⬜\n⬜⬜🟨⬜⬜ 🟩🟩🟩🟩🟩",
]
BUTTONS = [
    *("New puzzle", "Earlier game", "Later game", "Today's puzzle", "Counts", "Hints", "Answers"),
    *("Hard mode", "Row 1, letter 2", "Remove row 1", "Shuffle", "Take it back", "Try an example"),
    *("Play it", "Why?", "Others", "New letters", "Obscure words", "That was the answer"),
    *("Give me a hint", "Try again, guess 1", "Back to the review", "Grid and pairs"),
    *("Board 2, row 1, letter 1", "Show board 2", "That was the answer on board 1"),
]
DIALOGS = [
    "Word Lists",
    "Past Wordle Answers",
    "What the Bee Has Learned",
    "Paste Yesterday's Bee Answers",
]
ZONES = ["America/New_York", "Australia/Sydney", "Pacific/Honolulu"]


class Wanderer:
    """It remembers each game as it last stood on a page, which is how it must stay stored."""

    def __init__(self, start, calendar, folder, seed):
        self.start, self.calendar, self.folder = start, calendar, folder
        self.random = random.Random(seed)
        self.player = start()
        self.games, self.lists = {}, set()

    def type(self):
        self.player.press(
            *self.random.choice(["CRANE", "CBIEMNA", "MO", ["Backspace"], ["Return"]])
        )

    def click(self):
        if names := [name for name in BUTTONS if self.player.find_all(name)]:
            self.player.click(self.random.choice(names))

    def paste(self):
        self.player.paste(self.random.choice(PASTES))

    def turn_page(self):
        self.player.click_tab(self.random.choice(["Spelling Bee", "Wordle", "History"]))

    def resize(self):
        self.player.window.resize(self.random.choice([380, 800, 1200]), 700)

    def undo(self):
        page = self.player.window.page
        undone = page.session.game.id if page in (self.player.bee, self.player.wordle) else None
        self.player.press(self.random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"]))
        self.games.pop(undone, None)  # Undo may take back the start of that game, and of no other.

    def import_list(self):
        path = self.folder / f"list {len(self.lists)}.txt"
        path.write_text(f"cabin\ncrane\nmoist\n{'z' * (len(self.lists) + 6)}\n")
        self.player.window.lists.add(path)
        self.player.settle()
        self.player.click("Dismiss")  # Or the next Undo would rightly take the import back.
        self.lists.add(path.stem)

    def close_dialog_in_mid_job(self):
        self.player.menu(self.random.choice(DIALOGS), wait=False)
        for side in self.player.window.findChildren(SideWindow):
            side.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.player.window.activateWindow()

    def change_clock(self):
        self.calendar.turn(self.random.choice([-30, -1, 5, 13, 24]))
        self.calendar.travel(self.random.choice(ZONES))
        if self.random.random() < 0.5:
            self.player.come_back()

    def restart(self):
        assert self.player.window.close()
        self.player = self.start()

    def wander(self, steps):
        actions = {
            self.type: 5,
            self.click: 9,
            self.resize: 0.5,
            self.paste: 4,
            self.turn_page: 3,
            self.undo: 4,
            self.import_list: 0.4,
            self.close_dialog_in_mid_job: 1,
            self.change_clock: 2,
            self.restart: 0.7,
        }
        for act in self.random.choices(list(actions), actions.values(), k=steps):
            act()
            for page in (self.player.bee, self.player.wordle):
                self.games[page.session.game.id] = page.state


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_logged_or_lost(start, calendar, tmp_path, profile, seed):
    wanderer = Wanderer(start, calendar, tmp_path, seed)
    wanderer.wander(80)
    wanderer.restart()
    played = {game_id: state for game_id, state in wanderer.games.items() if not state.is_blank}
    assert len(played) > 1
    assert {game.id: game.state for game in profile.games.all()} == played
    assert set(profile.library.names()) >= wanderer.lists
    assert not wanderer.player.warning
