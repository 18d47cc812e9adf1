"""The missing words counted as the Times counts them: in a grid, and by their first two letters."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QScrollArea, QSizePolicy

from wordhive.bee.solution import Counts, Selection
from wordhive.ui.bee.chips import BLANK, Chip, ChipView
from wordhive.ui.widgets.controls import STRETCH, frame, row, set_role
from wordhive.ui.widgets.table import Index

_TOTAL = "Σ"
_GAP = 14


class CountTables(QScrollArea):
    """The two stand side by side where they fit, and scroll where even one does not."""

    selected = Signal(object)
    """A Selection."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._grid = _Table("Missing words by first letter and length", widest="000", centred=True)
        self._pairs = _Table("Missing words by first two letters", widest="WW-00", centred=False)
        for table in (self._grid, self._pairs):
            table.picked.connect(partial(self._on_pick, table))
        self._box = row((self._grid, 99), (self._pairs, 99), STRETCH, spacing=_GAP)
        self._box.setContentsMargins(0, 0, 0, _GAP // 2)
        self.setWidget(frame(self._box))
        set_role(self, "ruled")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def show_counts(self, counts: Counts, selection: Selection) -> None:
        def chip(part: Selection, text: str, *, is_total: bool = False) -> Chip:
            count = part.count(counts)
            return Chip(
                text=text.format(count),
                spoken=f"{part or 'In all'}, {count} left",
                value=part,
                ground="honey" if part and part == selection else "",
                is_bold=is_total,
                is_muted=not count,
            )

        def cell(first: str, length: int | None) -> Chip:
            if first and length and (first, length) not in counts.grid:
                return Chip("·", "none", is_muted=True)
            return chip(Selection(first, length), "{}", is_total=not (first and length))

        firsts = sorted({first for first, _ in counts.grid})
        lengths = sorted({length for _, length in counts.grid})
        heading = [BLANK, *(_title(str(length)) for length in lengths), _title(_TOTAL)]
        lines = [
            [_title(first or _TOTAL), *(cell(first, length) for length in [*lengths, None])]
            for first in [*firsts, ""]
        ]
        self._grid.show_chips([heading, *lines])
        by_first = groupby(sorted(counts.starts), key=lambda start: start[0])
        self._pairs.show_chips(
            [[chip(Selection(pair), f"{pair}-{{}}") for pair in pairs] for _, pairs in by_first]
        )
        self._arrange()

    def sizeHint(self) -> QSize:
        return self._box.sizeHint() + QSize(0, 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self._grid.row_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        fit_abreast = self._grid.maximumWidth() + _GAP + self._pairs.maximumWidth() <= self.width()
        directions = QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if fit_abreast else directions.TopToBottom)
        self._box.setSpacing(_GAP if fit_abreast else _GAP // 2)
        self._box.setStretch(0, self._grid.maximumWidth())
        self._box.setStretch(1, self._pairs.maximumWidth())
        self.updateGeometry()

    def _on_pick(self, table: ChipView, index: Index) -> None:
        if (part := table.chip(index).value) is not None:
            self.selected.emit(part)


def _title(text: str) -> Chip:
    return Chip(text, text, is_muted=True)


class _Table(ChipView):
    """It is as tall as its chips, and narrows its columns if it must."""

    line_spacing = 1.3

    def __init__(self, name: str, widest: str, *, centred: bool) -> None:
        self._widest, self.chips_fill_cells = widest, centred
        self._chips: Sequence[Sequence[Chip]] = ()
        super().__init__(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def chip(self, index: Index) -> Chip:
        line = self._chips[index.row()]
        return line[index.column()] if index.column() < len(line) else BLANK

    def show_chips(self, chips: Sequence[Sequence[Chip]]) -> None:
        self._chips = chips
        with self.refilling(len(chips), max(map(len, chips), default=0)):
            self.measure()

    def measure(self) -> None:
        super().measure()
        width = self.fontMetrics().horizontalAdvance(self._widest) + 4
        self.setFixedHeight(self.row_height * self._model.rowCount())
        self.setMaximumWidth(width * self._model.columnCount())
