"""Which entries are words, decided for a whole batch at once."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhive.words.letters import capitals
from wordhive.words.reading.cells import APOSTROPHES, HYPHENS, INVISIBLE
from wordhive.words.reading.entries import Omissions, Reason
from wordhive.words.reading.frequency import Numbers
from wordhive.words.reading.limits import MAX_WORD_LENGTH

# An entry with several faults is put down to the last of them here.
_FAULTS = (
    Reason.TOO_LONG,
    Reason.HYPHEN,
    Reason.APOSTROPHE,
    Reason.PHRASE,
    Reason.SYMBOL,
    Reason.DIGIT,
    Reason.GARBLED,
    Reason.NO_WORD,
)
_GRADES = {reason: grade for grade, reason in enumerate(_FAULTS, start=1)}


@dataclass(frozen=True)
class Bundle:
    """A batch's words of one length, spelled in an alphabet of the batch's own."""

    alphabet: str
    rows: NDArray[np.unsignedinteger[Any]]
    capitalised: NDArray[np.bool_]
    numbers: Numbers | None

    def keeping(self, wanted: NDArray[np.bool_]) -> "Bundle":
        numbers = None if self.numbers is None else self.numbers[wanted]
        return Bundle(self.alphabet, self.rows[wanted], self.capitalised[wanted], numbers)


def sift(entries: list[str], numbers: Numbers | None, omissions: Omissions) -> Iterator[Bundle]:
    points = _code_points(entries)
    ends = np.flatnonzero(points == ord("\n"))
    starts = np.concatenate(([0], ends[:-1] + 1))
    lengths = ends - starts

    # Python looks at each different character once, and the text only indexes the results.
    present = np.flatnonzero(np.bincount(points))
    characters = list(map(chr, present.tolist()))
    numbering = np.zeros(present[-1] + 1, dtype=np.min_scalar_type(len(present)))
    numbering[present] = np.arange(len(present))
    text = numbering[points]
    faults, are_capitals, letters = zip(*map(_traits, characters), strict=True)
    grades = np.maximum.reduceat(np.array(faults, dtype=np.uint8).take(text), starts)
    capitalised = np.logical_or.reduceat(np.array(are_capitals).take(text), starts)
    alphabet = "".join(letters)

    grades[(grades == 0) & (lengths > MAX_WORD_LENGTH)] = _GRADES[Reason.TOO_LONG]
    grades[lengths == 0] = _GRADES[Reason.NO_WORD]
    for grade in np.flatnonzero(np.bincount(grades)[1:]):
        places = np.flatnonzero(grades == grade + 1)
        omissions.add(_FAULTS[grade], len(places), (entries[place] for place in places))

    lengths[grades > 0] = 0
    for length in np.flatnonzero(np.bincount(lengths)[1:]) + 1:
        places = np.flatnonzero(lengths == length)
        rows = text[starts[places, None] + np.arange(length)]
        yield Bundle(
            alphabet, rows, capitalised[places], None if numbers is None else numbers[places]
        )


def _code_points(entries: list[str]) -> NDArray[np.uint32]:
    """The entries composed, each with a line end after it."""
    text = "\n".join(entries)
    if text.count("\n") >= len(entries) or max(map(len, entries)) > 4 * MAX_WORD_LENGTH:
        # Composing takes quadratic time on a long enough run of accents.
        text = "\n".join(entry[: 4 * MAX_WORD_LENGTH].replace("\n", " ") for entry in entries)
    if not text.isascii():
        for character in INVISIBLE:
            text = text.replace(character, "")
        text = unicodedata.normalize("NFC", text)
    return np.frombuffer(f"{text}\n".encode("utf-32-le", "surrogatepass"), dtype="<u4")


@lru_cache(maxsize=4096)
def _traits(character: str) -> tuple[int, bool, str]:
    """The grade of its fault or 0, whether it is a capital, and its capital."""
    fault = _fault(character)
    return _GRADES[fault] if fault else 0, character.isupper(), capitals(character)[0]


def _fault(character: str) -> Reason | None:
    if character in APOSTROPHES:
        return Reason.APOSTROPHE
    if character == "\n" or (character.isalpha() and character not in "ªº"):
        return None
    if character in HYPHENS:
        return Reason.HYPHEN
    if character.isspace():
        return Reason.PHRASE
    if character.isdigit():
        return Reason.DIGIT
    return Reason.GARBLED if character == "\ufffd" else Reason.SYMBOL
