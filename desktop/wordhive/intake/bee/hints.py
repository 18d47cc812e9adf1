"""Reading the Times' hints as they reach the clipboard.

Browsers disagree on tabs, spaces and line ends, so the text is read as a stream of tokens, and
each part is known by its shape wherever it stands in the article.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from wordhive.bee.hints.counts import Hints, sums_disagree
from wordhive.bee.hive import CELLS, MIN_LENGTH, Hive
from wordhive.errors import InputError

MAX_CHARACTERS = 300_000
_SUM = "Σ"
# A question mark is what an old encoding leaves of the sigma.
_SUM_LABELS = frozenset({_SUM, "∑", "TOT", "TOTAL", "TOTALS", "SUM", "ALL", "?"})
_BARS = re.compile("[│┃║┆┊¦]")
_DASHES = re.compile("[\u2010-\u2015\u2212\u2500-\u257f]")
_RULE = re.compile(r"^(?:[ |:]*+[-=+_~*#]){3,}+[ |:]*$", re.MULTILINE)
_SEPARATORS = re.compile(
    r'(?:[\s|*,;"\u200b-\u200d\u2060\ufeff]|:?-{3,}:?|:-+:|</?[A-Z][^<>]{0,200}>)+'
)
_GRID_ROW = re.compile(
    r'^[ |"]*(?:[A-Z∑Σ?]|TOT|TOTALS?|SUM|ALL):?[ "]*[\t,;|][-0-9\t,;| "]*$', re.MULTILINE
)
_EMPTY_CELL = re.compile(r'([\t,;|])[ "]*(?=\1)')
_PADDING = '\t,;| "'
_NO_WORDS = re.compile(r"-|\b0\b")
_CELL = re.compile(r"[0-9]{1,4}|-")
_START = re.compile(r"(?<![\w-])([A-Z]{2})(?: ?[-×] ?| X ?|X)([0-9]{1,4})(?![\w-])")
# Without a dash or a cross, pairs may as well be short words and their counts.
_HEADED_START = re.compile(r"\b([A-Z]{2}) ?[:=(]? ?([0-9]{1,4})\b\)?")
# Fewer in a row are likelier to be prose, such as "PG-13".
_FEWEST_STARTS = 3
# A bullet, or the letter that heads a line.
_BETWEEN_STARTS = re.compile(r"\W{0,4}(?:[A-Z]\W{1,4})?")
_NAMED_CENTRE = re.compile(r"\bCENT(?:ER|RE)(?: LETTER)?(?: IS|:) ?([A-Z])\b")
_LINE_OF_LETTERS = re.compile(r"^[ \t]*(?:[A-Za-z][ \t]+){6}[A-Za-z]\s*$", re.MULTILINE)


class _Row(NamedTuple):
    place: int
    """Where its label stands among the tokens."""
    label: str
    cells: list[int]

    @property
    def end(self) -> int:
        return self.place + 1 + len(self.cells)


def looks_like_hints(text: str) -> bool:
    """Whether the text has any part of a hints page, sound or not."""
    page = _flattened(text[:MAX_CHARACTERS])
    return bool(_total("WORDS", page) or _start_entries(page) or _grid_rows(_tokens(page)))


def parse_hints(text: str) -> Hints:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long for a hints page: over {MAX_CHARACTERS:,} characters.")
    page = _flattened(text)
    tokens = _tokens(page)
    words, pangrams = _total("WORDS", page), _total("PANGRAMS?", page)
    # The page speaks of perfect pangrams only on a day that has some.
    perfect = re.search(r"PANGRAMS? ?: ?[0-9]{1,6} ?\(? ?([0-9]{1,6}) ?PERFECT", page)
    starts = _starts(page)
    grid = _grid(tokens, can_be_checked=bool(words or starts))
    if not (words or grid or starts):
        raise InputError("There are no hints here: copy the grid, the two-letter list or both.")
    return Hints(
        hive=hive_shown(text),
        words=words or sum((grid or starts).values()),
        points=_total("POINTS", page),
        pangrams=pangrams,
        perfect=None if pangrams is None else int(perfect[1]) if perfect else 0,
        grid=grid or None,
        starts=starts or None,
    )


def stated_centre(text: str) -> str | None:
    """The letter that is named as the centre, or is the only capital in a line of seven."""
    if named := _NAMED_CENTRE.search(_flattened(text)):
        return named[1]
    capitals = [c for line in _LINE_OF_LETTERS.findall(text)[:1] for c in line if c.isupper()]
    return capitals[0] if len(capitals) == 1 else None


def _flattened(text: str) -> str:
    """One line of capitals, with one kind of dash and one space for every separator."""
    plain = unicodedata.normalize("NFKC", text).upper().replace("\r", "\n")
    plain = _RULE.sub("", _DASHES.sub("-", _BARS.sub("|", plain)))
    plain = re.sub(r"(?<=[0-9])\.0+\b", "", plain)  # A spreadsheet may write 3 as 3.0.
    return _SEPARATORS.sub(" ", _with_empty_cells_filled(plain))


def _with_empty_cells_filled(text: str) -> str:
    """In a grid that has no dashes or zeros, an empty cell stands for one."""
    if any(map(_NO_WORDS.search, _GRID_ROW.findall(text))):
        return text
    return _GRID_ROW.sub(lambda row: _EMPTY_CELL.sub(r"\1-", row[0].rstrip(_PADDING)), text)


def _tokens(page: str) -> list[str]:
    return [_SUM if token in _SUM_LABELS else token for token in page.replace(":", " ").split()]


def _is_letter(token: str) -> bool:
    return len(token) == 1 and "A" <= token <= "Z"


def _total(name: str, page: str) -> int | None:
    match = re.search(rf"\b{name} ?: ?([0-9]{{1,6}})\b(?![.-][0-9]| LETTER)", page)
    return int(match[1]) if match else None


def hive_shown(text: str) -> Hive | None:
    """Seven different letters in a row. The Times puts the centre first, and others name it."""
    page = _flattened(text)
    runs = ["".join(run) for is_letter, run in groupby(_tokens(page), _is_letter) if is_letter]
    unspaced = re.findall(r"\b([A-Z]{7}) WORDS ?:", page) if "IN BOLD" in page else []
    letters = next((run for run in runs + unspaced if len(run) == len(set(run)) == CELLS), None)
    if letters is None:
        return None
    centre = stated_centre(text)
    return Hive("".join(sorted(letters, key=lambda letter: letter != centre)))


def _start_entries(page: str) -> list[re.Match[str]]:
    """The longest unbroken run of entries such as "CA-3"."""
    for pattern in (_START, _HEADED_START):
        runs: list[list[re.Match[str]]] = []
        for entry in pattern.finditer(page):
            if not (runs and _BETWEEN_STARTS.fullmatch(page, runs[-1][-1].end(), entry.start())):
                runs.append([])
            runs[-1].append(entry)
        longest = max(runs, key=len, default=[])
        is_headed = longest and page[: longest[0].start()].rstrip(": ").endswith("LETTER LIST")
        letters = {letter for entry in longest for letter in entry[1]}
        is_all_there_is = len(letters) <= CELLS and not re.search("[A-Z]", pattern.sub("", page))
        if is_headed or ((pattern is _START or is_all_there_is) and len(longest) >= _FEWEST_STARTS):
            return longest
    return []


def _starts(page: str) -> dict[str, int]:
    starts: dict[str, int] = {}
    for entry in _start_entries(page):
        start, count = entry[1], int(entry[2])
        if starts.setdefault(start, count) != count:
            raise sums_disagree(f"the two-letter list gives {start} two counts")
    return {start: count for start, count in starts.items() if count}


def _rows(tokens: list[str]) -> Iterator[_Row]:
    """Every label that has counts after it."""
    place = 0
    for are_cells, run in groupby(tokens, lambda token: bool(_CELL.fullmatch(token))):
        cells = list(run)
        label = tokens[place - 1] if place else ""
        if are_cells and len(cells) > 1 and (label == _SUM or _is_letter(label)):
            yield _Row(place - 1, label, [0 if cell == "-" else int(cell) for cell in cells])
        place += len(cells)


def _grid_rows(tokens: list[str]) -> list[_Row]:
    """The longest unbroken run of rows, down to the row of sums."""
    runs: list[list[_Row]] = []
    for row in _rows(tokens):
        if not runs or row.place != runs[-1][-1].end or runs[-1][-1].label == _SUM:
            runs.append([])
        runs[-1].append(row)
    return max((run for run in runs if len(run) > 1), key=len, default=[])


def _grid(tokens: list[str], can_be_checked: bool) -> dict[tuple[str, int], int]:
    rows = _grid_rows(tokens)
    if not rows:
        return {}
    above = tokens[: rows[0].place]
    has_sums = above[-1:] == [_SUM]
    width = len(rows[0].cells)
    # Numbers in the text after the grid run on into its last row.
    sums = rows.pop().cells[:width] if rows[-1].label == _SUM else None
    _check_rows(rows, has_sums)
    lengths = _lengths(above[:-1] if has_sums else above, width - has_sums)
    if sums is None and has_sums and not can_be_checked:
        raise InputError("The grid stops short: copy it down to its last row, which starts with Σ.")
    for column, (length, stated) in enumerate(zip([*lengths, None], sums or [], strict=False)):
        if (total := sum(row.cells[column] for row in rows)) != stated:
            name = f"column for {length} letters" if length else "last column"
            raise sums_disagree(f"the grid's {name} adds up to {total}, not {stated}")
    return {
        (row.label, length): count
        for row in rows
        for length, count in zip(lengths, row.cells, strict=False)
        if count
    }


def _check_rows(rows: list[_Row], has_sums: bool) -> None:
    first = rows[0]
    if len({row.label for row in rows}) < len(rows):
        raise InputError("The grid has two rows for one letter.")
    for row in rows:
        if len(row.cells) != len(first.cells):
            raise InputError(
                f"The grid's row for {row.label} has {len(row.cells)} cells, "
                f"but its row for {first.label} has {len(first.cells)}."
            )
        *counts, stated = row.cells
        if has_sums and sum(counts) != stated:
            raise sums_disagree(f"the row for {row.label} adds up to {sum(counts)}, not {stated}")


def _lengths(above: list[str], columns: int) -> list[int]:
    """The column headings: the last numbers before the first row."""
    lengths = [int(token) for token in above[-columns:] if re.fullmatch("[0-9]{1,4}", token)]
    if len(lengths) < columns or any(left >= right for left, right in pairwise(lengths)):
        raise InputError("The grid lacks its top line: copy it from the word lengths down.")
    if lengths[0] > MIN_LENGTH and above[-columns - 1 : -columns] == [str(lengths[0] - 1)]:
        raise InputError("The grid has more lengths than cells: put a dash in each empty cell.")
    return lengths
