"""What each sighting of a puzzle does to the player's games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.intake.following import rows
from wordhive.intake.placed import Placed
from wordhive.intake.placing import into_bee
from wordhive.phrases import counted, listed
from wordhive.profile.games import Game
from wordhive.screenshots.readings import BoardsReading, HiveReading, Sighting
from wordhive.wordle import moves
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.wordle.variants import DAILY_VARIANTS

_NOT_WHOLE = "Waiting until the whole puzzle is in clear view."


@dataclass(frozen=True)
class Update:
    """What to do: open a game, and place this in it or after it."""

    game: Game[Any]
    placed: Placed[Any]
    seen: Hive | WordleGame
    """What the screen will then have given."""
    is_over: bool = False


@dataclass(frozen=True)
class Wait:
    """Nothing is to change, for this reason."""

    told: str = ""


class Follower:
    """Remembers what the screen has given to each game, so that it gives nothing twice."""

    def __init__(self) -> None:
        self._seen: dict[str, Hive | WordleGame] = {}

    def remember(self, game: Game[Any], update: Update) -> None:
        """Call it with the game that an update has led to."""
        self._seen[game.id] = update.seen

    def follow(
        self, sighting: Sighting, opened: Game[Any], todays: Sequence[Game[Any]]
    ) -> Update | Wait:
        """`opened` is the open game of the puzzle's kind, and `todays` those played today."""
        reading = sighting.reading
        others = [game for game in reversed(todays) if game.id != opened.id]
        if isinstance(reading, HiveReading):
            return self._follow_hive(reading, opened, others)
        return self._follow_boards(reading, opened, others, is_whole=sighting.is_whole)

    def _follow_hive(
        self, reading: HiveReading, opened: Game[BeeGame], others: Sequence[Game[BeeGame]]
    ) -> Update | Wait:
        hive = Hive(reading.letters)
        for game in (opened, *others):
            seen = self._seen.get(game.id)
            is_corrected = isinstance(seen, Hive) and seen.same_puzzle(hive)
            if game.state.is_puzzle(hive) or (is_corrected and not game.state.is_blank):
                return Update(game, Placed(game.state, "Following the hive."), hive)
        if reading.unsure:
            return Wait(_NOT_WHOLE)
        return Update(opened, into_bee(reading, opened.state), hive)

    def _follow_boards(
        self,
        reading: BoardsReading,
        opened: Game[WordleGame],
        others: Sequence[Game[WordleGame]],
        *,
        is_whole: bool,
    ) -> Update | Wait:
        if reading.is_partial or len(reading.colours) not in DAILY_VARIANTS:
            return Wait("Waiting until all the boards are in view. Zooming out may help.")
        shown = rows.game_shown(reading, opened.state.rules)
        if update := self._go_on(opened, shown, is_open=True):
            return update
        for game in others:
            if update := self._go_on(game, shown, is_open=False):
                return update
        known = [self._seen_by(game) or game.state for game in (opened, *others[:1])]
        # A usual board with a column covered may well spell shorter words.
        is_narrow = shown.rules.length < min(USUAL_LENGTH, opened.state.rules.length)
        is_unclear = bool(shown.turns) and not rows.clear_rows(shown)
        is_part = any(rows.is_part_of(shown, game) for game in known if not game.is_over)
        if is_narrow or is_unclear or is_part or not is_whole:
            return Wait(_NOT_WHOLE)
        return _begin(opened, shown)

    def _seen_by(self, game: Game[WordleGame]) -> WordleGame | None:
        """None if it has had no rows from the screen, or has been emptied since."""
        seen = self._seen.get(game.id)
        return seen if isinstance(seen, WordleGame) and seen.turns and game.state.turns else None

    def _go_on(
        self, game: Game[WordleGame], shown: WordleGame, *, is_open: bool
    ) -> Update | Wait | None:
        """None unless the screen shows this game."""
        state, seen = game.state, self._seen_by(game)
        known = seen or rows.played_by_hand(state)
        is_in_hand = is_open and not known.is_over
        if not rows.agrees(shown, known, rows.SLIPS_IN_A_ROW if is_in_hand and not seen else 0):
            return None
        if len(shown.turns) < len(known.turns):
            return Wait() if is_in_hand else None
        start = len(seen.turns) if seen else 0
        count = rows.rows_in_hand(state, shown, start)
        after = rows.with_new_rows(state, shown, start, count)
        taken = moves.with_turns(shown, [*known.turns[:start], *shown.turns[start:count]])
        told = _told(state, after, shown, count)
        for row in rows.rows_at_odds(after, shown, range(start, count)):
            told += f" Row {row + 1} keeps your colours, though the screen's differ."
        return Update(game, Placed(after, told), taken, _is_over(taken, after))


def _begin(opened: Game[WordleGame], shown: WordleGame) -> Update:
    """The open game gives way, unless it holds no more than a word that was being tried out."""
    state, count = opened.state, rows.clear_rows(shown)
    taken = moves.with_turns(shown, shown.turns[:count])
    if state.rules == shown.rules and not rows.played_by_hand(state).turns:
        after = rows.with_new_rows(state, shown, 0, count)
        placed = Placed(after, _told(state, after, shown, count))
    else:
        placed = Placed(taken, _told(state.fresh(), taken, shown, count), not state.is_blank)
    if placed.is_another_game:
        placed = replace(placed, told="Following another puzzle. The last one is kept in History.")
    return Update(opened, placed, taken, _is_over(taken, placed.state))


def _is_over(taken: WordleGame, game: WordleGame) -> bool:
    """By the screen's rows, whatever the player has made of them."""
    return taken.is_won or len(taken.turns) >= game.rules.guesses


def _told(before: WordleGame, after: WordleGame, shown: WordleGame, count: int) -> str:
    if count < min(len(shown.turns), after.rules.guesses):
        return f"Waiting for a clear view of row {count + 1}. You can also enter it here."
    had = {(turn.letters, turn.colours) for turn in before.turns}
    new = [turn.letters for turn in after.turns if (turn.letters, turn.colours) not in had]
    if len(new) > 2:
        return f"Took {counted(len(new), 'row')} from your screen."
    return f"Took {listed(new)} from your screen." if new else "Following the game on your screen."
