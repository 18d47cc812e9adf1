"""Say what Follow makes of these pictures of a screen, each seen at rest. Nothing is stored."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordhive.bee.game import BeeGame
from wordhive.cli.common import open_list
from wordhive.cli.history import print_games
from wordhive.days import Kind, system_clock
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.following import follow, sure_part
from wordhive.intake.pictures import Screenshot
from wordhive.intake.placing import Table
from wordhive.job import Job
from wordhive.profile.games import Game, holder, new_game
from wordhive.profile.reports import Report
from wordhive.screenshots.decode import pixels_from_file
from wordhive.wordle.game import WordleGame


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("frames", nargs="+", type=Path, metavar="FRAME", help="in their order")
    parser.add_argument("--list", default="wordle", help="a list's name, or a file of words")


def run(options: Namespace) -> int:
    lexicon = open_list(options.list)
    opened = {it.kind: _begin(it) for it in (BeeGame(), WordleGame().with_list(lexicon.name))}
    games: dict[str, Game[Any]] = {}
    for frame in options.frames:
        picture, hive = Screenshot(pixels_from_file(frame), Job()), opened[Kind.BEE].state.hive
        with suppress(InputError):  # Follow waits for a picture that it can read.
            sighting = picture.puzzle(lexicon, *filter(None, [hive]))
            if not (seen := sighting and sure_part(sighting.reading)):
                continue
            current, played = opened[seen.game], games.values()
            own_kind = [it for it in played if it.state.kind == seen.game and not it.state.is_blank]
            if placed := follow(seen, Table(current, own_kind, _begin(current.state.fresh()))):
                game = opened[seen.game] = placed.game
                if rival := holder(own_kind, *game.place):
                    games[rival.id] = replace(rival, series=None)
                games[game.id] = game
    reports = [Report(game, None) for game in games.values() if not game.state.is_blank]
    return print_games(reports, as_json=options.json)


def _begin(state: Any) -> Game[Any]:
    return new_game(state, HelpLevel.COUNTS, system_clock())
