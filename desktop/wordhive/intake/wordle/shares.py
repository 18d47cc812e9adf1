"""The rows of squares that people share, read back."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordhive.errors import InputError
from wordhive.intake.wordle.seen import Seen, Start, turns_of
from wordhive.phrases import counted
from wordhive.wordle.colours import GREEN, GREY, LENGTHS, MAX_GUESSES, UNSEEN, USUAL_LENGTH, YELLOW
from wordhive.wordle.variants import VARIANTS, WORDLE, Variant
from wordhive.words.spelling import AS_WRITTEN, Spelling

_SQUARE_NAMES = ("white", "black", "yellow", "green", "orange", "blue", "purple", "red")
_SQUARES = dict(zip(_SQUARE_NAMES, "⬜⬛🟨🟩🟧🟦🟪🟥", strict=True))
_SQUARE = f"[{''.join(_SQUARES.values())}]"
_GREYS = "⬜⬛"
_USUAL_PAIRS = ("🟩🟨", "🟧🟦", "🟩🟧")
"""What stands for green and for yellow: as a rule, in high contrast, and on some other sites."""
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})_(?:large_)?square:")
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TURN_CODES = {f":{name}:": f"{digit}\u20e3" for digit, name in enumerate(_DIGIT_NAMES)} | {
    ":keycap_ten:": "🔟",
    ":clock11:": "🕚",
    ":clock12:": "🕛",
    ":clock1:": "🕐",
}
_TURN_CODE = re.compile("|".join(_TURN_CODES))
_LOST = "🟥"
_LATE_TURNS = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_KEYCAP = "\\d\u20e3"
_TURN = re.compile("|".join([_KEYCAP, *_LATE_TURNS, _LOST]))
_TWO_DIGIT_TURN = re.compile(f"{_KEYCAP}{_KEYCAP}|{_LOST}{_LOST}")
_FEWEST_BOARDS_WITH_TWO_DIGITS = 16
_DORDLE_SCORE = re.compile(r"([\dX])&([\dX])/\d")
_LOOKALIKES = str.maketrans(
    "⚪⚫🟡🟢🟠🔵🟣🔴🤍🖤💛💚🧡💙◻◼◽◾🔲🔳",
    "⬜⬛🟨🟩🟧🟦🟪🟥⬜⬛🟨🟩🟧🟦⬜⬛⬜⬛⬛⬜",
    "\ufe0e\ufe0f\u200b\u200c\u200d\r",
)
_LOOKALIKE = re.compile(f"[{''.join(map(chr, _LOOKALIKES))}]")

LONGEST_MESSAGE = 20_000
# Squares side by side; or, on a line that has no such run, with a space after each.
_RUN = re.compile(f"{_SQUARE}{{{LENGTHS[0]},}}|{_SQUARE}(?: {_SQUARE}){{{LENGTHS[0] - 1},}}")
_ROW = re.compile(f"{_SQUARE}{{{USUAL_LENGTH}}}")
_WINNING_ROWS = {green * USUAL_LENGTH for green, _ in map(tuple, _USUAL_PAIRS)}
_SIDE_BY_SIDE = re.compile(rf"^{_ROW.pattern}(?:[ \t|]+{_ROW.pattern})+ *$", re.MULTILINE)
_SCORE = re.compile(r"(?<![\w/])(?P<turns>[1-6X])/6(?![\d/])(?P<star>\\?\*)?", re.IGNORECASE)
_BY_NAME = {variant.name: variant for variant in VARIANTS.values()}
_SEVERAL = "|".join(name for name in _BY_NAME if name != WORDLE.name)
_NUMBER = r"#?(?P<number>\d[^\w\n]?\d{3}|\d{1,3})"
_TIMES_TITLE = re.compile(rf"\bWordle {_NUMBER}\s+(?:\W+\s)?[1-6X]/6", re.IGNORECASE)
# Their other modes have numbers of their own, and a word such as Sequence before the name.
_SEVERAL_TITLE = re.compile(rf"(?:\bDaily |(?<!\w )\b)(?:{_SEVERAL}) {_NUMBER}\b", re.IGNORECASE)
# Most of these use Wordle's colours, so only the name tells.
_OTHER_GAMES = (
    *("Connections", "Strands", "Waffle", "Nerdle", "Mathler", "Numberle", "Primel"),
    *("Worldle", "Globle", "Tradle", "Travle", "Flagle", "Heardle", "Bandle", "Framed"),
)
_GAME = re.compile(rf"\b({'|'.join([*_BY_NAME, *_OTHER_GAMES])})(?:game)?(?![a-z])", re.I)
_TITLE = re.compile(
    rf"(?P<mode>(?:Daily \w+|Weekly|Practice|Free|Sequence) )?(?P<name>Wordle|{_SEVERAL})[*_:]* ?"
    r"#?(?P<number>\d{1,3}[^\w\n]\d{3}(?![\d/])|\d{1,9}(?![\d/&]))"
    r"(?:\W{1,12}(?P<turns>\d\d?|X) ?/ ?6(?![\d/])(?P<star>\\?\*)?)?",
    re.IGNORECASE,
)
# Where another share may begin: a game's name with a number, or any score or number sign.
_OPENING = re.compile(
    rf"(?=[A-Za-z0-9#])(?:(?<![^\W_])|(?-i:(?=Wordle )))(?:{_TITLE.pattern}"
    rf"|(?P<other>(?:{'|'.join(_OTHER_GAMES)})(?:game)?\W+(?:Puzzle )?#?\d)"
    r"|[\dX]/\d\b|#\d|(?:Daily \w+(?<!ordle)|Challenge) \d)",
    re.IGNORECASE,
)
_SOME_RESULT = re.compile(f"{_SQUARE}{{2}}|(?:{_KEYCAP}){{2}}|&[\\dX]/\\d|Crossword in \\d")
# Straight after the squares: a site named for Wordle, or the front page of any but the Times'.
_CLONES_LINK = re.compile(
    r"\W*(?:(?:https?://)?[a-z\d.-]*wordle[a-z\d-]*\.[a-z]{2}"
    r"|https?://(?!\S*nyti)[^/\s]+/?\w{0,2}/?(?!\S))"
)
_WORD = re.compile(r"[^\W\d_]+")
_SPACED_LETTERS = re.compile(r"\b[^\W\d_](?: [^\W\d_]\b){3,}")

_Grids = tuple[tuple[str, ...], ...]
"""Each board's rows, down to the one that solved it."""


class Share(NamedTuple):
    """The result of a daily puzzle. With a score alone, only the winning rows have colours."""

    day: date
    grids: _Grids
    hard: bool = False

    @property
    def puzzle(self) -> tuple[int, date]:
        return len(self.grids), self.day

    @property
    def solved_in(self) -> tuple[int | None, ...]:
        return tuple(map(_winning_turn, self.grids))

    @property
    def has_squares(self) -> bool:
        return UNSEEN not in max(self.grids, key=len)[0]

    def repeats(self, other: "Share") -> bool:
        return self.grids == other.grids or (
            not self.has_squares and self.solved_in == other.solved_in
        )


def cut_into_shares(message: str) -> Iterator[str]:
    """In pieces, each of which holds one game's share at most."""
    text, start = _with_plain_squares(message), 0
    for opening in _OPENING.finditer(text):
        is_mention = (opening["name"] or "").capitalize() == WORDLE.name and not opening["turns"]
        is_named = opening["other"] or (opening["name"] and not is_mention)
        cut = opening.start() if is_named else text.rfind("\n", start, opening.start()) + 1
        if cut > start and not _RUN.match(text, cut):
            yield text[start:cut]
            start = cut
    yield text[start:]


def read_share(piece: str, today: date) -> Share | None:
    """None if it is only talk. Any result but that of a daily puzzle is refused."""
    piece = piece[:LONGEST_MESSAGE]
    title = _TITLE.match(piece)
    variant = _BY_NAME[title["name"].capitalize()] if title else WORDLE
    if not title or (variant == WORDLE and not title["turns"]):
        if _SOME_RESULT.search(piece) or (_SCORE.search(piece) and _GAME.search(piece)):
            game = _game_named(piece.strip().partition("\n")[0])
            other = f"a result from {game}" if game in _OTHER_GAMES else ""
            raise InputError(f"It is {other or 'another game, or lacks its number or its score'}.")
        return None
    if not variant.series:
        raise InputError(f"It is a result from {variant.name}.")
    rest = piece[title.end() :]
    grids = (
        _lone_grid(rest, title["turns"].upper()) if variant == WORDLE else _all_grids(rest, variant)
    )
    if not grids:
        return None
    is_another = _CLONES_LINK.match(rest) if variant == WORDLE else title["mode"]
    if is_another or len(grids[0][0]) != USUAL_LENGTH:
        raise InputError(f"It is not the daily {variant.name}, but another game like it.")
    if not (day := _day_of(title, variant, today)):
        raise InputError(f"There has been no {variant.name} of that number yet.")
    return Share(day, grids, bool(title["star"]))


def _lone_grid(text: str, turns: str) -> _Grids:
    if turns not in [*"123456X"]:
        raise InputError(f"A Wordle has no score of {turns}/6.")
    won_on = None if turns == "X" else int(turns)
    rows = [run.replace(" ", "") for run in _RUN.findall(text)]
    if any(len(row) % USUAL_LENGTH == 0 for row in rows):
        # Hearts may stand beside the rows, and line breaks may be lost.
        rows = _ROW.findall(" ".join(rows))
    is_cut_short = len(rows) < (won_on or MAX_GUESSES) and not _WINNING_ROWS & set(rows)
    if is_cut_short and all(len(row) == USUAL_LENGTH for row in rows):
        return (_unseen_grid(won_on, MAX_GUESSES),)
    return (tuple(_checked_colours(rows[:MAX_GUESSES], turns)),)


def _all_grids(text: str, variant: Variant) -> _Grids:
    stated, allowed = _turns_stated(text, variant.boards)[: variant.boards], variant.guesses[0]

    def are_whole(grids: _Grids) -> bool:
        ends = (len(it) == allowed or (len(it) < allowed and _winning_turn(it)) for it in grids)
        return len(grids) == variant.boards and all(ends)

    grids = _grids(text, variant) if _ROW.search(text.replace(_LOST, " ")) else ()
    if are_whole(grids):
        _check_boards(variant, stated, grids)
    elif stated or grids:  # People cut long grids short.
        grids = tuple(_unseen_grid(turn, allowed) for turn in stated)
    else:
        return ()
    wins = list(filter(None, map(_winning_turn, grids)))
    if not (are_whole(grids) and len(set(wins)) == len(wins)):
        raise InputError(f"No {variant.name} can end with that score.")
    return grids


@cache
def _unseen_grid(solved_in: int | None, allowed: int) -> tuple[str, ...]:
    unseen = (UNSEEN * USUAL_LENGTH,)
    if solved_in is None:
        return unseen * allowed
    return unseen * (solved_in - 1) + (GREEN * USUAL_LENGTH,) if solved_in else ()


def parse_share(text: str, today: date, spelling: Spelling = AS_WRITTEN) -> Seen | None:
    """The one Wordle, or game of several boards, in a message. Other games are refused."""
    text = _with_plain_squares(text[:LONGEST_MESSAGE])
    wordles = [message for message in _messages(text) if _is_a_wordle(*message)]
    results = max(len(wordles), len(_TIMES_TITLE.findall(text))) + len(_SEVERAL_TITLE.findall(text))
    if results > 1 and (wordles or _SCORE.search(text) or _turns_stated(text, boards=2)):
        raise InputError("That holds many results. Copy one of them, and paste it alone.")
    if wordles:
        return _lone_board(*wordles[0], today, spelling)
    if several := _several_boards(text, today):
        return several
    if re.search(_SQUARE, text) and (game := _game_named(text)) in _OTHER_GAMES:
        raise InputError(f"That is a result from {game}, not from Wordle.")
    if _TIMES_TITLE.search(text):
        raise InputError("That share has a score, but no squares. Copy it with its squares.")
    return None


def _messages(text: str) -> Iterator[tuple[str, str]]:
    """What stands before each game's squares, and that with all up to the next game's."""
    starts: list[tuple[int, int]] = []
    previous_end = 0
    for run in _RUN.finditer(text):
        gap = text[previous_end : run.start()]
        if not starts or _SCORE.search(gap) or _GAME.search(gap):
            starts.append((previous_end, run.start()))
        previous_end = run.end()
    for (start, squares), (_, end) in pairwise([*starts, (0, len(text))]):
        yield text[start:squares], text[start:end]


def _is_a_wordle(heading: str, whole: str) -> bool:
    # With no name and no score above its squares, the link below them may tell.
    named = _game_named(heading) or (None if _SCORE.search(heading) else _game_named(whole))
    return named in (WORDLE.name, None) and not _has_boards_side_by_side(whole)


def _game_named(heading: str) -> str | None:
    """The last name, since the link that ends one share may stand above the next."""
    names: list[str] = _GAME.findall(heading)
    return names[-1].capitalize() if names else None


def _has_boards_side_by_side(text: str) -> bool:
    """It takes two such lines, since some chats put a whole Wordle on one."""
    return len(_SIDE_BY_SIDE.findall(text)) > 1


def _day_of(title: re.Match[str] | None, variant: Variant, today: date) -> date | None:
    """It may be tomorrow already where the sender lives. Any later day is another site's."""
    number = int(re.sub(r"\D", "", title["number"])) if title else -1
    return variant.day_of(number) if 0 <= number <= variant.number_on(today) + 1 else None


def _lone_board(heading: str, whole: str, today: date, spelling: Spelling) -> Seen:
    title = _TIMES_TITLE.search(heading)
    scores = list(_SCORE.finditer(heading, title.start() if title else 0))
    score = scores[0 if title else -1] if scores else None
    rows = [run.replace(" ", "") for run in _RUN.findall(whole)]
    colours = _checked_colours(rows, score["turns"].upper() if score else None)
    guesses = tuple(map(spelling.played, _guesses(whole, colours)))
    hard = bool(score["star"]) if score else None
    told = f"Took the colours of {counted(len(colours), 'row')}."
    is_a_clone = len(colours[0]) != USUAL_LENGTH or _CLONES_LINK.match(whole, len(heading))
    return Seen(
        turns_of(guesses, (tuple(colours),)),
        Start.FIRST,
        day=None if is_a_clone else _day_of(title, WORDLE, today),
        hard=hard,
        told=f"{told} Hard mode is on, as its star says." if hard else told,
    )


def _several_boards(text: str, today: date) -> Seen | None:
    named = re.search(rf"\b({_SEVERAL})\b", text, re.IGNORECASE)
    variant = _BY_NAME[named[1].capitalize()] if named else None
    if not (variant or _has_boards_side_by_side(text)):
        return None
    # Its other modes name the game only in the link below their score.
    share = text[named.end() :] if named and _turns_stated(text[named.end() :], 2) else text
    grids = _grids(share, variant)
    if variant:
        stated = _turns_stated(share, variant.boards)
        if not (stated or grids):
            return None
        _check_boards(variant, stated, grids)
    return Seen(
        turns_of(("",) * max(map(len, grids)), grids),
        Start.FIRST,
        len(grids),
        day=_day_of(_SEVERAL_TITLE.search(text), variant, today) if variant else None,
        told=f"Took the colours of {counted(len(grids), 'board')}.",
    )


def _check_boards(variant: Variant, stated: tuple[int | None, ...], grids: _Grids) -> None:
    name, boards = variant.name, variant.boards
    if not grids:
        raise InputError(
            f"That share has the scores of {boards} boards, but not their colours. "
            "Share it with its grids, or paste a screenshot."
        )
    if len(grids) != boards:
        raise InputError(f"{name} has {boards} boards, but this share shows {len(grids)}.")
    if len(stated) == boards and stated != tuple(map(_winning_turn, grids)):
        raise InputError(f"The {boards} boards of this {name} do not agree with its score.")


def _grids(share: str, variant: Variant | None) -> _Grids:
    """Boards stand abreast. The next ones start after a gap, or when these are all over."""
    lines = [_colours_of(_ROW.findall(line)) for line in share.splitlines()]
    most_rows = None
    if variant and len(joined := [rows for rows in lines if rows]) == 1:
        # A chat has put it all on one line, where the boards stood two abreast.
        lines = [joined[0][start : start + 2] for start in range(0, len(joined[0]), 2)]
        most_rows = variant.guesses[0]
    grids: list[list[str]] = []
    abreast: list[list[str]] = []
    for rows in lines:
        are_over = all(_winning_turn(grid) or len(grid) == most_rows for grid in abreast)
        if len(rows) != len(abreast) or are_over:
            abreast = [[] for _ in rows]
            grids += abreast
        for grid, row in zip(abreast, rows, strict=True):
            if not _winning_turn(grid):
                grid.append(row)
    return tuple(map(tuple, grids))


def _winning_turn(grid: Sequence[str]) -> int | None:
    return len(grid) if grid and not grid[-1].strip(GREEN) else None


def _checked_colours(rows: list[str], turns: str | None) -> list[str]:
    """`turns` is the score's first part: a number, or X for a loss."""
    won_on = int(turns) if turns and turns.isdigit() else None
    rows = rows[:won_on]
    ends_in_one_colour = len(set(rows[-1])) == 1 and rows[-1][0] not in _GREYS
    if won_on and (len(rows) < won_on or not ends_in_one_colour):
        fault = (
            f"it has {counted(len(rows), 'row')}" if len(rows) < won_on else "that row did not win"
        )
        raise InputError(f"This Wordle's score is {won_on}/6, but {fault}.")
    colours = _colours_of(rows, winning=rows[-1][0] if won_on else None)
    if len(set(map(len, rows))) > 1 or len(rows[0]) not in LENGTHS:
        raise InputError(f"A Wordle's rows have one length, from {LENGTHS[0]} to {LENGTHS[-1]}.")
    wins = [set(row) == {GREEN} for row in colours]
    if any(wins[:-1]):
        raise InputError("These squares go on after a winning row: copy one Wordle at a time.")
    if turns == "X" and wins[-1]:
        raise InputError("This Wordle's score is X/6, but its last row won.")
    if not turns and set(rows[-1]) == {"🟦"}:
        raise InputError("It is unclear whether blue won this game: copy its score too.")
    return colours


def _guesses(grid: str, colours: list[str]) -> list[str]:
    """The words beside the rows, or on lines of their own. A lone remark is not a guess."""
    length = len(colours[0])
    grid = _SPACED_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), grid)
    lines = [line.strip(" |") for line in grid.splitlines()]
    apart = [line for line in lines if line.isalpha() and len(line) == length]
    if len(apart) == len(colours):
        return apart
    remarks = _RUN.split(grid)[: len(colours) + 1]
    before = [_typed_word(remark.rpartition("\n")[2], length) for remark in remarks[:-1]]
    after = [_typed_word(remark.partition("\n")[0], length) for remark in remarks[1:]]
    beside = before if before.count("") < after.count("") else after
    unsolved = [word for word, row in zip(beside, colours, strict=True) if set(row) != {GREEN}]
    return [word if all(unsolved) or word.isupper() else "" for word in beside]


def _typed_word(remark: str, length: int) -> str:
    """The guess in a remark: the only word in capitals, or the first if only figures follow."""
    words: list[str] = _WORD.findall(remark)
    stressed = [word for word in words if word.isupper() and len(word) == length]
    if len(stressed) == 1:
        return stressed[0]
    stands_alone = len(words) == 1 or re.search(r"[\d(]", remark)
    return words[0] if words and len(words[0]) == length and stands_alone else ""


def _with_plain_squares(text: str) -> str:
    """A message with squares for its circles, hearts and a chat's `:green_square:`."""
    text = _TURN_CODE.sub(lambda code: _TURN_CODES[code[0]], text)
    text = text.translate(_LOOKALIKES) if _LOOKALIKE.search(text) else text
    return _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text)


def _turns_stated(share: str, boards: int) -> tuple[int | None, ...]:
    """The turn on which each board was solved by a share's score, with None for a loss."""
    score = _DORDLE_SCORE.search(share)
    pattern = _TWO_DIGIT_TURN if boards >= _FEWEST_BOARDS_WITH_TWO_DIGITS else _TURN
    marks = score.groups() if score else pattern.findall(share)
    digits = (mark.replace("\u20e3", "") for mark in marks)
    return tuple(int(mark) if mark.isdecimal() else _LATE_TURNS.get(mark) for mark in digits)


def _colours_of(rows: list[str], winning: str | None = None) -> list[str]:
    """Rows of squares as colours. `winning` is the square that is known to stand for green."""
    lit = set("".join(rows)) - set(_GREYS)
    pairs = [winning + other for other in "🟨🟧🟦🟪🟩"] if winning else _USUAL_PAIRS
    for green, yellow in map(tuple, pairs):
        if lit <= {green, yellow}:
            key = str.maketrans(f"{_GREYS}{yellow}{green}", f"{GREY}{GREY}{YELLOW}{GREEN}")
            return [row.translate(key) for row in rows]
    raise InputError(
        "These squares are not in Wordle's colours, so they seem to be another game's."
    )
