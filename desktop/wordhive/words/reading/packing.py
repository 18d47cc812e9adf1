"""From bundles of words to a lexicon: one alphabet, in order, each word once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from wordhive.job import Job, Stage
from wordhive.words.letters import in_alphabet_order
from wordhive.words.lexicon import MAX_ALPHABET, Codes, Indices, Lexicon
from wordhive.words.reading import frequency
from wordhive.words.reading.entries import Omissions, Reason
from wordhive.words.reading.frequency import Numbers, Scale
from wordhive.words.reading.limits import UnreadableError
from wordhive.words.reading.sieve import Bundle


def without_capitalised(bundles: Iterable[Bundle], omissions: Omissions, job: Job) -> list[Bundle]:
    kept = []
    for bundle in bundles:
        job.check()
        rows = bundle.rows[bundle.capitalised]
        spelled = (_spell(row, bundle.alphabet).capitalize() for row in rows)
        omissions.add(Reason.CAPITALISED, len(rows), spelled)
        kept.append(bundle.keeping(~bundle.capitalised))
    return kept


def with_uses(bundles: Sequence[Bundle], scale: Scale) -> list[Bundle]:
    """With the numbers turned into amounts that add up, or dropped if they tell nothing."""
    columns = [bundle.numbers for bundle in bundles if bundle.numbers is not None]
    values = np.concatenate(columns)
    amounts = frequency.uses(values, scale)
    if amounts is None:
        return [replace(bundle, numbers=None) for bundle in bundles]
    parts = np.split(amounts, np.cumsum([len(column) for column in columns])[:-1])
    return [replace(bundle, numbers=part) for bundle, part in zip(bundles, parts, strict=True)]


def pack(name: str, bundles: list[Bundle], scale: Scale, omissions: Omissions, job: Job) -> Lexicon:
    """Empties `bundles`, so that the memory of each length is free once it is packed."""
    alphabet = _alphabet(bundles, job)
    total = sum(bundle.rows.size for bundle in bundles)
    by_length: dict[int, list[Bundle]] = defaultdict(list)
    while bundles:
        bundle = bundles.pop()
        by_length[bundle.rows.shape[1]].append(bundle)
    blocks, amounts, done = {}, [], 0
    for length in sorted(by_length):
        rows, numbers = _gather(by_length.pop(length), alphabet, omissions, job)
        order = _sorting(rows, Stage(job, done / total, (done + rows.size) / total))
        done += rows.size
        rows = rows.take(order, axis=0)
        first = np.ones(len(rows), dtype=np.bool_)
        keys = rows.view(f"S{length}").ravel()
        first[1:] = keys[1:] != keys[:-1]
        repeats = np.flatnonzero(~first)
        omissions.add(
            Reason.REPEAT, len(repeats), [_spell(rows[r] - 1, alphabet) for r in repeats[:9]]
        )
        blocks[length] = rows.compress(first, axis=0) if len(repeats) else rows
        if numbers is not None and len(rows):
            add = np.maximum if scale in (Scale.ZIPF, Scale.RANK) else np.add
            amounts.append(add.reduceat(numbers[order], np.flatnonzero(first)))
    facts = {"zipf": frequency.zipf(np.concatenate(amounts), scale)} if amounts else {}
    return Lexicon(name, alphabet, blocks, facts)


def _alphabet(bundles: Iterable[Bundle], job: Job) -> str:
    """The letters in use or, if they are too many for a byte, the commonest."""
    counts: Counter[str] = Counter()
    for bundle in bundles:
        job.check()
        tally = np.bincount(bundle.rows.ravel())
        for code in np.flatnonzero(tally).tolist():
            counts[bundle.alphabet[code]] += int(tally[code])
    commonest = dict(counts.most_common(MAX_ALPHABET))
    if sum(commonest.values()) < 0.95 * counts.total():
        raise UnreadableError(
            f"uses {len(counts):,} different letters: an alphabet can have {MAX_ALPHABET}."
        )
    return in_alphabet_order(commonest)


def _gather(
    bundles: list[Bundle], alphabet: str, omissions: Omissions, job: Job
) -> tuple[Codes, Numbers | None]:
    """The words of one length in the list's own alphabet, and their numbers."""
    codes = {letter: code for code, letter in enumerate(alphabet, start=1)}
    parts, numbers = [], []
    while bundles:
        job.check()
        bundle = bundles.pop()
        recode = np.array([codes.get(letter, 0) for letter in bundle.alphabet], dtype=np.uint8)
        rows = recode.take(bundle.rows)
        spelled = rows.all(axis=1)
        lost = bundle.rows[~spelled]
        omissions.add(Reason.RARE_LETTER, len(lost), [_spell(r, bundle.alphabet) for r in lost[:3]])
        parts.append(rows.compress(spelled, axis=0))
        if bundle.numbers is not None:
            numbers.append(bundle.numbers[spelled])
    return np.concatenate(parts), np.concatenate(numbers) if numbers else None


def _sorting(rows: Codes, job: Job) -> Indices:
    """A radix sort, two letters a pass from the right: linear, and it can stop between passes."""
    order = np.arange(len(rows))
    length = rows.shape[1]
    for end in range(length, 0, -2):
        job.report(1 - end / length)
        keys = rows[:, max(end - 2, 0)].astype(np.uint16) << 8 | rows[:, end - 1]
        order = order.take(np.argsort(keys.take(order), kind="stable"))
    return order


def _spell(row: Iterable[int], alphabet: str) -> str:
    return "".join(alphabet[code] for code in row)
