"""How the player stands, in words. They name no word but a found one, so they suit every level."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from wordhive.bee.hive import is_pangram
from wordhive.bee.ranks import GENIUS, QUEEN_BEE
from wordhive.bee.solution import DOUBTFUL_BELOW, Selection, Solution
from wordhive.phrases import counted, listed

_BEGINNINGS = {0.95: "Yes", 0.5: "Probably", 0.15: "Perhaps", 0.02: "Probably not"}
"""What is said of a beginning that has at least this chance."""
_MOST_NAMED = 4


class Headline(NamedTuple):
    answer: str
    details: str
    is_moment: bool = False


def moment(solution: Solution) -> Headline:
    """For reaching Genius or Queen Bee."""
    standing, rank = solution.standing, QUEEN_BEE if solution.is_queen_bee else GENIUS
    tally = f"{counted(len(solution.found), 'word')}, {counted(standing.score, 'point')}"
    if solution.rests_on:
        condition = f"If the game took {some_of(solution.rests_on)}"
        return Headline(f"{rank}, perhaps", f"{condition}: {tally}.", is_moment=True)
    if standing.is_estimate:
        return Headline(f"{rank}, by our count!", f"{tally}. The game may differ.", is_moment=True)
    if solution.is_queen_bee:
        is_whole = solution.found and not solution.missing
        details = f"You found every word: {tally}." if is_whole else "So the game says."
    else:
        about = "About " if solution.is_estimate else ""
        details = f"{tally}. {about}{solution.words_left} more for {QUEEN_BEE}."
    return Headline(f"{rank}!", details, is_moment=True)


def what_is_left(solution: Solution, *, is_over: bool) -> Headline:
    totals, about = solution.totals, "About " if solution.is_estimate else ""
    pangrams = counted(totals.pangrams, "pangram")
    if not solution.found:
        whole = f"{counted(totals.words, 'word')}, {counted(totals.points, 'point')}"
        bingo = ["bingo" if _is_sure_bingo(solution) else "perhaps bingo"] if totals.bingo else []
        source = ["from the hints"] if totals.from_hints else []
        return Headline(about + whole, " · ".join([about + pangrams, *bingo, *source]))
    found, left = counted(len(solution.found), "word"), counted(solution.words_left, "word")
    pangrams_found = sum(map(is_pangram, solution.found))
    details = f"{found} found · {pangrams_found} of {pangrams}"
    return Headline(f"You missed {left}" if is_over else f"{about}{left} to find", details)


def to_go(solution: Solution) -> str:
    standing = solution.standing
    if (goal := standing.next_rank) is None:
        return "The top rank"
    points = standing.points_to(goal)
    text = f"{counted(points, 'point')} to {goal}"
    if goal != GENIUS and standing.points_to(GENIUS):
        text = f"{points:,} to {goal}, {standing.points_to(GENIUS):,} to {GENIUS}"
    return text if solution.has_known_points else f"About {text}"


def about_beginning(solution: Solution, start: str, shortest: int) -> str:
    """Whether a word of at least this length is left to find that starts so."""
    part, is_certain = Selection(start), not solution.chances or solution.is_settled
    chance = _chance_of_any(solution, start, shortest)
    if solution.is_counted_by_hints(part):
        chance, is_certain = min(1, part.count(solution.missing_counts)), True
    elif not set(start) <= set(solution.hive.letters) or solution.is_surely_done:
        chance, is_certain = 0, True
    elif any(part.may_hold(gap) and (gap.length or shortest) >= shortest for gap in solution.gaps):
        return "Yes" if chance >= max(_BEGINNINGS) else "Perhaps"
    no = "No" if is_certain else "No, as far as Wordhive knows"
    return next((said for least, said in _BEGINNINGS.items() if chance >= least), no)


def some_of(words: Sequence[str], most: int = _MOST_NAMED) -> str:
    others = [f"{len(words) - most} more"] if words[most:] else []
    return listed([*words[:most], *others])


def _chance_of_any(solution: Solution, start: str, shortest: int) -> float:
    words = (it for it in solution.unfound if it.startswith(start) and len(it) >= shortest)
    return 1 - prod(1 - solution.chances.get(word, 1) for word in words)


def _is_sure_bingo(solution: Solution) -> bool:
    chances = (_chance_of_any(solution, letter, 0) for letter in solution.hive.letters)
    return not solution.is_estimate or prod(chances) >= DOUBTFUL_BELOW
