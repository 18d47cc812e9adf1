"""Short definitions from WordNet, read only when one is asked for.

A line of the file has a word and its senses, one for each part of speech and the commonest first,
with braces around whatever would give the word away. An inflected form points to its stem:

    BOAT    noun: a small vessel for travel on water    verb: ride in a {boat} on water
    BOATED  verb, past of {BOAT}
"""

import re
from dataclasses import dataclass
from functools import cache

from wordhive.bundle import WORDLISTS
from wordhive.words.letters import capitals
from wordhive.words.sorted_lines import SortedLines

MASK = "___"
_INFLECTION = re.compile(r"(?P<part>\w+), [\w -]+ of \{(?P<stem>\w+)\}")


@dataclass(frozen=True)
class Definition:
    text: str
    """Such as "noun: a small boat". An inflected form names its stem."""
    masked: str
    """The same, without the word, its stem or their relatives."""


def define(word: str) -> Definition | None:
    """The word's commonest sense that is not offensive, or None if there is none."""
    word = capitals(word)
    senses = _entries().get(word) if word.isalpha() else None
    if not senses:
        return None
    marked = senses[0]
    if inflection := _INFLECTION.fullmatch(marked):
        of_stem = _entries().get(inflection["stem"]) or []
        meanings = dict(sense.partition(": ")[::2] for sense in of_stem)
        marked += f": {meanings[inflection['part']]}"
    # The label can be the word too, as it is for NOUN and PAST.
    masked = re.sub(rf"\{{[^}}]*\}}|\b{word}\b", MASK, marked, flags=re.IGNORECASE)
    return Definition(re.sub("[{}]", "", marked), masked)


@cache
def _entries() -> SortedLines:
    return SortedLines(WORDLISTS / "definitions.txt")
