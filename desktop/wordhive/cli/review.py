"""Rate each guess of a Wordle game for skill and for luck, from 0 to 99."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace

from wordhive.cli.common import FOUND, open_list, print_json
from wordhive.cli.wordle_common import (
    TypedGame,
    add_game_arguments,
    check_answers,
    open_solver,
    parse_answers,
    parse_word,
    rules_for,
    warn_of_broken_rules,
)
from wordhive.errors import InputError, quoted
from wordhive.job import Job
from wordhive.wordle.coach.review import RowReview
from wordhive.wordle.colours import colours_for
from wordhive.wordle.play import common_length
from wordhive.wordle.solution import solve
from wordhive.wordle.tiles import Turn

_MOST_MISSES = 29


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="GUESS", help="the words played, in order")
    meaning = "the answer (default: the last guess), or for several boards, A,B,C,D"
    parser.add_argument("--answer", metavar="WORD", help=meaning)
    add_game_arguments(parser)


def run(options: Namespace) -> int:
    lexicon = open_list(options.list)
    guesses = [parse_word(word, lexicon) for word in options.words]
    answers = guesses[-1:] if options.answer is None else parse_answers(options.answer, lexicon)
    rules = rules_for(options, len(answers), common_length([*guesses, *answers]))
    if len(guesses) > (most := rules.boards + _MOST_MISSES):
        raise InputError(f"A game to review has at most {most} guesses.")
    if set(answers) <= set(guesses[:-1]):
        last = max(answers, key=guesses.index)
        raise InputError(f"The game ends at {quoted(last)}, but more guesses follow it.")
    solver = open_solver(options, lexicon, rules)
    check_answers(solver, answers)
    turns = (Turn.given(guess, *(colours_for(guess, a) for a in answers)) for guess in guesses)
    solution = solve(TypedGame(rules, tuple(turns)), solver)
    warn_of_broken_rules(solution)
    spelled = solution.spelled
    reviews = [
        replace(review, guess=spelled(review.guess), best=spelled(review.best))
        for review in solution.review(Job()).turns
    ]
    if options.json:
        answer = ",".join(map(spelled, answers))
        print_json({"answer": answer, "rows": [asdict(review) for review in reviews]})
    else:
        _print_table(reviews, is_won=solution.game.is_won)
    return FOUND


def _print_table(reviews: list[RowReview], *, is_won: bool) -> None:
    word = max(len(reviews[0].guess), len("Colours"))
    tiles = max(len(reviews[0].colours), word)
    line = f"{{:{word}}}  {{:{tiles}}}  {{:>6}}  {{:{word}}}  {{:>5}}  {{:>4}}"
    print(line.format("Guess", "Colours", "Left", "Best", "Skill", "Luck"))
    for row in reviews:
        left = "won" if is_won and row is reviews[-1] else row.left
        print(line.format(row.guess, row.colours, left, row.best, row.skill, row.luck))
    print("", *(row.story for row in reviews), sep="\n")
