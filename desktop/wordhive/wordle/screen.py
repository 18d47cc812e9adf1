"""What the window shows of a solution. Nothing else knows what a level of help may reveal."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from wordhive.help_level import HelpLevel
from wordhive.wordle import moves
from wordhive.wordle.game import WordleGame
from wordhive.wordle.groups import certain_colours
from wordhive.wordle.solution import Solution, solve


class Part(Enum):
    ADVICE = auto()
    OPENER = auto()
    REVIEW = auto()
    TURN_TITLE = auto()
    BOARD_CHOICE = auto()
    WORDS = auto()
    COUNT = auto()
    FIXES = auto()


class Tab(StrEnum):
    OTHERS = "Others"
    """It has no button of its own: the recommendation links to it."""
    LIKELY = "Likely answers"
    GROUPS = "Groups"
    FRESH = "New letters"


@dataclass(frozen=True)
class Screen:
    solution: Solution
    parts: set[Part]
    names_words: bool = False
    gives_hints: bool = False
    played: str = ""
    """The guess that came next, if this is an earlier turn of a finished game."""

    @property
    def tells_stories(self) -> bool:
        """A review's stories name likely answers, which would spoil a lost game."""
        return self.names_words or self.solution.game.is_won

    @property
    def tabs(self) -> tuple[Tab, ...]:
        if self.played:
            return Tab.GROUPS, Tab.LIKELY
        if self.solution.game.is_over:
            return (Tab.LIKELY,)
        if self.solution.is_opening:
            return Tab.OTHERS, Tab.GROUPS
        if all(board.candidates.likely <= 1 for board in self.solution.boards):
            return Tab.LIKELY, Tab.GROUPS
        return Tab.LIKELY, Tab.GROUPS, Tab.FRESH

    def type_letter(self, game: WordleGame, letter: str) -> WordleGame:
        """On several boards, a row that is now full takes every colour that is certain."""
        typed = moves.type_letters(game, letter)
        may_tell = self.names_words and game.rules.boards > 1 and self.solution.is_for(game)
        if not (may_tell and game.cursor and typed.turn(row := game.cursor[0]).is_full):
            return typed
        colours = self.solution.colours(certain_colours, typed.turn(row).letters)
        return moves.offer_colours(typed, row, colours)

    def before(self, row: int) -> "Screen":
        """A turn of this finished game, as it stood before its guess."""
        game = self.solution.game
        turn = solve(game.before(row), self.solution.solver)
        parts = {Part.TURN_TITLE, Part.WORDS, *_board_choice(turn)}
        return Screen(turn, parts, names_words=True, played=game.guesses[row])


def screen_for(solution: Solution, level: HelpLevel) -> Screen:
    names_words = level == HelpLevel.ANSWERS
    return Screen(solution, _parts(solution, names_words), names_words, level == HelpLevel.HINTS)


def _parts(solution: Solution, names_words: bool) -> set[Part]:
    game = solution.game
    if solution.playable_length != game.rules.length:
        return set()
    if solution.contradictory_board is not None:
        return {Part.FIXES}
    if game.is_over:
        if game.wants_words or game.unseen_boards or game.awaits_verdict:
            return set()
        if names_words and game.is_lost:
            return {Part.REVIEW, Part.WORDS, *_board_choice(solution)}
        return {Part.REVIEW}
    parts = {Part.WORDS if names_words else Part.COUNT, *_board_choice(solution)}
    if names_words and not solution.boards_clash:
        parts.add(Part.ADVICE)
    if solution.is_opening:
        parts.add(Part.OPENER)
    return parts


def _board_choice(solution: Solution) -> set[Part]:
    return {Part.BOARD_CHOICE} if len(solution.boards) > 1 and not solution.is_opening else set()
