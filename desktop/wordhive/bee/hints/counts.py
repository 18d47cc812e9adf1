"""What the Times tells of a day's words without naming them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from wordhive.bee.hive import CELLS, MIN_LENGTH, Hive, grid_points
from wordhive.errors import InputError
from wordhive.phrases import counted, listed

# Several times what any puzzle has had.
MAX_WORDS = 500
MAX_LENGTH = 30
_TOTALS = ("words", "points", "pangrams", "perfect")


@dataclass(frozen=True)
class Hints:
    """None stands for a part that was not pasted. The parts that were always agree.

    The two-letter list may have been cut short. If it is all there is, `words` is only its sum.
    """

    hive: Hive | None = None
    words: int | None = None
    points: int | None = None
    pangrams: int | None = None
    grid: Mapping[tuple[str, int], int] | None = field(default=None, hash=False)
    """How many words have each first letter and length."""
    starts: Mapping[str, int] | None = field(default=None, hash=False)
    """How many words start with each two letters."""
    perfect: int | None = None
    """How many pangrams use each letter once."""

    def __post_init__(self) -> None:
        self._check_limits()
        self._check_word_counts()
        self._check_points()
        if self.hive and (strangers := sorted(self.letters - set(self.hive.letters))):
            raise InputError(
                f"The hints count words with {listed(strangers)}, "
                f"but their letters are {self.hive.letters}."
            )

    @cached_property
    def letters(self) -> set[str]:
        """The letters that the counts name."""
        return {first for first, _ in self.grid or ()} | set("".join(self.starts or ()))

    @property
    def is_bare_list(self) -> bool:
        """Whether there is a two-letter list, and nothing to show that it is whole."""
        return bool(self.starts) and not (self.grid or self.points or self.pangrams)

    @cached_property
    def unlisted(self) -> Counter[str]:
        """By first letter, the words that the grid counts and the two-letter list does not."""
        return _by_first_letter(self.grid) - _by_first_letter(self.starts)

    def reaches(self, word: str) -> bool:
        """Whether the two-letter list would count this word, even if it was cut short."""
        same_letter = any(start[0] == word[0] for start in self.starts or ())
        return same_letter and min(self.starts or ()) <= word[:2] <= max(self.starts or ())

    def check(self, hive: Hive) -> None:
        """Refuse hints that belong to other letters."""
        if self.hive and not self.hive.same_puzzle(hive):
            raise InputError(
                f"These hints are for other letters: {self.hive.letters} "
                f"(centre {self.hive.centre}), not {hive.letters} (centre {hive.centre})."
            )
        if strangers := sorted(self.letters - set(hive.letters)):
            raise InputError(
                f"These hints are for other letters: {hive.letters} has no "
                f"{listed(strangers, 'or')}."
            )

    def merged(self, newer: "Hints") -> "Hints":
        """Two pastes from one page, as one."""
        if self.hive:
            newer.check(self.hive)
        starts = Counter(self.starts) | Counter(newer.starts)
        parts: dict[str, Any] = {}
        for hints in (self, newer):
            if any(Counter(hints.starts)[s] != starts[s] for s in filter(hints.reaches, starts)):
                raise InputError("These hints disagree with the earlier two-letter list.")
            for name in () if hints.is_bare_list else (*_TOTALS, "grid"):
                part = getattr(hints, name)
                # A copy that lost "(2 Perfect)" reads as one that has none.
                if name == "perfect" and part is not None:
                    parts[name] = max(part, parts.get(name, 0))
                elif part is not None and parts.setdefault(name, part) != part:
                    raise InputError(f"These hints disagree with the earlier ones on the {name}.")
        parts.setdefault("words", starts.total() or None)
        return Hints(newer.hive or self.hive, starts=dict(starts) or None, **parts)

    def to_json(self) -> dict[str, Any]:
        return {
            "hive": self.hive and self.hive.letters,
            **{name: getattr(self, name) for name in _TOTALS},
            "grid": self.grid and [[*cell, count] for cell, count in self.grid.items()],
            "starts": self.starts and dict(self.starts),
        }

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Self:
        try:
            hive, grid, starts = map(record.get, ("hive", "grid", "starts"))
            return cls(
                hive=Hive.parse(hive) if hive else None,
                grid={(first, int(length)): int(n) for first, length, n in grid} if grid else None,
                starts={start: int(n) for start, n in starts.items()} if starts else None,
                **{name: int(record[name]) for name in _TOTALS if record.get(name) is not None},
            )
        except (AttributeError, OverflowError, TypeError, ValueError) as error:
            raise InputError("The saved hints are damaged.") from error

    def _check_limits(self) -> None:
        grid, starts = self.grid or {}, self.starts or {}
        totals = (self.words or 0, self.pangrams or 0, sum(grid.values()), sum(starts.values()))
        if max(totals) > MAX_WORDS:
            raise InputError(f"The hints count over {MAX_WORDS} words, which no puzzle has.")
        if min(*totals, self.perfect or 0, *grid.values(), *starts.values()) < 0:
            raise InputError("The hints have a count below zero.")
        if any(not MIN_LENGTH <= length <= MAX_LENGTH for _, length in grid):
            raise InputError(f"The grid's lengths must be from {MIN_LENGTH} to {MAX_LENGTH}.")
        if any(len(first) != 1 for first, _ in grid) or any(len(start) != 2 for start in starts):
            raise InputError("The hints must count words by their first one or two letters.")
        if len(self.letters) > CELLS:
            raise InputError(f"The hints name {len(self.letters)} letters, but a hive has seven.")

    def _check_word_counts(self) -> None:
        in_grid, in_starts = _by_first_letter(self.grid), _by_first_letter(self.starts)
        part, total = "grid" if in_grid else "two-letter list", (in_grid or in_starts).total()
        if total and self.words not in (None, total):
            raise sums_disagree(f"the {part} has {counted(total, 'word')}, not {self.words}")
        if not (in_grid and in_starts):
            return
        # Only the ends of the list can have been cut off.
        short = [letter for letter in self.unlisted if min(in_starts) < letter < max(in_starts)]
        if letter := min([*short, *(in_starts - in_grid)], default=None):
            raise sums_disagree(
                f"{letter} starts {counted(in_grid[letter], 'word')} in the grid, "
                f"but {in_starts[letter]} in the two-letter list"
            )

    def _check_points(self) -> None:
        if self.pangrams is None:
            return
        if (self.perfect or 0) > self.pangrams:
            raise sums_disagree("there are more perfect pangrams than pangrams")
        if self.grid and self.points is not None:
            worth = grid_points(self.grid, self.pangrams)
            if worth != self.points:
                raise sums_disagree(
                    f"the grid and the pangrams make {counted(worth, 'point')}, not {self.points}"
                )


def sums_disagree(how: str) -> InputError:
    return InputError(f"The hints' sums disagree: {how}.")


def _by_first_letter(counts: Mapping[Any, int] | None) -> Counter[str]:
    totals: Counter[str] = Counter()
    for key, count in (counts or {}).items():
        totals[key[0]] += count
    return totals
