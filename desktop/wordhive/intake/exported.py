"""The games in History's own export, as CSV or JSON lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from wordhive.bee.game import MIN_LENGTHS, BeeGame
from wordhive.bee.hive import CELLS, MIN_LENGTH
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.account import Account, Skipped
from wordhive.intake.wordle.seen import partial_turns
from wordhive.job import Job
from wordhive.profile.games import Game, new_game
from wordhive.tables.dates import parse_dates
from wordhive.tables.rows import DELIMITERS, split_cells
from wordhive.wordle.colours import UNSEEN
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules
from wordhive.words.letters import capitals, parse_letters

_HEADER = re.compile(r"^(?=.*\bgame\b)(?=.*\bdate\b)(?=.*\bbegun\b)", re.I | re.MULTILINE)
_LONGEST_TITLE = 2000

_Record = dict[str, Any]


def is_export(text: str) -> bool:
    return bool(_HEADER.search(text[:_LONGEST_TITLE]))


def read_export(text: str, today: date, job: Job) -> Account[Game[Any]] | None:
    """None if it is no export."""
    if not (header := _HEADER.search(text[:_LONGEST_TITLE])):
        return None
    records = list(_records(text.splitlines(), text.count("\n", 0, header.start())))
    days = parse_dates(str(it.get("date") or it.get("begun")) for _, it in records)
    games, skipped = [], []
    # The newest come first, and a day's first game is the one that counts.
    for done, (line, record) in enumerate(reversed(records)):
        job.report(done / len(records))
        try:
            day = days[str(record.get("date") or record["begun"])]
            if not day or (day - today).days > 1:
                raise InputError("Its date is no day on which it could have been played.")
            games.append(_game(record, day, done))
        except InputError as error:
            skipped.append(Skipped(line, "", str(error)))
        except (ValueError, OverflowError, LookupError, TypeError, AttributeError):
            skipped.append(Skipped(line, "", "It is not a game as History exports one."))
    return Account(tuple(games), tuple(reversed(skipped)))


def _records(lines: list[str], first: int) -> Iterator[tuple[int, _Record]]:
    """Each with its line's number. A line that cannot be read gives an empty one."""
    delimiter = max(DELIMITERS, key=lines[first].count)
    header = next(split_cells([lines[first].lower()], delimiter))
    names = ["_".join(name.split()) for name in header]
    is_json = lines[first].lstrip().startswith("{")
    for number, line in enumerate(lines[first + (not is_json) :], first + 1 + (not is_json)):
        if not any(map(str.isalnum, line)):
            continue
        try:
            cells = () if is_json else map(str.strip, next(split_cells([line], delimiter)))
            yield number, dict(json.loads(line) if is_json else zip(names, cells, strict=False))
        except (ValueError, TypeError):
            yield number, {}


def _game(record: _Record, day: date, order: int) -> Game[Any]:
    state: Any = {"bee": _bee, "wordle": _wordle}[record["game"].lower()](record)
    state = state.from_json(state.to_json())  # Which checks every value.
    # A name that looks like a formula was given an apostrophe.
    state = state.with_list(re.sub("^'(?=[-=+@])", "", record["list"]))
    game = new_game(state, HelpLevel.COUNTS, datetime(day.year, day.month, day.day).astimezone())
    # An older export has no series, and gave no date to several boards.
    is_dated = record.get("date") or ("series" not in record and "," in str(record.get("rows")))
    moment = game.started + order / 1000
    series = game.series if is_dated else None
    most_help = HelpLevel(level.lower()) if (level := record.get("help")) else None
    return replace(game, day=day, started=moment, played=moment, series=series, most_help=most_help)


def _bee(record: _Record) -> BeeGame:
    cells = [*parse_letters(record["letters"]), *[""] * CELLS][:CELLS]
    game = BeeGame(tuple(cells), min_length=int(float(record.get("min_length") or MIN_LENGTH)))
    if game.min_length not in MIN_LENGTHS:
        raise InputError(f"No Bee has a minimum length of {game.min_length}.")
    return game.with_found(map(parse_letters, _listed(record["found"])))


def _wordle(record: _Record) -> WordleGame:
    rows = [capitals(row) for row in _listed(record["rows"])]
    if not rows:
        raise InputError("It has no rows.")
    turns = partial_turns(rows)
    is_hard = str(record.get("hard")).lower() == "true"
    rules = Rules(length=len(turns[0].letters), hard=is_hard).with_boards(len(turns[0].colours))
    is_lost = record["result"].lower() == "lost"
    rules = replace(rules, guesses=len(turns) if is_lost else max(rules.guesses, len(turns)))
    return WordleGame(rules, turns, is_said_lost=is_lost and UNSEEN in "".join(turns[-1].colours))


def _listed(value: str | list[str]) -> list[str]:
    return value.split() if isinstance(value, str) else value
