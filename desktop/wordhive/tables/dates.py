"""Dates as people and spreadsheets write them, in a list of daily puzzles."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from wordhive.errors import InputError, quoted

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[AP]M| ?UTC|Z| ?[+-]\d\d:?\d\d)?)?"
_YEAR = r"(?:\d{4}|\d\d)"
_EITHER_WAY = re.compile(rf"(?:\d\d?(?:[-/]|\. ?)){{2}}{_YEAR}")
_DATE = re.compile(
    rf"(?<![^\W_])(\d{{4}}[-/.]\d\d?[-/.]\d\d?|{_EITHER_WAY.pattern}"
    rf"|{MONTH}\.? {_DAY}(?:, ?| )\d{{4}}|{_DAY}(?: of |[-/ ]){MONTH}\.?(?:,? |[-/]){_YEAR})"
    rf"{_TIME}(?![^\W_])",
    re.IGNORECASE | re.ASCII,
)
_YEARLESS = re.compile(
    rf"\b(?:{MONTH}\.? {_DAY}|{_DAY}(?: of)? {MONTH})(?![^\W_]|-)", re.I | re.ASCII
)
BARE_DATE = re.compile(r"\b(20\d{6}|4[4-9]\d{3})(?:\.\d+)?\b", re.ASCII)
"""20251012, or a spreadsheet's count of days. Either is more often just a number."""
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def split_dates(text: str) -> tuple[list[str], list[str]]:
    """The dates in a text, and what stands before, between and after them."""
    parts = _DATE.split(text)
    return parts[1::2], parts[::2]


def parse_dates(written: Iterable[str]) -> dict[str, date | None]:
    """Each one's day, or None if it is no date. 01/02/2026 is read by the other dates."""
    days = {text: _parse(text, day_first=False) for text in dict.fromkeys(written)}
    unclear = [text for text in days if days[text] and _EITHER_WAY.fullmatch(text)]
    day_first = days | {text: _parse(text, day_first=True) for text in unclear}
    # The parser turns a date round where it must, which shows that this way is wrong.
    ways = [
        way
        for way, part in ((days, "month"), (day_first, "day"))
        if all(getattr(way[text], part) == int(re.split("[-/.]", text)[0]) for text in unclear)
    ]
    if len(ways) == 2 and days != day_first:
        ways = [way for way in ways if _are_consecutive([day for day in way.values() if day])]
        if len(ways) != 1 and all("." in text for text in unclear):
            return day_first  # As nearly everyone who writes dots means it.
    if not ways or ways[0] != ways[-1]:
        raise InputError(
            f"In {quoted(unclear[0])} it is unclear whether the day or the month comes first: "
            "write dates like 2025-09-29."
        )
    return ways[0]


def latest_day_named(text: str, near: date) -> date | None:
    """The day of a date such as "December 20": the last such, up to a week after `near`."""
    if not (written := _YEARLESS.search(text)):
        return None
    days = (_parse(f"{written[0]} {near.year + step}", day_first=False) for step in (1, 0, -1))
    return next((day for day in days if day and day <= near + timedelta(weeks=1)), None)


def _are_consecutive(days: list[date]) -> bool:
    return 0 < (max(days) - min(days)).days < len(days)


def _parse(text: str, *, day_first: bool) -> date | None:
    from dateutil.parser import parse

    if re.fullmatch(r"\d{5}", text):
        return _SPREADSHEET_EPOCH + timedelta(int(text))
    try:
        return parse(text.replace(",", ", "), default=datetime.min, dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None
