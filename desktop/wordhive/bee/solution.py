"""Everything that is shown for a game of Spelling Bee."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import groupby

from wordhive.bee.forecast import Gap, forecast
from wordhive.bee.game import PAIR, TIMES_LIST, BeeGame
from wordhive.bee.hints import Hints
from wordhive.bee.hive import CELLS, MIN_LENGTH, Hive, grid_points, is_pangram, matching, points
from wordhive.bee.lessons import Verdicts
from wordhive.bee.ranks import GENIUS, NOTHING_SHOWN, QUEEN_BEE, Shown, Standing
from wordhive.words.familiarity import in_common_use, is_english
from wordhive.words.lexicon import Lexicon, Words

DOUBTFUL_BELOW = 0.8
SURE = 0.99
"""With the hints, one marked word can decide Queen Bee, so even a little doubt is told."""
_MOST_OF_A_DAY = 0.75
_LEAST_SHARE = 0.65
"""A day's points are hardly ever a smaller share of the forecast's."""
_PREFIXES = ("UN", "NON")
_VOWEL_ENDINGS = ("ED", "ES", "ING", "ER", "EST", "ABLE")
_CONSONANT_ENDINGS = ("S", "LY", "FUL", "LESS", "MENT", "NESS")

ByLength = Mapping[int, Sequence[str]]
"""Words of each length, in the order of the alphabet."""


@dataclass(frozen=True)
class Totals:
    words: int
    points: int
    pangrams: int
    bingo: bool
    from_hints: bool
    """Whether the words and points are the Times' own figures."""


@dataclass(frozen=True)
class Counts:
    """Words by first letter and length, and by first two letters."""

    grid: Mapping[tuple[str, int], int]
    starts: Mapping[str, int]


@dataclass(frozen=True)
class Solution:
    hive: Hive
    pangrams: Sequence[str]
    others: ByLength
    """With the pangrams, the words that are taken to count."""
    unlikely: ByLength
    gaps: Sequence[Gap]
    chances: Mapping[str, float]
    """Empty where the Times' chances mean nothing."""
    known: frozenset[str]
    found: frozenset[str]
    missing: frozenset[str]
    missing_counts: Counts
    totals: Totals
    standing: Standing
    hints: Hints | None = None
    rests_on: Sequence[str] = ()
    """The doubtful words, marked as found, without which the rank would be lower."""
    has_known_points: bool = True
    """Whether the day's points are known, to within one."""
    doubts_shown: bool = False
    """Whether the rank or score that the game showed fits nothing else that is known."""
    has_meanings: bool = True
    """Whether the words are English, and so have definitions and clues."""

    @property
    def is_settled(self) -> bool:
        """Whether the words are the day's own answers."""
        return self.standing.missed is not None

    @property
    def is_estimate(self) -> bool:
        return bool(self.chances) and not (self.totals.from_hints or self.is_settled)

    @cached_property
    def unfound(self) -> frozenset[str]:
        """What must stay secret below Answers: the unlikely words too."""
        return self.known - self.found

    @property
    def words_left(self) -> int:
        if self.standing.shown_rank == QUEEN_BEE and not self.is_settled:
            return 0
        listed, lacks_points = len(self.missing) + len(self.gaps), self.standing.next_rank
        return max(self.totals.words - len(self.found), listed, 1 if lacks_points else 0)

    @property
    def is_queen_bee(self) -> bool:
        return self.standing.rank == QUEEN_BEE and not self.words_left

    @property
    def is_surely_done(self) -> bool:
        return self.is_queen_bee and not self.standing.is_estimate

    @cached_property
    def extendable(self) -> list[str]:
        """The found words that have a longer form still to find, by alphabet."""
        return sorted(it for it in self.found if not self.missing.isdisjoint(_longer_forms(it)))

    def counts(self, word: str) -> bool:
        return word in self.found or word in self.missing

    def is_doubtful(self, word: str) -> bool:
        return self.chances.get(word, 1) < DOUBTFUL_BELOW

    def is_count_doubtful(self, part: "Selection") -> bool:
        is_known = self.is_surely_done or self.is_counted_by_hints(part)
        return not is_known and any(map(part.holds, self._toss_ups))

    @cached_property
    def _toss_ups(self) -> list[str]:
        """The words, counted or not, that could go either way."""
        return [word for word, p in self.chances.items() if 1 - DOUBTFUL_BELOW < p < DOUBTFUL_BELOW]

    def is_counted_by_hints(self, part: "Selection") -> bool:
        if not self.hints or len(part.start) > PAIR:
            return False
        if len(part.start) < PAIR:
            return bool(self.hints.grid)
        is_whole = self.hints.grid and not self.hints.unlisted
        return bool(is_whole or self.hints.reaches(part.start))

    def may_be_the_answers(self, words: Sequence[str]) -> bool:
        """Whether these are enough to be the day's whole list."""
        is_open = bool(self.chances) and not self.is_settled
        return is_open and len(words) >= _MOST_OF_A_DAY * self.totals.words

    def has_milestone_since(self, before: "Solution") -> bool:
        """Whether the words found since then have reached Genius or Queen Bee."""
        is_queen_bee = self.is_queen_bee and not before.is_queen_bee
        is_genius = before.standing.points_to(GENIUS) > 0 and not self.standing.points_to(GENIUS)
        return self.found > before.found and (is_queen_bee or is_genius)


def solve(
    game: BeeGame, lexicon: Lexicon, verdicts: Verdicts, day: date | None = None
) -> Solution | None:
    """None until the hive is full. `day` is the puzzle's date, if it has one."""
    hive, hints = game.hive, game.hints if lexicon.name == TIMES_LIST else None
    if hive is None:
        return None
    found = frozenset(game.words_found)
    answers = answers_of(game, verdicts, day) if lexicon.name == TIMES_LIST else None
    shown = game.shown if game.has_times_rules else NOTHING_SHOWN
    chances: Mapping[str, float] = {}
    gaps: Sequence[Gap] = ()
    in_doubt: list[str] = []
    if answers is not None:
        hints, found = None, found & answers
        known, likely = answers.union(Words(lexicon, matching(lexicon, hive))), answers
        chances = {word: float(word in answers) for word in known}
    elif lexicon.name == TIMES_LIST and game.min_length >= MIN_LENGTH:
        outlook = forecast(hive, verdicts, hints, found, game.refused)
        chances = {w: p for w, p in outlook.chances.items() if len(w) >= game.min_length}
        known, likely, gaps = frozenset(chances), outlook.likely | found, outlook.gaps
        if not hints and shown.most >= _least_total(_worth(likely), _worth(found), shown):
            room = shown.most - _worth(found)
            too_rich = {word for word in known - found if points(word) > room}
            likely, chances = likely - too_rich, {**chances, **dict.fromkeys(too_rich, 0)}
        if marked := found.intersection(game.unconfirmed):
            before = forecast(hive, verdicts, hints, found - marked, game.refused).chances
            enough = SURE if hints else DOUBTFUL_BELOW
            in_doubt = sorted(word for word in marked if before.get(word, 0) < enough)
    else:
        fitting = matching(lexicon, hive, game.min_length)
        known = found.union(Words(lexicon, fitting))
        likely = found.union(Words(lexicon, in_common_use(lexicon, fitting)))
    words = sorted(known & likely)
    counts = _counts_of(words, hints)
    totals = _totals_of(words, counts, hints)
    missing = frozenset(words) - found
    missed = None if answers is None else sorted(missing)
    solution = Solution(
        hive=hive,
        pangrams=[word for word in words if is_pangram(word)],
        others=_by_length(word for word in words if not is_pangram(word)),
        unlikely=_by_length(sorted(known - likely)),
        gaps=gaps,
        chances=chances,
        known=known,
        found=found,
        missing=missing,
        missing_counts=_still_missing(counts, found),
        totals=totals,
        standing=Standing(_worth(found), totals.points, missed, shown_rank=shown.rank),
        hints=hints,
        has_meanings=is_english(lexicon),
    )
    return solution if solution.is_settled else _ranked(solution, shown, in_doubt)


def _worth(words: Iterable[str]) -> int:
    return sum(map(points, words))


def _least_total(expected: int, score: int, shown: Shown) -> int:
    """The fewest points to be believed. A rank that came with no score is trusted least."""
    has_genius_score = shown.most - shown.least <= 1 and shown.rank != QUEEN_BEE
    share = _LEAST_SHARE / 2 if shown.score or has_genius_score else _LEAST_SHARE
    return max(score, round(share * expected))


def _ranked(solution: Solution, shown: Shown, in_doubt: Sequence[str]) -> Solution:
    """With the rank corrected by what the game has shown, and known to be sure or not."""
    total, own_score = solution.totals.points, solution.standing.score
    possible = Shown(least=total, most=total)
    if solution.is_estimate:
        possible = Shown(least=_least_total(total, own_score, shown))
    fits = possible.agrees_with(shown)
    _, _, least, most = possible.joined(shown) if fits else possible
    total = min(max(total, least), most)
    standing = replace(solution.standing, score=max(own_score, shown.score), total=total)
    sure_of = replace(standing, score=max(own_score - _worth(in_doubt), shown.score))
    is_sure = replace(sure_of, total=most).rank == replace(standing, total=least).rank
    return replace(
        solution,
        totals=replace(solution.totals, points=total),
        standing=replace(standing, is_sure=is_sure),
        rests_on=in_doubt if sure_of.rank != standing.rank else (),
        has_known_points=most - least <= 1,
        doubts_shown=not fits,
    )


def answers_of(game: BeeGame, verdicts: Verdicts, day: date | None) -> frozenset[str] | None:
    """The day's own answers, if they were learned and the game has the Times' rules."""
    return verdicts.answers(game.hive, day) if game.hive and game.has_times_rules else None


def _counts_of(words: Collection[str], hints: Hints | None = None) -> Counts:
    """The counts of these words, but the hints' own wherever they have them."""
    grid = Counter((word[0], len(word)) for word in words)
    starts = Counter(word[:PAIR] for word in words)
    return Counts((hints and hints.grid) or grid, {**starts, **((hints and hints.starts) or {})})


def _still_missing(whole: Counts, found: Collection[str]) -> Counts:
    have = _counts_of(found)
    return Counts(
        {cell: max(0, count - have.grid.get(cell, 0)) for cell, count in whole.grid.items()},
        {start: max(0, n - have.starts.get(start, 0)) for start, n in whole.starts.items()},
    )


def _totals_of(words: Sequence[str], counts: Counts, hints: Hints | None) -> Totals:
    pangrams = (hints and hints.pangrams) or sum(map(is_pangram, words))
    # A bare two-letter list may be cut short, and then the forecast gives the other counts.
    by_hints = hints and (sum(counts.starts.values()) if hints.is_bare_list else hints.words)
    return Totals(
        words=by_hints or len(words),
        points=(hints and hints.points) or grid_points(counts.grid, pangrams),
        pangrams=pangrams,
        bingo=len({key[0] for key in (*counts.starts, *counts.grid)}) == CELLS,
        from_hints=bool(hints and (hints.points or hints.grid)),
    )


def _longer_forms(word: str) -> Iterator[str]:
    """Every way to spell a longer form. Most are no words, and so match nothing."""
    softened = f"{word[:-1]}I" if word.endswith("Y") else word
    yield from (prefix + word for prefix in _PREFIXES)
    for stem in (word, softened):
        yield from (stem + ending for ending in _CONSONANT_ENDINGS)
    for stem in (word, softened, word.removesuffix("E"), word + word[-1]):
        yield from (stem + ending for ending in _VOWEL_ENDINGS)


def _by_length(words: Iterable[str]) -> ByLength:
    return {length: list(same) for length, same in groupby(sorted(words, key=len), key=len)}


@dataclass(frozen=True)
class Selection:
    """The words of one cell of the grid, or of one pair of letters. By default, every word."""

    start: str = ""
    length: int | None = None

    def __bool__(self) -> bool:
        return bool(self.start or self.length)

    def __str__(self) -> str:
        length = f"{self.length} letters" if self.length else ""
        return ", ".join(filter(None, [self.start, length]))

    def holds(self, word: str) -> bool:
        return word.startswith(self.start) and self.length in (None, len(word))

    def may_hold(self, gap: Gap) -> bool:
        starts_agree = gap.start.startswith(self.start) or self.start.startswith(gap.start)
        return starts_agree and (None in (self.length, gap.length) or self.length == gap.length)

    def count(self, counts: Counts) -> int:
        if len(self.start) > 1:
            return counts.starts.get(self.start, 0)
        return sum(
            count
            for (first, length), count in counts.grid.items()
            if self.start in ("", first) and self.length in (None, length)
        )


EVERY_WORD = Selection()
