"""The log of unexpected errors. A windowed program has nowhere else to put them."""

import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from wordhive import __version__

_NAME = "wordhive.log"
_BYTES_A_FILE = 200_000


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / _NAME

    def read(self) -> str:
        try:
            return self.path.read_text("utf-8", "replace")
        except OSError:
            return ""

    def record(self, error: BaseException) -> None:
        try:
            self._write(error)
        except OSError:
            # The data folder is read-only, which is when a log is most wanted.
            with suppress(OSError):
                self.path = Path(tempfile.mkdtemp(prefix="wordhive-")) / _NAME
                self._write(error)

    def _write(self, error: BaseException) -> None:
        import traceback  # Slow to import, and seldom needed.

        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and self.path.stat().st_size > _BYTES_A_FILE:
            self.path.replace(f"{self.path}.1")
        with self.path.open("a", encoding="utf-8", errors="replace") as file:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} Wordhive {__version__}", file=file)
            traceback.print_exception(error, file=file)
