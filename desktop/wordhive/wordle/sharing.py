"""A game as the rows of squares that people share."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest

from wordhive.wordle.colours import GREEN, GREY, UNSEEN, YELLOW
from wordhive.wordle.game import WordleGame
from wordhive.wordle.variants import VARIANTS

_AFTER_A_WIN = "⬛"


def share_text(
    game: WordleGame,
    day: date | None,
    *,
    dark: bool,
    high_contrast: bool,
    words_left: Sequence[int] = (),
) -> str:
    """Only a day's puzzle has a number. `words_left` are for a lone board's rows."""
    rules = game.rules
    squares = {
        GREY: "⬛" if dark and rules.boards == 1 else "⬜",
        UNSEEN: "❔",
        YELLOW: "🟦" if high_contrast else "🟨",
        GREEN: "🟧" if high_contrast else "🟩",
    }
    title = f"{rules.name} {VARIANTS[rules.boards].number_on(day):,}" if day else rules.name
    score = (
        f"{game.last_turn if game.is_won else 'X'}/{rules.guesses}{'*' if rules.is_hard else ''}"
    )
    grids = [
        [
            "".join(squares[colour] for colour in turn.colours[board])
            for turn in game.turns[:solved_in]
        ]
        for board, solved_in in enumerate(game.solved_in)
    ]
    for number, left in enumerate(words_left):
        grids[0][number] += f" {left:,} left"
    lines = [f"{title} {score}"]
    for first in range(0, rules.boards, 2):
        abreast = zip_longest(*grids[first : first + 2], fillvalue=_AFTER_A_WIN * rules.length)
        lines += ["", *map(" ".join, abreast)]
    return "\n".join(lines)
