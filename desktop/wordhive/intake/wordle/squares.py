"""The coloured squares that games share, and which of Wordle's colours each stands for."""

import re
from collections.abc import Iterable

from wordhive.errors import InputError
from wordhive.wordle.colours import GREEN, GREY, YELLOW

_SQUARES = {
    "white": "⬜",
    "black": "⬛",
    "yellow": "🟨",
    "green": "🟩",
    "orange": "🟧",
    "blue": "🟦",
    "purple": "🟪",
    "red": "🟥",
}
SQUARE = f"[{''.join(_SQUARES.values())}]"
_GREYS = "⬜⬛"
_USUAL_PAIRS = ("🟩🟨", "🟧🟦", "🟩🟧")
"""What stands for green and for yellow: as a rule, in high contrast, and on some other sites."""
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})_(?:large_)?square:")
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TURN_CODES = {f":{name}:": f"{digit}\u20e3" for digit, name in enumerate(_DIGIT_NAMES)} | {
    ":keycap_ten:": "🔟",
    ":clock11:": "🕚",
    ":clock12:": "🕛",
    ":clock1:": "🕐",
}
_LOST = "🟥"
_LATE_TURNS = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_KEYCAP = "\\d\u20e3"
_TURN = re.compile("|".join([_KEYCAP, *_LATE_TURNS, _LOST]))
_TWO_DIGIT_TURN = re.compile(f"{_KEYCAP}{_KEYCAP}|{_LOST}{_LOST}")
_FEWEST_BOARDS_WITH_TWO_DIGITS = 16
_DORDLE_SCORE = re.compile(r"([\dX])&([\dX])/\d")
_LOOKALIKES = str.maketrans(
    "⚪⚫🟡🟢🟠🔵🟣🔴🤍🖤💛💚🧡💙◻◼◽◾🔲🔳",
    "⬜⬛🟨🟩🟧🟦🟪🟥⬜⬛🟨🟩🟧🟦⬜⬛⬜⬛⬛⬜",
    "\ufe0e\ufe0f\u200b\u200c\u200d\r",
)


def with_plain_squares(text: str) -> str:
    """A message with squares for its circles, hearts and a chat's `:green_square:`."""
    text = re.sub("|".join(_TURN_CODES), lambda code: _TURN_CODES[code[0]], text)
    return _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text.translate(_LOOKALIKES))


def turns_stated(share: str, boards: int) -> tuple[int | None, ...]:
    """The turn on which each board was solved by a share's score, with None for a loss."""
    score = _DORDLE_SCORE.search(share)
    pattern = _TWO_DIGIT_TURN if boards >= _FEWEST_BOARDS_WITH_TWO_DIGITS else _TURN
    marks = score.groups() if score else pattern.findall(share)
    digits = (mark.replace("\u20e3", "") for mark in marks)
    return tuple(int(mark) if mark.isdecimal() else _LATE_TURNS.get(mark) for mark in digits)


def colours_of(rows: Iterable[str], winning: str | None = None) -> list[str]:
    """Rows of squares as colours. `winning` is the square that is known to stand for green."""
    rows = list(rows)
    lit = set("".join(rows)) - set(_GREYS)
    pairs = [winning + other for other in "🟨🟧🟦🟪🟩"] if winning else _USUAL_PAIRS
    for green, yellow in map(tuple, pairs):
        if lit <= {green, yellow}:
            key = {yellow: YELLOW, green: GREEN}
            return ["".join(key.get(square, GREY) for square in row) for row in rows]
    raise InputError(
        "These squares are not in Wordle's colours, so they seem to be another game's."
    )
