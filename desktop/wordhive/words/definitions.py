"""Short definitions, read only when one is asked for.

A line of the file has a word and its wordings, the best first, with braces around whatever would
give the word away. A form of another word points to that stem, and borrows its wordings:

    BOAT    noun: a small vessel for travel on water    verb: to ride in a {boat} on water
    BOATED  verb, past tense of BOAT (verb)
"""

import re
from dataclasses import dataclass

from wordhive.words.catalogue import bundled_table
from wordhive.words.letters import capitals

MASK = "___"
ENGLISH_ONLY = "definitions are for English lists only"
_POINTER = re.compile(r"(\w+, ([\w -]+) of ([A-Z]+)) \((\w+)\)")
_NO_BRACES = str.maketrans("", "", "{}")
_PREFIXED = re.compile(r"\b(un|non|re)- form")
_MARKED = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Definition:
    text: str
    """Such as "noun: a small boat". A form of another word names its stem."""
    label: str
    """The part of speech or the form, such as "past tense". Empty if it would name the word."""
    meaning: str
    """The rest of the text, with a blank for the word, its stem and their relatives."""

    @property
    def masked(self) -> str:
        """The text without the word, its stem or their relatives."""
        return f"{self.label}: {self.meaning}" if self.label else self.meaning


def define(word: str) -> Definition | None:
    """The word's best-known sense that is not offensive, or None if there is none."""
    return next(iter(wordings(word)), None)


def wordings(word: str) -> list[Definition]:
    """Each way to define the word, in its best-known sense or one near it. The best comes first."""
    word, entries = capitals(word), bundled_table("definitions")
    entry = entries.get(word) if word.isalpha() else None
    if not entry:
        return []
    if pointer := _POINTER.fullmatch(entry[0]):
        label, form, stem, part_of_speech = pointer.groups()
    else:
        label = form = part_of_speech = entry[0].partition(":")[0]
        stem = word
    # The label alone would give away NOUN, or FORMING.
    heading = "" if stem.lower() in form.split() else form
    heading = _PREFIXED.sub(lambda it: "again" if it[1] == "re" else "the opposite of", heading)
    return [
        Definition(f"{label}: {each.translate(_NO_BRACES)}", heading, _MARKED.sub(MASK, each))
        for each in _meanings(entry if stem == word else entries.get(stem), part_of_speech)
    ]


def _meanings(entry: list[str] | None, part_of_speech: str) -> list[str]:
    fields = (field.partition(": ") for field in entry or [])
    return [meaning for label, _, meaning in fields if label == part_of_speech]
