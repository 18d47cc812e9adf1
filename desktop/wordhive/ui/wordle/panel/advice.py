"""The one recommendation, and the player's own opener."""

import re
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, label, row
from wordhive.ui.wordle.fields import LetterField
from wordhive.ui.wordle.panel.explorer import Explorer
from wordhive.ui.wordle.panel.words import Owner, PlayButton, WordTiles, put
from wordhive.wordle.screen import Recommendation, Screen, Tab

_TILE = 42
_LOW_PANEL = 340
_FIELD_LETTERS = 14


class Lead(QWidget):
    """The best guess, with its reason, and the best that could win now."""

    advised = Signal(object)
    """Each Advice, as it is drawn."""

    def __init__(self, owner: Owner, explorer: Explorer) -> None:
        super().__init__()
        self._screen: Screen
        self._explorer = explorer
        self._advising = owner.workspace.task(owner.workspace.searching, self)
        self._advising.slow.connect(self._on_slow)
        self._tiles = WordTiles("Recommended", _TILE)
        self._play = PlayButton(owner, "primary")
        self._resume = button("Resume", lambda: self.draw(self._screen))
        self.busy = Busy(self._advising, "Thinking")
        self.busy.cancelled.connect(self._resume.show)
        self._reason = label(wrap=True)
        self._reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reason.setMinimumHeight(2 * self._reason.fontMetrics().lineSpacing())
        self._caution = label(role="muted", wrap=True)
        self._winner = PlayButton(owner, "link")
        self._prospects = label(role="muted")
        title = label("Best that can win:", "muted")
        self._winner_line = frame(row(title, self._winner, self._prospects, STRETCH, spacing=2))
        why = button("Why?", partial(explorer.bring_up, Tab.GROUPS), "link", "See its figures")
        others = button(
            "Others…", partial(explorer.bring_up, Tab.OTHERS), "link", "See the runners-up"
        )
        links = column(why, others, spacing=0)
        heading = row(self._tiles, self._play, self._resume, STRETCH, links, spacing=6)
        self._details = frame(column(self._reason, self._caution, self._winner_line, spacing=2))
        self.setLayout(column(heading, self._details, spacing=2))
        explorer.turned.connect(self._make_room)

    def draw(self, screen: Screen) -> None:
        self._screen = screen
        self.stop()
        self._advising.start(screen.recommend, self._on_advice)

    def play(self) -> None:
        self._play.click()

    def stop(self) -> None:
        """The old advice stays for a moment, but cannot be played."""
        self._advising.cancel()
        self._resume.hide()
        if self._play.word:
            self._play.word = self._winner.word = ""
            self._explorer.show_advice(None)

    def clear(self) -> None:
        self.stop()
        self._erase()

    def _on_advice(self, found: Recommendation) -> None:
        best, spelled = found.advice.suggestions[0].word, self._screen.spelled
        self._tiles.show_rows([(spelled(best), "")])
        self._play.word, self._winner.word = best, found.winner
        self._play.show()
        self._reason.setText(found.reason)
        put(self._caution, found.caution)
        self._winner_line.setVisible(bool(found.winner))
        self._winner.setText(found.winner and spelled(found.winner))
        self._winner.setAccessibleName(f"Best that can win, {self._winner.text()}")
        self._prospects.setText(found.prospects)
        self._explorer.show_advice(found)
        self.advised.emit(found.advice)

    def _erase(self) -> None:
        self._tiles.show_rows(())
        for text in (self._reason, self._caution, self._winner):
            text.setText("")
        self._winner.setAccessibleName("")
        for part in (self._play, self._caution, self._winner_line):
            part.hide()

    def _make_room(self, is_explained_below: bool) -> None:
        """In a low panel, the reason gives way to the figures."""
        panel = self.parentWidget()
        self._details.setVisible(not (is_explained_below and panel and panel.height() < _LOW_PANEL))

    def _on_slow(self, is_slow: bool) -> None:
        if is_slow and not self._play.word:
            self._erase()


class OwnOpener(QWidget):
    """The player's own opener or pair: remembered, rated, and played in one click."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._owner = owner
        self._screen: Screen | None = None
        self._rating = owner.workspace.task(owner.workspace.searching, self)
        self._verdict, self._play = label(wrap=True), PlayButton(owner, "small")
        self._field = LetterField("Your opener", "A word, or two", blank=" ")
        self._field.setFixedWidth(self.fontMetrics().horizontalAdvance("N" * _FIELD_LETTERS))
        self._field.textEdited.connect(lambda text: owner.workspace.configure(opener=text))
        self._field.textChanged.connect(self._rate)
        self._field.returnPressed.connect(self._play.click)
        self._result = frame(row((self._verdict, 1), self._play))
        heading = row(label("Your opener", "muted"), self._field, STRETCH, spacing=10)
        self.setLayout(column(heading, self._result, spacing=4))

    def draw(self, screen: Screen) -> None:
        """Until the player names one, it is the last that they played."""
        self._screen, length = screen, screen.game.rules.length
        self._field.letters.spelling = screen.spelling
        self._field.setMaxLength(2 * length + 1)
        if not self._field.hasFocus():
            games = (game.state for game in reversed(self._owner.session.played))
            played = (game.guesses[0] for game in games if game.guesses and not game.is_example)
            texts = self._owner.workspace.settings.opener, *played
            self._field.show_text(next(filter(screen.can_open_with, texts), ""))
        self._rate()

    def clear(self) -> None:
        self._screen = None
        self._field.clear()
        self._rate()

    def _rate(self) -> None:
        screen, letters = self._screen, self._field.text().replace(" ", "")
        words = re.findall("." * screen.game.rules.length, letters) if screen else []
        self._play.word = words[0] if words else ""
        self._play.setAccessibleName(f"Play {self._play.word}")
        self._rating.cancel()
        self._result.setVisible(bool(words))
        self._verdict.setText("Working it out…" if words else "")
        if screen and words:
            self._rating.start(partial(screen.opener_verdict, words), self._verdict.setText)
