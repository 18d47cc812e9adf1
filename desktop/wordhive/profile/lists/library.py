"""Every list that the user can choose: those that ship with the program, and their own."""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordhive.errors import InputError, StorageError, quoted
from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.profile import files
from wordhive.profile.lists import list_file
from wordhive.profile.lists.list_file import key, list_name
from wordhive.words.catalogue import ENGLISH_LISTS, LANGUAGES, TITLES, bundled_names, bundled_path
from wordhive.words.spelling import AS_WRITTEN, Spelling

if TYPE_CHECKING:
    from wordhive.words.lexicon import Lexicon

_SYSTEM_DICTIONARIES = (Path("/usr/share/dict/words"), Path("/usr/dict/words"))


def system_dictionary() -> Path | None:
    return next((path for path in _SYSTEM_DICTIONARIES if path.is_file()), None)


class Entry(NamedTuple):
    name: str
    words: int
    is_bundled: bool


class Library:
    """Each imported list is one file, so every change is a single rename or deletion.

    Names match in any letter case. `warn` is told once of each list that cannot be used.
    An imported list that is named after a language takes the place of the bundled one.
    """

    def __init__(self, folder: Path, warn: files.Warn) -> None:
        self._folder = folder / "lists"
        self._warn = files.once(warn)

    def names(self) -> list[str]:
        """The lists that can be opened, the bundled ones first."""
        return [*filter(self.is_bundled, bundled_names()), *self.imported_names()]

    def entries(self) -> list[Entry]:
        return [Entry(name, self.size(name), self.is_bundled(name)) for name in self.names()]

    def imported_names(self) -> list[str]:
        names = []
        for _, path in sorted(self._files().items()):
            with suppress(InputError), self._reading(path):
                list_file.read_header(path)
                names.append(list_name(path))
        return names

    def sound_files(self) -> Iterator[Path]:
        """The files of the imported lists, each of which is read through to check it."""
        for path in self._files().values():
            with suppress(InputError):
                self._read(path)
                yield path

    def has(self, name: str) -> bool:
        return self.is_bundled(name) or key(name) in self._files()

    def is_bundled(self, name: str) -> bool:
        is_replaced = key(name) in LANGUAGES and key(name) in self._files()
        return key(name) in TITLES and bundled_path(key(name)).is_file() and not is_replaced

    def edition(self, name: str) -> int:
        """A number that changes when an imported list is replaced."""
        with suppress(OSError, KeyError):
            return 0 if self.is_bundled(name) else self._files()[key(name)].stat().st_mtime_ns
        return 0

    def size(self, name: str) -> int:
        return sum(self.counts(name).values())

    def counts(self, name: str) -> dict[int, int]:
        """The number of words of each length."""
        if self.is_bundled(name):
            return {length: len(block) for length, block in self.load(name).blocks.items()}
        return self._header(name).counts

    def digest(self, name: str) -> bytes:
        """Tells an imported list's words from any others."""
        return self._header(name).digest

    def spelling(self, name: str) -> Spelling:
        """As written, for a list that has gone."""
        if self.is_bundled(name):
            return LANGUAGES.get(key(name), AS_WRITTEN)
        with suppress(InputError):
            return self._header(name).spelling
        return AS_WRITTEN

    def own_name(self, name: str) -> str:
        """A list's name in the letter case that it is kept in."""
        return name if self.is_bundled(name) else list_name(self._path(name))

    def load(self, name: str) -> Lexicon:
        """The list as it is played: with its accents folded, if it folds them."""
        from wordhive.words.bundled import load_bundled
        from wordhive.words.folding import as_played

        if self.is_bundled(name):
            return load_bundled(key(name))
        lexicon = as_played(self._read(self._path(name)))
        _ = lexicon.masks  # Worked out now, so that the first search is as quick as the rest.
        return lexicon

    def add(self, lexicon: Lexicon, job: Job, in_use: Container[str] = ()) -> str:
        """Save a list under its name or, if other words have that, as 'name 2'. Returns which.

        It may take a bundled language's name, unless that is `in_use`.
        """
        digest = list_file.digest(lexicon, job)
        with self._changing(job):
            for _, path in sorted(self._files().items()):
                name = list_name(path)
                if list_file.is_alternative(name, lexicon.name) and self._holds(path, digest):
                    return name
            free = filterfalse(self._is_taken, list_file.alternatives(lexicon.name))
            name = next(name for name in free if key(name) not in in_use)
            path = self._folder / list_file.file_name(name)
            # One draft serves every import, so the next clears up after one that was killed.
            with files.replacing(path, "importing.tmp") as stream:
                stream.writelines(list_file.pieces(lexicon, job))
                stream.write(digest)
        return name

    def rename(self, old: str, new: str) -> str:
        """Returns the new name as it is kept, without stray spaces."""
        name = list_file.tidy(new)
        if not name:
            raise InputError("A list needs a name.")
        if not list_file.fits(name):
            raise InputError(f"{quoted(name)} is too long for a list's name.")
        self._check_own(old, "renamed")
        with self._changing(Job()):
            if key(name) != key(old) and self._is_taken(name):
                raise InputError(f"There is already a list named {quoted(name)}.")
            self._path(old).rename(self._folder / list_file.file_name(name))
        return name

    def remove(self, name: str) -> Lexicon:
        """Returns what was removed."""
        self._check_own(name, "removed")
        lexicon = self._read(path := self._path(name))
        with self._changing(Job()):
            path.unlink(missing_ok=True)
        return lexicon

    def _read(self, path: Path) -> Lexicon:
        with self._reading(path):
            return list_file.read(path)

    def _header(self, name: str) -> list_file.Header:
        with self._reading(path := self._path(name)):
            return list_file.read_header(path)

    def _files(self) -> dict[str, Path]:
        try:
            paths = list(self._folder.glob(f"{list_file.PREFIX}*{list_file.SUFFIX}"))
        except OSError as error:
            self._warn(f"Wordhive cannot read {self._folder}: {files.why_unread(error)}.")
            return {}
        return {key(list_name(path)): path for path in paths}

    def _is_taken(self, name: str) -> bool:
        # An English list's name stays reserved where it is absent, since it may come back.
        return key(name) in ENGLISH_LISTS or key(name) in self._files()

    def _path(self, name: str) -> Path:
        if path := self._files().get(key(name)):
            return path
        known = listed(self.names()[:15], "or")
        raise InputError(f"There is no list named {quoted(name)}: try {known}.")

    def _check_own(self, name: str, verb: str) -> None:
        """Refuse a list that this version may not change."""
        if self.is_bundled(name):
            raise InputError(f"{quoted(name)} comes with Wordhive, and cannot be {verb}.")
        self._header(name)

    def _holds(self, path: Path, digest: bytes) -> bool:
        """Whether the file has these words, and is sound: importing again is how one is mended."""
        with suppress(InputError), self._reading(path):
            return list_file.read_header(path).digest == digest and bool(list_file.read(path))
        return False

    @contextmanager
    def _changing(self, job: Job) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with files.locked(self._folder / "lock", job):
                yield
        except OSError as error:
            reason = files.why_unsaved(error)
            raise StorageError(f"Wordhive cannot save to {self._folder}: {reason}.") from error

    @contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        subject = f"The list {quoted(list_name(path))}"
        try:
            yield
            return
        except FileNotFoundError:
            raise InputError(f"{subject} has just been renamed or removed.") from None
        except list_file.DamagedError:
            with suppress(OSError):  # In a read-only folder it stays where it is.
                path = path.rename(files.place_aside(path))
            message = f"{subject} is damaged: import it again. The file is kept in {path}."
        except list_file.NewerError:
            message = f"{subject} is from a newer Wordhive, so it is left untouched."
        except OSError as error:
            message = f"{subject} cannot be read: {files.why_unread(error)}."
        self._warn(message)
        raise InputError(message)
