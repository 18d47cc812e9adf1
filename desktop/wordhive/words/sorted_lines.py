"""A large text table that answers a look-up without being parsed."""

from pathlib import Path


class SortedLines:
    """Lines of tab-separated fields in order of their first, under comments that start with #."""

    def __init__(self, path: Path) -> None:
        self._text = path.read_bytes()

    def get(self, key: str) -> list[str] | None:
        """The other fields of the line that starts with this key, found by bisection."""
        text, wanted = self._text, key.encode(errors="replace")
        low, high = 0, len(text)
        while low < high:
            start = text.rfind(b"\n", 0, (low + high) // 2) + 1
            end = text.index(b"\n", start)
            first, _, rest = text[start:end].partition(b"\t")
            if first == wanted:
                return rest.decode().split("\t")
            if first < wanted:
                low = end + 1
            else:
                high = start
        return None
