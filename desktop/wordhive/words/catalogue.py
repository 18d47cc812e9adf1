"""Which lists and tables ship with the program, and reading them without NumPy."""

from bisect import bisect_right
from functools import cache
from pathlib import Path

from wordhive.bundle import WORDLISTS
from wordhive.words.spelling import GermanSpelling, Spelling

ENGLISH_LISTS = {"standard": "Standard", "sowpods": "SOWPODS", "wordle": "Wordle"}
LANGUAGES = {
    "spanish": Spelling(folds_accents=True, kept="Ñ"),
    "french": Spelling(folds_accents=True),
    "portuguese": Spelling(folds_accents=True),
    "dutch": Spelling(folds_accents=True),
    "german": GermanSpelling(folds_accents=True, kept="ÄÖÜ"),
}
"""The other lists, each spelled as its language's games are played."""
TITLES = ENGLISH_LISTS | {name: name.title() for name in LANGUAGES}
_BLOCK_BYTES = 2048


def list_title(name: str) -> str:
    return f"{TITLES.get(name, name)} list"


def bundled_names() -> list[str]:
    """The lists that are present: a distributor may have left one out."""
    return [name for name in TITLES if bundled_path(name).is_file()]


def bundled_path(name: str) -> Path:
    return WORDLISTS / f"{name}.txt"


@cache
def bundled_words(name: str) -> frozenset[str]:
    """The words of a bundled one-a-line file."""
    lines = bundled_path(name).read_text("utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


class SortedLines:
    """A large text table that answers a look-up without being parsed.

    It has lines of tab-separated fields in order of their first, under comments that start with #.
    """

    def __init__(self, path: Path, block_bytes: int = _BLOCK_BYTES) -> None:
        self._text = text = path.read_bytes()
        # Each block starts at a line break, and is known by the key that follows it.
        breaks = [text.index(b"\n", place) for place in range(0, len(text), block_bytes)]
        self._starts = [start for start in breaks if start < len(text) - 1]
        self._keys = [self._line_after(start).partition(b"\t")[0] for start in self._starts]
        self._starts.append(len(text))

    def get(self, key: str) -> list[str] | None:
        """The other fields of the line that starts with this key."""
        wanted = key.encode(errors="replace")
        block = bisect_right(self._keys, wanted) - 1
        if block < 0:
            return None
        start = self._text.find(b"\n%b\t" % wanted, self._starts[block], self._starts[block + 1])
        return self._line_after(start).decode().split("\t")[1:] if start >= 0 else None

    def _line_after(self, line_break: int) -> bytes:
        return self._text[line_break + 1 : self._text.index(b"\n", line_break + 1)]


@cache
def bundled_table(name: str) -> SortedLines:
    return SortedLines(bundled_path(name))
