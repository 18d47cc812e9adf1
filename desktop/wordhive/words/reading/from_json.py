"""Where a JSON document keeps its words: as strings, as keys, or in records."""

from collections.abc import Callable
from decimal import Decimal
from itertools import chain
from typing import Any

from wordhive.errors import UnclearColumnError, quoted
from wordhive.job import Job, Stage
from wordhive.tables.json_values import Member, sample_json, stream_rows
from wordhive.tables.rows import Row
from wordhive.tables.text import Text
from wordhive.words.reading import cells, columns, vocabulary
from wordhive.words.reading.cells import MAX_COLUMNS, is_number, is_word, most, nearly_all
from wordhive.words.reading.entries import Contents, NoListError, in_batches, table_contents

_TOKENS_SAMPLED = 20_000
_LONG_GROUP = 20
"""An object with fewer members is a record or a wrapper."""


def read_json(text: Text, column: int | None, job: Job) -> Contents:
    """Judge by the first members at each depth, and go down through wrappers to the words."""
    seen = sample_json(text.stream(Stage(job, 0, 0)), _TOKENS_SAMPLED)
    route = []
    while seen and (wraps := _wrapper_test(seen, column)):
        route.append(wraps)
        inner = [m.value for m in seen if isinstance(m.value, list) and wraps(m.key or "")]
        seen = list(chain.from_iterable(inner))
    if not seen:
        raise NoListError("its JSON holds no words")
    fields = [m.key for member in seen if _is_object(member.value) for m in member.value]
    labels = [field or "" for field in dict.fromkeys(fields)][:MAX_COLUMNS]
    rows = [_row(member.value, labels) for member in seen]
    if _is_object(seen) and not most(lambda member: is_number(member.key or ""), seen):
        kinds = [(isinstance(v, list), isinstance(v, str)) for _, _, v in seen if v]
        if kinds and not cells.usual(kinds, cells.NEARLY_ALL):
            raise NoListError("its JSON has no array of words, and its keys are not a dictionary's")
        keyed = [[member.key or "", *row] for member, row in zip(seen, rows, strict=True)]
        place = columns.choose_column((), keyed, ",", column or 1)
        every_row = stream_rows(text.stream(job), route, labels or None, with_keys=True)
        return table_contents(every_row, keyed, ["key", *labels], place, "item")
    if most(lambda member: isinstance(member.value, list), seen):
        place = columns.choose_column(labels, rows, ",", column)
        if place != columns.EVERY_CELL:
            records = stream_rows(text.stream(job), route, labels or None)
            return table_contents(records, rows, labels, place, "item")
        if labels and column is None:
            raise columns.unclear([labels, *rows], ",")
        route.append(lambda _: True)
    return Contents(in_batches(stream_rows(text.stream(job), route, ()), 0, None), "item")


def _wrapper_test(seen: list[Member], column: int | None) -> Callable[[str], bool] | None:
    """A test for the keys that have the words under them, or None if these members are rows."""
    if not _is_object(seen):
        is_lone = (
            len(seen) == 1 and isinstance(seen[0].value, list) and not _is_record(seen[0].value)
        )
        return (lambda _: True) if is_lone or most(_has_words_inside, seen) else None
    fields = {member.key or "": member.value for member in reversed(seen)}
    containers = {
        key: value
        for key, value in fields.items()
        if value and isinstance(value, list) and key not in vocabulary.METADATA_KEYS
    }
    groups = {key: value for key, value in containers.items() if _is_group(value)}
    # Keys that come after the sample may hold more words.
    others = (fields.keys() - (groups or containers).keys()) | vocabulary.METADATA_KEYS
    is_small = len(fields) < _LONG_GROUP
    if is_small and any(key.lower() in vocabulary.WORD_LABELS for key in groups):
        return lambda key: key not in others and _names_words(key)
    is_named = any(map(_names_words, containers if len(containers) == 1 else groups))
    if (is_small and (is_named or len(containers) == len(groups) == 1)) or (
        len(groups) > len(fields) / 2 and _keys_only_sort(groups, column)
    ):
        return lambda key: key not in (others if is_small else vocabulary.METADATA_KEYS)
    return None


def _keys_only_sort(groups: dict[str, list[Member]], column: int | None) -> bool:
    """Whether the keys are initials or topics, and not words with tags under them."""
    inside = [member.key or _cell(member.value) for group in groups.values() for member in group]
    if nearly_all(lambda key: len(key) <= 2 or not is_word(key), groups):
        return True
    if cells.are_tags(inside) or column == 1:
        return False
    if column or len(inside) >= _LONG_GROUP * len(groups):
        return True
    rows = [[key, ", ".join(_row(group, ()))] for key, group in reversed(groups.items())]
    doubt = f"the words could be keys such as {quoted(rows[0][0])}, or what is under them"
    raise UnclearColumnError(f"is ambiguous: {doubt}.", rows, [1, 2])


def _names_words(key: str) -> bool:
    return vocabulary.mentions(key, vocabulary.COLLECTION_KEYS) or key.lower().endswith("words")


def _is_object(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and value[0].key is not None


def _is_record(value: Any) -> bool:
    """Whether it is a small object that names a word."""
    fields = value if _is_object(value) and len(value) < _LONG_GROUP else []
    return any(m.key.lower() in vocabulary.WORD_LABELS and is_word(_cell(m.value)) for m in fields)


def _is_group(value: list[Member]) -> bool:
    """Whether it is an array of words, pairs or records, or an object too large for a record."""
    if _is_object(value):
        return len(value) >= _LONG_GROUP
    items = [member.value for member in value[:_LONG_GROUP]]
    return most(lambda v: _is_record(v) if _is_object(v) else any(map(is_word, _row(v, ()))), items)


def _has_words_inside(member: Member) -> bool:
    fields = member.value if _is_object(member.value) else []
    return any(field.key == "words" and isinstance(field.value, list) for field in fields)


def _row(value: Any, labels: Row) -> Row:
    """The cells of a sampled value, as `stream_rows` gives them."""
    if not isinstance(value, list):
        return [_cell(value)]
    fields = {member.key or place: member.value for place, member in enumerate(value)}
    return list(map(_cell, map(fields.get, labels) if labels else fields.values()))


def _cell(value: Any) -> str:
    return value if type(value) is str else str(value) if type(value) in (int, Decimal) else ""
