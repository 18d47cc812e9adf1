"""Words as people paste them from the game, a message or a page of answers."""

import re
from itertools import takewhile

from wordhive.bee.hive import CELLS, MIN_LENGTH, Hive
from wordhive.errors import InputError
from wordhive.tables.dates import MONTH
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals

MAX_CHARACTERS = 300_000
_LENGTHS = range(3, 25)
_MOST_WORDS_BETWEEN = 20
_NEARLY_ALL = 0.8
_FOUND_COUNT = re.compile(r"\bYOU(?: HAVE|'VE)? FOUND ([0-9]{1,4}) WORDS?\b")
_FURNITURE = re.compile(
    "|".join(
        [
            r"\b(?:HTTPS?://|WWW\.)\S+",
            rf"\b(?:[A-Z]{{3,6}}DAY,? )?{MONTH}\.? [0-9]{{1,2}}(?:[A-Z]{{2}})?,? [0-9]{{4}}\b",
            r"(?:\bEDITED BY|©|\bTHE NEW YORK TIMES).*",
            r"\b(?:NYT )?SPELLING BEE(?: ANSWERS)?\b",
            r"\b(?:TODAY|YESTERDAY)'?S (?:ANSWERS|HINTS|WORDS|PUZZLE)\b",
            r"\b(?:YOUR WORDS|FOUND WORDS|QUEEN BEE|GOOD START|MOVING UP|TYPE OR CLICK)\b",
            r"\b[0-9]{1,4}[ -](?:LETTERS?(?: WORDS)?|WORDS|POINTS|PTS?)\b",
            r"(?<=.)\b1 (?:POINT|WORD)\b",
            r"\((?:PERFECT )?PANGRAM\)|(?<=\w\W)\W*(?:PERFECT )?PANGRAM!?$",
            r"^ ?(?:ANSWERS|WORDS|POINTS|(?:PERFECT )?PANGRAMS?) ?:",
        ]
    ),
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
# The game's strip of recent words is copied as "NiceMiceCinema".
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{3})")
_PROSE = frozenset("THE OF TO IS IN ON AT BY FOR YOU ARE IT MY OR WE".split())  # noqa: SIM905
_BUTTONS = frozenset({"DELETE", "ENTER", "SHUFFLE"})


def parse_words(text: str) -> list[str]:
    """The words in capitals, in order and without repeats."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long for a day's words: over {MAX_CHARACTERS:,} characters.")
    page = _tidied(text)
    heading = _FOUND_COUNT.search(page)
    if not heading:
        return _words(page)
    # The game's page has menus, a rank, buttons and a footer, and some of those are words too.
    # The player's are the run nearest to this line that has its count and comes from one hive.
    # A list that is folded to its newest words has fewer.
    below, above = _words(page[heading.end() :]), _words(page[: heading.start()])
    count = int(heading[1])
    runs = [below[gap:][:count] for gap in range(_MOST_WORDS_BETWEEN)]
    runs += [above[: len(above) - gap][-count:][::-1] for gap in range(_MOST_WORDS_BETWEEN)]
    longest = max(map(_while_a_bees, runs), key=len)
    listed = below or above
    if len(listed) > count:
        listed = list(takewhile(lambda word: word not in _BUTTONS, listed))
    is_whole_with_strays = len(longest) < count == len(listed)
    return (
        listed
        if is_whole_with_strays
        else [it for it in dict.fromkeys(below + above) if it in longest]
    )


def stated_count(text: str) -> int | None:
    """The number in the game's "You have found 8 words", if the text has that line."""
    heading = _FOUND_COUNT.search(_tidied(text))
    return int(heading[1]) if heading else None


def are_a_bees(words: list[str]) -> bool:
    """Whether one hive allows them all."""
    has_a_centre = bool(words) and bool(set.intersection(*map(set, words)))
    return has_a_centre and len(set("".join(words))) <= CELLS and min(map(len, words)) >= MIN_LENGTH


def fitting_words(words: list[str], hive: Hive) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    """Those that the hive allows and the strays, if nearly all fit."""
    words = without_hive(words, hive)
    fitting = tuple(filter(hive.allows, words))
    strays = tuple(word for word in words if word not in fitting)
    has_one_stray = len(strays) == 1 and len(fitting) > 1
    is_enough = fitting and (has_one_stray or len(fitting) >= _NEARLY_ALL * len(words))
    return (fitting, strays) if is_enough else None


def hive_of_found(words: list[str], shown: Hive | None) -> Hive | None:
    """The one that their page shows, or the only one that allows them all."""
    if shown and all(map(shown.allows, words)):
        return shown
    letters, centres = set("".join(words)), set.intersection(*map(set, words))
    is_sure = len(letters) == CELLS and len(centres) == 1
    return Hive("".join([*centres, *sorted(letters - centres)])) if is_sure else None


def without_hive(words: list[str], hive: Hive) -> list[str]:
    """The cells, copied along with the words, run together into what looks like a pangram."""
    standard = load_bundled("standard")
    return [word for word in words if sorted(word) != sorted(hive.letters) or word in standard]


def _while_a_bees(words: list[str]) -> list[str]:
    sizes = takewhile(lambda size: are_a_bees(words[:size]), range(1, len(words) + 1))
    return words[: max(sizes, default=0)]


def _tidied(text: str) -> str:
    return re.sub(r"[^\S\r\n]+", " ", capitals(_RUN_TOGETHER.sub(" ", text)).replace("’", "'"))


def _words(page: str) -> list[str]:
    words: list[str] = []
    for line in _FOUND_COUNT.sub("\n", page).splitlines():
        tokens = _WORD.findall(_FURNITURE.sub(" ", line))
        if not _is_prose(tokens):
            words += (token for token in tokens if len(token) in _LENGTHS and token.isalpha())
    return [word for word in dict.fromkeys(words) if word != "AND"]


def _is_prose(tokens: list[str]) -> bool:
    small_words = sum(token in _PROSE for token in tokens)
    return small_words > len(tokens) / 8
