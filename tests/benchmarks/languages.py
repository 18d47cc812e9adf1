"""Each bundled language: its size, and `wordhive play` on its commonest five-letter words."""

import subprocess
import sys

from tests.benchmarks.timing import seconds
from wordhive.wordle.vocabulary import Vocabulary
from wordhive.words.bundled import load_bundled
from wordhive.words.catalogue import LANGUAGES

GAMES = 1000


def report(name):
    opening = seconds(lambda: load_bundled(name))
    lexicon = load_bundled(name)
    fives = Vocabulary(lexicon, 5)
    answers = lexicon.words(fives.by_familiarity[:GAMES] + fives.start)
    command = [sys.executable, "-m", "wordhive", "play", "--list", name, *answers]
    played = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    first, *_, summary = played.splitlines()
    print(
        f"{name}: {len(lexicon):,} words, {len(fives):,} of five letters, opened in "
        f"{1000 * opening:.0f} ms. From {first.split()[3]}, {summary}"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or LANGUAGES:
        report(name)
