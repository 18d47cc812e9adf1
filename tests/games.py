"""Short ways to make stored games."""

from datetime import datetime

from wordhive.bee.game import BeeGame
from wordhive.help_level import HelpLevel
from wordhive.profile.games import new_game
from wordhive.wordle.game import WordleGame
from wordhive.wordle.moves import with_rows
from wordhive.wordle.notation import parse_turns
from wordhive.wordle.play import coloured
from wordhive.wordle.rules import Rules


def noon(day):
    return datetime.fromisoformat(f"{day}T12:00-05:00")


def wordle_game(day, guesses, answer=None, **rules):
    words = guesses.split()
    state = with_rows(WordleGame(Rules(**rules)), coloured(words, answer or words[-1]))
    return new_game(state, HelpLevel.ANSWERS, noon(day))


def written_game(day, rows, **rules):
    """From rows such as "CRANE=BYBBB,GBBYB"."""
    turns = parse_turns(rows.split())
    usual = Rules(length=len(turns[0].letters), **rules).with_boards(len(turns[0].colours))
    return new_game(WordleGame(usual, turns), HelpLevel.ANSWERS, noon(day))


def bee_game(day, letters, found=""):
    state = BeeGame(tuple(letters)).with_found(found.split())
    return new_game(state, HelpLevel.ANSWERS, noon(day))
