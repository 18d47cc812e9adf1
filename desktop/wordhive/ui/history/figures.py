"""The figures of a series, and the chart of its spread."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.days import Series
from wordhive.profile.figures import Sheet, series_name
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import STRETCH, column, frame, label, named, row, set_role

_LINE_SPACING = 1.2
_GAP = 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class FiguresView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "panel")
        self._title = label(role="heading", scale=1.1)
        self._note = label(role="muted", wrap=True, scale=0.95)
        self._tiles = {
            caption: _Tile(caption)
            for caption in ("Played", "Won", "Genius+", "Mean", "Streak", "Best")
        }
        self._chart = _BarChart()
        tiles = row(*self._tiles.values(), spacing=10)
        numbers = column(self._title, tiles, self._note, STRETCH, spacing=8)
        self.halves = row((frame(numbers), 1), (self._chart, 1), margin=12, spacing=18)
        self.setLayout(self.halves)

    def show_sheet(self, sheet: Sheet) -> None:
        figures, is_bee = sheet.figures, sheet.series == Series.BEE
        self.setVisible(bool(figures.played))
        self._title.setText(series_name(sheet.series))
        for caption, tile in self._tiles.items():
            tile.show_value(sheet.headlines[caption])
        self._note.setText(sheet.note)
        named(self._chart, "Chart of Bee ranks" if is_bee else "Chart of wins by guesses")
        self._chart.show_counts(figures.spread, "honey" if is_bee else "green")


class _Tile(QWidget):
    """A figure over its caption. It is hidden while it has none."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self._caption, self._value = caption, label(role="heading", scale=1.35)
        self.setLayout(column(self._value, label(caption, "muted"), spacing=0))

    def show_value(self, text: str) -> None:
        self._value.setText(text)
        named(self, f"{self._caption}, {text}").setVisible(bool(text))


class _BarChart(QWidget):
    """A labelled bar a line."""

    _counts: Mapping[str, int] = {}

    def show_counts(self, counts: Mapping[str, int], colour: str) -> None:
        """`colour` is the name of one of the theme's."""
        self._counts, self._colour = counts, colour
        self.setAccessibleDescription(", ".join(f"{name}: {n}" for name, n in counts.items()))
        self.setMinimumHeight(round(len(counts) * _LINE_SPACING * self.fontMetrics().height()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._counts:
            return
        colours, metrics, most = theme(), self.fontMetrics(), max(*self._counts.values(), 1)
        line = min(self.height() / len(self._counts), 1.8 * metrics.height())
        start = max(map(metrics.horizontalAdvance, self._counts)) + _GAP
        room = self.width() - start - metrics.horizontalAdvance(f"{most:,}") - _GAP
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (name, count) in enumerate(self._counts.items()):
            top = number * line
            bar = QRectF(start, top + 0.18 * line, max(2, room * count / most), 0.64 * line)
            painter.setPen(colours.muted)
            painter.drawText(QRectF(0, top, start - _GAP, line), _RIGHT, name)
            if count:
                painter.setPen(colours.text)
                painter.drawText(QRectF(bar.right() + _GAP, top, room, line), _LEFT, f"{count:,}")
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(getattr(colours, self._colour) if count else colours.line))
            painter.drawRoundedRect(bar, 2, 2)
