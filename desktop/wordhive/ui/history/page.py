"""The History page."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QResizeEvent, QUndoGroup, QUndoStack
from PySide6.QtWidgets import QApplication, QBoxLayout, QStackedLayout, QWidget

from wordhive.days import Kind, Series, current_day
from wordhive.profile.changes.games import DeleteGame
from wordhive.profile.figures import Sheet, missing_outcomes, read_scorebook, series_name, sheet_of
from wordhive.profile.reports import Report, as_csv, as_json_lines, reports
from wordhive.ui.history.calendar import Calendar, DayView
from wordhive.ui.history.figures import FiguresView
from wordhive.ui.history.friends import FriendsView
from wordhive.ui.history.habits import HabitsView
from wordhive.ui.history.start import StartForm
from wordhive.ui.message import Offer
from wordhive.ui.page import Page, welcome
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import (
    STRETCH,
    Choices,
    button,
    column,
    frame,
    named,
    row,
    scroller,
)
from wordhive.ui.widgets.folding import NARROW
from wordhive.ui.widgets.side_window import choose_path, export
from wordhive.ui.workspace import Workspace

_CALENDAR_HEIGHT = 320
_EMPTY = (
    "Every Wordle and Spelling Bee that you play here is kept. To bring in your past, drop a "
    "chat's export or a folder of screenshots on this window, or enter the Times' figures."
)


class HistoryPage(Page):
    """Nothing is built or read until it is opened, so a long history does not slow the start."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.moves = QUndoGroup(self)
        self._changes = QUndoStack(self.moves)
        self.moves.setActiveStack(self._changes)
        self._is_open = self._has_scored = False
        self._choice: tuple[Series | None, float] = None, 0
        """A series, and since when. A later move in another turns the page to that."""
        self._sheet: Sheet | None = None
        # Behind any move that is still being saved.
        self._loading = workspace.task(workspace.saving, self)
        self._loading_day = workspace.task(workspace.saving, self)
        self._scoring = workspace.task(workspace.searching, self)
        self._panes = QStackedLayout()
        self.setLayout(column((self._panes, 1), self.note))
        workspace.games_changed.connect(self._load)
        workspace.history_wanted.connect(self._choose)
        workspace.history_wanted.connect(self.wanted)

    @property
    def _today(self) -> date:
        return current_day(Kind.WORDLE, self.workspace.now())

    def start(self) -> None:
        self._is_open, self._has_scored = True, False
        self.workspace.changes = self._changes
        self._load()  # First, so that the games are read while the page is built.
        if not self._panes.count():
            self._build()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._is_open, self.workspace.changes = False, None
            self._scoring.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._panes.count():
            self._fold()

    def _build(self) -> None:
        titles = {series: series_name(series).removeprefix("Spelling ") for series in Series}
        self._series = Choices(titles, "tab")
        for series, each in self._series.buttons.items():
            named(each, f"Figures of {series_name(series)}")  # The tabs have the plain names.
        self._series.chosen.connect(self._choose)
        self._figures, self._friends = FiguresView(), FriendsView(self.workspace)
        self._habits = HabitsView(self.workspace)
        self._calendar, self._day = Calendar(self._today), DayView(self.workspace, self._delete)
        self._calendar.setFixedHeight(_CALENDAR_HEIGHT)
        self._calendar.day_chosen.connect(self._load_day)
        self.setFocusProxy(self._calendar)
        self._halves = row((self._calendar, 1), (self._day, 1), margin=12, spacing=18)
        self._halves.setAlignment(self._calendar, Qt.AlignmentFlag.AlignTop)
        importing = Offer("Import…", self._choose_import)
        starting = Offer("The Times' figures…", self._edit_start)
        footer = row(
            STRETCH,
            button(starting.label, starting.act, tip="Go on from your Wordle statistics"),
            button(importing.label, importing.act, tip="Bring in a chat or an export"),
            button("Export…", self._choose_export, tip="Save every game as a table"),
        )
        content = column(
            row(self._series, STRETCH),
            Busy(self._scoring, "Scoring games"),
            self._figures,
            self._habits,
            self._friends,
            (frame(self._halves, "panel"), 1),
            spacing=10,
        )
        # The first pane is blank, so that nothing is laid out or drawn before the games are read.
        self._panes.addWidget(QWidget())
        self._panes.addWidget(frame(column((scroller(frame(content)), 1), footer, spacing=8)))
        empty = welcome("No games yet", _EMPTY, importing, starting)
        self._panes.addWidget(frame(row(empty), "panel"))
        self._fold()

    def _fold(self) -> None:
        is_narrow, directions = self.width() < NARROW, QBoxLayout.Direction
        for halves in (self._figures.halves, self._halves):
            halves.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)

    def _choose(self, series: Series | None) -> None:
        self._choice = series and Series(series), self.workspace.now().timestamp()
        self._load()

    def _load(self) -> None:
        if self._is_open:
            read = partial(read_scorebook, self.workspace.profile, self.workspace.now())
            choice = self._choice
            self._loading.start(lambda _: sheet_of(read(), *choice), self._show)

    def _show(self, sheet: Sheet) -> None:
        self._sheet, self._choice = sheet, (sheet.series, sheet.last_move)
        self._series.offer_only(sheet.offered)
        self._series.show_value(sheet.series)
        self._series.setVisible(len(sheet.offered) > 1)
        self._figures.show_sheet(sheet)
        self._friends.show_sheet(sheet)
        self._calendar.show_sheet(sheet, self._today)
        self._load_day()
        self._panes.setCurrentIndex(1 if sheet.book.games or sheet.offered else 2)
        self.workspace.when_saved(partial(self._find_habits, sheet.series))  # After the day.
        if self._is_open and not self._has_scored:
            self._has_scored = True
            scoring = partial(missing_outcomes, self.workspace.profile, sheet.book.games)
            self._scoring.start(scoring, self.workspace.apply)

    def _find_habits(self, series: Series) -> None:
        """The page is drawn first, since drawing beside busy workers takes twice as long."""
        for pending in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
            QApplication.sendPostedEvents(None, pending)
        self._habits.show_series(series)

    def _load_day(self) -> None:
        if sheet := self._sheet:
            day, games = self._calendar.day, self.workspace.profile.games
            self._day.show_everyone(
                series_name(sheet.series), sheet.book.side_by_side(sheet.series, day)
            )
            self._loading_day.start(
                lambda _: reports(games.on(day), sheet.book.games), partial(self._day.show_day, day)
            )

    def _edit_start(self) -> None:
        if self._sheet:
            StartForm(self._sheet.book, self.workspace, self).show()

    def _choose_import(self) -> None:
        choose_path(self, "Import a chat, a note or an export", self.workspace.file_came.emit)

    def _delete(self, report: Report) -> None:
        self.workspace.apply_and_tell(DeleteGame(report.game.id), f"Deleted {report.title}.")

    def _choose_export(self) -> None:
        choose_path(self, "Export, as .csv or .jsonl", self._export, save_as="wordhive-history.csv")

    def _export(self, path: Path) -> None:
        games = self.workspace.profile.games
        as_text = as_json_lines if path.suffix.lower() in (".json", ".jsonl") else as_csv
        export(self.workspace, lambda: as_text(reports(games.all(), games.summaries())), path)
