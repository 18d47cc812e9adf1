"""The entry point: picks the command, and turns its errors into one line and an exit status."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from wordhive.cli.common import BAD_INPUT, FOUND, has_no_console, report_failure
from wordhive.errors import InputError, WordhiveError, quoted

# Each is a module here with `add_arguments` and `run`, imported only when it is asked for.
COMMANDS = (
    *("bee", "wordle", "coach", "play", "review", "openers", "read", "follow", "identify"),
    *("learn", "lists", "history", "stats", "backup", "restore"),
)
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # Now, while `main` can still see that --help met a closed pipe.
        super().exit(status, message)


def main(arguments: Sequence[str] | None = None) -> int:
    # The matrices here are small: more threads only slow the start and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except WordhiveError as error:
        report_failure(str(error), error)
        return BAD_INPUT
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename
        if not is_closed_pipe:
            place = quoted(str(error.filename), 200) if error.filename else "The output"
            report_failure(f"{place} cannot be used: {error.strerror or error}.", error)
        if not error.filename:
            # Python flushes again as it exits, which would report the same fault after all.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FOUND if is_closed_pipe else BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if not has_no_console():
            raise
        report_failure("Something went wrong in Wordhive, and it has to stop.", error)
        return BAD_INPUT
    return status


def _dispatch(arguments: list[str]) -> int:
    is_command = bool(arguments) and arguments[0].lower() in COMMANDS
    name = arguments.pop(0).lower() if is_command else "window"
    command = importlib.import_module(f"wordhive.cli.{name}")
    parser = _Parser(
        prog=f"wordhive {name}" if is_command else "wordhive",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    if is_command:
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    status: int = command.run(parser.parse_intermixed_args(arguments))
    return status


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed Windows program has none.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise use a code page that lacks most alphabets.
            stream.reconfigure(encoding="utf-8", errors="replace")
