"""Seven hexagons that scale with the window."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from wordhive.bee.hive import CELLS
from wordhive.ui.theme import bold, theme

_HEXAGON_HEIGHT = math.sqrt(3)
"""In radii."""
_CELL_SPACING = 1.09
_HIVE_WIDTH = 2 + 3 * _CELL_SPACING
HIVE_HEIGHT = _HEXAGON_HEIGHT * (1 + 2 * _CELL_SPACING)
_LARGEST_RADIUS = 92
_WAVE_MS = 1800
_WAVE_REACH = 3.0
"""How many cells on either side of the crest glow."""
_MARGIN = 3
"""Room around a hexagon for its outline."""


def hexagon(centre: QPointF, radius: float) -> QPolygonF:
    """Flat side up."""
    angles = (math.radians(60 * corner) for corner in range(6))
    return QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius for a in angles])


def cell_offset(cell: int, radius: float) -> QPointF:
    """From a hive's middle to a cell's. After the centre, they go clockwise from the top."""
    angle = math.radians(60 * (cell - 1))
    reach = _HEXAGON_HEIGHT * radius * _CELL_SPACING if cell else 0
    return QPointF(math.sin(angle), -math.cos(angle)) * reach


class Cell(QAbstractButton):
    def __init__(self, number: int, hive: "HiveView") -> None:
        super().__init__(hive)
        self._number, self._hive = number, hive
        self.clicked.connect(lambda: hive.cell_clicked.emit(number))
        self._selected = self._unsure = False
        self.glow = 0.0
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # With a keyboard, one types the letter.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_letter(self, letter: str, *, selected: bool, unsure: bool) -> None:
        if (selected, unsure) != (self._selected, self._unsure):
            self._selected, self._unsure = selected, unsure
            self.update()
        self.setText(letter)
        name = f"Cell {self._number}" if self._number else "Centre cell"
        self.setAccessibleName(f"{name}, {letter or 'empty'}")
        self.setAccessibleDescription("Check this letter" if unsure else "")

    def hitButton(self, position: QPoint) -> bool:
        return self._shape().containsPoint(QPointF(position), Qt.FillRule.OddEvenFill)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Neighbours' boxes overlap: without a mask, a corner would swallow the next cell's clicks.
        self.setMask(QRegion(self._shape(_MARGIN).toPolygon()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        under = self._hive.childAt(self.mapToParent(event.position().toPoint()))
        is_at_centre = under is not self and under is self._hive.cells[0]
        if event.button() == Qt.MouseButton.LeftButton and is_at_centre:
            self._hive.dragged_to_centre.emit(self._number)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._hive.menu_wanted.emit(self._number, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        fill = QColor(colours.cell if self._number else colours.honey)
        if self._number and not self.text():
            fill.setAlphaF(0.16 if colours.is_dark else 0.6)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(fill.darker(108) if self.underMouse() else fill)
        if self.glow:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawPolygon(self._shape())
            honey = QColor(colours.honey)
            honey.setAlphaF(self.glow)
            painter.setBrush(honey)
        if self._unsure:
            painter.setPen(QPen(QColor(colours.problem), 4, Qt.PenStyle.DashLine))
        elif self._selected:
            painter.setPen(QPen(QColor(colours.focus), 3))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.drawPolygon(self._shape(-self.width() * 0.04 if self.isDown() else 0))
        painter.setPen(colours.ink)
        painter.setFont(bold(self.font(), self.width() * 0.32))
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _shape(self, grown_by: float = 0) -> QPolygonF:
        return hexagon(QRectF(self.rect()).center(), self.width() / 2 - _MARGIN + grown_by)


class HiveView(QWidget):
    cell_clicked = Signal(int)
    menu_wanted = Signal(int, QPoint)
    dragged_to_centre = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.cells = [Cell(number, self) for number in range(CELLS)]
        self._wave = QVariantAnimation(self)
        self._wave.setDuration(_WAVE_MS)
        self._wave.setStartValue(-_WAVE_REACH)
        self._wave.setEndValue(CELLS + _WAVE_REACH)
        self._wave.valueChanged.connect(self._show_wave)

    def celebrate(self) -> None:
        """A wave of honey runs round the hive, once."""
        self._wave.start()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 120)

    def sizeHint(self) -> QSize:
        return QSize(480, 520)

    def resizeEvent(self, event: QResizeEvent) -> None:
        radius = min(
            (self.width() - 2 * _MARGIN) / _HIVE_WIDTH,
            (self.height() - 2 * _MARGIN) / HIVE_HEIGHT,
            _LARGEST_RADIUS,
        )
        size = QSize(round(2 * (radius + _MARGIN)), round(_HEXAGON_HEIGHT * radius + 2 * _MARGIN))
        for number, cell in enumerate(self.cells):
            middle = QRectF(self.rect()).center() + cell_offset(number, radius)
            cell.resize(size)
            cell.move((middle - QPointF(size.width(), size.height()) / 2).toPoint())

    def _show_wave(self, crest: float) -> None:
        for number, cell in enumerate(self.cells):
            cell.glow = max(0, 1 - abs(crest - number) / _WAVE_REACH)
            cell.update()
