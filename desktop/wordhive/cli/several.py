"""`wordle` and `play` on several boards."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from wordhive.cli.common import FOUND, NOTHING_FOUND, print_json
from wordhive.cli.wordle_common import (
    as_spelled,
    candidates_record,
    check_answers,
    open_solver,
    word_length,
)
from wordhive.errors import InputError, quoted
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.wordle.advice.adviser import Advice
from wordhive.wordle.answer_model import AnswerModel
from wordhive.wordle.clues import Clues
from wordhive.wordle.game import WordleGame
from wordhive.wordle.notation import parse_turns
from wordhive.wordle.odds import Candidates
from wordhive.wordle.play import common_length
from wordhive.wordle.reasons import in_brief
from wordhive.wordle.risk import risk
from wordhive.wordle.rules import SPARE_GUESSES, Rules
from wordhive.wordle.several.solver import Boards, SeveralSolver, is_solved
from wordhive.words.letters import parse_letters
from wordhive.words.lexicon import Lexicon

BOARD_COUNTS = range(2, 33)
_WORDS_SHOWN = 10


def add_guesses_flag(parser: ArgumentParser) -> None:
    meaning = f"guesses allowed on several boards (default: boards + {SPARE_GUESSES})"
    parser.add_argument("--guesses", type=int, metavar="N", help=meaning)


def is_asked_for(arguments: Sequence[str], options: Namespace) -> bool:
    """Whether a command's rows or games are of several boards."""
    return options.guesses is not None or any("," in argument for argument in arguments)


def run_wordle(options: Namespace, lexicon: Lexicon) -> int:
    one_board_only = options.include, options.exclude, options.position
    if any(one_board_only) or options.best_guess or options.verbose:
        raise InputError("-i, -e, -p, -b and -v are for one board, not several.")
    boards = _read_boards(options, lexicon)
    several = _open(options, lexicon, len(boards), boards[0].length)
    advice = None
    if several.can_advise(boards):
        *_, advice = several.advise(boards, Job())
    if options.json:
        print_json(_record(several, boards, advice))
    else:
        _print_text(several, boards, advice)
    return FOUND if advice or all(map(is_solved, boards)) else NOTHING_FOUND


def run_play(options: Namespace, lexicon: Lexicon) -> int:
    played = lexicon.spelling.played
    games = [_read_answers(played(game)) for game in options.games]
    _check_even(options.games, len(games[0]))
    answers = [answer for game in games for answer in game]
    opener = None if options.opener is None else parse_letters(played(options.opener))
    length = common_length(answers if opener is None else [*answers, opener])
    several = _open(options, lexicon, len(games[0]), length)
    check_answers(several.solver, answers)
    lengths = []
    for given, game in zip(options.games, games, strict=True):
        guesses = lexicon.all_as_spelled(several.play(game, Job(), opener))
        lengths.append(len(guesses))
        if options.json:
            print_json({"answer": given, "guesses": guesses})
        else:
            print(
                f"{','.join(lexicon.all_as_spelled(game))} in {len(guesses)}: {' '.join(guesses)}"
            )
    if len(games) > 1 and not options.json:
        mean, lost = sum(lengths) / len(games), sum(n > several.guesses_allowed for n in lengths)
        print(f"{counted(len(games), 'game')}: {mean:.3f} guesses on average, {lost} lost.")
    return FOUND


def _open(options: Namespace, lexicon: Lexicon, boards: int, length: int) -> SeveralSolver:
    allowed = boards + SPARE_GUESSES if options.guesses is None else options.guesses
    if allowed < boards:
        raise InputError(f"{boards} boards need at least {boards} guesses, not {allowed}.")
    return SeveralSolver(open_solver(options, lexicon, length, AnswerModel.COMMON), allowed)


def _check_even(arguments: Sequence[str], boards: int) -> None:
    for argument in arguments:
        if (count := argument.count(",") + 1) != boards:
            raise InputError(f"{quoted(argument)} has {counted(count, 'board')}, not {boards}.")
    if boards < BOARD_COUNTS[0]:
        raise InputError(f"--guesses and --boards are for {BOARD_COUNTS[0]} boards or more.")
    if boards > BOARD_COUNTS[-1]:
        raise InputError(f"A game has at most {BOARD_COUNTS[-1]} boards, not {boards}.")


def _read_answers(game: str) -> list[str]:
    answers = [parse_letters(answer) for answer in game.split(",")]
    if not all(answers):
        raise InputError(f"An answer is missing from {quoted(game)}.")
    ((answer, times),) = Counter(answers).most_common(1)
    if times > 1:
        raise InputError(f"{quoted(answer)} is on {times} boards, but a game's answers differ.")
    return answers


def _read_boards(options: Namespace, lexicon: Lexicon) -> list[Clues]:
    count = options.boards
    if count is None:
        count = options.rows[0].count(",") + 1 if options.rows else 1
    _check_even(options.rows, count)
    turns = parse_turns(list(map(lexicon.spelling.played, options.rows)), count)
    game = WordleGame(Rules(count, guesses=64), turns)
    boards = [list(game.rows(board).values()) for board in range(count)]
    length = word_length(options, boards[0])
    return [Clues(tuple(rows), length=length) for rows in boards]


def _record(several: SeveralSolver, boards: Boards, advice: Advice | None) -> dict[str, object]:
    guesses = advice.suggestions if advice else ()
    return {
        "boards": list(map(_board_record, boards, several.candidates(boards))),
        "suggestions": [asdict(as_spelled(guess, several.solver.lexicon)) for guess in guesses],
        "estimated": bool(advice and advice.estimated),
        "sampled": bool(advice and advice.sampled),
    }


def _board_record(board: Clues, candidates: Candidates) -> dict[str, object]:
    return {"solved": is_solved(board), **candidates_record(candidates)}


def _print_text(several: SeveralSolver, boards: Boards, advice: Advice | None) -> None:
    fitting = list(zip(boards, several.candidates(boards), strict=True))
    for number, (board, candidates) in enumerate(fitting, start=1):
        print(f"Board {number}: {_summary(board, candidates)}")
    if advice:
        lexicon, best = several.solver.lexicon, advice.suggestions[0]
        print(f"\nPlay {lexicon.as_spelled(best.word)}. {several.reason(best, boards)}")
        note = " (from a sample of the list)" if advice.sampled else " (estimated)"
        print(f"\nBest guesses{note if advice.estimated else ''}:")
        for guess in advice.suggestions:
            brief = in_brief(as_spelled(guess, lexicon))
            print(", ".join(filter(None, (brief, risk(guess.loss_chance)))))
    elif (left := [c.words for board, c in fitting if not is_solved(board)]) and all(left):
        print("\nToo few words fit for every board to have its own. Is a colour wrong?")


def _summary(board: Clues, candidates: Candidates) -> str:
    if is_solved(board):
        answer = board.rows[-1].guess
        agrees = all(row.allows(answer) for row in board.rows)
        return f"solved by {answer}" + ("" if agrees else ", but an earlier colour is wrong")
    if not candidates.words:
        return "no word fits. Is a colour wrong?"
    shown = candidates.words.lexicon.all_as_spelled(candidates.words[:_WORDS_SHOWN])
    more = " ..." if len(candidates.words) > len(shown) else ""
    count = f"{counted(len(candidates.words), 'word')}, {candidates.likely:,} likely"
    return f"{count}: {' '.join(shown)}{more}"
