"""The puzzles in a text: JSON of any shape, an export of lessons, or dated lists."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, product
from typing import NamedTuple

from wordhive.bee.forecast import forecast
from wordhive.bee.hive import CELLS, MIN_LENGTH, Hive, is_pangram
from wordhive.bee.lessons import Verdicts
from wordhive.errors import InputError
from wordhive.intake.bee.found_words import parse_words, stated_count, without_hive
from wordhive.intake.bee.hive import MARKED_CENTRE
from wordhive.intake.bee.past_day import answers_part, hive_of_answers
from wordhive.tables import json_values
from wordhive.tables.dates import BARE_DATE, WEEKDAY, split_dates
from wordhive.tables.json_values import JsonError, Member, is_json, page_data
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals

_START, _TOKENS_SAMPLED = 100_000, 10_000
_MOST_RINGS = 5
_CENTRE_KEY = re.compile(r"cent(?:er|re)_?letter", re.I)
_OF_ANOTHER_DAY = re.compile(r"yesterday|prev|updat|modif|creat")
_ACCEPTED_FLAG = re.compile(r"(?:is_?)?(?:valid|accepted)", re.I)
_LEADING_DAY = re.compile(r'^[ "]*(20\d\d)([01]\d)([0-3]\d)\b', re.MULTILINE)
_LABELS = re.compile(r"\b(?:letters|cent(?:er|re)(?: letter)?|answers|words|pangrams?):", re.I)
_TRAILING_WEEKDAY = re.compile(rf"\b{WEEKDAY}\b[ ,.]*\Z", re.I)
_WORD = re.compile(r"[^\W\d_]+")

Columns = dict[str, list[str]]
"""The values in some JSON, gathered by the keys that lead to them, such as ".words.word"."""


class Record(NamedTuple):
    line: int
    letters: str
    """In capitals like the answers, and with the centre first."""
    answers: list[str]
    day: str = ""
    """As it was written."""
    is_under_today: bool = False
    chosen_list: str = ""
    """The key of the answers, if other lists fit the letters too."""
    exported: Columns | None = None

    @property
    def is_sound(self) -> bool:
        """Whether its letters are seven, and its words are enough like a day's answers to them."""
        letters = set(self.letters)
        fitting = [w for w in self.answers if len(w) >= MIN_LENGTH and set(w) <= letters]
        others = sum(not is_pangram(word) for word in fitting)
        are_enough = others > CELLS or 0 < others < len(fitting)
        has_hive = len(self.letters) == len(letters) == CELLS
        return has_hive and are_enough and len(fitting) > 0.8 * len(self.answers)


def looks_like_past_bees(text: str, fewest_lists: int = 2) -> bool:
    """Whether it is past puzzles or exported lessons. One dated list alone may be found words."""
    if not is_json((data := page_data(text) or text).lstrip()):
        lists = sum(record.is_sound for record in _text_records(text[:_START]))
        return lists >= (1 if _LEADING_DAY.match(text) else fewest_lists)
    try:
        return any(map(_json_records, json_values.sample_json([data], _TOKENS_SAMPLED)))
    except JsonError:
        return bool(_CENTRE_KEY.search(data))


def bee_records(text: str) -> list[Record]:
    if is_json((data := page_data(text) or text).lstrip()):
        return [record for each in json_values.parse_json(data) for record in _json_records(each)]
    return list(_text_records(text)) if looks_like_past_bees(text, fewest_lists=1) else []


def _json_records(member: Member) -> list[Record]:
    """A puzzle is the smallest object that holds both letters and words that fit them."""
    if not isinstance(member.value, list):
        return []
    records, sound, rest = [], [], []
    for inner in member.value:
        records += (found := _json_records(inner))
        if puzzles := [record for record in found if record.is_sound or record.exported]:
            sound += puzzles
        elif inner.key:
            rest.append(inner)
    columns = {key: it for key, it in _columns(rest).items() if not _OF_ANOTHER_DAY.search(key)}
    if (own := _json_record(member.line, columns)) and (own.is_sound or not records):
        return [_dated(own, member.key or "", columns), *sound]
    return [_dated(records[0], member.key or "", columns)] if len(records) == 1 else records


def _columns(members: list[Member], path: str = "") -> Columns:
    """A key such as 4 or A only groups words. Other keys may be the words, and are a column."""
    if any(m.value in (False, "false") and _ACCEPTED_FLAG.fullmatch(m.key or "") for m in members):
        return {}
    columns: Columns = defaultdict(list)
    for _, key, value in members:
        only_groups = not key or key.isdigit() or (path and len(key) == 1)
        name = path if only_groups else f"{path}.{key}".lower()
        if path and name != path:
            columns[path].append(str(key))
        if isinstance(value, list):
            columns.setdefault(name, [])
            for inner, values in _columns(value, name).items():
                columns[inner] += values
        elif value is not None:
            columns[name].append(str(value).strip())
    return columns


def _json_record(line: int, columns: Columns) -> Record | None:
    """Without words that fit, it is a puzzle, though a faulty one, only if it names its centre."""
    texts = {key: "".join(_WORD.findall("".join(cells))) for key, cells in columns.items()}
    singles = {key: text for key, text in texts.items() if len(text) == 1}
    centres = [letter for key, letter in singles.items() if "cent" in key]
    if {".accepted", ".refused"} <= columns.keys() and not centres:
        return Record(line, "", [], exported=columns)
    rings = [text for key, text in texts.items() if _may_be_letters(key, capitals(text))]
    lists = _word_lists(columns) if 0 < len(rings) <= _MOST_RINGS else {}
    readings = [
        Record(line, _centre_first(ring, centre, lists[key]), lists[key], chosen_list=key[1:])
        for centre, ring, key in product(centres or [*singles.values(), ""], rings, lists)
    ]
    if sound := [
        it for it in readings if it.is_sound and (centres or _shows_its_centre(it, columns))
    ]:
        sound = [it for it in sound if "answers" in it.chosen_list.split(".")] or sound
        best = max(sound, key=_likeness_to_a_day) if len(sound) > 1 else sound[0]
        had_rivals = any(record.answers != best.answers for record in sound)
        return best if had_rivals else best._replace(chosen_list="")
    if (centres and lists) or any(map(_CENTRE_KEY.search, columns)):
        arrays = (lists[key] for key in lists if len(columns[key]) > 1)
        answers = max(arrays, key=len, default=[])
        return Record(line, _centre_first("".join(rings[:1]), "".join(centres[:1]), []), answers)
    return None


def _shows_its_centre(record: Record, columns: Columns) -> bool:
    """Whether every word has it. A few such words may only be a dictionary entry's forms."""
    is_more_than_forms = len(record.answers) > CELLS or any("letters" in key for key in columns)
    return is_more_than_forms and all(record.letters[0] in word for word in record.answers)


def _may_be_letters(key: str, text: str) -> bool:
    """Whether it is a hive, or its outer ring. A word is one only if its key says so."""
    is_ring = CELLS - 1 <= len(set(text)) == len(text) <= CELLS
    return is_ring and ("letter" in key or text not in load_bundled("standard"))


def _word_lists(columns: Columns) -> Columns:
    """The columns of several words, each with the pangrams, which may be listed apart."""
    words = {key: re.findall(r"\w\w+", capitals(" ".join(it))) for key, it in columns.items()}
    apart = [key for key in words if "pangram" in key and all(map(is_pangram, words[key]))]
    pangrams = [word for key in apart for word in words[key]]
    return {key: it + pangrams for key, it in words.items() if len(it) > 1 and key not in apart}


def _likeness_to_a_day(record: Record) -> float:
    """From 0 to 1. Lists of refused or found words fit the letters too, but score less."""
    likely = forecast(Hive(record.letters), Verdicts()).likely
    return len(likely.intersection(record.answers)) / len(likely.union(record.answers))


def _dated(record: Record, key: str, columns: Columns) -> Record:
    """With the day that stands beside it or is its key, unless it has one of its own."""
    values = {name: cells[0][:100] for name, cells in columns.items() if len(cells) == 1}
    named = [text for name, text in values.items() if name.endswith("date")]
    dates = split_dates(" | ".join(named or [key, *values.values()]))[0]
    days = dates or BARE_DATE.findall(" ".join(named or [key])) or named or [""]
    is_under_today = record.is_under_today or key in ("today", "tomorrow")
    return record._replace(day=record.day or days[0], is_under_today=is_under_today)


def _text_records(text: str) -> Iterator[Record]:
    """Each date is followed by its answers. A table may repeat the date for each of them."""
    days, (title, *blocks) = split_dates(_LEADING_DAY.sub(r"\1-\2-\3", text))
    line = 1 + title.count("\n")
    for day, parts in groupby(zip(days, blocks, strict=True), lambda part: part[0]):
        block = "".join(part for _, part in parts)
        record = Record(line, *_led_by_letters(block), day)
        if len(record.answers) > CELLS and not record.is_sound and stated_count(block) is None:
            with suppress(InputError):
                words = parse_words(answers_part(block))
                hive = hive_of_answers(words, block)
                record = Record(line, hive.letters, without_hive(words, hive), day)
        yield record
        line += block.count("\n")


def _led_by_letters(block: str) -> tuple[str, list[str]]:
    """Seven letters, and then the answers. The centre may be marked, or be given once more."""
    words = _WORD.findall(_LABELS.sub("", _TRAILING_WEEKDAY.sub("", block)))
    # A hive that is written as a word is named so, or has that word among its answers too.
    first, *rest = map(capitals, words or [""])
    is_an_answer = (
        len(first) >= MIN_LENGTH and first not in rest and "letters:" not in block.lower()
    )
    if is_an_answer and first in load_bundled("standard"):
        return "", [first, *rest]
    letters = ""
    while words and (len(letters) < CELLS or len(letters + words[0]) == CELLS + 1):
        letters += words.pop(0)
    answers = list(map(capitals, words))
    twice = [c for c in letters if letters.lower().count(c.lower()) > 1 and len(letters) > CELLS]
    centre = "".join((MARKED_CENTRE.findall(block) or twice)[:1])
    return _centre_first(letters, centre, answers), answers


def _centre_first(written: str, centre: str, answers: list[str]) -> str:
    """If no centre is given, it is the one capital, or else the first letter in every answer."""
    letters, marked = capitals(written), "".join(filter(str.isupper, written))
    shared = (c for c in letters if all(c in word for word in answers))
    centre = capitals(centre) or (marked if len(marked) == 1 else next(shared, letters[:1]))
    return centre + letters.replace(centre, "")
