"""The one recommendation, and the player's own opener."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, label, row
from wordhive.ui.wordle.panel.explorer import Explorer
from wordhive.ui.wordle.panel.words import Owner, PlayButton, Trial, WordTiles, put
from wordhive.wordle.screen import Recommendation, Screen, Tab

_TILE = 42
_LOW_PANEL = 340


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
    """The player's own opener: remembered, rated, and played in one click."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._owner = owner
        self._trial = Trial("Your opener", "Type it", owner)
        self._trial.field.textEdited.connect(lambda text: owner.workspace.configure(opener=text))
        heading = row(label("Your opener", "muted"), self._trial.field, STRETCH, spacing=10)
        self.setLayout(column(heading, self._trial, spacing=4))

    def draw(self, screen: Screen) -> None:
        """Until the player names one, it is the last that they played."""
        self._trial.draw(screen)
        if not self._trial.field.hasFocus():
            games = (game.state for game in reversed(self._owner.session.played))
            last = next((g.guesses[0] for g in games if g.guesses and not g.is_example), "")
            words, length = (self._owner.workspace.settings.opener, last), screen.game.rules.length
            self._trial.field.show_text(next((word for word in words if len(word) == length), ""))

    def clear(self) -> None:
        self._trial.clear()
