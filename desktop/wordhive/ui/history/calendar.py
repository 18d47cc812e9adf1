"""A month of days, each with its result, and the games of the chosen day."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import (
    QDate,
    QEvent,
    QLocale,
    QObject,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QTextCharFormat
from PySide6.QtWidgets import QAbstractButton, QCalendarWidget, QSizePolicy, QTableView, QWidget

from wordhive.bee.game import BeeGame
from wordhive.bee.ranks import Standing
from wordhive.phrases import long_date
from wordhive.profile.figures import Score, Sheet, mark
from wordhive.profile.reports import Report
from wordhive.ui.bee.hive import HIVE_HEIGHT, cell_offset, hexagon
from wordhive.ui.receiver import whose_offer
from wordhive.ui.theme import bold, theme
from wordhive.ui.widgets.controls import (
    STRETCH,
    Chooser,
    button,
    column,
    frame,
    icon_button,
    label,
    named,
    refill,
    row,
)
from wordhive.ui.widgets.table import Column, Table, fitted
from wordhive.ui.workspace import Workspace
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Place

_SMALL = 0.85
_WHOSE_PADDING = 18
_DOT_RADIUS = 2.2
_PICTURE = 52
_MARGIN = 7
_ELIDED = Qt.TextElideMode.ElideRight
_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_LOW_MIDDLE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


class Calendar(QWidget):
    day_chosen = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self._grid, self._years = _Grid(today), set[int]()
        self._grid.selectionChanged.connect(self.day_chosen)
        self._grid.currentPageChanged.connect(self._show_month)
        months = {number: f"{date(2000, number, 1):%B}" for number in range(1, 13)}
        turn_to = self._grid.setCurrentPage
        self._month = Chooser("Month", months, lambda month: turn_to(self._grid.yearShown(), month))
        self._year = Chooser("Year", {}, lambda year: turn_to(year, self._grid.monthShown()))
        heading = row(
            self._month,
            self._year,
            STRETCH,
            icon_button("back", "Earlier month", self._grid.showPreviousMonth, "tiny"),
            button("Today", lambda: self.choose(self._grid.today), "tiny"),
            icon_button("forward", "Later month", self._grid.showNextMonth, "tiny"),
            spacing=4,
        )
        self.setLayout(column(heading, (self._grid, 1), spacing=4))
        self.setFocusProxy(self._grid)
        self.choose(today)

    @property
    def day(self) -> date:
        return _as_date(self._grid.selectedDate())

    def choose(self, day: date) -> None:
        self._grid.setSelectedDate(QDate(day.year, day.month, day.day))
        self._grid.showSelectedDate()

    def show_sheet(self, sheet: Sheet, today: date) -> None:
        games, grid = sheet.book.games, self._grid
        grid.results, grid.today = sheet.book.results(sheet.series), today
        grid.dotted = {
            it.day for it in games if it.series != sheet.series or it.day not in grid.results
        }
        everyones_days = sheet.book.scores.get(sheet.series, {}).values()
        self._years = {day.year for day in grid.dotted.union(grid.results, *everyones_days)}
        self._grid.updateCells()
        self._show_month()

    def _show_month(self) -> None:
        grid = self._grid
        years = {grid.yearShown(), grid.today.year, *self._years}
        self._year.offer({year: str(year) for year in sorted(years, reverse=True)})
        self._year.show_value(grid.yearShown())
        self._month.show_value(grid.monthShown())


class _Grid(QCalendarWidget):
    def __init__(self, today: date) -> None:
        super().__init__(navigationBarVisible=False, dateEditEnabled=False)
        self.today = today
        self.results: Mapping[date, Score | Standing] = {}
        self.dotted = set[date]()
        """The days that have a game whose result is not shown."""
        # The names of days are English like the rest, but the week starts as it does locally.
        first_day = QLocale.system().firstDayOfWeek()
        self.setLocale(QLocale(QLocale.Language.English))
        self.setFirstDayOfWeek(first_day)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        for view in self.findChildren(QTableView):
            named(view, "Calendar").viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()  # It scrolls the page, and does not turn the months.
            return True
        return super().eventFilter(watched, event)

    def paintCell(self, painter: QPainter, rect: QRect, qdate: QDate) -> None:
        colours, day, box = theme(), _as_date(qdate), QRectF(rect).adjusted(1.5, 1, -1.5, -1)
        result = self.results.get(day)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if day.month == self.monthShown() else 0.35)
        is_chosen = qdate == self.selectedDate()
        painter.setPen(QPen(QColor(colours.focus), 1.5) if is_chosen else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_ground(result)) if result else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 6, 6)
        if day in self.dotted:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.muted))
            beside_number = QPointF(self.fontMetrics().horizontalAdvance(str(day.day)) + 9, 8)
            painter.drawEllipse(box.topLeft() + beside_number, _DOT_RADIUS, _DOT_RADIUS)
        small, inside = self.font(), box.adjusted(4, 1, -4, -3)
        small.setPointSizeF(small.pointSizeF() * _SMALL)
        painter.setFont(bold(small) if day == self.today else small)
        painter.setPen(colours.text if day == self.today else colours.muted)
        painter.drawText(inside, Qt.AlignmentFlag.AlignLeft, str(day.day))
        if result:
            text, font = mark(result), small if isinstance(result, Standing) else bold(self.font())
            painter.setFont(fitted(font, text, box.width() - 2))
            painter.setPen(colours.text)
            text = painter.fontMetrics().elidedText(text, _ELIDED, int(box.width()))
            painter.drawText(box.adjusted(0, 0, 0, -3), _LOW_MIDDLE, text)
        painter.restore()


def _as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _ground(result: Score | Standing) -> str:
    if isinstance(result, Standing):
        return theme().note_ground
    return theme().found_ground if result.won else theme().problem_ground


class DayView(QWidget):
    def __init__(self, workspace: Workspace, delete: Callable[[Report], None]) -> None:
        super().__init__()
        self._workspace, self._delete = workspace, delete
        self._shown: tuple[date, Sequence[Report]] | None = None
        self._title = label(role="heading")
        self._lines = column()
        name = Column("", lambda it: it[0] or "You")
        score = Column("", lambda it: mark(it[1]), "00", is_figure=True, is_bold=True)
        self._everyone = Table("The day's results", [score, name], titled=False)
        self._caption = label(role="muted")
        parts = self._title, frame(self._lines), self._caption, self._everyone
        self.setLayout(column(*parts, STRETCH))

    def show_everyone(self, game: str, results: Sequence[tuple[str, Score]]) -> None:
        self._caption.setText(f"Everyone's {game}")
        self._caption.setVisible(bool(results))
        self._everyone.show_items(results)
        self._everyone.fit_rows(len(results))
        self._everyone.setVisible(bool(results))

    def show_day(self, day: date, games: Sequence[Report]) -> None:
        if (day, games) == self._shown:
            return
        self._shown = day, games
        self._title.setText(f"{day:%A} {long_date(day)}")
        lines = [self._line(game) for game in games] or [label("No game on this day.", "muted")]
        refill(self._lines, lines)

    def _line(self, report: Report) -> QWidget:
        card = _GameButton(report)
        card.clicked.connect(lambda: self._workspace.game_wanted.emit(report.game))
        delete = partial(self._delete, report)
        bin_button = icon_button("delete", f"Delete {report.title}", delete, "quiet")
        line = row((card, 1), bin_button, spacing=2)
        if offer := whose_offer(report.game, self._workspace):
            whose = button("Not mine" if report.game.series else "Count it", offer.act, "link")
            whose.setFixedWidth(whose.fontMetrics().horizontalAdvance("Not mine") + _WHOSE_PADDING)
            line.insertWidget(1, named(whose, f"{offer.label}, {report.title}"))
        return frame(line)


class _GameButton(QAbstractButton):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report
        self.setAccessibleName(f"Open {report.title}")
        self.setAccessibleDescription(f"{report.result}. {report.help}.")
        self.setToolTip(report.result)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(240, _PICTURE + 2 * _MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, state = theme(), self._report.game.state
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.focus)) if self.hasFocus() else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.hover if self.underMouse() else colours.page))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        report, left = self._report, _PICTURE + 2 * _MARGIN + 2
        line = QRectF(left, _MARGIN, self.width() - left - _MARGIN, _PICTURE / 3)
        fits = self.fontMetrics().horizontalAdvance(report.result) <= line.width()
        result = report.result if fits else report.result.partition(":")[0]
        for text, font, colour in (
            (report.title, bold(self.font()), colours.text),
            (result, self.font(), colours.text),
            (report.help, self.font(), colours.muted),
        ):
            painter.setFont(font)
            painter.setPen(colour)
            text = painter.fontMetrics().elidedText(text, _ELIDED, int(line.width()))
            painter.drawText(line, _LINE, text)
            line.translate(0, line.height())
        picture = QRectF(_MARGIN, _MARGIN, _PICTURE, _PICTURE)
        if isinstance(state, BeeGame):
            _draw_hive(painter, picture, state)
        elif state.rules.boards == 1:
            _draw_board(painter, picture, state)
        else:
            _draw_boards(painter, picture, state)


def _draw_hive(painter: QPainter, box: QRectF, game: BeeGame) -> None:
    colours, radius = theme(), box.height() / HIVE_HEIGHT
    painter.setFont(bold(painter.font(), radius))
    for cell, letter in enumerate(game.cells):
        shape = hexagon(box.center() + cell_offset(cell, radius), radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.cell if cell else colours.honey))
        painter.drawPolygon(shape)
        painter.setPen(colours.ink)
        painter.drawText(shape.boundingRect(), Qt.AlignmentFlag.AlignCenter, letter)


def _draw_boards(painter: QPainter, box: QRectF, game: WordleGame) -> None:
    """Each of several boards is a bar that is as tall as the guesses it took."""
    rules, colours = game.rules, theme()
    width = box.width() / rules.boards
    for board, solved_in in enumerate(game.solved_in):
        bar = QRectF(box.left() + board * width, box.top(), width - 2, box.height())
        painter.fillRect(bar, QColor(colours.hover))
        bar.setHeight(box.height() * (solved_in or len(game.turns)) / rules.guesses)
        painter.fillRect(bar, QColor(colours.green if solved_in else colours.grey))


def _draw_board(painter: QPainter, box: QRectF, game: WordleGame) -> None:
    rules = game.rules
    size = box.height() / max(rules.guesses, rules.length)
    corner = box.center() - QPointF(rules.length, rules.guesses) * size / 2
    for number in range(rules.guesses):
        for place in range(rules.length):
            tile = game.tile(Place(0, number, place))
            fill = theme().tile(tile.colour)[0] if tile.is_coloured else theme().hover
            square = QRectF(place * size, number * size, size - 1, size - 1)
            painter.fillRect(square.translated(corner), QColor(fill))
