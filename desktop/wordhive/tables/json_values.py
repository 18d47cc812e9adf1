"""JSON, JSON Lines and the JSON in a saved game page, read whole or as a stream."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from wordhive.errors import InputError
from wordhive.tables.rows import Row

MAX_DEPTH = 20
_MAX_TOKENS = 3_000_000
"""In a text that is read whole."""
_LONGEST_VALUE = 2_000_000
_PIECE_SIZE = 1 << 16
_PARSED_AT_ONCE = 1 << 12
"""The tokens of more would live long enough to set off the garbage collector."""
_PREAMBLE = re.compile(r"\A(?:\s*+(?://|#|```).*+)++")
_FENCE = re.compile(r"^```$", re.MULTILINE)
_START = re.compile(r"""\s*(\[\s*(?:["\[\]{]|(?:-?[\d.]+|null|true|false)\s*[,\]])|\{\s*["}])""")
_PAGE_DATA = re.compile(r"window\.gameData\s*=")
_LITERAL = re.compile(r"""\s*+(?:[\w \t:<>\[\].]{1,80}=\s*+)?(?=[\[{][\s\[{]*+(?:['"]|\w+:))""")
_LITERAL_LIBERTIES = (
    (r"(?<=\s)(?://|# ).*", ""),
    (r"([{,]\s*+)(\w+) ?:", r'\1"\2":'),
    (r",(?=\s*+[\]}])", ""),
)
"""Comments, keys without quotes, and a comma after the last member."""
_MAX_FIELDS = 1000
_OPENERS, _CLOSERS = {"start_map", "start_array"}, {"end_map", "end_array"}
_CELLS = {"string", "number"}
_TOO_DEEP = f"is JSON nested more than {MAX_DEPTH} deep."

Tokens = Iterator[tuple[str, Any]]
Route = Sequence[Callable[[str], bool]]
"""For each depth from the outermost, a test for the keys to go under. An array's are ""."""


class Member(NamedTuple):
    line: int
    key: str | None
    """None in an array."""
    value: Any
    """An array or an object is a list of members."""


class JsonError(InputError):
    """The message is a sentence that lacks only its subject."""


def is_json(text: str) -> bool:
    """Whether it starts like JSON, after any comments."""
    return bool(_START.match(_PREAMBLE.sub("", text[:_PIECE_SIZE])))


def literal_as_json(text: str) -> str:
    """A program's array or object, such as `words = ['cigar',]`, as JSON. Other text stays."""
    start = _LITERAL.match(_PREAMBLE.sub(_line_ends, text[:_PIECE_SIZE]))
    if not start or is_json(text):
        return text
    text = _PREAMBLE.sub(_line_ends, text)
    literal = text[start.end() : max(map(text.rfind, "]}")) + 1].replace("'", '"')
    for pattern, plain in _LITERAL_LIBERTIES:
        literal = re.sub(pattern, plain, literal)
    return _line_ends(start) + literal


def page_data(text: str) -> str | None:
    """The JSON in a saved game page, on the lines where it stood."""
    if start := _PAGE_DATA.search(text):
        script = text[start.end() :].partition("</script")[0]
        return "\n" * text.count("\n", 0, start.end()) + script.rstrip().removesuffix(";")
    return None


def stream_rows(
    pieces: Iterable[str], route: Route, labels: Row | None, *, with_keys: bool = False
) -> Iterator[Row]:
    """A row for each value at the end of a route, after its key if `with_keys`.

    A container's cells are its members of these `labels`, or with None, all in their order.
    """
    tokens = _Parser(pieces).tokens
    places = None if labels is None else {label: place for place, label in enumerate(labels)}
    key, depth, end = "", 0, len(route)
    for kind, value in tokens:
        if kind == "map_key":
            key = value
        elif kind in _CLOSERS:
            key, depth = "", depth - 1
        elif depth < end and kind in _OPENERS and route[depth](key):
            key, depth = "", depth + 1
        else:
            if kind in _OPENERS:
                row = _cells(tokens, places, depth)
            else:
                row = [str(value) if kind in _CELLS else ""]
            if depth == end:
                yield [key, *row] if with_keys else row


def _cells(tokens: Tokens, places: dict[str, int] | None, depth: int) -> list[str]:
    """Those of the container that has just opened. What is nested in it is an empty cell."""
    if depth >= MAX_DEPTH:
        raise JsonError(_TOO_DEEP)
    cells = [""] * len(places) if places else []
    key = ""
    for kind, value in tokens:
        if kind == "map_key":
            key = value
            continue
        if kind not in _CELLS:
            if kind in _CLOSERS:
                break
            if kind in _OPENERS:
                _cells(tokens, {}, depth + 1)
            value = ""
        if places is None:
            if len(cells) < _MAX_FIELDS:
                cells.append(str(value))
        elif key in places:
            cells[places[key]] = str(value)
    return cells


def sample_json(pieces: Iterable[str], tokens: int) -> list[Member]:
    """The outermost values, as far as the first few tokens go."""
    parser = _Parser(pieces)
    return parser.build(islice(parser.tokens, tokens), 0)


def parse_json(text: str) -> list[Member]:
    """The outermost values, whole, and with the line of every member."""
    text = _PREAMBLE.sub(_line_ends, text)
    lines = (match[0] for match in re.finditer(rf".{{1,{_PIECE_SIZE}}}\n*|\n+", text))
    parser = _Parser(lines)
    members = parser.build(islice(parser.tokens, _MAX_TOKENS), 0)
    if next(parser.tokens, None):
        raise JsonError(f"is too large: it has over {_MAX_TOKENS:,} values.")
    return members


def _small_pieces(pieces: Iterator[str]) -> Iterator[str]:
    """Without any comments or code fence around the JSON."""
    # The last space ends any number, so that it is not left for the parser's closing.
    for piece in chain([_PREAMBLE.sub(_line_ends, next(pieces, ""))], pieces, " "):
        json = _FENCE.sub("", piece) if "```" in piece else piece
        yield from (json[at : at + _PARSED_AT_ONCE] for at in range(0, len(json), _PARSED_AT_ONCE))


def _line_ends(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


class _Parser:
    def __init__(self, pieces: Iterable[str]) -> None:
        self.line = 1
        """That on which the piece in hand starts."""
        self.tokens = chain.from_iterable(self._parse(iter(pieces)))

    def build(self, tokens: Tokens, depth: int) -> list[Member]:
        if depth > MAX_DEPTH:
            raise JsonError(_TOO_DEEP)
        members, key = [], None
        for kind, value in tokens:
            if kind in _CLOSERS:
                break
            if kind == "map_key":
                key = value
            else:
                line = self.line
                inner = self.build(tokens, depth + 1) if kind in _OPENERS else value
                members.append(Member(line, key, inner))
        return members

    def _parse(self, pieces: Iterator[str]) -> Iterator[list[tuple[str, Any]]]:
        import ijson

        tokens = ijson.sendable_list()
        # With `use_float`, it would refuse a whole number of 2^63 or more.
        parser = ijson.basic_parse_coro(tokens, multiple_values=True)
        unfinished = 0
        try:
            for piece in _small_pieces(pieces):
                parser.send(piece.encode("utf-8", "replace"))
                # A value is scanned anew with each piece, so a huge one would take hours.
                unfinished = 0 if tokens else unfinished + len(piece)
                if unfinished > _LONGEST_VALUE:
                    raise JsonError(f"has a value of over {_LONGEST_VALUE:,} characters.")
                yield tokens
                tokens.clear()
                self.line += piece.count("\n")
        except (ijson.JSONError, UnicodeDecodeError):
            yield tokens
            where = "on" if piece.strip().count("\n") == 0 else "after"
            raise JsonError(f"is not valid JSON, {where} line {self.line:,}.") from None
        except (SystemError, ValueError, ArithmeticError):  # As ijson's backends each report it.
            raise JsonError(f"has a number that is too large, near line {self.line:,}.") from None
        try:
            parser.close()
        except ijson.JSONError:
            raise JsonError(f"is JSON that ends too soon, on line {self.line:,}.") from None
        yield tokens
