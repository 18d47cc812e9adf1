"""How well known a word is, in any list."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Indices, Lexicon

_BASE_FORM, _INFLECTED, _OFFENSIVE = 1.0, -0.5, -3.0
_COMMON_ZIPF = 2.0


def find_in(reference: Lexicon, lexicon: Lexicon, indices: Indices) -> Indices:
    """Where `reference` has each of these words of `lexicon`, or -1."""
    if reference is lexicon:
        return indices
    recode = np.array([0, *map(reference.code, lexicon.alphabet)], dtype=np.uint8)
    found = np.full(len(indices), -1, dtype=np.intp)
    for places, rows in lexicon.split(indices):
        found[places] = reference.find_rows(recode[rows])
    return found


def frequencies(lexicon: Lexicon, indices: Indices) -> NDArray[np.float32]:
    """Zipf frequencies (log10 of uses in a billion words), with 0 for a word never seen.

    They are the list's own if it has any, else what the standard list knows. A list that is
    mostly strange to it is in another language, so its words are treated alike.
    """
    if "zipf" in lexicon.facts:
        return lexicon.facts["zipf"][indices].astype(np.float32)
    if not is_english(lexicon):
        return np.zeros(len(indices), dtype=np.float32)
    standard = load_bundled("standard")
    found = find_in(standard, lexicon, indices)
    return np.where(found >= 0, standard.facts["zipf"][found], np.float32(0))


def favour(lexicon: Lexicon, indices: Indices) -> NDArray[np.float64]:
    """What each word's frequency gains or loses in a setter's eyes, if the list knows its form."""
    if "inflected" not in lexicon.facts:
        return np.zeros(len(indices))
    by_form = np.where(lexicon.facts["inflected"][indices], _INFLECTED, _BASE_FORM)
    return np.where(lexicon.facts["offensive"][indices], _OFFENSIVE, by_form)


def in_common_use(lexicon: Lexicon, indices: Indices) -> Indices:
    """These words, less the rare and the offensive, if the list knows their forms."""
    if "inflected" not in lexicon.facts:
        return indices
    return indices[frequencies(lexicon, indices) + favour(lexicon, indices) >= _COMMON_ZIPF]


@lru_cache(maxsize=2)
def is_english(lexicon: Lexicon) -> bool:
    """Whether the standard list has most of an even sample of the words."""
    sample = np.linspace(0, len(lexicon) - 1, min(len(lexicon), 400)).astype(np.intp)
    known = find_in(load_bundled("standard"), lexicon, sample) >= 0
    return 2 * int(known.sum()) > len(sample)
