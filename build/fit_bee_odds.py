"""Fit the odds that the Times accepts a word: `python build/fit_bee_odds.py PUZZLES`.

PUZZLES is a file or a folder of past puzzles, as `wordhive learn` takes. The script saves the
weights, and prints how well they do on words that were left out of the fit.
"""

import argparse
import json
import zlib
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import compress, pairwise
from pathlib import Path

import numpy as np

from wordhive.bee.hints.quotas import Floats, chance_of
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson, Verdicts
from wordhive.bee.odds import (
    WEIGHTS_FILE,
    Features,
    Model,
    Weights,
    assess,
    prior_log_odds,
    rating_features,
    weighed,
    word_features,
)
from wordhive.bee.traits import newcomers, traits_of
from wordhive.intake.bee.past_bees import read_bee_files
from wordhive.job import Job

FOLDS = 5
# Lessons are replayed this many days at a time.
STRIDE = 7
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)
_RIDGE = 0.3
_NEWTON_STEPS = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--check", type=Path, help="other puzzles, to show the calibration on")
    options = parser.parse_args()
    days = full_days(options.puzzles)
    model = fit_prior(*outcomes(days))
    weights = {**model, "lessons": fit_lessons(days, model)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8", newline="\n")
    print("Cross-validated, with each word's family left out:")
    report(*cross_validated(days), days)
    if options.check:
        later = full_days(options.check)
        words, fitted, accepted = outcomes(later)
        print(f"\nOn {options.check.name}:")
        report(chance_of(prior_log_odds(words, model)), fitted, accepted, later)


def full_days(path: Path) -> list[Lesson]:
    days = (lesson for lesson in read_bee_files(path, date.today(), Job()).taken if lesson.complete)
    return sorted(days, key=lambda lesson: lesson.day or date.max)


def candidates(day: Lesson) -> list[str]:
    """The words that the model could have offered that day."""
    others = newcomers(Hive(day.letters))
    words = sorted(day.accepted.union(day.refused, others))
    is_known = ~np.isnan(traits_of(words).columns["size"])
    return [word for word, known in zip(words, is_known, strict=True) if known]


def outcomes(days: Sequence[Lesson]) -> tuple[list[str], Floats, Floats]:
    """The words, on how many days each fitted, and on how many it was accepted."""
    fitted = Counter(word for day in days for word in candidates(day))
    accepted = Counter(word for day in days for word in day.accepted)
    words = sorted(fitted)
    counts = np.array([[fitted[word], accepted[word]] for word in words], dtype=float)
    return words, counts[:, 0], counts[:, 1]


def fit_prior(words: Sequence[str], fitted: Floats, accepted: Floats) -> Model:
    """The traits are fitted alone first, so that they can still judge a word with no rating."""
    traits = traits_of(words)
    features = word_features(traits)
    results, weights = accepted / fitted, importance(fitted)
    by_word = regress(features, results, weights)
    by_traits = weighed(features, by_word)
    by_rating = regress(rating_features(traits, by_traits), results, weights, by_traits)
    return {"word": by_word, "rating": by_rating}


def importance(fitted: Floats) -> Floats:
    """A word that comes up often matters more, but it is still one decision of the editor's."""
    weights: Floats = np.sqrt(fitted) / np.sqrt(fitted).mean()
    return weights


def fit_lessons(days: Sequence[Lesson], model: Model) -> Weights:
    """Each day is foretold from the days before it."""
    parts, priors, results = [], [], []
    for start in range(STRIDE, len(days), STRIDE):
        verdicts = Verdicts(days[:start])
        for day in days[start : start + STRIDE]:
            words = candidates(day)
            prior, corrections = assess(words, verdicts, {}, model)
            priors.append(prior)
            parts.append(corrections)
            results += [float(word in day.accepted) for word in words]
    features = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    return regress(features, np.array(results), np.ones(len(results)), np.concatenate(priors))


def regress(
    features: Features, results: Floats, weights: Floats, offset: Floats | float = 0.0
) -> Weights:
    """Logistic regression by Newton's method, with a light ridge."""
    table = np.array(list(features.values())).T
    scale = np.maximum(np.abs(table).max(axis=0), 1) ** 0.5
    table = table / scale
    slopes = np.zeros(len(features))
    for _ in range(_NEWTON_STEPS):
        chances = chance_of(offset + table @ slopes)
        gradient = table.T @ (weights * (results - chances)) - _RIDGE * slopes
        curvature = (table.T * (weights * chances * (1 - chances))) @ table
        step = np.linalg.solve(curvature + _RIDGE * np.eye(len(slopes)), gradient)
        slopes += step / max(1, np.abs(step).max())
    return {name: round(value, 4) for name, value in zip(features, slopes / scale, strict=True)}


def cross_validated(days: Sequence[Lesson]) -> tuple[Floats, Floats, Floats]:
    """Each word's chance from a fit that saw none of its family, and its outcomes."""
    words, fitted, accepted = outcomes(days)
    families = (stem or word for stem, word in zip(traits_of(words).stems, words, strict=True))
    folds = np.array([zlib.crc32(family.encode()) % FOLDS for family in families])
    chances = np.zeros(len(words))
    for fold in range(FOLDS):
        seen = folds != fold
        model = fit_prior(list(compress(words, seen)), fitted[seen], accepted[seen])
        chances[~seen] = chance_of(prior_log_odds(list(compress(words, ~seen)), model))
    return chances, fitted, accepted


def report(chances: Floats, fitted: Floats, accepted: Floats, days: Sequence[Lesson]) -> None:
    likely, answers = chances > 0.5, sum(len(day.accepted) for day in days)
    print(f"F1 {2 * accepted[likely].sum() / (fitted[likely].sum() + answers):.4f}")
    print("Chance given   Words  Mean chance  Accepted")
    for low, high in pairwise(BANDS):
        band = (low < chances) & (chances <= high)
        if count := fitted[band].sum():
            given, seen = chances[band] @ fitted[band] / count, accepted[band].sum() / count
            print(f"{low:4.0%} to {high:4.0%} {count:7,.0f} {given:12.1%} {seen:9.1%}")


if __name__ == "__main__":
    main()
