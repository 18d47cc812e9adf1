"""Saving, adding, counting and deleting games."""

from dataclasses import dataclass, replace
from typing import Any

from wordhive.errors import OutdatedError
from wordhive.job import Job
from wordhive.profile import games
from wordhive.profile.games import Game, holder, read_games, write_game
from wordhive.profile.profile import Done, Profile, Topic

_GAMES_AND_ANSWERS = Topic.GAMES | Topic.PAST_ANSWERS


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
        return Done(None, Topic.GAMES if is_same_end else _GAMES_AND_ANSWERS)


@dataclass(frozen=True)
class AddGames:
    games: tuple[Game[Any], ...]

    def apply(self, profile: Profile, job: Job) -> Done[int]:
        """The result is how many were new, or had more than the stored ones."""
        before = {game.id: game for game in profile.games.all()}
        with profile.database.write() as connection:
            count = games.add_games(connection, self.games)
        after = [game for game in profile.games.all() if game != before.get(game.id)]
        replaced = tuple(before[game.id] for game in after if game.id in before)
        return Done(count, _GAMES_AND_ANSWERS, SwapGames(tuple(after), replaced) if after else None)


@dataclass(frozen=True)
class CountGame:
    """Make a game the player's own of its day, in place of any other; or put it in no figure."""

    game_id: str
    is_mine: bool

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        game = _stored(profile, self.game_id)
        state = game.state.as_daily() if self.is_mine else game.state
        series = state.series if self.is_mine else None
        rival = holder(profile.games.on(game.day), series, game.day)
        old = (rival, game) if rival and rival.id != game.id else (game,)
        new = [replace(each, series=None) for each in old[:-1]]
        return SwapGames(old, (*new, replace(game, state=state, series=series))).apply(profile, job)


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

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        old, staying = {game.id: game.version for game in self.old}, {game.id for game in self.new}
        outcomes = []
        with profile.database.write() as connection:
            for game_id in old.keys() | staying:
                stored = [game.version for game in read_games(connection, "id = ?", game_id)]
                if next(iter(stored), None) != old.get(game_id):
                    raise OutdatedError("That game has changed since, so nothing was undone.")
                removal = "DELETE FROM games WHERE id = ? RETURNING outcome, id"
                outcomes += connection.execute(removal, [game_id]).fetchall()
            for game in self.new:
                write_game(connection, game)
            connection.executemany("UPDATE games SET outcome = ? WHERE id = ?", self.outcomes)
        return Done(None, _GAMES_AND_ANSWERS, SwapGames(self.new, self.old, tuple(outcomes)))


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
