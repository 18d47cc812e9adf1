"""What is done with a file that can no longer be read."""

import itertools
from pathlib import Path


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that it is out of the way but can still be rescued."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))
