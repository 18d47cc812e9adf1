"""Which cells of a table are its words: a column that is named, or the one that fits, or all.

Where a row could as well be a word and its meaning as two words, the user is asked, since either
guess would look like success.
"""

import re
from collections import Counter
from collections.abc import Sequence

from wordhive.errors import UnclearColumnError, quoted
from wordhive.phrases import counted, listed
from wordhive.tables.rows import DELIMITERS, SPACE, WHOLE_LINE, Row
from wordhive.words.reading import cells, vocabulary
from wordhive.words.reading.cells import filled, is_number, is_word, most, nearly_all, share
from wordhive.words.reading.entries import NoListError, UnreadableError

EVERY_CELL = -1
_SEVERAL = 6
"""Enough rows for their order to be more than chance, or cells for a row to be no table's."""
_SMALL_WORDS, _FULL_STOPS = 0.1, 0.04
"""Prose has more of these, as a share of its words."""
_SENTENCE_END = re.compile(r"\w\w[.!?]$")


def choose_column(labels: Row, rows: Sequence[Row], separator: str, column: int | None) -> int:
    """The place of the words in each row, or EVERY_CELL. The user's `column` is counted from 1."""
    if column is not None:
        if not 0 <= column <= (width := max(map(len, rows))):
            raise UnreadableError(f"has no column {column}: it has {counted(width, 'column')}.")
        return column - 1
    named = 0 if separator == WHOLE_LINE else named_column(labels, rows)
    return _fitting_column(rows, separator) if named is None else named


def named_column(labels: Row, rows: Sequence[Row]) -> int | None:
    for names in (vocabulary.WORD_LABELS, vocabulary.LOOSE_WORD_LABELS):
        for place, text in enumerate(labels):
            if vocabulary.label(text) in names and _purity(rows, place) >= cells.MOST:
                return place
    return None


def is_explained(row: Row) -> bool:
    """Whether what follows a word is plainly about it: `AA lava`, `apple (n.)`, `cat a pet`."""
    return len(row) > 1 and (
        (len(row[0]) > 1 and row[0].isupper() and not " ".join(row).isupper())
        or row[1].lower().rstrip(".") in vocabulary.DEFINITION_OPENERS
        or row[1][0] in "([{</-–—="
    )


def columns_caution(rows: Sequence[Row]) -> str:
    """A warning if every cell is taken, though only one of the even columns may be meant."""
    widths, words = {len(filled(row)) for row in rows}, [it for row in rows for it in filled(row)]
    is_table = len(rows) > 1 and len(widths) == 1 and min(widths) > 1
    is_doubtful = is_table and not cells.are_sorted(words) and len(set(map(len, words))) > 1
    return f"All {min(widths)} columns are taken as words." if is_doubtful else ""


def unclear(rows: Sequence[Row], separator: str, places: Sequence[int] = ()) -> UnclearColumnError:
    example = _example(rows, separator)
    columns = [place + 1 for place in places or _columns_of_words(rows)]
    doubt = f"{example} could be several words, or one and something about it"
    if places:
        doubt = f"columns {listed(map(str, columns))} could each be the words, as in {example}"
    return UnclearColumnError(f"is ambiguous: {doubt}.", rows, [*columns, EVERY_CELL + 1])


def _fitting_column(rows: Sequence[Row], separator: str) -> int:
    places = _columns_of_words(rows)
    if not places:
        raise NoListError(f"no column holds words, in lines like {_example(rows, separator)}")
    first = places[0]
    texts = [[cell for cell in filled(row[first:]) if not is_number(cell)] for row in rows]
    beside = [cell for text in texts for cell in text[1:]]
    if not beside or (cells.are_tags(beside) and len(beside) <= 2 * len(rows)):
        return first
    if separator == SPACE:
        return first if _are_headwords(list(filter(None, texts))) else _every_cell(rows, separator)
    # Scrabble lists set their words off in capitals.
    if len(rows) > 1 and nearly_all(
        lambda t: t and t[0].isupper() and not " ".join(t).isupper(), texts
    ):
        return first
    if separator not in DELIMITERS:
        if most(lambda cell: re.fullmatch(r"\w+(, ?\w+){2,}", cell), beside):
            raise unclear(rows, separator)  # Such as "fruit: apple, pear, fig".
        return first
    if _is_run(rows, beside):
        return _every_cell(rows, separator)
    # A column of definitions has some that are a single word.
    purest = max(_purity(rows, place) for place in places)
    best = [place for place in places if _purity(rows, place) >= cells.NEARLY_ALL * purest]
    if len(best) > 1:
        raise unclear(rows, separator, best)
    return best[0]


def _purity(rows: Sequence[Row], place: int) -> float:
    return share(is_word, [row[place] for row in rows if place < len(row) and row[place]])


def _columns_of_words(rows: Sequence[Row]) -> list[int]:
    return [
        place
        for place, column in enumerate(cells.columns_of(rows))
        if len(column) >= cells.MOST * len(rows)
        and _purity(rows, place) >= cells.MOST
        and not cells.are_tags(list(filter(is_word, column)))
    ]


def _is_run(rows: Sequence[Row], beside: Sequence[str]) -> bool:
    """Whether the rows hold nothing but words, even if some are parted only by spaces."""
    words = [word for row in rows for word in cells.loose_words(row)]
    if not nearly_all(is_word, words):
        return False
    is_wide = len(rows) == 1 or len(beside) >= _SEVERAL * len(rows)
    in_pairs = all(len(filled(row)) == 2 and is_word(row[0]) for row in rows)
    are_meanings = in_pairs or most(is_explained, list(map(cells.loose_words, rows)))
    is_loose_run = cells.all_differ(words) and not are_meanings and not _is_prose(words)
    return (most if is_wide else nearly_all)(is_word, beside) or is_loose_run


def _are_headwords(rows: Sequence[Row]) -> bool:
    """Whether, between spaces, each row's first word is the entry and the rest is about it."""
    heads = [row[0] for row in rows]
    followed = [row for row in rows if len(row) > 1]
    are_plain = nearly_all(lambda head: head.lower() not in vocabulary.FUNCTION_WORDS, heads)
    if len(followed) <= len(rows) / 4 or (
        len(rows) > 1 and are_plain and most(is_explained, followed)
    ):
        return True
    if not _is_prose([cell for row in rows for cell in row]):
        return False
    # The first words of lines of prose are not in order, repeat, and may start a sentence.
    are_entries = cells.all_differ(heads) and nearly_all(str.islower, heads)
    if are_plain and len(heads) >= _SEVERAL - 2 and (are_entries or cells.are_sorted(heads)):
        return True
    raise NoListError(f"it reads as sentences, like {_example(rows, SPACE)}")


def _is_prose(words: Sequence[str]) -> bool:
    """Sentences end in full stops, and in any language they use a few small words very often."""
    commonest = Counter(map(str.lower, words)).most_common(10)
    small = [n for word, n in commonest if n > (1 if word in vocabulary.FUNCTION_WORDS else 2)]
    stops = share(_SENTENCE_END.search, words)
    return sum(small) > _SMALL_WORDS * len(words) or stops > _FULL_STOPS


def _every_cell(rows: Sequence[Row], separator: str) -> int:
    """EVERY_CELL, unless the rows may be pairs, phrases, or headwords with their relatives."""
    runs = [cells.loose_words(row) for row in rows]
    words = [word for run in runs for word in run]
    one_length = cells.usual(list(map(len, words)), cells.ALL_BUT_STRAYS)
    are_alike = len(rows) == 1 or one_length or cells.are_sorted(words)
    are_pairs = most(lambda run: len(run) <= 2, runs[:-1]) and (
        separator != "," or len(set(map(len, runs[:-1]))) == 1
    )
    in_order = [cells.are_sorted(column) for column in cells.columns_of(runs)[:2]]
    are_headed = len(rows) >= _SEVERAL and in_order == [True, False]
    are_phrases = separator == SPACE and not cells.all_differ(words)
    if not nearly_all(is_word, words) or (
        not are_alike and (are_pairs or are_headed or are_phrases)
    ):
        raise unclear(rows, separator)
    return EVERY_CELL


def _example(rows: Sequence[Row], separator: str) -> str:
    return quoted(separator.join(next((row for row in rows if len(row) > 1), rows[0])))
