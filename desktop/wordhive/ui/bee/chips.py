"""The views that draw chips: words or counts, each on a rounded ground."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from wordhive.bee.chips import BLANK, Chip, Group, Line
from wordhive.ui.theme import bold, theme
from wordhive.ui.widgets.table import Index, ItemView, Role, fitted

_PADDING = 5
_TEXT_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_HAS_FOCUS = QStyle.StateFlag.State_HasFocus.value
_HOVERED = QStyle.StateFlag.State_MouseOver.value
_WRAPPED = Qt.TextFlag.TextWordWrap
_WORD, _TEXT = _COLUMNS = range(2)
_MOST_FOR_WORDS = 0.42
"""Of the width."""
_SCROLL_BAR = 10
"""Its room is always left, or its coming and going would move the words."""
_USUAL_LETTERS = 6


def _draw_chip(painter: QPainter, option: QStyleOptionViewItem, chip: Chip, fills: bool) -> None:
    state = option.state.value  # Plain numbers: Python's flags are slow, and this is hot.
    has_focus = bool(state & _HAS_FOCUS)
    if not (chip.text or has_focus):
        return
    colours, text = theme(), chip.marked_text
    box = QRectF(option.rect).adjusted(1, 1.5, -1, -1.5)
    font = bold(option.font) if chip.is_bold else option.font
    painter.setFont(fitted(font, text, box.width() - _PADDING))
    ground = chip.ground or ("hover" if state & _HOVERED and chip.value is not None else "")
    if ground or has_focus:
        if not fills:
            width = painter.fontMetrics().horizontalAdvance(text)
            box.setWidth(min(box.width(), width + 2 * _PADDING))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(getattr(colours, ground)) if ground else Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours.focus), 1.5) if has_focus else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(box, 6, 6)
    painter.setPen(QColor(colours.ink if chip.ground == "honey" else getattr(colours, chip.ink)))
    if fills:
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    else:
        painter.drawText(box.adjusted(_PADDING, 0, 0, 0), _TEXT_FLAGS, text)


class ChipView(ItemView):
    chips_fill_cells = False
    takes_enter = True
    """Unless it is wanted for a word that is being spelled."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSelectionMode(ItemView.SelectionMode.NoSelection)
        self.measure()

    def chip(self, index: Index) -> Chip:
        raise NotImplementedError

    def cell_text(self, index: Index, role: int) -> str | None:
        if role == Role.DisplayRole:
            return self.chip(index).text
        return self.chip(index).spoken if role == Role.AccessibleTextRole else None

    def draw_cell(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        _draw_chip(painter, option, self.chip(index), self.chips_fill_cells)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not self.takes_enter:
            event.ignore()
            return
        current = self.currentIndex()
        if is_enter and not (current.isValid() and self.chip(current).value is not None):
            usable = (index for index in self._indexes() if self.chip(index).value is not None)
            self.setCurrentIndex(next(usable, current))
        super().keyPressEvent(event)

    def _indexes(self) -> Iterator[Index]:
        rows, columns = self._model.shape
        return (self._model.index(row, column) for row in range(rows) for column in range(columns))

    @contextmanager
    def refilling(self, rows: int, columns: int) -> Iterator[None]:
        """Show new chips, which the body sizes. The keyboard and the scroll bar stay put."""
        model, current = self._model, self.currentIndex()
        scrolled = self.verticalScrollBar().value()
        if (rows, columns) == model.shape:
            model.headerDataChanged.emit(Qt.Orientation.Vertical, 0, rows)
            model.dataChanged.emit(model.index(0, 0), model.index(rows - 1, columns - 1))
        else:
            self.reshape(rows, columns)
        yield
        if current.isValid() and self.hasFocus():
            self.setCurrentIndex(model.index(min(current.row(), rows - 1), current.column()))
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)


class MeaningList(ChipView):
    """A line for each word, with a text that wraps."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._lines: Sequence[Line] = ()
        self._picked = ""
        self.setVerticalScrollMode(ItemView.ScrollMode.ScrollPerPixel)

    def chip(self, index: Index) -> Chip:
        return self._lines[index.row()].chip

    def cell_text(self, index: Index, role: int) -> str | None:
        chip, text, _ = self._lines[index.row()]
        if role == Role.DisplayRole:
            return chip.text if index.column() == _WORD else text
        if role == Role.AccessibleTextRole:
            return f"{chip.spoken}: {text}" if index.column() == _WORD else text
        return None

    def show_lines(self, lines: Sequence[Line], picked: str) -> None:
        self._picked = picked
        self.viewport().update()
        if lines != self._lines:
            self._lines = lines
            with self.refilling(len(lines), len(_COLUMNS)):
                self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        lines, metrics = self._lines, self.fontMetrics()
        room = self.width() - _SCROLL_BAR
        longest = max((line.chip.marked_text for line in lines), key=len, default="")
        needed = QFontMetrics(bold(self.font())).horizontalAdvance(longest) + 3 * _PADDING
        for_words = min(needed, round(room * _MOST_FOR_WORDS))
        self.setColumnWidth(_WORD, for_words)
        self.setColumnWidth(_TEXT, room - for_words)
        box = QRect(0, 0, room - for_words - 2 * _PADDING, 0)
        texts = {line.text for line in lines}
        heights = {text: metrics.boundingRect(box, _WRAPPED, text).height() for text in texts}
        for row, line in enumerate(lines):
            self.setRowHeight(row, self.row_height + max(0, heights[line.text] - metrics.height()))

    def draw_cell(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, line = theme(), self._lines[index.row()]
        if line.chip.value == self._picked:
            painter.fillRect(option.rect, colours.hover)
        if index.column() == _WORD:
            first_line = QStyleOptionViewItem(option)
            first_line.rect = option.rect.adjusted(0, 0, 0, self.row_height - option.rect.height())
            super().draw_cell(painter, first_line, index)
        else:
            top = (self.row_height - option.fontMetrics.height()) // 2
            painter.setFont(option.font)
            painter.setPen(QColor(colours.muted if line.is_muted else colours.text))
            painter.drawText(option.rect.adjusted(_PADDING, top, -_PADDING, 0), _WRAPPED, line.text)


class WordGrid(ChipView):
    """Words in groups, flowing across as many columns as there is room for."""

    line_spacing = 1.45

    def __init__(self, name: str, *, scrolls: bool = True) -> None:
        super().__init__(name)
        self._scrolls, self._arranged_width = scrolls, 0
        self._painted: dict[tuple[int, int], Chip] = {}
        self._groups: Sequence[Group] = ()
        self._strides: Sequence[int] = ()
        """How many columns apart each group's items are."""
        self._first_rows = [0]
        self.verticalHeader().show()
        self.verticalHeader().setFixedWidth(self.fontMetrics().horizontalAdvance("00") + 18)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verticalScrollBar().valueChanged.connect(self._span_visible_rows)

    def chip(self, index: Index) -> Chip:
        number = self._group_at(index.row())
        group, stride = self._groups[number], self._strides[number]
        across = self._model.columnCount() // stride
        place, beyond = divmod(index.column(), stride)
        item = (index.row() - self._first_rows[number]) * across + place
        is_empty = beyond or place >= across or item >= len(group.items)
        return BLANK if is_empty else group.chip(group.items[item])

    def cell_text(self, index: Index, role: int) -> str | None:
        is_tip = role == Role.ToolTipRole
        return self.chip(index).spoken if is_tip else super().cell_text(index, role)

    def heading(self, section: int, orientation: Qt.Orientation, role: int) -> str | None:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Vertical:
            return None
        starts_group = section in self._first_rows[:-1]
        return self._groups[self._group_at(section)].title if starts_group else ""

    def show_groups(self, groups: Sequence[Group]) -> None:
        """If every chip keeps its place, only those that have changed are painted again."""
        was, now = (
            [(it.title, len(it.items), it.letters) for it in each]
            for each in (self._groups, groups)
        )
        self._groups = groups
        if now != was:
            self._arrange()
        for place, chip in list(self._painted.items()):
            if self.chip(index := self._model.index(*place)) != chip:
                del self._painted[place]
                self._model.dataChanged.emit(index, index)

    def draw_cell(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        chip = self._painted[index.row(), index.column()] = self.chip(index)
        _draw_chip(painter, option, chip, fills=False)

    def scroll_to_item(self, item: object, hint: ItemView.ScrollHint) -> None:
        for group, stride, first in zip(
            self._groups, self._strides, self._first_rows, strict=False
        ):
            if item in group.items:
                row = first + group.items.index(item) // (self._model.columnCount() // stride)
                self.scrollTo(self._model.index(row, 0), hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        row_height = self.row_height
        super().resizeEvent(event)
        if (self.width(), self.row_height) != (self._arranged_width, row_height):
            self._arrange()
        else:
            self._span_visible_rows()

    def _arrange(self) -> None:
        self._arranged_width = self.width()
        room = self.width() - self.verticalHeader().width() - _SCROLL_BAR
        # A usual word takes two columns, so that a longer one can take three rather than four.
        columns = 2 * max(1, room // self._width_of(_USUAL_LETTERS))
        width = max(1, room // columns)
        needs = (math.ceil(self._width_of(group.letters) / width) for group in self._groups)
        self._strides = [min(columns, max(2, need)) for need in needs]
        self._first_rows = [0]
        for group, stride in zip(self._groups, self._strides, strict=True):
            rows = math.ceil(len(group.items) / (columns // stride))
            self._first_rows.append(self._first_rows[-1] + rows)
        with self.refilling(self._first_rows[-1], columns):
            self.horizontalHeader().setDefaultSectionSize(width)
        if not self._scrolls:
            self.setFixedHeight(self._first_rows[-1] * self.row_height)
        self._span_visible_rows()

    def _group_at(self, row: int) -> int:
        return bisect_right(self._first_rows, row) - 1

    def _width_of(self, letters: int) -> int:
        metrics = self.fontMetrics()
        return letters * metrics.horizontalAdvance("A") + metrics.horizontalAdvance("?") + 14

    def _span_visible_rows(self) -> None:
        self.clearSpans()
        self._painted.clear()
        self.viewport().update()
        first, columns = max(0, self.rowAt(0)), self._model.columnCount()
        last = min(self._model.rowCount(), first + self.height() // self.row_height + 2)
        for row in range(first, last):
            stride = self._strides[self._group_at(row)]
            for column in range(0, columns - stride + 1, stride):
                self.setSpan(row, column, 1, stride)
