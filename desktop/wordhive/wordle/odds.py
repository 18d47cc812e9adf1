"""How likely each word is to be the answer, before any guess."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wordhive.bundle import RESOURCES
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.history import AnswerModel, Repeats, answers_of_2021, bundled_answers
from wordhive.wordle.replies import Replies, replies_to
from wordhive.wordle.vocabulary import EVERYDAY_ZIPF, Vocabulary
from wordhive.words.lexicon import Lexicon, Words

ODDS_FILE = RESOURCES / "wordle" / "odds.json"

Odds = NDArray[np.float64]
"""A weight for each word of a vocabulary. Only the ratios matter."""

# Beyond this frequency a word is known to everyone, and no likelier to be picked.
_UNIVERSAL_ZIPF = 4.5


_LEAST_LIKELY = {AnswerModel.DAILY: 0.017, AnswerModel.COMMON: 0.2}
"""The least that a likely word weighs, beside a mean classic answer. Such words hold about 97% of
the chance, and include the ones that were used before."""
_OBSCURE, _MOST_FOR_OBSCURE = 0.05, 0.016
"""An unused word that weighs less than the first is obscure, and comes after every used one."""
_REAL_CHANCE = 0.05
"""However obscure a word is, it is a likely answer once its chance is this high."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """The words that may be the answer, the likeliest first."""

    words: Words
    chances: NDArray[np.float64]
    likely: int
    """How many of the leading words a setter might really pick. The rest are obscure."""

    @classmethod
    def weighed(cls, words: Words, weights: Odds, least_likely: float) -> Self:
        """From words in order of weight. If only obscure ones fit, they are the likely ones."""
        total = float(weights.sum())
        likely = len(words)
        if likely and weights[0] >= least_likely:
            likely = int(np.count_nonzero(weights >= min(least_likely, _REAL_CHANCE * total)))
        return cls(words, weights / (total or 1), likely)

    def without(self, words: Sequence[str]) -> Self:
        kept = ~np.isin(self.words.indices, self.words.lexicon.find(words))
        rest, chances = Words(self.words.lexicon, self.words.indices[kept]), self.chances[kept]
        likely = int(kept[: self.likely].sum()) or len(rest)
        return type(self)(rest, chances / (chances.sum() or 1), likely)

    def chance_of(self, word: str) -> float:
        return float(self.chances[self.words.indices == self.words.lexicon.find([word])[0]].sum())

    def is_likely(self, word: str) -> bool:
        return self.words.lexicon.find([word])[0] in self.words.indices[: self.likely]

    def replies_to(self, guess: str) -> Replies:
        lexicon, length = self.words.lexicon, len(guess)
        answers = lexicon.columns(length).take(self.words.indices - lexicon.start(length), axis=1)
        return replies_to(lexicon.encode([guess], length)[0], answers)


@dataclass(frozen=True)
class TimesFit:
    """What build/fit_wordle_odds.py finds. Each model is log-linear in `traits`."""

    classic: dict[str, float]
    """Which of the unused classic answers the editor picks."""
    newcomer: dict[str, float]
    """Which other words the editor picks."""
    newcomer_share: dict[str, float]
    """For each model, what all those other words weigh beside all the classic ones."""
    repeat: float
    """What a used word would weigh, beside a mean classic answer, for a share of 1."""


def has_times_odds(lexicon: Lexicon, length: int) -> bool:
    return length == USUAL_LENGTH and "classic" in lexicon.facts


def odds(
    vocabulary: Vocabulary, model: AnswerModel, used: frozenset[str], repeats: Repeats
) -> Odds:
    if not has_times_odds(vocabulary.lexicon, vocabulary.length):
        return _frequency_odds(vocabulary.zipf) * 10 ** (vocabulary.favour / 2)
    if model == AnswerModel.CLASSIC:
        return vocabulary.fact("classic")
    return times_odds(vocabulary, model, used, repeats, _bundled_fit())


def least_likely_odds(vocabulary: Vocabulary, model: AnswerModel) -> float:
    """The least weight, as `odds` gives it, of a word that a setter might really pick."""
    if not has_times_odds(vocabulary.lexicon, vocabulary.length):
        return float(_frequency_odds(np.array(EVERYDAY_ZIPF)))
    return _LEAST_LIKELY.get(model, 0) / float(vocabulary.fact("classic").sum())


def caveat(vocabulary: Vocabulary, model: AnswerModel, used: frozenset[str], word: str) -> str:
    """Why the odds mark this word down, or ''."""
    index = int(vocabulary.lexicon.find([word])[0])
    if index < 0 or len(word) != vocabulary.length:
        return "not in the list"
    return listed_caveat(vocabulary, model, word in used, index)


def listed_caveat(vocabulary: Vocabulary, model: AnswerModel, was_used: bool, index: int) -> str:
    """`caveat`, without the search for the word, which takes most of its time."""
    lexicon, row = vocabulary.lexicon, index - vocabulary.start
    if not has_times_odds(lexicon, vocabulary.length):
        is_rare = vocabulary.zipf[row] < EVERYDAY_ZIPF <= vocabulary.zipf.max()
        if vocabulary.favour[row] < 0:
            return "may offend" if vocabulary.offensive[row] else "not a base form"
        return "a rare word" if is_rare else ""
    is_classic, daily = lexicon.facts["classic"][index], model == AnswerModel.DAILY
    if daily and was_used:
        return "used before"
    if is_classic and not daily:
        return ""
    causes = {
        "a plural": lexicon.facts["plural"][index] and not is_classic,
        "a past tense": lexicon.facts["past"][index],
        "may offend": vocabulary.offensive[row],
        "a rare word": not vocabulary.everyday[row],
        "unusual": not is_classic,
    }
    return next((cause for cause, applies in causes.items() if applies), "")


def times_odds(
    vocabulary: Vocabulary,
    model: AnswerModel,
    used: frozenset[str],
    repeats: Repeats,
    fit: TimesFit,
) -> Odds:
    classic, known = vocabulary.fact("classic"), traits(vocabulary)
    daily = model == AnswerModel.DAILY
    originals = classic * _appeal(known, fit.classic) if daily else classic
    newcomers = (1 - classic) * _appeal(known, fit.newcomer)
    weights: Odds = originals / originals.sum()
    weights += newcomers * (fit.newcomer_share[model] / newcomers.sum())
    if daily:
        is_obscure = weights < _OBSCURE / classic.sum()
        np.minimum(weights, _MOST_FOR_OBSCURE / classic.sum(), out=weights, where=is_obscure)
        part_of_2021 = len(answers_of_2021()) / len(bundled_answers())
        early, later = repeats.of_2021 / part_of_2021, repeats.of_later_years / (1 - part_of_2021)
        # A word that has been an answer is fit to be one, whatever its traits suggest.
        for words, share in ((used, later), (used & answers_of_2021() - repeats.repeated, early)):
            weight = max(fit.repeat * share, _LEAST_LIKELY[model])
            weights[vocabulary.among(words)] = weight / classic.sum()
    return weights


def traits(vocabulary: Vocabulary) -> dict[str, NDArray[np.float64]]:
    zipf, size = vocabulary.fact("zipf"), vocabulary.fact("size")
    return {
        "rarity": np.maximum(2.5 - zipf, 0),
        "frequency": np.clip(zipf - 2.5, 0, _UNIVERSAL_ZIPF - 2.5),
        "size": np.clip(size - 20, 0, 30) / 15,
        "obscurity": np.maximum(size - 50, 0) / 15,
        "plural": vocabulary.fact("plural"),
        "past": vocabulary.fact("past"),
        "offensive": vocabulary.offensive.astype(np.float64),
    }


def _frequency_odds(zipf: NDArray[np.floating]) -> Odds:
    """The square root of frequency: a setter prefers known words, but not in proportion."""
    weights: Odds = 10 ** (np.minimum(zipf, _UNIVERSAL_ZIPF).astype(np.float64) / 2)
    return weights


def _appeal(known: dict[str, NDArray[np.float64]], coefficients: dict[str, float]) -> Odds:
    appeal: Odds = np.exp(sum(known[name] * value for name, value in coefficients.items()))
    return appeal


@cache
def _bundled_fit() -> TimesFit:
    return TimesFit(**json.loads(ODDS_FILE.read_text("utf-8")))
