"""The lines at the top of a list that are not part of it: a title, a licence, a header."""

import re
from collections.abc import Sequence

from wordhive.errors import quoted
from wordhive.tables.rows import SPACE, Row
from wordhive.words.reading import cells, vocabulary
from wordhive.words.reading.cells import are_sorted, filled, is_number, is_word, usual
from wordhive.words.reading.columns import EVERY_CELL, named_column
from wordhive.words.reading.vocabulary import LABELS, TITLE_WORDS, WORD_LABELS, label, mentions

_LONGEST_TITLE = 12
_FEW = 4
_RULE = re.compile(r"[-=_*~|:+ \t]{3,}")


def find_header(top: Sequence[Row], body: Sequence[Row], separator: str) -> int | None:
    """The row that names a column of words, with nothing but a title above it."""
    width = usual([len(filled(row)) for row in body], cells.MOST)
    for number, row in enumerate(top):
        names = filled(row)
        if any(map(is_number, names)) and len(names) == width:
            break
        if len(names) > 1 and named_column(row, body) is not None:
            # "Word" may be an entry, or part of a title, so it takes a second sign.
            known = sum(mentions(name, LABELS) and len(name.split()) <= _FEW for name in names)
            are_labels = known >= (len(names) if separator == SPACE else max(2, len(names) / 2))
            leads = number == 0 and separator != SPACE and (width == 2 or len(body) > _FEW)
            if are_labels or (len(names) == width and (leads or _has_numbers(body))):
                return number
        if len(names) == width != 1 and separator != SPACE:
            break
    return None


def count_heading(top: Sequence[Row], body: Sequence[Row], place: int, set_apart: int) -> int:
    """How many rows come before the first entry. The first `set_apart` stand above a gap."""

    def words_of(row: Row) -> list[str]:
        return cells.loose_words(row) if place == EVERY_CELL else filled(row[place : place + 1])

    def width_of(row: Row) -> int:
        return len(words_of(row) if place == EVERY_CELL else filled(row))

    entries = [word for row in body for word in words_of(row) if is_word(word)]
    width = usual([width_of(row) for row in body[:-1] or body])
    case = usual(list(map(_case, entries)), cells.ALL_BUT_STRAYS)
    length = usual(list(map(len, entries)), cells.ALL_BUT_STRAYS) if len(entries) >= _FEW else None
    in_order = len(entries) >= _FEW and are_sorted(entries)
    has_numbers = _has_numbers(body)

    def is_title(number: int) -> bool:
        """A title may be made of words, so it must be unlike the body in two ways."""
        row = top[number]
        words, text = words_of(row), " ".join(row).strip()
        if not words or not label(text) or text.endswith(":"):
            return True
        if has_numbers and len(row) > 1 and not any(map(_stands_for_number, row)):
            return True
        breaks_order = in_order and not are_sorted([*words, *words_of(top[number + 1])[:1]])
        odd_case = any(case not in (None, _case(word)) for word in words)
        odd_length = any(length not in (None, len(word)) for word in words)
        is_named = mentions(text, TITLE_WORDS) or vocabulary.words_in(text)[-1] in LABELS
        signs = [number < set_apart, is_named, odd_case, width not in (None, width_of(row))]
        if is_word(text) and label(text) in WORD_LABELS:
            return odd_case or number < set_apart or breaks_order or not in_order
        if is_word(text):
            # Names are entries too, so a capital and a break in the order do not suffice.
            return sum([*signs, is_named and odd_length]) >= 2
        is_titled = odd_case and len(filled(row)) > 1 and all(map(str.istitle, filled(row)))
        signs += [is_titled, odd_length, breaks_order, not all(map(is_word, words))]
        is_run = len(words) > _LONGEST_TITLE and all(map(is_word, words))
        return sum(signs) >= 2 and not is_run

    are_titles = list(map(is_title, range(len(top) - 1)))
    # A licence can have a line that passes for an entry, but a rule under it settles the matter.
    rule = next((n for n, row in enumerate(top[:-1]) if _RULE.fullmatch("".join(row))), 0)
    start = rule + 1 if rule == 1 or sum(are_titles[:rule]) > rule / 2 else 0
    return [*are_titles, False].index(False, start)


def title_caution(lines: Sequence[str]) -> str:
    """A warning if the first line is taken as a word, and the order does not show it to be one."""
    first, *rest = lines
    is_odd_case = not first.islower() and usual(list(map(_case, rest))) not in (None, _case(first))
    if not is_word(first):
        return ""
    if is_odd_case or (len(rest) >= _FEW and are_sorted(rest) and not are_sorted(lines[:2])):
        return f"The first line, {quoted(first)}, may be a title."
    is_vouched_for = len(rest) < _FEW or are_sorted(lines) or len(set(map(len, lines))) == 1
    return "" if is_vouched_for else f"The first is {quoted(first)}."


def _case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word == word.lower() else "mixed"


def _stands_for_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) or label(cell) in vocabulary.NO_NUMBER


def _has_numbers(rows: Sequence[Row]) -> bool:
    return cells.nearly_all(lambda row: any(map(is_number, row)), rows)
