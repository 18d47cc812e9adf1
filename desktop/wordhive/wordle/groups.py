"""How a guess splits the candidates: the words that would answer it with the same colours."""

from dataclasses import dataclass

import numpy as np

from wordhive.wordle.colours import COLOUR_ORDER, GREEN
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import colours_of, reply_of, tiles_of
from wordhive.words.lexicon import Words


@dataclass(frozen=True, eq=False)
class Group:
    colours: str
    chance: float
    words: Words
    """The likeliest first."""
    likely: int
    """How many of the leading words are among the likely candidates. It may be 0."""

    @property
    def words_left(self) -> int:
        """The likely words that are still to be told apart: none after a win, else at least one."""
        return 0 if set(self.colours) == {GREEN} else max(1, self.likely)


def groups(word: str, candidates: Candidates) -> list[Group]:
    """Every colouring that the word could get, the likeliest first."""
    if not candidates.words:
        return []
    replies = candidates.replies_to(word)
    sizes = np.bincount(replies)
    ends = np.cumsum(sizes)
    chances = np.bincount(replies, candidates.chances)
    likely = np.bincount(replies[: candidates.likely], minlength=len(sizes))
    by_reply = candidates.words.indices[np.argsort(replies, kind="stable")]
    seen = np.flatnonzero(sizes)
    return [
        Group(
            colours_of(reply, len(word)),
            float(chances[reply]),
            Words(candidates.words.lexicon, by_reply[ends[reply] - sizes[reply] : ends[reply]]),
            int(likely[reply]),
        )
        for reply in seen[np.argsort(-chances[seen], kind="stable")].tolist()
    ]


def certain_colours(word: str, candidates: Candidates) -> str:
    """For each tile, the colour that it gets at least, whichever candidate is the answer."""
    tiles = tiles_of(np.unique(candidates.replies_to(word)), len(word))
    return "".join(COLOUR_ORDER[int(tile.min())] for tile in tiles)


def starting_colours(word: str, candidates: Candidates) -> str:
    """Only what is certain, if some likely word gives just that, and otherwise colours that fit.

    Colours that only obscure words give would put those words forward until the row is coloured.
    """
    words = Words(candidates.words.lexicon, candidates.words.indices[: candidates.likely])
    likely = Candidates.weighed(words, candidates.chances[: candidates.likely], 0)
    certain = certain_colours(word, candidates)
    if (likely.replies_to(word) == reply_of(certain)).any():
        return certain
    return fitting_colours(word, likely)


def fitting_colours(word: str, candidates: Candidates) -> str:
    """Colours that some candidate gives the word, with the fewest clicks expected to correct them.

    They are a win only if nothing else is possible.
    """
    reply_chances = np.bincount(candidates.replies_to(word), candidates.chances)
    replies = np.flatnonzero(reply_chances)
    colours = np.arange(len(COLOUR_ORDER))
    clicks_between = (colours - colours[:, None]) % len(colours)  # [shown, true]
    clicks = np.zeros(len(replies))
    for tile in tiles_of(replies, len(word)):
        colour_chances = np.bincount(tile, reply_chances[replies], len(colours))
        clicks += (clicks_between @ colour_chances)[tile]
    clicks[replies == reply_of(GREEN * len(word))] = np.inf
    return colours_of(int(replies[clicks.argmin()]), len(word))
