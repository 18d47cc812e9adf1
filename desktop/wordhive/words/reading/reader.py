"""The steps of reading a list, and the report on them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from wordhive.errors import InputError, UnclearColumnError
from wordhive.job import Job, Stage
from wordhive.phrases import counted
from wordhive.tables.files import read_file
from wordhive.tables.json_values import JsonError, is_json
from wordhive.tables.text import WESTERN, Text, release
from wordhive.words.lexicon import Lexicon
from wordhive.words.reading import frequency
from wordhive.words.reading.entries import Contents, NoListError, Omissions, Reason, UnreadableError
from wordhive.words.reading.from_json import read_json
from wordhive.words.reading.packing import Bundle, pack, valid_words
from wordhive.words.reading.plain import read_plain
from wordhive.words.spelling import AS_WRITTEN, Spelling

MAX_BYTES = 500_000_000
MAX_ENTRIES = 10_000_000
_BEFORE_PACKING = 0.7
"""As a share of the time."""
_JUNK = (Reason.DIGIT, Reason.SYMBOL, Reason.GARBLED, Reason.NO_WORD, Reason.TOO_LONG)
_MOST_JUNK = 0.6
_LEAST_LOWER_CASE = 0.1
"""With a smaller share of entries in lower case, capitals are the list's style and mark nothing."""


@dataclass(frozen=True)
class ListReading:
    lexicon: Lexicon
    capitalised: int
    """How many entries were capitalised, in a list that is otherwise in lower case."""
    summary: str
    details: list[str]


def read_list(
    path: Path | str,
    job: Job,
    *,
    keep_capitalised: bool = True,
    column: int | None = None,
    spelling: Spelling = AS_WRITTEN,
) -> ListReading:
    """`column` is that of the words, counted from 1, or 0 if every cell is one."""
    path = Path(path)
    name = Path(path.stem).stem if path.suffix.lower() in (".gz", ".zip") else path.stem
    text = read_file(path, MAX_BYTES, job)
    return _read(text, name, job, keep_capitalised, column, spelling)


def read_pasted_list(text: str, name: str, job: Job, **options: Any) -> ListReading:
    """It takes the options of `read_list`."""
    return _read(Text.of("The pasted text", text), name, job, **options)


def _read(
    text: Text,
    name: str,
    job: Job,
    keep_capitalised: bool = True,
    column: int | None = None,
    spelling: Spelling = AS_WRITTEN,
) -> ListReading:
    omissions = Omissions()
    stage = Stage(job, 0, _BEFORE_PACKING)
    try:
        if is_json(next(text.stream(Job()))):
            contents = read_json(text, column, stage)
        else:
            contents = read_plain(text, column, omissions, stage)
        bundles = _check_entries(contents, spelling, omissions)
        release(text.pieces)
        scale = contents.measure.scale if contents.measure else frequency.Scale.COUNT
        if contents.measure:
            bundles = _with_uses(bundles, scale)
        capitalised = _count_capitalised(bundles)
        if capitalised and not keep_capitalised:
            bundles = [b.without(b.capitalised, Reason.CAPITALISED, omissions) for b in bundles]
        lexicon = pack(name, bundles, scale, spelling, omissions, Stage(job, _BEFORE_PACKING, 1))
    except UnclearColumnError as error:
        raise UnclearColumnError(f"{text.label} {error}", error.rows, error.columns) from None
    except (UnreadableError, JsonError) as error:
        raise InputError(f"{text.label} {error}") from None
    finally:
        release(text.pieces)
    job.report(1)
    details = [*omissions.describe(), *contents.notes]
    if contents.measure and "zipf" in lexicon.facts:
        details.append(f"How common each word is comes from {contents.measure.name}.")
    details += spelling.notes
    if text.encoding == WESTERN:
        details.append("Read as Windows-1252. If the accents look wrong, save the file as UTF-8.")
    left_out = counted(omissions.counts.total(), contents.unit) if omissions.counts else "nothing"
    summary = f"{counted(len(lexicon), 'word')} taken, {left_out} left out. {contents.caution}"
    return ListReading(lexicon, capitalised, summary.strip(), details)


def _check_entries(contents: Contents, spelling: Spelling, omissions: Omissions) -> list[Bundle]:
    bundles: list[Bundle] = []
    count, total = 0, 0.0
    for entries, cells in contents.batches:
        count += len(entries)
        if count + omissions.counts[Reason.COMMENT] > MAX_ENTRIES:
            raise UnreadableError(f"is too large: it has over {MAX_ENTRIES:,} entries.")
        numbers = None
        if contents.measure and cells:
            numbers = contents.measure.parse(cells)
            total += np.nansum(numbers)
            if count > 3 and frequency.is_total(entries[-1], numbers[-1], total):
                omissions.add(Reason.TOTAL, 1, [entries.pop()])
        if entries:
            bundles += valid_words(entries, numbers, spelling, omissions)
    if not bundles or sum(omissions.counts[reason] for reason in _JUNK) > _MOST_JUNK * count:
        worst = "".join(f". {line}" for line in omissions.describe()[:1])
        raise NoListError(f"it has {'few' if bundles else 'no'} words{worst}")
    return bundles


def _with_uses(bundles: list[Bundle], scale: frequency.Scale) -> list[Bundle]:
    """With the numbers turned into amounts that add up, or dropped if they tell nothing."""
    numbers = [bundle.numbers for bundle in bundles if bundle.numbers is not None]
    amounts = frequency.uses(np.concatenate(numbers), scale)
    if amounts is None:
        return [bundle._replace(numbers=None) for bundle in bundles]
    parts = np.split(amounts, np.cumsum(list(map(len, numbers)))[:-1])
    return [bundle._replace(numbers=part) for bundle, part in zip(bundles, parts, strict=True)]


def _count_capitalised(bundles: list[Bundle]) -> int:
    capitalised = sum(int(bundle.capitalised.sum()) for bundle in bundles)
    total = sum(len(bundle.letters) for bundle in bundles)
    return capitalised if total - capitalised >= _LEAST_LOWER_CASE * total else 0
