import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhive.tables.json_values import JsonError, parse_json, sample_json, stream_rows

STRINGS = st.text('ab"\\[]{},: é', max_size=6)
VALUES = st.recursive(
    STRINGS | st.none() | st.booleans() | st.integers(0, 9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(STRINGS, inner, max_size=4),
    max_leaves=20,
)


def pairs(value):
    if isinstance(value, dict):
        return [(key, pairs(item)) for key, item in value.items()]
    return [(None, pairs(item)) for item in value] if isinstance(value, list) else value


def without_lines(value):
    return [(m.key, without_lines(m.value)) for m in value] if isinstance(value, list) else value


@given(st.lists(VALUES, max_size=12), st.integers(1, 40), st.sampled_from([None, 1]))
def test_json_in_pieces_agrees_with_the_standard_parser(document, size, indent):
    text = json.dumps(document, indent=indent)
    pieces = (text[at : at + size] for at in range(0, len(text), size))
    assert without_lines(sample_json(pieces, 10_000)) == pairs([document])
    assert without_lines(parse_json(text)) == pairs([document])


@given(st.lists(st.dictionaries(st.sampled_from("abc"), VALUES), max_size=12))
def test_streamed_records_agree_with_the_standard_parser(records):
    def cell(value):
        return str(value) if type(value) in (str, int) else ""

    rows = stream_rows([json.dumps(records)], [lambda _: True], ["b", "a"])
    assert list(rows) == [[cell(record.get("b")), cell(record.get("a"))] for record in records]


def test_each_member_knows_its_line():
    (array,) = parse_json('// mine\n[\n "a",\n\n {"b": 1}\n]')
    assert [member.line for member in (array, *array.value)] == [2, 3, 5]


def test_a_huge_value_is_refused():
    with pytest.raises(JsonError, match="a value of over"):
        parse_json(f'["{"a" * 3_000_000}"]')


@pytest.mark.parametrize("text", ["9" * 5000, f"[{'9' * 5000}]", f"[1e{10**20}]"], ids=len)
def test_an_absurd_number_is_refused(text):
    with pytest.raises(JsonError, match="a number that is too large"):
        parse_json(text)
