"""Words as people paste them from the game, a message or a page of answers."""

import re

from wordhive.errors import InputError
from wordhive.words.letters import capitals

MAX_CHARACTERS = 300_000
_SHORTEST = 3
_FOUND_COUNT = re.compile(r"\bYOU(?: HAVE|'VE)? FOUND ([0-9]{1,4}) WORDS?\b")
_MONTH = (
    r"JAN(?:UARY)?|FEB(?:RUARY)?|MAR(?:CH)?|APR(?:IL)?|MAY|JUNE?|JULY?|AUG(?:UST)?"
    r"|SEPT?(?:EMBER)?|OCT(?:OBER)?|NOV(?:EMBER)?|DEC(?:EMBER)?"
)
_FURNITURE = re.compile(
    "|".join(
        [
            r"\b(?:HTTPS?://|WWW\.)\S+",
            rf"\b(?:[A-Z]{{3,6}}DAY,? )?(?:{_MONTH})\.? [0-9]{{1,2}}(?:[A-Z]{{2}})?,? [0-9]{{4}}\b",
            r"(?:\bEDITED BY|©|\bTHE NEW YORK TIMES).*",
            r"\b(?:NYT )?SPELLING BEE(?: ANSWERS)?\b",
            r"\b(?:TODAY|YESTERDAY)'?S (?:ANSWERS|HINTS|WORDS|PUZZLE)\b",
            r"\b(?:YOUR WORDS|FOUND WORDS|QUEEN BEE|GOOD START|MOVING UP|TYPE OR CLICK)\b",
            r"\b[0-9]{1,4}[ -](?:LETTERS?(?: WORDS)?|WORDS|POINTS|PTS?)\b",
            r"(?<=.)\b1 (?:POINT|WORD)\b",
            r"\((?:PERFECT )?PANGRAM\)",
            r"^ ?(?:ANSWERS|WORDS|POINTS|(?:PERFECT )?PANGRAMS?) ?:",
        ]
    )
)
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_PROSE = frozenset("THE OF TO IS IN ON AT BY FOR YOU ARE IT MY OR WE".split())  # noqa: SIM905
_BUTTONS = frozenset({"DELETE", "ENTER", "SHUFFLE"})


def parse_words(text: str) -> list[str]:
    """The words in capitals, in order and without repeats."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long for a day's words: over {MAX_CHARACTERS:,} characters.")
    page = re.sub(r"[^\S\r\n]+", " ", capitals(text).replace("’", "'"))
    heading = _FOUND_COUNT.search(page)
    if not heading:
        return _words(page)
    # On the game's page the menus and the rank are above this line, and the buttons come last.
    # Some of those are words too, so only their place tells them from the player's.
    words = _words(page[heading.end() :]) or _words(page[: heading.start()])
    while len(words) > int(heading[1]) and words[-1] in _BUTTONS:
        words.pop()
    return words


def _words(page: str) -> list[str]:
    words: list[str] = []
    for line in _FOUND_COUNT.sub("\n", page).splitlines():
        tokens = _WORD.findall(_FURNITURE.sub(" ", line))
        if not _is_prose(tokens):
            words += (token for token in tokens if len(token) >= _SHORTEST and token.isalpha())
    return [word for word in dict.fromkeys(words) if word != "AND"]


def _is_prose(tokens: list[str]) -> bool:
    return 8 * sum(token in _PROSE for token in tokens) > len(tokens)
