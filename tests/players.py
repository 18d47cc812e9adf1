"""Made-up players, who have one habit or none."""

import random
from datetime import date, timedelta
from functools import cache

from wordhive.bee import habits as bee
from wordhive.habit import Link
from wordhive.job import Job
from wordhive.wordle.clues import Clues
from wordhive.wordle.coach.ignored import ignored_clues
from wordhive.wordle.coach.skill import everyday_words
from wordhive.wordle.colours import Row, colours_for
from wordhive.wordle.game import WordleGame
from wordhive.wordle.hints.traps import find_trap
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.moves import with_rows
from wordhive.wordle.play import Player
from wordhive.wordle.solution import solve
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled
from wordhive.words.familiarity import frequencies

DAY = date(2026, 3, 1)
BEE_HABITS = {
    "long words": lambda word: len(word) >= 7,
    "words with a double letter": lambda word: any(letter * 2 in word for letter in word),
    "words that end in -ED": lambda word: word.endswith("ED"),
    "pangrams": lambda word: len(set(word)) == 7,
    "words that begin with C": lambda word: word.startswith("C"),
}


def link(number):
    return Link(str(number), DAY - timedelta(number))


@cache
def wordle_table():
    solver = Solver(load_bundled("wordle"), model=AnswerModel.COMMON, everyday=True)
    classic = Solver(solver.lexicon, model=AnswerModel.CLASSIC)
    return solver, Player(solver), list(classic.candidates(Clues()).words)


def play_wordle(habit, chance):
    """The advice, but one guess in five is any word that fits, and one in thirty any word."""
    (solver, adviser, words), rows = (
        wordle_table(),
        (),
    )
    answer, game = chance.choice(words), WordleGame()
    while not game.is_over:
        clues, luck = Clues(rows), chance.random()
        fitting = list(everyday_words(solver.vocabulary, solver.candidates(clues))) or [answer]
        if not rows:
            guess = "SLATE"
        elif habit == "grey" and chance.random() < 0.25:
            lapses = ((w, ignored_clues(w, clues)) for w in chance.sample(words, len(words)))
            greys = (w for w, found in lapses if {it.lapse.name for it in found} == {"GREY"})
            guess = next(greys, chance.choice(fitting))
        elif habit == "traps" and find_trap(solve(game, solver), 0):
            guess = chance.choice(fitting)
        elif luck < 1 / 30 or (habit == "third guess" and len(rows) == 2 and luck < 0.4):
            guess = chance.choice(words)
        else:
            guess = chance.choice(fitting) if luck > 0.8 else adviser.guess_after(rows, Job())
        rows += (Row(guess, colours_for(guess, answer)),)
        game = with_rows(WordleGame(), rows)
    return game


@cache
def bee_answers():
    """Of 200 hives, each answer with its frequency."""
    lexicon, chance = load_bundled("standard"), random.Random(0)
    common = (lexicon.facts["zipf"] >= 2.7).nonzero()[0]
    words = lexicon.words(common)
    known = zip(words, map(frozenset, words), frequencies(lexicon, common).tolist(), strict=True)
    known = [it for it in known if len(it[0]) >= 4 and len(it[1]) <= 7 and "S" not in it[1]]
    hives = chance.sample([word for word, letters, _ in known if len(letters) == 7], 200)
    return [
        {word: zipf for word, letters, zipf in known if centre in letters and letters <= hive}
        for centre, hive in ((chance.choice(word), set(word)) for word in hives)
    ]


def play_bees(habit, days, chance):
    """Rare words are missed more, some days go badly, and a word once missed is missed again."""
    blind_spots, played = {}, []
    for number, answers in enumerate(chance.sample(bee_answers(), days)):
        form, missed = chance.uniform(-0.15, 0.15), []
        for word, zipf in answers.items():
            risk = 0.7 - 0.12 * zipf + form + 0.25 * bool(habit and BEE_HABITS[habit](word))
            missed += [word] * (blind_spots.setdefault(word, chance.random()) < risk)
        played.append(bee.Day(link(number), [w for w in answers if w not in missed], missed))
    return played
