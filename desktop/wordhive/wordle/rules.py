"""What kind of Wordle is being played."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from wordhive.days import Series
from wordhive.errors import InputError
from wordhive.wordle.colours import LENGTHS, MAX_GUESSES, USUAL_LENGTH
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.variants import VARIANTS

TIMES_LIST = "wordle"
BOARD_COUNTS = range(1, 33)
GUESS_COUNTS = range(1, 65)
SPARE_GUESSES = MAX_GUESSES - 1
"""The usual games allow this many more guesses than they have boards."""


@dataclass(frozen=True)
class Rules:
    boards: int = 1
    length: int = USUAL_LENGTH
    guesses: int = MAX_GUESSES
    """How many are allowed."""
    hard: bool = False
    list_name: str = TIMES_LIST
    model: AnswerModel = AnswerModel.DAILY
    """`hard` and `model` are as chosen, and are kept while several boards overrule them."""

    def __post_init__(self) -> None:
        for count, allowed, what in (
            (self.boards, BOARD_COUNTS, "boards"),
            (self.length, LENGTHS, "letters in a word"),
            (self.guesses, GUESS_COUNTS, "guesses"),
        ):
            if count not in allowed:
                raise InputError(f"A game has {allowed[0]} to {allowed[-1]} {what}, not {count}.")

    @property
    def is_hard(self) -> bool:
        return self.hard and self.boards == 1

    @property
    def answer_model(self) -> AnswerModel:
        """Several boards have no history of used answers."""
        has_no_history = self.boards > 1 and self.model == AnswerModel.DAILY
        return AnswerModel.COMMON if has_no_history else self.model

    @property
    def name(self) -> str:
        return VARIANTS[self.boards].name if self.boards in VARIANTS else f"{self.boards} boards"

    def with_boards(self, boards: int) -> Self:
        return replace(self, boards=boards, guesses=boards + SPARE_GUESSES)

    @property
    def has_times_words(self) -> bool:
        return (self.length, self.list_name) == (USUAL_LENGTH, TIMES_LIST)

    @property
    def series(self) -> Series | None:
        """The daily game that is played like this."""
        variant = VARIANTS.get(self.boards)
        is_usual = variant and self.has_times_words and self.guesses == variant.guesses[0]
        return variant.series if variant and is_usual else None


def playable_length(counts: Mapping[int, int], wanted: int) -> int:
    """That length or, if a list with these counts of words has none of it, its commonest."""
    if wanted in counts:
        return wanted
    return max(counts.keys() & LENGTHS, key=counts.__getitem__, default=wanted)
