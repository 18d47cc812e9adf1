"""Show your figures and habits in each daily game that you play, or a friend's figures."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_profile, print_result, some_names
from wordhive.days import Series, system_clock
from wordhive.errors import InputError, StorageError, quoted
from wordhive.intake.messages import tidy_name
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.figures import Figures, missing_outcomes, read_scorebook, series_name
from wordhive.profile.friends import ME, Names
from wordhive.profile.habits import habits_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--player", metavar="NAME", help="a friend whose results were imported")


def run(options: Namespace) -> int:
    profile = open_profile()
    for change in missing_outcomes(profile, profile.games.summaries(Series.BEE), Job()):
        with suppress(StorageError):  # A folder that cannot be written still has its figures.
            profile.apply(change)
    book, player = read_scorebook(profile, system_clock()), ME
    if options.player is not None:
        player = _find(options.player, book.friends, profile.friends.names())
    played = book.series_of(player)
    for series in played:
        figures = book.figures(series, player)
        habits = [it.text for it in habits_of(profile, series, Job())] if player == ME else []
        record = {"series": series, **asdict(figures), "habits": habits}
        details = (f"  {line}" for line in [*_details(figures), *habits])
        print_result(options.json, record, _headline(series, figures), *details)
    if not (played or options.json):
        print("No daily game has been played.")
    return FOUND if played else NOTHING_FOUND


def _find(wanted: str, friends: list[str], names: Names) -> str:
    """Whom a name stands for: it may be the player's own, or one that a friend had before."""
    known = {name: name for name in friends}
    known |= {name: whom for name, whom in names.items() if whom == ME or whom in friends}
    folded = (tidy_name(wanted) or "").casefold()
    for name in (wanted, *(name for name in known if name.casefold() == folded)):
        if name in known:
            return known[name]
    players = [*(name for name, whom in known.items() if whom == ME), *friends]
    hint = f"Those known are {some_names(players)}." if players else "No chat has been imported."
    raise InputError(f"No player is called {quoted(wanted)}. {hint}")


def _headline(series: Series, figures: Figures) -> str:
    won = f"{figures.won:,} {'at Genius or better' if series == Series.BEE else 'won'}"
    mean = f", mean {figures.mean:.2f}" if figures.mean else ""
    streak = f"streak {figures.streak:,} (best {figures.best_streak:,})"
    return f"{series_name(series)}: {figures.played:,} played, {won}{mean}, {streak}"


def _details(figures: Figures) -> Iterator[str]:
    yield "  ".join(f"{name}: {count:,}" for name, count in figures.spread.items())
    if figures.estimates:
        yield f"{counted(figures.estimates, 'rank')} estimated"
