"""The ways in which the panel shows words: as tiles, on a button and in tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from wordhive.phrases import percent
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import dressed, yielding
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.wordle.faces import draw_word
from wordhive.ui.workspace import Workspace
from wordhive.wordle.colours import COLOUR_NAMES, Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.groups import Group

_MOST_WORDS_WRITTEN = 60
_WORDS_IN_A_LINE = 6
_WIDEST_TILES = 16
"""In letters' widths, of which a tile takes two."""


@dataclass(frozen=True)
class Owner:
    """The panel as its views see it: what they work with, and what it does with a word."""

    session: Session[WordleGame]
    workspace: Workspace
    play: Callable[[str], None]
    play_row: Callable[[int, Row], None]
    """With its colours on one board."""
    show_menu: Callable[[str, QPoint], None]


class WordTiles(QWidget):
    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self._name, self._side = name, side
        self._rows: Sequence[tuple[str, str]] = ()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Sequence[tuple[str, str]]) -> None:
        """Each a word and its colours, which may be ''."""
        self._rows = rows
        self.setAccessibleName(", ".join([self._name, *(word for word, _ in rows)]))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        length = max((len(word) for word, _ in self._rows), default=0)
        return QSize(length, max(1, len(self._rows))) * self._side

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        for number, (word, colours) in enumerate(self._rows):
            draw_word(
                painter, QRectF(0, number * self._side, self.width(), self._side), word, colours
            )


class PlayButton(QPushButton):
    """It plays its `word`, while it has one."""

    def __init__(self, owner: Owner, role: str) -> None:
        super().__init__("Play it")
        self.word = ""
        dressed(self, lambda: owner.play(self.word) if self.word else None, role)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click played the word, and by the second it stands for another."""


class PlayingTable(Table):
    """A click on a row plays it."""

    def __init__(self, name: str, columns: Sequence[Column], *, titled: bool = False) -> None:
        super().__init__(name, columns, titled=titled)
        yielding(self, 2 * self.row_height)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def fit_first_column(self, letters: int) -> None:
        """Make it just wide enough, and leave the rest to the others."""
        first, *others = self.columns
        if others and first.widest != "N" * letters:
            self.columns = [replace(first, widest="N" * letters), *others]
            self.measure()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click played a word, and by the second another is under the pointer.
        self._clicked_with = Qt.MouseButton.NoButton


class GroupsTable(PlayingTable):
    """Each colouring that a word could get, with its chance and its words."""

    def __init__(self, owner: Owner) -> None:
        columns = [
            Column("Colours", _colour_names, picture=self._draw),
            Column("Chance", lambda group: percent(group.chance), "100%", is_figure=True),
            Column("Words", self._words, in_full=self._words_in_lines),
        ]
        super().__init__("Groups", columns)
        self.word, self._board, self._shows_obscure = "", 0, False
        self._groups: Sequence[Group] = ()
        self.picked.connect(
            lambda at: owner.play_row(self._board, Row(self.word, self.items[at.row()].colours))
        )

    def take(self, word: str, board: int, groups: Sequence[Group]) -> None:
        self.word, self._board, self._groups = word, board, groups
        self.fit_first_column(min(2 * len(word), _WIDEST_TILES))

    def fill(self, shows_obscure: bool) -> None:
        self._shows_obscure = shows_obscure
        self.show_items([group for group in self._groups if self._size(group)])

    def _size(self, group: Group) -> int:
        return len(group.words) if self._shows_obscure else group.likely

    def _listed(self, group: Group) -> list[str]:
        size, lexicon = self._size(group), group.words.lexicon
        words = list(map(lexicon.as_spelled, group.words[: min(size, _MOST_WORDS_WRITTEN)]))
        return [*words, "…"] if size > len(words) else words

    def _words(self, group: Group) -> str:
        size, words = self._size(group), " ".join(self._listed(group))
        return f"{size:,}: {words}" if size > 1 else words

    def _words_in_lines(self, group: Group) -> str:
        words, step = self._listed(group), _WORDS_IN_A_LINE
        return "\n".join(" ".join(words[n : n + step]) for n in range(0, len(words), step))

    def _draw(self, painter: QPainter, box: QRectF, group: Group) -> None:
        draw_word(painter, box.adjusted(0, 1, 0, -1), self.word, group.colours)


def _colour_names(group: Group) -> str:
    return " ".join(COLOUR_NAMES[colour] for colour in group.colours)
