"""The steps that build the database. A file's version is the number of them that it has taken.

A released step never changes, so none may lean on the engine, which does.
"""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from sqlite3 import Connection
from typing import Any

from wordhive.bundle import RESOURCES
from wordhive.days import Kind, current_day, system_clock


def _run_script(name: str, connection: Connection) -> None:
    # Not executescript, which would commit first.
    for statement in (RESOURCES / "schema" / name).read_text("utf-8").split(";\n"):
        connection.execute(statement)


def _make_puzzles_games(connection: Connection) -> None:
    """Version 3 had one puzzle for each game and day."""
    _run_script("4-games.sql", connection)
    for kind, day, text in connection.execute("SELECT game, day, state FROM puzzles").fetchall():
        try:
            saved = json.loads(text)
            state, is_blank, is_daily, outcome = _CONVERTERS[kind](saved)
            level, moment = str(saved["level"]), datetime.fromisoformat(day).timestamp()
        except (ValueError, TypeError, LookupError, AttributeError, OSError):
            content = json.dumps([kind, day, text], default=repr)
            connection.execute("INSERT INTO damaged_records VALUES ('puzzles', ?)", [content])
            continue
        connection.execute(
            "INSERT INTO games VALUES (lower(hex(randomblob(16))), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(kind, day, json.dumps(state), level, moment, moment),
                *(is_blank, is_daily, outcome and json.dumps(outcome)),
            ),
        )
    connection.execute("DROP TABLE puzzles")


_Converted = tuple[dict[str, Any], bool, bool, dict[str, Any] | None]
"""A game's state, whether it is blank, whether it is daily, and its outcome."""


def _convert_bee(saved: dict[str, Any]) -> _Converted:
    state = {name: value for name, value in saved.items() if name != "level"}
    return state | {"is_daily": True}, not any(saved["cells"]), True, None


def _convert_wordle(saved: dict[str, Any]) -> _Converted:
    lines = saved["lines"]
    turns = [_convert_line(line) for line in lines]
    while turns and not turns[-1][0].strip() and set(turns[-1][2][0]) == {"-"}:
        turns.pop()
    letters = {name: saved[name] for name in ("has", "has_not", "pattern", "answer")}
    rules = {"boards": 1, "length": len(lines[0]), "guesses": len(lines)}
    state = {
        "list": saved["list"],
        "rules": rules | {"hard": saved["hard"], "model": saved["model"]},
        "turns": turns,
        "letters": letters,
        "hints": [],  # Version 3 kept a count, of letters that changed with every guess.
        "is_example": False,
    }
    is_blank = not (turns or any(letters.values()))
    return state, is_blank, saved["model"] == "daily", _outcome_of(lines)


def _convert_line(line: list[list[Any]]) -> list[Any]:
    letters = colours = origins = ""
    for letter, colour, chosen, pinned, unsure in line:
        letters += letter or " "
        colours += colour
        origins += "?" if unsure else "g" if pinned else "c" if chosen else "-"
    return [letters, [colours], [origins]]


def _outcome_of(lines: list[list[list[Any]]]) -> dict[str, Any] | None:
    are_played = [all(letter or pinned for letter, _, _, pinned, _ in line) for line in lines]
    for number, line in enumerate(lines):
        if are_played[number] and all(colour == "G" for _, colour, *_ in line):
            return {"won": True, "guesses": number + 1, "boards": 1}
    return {"won": False, "guesses": len(lines), "boards": 1} if all(are_played) else None


_CONVERTERS = {"bee": _convert_bee, "wordle": _convert_wordle}


def _give_games_series(connection: Connection) -> None:
    """Version 4 dated every game. Of each series and day, the first to be finished keeps that."""
    _run_script("5-series.sql", connection)
    _mend_late_bees(connection)
    finished_first = (
        "SELECT id, kind, state FROM games"
        " ORDER BY kind = 'wordle' AND outcome IS NULL, started, played"
    )
    for game_id, kind, text in connection.execute(finished_first).fetchall():
        # A damaged game is set aside when it is read.
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            state = json.loads(text)
            series = _bee_series(state) if kind == "bee" else _wordle_series(state)
            state = _without_nudges(state) if kind == "bee" else state | {"is_cropped": False}
            changes = "UPDATE games SET state = ? WHERE id = ?"
            connection.execute(changes, [json.dumps(state), game_id])
            claim = "UPDATE OR IGNORE games SET series = ? WHERE id = ?"
            connection.execute(claim, [series, game_id])


def _wordle_series(state: dict[str, Any]) -> str | None:
    rules = state["rules"]
    is_archive = state["is_example"] or (rules["boards"] == 1 and rules["model"] != "daily")
    if is_archive or (state["list"], rules["length"]) != ("wordle", 5):
        return None
    by_shape = {(1, 6): "wordle", (2, 7): "dordle", (4, 9): "quordle", (8, 13): "octordle"}
    return by_shape.get((rules["boards"], rules["guesses"]))


def _bee_series(state: dict[str, Any]) -> str | None:
    is_usual = (state["list"], state["min_length"]) == ("standard", 4)
    return "bee" if state["is_daily"] and is_usual and all(state["cells"]) else None


def _without_nudges(state: dict[str, Any]) -> dict[str, Any]:
    """Version 3 kept nudges, of which a word's first gave its clue and no letter."""
    nudges = state.pop("nudges", [])
    return {"extra_letters": list((Counter(nudges) - Counter(set(nudges))).elements())} | state


def _mend_late_bees(connection: Connection) -> None:
    """Version 3 dated a Bee by the player's calendar, which east of New York may be a day ahead.

    One that is dated after today's shows that. It goes back a day, with the run that led to it.
    """
    day = current_day(Kind.BEE, system_clock()) + timedelta(1)
    of_version_3 = "SELECT id, day FROM games WHERE kind = 'bee' AND instr(state, '\"nudges\"')"
    by_day = {dated: game_id for game_id, dated in connection.execute(of_version_3)}
    while game_id := by_day.get(str(day)):
        day -= timedelta(1)
        connection.execute("UPDATE games SET day = ? WHERE id = ?", [str(day), game_id])


MIGRATIONS: list[Callable[[Connection], None]] = [
    partial(_run_script, "1-puzzles.sql"),
    partial(_run_script, "2-past-answers.sql"),
    partial(_run_script, "3-lessons.sql"),
    _make_puzzles_games,
    _give_games_series,
    partial(_run_script, "6-friends.sql"),
]
