"""The missing words counted as the Times counts them: in a grid, and by their first two letters."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QScrollArea

from wordhive.bee.chips import BLANK, Chip, Group, Table
from wordhive.ui.bee.chips import ChipView, WordGrid
from wordhive.ui.widgets.controls import STRETCH, column, frame, row
from wordhive.ui.widgets.table import Index

_GAP = 10
_TIGHTEST = 0.85
"""Of the width that the tables would like."""


class CountTables(QScrollArea):
    """The two stand side by side where they fit, over the found words. All scroll as one."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._grid = _Table("Missing words by first letter and length", widest="~00", centred=True)
        self._pairs = _Table("Missing words by first two letters", widest="CO~00", centred=False)
        self._found = WordGrid("Words", scrolls=False)
        self._found.line_spacing = _Table.line_spacing
        self._found.measure()
        self.views: list[ChipView] = [self._grid, self._pairs, self._found]
        self._box = row((self._grid, 99), (self._pairs, 99), STRETCH, spacing=_GAP)
        self.setWidget(frame(column(self._box, self._found, STRETCH, spacing=0)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def row_height(self) -> int:
        return self._grid.row_height

    def show_counts(self, tables: tuple[Table, Table], found: Sequence[Group]) -> None:
        self._grid.show_chips(tables[0])
        self._pairs.show_chips(tables[1])
        self._found.show_groups(found)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        widths = self._grid.maximumWidth(), self._pairs.maximumWidth()
        fit_abreast, ways = _TIGHTEST * sum(widths) + _GAP <= self.width(), QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if fit_abreast else ways.TopToBottom)
        self._box.setSpacing(_GAP if fit_abreast else self.row_height)
        self._box.setContentsMargins(0, 0, 0, self.row_height)
        for number, width in enumerate(widths):
            self._box.setStretch(number, width)


class _Table(ChipView):
    """It is as tall as its chips, and narrows its columns if it must."""

    line_spacing = 1.3

    def __init__(self, name: str, widest: str, *, centred: bool) -> None:
        self._widest, self.chips_fill_cells = widest, centred
        self._chips: Table = ()
        super().__init__(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def chip(self, index: Index) -> Chip:
        line = self._chips[index.row()]
        return line[index.column()] if index.column() < len(line) else BLANK

    def show_chips(self, chips: Table) -> None:
        if chips != self._chips:
            self._chips = chips
            with self.refilling(len(chips), max(map(len, chips), default=0)):
                self.measure()

    def measure(self) -> None:
        super().measure()
        width = self.fontMetrics().horizontalAdvance(self._widest) + 4
        self.setFixedHeight(self.row_height * self._model.rowCount())
        self.setMaximumWidth(width * self._model.columnCount())
