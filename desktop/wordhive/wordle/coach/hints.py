"""Hints, from the least telling to the most. Each is true, or gives its chance."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np

from wordhive.job import Job
from wordhive.phrases import counted, listed, percent
from wordhive.wordle.clues import Clues, Fit
from wordhive.wordle.colours import GREEN, UNKNOWN
from wordhive.wordle.odds import Candidates
from wordhive.words.definitions import define

_VOWELS = "AEIOU"
_DOMINANT = 0.6
"""The chance at which one word stands out enough to be described."""
_NEARLY_CERTAIN = 0.999

Hint = tuple[str, Fit]
"""A statement, and the candidates that it is true of."""


def ladder(clues: Clues, candidates: Candidates, job: Job) -> list[str]:
    """What is certain and perhaps not noticed, then what is probable, and then a meaning."""
    answers = _Answers(clues, candidates, job)
    if not candidates.words or not answers.open_places:
        return []
    hints = [*answers.absent_vowels(), *answers.repetition(), *answers.vowel_count()]
    # With one place open, any letter would spell the answer out.
    if len(answers.open_places) > 1:
        hints += [*islice(answers.homes_for_yellows(), 1), *answers.letter_to_try()]
    hints.sort(key=lambda hint: not hint[1].all())
    sentences = [answers.claim(*hint) for hint in hints]
    word, chance = candidates.words[0], candidates.chances[0]
    if chance >= _DOMINANT and (definition := define(word)):
        is_it = np.arange(len(candidates.words)) == 0
        sentences.append(answers.claim(f"It means “{definition.masked}”", is_it))
    return sentences


class _Answers:
    """What can be said of the candidates, beyond what the board shows."""

    def __init__(self, clues: Clues, candidates: Candidates, job: Job) -> None:
        self.candidates = candidates
        self._clues = clues
        self._job = job
        self._lexicon = lexicon = candidates.words.lexicon
        rows = candidates.words.indices - lexicon.start(clues.length)
        self._columns = lexicon.columns(clues.length).take(rows, axis=1)
        self._greens = {n: letter for n, letter in enumerate(clues.pattern) if letter != UNKNOWN}
        self._lit = Counter(clues.has)
        for row in clues.rows:
            self._greens |= {n: row.guess[n] for n, c in enumerate(row.colours) if c == GREEN}
            self._lit |= row.lit
        self._lit |= Counter(self._greens.values())
        self.open_places = [place for place in range(clues.length) if place not in self._greens]
        self._has_unknown_letters = self._lit.total() < clues.length
        self._vowels = _VOWELS if lexicon.alphabet.isascii() else ""

    def claim(self, statement: str, holds: Fit) -> str:
        if holds.all():
            return f"{statement}."
        return f"{statement} ({percent(min(self._chance(holds), _NEARLY_CERTAIN))} likely)."

    def absent_vowels(self) -> Iterator[Hint]:
        untried = [vowel for vowel in self._vowels if vowel not in self._clues.known_letters]
        absent = [vowel for vowel in untried if not self._where(vowel).any()]
        if absent and self._has_unknown_letters:
            yield f"It has no {listed(absent, 'or')}", ~self._has(absent[0])

    def homes_for_yellows(self) -> Iterator[Hint]:
        """Where a letter must go, if the words that fit allow fewer places than the tiles do."""
        for letter in self._lit - Counter(self._greens.values()):
            tried = {n for row in self._clues.rows for n, c in enumerate(row.guess) if c == letter}
            where = self._where(letter)
            homes = [place for place in self.open_places if where[place].any()]
            if len(homes) == 1 or len(homes) < len(set(self.open_places) - tried):
                places = listed([str(place + 1) for place in homes], "or")
                yield f"Letter {places} is {letter}", np.logical_or.reduce(where[homes])

    def repetition(self) -> Iterator[Hint]:
        if self._has_unknown_letters and max(self._lit.values(), default=0) < 2:
            repeats = np.zeros(len(self.candidates.words), dtype=np.bool_)
            for place, column in enumerate(self._columns):
                repeats |= (self._columns[:place] == column).any(axis=0)
            yield self._likeliest(
                [("No letter is repeated", ~repeats), ("A letter is repeated", repeats)]
            )

    def vowel_count(self) -> Iterator[Hint]:
        if self._vowels and self._has_unknown_letters:
            vowels = sum(self._where(vowel).sum(axis=0) for vowel in self._vowels)
            yield self._likeliest(
                [
                    (f"It has {counted(count, 'vowel')}, not counting Y", vowels == count)
                    for count in np.unique(vowels).tolist()
                ]
            )

    def letter_to_try(self) -> Iterator[Hint]:
        untried = [c for c in self._lexicon.alphabet if c not in self._clues.known_letters]
        hints = [(f"Try {letter}: it is in the word", self._has(letter)) for letter in untried]
        if hints := [hint for hint in hints if hint[1].any()]:
            yield self._likeliest(hints)

    def _where(self, letter: str) -> Fit:
        """A (places × candidates) matrix."""
        self._job.check()
        where: Fit = self._columns == self._lexicon.code(letter)
        return where

    def _has(self, letter: str) -> Fit:
        has: Fit = np.logical_or.reduce(self._where(letter))
        return has

    def _chance(self, holds: Fit) -> float:
        return float(self.candidates.chances @ holds)

    def _likeliest(self, hints: list[Hint]) -> Hint:
        return max(hints, key=lambda hint: self._chance(hint[1]))
