"""All that a picture shows of a puzzle: its boards, or its hive and words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from wordhive.bee.hive import Hive
from wordhive.bee.ranks import NOTHING_SHOWN
from wordhive.job import Job
from wordhive.screenshots.pixels import Pixels, frame
from wordhive.screenshots.reader import find_puzzle
from wordhive.screenshots.readings import HiveReading, Sighting
from wordhive.screenshots.text.bars import bar_counts
from wordhive.screenshots.text.found import found_words
from wordhive.screenshots.text.page import Page, read_page
from wordhive.words.bundled import load_bundled
from wordhive.words.familiarity import is_english
from wordhive.words.lexicon import Lexicon


class Screenshot:
    """Its words are read only if no board is found, since that takes a model and time."""

    def __init__(self, pixels: Pixels, job: Job, bee_list: Lexicon | None = None) -> None:
        self._pixels, self._job = pixels, job
        self._foreign_list = bee_list if bee_list and not is_english(bee_list) else None

    @cached_property
    def page(self) -> Page:
        return read_page(self._pixels, self._job)

    def bar_counts(self) -> list[str]:
        return bar_counts(self._pixels, self.page, self._job)

    def puzzle(self, lexicon: Lexicon, *hives: Hive | None) -> Sighting | None:
        """With no puzzle in view, a list of words is tried as that of each hive, or of any."""
        sighting = find_puzzle(self._pixels, self._job, lexicon)
        if sighting and isinstance(hive := sighting.reading, HiveReading):
            return replace(sighting, reading=self._with_words(_mended(hive, hives), sighting))
        for known in () if sighting else hives:
            bee = self._with_words(HiveReading(known.letters if known else ""))
            if bee.found or bee.past_answers or (known and bee.shown != NOTHING_SHOWN):
                return Sighting(bee, frame(self._pixels), is_whole=False)
        return sighting

    def _with_words(self, hive: HiveReading, in_view: Sighting | None = None) -> HiveReading:
        letters = hive.letters or None
        is_word = (self._foreign_list or load_bundled("standard")).__contains__
        listed = found_words(self.page, letters, is_word, in_view.area if in_view else None)
        if listed.yesterdays:
            return replace(hive, past_answers=listed.yesterdays)
        found = filter(Hive(letters).allows, listed.words) if letters else listed.words
        return replace(
            hive, found=tuple(found), stated_count=listed.stated_count, shown=listed.shown
        )


def _mended(seen: HiveReading, hives: Sequence[Hive | None]) -> HiveReading:
    """With the doubted letters of a known hive that has all the others. They stay marked."""
    sure = [letter for place, letter in enumerate(seen.letters) if place not in seen.unsure]
    for hive in filter(None, hives):
        if hive.centre == seen.letters[0] and set(sure) <= set(hive.letters):
            rest = sorted(set(hive.letters) - set(seen.letters))
            letters = (it if it in hive.letters else rest.pop() for it in seen.letters)
            return replace(seen, letters="".join(letters))
    return seen
