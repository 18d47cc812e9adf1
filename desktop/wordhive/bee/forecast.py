"""Which words the Times will accept: the model, what was learned and the day's hints together."""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from math import exp, log, prod

from wordhive.bee.hints import Hints
from wordhive.bee.hints.narrowing import Shape, narrowed, unnarrowed
from wordhive.bee.hive import Hive, is_pangram, matching
from wordhive.bee.lessons import Verdicts
from wordhive.bee.odds import log_odds
from wordhive.bee.traits import newcomers
from wordhive.words.bundled import load_bundled

_TOO_UNLIKELY = 0.01
"""If a whole list would so seldom leave out what this one does, it was cut short."""
_SUREST = 0.99
"""The only pangram in the list may yet be refused, for one that the list lacks."""


@dataclass(frozen=True)
class Gap:
    """A word that the hints call for and no list has."""

    start: str
    length: int | None

    def __str__(self) -> str:
        return f"{self.start}, {self.length} letters" if self.length else self.start


@dataclass(frozen=True)
class Forecast:
    chances: Mapping[str, float]
    """By length and then by alphabet: the standard list's words, learned and found ones, and any
    newcomer that the hints point to."""
    likely: frozenset[str]
    """The best guess at the day's list."""
    gaps: tuple[Gap, ...] = ()


def forecast(
    hive: Hive,
    verdicts: Verdicts,
    hints: Hints | None = None,
    found: Set[str] = frozenset(),
    refused: Collection[str] = (),
) -> Forecast:
    """Words that were found, refused or marked by the user stand whatever the hints say."""
    standard = load_bundled("standard")
    listed = {*standard.words(matching(standard, hive)), *verdicts.ever_accepted(hive)}
    listed.update(filter(hive.allows, found))
    words = sorted(listed.union(newcomers(hive) if hints else ()), key=lambda w: (len(w), w))
    settled = {
        word: verdict.accepted
        for word in words
        if (verdict := verdicts.verdict(word)) and verdict.marked
    } | {word: word in found for word in words if word in found or word in refused}
    certain = [word for word, is_accepted in settled.items() if is_accepted]
    doubtful = [word for word in words if word not in settled]
    # Every puzzle has a pangram.
    is_told = any(map(is_pangram, certain)) or (hints and hints.pangrams is not None)
    needed = [] if is_told else [word for word in doubtful if word in listed and is_pangram(word)]

    def odds_given(today: Mapping[str, float]) -> dict[str, float]:
        odds = dict(zip(doubtful, log_odds(doubtful, verdicts, today).tolist(), strict=True))
        return odds | _given_one_at_least({word: odds[word] for word in needed})

    odds = odds_given(settled)
    if hints and (hints.words or hints.letters):
        is_cut = hints.is_bare_list and looks_cut_short(hints, hive)
        beyond = {word: odds[word] for word in odds if is_cut and not hints.reaches(word)}
        first = {each.word: each.chance for each in narrowed(odds, certain, hints)}
        # What the counts say of one form of a word bears on its other forms.
        told = {word: first.get(word, 0) for word in doubtful if word not in beyond}
        ratings = narrowed(odds_given(told | settled), certain, hints)
        ratings += unnarrowed({word: beyond[word] for word in beyond if word in listed})
    else:
        ratings = unnarrowed(odds)
    chances = {rating.word: rating.chance for rating in ratings} | settled
    chosen = [rating for rating in ratings if rating.is_chosen]
    # An honest gap is of more use than a doubtful word from outside the list.
    likely = {word for word, _, chance, _ in chosen if word and (word in listed or chance > 0.5)}
    if needed and not (hints and (hints.words or hints.letters)) and likely.isdisjoint(needed):
        likely.add(max(needed, key=lambda word: chances.get(word, 0)))
    shapes = [each.shape for each in chosen if each.word not in likely]
    gaps = [_gap(shape, hints) for shape in shapes if hints and hints.letters]
    return Forecast(
        {word: float(chances.get(word, 0)) for word in words if word in listed or word in likely},
        frozenset(likely.union(certain)),
        tuple(sorted(gaps, key=lambda gap: (gap.start, gap.length or 0))),
    )


def _given_one_at_least(odds: Mapping[str, float]) -> dict[str, float]:
    """The log-odds of some words, once it is known that they are not all refused."""
    chances = {word: 1 / (1 + exp(-odds[word])) for word in odds}
    any_chance = 1 - prod(1 - chance for chance in chances.values())
    given = {word: min(chance / any_chance, _SUREST) for word, chance in chances.items()}
    return {word: max(odds[word], log(chance / (1 - chance))) for word, chance in given.items()}


def looks_cut_short(hints: Hints, hive: Hive) -> bool:
    """Whether the two-letter list lacks words that the grid counts, or that are all but sure."""
    if not hints.is_bare_list:
        return bool(hints.starts and hints.unlisted)
    chances = forecast(hive, Verdicts()).chances
    return prod(1 - chances[word] for word in chances if not hints.reaches(word)) < _TOO_UNLIKELY


def _gap(shape: Shape, hints: Hints) -> Gap:
    """As much of the shape as the hints vouch for."""
    start = shape.start if shape.start in (hints.starts or ()) else shape.start[:1]
    return Gap(start, shape.length if hints.grid else None)
