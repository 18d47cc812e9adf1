"""Princeton's WordNet, read from its database files."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from wordlists.recipes.sources import unpacked

CREDIT = "WordNet 3.0, copyright 2006 by Princeton University, under the WordNet licence."

# WordNet's letter for a part of speech: the name of its files. An "s" is a kind of adjective.
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}


class Key(NamedTuple):
    part_of_speech: str
    """noun, verb, adjective or adverb."""
    offset: int


class Pointer(NamedTuple):
    symbol: str
    """The relation, such as `@` (a kind of), `@i` (an instance of), `;u` (usage), `;r` (region)."""
    target: Key
    source_word: int
    """Which of the synset's words it is about, from 1, or 0 for all of them."""
    target_word: int


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it."""

    key: Key
    words: tuple[str, ...]
    """As WordNet spells them: names have capitals, and phrases have underscores."""
    topic: int
    """The number of the lexicographer's file, such as 5 for animals and 13 for food."""
    pointers: tuple[Pointer, ...]
    gloss: str
    """The definition, then any examples in double quotes."""

    @property
    def part_of_speech(self) -> str:
        return self.key.part_of_speech


@cache
def synsets() -> dict[Key, Synset]:
    parsed = (_synset(line) for name in _FILES.values() for line in _lines(f"data.{name}"))
    return {synset.key: synset for synset in parsed}


@cache
def senses() -> dict[str, list[Synset]]:
    """Each lower-cased word's meanings: nouns, verbs, adjectives, adverbs, each commonest first."""
    meanings: dict[str, list[Synset]] = {}
    for name in _FILES.values():
        for line in _lines(f"index.{name}"):
            word, letter, count, *rest = line.split()
            keys = [_key(letter, offset) for offset in rest[-int(count) :]]
            meanings.setdefault(word, []).extend(synsets()[key] for key in keys)
    return meanings


@cache
def sense_counts() -> dict[tuple[str, Key], int]:
    """How often a lower-cased word had each meaning in the tagged texts, if it ever did."""
    counts: dict[tuple[str, Key], int] = {}
    for line in _lines("cntlist.rev"):
        sense, number, count = line.split()
        word, _, code = sense.partition("%")
        part = PARTS_OF_SPEECH["nvars"[int(code[0]) - 1]]
        meanings = [s for s in senses().get(word, []) if s.part_of_speech == part]
        if int(number) <= len(meanings):
            counts[word, meanings[int(number) - 1].key] = int(count)
    return counts


@cache
def irregular_forms() -> dict[str, list[tuple[str, str]]]:
    """Forms that no plain ending explains, each with its (stem, part of speech) pairs."""
    forms: dict[str, list[tuple[str, str]]] = {}
    for letter, name in _FILES.items():
        for line in _lines(f"{name}.exc"):
            form, *stems = line.split()
            forms.setdefault(form, []).extend((stem, PARTS_OF_SPEECH[letter]) for stem in stems)
    return forms


def _lines(name: str) -> list[str]:
    """A file's lines, less the licence that heads it, which is indented."""
    text = (unpacked("wordnet") / "usr/share/wordnet" / name).read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith(" ")]


def _key(letter: str, offset: str) -> Key:
    return Key(PARTS_OF_SPEECH[letter], int(offset))


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition("|")
    offset, topic, letter, word_count, *fields = head.split()
    end = 2 * int(word_count, 16)
    # An adjective may be marked with where it stands, as in "galore(ip)".
    words = tuple(re.sub(r"\(\w+\)$", "", word) for word in fields[:end:2])
    links = (fields[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(fields[end])))
    pointers = tuple(
        Pointer(symbol, _key(part, target), int(ends[:2], 16), int(ends[2:], 16))
        for symbol, target, part, ends in links
    )
    return Synset(_key(letter, offset), words, int(topic), pointers, gloss.strip())
