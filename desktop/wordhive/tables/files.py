"""The files at a path: one, or those of a folder or a zip archive. Any may be gzipped."""

import codecs
import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from wordhive.errors import InputError, quoted
from wordhive.job import Job
from wordhive.tables.text import PIECE_SIZE, Text, release

USUAL_LIMIT = 20_000_000
MAX_FILES = 100_000
_MAX_ARCHIVE_BYTES = 500_000_000
_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
_NOT_DATA = ("readme", "licence", "license", "copying")
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "a workbook or a document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xfd7zXZ": "an xz archive",
    b"SQLite format 3": "a database",
    bytes(4): "binary data",
}


class Source(NamedTuple):
    name: str
    read: Callable[[], Text]


def read_text(path: Path | str, limit: int = USUAL_LIMIT) -> str:
    """A file's text, with `\\n` for every line end. `limit` is in bytes, after unpacking."""
    return read_file(Path(path), limit, Job()).whole()


def read_file(path: Path, limit: int, job: Job) -> Text:
    """One file, which may be alone in a zip archive."""
    if path.is_dir():
        raise InputError(f"{_label(path)} is a folder, not a file.")
    sources = find_sources(path, limit, job)
    if len(sources) != 1:
        raise InputError(f"{_label(path)} holds {len(sources):,} files: unpack it, and choose one.")
    return sources[0].read()


def find_sources(path: Path, limit: int, job: Job) -> list[Source]:
    """The path itself is opened only once, so it may be a pipe."""

    def source(name: str, label: str, opener: Callable[[], IO[bytes]]) -> Source:
        return Source(name, lambda: _as_text(label, _load(label, opener, limit, job)))

    if path.is_dir():
        files = files_under(path, job)
        return [source(file.name, _label(file), partial(_open, file)) for file in files]
    label = _label(path)
    pieces = _load(label, partial(_open, path), limit, job)
    if not pieces[0].startswith(_ZIP):
        return [Source(path.name, lambda: _as_text(label, pieces, _declared_encoding(path)))]
    archive = _open_zip(label, pieces)
    names = [name for name in sorted(archive.namelist()) if not name.endswith("/")]
    return [
        source(name, f"{quoted(name, 80)} in {label}", partial(archive.open, name))
        for name in names
        if _may_be_data(PurePath(name))
    ]


def _as_text(label: str, pieces: list[bytes], encoding: str | None = None) -> Text:
    for signature, kind in _NOT_TEXT.items():
        if pieces[0].startswith(signature):
            raise InputError(f"{label} is {kind}, not plain text: save it as text or CSV.")
    if pieces[0].startswith((b"ftyphei", b"ftypmif"), 4):
        raise InputError(f"{label} is a HEIC picture, not plain text.")
    return Text(label, pieces, encoding) if encoding else Text.decode(label, pieces)


def _declared_encoding(path: Path) -> str | None:
    """That of a Hunspell dictionary, which the affix file beside it names."""
    if path.suffix.lower() != ".dic":
        return None
    try:
        with path.with_suffix(".aff").open("rb") as affixes:
            head = affixes.read(PIECE_SIZE)
        declared = re.search(rb"(?m)^SET\s+(?:microsoft-)?((?:ISO|KOI|cp)[\w-]+)", head)
        return codecs.lookup(declared[1].decode()).name if declared else None
    except (OSError, LookupError):
        return None


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _label(path: Path) -> str:
    return quoted(path.name or str(path), 80)


def _may_be_data(path: PurePath) -> bool:
    is_hidden = any(part.startswith(".") for part in path.parts)
    return not is_hidden and path.stem.lower() not in _NOT_DATA


def files_under(folder: Path, job: Job) -> list[Path]:
    files = []
    for seen, path in enumerate(folder.rglob("*")):
        job.check()
        if seen > MAX_FILES:
            raise InputError(f"{_label(folder)} holds over {MAX_FILES:,} files.")
        if _may_be_data(path.relative_to(folder)) and path.is_file():
            files.append(path)
    return sorted(files)


def _open_zip(label: str, pieces: list[bytes]) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(b"".join(pieces)))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise InputError(f"{label} is a damaged zip archive, workbook or document.") from None
    if not _OFFICE_PARTS.isdisjoint(archive.namelist()):
        raise InputError(f"{label} is a workbook or a document: save it as text or CSV first.")
    if sum(member.file_size for member in archive.infolist()) > _MAX_ARCHIVE_BYTES:
        raise InputError(f"{label} is too large: over {_MAX_ARCHIVE_BYTES / 1e6:g} MB unpacked.")
    return archive


def _load(label: str, opener: Callable[[], IO[bytes]], limit: int, job: Job) -> list[bytes]:
    try:
        with opener() as stream:
            pieces = _read_pieces(label, stream.read, limit, job)
        if pieces[0].startswith(_GZIP):
            unpacked = gzip.GzipFile(fileobj=io.BytesIO(b"".join(pieces)))
            return _read_pieces(label, unpacked.read, limit, job)
        return pieces
    except FileNotFoundError as error:
        raise InputError(f"There is no file {quoted(str(error.filename), 200)}.") from None
    except (gzip.BadGzipFile, zipfile.BadZipFile, EOFError, zlib.error) as error:
        raise InputError(f"{label} is a damaged or incomplete archive.") from error
    except RuntimeError as error:
        raise InputError(f"{label} is encrypted, or packed in an unusual way.") from error
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise InputError(f"{label} cannot be read: {reason.lower()}.") from error


def _read_pieces(label: str, read: Callable[[int], bytes], limit: int, job: Job) -> list[bytes]:
    pieces, size = [], 0
    while size <= limit and (piece := read(PIECE_SIZE)):
        job.check()
        pieces.append(piece)
        size += len(piece)
    if size > limit:
        release(pieces)
        raise InputError(f"{label} is too large: over {limit / 1e6:g} MB unpacked.")
    if not pieces:
        raise InputError(f"{label} is empty.")
    return pieces
