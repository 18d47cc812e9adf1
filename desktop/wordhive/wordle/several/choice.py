"""The choice of a guess on several boards: the advice, and the figures of any other guess."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordhive.errors import InputError
from wordhive.job import Job
from wordhive.wordle.advice.adviser import NO_ADVICE, SHOWN, Advice, Outlook, Suggestion
from wordhive.wordle.advice.shortlist import LOSS
from wordhive.wordle.odds import Candidates
from wordhive.wordle.several.endgame import Endgame, few_cases
from wordhive.wordle.several.layout import Layout, lay_out, shortlist
from wordhive.wordle.several.playouts import RISK_NOISE, Playouts
from wordhive.wordle.vocabulary import Vocabulary

Judge = Endgame | Playouts

_SURE = 0.98
"""A word with this chance is as good as the only one, whatever obscure words also fit."""
_OPTIONS, _ENDGAME_OPTIONS = 10, 24
_GAMES, _QUICK_GAMES = 350, 40
_MANY_WORDS = 1000
"""Among more words than this, it hardly matters that the answers differ."""


@dataclass(frozen=True, eq=False)
class JointChoice:
    vocabulary: Vocabulary
    boards: Mapping[int, Candidates]
    """The open boards, by number from 0. Those with the same colours share one object."""
    guesses_left: int
    everyday: bool
    openers: Sequence[str] = ()
    """The only guesses worth trying, where they were worked out beforehand."""
    games: int = _GAMES
    """How many games a guess is played out on."""

    @property
    def is_playable(self) -> bool:
        """Whether a board is open, and the open boards can all have different answers."""
        has_enough = (len(board.words) >= copies for board, copies in self._copies.items())
        return bool(self.boards) and all(has_enough)

    @cached_property
    def sure_words(self) -> list[str]:
        """Words that must be played some time, and tell most if it is now. The surest is first."""
        chances = {
            board.words[place]: chance
            for board, copies in self._copies.items()
            for place in range(copies)
            if (chance := _chance_among(board.chances, place, copies)) >= _SURE
        }
        return sorted(chances, key=lambda word: -chances[word])

    def advise(self, job: Job) -> Iterator[Advice]:
        if not self.is_playable:
            return
        layout = self._layout(job)
        judge = self._judge(layout, job)
        options = self._options(layout, judge, job)
        quick = map(Playouts(layout, _QUICK_GAMES, job).outlook, options[:SHOWN])
        yield Advice(
            tuple(map(self._suggest, quick)), final=False, estimated=True, sampled=layout.sampled
        )
        ranked = [self._suggest(outlook) for outlook in self._rank(options, judge, job)]
        yield Advice(
            tuple(ranked[:SHOWN]),
            final=True,
            estimated=layout.sampled or isinstance(judge, Playouts),
            sampled=layout.sampled,
            best_winner=next((option for option in ranked if option.possible), None),
            risk_noise=RISK_NOISE if isinstance(judge, Playouts) else 0,
        )

    def final_advice(self, job: Job) -> Advice:
        return next((advice for advice in self.advise(job) if advice.final), NO_ADVICE)

    def best_guess(self, job: Job) -> str:
        if self.is_playable and self.sure_words:
            return self.sure_words[0]
        layout = self._layout(job)
        judge = self._judge(layout, job)
        return self._rank(self._options(layout, judge, job), judge, job)[0].word

    def assess(self, word: str, job: Job) -> Suggestion:
        layout = self._layout(job, word)
        outlook = self._judge(layout, job).outlook(layout.position.own_word)
        return self._suggest(replace(outlook, word=word))

    @cached_property
    def _copies(self) -> Counter[Candidates]:
        return Counter(self.boards.values())

    def _layout(self, job: Job, own_word: str = "") -> Layout:
        if not self.boards:
            raise InputError("Every board is solved.")
        if not self.is_playable:
            raise InputError("No words fit these boards.")
        boards, turns = list(self.boards.values()), self.guesses_left
        return lay_out(self.vocabulary, boards, turns, job, own_word, everyday=self.everyday)

    def _judge(self, layout: Layout, job: Job) -> Judge:
        cases = few_cases(layout)
        return Endgame(layout, cases, job) if cases else Playouts(layout, self.games, job)

    def _options(self, layout: Layout, judge: Judge, job: Job) -> list[int]:
        if known := self.sure_words[:SHOWN] or self.openers:
            return [layout.guess_for(word) for word in known]
        return shortlist(layout, _ENDGAME_OPTIONS if isinstance(judge, Endgame) else _OPTIONS, job)

    def _rank(self, options: list[int], judge: Judge, job: Job) -> list[Outlook]:
        outlooks = []
        for tried, guess in enumerate(options):
            job.report(tried / len(options))
            outlooks.append(judge.outlook(guess))
        return outlooks if self.sure_words else sorted(outlooks, key=_cost)

    def _suggest(self, outlook: Outlook) -> Suggestion:
        index = self.vocabulary.lexicon.find([outlook.word])[0]
        chance = sum(
            _chance_among(board.chances, place, copies)
            for board, copies in self._copies.items()
            for place in np.flatnonzero(board.words.indices == index).tolist()
        )
        return Suggestion(win_chance=min(chance, 1.0), possible=chance > 0, **vars(outlook))


def _cost(outlook: Outlook) -> float:
    """Rounded, so that equals keep the shortlist's order."""
    return round(outlook.expected + LOSS * outlook.loss_chance, 9)


def _chance_among(chances: NDArray[np.float64], place: int, boards: int) -> float:
    """The chance that one word is an answer, when this many boards draw different words."""
    if boards == 1 or len(chances) > _MANY_WORDS:
        return min(1.0, boards * float(chances[place]))
    # In logarithms: the weight of all the sets of 0, 1, 2... of the other words.
    others = np.log(np.delete(chances, place))
    sets = np.zeros(len(chances))
    for _ in range(boards):
        smaller, sets = sets, np.append(-np.inf, np.logaddexp.accumulate(others + sets[:-1]))
    with_it, without_it = np.log(chances[place]) + smaller[-1], sets[-1]
    return float(np.exp(with_it - np.logaddexp(with_it, without_it)))
