import contextlib
import struct
import zlib
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtGui import QImage

from tests.screenshots.drawing import blank, draw_board, encoded, game
from wordhive.errors import InputError
from wordhive.screenshots.decode import (
    is_image,
    pixels_from_bytes,
    pixels_from_file,
)
from wordhive.ui.pictures import pixels_from_image


def png_claiming(width, height):
    """A tiny file whose header alone is of that size."""
    data = encoded(blank(1, 1, "white"))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", ["png", "jpeg", "bmp", "webp", "tiff"])
def test_a_file_is_known_by_its_content_not_its_name(tmp_path, kind):
    path = tmp_path / "skärm bild.gif"
    image = blank(50, 30, "#2060c0")
    image.setPixel(40, 20, 0xFF123456)
    path.write_bytes(encoded(image, kind, 100))
    assert is_image(path)
    pixels = pixels_from_file(path)
    assert pixels.shape == (3, 30, 50)
    assert pixels[:, 1, 1].tolist() == pytest.approx([0x20, 0x60, 0xC0], abs=2)


@pytest.mark.parametrize(
    "text", ["", "BMX\nBMXER\n" * 9, "P1\n1 1\n0\n", '<svg xmlns="http://www.w3.org/2000/svg"/>']
)
def test_text_is_no_image(tmp_path, text):
    path = tmp_path / "words.png"
    path.write_text(text)
    assert not is_image(path)
    with pytest.raises(InputError, match=r'"words\.png" is not a PNG'):
        pixels_from_file(path)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    assert not is_image(tmp_path)
    with pytest.raises(InputError, match="it is not a file"):
        pixels_from_file(tmp_path)
    with pytest.raises(InputError, match=r'"gone\.png" cannot be read: there is no such file'):
        pixels_from_file(tmp_path / "gone.png")


def test_too_many_pixels_are_refused_from_the_header():
    with pytest.raises(InputError, match="8,000 × 5,001 pixels, and the limit is 40 million"):
        pixels_from_bytes(png_claiming(8000, 5001))
    with pytest.raises(InputError, match="damaged"):
        pixels_from_bytes(png_claiming(8000, 5000))


def test_the_clipboard_has_the_same_limit():
    with pytest.raises(InputError, match="too large"):
        pixels_from_image(QImage(8000, 5001, QImage.Format.Format_Mono))
    with pytest.raises(InputError, match="empty"):
        pixels_from_image(QImage())


def test_a_file_cut_short_is_refused():
    data = encoded(draw_board(game("CRIMP", "SLATE")))
    with pytest.raises(InputError, match="damaged or cut short"):
        pixels_from_bytes(data[: len(data) // 2])


@pytest.mark.parametrize(
    "layout", ["RGB32", "RGB888", "RGB16", "Indexed8", "ARGB32_Premultiplied", "RGBA64"]
)
def test_any_pixel_layout_and_any_size_give_the_same_colours(layout):
    image = blank(1001, 601, "#ff0000")
    image.setPixel(1000, 600, 0xFF0000FF)
    pixels = pixels_from_image(image.convertToFormat(QImage.Format[f"Format_{layout}"]))
    assert pixels[:, 600, 999:].T.tolist() == [[255, 0, 0], [0, 0, 255]]


def test_transparency_is_laid_on_white():
    image = blank(3, 1, "transparent")
    image.setPixel(1, 0, 0x80000000)
    image.setPixel(2, 0, 0xFF000000)
    assert pixels_from_image(image)[0, 0].tolist() == [255, 127, 0]


def test_an_alpha_channel_of_nothing_but_zeros_is_ignored():
    assert pixels_from_image(blank(1, 1, "#00102030")).ravel().tolist() == [0x10, 0x20, 0x30]


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("mode", "value", "kind", "colour"),
    [
        ("I;16", 0x8080, "png", [128, 128, 128]),
        ("I;16B", 0x8080, "tiff", [128, 128, 128]),
        ("1", 1, "png", [255, 255, 255]),
        ("P", (10, 200, 30), "gif", [10, 200, 30]),
        ("CMYK", (255, 0, 255, 0), "jpeg", [0, 255, 0]),
        ("LA", (0, 128), "png", [127, 127, 127]),
        ("RGBA", (16, 32, 48, 0), "png", [16, 32, 48]),
    ],
)
def test_each_way_of_storing_a_colour_gives_that_colour(mode, value, kind, colour):
    pixels = pixels_from_bytes(saved(Image.new(mode, (8, 8), value), kind))
    assert pixels[:, 4, 4].tolist() == pytest.approx(colour, abs=1)


def test_a_palettes_transparent_colour_is_white():
    image = Image.new("P", (2, 1), (0, 0, 0))
    image.putpixel((1, 0), (9, 9, 9))
    assert pixels_from_bytes(saved(image, "gif", transparency=0))[0, 0].tolist() == [255, 9]


def test_a_photo_is_turned_as_its_exif_says():
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = encoded(blank(16, 8, "white"), "jpeg")
    turned = data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:]
    assert pixels_from_bytes(turned).shape == (3, 16, 8)


@given(
    kind=st.sampled_from(["png", "jpeg", "bmp", "webp", "tiff"]),
    start=st.integers(0, 200),
    junk=st.binary(max_size=12),
    cut=st.booleans(),
)
def test_a_damaged_file_gives_pixels_or_one_line(kind, start, junk, cut):
    data = encoded(blank(9, 9, "teal"), kind)
    rest = b"" if cut else data[start + len(junk) :]
    with contextlib.suppress(InputError):
        assert len(pixels_from_bytes(data[:start] + junk + rest)) == 3
