"""Play Wordle by the advice, which sees each answer only through the colours."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.common import FOUND, open_list, print_json
from wordhive.cli.wordle_common import (
    add_game_arguments,
    check_answers,
    open_solver,
    parse_answers,
    parse_word,
    rules_for,
)
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.wordle.notation import count_boards
from wordhive.wordle.play import Player, common_length, play_boards


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "games",
        nargs="+",
        metavar="ANSWER",
        help="the word to find, or for several boards, A,B,C,D",
    )
    parser.add_argument("--opener", metavar="WORD", help="the first guess (default: the best)")
    add_game_arguments(parser)


def run(options: Namespace) -> int:
    lexicon = open_list(options.list)
    games = [parse_answers(game, lexicon) for game in options.games]
    answers = [answer for game in games for answer in game]
    opener = None if options.opener is None else parse_word(options.opener, lexicon)
    length = common_length(answers if opener is None else [*answers, opener])
    rules = rules_for(options, count_boards(options.games), length)
    solver = open_solver(options, lexicon, rules)
    check_answers(solver, answers)
    player, lengths = Player(solver, opener, rules.guesses), []
    for given, game in zip(options.games, games, strict=True):
        answer = ",".join(lexicon.all_as_spelled(game))
        guesses = lexicon.all_as_spelled(play_boards(player, game, Job()))
        lengths.append(len(guesses))
        if options.json:
            print_json({"answer": answer if rules.boards == 1 else given, "guesses": guesses})
        else:
            print(f"{answer} in {len(guesses)}: {' '.join(guesses)}")
    if len(games) > 1 and not options.json:
        mean, lost = sum(lengths) / len(games), sum(n > rules.guesses for n in lengths)
        print(f"{counted(len(games), 'game')}: {mean:.3f} guesses on average, {lost} lost.")
    return FOUND
