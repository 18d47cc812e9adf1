"""What a word's vector says of the company that it keeps."""

from collections import defaultdict
from collections.abc import Callable, Collection

import numpy as np
from numpy.typing import NDArray

from wordlists.recipes.vectors import Vectors, vectors_of

Flags = NDArray[np.bool_]

# Ten words that stand for each theme. Model-labelled.
THEMES = {
    "food": "risotto hummus sushi quesadilla kimchi espresso croissant samosa gazpacho tiramisu",
    "playful": "zany doodad kerfuffle whatnot snazzy hullabaloo gizmo bamboozle shindig goofy",
    "british": "bloke whilst knackered chuffed dodgy rubbish fortnight lorry quid cheeky",
    "chat": "gonna dunno kinda lmao yeah sorta whatcha omg gotta srsly",
}
COLUMNS = ("neighbours", "closeness", "everyday", "respelling", *THEMES)

_NEIGHBOURS = 15
_RIDGE = 20
_CHUNK = 1000


def company_of(
    words: Collection[str],
    listed: Collection[str],
    is_everyday: Callable[[str], bool],
    frequency: Callable[[str], float],
) -> dict[str, dict[str, int]]:
    """The COLUMNS of each word that has a vector, as small whole numbers.

    neighbours  how many of the nearest listed words are everyday ones
    closeness   how near those are, in hundredths
    everyday    how everyday the vector looks to a linear fit over the listed words, in tenths
    respelling  how near is a commoner word that is spelled one letter differently, in tenths
    a theme     how far the word leans toward it, in tenths of the theme's own lean
    """
    vectors = vectors_of(words)
    names = sorted(vectors)
    matrix = np.array([vectors[name] for name in names])
    known = np.array([name in listed for name in names])
    everyday = np.array([is_everyday(name) for name in names])
    mean = matrix[known].mean(axis=0)
    centred = matrix - mean
    columns = {
        **_neighbourhoods(matrix, known, everyday),
        "everyday": 10 * centred @ _direction(centred[known], everyday[known]),
        "respelling": 10 * np.array(_respellings(names, vectors, frequency)),
    }
    for theme, examples in THEMES.items():
        centre = np.mean(list(vectors_of(examples.split()).values()), axis=0) - mean
        columns[theme] = 10 * centred @ centre / (centre @ centre)
    table = np.rint([columns[name] for name in COLUMNS]).astype(int).T.tolist()
    return {
        name: dict(zip(COLUMNS, row, strict=True)) for name, row in zip(names, table, strict=True)
    }


def _neighbourhoods(matrix: Vectors, known: Flags, everyday: Flags) -> dict[str, Vectors]:
    others, are_everyday, own_place = matrix[known], everyday[known], np.cumsum(known) - 1
    counts, closeness = [], []
    for start in range(0, len(matrix), _CHUNK):
        likeness = matrix[start : start + _CHUNK] @ others.T
        selves = np.flatnonzero(known[start : start + _CHUNK])
        likeness[selves, own_place[start + selves]] = -1
        nearest = np.argpartition(likeness, -_NEIGHBOURS, axis=1)[:, -_NEIGHBOURS:]
        counts.append(are_everyday[nearest].sum(axis=1))
        closeness.append(100 * np.take_along_axis(likeness, nearest, axis=1).mean(axis=1))
    return {"neighbours": np.concatenate(counts), "closeness": np.concatenate(closeness)}


def _direction(centred: Vectors, target: Flags) -> Vectors:
    """Ridge regression."""
    spread = centred.T @ centred + _RIDGE * np.eye(centred.shape[1])
    return np.linalg.solve(spread, centred.T @ (target - target.mean())).astype(np.float32)


def _respellings(
    names: list[str], vectors: dict[str, Vectors], frequency: Callable[[str], float]
) -> list[float]:
    """Two words are a letter apart if dropping at most one letter from each makes them equal."""

    def shortenings(word: str) -> set[str]:
        return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}

    alike = defaultdict(set)
    for name in names:
        for short in shortenings(name):
            alike[short].add(name)

    def likeness(word: str) -> float:
        others = {other for short in shortenings(word) for other in alike[short]}
        forms = {word[:-1], *(f"{base}{end}" for base in (word, word[:-1]) for end in "sd")}
        commoner = (other for other in others - forms if frequency(other) > frequency(word))
        return max((float(vectors[word] @ vectors[other]) for other in commoner), default=0)

    return [likeness(name) for name in names]
