"""How well a row was chosen, how kindly it was answered, and why."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from wordhive.job import Job
from wordhive.phrases import counted, percent
from wordhive.wordle.advice.adviser import REAL_RISK, Suggestion, risk
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.clues import Clues, matching
from wordhive.wordle.coach.reasons import name_boards
from wordhive.wordle.colours import GREEN, Row
from wordhive.wordle.groups import Group, groups
from wordhive.wordle.odds import Candidates
from wordhive.wordle.replies import reply_of
from wordhive.wordle.several.choice import JointChoice
from wordhive.words.lexicon import Words

TOP_SCORE = 99
_UNLUCKY, _LUCKY = 33, 66
_MOST_WORDS_IN_MIND = 100
"""Among more words than this, the odds that a player cannot see even out."""
_GAMES, _DRAWS = 2000, 4000
"""The samples that skill and luck are judged on, with several boards."""
_NOISE = 0.05
"""Playing out cannot tell a smaller difference in guesses from none."""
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
    """The reasons for the skill and the luck, a sentence each."""


@dataclass(frozen=True)
class GameReview:
    turns: Sequence[RowReview]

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


Judgement = tuple[str, int, int, str]
"""A review's `best`, `skill`, `luck` and `story`."""


def judge_row(row: Row, choice: Choice, after: Candidates, caveat: str, job: Job) -> Judgement:
    """The skill is the kinder of two: under the true odds, and under those a player can see.

    `caveat` is why the true odds mark the guess down, if they do.
    """
    if not choice.candidates.words:
        return _unscored(row.guess)
    played, best = _beside_the_best(row.guess, choice, job)
    score, verdict = skill(played, best), _comparison(played, best)
    if score < TOP_SCORE and (visible := _as_a_player_sees_it(choice, row.guess)):
        as_seen = _beside_the_best(row.guess, visible, job)
        if skill(*as_seen) > score:
            score = skill(*as_seen)
            verdict = _verdict_as_seen(*as_seen, best.word, caveat if played.possible else "")
    fortune = luck(row, choice.candidates)
    story = f"{verdict} {_outcome(row, fortune, choice.candidates, after)}"
    return best.word, score, fortune, story


def judge_rows(guess: str, rows: Mapping[int, Row], choice: JointChoice, job: Job) -> Judgement:
    """Judge a guess on several boards. `rows` are its colours on each open one."""
    if not choice.is_playable:
        return _unscored(guess)
    closer = replace(choice, games=_GAMES)
    best = closer.assess(choice.best_guess(job), job)
    played = best if guess == best.word else closer.assess(guess, job)
    if played.expected - best.expected < _NOISE:
        played = replace(played, expected=best.expected)
    story = _comparison(played, best)
    if won := [number for number, row in rows.items() if row.wins]:
        story += f" It solved {name_boards(won)}."
    return best.word, skill(played, best), _joint_luck(rows, choice), story


def skill(played: Suggestion, best: Suggestion) -> int:
    """99 for a guess as good as the best, down to 0 for one that costs a whole guess more.

    That is then scaled by how much of the best guess's chance of winning the game it keeps.
    """
    thrift = 1 - min(1, max(0, played.expected - best.expected))
    safety = (
        min(1, (1 - played.loss_chance) / (1 - best.loss_chance)) if best.loss_chance < 1 else 1
    )
    return round(TOP_SCORE * thrift * safety)


def luck(row: Row, before: Candidates) -> int:
    """The chance that the colours would have left more to do, with equal outcomes counted half."""
    chances = np.bincount(before.replies_to(row.guess), before.chances, 3 ** len(row.guess))
    remaining = chances.round(12)
    remaining[reply_of(GREEN * len(row.guess))] = -1
    actual = remaining[reply_of(row.colours)]
    worse, equal = chances[remaining > actual].sum(), chances[remaining == actual].sum()
    return round(TOP_SCORE * float(worse + equal / 2))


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


def _unscored(guess: str) -> Judgement:
    return "", 0, 0, f"No word in the list fitted by then, so {guess} has no score."


def _beside_the_best(guess: str, choice: Choice, job: Job) -> tuple[Suggestion, Suggestion]:
    best = choice.assess(choice.best_guess(job), job)
    return (best if guess == best.word else choice.assess(guess, job)), best


def _as_a_player_sees_it(choice: Choice, guess: str) -> Choice | None:
    """The choice with equal odds on each word that fits and is everyday, likely or the guess."""
    vocabulary, candidates = choice.vocabulary, choice.candidates
    in_mind = vocabulary.everyday | vocabulary.among(frozenset({guess}))
    in_mind[candidates.words.indices[: candidates.likely] - vocabulary.start] = True
    fitting = matching(vocabulary.lexicon, Clues(tuple(choice.rows), length=vocabulary.length))
    words = Words(vocabulary.lexicon, fitting[in_mind[fitting - vocabulary.start]])
    if len(words) > _MOST_WORDS_IN_MIND:
        return None
    return replace(choice, candidates=Candidates.weighed(words, np.ones(len(words)), 0))


def _comparison(played: Suggestion, best: Suggestion) -> str:
    if played.word == best.word:
        return f"{played.word} was the best guess."
    if skill(played, best) == TOP_SCORE:
        return f"{played.word} was as good as the advice, {best.word}."
    return f"{played.word} {_shortfall(played, best)}."


def _verdict_as_seen(played: Suggestion, best: Suggestion, advised: str, caveat: str) -> str:
    is_as_good = skill(played, best) == TOP_SCORE
    merit = "was as good as any guess" if is_as_good else _shortfall(played, best)
    verdict = f"Taking the words that fitted as equally likely, {played.word} {merit}."
    if advised == best.word and not is_as_good:
        return verdict
    why = f"marks {played.word} down ({caveat})" if caveat else "knows that some are likelier"
    return f"{verdict} The advice {why}, and chose {advised}."


def _shortfall(played: Suggestion, best: Suggestion) -> str:
    extra = f"takes {played.expected - best.expected:.2f} more guesses on average than {best.word}"
    if played.loss_chance - best.loss_chance < REAL_RISK:
        return extra
    danger = f"is riskier than {best.word}" if played.expected <= best.expected else extra
    return f"{danger}, and with it {risk(played.loss_chance)}"


def _outcome(row: Row, fortune: int, before: Candidates, after: Candidates) -> str:
    if row.wins:
        if len(before.words) == 1 and before.words[0] == row.guess:
            return "It was the only word that fitted."
        chance = before.chance_of(row.guess)
        return f"It won, on a chance of {percent(chance)}." if chance else "It won."
    if not after.words:
        return "No word in the list gives these colours."
    mood = "Lucky" if fortune > _LUCKY else "Unlucky" if fortune < _UNLUCKY else "Ordinary"
    if after.likely > before.likely:
        return f"{mood} colours left only {counted(after.likely, 'obscure word')}."
    if after.likely == before.likely > 1:
        return f"Its colours left as many likely words as before, {after.likely:,}."
    return f"{mood} colours left {after.likely:,} of {counted(before.likely, 'likely word')}."
