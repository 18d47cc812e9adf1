"""What every view of results shares, and a table of any sequence, described by its columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from wordhive.ui.theme import bold, theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_DIMMED = 0.4
_LARGEST_SCALE = 1.4
_NARROWEST = 70
_KEYS_THAT_PICK = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_PADDING = 7
_MARGINS = 2 * _PADDING + 3
_SELECTED = QStyle.StateFlag.State_Selected


def fitted(font: QFont, text: str, room: float) -> QFont:
    """A word of unusually wide letters is narrowed rather than cut."""
    width = QFontMetrics(font).horizontalAdvance(text)
    if width > room:
        font = QFont(font)
        font.setStretch(max(_NARROWEST, int(97 * room / width)))
    return font


class ItemView(QTableView):
    """Rows have one height, so showing millions costs no more than showing ten."""

    line_spacing = 1.6
    picked = Signal(QModelIndex)
    menu_wanted = Signal(QModelIndex, object)
    """An item, and where on the screen its menu goes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.opacity = 1.0
        self.setAccessibleName(name)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(1)
            header.hide()
        self.row_height = 0
        self._font: QFont | None = None
        self.clicked.connect(self._on_click)
        self._clicked_with = Qt.MouseButton.NoButton

    def cell_text(self, index: Index, role: int) -> str | None:
        raise NotImplementedError

    def draw_cell(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        raise NotImplementedError

    def heading(self, section: int, orientation: Qt.Orientation, role: int) -> object:
        return None

    def reshape(self, rows: int, columns: int) -> None:
        """Start afresh with this many cells, none of them selected."""
        self._model.beginResetModel()
        self._model.shape = rows, columns
        self._model.endResetModel()
        self.doItemsLayout()  # Qt would wait until it has painted, and then paint again.

    def measure(self) -> None:
        """Size the rows and columns for the present font."""
        self.row_height = round(self.fontMetrics().height() * self.line_spacing)
        self.verticalHeader().setDefaultSectionSize(self.row_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A large window gets larger words, not just more white.
        roominess = min(self.window().width() / 950, self.window().height() / 660)
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * min(max(1, round(roominess, 1)), _LARGEST_SCALE))
        if font != self._font:
            self._font = font
            self.setFont(font)
            self.measure()
        super().resizeEvent(event)

    def set_dimmed(self, dimmed: bool) -> None:
        """For results that newer ones are about to replace."""
        self.opacity = _DIMMED if dimmed else 1.0
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS_THAT_PICK and self.currentIndex().isValid():
            self.picked.emit(self.currentIndex())
        elif event.text().isalpha() or event.key() == Qt.Key.Key_Backspace:
            event.ignore()  # Letters always go to the puzzle.
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked_with = event.button()
        super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid():
            middle = self.visualRect(index).center()
            self.menu_wanted.emit(index, self.viewport().mapToGlobal(middle))

    def _on_click(self, index: QModelIndex) -> None:
        if self._clicked_with == Qt.MouseButton.LeftButton:
            self.picked.emit(index)


class _Model(QAbstractTableModel):
    """It keeps only the number of cells, and asks its view what they hold."""

    def __init__(self, view: ItemView) -> None:
        super().__init__(view)
        self._view = view
        self.shape = 0, 0

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.shape[1]

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        return self._view.cell_text(index, role)

    def headerData(self, section: int, side: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return self._view.heading(section, side, role)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: ItemView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.setOpacity(self._view.opacity)
        self._view.draw_cell(painter, option, index)


@dataclass(frozen=True)
class Column:
    title: str
    text: Callable[[Any], str]
    widest: str = ""
    """A text that the column just fits. Without one it shares the spare room."""
    is_figure: bool = False
    is_bold: bool = False
    tip: str = ""
    bar: Callable[[Any], float] | None = None
    """How much of the cell, beside the text, is filled by a bar."""
    is_muted: bool = False
    picture: Callable[[QPainter, QRectF, Any], None] | None = None
    """Draws the cell. Its text is then for screen readers."""
    in_full: Callable[[Any], str] | None = None
    """A tooltip, for a cell that may be cut short."""

    @cached_property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.is_figure else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class Table(ItemView):
    def __init__(self, name: str, columns: Sequence[Column], *, titled: bool = True) -> None:
        super().__init__(name)
        self.columns = columns
        self._hovered_row = -1
        self._shows_selection = False
        self.show_items(())
        self.setSelectionBehavior(ItemView.SelectionBehavior.SelectRows)
        self._rows_shown: int | None = None
        self._titled = titled
        self.horizontalHeader().setVisible(titled)
        self.measure()

    def measure(self) -> None:
        super().measure()
        self.bold_font = bold(self.font())
        header = self.horizontalHeader()
        header.setFixedHeight(self.row_height)
        for number, column in enumerate(self.columns):
            modes = QHeaderView.ResizeMode
            header.setSectionResizeMode(number, modes.Fixed if column.widest else modes.Stretch)
            if column.widest:
                metrics = QFontMetrics(self.bold_font if column.is_bold else self.font())
                texts = (column.widest, column.title if self._titled else "")
                self.setColumnWidth(number, max(map(metrics.horizontalAdvance, texts)) + _MARGINS)
        if self._rows_shown is not None:
            self.setFixedHeight((self._rows_shown + self._titled) * self.row_height)

    @property
    def selected_items(self) -> list[Any]:
        return [self.items[index.row()] for index in self.selectionModel().selectedRows()]

    def show_items(self, items: Sequence[Any]) -> None:
        self.items = items
        self.reshape(len(items), len(self.columns))

    def scroll_to_row(self, row: int) -> None:
        self.scrollTo(self._model.index(row, 0), ItemView.ScrollHint.PositionAtTop)

    def fit_rows(self, rows: int) -> None:
        self._rows_shown = rows
        self.measure()

    def make_selectable(self, mode: ItemView.SelectionMode) -> None:
        """For a table whose rows are chosen and then acted on, rather than clicked."""
        self._shows_selection = True
        self.setSelectionMode(mode)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.rowAt(round(event.position().y())))
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)
        super().leaveEvent(event)

    def _hover(self, row: int) -> None:
        if row != self._hovered_row:
            self._hovered_row = row
            self.viewport().update()

    def cell_text(self, index: Index, role: int) -> str | None:
        column = self.columns[index.column()]
        if role == Role.DisplayRole:
            return column.text(self.items[index.row()])
        if role == Role.ToolTipRole and column.in_full:
            return column.in_full(self.items[index.row()])
        return None

    def heading(self, section: int, orientation: Qt.Orientation, role: int) -> object:
        if orientation == Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        facts: dict[int, object] = {
            Role.DisplayRole: column.title,
            Role.ToolTipRole: column.tip or None,
            Role.TextAlignmentRole: column.alignment,
        }
        return facts.get(role)

    def draw_cell(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, box, row = theme(), option.rect, index.row()
        column, item = self.columns[index.column()], self.items[row]
        if (self._shows_selection or self.hasFocus()) and option.state & _SELECTED:
            painter.fillRect(box, colours.line)
        elif row == self._hovered_row:
            painter.fillRect(box, colours.hover)
        area = box.adjusted(_PADDING, 0, -_PADDING, 0)
        if column.picture:
            column.picture(painter, QRectF(area), item)
            return
        if not (text := column.text(item)):
            return
        font = fitted(self.bold_font, text, area.width()) if column.is_bold else option.font
        painter.setFont(font)
        metrics = painter.fontMetrics()
        if column.bar:
            room = area.width() - metrics.horizontalAdvance("100%") - _PADDING
            width = max(2, round(room * column.bar(item)))
            painter.fillRect(area.left(), area.center().y() - 3, width, 8, QColor(colours.green))
        if not column.is_figure:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.setPen(QColor(colours.muted if column.is_muted else colours.text))
        painter.drawText(area, column.alignment, text)
