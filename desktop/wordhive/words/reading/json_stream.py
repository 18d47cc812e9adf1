"""JSON of any size, in small parts: one `json.loads` of it all would hold up every other thread.

Each part is a miniature of the document. `{"words": [a million]}` comes as `{"words": [some]}`
again and again, so whatever reads a small document reads a huge one.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from wordhive.errors import quoted
from wordhive.words.reading.limits import MAX_JSON_DEPTH, UnreadableError

_WINDOW = 1 << 16
_LONGEST_VALUE = 1 << 20
_CLOSERS = {"[": "]", "{": "}"}
_NOT_SPACE = re.compile(r"\S")
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS = bytes(byte for byte in range(256) if byte not in b'"[]{}')
# Numbers stay as they were written, like the cells of any other table.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def json_parts(pieces: Iterator[str]) -> Iterator[Any]:
    """Several documents in a row, as in JSON Lines, come as the items of one array."""
    reader = _Reader(pieces)
    if not reader.starts_a_series():
        yield from reader.container(depth=1)
    while reader.peek():
        yield reader.series()


class _Reader:
    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._extend():
                return ""
        self._at = found.start()
        return found[0]

    def starts_a_series(self) -> bool:
        self.peek()
        first, _, rest = self._text[self._at :].partition("\n")
        return rest.lstrip()[:1] in _CLOSERS and bool(_parsed(first, 0))

    def series(self) -> list[Any]:
        values: list[Any] = []
        while len(values) < 1000 and self.peek():
            if self.peek() not in _CLOSERS:
                raise self._invalid()
            values.append(self._value(depth=0))
        return values

    def container(self, depth: int) -> Iterator[Any]:
        if depth > MAX_JSON_DEPTH:
            raise _too_deep()
        opener = self.peek()
        self._at += 1
        while self.peek() != _CLOSERS[opener]:
            if members := self._many_members(opener, depth):
                yield members
            else:
                yield from self._few_members(opener, depth)
        self._at += 1

    def _many_members(self, opener: str, depth: int) -> Any:
        """All up to one of the window's last commas. One inside a member would not parse."""
        if len(self._text) - self._at < _WINDOW:
            self._extend()
        for ending in ("},", "],", '",', ","):
            comma = self._text.rfind(ending, self._at, self._at + _WINDOW) + len(ending) - 1
            text = opener + self._text[self._at : comma] + _CLOSERS[opener]
            if comma > self._at and (members := _parsed(text, depth - 1)):
                self._at = comma + 1
                return members
        return None

    def _few_members(self, opener: str, depth: int) -> Iterator[Any]:
        """A window's worth, one at a time. One that is too large itself comes in parts."""
        members: list[tuple[str, Any]] = []
        window = self._text
        while self._text is window and self.peek() != _CLOSERS[opener]:
            key = self._key() if opener == "{" else ""
            if self.peek() not in _CLOSERS:
                members.append((key, self._value(depth)))
            elif (small := self._small_value(depth)) is not None:
                members.append((key, small))
            else:
                for part in self.container(depth + 1):
                    yield _rebuilt(opener, [*members, (key, part)])
                    members = []
            if self.peek() != _CLOSERS[opener]:
                self._expect(",")
        yield _rebuilt(opener, members)

    def _key(self) -> str:
        if self.peek() != '"':
            raise self._invalid()
        key: str = self._value(depth=0)
        self._expect(":")
        return key

    def _value(self, depth: int) -> Any:
        while (value := self._decoded(depth)) is None:
            if len(self._text) - self._at > _LONGEST_VALUE or not self._extend():
                raise self._invalid()
        return value[0]

    def _small_value(self, depth: int) -> Any:
        if len(self._text) - self._at < _WINDOW:
            self._extend()
        value = self._decoded(depth)
        return value[0] if value else None

    def _decoded(self, depth: int) -> tuple[Any] | None:
        if len(self._text) - self._at < 100:  # A number that is cut short would still parse.
            self._extend()
        try:
            value, end = _DECODER.raw_decode(self._text, self._at)
        except RecursionError:
            raise _too_deep() from None
        except ValueError:
            return None
        _check_depth(self._text[self._at : end], depth)
        self._at = end
        return (value,)

    def _expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._invalid()
        self._at += 1

    def _extend(self) -> bool:
        piece = next(self._pieces, None)
        if piece is not None:
            self._text, self._at = self._text[self._at :] + piece, 0
        return piece is not None

    def _invalid(self) -> UnreadableError:
        rest = self._text[self._at :]
        cause = f"it goes wrong at {quoted(rest, 20)}" if rest else "it ends too soon"
        return UnreadableError(f"is not valid JSON: {cause}.")


def _parsed(text: str, depth: int) -> Any:
    try:
        value = _DECODER.decode(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        return None
    _check_depth(text, depth)
    return value


def _check_depth(text: str, depth: int) -> None:
    """For valid JSON that stands inside `depth` containers."""
    if depth + text.count("[") + text.count("{") <= MAX_JSON_DEPTH:
        return
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode("ascii", "ignore")
    marks = np.frombuffer(unescaped.translate(_SQUARE, _NOT_MARKS), dtype=np.uint8)
    in_string = np.cumsum(marks == ord('"')) % 2 == 1
    steps = (marks == ord("[")).astype(np.int8) - (marks == ord("]"))
    if depth + steps[~in_string].cumsum().max(initial=0) > MAX_JSON_DEPTH:
        raise _too_deep()


def _rebuilt(opener: str, members: list[tuple[str, Any]]) -> Any:
    return dict(members) if opener == "{" else [value for _, value in members]


def _too_deep() -> UnreadableError:
    return UnreadableError(f"is JSON nested more than {MAX_JSON_DEPTH} deep.")
