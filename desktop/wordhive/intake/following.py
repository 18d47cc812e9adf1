"""What Follow takes from a screen. Nobody checks it as they would a paste, so it takes no doubt."""

from dataclasses import dataclass, replace
from itertools import pairwise

from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.intake.bee import seen as bee
from wordhive.intake.placing import Placed, Seen, Table, place
from wordhive.intake.wordle import seen as wordle
from wordhive.intake.wordle.merge import may_be_later_rows, merge
from wordhive.phrases import counted, listed
from wordhive.profile.games import Game, seated
from wordhive.screenshots.readings import HiveReading, Reading
from wordhive.wordle.colours import GREEN, GREY, UNSEEN, USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Origin, Turn

_FOLLOWING = "Following the game on your screen."
_MOST_OPENERS = 3
"""A player may begin every game with so many words, and more in common make it the same game."""
_MOST_ROWS_HELD = 4
"""A new game's colours may suit the open one's by chance, so with more rows it begins anyway."""


@dataclass
class LastHive:
    """The hive that was on the screen last, and the game that the last sighting went into."""

    hive: Hive | None = None
    game_id: str = ""

    def note(self, seen: Seen | None, opened: Game[BeeGame]) -> Seen | None:
        """What to take. The same hive gives only words: the player may have mended its letters."""
        if isinstance(seen, bee.Seen) and seen.hive:
            is_same = self.hive and self.hive.same_puzzle(seen.hive)
            self.hive = seen.hive
            if is_same and opened.id == self.game_id and (hive := opened.state.hive):
                return replace(seen, hive=None, found=tuple(filter(hive.allows, seen.found)))
        elif seen:
            self.hive = None
        return seen


def sure_part(reading: Reading) -> Seen | None:
    """None if that is nothing. A board's doubts are left to `follow`, which knows the game."""
    if isinstance(reading, HiveReading):
        if reading.unsure:  # Scrolling to the list may cut the hive, and leave the words plain.
            return bee.Seen(found=reading.found) if reading.found else None
        return None if reading.past_answers else bee.Seen.of_picture(reading)
    return wordle.Seen.of_picture(reading)


def follow(seen: Seen, table: Table) -> Placed | None:
    """None while it would take a clearer view to begin a game."""
    opened = table.opened.state
    if isinstance(seen, wordle.Seen) and seen.turns:
        if not (seen := _sure_rows(seen, opened)).turns:
            return None
        if _shows_another_pair(seen, opened):
            cropped = replace(table.opened, state=replace(opened, is_cropped=True))
            table = replace(table, opened=cropped)
    elif isinstance(seen, wordle.Seen) and _is_empty_as(seen, opened):
        return Placed(table.opened, _FOLLOWING)
    placed = _with_more_boards(seen, table) or place(seen, table)
    after, blank = placed.game.state, table.new.state
    before = next((game.state for game in table.games if game.id == placed.game.id), blank)
    if isinstance(seen, bee.Seen):
        new = [word for word in after.found if word not in before.found]
        told = _took(new, "word") + seen.about_the_rest(after)
        return replace(placed, told=told) if after.hive else None
    in_hand = opened if table.is_current(table.opened) else blank
    if not before.written_rows and _may_be_a_part(seen, in_hand):
        return None
    told = _took([word for word in after.guesses if word not in before.guesses], "row")
    return replace(placed, told=told + _where_to_scroll(seen, after))


def _where_to_scroll(seen: wordle.Seen, game: WordleGame) -> str:
    if game.rules.boards == 1 or (game.is_over and not game.unseen_boards):
        return ""
    wins = sum(set(colours) == {GREEN} for turn in seen.turns for colours in turn.colours)
    wanted = game.unseen_boards or (game.open_boards if 0 < wins == seen.boards_in_view else [])
    if numbers := [str(board + 1) for board in wanted]:
        return f" Scroll to {'boards' if numbers[1:] else 'board'} {listed(numbers)}."
    return " Scroll to the newest row." if len(seen.turns) < len(game.guesses) else ""


def _sure_rows(seen: wordle.Seen, game: WordleGame) -> wordle.Seen:
    turns, last = list(map(_without_doubts, seen.turns)), seen.turns[-1]
    # Greys that are not filled in look typed, but other boards have shown that the word was played.
    is_played = seen.words[-2:] in map(list, pairwise(game.guesses))
    if is_played and game.rules.boards > 1 and set("".join(last.colours)) == {GREY}:
        origins = tuple(it.replace(Origin.DOUBTFUL, Origin.GIVEN) for it in last.origins)
        turns[-1] = Turn(last.letters, last.colours, origins)
    while turns and not turns[-1].is_coloured:  # The newest row may only be turning over.
        turns.pop()
    # A pair of boards that is scrolled by whole rows looks like all of a smaller game.
    is_in_play = game.guesses and not game.is_over
    has_many = seen.boards > 2 or (seen.boards == 2 and is_in_play and game.rules.boards > 2)
    if has_many and seen.boards_in_view <= 2:
        seen = replace(seen, may_have_more_boards=True)
    return replace(seen, turns=tuple(turns))


def _shows_another_pair(seen: wordle.Seen, game: WordleGame) -> bool:
    """Whether what passed for a Dordle has more boards: these have its words, but other colours."""
    if game.is_over or not game.rules.boards == 2 < seen.boards:
        return False
    pair = replace(seen, boards=2, may_have_more_boards=False)
    return len({*seen.words} & {*game.guesses}) > 1 and not merge(pair, game)


def _with_more_boards(seen: Seen, table: Table) -> Placed | None:
    """The open game with more boards, if it only seemed to be over for lack of them."""
    game = table.opened.state
    if isinstance(seen, bee.Seen) or not (game.is_over and table.is_current(table.opened)):
        return None
    merged = merge(seen, replace(game, is_cropped=True))
    if not merged or merged.game.rules.boards <= game.rules.boards:
        return None
    later_words = [row for row in merged.same_words if row >= _MOST_OPENERS]
    grown = seated(replace(table.opened, state=merged.game), table.games)
    return Placed(grown, _FOLLOWING) if len(later_words) > 2 else None


def _without_doubts(turn: Turn) -> Turn:
    """Its word stands if any board shows it plainly."""
    for board, origins in enumerate(turn.origins):
        if Origin.DOUBTFUL in origins:
            turn = turn.with_colours(board, UNSEEN * len(origins))
    return turn if turn.is_coloured else Turn.unseen(len(turn.letters), len(turn.colours))


def _is_empty_as(seen: wordle.Seen, game: WordleGame) -> bool:
    """Whether an empty board may be of a game that has at most a word tried out."""
    boards = game.rules.boards
    has_its_boards = boards == seen.boards or (
        seen.may_have_more_boards and boards > seen.boards > 1
    )
    return has_its_boards and not (game.is_over or any(turn.is_coloured for turn in game.turns))


def _may_be_a_part(seen: wordle.Seen, opened: WordleGame) -> bool:
    """Whether it may be what is left of a game when some of it is covered or out of view."""
    rules = opened.rules
    # A usual board with a column covered may well spell shorter words.
    if seen.length < min(USUAL_LENGTH, rules.length):
        return True
    if len(seen.words) > _MOST_OPENERS and set(seen.words) <= set(opened.guesses):
        return True
    if seen.start != wordle.Start.FIRST:
        # Several boards may never be in view from the top, and any rows above are added later.
        return not (seen.boards > 1 and (opened.is_blank or (opened.is_over and seen.turns)))
    if opened.is_over or not opened.guesses:
        return False
    may_lack_boards = seen.may_have_more_boards or seen.boards < rules.boards
    if not (seen.turns and may_lack_boards):
        return may_lack_boards
    is_a_glimpse = seen.may_have_more_boards and len(seen.turns) <= _MOST_ROWS_HELD
    may_be_later = is_a_glimpse and may_be_later_rows(seen, opened)
    return rules.boards > 1 and (may_be_later or set(seen.words) <= set(opened.guesses))


def _took(new: list[str], noun: str) -> str:
    what = counted(len(new), noun) if len(new) > 2 else listed(new or [""])
    return f"Took {what} from your screen." if new else _FOLLOWING
