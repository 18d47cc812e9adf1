"""A month of days, with a dot for each game that was played."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QWidget

from wordhive.days import Kind
from wordhive.profile.games import Summary
from wordhive.ui.theme import bold, theme
from wordhive.ui.widgets.controls import STRETCH, Chooser, button, column, icon_button, named, row
from wordhive.wordle.game import Outcome

_MOST_DOTS = 4
_DOT_RADIUS = 2.6


class Calendar(QWidget):
    day_chosen = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self._grid = _Grid(today)
        self._grid.selectionChanged.connect(self.day_chosen)
        self._grid.currentPageChanged.connect(self._show_month)
        months = {number: f"{date(2000, number, 1):%B}" for number in range(1, 13)}
        self._month, self._year = Chooser("Month", months), Chooser("Year", {})
        turn_to = self._grid.setCurrentPage
        self._month.chosen.connect(lambda month: turn_to(self._grid.yearShown(), month))
        self._year.chosen.connect(lambda year: turn_to(year, self._grid.monthShown()))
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

    def show_games(self, games: Sequence[Summary], today: date) -> None:
        """`games` come newest first."""
        by_day = defaultdict(list)
        for game in reversed(games):
            by_day[game.day].append(game)
        self._grid.games, self._grid.today = dict(by_day), today
        self._grid.updateCells()
        self._show_month()

    def _show_month(self) -> None:
        grid = self._grid
        years = {grid.yearShown(), grid.today.year, *(day.year for day in grid.games)}
        self._year.offer({year: str(year) for year in sorted(years, reverse=True)})
        self._year.show_value(grid.yearShown())
        self._month.show_value(grid.monthShown())


class _Grid(QCalendarWidget):
    def __init__(self, today: date) -> None:
        super().__init__(navigationBarVisible=False, dateEditEnabled=False)
        self.today = today
        self.games: dict[date, list[Summary]] = {}
        # The names of days are English like the rest, but the week starts as it does locally.
        first_day = QLocale.system().firstDayOfWeek()
        self.setLocale(QLocale(QLocale.Language.English))
        self.setFirstDayOfWeek(first_day)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        for view in self.findChildren(QTableView):
            named(view, "Calendar")

    def paintCell(self, painter: QPainter, rect: QRect, qdate: QDate) -> None:
        colours, day, box = theme(), _as_date(qdate), QRectF(rect).adjusted(1.5, 1, -1.5, -1)
        games = self.games.get(day, [])[:_MOST_DOTS]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if qdate == self.selectedDate():
            painter.setPen(QPen(QColor(colours.focus), 1.5))
            painter.setBrush(QColor(colours.page))
            painter.drawRoundedRect(box, 6, 6)
        is_in_month = day.month == self.monthShown()
        painter.setOpacity(1 if is_in_month else 0.35)
        painter.setPen(colours.text if games or day == self.today else colours.muted)
        painter.setFont(bold(self.font()) if day == self.today else self.font())
        above_dots = box.adjusted(0, 0, 0, -3 * _DOT_RADIUS)
        painter.drawText(above_dots, Qt.AlignmentFlag.AlignCenter, str(day.day))
        painter.setPen(Qt.PenStyle.NoPen)
        below = box.center().y() + self.fontMetrics().height() / 2
        for number, game in enumerate(games):
            across = box.center().x() + (number - (len(games) - 1) / 2) * 2.8 * _DOT_RADIUS
            painter.setBrush(QColor(_dot_colour(game)))
            painter.drawEllipse(QPointF(across, below), _DOT_RADIUS, _DOT_RADIUS)
        painter.restore()


def _as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _dot_colour(game: Summary) -> str:
    if not game.series:
        return theme().faint
    if game.kind == Kind.BEE:
        return theme().honey
    is_won = isinstance(game.outcome, Outcome) and game.outcome.won
    return theme().green if is_won else theme().muted
