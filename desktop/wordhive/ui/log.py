"""The log of unexpected errors. A windowed program has nowhere else to put them."""

import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from wordhive import __version__

_NAME = "wordhive.log"
_CHARACTERS_KEPT = 200_000


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / _NAME

    def read(self) -> str:
        try:
            return self.path.read_text("utf-8", "replace")
        except OSError:
            return ""

    def record(self, error: BaseException) -> None:
        heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Wordhive {__version__}\n"
        text = self.read() + heading + "".join(traceback.format_exception(error)) + "\n"
        try:
            self._write(text)
        except OSError:
            # The data folder is full or read-only, which is when a log is most wanted.
            with suppress(OSError):
                self.path = Path(tempfile.mkdtemp(prefix="wordhive-")) / _NAME
                self._write(text)

    def _write(self, text: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(text[-_CHARACTERS_KEPT:], "utf-8", "replace")
