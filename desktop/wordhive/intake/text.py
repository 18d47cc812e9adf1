"""What a piece of text is. Where it could be two things, both are given."""

import re
from contextlib import suppress
from dataclasses import dataclass

from wordhive.bee.hints_page import looks_like_hints, parse_hints
from wordhive.bee.hive import CELLS, Hive
from wordhive.bee.pasted_words import parse_words
from wordhive.errors import InputError, quoted
from wordhive.intake.items import (
    ColouredRows,
    FoundWords,
    Guesses,
    Item,
    WordleHistory,
    WordList,
    WordOrHive,
)
from wordhive.wordle.colours import COLOUR_NAMES, MAX_GUESSES, Row
from wordhive.wordle.dates import take_dates
from wordhive.wordle.history import parse_past_answers
from wordhive.wordle.sharing import parse_shared
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals
from wordhive.words.lexicon import Lexicon

LONGEST_PUZZLE_TEXT = 200_000
"""Anything longer can only be a word list."""

_MANY_WORDS = 100
_NEARLY_ALL = 0.8
_ROW = re.compile(r"\b([^\W\d_]{4,11})(?: ?= ?(\w+)|[ \t:,;]+([BYG]{4,11})\b)")
_FIVE_LETTERS = re.compile(r"\b[A-Za-z]{5}\b")
_HIVE_PUNCTUATION = re.compile(r"[\s,;.:/|*\"'()\[\]-]")
_MARKED_CENTRE = re.compile(r"[(\[*]([^\W\d_])[)\]*]")


@dataclass(frozen=True)
class Context:
    """What is open in the window."""

    hive: Hive | None
    guess_list: Lexicon
    guess_length: int
    has_progress: bool = False
    """Whether another hive would take the place of found words."""


def recognise(text: str, context: Context) -> list[Item]:
    """Each thing that the text may be: none if it has no place."""
    if len(text) > LONGEST_PUZZLE_TEXT:
        return [WordList(text)]
    if not _is_a_word_a_line(text) and (item := _game_or_hints(text)):
        return [item]
    words = parse_words(text)
    found, guesses = _found_words(words, context.hive), _guesses(words, context)
    if hive := _hive(text):
        is_word = bool(words) and words[0] in load_bundled("standard")
        if is_word and context.has_progress and not (found or guesses):
            return [WordOrHive(hive)]
        return [*(found if is_word else []), *guesses, hive]
    history = _history(text, words)
    if any(answer.day for item in history for answer in item.answers):
        return [*history]
    if found or guesses:
        return [*found, *guesses]
    return [*history, *([WordList(text)] if _is_list(text, words) else [])]


def why_unplaced(text: str) -> str:
    letters = _HIVE_PUNCTUATION.sub("", capitals(text[:100]))
    if letters.isalpha() and len(letters) == CELLS:
        return f"{quoted(letters)} is not a hive: its seven letters must all differ."
    words = parse_words(text)
    if len(words) > 2 and len(set("".join(words))) <= CELLS:
        return "These look like Spelling Bee words, but they do not fit the letters in the hive."
    return f"{quoted(text.strip())} is not a puzzle, hints, found words or a word list."


def _is_a_word_a_line(text: str) -> bool:
    """A long list, whatever its title or a stray line looks like."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    words = sum(line.isalpha() and len(line) > 2 for line in lines)
    return words >= max(_MANY_WORDS, _NEARLY_ALL * len(lines))


def _game_or_hints(text: str) -> Item | None:
    if shared := parse_shared(text):
        return shared
    if rows := _coloured_rows(text):
        return ColouredRows(rows)
    # "Words: 20" alone may as well head a list.
    if looks_like_hints(text) and ((hints := parse_hints(text)).letters or hints.points):
        return hints
    return None


def _coloured_rows(text: str) -> tuple[Row, ...]:
    rows = [
        f"{guess}={after_equals or after_space}"
        for guess, after_equals, after_space in _ROW.findall(capitals(text))
        if len(after_space) == len(guess) or _looks_like_colours(after_equals)
    ]
    # One such pair amid much else is an accident, as in a list of words and their meanings.
    return tuple(map(Row.parse, rows)) if 8 * len(rows) >= len(text.split()) else ()


def _looks_like_colours(text: str) -> bool:
    """A slip or two still counts, so that it is named and its row is not silently dropped."""
    return 2 * sum(letter in COLOUR_NAMES for letter in text) > len(text)


def _hive(text: str) -> Hive | None:
    """Seven letters, the centre first unless one is in brackets or between stars."""
    if len(text) > 100:
        return None
    tokens = [token for token in _HIVE_PUNCTUATION.split(capitals(text)) if token]
    centre = "".join(_MARKED_CENTRE.findall(capitals(text))[:1])
    is_phrase = not centre and sum(len(token) > 1 for token in tokens) > 1
    with suppress(InputError):
        return None if is_phrase else Hive.parse(centre + "".join(tokens).replace(centre, "", 1))
    return None


def _found_words(words: list[str], hive: Hive | None) -> list[Item]:
    fitting = tuple(word for word in words if hive and hive.allows(word))
    if not fitting or len(fitting) < min(_NEARLY_ALL * len(words), max(2, len(words) - 1)):
        return []
    return [FoundWords(fitting, tuple(word for word in words if word not in set(fitting)))]


def _guesses(words: list[str], context: Context) -> list[Item]:
    if not 0 < len(words) <= MAX_GUESSES or {len(w) for w in words} != {context.guess_length}:
        return []
    listed = sum(word in context.guess_list for word in words)
    return [Guesses(tuple(words))] if 2 * listed > len(words) else []


def _history(text: str, words: list[str]) -> list[WordleHistory]:
    try:
        answers = parse_past_answers(text)
    except InputError:
        # One mistyped answer is named, and does not turn a history into a word list.
        lines = text.splitlines()
        dated = sum(
            bool(take_dates(line[:200])[0] and _FIVE_LETTERS.search(line)) for line in lines
        )
        if 2 * dated >= len(lines) > 2:
            raise
        return []
    is_dated = any(answer.day for answer in answers)
    is_all_of_it = len(answers) > MAX_GUESSES and len(answers) >= _NEARLY_ALL * len(words)
    return [WordleHistory(tuple(answers))] if is_dated or is_all_of_it else []


def _is_list(text: str, words: list[str]) -> bool:
    """Many words, and not prose: that repeats its short words, and a list never does."""
    tokens = text.split()
    return len(words) >= _MANY_WORDS and (
        len(text.splitlines()) >= _MANY_WORDS or len(set(tokens)) >= 0.95 * len(tokens)
    )
