"""Show, add, rename and remove word lists.

wordhive lists
wordhive lists add FILE [--no-capitalised] [--column N] [--fold-accents [--keep LETTERS]]
                        [--turkish]
wordhive lists rename OLD NEW
wordhive lists remove NAME
"""

import re
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from wordhive.cli.common import FOUND, open_profile, open_quiet_profile, print_result
from wordhive.errors import InputError, UnclearColumnError, quoted
from wordhive.job import Job
from wordhive.phrases import counted, listed
from wordhive.profile.changes.lists import AddList, RemoveList, RenameList
from wordhive.words.letters import parse_letters
from wordhive.words.spelling import Spelling

_OPERANDS = {"add": ["FILE"], "rename": ["OLD", "NEW"], "remove": ["NAME"]}
_ADD_OPTIONS = ("no_capitalised", "column", "fold_accents", "keep", "turkish")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", type=str.lower, choices=list(_OPERANDS))
    parser.add_argument("operands", nargs="*", metavar="FILE or NAME")
    adding = parser.add_argument_group("with add")
    add_flag = partial(adding.add_argument, action="store_true", default=None)
    add_flag("--no-capitalised", "--no-capitalized", help="leave out capitalised entries")
    adding.add_argument(
        "--column", type=int, metavar="N", help="the column of words, from 1, or 0 for every cell"
    )
    add_flag("--fold-accents", help="play É as E, Ã as A")
    adding.add_argument("--keep", metavar="LETTERS", help="fold all accents but these, such as Ñ")
    add_flag("--turkish", help="keep i and ı apart")


def run(options: Namespace) -> int:
    wanted = _OPERANDS.get(options.action, [])
    if len(options.operands) != len(wanted):
        raise InputError(f"Write it as: wordhive lists {options.action} {' '.join(wanted)}")
    for name in _ADD_OPTIONS:
        is_given = getattr(options, name) is not None
        if is_given and options.action != "add":
            raise InputError(f"--{name.replace('_', '-')} goes with: wordhive lists add FILE")
    if options.action is None:
        _show(options.json)
    elif options.action == "add":
        _add(Path(options.operands[0]), options)
    elif options.action == "rename":
        name = open_quiet_profile().apply(RenameList(*options.operands)).result
        print_result(options.json, {"name": name}, f"Renamed to {quoted(name, 200)}.")
    else:
        (name,) = options.operands
        games = open_quiet_profile().apply(RemoveList(name)).result
        print_result(options.json, {"name": name, "games": games}, RemoveList.told(name, games))
    return FOUND


def _show(as_json: bool) -> None:
    for name, size, bundled in open_profile().library.entries():
        line = f"{name}: {counted(size, 'word')}{'' if bundled else ', imported'}"
        print_result(as_json, {"name": name, "words": size, "bundled": bundled}, line)


def _add(path: Path, options: Namespace) -> None:
    from wordhive.words.reading import read_list

    keep_capitalised = not options.no_capitalised
    kept = parse_letters(re.sub(r"[ ,]", "", options.keep or ""))
    spelling = Spelling(bool(options.fold_accents or kept), kept, is_turkish=bool(options.turkish))
    try:
        reading = read_list(
            path, Job(), keep_capitalised=keep_capitalised, column=options.column, spelling=spelling
        )
    except UnclearColumnError as error:
        choices = [str(column) if column else "0 for every cell" for column in error.columns]
        raise InputError(f"{error} Choose with --column: {listed(choices, 'or')}.") from error
    name = open_profile().apply(AddList(reading.lexicon)).result
    details = list(reading.details)
    if reading.capitalised and keep_capitalised:
        details.append(f"Capitalised but kept: {reading.capitalised:,} (see --no-capitalised)")
    size, summary = len(reading.lexicon), reading.summary
    record = {"name": name, "words": size, "summary": summary, "details": details}
    lines = [
        f"Added {quoted(name, 200)}: {summary}{AddList.caveat(name)}",
        *(f"  {detail}" for detail in details),
    ]
    print_result(options.json, record, *lines)
