"""Writing out the words that a Hunspell dictionary's stems and affix rules stand for.

Compounds are not made, nor any form with a hyphen or an apostrophe.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_NOT_A_WORD_ALONE = ("NEEDAFFIX", "ONLYINCOMPOUND")


class Entry(NamedTuple):
    word: str
    flags: list[str]


class _Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]


class Dictionary:
    """It leaves out the entries whose lines match `unwanted`, and the rules for such flags."""

    def __init__(self, folder: Path, unwanted: re.Pattern[str]) -> None:
        rules = [line.split() for line in _lines(folder / "index.aff") if not unwanted.search(line)]
        settings = {fields[0]: fields[1] for fields in rules if len(fields) == 2}
        self._flag = re.compile(".." if settings.get("FLAG") == "long" else ".")
        self._incomplete = {settings.get(name) for name in _NOT_A_WORD_ALONE}
        self._affixes: dict[tuple[str, str], dict[re.Pattern[str], list[_Affix]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for fields in rules:
            if len(fields) >= 5 and fields[0] in ("PFX", "SFX") and fields[2] not in ("Y", "N"):
                self._add_rule(*fields[:5])
        lines = _lines(folder / "index.dic")[1:]
        entries = [self._entry(line) for line in lines if not unwanted.search(line)]
        forbidden = settings.get("FORBIDDENWORD")
        self.forbidden = {entry.word for entry in entries if forbidden in entry.flags}
        self.entries = [entry for entry in entries if forbidden not in entry.flags]

    def stems(self, entry: Entry) -> Iterator[Entry]:
        """The entry, and what each of its prefixes makes of it."""
        yield entry
        for strip, add, _ in self._fitting("PFX", entry):
            yield Entry(add + entry.word.removeprefix(strip), entry.flags)

    def forms(self, stem: Entry) -> Iterator[str]:
        """The stem with none, one or two of its suffixes."""
        once = list(self._suffixed(stem))
        twice = [form for each in once for form in self._suffixed(each)]
        for form in (stem, *once, *twice):
            if self._incomplete.isdisjoint(form.flags):
                yield form.word

    def _suffixed(self, entry: Entry) -> Iterator[Entry]:
        for strip, add, flags in self._fitting("SFX", entry):
            if entry.word.endswith(strip):
                yield Entry(entry.word.removesuffix(strip) + add, flags)

    def _fitting(self, kind: str, entry: Entry) -> Iterator[_Affix]:
        for flag in entry.flags:
            for condition, affixes in self._affixes.get((kind, flag), {}).items():
                if condition.search(entry.word):
                    yield from affixes

    def _add_rule(self, kind: str, flag: str, strip: str, addition: str, condition: str) -> None:
        add, flags = self._entry(addition)
        if add == "0" or add.isalpha():
            pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
            affix = _Affix(strip.strip("0"), add.strip("0"), flags)
            self._affixes[kind, flag][pattern].append(affix)

    def _entry(self, line: str) -> Entry:
        word, _, flags = line.partition("\t")[0].strip().partition("/")
        return Entry(word, self._flag.findall(flags))


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8-sig").splitlines()
