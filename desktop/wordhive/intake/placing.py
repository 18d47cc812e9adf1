"""How something that came in changes a game, and one line that says so."""

from dataclasses import replace

from wordhive.bee.game import BeeGame
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.help_level import HelpLevel
from wordhive.intake.items import BeeItem, ColouredRows, FoundWords, Guesses, WordleItem
from wordhive.phrases import counted, listed
from wordhive.screenshots.readings import BoardReading, HiveReading
from wordhive.wordle.board import Board
from wordhive.wordle.sharing import SharedResult
from wordhive.wordle.tiles import line_of

_STRAYS_NAMED = 4


def into_bee(item: BeeItem, game: BeeGame, starting_level: HelpLevel) -> tuple[BeeGame, str]:
    match item:
        case Hints():
            return game.with_hints(item), f"Took the hints: {counted(item.words or 0, 'word')}."
        case FoundWords(words, strays):
            told = f"Took {counted(len(words), 'found word')}."
            if strays:
                more = [f"{len(strays) - _STRAYS_NAMED} more"] * (len(strays) > _STRAYS_NAMED)
                told += (
                    f" The hive does not allow {listed([*strays[:_STRAYS_NAMED], *more], 'or')}."
                )
            return game.with_found(words), told
        case Hive(letters) | HiveReading(letters):
            unsure = item.unsure if isinstance(item, HiveReading) else ()
            game = game.with_hive(Hive(letters), game.level.at_most(starting_level))
            told = f"Took the hive {letters}, with {letters[0]} in the centre."
            game = replace(game, unsure="".join(letters[cell] for cell in unsure))
            return game, told + " Check the marked cells." * bool(unsure)


def into_wordle(item: WordleItem, board: Board, starting_level: HelpLevel) -> tuple[Board, str]:
    new, told = _changed(item, board)
    played, now = _guesses(board), _guesses(new)
    if now[: len(played)] != played:  # Another game, which an earlier peek must not spoil.
        new = replace(new, level=board.level.at_most(starting_level))
    return new, told


def _changed(item: WordleItem, board: Board) -> tuple[Board, str]:
    played = _guesses(board)
    match item:
        case Guesses(words):
            new_words = words[len(played) :] if words[: len(played)] == played else words
            for word in new_words:
                board = board.with_guess(word)
            return board, f"Took {counted(len(words), 'guess')}. Check that the colours match."
        case SharedResult(colours, guesses, hard):
            if not any(guesses) and list(map(len, played)) == list(map(len, colours)):
                guesses = played
            board = replace(board.with_lines(list(map(line_of, guesses, colours))), hard=hard)
            asking = " Hard mode is on, as its star says." * hard
            asking += " Type their words." * (not all(guesses))
            return board, f"Took the colours of {counted(len(colours), 'row')}.{asking}"
        case ColouredRows((row,)) if _continues(board, row.guess):
            return board.with_rows([*board.rows.values(), row]), f"Added the row {row.guess}."
        case ColouredRows(rows):
            return board.with_rows(rows), f"Took {counted(len(rows), 'row')}."
        case BoardReading(rows, typed, unsure):
            told = f"Read {counted(len(rows), 'row')} from the picture."
            told += f" {typed} was not entered, so it is left out." * bool(typed)
            return board.with_rows(rows).with_doubts(unsure), told


def _guesses(board: Board) -> tuple[str, ...]:
    return tuple(row.guess for row in board.rows.values())


def _continues(board: Board, guess: str) -> bool:
    played = _guesses(board)
    return bool(played) and guess not in played and len(guess) == board.length and not board.is_over
