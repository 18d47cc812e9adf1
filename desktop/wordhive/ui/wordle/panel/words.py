"""The ways in which the panel shows words: as tiles, on a button, in a field and in tables."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from wordhive.phrases import percent
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import (
    STRETCH,
    Part,
    column,
    dressed,
    frame,
    label,
    row,
    scroller,
    yielding,
)
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.wordle.faces import draw_word
from wordhive.ui.wordle.fields import LetterField
from wordhive.ui.workspace import Workspace
from wordhive.wordle.colours import COLOUR_NAMES, Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.groups import Group
from wordhive.wordle.notes import Move
from wordhive.wordle.screen import Screen

_MOST_WORDS_WRITTEN = 60
_WORDS_IN_A_LINE = 6
_GAP = 8
_LINES_COMPARED = 40
_LOWEST_SCROLLER = 64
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
    make: Callable[[Move, bool], None]
    """A move that a screen offered, and whether even a finished game should take it."""


def put(target: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    target.setText(text)
    target.setVisible(bool(text))


def scrolling(*parts: Part) -> QLayout:
    """These parts from the top down, with one scroll bar when they do not fit."""
    content = frame(column(*parts, STRETCH, spacing=10))
    content.setContentsMargins(0, 0, 2, 0)
    return column(yielding(scroller(content), _LOWEST_SCROLLER))


class WordTiles(QWidget):
    def __init__(self, name: str, side: int, abreast: int = 1) -> None:
        super().__init__()
        self._name, self._side, self._abreast = name, side, abreast
        self._rows: Sequence[tuple[str, str]] = ()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Sequence[tuple[str, str]]) -> None:
        """Each a word and its colours, which may be ''."""
        size, self._rows = self.sizeHint(), rows
        self.setAccessibleName(", ".join([self._name, *dict(rows)]))
        self.setAccessibleDescription("; ".join(_colour_names(each) for _, each in rows if each))
        if size != self.sizeHint():
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        length = max((len(word) for word, _ in self._rows), default=0)
        across = min(len(self._rows), self._abreast)
        down = max(1, math.ceil(len(self._rows) / self._abreast))
        return QSize(max(0, across * (length * self._side + _GAP) - _GAP), down * self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        for number, (word, colours) in enumerate(self._rows):
            down, across = divmod(number, self._abreast)
            step = (self.width() + _GAP) / min(len(self._rows), self._abreast)
            box = QRectF(across * step, down * self._side, step - _GAP, self._side)
            draw_word(painter, box, word, colours)


class WordField(LetterField):
    """It takes one word of the game."""

    def __init__(self, name: str, example: str) -> None:
        super().__init__(name, example)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("Try a word") + 22)

    @property
    def word(self) -> str:
        """Its text, once that is a whole word."""
        return self.text() if len(self.text()) == self.maxLength() else ""

    def put_away(self) -> None:
        """Were it hidden with the focus, that would pass to some control, and scroll to it."""
        self.clearFocus()
        self.clear()

    def use(self, screen: Screen) -> None:
        self.letters.spelling = screen.spelling
        if self.maxLength() != screen.game.rules.length:
            self.setMaxLength(screen.game.rules.length)


class Trial(QWidget):
    """The verdict on the word in `field`, which its owner places. It hides while there is none."""

    def __init__(self, name: str, example: str, owner: Owner) -> None:
        super().__init__()
        self._screen: Screen | None = None
        self._judging = owner.workspace.task(owner.workspace.searching, self)
        self._verdict = label(wrap=True)
        self._play = PlayButton(owner, "small")
        self.field = WordField(name, example)
        self.field.textChanged.connect(self._judge)
        self.field.returnPressed.connect(self._play.click)
        self.setLayout(row((self._verdict, 1), self._play))
        self.hide()

    def draw(self, screen: Screen) -> None:
        """A word is in mind for one turn."""
        before, self._screen = self._screen, screen
        self.field.use(screen)
        if before and before.game.guesses != screen.game.guesses:
            self.field.clear()
        elif screen is not before:
            self._judge()

    def clear(self) -> None:
        self._screen = None
        self.field.clear()

    def _judge(self) -> None:
        word = self._play.word = self.field.word if self._screen else ""
        self._judging.cancel()
        self.setVisible(bool(word))
        self._verdict.setText(word and "Working it out…")
        self._play.setAccessibleName(f"Play {word}")
        if self._screen and word:
            self._judging.start(partial(self._screen.verdict, word), self._verdict.setText)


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
        self._every_column = columns
        yielding(self, 2 * self.row_height)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_words(self, items: Sequence[Any], letters: int) -> None:
        """The first column fits so many letters. Any other that is the same on every line goes."""
        first, *others = self._every_column
        others = [each for each in others if not _is_constant(each, items)]
        columns = [replace(first, widest="N" * letters if others else ""), *others]
        is_reshaped, self.columns = columns != self.columns, columns
        self.show_items(items)
        if is_reshaped:
            self.measure()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click played a word, and by the second another is under the pointer.
        self._clicked_with = Qt.MouseButton.NoButton


class GroupsTable(PlayingTable):
    """Each colouring that a word could get, with its chance and its words."""

    def __init__(self, owner: Owner) -> None:
        columns = [
            Column("Colours", lambda group: _colour_names(group.colours), picture=self._draw),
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

    def fill(self, shows_obscure: bool) -> None:
        self._shows_obscure = shows_obscure
        shown = [group for group in self._groups if self._size(group)]
        self.show_words(shown, min(2 * len(self.word), _WIDEST_TILES))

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


def _is_constant(shown: Column, items: Sequence[Any]) -> bool:
    """Judged by the first lines and the last. A blank column troubles nobody."""
    if len(items) < 2 or not (first := shown.text(items[0])):
        return False
    return all(shown.text(item) == first for item in (items[-1], *items[1:_LINES_COMPARED]))


def _colour_names(colours: str) -> str:
    return " ".join(COLOUR_NAMES[colour] for colour in colours)
