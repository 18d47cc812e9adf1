"""The credits and licences of all that ships with the program."""

from wordhive.bundle import RESOURCES, WORDLISTS


def notices() -> str:
    licences = sorted([*RESOURCES.glob("licences/*.txt"), *WORDLISTS.glob("licences/*.txt")])
    texts = (f"=== {path.stem} ===\n\n{path.read_text('utf-8')}" for path in licences)
    return "\n\n".join([(RESOURCES / "notices.txt").read_text("utf-8"), *texts])
