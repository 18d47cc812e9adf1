"""Where files are: those that ship with the program, and the user's data."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a frozen program carries them inside the package; a checkout has them at its root.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

RESOURCES = _ROOT / "resources"
WORDLISTS = _ROOT / "wordlists"


def restore_environment() -> None:
    """Take the packaged program's libraries off the paths that other programs inherit from it.

    A file manager that is built on another Qt would crash on them. Whatever changed each path
    kept the user's own as NAME_ORIG.
    """
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH"):
            os.environ.pop(name, None)
            if original := os.environ.pop(f"{name}_ORIG", ""):
                os.environ[name] = original


def data_folder() -> Path:
    if chosen := os.environ.get("WORDHIVE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Slow to import, and a command on a bundled list may never need it.

    return platformdirs.user_data_path("Wordhive", appauthor=False)
