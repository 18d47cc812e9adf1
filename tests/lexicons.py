import numpy as np

from wordhive.words.lexicon import Lexicon


def lexicon_of(name, words):
    """The plain way to pack a few words that are already in capitals."""
    ordered = sorted(set(words))
    alphabet = "".join(sorted(set("".join(ordered))))
    rows = {}
    for word in ordered:
        rows.setdefault(len(word), []).append([alphabet.index(letter) + 1 for letter in word])
    return Lexicon(name, alphabet, {n: np.array(rows[n], dtype=np.uint8) for n in rows})
