"""A word of the player's own, beside the advice."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.controls import label, row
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
