"""How long a Bee's words take, from pixels to the list. Fails if a target is missed."""

import os
import sys
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.benchmarks.timing import peak_megabytes
from tests.screenshots.bee_pages import HIVE, busy_desktop, desktop, hints, phone
from wordhive.bee.hive import Hive, matching
from wordhive.job import Job
from wordhive.screenshots.text.found import found_words
from wordhive.screenshots.text.model import characters, recognise
from wordhive.screenshots.text.page import read_page
from wordhive.words.bundled import load_bundled

LEXICON = load_bundled("standard")
WORDS = sorted(LEXICON.words(matching(LEXICON, Hive(HIVE)))[::7][:48])
WHOLE_PAGE, NEW_WORD, MEGABYTES = 1.5, 0.5, 250


def timed(name, work, *arguments):
    """Prints the time by the clock and the processor's. Returns the second, which load spares."""
    start, cpu = time.perf_counter(), time.process_time()
    work(*arguments)
    cpu = time.process_time() - cpu
    print(f"{name:46}{time.perf_counter() - start:8.2f}{cpu:8.2f}")
    return cpu


def read(sheet, expected):
    seen = found_words(
        read_page(sheet.pixels(), Job()), HIVE, LEXICON.__contains__, sheet.hive_area
    )
    assert sorted(seen.words) == sorted(expected), set(seen.words) ^ set(expected)


def main():
    print(f"{'seconds':46}{'clock':>8}{'CPU':>8}")
    loading = timed("Loading the model", characters)
    pages = {
        "48 words, 1200 × 800": (desktop, WORDS),
        "48 words, 2400 × 1600": (lambda words: desktop(words, scale=2), WORDS),
        "48 words, a busy 1920 × 1080": (busy_desktop, WORDS),
        "A phone's line, 1170 × 2400": (lambda w: phone(" ".join(w).title(), scale=3), WORDS[:4]),
    }
    met = []
    for name, (draw, words) in pages.items():
        recognise.cache_clear()
        met.append(loading + timed(name, read, draw(words[1:]), words[1:]) < WHOLE_PAGE)
        met.append(timed("  and one word more", read, draw(words), words) < NEW_WORD)
    for name, sheet in (
        ("the hints page", hints(HIVE, WORDS, 200)),
        ("a busy desktop", busy_desktop(WORDS)),
    ):
        recognise.cache_clear()
        timed(f"All the text of {name}", lambda each: read_page(each.pixels(), Job()).text, sheet)
    print(f"Peak memory, with the drawing: {peak_megabytes():.0f} MB")
    if not all(met) or peak_megabytes() > MEGABYTES:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
