"""The odds that the Times accepts a word: two logistic regressions, one upon the other.

The first judges a word by its traits. The second corrects that by what has been learned of the
word and of its kin. `build/fit_bee_odds.py` fits both.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from wordhive.bee.hive import is_pangram
from wordhive.bee.lessons import Verdicts
from wordhive.bee.quotas import Floats
from wordhive.bee.traits import Traits, traits_of
from wordhive.bundle import RESOURCES

WEIGHTS_FILE = RESOURCES / "bee" / "odds.json"
_NOT_IN_SCOWL = 99
_PLAIN_TRAITS = (
    *("american_size", "variant", "name", "offensive"),
    *("lower", "stem_zipf", "spoken", "spoken_capital"),
    *("wordnet", "verb", "irregular", "regional", "substance"),
    *("neighbours", "closeness", "everyday", "respelling", "food", "playful", "british", "chat"),
)

Features = Mapping[str, Floats]
"""Named columns, with one value a word."""


def log_odds(words: Sequence[str], verdicts: Verdicts) -> Floats:
    traits = traits_of(words)
    prior = weighed(word_features(traits), _weights()["word"])
    return prior + weighed(lesson_features(words, traits, prior, verdicts), _weights()["lessons"])


def weighed(features: Features, weights: Mapping[str, float]) -> Floats:
    total: Floats = np.array([weights[name] for name in features]) @ np.array([*features.values()])
    return total


def word_features(traits: Traits) -> Features:
    """Chosen by cross-validation. A smaller SCOWL size is a commoner word."""
    trait = {
        name: np.nan_to_num(column, nan=_NOT_IN_SCOWL if name.endswith("size") else 0)
        for name, column in traits.columns.items()
    }
    spellings = np.array(traits.spellings, dtype=str)
    length = np.log(np.strings.str_len(spellings))
    size = trait["size"]
    is_common, is_unlisted = size <= 60, trait["lists"] == 0
    stem_in_use = np.minimum(trait["stem_lower"], 20)
    return _numbers(
        {
            "constant": np.ones(len(spellings)),
            **{name: trait[name] for name in _PLAIN_TRAITS},
            "size to 50": size <= 50,
            "size to 60": is_common,
            "size to 70": size <= 70,
            "in the word-game list": trait["lists"] == 2,
            "stem in use": stem_in_use,
            "pangram": [is_pangram(spelling) for spelling in traits.spellings],
            "UN-": np.strings.startswith(spellings, "UN"),
            "-LY": np.strings.endswith(spellings, "LY"),
            "-EE": np.strings.endswith(spellings, "EE"),
            "common, neighbours": is_common * trait["neighbours"],
            "common, British spelling": is_common * trait["british_spelling"],
            "common, stem in use": is_common * stem_in_use,
            "common, upper": is_common * trait["upper"],
            "length, size": length * size,
            "length, WordNet": length * trait["wordnet"],
            "length, compound": length * trait["compound"],
            "unlisted": is_unlisted,
            "unlisted, inflected": is_unlisted * np.array([bool(s) for s in traits.stems]),
        }
    )


def lesson_features(
    words: Sequence[str], traits: Traits, prior: Floats, verdicts: Verdicts
) -> Features:
    """All are zero for a word of which, and of whose kin, nothing has been learned."""
    known = cache(verdicts.get)

    def standing(kin: Sequence[str | None]) -> int:
        """1 if any of these is accepted, -1 if some are refused and none accepted, else 0."""
        said = {known(word) for word in kin if word}
        return 1 if True in said else -1 if False in said else 0

    own = np.array([standing([word]) for word in words])
    stem = np.array([standing([stem]) for stem in traits.stems]) * (own == 0)
    forms = np.array([standing(forms) for forms in traits.forms]) * (own == 0) * (stem == 0)
    return _numbers(
        {
            "accepted": own > 0,
            "refused": own < 0,
            "prior, if judged": prior * (own != 0),
            "stem accepted": stem > 0,
            "stem refused": stem < 0,
            "another form accepted": forms > 0,
            "other forms refused": forms < 0,
            "prior, if kin judged": prior * ((stem != 0) | (forms != 0)),
        }
    )


def _numbers(columns: Mapping[str, ArrayLike]) -> Features:
    return {name: np.asarray(column, dtype=float) for name, column in columns.items()}


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS_FILE.read_text("utf-8")))
