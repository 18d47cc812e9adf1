"""The credits and licences of all that ships with the program."""

from pathlib import Path

from wordhive.bundle import RESOURCES


def notices(root: Path = RESOURCES.parent) -> str:
    """`root` is the folder that holds resources/ and wordlists/."""
    licences = sorted(root.glob("*/licences/*.txt"), key=lambda path: path.name)
    texts = (f"=== {path.stem} ===\n\n{path.read_text('utf-8')}" for path in licences)
    return "\n\n".join([(root / "resources/notices.txt").read_text("utf-8"), *texts])
