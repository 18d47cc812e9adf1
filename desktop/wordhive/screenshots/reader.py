"""The puzzle in a screenshot."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhive.job import Job
from wordhive.screenshots.boards.games import find_games, words_in
from wordhive.screenshots.boards.lanes import find_lanes, find_tilings
from wordhive.screenshots.boards.stacks import find_stacks
from wordhive.screenshots.boards.tilt import straightened
from wordhive.screenshots.boxes import Box, around
from wordhive.screenshots.hive.letters import read_hive
from wordhive.screenshots.hive.ring import find_rings
from wordhive.screenshots.ink.shapes import script_for
from wordhive.screenshots.patches import Patch, find_patches
from wordhive.screenshots.pixels import Pixels, frame
from wordhive.screenshots.readings import BoardsReading, Sighting
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Lexicon

# The largest are tried first, and these bound the time that a busy image takes.
_MOST_RINGS = 100
_MOST_SIZES_OF_TILE = 8
_SIMILAR_SIZE = 0.8
_SMALLER = 0.6
_MARGIN = 0.6
"""Around a hive, as a share of a cell."""


@dataclass(frozen=True)
class _Game:
    reading: BoardsReading
    area: Box
    tile_width: float

    @property
    def weight(self) -> float:
        """Words tell a game from a keyboard or a row of icons, and size from an example."""
        rows = words_in(self.reading) + 0.01 * (1 + len(self.reading.guesses))
        return rows * len(self.reading.colours) * self.tile_width**2

    @property
    def clarity(self) -> tuple[int, bool, int]:
        """For choosing between two readings of one game."""
        reading = self.reading
        return words_in(reading) * len(reading.colours), reading.is_whole, -len(reading.unsure)

    @property
    def is_clear(self) -> bool:
        return words_in(self.reading) == len(self.reading.guesses) > 0

    def dwarfs(self, tile_width: float) -> bool:
        """Whether tiles of this width are too small to be worth reading beside it."""
        return self.is_clear and tile_width < _SMALLER * self.tile_width

    def rivals(self, other: "_Game") -> bool:
        """Whether this is another game, which might as well be the one that the user means."""
        doubted = {row for _, row, _ in self.reading.unsure}
        sure = {word for row, word in enumerate(self.reading.guesses) if row not in doubted}
        is_as_large = self.tile_width > _SIMILAR_SIZE * other.tile_width
        return is_as_large and not sure <= {*other.reading.guesses, other.reading.typed}


def find_puzzle(pixels: Pixels, job: Job, lexicon: Lexicon | None = None) -> Sighting | None:
    """The hive or the boards that an image shows, or None. Of several games, the most prominent.

    A board's letters are those of `lexicon`, by default Wordle's, and are checked by its words.
    """
    patches = find_patches(pixels, job)
    job.report(0.6)
    hive = _clearest_hive(pixels, patches, job)
    if hive and not hive.reading.unsure:
        return hive
    lexicon = lexicon or load_bundled("wordle")
    game = _chief_game(pixels, patches, lexicon, job)
    if (straight := straightened(pixels, patches)) is not None:
        better = _chief_game(straight, find_patches(straight, job), lexicon, job)
        if better and (game is None or better.clarity > game.clarity):
            game = replace(better, area=frame(pixels))
    if game is None or (hive and not words_in(game.reading)):
        return hive
    return Sighting(game.reading, game.area, game.reading.is_whole and not game.reading.is_partial)


def _clearest_hive(pixels: Pixels, patches: Sequence[Patch], job: Job) -> Sighting | None:
    doubted = []
    for ring in itertools.islice(find_rings(patches), _MOST_RINGS):
        if hive := read_hive(pixels, ring, job):
            sighting = Sighting(hive, around(ring, _MARGIN * ring[0].width), is_whole=True)
            if not hive.unsure:
                return sighting
            doubted.append(sighting)
    return min(doubted, key=lambda sighting: len(sighting.reading.unsure), default=None)


def _chief_game(
    pixels: Pixels, patches: Sequence[Patch], lexicon: Lexicon, job: Job
) -> _Game | None:
    games: list[_Game] = []
    tilings = find_tilings(pixels, patches, script_for(lexicon.alphabet))
    for tiling in itertools.islice(tilings, _MOST_SIZES_OF_TILE):
        if not any(game.dwarfs(tiling.width) for game in games):
            areas = [game.area for game in games if game.is_clear]
            free = [it for it in patches if not any(area.holds(it.x, it.y) for area in areas)]
            stacks = find_stacks(find_lanes(tiling, free), free, job)
            games += [_Game(*game, tiling.width) for game in find_games(stacks, lexicon, job)]
    best = max(games, key=lambda game: game.weight, default=None)
    if best and any(game.rivals(best) for game in games):
        return replace(best, reading=best.reading.doubted(range(len(best.reading.guesses))))
    return best
