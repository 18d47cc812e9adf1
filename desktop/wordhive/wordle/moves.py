"""What a player can do in a game of Wordle. Each move makes a new game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordhive.errors import InputError
from wordhive.wordle.colours import COLOUR_ORDER, GREEN, UNSEEN, Row, colours_for
from wordhive.wordle.game import GivenHint, Letters, WordleGame
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.tiles import Origin, Place, Turn, known_colours

EXAMPLE = (Row("TARSE", "BBBBB"), Row("COLIN", "BGYBB"))


def type_letters(game: WordleGame, letters: str) -> WordleGame:
    """Each goes on the first empty tile, in the colour that is already known for it."""
    for letter in letters:
        if game.cursor:
            row, column = game.cursor
            turn = game.turn(row).with_letter(column, letter)
            game = _with_turn(game, row, _deduced(game, row, turn))
    return game


def offer_colours(game: WordleGame, row: int, colours: Sequence[str]) -> WordleGame:
    """Start a full row off in these colours, board by board."""
    return _with_turn(game, row, _deduced(game, row, game.turn(row), colours))


def backspace(game: WordleGame) -> WordleGame:
    length = game.rules.length
    next_row, next_column = game.cursor or (game.last_turn, 0)
    if (next_row, next_column) == (0, 0):
        return game
    row, column = divmod(next_row * length + next_column - 1, length)
    return _with_turn(game, row, game.turn(row).erased(column))


def retype(game: WordleGame, row: int, columns: Iterable[int]) -> WordleGame:
    """Empty these tiles for other letters, and keep their colours."""
    turn = game.turn(row)
    for column in columns:
        if turn.tile(0, column).letter:
            turn = turn.opened(column)
    return _with_turn(game, row, turn)


def play_word(game: WordleGame, word: str, colours: Sequence[str] = ()) -> WordleGame:
    """Put a word on the first row that is not full. `colours` start it off, board by board."""
    if game.is_won and not game.cursor:
        raise InputError("This game is won: start a new puzzle.")
    if not game.cursor:
        raise InputError("The board is full: remove a row, or start a new puzzle.")
    row, _ = game.cursor
    turn = game.turn(row)
    for column, letter in enumerate(word):
        turn = turn.erased(column).with_letter(column, letter)
    return _with_turn(game, row, _deduced(game, row, turn, colours))


def turn_colour(game: WordleGame, place: Place, step: int = 1) -> WordleGame:
    """Turn a tile grey, yellow, green and round again. An unseen one gives its row colours."""
    tile, turn = game.tile(place), game.turn(place.row)
    if tile.is_unseen:
        turn = _revealed(game, place.row, place.board)
        colour = turn.colours[place.board][place.column]
    elif tile.is_coloured:
        colour = COLOUR_ORDER[(COLOUR_ORDER.index(tile.colour) + step) % len(COLOUR_ORDER)]
    else:
        return game
    origin = Origin.CORRECTED if tile.is_given else Origin.CLICKED
    return _with_turn(game, place.row, turn.with_colour(place.board, place.column, colour, origin))


def colour_row(game: WordleGame, board: int, row: int, colours: str) -> WordleGame:
    turn = game.turn(row)
    for column, (tile, colour) in enumerate(zip(turn.tiles(board), colours, strict=True)):
        origin = Origin.CORRECTED if tile.is_given and colour != tile.colour else Origin.GIVEN
        turn = turn.with_colour(board, column, colour, origin)
    return _with_turn(game, row, turn)


def mend(game: WordleGame, board: int, rows: Sequence[Row]) -> WordleGame:
    """Give a board's rows these colours, where they differ."""
    for (number, old), new in zip(game.rows(board).items(), rows, strict=True):
        if new != old:
            game = colour_row(game, board, number, new.colours)
    return game


def win_board(game: WordleGame, board: int = 0) -> WordleGame:
    """Turn its last row green."""
    return colour_row(game, board, len(game.guesses) - 1, GREEN * game.rules.length)


def confirm_colours(game: WordleGame) -> WordleGame:
    """A lone board's last row is right as it stands."""
    number = max(game.rows())
    return colour_row(game, 0, number, game.rows()[number].colours)


def remove_row(game: WordleGame, row: int) -> WordleGame:
    """A row that came from outside may be seen again, so the game is known to lack one."""
    is_cropped = game.is_cropped or game.turn(row).tile(0, 0).is_given
    return with_turns(
        replace(game, is_cropped=is_cropped), game.turns[:row] + game.turns[row + 1 :]
    )


def add_row(game: WordleGame, row: Row, board: int = 0, others: Sequence[str] = ()) -> WordleGame:
    """Play a word whose colours on one board are known. `others` start the rest off."""
    played = play_word(game, row.guess, others)
    number, _ = game.cursor or (0, 0)
    return colour_row(played, board, number, row.colours)


def with_turns(game: WordleGame, turns: Sequence[Turn]) -> WordleGame:
    """These turns in place of the game's own. It takes their length."""
    turns = list(turns)
    while turns and turns[-1].is_empty:
        turns.pop()
    if not turns:
        return WordleGame(game.rules, letters=game.letters)
    if len(turns) > game.rules.guesses:
        raise InputError(f"That is {len(turns)} rows, and a board has {game.rules.guesses}.")
    if len({len(turn.letters) for turn in turns}) > 1:
        raise InputError("The rows must all have the same length.")
    rules = replace(game.rules, length=len(turns[0].letters))
    return replace(game, rules=rules, turns=tuple(turns))


def with_rows(game: WordleGame, rows: Iterable[Row]) -> WordleGame:
    return with_turns(game, [Turn.given(row.guess, row.colours) for row in rows])


def settle_doubts(game: WordleGame) -> WordleGame:
    """The marked tiles are right as they stand."""
    turns = list(game.turns)
    for place in game.doubts:
        board, row, column = place
        turns[row] = turns[row].with_colour(board, column, game.tile(place).colour, Origin.GIVEN)
    return replace(game, turns=tuple(turns))


def set_letters(game: WordleGame, letters: Letters) -> WordleGame:
    """A whole answer colours every row."""
    if letters.answer != game.letters.answer and len(letters.answer) == game.rules.length:
        for number, turn in enumerate(game.turns):
            if turn.is_full:
                colours = colours_for(turn.letters, letters.answer)
                game = _with_turn(game, number, turn.with_colours(0, colours, Origin.DEDUCED))
    return replace(game, letters=letters)


def set_model(game: WordleGame, model: AnswerModel) -> WordleGame:
    return replace(game, rules=replace(game.rules, model=model), is_example=False)


def set_hard(game: WordleGame, is_hard: bool) -> WordleGame:
    return replace(game, rules=replace(game.rules, hard=is_hard))


def allow_guesses(game: WordleGame, guesses: int) -> WordleGame:
    return with_turns(replace(game, rules=replace(game.rules, guesses=guesses)), game.turns)


def give_hint(game: WordleGame, board: int, text: str) -> WordleGame:
    return replace(game, hints=(*game.hints, GivenHint(board, game.clues(board).rows, text)))


def reveal(game: WordleGame, board: int, answer: str) -> WordleGame:
    """Note the answer of a board that was lost."""
    if not game.allows(board, answer):
        raise InputError(f"{answer} would not have given these colours.")
    if answer in game.answers:
        raise InputError(f"{answer} is another board's answer.")
    known = [answer if number == board else word or "" for number, word in enumerate(game.answers)]
    return replace(game, revealed=tuple(known))


def example(game: WordleGame) -> WordleGame:
    return replace(with_rows(game.fresh(), EXAMPLE), is_example=True)


def _with_turn(game: WordleGame, row: int, turn: Turn) -> WordleGame:
    return with_turns(game, [*map(game.turn, range(row)), turn, *game.turns[row + 1 :]])


def _revealed(game: WordleGame, row: int, board: int) -> Turn:
    """The turn, with the colours that earlier rows force on this board's unseen tiles."""
    turn = game.turn(row)
    for column, colour in enumerate(_forced_colours(game, row, board, turn.letters)):
        if turn.colours[board][column] == UNSEEN:
            origin = Origin.DEDUCED if turn.tile(board, column).letter else Origin.GIVEN
            turn = turn.with_colour(board, column, colour, origin)
    return turn


def _forced_colours(game: WordleGame, row: int, board: int, word: str) -> str:
    return known_colours(word, [each for number, each in game.rows(board).items() if number < row])


def _deduced(game: WordleGame, row: int, turn: Turn, offered: Sequence[str] = ()) -> Turn:
    """The turn, in the colours that are known without a click."""
    for board in range(game.rules.boards):
        if len(game.letters.answer) == game.rules.length:
            colours = colours_for(turn.letters, game.letters.answer)
        elif offered and offered[board]:
            colours = offered[board]
        else:
            colours = _forced_colours(game, row, board, turn.letters)
        turn = turn.with_deduced(board, colours)
    return turn
