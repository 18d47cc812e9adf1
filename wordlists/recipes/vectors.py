"""spaCy's English word vectors, read without spaCy. Words used alike have like vectors."""

import hashlib
import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

# It is on conda-forge alone, which installs a package and does not hand over its archive.
_PACKAGE = "spacy-model-en_core_web_lg=3.8.0"
_MODEL = "en_core_web_lg/en_core_web_lg-3.8.0"
_DIGESTS = {
    "vocab/vectors": "dd82f972c4fca3d440c505cdd94c88efdded56457cc86851d584b751f7dea673",
    "vocab/key2row": "c8163b927a234a675074bb38ce62c17a57182998dc83fb9275d35500559a582a",
}
# MessagePack's first byte for an unsigned number: how many bytes follow.
_NUMBER_WIDTHS = {0xCC: 1, 0xCD: 2, 0xCE: 4, 0xCF: 8}
_MAP_HEADER = 5


def vectors_of(words: Iterable[str]) -> dict[str, Vectors]:
    """A unit vector for each of these words that has one."""
    table = np.load(model_folder() / "vocab/vectors", mmap_mode="r")
    rows = {word: _rows().get(_murmur_hash(word.encode())) for word in words}
    found = {word: np.array(table[row]) for word, row in rows.items() if row is not None}
    return {word: vector / np.linalg.norm(vector) for word, vector in found.items() if vector.any()}


@cache
def model_folder() -> Path:
    prefix = platformdirs.user_cache_path("wordhive-sources", ensure_exists=True) / "vectors"
    if not (prefix / _MODEL).exists():
        install = ["micromamba", "create", "--yes", "--no-deps", "--channel", "conda-forge"]
        subprocess.run([*install, "--prefix", prefix, _PACKAGE], check=True)
    for name, digest in _DIGESTS.items():
        with (prefix / _MODEL / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != digest:
                sys.exit(f"{file.name} is not the file that was pinned.")
    return prefix / _MODEL


@cache
def _rows() -> dict[int, int]:
    """Each word's row, by the word's hash."""
    numbers = _packed_numbers((model_folder() / "vocab/key2row").read_bytes()[_MAP_HEADER:])
    return dict(zip(numbers, numbers, strict=True))


def _packed_numbers(data: bytes) -> Iterator[int]:
    place = 0
    while place < len(data):
        width = _NUMBER_WIDTHS.get(data[place], 0)
        yield int.from_bytes(data[place + 1 : place + 1 + width]) if width else data[place]
        place += 1 + width


def _murmur_hash(data: bytes) -> int:
    """Austin Appleby's MurmurHash64A with a seed of 1, by which spaCy knows a word."""
    prime, shift, modulus = 0xC6A4A7935BD1E995, 47, 2**64
    state = 1 ^ len(data) * prime % modulus
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * prime % modulus
            block = (block ^ block >> shift) * prime % modulus
        state = (state ^ block) * prime % modulus
    state = (state ^ state >> shift) * prime % modulus
    return state ^ state >> shift
