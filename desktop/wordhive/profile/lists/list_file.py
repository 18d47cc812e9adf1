r"""The file in which an imported list is kept. Its name stands for the list's, which is any text.

    Wordhive list 1\n          the format's version
    {"alphabet": ...}\n        one line of JSON that gives the shape of everything after it
    letters                    a byte each, the words of each length in turn
    facts                      each column as little-endian 32-bit floats
    digest                     SHA-256 of all the above

A file is read whole and closed, so a list that is in use can be renamed or removed anywhere.
"""

from __future__ import annotations

import itertools
import json
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from wordhive.job import Job
from wordhive.words.spelling import AS_WRITTEN, Spelling

if TYPE_CHECKING:
    from wordhive.words.lexicon import Lexicon

VERSION = 1
_FIRST_LINE = re.compile(rb"Wordhive list (\d{1,9})\n")
_LONGEST_HEADER = 1 << 16
_FACT, _FACT_SIZE = "<f4", 4
_DIGEST_SIZE = 32
_PIECE = 1 << 20
PREFIX, SUFFIX = "list-", ".words"
"""The prefix keeps a file from being hidden, or from being one of Windows' devices."""
_LONGEST_NAME = 150
"""In bytes of file name, which leaves room for the rest of a path on Windows."""
_UNSAFE = re.compile(r'[%<>:"/\\|?*]')
_ESCAPE = re.compile(r"%([0-7][0-9A-F])")


class DamagedError(Exception):
    """The file is not as it was written."""


class NewerError(Exception):
    """The file is in a format that a later version writes."""


@dataclass(frozen=True)
class Header:
    alphabet: str
    counts: dict[int, int]
    """The number of words of each length."""
    facts: list[str]
    spelling: Spelling
    digest: bytes

    @property
    def words(self) -> int:
        return sum(self.counts.values())

    @property
    def body_size(self) -> int:
        letters = sum(length * count for length, count in self.counts.items())
        return letters + len(self.facts) * self.words * _FACT_SIZE


def digest(lexicon: Lexicon, job: Job) -> bytes:
    """The same for the same words and facts, whatever the list is called."""
    import hashlib  # Not at the top, since it loads OpenSSL and the window opens without it.

    hasher = hashlib.sha256()
    for piece in pieces(lexicon, job):
        hasher.update(piece)
    return hasher.digest()


def read_header(path: Path) -> Header:
    with path.open("rb") as stream:
        return _header(stream)


def read(path: Path) -> Lexicon:
    import hashlib

    import numpy as np

    from wordhive.words.lexicon import Lexicon

    with path.open("rb") as stream:
        header = _header(stream)
        size = stream.tell() - _DIGEST_SIZE
        stream.seek(0)
        data = stream.read(size)
    if hashlib.sha256(data).digest() != header.digest:
        raise DamagedError
    at = size - header.body_size
    blocks, facts = {}, {}
    for length, count in header.counts.items():
        blocks[length] = np.frombuffer(data, np.uint8, count * length, at).reshape(count, length)
        at += count * length
    for fact in header.facts:
        facts[fact] = np.frombuffer(data, _FACT, header.words, at).copy()  # A copy is aligned.
        at += facts[fact].nbytes
    return Lexicon(list_name(path), header.alphabet, blocks, facts, header.spelling)


def pieces(lexicon: Lexicon, job: Job) -> Iterator[bytes]:
    """All of a list's file but its digest."""
    counts = {length: len(block) for length, block in lexicon.blocks.items()}
    shape = {"alphabet": lexicon.alphabet, "counts": counts, "facts": list(lexicon.facts)}
    if lexicon.spelling != AS_WRITTEN:  # Other lists keep the digest that they always had.
        shape["spelling"] = asdict(lexicon.spelling)
    yield f"Wordhive list {VERSION}\n{json.dumps(shape)}\n".encode()
    letters = [block.ravel() for block in lexicon.blocks.values()]
    facts = [column.astype(_FACT, copy=False) for column in lexicon.facts.values()]
    for values in letters + facts:
        for start in range(0, len(values), _PIECE):
            job.check()
            yield values[start : start + _PIECE].tobytes()


def _header(stream: BinaryIO) -> Header:
    """Checks that the file is as long as it says, and leaves the stream at its end."""
    first = _FIRST_LINE.fullmatch(stream.readline(_LONGEST_HEADER))
    if not first:
        raise DamagedError
    if int(first[1]) > VERSION:
        raise NewerError
    try:
        shape = json.loads(stream.readline(_LONGEST_HEADER))
        counts = {int(length): int(count) for length, count in shape["counts"].items()}
        alphabet, facts = str(shape["alphabet"]), list(shape["facts"])
        spelling = Spelling(**shape.get("spelling", {}))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise DamagedError from None
    body = stream.tell()
    end = stream.seek(max(stream.seek(0, os.SEEK_END) - _DIGEST_SIZE, 0))
    header = Header(alphabet, counts, facts, spelling, stream.read())
    if end - body != header.body_size:
        raise DamagedError
    return header


def tidy(name: str) -> str:
    """Composed, on one line, and with nothing invisible."""
    shown = "".join(char if char.isprintable() else " " for char in name[:1000])
    return " ".join(unicodedata.normalize("NFC", shown).split())


@lru_cache(256)
def key(name: str) -> str:
    """Names with the same key are the same name, as they are to Windows and macOS."""
    return tidy(name).upper().casefold()


def fits(name: str) -> bool:
    return len(file_name(name).encode()) <= _LONGEST_NAME


def alternatives(name: str) -> Iterator[str]:
    """'words', 'words 2', 'words 3' and so on, cut short if need be."""
    base = tidy(name)[:_LONGEST_NAME] or "words"
    while not fits(f"{base} 9999"):
        base = base[:-1].rstrip()
    yield base
    yield from (f"{base} {number}" for number in itertools.count(2))


def is_alternative(name: str, wanted: str) -> bool:
    return bool(re.fullmatch(re.escape(key(next(alternatives(wanted)))) + r"( \d+)?", key(name)))


def file_name(name: str) -> str:
    return PREFIX + _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name) + SUFFIX


def list_name(path: Path) -> str:
    escaped = path.name.removeprefix(PREFIX).removesuffix(SUFFIX)
    return tidy(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), escaped))
