"""What every kind of file is turned into, and the account of what was left out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import islice
from typing import NamedTuple

from wordhive.errors import InputError, quoted
from wordhive.tables.rows import Row
from wordhive.words.reading.cells import unwrapped
from wordhive.words.reading.frequency import Measure, column_title, find_measure

MAX_WORD_LENGTH = 64
_BATCH_SIZE = 8000
_EXAMPLES = 3


class UnreadableError(InputError):
    """Why a file is no use as a list. The message is a sentence that lacks only the file's name."""


class NoListError(UnreadableError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"is not a word list: {cause}.")


class Batch(NamedTuple):
    entries: list[str]
    """What stands where a word should, as it was written, in a few thousand rows."""
    numbers: list[str] | None = None
    """Beside each entry, what stands where its frequency should."""


class Contents(NamedTuple):
    batches: Iterator[Batch]
    unit: str
    """What an entry is called: a line or an item."""
    measure: Measure | None = None
    notes: tuple[str, ...] = ()
    """What was decided about the file, for the user to check."""
    caution: str = ""
    """A sentence that matters enough to stand in the summary."""


def table_contents(
    rows: Iterable[Row], sample: Sequence[Row], labels: Row, place: int, unit: str
) -> Contents:
    measure = find_measure(sample, labels, place)
    note = f"The words are from {column_title(labels, place)}."
    return Contents(in_batches(rows, place, measure), unit, measure, (note,))


def in_batches(rows: Iterable[Row], place: int, measure: Measure | None) -> Iterator[Batch]:
    """One column of a table, with its frequencies if it has any."""
    rows = iter(rows)
    beside = measure.place if measure else place
    while True:
        entries, numbers = [], []
        for row in islice(rows, _BATCH_SIZE):
            entries.append(row[place] if place < len(row) else "")
            numbers.append(row[beside] if beside < len(row) else "")
        if not entries:
            return
        yield Batch(unwrapped(entries), numbers if measure else None)


class Reason(Enum):
    HEADING = "Title or header"
    TOTAL = "A total"
    COMMENT = "Comments"
    APOSTROPHE = "With an apostrophe"
    HYPHEN = "With a hyphen"
    PHRASE = "More than one word"
    DIGIT = "With a digit"
    SYMBOL = "With a character that is not a letter"
    GARBLED = "With a character that could not be decoded"
    NO_WORD = "No word"
    TOO_LONG = f"Over {MAX_WORD_LENGTH} letters"
    RARE_LETTER = "With a letter too rare for the list's alphabet"
    CAPITALISED = "Capitalised"
    REPEAT = "Repeats"


@dataclass
class Omissions:
    counts: Counter[Reason] = field(default_factory=Counter)
    examples: dict[Reason, list[str]] = field(default_factory=dict)

    def add(self, reason: Reason, count: int, examples: Iterable[str]) -> None:
        if count:
            self.counts[reason] += count
            shown = self.examples.setdefault(reason, [])
            shown += map(quoted, islice(examples, _EXAMPLES - len(shown)))

    def describe(self) -> list[str]:
        """A line for each reason, the commonest first."""
        return [
            f"{reason.value}: {count:,} ({', '.join(dict.fromkeys(self.examples[reason]))}"
            f"{', …' if count > len(self.examples[reason]) else ''})"
            for reason, count in self.counts.most_common()
        ]
