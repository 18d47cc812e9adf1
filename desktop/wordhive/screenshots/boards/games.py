"""From stacks of rows to games. The boards of one game are known by the words that they share."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from wordhive.job import Job
from wordhive.screenshots.boards.agreement import settle
from wordhive.screenshots.boards.evidence import Evidence, Judge, bare_fill, is_entered
from wordhive.screenshots.boards.stacks import Line, Stack
from wordhive.screenshots.boxes import Box, around
from wordhive.screenshots.ink.cells import Cell, are_empty, as_seen, case_of, letter_costs
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle.colours import GREEN, GREY, MAX_GUESSES, UNSEEN, USUAL_LENGTH
from wordhive.wordle.variants import VARIANTS
from wordhive.words.bundled import load_bundled
from wordhive.words.lexicon import Lexicon

Boards = dict[Stack, int]
"""The stacks of one game in reading order, each with the row of the game where it starts."""

_SAME_LETTER = 6.0
"""Two inks may be one letter if it costs less than this."""
_FEWEST_SHARED_LETTERS = 3
_SMALL_PRINT = 0.65
"""Ink that is lower than this, beside a guess's letters, is a note such as the guesses left."""
_LOW_TILE = 0.75
_MARGIN = 0.8
"""In tiles. With less room around it, a board may seem to be cut off."""


def find_games(
    stacks: Sequence[Stack], lexicon: Lexicon, job: Job
) -> Iterator[tuple[BoardsReading, Box]]:
    """The games among stacks of one size of tile, each with the area that it takes up."""
    written = [stack for stack in stacks if stack.written]
    lone_rows = [stack.lane for stack in written if len(stack.lines) == 1]
    if len(lone_rows) == len(written) > len(set(lone_rows)):
        return  # Rows that stand apart, one above another, are a help page's examples.
    empty = {stack: 0 for stack in stacks if stack.is_empty and len(stack.lines) >= MAX_GUESSES}
    for boards in _games(written) or [empty]:
        if boards and (reading := _read(boards, lexicon, job)):
            reading = _sized(reading, boards, stacks)
            if reading.guesses or _is_unplayed(reading, boards):
                yield reading, _area(boards)
                if reading.boards_in_game > 1:
                    return  # Any other stacks are its boards, scrolled to other rows.


def words_in(reading: BoardsReading) -> int:
    """How many rows are read mostly without doubt, and so are known words."""
    doubts = [row for board, row, _ in reading.unsure if board == 0]
    return sum(2 * doubts.count(row) < len(word) for row, word in enumerate(reading.guesses))


def _games(stacks: Sequence[Stack]) -> list[Boards]:
    """The stacks, gathered by the words that they share, the fullest game first."""
    games: list[Boards] = []
    for stack in sorted(stacks, key=_letters_in, reverse=True):
        links = ((game, other, _shift(stack, other)) for game in games for other in game)
        for game, other, shift in links:
            if shift is not None:
                game[stack] = game[other] + shift
                break
        else:
            games.append({stack: 0})
    return [_in_reading_order(game) for game in games]


def _letters_in(stack: Stack) -> int:
    return sum(line.letters for line in stack.written)


def _shift(stack: Stack, other: Stack) -> int | None:
    """By how many rows one stack starts later than another, or None if they share no words."""
    if stack.lane.length != other.lane.length:
        return None
    ours, theirs = stack.written, other.written
    scores = {}
    for shift in sorted(range(1 - len(ours), len(theirs)), key=abs):
        pairs = zip(ours[max(-shift, 0) :], theirs[max(shift, 0) :], strict=False)
        rows = list(itertools.starmap(_same_letters, pairs))
        same, different = (sum(row.count(verdict) for row in rows) for verdict in (True, False))
        is_enough = same >= min(_FEWEST_SHARED_LETTERS, _letters_in(other) or 1)
        score = same - stack.lane.length * different
        # Guesses often differ by one letter, so a misreading is likelier only between level rows.
        is_level = not shift and ours[0].span.holds(theirs[0].span.middle)
        if is_enough and (score > 0 or is_level) and all(row.count(False) <= 1 for row in rows):
            scores[shift] = score
    return max(scores, key=scores.__getitem__, default=None)


def _same_letters(one: Line, other: Line) -> list[bool]:
    """For each place where both rows have a letter, whether it may be the same."""
    pairs = [(a, b) for a, b in zip(one.cells, other.cells, strict=True) if a.has_letter]
    pairs = [(a, b) for a, b in pairs if b.has_letter]
    case = case_of(list(itertools.chain(*pairs)))
    return [(letter_costs(a, case) + letter_costs(b, case)).min() < _SAME_LETTER for a, b in pairs]


def _in_reading_order(boards: Boards) -> Boards:
    def place(stack: Stack) -> tuple[int, float]:
        above = [it for it in boards if it.span.middle < stack.span.start]
        return sum(not it.span.overlaps(stack.span) for it in above), stack.lane.columns[0]

    def goes_on_from(stack: Stack, other: Stack) -> bool:
        """Whether it is only the rest of another's board, which seemed to end too soon."""
        rows_apart = (stack.span.start - other.span.start) / (other.span.size / len(other.lines))
        rows_later = boards[stack] - boards[other]
        return stack.lane is other.lane and rows_later > 0 and 0 < rows_apart < rows_later + 2

    kept = [stack for stack in boards if not any(goes_on_from(stack, other) for other in boards)]
    return {stack: boards[stack] - min(boards.values()) for stack in sorted(kept, key=place)}


def _read(boards: Boards, lexicon: Lexicon, job: Job) -> BoardsReading | None:
    """None if the stacks are something else, such as a row of icons."""
    grids = [dict(enumerate(stack.written, start)) for stack, start in boards.items()]
    count = max(start + len(stack.written) for stack, start in boards.items())
    if not count:
        return BoardsReading((), ((),) * len(boards))
    bare = bare_fill(list(boards))
    longest = [stack for stack, grid in zip(boards, grids, strict=True) if count - 1 in grid]
    earlier = [grid[row] for row in range(count - 1) for grid in grids if row in grid]
    entered = is_entered(longest, earlier, bare)
    last = [stack.written[-1] for stack in longest]
    played = earlier if entered is False else earlier + last
    clear = _clear_cells(played)
    typed = _typed(last, clear) if entered is False else ""
    if not played:
        # What is not plainly typed may be a played row that is partly covered.
        first, *_, end = last[0].cells
        is_plain = first.has_letter and first.has_fill(end.fill)
        return BoardsReading((), ((),) * len(boards), typed) if is_plain else None
    # A help page's example stands apart, with only the tile that it explains filled in.
    is_lone = len(boards) == 1 and longest[0].has_rows_apart
    is_legible = 3 * len(clear) > sum(len(line.cells) for line in played)
    if not is_legible or (is_lone and any(cell.has_fill(bare) for cell in clear)):
        return None
    judge, length = Judge(clear, bare), longest[0].lane.length
    evidence = [
        [
            list(map(judge.evidence, grid[row].cells)) if row in grid else [Evidence()] * length
            for row in range(count - (entered is False))
        ]
        for grid in grids
    ]
    words = lexicon if length in lexicon.blocks else load_bundled("standard")
    reading = replace(settle(evidence, lexicon.alphabet, words, job), typed=typed)
    if not _is_a_game(reading, longest[0]):
        return None
    return _as_shown(reading if entered is not None else reading.doubted([count - 1]))


def _clear_cells(lines: Sequence[Line]) -> list[Cell]:
    """Those with letters. In a covered row one must have a known fill, or it may be a message's."""
    lettered = [(cell, line) for line in lines for cell in line.cells if cell.has_letter]
    fills = [cell.fill for cell, line in lettered if line.letters >= len(line.cells) - 1]
    return [cell for cell, _ in lettered if not fills or any(map(cell.has_fill, fills))]


def _typed(lines: Sequence[Line], clear: Sequence[Cell]) -> str:
    """The letters that a row starts with."""
    lowest = _SMALL_PRINT * median([cell.letter_height for cell in clear] or [0])
    rows = [as_seen(line.cells) for line in lines if line.cells[0].letter_height > lowest]
    return max((row.partition(".")[0] for row in rows), key=len, default="")


def _is_a_game(reading: BoardsReading, stack: Stack) -> bool:
    """Letters in squares are a game if they spell words.

    So is what looks just like one, for it may be in another language.
    """
    if 2 * words_in(reading) >= len(reading.guesses):
        return True
    colours = set("".join(itertools.chain(*reading.colours)))
    is_usual = stack.lane.length == USUAL_LENGTH and UNSEEN not in colours
    signs = [is_usual, bool(colours - {GREY, UNSEEN}), bool(stack.empty_cells)]
    return sum(signs) >= 2


def _as_shown(reading: BoardsReading) -> BoardsReading:
    """Without the rows that come after a board's win, and the boards that show no colour."""
    kept = {}
    for board, rows in enumerate(reading.colours):
        seen = max((n + 1 for n, row in enumerate(rows) if set(row) != {UNSEEN}), default=0)
        if seen:
            kept[board] = rows[:seen] if set(rows[seen - 1]) == {GREEN} else rows
    unsure = [
        (list(kept).index(board), row, place)
        for board, row, place in reading.unsure
        if row < len(kept.get(board, ()))
    ]
    guesses = reading.guesses[: max(map(len, kept.values()))]
    return BoardsReading(guesses, tuple(kept.values()), reading.typed, tuple(unsure))


def _sized(reading: BoardsReading, boards: Boards, stacks: Sequence[Stack]) -> BoardsReading:
    """With what the picture tells of the game's rows and boards, in view or not."""
    rows = max(start + len(stack.lines) for stack, start in boards.items())
    # Boards abreast are cut alike, so an end counts only if it is seen on them all.
    levels = {s: [it for it in boards if it.span.overlaps(s.span)] for s in boards if not boards[s]}
    topped = [stack for stack, level in levels.items() if all(it.has_top for it in level)]
    whole = [stack for stack in topped if all(it.has_bottom for it in levels[stack])]
    is_wordle = rows == MAX_GUESSES and bool(whole)
    if is_wordle and len(reading.colours) == 2 and len(set(reading.colours)) == 1:
        # A Wordle stands beside its copy in some solvers.
        unsure = tuple(tile for tile in reading.unsure if tile[0] == 0)
        reading = replace(reading, colours=reading.colours[:1], unsure=unsure)
    is_alone = is_wordle and len(reading.colours) == 1
    reading = replace(reading, fewest_boards=1 if is_alone else _fewest(boards, stacks, rows))
    variant = VARIANTS.get(reading.boards_in_game)
    has_every_row = {len(stack.lines) for stack in whole} == {rows}
    if reading.boards_in_game == 1:
        # A tight crop leaves no room to see a board end, but a Wordle has only so many rows.
        has_every_row = rows == MAX_GUESSES or (has_every_row and rows > MAX_GUESSES)
    elif not (variant and rows in variant.guesses):
        has_every_row = False
    # A board that is seen to end, and has too few rows, has lost some above.
    has_top = len(topped) > len(whole)
    if len(boards) > 1:
        has_top |= any(stack.has_top and _is_under_another(stack, stacks) for stack in levels)
    # A view of some boards may end just at a row, and so look like a shorter mode.
    may_be_cut = reading.is_partial and variant and rows < variant.guesses[0]
    allowed = rows if has_every_row and not may_be_cut else None
    reading = replace(reading, guesses_allowed=allowed, has_first_row=has_every_row or has_top)
    return replace(reading, has_last_row=_has_last_row(reading, boards))


def _has_last_row(reading: BoardsReading, boards: Boards) -> bool:
    """Whether the game is seen to be over, or the next row to be unplayed."""
    played = len(reading.guesses)
    following = [line for it, start in boards.items() for line in it.lines[played - start :][:1]]
    is_won = all(rows and set(rows[-1]) == {GREEN} for rows in reading.colours)
    is_over = is_won or played == reading.guesses_allowed
    return is_over or bool(reading.typed) or any(it.shown and it.is_unplayed for it in following)


def _is_under_another(stack: Stack, stacks: Sequence[Stack]) -> bool:
    return any(it.lane is stack.lane and it.span.middle < stack.span.start for it in stacks)


def _fewest(boards: Boards, stacks: Sequence[Stack], rows: int) -> int:
    """The fewest boards that the game can have."""
    first = next(iter(boards))
    lane = first.lane
    # A board that shows none of the game's words is empty there, or scrolled to other rows.
    signs = [it for it in stacks if it in boards or it.is_empty or _is_scrolled(it, first)]
    signs = [it for it in signs if it.lane.length == lane.length]
    abreast = {it.lane for it in signs if it.span.overlaps(first.span)}
    room = min(lane.columns[0], lane.pixels.shape[2] - lane.columns[-1])
    if len(abreast) == len(boards) == 1 and (room > lane.pitch or rows <= VARIANTS[2].guesses[0]):
        return 1
    has_two_levels = all(sum(it.lane is lane for it in signs) > 1 for lane in abreast)
    by_rows = (variant.boards for variant in VARIANTS.values() if rows <= max(variant.guesses))
    # Only games of four boards or more have low tiles.
    by_tiles = 4 if lane.height < _LOW_TILE * lane.width else 1
    return max(len(boards), len(abreast) * (1 + has_two_levels), min(by_rows, default=1), by_tiles)


def _is_scrolled(stack: Stack, other: Stack) -> bool:
    """Whether two stacks with different words may show different rows of one game."""
    has_a_word = any(line.letters == stack.lane.length for line in stack.written)
    return has_a_word and not (stack.has_top and other.has_top)


def _is_unplayed(reading: BoardsReading, boards: Boards) -> bool:
    """With no words to go by, only the usual shapes are known for boards."""
    first = next(iter(boards))
    cells = [cell for line in first.lines[1:] for cell in line.cells]
    has_its_rows = reading.guesses_allowed == MAX_GUESSES or reading.boards_in_game > 1
    is_bare = bool(cells) and are_empty(cells)
    steps = [stack.lane.columns[0] - first.lane.columns[-1] for stack in boards]
    is_a_spreadsheet = any(0 < step < first.lane.pitch + 1 for step in steps)
    return first.lane.length == USUAL_LENGTH and has_its_rows and is_bare and not is_a_spreadsheet


def _area(boards: Boards) -> Box:
    columns = [
        Box(x, stack.span.middle, stack.lane.width, stack.span.size)
        for stack in boards
        for x in stack.lane.columns
    ]
    return around(columns, _MARGIN * columns[0].width)
