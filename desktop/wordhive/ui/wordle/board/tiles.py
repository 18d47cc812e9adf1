"""A tile of a board, which a click turns to its next colour."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from wordhive.ui.theme import bold, theme
from wordhive.ui.wordle.faces import draw_face, fill_box, outline
from wordhive.wordle.colours import COLOUR_NAMES
from wordhive.wordle.tiles import Place, Tile

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_RESTING_OPACITY = 0.5


class Look(NamedTuple):
    is_next: bool
    """The next letter goes here."""
    is_suspect: bool
    is_resting: bool
    """Its board is solved, and others are not."""
    is_waiting: bool
    """If it is empty, no letter is about to come."""


class TileButton(QAbstractButton):
    """`turn` is given its place, and 1 for the next colour or -1 for the one before."""

    def __init__(
        self,
        place: Place,
        turn: Callable[[Place, int], None],
        parent: QWidget,
        *,
        names_board: bool,
    ) -> None:
        super().__init__(parent)
        self.place, self._turn = place, turn
        row = f"Board {place.board + 1}, row" if names_board else "Row"
        self._name = f"{row} {place.row + 1}, letter {place.column + 1}"
        self._shown: tuple[Tile, Look] | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._turn_forward)

    def show_tile(self, tile: Tile, look: Look) -> None:
        if self._shown == (tile, look):
            return
        self._shown = tile, look
        colour = f", {COLOUR_NAMES[tile.colour]}" if tile.is_coloured else ""
        colour = ", colour not known" if tile.is_unseen else colour
        self.setText(tile.letter)
        self.setAccessibleName(f"{self._name}, {tile.letter or 'empty'}{colour}")
        self.setAccessibleDescription("Check this tile" if look.is_suspect else "")
        self.setCursor(Qt.CursorShape.PointingHandCursor if colour else Qt.CursorShape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._turn(self.place, -1)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_ARROWS, Qt.Key.Key_Space):
            event.ignore()  # The page moves the focus and turns the colours.
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (tile, look), colours, whole = self._shown, theme(), QRectF(self.rect())
        side = min(self.width(), self.height())
        box = whole.marginsRemoved(QMarginsF() + min(2.5, max(0.5, side / 20)))
        line = min(2, side / 20)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(_RESTING_OPACITY if look.is_resting else 1)
        letter_height = max(box.height() * 0.52, min(12, box.height() * 0.8))
        painter.setFont(bold(self.font(), min(letter_height, box.width() * 0.75)))
        if tile.is_coloured:
            draw_face(painter, box, tile.letter, tile.colour, 3)
        elif tile.is_unseen:
            outline(painter, box, QPen(QColor(colours.muted), line, Qt.PenStyle.DashLine))
            painter.setPen(colours.text)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tile.letter or "?")
        elif look.is_waiting:
            fill_box(painter, box, colours.panel, 2)
        else:
            outline(painter, box, QPen(QColor(colours.line), line))
        if look.is_next:
            outline(painter, box, QPen(QColor(colours.text), line))
        if look.is_suspect:
            outline(painter, whole, QPen(QColor(colours.problem), 3, Qt.PenStyle.DotLine))
        if self.hasFocus():
            outline(painter, whole, QPen(QColor(colours.focus), 3))

    def _turn_forward(self) -> None:
        self._turn(self.place, 1)
