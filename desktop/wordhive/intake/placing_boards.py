"""How a picture or a share of several boards goes into a game."""

from collections.abc import Sequence
from dataclasses import replace

from wordhive.errors import InputError
from wordhive.intake.placed import Placed
from wordhive.intake.wordle.shared_boards import SharedBoards
from wordhive.phrases import counted, listed
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle import moves
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Origin, Place, Turn
from wordhive.wordle.variants import DAILY_VARIANTS

Grids = Sequence[Sequence[str]]
"""For each board, the colours of its rows."""


def place_picture(
    picture: BoardsReading, game: WordleGame, *, is_todays: bool
) -> Placed[WordleGame]:
    """A picture of some of the boards takes the first places that agree with it."""
    first = _first_board(picture, game) if _has_its_words(picture, game) else None
    is_whole = len(picture.colours) == game.rules.boards
    if (
        first is None
        and is_whole
        and is_todays
        and not game.is_over
        and _has_its_words(picture, game)
    ):
        first = 0  # It puts the player's clicks right.
    is_another = first is None
    if first is None:
        rows = len(picture.guesses)
        first, game = 0, _new_game(game, picture.boards_in_game, rows, picture.guesses_allowed)
    state = _with_grids(game, picture.guesses, picture.colours, first)
    doubts = [Place(first + board, row, column) for board, row, column in picture.unsure]
    state = moves.mark_doubts(state, [*state.doubts, *doubts])
    shown = counted(len(picture.colours), "board")
    told = f"Read {counted(len(picture.guesses), 'guess')} on {shown}."
    if picture.typed:
        told += f" {picture.typed} was not entered, so it is left out."
    if missing := state.uncoloured_boards:
        told += f" The game has {len(missing)} more: paste another picture to add the rest."
    return Placed(state, told, is_another)


def is_part_of(picture: BoardsReading, game: WordleGame) -> bool:
    is_several = game.rules.boards > 1
    return is_several and _has_its_words(picture, game) and _first_board(picture, game) is not None


def place_share(share: SharedBoards, game: WordleGame) -> Placed[WordleGame]:
    """Its colours go on the open game's words if it has as many, and else wait for their own."""
    rows = max(map(len, share.colours), default=0)
    fresh = _new_game(game, share.boards, rows)
    if not rows:
        raise InputError(
            f"That share has the scores of {share.boards} boards, but not their colours. "
            "Share it with its grids, or paste a screenshot."
        )
    has_its_shape = (game.rules.boards, game.rules.length) == (
        share.boards,
        len(share.colours[0][0]),
    )
    agrees = has_its_shape and _agrees(share.colours, game, 0)
    is_this_game = has_its_shape and len(game.guesses) == rows and (agrees or not game.is_won)
    told = f"Took the colours of {counted(share.boards, 'board')}."
    if is_this_game:
        return Placed(_with_grids(game, game.guesses, share.colours, 0), told)
    state = _with_grids(fresh, [""] * rows, share.colours, 0)
    return Placed(state, f"{told} Type their words.", is_another_game=True)


def _new_game(game: WordleGame, boards: int, rows: int, allowed: int | None = None) -> WordleGame:
    if boards not in DAILY_VARIANTS:
        counts = listed(map(str, DAILY_VARIANTS), "or")
        raise InputError(
            f"That game has {boards} boards. The window plays {counts}, and the commands up to 32."
        )
    rules = game.rules.with_boards(boards)
    return WordleGame(replace(rules, guesses=max(allowed or rules.guesses, rows)))


def _has_its_words(picture: BoardsReading, game: WordleGame) -> bool:
    """Whether one's guesses begin with the other's, in a game that has room for the picture."""
    pairs = list(zip(picture.guesses, game.guesses, strict=False))
    has_room = (
        picture.boards_in_game <= game.rules.boards and len(picture.guesses) <= game.rules.guesses
    )
    return has_room and bool(pairs) and all(seen == played for seen, played in pairs)


def _first_board(picture: BoardsReading, game: WordleGame) -> int | None:
    shown = len(picture.colours)
    starts = range(0, game.rules.boards - shown + 1, min(shown, 2))
    return next((first for first in starts if _agrees(picture.colours, game, first)), None)


def _agrees(grids: Grids, game: WordleGame, first: int) -> bool:
    """With every row that somebody has coloured."""
    return all(
        turn.colours[board] == colours or not turn.is_coloured_on(board)
        for board, grid in enumerate(grids, start=first)
        for turn, colours in zip(game.turns, grid, strict=False)
    )


def _with_grids(game: WordleGame, words: Sequence[str], grids: Grids, first: int) -> WordleGame:
    turns = list(game.turns[: len(game.guesses)])
    for word in words[len(turns) :]:
        empty = Turn.empty(len(grids[0][0]), game.rules.boards)
        turns.append(replace(empty, letters=word or empty.letters))
    for board, grid in enumerate(grids, start=first):
        for row, colours in enumerate(grid):
            turns[row] = turns[row].with_colours(board, colours, Origin.GIVEN)
    return moves.with_turns(game, turns)
