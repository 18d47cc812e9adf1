"""Say what the window says at Hints, and judge a word that you are thinking of. It names no answer.

Write the rows as for `wordhive wordle`, on one board or several:

  wordhive coach ADIEU=BBYBB STORY=BYBYB BIRTH=BGGGG --guess DIRTY
"""

from argparse import ArgumentParser, Namespace

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_list, print_result
from wordhive.cli.wordle_common import (
    add_board_arguments,
    open_solver,
    parse_word,
    read_game,
    warn_of_broken_rules,
)
from wordhive.job import Job
from wordhive.wordle.hints.ladder import ladder
from wordhive.wordle.hints.thinking import judge_word
from wordhive.wordle.hints.traps import find_trap
from wordhive.wordle.solution import solve


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--guess", metavar="WORD", help="a word to judge as the next guess")
    add_board_arguments(parser)


def run(options: Namespace) -> int:
    lexicon = open_list(options.list)
    game = read_game(options, lexicon)
    solution = solve(game, open_solver(options, lexicon, game.rules))
    warn_of_broken_rules(solution)
    boards = range(game.rules.boards)
    hints = [
        f"Board {board + 1}: {hint}" if len(boards) > 1 else hint
        for board in boards
        for hint in ladder(solution, board, Job())
    ]
    is_trap = any(find_trap(solution, board) for board in boards)
    record: dict[str, object] = {"hints": hints, "trap": is_trap}
    nothing_fits = solution.contradictory_board is not None or solution.boards_clash
    lines = ["No word fits. Is a colour wrong?"] if nothing_fits else [*hints] or ["No hints."]
    if options.guess is not None:
        word = parse_word(options.guess, lexicon)
        solution.solver.check_length(word)
        verdict = judge_word(solution, word, Job())
        record |= {"skill": verdict.skill, "ignored": verdict.ignored, "verdict": verdict.text}
        lines += ["", f"{solution.spelled(word)}, skill {verdict.skill}. {verdict.text}"]
    print_result(options.json, record, *lines)
    return NOTHING_FOUND if nothing_fits else FOUND
