"""The missing words, counted by first letter and length."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView

from wordhive.ui.theme import bold
from wordhive.ui.widgets.item_view import ItemView

_TOTAL = "Σ"


class CountGrid(ItemView):
    line_spacing = 1.25

    def __init__(self) -> None:
        self._model = QStandardItemModel()
        super().__init__("Missing words by first letter and length", self._model)
        self.setEditTriggers(ItemView.EditTrigger.NoEditTriggers)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().show()
        self.verticalHeader().show()

    def show_counts(self, grid: Mapping[tuple[str, int], int]) -> None:
        letters, lengths = sorted({cell[0] for cell in grid}), sorted({cell[1] for cell in grid})
        self._model.clear()
        for some_letters in [*([letter] for letter in letters), letters]:
            cells = []
            for some_lengths in [*([length] for length in lengths), lengths]:
                count = sum(grid.get((c, n), 0) for c in some_letters for n in some_lengths)
                cell = QStandardItem(str(count or "–"))
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                if some_letters is letters or some_lengths is lengths:
                    cell.setFont(bold(self.font()))
                cells.append(cell)
            self._model.appendRow(cells)
        self._model.setHorizontalHeaderLabels([*map(str, lengths), _TOTAL])
        self._model.setVerticalHeaderLabels([*letters, _TOTAL])
        self.measure()

    def measure(self) -> None:
        super().measure()
        self.horizontalHeader().setFixedHeight(self.row_height)
        self.setFixedHeight(self.row_height * (self._model.rowCount() + 1))
