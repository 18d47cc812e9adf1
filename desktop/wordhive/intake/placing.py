"""How something that came in changes a game or starts another, and one line that says so."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from wordhive.bee.game import BeeGame
from wordhive.bee.hints import Hints
from wordhive.bee.hive import Hive
from wordhive.intake.items import BeeItem, ColouredRows, FoundWords, Guesses, WordleItem
from wordhive.intake.placed import Placed
from wordhive.intake.placing_boards import is_part_of, place_picture, place_share
from wordhive.intake.wordle.shared_boards import SharedBoards
from wordhive.intake.wordle.shares import SharedResult
from wordhive.phrases import counted, listed, long_date
from wordhive.screenshots.readings import BoardsReading, HiveReading
from wordhive.wordle import moves
from wordhive.wordle.colours import Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Place, Turn
from wordhive.wordle.variants import WORDLE

_STRAYS_NAMED = 4


def hive_of(item: BeeItem) -> Hive | None:
    match item:
        case Hive(letters) | HiveReading(letters):
            return Hive(letters)
        case Hints(hive) | FoundWords(hive=hive):
            return hive
    return None


def day_of(item: WordleItem) -> date | None:
    """The day that a share's number stands for."""
    number = item.number if isinstance(item, SharedResult) else None
    return None if number is None else WORDLE.day_of(number)


def into_bee(item: BeeItem, game: BeeGame) -> Placed[BeeGame]:
    match item:
        case Hints():
            told = f"Took the hints: {counted(item.words or 0, 'word')}."
            return Placed(game.with_hints(item), told)
        case FoundWords(hive=Hive() as hive):
            on_its_hive = into_bee(hive, game)
            with_words = into_bee(replace(item, hive=None), on_its_hive.state)
            return replace(with_words, is_another_game=on_its_hive.is_another_game)
        case FoundWords(words, strays, stated_count):
            new = len(set(words) - set(game.found))
            novelty = "" if new == len(words) else f", {new or 'none'} of them new"
            told = f"Took {counted(len(words), 'found word')}{novelty}.{_about_strays(strays)}"
            if stated_count and stated_count > len(words):
                told += f" The page counts {stated_count}, so the copy may be cut short."
            return Placed(game.with_found(words), told)
        case Hive(letters) | HiveReading(letters):
            is_another = bool(game.hive or game.found) and not game.is_puzzle(Hive(letters))
            unsure = item.unsure if isinstance(item, HiveReading) else ()
            state = (game.fresh() if is_another else game).with_hive(Hive(letters))
            state = replace(state, unsure="".join(letters[cell] for cell in unsure))
            told = f"Took the hive {letters}, with {letters[0]} in the centre."
            return Placed(state, f"{told} Check the marked cells." if unsure else told, is_another)


def _about_strays(strays: Sequence[str]) -> str:
    named, others = list(strays[:_STRAYS_NAMED]), strays[_STRAYS_NAMED:]
    if others:
        named.append(f"{len(others)} more")
    return f" The hive does not allow {listed(named, 'or')}." if named else ""


def into_wordle(
    item: WordleItem, game: WordleGame, *, is_todays: bool, day: date | None = None
) -> Placed[WordleGame]:
    """`day` is that of the open game's puzzle, if it has one."""
    placed, its_day = _onto_board(item, game, is_todays=is_todays), day_of(item)
    if its_day and day and its_day != day:
        placed = replace(_onto_board(item, game.fresh(), is_todays=False), is_another_game=True)
    if its_day and its_day != day and placed.is_another_game:
        placed = replace(placed, told=f"That is the Wordle of {long_date(its_day)}. {placed.told}")
    if isinstance(item, ColouredRows) and item.skipped:
        others = f" In all, {len(item.skipped)} are left out." if item.skipped[1:] else ""
        placed = replace(placed, told=f"{placed.told} {item.skipped[0]}{others}")
    return replace(placed, day=its_day)


def _onto_board(item: WordleItem, game: WordleGame, *, is_todays: bool) -> Placed[WordleGame]:
    match item:
        case Guesses(words):
            return _with_guesses(words, game)
        case SharedBoards():
            return place_share(item, game)
        case BoardsReading() if item.boards_in_game > 1 or is_part_of(item, game):
            return place_picture(item, game, is_todays=is_todays)
        case _ if game.rules.boards > 1:
            placed = _into_lone_board(item, WordleGame(game.rules.with_boards(1)), is_todays=True)
            return replace(placed, is_another_game=True)
    return _into_lone_board(item, game, is_todays=is_todays)


def _into_lone_board(
    item: ColouredRows | SharedResult | BoardsReading, game: WordleGame, *, is_todays: bool
) -> Placed[WordleGame]:
    match item:
        case ColouredRows((row,)) if _is_next_row(row, game):
            return Placed(moves.add_row(game, row), f"Added the row {row.guess}.")
        case ColouredRows(rows):
            told = f"Took {counted(len(rows), 'row')}."
            return _with_turns(_given(rows), game, told, is_todays=is_todays)
        case SharedResult():
            return _with_share(item, game, is_todays=is_todays)
        case BoardsReading(typed=typed, unsure=unsure):
            rows = tuple(item.rows())
            told = f"Read {counted(len(rows), 'row')} from the picture."
            if typed:
                told += f" {typed} was not entered, so it is left out."
            placed = _with_turns(_given(rows), game, told, is_todays=is_todays)
            doubts = [Place(*tile) for tile in unsure]
            return replace(placed, state=moves.mark_doubts(placed.state, doubts))


def _with_guesses(words: tuple[str, ...], game: WordleGame) -> Placed[WordleGame]:
    played = game.guesses
    new_words = words[len(played) :] if words[: len(played)] == played else words
    is_another = bool(new_words) and game.cursor is None
    state = game.fresh() if is_another else game
    for word in words if is_another else new_words:
        state = moves.play_word(state, word)
    told = f"Took {counted(len(words), 'guess')}. Check that the colours match."
    return Placed(state, told, is_another)


def _with_share(share: SharedResult, game: WordleGame, *, is_todays: bool) -> Placed[WordleGame]:
    words = share.guesses
    colours_so_far = tuple(row.colours for row in game.rows().values())
    has_its_shape = list(map(len, colours_so_far)) == list(map(len, share.colours))
    awaits_colours = is_todays and not game.is_won
    if not any(words) and has_its_shape and (awaits_colours or colours_so_far == share.colours):
        words = game.guesses
    told = f"Took the colours of {counted(len(share.colours), 'row')}."
    if share.hard:
        told += " Hard mode is on, as its star says."
    if not all(words):
        told += " Type their words."
    turns = list(map(Turn.given, words, share.colours))
    placed = _with_turns(turns, game, told, is_todays=is_todays)
    rules = replace(placed.state.rules, hard=share.hard)
    return replace(placed, state=replace(placed.state, rules=rules))


def _with_turns(
    turns: Sequence[Turn], game: WordleGame, told: str, *, is_todays: bool
) -> Placed[WordleGame]:
    """They are this game's if they go on from its rows, or put the colours of today's right."""
    own = [turn for turn in game.turns[: game.last_turn] if turn.is_played_on(0)]
    pairs = list(zip(own, turns, strict=False))
    same_words = all(old.letters == new.letters or not old.is_full for old, new in pairs)
    same_colours = all(old.colours == new.colours for old, new in pairs)
    may_be_recoloured = is_todays and not game.is_over
    is_this_game = len(turns) >= len(own) and same_words and (same_colours or may_be_recoloured)
    if is_this_game:
        return Placed(moves.with_turns(game, turns), told)
    if turns and same_words and same_colours:
        return Placed(game, "Those rows are already on the board.")
    return Placed(moves.with_turns(game.fresh(), turns), told, is_another_game=True)


def _given(rows: Sequence[Row]) -> list[Turn]:
    return [Turn.given(row.guess, row.colours) for row in rows]


def _is_next_row(row: Row, game: WordleGame) -> bool:
    is_new_word = row.guess not in game.guesses and len(row.guess) == game.rules.length
    return is_new_word and not game.is_over
