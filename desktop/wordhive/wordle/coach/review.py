"""How well each guess of a game was chosen, and how kindly it was answered."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from wordhive.job import Job, Stage
from wordhive.wordle.advice.adviser import Suggestion
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.coach.skill import (
    MOST_WORDS_IN_MIND,
    TOP_SCORE,
    as_a_player_sees_it,
    beside_the_best,
    skill,
)
from wordhive.wordle.coach.stories import GOOD, LUCKY, Facts, Fault, Lesson, lesson, story
from wordhive.wordle.colours import GREEN, Row
from wordhive.wordle.groups import Group, groups
from wordhive.wordle.notation import SOLVED
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import reply_of
from wordhive.wordle.several.choice import JointChoice

_FELT_CHANCE = 0.05
"""A player would not notice a smaller chance of winning, or of losing."""
_FEW_WORDS = 12
"""A player can list so many, and judge a guess against them."""
_GAMES, _DRAWS = 2000, 4000
"""The samples that skill and luck are judged on, with several boards."""
_SPLIT_PER_GUESS = 6
"""About how many ways a guess splits a board's words."""


@dataclass(frozen=True)
class RowReview:
    guess: str
    colours: str
    """As the row is written: on several boards, with commas between them."""
    left: int
    """The words that fit after this row, on all the boards that it left open or else the last."""
    best: str
    """What the advice was before it, or "" if nothing fitted by then."""
    skill: int
    luck: int
    likely: int = 0
    """The likely words that are left to choose from, and so 0 once the game is won."""
    story: str = ""
    """The skill and the luck, in a player's words."""


@dataclass(frozen=True)
class GameReview:
    turns: Sequence[RowReview]
    lesson: Lesson

    @property
    def skill(self) -> int:
        return round(fmean(turn.skill for turn in self._scored))

    @property
    def luck(self) -> int:
        return round(fmean(turn.luck for turn in self._scored))

    @property
    def _scored(self) -> Sequence[RowReview]:
        """A guess has no score if no word in the list fitted by then."""
        return [turn for turn in self.turns if turn.best] or self.turns


@dataclass(frozen=True, eq=False)
class Moment:
    """One guess, with what could be known before it and after it."""

    number: int
    guess: str
    rows: Mapping[int, Row]
    """Its colours on each board that was open."""
    choice: Choice | JointChoice
    guesses_left: int
    after: Sequence[Candidates]


def review_moments(
    moments: Sequence[Moment], job: Job, may_name: Callable[[str], bool] = bool
) -> GameReview:
    """The stories name only the words that `may_name` allows, and none that may offend."""
    turns, told = [], []
    for played, moment in enumerate(moments):
        # A row takes several searches, so their own progress would go back and forth.
        quiet = Stage(job, played / len(moments), played / len(moments))
        best, facts = _judge(moment, moments[-1].after[0], quiet)
        vocabulary = moment.choice.vocabulary
        spelled = vocabulary.lexicon.as_spelled
        rows, after, guess = moment.rows, moment.after, spelled(moment.guess)
        if facts:
            is_named = may_name(facts.better) and not vocabulary.is_offensive(facts.better)
            better = spelled(facts.better) if is_named else ""
            told.append(facts := replace(facts, guess=guess, better=better))
        still_open = [n for n, row in rows.items() if not row.wins]
        turn = RowReview(
            moment.guess,
            ",".join(rows[n].colours if n in rows else SOLVED for n in range(len(after))),
            sum(len(after[n].words) for n in still_open or rows),
            best,
            facts.skill if facts else 0,
            facts.luck if facts else 0,
            sum(after[n].likely for n in still_open),
            story(facts)
            if facts
            else f"No word in the list fitted by then, so {guess} has no score.",
        )
        turns.append(turn)
    is_won = all(row.wins for last in moments[-1:] for row in last.rows.values())
    return GameReview(turns, lesson(told, is_won=is_won))


def luck(row: Row, before: Candidates, *, is_last: bool = False) -> int:
    """The share of the likely words that would have left more to do, with equals counted half.

    They count alike, since a player cannot see the odds. On the last guess, all misses are equal.
    """
    sizes = np.bincount(before.replies_to(row.guess)[: before.likely], None, 3 ** len(row.guess))
    remaining = np.ones_like(sizes) if is_last else np.maximum(sizes, 1)
    remaining[reply_of(GREEN * len(row.guess))] = 0
    actual = remaining[reply_of(row.colours)]
    worse, equal = sizes[remaining > actual].sum(), sizes[remaining == actual].sum()
    return round(TOP_SCORE * float(worse + equal / 2) / before.likely)


def _judge(moment: Moment, last: Candidates, job: Job) -> tuple[str, Facts | None]:
    """The advice and the facts, unless no word fitted. `last` are a lone board's final words."""
    choice = moment.choice
    if isinstance(choice, Choice):
        return _judge_alone(moment, choice, last, job) if choice.candidates.words else ("", None)
    return _judge_together(moment, choice, job) if choice.is_playable else ("", None)


def _judge_alone(moment: Moment, choice: Choice, last: Candidates, job: Job) -> tuple[str, Facts]:
    """The skill is the kinder of two: under the true odds, and under those a player can see."""
    guess, before, after = moment.guess, choice.candidates, moment.after[0]
    played, best = beside_the_best(guess, choice, job)
    advised, looks_weak = best.word, False
    most_words = MOST_WORDS_IN_MIND if skill(played, best) < TOP_SCORE else _FEW_WORDS
    if before.likely <= most_words:
        as_seen = beside_the_best(guess, as_a_player_sees_it(choice, guess), job)
        looks_weak = skill(*as_seen) < GOOD and before.likely <= _FEW_WORDS
        played, best = max((played, best), as_seen, key=lambda pair: skill(*pair))
    fits, is_last = all(row.allows(guess) for row in choice.rows), moment.guesses_left == 1
    score = TOP_SCORE * fits if is_last else skill(played, best)
    fault = _fault(score, played, best)
    is_near = moment.rows[0].colours.count(GREEN) == len(guess) - 1
    is_trap = is_near and 1 < after.likely >= before.likely / 2
    if fault and before.likely == 1 and before.is_likely(best.word):
        fault = Fault.MISSED
    elif fault and not fits and best.win_chance >= (0 if is_last else 2 * _FELT_CHANCE):
        fault = Fault.HOPELESS
    elif fault == Fault.WEAK and fits and choice.rows and is_trap:
        is_alike = best.possible and sum(map(str.__ne__, guess, best.word)) == 1
        fault = Fault.UNLIKELY if is_alike else Fault.TRAP
    would_leave = np.bincount(before.replies_to(best.word)[: before.likely], None, 3 ** len(guess))
    is_proven = bool((np.maximum(would_leave[last.replies_to(best.word)], 1) < after.likely).all())
    fortune = luck(moment.rows[0], before, is_last=is_last)
    facts = _facts(moment, score, fortune, fault, best.word, is_proven)
    likely = before.likely, after.likely
    return advised, replace(facts, likely=likely, is_saved_by_odds=looks_weak and fits)


def _judge_together(moment: Moment, choice: JointChoice, job: Job) -> tuple[str, Facts]:
    played, best = beside_the_best(moment.guess, replace(choice, games=_GAMES), job)
    score, fortune = skill(played, best), _joint_luck(moment.rows, choice)
    if moment.guesses_left == 1 and not all(row.wins for row in moment.rows.values()):
        fortune = min(fortune, TOP_SCORE // 2)
    fault = _fault(score, played, best)
    if fault and best.word in choice.sure_words:
        fault = Fault.MISSED
    elif fault and len(moment.rows) == 1 and best.possible and not played.possible:
        fault = Fault.HOPELESS
    return best.word, _facts(moment, score, fortune, fault, best.word, fortune <= LUCKY)


def _fault(score: int, played: Suggestion, best: Suggestion) -> Fault | None:
    if score >= GOOD:
        return None
    return Fault.GAMBLE if played.loss_chance - best.loss_chance >= _FELT_CHANCE else Fault.WEAK


def _facts(
    moment: Moment, score: int, fortune: int, fault: Fault | None, best: str, is_proven: bool
) -> Facts:
    solved = [number for number, row in moment.rows.items() if row.wins]
    turn = moment.number, moment.guess, moment.guesses_left
    return Facts(*turn, score, fortune, fault, best, is_proven, solved)


def _joint_luck(rows: Mapping[int, Row], choice: JointChoice) -> int:
    """`luck`, on a sample of the ways in which the boards could have answered together."""
    random, surplus = np.random.default_rng(0), np.zeros(_DRAWS)
    for number, row in rows.items():
        split = groups(row.guess, choice.boards[number])
        work = {group.colours: _guesses_left(group) for group in split}
        drawn = random.choice(list(work.values()), _DRAWS, p=[group.chance for group in split])
        surplus += drawn - work.get(row.colours, math.inf)
    return round(TOP_SCORE * float(np.sign(surplus.round(9)).mean() + 1) / 2)


def _guesses_left(group: Group) -> float:
    return 1 + math.log(group.words_left, _SPLIT_PER_GUESS) if group.words_left else 0
