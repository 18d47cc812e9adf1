"""List the words that fit a Wordle board, the likeliest first, and advise on the next guess.

Write each row as GUESS=COLOURS, with G for green, Y for yellow and B for grey:

  wordhive wordle CRANE=BYBBG -s
  wordhive wordle -i OXN -e WAZEURS -p .OX.N

For several boards, give each board's colours in reading order, and - once it is solved:

  wordhive wordle CRANE=GGGGG,GBBYB CLOTH=-,GBBBB
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict

from wordhive.cli.common import FOUND, NOTHING_FOUND, open_list, print_json, print_matches
from wordhive.cli.wordle_common import (
    add_board_arguments,
    open_solver,
    read_game,
    warn_of_broken_rules,
)
from wordhive.errors import InputError
from wordhive.job import Job
from wordhive.phrases import counted, percent
from wordhive.wordle.advice.adviser import Advice, Suggestion, risk
from wordhive.wordle.clues import Clues, narrowing
from wordhive.wordle.coach.reasons import caution, prospects, ranking_note
from wordhive.wordle.solution import Board, Solution, solve
from wordhive.wordle.solver import Solver
from wordhive.words.lexicon import Lexicon

_WORDS_SHOWN = 10
"""For each of several boards."""


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser)
    add = parser.add_argument
    add(
        *("-b", "--best-guess", "--best_guess"),
        action="store_true",
        help="also list the ten words that try the most new letters",
    )
    add("-s", "--suggest", action="store_true", help="also list the best next guesses")
    add("-v", "--verbose", action="store_true", help="show how many words each clue leaves")


def run(options: Namespace) -> int:
    lexicon = open_list(options.list)
    game = read_game(options, lexicon)
    if game.rules.boards > 1 and (options.best_guess or options.verbose):
        raise InputError("-b and -v are for one board, not several.")
    solution = solve(game, open_solver(options, lexicon, game.rules))
    warn_of_broken_rules(solution)
    is_lone, first = game.rules.boards == 1, solution.boards[0]
    if options.verbose:
        _explain(first, lexicon)
    fresh = lexicon.all_as_spelled(solution.fresh_words(0, Job())) if options.best_guess else None
    advice = solution.choice.final_advice(Job()) if options.suggest or not is_lone else None
    if options.json:
        print_json(_record(solution, fresh, advice))
    else:
        _print_text(solution, fresh, advice)
    has_result = first.candidates.words if is_lone else not solution.boards_clash
    return FOUND if has_result else NOTHING_FOUND


def _explain(board: Board, lexicon: Lexicon) -> None:
    length, possible = board.clues.length, len(board.candidates.words)
    steps = [(f"{length} letters", len(lexicon.block(length))), *narrowing(lexicon, board.clues)]
    if possible != steps[-1][1]:
        steps.append(("classic answers only", possible))
    for clue, left in steps:
        print(f"{clue}: {counted(left, 'word')}", file=sys.stderr)


def _record(
    solution: Solution, fresh: Sequence[str] | None, advice: Advice | None
) -> dict[str, object]:
    def figures(guess: Suggestion) -> dict[str, object]:
        return asdict(guess) | {"word": solution.spelled(guess.word)}

    first, *others = boards = solution.boards
    record: dict[str, object]
    if others:
        record = {"boards": [{"solved": bool(b.answer), **_words_record(b)} for b in boards]}
    else:
        record = _words_record(first)
    if fresh is not None:
        record["fresh"] = [{"word": word} for word in fresh]
    if advice is not None:
        record["suggestions"] = list(map(figures, advice.suggestions))
        record["best_winner"] = figures(advice.best_winner) if advice.best_winner else None
        record |= {"estimated": advice.estimated, "sampled": advice.sampled}
    if not (others or first.candidates.words):
        record |= _mending_record(solution.solver, first.clues)
    return record


def _words_record(board: Board) -> dict[str, object]:
    words = board.candidates.words
    pairs = zip(words.lexicon.all_as_spelled(words), board.candidates.chances.tolist(), strict=True)
    return {
        "candidates": [{"word": word, "chance": chance} for word, chance in pairs],
        "likely": board.candidates.likely,
    }


def _mending_record(solver: Solver, clues: Clues) -> dict[str, object]:
    spelled = solver.lexicon.as_spelled
    return {
        "repairs": [
            {
                "row": repair.row + 1,
                "colours": repair.colours,
                "likeliest": spelled(repair.likeliest),
            }
            for repair in solver.repairs(clues, Job())
        ],
        "fixes": [
            {"rows": [str(row) for row in fix.rows], "likeliest": spelled(fix.likeliest)}
            for fix in solver.fixes(clues, Job())
        ],
    }


def _print_text(solution: Solution, fresh: Sequence[str] | None, advice: Advice | None) -> None:
    if len(solution.boards) == 1:
        _print_words(solution.boards[0], solution.solver)
    else:
        for number, board in enumerate(solution.boards, start=1):
            print(f"Board {number}: {_summary(board)}")
    if solution.boards_clash and solution.contradictory_board is None:
        print("\nToo few words fit for every board to have its own. Is a colour wrong?")
    if fresh:
        print("\nWords that try the most new letters:", *fresh, sep="\n")
    elif fresh is not None:
        print("\nNo word that you may play has only new letters.")
    if advice and advice.suggestions:
        _print_advice(advice, solution)


def _print_words(board: Board, solver: Solver) -> None:
    words, lexicon = board.candidates.words, solver.lexicon
    print_matches(len(words), lexicon.all_as_spelled(words))
    if not words and (fixes := solver.fixes(board.clues, Job())):
        print("\nIs a colour wrong? Something fits after any of these:")
        for fix in fixes:
            print(f"{fix.instruction}, as for {lexicon.as_spelled(fix.likeliest)}:", *fix.rows)


def _summary(board: Board) -> str:
    words = board.candidates.words
    if board.answer:
        but = ", but an earlier colour is wrong" if board.is_contradictory else ""
        return f"solved by {board.answer}{but}"
    if not words:
        return "no word fits. Is a colour wrong?"
    shown = " ".join(words.lexicon.all_as_spelled(words[:_WORDS_SHOWN]))
    more = " ..." if len(words) > _WORDS_SHOWN else ""
    return f"{counted(len(words), 'word')}, {board.candidates.likely:,} likely: {shown}{more}"


def _print_advice(advice: Advice, solution: Solution) -> None:
    best, winner, spelled = advice.suggestions[0], advice.best_winner, solution.spelled
    print(f"\nPlay {spelled(best.word)}. {solution.reason(best)} {caution(advice)}".rstrip())
    if winner and winner != best:
        print(f"Best that can win: {spelled(winner.word)}, {prospects(winner)}")
    note = " (from a sample of the list)" if advice.sampled else " (estimated)"
    print(f"\nBest guesses{note if advice.estimated else ''}:")
    for guess in advice.suggestions:
        worst = risk(guess.loss_chance, advice.risk_noise) or f"{guess.worst} at worst"
        chance = f"{percent(guess.win_chance)} likely" if guess.possible else "cannot be the answer"
        word = spelled(guess.word)
        print(f"{word}  {guess.expected:.2f} guesses on average, {worst}, {chance}")
    if why := ranking_note(advice):
        print(why)
