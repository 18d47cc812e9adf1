"""The steps of reading a list, and the report on them."""

from dataclasses import dataclass
from pathlib import Path

from wordhive.errors import InputError
from wordhive.job import Job, Stage
from wordhive.phrases import counted
from wordhive.words.lexicon import Lexicon
from wordhive.words.reading.entries import Contents, Omissions, Reason
from wordhive.words.reading.frequency import Scale, amount, is_total
from wordhive.words.reading.json_shapes import is_json, read_json
from wordhive.words.reading.limits import (
    MAX_BYTES,
    MAX_ENTRIES,
    NoListError,
    TooLargeError,
    UnreadableError,
)
from wordhive.words.reading.packing import pack, with_uses, without_capitalised
from wordhive.words.reading.plain import hunspell_encoding, read_plain
from wordhive.words.reading.sieve import Bundle, sift
from wordhive.words.text import WESTERN, TextFile

_SIFTING = 0.7
"""The share of the time that comes before packing."""
_JUNK = (Reason.DIGIT, Reason.SYMBOL, Reason.GARBLED, Reason.NO_WORD, Reason.TOO_LONG)
_LOWER_CASE = 0.1
"""With a smaller share of entries in lower case, capitals are the list's style and mark nothing."""


@dataclass(frozen=True)
class ListReading:
    lexicon: Lexicon
    capitalised: int
    """How many entries were capitalised, in a list that is otherwise in lower case."""
    summary: str
    details: list[str]


def read_list(path: Path | str, job: Job, *, keep_capitalised: bool = True) -> ListReading:
    path = Path(path)
    name = Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem
    file = TextFile.read(path, MAX_BYTES, job, hunspell_encoding(path))
    return _read(file, name, job, keep_capitalised)


def read_pasted_list(text: str, name: str, job: Job) -> ListReading:
    file = TextFile.of("The pasted text", text.encode("utf-8", "replace"), MAX_BYTES, job)
    return _read(file, name, job, keep_capitalised=True)


def _read(file: TextFile, name: str, job: Job, keep_capitalised: bool) -> ListReading:
    omissions = Omissions()
    try:
        stage = Stage(job, 0, _SIFTING)
        contents = read_json(file, stage) if is_json(file) else read_plain(file, omissions, stage)
        bundles = _sift_all(contents, omissions)
        scale = contents.measure.scale if contents.measure else Scale.COUNT
        if contents.measure:
            bundles = with_uses(bundles, scale)
        capitalised = _count_capitalised(bundles)
        if capitalised and not keep_capitalised:
            bundles = without_capitalised(bundles, omissions, job)
        lexicon = pack(name, bundles, scale, omissions, Stage(job, _SIFTING, 1))
    except UnreadableError as error:
        raise InputError(f"{file.label} {error}") from None
    finally:
        file.release()
    job.report(1)
    details = [*omissions.describe(), *contents.notes]
    if contents.measure and "zipf" in lexicon.facts:
        details.append(f"How common each word is comes from {contents.measure.name}.")
    if file.encoding == WESTERN:
        details.append("Read as Windows-1252. If the accents look wrong, save the file as UTF-8.")
    summary = _summary(len(lexicon), omissions.counts.total(), contents.one_a_line)
    return ListReading(lexicon, capitalised, summary, details)


def _sift_all(contents: Contents, omissions: Omissions) -> list[Bundle]:
    bundles: list[Bundle] = []
    entries, total = 0, 0.0
    for batch in contents.batches:
        entries += len(batch.entries)
        if entries + omissions.counts[Reason.COMMENT] > MAX_ENTRIES:
            raise TooLargeError(MAX_ENTRIES, "entries")
        cells, numbers = batch.entries, None
        if contents.measure and batch.numbers:
            numbers = contents.measure.parse(batch.numbers)
            total += amount(numbers)
            if entries > 3 and is_total(cells[-1], numbers[-1], total):
                omissions.add(Reason.TOTAL, 1, cells[-1:])
                cells, numbers = cells[:-1], numbers[:-1]
        if cells:
            bundles += sift(cells, numbers, omissions)
    junk = sum(omissions.counts[reason] for reason in _JUNK)
    if not bundles or junk > 0.6 * entries:
        worst = "".join(f". {line}" for line in omissions.describe()[:1])
        raise NoListError(f"it has {'few' if bundles else 'no'} words{worst}")
    return bundles


def _count_capitalised(bundles: list[Bundle]) -> int:
    capitalised = sum(int(bundle.capitalised.sum()) for bundle in bundles)
    total = sum(len(bundle.rows) for bundle in bundles)
    return capitalised if total - capitalised >= _LOWER_CASE * total else 0


def _summary(taken: int, left_out: int, one_a_line: bool) -> str:
    rest = counted(left_out, "line" if one_a_line else "item") if left_out else "nothing"
    return f"{counted(taken, 'word')} taken, {rest} left out."
