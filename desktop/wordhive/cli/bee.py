"""List the words that a Spelling Bee's letters make."""

from argparse import ArgumentParser, Namespace

from wordhive.bee.hive import MIN_LENGTH, Hive, is_pangram, matching, points
from wordhive.cli.common import (
    FOUND,
    NOTHING_FOUND,
    add_json_flag,
    open_list,
    print_json,
    print_matches,
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="seven, the centre first")
    parser.add_argument("--list", default="sowpods", help="a list's name, or a file of words")
    parser.add_argument("--min-length", type=int, default=MIN_LENGTH, metavar="N")
    add_json_flag(parser)


def run(options: Namespace) -> int:
    hives = [Hive.parse(letters) for letters in options.letters]
    lexicon = open_list(options.list)
    status = NOTHING_FOUND
    for hive in hives:
        words = lexicon.words(matching(lexicon, hive, options.min_length))
        if options.json:
            entries = [{"word": w, "points": points(w), "pangram": is_pangram(w)} for w in words]
            print_json({"letters": hive.letters, "words": entries})
        else:
            print_matches(len(words), words)
        if words:
            status = FOUND
    return status
