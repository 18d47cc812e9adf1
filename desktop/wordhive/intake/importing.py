"""Putting past games in the profile: the player's among the games, and the rest with friends."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wordhive.intake.account import Skipped
from wordhive.intake.items import Past
from wordhive.intake.past import game_on
from wordhive.intake.wordle.merge import merge
from wordhive.intake.wordle.seen import Seen, Start, turns_of
from wordhive.intake.wordle.shares import Share
from wordhive.job import Job, Stage
from wordhive.profile.changes.results import ImportResults
from wordhive.profile.friends import ME, Names, Result
from wordhive.profile.games import Game
from wordhive.profile.profile import Done, Profile
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules
from wordhive.wordle.variants import VARIANTS


class Imported(NamedTuple):
    added: int
    skipped: tuple[Skipped, ...]
    """Beside those that were left out in reading."""


@dataclass(frozen=True)
class ImportPast:
    past: Past
    me: str | None = None
    """The player's name in it, unless that is known already. What has no name is theirs too."""

    def apply(self, profile: Profile, job: Job) -> Done[Imported]:
        names = self._names(known := profile.friends.names())
        own = _OwnGames(profile)
        for post in self.past.posts:
            if post.player and known.get(post.player) == ME != names[post.player]:
                own.drop(_game(post.share))
        results, skipped = [], []
        for game in (each for each in self.past.account.taken if isinstance(each, Game)):
            job.check()
            if not own.take(game):
                own.others.append(game)
        for done, post in enumerate(self.past.posts):
            job.report(done / len(self.past.posts) / 2)
            whom = names[post.player] if post.player else ME
            if whom:
                results.append(_result(whom, post.share))
            elif whom == ME and not own.take(_game(post.share)):
                skipped.append(post.left_out("You have another game for that day, which stays."))
        skipped += [
            Skipped(0, name, "You removed that friend.") for name in names if names[name] is None
        ]
        pairs = [(own.stored.get(place), game) for place, game in own.changed.items()]
        new = (*(game for old, game in pairs if not old), *own.others)
        grown = tuple((old, game) for old, game in pairs if old)
        change = ImportResults(new, tuple(results), names, grown, tuple(own.dropped))
        made = change.apply(profile, Stage(job, 0.5, 1))
        return Done(Imported(made.result, tuple(skipped)), made.touched, made.undo)

    def _names(self, known: Names) -> Names:
        names = {name: known.get(name, name) for name in self.past.players}
        if self.me:
            return {name: name if it == ME else it for name, it in names.items()} | {self.me: ME}
        return names


def needs_a_name(past: Past, known: Names) -> bool:
    """Whether the player has yet to say which of its names is theirs, if any."""
    is_named = any(known.get(name) == ME for name in past.players)
    return not is_named and any(name not in known for name in past.players)


def friends_result(seen: object, game: Game[Any], known: Names) -> ImportResults | None:
    """Of one share and its game. None unless that is a friend's finished game of a day."""
    if not (isinstance(seen, Seen) and seen.player and seen.day and game.state.series):
        return None
    whom, outcome = known.get(seen.player, seen.player), game.state.outcome
    if not (whom and outcome):
        return None
    result = Result(whom, game.state.series, seen.day, outcome.won, outcome.guesses)
    return ImportResults(results=(result,))


class _OwnGames:
    """The player's game of each series and day, as results are merged into them."""

    def __init__(self, profile: Profile) -> None:
        self.stored = {game.place: game for game in profile.games.all() if game.series}
        self.changed: dict[Any, Game[Any]] = {}
        self.others: list[Game[Any]] = []
        self.dropped: list[Game[Any]] = []

    def drop(self, game: Game[Any]) -> None:
        """A result that was taken for the player's, unless they have added to it since."""
        if (own := self.stored.get(game.place)) and own.state == game.state:
            self.dropped.append(self.stored.pop(game.place))

    def take(self, game: Game[Any]) -> bool:
        """Says whether it is now among them."""
        state = game.state
        if not (game.series and isinstance(state, WordleGame)):
            return False
        if not (own := self.changed.get(game.place) or self.stored.get(game.place)):
            self.changed[game.place] = game
        elif (both := _merged(own.state, state)) is not own.state:
            if not both:
                return False
            self.changed[game.place] = replace(own, state=both)
        return True


def _merged(own: WordleGame, other: WordleGame) -> WordleGame | None:
    """`own` itself if the other adds nothing, and None if that is another game."""
    if own.turns == other.turns:
        return own
    if own.is_over and other.is_over and own.solved_in != other.solved_in:
        return None
    merged = merge(Seen(other.turns, Start.FIRST, other.rules.boards), own)
    if not merged or merged.is_changed:
        return None
    both = replace(merged.game, is_said_lost=own.is_said_lost or other.is_said_lost)
    return own if (both.written_rows, both.is_over) == (own.written_rows, own.is_over) else both


def _game(share: Share) -> Game[WordleGame]:
    rules = Rules(hard=share.hard).with_boards(len(share.grids))
    turns = turns_of(("",) * max(map(len, share.grids)), share.grids)
    is_said_lost = not (share.has_squares or all(share.solved_in))
    return game_on(share.day, WordleGame(rules, turns, is_said_lost=is_said_lost))


def _result(player: str, share: Share) -> Result:
    series = VARIANTS[len(share.grids)].series
    assert series
    return Result(player, series, share.day, all(share.solved_in), max(map(len, share.grids)))
