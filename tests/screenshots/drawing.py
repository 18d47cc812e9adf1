"""Boards and hives drawn as the games draw them. Drawing letters needs a Q(Gui)Application."""

import cmath
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QRawFont

from wordhive.wordle.colours import Row, colours_for

FONTS = {path.stem: path for path in sorted(Path(__file__).with_name("fonts").glob("*.ttf"))}
FONT = FONTS["work-sans"]
_KEYS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")


@dataclass(frozen=True)
class Theme:
    page: str
    text: str
    outline: str
    grey: str
    yellow: str
    green: str
    key: str
    cell: str
    centre: str = "#f7da21"
    letter: str = "#ffffff"
    shadow: str | None = None

    def fill(self, colour):
        return {"B": self.grey, "Y": self.yellow, "G": self.green}[colour]


LIGHT = Theme(
    "#ffffff", "#000000", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64", "#d3d6da", "#e6e6e6"
)
DARK = Theme("#121213", "#f8f8f8", "#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e", "#818384", "#38383d")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light high contrast": replace(LIGHT, yellow="#85c0f9", green="#f5793a"),
    "dark high contrast": replace(DARK, yellow="#85c0f9", green="#f5793a"),
}


@dataclass(frozen=True)
class Style:
    """How a game of several boards is drawn. Sizes are shares of a tile's width."""

    theme: Theme
    height: float = 1
    typing_height: float = 1
    gap: float = 0.08
    apart: float = 0.3
    """What is added to the gap between boards."""
    cap_height: float = 0.37
    rounding: float = 0
    empty: str | None = None
    """An empty tile's fill. With none, tiles are outlined."""
    typing: str | None = None
    lit_letter: str = "#000000"


_DORDLE = replace(LIGHT, outline="#000000", grey="#ffffff", yellow="#ffc433", green="#00c783")
_DORDLE_DARK = replace(_DORDLE, page="#000000", text="#ffffff", outline="#ffffff", grey="#000000")
_QUORDLE = replace(LIGHT, page="#fafafa", grey="#e4e4e7", yellow="#ffcc00", green="#00cc88")
_QUORDLE_DARK = replace(_QUORDLE, page="#1f2937", text="#ffffff", grey="#374151")
_OCTORDLE = replace(DARK, page="#191a1c", grey="#555e54", yellow="#ffdc66", green="#00bb33")
_LOW = {"height": 0.6, "typing_height": 1, "apart": 0.15, "rounding": 0.08}
_LOWER = {"height": 0.53, "typing_height": 0.7, "apart": 0.2, "rounding": 0.06, "cap_height": 0.32}
STYLES = {
    "dordle": Style(_DORDLE, gap=0.04, apart=0.2, cap_height=0.42),
    "dordle dark": Style(_DORDLE_DARK, gap=0.04, apart=0.2, cap_height=0.42),
    "quordle": Style(_QUORDLE, empty="#f1f1f2", typing="#d1d5db", **_LOW),
    "quordle dark": Style(_QUORDLE_DARK, empty="#111827", typing="#6b7280", **_LOW),
    "octordle": Style(_QUORDLE, empty="#e9ece9", typing="#c4c9c4", **_LOWER),
    "octordle dark": Style(_OCTORDLE, empty="#3a4238", typing="#8a9287", **_LOWER),
    "wordle": Style(LIGHT, apart=1.1, lit_letter="#ffffff"),
    "wordle dark": Style(DARK, apart=0.5, lit_letter="#ffffff"),
}


def game(answer, guesses) -> tuple[Row, ...]:
    """The rows for some guesses, given with spaces between."""
    return tuple(Row(guess, colours_for(guess, answer)) for guess in guesses.split())


def draw_board(
    rows: Sequence[Row],
    theme=LIGHT,
    *,
    typed="",
    tile=62,
    font=FONT,
    height=6,
    margin=0.4,
    keyboard=False,
) -> QImage:
    """A board `height` rows high. `tile` is in pixels, and `margin` in tiles."""
    length = len(rows[0].guess) if rows else 5
    pitch = 1.08 * tile
    width = max(length * pitch - 0.08 * tile, 8 * tile * keyboard) + 2 * margin * tile
    bottom = margin * tile + height * pitch - 0.08 * tile
    image = blank(width, bottom + (margin + 3.6 * keyboard) * tile, theme.page)
    left = (width - length * pitch + 0.08 * tile) / 2
    face = _face(font)
    with _painter(image) as painter:
        for number in range(height):
            for place in range(length):
                box = QRectF(left + place * pitch, margin * tile + number * pitch, tile, tile)
                if number < len(rows):
                    letter, colour = rows[number].tiles[place]
                    painter.fillRect(box, QColor(theme.fill(colour)))
                    if theme.shadow:
                        behind = box.center() + QPointF(1.5, 1.5)
                        _write(painter, face, letter, behind, 0.37 * tile, theme.shadow)
                    _write(painter, face, letter, box.center(), 0.37 * tile, theme.letter)
                else:
                    letter = typed[place : place + 1] if number == len(rows) else ""
                    _outline(painter, box, "#878a8c" if letter else theme.outline)
                    _write(painter, face, letter, box.center(), 0.37 * tile, theme.text)
        if keyboard:
            _keyboard(painter, face, rows, theme, QPointF(width / 2, bottom + 0.4 * tile), tile)
    return image


def turning(rows, turned, share=1.0, theme=LIGHT, **options) -> QImage:
    """So many tiles of the last row have turned over, and the next is at a share of its height."""
    image = draw_board(rows[:-1], theme, typed=rows[-1].guess, **options)
    entered = draw_board(rows, theme, **options)
    tile, pitch = 62, 1.08 * 62
    left, top = (image.width() - 5 * pitch) / 2, 0.4 * tile + (len(rows) - 1) * pitch - 2
    done = QRectF(left, top, turned * pitch, pitch)
    box = QRectF(done.right(), top, pitch, pitch)
    lost = (1 - share) * pitch / 2
    with _painter(image) as painter:
        face = image.copy(box.toRect())
        painter.fillRect(box, QColor(theme.page))
        painter.drawImage(box.adjusted(0, lost, 0, -lost), face)
        if turned:
            painter.drawImage(done, entered, done)
    return image


def games(answers, guesses) -> list[tuple[Row, ...]]:
    """For each answer, its rows until it is guessed. Both are given with spaces between."""
    return [game(answer, "".join(guesses.partition(answer)[:2])) for answer in answers.split()]


def draw_boards(
    boards: Sequence[Sequence[Row]],
    style: Style,
    *,
    typed="",
    tile=48,
    font=FONT,
    abreast=2,
    height=None,
    margin=0.4,
    keyboard=False,
) -> QImage:
    """Boards `height` rows high, or as high as the games have them for so many."""
    theme, played = style.theme, max(map(len, boards))
    length = len(boards[0][0].guess) if played else 5
    heights = [style.height] * (height or len(boards) + 5)
    if played < len(heights):
        heights[played] = style.typing_height
    tops = list(itertools.accumulate((size + style.gap for size in heights), initial=0))
    across, down = length * (1 + style.gap) + style.apart, tops[-1] + max(style.apart, 0.15)
    width = abreast * across - style.apart - style.gap
    bottom = margin + (math.ceil(len(boards) / abreast) - 1) * down + tops[-1]
    keys = 3 * (1 + style.gap) if keyboard else 0
    image = blank((width + 2 * margin) * tile, (bottom + keys + margin) * tile, theme.page)
    face = _face(font)

    def draw_tile(x, y, size, letter, fill, ink):
        box = QRectF(round(x * tile), round(y * tile), tile, round(size * tile))
        painter.setBrush(QColor(fill or theme.page))
        painter.drawRoundedRect(box, style.rounding * tile, style.rounding * tile)
        if not style.empty and (not fill or theme.grey == theme.page):
            _outline(painter, box, theme.outline)
        _write(painter, face, letter, box.center(), style.cap_height * tile, ink)

    with _painter(image) as painter:
        for number, rows in enumerate(boards):
            left, top = margin + number % abreast * across, margin + number // abreast * down
            is_open = not (rows and rows[-1].wins)
            for row, place in itertools.product(range(len(heights)), range(length)):
                look = "", style.empty, theme.text
                if row < len(rows):
                    letter, colour = rows[row].tiles[place]
                    is_lit = colour != "B" or style.lit_letter == "#ffffff"
                    look = letter, theme.fill(colour), style.lit_letter if is_lit else theme.text
                elif row == played and is_open:
                    look = typed[place : place + 1], style.typing, theme.text
                draw_tile(left + place * (1 + style.gap), top + tops[row], heights[row], *look)
        # The hardest keyboard, as Dordle has it: keys like tiles, right under the boards.
        for line, letters in enumerate(_KEYS if keyboard else ()):
            for place, letter in enumerate(letters):
                x = margin + width / 2 - 0.5 + (place - 4.5) * (1 + style.gap + style.apart / 9)
                fill = (theme.key, theme.green, style.empty)[ord(letter) % 3]
                draw_tile(x, bottom + 0.06 + line * (1 + style.gap), 1, letter, fill, theme.text)
    return image


def draw_hive(letters, theme=LIGHT, *, cell=90, font=FONT, margin=0.4, turn=0) -> QImage:
    """The centre first, then clockwise from the top. `cell` is a hexagon's height in pixels."""
    side = (3.16 + 2 * margin) * cell
    image = blank(side, side, theme.page)
    face = _face(font)
    middle = complex(side, side) / 2
    ring = [middle + cmath.rect(1.08 * cell, math.radians(turn + 60 * n - 90)) for n in range(6)]
    radius = cell / math.sqrt(3)
    with _painter(image) as painter:
        for letter, spot in zip(letters, [middle, *ring], strict=True):
            corners = [spot + cmath.rect(radius, math.radians(turn + 60 * n)) for n in range(6)]
            fill, ink = (theme.centre, "#000000") if spot == middle else (theme.cell, theme.text)
            painter.setBrush(QColor(fill))
            painter.drawPolygon(QPolygonF([QPointF(c.real, c.imag) for c in corners]))
            _write(painter, face, letter, QPointF(spot.real, spot.imag), 0.24 * cell, ink)
    return image


def blank(width, height, colour) -> QImage:
    image = QImage(round(width), round(height), QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def on_screen(image, width, height, colour="#5b7fa6") -> QImage:
    """The image in the middle of a larger one."""
    screen = blank(width, height, colour)
    with _painter(screen) as painter:
        painter.drawImage((width - image.width()) // 2, (height - image.height()) // 2, image)
    return screen


def veiled(image, colour, opacity) -> QImage:
    """As a page looks behind a dialog."""
    result = image.copy()
    with _painter(result) as painter:
        painter.setOpacity(opacity)
        painter.fillRect(result.rect(), QColor(colour))
    return result


def with_message(image, box: QRectF, theme=LIGHT, text="NOT A WORD") -> QImage:
    result = image.copy()
    with _painter(result) as painter:
        painter.setBrush(QColor(theme.text))
        painter.drawRoundedRect(box, 4, 4)
        size = min(0.25 * box.height(), 0.8 * box.width() / len(text))
        _write(painter, _face(FONT), text, box.center(), size, theme.page)
    return result


def encoded(image, kind="png", quality=-1) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    assert image.save(buffer, kind, quality)
    return buffer.data().data()


def as_jpeg(image, quality) -> QImage:
    return QImage.fromData(encoded(image, "jpeg", quality))


def _face(font):
    return QRawFont(QByteArray(Path(font).read_bytes()), 100)


def _painter(image):
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def _outline(painter, box, colour):
    half = box.width() / 62
    path = QPainterPath()
    path.addRect(box.adjusted(half, half, -half, -half))
    painter.strokePath(path, QPen(QColor(colour), 2 * half))


def _keyboard(painter, face, rows, theme, top, tile):
    fills = {letter: theme.fill(colour) for row in rows for letter, colour in row.tiles}
    for line, keys in enumerate(_KEYS):
        for place, key in enumerate(keys):
            corner = top + QPointF((place - len(keys) / 2) * 0.79 + 0.05, line * 1.06) * tile
            box = QRectF(corner.x(), corner.y(), 0.69 * tile, 0.94 * tile)
            painter.setBrush(QColor(fills.get(key, theme.key)))
            painter.drawRoundedRect(box, 0.06 * tile, 0.06 * tile)
            ink = theme.letter if key in fills else theme.text
            _write(painter, face, key, box.center(), 0.23 * tile, ink)


def _write(painter, face, text, centre, cap_height, colour):
    path, advance = QPainterPath(), 0
    for glyph in face.glyphIndexesForString(text):
        path.addPath(face.pathForGlyph(glyph).translated(advance, 0))
        advance += face.advancesForGlyphIndexes([glyph])[0].x()
    capital = face.pathForGlyph(face.glyphIndexesForString("H")[0])
    scale = cap_height / capital.boundingRect().height()
    painter.save()
    painter.translate(centre + QPointF(-advance * scale, cap_height) / 2)
    painter.scale(scale, scale)
    painter.fillPath(path, QColor(colour))
    painter.restore()
