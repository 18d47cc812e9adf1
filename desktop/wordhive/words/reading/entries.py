"""What every kind of file is turned into, and the account of what was left out."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import islice

from wordhive.errors import quoted
from wordhive.words.reading.cells import Row, unwrapped
from wordhive.words.reading.frequency import Measure
from wordhive.words.reading.limits import MAX_WORD_LENGTH

_BATCH = 8000
_EXAMPLES = 3


@dataclass(frozen=True)
class Batch:
    """A few thousand entries: what stands where a word should, as it was written."""

    entries: list[str]
    numbers: list[str] | None = None
    """Beside each entry, what stands where its frequency should."""


@dataclass(frozen=True)
class Contents:
    batches: Iterator[Batch]
    one_a_line: bool
    measure: Measure | None = None
    notes: tuple[str, ...] = ()
    """What was decided about the file, for the user to check."""


def pick_cells(rows: Iterable[Row], place: int, measure: Measure | None) -> Iterator[Batch]:
    """One column of a table, with its frequencies if it has any."""
    rows = iter(rows)
    beside = measure.place if measure else place
    while True:
        entries, numbers = [], []
        for row in islice(rows, _BATCH):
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
