"""A player's habits at Wordle, from the reviews of their games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb, sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from wordhive.habit import Habit, Link, Suspicion, beyond_chance
from wordhive.job import Job
from wordhive.phrases import counted, long_date
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.coach.ignored import Lapse, ignored_clues
from wordhive.wordle.coach.review import review_moments
from wordhive.wordle.coach.stories import GOOD
from wordhive.wordle.game import Outcome, Played, WordleGame
from wordhive.wordle.hints.traps import find_trap
from wordhive.wordle.openers import best_openers, rate
from wordhive.wordle.solution import solve
from wordhive.wordle.solver import Solver

FEWEST_GAMES = 10
_FEWEST_OF_A_KIND, _MOST_SHOWN = 5, 3
_FIXED_SHARE = 0.7
"""A second word that follows an opener so often makes a pair with it."""
_SLIPS = 0.05
"""Anybody overlooks a clue in so many of their guesses."""
_FELT_SKILL = 10
"""A turn is a weakness only if it trails the others by more than this."""
_POOR = 50
_TURNS = {1: "second", 2: "third", 3: "fourth", 4: "fifth"}
_LAPSES = {
    Lapse.GREY: "You play letters that are already grey",
    Lapse.GREEN: "You let go of green letters",
    Lapse.LEFT_OUT: "You leave yellow letters out",
    Lapse.MISPLACED: "You try a letter again where it was yellow",
}
_TESTS = len(_TURNS) + len(_LAPSES) + 1


class Reviewed(NamedTuple):
    link: Link
    outcome: Outcome


class _Guess(NamedTuple):
    """One after the opener."""

    link: Link
    played: Played
    skill: int
    is_in_a_lost_game: bool


def reviewed(game: WordleGame, outcome: Outcome, solver: Solver, job: Job) -> Outcome:
    """The outcome of a lone board, with what its review finds."""
    moments = solver.moments([game.rows()], game.rules.guesses)
    opener, choice = moments[0].guess, moments[0].choice
    if opener in solver.lexicon and isinstance(choice, Choice):
        # The opener's search is the longest by far, and its rating serves every game.
        known = best_openers(solver)
        known = replace(known, best=(*known.best, rate(solver, [opener], job).outlook))
        moments[0] = replace(moments[0], choice=replace(choice, openers=known))
    review, turns = review_moments(moments, job), []
    for number, turn in enumerate(review.turns):
        before = game.before(number)
        lapses = {each.lapse.name for each in ignored_clues(turn.guess, before.clues())}
        has_a_way_out = 0 < number < game.rules.guesses - 1
        is_trap = has_a_way_out and find_trap(solve(before, solver), 0) is not None
        turns.append(Played(turn.guess, turn.skill if turn.best else None, sorted(lapses), is_trap))
    return replace(outcome, skill=review.skill, luck=review.luck, turns=tuple(turns))


def habits(games: Sequence[Reviewed], solver: Solver, job: Job) -> list[Habit]:
    """`games` come newest first. Openers are rated under the solver's rules."""
    guesses = [
        _Guess(link._replace(turn=number), played, played.skill, not outcome.won)
        for link, outcome in games
        for number, played in enumerate(outcome.turns)
        if number and played.skill is not None
    ]
    # One guess often breaks several kinds of clue, so only the surest is told.
    found = [
        habit
        for suspicions in (_ignored_clues(guesses), _traps(guesses), _weak_turns(guesses))
        for habit in beyond_chance(suspicions, _TESTS)[:1]
    ]
    lost_traps = [] if any(habit.kind == "traps" for habit in found) else _lost_traps(guesses)
    records = *_openers(games, solver, job), _skill_by_turn(games), *lost_traps
    return [*found, *records, *_worst_turns(guesses)]


def _ignored_clues(guesses: Sequence[_Guess]) -> Iterator[Suspicion]:
    """A good guess may set a clue aside on purpose, so only weak ones count."""
    for lapse, claim in _LAPSES.items():
        if weak := [it for it in guesses if lapse.name in it.played.lapses and it.skill < GOOD]:
            text = f"{claim}: {len(weak)} of your {len(guesses)} later guesses did, and were weak."
            chance = _chance_of_so_many(len(weak), len(guesses), _SLIPS)
            yield Suspicion(Habit(text, [it.link for it in weak], lapse.name.lower()), chance)


def _traps(guesses: Sequence[_Guess]) -> Iterator[Suspicion]:
    """By Fisher's test, of a game's first guess in a trap against the guesses outside traps."""
    traps = _first_in_traps(guesses)
    others = [it for it in guesses if not it.played.is_trap]
    fallen = [it for it in traps if it.skill < GOOD]
    if not fallen:
        return
    weak, count = len(fallen) + sum(it.skill < GOOD for it in others), len(traps)
    every = count + len(others)
    ways = (comb(weak, n) * comb(every - weak, count - n) for n in range(len(fallen), count + 1))
    lost = sum(it.is_in_a_lost_game for it in traps)
    text = (
        f"Traps catch you: when the words left differed by one letter, your guess was weak in "
        f"{len(fallen)} of {count} games{f', and you lost {lost}' if lost else ''}. "
        "Test several of those letters in one word."
    )
    yield Suspicion(
        Habit(text, [it.link for it in fallen], "traps"), sum(ways) / comb(every, count)
    )


def _weak_turns(guesses: Sequence[_Guess]) -> Iterator[Suspicion]:
    for turn, name in _TURNS.items():
        own = [it.skill for it in guesses if it.link.turn == turn]
        others = [it.skill for it in guesses if it.link.turn != turn]
        if min(len(own), len(others)) < FEWEST_GAMES:
            continue
        noise = sqrt(variance(own) / len(own) + variance(others) / len(others)) or 1
        text = (
            f"Your {name} guess is your weakest: skill {fmean(own):.0f} in {len(own)} games, "
            f"beside {fmean(others):.0f} for your other guesses after the opener."
        )
        links = [it.link for it in guesses if it.link.turn == turn and it.skill < GOOD]
        chance = NormalDist(fmean(others) - _FELT_SKILL, noise).cdf(fmean(own))
        yield Suspicion(Habit(text, links, f"{name} guess"), chance)


def _openers(games: Sequence[Reviewed], solver: Solver, job: Job) -> Iterator[Habit]:
    by_opener = defaultdict(list)
    for game in games:
        by_opener[game.outcome.turns[0].guess].append(game)
    for opener in sorted(by_opener, key=lambda word: -len(by_opener[word]))[:_MOST_SHOWN]:
        outcomes, words = [game.outcome for game in by_opener[opener]], [opener]
        seconds = Counter(turn.guess for it in outcomes for turn in it.turns[1:2])
        words += [word for word, n in seconds.items() if n >= _FIXED_SHARE * len(outcomes)]
        if len(outcomes) < _FEWEST_OF_A_KIND or not all(word in solver.lexicon for word in words):
            continue
        wins, rating = [it.guesses for it in outcomes if it.won], rate(solver, words, job)
        pace = f", in {fmean(wins):.1f} guesses on average" if wins else ""
        results = f"You opened {counted(len(outcomes), 'game')} with {' and '.join(words)}"
        text = f"{results}, and won {len(wins)}{pace}. {rating.verdict()}"
        yield Habit(text, [game.link for game in by_opener[opener]])


def _skill_by_turn(games: Sequence[Reviewed]) -> Habit:
    skills = defaultdict[int, list[int]](list)
    for _, outcome in games:
        for turn, played in enumerate(outcome.turns[: len(_TURNS) + 1]):
            skills[turn] += [] if played.skill is None else [played.skill]
    means = (
        f"{_TURNS.get(turn, 'first')} {fmean(scores):.0f}"
        for turn, scores in skills.items()
        if len(scores) >= _FEWEST_OF_A_KIND
    )
    return Habit(
        f"Your skill on each guess, where 99 is best: {', '.join(means)}.",
        [it.link for it in games],
    )


def _lost_traps(guesses: Sequence[_Guess]) -> list[Habit]:
    traps = _first_in_traps(guesses)
    lost = [it.link for it in traps if it.is_in_a_lost_game]
    text = f"You met {counted(len(traps), 'trap')} of words one letter apart, and lost {len(lost)}."
    return [Habit(text, lost)] if lost else []


def _first_in_traps(guesses: Sequence[_Guess]) -> list[_Guess]:
    """One for each game that had a trap."""
    firsts = {it.link.game_id: it for it in reversed(guesses) if it.played.is_trap}
    return list(reversed(firsts.values()))


def _worst_turns(guesses: Sequence[_Guess]) -> Iterator[Habit]:
    """Each is of another game, and of equals the newest."""
    worst: dict[str, _Guess] = {}
    for guess in sorted(guesses, key=lambda it: it.skill):
        if guess.skill < _POOR:
            worst.setdefault(guess.link.game_id, guess)
    for link, played, skill, _ in list(worst.values())[:_MOST_SHOWN]:
        text = f"One of your worst turns: {played.guess} on {long_date(link.day)}, skill {skill}."
        yield Habit(text, [link])


def _chance_of_so_many(count: int, tries: int, chance: float) -> float:
    """That of this count or more."""
    each, fewer = (1 - chance) ** tries, 0.0
    for n in range(count):
        fewer += each
        each *= (tries - n) / (n + 1) * chance / (1 - chance)
    return 1 - fewer
