"""What Follow takes from a screen. Nobody checks it as they would a paste, so it takes no doubt."""

from dataclasses import replace

from wordhive.intake.bee import seen as bee
from wordhive.intake.placing import Placed, Seen, Table, place
from wordhive.intake.wordle import seen as wordle
from wordhive.phrases import counted, listed
from wordhive.screenshots.readings import HiveReading, Sighting
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Origin, Turn


def sure_part(sighting: Sighting) -> Seen | None:
    """None if that is nothing."""
    reading = sighting.reading
    if isinstance(reading, HiveReading):
        return None if reading.unsure else bee.Seen.of_picture(reading)
    seen = wordle.Seen.of_picture(reading, is_whole=sighting.is_whole)
    doubted = [Origin.DOUBTFUL in "".join(turn.origins) for turn in seen.turns]
    if reading.is_partial or (doubted and all(doubted)):
        return None
    unseen = Turn.unseen(seen.length, seen.boards_in_view)
    turns = [
        unseen if is_doubted else turn for turn, is_doubted in zip(seen.turns, doubted, strict=True)
    ]
    while turns and turns[-1] == unseen:  # The newest row may only be turning over.
        turns.pop()
    return replace(seen, turns=tuple(turns), told="")


def follow(seen: Seen, table: Table) -> Placed | None:
    """None while it would take a clearer view to begin a game."""
    if isinstance(seen, bee.Seen):
        return place(seen, table)
    opened: WordleGame = table.opened.state
    is_still_empty = not (seen.turns or any(turn.is_coloured for turn in opened.turns))
    if is_still_empty and not opened.is_over and opened.rules.boards == seen.boards:
        return Placed(table.opened, _told(opened, opened))
    placed = place(seen, table)
    before = next((game.state for game in table.games if game.id == placed.game.id), WordleGame())
    if not before.written_rows and _may_be_a_part(seen, opened):
        return None
    return replace(placed, told=_told(before, placed.game.state))


def _may_be_a_part(seen: wordle.Seen, opened: WordleGame) -> bool:
    """Whether it may be what is left of a game when some of it is covered or out of view."""
    rules = opened.rules
    # A usual board with a column covered may well spell shorter words.
    if seen.start != wordle.Start.FIRST or seen.length < min(USUAL_LENGTH, rules.length):
        return True
    is_of_boards_in_play = rules.boards > 1 and bool(opened.guesses) and not opened.is_over
    is_smaller = seen.boards < rules.boards or len(seen.words) > 0
    return is_of_boards_in_play and is_smaller and set(seen.words) <= set(opened.guesses)


def _told(before: WordleGame, after: WordleGame) -> str:
    new = [row.partition("=")[0] for row in after.written_rows if row not in before.written_rows]
    if len(new) > 2 or not all(map(str.isalpha, new)):
        return f"Took {counted(len(new), 'row')} from your screen."
    return f"Took {listed(new)} from your screen." if new else "Following the game on your screen."
