"""The one recommendation, and how a word of the player's own compares with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, label, row, set_role
from wordhive.ui.wordle.fields import LetterField
from wordhive.ui.wordle.panel.words import Owner, PlayButton, WordTiles
from wordhive.wordle.advice.adviser import Advice, Suggestion
from wordhive.wordle.coach.reasons import caution, prospects, verdict
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.screen import Screen, Tab
from wordhive.wordle.solution import Solution

_TILE = 42


class Lead(QWidget):
    """The best guess, with its reason, and the best that could win now."""

    advised = Signal(object)
    """The Advice, or None while there is none for the board."""

    def __init__(self, owner: Owner, bring_up: Callable[[Tab], None]) -> None:
        super().__init__()
        self._screen: Screen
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
        self._figures = label(role="muted")
        title = label("Best that can win:", "muted")
        self._winner_line = frame(row(title, self._winner, self._figures, STRETCH, spacing=2))
        why = button("Why?", partial(bring_up, Tab.GROUPS), "link", "See how it splits the words")
        others = button("Others…", partial(bring_up, Tab.OTHERS), "link", "See the runners-up")
        links = column(why, others, STRETCH, spacing=0)
        heading = row(self._tiles, self._play, self._resume, STRETCH, spacing=10)
        reasons = column(self._reason, self._caution, STRETCH, spacing=2)
        self.setLayout(column(heading, row((reasons, 1), links), self._winner_line))

    def draw(self, screen: Screen) -> None:
        self._screen = screen
        self.stop()
        self._advising.start(screen.solution.advise, self._on_advice)

    def stop(self) -> None:
        """The old advice stays for a moment, but cannot be played."""
        self._advising.cancel()
        self._resume.hide()
        self._play.word = self._winner.word = ""
        self.advised.emit(None)

    def clear(self) -> None:
        self.stop()
        self._erase()

    def _on_advice(self, outcome: tuple[Advice, str]) -> None:
        advice, reason = outcome
        best, winner = advice.suggestions[0], advice.best_winner
        spelled = self._screen.solution.spelled
        self._tiles.show_rows([(spelled(best.word), "")])
        self._play.word = best.word
        self._play.show()
        self._reason.setText(reason)
        self._caution.setText(caution(advice))
        self._caution.setVisible(bool(self._caution.text()))
        self._winner_line.setVisible(winner is not None and winner.word != best.word)
        if winner:
            self._winner.word = winner.word
            self._winner.setText(spelled(winner.word))
            self._winner.setAccessibleName(f"Best that can win, {self._winner.text()}")
            self._figures.setText(prospects(winner))
        self.advised.emit(advice)

    def _erase(self) -> None:
        self._tiles.show_rows(())
        self._reason.clear()
        self._winner.setText("")
        self._winner.setAccessibleName("")
        for part in (self._play, self._caution, self._winner_line):
            part.hide()

    def _on_slow(self, is_slow: bool) -> None:
        if is_slow and not self._play.word:
            self._erase()


class Trial(QWidget):
    """The verdict on the word in `field`, which its owner places. It hides while there is none."""

    def __init__(self, name: str, example: str, owner: Owner) -> None:
        super().__init__()
        self.word = ""
        """The field's text, once it is a whole word."""
        self._solution: Solution | None = None
        self._own: Suggestion | None = None
        self._best: Suggestion | None = None
        self._assessing = owner.workspace.task(owner.workspace.searching, self)
        self._verdict = label(role="muted", wrap=True)
        self._play = PlayButton(owner, "small")
        self.field = LetterField(name, example)
        self.field.setFixedWidth(self.fontMetrics().horizontalAdvance("Try a word") + 22)
        self.field.textChanged.connect(self._assess)
        self.field.returnPressed.connect(self._play.click)
        self.setLayout(row((self._verdict, 1), self._play))
        self.hide()

    def judge_in(self, solution: Solution | None) -> None:
        if solution is self._solution:
            return
        self._solution = solution
        if solution:
            self.field.letters.spelling = solution.solver.lexicon.spelling
            self.field.setMaxLength(solution.solver.length)
        self._assess()

    def compare_with(self, advice: Advice | None) -> None:
        self._best = advice.suggestions[0] if advice and advice.final else None
        self._show_verdict(self._own)

    def _assess(self) -> None:
        solution, text = self._solution, self.field.text()
        word = text if solution and len(text) == solution.solver.length else ""
        self._assessing.cancel()
        self._own = None
        self.setVisible(bool(word))
        self._verdict.clear()
        self.word = self._play.word = word
        self._play.setAccessibleName(f"Play {word}")
        if solution and word:
            if solution.solver.hard and (rule := broken_rule(word, solution.boards[0].clues.rows)):
                self._verdict.setText(f"Hard mode does not allow it. {rule}")
            else:
                self._verdict.setText("Working it out…")
                self._assessing.start(partial(solution.choice.assess, word), self._show_verdict)

    def _show_verdict(self, own: Suggestion | None) -> None:
        self._own = own
        if own:
            self._verdict.setText(verdict(own, self._best))


class OwnOpener(QFrame):
    """The player's own opener: remembered, rated, and played in one click."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        set_role(self, "card")
        self._owner = owner
        self.trial = Trial("Your opener", "Type it", owner)
        self.trial.field.textEdited.connect(lambda text: owner.workspace.configure(opener=text))
        heading = row(label("Your opener", "heading"), self.trial.field, STRETCH, spacing=10)
        self.setLayout(column(heading, self.trial, margin=8, spacing=4))

    def draw(self, screen: Screen) -> None:
        """Until the player names one, it is the last that they played."""
        self.trial.judge_in(screen.solution)
        if not self.trial.field.hasFocus():
            games = (game.state for game in reversed(self._owner.session.played))
            last = next((g.guesses[0] for g in games if g.guesses and not g.is_example), "")
            words = self._owner.workspace.settings.opener, last
            length = screen.solution.solver.length
            self.trial.field.show_text(next((word for word in words if len(word) == length), ""))

    def clear(self) -> None:
        self.trial.judge_in(None)
