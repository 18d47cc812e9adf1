"""Dates as people and spreadsheets spell them, in a list of daily puzzles."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from wordhive.errors import InputError, quoted

FIRST_DAY = date(2021, 6, 19)
"""The day of Wordle 0."""

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NAME = rf"(?P<month>{MONTH})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[AP]M| ?UTC|Z| ?[+-]\d\d:?\d\d)?)?"
_SPELLINGS = [
    re.compile(rf"(?<![^\W_]){pattern}{_TIME}(?![^\W_])", re.IGNORECASE | re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4}|\d\d)",
        r"(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/](?P<year>\d{4}|\d\d)",
        rf"{_NAME} {_DAY}(?:, ?| )(?P<year>20\d\d)",
        rf"{_DAY}(?: of |[-/ ]){_NAME}(?:,? |[-/])(?P<year>20\d\d|\d\d)",
        r"(?P<serial>4[4-9]\d{3})(?:\.0{1,9})?",
    )
]
_SPREADSHEET_EPOCH = date(1899, 12, 30)


@dataclass(frozen=True)
class WrittenDate:
    """A date as it was written. 01/02/2024 has two readings; most dates have one."""

    text: str
    month_first: date | None
    day_first: date | None


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days


def puzzle_day(number: int) -> date:
    return FIRST_DAY + timedelta(number)


def take_dates(line: str) -> tuple[list[WrittenDate], str]:
    """The dates in a line, and the line without them."""
    dates = []
    for spelling in _SPELLINGS:
        if found := [_written(match) for match in spelling.finditer(line)]:
            dates += found
            line = spelling.sub(" ", line)
    return dates, line


def settle(dates: Sequence[WrittenDate]) -> list[date]:
    """Read every date the same way round: the only way that works, or else day after day."""
    ways = {tuple(d.month_first for d in dates), tuple(d.day_first for d in dates)}
    readings = [[day for day in way if day] for way in ways if all(way)]
    if len(readings) > 1:
        readings = [days for days in readings if 0 < (max(days) - min(days)).days < len(days)]
    if len(readings) != 1:
        unclear = next(d.text for d in dates if d.month_first != d.day_first)
        raise InputError(
            f"In {quoted(unclear)} it is unclear whether the day or the month comes first: "
            "write dates like 2025-09-29."
        )
    return readings[0]


def _written(match: re.Match[str]) -> WrittenDate:
    parts = match.groupdict()
    if "serial" in parts:
        day = _SPREADSHEET_EPOCH + timedelta(int(parts["serial"]))
        return WrittenDate(match[0], day, day)
    if "first" in parts:
        year, first, second = parts["year"], parts["first"], parts["second"]
        readings = [_date(year, first, second), _date(year, second, first)]
    else:
        readings = 2 * [_date(parts["year"], parts["month"], parts["day"])]
    if not any(readings):
        raise InputError(f"{quoted(match[0])} is not a date.")
    return WrittenDate(match[0], *readings)


def _date(year: str, month: str, day: str) -> date | None:
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    try:
        return date(int(year) + (2000 if len(year) == 2 else 0), number, int(day))
    except ValueError:
        return None
