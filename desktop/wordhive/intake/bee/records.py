"""The puzzles in a text: the Times' JSON in either shape, an export of lessons, or dated lists."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from wordhive.bee.hive import CELLS, MIN_LENGTH
from wordhive.errors import InputError
from wordhive.intake.bee.found_words import parse_words, stated_count, without_hive
from wordhive.intake.bee.past_day import answers_part, hive_of_answers
from wordhive.tables.dates import WEEKDAY, split_dates
from wordhive.tables.json_values import Member, is_json, page_data, parse_json

_START = 100_000
_TELLING_KEY = re.compile(
    r'"center_?letter"\s*:|"cent(?:er|re)"\s*:\s*"\w"|"refused"\s*:\s*\[', re.I
)
_TIMES_NAMES = {
    **dict.fromkeys(["center", "centre"], "centerletter"),
    **dict.fromkeys(["date", "displaydate"], "printdate"),
    "words": "answers",
}
_LABELS = re.compile(r"\b(?:letters|cent(?:er|re)(?: letter)?|answers|words|pangrams?):", re.I)
_TRAILING_WEEKDAY = re.compile(rf"\b{WEEKDAY}\b[ ,.]*\Z", re.I)
_MARKED_CENTRE = re.compile(r"[(\[*]([^\W\d_])[)\]*]")
_WORD = re.compile(r"[^\W\d_]+")


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]
    """Under the Times' names, in lower case and without underscores."""
    is_under_today: bool = False


def looks_like_past_bees(text: str, fewest_lists: int = 2) -> bool:
    """Whether it is past puzzles or exported lessons. One dated list alone may be found words."""
    data = page_data(text) or text
    if is_json(data.lstrip()):
        return bool(_TELLING_KEY.search(data.lstrip()[:_START]))
    return sum(_has_own_words(each.fields) for each in _text_records(text[:_START])) >= fewest_lists


def bee_records(text: str) -> Iterator[Record]:
    data = page_data(text) or text
    if is_json(data.lstrip()):
        return _json_records(parse_json(data))
    return _text_records(text) if looks_like_past_bees(text, fewest_lists=1) else iter([])


def _json_records(members: list[Member]) -> Iterator[Record]:
    """The game's own data nests its puzzles under keys such as "today" and "yesterday"."""
    for line, key, value in members:
        if isinstance(value, list):
            fields = {m.key.lower().replace("_", ""): m.value for m in value if m.key}
            fields = {
                _TIMES_NAMES[key]: fields[key] for key in _TIMES_NAMES if key in fields
            } | fields
            if "centerletter" in fields or {"accepted", "refused"} <= fields.keys():
                for name, field in fields.items():
                    fields[name] = [m.value for m in field] if isinstance(field, list) else field
                is_dated = bool(split_dates(key or "")[0])
                fields.setdefault("printdate", key if is_dated else None)
                if letters := fields.get("letters") or fields.get("validletters"):
                    centre = fields.get("centerletter")
                    others = [c for c in letters if c != centre] if _is_listed(letters) else None
                    fields.setdefault("outerletters", others)
                yield Record(line, fields, is_under_today=key in ("today", "tomorrow"))
            else:
                yield from _json_records(value)


def _is_listed(value: object) -> bool:
    return isinstance(value, str | list)


def _text_records(text: str) -> Iterator[Record]:
    """Each date is followed by its answers. A table may repeat the date for each of them."""
    days, (title, *blocks) = split_dates(text)
    line = 1 + title.count("\n")
    for day, parts in groupby(zip(days, blocks, strict=True), lambda part: part[0]):
        block = "".join(part for _, part in parts)
        fields = _led_by_letters(block)
        if len(fields["answers"]) > CELLS and not _has_own_words(fields):
            with suppress(InputError):
                fields = _with_letters_unstated(block)
        yield Record(line, {"printdate": day, **fields})
        line += block.count("\n")


def _led_by_letters(block: str) -> dict[str, Any]:
    """Seven letters, the centre first or marked, and then the answers."""
    words = _WORD.findall(_LABELS.sub("", _TRAILING_WEEKDAY.sub("", block)))
    letters, count = "", 0
    while count < len(words) and len(letters) < CELLS:
        letters += words[count]
        count += 1
    answers, capitals = words[count:], "".join(filter(str.isupper, letters))
    # Unmarked, it is the first letter that every answer has.
    shared = (c for c in letters if all(c.lower() in word.lower() for word in answers))
    centre = capitals if len(capitals) == 1 else next(shared, letters[:1])
    if marked := _MARKED_CENTRE.search(block):
        centre = marked[1]
    outer = letters.replace(centre, "", 1)
    return {"centerletter": centre, "outerletters": outer, "answers": answers}


def _with_letters_unstated(block: str) -> dict[str, Any]:
    if stated_count(block) is not None:
        raise InputError("These are a player's words, and not the answers.")
    words = parse_words(answers_part(block))
    hive = hive_of_answers(words, block)
    answers = without_hive(words, hive)
    return {"centerletter": hive.centre, "outerletters": hive.letters[1:], "answers": answers}


def _has_own_words(fields: dict[str, Any]) -> bool:
    """Whether its letters are seven, and nearly all of several words are made of them."""
    letters = (fields["centerletter"] + fields["outerletters"]).lower()
    words = [word.lower() for word in fields["answers"]]
    fitting = sum(len(word) >= MIN_LENGTH and set(word) <= set(letters) for word in words)
    return len(letters) == len(set(letters)) == CELLS and fitting > max(CELLS, 0.8 * len(words))
