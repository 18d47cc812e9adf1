"""What a text is. Each format gives all that the text may be, the likeliest first, or nothing."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from wordhive.bee.hive import CELLS, Hive
from wordhive.errors import InputError, quoted
from wordhive.intake.bee import seen as bee
from wordhive.intake.bee.found_words import (
    are_a_bees,
    fitting_words,
    hive_of_found,
    parse_words,
)
from wordhive.intake.bee.hints import hive_shown, looks_like_hints, parse_hints
from wordhive.intake.bee.hive import letters_of, parse_hive
from wordhive.intake.bee.past_bees import looks_like_past_bees, read_past_bees
from wordhive.intake.bee.past_day import hives_of, past_day, says, stated_day
from wordhive.intake.bee.rank import with_rank_of_page
from wordhive.intake.exported import read_export
from wordhive.intake.items import Item, Past, PastPuzzles, WordleHistory, WordOrHive
from wordhive.intake.messages import SHARE, messages
from wordhive.intake.text import Text
from wordhive.intake.wordle import seen as wordle
from wordhive.intake.wordle.chats import read_chat
from wordhive.intake.wordle.past_answers import read_past_answers
from wordhive.intake.wordle.rows import parse_rows
from wordhive.intake.wordle.shares import LONGEST_MESSAGE, parse_share
from wordhive.intake.wordle.statistics import read_statistics
from wordhive.tables.json_values import is_json
from wordhive.wordle.colours import MAX_GUESSES
from wordhive.wordle.variants import WORDLE
from wordhive.words.bundled import load_bundled

_MANY_WORDS = 100
_NEARLY_ALL = 0.8
_LONGEST_RECORD = 300
_FIVE_LETTERS = re.compile(r"\b[A-Za-z]{5}\b")
_COUNTED_WORD = re.compile(r"[^\W\d]+(?:[ \t,;:]+| - )[\d.]+")


def recognise(text: Text) -> list[Item]:
    """Raises InputError, with the likeliest cause, if it has no place."""
    for read in FORMATS:
        if items := read(text):
            return items
    if text.file and text.found_count is None:
        return [text.as_list]  # Whose reader says what is wrong with it.
    raise InputError(_why_unplaced(text))


def recognise_page(text: Text) -> list[Item]:
    """Of a picture's text, only what is checked by its own sums or its own hive is taken."""
    is_past = says("yesterday", text.start) or text.dates
    return _hints(text) or [it for it in _past_day(text) if is_past and it.kind == "bees"]


def _export(text: Text) -> list[Item]:
    account = read_export(text.whole, text.context.wordle_day, text.job)
    return [Past(account)] if account else []


def _results(text: Text) -> list[Item]:
    """A message with one share and its squares goes to the board instead."""
    account = read_chat(text.whole, text.context.wordle_day, text.job)
    is_short = len(text.whole) <= LONGEST_MESSAGE
    is_for_the_board = is_short and all(post.share.has_squares for post in account.taken)
    if is_for_the_board and len(SHARE.findall(text.whole)) < 2:
        return []
    return [Past(account)] if account.taken or account.skipped[1:] else []


def _statistics(text: Text) -> list[Item]:
    statistics = read_statistics(text.start, text.context.wordle_day)
    return [statistics] if statistics else []


def _past_bees(text: Text) -> list[Item]:
    if not looks_like_past_bees(text.whole):
        return []
    # One day's page needs no line of letters, and may be found words, so it has its own reader.
    is_one_page = "{" not in text.whole and len(text.dates) == 1
    if is_one_page and (_past_day(text) or _found_words(text) or text.found_count):
        return []
    account = read_past_bees(text.whole, text.context.bee_day, text.job)
    return [PastPuzzles(text.file.name if text.file else "Pasted puzzles", account)]


def _share(text: Text) -> list[Item]:
    if _is_a_word_a_line(text):
        return []
    seen = parse_share(text.whole, text.context.wordle_day, text.context.guess_list.spelling)
    if not seen:
        return []
    senders = (it.sender for it in messages(text.whole[:LONGEST_MESSAGE]) if SHARE.search(it.text))
    return [replace(seen, player=next(senders, None))]


def _long_text(text: Text) -> list[Item]:
    if len(text.start) == len(text.whole):
        return []
    return (_dated_answers(text) if text.dates else []) or [text.as_list]


def _rows(text: Text) -> list[Item]:
    seen = not _is_a_word_a_line(text) and parse_rows(text.whole, text.context.guess_list.spelling)
    return [seen] if seen else []


def _hints(text: Text) -> list[Item]:
    if _is_a_word_a_line(text) or is_json(text.whole) or not looks_like_hints(text.whole):
        return []
    hints = parse_hints(text.whole)
    # "Words: 20" alone may as well head a list.
    return [bee.Seen(hints.hive, hints=hints)] if hints.letters or hints.points else []


def _hive(text: Text) -> list[Item]:
    if not (hive := parse_hive(text.as_bee_plays_it)):
        return []
    is_word = bool(text.words) and text.words[0] in load_bundled("standard")
    others = [*(_found_words(text) if is_word else []), *_guesses(text)]
    if is_word and text.context.has_progress and not others:
        return [WordOrHive(hive.letters)]
    return [*others, bee.Seen(hive)]


def _past_day(text: Text) -> list[Item]:
    """A list that names no day may as well be the player's own words."""
    context, found, is_yesterdays = text.context, _found_words(text), says("yesterday", text.start)
    in_play = context.hive, context.hives_played.get(context.bee_day)
    if found and found[0].hive and found[0].hive in in_play and not is_yesterdays:
        return []
    yesterday = context.bee_day - timedelta(days=1)
    played = {**context.hives_played, **({yesterday: context.hive} if context.hive else {})}
    account = past_day(text.whole, played, context.bee_day)
    if account is None:
        return []
    if not account.taken:
        return [PastPuzzles("Today's answers", account)]
    (lesson,) = account.taken
    past = PastPuzzles(f"Answers for {lesson.letters}", account)
    hive, todays = Hive(lesson.letters), context.hives_played.get(context.bee_day)
    if is_yesterdays or stated_day(text.whole, yesterday):
        return [past, *(found if context.hive and context.hive.same_puzzle(hive) else [])]
    was_played = any(map(hive.same_puzzle, context.hives_played.values()))
    own = bee.Seen(hive, found=tuple(sorted(lesson.accepted)))
    may_be_own = not lesson.complete if was_played else not todays
    return [past, own] if may_be_own else [past]


def _bee_page(text: Text) -> list[Item]:
    found = _found_words(text) if text.found_count else []
    return [with_rank_of_page(seen, text.start) for seen in found]


def _dated_answers(text: Text) -> list[Item]:
    history = _past_answers(text) if text.found_count is None else None
    if not (history and history.is_dated):
        return []
    dated = sum(bool(answer.day) for answer in history.account.taken)
    return [history] if 2 * dated >= len(history.account.taken) else [history, text.as_list]


def _bare_words(text: Text) -> list[Item]:
    """Found words, guesses, past answers and lists all look alike, so each that fits is given."""
    if text.found_count is not None:
        return []
    found = _found_words(text)
    items: list[Item] = [*found, *_guesses(text)]
    is_unasked_for = text.file and found and not text.context.hive
    if _is_words_with_counts(text) or is_unasked_for:
        return [*items, text.as_list]
    if items:
        return items
    history = list(filter(None, [_past_answers(text)]))
    if text.file:
        return [text.as_list, *history]
    return [*history, text.as_list] if _is_a_list(text) else [*history]


FORMATS: tuple[Callable[[Text], list[Item]], ...] = (
    # These have marks that nothing else has, and hold rows, letters and words that would mislead.
    _export,
    _results,
    _past_bees,
    _share,
    _statistics,
    # No puzzle's page is this long, so the formats below need not bear more.
    _long_text,
    # Rows and hints have words among them.
    _rows,
    _hints,
    # Seven letters may be a word too, which it offers as well.
    _hive,
    # The game's page may show yesterday's answers under the player's own words.
    _past_day,
    _bee_page,
    # Dates settle what five-letter words are. What is left has only its words to go by.
    _dated_answers,
    _bare_words,
)


def _found_words(text: Text) -> list[bee.Seen]:
    """Of a hive that was played lately or, while one is yet to be set, of any."""
    context, page = text.context, text.as_bee_plays_it
    words = text.words if page is text.start else parse_words(page)
    for hive in filter(None, (context.hive, *list(context.hives_played.values())[:2])):
        if fitting := fitting_words(words, hive):
            return [bee.Seen(hive, "", None, *fitting, text.found_count)]
    is_enough = text.found_count or len(words) > 2
    has_a_hive = context.hive and context.bee_day in context.hives_played
    if has_a_hive or not (is_enough and are_a_bees(words)):
        return []
    its_hive = hive_of_found(words, hive_shown(page))
    return [bee.Seen(its_hive, found=tuple(words), stated_count=text.found_count)]


def _guesses(text: Text) -> list[Item]:
    rules, lexicon = text.context.rules, text.context.guess_list
    if not 0 < len(text.words) <= rules.guesses or set(map(len, text.words)) != {rules.length}:
        return []
    guesses = tuple(map(lexicon.spelling.played, text.words))
    are_words = 2 * sum(guess in lexicon for guess in guesses) > len(guesses)
    return [wordle.Seen.of_words(guesses)] if are_words else []


def _past_answers(text: Text) -> WordleHistory | None:
    context, is_short = text.context, len(text.start) == len(text.whole)
    words = len(text.words) if is_short else 0
    if words > WORDLE.number_on(context.wordle_day) + 1 and not re.search(r"\d", text.whole):
        return None
    try:
        account = read_past_answers(text.whole, context.wordle_day, context.column)
    except InputError:
        if _is_dated_words(text):  # Its fault must not turn it into a word list.
            raise
        return None
    is_dated = any(answer.day for answer in account.taken) or _is_dated_words(text)
    is_only_answers = len(account.taken) > max(MAX_GUESSES, _NEARLY_ALL * words)
    return WordleHistory(account, is_dated) if is_dated or is_only_answers else None


def _is_a_word_a_line(text: Text) -> bool:
    """A long list, whatever its title or a stray line looks like."""
    lines = text.lines
    words = sum(bool(_COUNTED_WORD.fullmatch(it)) or (it.isalpha() and len(it) > 2) for it in lines)
    return words >= max(_MANY_WORDS, _NEARLY_ALL * len(lines))


def _is_dated_words(text: Text) -> bool:
    """Whether dates run all through it, with a five-letter word for most."""
    dates = len(text.dates)
    is_table = dates > 1 and dates * _LONGEST_RECORD >= len(text.start)
    return is_table and len(_FIVE_LETTERS.findall(text.start)) > dates / 2


def _is_words_with_counts(text: Text) -> bool:
    """Two lines or more, which are all of it but for a header."""
    counted = sum(bool(_COUNTED_WORD.fullmatch(line)) for line in text.lines)
    return counted >= max(2, len(text.lines) - 1)


def _is_a_list(text: Text) -> bool:
    """Many words, and not prose: that repeats its short words, and a list never does."""
    tokens = text.start.split()
    has_no_repeats = len(set(tokens)) >= 0.95 * len(tokens)
    return len(text.words) >= _MANY_WORDS and (len(text.lines) >= _MANY_WORDS or has_no_repeats)


def _why_unplaced(text: Text) -> str:
    if len(letters := letters_of(text.start)) == CELLS:
        return f"{quoted(letters)} is not a hive: its seven letters must all differ."
    if text.found_count is not None and not (text.found_count and text.words):
        return "This Spelling Bee page has no found words yet."
    has_few_letters = len(text.words) > 2 and len(set("".join(text.words))) <= CELLS
    if text.found_count or hives_of(text.words) or has_few_letters:
        fault = (
            "they do not fit the letters in the hive" if text.context.hive else "the hive is empty"
        )
        return f"These look like Spelling Bee words, but {fault}."
    return f"{quoted(text.start.strip())} is not a puzzle, hints, found words or a word list."
