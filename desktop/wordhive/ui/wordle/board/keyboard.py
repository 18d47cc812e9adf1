"""The on-screen keyboard, in the alphabet of the list."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from wordhive.ui.message import Action
from wordhive.ui.theme import bold, theme
from wordhive.ui.wordle.board.geometry import cell_of
from wordhive.ui.wordle.faces import draw_face, fill_box
from wordhive.wordle.colours import COLOUR_NAMES, GREY
from wordhive.wordle.game import WordleGame
from wordhive.words.letters import ENGLISH

_LAYOUTS = (
    ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
    ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
)
_LONGEST_ROW = 13
_GAP = 4
_WIDEST_KEY = 62
_TALLEST_KEY, _TALLEST_KEY_UNDER_SEVERAL = 60, 38
_BACKSPACE_WIDTH = 1.6
UNUSED, SOLVED = "unused", "solved"
_RADIUS = 5


def key_rows(alphabet: str) -> list[str]:
    """The familiar layout that holds most of the letters, with the others fitted in after it."""
    layout = max(_LAYOUTS, key=lambda rows: len(set("".join(rows)) & set(alphabet)))
    rows = ["".join(letter for letter in row if letter in alphabet) for row in layout]
    others = [letter for letter in alphabet if letter not in "".join(rows)]
    rows += [""] * max(0, math.ceil(len(alphabet) / (_LONGEST_ROW - 1)) - len(rows))
    for letter in others:
        rows[min(range(len(rows)), key=lambda n: len(rows[n]) + (n == len(rows) - 1) * 2)] += letter
    return rows


class Key(QAbstractButton):
    """Each board's colour is on a part of its face."""

    def __init__(self, text: str, name: str, act: Action, parent: QWidget) -> None:
        super().__init__(parent, text=text)
        self.clicked.connect(lambda: act())
        self._name = name
        self._colours: Sequence[str] = (UNUSED,)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # With a keyboard, one types the letter.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.show()

    def show_colours(self, colours: Sequence[str]) -> None:
        """For each board a colour, UNUSED or SOLVED."""
        names = (COLOUR_NAMES.get(colour, colour) for colour in colours)
        self.setAccessibleName(", ".join([self._name, *names]))
        if colours != self._colours:
            self._colours = colours
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.6 if self.isDown() else 0.82 if self.underMouse() else 1)
        painter.setFont(bold(self.font(), min(box.width() * 0.5, box.height() * 0.4)))
        if set(self._colours) <= {UNUSED, SOLVED}:
            fill_box(painter, box, theme().key, _RADIUS)
            painter.setPen(theme().text)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())
        elif len(self._colours) == 1:
            draw_face(painter, box, self.text(), self._colours[0], _RADIUS)
        else:
            self._draw_parts(painter, box)

    def _draw_parts(self, painter: QPainter, box: QRectF) -> None:
        """A part for each board, laid out as the boards are."""
        face = QPainterPath()
        face.addRoundedRect(box, _RADIUS, _RADIUS)
        painter.setClipPath(face)
        down = 2 if len(self._colours) > 2 else 1
        width, height = box.width() * down / len(self._colours), box.height() / down
        for board, colour in enumerate(self._colours):
            x, y = cell_of(board, down)
            part = QRectF(x * width, y * height, width, height).toAlignedRect()
            painter.fillRect(part, QColor(theme().tile(colour)[0]))
        painter.setPen(theme().tile(GREY)[1])
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class Keyboard(QWidget):
    def __init__(self, type_letter: Callable[[str], None], erase: Action) -> None:
        super().__init__()
        self._type = type_letter
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._alphabet = ""
        self._rows: list[list[Key]] = []
        self._game = WordleGame()
        self._backspace = Key("⌫", "Backspace", erase, self)
        self.set_alphabet(ENGLISH)

    def set_alphabet(self, alphabet: str) -> None:
        if alphabet == self._alphabet:
            return
        self._alphabet = alphabet
        for old in chain(*self._rows):
            old.setParent(None)
            old.deleteLater()
        self._rows = [
            [Key(letter, f"Key {letter}", partial(self._type, letter), self) for letter in row]
            for row in key_rows(alphabet)
        ]
        self.show_game(self._game)
        self.setMinimumSize(260, 25 * len(self._rows))
        self._arrange()

    def show_game(self, game: WordleGame) -> None:
        """A solved board rests while others are open."""
        self._game = game
        tallest = _TALLEST_KEY if game.rules.boards == 1 else _TALLEST_KEY_UNDER_SEVERAL
        self.setMaximumHeight(tallest * len(self._rows))
        boards = [
            None if solved_in and not game.is_over else game.letter_colours(board)
            for board, solved_in in enumerate(game.solved_in)
        ]
        for key in chain(*self._rows):
            key.show_colours([SOLVED if b is None else b.get(key.text(), UNUSED) for b in boards])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        rows = [[(key, 1.0) for key in row] for row in self._rows]
        rows[-1].append((self._backspace, _BACKSPACE_WIDTH))
        widths = [sum(width for _, width in row) for row in rows]
        unit = min(_WIDEST_KEY, (self.width() + _GAP) / max(*widths, 9))
        height = (self.height() + _GAP) // len(rows)
        for number, (row, total) in enumerate(zip(rows, widths, strict=True)):
            left = (self.width() + _GAP - total * unit) / 2
            for key, width in row:
                pixels = round(left + width * unit) - round(left)
                key.setGeometry(round(left), number * height, pixels - _GAP, height - _GAP)
                left += width * unit
