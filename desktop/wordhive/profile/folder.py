"""Where the user's data lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("WORDHIVE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Slow to import, and a command on a bundled list may never need it.

    return platformdirs.user_data_path("Wordhive", appauthor=False)
