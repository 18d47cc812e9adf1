"""A chat as its messages, each with its sender. Its dates are never read, so any will do."""

import csv
import html
import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from wordhive.profile.friends import LONGEST_NAME
from wordhive.tables.dates import MONTH, WEEKDAY
from wordhive.tables.rows import DELIMITERS

SHARE = re.compile(r"(?:ordle|ORDLE)\W{0,3}\d")
"""A quick sign that a result may stand here."""

_DIRECTION_MARKS = "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\r"
_ODD_SPACES = "\xa0\u2009\u202f"
_NOT_IN_A_NAME = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u2060\ufeff]")
_SAMPLE = 100_000
_MOST_SHARES_A_HEADING = 5

_TIME = r"\d\d?(?:[:.]| ?h ?)\d\d"
_DAY = rf"(?i:(?:{WEEKDAY},? )?(?:{MONTH}\.? \d\d?\w*|\d\d? {MONTH}\.?)(?:,? \d{{4}})?)"
_DATE = r"\d{1,4}[-./년年] ?\d\d?[-./월月] ?\d{1,4}[일日]?"
_ANY_DATE = rf"(?:{_DATE}|{_DAY}(?=,? {_TIME}))"
_STAMP = rf"\[[^\]\n]{{0,40}}?{_TIME}[^\]\n]{{0,25}}\]"
_CLOCK = (
    rf"(?:(?:{_DAY}|{_DATE}|(?i:{WEEKDAY}|today|yesterday))(?:,| at)? )?"
    r"\d\d?:\d\d(?: ?[AaPp][Mm])? *$"
)
_LOGGED_TIME = rf"(?:오[전후] )?{_TIME}(?::\d\d|(?![^:\n]* [-–] ))(?: ?[AP]M)?"
_NAME = r"(?P<name>[^\s:](?:(?!ordle #?\d).){0,79}?)"
_NO_COLON = "(?!.*: )"
_REST_OF_A_NAME = re.compile(r"[A-Z][^:\n]{0,30}: ")
_DASH = "[—–-](?!.*—)"
_WHEN = rf".{{0,30}}?(?:{_TIME}|{_DATE}).{{0,9}}$"
_BADGE = r"(?:\n(?:APP|OP|BOT|Role icon.*|\[.*\],?) ?)*"
_HEADINGS = [
    re.compile(f"^{heading}", re.MULTILINE)
    for heading in (
        # WhatsApp, and the many that write as it does. Its own notices have no name.
        rf"(?:{_STAMP} (?:- )?|{_ANY_DATE}.{{0,35}}? [-–] )(?:{_NAME}(?::(?: |$)|：))?",
        rf"{_ANY_DATE},? {_LOGGED_TIME}[:,]? {_NAME}: ",  # A log, and KakaoTalk on a phone
        rf"{_STAMP} <{_NAME}> ",  # IRC
        rf"(?P<bracket>\[)?{_NAME}(?(bracket)\])(?<!:),? +{_STAMP}:?",  # Telegram, KakaoTalk
        rf"{_NAME} \({_ANY_DATE}[^)\n]{{0,20}}\): ",  # GroupMe
        rf"(?:{_NO_COLON}|(?=.*—)){_NAME}{_BADGE}\s{{1,4}}{_DASH} {_WHEN}",  # Discord
        rf"{_NAME}(?:\s?:[\w+-]+:)?\n?(?:  +|\t){_CLOCK}",  # Slack
        rf"{_NO_COLON}{_NAME}(?<![ ,])(?<! at),? {_CLOCK}",  # Google Chat
        rf"{_STAMP} {_NO_COLON}{_NAME} *$",  # Teams
        rf"(?:{_DATE},? )?{_TIME}.{{0,6}}\t{_NAME}\t\"?",  # LINE
        rf"From: {_NAME}(?: [(<].*)?$",  # Mail, and Signal's exporters
    )
]
_BARE_NAME = re.compile(
    r"^(?:> )?(?P<name>[^\W\d_][\w'’.@-]*(?: [\w'’.-]+){0,3}?(?: ?[^\w\s!-~]{1,3})?"
    r"|\+[\d ()-]{6,20})"
    r"(?:(?P<colon>:)(?: |$)|(?: sent| replied to .*)? *$)",
    re.MULTILINE,
)
_NO_NAME = re.compile(
    r"ordle|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|\w+uary|march|july)\b|[tvc]ember|october"
    rf"|^(?:{WEEKDAY} )?{MONTH} \d+$"
    r"|^(?:daily|score|enter|sent|edited|forwarded|delivered|read|original message)$",
    re.IGNORECASE,
)
_FORWARDED = re.compile(r"\s*\[?Forwarded from:? ([^\]\n]+)")
_SENDER_KEYS = (
    *("forwarded_from", "from", "sender_name", "senderName", "sender", "author", "creator"),
    *("user_profile", "real_name", "nickname", "name", "user"),
)
_TEXT_KEYS = ("text", "content", "body", "message")
_LONGEST_HEADER = 1000


class Message(NamedTuple):
    sender: str | None
    text: str
    line: int
    """Where it starts, or 0 in a format whose lines mean nothing to a reader."""
    progress: float
    """How much of the chat stands before it."""


def messages(text: str) -> Iterator[Message]:
    """A text with no names, such as a note, is one message from nobody."""
    if records := _records(text):
        for done, record in enumerate(records):
            name, said = _field(record, _SENDER_KEYS), _field(record, _TEXT_KEYS)
            yield Message(tidy_name(name), _plain(said), 0, done / len(records))
        return
    is_html = text[:15].lower().startswith(("<!doctype html", "<html"))
    text = _plain(_without_tags(text) if is_html else text)
    sender, start, line = None, 0, 1
    for heading in _headings(text):
        yield _message(
            sender, text[start : heading.start()], 0 if is_html else line, start / len(text)
        )
        line += text.count("\n", start, heading.end())
        sender, start = heading["name"], heading.end()
    yield _message(sender, text[start:], 0 if is_html else line, start / max(len(text), 1))


def _message(sender: str | None, text: str, line: int, progress: float) -> Message:
    forwarded = _FORWARDED.match(text)
    return Message(tidy_name(forwarded[1] if forwarded else sender or ""), text, line, progress)


def _headings(text: str) -> Iterator[re.Match[str]]:
    """A chat keeps to one style, so what is said in it cannot pass for a heading of another."""
    first = SHARE.search(text)
    start = max(0, first.start() - _SAMPLE // 10) if first else 0
    sample = text[start : start + _SAMPLE]
    counts = {
        style: sum(not _NO_NAME.fullmatch(it["name"] or "sent") for it in style.finditer(sample))
        for style in _HEADINGS
    }
    style = max(counts, key=counts.__getitem__)
    if counts[style] * _MOST_SHARES_A_HEADING >= max(1, len(SHARE.findall(sample))):
        return _with_whole_names(style, sample).finditer(text)
    names = _bare_names(text, _is_capitalised)
    if not names and len(handles := _bare_names(text, lambda it: " " not in it["name"])) > 1:
        names = handles
    return (heading for heading in _BARE_NAME.finditer(text) if heading["name"] in names)


def _with_whole_names(style: re.Pattern[str], sample: str) -> re.Pattern[str]:
    """If all that "Work" says starts with "Bob: " or "Cy: ", then the colon is in their names."""
    goes_on = defaultdict(list)
    for heading in style.finditer(sample):
        rest = _REST_OF_A_NAME.match(sample, heading.end())
        goes_on[heading["name"]].append(rest and not _NO_NAME.search(rest[0]))
    halves = [f"{re.escape(name)}: " for name, it in goes_on.items() if name and it[2:] and all(it)]
    whole = f"(?P<name>(?:{'|'.join(halves)})?"
    return re.compile(style.pattern.replace("(?P<name>", whole), style.flags)


def _bare_names(text: str, fits: Callable[[re.Match[str]], bool]) -> set[str]:
    """With no times to go by, a name is what looks like one just above many of the shares."""
    headings = [
        it for it in _BARE_NAME.finditer(text) if fits(it) and not _NO_NAME.search(it["name"])
    ]
    counts, above = Counter(heading["name"] for heading in headings), []
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    for number, (heading, end) in enumerate(zip(headings, ends, strict=False)):
        share = SHARE.search(text, heading.end(), end)
        if share and text.count("\n", heading.end(), share.start()) <= 3:
            # The line under a name is a message, however short.
            before = headings[max(number - 1, 0)]
            rivals = [heading, before] if before.end() + 1 == heading.start() else [heading]
            above.append(max((it["name"] for it in rivals), key=counts.__getitem__))
    is_a_chat = len(above) * _MOST_SHARES_A_HEADING >= len(SHARE.findall(text))
    return set(above) if is_a_chat else set()


def _is_capitalised(heading: re.Match[str]) -> bool:
    """One word before a colon need not be."""
    words = heading["name"].split()
    is_capitalised = not (words[0][0].islower() or words[-1][0].islower() or words[-1][-1] == ".")
    is_a_handle = heading["colon"] and len(words) == 1
    return bool(is_capitalised or is_a_handle)


def _plain(text: str) -> str:
    for mark in _DIRECTION_MARKS:
        text = text.replace(mark, "")
    for space in _ODD_SPACES:
        text = text.replace(space, " ")
    return text


@lru_cache(1024)
def tidy_name(name: str) -> str | None:
    """WhatsApp puts ~ before one who is not among the contacts."""
    name = _NOT_IN_A_NAME.sub(" ", _plain(name))
    return " ".join(normalize("NFC", name).lstrip("~ ").split())[:LONGEST_NAME] or None


def _without_tags(page: str) -> str:
    """Telegram's own export marks its senders."""
    page = re.sub(r'<div class="from_name">\s*([^<\n]*)', r"\n[0:00] \1: ", page)
    return html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"<br ?/?>|</div>", "\n", page)))


def _records(text: str) -> list[dict[str, Any]]:
    """The messages of an export as JSON or as a table."""
    with suppress(ValueError, TypeError, RecursionError):
        whole = json.loads(text)
        records = whole.get("messages", ()) if isinstance(whole, dict) else whole
        return [record for record in records if isinstance(record, dict)]
    header = text[:_LONGEST_HEADER].partition("\n")[0].lower().replace(" ", "_")
    delimiter = max(DELIMITERS, key=header.count)
    with suppress(csv.Error):
        names = next(csv.reader([header], delimiter=delimiter))
        if set(names) & set(_SENDER_KEYS) and set(names) & set(_TEXT_KEYS):
            return list(csv.DictReader(io.StringIO(text), names, delimiter=delimiter))[1:]
    return []


def _field(value: object, keys: tuple[str, ...]) -> str:
    """The text under the first of these keys that has any. Telegram gives it in parts."""
    if isinstance(value, dict):
        return next((_field(value[key], keys) for key in keys if value.get(key)), "")
    if isinstance(value, list):
        return "".join(_field(part, keys) for part in value)
    with suppress(UnicodeError):  # Messenger writes each byte of UTF-8 as a character.
        return str(value).encode("latin-1").decode()
    return str(value)
