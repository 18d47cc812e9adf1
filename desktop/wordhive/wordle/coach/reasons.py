"""The advice's figures, in sentences that a player can read."""

import numpy as np

from wordhive.phrases import counted, listed, percent
from wordhive.wordle.advice.adviser import Advice, Suggestion, risk
from wordhive.wordle.groups import groups
from wordhive.wordle.odds import Candidates
from wordhive.wordle.several.choice import JointChoice

_CHANCE_WORTH_TELLING = 0.005
_MOST_BOARDS_NAMED = 3


def reason(suggestion: Suggestion, candidates: Candidates) -> str:
    """What a guess is expected to take, and what it does to the likely words."""
    if suggestion.possible and len(candidates.words) == 1:
        return "It is the only word that fits."
    outlook = f"About {suggestion.expected:.1f} more guesses, this one counted."
    winning = "It cannot win now"
    if suggestion.possible:
        winning = f"It wins now {percent(suggestion.win_chance)} of the time"
    if candidates.likely == 1:
        is_it = candidates.is_likely(suggestion.word)
        detail = "no other word is likely" if is_it else "only one word is likely"
        return f"{outlook} {winning}, and {detail}."
    sizes = _group_sizes(suggestion.word, candidates)
    if suggestion.possible and suggestion.win_chance < _CHANCE_WORTH_TELLING:
        return f"{outlook} It {_splitting(sizes)}."
    link = "and" if suggestion.possible or len(sizes) == 1 else "but"
    return f"{outlook} {winning}, {link} it {_splitting(sizes)}."


def joint_reason(suggestion: Suggestion, choice: JointChoice) -> str:
    """What a guess is expected to take on several boards, and which of them it may win."""
    word = suggestion.word
    homes = [number for number, board in choice.boards.items() if board.chance_of(word)]
    where = name_boards(homes) if homes else ""
    if word in choice.sure_words:
        certainty = "is" if suggestion.win_chance == 1 else "is almost surely"
        bonus = ", and playing it now may tell on the rest" if len(choice.boards) > 1 else ""
        return f"It {certainty} the answer on {where}{bonus}."
    outlook = f"About {suggestion.expected:.1f} more guesses, this one counted."
    if homes and suggestion.win_chance < _CHANCE_WORTH_TELLING:
        return f"{outlook} It {_effect(word, choice)}."
    winning = "It cannot win a board now"
    if homes:
        winning = f"It may win {where} ({percent(suggestion.win_chance)})"
    return f"{outlook} {winning}, and it {_effect(word, choice)}."


def caution(advice: Advice) -> str:
    """What else a player should know before taking the advice, or ''."""
    danger = risk(advice.suggestions[0].loss_chance) if advice.final else ""
    parts = (
        danger and f"Even so, {danger}.",
        advice.note,
        "The list is so long that only a sample was searched." if advice.sampled else "",
    )
    return " ".join(filter(None, parts))


def verdict(own: Suggestion, best: Suggestion | None) -> str:
    """How a word of the player's own compares with the advice."""
    length = f"{own.expected:.2f} guesses"
    if best:
        behind = own.expected - best.expected
        length += f", {behind:.2f} more than the advice" if behind >= 0.005 else ", as good as any"
    wins = f"wins now {percent(own.win_chance)}" if own.possible else "cannot win now"
    return f"{'; '.join(filter(None, (length, wins, risk(own.loss_chance))))}."


def prospects(suggestion: Suggestion) -> str:
    """'12% now, 2.4 more'."""
    now = f"{percent(suggestion.win_chance)} now" if suggestion.possible else "cannot win now"
    return f"{now}, {suggestion.expected:.1f} more"


def name_boards(boards: list[int]) -> str:
    """'board 2', 'board 2 or 4'."""
    if len(boards) > _MOST_BOARDS_NAMED:
        return "a board"
    return f"board {listed([str(number + 1) for number in boards], 'or')}"


def _effect(word: str, choice: JointChoice) -> str:
    splits = {board: groups(word, board) for board in set(choice.boards.values())}
    outcomes = [group for board in choice.boards.values() for group in splits[board]]
    if all(group.likely <= 1 for group in outcomes):
        return "tells all the likely words apart"
    before = sum(board.likely for board in choice.boards.values())
    after = sum(group.chance * group.words_left for group in outcomes)
    return f"should leave about {max(1, round(after)):,} of the {before:,} likely words"


def _group_sizes(word: str, candidates: Candidates) -> list[int]:
    replies = candidates.replies_to(word)[: candidates.likely]
    sizes: list[int] = np.unique_counts(replies).counts.tolist()
    return sizes


def _splitting(sizes: list[int]) -> str:
    words = "the two" if sum(sizes) == 2 else f"the {sum(sizes):,}"
    if len(sizes) == 1:
        return f"does not tell {words} apart"
    if max(sizes) == 1:
        return f"tells {words} apart"
    return f"splits {words} into {counted(len(sizes), 'group')}, of {max(sizes):,} at most"
