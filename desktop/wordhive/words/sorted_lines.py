"""A large text table that answers a look-up without being parsed."""

from bisect import bisect_right
from functools import cache
from pathlib import Path

from wordhive.bundle import WORDLISTS

_BLOCK_BYTES = 2048


class SortedLines:
    """Lines of tab-separated fields in order of their first, under comments that start with #."""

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
    return SortedLines(WORDLISTS / f"{name}.txt")
