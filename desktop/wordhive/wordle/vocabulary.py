"""A list's words of one length, with what the game needs to know about each."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordhive.wordle.clues import Fit
from wordhive.wordle.replies import Guesses
from wordhive.words.catalogue import bundled_words
from wordhive.words.familiarity import favour, frequencies, is_english
from wordhive.words.lexicon import Indices, Lexicon

_WORDS_AT_ONCE = 5_000
_EVERYDAY_SIZE = 50
"""SCOWL's size for the words of an ordinary dictionary."""
EVERYDAY_ZIPF = 2.5
"""About one use in three million words."""


class Vocabulary:
    """Words are numbered here by their row in the lexicon's block."""

    def __init__(self, lexicon: Lexicon, length: int) -> None:
        self.lexicon = lexicon
        self.length = length
        self.start = lexicon.start(length)
        self.block = lexicon.block(length)

    def __len__(self) -> int:
        return len(self.block)

    def among(self, words: frozenset[str]) -> Fit:
        """For each word, whether it is one of these."""
        found = self.lexicon.find([word for word in words if len(word) == self.length])
        marks = np.zeros(len(self), dtype=np.bool_)
        marks[found[found >= 0] - self.start] = True
        return marks

    def is_everyday(self, word: str) -> bool:
        return bool(self.everyday[self.among(frozenset({word}))].any())

    def is_offensive(self, word: str) -> bool:
        index = int(self.lexicon.find([word])[0])
        return index >= 0 and bool(self.offensive[index - self.start])

    def fact(self, name: str) -> NDArray[np.float64]:
        return self.lexicon.facts[name][self.start : self.start + len(self)].astype(np.float64)

    @cached_property
    def zipf(self) -> NDArray[np.float32]:
        zipf = np.zeros(len(self), dtype=np.float32)
        for start in range(0, len(self), _WORDS_AT_ONCE):
            rows = np.arange(start, min(start + _WORDS_AT_ONCE, len(self)))
            zipf[rows] = frequencies(self.lexicon, rows + self.start)
        return zipf

    @cached_property
    def favour(self) -> NDArray[np.float64]:
        return favour(self.lexicon, np.arange(len(self)) + self.start)

    @cached_property
    def by_familiarity(self) -> Indices:
        """Every word, the most familiar first."""
        familiarity = self.zipf
        if "size" in self.lexicon.facts:
            # A name such as JAMES is frequent, yet no one knows it as a word.
            obscurity = np.maximum(self.fact("size") - _EVERYDAY_SIZE, 0)
            familiarity = familiarity - obscurity.astype("f4") / 25
        return np.argsort(-familiarity, kind="stable")

    @cached_property
    def familiarity_rank(self) -> Indices:
        """Each word's place in `by_familiarity`."""
        return np.argsort(self.by_familiarity)

    @cached_property
    def guesses(self) -> Guesses:
        """Every word, in the order of `by_familiarity`."""
        return Guesses(self.block[self.by_familiarity].T)

    @cached_property
    def offensive(self) -> Fit:
        if "offensive" in self.lexicon.facts:
            return self.fact("offensive") > 0
        english = "classic" in self.lexicon.facts or is_english(self.lexicon)
        return self.among(bundled_words("wordle-offensive") if english else frozenset())

    @cached_property
    def everyday(self) -> Fit:
        """The words that people know and would play: all the polite ones, if none stands out."""
        known = self.zipf >= EVERYDAY_ZIPF
        if "classic" in self.lexicon.facts:
            known = (self.fact("classic") > 0) | (self.fact("size") <= _EVERYDAY_SIZE)
        return known & ~self.offensive if known.any() else ~self.offensive


@lru_cache(maxsize=2)
def vocabulary_of(lexicon: Lexicon, length: int) -> Vocabulary:
    """Shared, since a solver is made afresh whenever a setting or the history changes."""
    return Vocabulary(lexicon, length)
