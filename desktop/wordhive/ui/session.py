"""The games of one kind in a window: which is open, its moves, and saving it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from wordhive.days import current_day
from wordhive.errors import OutdatedError
from wordhive.help_level import HelpLevel
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.games import Game, State, new_game
from wordhive.profile.sitting import Hold, Sitting
from wordhive.ui.message import Offer
from wordhive.ui.undo import Moves, Step
from wordhive.ui.workspace import Workspace
from wordhive.wordle.game import WordleGame

if TYPE_CHECKING:
    from wordhive.intake.placing import Seen, Table

_CLOCK_CHECK_MS = 5000


class Session(Sitting[State], QObject):
    """A sitting whose changes are saved, signalled and can be undone."""

    changed = Signal()
    """The open game has changed, or another is open."""
    days_changed = Signal()
    """Today has, or the games before and after the open one have."""

    def __init__(self, blank: State, workspace: Workspace, parent: QObject) -> None:
        QObject.__init__(self, parent)
        self._workspace = workspace
        level = workspace.settings.starting_level
        Sitting.__init__(self, blank, workspace.profile.games, level, workspace)
        self.moves = Moves(self)
        self.earlier: Game[State] | None = None
        self.later: Game[State] | None = None
        self.open(self.game)

        workspace.settings_changed.connect(self._follow_starting_level)
        workspace.lists_changed.connect(self._reread)  # As on every return to the window.
        # A moment later, since a game that went with a lost database is first saved again.
        workspace.lists_changed.connect(partial(workspace.when_saved, self._leave_if_deleted))
        workspace.applied.connect(self._leave_if_deleted)
        workspace.applied.connect(self._reread)
        workspace.saver.refused.connect(self._on_refused)
        workspace.database_reset.connect(lambda: self._save(self.game, self.game))
        clock = QTimer(self, interval=_CLOCK_CHECK_MS)
        clock.timeout.connect(self.check_clock)
        clock.start()

    def table_for(self, seen: "Seen") -> "Table":
        """The games that a sighting may be of, as they stand now."""
        from wordhive.intake.placing import Table, games_like

        self.check_clock()
        self._reread()
        stored = self._with_unsaved([*self._recent(1), *games_like(seen, self._store)])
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
        self._take_hold(Hold.ALL if is_asked_for or not self.is_locked else self._hold)
        was_counted = self.game.series and not self.state.is_blank
        self._move_to(self._with_state(state))
        if was_counted and not (self.game.series or state.is_blank):
            told = "Under these rules it does not count as your game of the day."
            self._workspace.say(told, undo=self.moves.undo)

    def edit(self) -> None:
        self._take_hold(Hold.ALL)
        self.changed.emit()

    def start(self, state: State) -> None:
        """Begin another game. Undo returns to this one."""
        self.check_clock()
        self.take(self._another(state))

    def take(self, game: Game[State]) -> bool:
        """Open a game that has come in, or has been added to. Says whether anything changed."""
        left = self.game
        before = left if game.id == left.id else self._find(game.id)
        if before and before is not left:
            self.open(before)
        if before == game:
            return False
        if not before:
            self._activate(replace(game, state=game.state.fresh()), Hold.UNDO)
        wants_words = isinstance(game.state, WordleGame) and game.state.wants_words
        self._take_hold(Hold.WORDS if wants_words else Hold.UNDO)
        self._move_to(game, returns_to=None if before else left.id)
        return True

    def set_level(self, level: HelpLevel) -> None:
        if not self.chosen_level:
            self._workspace.configure(starting_level=level)
            self._workspace.say(f"New puzzles will show {level}. The View menu changes that.")
        elif level != self.game.level:
            self._keep(replace(self.game, level=level))

    def open(self, game: Game[State]) -> None:
        self._activate(game, Hold.NOTHING)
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
        if self._is_put_down:
            self.open(self.game)

    def _activate(self, game: Game[State], hold: Hold) -> None:
        self.game = self._unspoiled(game)
        self._take_hold(hold)
        self.moves.turn_to(game)

    def _move_to(self, game: Game[State], returns_to: str | None = None) -> None:
        """One step, in which any other game gives up the day that this one takes."""
        before = self.game
        keeps_its_place = not before.state.is_blank and before.place == game.place
        rival = None if keeps_its_place else self._rival_of(game)

        def turn_to(version: Game[State]) -> None:
            """It may have lost its day since, to something that is no move."""
            self._set(replace(version, series=self.game.series) if keeps_its_place else version)

        def do() -> None:
            if rival:
                self._save(replace(rival, series=None), rival)
            turn_to(game)

        def undo() -> None:
            turn_to(before)
            if rival:
                self._save(rival, replace(rival, series=None))
            if returns_to:
                self._return_to(returns_to)

        self.moves.activeStack().push(Step(do, undo))

    def _return_to(self, game_id: str) -> None:
        """Redo then leads back, though its step is on the stack of the game that is left."""
        abandoned = self.game

        def take_up() -> None:
            self._activate(abandoned, Hold.UNDO)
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
        game = replace(game, most_help=self._most_help(game))
        before, self.game = self.game, self._unspoiled(game)
        self.moves.last_versions[game.id] = game
        with self._workspace.right_of_way.taken():
            self.changed.emit()
        self._save(game, before)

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

    def _leave_if_deleted(self) -> None:
        if not (self.state.is_blank or self._find(self.game.id)):
            del self.moves.last_versions[self.game.id]
            self.open(self._todays_game())

    def _refresh_blank(self) -> None:
        """An untouched page turns to a game that was begun elsewhere."""
        begun = self._begun_today(but=self.moves.last_versions)
        is_saved = self.game.id not in self._workspace.saver.pending
        stored = self._store.get(self.game.id) if is_saved else None
        blank = self._with_state(self.fresh(stored.state if stored else None))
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
