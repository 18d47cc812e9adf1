"""Text from a file, however it was saved: any usual encoding, any line end, gzipped or not."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wordhive.errors import InputError, quoted
from wordhive.job import Job

USUAL_LIMIT = 20_000_000
WESTERN = "cp1252"
_PIECE = 1 << 16
_GZIP = b"\x1f\x8b"
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # Before UTF-16's mark, which it starts with.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, a workbook or a document",
    b"\xd0\xcf\x11\xe0": "a workbook or a document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xfd7zXZ": "an xz archive",
    b"SQLite format 3": "a database",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# A byte-order mark, which joined files have in the middle too, and DOS's end-of-file mark.
_MARKERS = ("\ufeff", "\x1a")
_ASCII = bytes(range(128))


def read_text(path: Path | str, limit: int = USUAL_LIMIT) -> str:
    """A file's text, with `\\n` for every line end. `limit` is in bytes, after unpacking."""
    return "".join(TextFile.read(Path(path), limit, Job()).stream(Job()))


def decode(data: bytes) -> str:
    """`read_text` for bytes that are already in hand."""
    return "".join(TextFile.of("The file", data, USUAL_LIMIT, Job()).stream(Job()))


@dataclass(frozen=True)
class TextFile:
    """A file's bytes, in pieces so small that no step on one holds up another thread."""

    label: str
    """What a message calls it."""
    pieces: list[bytes]
    encoding: str

    @classmethod
    def read(cls, path: Path, limit: int, job: Job, legacy: str | None = None) -> Self:
        """`legacy` names the encoding to use if it is not Unicode, where that is known."""
        label = quoted(path.name or str(path), 80)
        try:
            if path.is_dir():
                raise InputError(f"{label} is a folder, not a file.")
            with path.open("rb") as stream:
                return cls._load(label, _unpacked(stream, stream.peek()), limit, job, legacy)
        except FileNotFoundError:
            raise InputError(f"There is no file {quoted(str(path), 200)}.") from None
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise InputError(f"{label} cannot be read: {reason.lower()}.") from error

    @classmethod
    def of(cls, label: str, data: bytes, limit: int, job: Job) -> Self:
        return cls._load(label, _unpacked(io.BytesIO(data), data), limit, job, None)

    @classmethod
    def _load(
        cls, label: str, stream: io.BufferedIOBase, limit: int, job: Job, legacy: str | None
    ) -> Self:
        pieces: list[bytes] = []
        try:
            pieces.extend(_read_pieces(label, stream, limit, job))
            if not pieces:
                raise InputError(f"{label} is empty.")
            encoding = (
                _wide_encoding(pieces[0])
                or ("utf-8" if _is_utf8(pieces, job) else legacy)
                or _western_encoding(label, pieces)
            )
        except Exception:
            _free(pieces)
            raise
        return cls(label, pieces, encoding)

    def stream(self, job: Job) -> Iterator[str]:
        """The text, a piece at a time."""
        characters = codecs.getincrementaldecoder(self.encoding)("replace")
        decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        blank = True
        for done, piece in enumerate(self.pieces, start=1):
            job.report(done / len(self.pieces))
            text = _tidy(decoder.decode(piece, final=done == len(self.pieces)))
            blank = blank and not text.strip()
            yield text
        if blank:
            raise InputError(f"{self.label} is empty.")

    def drain(self, job: Job) -> Iterator[str]:
        """`stream` for the last time: each piece makes room for what is made of it."""
        for place, text in enumerate(self.stream(job)):
            self.pieces[place] = b""
            yield text

    def excerpts(self, count: int) -> list[str]:
        """Pieces from all through the text, but not the first. Each may start and end mid-word."""
        step = len(self.pieces) // count + 1
        return [_tidy(piece.decode(self.encoding, "replace")) for piece in self.pieces[1::step]]

    def release(self) -> None:
        _free(self.pieces)


def _free(pieces: list[bytes]) -> None:
    """One at a time: giving back hundreds of megabytes in one step would hold up other threads."""
    while pieces:
        pieces.pop()


def _unpacked(stream: io.BufferedIOBase, head: bytes) -> io.BufferedIOBase:
    return gzip.GzipFile(fileobj=stream) if head.startswith(_GZIP) else stream


def _tidy(text: str) -> str:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    for marker in _MARKERS:
        text = text.replace(marker, "")
    return text


def _read_pieces(label: str, stream: io.BufferedIOBase, limit: int, job: Job) -> Iterator[bytes]:
    size = 0
    try:
        while piece := stream.read(_PIECE):
            job.check()
            if not size:
                _refuse_binary(label, piece)
            size += len(piece)
            if size > limit:
                unpacked = " unpacked" if isinstance(stream, gzip.GzipFile) else ""
                raise InputError(f"{label} is too large: over {limit / 1e6:g} MB{unpacked}.")
            yield piece
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{label} is a damaged or incomplete gzip file.") from error


def _refuse_binary(label: str, head: bytes) -> None:
    for signature, kind in _NOT_TEXT.items():
        if head.startswith(signature):
            raise InputError(f"{label} is {kind}, not plain text: save it as text or CSV first.")
    # Some programs pad the end of a text file with zeros.
    text = head.decode(_wide_encoding(head) or "latin-1", "replace").rstrip("\0")
    if not text or 100 * len(_CONTROL.findall(text)) > len(text):
        raise InputError(f"{label} is binary data, not text.")


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or, in any alphabet, by every other byte being tiny."""
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = (sum(map(head[start::2].count, range(7))) for start in (0, 1))
    if 16 * max(even, odd) < len(head) or max(even, odd) <= 4 * min(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_utf8(pieces: Sequence[bytes], job: Job) -> bool:
    """Whether most of what is beyond ASCII is sound UTF-8: one bad byte does not spoil a file."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    beyond_ascii = broken = 0
    for piece in pieces:
        job.check()
        text = decoder.decode(piece)
        if not text.isascii():
            beyond_ascii += len(text) - len(text.encode("ascii", "ignore"))
            broken += text.count("\ufffd")
    left_over = len(decoder.decode(b"", final=True))
    return 2 * (broken + left_over) <= beyond_ascii + left_over


def _western_encoding(label: str, pieces: Sequence[bytes]) -> str:
    """Windows-1252, unless the text is in an old Cyrillic or Greek code page: it would garble."""
    sample = pieces[0] + pieces[len(pieces) // 2]
    beyond_ascii = len(sample.translate(None, _ASCII))
    in_runs = sum(map(len, re.findall(rb"[\xb8\xc0-\xff]{4,}", sample)))
    if 3 * in_runs > beyond_ascii:
        raise InputError(f"{label} is in an old encoding that cannot be told: save it as UTF-8.")
    return WESTERN
