"""Which words of a definition would give away the word that it defines."""

import re
from difflib import SequenceMatcher
from functools import cache

from wordhive.words.bundled import load_bundled
from wordlists.recipes import wordnet
from wordlists.recipes.inflections import inflections

# Derived from, pertaining to, and participle of.
_RELATIONS = ("+", "\\", "<")
# These would match by spelling alone, as THE does THEME, and masking them would be a clue.
_SMALL_WORDS = frozenset(
    "the and for that with from are has was its who not any one you can but".split()  # noqa: SIM905
)
# Words that are mostly affixes. MOVABLE and TEACHABLE have no root in common.
_AFFIXES = frozenset(
    "able age ant ate con dis ent ion ism ist less like ness pro tor".split()  # noqa: SIM905
)
_SHORT_PREFIXES = ("a", "be", "en", "in", "re", "un", "up")
_SHORTEST_PART = 3
_COMMON_SCOWL_SIZE = 35
_ALIKE = 0.8
_TOKEN = re.compile("[A-Za-z]+")


def marked(word: str, meaning: str) -> str:
    """The meaning, with braces around the word, its stems and its relatives."""

    def mark(token: re.Match[str]) -> str:
        return f"{{{token[0]}}}" if _gives_away(token[0].lower(), word) else token[0]

    return _TOKEN.sub(mark, meaning)


def has_spoiler(marked_meaning: str) -> bool:
    return "{" in marked_meaning


def _gives_away(token: str, word: str) -> bool:
    if token == word or _with_stems(token) & _family(word):
        return True
    if token in _SMALL_WORDS:
        return False
    if _is_respelling(token, word) or _parts(token) & _parts(word):
        return True
    return any(_look_related(a, b) for a in _with_stems(token) for b in _with_stems(word))


@cache
def _family(word: str) -> set[str]:
    """The word, its stems, and the words that WordNet derives from those or those from."""
    roots = _with_stems(word)
    relatives = {
        wordnet.synsets()[pointer.target].words[pointer.target_word - 1].lower()
        for root in roots
        for sense in wordnet.senses().get(root, [])
        for pointer in sense.pointers
        if pointer.symbol in _RELATIONS and sense.words[pointer.source_word - 1].lower() == root
    }
    # WordNet also derives LUNAR from MOON, which tells nothing of its spelling.
    return roots | {relative for relative in relatives if relative[0] == word[0]}


@cache
def _with_stems(word: str) -> set[str]:
    return {word, *(form.stem for form in inflections(word))}


@cache
def _parts(word: str) -> set[str]:
    """The common words that it is built from: GOD and CHILD for GODCHILD, and SEA for ASEA."""
    common = _common_words()
    parts = set()
    for stem in _with_stems(word):
        for head, tail in ((stem[:cut], stem[cut:]) for cut in range(1, len(stem))):
            if tail in common and (head in common or head in _SHORT_PREFIXES):
                parts |= {head, tail}
    return (parts & common) - _AFFIXES - _SMALL_WORDS


@cache
def _common_words() -> set[str]:
    standard = load_bundled("standard")
    sizes = zip(standard, standard.facts["size"], strict=True)
    common = (word for word, size in sizes if size <= _COMMON_SCOWL_SIZE)
    return {word.lower() for word in common if len(word) >= _SHORTEST_PART}


def _is_respelling(one: str, other: str) -> bool:
    """DRILY and DRYLY, or TIDBIT and TITBIT."""
    start_alike = len(one) > 2 and one[:2] == other[:2]
    return start_alike and SequenceMatcher(a=one, b=other).ratio() >= _ALIKE


def _look_related(one: str, other: str) -> bool:
    """BOAT and ROWBOAT, SUN and SUNNY, or NEGLIGENT and NEGLIGENCE."""
    short, long = sorted((one, other), key=len)
    if len(short) <= 3:
        return len(short) == 3 and (long.startswith(short) or long.endswith(short))
    root = short[:-1] if len(short) > 4 and short[-1] in "ey" else short
    return root in long or long.startswith((short[:-1] + "i", short[: max(4, len(short) - 3)]))
