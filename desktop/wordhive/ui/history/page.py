"""The History page."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent, QResizeEvent, QUndoGroup, QUndoStack
from PySide6.QtWidgets import QBoxLayout, QStackedLayout

from wordhive.days import Kind, current_day
from wordhive.profile.changes.games import DeleteGame
from wordhive.profile.figures import missed_words, missing_outcomes
from wordhive.profile.games import Summary
from wordhive.profile.profile import Done
from wordhive.profile.reports import Report, as_csv, as_json_lines, reports
from wordhive.ui.history.calendar import Calendar, DayView
from wordhive.ui.history.figures import Figures
from wordhive.ui.page import Page, welcome
from wordhive.ui.undo import Step
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import button, column, frame, label, row, scroller
from wordhive.ui.widgets.folding import NARROW
from wordhive.ui.widgets.side_window import choose_path, export
from wordhive.ui.workspace import Workspace

_TALLEST_CARDS, _LOWEST_CALENDAR = 300, 220
_EMPTY = (
    "Every Wordle and Spelling Bee that you play here is kept. You will find them on a calendar, "
    "with your wins, your streak, your skill and luck, your Bee ranks and the words that you miss."
)


class HistoryPage(Page):
    """Nothing is built or read until it is opened, so a long history does not slow the start."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.moves = QUndoGroup(self)
        self._deletions = QUndoStack(self.moves)
        self.moves.setActiveStack(self._deletions)
        self._is_open = self._has_scored = False
        self._summaries: Sequence[Summary] = ()
        # Behind any move that is still being saved.
        self._loading = workspace.task(workspace.saving, self)
        self._loading_day = workspace.task(workspace.saving, self)
        self._counting_missed = workspace.task(workspace.saving, self)
        self._scoring = workspace.task(workspace.searching, self)
        self._panes = QStackedLayout()
        self.setLayout(column((self._panes, 1), self.note))
        workspace.games_changed.connect(self._load)

    @property
    def _today(self) -> date:
        return current_day(Kind.WORDLE, self.workspace.now())

    def start(self) -> None:
        self._is_open, self._has_scored = True, False
        self._load()  # First, so that the games are read while the page is built.
        if not self._panes.count():
            self._build()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._is_open = False
            self._scoring.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._panes.count():
            self._fold()

    def _build(self) -> None:
        self._figures, self._calendar = Figures(), Calendar(self._today)
        self._day = DayView(self.workspace, self._delete)
        self._calendar.setMinimumHeight(_LOWEST_CALENDAR)
        self._calendar.day_chosen.connect(self._load_day)
        self.setFocusProxy(self._calendar)
        self._halves = row((self._calendar, 1), (self._day, 1), margin=12, spacing=18)
        games = frame(self._halves, "panel")
        footer = row(
            (label("These figures are of your own daily games.", "muted", wrap=True), 1),
            Busy(self._scoring, "Scoring games"),
            button("Export…", self._choose_export, tip="Save every game as a table"),
        )
        content = frame(column((self._figures, 5), (games, 6), spacing=10))
        self._panes.addWidget(frame(column((scroller(content), 1), footer, spacing=8)))
        self._panes.addWidget(frame(row(welcome("No games yet", _EMPTY)), "panel"))
        self._fold()

    def _fold(self) -> None:
        is_narrow, directions = self.width() < NARROW, QBoxLayout.Direction
        self._figures.stand_abreast(2 if is_narrow else 4)
        self._figures.setMaximumHeight(_TALLEST_CARDS * (2 if is_narrow else 1))
        self._halves.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)

    def _load(self) -> None:
        if self._is_open:
            self._loading.start(lambda _: self.workspace.profile.games.summaries(), self._show)

    def _show(self, summaries: Sequence[Summary]) -> None:
        self._summaries = summaries
        self._panes.setCurrentIndex(0 if summaries else 1)
        self._figures.show_games(summaries, self._today)
        self._calendar.show_games(summaries, self._today)
        self._load_day()
        games, today = self.workspace.profile.games, current_day(Kind.BEE, self.workspace.now())
        self._counting_missed.start(
            lambda _: missed_words(summaries, games.on(today)), self._figures.show_missed
        )
        if self._is_open and not self._has_scored:
            self._has_scored = True
            self._scoring.start(
                partial(missing_outcomes, self.workspace.profile, summaries), self.workspace.apply
            )

    def _load_day(self) -> None:
        day, games, summaries = self._calendar.day, self.workspace.profile.games, self._summaries
        self._loading_day.start(
            lambda _: reports(games.on(day), summaries), partial(self._day.show_day, day)
        )

    def _delete(self, report: Report) -> None:
        apply, deleted = self.workspace.apply, list[Done[None]]()

        def restore() -> None:
            if deleted and (undo := deleted.pop().undo):
                apply(undo)

        deleting = partial(apply, DeleteGame(report.game.id), deleted.append)
        self._deletions.push(Step(deleting, partial(self.workspace.when_saved, restore)))
        self.workspace.say(f"Deleted {report.title}.", undo=self.moves.undo)

    def _choose_export(self) -> None:
        choose_path(self, "Export, as .csv or .jsonl", self._export, save_as="wordhive-history.csv")

    def _export(self, path: Path) -> None:
        games = self.workspace.profile.games
        as_text = as_json_lines if path.suffix.lower() in (".json", ".jsonl") else as_csv
        export(self.workspace, lambda: as_text(reports(games.all(), games.summaries())), path)
