"""Sightings of games whose answers are known, and a player's games with no window."""

from dataclasses import replace
from datetime import timedelta

from tests.games import noon
from wordhive.help_level import HelpLevel
from wordhive.intake.placing import Table, place
from wordhive.intake.sources import from_text
from wordhive.intake.text import Context
from wordhive.intake.wordle.seen import Seen, Start, turns_of
from wordhive.job import Job
from wordhive.profile.games import new_game
from wordhive.wordle.colours import colours_for
from wordhive.wordle.variants import VARIANTS
from wordhive.words.bundled import load_bundled

ANSWERS = ("GLOAT", "CLASP", "USAGE", "BONGO", "MURKY", "VIVID", "JOLLY", "FETCH")
TODAY = noon("2026-03-05").date()
YESTERDAY = TODAY - timedelta(1)


def grids(answers, guesses):
    def grid(answer):
        played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        return tuple(colours_for(guess, answer) for guess in played)

    return tuple(map(grid, answers))


def picture(answers, guesses):
    return Seen(turns_of(tuple(guesses), grids(answers, guesses)), Start.FIRST, len(answers))


def view(answers, guesses, boards=slice(None), first=0):
    """Some of the boards, from some row down. It tells how many boards there are."""
    shown = tuple(grid[first:] for grid in grids(answers, guesses)[boards] if grid[first:])
    words = tuple(guesses[first:][: max(map(len, shown), default=0)])
    return Seen(turns_of(words, shown), Start.UNKNOWN if first else Start.FIRST, len(answers))


def share(answers, guesses, day=None, player=None):
    turns = turns_of(("",) * len(guesses), grids(answers, guesses))
    return Seen(turns, Start.FIRST, len(answers), day=day, player=player)


def share_text(answers, guesses, day, head=""):
    squares = str.maketrans("BYG", "⬜🟨🟩")
    variant, boards = VARIANTS[len(answers)], grids(answers, guesses)
    lines = [f"{head}Wordle {variant.number_on(day):,} "]
    lines[0] += f"{len(guesses) if answers[0] in guesses else 'X'}/6"
    if len(answers) > 1:
        lines = [f"{head}Daily {variant.name} {variant.number_on(day)}"]
    for first in range(0, len(boards), 2):
        pair = boards[first : first + 2]
        rows = range(max(map(len, pair)))
        lines += ["", *(" ".join(it[n] if it[n:] else "⬛" * 5 for it in pair) for n in rows)]
    return lines[0] + "\n".join(["", *lines[1:]]).translate(squares)


class Games:
    """What a window does with each placing, without the window."""

    def __init__(self, opened, *others):
        self.open, self.by_id = opened, {game.id: game for game in (*others, opened)}
        self.now = noon(TODAY) + timedelta(hours=1)

    @classmethod
    def blank(cls, state, *others):
        return cls(new_game(state, HelpLevel.ANSWERS, noon(TODAY)), *others)

    @property
    def played(self):
        return [game for game in self.by_id.values() if not game.state.is_blank]

    @property
    def table(self):
        self.now += timedelta(seconds=1)
        new = new_game(self.open.state.fresh(), HelpLevel.ANSWERS, self.now)
        return Table(self.open, self.played, new)

    @property
    def rows(self):
        return " ".join(self.open.state.written_rows)

    def take(self, game):
        for other in self.played:
            if game.series and (other.series, other.day) == (game.series, game.day):
                self.by_id[other.id] = replace(other, series=None)
        self.open = self.by_id[game.id] = game

    def move(self, move, *arguments):
        self.take(replace(self.open, state=move(self.open.state, *arguments)))

    def see(self, seen):
        placed = place(seen, self.table)
        if not placed.question:
            self.take(placed.game)
        return placed

    def paste(self, text):
        context = Context(None, load_bundled("wordle"), self.open.state.rules, TODAY, TODAY)
        (seen,) = from_text(text, context, Job())
        return self.see(seen)
