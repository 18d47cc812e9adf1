"""What `wordle`, `coach`, `play` and `review` share."""

from argparse import ArgumentParser, Namespace
from collections import Counter

from wordhive.cli.common import open_profile, warn
from wordhive.days import Kind, current_day, system_clock
from wordhive.errors import InputError, quoted
from wordhive.wordle.clues import Clues
from wordhive.wordle.colours import UNKNOWN, USUAL_LENGTH, Row
from wordhive.wordle.game import Letters, WordleGame
from wordhive.wordle.history import USUAL_REPEATS, AnswerModel
from wordhive.wordle.notation import count_boards, parse_turns
from wordhive.wordle.odds import has_times_odds
from wordhive.wordle.rules import GUESS_COUNTS, SPARE_GUESSES, TIMES_LIST, Rules
from wordhive.wordle.solution import Solution
from wordhive.wordle.solver import Solver
from wordhive.words.letters import parse_letters
from wordhive.words.lexicon import Lexicon


class TypedGame(WordleGame):
    """Every row that was typed counts: past the last guess allowed, or a lone board's win, too."""

    def rows(self, board: int = 0) -> dict[int, Row]:
        end = self.solved_in[board] if self.rules.boards > 1 else None
        return dict(enumerate(Row(turn.letters, turn.colours[board]) for turn in self.turns[:end]))


def add_board_arguments(parser: ArgumentParser) -> None:
    """The rows and letters that `read_game` takes, and the rules."""
    add = parser.add_argument
    add("rows", nargs="*", metavar="GUESS=COLOURS", help="a row of the board")
    for flags, meaning in (
        (("-i", "--include"), "letters that the word has"),
        (("-e", "--exclude"), "letters that it has not"),
    ):
        add(*flags, action="append", default=[], metavar="LETTERS", help=meaning)
    add("-p", "--position", default="", metavar="PATTERN", help="letters in place, . for unknown")
    add("--length", type=int, metavar="N", help="letters in a word (default: as the rows, or 5)")
    add("--boards", type=int, metavar="N", help="how many boards (default: as the rows, or 1)")
    add_game_arguments(parser)


def add_game_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    meaning = f"guesses allowed on several boards (default: boards + {SPARE_GUESSES})"
    add("--guesses", type=int, metavar="N", help=meaning)
    add("--hard", action="store_true", help="keep to hard mode's rule")
    add("--everyday", action="store_true", help="advise as the window does: in everyday words")
    add("--list", default="wordle", help="a list's name, or a file of words")
    add(
        "--answers",
        type=str.lower,
        choices=[model.value for model in AnswerModel],
        help="daily: today's Times puzzle (the default); common: the same without its history "
        "(the default on several boards); classic: the original answers, equally likely",
    )


def read_game(options: Namespace, lexicon: Lexicon) -> TypedGame:
    played, boards = lexicon.spelling.played, count_boards(options.rows, options.boards)
    has_letters = options.include or options.exclude or options.position
    if boards > 1 and has_letters:
        raise InputError("-i, -e and -p are for one board, not several.")
    turns = parse_turns([played(row) for row in options.rows])
    # The Wordle list has one length, so there a row of another is a slip.
    follows_rows = turns and options.list.lower() != TIMES_LIST
    length = len(turns[0].letters) if follows_rows else USUAL_LENGTH
    rules = rules_for(options, boards, length if options.length is None else options.length)
    has, has_not = (parse_word("".join(s), lexicon) for s in (options.include, options.exclude))
    pattern = parse_letters(played(options.position), also=UNKNOWN)
    return TypedGame(rules, turns, Letters(has, has_not, pattern))


def rules_for(options: Namespace, boards: int, length: int) -> Rules:
    if boards == 1 and options.guesses is not None:
        raise InputError("--guesses is for 2 boards or more.")
    if boards > 1 and options.hard:
        raise InputError("There is no hard mode with several boards.")
    guesses = boards + SPARE_GUESSES if options.guesses is None else options.guesses
    if guesses < boards:
        raise InputError(f"{boards} boards need at least {boards} guesses, not {guesses}.")
    # No game needs more guesses than the rules can allow, so the rest would change nothing.
    guesses = min(guesses, GUESS_COUNTS[-1])
    model = options.answers or (AnswerModel.DAILY if boards == 1 else AnswerModel.COMMON)
    return Rules(boards, length, guesses, options.hard, options.list, AnswerModel(model))


def open_solver(options: Namespace, lexicon: Lexicon, rules: Rules) -> Solver:
    used, repeats = frozenset[str](), USUAL_REPEATS
    if rules.model == AnswerModel.DAILY and has_times_odds(lexicon, rules.length):
        profile, today = open_profile(), current_day(Kind.WORDLE, system_clock())
        used, repeats = profile.answers_used_before(today), profile.repeats_before(today)
    return Solver(lexicon, rules.length, rules.model, used, rules.hard, options.everyday, repeats)


def parse_word(typed: str, lexicon: Lexicon) -> str:
    return parse_letters(lexicon.spelling.played(typed))


def parse_answers(game: str, lexicon: Lexicon) -> list[str]:
    """Read `GLOAT,CLASP`: an answer for each board."""
    answers = [parse_word(answer, lexicon) for answer in game.split(",")]
    if not all(answers):
        raise InputError(f"An answer is missing from {quoted(game)}.")
    ((answer, times),) = Counter(answers).most_common(1)
    if times > 1:
        raise InputError(f"{quoted(answer)} is on {times} boards, but a game's answers differ.")
    return answers


def check_answers(solver: Solver, answers: list[str]) -> None:
    """Refuse an answer that the solver could never arrive at."""
    lexicon = solver.lexicon
    possible = set(solver.candidates(Clues(length=solver.length)).words.indices.tolist())
    for answer, index in zip(answers, lexicon.find(answers).tolist(), strict=True):
        if index < 0:
            raise InputError(f"{quoted(answer)} is not in the list {quoted(lexicon.name)}.")
        if index not in possible:
            raise InputError(f"{quoted(answer)} is not a classic answer: try --answers common.")


def warn_of_broken_rules(solution: Solution) -> None:
    for number, facts in solution.boards[0].rows.items():
        if facts.broken_rule:
            guess = solution.game.turn(number).letters
            warn(f"Row {number + 1}, {guess}, breaks hard mode. {facts.broken_rule}")
