"""Teaching the Bee from full lists of answers, and seeing, forgetting or exporting its lessons."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wordhive.bee.game import BeeGame
from wordhive.bee.lessons import outcome_of
from wordhive.days import Kind, current_day
from wordhive.errors import InputError, quoted
from wordhive.intake.bee.past_bees import read_bee_files
from wordhive.intake.items import PastPuzzles
from wordhive.intake.teaching import Preview, days_answers, preview_of
from wordhive.phrases import long_date
from wordhive.profile.changes.lessons import ForgetLessons, LearnBee
from wordhive.profile.lessons import Batch
from wordhive.ui.session import Session
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import button, column, frame, label, named, row, set_role
from wordhive.ui.widgets.side_window import AccountView, SideWindow, choose_path, export
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.workspace import Workspace

_SIDES = ("Accepted", "Refused")
_LONGEST_PASTE = 50_000
_ABOUT_PASTING = (
    "Copy a past day's full list of answers from the game. Wordhive learns that those words are "
    "accepted and that the others that fit are refused, so do not use just the words you found."
)
_COLUMNS = (
    Column("Lesson", lambda batch: batch.title, is_bold=True),
    Column("Learned", lambda it: long_date(it.learned) if it.learned else "", "00 September 0000"),
    Column("Accepted", lambda batch: f"{batch.accepted:,}", "00,000", is_figure=True),
    Column("Refused", lambda batch: f"{batch.refused:,}", "00,000", is_figure=True),
)
_NOTHING_YET = (
    "Nothing is learned yet. Mark a word accepted or refused, paste yesterday's answers, or "
    "import past puzzles, and the likely words come closer to the Times' own."
)


class _VerdictTables(QWidget):
    """Accepted and refused words, side by side."""

    def __init__(self) -> None:
        super().__init__()
        self._titles = [label(side, "heading") for side in _SIDES]
        self.tables = [Table(f"{side} words", [Column("", str)], titled=False) for side in _SIDES]
        pairs = zip(self._titles, self.tables, strict=True)
        panels = (frame(column(*pair, margin=10), "panel") for pair in pairs)
        self.setLayout(row(*panels, spacing=10))

    def show_words(self, accepted: Sequence[str], refused: Sequence[str]) -> None:
        for number, words in enumerate((accepted, refused)):
            self._titles[number].setText(f"{_SIDES[number]} ({len(words):,})")
            self.tables[number].show_items(words)


class TeachWindow(SideWindow):
    """A preview of what would be learned: from `puzzles`, or else from one day's answers."""

    def __init__(
        self,
        session: Session[BeeGame],
        puzzles: PastPuzzles | None,
        workspace: Workspace,
        parent: QWidget,
    ) -> None:
        super().__init__("Learn from past answers", workspace, parent)
        self._session = session
        self._puzzles: PastPuzzles
        self._previewing = self.workspace.task(self.workspace.reading, self)
        self._summary = label(wrap=True)
        self._preview = _VerdictTables()
        self._account = AccountView()
        self._learn = button("Learn this", self._on_learn, "primary")
        self._learn.setEnabled(False)
        self._learn.installEventFilter(self)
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter acts on "Learn this" only while it has the focus, so it is no default button."""
        key = event.key() if isinstance(event, QKeyEvent) else None
        if event.type() == QEvent.Type.KeyPress and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._learn.click()
            return True
        return False

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if len(text) > _LONGEST_PASTE:
            self._refuse(InputError("What is on the clipboard is too long for a day's answers."))
        else:
            self._text.setPlainText(text)

    def _read_paste(self) -> None:
        text, session = self._text.toPlainText(), self._session
        yesterday = session.today - timedelta(days=1)
        self._start_preview(partial(days_answers, text, session.hives_played, yesterday))

    def _start_preview(self, read: Callable[[], PastPuzzles]) -> None:
        todays = [game for game in self._session.played if game.day == self._session.today]
        self._learn.setEnabled(False)
        self._previewing.start(lambda _: preview_of(read(), todays), self._show, self._refuse)

    def _show(self, preview: Preview) -> None:
        self._puzzles = preview.puzzles
        set_role(self._summary, "problem" if preview.seems_partial else "heading")
        self._summary.setText(preview.summary)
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
        learn(self._puzzles, self._session.today, self.workspace)
        self.close()


def learn(puzzles: PastPuzzles, today: date, workspace: Workspace) -> None:
    change = LearnBee(puzzles.name, puzzles.account.taken, today)
    workspace.apply_and_tell(change, change.told)


class LessonsWindow(SideWindow):
    def __init__(
        self, teach: Callable[[PastPuzzles], None], workspace: Workspace, parent: QWidget
    ) -> None:
        super().__init__("What the Bee has learned", workspace, parent)
        self._teach = teach
        self._store = self.workspace.profile.lessons
        self._loading, self._opening, self._transferring = (
            self.workspace.task(self.workspace.reading, self) for _ in range(3)
        )
        self._empty = label(_NOTHING_YET, "muted", wrap=True)
        self.table = Table("Lessons", _COLUMNS)
        self.table.make_selectable(Table.SelectionMode.SingleSelection)
        self.table.selectionModel().selectionChanged.connect(self._open)
        self.words = _VerdictTables()
        self._forget = button("Forget", self._on_forget)
        self._export = button("Export…", self._choose_export)
        choose = partial(choose_path, self, "Past puzzles", self._import)
        file = button("Import a file…", choose)
        folder = button("Import a folder…", partial(choose, folder=True))
        parts = self._empty, (self.table, 1), (self.words, 1), Busy(self._transferring, "Reading")
        self.lay_out(*parts, buttons=(file, folder, self._export, self._forget))
        self.workspace.lessons_changed.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        self._loading.start(lambda _: self._store.batches(), self._show)

    def _show(self, batches: list[Batch]) -> None:
        self._empty.setVisible(not batches)
        for each in (self._forget, self._export):
            each.setEnabled(bool(batches))
        if batches != self.table.items:
            self.table.show_items(batches)
            self.words.show_words([], [])
            self.table.selectRow(0)

    def _open(self) -> None:
        if chosen := self.table.selected_items:
            self._opening.start(
                lambda _: outcome_of(self._store.of_batch(chosen[0].id)),
                lambda both: self.words.show_words(*both),
            )

    def _on_forget(self) -> None:
        for batch in self.table.selected_items:
            self.workspace.apply_and_tell(ForgetLessons(batch.id), f"Forgot {quoted(batch.title)}.")

    def _import(self, path: Path) -> None:
        today = current_day(Kind.BEE, self.workspace.now())
        self._transferring.start(
            lambda job: PastPuzzles(path.name, read_bee_files(path, today, job)), self._teach
        )

    def _choose_export(self) -> None:
        save = partial(export, self.workspace, self._store.export_text)
        choose_path(self, "Export", save, save_as="wordhive-lessons.jsonl")
