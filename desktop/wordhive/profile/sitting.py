"""Which game of one kind is open, what the player may do to it, and which is today's."""

from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import date, timedelta
from enum import Enum, auto
from typing import Any, Generic, Protocol

from wordhive.bee.hive import Hive
from wordhive.days import Clock, Kind, current_day
from wordhive.help_level import HelpLevel, most
from wordhive.profile.games import (
    STILL_PLAYING_SECONDS,
    Game,
    Games,
    State,
    holder,
    last_played,
    new_game,
    seated,
)
from wordhive.wordle.game import WordleGame

_DAYS_REMEMBERED = 30
"""How far back the hives that were played help to tell what a text is."""
_SECONDS_IN_A_SITTING = 4 * 60 * 60
"""After a longer pause, the game that was in hand has been put down."""


class Hold(Enum):
    """What the player may do to the open game, if it is finished."""

    NOTHING = auto()
    UNDO = auto()
    """It has just come in."""
    WORDS = auto()
    """It has just come in without its words, which they may type."""
    ALL = auto()
    """They are playing it by hand, or have asked to edit it."""


class Surroundings(Protocol):
    """What a sitting must know that the store does not."""

    now: Clock

    @property
    def unsaved_games(self) -> list[Game[Any]]: ...
    def listed_name(self, name: str) -> str | None: ...


class Sitting(Generic[State]):
    """It holds only the open game, and writes nothing. Any other is asked of the store."""

    def __init__(
        self, blank: State, store: Games, level: HelpLevel | None, around: Surroundings
    ) -> None:
        self._blank: State = blank
        self._store, self._around = store, around
        self.today = current_day(blank.kind, around.now())
        self._hold, self._held_since = Hold.NOTHING, 0.0
        self.chosen_level = level
        """That of new games. While there is none, every game is at Counts."""
        latest = last_played(store.around(blank.kind, self.today, self.today))
        is_recent = latest and self._seconds_since(latest.played) < _SECONDS_IN_A_SITTING
        is_in_hand = latest and is_recent and not (latest.state.is_blank or latest.state.is_over)
        self.game: Game[State] = latest if latest and is_in_hand else self._todays_game()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def has_its_list(self) -> bool:
        return bool(self._around.listed_name(self.state.list_name))

    @property
    def is_todays(self) -> bool:
        return self.game.day == self.today

    @property
    def is_past(self) -> bool:
        """Whether its day is over, and a level is chosen, so that what was missed may be told."""
        return self.game.day < self.today and self.chosen_level is not None

    @property
    def is_locked(self) -> bool:
        return self.state.is_over and self._hold != Hold.ALL

    @property
    def takes_words(self) -> bool:
        return not self.is_locked or self._hold == Hold.WORDS

    @property
    def played(self) -> list[Game[State]]:
        """The games of today and of the days around the open one, the oldest first."""
        return self._with_unsaved(self._store.around(self._blank.kind, self.today, self.game.day))

    @property
    def hives_played(self) -> dict[date, Hive]:
        """The player's own of the last few weeks, the latest first."""
        games: list[Game[Any]] = self._recent(_DAYS_REMEMBERED)
        return {it.day: it.state.hive for it in reversed(games) if it.series and it.state.hive}

    @property
    def _starting_level(self) -> HelpLevel:
        return self.chosen_level or HelpLevel.COUNTS

    def fresh(self, state: State | None = None) -> State:
        """A blank under the same rules, with the usual list if its own has gone."""
        blank = (state or self.state).fresh()
        is_there = self._around.listed_name(blank.list_name)
        return blank if is_there else blank.with_list(self._blank.list_name)

    def _recent(self, days: int) -> list[Game[State]]:
        return self._with_unsaved(self._store.since(self._blank.kind, self.today - timedelta(days)))

    def _with_state(self, state: State) -> Game[State]:
        """The open game after a move, which may begin it or take it into another series."""
        game = replace(self.game, state=state)
        keeps_its_seat = not self.state.is_blank and state.series == self.state.series
        return game if keeps_its_seat else seated(game, self.played)

    def _another(self, state: State) -> Game[State]:
        """A game that begins now. It takes the place and the level of an open one that is blank."""
        game = new_game(state, self._starting_level, self._around.now())
        if self.state.is_blank:
            game = replace(game, id=self.game.id, level=self.game.level)
        return seated(game, self.played)

    def _rival_of(self, game: Game[State]) -> Game[State] | None:
        """Another game that has its series and day."""
        if game.state.is_blank:
            return None
        rival = holder(self._with_unsaved(self._store.on(game.day)), game.series, game.day)
        return rival if rival and rival.id != game.id else None

    def _begun_today(self, but: Container[str]) -> Game[State] | None:
        return last_played(it for it in self.played if it.day == self.today and it.id not in but)

    @property
    def _is_put_down(self) -> bool:
        """Whether the player has been away from the open game for too long to keep their hold."""
        longest_pause = _SECONDS_IN_A_SITTING if self.is_todays else STILL_PLAYING_SECONDS
        return self._hold != Hold.NOTHING and self._seconds_since(self._held_since) > longest_pause

    def _seconds_since(self, moment: float) -> float:
        return abs(self._around.now().timestamp() - moment)

    def _only_gives_words(self, state: State) -> bool:
        has_same_colours = isinstance(state, WordleGame) and state.has_the_colours_of(self.state)
        return self.takes_words and has_same_colours

    def _take_hold(self, hold: Hold) -> None:
        self._hold, self._held_since = hold, self._around.now().timestamp()

    def _with_unsaved(self, stored: Iterable[Game[State]]) -> list[Game[State]]:
        games = {game.id: game for game in [*stored, *self._around.unsaved_games]}.values()
        own = (it for it in games if it.state.kind == self._blank.kind and not it.state.is_blank)
        return sorted(own, key=lambda game: game.order)

    def _find(self, game_id: str) -> Game[State] | None:
        games = self._with_unsaved(filter(None, [self._store.get(game_id)]))
        return next((game for game in games if game.id == game_id), None)

    def _blank_today(self, game: Game[State]) -> Game[State]:
        blank = new_game(self.fresh(game.state), self._starting_level, self._around.now())
        return seated(blank, self._with_unsaved(self._store.on(self.today)))

    def _todays_game(self) -> Game[State]:
        near: list[Game[State]] = self._store.around(self._blank.kind, self.today, self.today)
        games: list[Game[State]] = self._with_unsaved(near)
        latest: Game[State] | None = last_played(near + games)
        if latest is None:
            return new_game(self._blank, self._starting_level, self._around.now())
        if latest.day == self.today and latest.state.is_blank:
            return replace(self._blank_today(latest), id=latest.id, level=latest.level)
        unfinished_or_own = (game for game in games if game.series or not game.state.is_over)
        if todays := last_played(game for game in unfinished_or_own if game.day == self.today):
            return todays
        # Another game after the day's own is no change of habit.
        own = last_played(game for game in games if game.puzzle_day == latest.day)
        return self._blank_today(latest if latest.state.is_blank else own or latest)

    def _unspoiled(self, game: Game[State]) -> Game[State]:
        return game if self.chosen_level else replace(game, level=HelpLevel.COUNTS)

    def _most_help(self, game: Game[State]) -> HelpLevel | None:
        """Undo does not take back what was seen. A Bee ends with its day."""
        has_ended = game.state.is_over or (game.state.kind == Kind.BEE and game.day < self.today)
        shown = None if has_ended or game.state.is_blank else self._unspoiled(game).level
        return most(shown, game.most_help, self.game.most_help)
