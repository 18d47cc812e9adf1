"""The likeliest rows, given that each is a word and that one answer coloured each board."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordhive.job import Job
from wordhive.screenshots.boards.evidence import Evidence
from wordhive.screenshots.ink.shapes import DOUBT
from wordhive.screenshots.pixels import Floats
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle.colours import COLOUR_ORDER, UNSEEN
from wordhive.wordle.replies import Replies, colours_of, replies_to, tiles_of
from wordhive.words.familiarity import frequencies
from wordhive.words.lexicon import Lexicon

Tiles = Sequence[Evidence]

_NOT_A_WORD = 10.0
_DISAGREES = 11.0
_COMMON_ZIPF = 4
_PER_ZIPF = 0.5
_MOST_WORDS = 60


@dataclass(frozen=True)
class _Guesses:
    """The words that a row may be."""

    words: list[str]
    costs: Floats
    replies: Replies
    """For each word and each answer."""
    next_cost: float
    """That of the cheapest word that is left out, which may fit any answer."""
    against_the_ink: list[set[int]]
    """For each word, the places where the letter is hard to see or looks like another."""


def settle(
    boards: Sequence[Sequence[Tiles]], alphabet: str, lexicon: Lexicon, job: Job
) -> BoardsReading:
    """Each board has the same rows, though it may show nothing of some."""
    length = len(boards[0][0])
    zipf = frequencies(lexicon, lexicon.start(length) + np.arange(len(lexicon.block(length))))
    rarity = (_PER_ZIPF * np.maximum(_COMMON_ZIPF - zipf, 0)).astype(np.float32)
    rows = [_guesses(row, alphabet, lexicon, rarity) for row in zip(*boards, strict=True)]
    scores = [row.costs.copy() for row in rows]
    for board in boards:
        job.check()
        for score, misfit in zip(scores, _misfits(board, rows, rarity), strict=True):
            score += misfit
    chosen = [int(score.argmin()) for score in scores]
    letter_doubts = [
        row.against_the_ink[n] | _differences(row.words[n], np.array(row.words)[is_rival])
        for row, n, score in zip(rows, chosen, scores, strict=True)
        for is_rival in [score < score[n] + DOUBT]
    ]
    replies = [row.replies[n] for row, n in zip(rows, chosen, strict=True)]
    colours, unsure = [], []
    for number, board in enumerate(boards):
        coloured = _coloured(board, replies, rarity)
        colours.append(tuple(row for row, _ in coloured))
        for row, (_, doubts) in enumerate(coloured):
            unsure += [(number, row, place) for place in sorted(doubts | letter_doubts[row])]
    guesses = tuple(row.words[n] for row, n in zip(rows, chosen, strict=True))
    return BoardsReading(guesses, tuple(colours), unsure=tuple(unsure))


def _guesses(row: Sequence[Tiles], alphabet: str, lexicon: Lexicon, rarity: Floats) -> _Guesses:
    """The cheapest words for a row of all the boards, and its letters as they look."""
    places = list(zip(*row, strict=True))
    letters = [_pooled(twins, len(alphabet)) for twins in places]
    columns = lexicon.columns(len(places))
    # A letter of the list that is not in the alphabet costs what the worst does.
    known = [alphabet.find(letter) for letter in f" {lexicon.alphabet}"]
    by_code = [np.append(costs, costs.max())[known] for costs in letters]
    costs = rarity + np.sum(list(map(np.take, by_code, columns)), axis=0)
    order = np.argsort(costs, kind="stable")
    # A dearer word would lose to the cheapest even if it alone agreed with the other rows.
    dearest = min(costs[order[0]] + _DISAGREES, _NOT_A_WORD) + DOUBT
    kept = order[: min(np.count_nonzero(costs < dearest), _MOST_WORDS)]
    guesses = dict(zip(lexicon.spell(columns.T[kept]), costs[kept].tolist(), strict=True))
    hidden = {n for n, twins in enumerate(places) if not any(tile.is_plain for tile in twins)}
    doubts = [
        hidden | {n for n, letter in enumerate(word) if by_code[n][lexicon.code(letter)] > DOUBT}
        for word in guesses
    ]
    as_seen = "".join(alphabet[costs.argmin()] for costs in letters)
    if as_seen not in guesses:
        guesses[as_seen] = _NOT_A_WORD
        doubts.append(set(range(len(places))))
    replies = [replies_to(word, columns) for word in lexicon.encode(list(guesses), len(places))]
    next_cost = costs[order[len(kept) :]].min(initial=np.inf) if hidden else np.inf
    prices = np.array(list(guesses.values()), dtype=np.float32)
    return _Guesses(list(guesses), prices, np.array(replies), float(next_cost), doubts)


def _pooled(twins: Tiles, letters: int) -> Floats:
    """A tile's letter as it looks on all the boards that show it plainly."""
    plain = [tile for tile in twins if tile.is_plain]
    seen = [tile.letters for tile in plain or twins if tile.letters is not None]
    # The mean and not the sum, for a typeface misleads in the same way on every board.
    costs = np.mean(seen or [np.zeros(letters, dtype=np.float32)], axis=0)
    return np.asarray(costs - costs.min())


def _misfits(board: Sequence[Tiles], rows: Sequence[_Guesses], rarity: Floats) -> list[Floats]:
    """For each row and each of its words, the cost of the board's best answer."""
    costs = [_reply_costs(tiles)[row.replies] for tiles, row in zip(board, rows, strict=True)]
    by_answer = [
        np.minimum((row.costs[:, None] + cost).min(axis=0), row.next_cost)
        for row, cost in zip(rows, costs, strict=True)
    ]
    total = rarity + np.sum(by_answer, axis=0)
    return [(total - own + cost).min(axis=1) for own, cost in zip(by_answer, costs, strict=True)]


def _coloured(
    board: Sequence[Tiles], replies: Sequence[Replies], rarity: Floats
) -> list[tuple[str, set[int]]]:
    """For each row, its colours by the board's best answer, and the places that stay in doubt."""
    costs = [_reply_costs(tiles)[reply] for tiles, reply in zip(board, replies, strict=True)]
    total = rarity + np.sum(costs, axis=0)
    answer, is_rival = total.argmin(), total < total.min() + DOUBT
    rows = []
    for tiles, reply, cost in zip(board, replies, costs, strict=True):
        seen = {n: tile.colours for n, tile in enumerate(tiles) if tile.colours is not None}
        if cost[answer] < _DISAGREES:
            best = colours_of(int(reply[answer]), len(tiles))
            rivals = np.unique(reply[is_rival & (cost < _DISAGREES)]).tolist()
            doubts = _differences(best, [colours_of(rival, len(tiles)) for rival in rivals])
            colours = {n: best[n] for n in seen}
            doubts |= {n for n in seen if seen[n][COLOUR_ORDER.index(best[n])] > DOUBT}
        else:
            colours, doubts = {n: COLOUR_ORDER[seen[n].argmin()] for n in seen}, set(seen)
        written = "".join(colours.get(n, UNSEEN) for n in range(len(tiles)))
        rows.append((written, {n for n in seen if n in doubts or tiles[n].is_suspect}))
    return rows


def _reply_costs(tiles: Tiles) -> Floats:
    """For each reply, how much the tiles' colours tell against it."""
    replies = np.arange(len(COLOUR_ORDER) ** len(tiles))
    costs = np.zeros(len(replies), dtype=np.float32)
    for tile, colours in zip(tiles, tiles_of(replies, len(tiles)), strict=True):
        if tile.colours is not None:
            costs += tile.colours[colours]
    return np.minimum(costs, np.float32(_DISAGREES))


def _differences(best: str, rivals: Sequence[str]) -> set[int]:
    return {n for rival in rivals for n in range(len(best)) if rival[n] != best[n]}
