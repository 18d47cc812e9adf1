"""Image files as pixels. Pillow is imported only when there is one to open."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
from numpy.typing import NDArray

from wordhive.errors import InputError, quoted
from wordhive.screenshots.pixels import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 40_000_000
"""An 8K screen has 33 million."""

# Pillow also takes some kinds of text and documents for images, which no screenshot is.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
# What phones save and we do not open, by the bytes that follow a file's first four.
_PHONE_FORMATS = {
    b"ftypheic": "HEIC",
    b"ftypheix": "HEIC",
    b"ftypmif1": "HEIF",
    b"ftypavif": "AVIF",
}
_EXIF, _TIME_TAKEN = 0x8769, 0x9003

# A damaged file is reported by InputError, so Pillow need not warn of it too.
warnings.filterwarnings("ignore", module=r"PIL\.")


def is_image(path: Path) -> bool:
    """Whether a file starts as an image does, whatever its name."""
    try:
        with _opened(path) as file:
            return bool(_phone_format(file) or _header(file))
    except InputError:
        return False


def pixels_from_file(path: Path) -> Pixels:
    with _opened(path) as file:
        return _decoded(file, quoted(path.name))


def time_taken(path: Path) -> str:
    """As its EXIF has it, such as "2026:02:03 08:01:10". Empty if it has none."""
    with _opened(path) as file, suppress(Exception):  # Each format fails in ways of its own.
        image = _header(file)
        return str(image.getexif().get_ifd(_EXIF).get(_TIME_TAKEN, "")) if image else ""
    return ""


def pixels_from_bytes(data: bytes, name: str = "What was pasted") -> Pixels:
    return _decoded(BytesIO(data), name)


def check_size(width: int, height: int, name: str) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(
            f"{name} is too large: it has {width:,} × {height:,} pixels, "
            f"and the limit is {MAX_PIXELS // 1_000_000} million."
        )


def on_white(channels: NDArray[np.uint8]) -> Pixels:
    """Red, green, blue and alpha planes, made opaque in place."""
    pixels, alpha = channels[:3], channels[3]
    # Some programs fill the clipboard with an alpha channel that is all zero and means nothing.
    if alpha.any() and alpha.min() < 255:
        for plane in pixels:
            plane[:] = 255 - np.multiply(255 - plane, alpha, dtype=np.uint16) // 255
    return pixels


def _opened(path: Path) -> BinaryIO:
    try:
        # Opening a pipe or a device could wait for ever.
        if path.is_file():
            return path.open("rb")
        reason = "it is not a file" if path.exists() else "there is no such file"
    except OSError as error:
        reason = error.strerror or str(error)
    raise InputError(f"{quoted(path.name or str(path))} cannot be read: {reason.lower()}.")


def _phone_format(file: BinaryIO) -> str | None:
    return _PHONE_FORMATS.get(file.read(12)[4:])


def _header(file: BinaryIO) -> "Image | None":
    """The image with its pixels still unread, or None if the file is no image."""
    # Without these two, Pillow would load every format that it knows.
    from PIL import Image, TiffImagePlugin, WebPImagePlugin  # noqa: F401

    Image.MAX_IMAGE_PIXELS = None  # Ours is lower, and `check_size` explains it.
    try:
        return Image.open(file, formats=_FORMATS)
    except Exception:  # Each format fails in ways of its own.
        return None


def _decoded(file: BinaryIO, name: str) -> Pixels:
    from PIL import ImageOps

    if kind := _phone_format(file):
        raise InputError(f"{name} is in the {kind} format: save it as PNG or JPEG.")
    image = _header(file)
    if image is None:
        raise InputError(f"{name} is not a PNG, JPEG, WebP, GIF, BMP or TIFF image.")
    check_size(*image.size, name)
    try:
        ImageOps.exif_transpose(image, in_place=True)
        return _pixels(image)
    except Exception as error:
        raise InputError(f"{name} is damaged or cut short.") from error


def _pixels(image: "Image") -> Pixels:
    if image.mode.startswith("I;16"):  # Pillow would clip these greys, not scale them.
        return np.stack([(np.asarray(image) >> 8).astype(np.uint8)] * 3)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    channels = np.empty((len(mode), image.height, image.width), dtype=np.uint8)
    for plane, band in zip(channels, mode, strict=True):
        plane[:] = np.asarray(image.getchannel(band))
    return on_white(channels) if mode == "RGBA" else channels
