"""What the Bee has learned: see it, forget it, add to it and export it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordhive.bee.lessons import outcome_of
from wordhive.days import Kind, current_day
from wordhive.errors import quoted
from wordhive.intake.bee.past_bees import read_bee_files
from wordhive.intake.items import PastPuzzles
from wordhive.phrases import long_date
from wordhive.profile.changes.lessons import ForgetLessons
from wordhive.profile.lessons import Batch
from wordhive.ui.bee.verdict_tables import VerdictTables
from wordhive.ui.export import export
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import button, label
from wordhive.ui.widgets.side_window import SideWindow, choose_path
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.workspace import Workspace

_COLUMNS = (
    Column("Lesson", lambda batch: batch.title, is_bold=True),
    Column(
        "Learned",
        lambda batch: long_date(batch.learned) if batch.learned else "",
        "00 September 0000",
    ),
    Column("Accepted", lambda batch: f"{batch.accepted:,}", "00,000", is_figure=True),
    Column("Refused", lambda batch: f"{batch.refused:,}", "00,000", is_figure=True),
)
_NOTHING_YET = (
    "Nothing is learned yet. Mark a word accepted or refused, paste yesterday's answers, or "
    "import past puzzles, and the likely words come closer to the Times' own."
)


class LessonsWindow(SideWindow):
    puzzles_read = Signal(object)

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__("What the Bee has learned", workspace, parent)
        self._store = self.workspace.profile.lessons
        self._loading, self._opening, self._transferring = (
            self.workspace.task(self.workspace.reading, self) for _ in range(3)
        )
        self._empty = label(_NOTHING_YET, "muted", wrap=True)
        self.table = Table("Lessons", _COLUMNS)
        self.table.make_selectable(Table.SelectionMode.SingleSelection)
        self.table.selectionModel().selectionChanged.connect(self._open)
        self.words = VerdictTables()
        self._forget = button("Forget", self._on_forget)
        self._export = button("Export…", self._choose_export)
        self.lay_out(
            self._empty,
            (self.table, 1),
            (self.words, 1),
            Busy(self._transferring, "Reading"),
            buttons=(
                button("Import a file…", lambda: choose_path(self, "Past puzzles", self._import)),
                button(
                    "Import a folder…",
                    lambda: choose_path(self, "Past puzzles", self._import, folder=True),
                ),
                self._export,
                self._forget,
            ),
        )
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
            lambda job: PastPuzzles(path.name, read_bee_files(path, today, job)),
            self.puzzles_read.emit,
        )

    def _choose_export(self) -> None:
        save = partial(export, self.workspace, self._store.export_text)
        choose_path(self, "Export", save, save_as="wordhive-lessons.jsonl")
