"""A word of the player's own, beside the advice."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.ui.widgets.controls import STRETCH, column, label, row, set_role
from wordhive.ui.wordle.fields import LetterField
from wordhive.ui.wordle.panel.word_table import PlayButton, WordActions
from wordhive.ui.workspace import Workspace
from wordhive.wordle.advice.adviser import Advice, Suggestion
from wordhive.wordle.coach.reasons import verdict
from wordhive.wordle.solution import Solution


class Trial(QWidget):
    """The verdict on the word in `field`, which its owner places. It hides while there is none."""

    word_changed = Signal()

    def __init__(self, field: LetterField, workspace: Workspace, actions: WordActions) -> None:
        super().__init__()
        self.field = field
        self._actions = actions
        self._solution: Solution | None = None
        self._own: Suggestion | None = None
        self._best: Suggestion | None = None
        self._assessing = workspace.task(workspace.searching, self)
        field.setFixedWidth(self.fontMetrics().horizontalAdvance("Try a word") + 22)
        field.textChanged.connect(self._assess)
        field.returnPressed.connect(self._play_word)
        self._verdict = label(role="muted", wrap=True)
        self._play = PlayButton(self._play_word, "small")
        self.setLayout(row((self._verdict, 1), self._play))
        self.hide()

    @property
    def word(self) -> str:
        """'' until it is whole."""
        text, solution = self.field.text(), self._solution
        return text if solution and len(text) == solution.solver.length else ""

    def judge_in(self, solution: Solution | None) -> None:
        old, self._solution = self._solution, solution
        if solution:
            self.field.letters.spelling = solution.solver.lexicon.spelling
            self.field.setMaxLength(solution.solver.length)
        if not (old and solution and old.position == solution.position):
            self._assess()

    def compare_with(self, advice: Advice | None) -> None:
        self._best = advice.suggestions[0] if advice and advice.final else None
        self._show_verdict()

    def _assess(self) -> None:
        solution, word = self._solution, self.word
        self._assessing.cancel()
        self._own = None
        self.setVisible(bool(word))
        self._verdict.clear()
        self._play.setAccessibleName(f"Play {word}")
        if solution and word:
            if rule := solution.rule_against(word):
                self._verdict.setText(f"Hard mode does not allow it. {rule}")
            else:
                self._verdict.setText("Working it out…")
                self._assessing.start(partial(solution.assess, word), self._on_assessed)
        self.word_changed.emit()

    def _play_word(self) -> None:
        if self.word:
            self._actions.play(self.word)

    def _on_assessed(self, own: Suggestion) -> None:
        self._own = own
        self._show_verdict()

    def _show_verdict(self) -> None:
        if self._own:
            self._verdict.setText(verdict(self._own, self._best))


class OwnOpener(QFrame):
    """The player's own opener: remembered, rated, and played in one click."""

    def __init__(self, workspace: Workspace, actions: WordActions) -> None:
        super().__init__()
        set_role(self, "card")
        self._workspace = workspace
        self._field = LetterField("Your opener", "Type it")
        self._field.textEdited.connect(lambda text: workspace.configure(opener=text))
        self.trial = Trial(self._field, workspace, actions)
        heading = row(label("Your opener", "heading"), self._field, STRETCH, spacing=10)
        self.setLayout(column(heading, self.trial, margin=8, spacing=4))

    def offer(self, solution: Solution, last_opener: str) -> None:
        """Until the player names one, it is the last that they played."""
        self.trial.judge_in(solution)
        if not self._field.hasFocus():
            words = self._workspace.settings.opener, last_opener
            self._field.show_text(next((w for w in words if len(w) == solution.solver.length), ""))

    def clear(self) -> None:
        self.trial.judge_in(None)
