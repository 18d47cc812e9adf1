"""What a piece of text is. Where it could be two things, both are given."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from wordhive.bee.hive import CELLS, Hive
from wordhive.errors import InputError, quoted
from wordhive.intake.account import Account
from wordhive.intake.bee.found_words import (
    MAX_CHARACTERS,
    fit_one_hive,
    parse_words,
    stated_count,
    without_hive,
)
from wordhive.intake.bee.hints import looks_like_hints, parse_hints
from wordhive.intake.bee.past_day import hives_of, past_day, says, stated_day
from wordhive.intake.items import (
    ColouredRows,
    FoundWords,
    Guesses,
    Item,
    PastPuzzles,
    WordleHistory,
    WordList,
    WordOrHive,
)
from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.intake.wordle.rows import parse_rows
from wordhive.intake.wordle.shares import parse_shared
from wordhive.tables.dates import split_dates
from wordhive.tables.json_values import is_json
from wordhive.wordle.colours import MAX_GUESSES
from wordhive.wordle.variants import WORDLE
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals
from wordhive.words.lexicon import Lexicon
from wordhive.words.spelling import AS_WRITTEN, Spelling

_MANY_WORDS = 100
_NEARLY_ALL = 0.8
_LONGEST_HIVE = 100
_LONGEST_RECORD = 300
_FIVE_LETTERS = re.compile(r"\b[A-Za-z]{5}\b")
_COUNTED_WORD = re.compile(r"^[^\W\d]+(?:[ \t,;:]+| - )[\d.]+\s*$", re.MULTILINE)
_HIVE_PUNCTUATION = re.compile(r"[\s,;.:/|*\"'()\[\]-]")
_MARKED_CENTRE = re.compile(r"[(\[*]([^\W\d_])[)\]*]")


@dataclass(frozen=True)
class Context:
    """What is open in the window, and which puzzles are today's."""

    hive: Hive | None
    guess_list: Lexicon
    guess_length: int
    wordle_day: date
    bee_day: date
    has_progress: bool = False
    """Whether another hive would take the place of found words."""
    hives_played: Mapping[date, Hive] = field(default_factory=dict)
    """Today's, and those of the days next to it."""
    bee_spelling: Spelling = AS_WRITTEN
    column: int | None = None
    """The user's answer to an `UnclearColumnError`."""


def recognise(text: str, context: Context) -> list[Item]:
    """Each thing that the text may be, the likeliest first: none if it has no place."""
    if len(text) > MAX_CHARACTERS:
        history = _history(text, [], context) if split_dates(text[:MAX_CHARACTERS])[0] else []
        return history if _is_dated(history) else [WordList(text)]
    if not _is_a_word_a_line(text) and (item := _game_or_hints(text, context)):
        return [item]
    words = parse_words(text)
    played = text if context.bee_spelling == AS_WRITTEN else context.bee_spelling.played(text)
    found, guesses = _found_words(played, context.hive), _guesses(words, context)
    if hive := _hive(played):
        is_word = bool(words) and words[0] in load_bundled("standard")
        if is_word and context.has_progress and not guesses and not found:
            return [WordOrHive(hive)]
        return [*(found if is_word else []), *guesses, hive]
    if (not found or says("yesterday", text)) and (past_bee := _past_bee(text, context)):
        return [*past_bee, *found]
    if stated_count(text) is not None:
        return found
    history = _history(text, words, context)
    if _is_dated(history):
        return history
    if _is_words_with_counts(text):
        return [*found, *guesses, WordList(text)]
    lists = [WordList(text)] if _is_list(text, words) else []
    return [*found, *guesses] or [*history, *lists]


def why_unplaced(text: str, context: Context) -> str:
    letters = _HIVE_PUNCTUATION.sub("", capitals(text[:_LONGEST_HIVE]))
    if letters.isalpha() and len(letters) == CELLS:
        return f"{quoted(letters)} is not a hive: its seven letters must all differ."
    words = parse_words(text)
    if stated_count(text) is not None and not words:
        return "This Spelling Bee page has no found words yet."
    if stated_count(text) or hives_of(words) or (len(words) > 2 and fit_one_hive(words)):
        fault = "they do not fit the letters in the hive" if context.hive else "the hive is empty"
        return f"These look like Spelling Bee words, but {fault}."
    return f"{quoted(text.strip())} is not a puzzle, hints, found words or a word list."


def _is_a_word_a_line(text: str) -> bool:
    """A long list, whatever its title or a stray line looks like."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    words = sum(bool(_COUNTED_WORD.match(it)) or (it.isalpha() and len(it) > 2) for it in lines)
    return words >= max(_MANY_WORDS, _NEARLY_ALL * len(lines))


def _game_or_hints(text: str, context: Context) -> Item | None:
    spelling = context.guess_list.spelling
    if shared := parse_shared(text, context.wordle_day, spelling):
        return shared
    if rows := parse_rows(text, spelling):
        return ColouredRows(rows.taken, rows.skipped) if isinstance(rows, Account) else rows
    # "Words: 20" alone may as well head a list.
    may_be_hints = looks_like_hints(text) and not is_json(text)
    if may_be_hints and ((hints := parse_hints(text)).letters or hints.points):
        return hints
    return None


def _hive(text: str) -> Hive | None:
    """Seven letters, the centre first unless one is in brackets or between stars."""
    if len(text) > _LONGEST_HIVE:
        return None
    tokens = [token for token in _HIVE_PUNCTUATION.split(capitals(text)) if token]
    centre = "".join(_MARKED_CENTRE.findall(capitals(text))[:1])
    is_phrase = not centre and sum(len(token) > 1 for token in tokens) > 1
    with suppress(InputError):
        return None if is_phrase else Hive.parse(centre + "".join(tokens).replace(centre, "", 1))
    return None


def _found_words(text: str, hive: Hive | None) -> list[Item]:
    if not hive:
        return []
    words = without_hive(parse_words(text), hive)
    fitting = tuple(filter(hive.allows, words))
    strays = tuple(word for word in words if not hive.allows(word))
    has_one_stray = len(strays) == 1 and len(fitting) > 1
    if fitting and (has_one_stray or len(fitting) >= _NEARLY_ALL * len(words)):
        return [FoundWords(fitting, strays, stated_count(text))]
    return []


def _past_bee(text: str, context: Context) -> list[Item]:
    """A list that names no day may as well be the player's own words, from today's hive."""
    yesterday = context.bee_day - timedelta(days=1)
    account = past_day(text, {yesterday: context.hive} if context.hive else {}, context.bee_day)
    if account is None:
        return []
    if not account.taken:
        return [PastPuzzles("Today's answers", account)]
    (lesson,) = account.taken
    hive, todays = Hive(lesson.letters), context.hives_played.get(context.bee_day)
    past = PastPuzzles(f"Answers for {lesson.letters}", account)
    own = FoundWords(tuple(sorted(lesson.accepted)), hive=hive)
    if says("yesterday", text) or stated_day(text, yesterday):
        return [past]
    if todays:
        return [own if todays.same_puzzle(hive) else past]
    return [past] if any(map(hive.same_puzzle, context.hives_played.values())) else [past, own]


def _is_dated(items: list[Item]) -> bool:
    return any(isinstance(item, WordleHistory) and item.is_dated for item in items)


def _guesses(words: list[str], context: Context) -> list[Item]:
    if not 0 < len(words) <= MAX_GUESSES or {len(w) for w in words} != {context.guess_length}:
        return []
    guesses = tuple(map(context.guess_list.spelling.played, words))
    listed = sum(guess in context.guess_list for guess in guesses)
    return [Guesses(guesses)] if 2 * listed > len(guesses) else []


def _history(text: str, words: list[str], context: Context) -> list[Item]:
    """Past answers, or also a list if dates do not settle it."""
    outnumber_games = len(words) > WORDLE.number_on(context.wordle_day) + 1
    if outnumber_games and not re.search(r"\d", text):
        return []
    try:
        account = read_past_answers(text, context.wordle_day, context.column)
    except InputError:
        if _is_dated_words(text[:MAX_CHARACTERS]):  # Its fault must not turn it into a word list.
            raise
        return []
    answers, dated = len(account.taken), sum(bool(answer.day) for answer in account.taken)
    history = WordleHistory(account, is_dated=dated > 0 or _is_dated_words(text[:MAX_CHARACTERS]))
    if history.is_dated:
        return [history] if 2 * dated >= answers else [history, WordList(text)]
    return [history] if answers > MAX_GUESSES and answers >= _NEARLY_ALL * len(words) else []


def _is_dated_words(text: str) -> bool:
    """Whether dates run all through it, with a five-letter word for most."""
    dates = len(split_dates(text)[0])
    is_table = dates > 1 and dates * _LONGEST_RECORD >= len(text)
    return is_table and len(_FIVE_LETTERS.findall(text)) > dates / 2


def _is_words_with_counts(text: str) -> bool:
    """Two lines or more, which are all of it but for a header."""
    return len(_COUNTED_WORD.findall(text)) >= max(2, len(text.strip().splitlines()) - 1)


def _is_list(text: str, words: list[str]) -> bool:
    """Many words, and not prose: that repeats its short words, and a list never does."""
    tokens = text.split()
    return len(words) >= _MANY_WORDS and (
        len(text.splitlines()) >= _MANY_WORDS or len(set(tokens)) >= 0.95 * len(tokens)
    )
