"""What every view of results shares: no grid, a word to click, and dimming."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_DIMMED = 0.4
_LARGEST_SCALE = 1.4
_NARROWEST = 70
_KEYS_THAT_PICK = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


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

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__()
        self.opacity = 1.0
        self.setAccessibleName(name)
        model.setParent(self)
        self.setModel(model)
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
            self.menu_wanted.emit(
                index, self.viewport().mapToGlobal(self.visualRect(index).center())
            )

    def _on_click(self, index: QModelIndex) -> None:
        if self._clicked_with == Qt.MouseButton.LeftButton:
            self.picked.emit(index)
