"""How likely each word is to be the answer, before any guess."""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordhive.bundle import RESOURCES
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.replies import Replies, replies_to
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.lexicon import Lexicon, Words

ODDS_FILE = RESOURCES / "wordle" / "odds.json"

Odds = NDArray[np.float64]
"""A weight for each word of a vocabulary. Only the ratios matter."""

# Beyond this frequency a word is known to everyone, and no likelier to be picked.
_EVERYDAY_ZIPF = 4.5


class AnswerModel(StrEnum):
    DAILY = "daily"
    """Today's Times puzzle, where a word that has been used is less likely."""
    COMMON = "common"
    """The same without that history, for the archive and for other sites."""
    CLASSIC = "classic"
    """Only the original answers, equally likely."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """The words that may be the answer, the likeliest first."""

    words: Words
    chances: NDArray[np.float64]
    odds: float
    """What these words weigh in all, to compare with other clues' candidates."""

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
    """What is left of a word's weight once it has been used."""


def has_times_odds(lexicon: Lexicon, length: int) -> bool:
    return length == USUAL_LENGTH and "classic" in lexicon.facts


def odds(vocabulary: Vocabulary, model: AnswerModel, used: frozenset[str]) -> Odds:
    if not has_times_odds(vocabulary.lexicon, vocabulary.length):
        # The square root of frequency: a setter prefers known words, but not in proportion.
        return 10 ** (np.minimum(vocabulary.zipf, _EVERYDAY_ZIPF).astype(np.float64) / 2)
    if model == AnswerModel.CLASSIC:
        return vocabulary.fact("classic")
    return times_odds(vocabulary, model, used, _bundled_fit())


def times_odds(
    vocabulary: Vocabulary, model: AnswerModel, used: frozenset[str], fit: TimesFit
) -> Odds:
    classic, known = vocabulary.fact("classic"), traits(vocabulary)
    daily = model == AnswerModel.DAILY
    originals = classic * _appeal(known, fit.classic) if daily else classic
    newcomers = (1 - classic) * _appeal(known, fit.newcomer)
    weights: Odds = originals / originals.sum()
    weights += newcomers * (fit.newcomer_share[model] / newcomers.sum())
    if daily:
        was_used = vocabulary.among(used)
        # A word that has been an answer is fit to be one, whatever its traits suggest.
        weights[was_used] = fit.repeat / classic.sum()
    return weights


def traits(vocabulary: Vocabulary) -> dict[str, NDArray[np.float64]]:
    zipf, size = vocabulary.fact("zipf"), vocabulary.fact("size")
    return {
        "rarity": np.maximum(2.5 - zipf, 0),
        "frequency": np.clip(zipf - 2.5, 0, _EVERYDAY_ZIPF - 2.5),
        "size": np.clip(size - 20, 0, 30) / 15,
        "obscurity": np.maximum(size - 50, 0) / 15,
        "plural": vocabulary.fact("plural"),
        "past": vocabulary.fact("past"),
        "offensive": vocabulary.offensive.astype(np.float64),
    }


def _appeal(known: dict[str, NDArray[np.float64]], coefficients: dict[str, float]) -> Odds:
    appeal: Odds = np.exp(sum(known[name] * value for name, value in coefficients.items()))
    return appeal


@cache
def _bundled_fit() -> TimesFit:
    return TimesFit(**json.loads(ODDS_FILE.read_text("utf-8")))
