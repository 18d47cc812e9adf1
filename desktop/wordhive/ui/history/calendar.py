"""A month of days, with a dot for each game that was played, and the games of the chosen day."""

from collections import defaultdict
from collections.abc import Callable, Sequence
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
from wordhive.days import Kind
from wordhive.phrases import long_date
from wordhive.profile.games import Summary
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
    row,
)
from wordhive.ui.workspace import Workspace
from wordhive.wordle.game import Outcome, WordleGame
from wordhive.wordle.tiles import Place

_MOST_DOTS = 4
_WHOSE_PADDING = 18
_DOT_RADIUS = 2.6
_PICTURE = 52
_MARGIN = 7


class Calendar(QWidget):
    day_chosen = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self._grid = _Grid(today)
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
            named(view, "Calendar").viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()  # It scrolls the page, and does not turn the months.
            return True
        return super().eventFilter(watched, event)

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


class DayView(QWidget):
    def __init__(self, workspace: Workspace, delete: Callable[[Report], None]) -> None:
        super().__init__()
        self._workspace, self._delete = workspace, delete
        self._shown: tuple[date, Sequence[Report]] | None = None
        self._title = label(role="heading")
        self._lines = QWidget()
        self._column = column(self._title, self._lines, STRETCH)
        self.setLayout(self._column)

    def show_day(self, day: date, games: Sequence[Report]) -> None:
        if (day, games) == self._shown:
            return
        self._shown = day, games
        self._title.setText(f"{day:%A} {long_date(day)}")
        lines = [self._line(game) for game in games] or [label("No game on this day.", "muted")]
        self._lines.hide()
        self._lines.deleteLater()  # Not at once, since one of its buttons may be the caller.
        self._lines = frame(column(*lines))
        self._column.insertWidget(1, self._lines)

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
        self.setAccessibleDescription(report.result)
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
        text = QRectF(self.rect()).adjusted(_PICTURE + 3 * _MARGIN, 0, -_MARGIN, -self.height() / 2)
        painter.setPen(colours.muted)
        result = self.fontMetrics().elidedText(
            self._report.result, Qt.TextElideMode.ElideRight, int(text.width())
        )
        painter.drawText(text.translated(0, text.height() + 1), Qt.AlignmentFlag.AlignTop, result)
        painter.setPen(colours.text)
        painter.setFont(bold(self.font()))
        painter.drawText(text.translated(0, -1), Qt.AlignmentFlag.AlignBottom, self._report.title)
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
