"""The lines of a page that hold nothing but a hive's words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from wordhive.bee.hive import MIN_LENGTH
from wordhive.screenshots.boxes import Box
from wordhive.screenshots.text.model import spellings
from wordhive.screenshots.text.page import Line, Page, are_capitalised, gaps

_LIKELY, _SURE = 0.1, 0.9  # The chance that a reading needs: of a known word, and of any other.
_LEGIBLE = 10  # In fewer pixels of height, the model is sure of its slips too.
# Where the model misses a space, a capital shows it.
_TOKEN = re.compile(r"[A-Z][a-z]{3,}(?=[A-Z][a-z])|[^\s,;·•✓✔√()]+")
_LABEL = re.compile(r"(?i).*\b(?:words|found)\b[^:]*:")
FURNITURE = re.compile(
    r"(?i)\b(?:beginner|good|moving|solid|nice|great|amazing|genius|queen|awesome|pangram|delete"
    r"|enter|shuffle|submit|clear|reset|share|hints?|help|info|menu|more|stats|rules|home|none)\b"
)


@dataclass(frozen=True)
class Entry:
    line: Line
    words: list[str]
    is_doubtful: bool
    """Whether it might as well be a rank, a button, a score or a slip."""


def entries(
    lines: list[Line], page: Page, hive: str, is_word: Callable[[str], bool]
) -> Iterator[Entry]:
    """Those lines whose whole words nearly all fit the hive, or are words at all if it is ""."""
    letters = hive or ascii_uppercase
    tokens = {line: _whole_tokens(line, page) for line in lines}
    texts = [token[0] for line in lines for token in tokens[line]]
    is_capitalised = are_capitalised([text for text in texts if set(text.upper()) <= set(letters)])

    def read(line: Line, token: re.Match[str]) -> str:
        """The likeliest known word, or else one that is read surely, or else nothing."""
        steps = [-1, *line.steps, len(line.odds)]
        chances = spellings(line.odds[steps[token.start()] + 1 : steps[token.end() + 1]], letters)
        start = "I" if is_capitalised and token[0].startswith("l") else ""
        fit = [w for w in chances if len(w) >= MIN_LENGTH and hive[:1] in w and w.startswith(start)]
        known = [word for word in fit if chances[word] >= _LIKELY and is_word(word)]
        sure = [word for word in fit if chances[word] >= _SURE and line.box.height >= _LEGIBLE]
        return max(known or sure, key=chances.__getitem__, default="")

    for line in lines:
        words = [
            word for token in tokens[line] if token[0].isalnum() and (word := read(line, token))
        ]
        if words and len(words) >= 0.75 * len(tokens[line]):
            is_plain = any(is_word(word) and not FURNITURE.match(word) for word in words)
            is_score = len(words) == 1 and bool(re.search(r"(?<![(\w])\d", line.text))
            yield Entry(line, words, is_score or not is_plain)


def icons_after(box: Box, page: Page) -> list[Box]:
    """The small marks to the right of a line, such as the arrow that opens a strip of words."""
    small = (line.box for line in page.lines if line.box.width < 2 * box.height)
    after = (icon for icon in small if icon.x > box.x + box.width / 2 and gaps(icon, box)[1] < 0)
    return [icon for icon in after if not page.parts(box, icon)]


def _whole_tokens(line: Line, page: Page) -> list[re.Match[str]]:
    """Without a label, numbers and bullets, or a word that may be cut at either end."""
    label, box = _LABEL.match(line.text), line.box
    ink, darkest = abs(line.picture - np.median(line.picture)), np.ptp(line.picture)
    is_whole = _ends_in_spaced_dots(ink > 0.2 * darkest)
    text = line.text.rstrip(".…") if is_whole else line.text
    tokens = list(_TOKEN.finditer(text, label.end() if label else 0))
    # Whatever cuts a line, such as another window or the picture's edge, leaves it no margin.
    height = len(line.picture)
    band, margin = ink[height // 3 : -height // 3], max(height // 6 - 1, 1)
    is_inked = band > 0.35 * darkest
    # A full strip runs up to its arrow, and may fade out with no ellipsis.
    meets_arrow = any(gaps(icon, box)[0] < 3 * box.height for icon in icons_after(box, page))
    if not is_whole and (is_inked[:, -margin:].any() or (meets_arrow and len(tokens) > 2)):
        tokens = tokens[:-1]
    elif len(tokens) > 3 and len(tokens[-1][0]) == 1:  # The arrow was read as a letter.
        tokens = tokens[:-2]
    if is_inked[:, :margin].any():
        tokens = tokens[1:]
    return [token for token in tokens if re.fullmatch(r"(?:[^.…]*[^\W\d]){2}[^.…]*", token[0])]


def _ends_in_spaced_dots(is_inked: NDArray[np.bool_]) -> bool:
    """Whether a space comes before an ellipsis. The model often reads neither."""
    height, inked = len(is_inked), np.flatnonzero(is_inked.any(axis=0))
    last_letter = np.flatnonzero(is_inked[: height // 2].any(axis=0)).max(initial=0)
    spaces = np.diff(inked) - 1
    after = spaces[inked[1:] > last_letter].max(initial=0)
    return bool(after > max(0.22 * height, spaces.max(initial=0) / 2))
