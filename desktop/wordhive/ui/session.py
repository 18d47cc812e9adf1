"""The games of one kind in a window: which is open, its moves, and saving it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Generic

from PySide6.QtCore import QObject, QTimer, Signal

from wordhive.days import Kind, current_day
from wordhive.errors import OutdatedError
from wordhive.help_level import HelpLevel, most
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.games import (
    STILL_PLAYING_SECONDS,
    Game,
    State,
    holder,
    last_played,
    new_game,
    seated,
)
from wordhive.ui.message import Offer
from wordhive.ui.undo import Moves, Step
from wordhive.ui.workspace import Workspace
from wordhive.wordle.game import WordleGame

if TYPE_CHECKING:
    from wordhive.intake.placing import Seen, Table

_CLOCK_CHECK_MS = 5000
_SECONDS_IN_A_SITTING = 4 * 60 * 60
"""After a longer pause, the game that was in hand has been put down."""


class _Hold(Enum):
    """What the player may do to the open game, if it is finished."""

    NOTHING = auto()
    UNDO = auto()
    """It has just come in."""
    WORDS = auto()
    """It has just come in without its words, which they may type."""
    ALL = auto()
    """They are playing it by hand, or have asked to edit it."""


class Session(QObject, Generic[State]):
    """It holds only the open game. Any other is asked of the store."""

    changed = Signal()
    """The open game has changed, or another is open."""
    days_changed = Signal()
    """Today has, or the games before and after the open one have."""

    def __init__(self, blank: State, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._blank: State = blank
        self._workspace, self._store = workspace, workspace.profile.games
        self.today = current_day(blank.kind, workspace.now())
        self.moves = Moves(self)
        self._hold, self._held_since = _Hold.NOTHING, 0.0
        self.chosen_level = workspace.settings.starting_level
        """That of new games. While there is none, every game is at Counts."""
        self.earlier: Game[State] | None = None
        self.later: Game[State] | None = None
        latest = last_played(self._store.around(blank.kind, self.today, self.today))
        is_recent = latest and self._seconds_since(latest.played) < _SECONDS_IN_A_SITTING
        is_in_hand = latest and is_recent and not (latest.state.is_blank or latest.state.is_over)
        self.game: Game[State] = latest if latest and is_in_hand else self._todays_game()
        self.open(self.game)

        workspace.settings_changed.connect(self._follow_starting_level)
        workspace.lists_changed.connect(self._reread)  # As on every return to the window.
        workspace.applied.connect(self._on_applied)
        workspace.saver.refused.connect(self._on_refused)
        workspace.database_reset.connect(lambda: self._save(self.game, self.game))
        clock = QTimer(self, interval=_CLOCK_CHECK_MS)
        clock.timeout.connect(self.check_clock)
        clock.start()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def has_its_list(self) -> bool:
        return bool(self._workspace.listed_name(self.state.list_name))

    @property
    def is_todays(self) -> bool:
        return self.game.day == self.today

    @property
    def is_past(self) -> bool:
        """Whether its day is over, and a level is chosen, so that what was missed may be told."""
        return self.game.day < self.today and self.chosen_level is not None

    @property
    def is_locked(self) -> bool:
        return self.state.is_over and self._hold != _Hold.ALL

    @property
    def played(self) -> list[Game[State]]:
        """The games of today and of the days around the open one, the oldest first."""
        return self._with_unsaved(self._store.around(self._blank.kind, self.today, self.game.day))

    @property
    def _starting_level(self) -> HelpLevel:
        return self.chosen_level or HelpLevel.COUNTS

    def fresh(self, state: State | None = None) -> State:
        """A blank under the same rules, with the usual list if its own has gone."""
        blank = (state or self.state).fresh()
        is_there = self._workspace.listed_name(blank.list_name)
        return blank if is_there else blank.with_list(self._blank.list_name)

    def recent(self, days: int) -> list[Game[State]]:
        return self._with_unsaved(self._store.since(self._blank.kind, self.today - timedelta(days)))

    def table_for(self, seen: "Seen") -> "Table":
        """The games that a sighting may be of, as they stand now."""
        from wordhive.intake.placing import Table, games_like

        self.check_clock()
        self._reread()
        stored = self._with_unsaved([*self.recent(1), *games_like(seen, self._store)])
        # A peek at the last game must not spoil another.
        level = self.game.level.at_most(self._starting_level)
        return Table(self.game, stored, new_game(self.fresh(), level, self._workspace.now()))

    def change(self, state: State, *, is_asked_for: bool = False) -> None:
        """Make a move, which Undo takes back. A locked game takes only one that was asked for."""
        self.check_clock()
        if state == self.state:
            return
        if self.is_locked and not (is_asked_for or self._only_gives_words(state)):
            self._workspace.say("This game is finished.", Offer("Edit", self.edit))
            return
        game = replace(self.game, state=state)
        if self.state.is_blank or state.series != self.state.series:
            game = seated(game, self.played)
        self._take_hold(_Hold.ALL if is_asked_for or not self.is_locked else self._hold)
        self._move_to(game)

    def edit(self) -> None:
        self._take_hold(_Hold.ALL)
        self.changed.emit()

    def start(self, state: State, level: HelpLevel | None = None) -> None:
        """Begin another game. Undo returns to this one."""
        self.check_clock()
        game = new_game(state, level or self._starting_level, self._workspace.now())
        game_id = self.game.id if self.state.is_blank else game.id
        self.take(seated(replace(game, id=game_id), self.played))

    def take(self, game: Game[State]) -> bool:
        """Open a game that has come in, or has been added to. Says whether anything changed."""
        left = self.game
        before = left if game.id == left.id else self._find(game.id)
        if before and before is not left:
            self.open(before)
        if before == game:
            return False
        if not before:
            self._activate(replace(game, state=game.state.fresh()), _Hold.UNDO)
        wants_words = isinstance(game.state, WordleGame) and game.state.wants_words
        self._take_hold(_Hold.WORDS if wants_words else _Hold.UNDO)
        self._move_to(game, returns_to=None if before else left.id)
        return True

    def set_level(self, level: HelpLevel) -> None:
        if not self.chosen_level:
            self._workspace.configure(starting_level=level)
            self._workspace.say(f"New puzzles will show {level}. The View menu changes that.")
        elif level != self.game.level:
            self._keep(replace(self.game, level=level))

    def open(self, game: Game[State]) -> None:
        self._activate(game, _Hold.NOTHING)
        self.changed.emit()
        self._look_around()

    def open_today(self) -> None:
        self.check_clock()
        self.open(self._todays_game())

    def check_clock(self) -> None:
        """A new day moves only an empty page on. Any other game stays, and the day is offered."""
        today = current_day(self._blank.kind, self._workspace.now())
        if today != self.today:
            self.today = today
            if self.state.is_blank:
                self.open(self._blank_today(self.game))
            self._look_around()
        longest_pause = _SECONDS_IN_A_SITTING if self.is_todays else STILL_PLAYING_SECONDS
        if self._hold != _Hold.NOTHING and self._seconds_since(self._held_since) > longest_pause:
            self.open(self.game)

    def _seconds_since(self, moment: float) -> float:
        return abs(self._workspace.now().timestamp() - moment)

    def _only_gives_words(self, state: State) -> bool:
        is_typing = self._hold == _Hold.WORDS
        return is_typing and isinstance(state, WordleGame) and state.has_the_colours_of(self.state)

    def _take_hold(self, hold: _Hold) -> None:
        self._hold, self._held_since = hold, self._workspace.now().timestamp()

    def _with_unsaved(self, stored: Iterable[Game[State]]) -> list[Game[State]]:
        games = {game.id: game for game in [*stored, *self._workspace.unsaved_games]}.values()
        own = (it for it in games if it.state.kind == self._blank.kind and not it.state.is_blank)
        return sorted(own, key=lambda game: game.order)

    def _find(self, game_id: str) -> Game[State] | None:
        games = self._with_unsaved(filter(None, [self._store.get(game_id)]))
        return next((game for game in games if game.id == game_id), None)

    def _blank_today(self, game: Game[State]) -> Game[State]:
        blank = new_game(self.fresh(game.state), self._starting_level, self._workspace.now())
        return seated(blank, self._with_unsaved(self._store.on(self.today)))

    def _todays_game(self) -> Game[State]:
        near: list[Game[State]] = self._store.around(self._blank.kind, self.today, self.today)
        games: list[Game[State]] = self._with_unsaved(near)
        latest: Game[State] | None = last_played(near + games)
        if latest is None:
            return new_game(self._blank, self._starting_level, self._workspace.now())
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

    def _activate(self, game: Game[State], hold: _Hold) -> None:
        self.game = self._unspoiled(game)
        self._take_hold(hold)
        self.moves.turn_to(game.id, game.state, is_finished=game.state.is_over)

    def _move_to(self, game: Game[State], returns_to: str | None = None) -> None:
        """One step, in which any other game gives up the day that this one takes."""
        before, rivals = self.game, []
        keeps_its_place = not before.state.is_blank and before.place == game.place
        if not (keeps_its_place or game.state.is_blank):
            rival = holder(self._with_unsaved(self._store.on(game.day)), game.series, game.day)
            rivals = [rival] if rival and rival.id != game.id else []

        def turn_to(version: Game[State]) -> None:
            """Whose it is may have been changed since, by something that is no move."""
            self._set(replace(version, series=self.game.series) if keeps_its_place else version)

        def do() -> None:
            for rival in rivals:
                self._save(replace(rival, series=None), rival)
            turn_to(game)

        def undo() -> None:
            turn_to(before)
            for rival in rivals:
                self._save(rival, replace(rival, series=None))
            if returns_to:
                self._return_to(returns_to)

        self.moves.activeStack().push(Step(do, undo))

    def _return_to(self, game_id: str) -> None:
        """Redo then leads back, though its step is on the stack of the game that is left."""
        abandoned = self.game

        def take_up() -> None:
            self._activate(abandoned, _Hold.UNDO)
            self.moves.redo()

        self.open(self._find(game_id) or self._blank_today(abandoned))
        self._set(self.game)
        self.moves.offer_as_redo(take_up)

    def _set(self, game: Game[State]) -> None:
        """The level of help is no move, so it stays as it is unless the game is only beginning."""
        was_blank, day = self.state.is_blank, self.game.day
        level, now = game.level if was_blank else self.game.level, self._workspace.now()
        its_day = self.today if game.state.is_blank else game.day
        self._keep(replace(game, day=its_day, level=level, played=now.timestamp()))
        if was_blank or self.state.is_blank or self.game.day != day:
            self._look_around()

    def _keep(self, game: Game[State]) -> None:
        game = replace(game, most_help=self._most_help(self._unspoiled(game)))
        before, self.game = self.game, self._unspoiled(game)
        self.moves.last_states[game.id] = game.state
        with self._workspace.right_of_way.taken():
            self.changed.emit()
        self._save(game, before)

    def _most_help(self, game: Game[State]) -> HelpLevel | None:
        """Undo does not take back what was seen. A Bee ends with its day."""
        has_ended = game.state.is_over or (game.state.kind == Kind.BEE and game.day < self.today)
        shown = None if has_ended or game.state.is_blank else game.level
        return most(shown, game.most_help, self.game.most_help)

    def _save(self, game: Game[State], before: Game[State]) -> None:
        waiting = self._workspace.saver.pending.get(game.id)
        unsaved: tuple[Game[State], ...] = waiting.after if isinstance(waiting, SaveGame) else ()
        self._workspace.saver.save(game.id, SaveGame(game, (*unsaved, before)))

    def _look_around(self) -> None:
        played, order = self.played, self.game.order
        self.earlier = next((game for game in played[::-1] if game.order < order), None)
        self.later = next((game for game in played if game.order > order), None)
        self.days_changed.emit()

    def _reread(self) -> None:
        """Show the open game as it is stored, unless this window has moves yet to save."""
        stored = self._find(self.game.id)
        if self.state.is_blank and not stored:
            self._refresh_blank()
        elif stored and stored.version != self.game.version:
            self.open(stored)
        self._look_around()

    def _on_applied(self) -> None:
        if not (self.state.is_blank or self._find(self.game.id)):
            del self.moves.last_states[self.game.id]
            self.open(self._todays_game())
        self._reread()

    def _refresh_blank(self) -> None:
        """An untouched page turns to a game that was begun elsewhere."""
        known, played = self.moves.last_states, self.played
        begun = last_played(it for it in played if it.day == self.today and it.id not in known)
        is_saved = self.game.id not in self._workspace.saver.pending
        stored = self._store.get(self.game.id) if is_saved else None
        state = self.fresh(stored.state if stored else None)
        blank = seated(replace(self.game, state=state), played)
        if begun and not self.moves.activeStack().count():
            self.open(begun)
        elif (blank.series, blank.state.list_name) != (self.game.series, self.state.list_name):
            self.open(blank)

    def _on_refused(self, change: object, error: OutdatedError) -> None:
        if isinstance(change, SaveGame) and change.game.id == self.game.id:
            self._reread()
            keep = Offer("Keep mine too", partial(self.start, change.game.state))
            self._workspace.show_error(str(error), keep)

    def _follow_starting_level(self) -> None:
        level, before = self._workspace.settings.starting_level, self.chosen_level
        self.chosen_level = level
        if level and level != before and (self.state.is_blank or not before):
            self._keep(replace(self.game, level=level))
