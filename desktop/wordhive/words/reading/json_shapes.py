"""Where a JSON document keeps its words: as strings, as keys, or in records."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from wordhive.errors import quoted
from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.words.reading import vocabulary
from wordhive.words.reading.cells import Row, column_title, is_number, is_word, share, variety
from wordhive.words.reading.columns import EVERY_CELL, labelled_column, word_column
from wordhive.words.reading.entries import Batch, Contents
from wordhive.words.reading.frequency import find_measure
from wordhive.words.reading.json_stream import json_parts
from wordhive.words.reading.limits import AmbiguousError, NoListError
from wordhive.words.reading.plain import pick_cells
from wordhive.words.text import TextFile

Parts = Iterator[Any]

_START = re.compile(r"""\s*(\[\s*(?:["\[\]{]|(?:-?[\d.]+|null|true|false)\s*[,\]])|\{\s*["}])""")
_PARTS_SEEN = 6
_ROWS_SEEN = 1000
_MOST_FIELDS = 50
_FEW_KEYS = 12
_LONG_GROUP = 20


def is_json(file: TextFile) -> bool:
    return bool(_START.match(next(file.stream(Job()))))


def read_json(file: TextFile, job: Job) -> Contents:
    return _read(json_parts(file.stream(job)))


def _read(parts: Parts) -> Contents:
    """Judges by the first few parts, and goes down through wrappers until it finds words."""
    parts = filter(None, parts)
    seen = list(islice(parts, _PARTS_SEEN))
    if not seen:
        raise NoListError("its JSON holds no words")
    parts = map(_like(seen[0]), chain(seen, parts))
    if isinstance(seen[0], list):
        return _read_array([item for part in seen for item in part][:_ROWS_SEEN], parts)
    members = [member for part in seen if isinstance(part, dict) for member in part.items()]
    return _read_object(members[:_ROWS_SEEN], parts)


def _like(first: Any) -> Callable[[Any], Any]:
    def checked(part: Any) -> Any:
        if type(part) is not type(first):
            raise AmbiguousError("its JSON mixes arrays and objects", "Keep one array of words")
        return part

    return checked


def _read_array(seen: list[Any], parts: Parts) -> Contents:
    if share(_is_object, seen) > 0.5:
        fields = _fields(seen)
        if any(
            _is_group(item.get(key))
            for item in seen[:1]
            if _is_object(item)
            for key in item
            if key.lower() == "words"
        ):
            return _read(item for part in parts for item in part if _is_object(item))
        return _read_table(fields, lambda item: _record(item, fields), seen, parts)
    if share(_is_array, seen) > 0.5:
        return _read_table((), _cells, seen, parts)
    return Contents((Batch(_cells(part)) for part in parts), one_a_line=False)


def _read_table(
    labels: Row, as_row: Callable[[Any], Row], seen: list[Any], parts: Parts
) -> Contents:
    rows = [as_row(item)[:_ROWS_SEEN] for item in seen]
    place = labelled_column(labels, rows)
    if place is None:
        place = word_column(rows, ",")
    if place == EVERY_CELL:
        if labels:
            names = listed(map(quoted, labels[:3]), "or")
            raise AmbiguousError(f"the words could be under {names}", 'Name their field "word"')
        return Contents((Batch(_cells(items)) for items in _joined(parts)), one_a_line=False)
    measure = find_measure(rows, labels, place)
    batches = pick_cells(map(as_row, chain.from_iterable(parts)), place, measure)
    return Contents(
        batches, False, measure, (f"The words are from {column_title(labels, place)}.",)
    )


def _joined(parts: Parts) -> Iterator[list[Any]]:
    for part in parts:
        yield [cell for item in part for cell in (item if _is_array(item) else [item])]


def _read_object(seen: list[tuple[str, Any]], parts: Parts) -> Contents:
    keys = list(dict.fromkeys(key for key, _ in seen))
    values = [value for _, value in seen]
    if wanted := _wrapping_keys(seen, keys):
        inner = (value for part in parts for key, value in part.items() if wanted(key, value))
        return _read(inner)
    if share(is_number, keys) > 0.5:
        return _read(list(part.values()) for part in parts)
    fields = _fields(values) if share(_is_object, values) > 0.5 else []

    def as_row(key: str, value: Any) -> Row:
        return [key, *_record(value, fields)] if fields else [key, _cell(value)]

    measure = find_measure([as_row(*member) for member in seen], ["", *fields], 0)
    rows = (as_row(*member) for part in parts for member in part.items())
    return Contents(pick_cells(rows, 0, measure), False, measure, ("The words are the JSON keys.",))


def _wrapping_keys(
    seen: list[tuple[str, Any]], keys: list[str]
) -> Callable[[str, Any], bool] | None:
    """A test for the members that hold words, or None if the keys are the words."""
    containers = {key: value for key, value in seen if value and isinstance(value, list | dict)}
    groups = {key: value for key, value in containers.items() if _is_group(value)}
    if len(keys) <= _FEW_KEYS:
        if named := {
            key
            for key in containers
            if vocabulary.label(key) in vocabulary.WORD_LABELS
            and (key in groups or len(containers) < len(keys) or len(keys) == 1)
        }:
            return lambda key, _: key in named or _names_words(key)
        if len(containers) == 1 and (groups or _names_words(*containers)):
            return lambda key, _: key in containers or _names_words(key)
        if any(map(_names_words, groups)):
            return lambda key, value: isinstance(value, list) and _is_group(value)
    if 2 * len(groups) <= len(keys):
        return None
    members = [item for group in groups.values() for item in group if isinstance(item, str)]
    if share(lambda key: len(key) <= 2 or not is_word(key), groups) > 0.9 or (
        len(members) >= _LONG_GROUP * len(groups) and variety(members) > 0.5
    ):
        return lambda _, value: isinstance(value, list | dict)
    if variety(members) < 0.3 or share(vocabulary.PARTS_OF_SPEECH.__contains__, members) > 0.8:
        return None
    raise AmbiguousError(
        f"the words could be keys such as {quoted(keys[0])}, or what is listed under them",
        "Keep one array of words",
    )


def _names_words(key: str) -> bool:
    return bool(
        vocabulary.COLLECTION_NAMES.intersection(vocabulary.words_in(key))
    ) or key.lower().endswith("words")


def _is_group(value: Any) -> bool:
    """An array of words or of records that name one, or an object too large for a record."""
    if _is_object(value):
        return len(value) >= _LONG_GROUP
    return _is_array(value) and share(_holds_word, value[:_LONG_GROUP]) > 0.7


def _holds_word(item: Any) -> bool:
    if _is_object(item):
        return any(key.lower() in vocabulary.WORD_LABELS for key in item)
    return any(map(is_word, _cells(item)[:2]))


def _fields(records: Iterable[Any]) -> list[str]:
    names = (name for record in records if _is_object(record) for name in record)
    return list(dict.fromkeys(names))[:_MOST_FIELDS]


def _record(item: Any, fields: Row) -> Row:
    return [_cell(item.get(field)) for field in fields] if _is_object(item) else []


def _cells(item: Any) -> list[str]:
    return [_cell(value) for value in item] if _is_array(item) else [_cell(item)]


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _is_array(value: Any) -> bool:
    return isinstance(value, list)


def _is_object(value: Any) -> bool:
    return isinstance(value, dict)
