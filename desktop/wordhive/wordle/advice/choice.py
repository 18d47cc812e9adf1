"""The choice of a guess on one board: the advice, and the figures of any other guess."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordhive.errors import InputError
from wordhive.job import Job, Stage
from wordhive.wordle.advice.adviser import (
    NARROW,
    NO_ADVICE,
    REAL_RISK,
    SHOWN,
    Advice,
    Adviser,
    Outlook,
    Suggestion,
)
from wordhive.wordle.advice.position import MOST_ANSWERS, Position, set_up
from wordhive.wordle.advice.quick import Openers, quick_advice
from wordhive.wordle.advice.splits import SIFTED_WORDS
from wordhive.wordle.colours import Row
from wordhive.wordle.odds import Candidates
from wordhive.wordle.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Choice:
    vocabulary: Vocabulary
    candidates: Candidates
    rows: Sequence[Row]
    hard: bool
    everyday: bool
    openers: Openers | None = None
    """The advice, where it was worked out beforehand."""

    def advise(self, job: Job) -> Iterator[Advice]:
        """Quick advice and then the final one, or nothing if nothing fits."""
        if not self.candidates.words:
            return
        if not self.openers:
            sample = self.position(job, most_answers=SIFTED_WORDS)
            quick = self._suggest_all(quick_advice(sample, self.candidates, job))
            yield Advice(quick, final=False, estimated=True, sampled=sample.sampled)
        yield self.final_advice(job)

    def final_advice(self, job: Job) -> Advice:
        if not self.candidates.words:
            return NO_ADVICE
        if self.openers:
            return Advice(
                self._suggest_all(self.openers.best),
                final=True,
                estimated=True,
                sampled=False,
                best_winner=self._suggest(self.openers.best_winner),
            )
        adviser = Adviser(self.position(job), job)
        best = [adviser.outlook(guess) for guess in adviser.best(SHOWN)]
        lead, note = self._made_safe(best[0], job), ""
        if lead.word != best[0].word and not self.vocabulary.is_everyday(lead.word):
            note = "An unusual word, but safer than any everyday one."
        best = [lead, *(other for other in best if other.word != lead.word)][:SHOWN]
        suggestions = self._suggest_all(best)
        winner = next((s for s in suggestions if self.candidates.is_likely(s.word)), None)
        sampled = adviser.position.sampled
        return Advice(
            suggestions,
            final=True,
            estimated=sampled or adviser.effort is NARROW,
            sampled=sampled,
            best_winner=winner or self._suggest(adviser.outlook(adviser.best_winner())),
            note=note,
        )

    def best_guess(self, job: Job) -> str:
        """The first word of the final advice, found without the work of ranking the others."""
        if self.openers:
            return self.openers.best[0].word
        adviser = Adviser(self.position(job), job)
        (guess,) = adviser.best(1)
        if self.everyday:
            return self._made_safe(adviser.outlook(guess), job).word
        return adviser.position.word(guess)

    def assess(self, word: str, job: Job) -> Suggestion:
        """The figures for any word, in the list or not, worked out as the advice's are."""
        known = (*self.openers.best, self.openers.best_winner) if self.openers else ()
        outlook = next((outlook for outlook in known if outlook.word == word), None)
        if outlook is None:
            position = self.position(job, word)
            outlook = Adviser(position, job).outlook(position.own_word)
            if self._is_risky(outlook):
                return replace(self, everyday=False).assess(word, job)
        return self._suggest(replace(outlook, word=word))

    def position(self, job: Job, own_word: str = "", most_answers: int = MOST_ANSWERS) -> Position:
        """What the search works on."""
        if not self.candidates.words:
            raise InputError("No word fits these clues.")
        return set_up(
            self.vocabulary,
            self.candidates,
            self.rows,
            self.hard,
            job,
            own_word,
            most_answers,
            everyday=self.everyday,
        )

    def _is_risky(self, outlook: Outlook) -> bool:
        """Whether keeping to everyday words runs a real risk, so that they would be given up."""
        return self.everyday and outlook.loss_chance >= REAL_RISK

    def _made_safe(self, best: Outlook, job: Job) -> Outlook:
        """The best everyday guess, unless an obscure word is needed now to avoid a real risk."""
        if not self._is_risky(best):
            return best
        quiet = Stage(job, 1, 1)
        position = replace(self, everyday=False).position(quiet, best.word)
        adviser = Adviser(position, quiet)
        # An obscure word at a later turn may be enough, and may never be needed.
        best = adviser.outlook(position.own_word)
        if best.loss_chance < REAL_RISK:
            return best
        rescue = adviser.outlook(adviser.best(1)[0])
        is_safer = best.loss_chance - rescue.loss_chance >= REAL_RISK
        return rescue if is_safer else best

    def _suggest(self, outlook: Outlook) -> Suggestion:
        chance = self.candidates.chance_of(outlook.word)
        return Suggestion(win_chance=chance, possible=chance > 0, **vars(outlook))

    def _suggest_all(self, outlooks: Sequence[Outlook]) -> tuple[Suggestion, ...]:
        return tuple(map(self._suggest, outlooks))
