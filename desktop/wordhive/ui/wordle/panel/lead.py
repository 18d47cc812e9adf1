"""The one recommendation, with its reason, and the best guess that could win now."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, label, row
from wordhive.ui.wordle.panel.word_table import PlayButton, WordActions
from wordhive.ui.wordle.panel.word_tiles import WordTiles
from wordhive.ui.workspace import Workspace
from wordhive.wordle.advice.adviser import Advice
from wordhive.wordle.coach.reasons import caution, prospects
from wordhive.wordle.solution import Solution

_TILE = 42


class Lead(QWidget):
    advised = Signal(object)
    """The Advice, or None while there is none for the board."""
    why_wanted = Signal()
    others_wanted = Signal()

    def __init__(self, workspace: Workspace, actions: WordActions) -> None:
        super().__init__()
        self._actions = actions
        self._solution: Solution | None = None
        self._advice: Advice | None = None
        self._advising = workspace.task(workspace.searching, self)
        self._advising.slow.connect(self._on_slow)
        self.busy = Busy(self._advising, "Thinking")
        self.busy.cancelled.connect(self._on_cancel)

        self._tiles = WordTiles("Recommended", _TILE)
        self._play = PlayButton(self._play_best, "primary")
        self._resume = button("Resume", self._start)
        self._reason = label(wrap=True)
        self._reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reason.setMinimumHeight(2 * self._reason.fontMetrics().lineSpacing())
        self._caution = label(role="muted", wrap=True)
        self._winner = PlayButton(self._play_winner, "link")
        self._winner_figures = label(role="muted")
        self._winner_line = frame(
            row(
                label("Best that can win:", "muted"),
                self._winner,
                self._winner_figures,
                STRETCH,
                spacing=2,
            )
        )
        why = button("Why?", self.why_wanted.emit, "link", "See how it splits the words")
        others = button("Others…", self.others_wanted.emit, "link", "See the runners-up")
        links = column(why, others, STRETCH, spacing=0)
        self.setLayout(
            column(
                row(self._tiles, self._play, self._resume, STRETCH, spacing=10),
                row((column(self._reason, self._caution, STRETCH, spacing=2), 1), links),
                self._winner_line,
            )
        )
        self.clear()

    def advise(self, solution: Solution) -> None:
        """Start a search, unless it is for the position that is already in hand."""
        old, self._solution = self._solution, solution
        if not (old and old.position == solution.position):
            self._start()

    def stop(self) -> None:
        """The board has changed. The old advice stays for a moment, but cannot be played."""
        self._advising.cancel()
        self._solution = None
        self._take(None)

    def clear(self) -> None:
        self.stop()
        self._erase()

    def _start(self) -> None:
        if self._solution:
            self._resume.hide()
            self._take(None)
            self._advising.start(self._solution.advise, self._on_advice)

    def _take(self, advice: Advice | None) -> None:
        self._advice = advice
        self.advised.emit(advice)

    def _on_advice(self, outcome: tuple[Advice, str]) -> None:
        advice, reason = outcome
        if not self._solution:
            return
        best, winner = advice.suggestions[0], advice.best_winner
        self._tiles.show_rows([(self._solution.spelled(best.word), "")])
        self._play.show()
        self._reason.setText(reason)
        self._caution.setText(caution(advice))
        self._caution.setVisible(bool(self._caution.text()))
        self._winner_line.setVisible(winner is not None and winner.word != best.word)
        if winner:
            self._winner.setText(self._solution.spelled(winner.word))
            self._winner.setAccessibleName(f"Best that can win, {self._winner.text()}")
            self._winner_figures.setText(prospects(winner))
        self._take(advice)

    def _erase(self) -> None:
        self._tiles.show_rows(())
        self._reason.clear()
        self._winner.setText("")
        self._winner.setAccessibleName("")
        for part in (self._play, self._resume, self._caution, self._winner_line):
            part.hide()

    def _on_slow(self, is_slow: bool) -> None:
        if is_slow and not self._advice:
            self._erase()

    def _on_cancel(self) -> None:
        self._resume.show()

    def _play_best(self) -> None:
        if self._advice:
            self._actions.play(self._advice.suggestions[0].word)

    def _play_winner(self) -> None:
        if self._advice and self._advice.best_winner:
            self._actions.play(self._advice.best_winner.word)
