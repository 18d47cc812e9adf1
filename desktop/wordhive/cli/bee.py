"""List the words that a Spelling Bee's letters make."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordhive.bee.hive import MIN_LENGTH, Hive, is_pangram, matching, points
from wordhive.cli import common
from wordhive.cli.common import FOUND, NOTHING_FOUND, print_json, print_matches, warn
from wordhive.errors import InputError, quoted
from wordhive.words.catalogue import bundled_names
from wordhive.words.familiarity import is_english

if TYPE_CHECKING:
    from wordhive.bee.forecast import Gap
    from wordhive.bee.hints import Hints


class _Result(NamedTuple):
    hive: Hive
    words: list[str]
    spelled: Sequence[str]
    chances: Mapping[str, float] | None = None
    gaps: "Sequence[Gap] | None" = None
    has_meanings: bool = True


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letters", nargs="*", metavar="LETTERS", help="seven, the centre first")
    parser.add_argument("--list", help="a list's name, or a file of words (default: sowpods)")
    parser.add_argument(
        "--min-length", type=int, default=MIN_LENGTH, metavar="N", help="the fewest letters (4)"
    )
    parser.add_argument(
        "--likely", action="store_true", help="only the words that the Times will likely accept"
    )
    parser.add_argument(
        "--hints",
        metavar="FILE",
        help="the day's hints page, as copied; implies --likely, and may supply the letters",
    )
    parser.add_argument(
        "--clues", action="store_true", help="add a clue for each word, which names none of them"
    )


def run(options: Namespace) -> int:
    if options.min_length < 1:
        raise InputError("--min-length must be 1 or more.")
    hints = None if options.hints is None else _read_hints(options.hints)
    results = _likely(hints, options) if options.likely or hints else _all(options)
    status = NOTHING_FOUND
    for result in results:
        clues = _clues(result) if options.clues else {}
        if options.json:
            print_json(_record(result, clues))
        else:
            print_matches(len(result.words), _lines(result, clues))
            if result.gaps:
                warn(f"The hints also call for: {'; '.join(map(str, result.gaps))}.")
        if result.words:
            status = FOUND
    return status


def _read_hints(path: str) -> "Hints":
    # The imports inside functions keep a plain search quick to start.
    from wordhive.intake.bee.hints import parse_hints
    from wordhive.tables import read_text

    return parse_hints(read_text(path))


def _hives(letters: list[str], hints: "Hints | None") -> list[Hive]:
    hives = [Hive.parse(text) for text in letters]
    for hive in hives:
        if hints:
            hints.check(hive)
    if hives:
        return hives
    if not hints:
        raise InputError("Give seven letters, the centre first: wordhive bee EXLINGC")
    if not hints.hive:
        raise InputError("These hints do not show the hive: give its letters, the centre first.")
    return [hints.hive]


def _all(options: Namespace) -> Iterator[_Result]:
    # A distributor may have left SOWPODS out.
    usual = "sowpods" if "sowpods" in bundled_names() else "standard"
    lexicon = common.open_list(usual if options.list is None else options.list)
    has_meanings = options.clues and is_english(lexicon)
    for hive in _hives(list(map(lexicon.spelling.played, options.letters)), None):
        words = lexicon.words(matching(lexicon, hive, options.min_length))
        yield _Result(hive, words, lexicon.all_as_spelled(words), has_meanings=has_meanings)


def _likely(hints: "Hints | None", options: Namespace) -> Iterator[_Result]:
    from wordhive.bee.forecast import forecast, looks_cut_short

    if options.list is not None and options.list.lower() != "standard":
        raise InputError(
            f"--likely and --hints search the standard list, not {quoted(options.list)}."
        )
    hives = _hives(options.letters, hints)
    verdicts = common.open_profile().lessons.verdicts()
    for hive in hives:
        if hints and looks_cut_short(hints, hive):
            warn(
                "The two-letter list looks cut short, so it narrows only the words that it reaches."
            )
        day = forecast(hive, verdicts, hints)
        words = [w for w in day.chances if w in day.likely and len(w) >= options.min_length]
        yield _Result(hive, words, words, day.chances, day.gaps if hints else None)


def _clues(result: _Result) -> Mapping[str, str | None]:
    from wordhive.bee.clues import clues

    if not result.has_meanings:
        return dict.fromkeys(result.words)
    # As in the window, the unlikely words are hidden too.
    return clues(result.words, unfound=result.chances or result.words)


def _lines(result: _Result, clues: Mapping[str, str | None]) -> list[str]:
    width = max(map(len, result.words), default=0)
    return [
        f"{spelled:{width}}  {clues[word]}" if clues.get(word) else spelled
        for word, spelled in zip(result.words, result.spelled, strict=True)
    ]


def _record(result: _Result, clues: Mapping[str, str | None]) -> dict[str, object]:
    entries = [
        {"word": spelled, "points": points(word), "pangram": is_pangram(word)}
        | ({"chance": round(result.chances[word], 4)} if result.chances else {})
        | ({"clue": clues[word]} if clues else {})
        for word, spelled in zip(result.words, result.spelled, strict=True)
    ]
    record: dict[str, object] = {"letters": result.hive.letters, "words": entries}
    if result.gaps is not None:
        record["gaps"] = [{"start": gap.start, "length": gap.length} for gap in result.gaps]
    return record
