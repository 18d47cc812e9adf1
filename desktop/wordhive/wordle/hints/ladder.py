"""Hints, from the least telling to the most. Each is true, or gives its chance."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from wordhive.job import Job
from wordhive.phrases import counted, listed, percent
from wordhive.wordle.clues import Clues, Fit
from wordhive.wordle.hints.traps import trap_warning
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import replies_to, reply_of
from wordhive.wordle.solution import Solution
from wordhive.words.definitions import MASK, wordings
from wordhive.words.familiarity import is_english
from wordhive.words.lexicon import Codes, Lexicon

_VOWELS = "AEIOU"
_DOMINANT, _WORTH_DESCRIBING = 0.6, 0.15
"""The chance at which a word is the only one to be described, and the least that one needs."""
_WORTH_SAYING = 0.6
"""A hint that is less likely is little better than a toss. A letter to try may be less."""
_MOST_MEANINGS = 3
_NEARLY_CERTAIN = 0.999
_SPELLINGS_DRAWN = 5000
_MOST_KEPT = 0.75
"""A hint that is true of a larger share of the spellings tells next to nothing."""
_FEWEST_KEPT = 3
"""Hints that leave fewer spellings have as good as spelled the word out."""
_PART = 4
"""So many letters in a row give a word away, and one fewer at its start or as a word at its end."""

Hint = tuple[str, Fit]
"""A statement, and whether it is true of each candidate and then of each spelling."""


def ladder(solution: Solution, board: int, job: Job) -> list[str]:
    """The trap, what is certain and perhaps not noticed, what is probable, and then meanings."""
    clues, candidates = solution.boards[board].clues, solution.boards[board].candidates
    if clues.answer or not candidates.words or len(clues.greens) == clues.length:
        return []
    letters = _Answers(clues, candidates, job).hints()
    meanings = _meanings(candidates) if is_english(candidates.words.lexicon) else ()
    return [*filter(None, [trap_warning(solution, board)]), *letters, *meanings]


class _Answers:
    """What can be said of the candidates' letters, beyond what the board shows.

    What the board shows is its *spellings*: the strings, words or not, that its tiles allow.
    """

    def __init__(self, clues: Clues, candidates: Candidates, job: Job) -> None:
        self._clues, self._chances, self._job = clues, candidates.chances, job
        self._lexicon = lexicon = candidates.words.lexicon
        rows = candidates.words.indices - lexicon.start(clues.length)
        words = lexicon.columns(clues.length).take(rows, axis=1)
        self._columns = np.concatenate([words, _spellings(clues, lexicon)], axis=1)
        self._count = len(rows)
        self._open_places = [n for n in range(clues.length) if n not in clues.greens]
        self._untried = [letter for letter in lexicon.alphabet if letter not in clues.known_letters]
        self._likeliest_word = candidates.words[0]
        self._vowels = _VOWELS if lexicon.alphabet.isascii() else ""

    def hints(self) -> Iterator[str]:
        """Those that each rule out many of the spellings that are left, but never nearly all."""
        hints = [*self._absent_vowels(), *self._repetition(), *self._vowel_count()]
        hints += [*self._home_for_a_yellow(), *self._half_of_the_alphabet()]
        hints = [hint for hint in hints if self._chance(hint[1]) >= _WORTH_SAYING]
        hints += self._letter_to_try()
        hints.sort(key=lambda hint: not self._is_certain(hint[1]))
        left = np.arange(self._count, self._columns.shape[1])
        for statement, holds in hints:
            kept = left[holds[left]]
            if _FEWEST_KEPT <= len(kept) <= _MOST_KEPT * len(left):
                left = kept
                yield _claim(statement, self._chance(holds), self._is_certain(holds))

    def _absent_vowels(self) -> Iterator[Hint]:
        untried = [vowel for vowel in self._vowels if vowel in self._untried]
        if absent := [vowel for vowel in untried if self._is_certain(~self._has(vowel))]:
            has_one = np.logical_or.reduce([self._has(vowel) for vowel in absent])
            yield f"It has no {listed(absent, 'or')}", ~has_one

    def _repetition(self) -> Iterator[Hint]:
        repeats = np.zeros(self._columns.shape[1], dtype=np.bool_)
        for place, column in enumerate(self._columns):
            repeats |= (self._columns[:place] == column).any(axis=0)
        yield self._likeliest(
            [("No letter is repeated", ~repeats), ("A letter is repeated", repeats)]
        )

    def _vowel_count(self) -> Iterator[Hint]:
        if self._vowels:
            vowels = sum(self._where(vowel).sum(axis=0) for vowel in self._vowels)
            yield self._likeliest(
                [
                    (f"It has {counted(count, 'vowel')}, not counting Y", vowels == count)
                    for count in np.unique(vowels).tolist()
                ]
            )

    def _home_for_a_yellow(self) -> Iterator[Hint]:
        yellows = self._clues.lit - Counter(self._clues.greens.values())
        hints = [
            (f"Letter {place + 1} is {letter}", self._where(letter)[place])
            for letter in yellows
            for place in self._open_places
        ]
        if hints:
            yield self._likeliest(hints)

    def _half_of_the_alphabet(self) -> Iterator[Hint]:
        alphabet, lit = self._lexicon.alphabet, self._clues.lit
        if lit.total() == self._clues.length - 1 and len(alphabet) > 1:
            first_half = alphabet[: len(alphabet) // 2]
            extra = [self._where(letter).sum(axis=0) > lit[letter] for letter in first_half]
            is_early = np.any(extra, axis=0)
            for half, holds in (("first", is_early), ("second", ~is_early)):
                yield f"The missing letter is in the {half} half of the alphabet", holds

    def _letter_to_try(self) -> Iterator[Hint]:
        """Never the last letter that the likeliest word has left to show."""
        if len(set(self._likeliest_word) & set(self._untried)) > 1:
            letter, holds = self._likeliest([(c, self._has(c)) for c in self._untried])
            verb = "is" if self._is_certain(holds) else "may be"
            yield f"Try {letter}: it {verb} in the word", holds

    def _where(self, letter: str) -> Fit:
        """A (places × candidates and spellings) matrix."""
        self._job.check()
        where: Fit = self._columns == self._lexicon.code(letter)
        return where

    def _has(self, letter: str) -> Fit:
        has: Fit = np.logical_or.reduce(self._where(letter))
        return has

    def _is_certain(self, holds: Fit) -> bool:
        return bool(holds[: self._count].all())

    def _chance(self, holds: Fit) -> float:
        return float(self._chances @ holds[: self._count])

    def _likeliest(self, hints: list[Hint]) -> Hint:
        return max(hints, key=lambda hint: self._chance(hint[1]))


def _spellings(clues: Clues, lexicon: Lexicon) -> Codes:
    """A (places × spellings) matrix of different ones: all if they are few, and else a sample."""
    greens, lit = clues.greens, clues.lit
    grey = clues.known_letters - set(lit)
    letters = [lexicon.code(letter) for letter in lexicon.alphabet if letter not in grey]
    places = [place for place in range(clues.length) if place not in greens]
    yellows = [lexicon.code(letter) for letter in (lit - Counter(greens.values())).elements()]
    random = np.random.default_rng(0)
    drawn = random.choice(letters, (_SPELLINGS_DRAWN, len(places)))
    drawn[:, : len(yellows)] = yellows
    spellings = np.empty((_SPELLINGS_DRAWN, clues.length), lexicon.block(clues.length).dtype)
    spellings[:, places] = random.permuted(drawn, axis=1)
    spellings[:, list(greens)] = [lexicon.code(letter) for letter in greens.values()]
    columns: Codes = np.unique(spellings, axis=0).T
    for row in clues.rows:
        guess = lexicon.encode([row.guess], clues.length)[0]
        columns = columns[:, replies_to(guess, columns) == reply_of(row.colours)]
    return columns


def _meanings(candidates: Candidates) -> Iterator[str]:
    """What the likeliest word means or, if none stands out, the likeliest few."""
    words, stands_out = candidates.words, candidates.chances[0] >= _DOMINANT
    for word, chance in zip(words[: 1 if stands_out else _MOST_MEANINGS], candidates.chances):  # noqa: B905
        if chance >= _WORTH_DESCRIBING and (meaning := _safe_meaning(word, candidates)):
            verb = "means" if stands_out else "may mean"
            yield _claim(f"It {verb} “{meaning}”", chance, len(words) == 1)


def _safe_meaning(word: str, candidates: Candidates) -> str:
    """A definition that holds no part of the word, and no other that fits. Blanks come last."""
    parts = [word[n : n + _PART] for n in range(len(word) - _PART + 1)]
    start, end = word[: _PART - 1], word[1 - _PART :]

    def gives_away(used: str) -> bool:
        shares_an_end = used.startswith(start) or used == end
        return shares_an_end or any(p in used for p in parts) or bool(candidates.chance_of(used))

    meanings = sorted((each.masked for each in wordings(word)), key=lambda text: MASK in text)
    safe = (m for m in meanings if not any(map(gives_away, re.findall(r"[^\W_]+", m.upper()))))
    return next(safe, "")


def _claim(statement: str, chance: float, is_certain: bool) -> str:
    if is_certain:
        return f"{statement}."
    return f"{statement} ({percent(min(chance, _NEARLY_CERTAIN))} likely)."
