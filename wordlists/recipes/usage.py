"""How much a word is used: its SCOWL size and its frequency."""

from functools import cache

import wordfreq

from wordlists.recipes.sources import unpacked
from wordlists.recipes.table import Column

NOT_IN_SCOWL = 99
CREDIT = (
    "Sizes are from SCOWL, by Kevin Atkinson. Frequencies are from wordfreq, by Robyn Speer, "
    "under CC BY-SA 4.0, and draw on the freely available SUBTLEX lists by Marc Brysbaert and "
    "others. See README.md and licences/ beside this file."
)


@cache
def scowl(pattern: str) -> dict[str, int]:
    """The entries of the SCOWL files that match, as spelled there, each with its smallest size."""
    sizes: dict[str, int] = {}
    for path in (unpacked("scowl") / "usr/share/dict/scowl").glob(f"{pattern}.*"):
        size = int(path.suffix[1:])
        for entry in path.read_text("utf-8").split():
            sizes[entry] = min(size, sizes.get(entry, size))
    return sizes


@cache
def scowl_sizes() -> dict[str, int]:
    """SCOWL's lower-case words, in capitals. A smaller size is a commoner word."""
    return {
        entry.upper(): size
        for entry, size in scowl("*-words").items()
        if entry.isascii() and entry.isalpha() and entry.islower()
    }


USAGE_COLUMNS: dict[str, Column] = {
    "size": lambda word: str(scowl_sizes().get(word, NOT_IN_SCOWL)),
    "zipf": lambda word: f"{wordfreq.zipf_frequency(word.lower(), 'en'):.2f}",
}
