"""How a solution's words are grouped and shown at each level of help."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wordhive.bee.forecast import Gap
from wordhive.bee.hive import is_pangram, points
from wordhive.bee.progress import revealed
from wordhive.bee.solution import ByLength, Solution, starting_with
from wordhive.phrases import counted, percent
from wordhive.ui.bee.word_grid import WHOLE_ROW, Chip, Group

FOLD = object()
"""The value of the chip that shows and hides the unlikely words."""


@dataclass(frozen=True)
class Secret:
    """The value of a chip whose word is not shown."""

    word: str


def facts(solution: Solution, word: str) -> list[str]:
    said = [counted(points(word), "point")]
    if is_pangram(word):
        said.append("perfect pangram" if len(word) == len(set(word)) else "pangram")
    if word in solution.found:
        said.append("found")
    elif word in solution.chances:
        said.append(f"{percent(solution.chances[word])} likely")
    return said


def answer_groups(solution: Solution, start: str, *, unfolded: bool) -> list[Group]:
    chip = partial(_word_chip, solution)
    pangrams = starting_with(solution.pangrams, start)
    # Bold letters are wider.
    groups = [Group("★", pangrams, chip, max(map(len, pangrams), default=0) + 2)]
    groups += _length_groups(solution.others, start, chip)
    groups.append(_gap_group(solution.gaps))
    unlikely = _length_groups(solution.unlikely, start, chip)
    if count := sum(len(group.items) for group in unlikely):
        text = f"{'Hide' if unfolded else 'Show'} {counted(count, 'unlikely word')}"
        fold = Chip(text, text, FOLD, mark="▴" if unfolded else "▾", ground="hover")
        groups.append(Group("", [fold], lambda same: same, WHOLE_ROW))
    return groups + unlikely if unfolded else groups


def hint_groups(solution: Solution, nudges: Sequence[str]) -> list[Group]:
    asked = Counter(nudges)

    def chip(word: str) -> Chip:
        if word in solution.found:
            return _word_chip(solution, word)
        start = revealed(word, asked[word])
        is_doubtful = solution.is_doubtful(word)
        return Chip(
            text=start + "\N{THIN SPACE}_" * (len(word) - len(start)),
            spoken=f"{start}, {counted(len(word), 'letter')}{', doubtful' * is_doubtful}",
            value=Secret(word),
            mark="?" * is_doubtful,
            ground="honey" if is_pangram(word) else "",
            is_muted=is_doubtful,
        )

    pangrams = Group("★", solution.pangrams, chip, max(map(len, solution.pangrams), default=0) + 2)
    return [pangrams, *_length_groups(solution.others, "", chip), _gap_group(solution.gaps)]


def count_groups(solution: Solution) -> list[Group]:
    """The two-letter list, and under it the words found."""

    def chip(entry: tuple[str, int]) -> Chip:
        start, count = entry
        return Chip(f"{start}-{count}", f"{start}, {count} left", is_muted=not count)

    starts = sorted(solution.missing_counts.starts.items())
    found = sorted(solution.found)
    longest = max(map(len, found), default=0)
    return [Group("", starts, chip, 4), Group("✓", found, partial(_word_chip, solution), longest)]


def _length_groups(words: ByLength, start: str, chip: Callable[[str], Chip]) -> list[Group]:
    return [Group(str(n), starting_with(same, start), chip, n) for n, same in words.items()]


def _gap_group(gaps: Sequence[Gap]) -> Group:
    def chip(gap: Gap) -> Chip:
        return Chip(str(gap), f"{gap}: the hints call for it, but no list has it", is_muted=True)

    return Group("?", gaps, chip, len("CA, 7 letters") - 3)


def _word_chip(solution: Solution, word: str) -> Chip:
    is_found, counts = word in solution.found, solution.counts(word)
    is_doubtful = counts and not is_found and solution.is_doubtful(word)
    stands_out = counts and is_pangram(word)
    return Chip(
        text=word,
        spoken=", ".join([word, *facts(solution, word)]),
        value=word,
        mark="✓" if is_found else "?" if is_doubtful else "",
        ground="honey" if stands_out else "found_ground" if is_found else "",
        is_bold=is_pangram(word),
        is_muted=is_doubtful or not counts,
    )
