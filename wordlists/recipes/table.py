"""Writing a list in the fixed-width form that `wordhive.words.bundled` reads."""

import textwrap
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from wordhive.words.letters import in_alphabet_order

FOLDER = Path(__file__).resolve().parents[1]

Column = Callable[[str], str]
"""A word's value: a number, of the same width for every word."""


def write_table(
    name: str, credit: str, words: Iterable[str], columns: Mapping[str, Column]
) -> None:
    lines = [f"# {line}" for line in textwrap.wrap(credit, 96)]
    lines.append("\t".join(["word", *columns]))
    words = list(words)
    places = {ord(letter): n for n, letter in enumerate(in_alphabet_order("".join(words)))}
    for word in sorted(words, key=lambda word: (len(word), word.translate(places))):
        lines.append("\t".join([word, *(column(word) for column in columns.values())]))
    (FOLDER / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
