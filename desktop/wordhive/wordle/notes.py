"""The one thing that a player most needs to be told about a game, with ways to settle it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from wordhive.phrases import counted, listed
from wordhive.wordle import moves
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.wordle.odds import has_times_odds
from wordhive.wordle.rules import TIMES_LIST
from wordhive.wordle.solution import Solution

Move = Callable[[WordleGame], WordleGame]

_FEW_DAYS = 7
"""So few missing answers hardly change the odds."""


class Errand(Enum):
    """Something to do that is no move in the game."""

    USE_PLAYABLE_LENGTH = auto()
    COUNT_ANSWER = auto()
    TAKE_ANSWER_BACK = auto()


class Note(NamedTuple):
    text: str = ""
    offers: tuple[tuple[str, Move | Errand], ...] = ()
    is_problem: bool = False
    can_be_silenced: bool = False


def note_for(solution: Solution, *, is_first_game: bool, takes_words: bool) -> Note:
    if solution.game.wants_words and not takes_words:
        return Note("For a review, click Edit, and type the words that you played.")
    return _problem(solution) or _next_step(solution, is_first_game)


def answer_note(word: str, recorded: str | None, whose: str) -> Note:
    """Whether the word that won is on record as `whose`, such as "today's answer"."""
    if recorded == word:
        return Note(f"{word} counts as {whose}.", (("Take it back", Errand.TAKE_ANSWER_BACK),))
    offer = "Count it", Errand.COUNT_ANSWER
    return Note() if recorded else Note(f"{word} does not count as {whose}.", (offer,))


def missing_answers_note(days: int) -> Note:
    text = f"The past answers of {counted(days, 'day')} are missing. Paste a list for better odds."
    return Note(text, can_be_silenced=True) if days > _FEW_DAYS else Note()


def _problem(solution: Solution) -> Note | None:
    game = solution.game
    if (length := solution.playable_length) != game.rules.length:
        text = f"This list has no words of {game.rules.length} letters."
        if game.rules.length == USUAL_LENGTH:
            return Note(text, (("Use the Wordle list", _with_times_list),))
        return Note(text, ((f"Use {length} letters", Errand.USE_PLAYABLE_LENGTH),))
    if game.doubts:
        text = "Check the marked tiles: they were hard to read."
        return Note(text, (("They are right", moves.settle_doubts),), is_problem=True)
    for number, facts in solution.boards[0].rows.items():
        if facts.broken_rule:
            return Note(f"Row {number + 1} breaks hard mode. {facts.broken_rule}", is_problem=True)
    if solution.contradictory_board is None and solution.boards_clash:
        return Note("Two boards need the same word: check their colours.", is_problem=True)
    return None


def _next_step(solution: Solution, is_first_game: bool) -> Note:
    game = solution.game
    is_lone = game.rules.boards == 1
    if game.wants_words:
        return Note("Type the word that you played on each coloured row.")
    if (boards := [str(board + 1) for board in game.unseen_boards]) and not is_lone:
        which = f"Boards {listed(boards)} lack" if boards[1:] else f"Board {boards[0]} lacks"
        return Note(f"{which} some colours: click the tiles, or paste a picture.")
    if word := game.uncoloured_word:
        win = "That was the answer", moves.win_board
        if game.awaits_verdict:
            text = f"Did {solution.spelled(word)} win? If not, click any tile that differs."
            return Note(text, (win, ("It did not", moves.confirm_colours)))
        text = f"Click {solution.spelled(word)}'s tiles until they match your game."
        return Note(text, (win,) if is_lone and game.possible_winner() else ())
    if boards:
        return Note("A row has no colours yet: click its tiles.")
    if game.is_cropped and is_lone:
        text = "This board was cut off, so it may lack a row."
        return Note(text, (("It has them all", _as_whole),))
    if solution.is_opening and is_first_game:
        text = "Type a guess, then click its tiles to colour them."
        has_example = is_lone and has_times_odds(solution.solver.lexicon, game.rules.length)
        return Note(text, (("Try an example", moves.example),) if has_example else ())
    return Note()


def _with_times_list(game: WordleGame) -> WordleGame:
    return game.with_list(TIMES_LIST)


def _as_whole(game: WordleGame) -> WordleGame:
    return replace(game, is_cropped=False)
