"""Stored games as History, its export and the `history` command tell of them."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import points
from wordhive.bee.ranks import BEGINNER, Standing
from wordhive.help_level import HelpLevel
from wordhive.phrases import counted
from wordhive.profile.games import Game, Summary
from wordhive.wordle.game import Outcome, WordleGame
from wordhive.words.catalogue import list_title

_CSV_COLUMNS = (
    *("game", "series", "date", "begun", "number", "list", "result"),
    *("rows", "guesses", "skill", "luck", "letters", "found", "points", "rank"),
    *("rank_is_estimate", "help", "hard", "min_length"),
)
_HELP = {
    None: "Without help",
    HelpLevel.COUNTS: "Counts only",
    HelpLevel.HINTS: "With hints",
    HelpLevel.ANSWERS: "With answers",
}
_FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Report:
    game: Game[Any]
    outcome: Standing | Outcome | None

    @property
    def title(self) -> str:
        state = self.game.state
        name = "Spelling Bee" if isinstance(state, BeeGame) else state.rules.name
        if number := self.game.number:
            return f"{name} {number:,}"
        if self.game.puzzle_day:
            return name
        is_usual = state.list_name == type(state)().list_name
        return f"{name}, {'no date' if is_usual else list_title(state.list_name)}"

    @property
    def result(self) -> str:
        state = self.game.state
        if isinstance(state, WordleGame):
            if state.is_won:
                return f"Solved in {state.last_turn}"
            return "Lost" if state.outcome else f"{counted(len(state.guesses), 'guess')} so far"
        if not state.hive:
            return "Letters not all set"
        if not state.words_found and state.shown.rank == BEGINNER:
            return "No words marked"
        if isinstance(standing := self.outcome, Standing) and standing.missed is not None:
            missed = counted(len(standing.missed), "word") if standing.missed else "nothing"
            return f"{standing.rank}: {counted(standing.score, 'point')}, {missed} missed"
        found = f"{counted(len(state.words_found), 'word')}, {counted(self._points, 'point')}"
        return f"{self.outcome.title}: {found}" if isinstance(self.outcome, Standing) else found

    @property
    def help(self) -> str:
        """The most that Wordhive gave away before the game ended."""
        return _HELP[self.game.most_help]

    @property
    def _points(self) -> int:
        """A Bee's. Once it is scored, a word that the day's answers lack earns none."""
        if isinstance(self.outcome, Standing):
            return self.outcome.score
        return sum(map(points, self.game.state.words_found))

    @property
    def record(self) -> dict[str, Any]:
        """Plain values, for JSON."""
        game, state, outcome = self.game, self.game.state, self.outcome
        record = {
            "game": state.kind.value,
            "series": game.series,
            "date": game.puzzle_day and str(game.puzzle_day),
            "begun": str(game.day),
            "list": state.list_name,
            "help": game.most_help,
        }
        if isinstance(state, BeeGame):
            return record | {
                "letters": "".join(state.cells),
                "found": state.words_found,
                "min_length": state.min_length,
                "points": self._points,
                "rank": outcome.rank if isinstance(outcome, Standing) else None,
                "rank_is_estimate": outcome.is_estimate if isinstance(outcome, Standing) else None,
            }
        return record | {
            "number": game.number,
            "rows": state.written_rows,
            "hard": state.rules.is_hard,
            "result": "won" if state.is_won else "lost" if state.outcome else "unfinished",
            "guesses": state.last_turn if state.is_over else len(state.guesses),
            "skill": outcome.skill if isinstance(outcome, Outcome) else None,
            "luck": outcome.luck if isinstance(outcome, Outcome) else None,
        }


def reports(games: Sequence[Game[Any]], summaries: Sequence[Summary]) -> list[Report]:
    outcomes = {summary.id: summary.outcome for summary in summaries}
    return [Report(game, outcomes.get(game.id)) for game in games]


def as_json_lines(games: Sequence[Report]) -> str:
    return "".join(f"{json.dumps(game.record, ensure_ascii=False)}\n" for game in games)


def as_csv(games: Sequence[Report]) -> str:
    """It starts with a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _CSV_COLUMNS)
    writer.writeheader()
    for game in games:
        writer.writerow({name: _cell(value) for name, value in game.record.items()})
    return f"\ufeff{text.getvalue()}"


def _cell(value: object) -> object:
    """A spreadsheet would run a list's name that looks like a formula."""
    if isinstance(value, list):
        return " ".join(value)
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_MARKS) else value
