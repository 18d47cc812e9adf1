r"""The file in which a backup is kept, which is a zip.

format                  "Wordhive backup 1\n"
wordhive.sqlite3        the database, of any version
lists/list-NAME.words   the imported lists, if any
"""

import re
from collections.abc import Sequence
from pathlib import Path

from wordhive.errors import InputError
from wordhive.profile.files import replacing

FOLDER = "backups"
"""Of those that Wordhive makes by itself. Each name begins with its date."""
NEWER = "it is from a newer Wordhive"
DAMAGED = "it is damaged"
_VERSION = 1
_FORMAT, _DATABASE = "format", "wordhive.sqlite3"
_FORMAT_LINE = re.compile(rb"Wordhive backup (\d+)\n")
_LIST = re.compile(r"lists/list-[^/]+\.words")
_MOST_GIGABYTES = 4


def automatic_backups(data_folder: Path) -> list[Path]:
    """The newest first."""
    return sorted((data_folder / FOLDER).glob("[0-9]*.zip"), reverse=True)


def write_backup(path: Path, database: bytes, lists: Sequence[Path] = ()) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile  # Starting has no need of it.

    _check_size(len(database) + sum(file.stat().st_size for file in lists))
    with (
        replacing(path) as stream,
        ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        archive.writestr(_FORMAT, f"Wordhive backup {_VERSION}\n")
        archive.writestr(_DATABASE, database)
        for file in lists:
            archive.write(file, f"lists/{file.name}")


def unpack(path: Path, folder: Path) -> list[Path]:
    """Put a backup's database and lists in a folder. Returns the lists' files."""
    from zipfile import ZipFile

    try:
        with ZipFile(path) as archive:
            names = archive.namelist()
            _check_size(sum(member.file_size for member in archive.infolist()))
            line = archive.open(_FORMAT).read(100) if _FORMAT in names else b""
            if not (marked := _FORMAT_LINE.match(line)):
                raise InputError("it is not a Wordhive backup")
            if int(marked[1]) > _VERSION:
                raise InputError(NEWER)
            archive.extract(_DATABASE, folder)
            return [Path(archive.extract(name, folder)) for name in names if _LIST.fullmatch(name)]
    except (InputError, OSError):
        raise
    except Exception as error:  # Each way of packing has errors of its own.
        raise InputError(f"{DAMAGED}, cut short, or not a Wordhive backup") from error


def _check_size(size: int) -> None:
    if size > _MOST_GIGABYTES * 10**9:
        raise InputError(f"a backup holds {_MOST_GIGABYTES} GB at most")
