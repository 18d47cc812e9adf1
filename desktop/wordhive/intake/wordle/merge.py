"""Adding what was seen to a game.

A merge adds knowledge and loses none. A colour that was seen is never replaced by another, so the
same sighting twice changes nothing, and views of one game add up in any order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product

from wordhive.intake.wordle.seen import Seen, Start
from wordhive.wordle import moves
from wordhive.wordle.colours import GREEN, GREY, UNSEEN, Row, colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.tiles import Origin, Place, Tile, Turn
from wordhive.wordle.variants import DAILY_VARIANTS

_SLIPS_IN_A_ROW = 1
"""So many tiles of a word that was coloured by hand may be put right."""
_PAIR = 1.5
"""Boards stand in pairs, and a pair kept whole says more than one row alike, which is common."""

_Rows = frozenset[int]
_Facts = dict[str | tuple[str, int], bool]
_Agreement = Sequence[Sequence[_Rows | None]]
"""For each board in view and each of the game's, the rows that agree, or None if they clash."""


@dataclass(frozen=True)
class Merged:
    """The game with what is new added, and how much speaks for its being the one that was seen."""

    game: WordleGame
    same_words: _Rows
    same_colours: _Rows
    """The rows in which the game already had these."""
    is_changed: bool
    """Whether a word or a colour that the player had entered has given way."""

    @property
    def evidence(self) -> int:
        return len(self.same_words or self.same_colours)

    @property
    def strength(self) -> tuple[int, int, bool]:
        return len(self.same_words), len(self.same_colours), not self.is_changed


def merge(seen: Seen, game: WordleGame) -> Merged | None:
    """None if it must be another game."""
    fits = (
        merged
        for shape in _shapes(seen, game)
        for first, needs_evidence in _first_rows(seen, shape)
        if (merged := _laid_on(seen, shape, first)) and (merged.evidence or not needs_evidence)
    )
    return max(fits, key=lambda merged: merged.strength, default=None)


def may_be_later_rows(seen: Seen, game: WordleGame) -> bool:
    """Whether it is a lone row, or new words whose colours suit boards that the game has seen."""
    known = [it for board in game.open_boards if (it := _facts(game.turns, board))]
    shown = [_facts(seen.turns, board) for board in range(seen.boards_in_view)]
    suits = any(all(map(_are_compatible, shown, it)) for it in combinations(known, len(shown)))
    return len(seen.turns) == 1 or (suits and set(seen.words).isdisjoint(game.guesses))


def _shapes(seen: Seen, game: WordleGame) -> Iterator[WordleGame]:
    """The game and, if it was never seen whole, the game with room for what it may lack."""
    rules = game.rules
    if rules.length != seen.length:
        return
    if rules.boards == seen.boards or (rules.boards > seen.boards and seen.may_have_more_boards):
        yield game
        unseen = Turn.unseen(rules.length, rules.boards)
        for place in range(len(game.turns) if game.is_cropped else 0):
            for missing in range(1, len(seen.turns) - place):
                turns = (*game.turns[:place], *[unseen] * missing, *game.turns[place:])
                yield replace(game, turns=turns)
    if game.is_cropped and rules.boards > 1:
        boards_seen = [
            n for n in range(rules.boards) if any(t.is_coloured_on(n) for t in game.turns)
        ]
        more = [count for count in DAILY_VARIANTS if count >= max(seen.boards, rules.boards + 1)]
        for count in more if seen.may_have_more_boards else {seen.boards} - {1, rules.boards}:
            if count >= len(boards_seen):
                resized = (turn.on_boards(boards_seen, count) for turn in game.turns)
                yield replace(game, rules=rules.with_boards(count), turns=tuple(resized))


def _first_rows(seen: Seen, game: WordleGame) -> Iterator[tuple[int, bool]]:
    """Where the sighting may begin in the game, and whether something must agree for that."""
    if seen.may_follow_on and game.cursor and seen.turns[0].letters not in game.guesses:
        yield game.cursor[0], False
    yield 0, False
    # A board that is scrolled by a whole number of rows looks as if it began there.
    if seen.start != Start.FIRST or seen.may_have_more_boards:
        yield from ((row, True) for row in range(1, len(game.turns)))


def _laid_on(seen: Seen, game: WordleGame, first: int) -> Merged | None:
    """With the sighting's first row on this one."""
    own, rows = game, dict(enumerate(seen.turns, first))
    clashes = [row for row, turn in rows.items() if not _may_be_spelled(game.turn(row), turn)]
    if clashes:
        if clashes[0] < _rows_entered(game):
            return None
        game = replace(game, turns=game.turns[: clashes[0]])
    game = _with_guesses_allowed(seen, game, max(first + len(rows), len(game.turns)))
    agreed = [
        [_rows_agreed(rows, shown, game, board) for board in range(game.rules.boards)]
        for shown in range(seen.boards_in_view)
    ]
    if game.rules.boards > 1 and not seen.may_follow_on:
        # Where a board in view has no row in common with one of the game's, its letters tell.
        known = [_facts(game.turns, board) for board in range(game.rules.boards)]
        in_view = [_facts(seen.turns, shown) for shown in range(seen.boards_in_view)]
        for shown, board in product(range(len(in_view)), range(len(known))):
            is_new = agreed[shown][board] == frozenset()
            if is_new and not _are_compatible(in_view[shown], known[board]):
                agreed[shown][board] = None
    boards = _boards_for(agreed, game)
    if boards is None or max(first + len(rows), len(game.turns)) > game.rules.guesses:
        return None
    turns = list(game.turns[:first]) + [_joined(game, *row, boards) for row in rows.items()]
    after = _tidied(replace(game, turns=(*turns, *game.turns[len(turns) :])))
    if len(after.turns) < len(turns):
        return None
    return Merged(
        _with_what_else_is_known(seen, after, list(boards.values())),
        frozenset(row for row, turn in rows.items() if _is_same_word(own.turn(row), turn)),
        frozenset().union(*(agreed[shown][board] or () for shown, board in boards.items())),
        any(_has_given_way(own, after, place) for place in own.places()),
    )


def _rows_entered(game: WordleGame) -> int:
    """Not counting a last one that is half typed, or only tried out and never coloured."""
    played = [turn for turn in game.turns if turn.is_played_on(0)]
    return len(played) - (bool(played) and played[-1].is_full and not played[-1].is_coloured)


def _may_be_spelled(own: Turn, seen: Turn) -> bool:
    pairs = zip(_sure_letters(own), _sure_letters(seen), strict=True)
    return all(ours == theirs or not (ours and theirs) for ours, theirs in pairs)


def _is_same_word(own: Turn, seen: Turn) -> bool:
    return own.is_full and own.letters == seen.letters


def _sure_letters(turn: Turn) -> list[str]:
    """Empty where there is none, or where it may have been misread."""
    unsure = {Origin.DOUBTFUL, Origin.CORRECTED}
    return [
        "" if unsure & {origins[column] for origins in turn.origins} else letter.strip()
        for column, letter in enumerate(turn.letters)
    ]


def _with_guesses_allowed(seen: Seen, game: WordleGame, rows: int) -> WordleGame:
    """Several boards have modes with more guesses, which a sighting of more rows must be of."""
    if game.rules.boards == 1 or seen.may_follow_on:
        return game
    # Rows may be hidden, so only a game that is yet to begin, and in full view, may have fewer.
    may_have_fewer = seen.guesses_allowed and not (game.turns or seen.may_have_more_boards)
    own = 0 if may_have_fewer else game.rules.guesses
    allowed = max(own, seen.guesses_allowed or 0, rows)
    return replace(game, rules=replace(game.rules, guesses=allowed))


def _rows_agreed(rows: dict[int, Turn], shown: int, game: WordleGame, board: int) -> _Rows | None:
    """Those in which a board in view has the colours of one of the game's. None if they clash."""
    # The player has passed the rows down to the last that was coloured, grey ones too.
    coloured = [row for row, turn in enumerate(game.turns) if turn.is_coloured_on(board)]
    given = [row for row, turn in rows.items() if turn.is_coloured_on(shown)]
    wins = [row for row in given if set(rows[row].colours[shown]) == {GREEN}]
    solved_in = min(filter(None, [game.solved_in[board], *(row + 1 for row in wins)]), default=None)
    if solved_in and max([*given, *coloured], default=0) >= solved_in:
        return None
    agreed = set()
    for row in rows.keys() & range(max(coloured, default=-1) + 1):
        pairs = zip(game.turn(row).tiles(board), rows[row].tiles(shown), strict=True)
        sure = [pair for pair in pairs if _is_sure(pair[0]) and pair[1].origin == Origin.GIVEN]
        slips = [own for own, theirs in sure if own.colour != theirs.colour]
        allowed = _SLIPS_IN_A_ROW if _is_same_word(game.turn(row), rows[row]) else 0
        if len(slips) > allowed or any(own.is_given for own in slips):
            return None
        if sure and not slips:
            agreed.add(row)
    return frozenset(agreed)


def _facts(turns: Sequence[Turn], board: int) -> _Facts:
    """From the rows that were given: whether the answer has a letter, and has it in a column."""
    facts: _Facts = {}
    for turn in turns:
        if turn.is_full and set(turn.origins[board]) == {Origin.GIVEN}:
            row = Row(turn.letters, turn.colours[board])
            for column, (letter, colour) in enumerate(row.tiles):
                facts[letter] = letter in row.lit
                facts[letter, column] = colour == GREEN
    return facts


def _are_compatible(one: _Facts, other: _Facts) -> bool:
    return all(one[fact] == other[fact] for fact in one.keys() & other.keys())


def _is_sure(tile: Tile) -> bool:
    return tile.is_coloured and tile.origin not in (Origin.DOUBTFUL, Origin.CORRECTED)


def _boards_for(agreed: _Agreement, game: WordleGame) -> dict[int, int] | None:
    """The game's board for each in view, but for any that could as well be another."""

    def merit(way: tuple[int, ...]) -> tuple[float, int]:
        rows = sum(len(agreed[shown][board] or ()) for shown, board in enumerate(way))
        pairs = sum(left % 2 == 0 and right == left + 1 for left, right in pairwise(way))
        # A board whose neighbour shows nothing may be either one of its pair.
        return rows + _PAIR * pairs, sum(b // 2 == a // 2 + 1 for a, b in pairwise(way))

    known = [tuple(turn.colours[n] for turn in game.turns) for n in range(game.rules.boards)]
    if not (ways := sorted(_ways_to_place(agreed, known), key=merit, reverse=True)):
        return None
    rivals = [way for way in ways if merit(way) == merit(ways[0])]
    return {
        shown: board
        for shown, board in enumerate(ways[0])
        if all(known[way[shown]] == known[board] for way in rivals)
    }


def _ways_to_place(
    agreed: _Agreement, known: Sequence[object], taken: tuple[int, ...] = ()
) -> Iterator[tuple[int, ...]]:
    """Of boards that are alike in all that is known, only the next in turn is tried."""
    if len(taken) == len(agreed):
        yield taken
        return
    rows, after = agreed[len(taken)], taken[-1] + 1 if taken else 0
    in_turn = [*range(after, len(rows)), *range(after)]
    fitting = (n for n in reversed(in_turn) if rows[n] is not None and n not in taken)
    # The first in view may be the next on the left, or the next on the right.
    free = {(known[n], not taken and n % 2): n for n in fitting}
    for board in sorted(free.values()):
        yield from _ways_to_place(agreed, known, (*taken, board))


def _joined(game: WordleGame, row: int, seen: Turn, boards: dict[int, int]) -> Turn:
    """The game's turn, with all that the sighting knows better."""
    turn = own = game.turn(row)
    unseen = Turn.unseen(game.rules.length, game.rules.boards)
    if not own.is_played_on(0):
        turn = unseen
    elif seen.is_coloured and not own.is_coloured:  # Its greys were only there to be clicked.
        turn = replace(unseen, letters=own.letters)
    for column, letter in enumerate(seen.letters):
        is_misread = any(origins[column] == Origin.DOUBTFUL for origins in own.origins)
        if not turn.tile(0, column).letter or (is_misread and _sure_letters(seen)[column]):
            turn = turn.with_letter(column, letter)
        for shown, board in boards.items():
            ours, theirs = turn.tile(board, column), seen.tile(shown, column)
            if _trust(theirs) > _trust(ours):
                turn = turn.with_colour(board, column, theirs.colour, theirs.origin)
    if (
        turn.is_full
        and len(answer := game.letters.answer) == game.rules.length
        and not seen.colours
    ):
        return turn.with_colours(0, colours_for(turn.letters, answer), Origin.DEDUCED)
    return turn


def _trust(tile: Tile) -> int:
    order = Origin.DEDUCED, Origin.DOUBTFUL, Origin.CLICKED, Origin.GIVEN, Origin.CORRECTED
    return order.index(tile.origin)


def _tidied(game: WordleGame) -> WordleGame:
    """A solved board's answer gives its unseen colours, and a won game has no more turns."""
    turns = list(game.turns[: game.last_turn])
    for board, solved_in in enumerate(game.solved_in):
        if not solved_in:
            continue
        win = turns[solved_in - 1]
        for row, turn in enumerate(turns):
            if row >= solved_in:
                turns[row] = turn.with_colours(board, GREY * game.rules.length, Origin.DEDUCED)
            elif set(turn.colours[board]) == {UNSEEN} and turn.is_full and win.is_full:
                colours = colours_for(turn.letters, win.letters)
                turns[row] = turn.with_colours(board, colours, Origin.DEDUCED)
    return moves.with_turns(game, turns)


def _has_given_way(before: WordleGame, after: WordleGame, place: Place) -> bool:
    old, new = before.tile(place), after.tile(place)
    is_entered = before.turn(place.row).is_played_on(place.board) and _is_sure(old)
    return is_entered and (old.colour != new.colour or old.letter not in ("", new.letter))


def _with_what_else_is_known(seen: Seen, game: WordleGame, boards: list[int]) -> WordleGame:
    """Hard mode; that the game lacks nothing; and that the boards in view follow each other."""
    if seen.hard is not None:
        game = moves.set_hard(game, seen.hard)
    if seen.start == Start.FIRST and (game.rules.boards == 1 or not seen.may_have_more_boards):
        game = replace(game, is_cropped=False)
    # Two in view may be one above the other, and of three, one has a neighbour that shows nothing.
    if len(boards) % 2 or len(boards) < max(seen.boards_in_view, min(4, game.rules.boards)):
        return game
    others = [board for board in range(game.rules.boards) if board not in boards]
    place = sum(board < boards[0] for board in others)
    order = [*others[:place], *boards, *others[place:]]
    return replace(game, turns=tuple(turn.on_boards(order, len(order)) for turn in game.turns))
