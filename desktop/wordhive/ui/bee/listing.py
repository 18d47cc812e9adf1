"""Which of a solution's words are listed at each level of help, in what order and as what."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from wordhive.bee.clues import clues
from wordhive.bee.forecast import Gap
from wordhive.bee.game import PAIR, BeeGame
from wordhive.bee.hive import is_pangram, points
from wordhive.bee.solution import ByLength, Selection, Solution
from wordhive.help_level import HelpLevel
from wordhive.phrases import counted, percent
from wordhive.ui.bee.chips import BLANK, WHOLE_ROW, Chip, Group, Line
from wordhive.words.definitions import define

FOLD = object()
"""The value of the chip that shows and hides the unlikely words."""

_MOST_LINES = 2000
"""Every line is measured, so a huge imported list is cut short."""
_GAP_WIDTH = 10
_NO_LIST_HAS_IT = "the hints call for it, but no list has it"


@dataclass(frozen=True)
class Scene:
    """All that the panel is drawn from."""

    solution: Solution
    game: BeeGame
    level: HelpLevel
    is_past: bool
    spell: Callable[[str], str]
    """Gives a word its accents back, in a list that folds them."""
    texts: Mapping[str, str | None] = field(default_factory=dict)
    """What stands beside each word: its meaning or its clue. Empty until the worker has them."""

    @property
    def looks_back(self) -> bool:
        """Whether the day is over, and the panel tells what was missed."""
        is_over = self.is_past and self.solution.is_settled and bool(self.solution.found)
        return is_over and self.level == HelpLevel.ANSWERS


def with_texts(scene: Scene) -> Scene:
    words = scene.solution.found | scene.solution.missing
    if scene.looks_back:
        meanings = {word: entry.text if (entry := define(word)) else None for word in words}
        return replace(scene, texts=meanings)
    is_hinting = scene.level == HelpLevel.HINTS
    return replace(scene, texts=clues(words, scene.solution.unfound)) if is_hinting else scene


@dataclass(frozen=True)
class Secret:
    """The value of a chip whose word is not shown."""

    word: str


@dataclass(frozen=True)
class Listing:
    scene: Scene
    selection: Selection
    hides_found: bool
    spelling: str
    """The start of a word that is being spelled on the hive, which narrows the answers."""

    def answers(self, *, unfolded: bool) -> list[Group]:
        solution = self.scene.solution
        pangrams = self._shown(solution.pangrams)
        # Bold letters are wider.
        groups = [Group("★", pangrams, self._word_chip, max(map(len, pangrams), default=0) + 2)]
        groups += self._by_length(solution.others)
        groups.append(Group("?", self._gaps(), _gap_chip, _GAP_WIDTH))
        unlikely = self._by_length(solution.unlikely)
        if count := sum(len(group.items) for group in unlikely):
            kind = "refused word" if solution.is_settled else "unlikely word"
            text = f"{'Hide' if unfolded else 'Show'} {counted(count, kind)}"
            fold = Chip(text, text, FOLD, mark="▴" if unfolded else "▾", ground="hover")
            groups.append(Group("", [fold], lambda same: same, WHOLE_ROW))
        return groups + unlikely if unfolded else groups

    def found(self) -> list[Group]:
        words = sorted(filter(self.selection.holds, self.scene.solution.found))
        return [Group("", words, self._word_chip, max(map(len, words), default=0))]

    def clues(self) -> list[Line]:
        """In the order of the Times' two-letter list, and the found words last."""
        solution = self.scene.solution

        def lines(words: Iterable[str]) -> list[Line]:
            ordered = sorted(self._shown(words), key=lambda word: (word[:PAIR], len(word), word))
            first = [self._line(word, "no clue for this one") for word in ordered[:_MOST_LINES]]
            rest = f"{len(ordered) - len(first):,} more: narrow the list with Grid and pairs"
            return [*first, Line(BLANK, rest, is_muted=True)] if ordered[_MOST_LINES:] else first

        gaps = [Line(_gap_chip(gap), _NO_LIST_HAS_IT, is_muted=True) for gap in self._gaps()]
        return [*lines(solution.missing), *gaps, *lines(solution.found)]

    def missed(self) -> list[Line]:
        """The missed words first, and of those the pangrams."""
        solution = self.scene.solution
        words = self._shown(solution.found | solution.missing)
        words.sort(key=lambda word: (word in solution.found, not is_pangram(word), word))
        return [self._line(word, "not in the dictionary") for word in words]

    def _shown(self, words: Iterable[str]) -> list[str]:
        hidden = self.scene.solution.found if self.hides_found else frozenset()
        # Below Answers, narrowing by what is spelled would give words away a letter at a time.
        start = self.spelling if self.scene.level == HelpLevel.ANSWERS else ""
        holds = self.selection.holds
        return [w for w in words if w.startswith(start) and holds(w) and w not in hidden]

    def _gaps(self) -> list[Gap]:
        return list(filter(self.selection.may_hold, self.scene.solution.gaps))

    def _by_length(self, words: ByLength) -> list[Group]:
        return [Group(str(n), self._shown(same), self._word_chip, n) for n, same in words.items()]

    def _line(self, word: str, otherwise: str) -> Line:
        scene, is_found = self.scene, word in self.scene.solution.found
        is_shown = is_found or scene.level == HelpLevel.ANSWERS
        chip = self._word_chip(word) if is_shown else secret_chip(scene, word)
        text = scene.texts.get(word, "")
        return Line(chip, otherwise if text is None else text, is_muted=is_found or not text)

    def _word_chip(self, word: str) -> Chip:
        solution = self.scene.solution
        is_found, counts = word in solution.found, solution.counts(word)
        is_doubtful = counts and not is_found and solution.is_doubtful(word)
        stands_out = counts and is_pangram(word)
        return Chip(
            text=(spelled := self.scene.spell(word)),
            spoken=", ".join([spelled, *facts(solution, word)]),
            value=word,
            mark="✓" if is_found else "?" if is_doubtful else "",
            ground="honey" if stands_out else "found_ground" if is_found else "",
            is_bold=is_pangram(word),
            is_muted=is_doubtful or not counts,
        )


def facts(solution: Solution, word: str) -> list[str]:
    said = [counted(points(word), "point")]
    if is_pangram(word):
        said.append("perfect pangram" if len(word) == len(set(word)) else "pangram")
    if word in solution.found:
        said.append("found")
    elif solution.is_settled:
        said.append("not found" if solution.counts(word) else "refused")
    elif word in solution.chances:
        said.append(f"{percent(solution.chances[word])} likely")
    return said


def secret_chip(scene: Scene, word: str) -> Chip:
    start, is_doubtful = scene.game.start_shown(word), scene.solution.is_doubtful(word)
    spoken = [start, counted(len(word), "letter")]
    if is_pangram(word):
        spoken.append("pangram")
    if is_doubtful:
        spoken.append("doubtful")
    return Chip(
        text=start + "\N{THIN SPACE}_" * (len(word) - len(start)),
        spoken=", ".join(spoken),
        value=Secret(word),
        mark=f" {len(word)}?" if is_doubtful else f" {len(word)}",
        ground="honey" if is_pangram(word) else "",
        is_muted=is_doubtful,
    )


def _gap_chip(gap: Gap) -> Chip:
    return Chip(str(gap), f"{gap}: {_NO_LIST_HAS_IT}", is_muted=True)
