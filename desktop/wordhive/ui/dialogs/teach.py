"""Teaching the Bee from full answer lists. Refusals are learned only after this preview."""

from collections.abc import Sequence
from datetime import timedelta

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wordhive.bee.answers import lesson_from_paste
from wordhive.bee.lessons import Lesson, outcome_of
from wordhive.errors import InputError
from wordhive.intake.items import PastPuzzles
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.ui.bee.page import BeePage
from wordhive.ui.dialogs.base import SideWindow
from wordhive.ui.dialogs.verdict_tables import VerdictTables
from wordhive.ui.widgets.controls import button, label, named, row, set_role

_LONGEST_PASTE = 50_000
_ABOUT_PASTING = (
    "Copy a past day's full list of answers from the game. Wordhive learns that those words are "
    "accepted and that the others that fit are refused, so do not use just the words you found."
)


class TeachWindow(SideWindow):
    """With `puzzles` it previews those; without, it asks for one day's answers."""

    def __init__(self, page: BeePage, puzzles: PastPuzzles | None, parent: QWidget) -> None:
        super().__init__("Learn from past answers", page.workspace, parent)
        self._page = page
        self._title = ""
        self._lessons: Sequence[Lesson] = ()
        self._previewing = self.workspace.task(self.workspace.reading, self)
        self._summary = label(wrap=True)
        self._preview = VerdictTables()
        self._learn = button("Learn this", self._on_learn, "primary")
        self._learn.setEnabled(False)
        if puzzles:
            self.lay_out(self._summary, (self._preview, 1), buttons=(self._learn,))
            self._previewing.start(lambda _: _with_outcome(puzzles), self._show)
            return
        self._text = named(QPlainTextEdit(), "The day's answers")
        self._text.setPlaceholderText("The answers go here")
        self._text.setTabChangesFocus(True)
        self._text.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self._text.textChanged.connect(self._read_paste)
        pasting = row((self._text, 1), button("Paste", self._paste))
        about = label(_ABOUT_PASTING, wrap=True)
        self.lay_out(about, pasting, self._summary, (self._preview, 1), buttons=(self._learn,))
        self._paste()

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if len(text) > _LONGEST_PASTE:
            self._refuse(InputError("What is on the clipboard is too long for a day's answers."))
        else:
            self._text.setPlainText(text)

    def _read_paste(self) -> None:
        text, session = self._text.toPlainText(), self._page.session
        days = [day for day in (session.earlier_day, session.day) if day]
        played = {day: hive for day in days if (hive := session.state_on(day).hive)}
        yesterday = session.today - timedelta(days=1)

        def work(_: Job) -> tuple[PastPuzzles, list[str], list[str]]:
            lesson = lesson_from_paste(text, played, yesterday)
            return _with_outcome(PastPuzzles(f"Answers for {lesson.letters}", (lesson,)))

        self._learn.setEnabled(False)
        self._previewing.start(work, self._show, self._refuse)

    def _show(self, outcome: tuple[PastPuzzles, list[str], list[str]]) -> None:
        puzzles, accepted, refused = outcome
        self._title, self._lessons = puzzles.title, puzzles.lessons
        source = counted(len(puzzles.lessons), "puzzle")
        if len(puzzles.lessons) == 1:
            source = f"the hive {puzzles.lessons[0].letters}"
        set_role(self._summary, "heading")
        self._summary.setText(f"From {source}, Wordhive will learn:")
        self._preview.show_words(accepted, refused)
        self._learn.setEnabled(True)

    def _refuse(self, error: Exception) -> None:
        self._preview.show_words([], [])
        self._learn.setEnabled(False)
        if isinstance(error, InputError):
            set_role(self._summary, "problem")
            self._summary.setText(str(error))
        else:
            self.workspace.report(error)

    def _on_learn(self) -> None:
        told = f"Learned from {counted(len(self._lessons), 'puzzle')}."
        self._page.teacher.teach(self._title, self._lessons, told)
        self.close()


def _with_outcome(puzzles: PastPuzzles) -> tuple[PastPuzzles, list[str], list[str]]:
    return puzzles, *outcome_of(puzzles.lessons)
