"""Whose game a sighting is of, and which day's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from wordhive.bee.game import BeeGame
from wordhive.errors import InputError
from wordhive.intake.account import left_out
from wordhive.intake.bee import seen as bee
from wordhive.intake.wordle import seen as wordle
from wordhive.intake.wordle.merge import Merged, merge
from wordhive.phrases import listed, long_date
from wordhive.profile.games import STILL_PLAYING_SECONDS, Game, Games, holder, seated
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import TIMES_LIST, Rules
from wordhive.wordle.variants import DAILY_VARIANTS

Seen = wordle.Seen | bee.Seen

_SAME_HIVE_WITHIN = timedelta(days=180)
"""The Times sets a hive again, but only after longer."""
_LIST_OF_ANY_LENGTH = "standard"


@dataclass(frozen=True)
class Table:
    """The games of one kind that a sighting may be of."""

    opened: Game[Any]
    stored: Sequence[Game[Any]]
    new: Game[Any]
    """A blank game that is begun now, under the open one's rules."""

    @property
    def today(self) -> date:
        return self.new.day

    @property
    def games(self) -> list[Game[Any]]:
        """The open one, and then the latest first."""
        others = (game for game in self.stored if game.id != self.opened.id)
        return [self.opened, *sorted(others, key=lambda game: game.played, reverse=True)]

    def is_current(self, game: Game[Any]) -> bool:
        return game.day == self.today or (game is self.opened and self.is_in_hand(game))

    def is_in_hand(self, game: Game[Any]) -> bool:
        return 0 <= self.new.played - game.played < STILL_PLAYING_SECONDS


@dataclass(frozen=True)
class Placed:
    game: Game[Any]
    """As it is to be. It takes the place of any other game of its series and day."""
    told: str
    question: str = ""
    """Whose game it is. Nothing changes until that is answered."""
    if_not_mine: Game[Any] | None = None


def place(seen: Seen, table: Table) -> Placed:
    """The game that a sighting adds to or begins."""
    return _place_bee(seen, table) if isinstance(seen, bee.Seen) else _place_wordle(seen, table)


def games_like(seen: Seen, store: Games) -> list[Game[Any]]:
    """Those that it may be of, beside the last few days'."""
    if isinstance(seen, bee.Seen):
        return store.of_hives([seen.hive] if seen.hive else [])
    marks = seen.words[:2] or [turn.colours[0] for turn in seen.turns[:2]]
    of_its_day = [game for game in store.on(seen.day) if game.series] if seen.day else []
    return [*of_its_day, *(store.holding(seen.game, marks) if marks else [])]


def _place_bee(seen: bee.Seen, table: Table) -> Placed:
    for game in sorted(table.games, key=lambda game: not game.state.hive):
        is_named = seen.hive and game.state.hive and table.today - game.day < _SAME_HIVE_WITHIN
        may_be_meant = game is table.opened and (game.state.hive or game.day == table.today)
        if (is_named or may_be_meant) and (state := bee.merge(seen, game.state)):
            after = replace(game, state=state)
            if not game.state.hive or state.series != game.state.series:
                after = seated(after, table.games)
            return Placed(after, seen.told(game.state, state))
    if seen.hints and not seen.hive and table.opened.state.hive:
        seen.hints.check(table.opened.state.hive)
    state = bee.merge(seen, table.new.state) or table.new.state
    return Placed(seated(replace(table.new, state=state), table.games), seen.told(BeeGame(), state))


def _place_wordle(seen: wordle.Seen, table: Table) -> Placed:
    if seen.boards not in DAILY_VARIANTS:
        counts = listed(map(str, DAILY_VARIANTS), "or")
        raise InputError(f"That game has {seen.boards} boards, and the window plays {counts}.")
    series = DAILY_VARIANTS[seen.boards].series
    own = holder(table.games, series, seen.day) if seen.day else None
    merges = ((game, merge(seen, game.state)) for game in table.games if game.state.turns)
    matches = [(game, it) for game, it in merges if it and _is_the_game(seen, game, it, table)]
    if matches:
        old, merged = max(matches, key=lambda it: (it[0] is own, it[1].strength))
        is_known = old.state.is_over and old.state.written_rows == merged.game.written_rows
        game = old if is_known else replace(old, state=merged.game)
        if seen.day and not own and game.state.series:
            game = replace(game, series=series, day=seen.day)
        elif game.state.series != old.state.series:
            game = seated(game, table.games)
        if is_known and not seen.player:
            return Placed(game, "That game is here already.")
    else:
        game = _new_wordle(seen, table)
    is_of_the_future = seen.day and seen.day > table.today
    if seen.player or (not matches and (own or is_of_the_future)):
        theirs = replace(table.new, state=_new_wordle(seen, table).state, series=None)
        return Placed(game, _told(seen, game, table), _question(seen, own), theirs)
    return Placed(game, _told(seen, game, table))


def _is_the_game(seen: wordle.Seen, game: Game[WordleGame], merged: Merged, table: Table) -> bool:
    """A sighting that fits a game may still be of another, since openers and colours recur."""
    state, is_open = game.state, game is table.opened
    if seen.day and game.series and game.day != seen.day:
        return False
    is_named = bool(game.series) and game.day == seen.day
    is_taken_up = table.is_in_hand(game) and len(merged.same_words) > 1
    is_current = is_named or is_taken_up or table.is_current(game)
    # A last guess that nobody has coloured may yet turn out to have won.
    if is_current and (not state.is_over or state.uncoloured_word):
        return is_named or _goes_on(seen, state, merged, is_open=is_open)
    if is_current and is_open and state.wants_words and not seen.boards_in_view:
        return True
    is_near = is_current or is_open or (table.today - game.day).days == 1
    is_telling = merged.same_words or is_near or state.written_rows == seen.written_rows
    if merged.is_changed or not is_telling:
        return False
    rows = len(state.written_rows)
    if not state.is_over:
        return merged.evidence == rows >= (2 if is_near else 3)
    if merged.game.rules.boards != state.rules.boards:
        return len(merged.same_words) == rows
    if len(merged.game.turns) - 1 in merged.same_words | merged.same_colours:
        return merged.evidence >= (1 if is_current else min(rows, 2))
    return len(merged.same_words) >= (2 if is_current else 3)


def _goes_on(seen: wordle.Seen, state: WordleGame, merged: Merged, *, is_open: bool) -> bool:
    """Whether it is of a game that is being played."""
    has_as_many_rows = len(seen.turns) == len(state.written_rows)
    if merged.same_words or merged.evidence > 1 or (merged.evidence and has_as_many_rows):
        return True
    is_next_row = seen.may_follow_on or (len(seen.turns) == 1 and not merged.game.is_over)
    return is_open and (is_next_row or (has_as_many_rows and not seen.words))


def _new_wordle(seen: wordle.Seen, table: Table) -> Game[WordleGame]:
    """It takes the place of an open game that has no rows yet."""
    opened, rules = table.opened, table.new.state.rules
    # Some boards may be of as many as the player has chosen, but not as the last game had.
    may_be_some = seen.may_have_more_boards and seen.boards > 1 and opened.state.is_blank
    has_only_words = seen.turns and not seen.boards_in_view
    if rules.boards < seen.boards or not (may_be_some or has_only_words):
        rules = rules if rules.boards == seen.boards else rules.with_boards(seen.boards)
    blank = WordleGame(_rules_for(seen, rules))
    is_unused = not opened.state.written_rows and opened.day == table.today
    if is_unused and blank.rules == opened.state.rules and seen.day in (None, table.today):
        blank = opened.state
    merged = merge(seen, replace(blank, is_cropped=seen.is_cropped))
    if merged is None:
        raise InputError(f"Those {len(seen.turns)} rows are not one game of {blank.rules.name}.")
    state = merged.game
    reuses_opened = opened.state.is_blank or blank is opened.state
    game = replace(opened if reuses_opened else table.new, state=state, day=seen.day or table.today)
    if seen.day:
        return replace(game, series=state.series)
    # A board that the player has cleared is for their own game, whatever they began before.
    own = holder(table.games, state.series, table.today)
    is_begun = own and own.id != game.id and any(turn.is_coloured for turn in own.state.turns)
    # The opener of the game that was left open overnight shows that this one is the player's too.
    is_left_over = opened.series and opened.day < table.today and not opened.state.is_over
    has_their_opener = is_left_over and opened.state.guesses[:1] == state.guesses[:1] != ()
    if (state.is_over and not has_their_opener) or (is_begun and not reuses_opened):
        return replace(game, series=None)
    return seated(game, table.games)


def _rules_for(seen: wordle.Seen, rules: Rules) -> Rules:
    """The player's rules, as far as the sighting allows them."""
    if seen.day:
        return Rules(hard=rules.hard).with_boards(seen.boards)
    if rules.length != seen.length and rules.list_name in (TIMES_LIST, _LIST_OF_ANY_LENGTH):
        is_usual = seen.length == USUAL_LENGTH
        rules = replace(rules, list_name=TIMES_LIST if is_usual else _LIST_OF_ANY_LENGTH)
    return replace(rules, length=seen.length)


def _question(seen: wordle.Seen, rival: Game[WordleGame] | None) -> str:
    variant = DAILY_VARIANTS[seen.boards]
    puzzle = f"{variant.name} {variant.number_on(seen.day):,}" if seen.day else variant.name
    if seen.player:
        return f"That {puzzle} has the name {seen.player} before it. Whose is it?"
    cause = "differs from the one that you have" if rival else "is tomorrow's"
    return f"That {puzzle} {cause}. Whose is it?"


def _told(seen: wordle.Seen, game: Game[WordleGame], table: Table) -> str:
    told, state = seen.told, game.state
    if seen.day and seen.day != table.today:
        told = f"That is the {state.rules.name} of {long_date(seen.day)}. {told}"
    if state.wants_words and not seen.words:
        told += " Type their words."
    if state.is_cropped and state.rules.boards == 1:
        told += " The board is cut off, so it may lack a row."
    return f"{told} {left_out(seen.skipped)}".strip()
