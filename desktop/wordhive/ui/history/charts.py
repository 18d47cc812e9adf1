"""History's charts."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordhive.ui.theme import theme
from wordhive.wordle.coach.review import TOP_SCORE

_GAP = 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)


class BarChart(_Chart):
    """A labelled bar a line. `colour` is the name of one of the theme's."""

    def __init__(self, name: str, colour: str) -> None:
        super().__init__(name)
        self._colour = colour
        self._counts: Mapping[str, int] = {}

    def show_counts(self, counts: Mapping[str, int]) -> None:
        self._counts = counts
        self.setAccessibleDescription(", ".join(f"{name}: {n}" for name, n in counts.items()))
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


class ScoreChart(_Chart):
    """Skill and luck, game by game."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._skill: Sequence[int] = ()
        self._luck: Sequence[int] = ()

    def show_scores(self, skill: Sequence[int], luck: Sequence[int]) -> None:
        self._skill, self._luck = skill, luck
        self.setAccessibleDescription(f"Skill: {list(skill)}. Luck: {list(luck)}.")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme(), self.fontMetrics()
        line, axis = metrics.height(), metrics.horizontalAdvance(str(TOP_SCORE))
        plot = QRectF(self.rect()).adjusted(axis + _GAP, line / 2, -_GAP, -line - 2 * _GAP)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

        def height_of(score: float) -> float:
            return plot.bottom() - plot.height() * score / TOP_SCORE

        for score in (0, 50, TOP_SCORE):
            painter.setPen(colours.line)
            painter.drawLine(
                QPointF(plot.left(), height_of(score)), QPointF(plot.right(), height_of(score))
            )
            painter.setPen(colours.muted)
            painter.drawText(QRectF(0, height_of(score) - line / 2, axis, line), _RIGHT, str(score))
        key = QRectF(plot.left(), self.height() - line, plot.width(), line)
        for name, scores, colour in (
            ("Skill", self._skill, colours.green),
            ("Luck", self._luck, colours.focus),
        ):
            step = plot.width() / max(1, len(scores))
            points = [
                QPointF(plot.left() + (n + 0.5) * step, height_of(score))
                for n, score in enumerate(scores)
            ]
            painter.setPen(QPen(QColor(colour), 1.8))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(QColor(colour))
            for point in [*points, QPointF(key.left() + 3, key.center().y())]:
                painter.drawEllipse(point, 2, 2)
            painter.setPen(colours.muted)
            painter.drawText(key.adjusted(2 * _GAP, 0, 0, 0), _LEFT, name)
            key.translate(metrics.horizontalAdvance(name) + 5 * _GAP, 0)
