"""Where things are read from and written to."""

import platform
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
WORK = DIST / "work"
FROZEN = DIST / "wordhive"

VERSION: str = runpy.run_path(str(ROOT / "desktop/wordhive/__init__.py"))["__version__"]
SUMMARY = "An offline solver for Wordle and the Spelling Bee"


def download(system: str, ending: str) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return DIST / f"wordhive-{VERSION}-{system}-{machine}{ending}"
