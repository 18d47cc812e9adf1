"""A Bee's found words, told from the rest of its page by where they stand."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from wordhive.bee.hive import CELLS
from wordhive.bee.ranks import NOTHING_SHOWN, Shown
from wordhive.screenshots.boxes import Box, around
from wordhive.screenshots.text.entries import FURNITURE, Entry, entries, icons_after
from wordhive.screenshots.text.ink import groups
from wordhive.screenshots.text.page import Line, Page, gaps
from wordhive.screenshots.text.rank import rank_shown

Run = list[Entry]
"""Entries that are alike and stand together, from the top down."""

_MOST_WASTED = 120  # After so much other text, in heights of a line, the rest is left unread.
_FEWEST_UNAIDED = 5  # So many words make a list with no hive beside it.
_HEADING_OPENS = re.compile(r"(?i).{0,6}\b(?:you|word|foun|numb|gues|corr|yest|tod|answ|solu|miss)")
_FOUND = re.compile(r"(?i)found ?\d|words? ?found|^\W*(?:found|words)\b|(?:your|ed) ?words|guesses")
_COUNT = re.compile(r"(?i)(\d+) ?words? ?found|found(?: words)?[ :(]*(\d+)")
_ANSWERS = re.compile(r"(?i)yesterday|answers|solutions|missed words")


@dataclass(frozen=True)
class FoundWords:
    words: tuple[str, ...] = ()
    stated_count: int | None = None
    yesterdays: str = ""
    """The list as text, from its heading on, if it is yesterday's answers."""
    shown: Shown = NOTHING_SHOWN


def found_words(
    page: Page, hive: str | None, is_word: Callable[[str], bool], hive_area: Box | None
) -> FoundWords:
    """The words of the one list that is the player's. With no `hive`, the words give their own."""
    lines = [e for e in _nearest_lines(page, hive or "", hive_area) if not _is_typed(e, hive_area)]
    lines = [line for line in lines if not _is_a_button(line, hive_area)]
    headings = list(filter(_is_heading, lines))
    lines = [line for line in lines if line not in headings or ":" in line.text]
    titles = [line for line in headings if not _ANSWERS.search(line.text)]
    titles = [e for e in titles if not (hive_area and page.parts(hive_area, e.box))] or titles
    counts = filter(None, (_COUNT.search(line.text) for line in titles))
    count = next((int(match[1] or match[2]) for match in counts), None)

    def lists(hive: str) -> list[tuple[Run, Line | None]]:
        runs = map(_of_one_hive, _runs(list(entries(lines, page, hive, is_word)), headings, page))
        return [(run, _heading(run, headings, page, hive_area)) for run in runs if run]

    for run, heading in lists(""):
        if heading and "yesterday" in heading.text.lower() and len(run) >= _FEWEST_UNAIDED:
            return FoundWords(yesterdays=page.text_from(heading))
    if hive_area:  # With no list of its own, "Yesterday" is a button, however large.
        headings = [line for line in headings if "yesterday" not in line.text.lower()]
    headed, unheaded = [], []
    for run, heading in lists(hive or ""):
        plain = _without_doubts(run)
        if heading and heading in titles:
            is_close = gaps(heading.box, run[0].line.box)[1] < 6 * heading.box.height
            if len(_words(run)) == count:
                headed.append(run)
            elif plain and (is_close or len(_words(plain)) > 2):
                headed.append(plain)
        elif plain and not heading and _stands_alone(plain, lines, page, hive_area):
            unheaded.append(plain)
    words = max(map(_words, headed or unheaded), key=len, default=())
    words = words if count is None or len(words) <= count else ()
    return FoundWords(words, count, shown=rank_shown(lines, page, words, hive_area))


def _nearest_lines(page: Page, hive: str, hive_area: Box | None) -> Iterator[Line]:
    """Outwards from the hive, and along any list. Of other text, only the openings are read."""
    start = hive_area or around([line.box for line in page.lines] or [Box(0, 0, 0, 0)], 0)

    def remoteness(line: Line) -> float:
        """What is in another window is tried later, and given up on sooner."""
        return 3 if page.parts(start, line.box) else 1

    def distance(line: Line) -> float:
        apart = math.dist((start.x, start.y), (line.box.x, line.box.y)) / line.box.height
        return apart * remoteness(line) * (1 if line.length < 5 else 2)

    wide_enough = (e for e in page.lines if e.box.width > max(12, e.box.height) and not e.is_dash)
    pending, wasted = sorted(wide_enough, key=distance), 0.0
    lone_words: list[Line] = []
    while pending and wasted < _MOST_WASTED:
        whole = pending.pop(0)
        beside = [other.text for other in lone_words if _is_near(other.box, whole.box)]
        for line in (whole.opening(3), whole.opening(9), whole):
            if not (_may_be_listed(line.text, hive, beside) or _HEADING_OPENS.match(line.text)):
                break
        if _may_be_listed(line.text, hive, beside) or _is_heading(line):
            box = line.box
            pending.sort(key=lambda e: not _is_near(box, e.box) or page.parts(box, e.box))
        else:
            wasted += remoteness(line) * line.length
        if line.text.isalpha():
            lone_words.append(line)
        yield line


def _may_be_listed(text: str, hive: str, beside: list[str]) -> bool:
    """Whether it is no prose, and nearly fits the hive or makes another with a word beside it."""
    letters = set(filter(str.isalpha, text.upper()))
    has_kin = any(len(letters | set(word.upper())) <= CELLS for word in beside)
    is_prose = re.search(r"\b[A-Za-z]{2,3} ", text)
    return len(letters) > 1 and not is_prose and (has_kin or len(letters - set(hive)) < 2)


def _is_heading(line: Line) -> bool:
    return bool(_FOUND.search(line.text) or _ANSWERS.search(line.text))


def _is_typed(line: Line, hive: Box | None) -> bool:
    """Whether it is one word on the hive's axis, just above or below it."""
    if not hive or len(line.text.split()) > 1 or abs(line.box.x - hive.x) > 0.1 * hive.width:
        return False
    above = (hive.y - line.box.y) / hive.height
    return 0.3 < above < 0.9 or -0.6 < above < -0.3


def _is_a_button(line: Line, hive: Box | None) -> bool:
    """Whether it is Delete or Enter under the hive, which may be level with a row of the list."""
    if not (hive and FURNITURE.fullmatch(line.text.strip())):
        return False
    return abs(line.box.x - hive.x) < hive.width / 2 and 0 < line.box.y - hive.y < hive.height


def _is_near(one: Box, other: Box) -> bool:
    """Whether they could be neighbours in a column, or in a row of columns."""
    (across, down), height = gaps(one, other), max(one.height, other.height)
    return (across < 0 and down < 4 * height) or (down < -0.4 * height and across < 45 * height)


def _are_linked(one: Line, other: Line, headings: list[Line], page: Page) -> bool:
    """Whether two lines are alike and near, with no heading or wall between them."""
    if not _is_near(one.box, other.box) or not 0.7 < one.size / other.size < 1 / 0.7:
        return False
    between = (e.box for e in headings if (one.box.y < e.box.y) != (other.box.y < e.box.y))
    return all(gaps(box, one.box)[0] > 0 for box in between) and not page.parts(one.box, other.box)


def _runs(fitting: list[Entry], headings: list[Line], page: Page) -> list[Run]:
    fitting.sort(key=lambda entry: entry.line.box.y)
    pairs = combinations(enumerate(entry.line for entry in fitting), 2)
    links = [(m, n) for (m, one), (n, other) in pairs if _are_linked(one, other, headings, page)]
    labels = groups(len(fitting), *np.array(links, np.intp).reshape(-1, 2).T)
    return [[fitting[n] for n in np.flatnonzero(labels == label)] for label in np.unique(labels)]


def _of_one_hive(run: Run) -> Run:
    """The entries that use only its seven commonest letters, if they are most of it."""
    counts = Counter(letter for word in _words(run) for letter in dict.fromkeys(word))
    letters = {letter for letter, _ in counts.most_common(CELLS)}
    kept = [entry for entry in run if set("".join(entry.words)) <= letters]
    return kept if len(kept) > len(run) / 2 else []


def _heading(run: Run, headings: list[Line], page: Page, hive: Box | None) -> Line | None:
    """The nearest above it. A menu names answers too, but in small type, beside a hive."""
    first, area = run[0].line, around([entry.line.box for entry in run], 0)
    for heading in sorted(headings, key=lambda heading: -heading.box.y):
        box = heading.box
        is_above = box.y <= first.box.y and gaps(box, area)[0] < 12 * box.height
        is_aside = heading.size < 1.2 * first.size and not _is_near(box, first.box)
        is_menu = hive and is_aside and _ANSWERS.search(heading.text)
        if is_above and not is_menu and not page.parts(box, first.box):
            return heading
    return None


def _without_doubts(run: Run) -> Run:
    """A doubtful entry stays only as part of a column, or between two others of a row."""

    def is_in_line(box: Box) -> bool:
        boxes = [entry.line.box for entry in run]
        lefts = [abs(box.x - box.width / 2 - (other.x - other.width / 2)) for other in boxes]
        row = [other.x for other in boxes if gaps(box, other)[1] < 0]
        return sum(left < 0.3 * box.height for left in lefts) > 2 or min(row) < box.x < max(row)

    return [entry for entry in run if not entry.is_doubtful or is_in_line(entry.line.box)]


def _stands_alone(run: Run, lines: list[Line], page: Page, hive: Box | None) -> bool:
    """Whether a list with no heading is the player's, and no menu and no other window's."""
    own, words = [entry.line for entry in run], len(_words(run))
    others = [e for e in lines if e not in own and re.fullmatch("[A-Za-z ]{3,}", e.text)]
    first = own[0].box
    if not hive:  # Then the picture must show little else.
        return words >= max(_FEWEST_UNAIDED, 3 * len(others))
    if page.parts(hive, first) or min(max(gaps(hive, e.box)) for e in own) > 2 * hive.width:
        return False
    if words == 1:  # Only a strip will do: above the hive, with its arrow at the far end.
        icons = icons_after(first, page)
        is_strip = len(icons) == 1 and first.x < hive.x < icons[0].x and first.y < hive.y
        if not is_strip or own[0].text.isupper():
            return False
    strangers = [line for line in others if not FURNITURE.search(line.text)]
    return words > 2 * sum(any(_are_linked(e, line, [], page) for e in own) for line in strangers)


def _words(run: Run) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for entry in run for word in entry.words))
