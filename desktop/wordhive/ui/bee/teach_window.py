"""Teaching the Bee from full answer lists. Refusals are learned only after this preview."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson, outcome_of
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.bee.past_day import read_days_answers, seems_partial
from wordhive.intake.items import PastPuzzles
from wordhive.intake.text import DAYS_REMEMBERED, hives_played
from wordhive.phrases import counted
from wordhive.profile.changes.lessons import LearnBee
from wordhive.ui.bee.verdict_tables import VerdictTables
from wordhive.ui.session import Session
from wordhive.ui.widgets.account_view import AccountView
from wordhive.ui.widgets.controls import button, label, named, row, set_role
from wordhive.ui.widgets.side_window import SideWindow
from wordhive.ui.workspace import Workspace

_LONGEST_PASTE = 50_000
_ABOUT_PASTING = (
    "Copy a past day's full list of answers from the game. Wordhive learns that those words are "
    "accepted and that the others that fit are refused, so do not use just the words you found."
)


class _Preview(NamedTuple):
    puzzles: PastPuzzles
    accepted: list[str]
    refused: list[str]
    seems_partial: bool


class TeachWindow(SideWindow):
    """With `puzzles` it previews those; without, it asks for one day's answers."""

    def __init__(
        self,
        session: Session[BeeGame],
        puzzles: PastPuzzles | None,
        workspace: Workspace,
        parent: QWidget,
    ) -> None:
        super().__init__("Learn from past answers", workspace, parent)
        self._session = session
        self._title = ""
        self._lessons: Sequence[Lesson] = ()
        self._previewing = self.workspace.task(self.workspace.reading, self)
        self._summary = label(wrap=True)
        self._preview = VerdictTables()
        self._account = AccountView()
        self._learn = button("Learn this", self._on_learn, "primary")
        self._learn.setEnabled(False)
        preview = self._summary, (self._preview, 3), (self._account, 1)
        if puzzles:
            self.lay_out(*preview, buttons=(self._learn,))
            self._start_preview(lambda: puzzles)
            return
        self._text = named(QPlainTextEdit(), "The day's answers")
        self._text.setPlaceholderText("The answers go here")
        self._text.setTabChangesFocus(True)
        self._text.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self._text.textChanged.connect(self._read_paste)
        pasting = row((self._text, 1), button("Paste", self._paste))
        about = label(_ABOUT_PASTING, wrap=True)
        self.lay_out(about, pasting, *preview, buttons=(self._learn,))
        self._paste()

    def preview_text(self, text: str) -> None:
        self._text.setPlainText(text)

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if len(text) > _LONGEST_PASTE:
            self._refuse(InputError("What is on the clipboard is too long for a day's answers."))
        else:
            self.preview_text(text)

    def _read_paste(self) -> None:
        text, session = self._text.toPlainText(), self._session
        played = hives_played(session.recent(DAYS_REMEMBERED))
        yesterday = session.today - timedelta(days=1)

        def read() -> PastPuzzles:
            account = read_days_answers(text, played, yesterday)
            return PastPuzzles(f"Answers for {account.taken[0].letters}", account)

        self._start_preview(read)

    def _start_preview(self, read: Callable[[], PastPuzzles]) -> None:
        session = self._session
        secrets = [
            game.state
            for game in session.played
            if game.day == session.today and game.level != HelpLevel.ANSWERS
        ]
        self._learn.setEnabled(False)
        self._previewing.start(lambda _: _preview_of(read(), secrets), self._show, self._refuse)

    def _show(self, preview: _Preview) -> None:
        self._title, self._lessons = preview.puzzles.name, preview.puzzles.account.taken
        source = counted(len(self._lessons), "puzzle")
        if len(self._lessons) == 1:
            source = f"the hive {self._lessons[0].letters}"
        caution = "This looks like only part of the answers. Check the refused words. "
        set_role(self._summary, "problem" if preview.seems_partial else "heading")
        summary = f"From {source}, Wordhive will learn:"
        self._summary.setText(caution + summary if preview.seems_partial else summary)
        self._preview.show_words(preview.accepted, preview.refused)
        self._account.show_account(preview.puzzles.account)
        self._learn.setEnabled(True)

    def _refuse(self, error: Exception) -> None:
        self._preview.show_words([], [])
        self._account.hide()
        self._learn.setEnabled(False)
        if isinstance(error, InputError):
            set_role(self._summary, "problem")
            self._summary.setText(str(error))
        else:
            self.workspace.report(error)

    def _on_learn(self) -> None:
        told = f"Learned from {counted(len(self._lessons), 'puzzle')}."
        learn = LearnBee(self._title, tuple(self._lessons), self._session.today)
        self.workspace.apply_and_tell(learn, told)
        self.close()


def _preview_of(puzzles: PastPuzzles, secrets: Sequence[BeeGame]) -> _Preview:
    if not puzzles.account.taken:
        raise InputError(puzzles.account.skipped[0].reason)
    first, *others = puzzles.account.taken
    if first.letters and not others and any(it.is_puzzle(Hive(first.letters)) for it in secrets):
        raise InputError("These words are from today's hive, and a preview would spoil it.")
    is_partial = first.complete and not others and seems_partial(first)
    return _Preview(puzzles, *outcome_of(puzzles.account.taken), is_partial)
