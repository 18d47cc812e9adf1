"""Adding, renaming and removing word lists."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordhive.errors import OutdatedError, StorageError, quoted
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.games import HAS_LIST
from wordhive.profile.lists.list_file import key
from wordhive.profile.profile import Done, Profile, Topic
from wordhive.words.catalogue import LANGUAGES

if TYPE_CHECKING:
    from wordhive.words.lexicon import Lexicon


@dataclass(frozen=True)
class AddList:
    lexicon: Lexicon
    is_put_back: bool = False

    def apply(self, profile: Profile, job: Job) -> Done[str]:
        """The result is the name that it is kept under."""
        library = profile.library
        before = library.imported_names()
        name = library.add(
            self.lexicon, job, () if self.is_put_back else profile.languages_in_use()
        )
        undo = None if name in before else RemoveList(name, library.digest(name))
        return Done(name, Topic.LISTS, undo)

    @staticmethod
    def caveat(name: str) -> str:
        """What to add to the report of an import that was kept under this name, or ''."""
        warning = " It takes the place of the built-in list: rename it to have both."
        return warning if key(name) in LANGUAGES else ""


@dataclass(frozen=True)
class RemoveList:
    name: str
    digest: bytes | None = None
    """Of the very words that are meant, since a name can pass to another list."""

    def apply(self, profile: Profile, job: Job) -> Done[int]:
        """The result is how many games are left without a list."""
        _check_unchanged(profile, self.name, self.digest)
        lexicon = profile.library.remove(self.name)
        games = 0 if profile.library.has(self.name) else profile.games.count_with_list(lexicon.name)
        return Done(games, Topic.LISTS, AddList(lexicon, is_put_back=True))

    @staticmethod
    def told(name: str, games: int) -> str:
        waiting = f" {counted(games, 'game')} cannot be solved without it." if games else ""
        return f"Removed the list {quoted(name)}.{waiting}"


@dataclass(frozen=True)
class RenameList:
    """The games that were played with it follow."""

    old: str
    new: str
    digest: bytes | None = None

    def apply(self, profile: Profile, job: Job) -> Done[str]:
        """The result is the new name as it is kept."""
        _check_unchanged(profile, self.old, self.digest)
        old = profile.library.own_name(self.old)
        new = profile.library.rename(old, self.new)
        try:
            with profile.database.write() as connection:
                renaming = f"UPDATE games SET state = json_set(state, '$.list', ?) WHERE {HAS_LIST}"
                connection.execute(renaming, [new, old])
        except StorageError:
            profile.library.rename(new, old)
            raise
        undo = RenameList(new, old, profile.library.digest(new))
        return Done(new, Topic.LISTS | Topic.GAMES, undo)


def _check_unchanged(profile: Profile, name: str, digest: bytes | None) -> None:
    library = profile.library
    if digest and not (library.has(name) and library.digest(name) == digest):
        raise OutdatedError(f"The list {quoted(name)} has changed since, so nothing was undone.")
