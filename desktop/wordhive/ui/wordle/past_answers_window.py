"""The answers that the Times has already used in Wordle."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from wordhive.days import Kind, current_day
from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.phrases import counted
from wordhive.profile.changes.past_answers import RemovePastAnswers, RestoreBundledAnswers
from wordhive.ui.widgets.choice_window import report_or_ask
from wordhive.ui.widgets.controls import button, label, row
from wordhive.ui.widgets.side_window import SideWindow
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.wordle.fields import LetterField
from wordhive.ui.wordle.receiver import take_answers
from wordhive.ui.workspace import Workspace
from wordhive.wordle.history import BUNDLED_UNTIL, PastAnswer

_COLUMNS = Column("Answer", lambda it: it.word, is_bold=True), Column("Day", lambda it: it.when)


class PastAnswersWindow(SideWindow):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__("Past Wordle answers", workspace, parent)
        self._answers: list[PastAnswer] = []
        self._loading = workspace.task(workspace.reading, self)
        self._parsing = workspace.task(workspace.reading, self)
        self.table = Table("Past answers", _COLUMNS)
        self.table.make_selectable(Table.SelectionMode.ExtendedSelection)
        self._search = LetterField("Find or add an answer", "Find or add an answer")
        self._search.textChanged.connect(self._filter)
        self._count = label(role="muted")
        about = (
            "A word that the Times has used is less likely to be today's, though never ruled "
            f"out. The answers that come with Wordhive end in {BUNDLED_UNTIL:%B %Y}. "
            "To add later ones, copy a list of them, with or without dates, and paste it here."
        )
        add = button("Add", lambda: self._add(self._search.text()))
        restore = partial(workspace.apply_and_tell, RestoreBundledAnswers(), "They are all back.")
        self.lay_out(
            label(about, wrap=True),
            row((self._search, 1), add, self._count),
            (self.table, 1),
            buttons=(
                button("Paste answers", self._paste, "primary"),
                button("Remove", self._remove),
                button("Restore built-in answers", restore),
            ),
        )
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self.workspace.past_answers_changed.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        self._loading.start(lambda _: self.workspace.profile.past_answers.all(), self._show)

    def _show(self, answers: list[PastAnswer]) -> None:
        if answers != self._answers:
            self._answers = answers
            self._filter()

    def _filter(self) -> None:
        shown = [answer for answer in self._answers if self._search.text() in answer.word]
        self.table.show_items(shown)
        self._count.setText(counted(len(shown), "answer"))

    def _paste(self) -> None:
        self._add(QGuiApplication.clipboard().text())

    def _add(self, text: str, column: int | None = None) -> None:
        today = current_day(Kind.WORDLE, self.workspace.now())
        self._parsing.start(
            lambda _: read_past_answers(text, today, column),
            lambda account: take_answers(account, self.workspace, self),
            lambda error: report_or_ask(error, partial(self._add, text), self.workspace, self),
        )

    def _remove(self) -> None:
        if answers := tuple(self.table.selected_items):
            told = f"Removed {counted(len(answers), 'answer')}."
            self.workspace.apply_and_tell(RemovePastAnswers(answers), told)
        else:
            self.workspace.show_error("Choose the answers to remove first.")
