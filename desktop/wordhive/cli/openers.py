"""Rank Wordle's openers, or rate your own by what they cost beside the best."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.common import FOUND, open_list, print_result
from wordhive.cli.wordle_common import parse_word
from wordhive.job import Job
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.openers import best_openers, rate
from wordhive.wordle.rules import TIMES_LIST
from wordhive.wordle.solver import Solver


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "openers", nargs="*", metavar="WORD[,WORD]", help="an opener, or a pair (default: the best)"
    )
    add("--hard", action="store_true", help="keep to hard mode's rule")
    add("--everyday", action="store_true", help="play on in everyday words, as the window does")
    models, meaning = [model.value for model in AnswerModel], "as for `wordle` (default: daily)"
    add("--answers", type=str.lower, choices=models, default=AnswerModel.DAILY, help=meaning)


def run(options: Namespace) -> int:
    lexicon, model = open_list(TIMES_LIST), AnswerModel(options.answers)
    solver = Solver(lexicon, model=model, hard=options.hard, everyday=options.everyday)
    typed = options.openers or [outlook.word for outlook in best_openers(solver).best]
    openers = [[parse_word(w, lexicon) for w in it.replace(",", " ").split()] for it in typed]
    for rating in [rate(solver, words, Job()) for words in openers]:
        outlook = rating.outlook
        record = {
            "words": rating.words,
            "expected": outlook.expected,
            "cost": rating.cost,
            "loss_chance": outlook.loss_chance,
            "best": rating.best.word,
        }
        line = f"{' '.join(rating.words)}: {outlook.expected:.3f} guesses. {rating.verdict()}"
        print_result(options.json, record, line)
    return FOUND
