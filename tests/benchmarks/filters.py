"""Each game's filter on a loaded list, beside the plain loop over the same list."""

from tests.benchmarks.timing import median_ms
from wordhive.bee import hive as bee
from wordhive.wordle import clues as wordle
from wordhive.wordle.colours import Row, colours_for
from wordhive.words.bundled import load_bundled

HIVE = bee.Hive("EXLINGC")
ROWS = (Row("CRANE", "BYBBB"), Row("MOIST", "BGBBB"))


def plain_bee(words):
    letters, centre = set(HIVE.letters), HIVE.centre
    return [word for word in words if len(word) >= 4 and centre in word and set(word) <= letters]


def plain_wordle(words):
    fives = (word for word in words if len(word) == 5)
    return [w for w in fives if all(colours_for(row.guess, w) == row.colours for row in ROWS)]


def compare(title, name, fast, plain):
    lexicon = load_bundled(name)
    words = list(lexicon)
    assert lexicon.words(fast(lexicon)) == plain(words)
    ours = median_ms(lambda: lexicon.words(fast(lexicon)), repeats=99)
    loop = median_ms(lambda: plain(words))
    print(
        f"{title} on {name}: {ours:.2f} ms; the loop {loop:.1f} ms; {loop / ours:.0f} times faster"
    )


if __name__ == "__main__":
    for name in ("sowpods", "standard"):
        compare("Bee", name, lambda lexicon: bee.matching(lexicon, HIVE), plain_bee)
    for name in ("sowpods", "wordle"):
        compare(
            "Wordle", name, lambda each: wordle.matching(each, wordle.Clues(ROWS)), plain_wordle
        )
