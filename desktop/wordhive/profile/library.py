"""Every list that the user can choose."""

from collections.abc import Callable
from pathlib import Path

from wordhive.words.bundled import bundled_names, load_bundled
from wordhive.words.lexicon import Lexicon


class Library:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder / "lists"
        self._warn = warn

    def names(self) -> list[str]:
        return bundled_names()

    def load(self, name: str) -> Lexicon:
        return load_bundled(name.lower())
