"""`history import`. Every file is read, and the player known, before anything is stored."""

import os
from dataclasses import asdict
from pathlib import Path

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_profile, print_result, some_names
from wordhive.days import system_clock
from wordhive.errors import InputError, quoted
from wordhive.intake.importing import ImportPast
from wordhive.intake.items import Past
from wordhive.intake.messages import tidy_name
from wordhive.intake.past import read_past
from wordhive.intake.sources import from_file
from wordhive.intake.text import Context
from wordhive.intake.wordle.statistics import Statistics
from wordhive.job import Job
from wordhive.phrases import counted, long_date
from wordhive.profile.changes.results import SetStart
from wordhive.profile.friends import ME, Names
from wordhive.profile.profile import Profile
from wordhive.screenshots.decode import is_image
from wordhive.wordle.rules import Rules


def import_files(files: list[str], me: str | None, *, as_json: bool) -> int:
    if not files:
        raise InputError("Name a file to import (see wordhive history --help)")
    profile, today = open_profile(), system_clock().date()
    context = Context(None, profile.lexicon(Rules().list_name), Rules(), today, today)
    read = [_read(file, context) for file in files]
    pasts = [each for each in read if isinstance(each, Past)]
    players = list({name: None for past in pasts for name in past.players})
    me = _chosen(me, players, profile.friends.names()) if players else None
    for file, item in zip(files, read, strict=True):
        record, lines = (
            _import(item, me, profile) if isinstance(item, Past) else _start(item, profile)
        )
        print_result(as_json, {"file": file, **record}, f"{file}: {lines[0]}", *lines[1:])
    is_all_empty = len(pasts) == len(read) and not any(past.account.taken for past in pasts)
    return NOTHING_FOUND if is_all_empty else FOUND


def _read(file: str, context: Context) -> Past | Statistics:
    path = Path(file)
    if not os.path.lexists(path):
        raise InputError(f"There is no file {quoted(file, 200)}.")
    past = read_past([path], context, Job())
    if past.account.taken or not path.is_file():
        return past
    try:
        if isinstance(item := from_file(path, context, Job())[0], Statistics):
            return item
    except InputError:
        if not past.account.skipped:  # Which would say what is wrong with it.
            raise
    faults = [it.reason for it in past.account.skipped if it.text == path.name]
    if faults and not is_image(path):
        raise InputError(faults[0])
    return past


def _chosen(me: str | None, players: list[str], known: Names) -> str | None:
    """The player's name among these, if it is not known yet. A lone stranger is the player."""
    names = some_names(players)
    if me is not None:
        me = tidy_name(me) or me
        alike = (name for name in players if name.casefold() == me.casefold())
        if (found := me if me in players else next(alike, None)) or known.get(me) == ME:
            return found
        raise InputError(f"No result there is by {quoted(me)}. The players are {names}.")
    if ME in known.values() or set(players) <= known.keys():
        return None
    if len(players) > 1:
        raise InputError(f"The players are {names}. Say which is you with --me NAME.")
    return players[0]


def _import(past: Past, me: str | None, profile: Profile) -> tuple[dict[str, object], list[str]]:
    imported = profile.apply(ImportPast(past, me if me in past.players else None)).result
    skipped = [*past.account.skipped, *imported.skipped]
    players = [{"name": name, "results": count} for name, count in past.players.items()]
    record = {"players": players, "added": imported.added, "skipped": list(map(asdict, skipped))}
    details = [f"{name}: {count:,}" for name, count in past.players.items()]
    details += map(str, [*past.account.notes, *skipped])
    told = f"{counted(len(past.account.taken), 'result')}, {imported.added:,} of them new"
    return record | {"notes": past.account.notes}, [told, *(f"  {line}" for line in details)]


def _start(item: Statistics, profile: Profile) -> tuple[dict[str, object], list[str]]:
    start = item.start
    is_new = bool(profile.apply(SetStart(start.series, start)).undo)
    notes = [
        f"Wordle's figures go on after {long_date(start.day)} from {start}. {item.doubt}".strip()
    ]
    return {"players": [], "added": int(is_new), "skipped": [], "notes": notes}, notes
