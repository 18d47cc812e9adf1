"""A review in a player's words: a line for each guess, and one lesson for the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from wordhive.phrases import counted

UNLUCKY, LUCKY = 25, 75
GOOD, FLAWLESS = 85, 97
"""The least skill of a guess that needs no mending, and of one that has no better."""
_MANY_LEFT = 20


class Fault(Enum):
    MISSED = auto()
    """One likely word was left, and another was played."""
    GAMBLE = auto()
    """It risked the game more than it had to."""
    TRAP = auto()
    """It tried one of several words that are alike, when a word to tell them apart was wanted."""
    UNLIKELY = auto()
    """A word that was just like it had better odds."""
    HOPELESS = auto()
    """The clues ruled it out, when a word that fitted was wanted."""
    WEAK = auto()


_MORALS = {
    Fault.MISSED: "When only one word fits, take the time to find it.",
    Fault.GAMBLE: "When guesses run short, rule words out before you try to win.",
    Fault.TRAP: "When several words differ by one letter, test those letters in one guess.",
    Fault.UNLIKELY: "Of words that look alike, try a common one that has not been an answer.",
    Fault.HOPELESS: "When few words are left, play one that fits every clue.",
    Fault.WEAK: "Choose letters that tell the remaining words apart.",
}


@dataclass(frozen=True)
class Facts:
    """What there is to say of one guess."""

    number: int
    """Counted from 1."""
    guess: str
    guesses_left: int
    """Before it was played."""
    skill: int
    luck: int
    fault: Fault | None
    better: str
    """The best guess, or '' if it may not be named."""
    is_proven: bool
    """Whether the best guess would have left fewer words in this very game."""
    solved: Sequence[int]
    """The boards that it won, counted from 0."""
    likely: tuple[int, int] | None = None
    """A lone board's likely words before it and after it."""
    is_saved_by_odds: bool = False
    """Whether it is good only under the true odds, which the coach does not tell."""


class Lesson(NamedTuple):
    text: str
    turn: int | None = None
    """The guess that it is about, counted from 0."""


def story(facts: Facts) -> str:
    if facts.solved:
        return _win(facts)
    return f"{_merit(facts)} {_outcome(facts)}".strip()


def lesson(turns: Sequence[Facts], *, is_won: bool) -> Lesson:
    """What would most have helped. A guess that won needs no mending, unless it was a gamble."""
    faulty = [it for it in turns if it.fault and (it.fault == Fault.GAMBLE or not it.solved)]
    if not faulty and is_won:
        return Lesson("Well played: no guess was wasted.")
    if not faulty:
        return Lesson("Your guesses were sound. The colours were against you.")
    turn = min(faulty, key=lambda it: it.skill)
    if not is_won:  # A trap is best left at once.
        risky = (it for it in faulty if it.fault in (Fault.TRAP, Fault.GAMBLE))
        turn = next((it for it in risky if it.luck <= LUCKY), turn)
    return Lesson(f"{_moral(turn)} See guess {turn.number}, {turn.guess}.", turn.number - 1)


def _moral(turn: Facts) -> str:
    if turn.fault == Fault.WEAK and turn.number == 1:
        return "Open with common letters, consonants as well as vowels."
    if turn.fault == Fault.WEAK and len(set(turn.guess)) < len(turn.guess):
        return "A repeated letter tests less, so keep such words for later."
    return _MORALS[turn.fault or Fault.WEAK]


def _win(facts: Facts) -> str:
    if not facts.likely:
        return f"It solved board {facts.solved[0] + 1}."
    if (before := facts.likely[0]) == 1:
        return f"You found {'a rare word' if facts.luck > LUCKY else 'the only likely word'}."
    mood = "Lucky: it won" if facts.luck > LUCKY else "It won"
    mood = "A gamble, and it won" if facts.fault == Fault.GAMBLE else mood
    return f"{mood}, with {before:,} likely words to choose from."


def _merit(facts: Facts) -> str:
    better = facts.better or "Another word"
    match facts.fault:
        case None if facts.guesses_left == 1:
            return "A fair try."
        case None if facts.is_saved_by_odds:
            return "It looks a gamble, but its rivals are rare or were used before."
        case None:
            kind = "opener" if facts.number == 1 else "guess"
            return f"As good as any {kind}." if facts.skill >= FLAWLESS else f"A good {kind}."
        case Fault.MISSED if facts.likely:
            return f"{better} was the only likely word left."
        case Fault.MISSED:
            return f"{better} was sure to solve a board."
        case Fault.GAMBLE:
            return f"{better} would have been safer."
        case Fault.UNLIKELY:
            return f"{better} was likelier."
        case Fault.HOPELESS:
            return f"The clues ruled it out. {better} could have won."
    return f"{better} {'would have told you' if facts.is_proven else 'usually tells'} more."


def _outcome(facts: Facts) -> str:
    mood = "Lucky" if facts.luck > LUCKY else "Unlucky" if facts.luck < UNLUCKY else ""
    is_last = facts.guesses_left == 1
    if not facts.likely:
        return f"{mood} colours." if mood and not is_last else ""
    before, after = facts.likely
    if not after:
        return "No word in the list gives these colours."
    if facts.fault == Fault.MISSED or (facts.fault and is_last):
        return ""
    if after > before or (before == 1 and mood == "Unlucky"):
        return "The answer was a rarer word."
    if is_last:
        return f"There were {before:,} likely words to choose from." if before > 1 else ""
    # To be left with a few words out of many never feels like bad luck.
    if mood == "Unlucky" and after < min(_MANY_LEFT, max(3, before / 5)):
        mood = ""
    is_plain = facts.number == 1 or after == before
    left = counted(after, "likely word") if is_plain else f"{after:,} of {before:,}"
    which = "yours" if facts.fault else "it"
    return f"{mood}: {which} left {left}." if mood else f"{which.title()} left {left}."
