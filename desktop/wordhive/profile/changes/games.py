"""Saving, counting and deleting games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any, Self

from wordhive.errors import OutdatedError
from wordhive.job import Job
from wordhive.profile import games
from wordhive.profile.games import Game, holder, read_games, write_game
from wordhive.profile.profile import Done, Profile, Topic

GAMES_AND_ANSWERS = Topic.GAMES | Topic.PAST_ANSWERS


@dataclass(frozen=True)
class SaveGame:
    """It has no undo, since moves have a stack of their own."""

    game: Game[Any]
    after: tuple[Game[Any], ...] = ()
    """The versions that it goes on from. Any other in the store is another window's, and stays."""

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        known = [game.version for game in (self.game, *self.after)]
        with profile.database.write() as connection:
            stored = read_games(connection, "id = ? AND NOT is_blank", self.game.id)
            if any(game.version not in known for game in stored):
                raise OutdatedError("That game was changed in another window, and stays as it is.")
            write_game(connection, self.game)
        ends = [game.version for game in stored if game.state.is_over]
        is_same_end = ends == ([self.game.version] if self.game.state.is_over else [])
        return Done(None, Topic.GAMES if is_same_end else GAMES_AND_ANSWERS)


@dataclass(frozen=True)
class CountGame:
    """Make a game the player's own of its day, in place of any other; or put it in no figure."""

    game_id: str
    is_mine: bool

    def apply(self, profile: Profile, job: Job) -> Done[bool]:
        """The result is whether another gave up its place."""
        game = _stored(profile, self.game_id)
        state = game.state.as_daily() if self.is_mine else game.state
        series = state.series if self.is_mine else None
        rival = holder(profile.games.on(game.day), series, game.day)
        old = (rival, game) if rival and rival.id != game.id else (game,)
        new = [replace(each, series=None) for each in old[:-1]]
        swap = SwapGames(old, (*new, replace(game, state=state, series=series)))
        return Done(bool(new), GAMES_AND_ANSWERS, swap.apply(profile, job).undo)


@dataclass(frozen=True)
class DeleteGame:
    game_id: str

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        return SwapGames((_stored(profile, self.game_id),), ()).apply(profile, job)


@dataclass(frozen=True)
class SwapGames:
    """Take these games out and put those in, unless one has changed. It is its own way back."""

    old: tuple[Game[Any], ...]
    new: tuple[Game[Any], ...]
    outcomes: tuple[tuple[str | None, str], ...] = ()
    """Of the new games, as stored, each with its game's id."""

    @classmethod
    def back_from(cls, written: Sequence[games.Written], *dropped: Game[Any]) -> Self | None:
        now = {new.id: new for _, new in written}
        before = {old.id: old for old, _ in reversed(written) if old}
        return cls(tuple(now.values()), (*before.values(), *dropped)) if now or dropped else None

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        with profile.database.write() as connection:
            return Done(None, GAMES_AND_ANSWERS, self.write(connection))

    def write(self, connection: Connection) -> Self:
        """Returns the way back."""
        old, staying = {game.id: game.version for game in self.old}, {game.id for game in self.new}
        outcomes = []
        for game_id in old.keys() | staying:
            stored = [game.version for game in read_games(connection, "id = ?", game_id)]
            if next(iter(stored), None) != old.get(game_id):
                raise OutdatedError("That game has changed since, and stays as it is.")
            removal = "DELETE FROM games WHERE id = ? RETURNING outcome, id"
            outcomes += connection.execute(removal, [game_id]).fetchall()
        written = tuple(write_game(connection, game) for game in self.new)
        connection.executemany("UPDATE games SET outcome = ? WHERE id = ?", self.outcomes)
        return type(self)(written, self.old, tuple(outcomes))


@dataclass(frozen=True)
class RecordOutcomes:
    """Outcomes that took work. None has a game scored again when it is next needed."""

    outcomes: tuple[games.Scored, ...]

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        with profile.database.write() as connection:
            games.write_outcomes(connection, self.outcomes)
        return Done(None, Topic.GAMES)


def _stored(profile: Profile, game_id: str) -> Game[Any]:
    if game := profile.games.get(game_id):
        return game
    raise OutdatedError("That game has been deleted.")
