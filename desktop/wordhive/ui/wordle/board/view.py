"""The boards: tiles that scale with the window, and around them the words that they leave."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import product, starmap, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from wordhive.ui.session import Session
from wordhive.ui.tasks.worker import Task
from wordhive.ui.theme import bold, theme
from wordhive.ui.wordle.board import geometry
from wordhive.ui.wordle.board.margins import Caption, RowMargin
from wordhive.ui.wordle.faces import draw_face, fill_box, outline
from wordhive.wordle import moves
from wordhive.wordle.colours import COLOUR_NAMES
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules
from wordhive.wordle.tiles import Place, Tile

if TYPE_CHECKING:
    from wordhive.wordle.screen import Screen

_LOWEST_LONE_ROW, _LOWEST_LETTER = 22, 10
_RESTING_OPACITY = 0.6


class Look(NamedTuple):
    is_next: bool
    """The next letter goes here."""
    is_suspect: bool
    is_resting: bool
    """Its board is solved, and others are not."""
    is_waiting: bool
    """If it is empty, no letter is about to come."""


class TileButton(QAbstractButton):
    """A click turns it. `turn` is given 1 for the next colour, or -1 for the one before."""

    def __init__(
        self, place: Place, boards: int, turn: Callable[[int], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.place, self._turn = place, turn
        row = f"Board {place.board + 1}, row" if boards > 1 else "Row"
        self._name = f"{row} {place.row + 1}, letter {place.column + 1}"
        self._shown: tuple[Tile, Look] | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: turn(1))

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
            self._turn(-1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Qt's own would paint the tile twice before it turns.
        is_inside = self.rect().contains(event.position().toPoint())
        if is_inside and event.button() == Qt.MouseButton.LeftButton:
            self._turn(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The page moves the focus and turns the colours.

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
            draw_face(painter, box, tile.letter if side >= _LOWEST_LETTER else "", tile.colour, 3)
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


class BoardView(QWidget):
    """It makes the moves that its tiles and buttons stand for, and leaves the keys to `pad`."""

    def __init__(self, session: Session[WordleGame], pad: QWidget, building: Task) -> None:
        super().__init__()
        self._session, self._pad, self._building = session, pad, building
        self._suspects: Collection[Place] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.tiles: dict[Place, TileButton] = {}
        self._rules = Rules()
        self._rows_in_use = 1
        self._margins: list[RowMargin] = []
        self._captions: list[Caption] = []
        self._build()

    @property
    def focused_place(self) -> Place | None:
        focused = self.window().focusWidget()
        return focused.place if isinstance(focused, TileButton) else None

    def show_game(self, game: WordleGame, suspects: Collection[Place]) -> None:
        self._suspects = suspects
        self._fit(game)
        cursor, marked, is_several = game.cursor, {*suspects, *game.doubts}, game.rules.boards > 1
        for place, tile in self.tiles.items():
            is_solved = bool(game.solved_in[place.board])
            look = Look(
                is_next=(place.row, place.column) == cursor and not is_solved,
                is_suspect=place in marked,
                is_resting=is_several and is_solved and not game.is_over,
                is_waiting=is_several and (place.row >= self._rows_in_use or is_solved),
            )
            tile.show_tile(game.tile(place), look)
        self._show_margins()
        for board, caption in enumerate(self._captions):
            caption.offer_win(game.possible_winner(board))

    def show_screen(self, screen: Screen | None) -> None:
        for number, margin in enumerate(self._margins):
            margin.show_margin(screen.margins.get(number) if screen else None)
        for caption, shown in zip_longest(self._captions, screen.captions if screen else ()):
            caption.show_margin(shown)

    def move_focus(self, down: int, across: int, start: Place) -> None:
        """The first press lands on `start`. Past a board's side comes the next board."""
        if place := self.focused_place:
            length = self._rules.length
            board, column = divmod(place.board * length + place.column + across, length)
            start = Place(board, place.row + down, column)
        if start in self.tiles:
            self.tiles[start].setFocus(Qt.FocusReason.OtherFocusReason)

    def minimumSizeHint(self) -> QSize:
        if self._captions:
            return QSize(280, geometry.least_height(self._rules))
        return QSize(280, _LOWEST_LONE_ROW * self._rules.guesses)

    def sizeHint(self) -> QSize:
        return QSize(560, self.maximumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self._show_margins()

    def _show_margins(self) -> None:
        game = self._session.state
        for number, margin in enumerate(self._margins):
            is_stripe = margin.note.height() < geometry.LOWEST_ROW
            turn, is_played = game.turn(number), number < game.last_turn and not is_stripe
            margin.retype.setVisible(is_played and turn.is_full)
            margin.remove.setVisible(is_played and not turn.is_empty)
            margin.note.setVisible(is_played and turn.is_full and not self._captions)

    def _turn(self, place: Place, step: int) -> None:
        self._pad.setFocus()
        self._session.change(moves.turn_colour(self._session.state, place, step))

    def _retype(self, row: int) -> None:
        self._pad.setFocus()
        self._session.change(moves.retype(self._session.state, row, range(self._rules.length)))

    def _remove(self, row: int) -> None:
        self._session.change(moves.remove_row(self._session.state, row))

    def _win(self, board: int) -> None:
        self._session.change(moves.win_board(self._session.state, board))

    def _fit(self, game: WordleGame) -> None:
        old, rules = self._rules, game.rules
        next_row = game.cursor[0] + 1 if game.cursor else 0
        rows_in_use = max(next_row, min(len(game.turns), game.last_turn))
        if (rules, rows_in_use) != (old, self._rows_in_use):
            self._rules, self._rows_in_use = rules, rows_in_use
            if (old.boards, old.guesses, old.length) != (rules.boards, rules.guesses, rules.length):
                self._build()
            else:
                self._add_tiles(rows_in_use)

    def _build(self) -> None:
        rules = self._rules
        # What can stay does, since widgets are slow to make. A lone board's tiles have other names.
        stays = set(
            self._places(rules.guesses) if bool(self._captions) == (rules.boards > 1) else ()
        )
        tiles = [self.tiles.pop(place) for place in self.tiles.keys() - stays]
        margins = (widget for it in self._margins[rules.guesses :] for widget in it.widgets)
        for old in (*tiles, *margins, *self._captions):
            old.hide()
            old.deleteLater()
        del self._margins[rules.guesses :]
        boards = range(rules.boards) if rules.boards > 1 else ()
        self._captions = [Caption(board, partial(self._win, board), self) for board in boards]
        self.setMaximumHeight(geometry.LARGEST_TILE * rules.guesses)
        self._add_tiles(self._rows_in_use if self._captions else rules.guesses)
        if self._captions:
            self._building.take_steps(self._add_waiting_rows())

    def _add_waiting_rows(self) -> Iterator[str]:
        """Several boards have too many tiles to make at once without a stall."""
        for rows in range(self._rows_in_use, self._rules.guesses):
            yield ""
            self._add_tiles(rows + 1)
            self.show_game(self._session.state, self._suspects)

    def _places(self, rows: int) -> Iterator[Place]:
        rules = self._rules
        return starmap(Place, product(range(rules.boards), range(rows), range(rules.length)))

    def _add_tiles(self, rows: int) -> None:
        """Those of the first rows that are yet to be made, and what stands beside them."""
        rules, rows = self._rules, min(rows, self._rules.guesses)
        self._margins += [
            RowMargin(row, partial(self._retype, row), partial(self._remove, row), self)
            for row in range(len(self._margins), rows)
        ]
        new = {
            place: TileButton(place, rules.boards, partial(self._turn, place), self)
            for place in self._places(rows)
            if place not in self.tiles
        }
        self.tiles |= new
        self._arrange()  # Widgets are quicker to place while they are hidden.
        for widget in (*new.values(), *self._captions):
            widget.show()

    def _arrange(self) -> None:
        rules = self._rules
        if self._captions:
            boxes, above = geometry.several_boards(rules, self.size(), self._rows_in_use)
            for caption, box in zip(self._captions, above, strict=True):
                caption.setGeometry(box)
        else:
            boxes = geometry.lone_board(rules, self.size(), self._margins[0].note_width)
        for place, tile in self.tiles.items():
            tile.setGeometry(boxes[place])
        for row, margin in enumerate(self._margins):
            first, last = Place(0, row, 0), Place(0, row, rules.length - 1)
            margin.stand_beside(boxes[first].united(boxes[last]))
        self.updateGeometry()
