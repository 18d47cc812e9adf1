"""Draw the letters that screenshots are matched with: `python -m build.render_letter_shapes`.

It needs npm on PATH, and a Qt that reads WOFF fonts, as it does on Linux.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import ascii_letters

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QRawFont

from wordhive.bundle import RESOURCES
from wordhive.screenshots.ink.shapes import CAP_HEIGHT, FRAME, SHAPES_FILE
from wordlists.recipes.sources import NPM, fetch


@dataclass(frozen=True)
class Family:
    """A typeface as npm's @fontsource packs it."""

    name: str
    version: str
    weights: tuple[int, ...]
    sha256: str


FAMILIES = (
    # Close to the Times' own Franklin.
    Family(
        "libre-franklin",
        "5.3.0",
        (500, 700, 800),
        "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7",
    ),
    # The first Wordle asked for Clear Sans, and mostly got Helvetica or Arial, which Arimo follows.
    Family(
        "clear-sans",
        "5.3.0",
        (500, 700),
        "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b",
    ),
    Family(
        "arimo",
        "5.3.0",
        (400, 700),
        "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f",
    ),
    # Like the system faces that other sites use.
    Family(
        "roboto",
        "5.3.0",
        (500, 700),
        "77620f437249772e381698224ea1bddd01c985ecd60267a63ddc96b9eb9348f7",
    ),
    Family(
        "inter",
        "5.3.1",
        (500, 800),
        "8c63282ca89707fe1cea095ef2f058818d401d5272ca7d5bdbf2b779de85dc65",
    ),
    Family(
        "open-sans",
        "5.3.0",
        (500, 700),
        "95e6dd90f5860d0de22f791b6d802598743762c62e4894bfa26f80b1ea0cf3f5",
    ),
    Family(
        "source-sans-3",
        "5.3.2",
        (700,),
        "099695dd1c15b84df121fc4ee650558c6b0b7bb41889a5ad8181143ab381850c",
    ),
    Family(
        "montserrat",
        "5.3.0",
        (500, 700),
        "919dce59bbe45ace8a517c1e9de5076282bfeb97e8aa8f5f2dc989451c14c7cb",
    ),
    # For a shallow M, other tails on Q, a one-storey small A, and serifs.
    Family(
        "roboto-mono",
        "5.3.0",
        (700,),
        "9825f59e72dab7ef3f96e6af79407d97844ba50927ae57f2c9c60199daa9ef62",
    ),
    Family(
        "ibm-plex-sans",
        "5.3.0",
        (600,),
        "232592af20ae413026cc705fc9c104135fb760432fd710f06a02c39e062d3213",
    ),
    Family(
        "fira-sans",
        "5.3.0",
        (600,),
        "2231966721c4c3f70194c336dd11428e15139bd902cac415528715028c9cd5a9",
    ),
    Family(
        "poppins",
        "5.3.1",
        (600,),
        "53bade8f81e1527273455c9299d97b1aa91b74f68014bffae6f3583d73de66c1",
    ),
    Family(
        "roboto-slab",
        "5.3.0",
        (700,),
        "45d42c2f30be7fa361c673a297cb75e151e977a57905e449d25875adf97e77f5",
    ),
)


# By the part of a font that has them. Few games use these, so few faces are enough.
OTHER_CAPITALS = {
    "latin": "ÁÀÂÃÄÅÆÇÉÈÊËÍÌÎÏÑÓÒÔÕÖØŒÚÙÛÜÝÐÞß",
    "latin-ext": "ĂĄĆČĎĘĚĞİŁŃŇŐŘŚŞȘŠŤȚŮŰŹŻŽ",
    "cyrillic": "АБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
}
WITH_OTHER_CAPITALS = ("arimo", "roboto", "inter", "open-sans")


def shapes_of(family: Family, folder: Path) -> Iterator[tuple[str, NDArray[np.uint8]]]:
    def font(part: str, weight: int) -> QRawFont:
        file = folder / f"files/{family.name}-{part}-{weight}-normal.woff"
        return QRawFont(QByteArray(file.read_bytes()), 200)

    parts = [("latin", weight, ascii_letters) for weight in family.weights]
    if family.name in WITH_OTHER_CAPITALS:
        parts += [(part, family.weights[-1], letters) for part, letters in OTHER_CAPITALS.items()]
    for part, weight, letters in parts:
        latin, face = font("latin", weight), font(part, weight)
        cap_height = latin.pathForGlyph(latin.glyphIndexesForString("H")[0]).boundingRect().height()
        for letter in letters:
            yield letter, draw(face, letter, CAP_HEIGHT / cap_height)


def draw(font: QRawFont, letter: str, scale: float) -> NDArray[np.uint8]:
    """White on black, centred by its advance and by the height of an H."""
    (glyph,) = font.glyphIndexesForString(letter)
    advance = font.advancesForGlyphIndexes([glyph])[0].x() * scale
    image = QImage(FRAME, FRAME, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate((FRAME - advance) / 2, (FRAME + CAP_HEIGHT) / 2)
        painter.scale(scale, scale)
        painter.fillPath(font.pathForGlyph(glyph), QColor("white"))
    return np.frombuffer(image.constBits(), dtype=np.uint8).reshape(FRAME, FRAME, 4)[..., 1].copy()


def main() -> None:
    application = QGuiApplication(["render_letter_shapes", "-platform", "offscreen"])
    drawn: list[tuple[str, NDArray[np.uint8]]] = []
    for family in FAMILIES:
        package = f"@fontsource/{family.name}@{family.version}"
        folder = fetch((*NPM, package), family.sha256) / "package"
        licence = (folder / "LICENSE").read_bytes()
        (RESOURCES / "licences" / f"{family.name}.txt").write_bytes(licence)
        drawn += shapes_of(family, folder)
    letters, shapes = zip(*drawn, strict=True)
    np.savez_compressed(SHAPES_FILE, letters=np.array(letters), shapes=np.array(shapes))
    application.shutdown()


if __name__ == "__main__":
    main()
