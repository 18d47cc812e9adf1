"""Where a JSON document keeps its words: as strings, as keys, or in records."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, starmap
from typing import Any

from wordhive.errors import quoted
from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.words.reading import vocabulary
from wordhive.words.reading.cells import (
    Row,
    column_title,
    is_number,
    is_word,
    share,
    usual,
    variety,
)
from wordhive.words.reading.columns import EVERY_CELL, labelled_column, word_column
from wordhive.words.reading.entries import Contents, pick_cells
from wordhive.words.reading.frequency import find_measure
from wordhive.words.reading.json_stream import json_parts
from wordhive.words.reading.limits import MOST_COLUMNS, AmbiguousError, NoListError
from wordhive.words.text import TextFile

Parts = Iterator[Any]
Members = list[tuple[str, Any]]

_START = re.compile(r"""\s*(\[\s*(?:["\[\]{]|(?:-?[\d.]+|null|true|false)\s*[,\]])|\{\s*["}])""")
_TOP_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)++")
_PARTS_SEEN = 6
_ROWS_SEEN = 1000
_FEW_KEYS = 12
_LONG_GROUP = 20


def is_json(file: TextFile) -> bool:
    return bool(_START.match(next(_without_comments(file.stream(Job())))))


def read_json(file: TextFile, job: Job) -> Contents:
    return _read(json_parts(_without_comments(file.drain(job))))


def _without_comments(pieces: Iterator[str]) -> Iterator[str]:
    """JSON has none, but people put a line or two above it."""
    yield _TOP_COMMENTS.sub("", next(pieces))
    yield from pieces


def _read(parts: Parts) -> Contents:
    """Judges by the first few parts, and goes down through wrappers until it finds words."""
    parts = _of_one_kind(filter(None, parts))
    seen = list(islice(parts, _PARTS_SEEN))
    if not seen:
        raise NoListError("its JSON holds no words")
    if _is_array(seen[0]):
        return _read_array(
            [item for part in seen for item in part][:_ROWS_SEEN], chain(seen, parts)
        )
    members = [member for part in seen for member in part.items()]
    return _read_object(members[:_ROWS_SEEN], chain(seen, parts))


def _of_one_kind(parts: Parts) -> Parts:
    kinds = set()
    for part in parts:
        kinds.add(type(part))
        if kinds not in ({list}, {dict}):
            raise AmbiguousError("its JSON has words in several forms", "Keep one array of words")
        yield part


def _read_array(seen: list[Any], parts: Parts) -> Contents:
    items = chain.from_iterable(parts)
    if share(_is_object, seen) > 0.5:
        fields = _fields(seen)
        if share(lambda item: _is_object(item) and _is_group(item.get("words")), seen) > 0.5:
            return _read(item.get("words") for item in items if _is_object(item))
        return _read_table(fields, lambda item: _record(item, fields), seen, items)
    if share(_is_array, seen) > 0.5:
        return _read_table((), _cells, seen, items)
    return _every_cell(map(_cell, items))


def _read_table(
    labels: Row, as_row: Callable[[Any], Row], seen: list[Any], items: Iterator[Any]
) -> Contents:
    rows = [as_row(item)[:MOST_COLUMNS] for item in seen]
    place = labelled_column(labels, rows)
    if place is None:
        place = word_column(rows, ",")
    if place != EVERY_CELL:
        measure = find_measure(rows, labels, place)
        note = f"The words are from {column_title(labels, place)}."
        return Contents(pick_cells(map(as_row, items), place, measure), False, measure, (note,))
    if labels:
        names = listed(map(quoted, labels[:3]), "or")
        raise AmbiguousError(f"the words could be under {names}", 'Name their field "word"')
    return _every_cell(chain.from_iterable(map(as_row, items)))


def _every_cell(cells: Iterator[str]) -> Contents:
    return Contents(pick_cells(zip(cells), 0, None), one_a_line=False)


def _read_object(seen: Members, parts: Parts) -> Contents:
    members = (member for part in parts for member in part.items())
    if holds_words := _wrapper_test(seen):
        keys = list(dict.fromkeys(quoted(key) for key, value in seen if holds_words(key, value)))
        inner = _read(value for key, value in members if holds_words(key, value))
        note = f"The words are listed under {listed(keys) if len(keys) < 5 else 'many keys'}."
        return replace(inner, notes=(note, *inner.notes))
    if share(lambda member: is_number(member[0]), seen) > 0.5:
        return _read(list(part.values()) for part in parts)
    kinds = [(type(value), is_number(_cell(value))) for _, value in seen if value]
    if kinds and not usual(kinds, 0.7):
        raise NoListError("its JSON has no array of words, and its keys are not a dictionary's")
    values = [value for _, value in seen]
    fields = _fields(values) if share(_is_object, values) > 0.5 else []

    def as_row(key: str, value: Any) -> Row:
        return [key, *_record(value, fields)] if fields else [key, _cell(value)]

    measure = find_measure(list(starmap(as_row, seen)), ["", *fields], 0)
    batches = pick_cells(starmap(as_row, members), 0, measure)
    return Contents(batches, False, measure, ("The words are the JSON object's keys.",))


def _wrapper_test(seen: Members) -> Callable[[str, Any], bool] | None:
    """A test for the members that hold words, or None if the keys themselves are the words."""
    keys = dict(seen)
    containers = {key: value for key, value in reversed(seen) if _is_container(key, value)}
    groups = {key: value for key, value in containers.items() if _is_group(value)}
    if len(keys) <= _FEW_KEYS:
        if any(key.lower() in vocabulary.WORD_LABELS for key in groups):
            return lambda key, value: _names_words(key) and _is_container(key, value)
        if any(map(_names_words, groups)) or len(containers) == len(groups) == 1:
            return lambda key, value: (
                _is_container(key, value) and (key in groups or _is_array(value))
            )
        if len(containers) == 1 and _names_words(*containers):
            return lambda key, _: key in containers
    return _is_container if 2 * len(groups) > len(keys) and _are_groups(groups) else None


def _are_groups(groups: dict[str, Any]) -> bool:
    """Whether the keys only sort the words, by initial or topic, and are not words with tags."""
    inside = [item for group in groups.values() for item in group if isinstance(item, str)]
    if share(lambda key: len(key) <= 2 or not is_word(key), groups) > 0.9:
        return True
    if variety(inside) < 0.3 or share(vocabulary.PARTS_OF_SPEECH.__contains__, inside) > 0.8:
        return False
    if len(inside) >= _LONG_GROUP * len(groups):
        return True
    raise AmbiguousError(
        f"the words could be keys such as {quoted(next(iter(groups)))}, or what is under them",
        "Keep one array of words",
    )


def _names_words(key: str) -> bool:
    said = vocabulary.words_in(key)
    return any(word in vocabulary.COLLECTION_NAMES or word.endswith("words") for word in said)


def _is_container(key: str, value: Any) -> bool:
    return bool(value) and isinstance(value, list | dict) and key not in vocabulary.METADATA_NAMES


def _is_group(value: Any) -> bool:
    """An array of words or of records that name one, or an object too large for a record."""
    if _is_object(value):
        return len(value) >= _LONG_GROUP
    return _is_array(value) and share(_holds_word, value[:_LONG_GROUP]) > 0.7


def _holds_word(item: Any) -> bool:
    if _is_object(item):
        return any(key.lower() in vocabulary.WORD_LABELS for key in item)
    return any(map(is_word, _cells(item[:2] if _is_array(item) else item)))


def _fields(records: Iterable[Any]) -> list[str]:
    names = (name for record in records if _is_object(record) for name in record)
    return list(dict.fromkeys(names))[:MOST_COLUMNS]


def _record(item: Any, fields: Row) -> Row:
    return list(map(_cell, map(item.get, fields))) if isinstance(item, dict) else []


def _cells(item: Any) -> list[str]:
    return [_cell(value) for value in item] if _is_array(item) else [_cell(item)]


def _cell(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _is_array(value: Any) -> bool:
    return isinstance(value, list)


def _is_object(value: Any) -> bool:
    return isinstance(value, dict)
