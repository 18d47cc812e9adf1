"""The advice, in words that a player would use. Only `figures` is exact."""

import numpy as np

from wordhive.phrases import counted, listed, percent
from wordhive.wordle.advice.adviser import Advice, Suggestion, risk
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.colours import MAX_GUESSES
from wordhive.wordle.groups import groups
from wordhive.wordle.odds import Candidates
from wordhive.wordle.several.choice import JointChoice
from wordhive.wordle.several.playouts import LENGTH_NOISE, RISK_NOISE

_CHANCE_WORTH_TELLING = 0.1
_MOST_BOARDS_NAMED = 3
_PACES = (
    (LENGTH_NOISE, "As good as the advice."),
    (0.25, "A little slower than the advice."),
    (0.75, "Slower than the advice."),
    (np.inf, "Much slower than the advice."),
)
"""What is said of a word that is behind the advice by less than so many guesses."""


def reason(suggestion: Suggestion, candidates: Candidates, played: int) -> str:
    """What a guess does for a lone board, after so many have been played."""
    if suggestion.possible and len(candidates.words) == 1:
        return "It is the only word that fits."
    if candidates.likely == 1 and candidates.is_likely(suggestion.word):
        return "It is the only likely word."
    if not suggestion.possible:
        return _as_a_probe(suggestion.word, candidates)
    total = played + _usual_length(suggestion)
    winning = f"It has a {percent(suggestion.win_chance)} chance of being the answer."
    if total > MAX_GUESSES or played + 1 == MAX_GUESSES:
        return winning
    if suggestion.win_chance > 2 / 3:
        return f"It is probably the answer ({percent(suggestion.win_chance)})."
    outlook = f"Usually solves in {total}."
    return f"{outlook} {winning}" if suggestion.win_chance >= _CHANCE_WORTH_TELLING else outlook


def joint_reason(suggestion: Suggestion, choice: JointChoice) -> str:
    """What a guess does for several boards, and which of them it may win."""
    word = suggestion.word
    homes = [number for number, board in choice.boards.items() if board.chance_of(word)]
    if word in choice.sure_words:
        certainty = "is" if suggestion.win_chance == 1 else "is almost surely"
        bonus = ", and may help with the others" if len(choice.boards) > 1 else ""
        return f"It {certainty} the answer on {name_boards(homes)}{bonus}."
    outlook = f"Usually finishes in {_usual_length(suggestion)} more."
    if suggestion.win_chance >= _CHANCE_WORTH_TELLING:
        return f"It may solve {name_boards(homes)} ({percent(suggestion.win_chance)}). {outlook}"
    if homes:
        return outlook
    splits = (groups(word, board) for board in set(choice.boards.values()))
    if all(group.likely <= 1 for split in splits for group in split):
        return "Can't solve a board, but tells all the likely words apart."
    return f"Can't solve a board, but narrows them down. {outlook}"


def figures(suggestion: Suggestion, choice: Choice | JointChoice) -> str:
    """The exact figures behind a reason, in one sentence."""
    is_lone = isinstance(choice, Choice)
    length = f"{suggestion.expected:.{2 if is_lone else 1}f}"
    parts = [f"It takes {length} more guesses on average, this one counted"]
    if suggestion.possible:
        wins = "wins" if is_lone else "solves a board"
        parts.append(f"it {wins} now {percent(suggestion.win_chance)} of the time")
    if isinstance(choice, Choice) and (likely := choice.candidates.likely) > 1:
        sizes = np.unique_counts(choice.candidates.replies_to(suggestion.word)[:likely]).counts
        split = f"{counted(len(sizes), 'group')} of {sizes.max():,} at most"
        parts.append(f"it splits the {likely:,} likely words into {split}")
    parts.append(risk(suggestion.loss_chance, 0 if is_lone else RISK_NOISE))
    return f"{'; '.join(filter(None, parts))}."


def caution(advice: Advice) -> str:
    """What else a player should know before taking the advice, or ''."""
    parts = (
        _danger(advice.suggestions[0].loss_chance) if advice.final else "",
        advice.note,
        "The list is so long that only a sample was searched." if advice.sampled else "",
    )
    return " ".join(filter(None, parts))


def ranking_note(advice: Advice) -> str:
    """Why some suggestions rank below a slower one, or '' if none does for being riskier."""
    rash = [
        guess.word
        for place, guess in enumerate(advice.suggestions)
        if any(_is_rash(guess, safer, advice.risk_noise) for safer in advice.suggestions[:place])
    ]
    if not (rash and advice.final):
        return ""
    verb = "ranks lower because it is" if len(rash) == 1 else "rank lower because they are"
    return f"Though quicker on average, {listed(rash)} {verb} more likely to lose the game."


def verdict(own: Suggestion, best: Suggestion) -> str:
    """How a word of the player's own compares with the advice. It never calls that word safer."""
    behind = own.expected - best.expected
    if behind <= -LENGTH_NOISE and _is_rash(own, best, 0):
        return "Quicker than the advice on average, but more likely to lose the game."
    if own.loss_chance - best.loss_chance >= RISK_NOISE:
        comparison = "More likely to lose the game than the advice."
    else:
        comparison = next(words for most, words in _PACES if behind < most)
    return comparison if own.possible else f"{comparison} It can't be the answer."


def prospects(suggestion: Suggestion) -> str:
    """'12% chance'."""
    if not suggestion.possible:
        return "can't be the answer"
    return f"{percent(suggestion.win_chance)} chance"


def name_boards(boards: list[int]) -> str:
    """'board 2', 'board 2 or 4'."""
    if len(boards) > _MOST_BOARDS_NAMED:
        return "a board"
    return f"board {listed([str(number + 1) for number in boards], 'or')}"


def _usual_length(suggestion: Suggestion) -> int:
    return int(suggestion.expected + 1 / 2)


def _as_a_probe(word: str, candidates: Candidates) -> str:
    likely, split = candidates.likely, groups(word, candidates)
    words = "the two" if likely == 2 else f"the {likely:,}"
    if likely == 1:
        return "Can't be the answer, and only one word is likely."
    if max(group.likely for group in split) == likely:
        return f"Can't be the answer, and does not tell {words} apart."
    if all(group.likely <= 1 for group in split):
        return f"Can't be the answer, but tells {words} apart."
    left = round(sum(group.chance * group.words_left for group in split))
    return f"Can't be the answer, but usually leaves about {left:,} of {words}."


def _danger(loss_chance: float) -> str:
    if loss_chance > 1 - 1e-9:
        return "This game can no longer be won."
    if loss_chance < RISK_NOISE:
        return ""
    return f"Even with the best play, the chance of losing is {percent(loss_chance)}."


def _is_rash(guess: Suggestion, other: Suggestion, noise: float) -> bool:
    """Whether it is the quicker of the two, as their figures are shown, but loses more often."""
    is_quicker = round(guess.expected, 2) < round(other.expected, 2)
    return is_quicker and guess.loss_chance - other.loss_chance > noise
