"""The game's own rank or Genius score, as it is typed or copied with the game's page."""

import re
from dataclasses import replace

from wordhive.bee.ranks import GENIUS, RANKS, Shown
from wordhive.errors import InputError, quoted
from wordhive.intake.bee.seen import Seen

_POINTS = r"([1-9][0-9]{0,3})(?: points?)?"
_RANK = rf"({'|'.join(RANKS)})(?:\W+{_POINTS})?"
_GENIUS_SCORE = re.compile(rf"(?i)(?:genius (?:score|at|is)\W*)?{_POINTS}")
_ABOVE_FOUND_WORDS = re.compile(rf"(?im)^[ \t]*{_RANK}\s+you have found")


def parse_rank(text: str) -> Seen:
    """'Amazing', 'Amazing 118' with the player's score, or '165', the score that Genius takes."""
    text = " ".join(text.split())
    if genius := _GENIUS_SCORE.fullmatch(text):
        return Seen(shown=Shown.of_threshold(GENIUS, int(genius[1])))
    if rank := re.fullmatch(_RANK, text, re.IGNORECASE):
        return _with_rank(Seen(), rank)
    raise InputError(f"{quoted(text)} is not a rank, such as Amazing, or the points for Genius.")


def with_rank_of_page(seen: Seen, page: str) -> Seen:
    rank = _ABOVE_FOUND_WORDS.search(page)
    return _with_rank(seen, rank) if rank else seen


def _with_rank(seen: Seen, match: re.Match[str]) -> Seen:
    # Ignoring case lets a few letters of other alphabets through, such as a dotless i.
    rank = next(rank for rank in RANKS if re.fullmatch(rank, match[1], re.IGNORECASE))
    if match[2]:
        return replace(seen, shown=Shown.of_rank(rank, int(match[2])))
    return replace(seen, rank=rank)
