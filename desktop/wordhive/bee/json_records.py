"""The values in a text of JSON or JSON Lines, one at a time."""

import json
import re
from collections.abc import Iterator

from wordhive.errors import InputError

# An outer array is stepped through, not decoded whole, which would hold up other threads.
_BETWEEN = re.compile(r"[\s,\[\]\x00]*")


def records(text: str) -> Iterator[tuple[int, object]]:
    """Each value, with the place in the text where it starts."""
    decoder = json.JSONDecoder()
    place = _next_value(text, 0)
    while place < len(text):
        try:
            value, end = decoder.raw_decode(text, place)
        except json.JSONDecodeError as error:
            raise InputError(f"line {error.lineno} is not JSON.") from error
        except (RecursionError, ValueError) as error:
            line = line_at(text, place)
            raise InputError(f"line {line} nests too deeply or has too long a number.") from error
        yield place, value
        place = _next_value(text, end)


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def _next_value(text: str, place: int) -> int:
    between = _BETWEEN.match(text, place)
    return between.end() if between else place
