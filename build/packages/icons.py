"""The one drawn icon, in each system's format."""

import struct
from pathlib import Path

from packages.places import ROOT, WORK

SVG = ROOT / "resources/icons/wordhive.svg"
_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
ICO = WORK / "wordhive.ico"


def png(size: int) -> bytes:
    # Imported here, so that wrapping a frozen program needs no Qt.
    from PySide6.QtCore import QBuffer, QSize
    from PySide6.QtGui import QImageReader, QImageWriter

    reader, buffer = QImageReader(str(SVG)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise RuntimeError(f"The icon cannot be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def write_ico() -> Path:
    directory, images = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        image, offset = png(size), 6 + 16 * len(_ICO_SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    ICO.write_bytes(directory + images)
    return ICO


def write_icns() -> Path:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    path = WORK / "wordhive.icns"
    path.write_bytes(chunk(b"icns", b"".join(chunk(k, png(n)) for k, n in _ICNS_KINDS.items())))
    return path
