"""What every command shares: exit statuses, output, and the way to the user's data."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from wordhive.bundle import data_folder
from wordhive.errors import quoted
from wordhive.job import Job
from wordhive.phrases import listed

if TYPE_CHECKING:
    from wordhive.profile.profile import Profile
    from wordhive.words.lexicon import Lexicon

FOUND, NOTHING_FOUND, BAD_INPUT = 0, 1, 2
_ERROR_ICON = 0x10
_MOST_NAMES_SHOWN = 30


def warn(message: str) -> None:
    print(f"wordhive: {' '.join(message.splitlines())}", file=sys.stderr)


def print_json(record: dict[str, object]) -> None:
    print(json.dumps(record, ensure_ascii=False))


def print_result(as_json: bool, record: dict[str, object], *lines: object) -> None:
    if as_json:
        print_json(record)
    else:
        print(*lines, sep="\n")


def print_matches(count: int, lines: Iterable[str]) -> None:
    print(f"{count} matching {'word' if count == 1 else 'words'} found{':' if count else '.'}")
    sys.stdout.writelines(f"{line}\n" for line in lines)


def some_names(players: Sequence[str]) -> str:
    return listed(quoted(name, 80) for name in players[:_MOST_NAMES_SHOWN])


def open_profile(on_warning: Callable[[str], None] = warn) -> "Profile":
    from wordhive.profile.profile import Profile  # A command on an English list never needs it.

    return Profile(data_folder(), on_warning)


def open_quiet_profile() -> "Profile":
    """For work on one list: the error that stops it already says what a warning would."""
    return open_profile(lambda _: None)


def open_list(name_or_path: str) -> "Lexicon":
    """A bundled list, an imported one or, failing those, a file, which is read but not kept."""
    from wordhive.words.bundled import load_bundled  # NumPy must wait for `main`.
    from wordhive.words.catalogue import ENGLISH_LISTS

    if name_or_path.lower() in ENGLISH_LISTS:
        return load_bundled(name_or_path.lower())
    library = open_quiet_profile().library
    is_path = os.path.lexists(name_or_path) or any(mark in name_or_path for mark in "/\\.")
    if library.has(name_or_path) or not is_path:
        return library.load(name_or_path)
    from wordhive.words.reading import read_list

    return read_list(name_or_path, Job()).lexicon


def has_no_console() -> bool:
    """True of wordhive.exe, when it is started from the desktop."""
    return sys.platform == "win32" and sys.__stderr__ is None


def report_failure(message: str, error: BaseException) -> None:
    """Tell the user why the program stops, even where it has no console."""
    warn(message)
    if has_no_console():
        from wordhive.profile.log import Log

        log = Log(data_folder())
        log.record(error)
        _show_dialog(f"{message}\n\nThe details are in {log.path}")


def _show_dialog(text: str) -> None:
    """Windows' own, since Qt may be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Wordhive", _ERROR_ICON)
