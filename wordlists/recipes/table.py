"""Writing a list in the fixed-width form that `wordhive.words.bundled` reads."""

import textwrap
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1]

Column = Callable[[str], str]
"""A word's value: a number, of the same width for every word."""


def write_table(
    name: str, credit: str, words: Iterable[str], columns: Mapping[str, Column]
) -> None:
    lines = [f"# {line}" for line in textwrap.wrap(credit, 96)]
    lines.append("\t".join(["word", *columns]))
    for word in sorted(words, key=lambda word: (len(word), word)):
        lines.append("\t".join([word, *(column(word) for column in columns.values())]))
    (FOLDER / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
