"""The likeliest rows, given that each is a word and that one answer coloured them all.

A cost is how unlikely something is, as a negative logarithm, so costs add up.
"""

import heapq
import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordhive.job import Job
from wordhive.screenshots.evidence import Evidence
from wordhive.screenshots.pixels import Floats
from wordhive.screenshots.readings import Place
from wordhive.wordle.clues import fits_row
from wordhive.wordle.colours import USUAL_LENGTH, Row
from wordhive.words.bundled import load_bundled
from wordhive.words.familiarity import frequencies
from wordhive.words.letters import ENGLISH
from wordhive.words.lexicon import Lexicon

DOUBT = 4.0
"""A reading is doubted if another costs less than this much more."""

_NOT_A_WORD = 12.0
_DISAGREES = 11.0
_COMMON_ZIPF = 4
_PER_ZIPF = 0.5
_MOST_WORDS = 80
_MOST_COLOURINGS = 27
_MOST_OPTIONS = 300


@dataclass(frozen=True)
class _Option:
    """One way to read a row."""

    row: Row
    cost: float
    is_word: bool


def lexicon_for(length: int) -> Lexicon:
    return load_bundled("wordle" if length == USUAL_LENGTH else "standard")


def settle(board: Sequence[Sequence[Evidence]], job: Job) -> tuple[list[Row], list[Place]]:
    """The rows, and the tiles that stay in doubt."""
    lexicon = lexicon_for(len(board[0]))
    rarity = _rarity(lexicon, len(board[0]))
    options = [_options(lexicon, rarity, tiles) for tiles in board]
    by_answer = [_cost_by_answer(lexicon, choices, job) for choices in options]
    total = rarity + np.sum(by_answer, axis=0)
    answer = int(total.argmin())
    rows, unsure = [], []
    for number, (tiles, choices) in enumerate(zip(board, options, strict=True)):
        rest = total - by_answer[number]
        verdicts = []
        for option in choices:
            job.check()
            fits = fits_row(lexicon, option.row)
            overall = option.cost + (rest + _DISAGREES * ~fits).min()
            verdicts.append((option, bool(fits[answer]), overall - total[answer]))
        best, agrees, _ = min(verdicts, key=lambda v: v[0].cost + _DISAGREES * (not v[1]))
        rivals = [option.row for option, _, excess in verdicts if excess < DOUBT]
        doubted = _doubted(best.row, rivals, tiles)
        if not (agrees and best.is_word):
            doubted = doubted or list(range(len(tiles)))
        rows.append(best.row)
        unsure += [(number, place) for place in doubted]
    return rows, unsure


def spelling(letters: Sequence[Floats]) -> str:
    """Letters that need not be a word. They are one if the pixels hardly tell against it."""
    lexicon = lexicon_for(len(letters))
    costs = _word_costs(lexicon, letters)
    if costs.min(initial=DOUBT) < DOUBT:
        return lexicon.spell(lexicon.block(len(letters))[[costs.argmin()]])[0]
    return _as_seen(letters)


def _as_seen(letters: Sequence[Floats]) -> str:
    return "".join(ENGLISH[costs.argmin()] for costs in letters)


def _word_costs(lexicon: Lexicon, letters: Sequence[Floats]) -> Floats:
    columns = zip(letters, lexicon.columns(len(letters)), strict=True)
    return np.asarray(np.sum([costs[column - 1] for costs, column in columns], axis=0))


def _rarity(lexicon: Lexicon, length: int) -> Floats:
    """The cost of each word of one length, as a guess or as the answer."""
    zipf = frequencies(lexicon, lexicon.start(length) + np.arange(len(lexicon.block(length))))
    return np.asarray(_PER_ZIPF * np.maximum(_COMMON_ZIPF - zipf, 0), dtype=np.float32)


def _options(lexicon: Lexicon, rarity: Floats, tiles: Sequence[Evidence]) -> list[_Option]:
    """The cheapest ways to read a row, with the letters as they look among them."""
    words = lexicon.block(len(tiles))
    letters = [tile.letters for tile in tiles]
    costs = rarity + _word_costs(lexicon, letters)
    cheapest = np.argsort(costs, kind="stable")[:_MOST_WORDS]
    guesses = dict(zip(lexicon.spell(words[cheapest]), costs[cheapest].tolist(), strict=True))
    spellings = [(guess, cost, True) for guess, cost in guesses.items()]
    spellings.append((_as_seen(letters), _NOT_A_WORD, False))
    pairs = itertools.product(spellings, _colourings(tiles))
    costed = ((a + b, guess, colours, known) for (guess, a, known), (colours, b) in pairs)
    kept = heapq.nsmallest(_MOST_OPTIONS, costed)
    # A dearer option would lose to the cheapest even if it alone agreed with the other rows.
    limit = kept[0][0] + _DISAGREES + DOUBT
    return [
        _Option(Row(g, colours), cost, known) for cost, g, colours, known in kept if cost < limit
    ]


def _colourings(tiles: Sequence[Evidence]) -> list[tuple[str, float]]:
    colourings = [("", 0.0)]
    for tile in tiles:
        longer = [
            (start + colour, so_far + cost)
            for start, so_far in colourings
            for colour, cost in tile.colours.items()
        ]
        colourings = sorted(longer, key=lambda colouring: colouring[1])[:_MOST_COLOURINGS]
    return colourings


def _cost_by_answer(lexicon: Lexicon, options: Sequence[_Option], job: Job) -> Floats:
    """For each answer, the cost of the best way to read a row."""
    answers = len(lexicon.block(len(options[0].row.guess)))
    costs = np.full(answers, options[0].cost + _DISAGREES, dtype=np.float32)
    for option in options:
        job.check()
        np.minimum(costs, option.cost, out=costs, where=fits_row(lexicon, option.row))
    return costs


def _doubted(row: Row, rivals: Sequence[Row], tiles: Sequence[Evidence]) -> list[int]:
    """The places where a rival differs, or where the reading goes against the pixels."""
    return [
        place
        for place, (tile, (letter, colour)) in enumerate(zip(tiles, row.tiles, strict=True))
        if tile.suspect
        or tile.letters[ENGLISH.index(letter)] + tile.colours[colour] > DOUBT
        or any(rival.tiles[place] != (letter, colour) for rival in rivals)
    ]
