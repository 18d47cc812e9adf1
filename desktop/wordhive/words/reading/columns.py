"""Which cells of a table are its words: one column, or all of them.

Each answer needs a positive sign. Where a row could as well be a word and its meaning as two
words, the file is refused, since either guess would look like success.
"""

import re
from collections import Counter
from collections.abc import Sequence

from wordhive.errors import quoted
from wordhive.phrases import listed
from wordhive.words.reading import vocabulary
from wordhive.words.reading.cells import (
    Row,
    ascend,
    column,
    filled,
    is_number,
    is_word,
    loose_words,
    share,
    usual,
    variety,
)
from wordhive.words.reading.limits import MOST_COLUMNS, AmbiguousError, NoListError
from wordhive.words.reading.lines import DELIMITERS, SPACE, WHOLE_LINE

EVERY_CELL = -1
_ENOUGH_ROWS = 8
"""For order or repetition to be more than chance."""
_SENTENCE_END = re.compile(r"\w\w[.!?]$")
_REMEDY = 'Put one word on each line, or head the column of words "word"'


def labelled_column(labels: Row, rows: Sequence[Row]) -> int | None:
    """The column of words, if a header names it."""
    for names in (vocabulary.WORD_LABELS, vocabulary.LOOSE_WORD_LABELS):
        for place, text in enumerate(labels[:MOST_COLUMNS]):
            if vocabulary.label(text) in names and share(is_word, column(rows, place)) >= 0.5:
                return place
    return None


def word_column(rows: Sequence[Row], separator: str) -> int:
    """The place of the words in each row, or EVERY_CELL."""
    if separator == WHOLE_LINE:
        return 0
    places = _columns_of_words(rows)
    if not places:
        raise NoListError(f"no column holds words, in lines like {_example(rows, separator)}")
    if separator == SPACE:
        return _among_spaces(rows, places[0])
    if separator in DELIMITERS:
        return _among_cells(rows, places, separator)
    if share(lambda text: _is_series(text.split(",")), column(rows, 1)) > 0.5:
        raise several_or_one(rows, separator)
    return places[0]


def is_explanation(head: str, tail: Row) -> bool:
    """Whether what follows a word is plainly about it: `AA lava`, `apple (n.)`, `cat a pet`."""
    opener = tail[0]
    return (
        (len(head) > 1 and head.isupper() and not " ".join(tail).isupper())
        or opener.lower().rstrip(".") in vocabulary.DEFINITION_OPENERS
        or opener[0] in "([{</-–—="
    )


def _columns_of_words(rows: Sequence[Row]) -> list[int]:
    """Not counting those of tags, such as parts of speech, which repeat."""
    places = []
    for place in range(min(max(map(len, rows)), MOST_COLUMNS)):
        cells = column(rows, place)
        words = list(filter(is_word, cells))
        if 4 * len(words) >= 2 * len(cells) >= len(rows) and not _are_tags(words):
            places.append(place)
    return places


def _are_tags(cells: Sequence[str]) -> bool:
    if len(cells) >= _ENOUGH_ROWS // 2 and len(set(cells)) == 1:
        return True
    if len(cells) >= _ENOUGH_ROWS and variety(cells) < 0.3:
        return True
    return len(cells) > 1 and share(lambda c: c.lower() in vocabulary.PARTS_OF_SPEECH, cells) > 0.8


def _among_cells(rows: Sequence[Row], places: Sequence[int], separator: str) -> int:
    cells = [cell for row in rows for cell in filled(row)]
    others = [cell for row in rows for at, cell in enumerate(row) if cell and at != places[0]]
    if not others:
        return places[0]
    wide = len(rows) == 1 or len(cells) >= 6 * len(rows)
    only_words = share(is_number, cells) < 0.1 and share(is_word, others) >= (0.5 if wide else 0.8)
    if only_words and (wide or not _are_tags(others)) and not _is_set_off(rows, places[0]):
        return _every_cell(rows, separator)
    if _is_loose_run(rows):
        return _every_cell([loose_words(row) for row in rows], separator)
    # A column of definitions has some that are a single word.
    purity = {place: share(is_word, column(rows, place)) for place in places}
    best = [place for place in places if purity[place] >= max(purity.values()) - 0.2]
    if len(best) > 1 and not _is_set_off(rows, best[0]):
        numbers = listed(str(place + 1) for place in best[:5])
        raise AmbiguousError(
            f"columns {numbers} could each be the words, in lines like {_example(rows, separator)}",
            _REMEDY,
        )
    return best[0]


def _is_loose_run(rows: Sequence[Row]) -> bool:
    """Whether words are parted now by commas and now by spaces, with no column of meanings."""
    pieces = [piece for row in rows for piece in loose_words(row)]
    if share(is_word, pieces) < 0.95 or variety(pieces) < 0.95 or _is_prose(pieces):
        return False
    explained = share(
        lambda row: len(row) > 1 and is_explanation(row[0], row[1:]), list(map(loose_words, rows))
    )
    in_pairs = all(len(filled(row)) == 2 and is_word(row[0]) for row in rows)
    return explained < 0.25 and not in_pairs


def _is_set_off(rows: Sequence[Row], place: int) -> bool:
    """Whether one column alone is in capitals, as Scrabble lists have their words."""
    others = [cell for row in rows for cell in row[place + 1 :] if is_word(cell)]
    capitals = share(str.isupper, column(rows, place))
    return len(rows) > 1 and capitals > 0.9 and bool(others) and share(str.isupper, others) < 0.2


def _among_spaces(rows: Sequence[Row], place: int) -> int:
    split = [
        (row[place], [cell for cell in row[place + 1 :] if cell and not is_number(cell)])
        for row in rows
        if len(row) > place
    ]
    heads = [head for head, _ in split]
    followed = [(head, tail) for head, tail in split if tail]
    tails = [cell for _, tail in followed for cell in tail]
    cells = [cell for row in rows for cell in filled(row)]
    if 4 * len(followed) <= len(rows):
        return place
    plain = share(lambda head: head.lower() in vocabulary.FUNCTION_WORDS, heads) < 0.2
    if len(rows) > 1 and plain and share(lambda pair: is_explanation(*pair), followed) > 0.5:
        return place
    if len(tails) == len(followed) and _are_tags(tails):
        return place
    if _is_prose(cells):
        in_order = len(set(heads)) >= _ENOUGH_ROWS // 2 and ascend(heads)
        if plain and (in_order or (len(heads) >= _ENOUGH_ROWS and _are_headwords(heads))):
            return place
        raise NoListError(f"it reads as sentences, like {_example(rows, SPACE)}")
    if share(is_word, loose_words(cells)) < 0.8:
        raise several_or_one(rows, SPACE)
    return _every_cell([loose_words(row) for row in rows], SPACE)


def _are_headwords(heads: Sequence[str]) -> bool:
    """The first words of lines of prose repeat, and those of sentences are capitalised."""
    return variety(heads) > 0.95 and share(str.islower, heads) > 0.9


def _is_prose(cells: Sequence[str]) -> bool:
    """Sentences end in full stops, and in any language they use a few small words very often."""
    counts = Counter(cell.lower() for cell in cells if not is_number(cell))
    total = len(cells)
    often = [uses for _, uses in counts.most_common(10) if uses >= 3]
    small = [counts[word] for word in vocabulary.FUNCTION_WORDS]
    stops = share(_SENTENCE_END.search, cells) * total
    english = sum(small) / total > 0.15 and (max(small) > 1 or stops > 0)
    sentence = stops > 0 and cells[0].istitle() and share(str.islower, cells) > 0.7
    return sum(often) / total > 0.1 or english or sentence or stops > max(1.5, 0.04 * total)


def _every_cell(rows: Sequence[Row], separator: str) -> int:
    """For rows that hold nothing but words: refuses pairs, and headwords with their relatives."""
    full = [filled(row) for row in rows]
    cells = [cell for row in full for cell in row]
    one_length = usual([len(cell) for cell in cells], 0.98)
    if len(rows) == 1 or one_length or ascend(cells):
        return EVERY_CELL
    widths = [len(row) for row in full[:-1]]  # The last may be short.
    pairs = usual(widths) == 2
    phrases = separator != "," and sum(widths) < 2.3 * len(widths)
    small_words = share(vocabulary.FUNCTION_WORDS.__contains__, cells)
    ragged = len(set(widths)) > 1
    wordy = separator == SPACE and (variety(cells) < 0.9 or (ragged and small_words > 0.1))
    # Where the first column alone is in order, it holds headwords.
    headed = len(rows) > 5 and ascend(column(full, 0)) and not ascend(column(full, 1))
    if pairs or phrases or wordy or headed:
        raise several_or_one(rows, separator)
    return EVERY_CELL


def _is_series(cells: Row) -> bool:
    return len(cells) > 2 and all(is_word(cell.strip()) for cell in cells)


def several_or_one(rows: Sequence[Row], separator: str) -> AmbiguousError:
    return AmbiguousError(
        f"{_example(rows, separator)} could be several words, or one and something about it",
        _REMEDY,
    )


def _example(rows: Sequence[Row], separator: str) -> str:
    return quoted(separator.join(next((row for row in rows if len(row) > 1), rows[0])))
