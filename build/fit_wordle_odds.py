"""Fit how likely each word is to be the Times' answer: `python build/fit_wordle_odds.py FILE`.

FILE lists every past answer with its date. Each day is taken as the editor's pick from the words
not used yet, which makes a conditional logit: one for classic answers, and one for other words.
"""

import argparse
import json
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.tables import read_text
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.history import USUAL_REPEATS, AnswerModel
from wordhive.wordle.odds import ODDS_FILE, TimesFit, times_odds, traits
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Indices

NEWCOMERS = 1 / 14
"""The share of recent answers that are not on the classic list."""
REPEATS = USUAL_REPEATS.of_2021 + USUAL_REPEATS.of_later_years
"""The share of answers, since February 2026, that have been used before."""
EDITED_DAYS = 730
"""The early answers came in a shuffled order, so only the latest show the editor's taste."""
# The variance of a normal prior on each coefficient. It is wide, so that a kind of word that is
# never picked comes out as rare, and it keeps that word's chance above zero.
PRIOR_VARIANCE = 9.0


def fit_choices(
    vocabulary: Vocabulary, answers: Indices, first_day: int, pool: NDArray[np.bool_]
) -> dict[str, float]:
    """The coefficients under which the picks from this pool are likeliest, by Newton's method."""
    known = traits(vocabulary)
    features = np.column_stack(list(known.values()))
    coefficients = np.zeros(len(known))
    for _ in range(20):
        slope, curvature = -coefficients / PRIOR_VARIANCE, np.eye(len(known)) / PRIOR_VARIANCE
        appeal = np.exp(features @ coefficients) * pool
        for day, answer in enumerate(answers):
            if day >= first_day and appeal[answer]:
                chances = appeal / appeal.sum()
                mean = chances @ features
                slope += features[answer] - mean
                curvature += (features.T * chances) @ features - np.outer(mean, mean)
            appeal[answer] = 0
        coefficients += np.clip(np.linalg.solve(curvature, slope), -1, 1)
    return dict(zip(known, coefficients.round(3).tolist(), strict=True))


def fit(words: list[str]) -> TimesFit:
    """`words` are the answers in the order of their days."""
    vocabulary = Vocabulary(load_bundled("wordle"), USUAL_LENGTH)
    answers, classic = vocabulary.lexicon.find(words), vocabulary.fact("classic") > 0
    tastes = TimesFit(
        classic=fit_choices(vocabulary, answers, len(answers) - EDITED_DAYS, classic),
        newcomer=fit_choices(vocabulary, answers, 0, ~classic),
        newcomer_share=dict.fromkeys([AnswerModel.DAILY, AnswerModel.COMMON], 1.0),
        repeat=1.0,
    )
    # Scale each kind of word so that, with this history, it gets its known share.
    used = vocabulary.among(frozenset(words))
    weights = times_odds(vocabulary, AnswerModel.DAILY, frozenset(words), USUAL_REPEATS, tastes)
    whole = weights[classic & ~used].sum() / (1 - NEWCOMERS - REPEATS)
    daily = whole * NEWCOMERS / weights[~classic & ~used].sum()
    shares = {AnswerModel.DAILY: daily, AnswerModel.COMMON: NEWCOMERS / (1 - NEWCOMERS)}
    return replace(
        tastes,
        newcomer_share={model.value: round(share, 4) for model, share in shares.items()},
        repeat=round(whole * classic.sum() / used.sum(), 4),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="past answers, each with its date")
    past = read_past_answers(read_text(parser.parse_args().file), date.today()).taken
    words = [word for _, word in sorted((answer.day, answer.word) for answer in past if answer.day)]
    ODDS_FILE.write_text(json.dumps(asdict(fit(words)), indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
