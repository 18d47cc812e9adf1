"""Everything that the window and the commands ask about a game of Wordle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np

from wordhive.errors import InputError, quoted
from wordhive.job import Job, Stage
from wordhive.wordle.advice.adviser import Advice, Suggestion
from wordhive.wordle.advice.choice import Choice
from wordhive.wordle.advice.position import Position
from wordhive.wordle.advice.quick import Openers, fresh_words, openers
from wordhive.wordle.clues import Clues, Fit, fits_letters, fits_row
from wordhive.wordle.coach.fixes import Fix, Mender, Repair
from wordhive.wordle.coach.review import Moment, RowReview, review_moments
from wordhive.wordle.colours import MAX_GUESSES, USUAL_LENGTH, Row, colours_for
from wordhive.wordle.hard_mode import demands
from wordhive.wordle.history import USUAL_REPEATS, AnswerModel, Repeats
from wordhive.wordle.odds import Candidates, Odds, caveat, has_times_odds, least_likely_odds, odds
from wordhive.wordle.several.choice import JointChoice
from wordhive.wordle.vocabulary import vocabulary_of
from wordhive.words.lexicon import Indices, Lexicon, Words

_ROWS_KEPT = 16


class Solver:
    """One list under one set of rules. Every result depends on its arguments alone."""

    def __init__(
        self,
        lexicon: Lexicon,
        length: int = USUAL_LENGTH,
        model: AnswerModel = AnswerModel.DAILY,
        used: frozenset[str] = frozenset(),
        hard: bool = False,
        everyday: bool = False,
        repeats: Repeats = USUAL_REPEATS,
    ) -> None:
        self.lexicon = lexicon
        self.length = length
        self.model = model
        self.used = used
        self.repeats = repeats
        self.hard = hard
        self.everyday = everyday
        self.vocabulary = vocabulary_of(lexicon, length)
        self._fits_row = lru_cache(_ROWS_KEPT)(partial(fits_row, lexicon))

    def candidates(self, clues: Clues) -> Candidates:
        fit = fits_letters(self.lexicon, clues)
        for row in clues.rows:
            fit &= self._fits_row(row)
        return self._weigh(fit)

    def candidates_by_row(self, clues: Clues) -> list[Candidates]:
        """The candidates that are left after each row."""
        fit = fits_letters(self.lexicon, clues)
        stages = []
        for row in clues.rows:
            fit &= self._fits_row(row)
            stages.append(self._weigh(fit))
        return stages

    def caveat(self, word: str) -> str:
        """Why a word is marked down, such as 'used before' or 'a plural', or ''."""
        return caveat(self.vocabulary, self.model, self.used, word)

    def fresh_words(self, clues: Clues, job: Job) -> list[str]:
        """The words that try the most new letters. None is legal once hard mode asks for one."""
        if self.hard and demands(clues.rows):
            return []
        known, candidates = clues.known_letters, self.candidates(clues)
        return fresh_words(self.vocabulary, known, candidates, job, everyday=self.everyday)

    def advise(self, clues: Clues, job: Job) -> Iterator[Advice]:
        """Quick advice and then the final one, or nothing if nothing fits."""
        yield from self._lone_choice(clues).advise(job)

    def final_advice(self, clues: Clues, job: Job) -> Advice:
        """It has no suggestions if nothing fits."""
        return self._lone_choice(clues).final_advice(job)

    def best_guess(self, clues: Clues, job: Job) -> str:
        """The first word of the final advice, found without the work of ranking the others."""
        return self._lone_choice(clues).best_guess(job)

    def assess(self, clues: Clues, word: str, job: Job) -> Suggestion:
        """The figures for any word, in the list or not, worked out as the advice's are."""
        self.check_length(word)
        return self._lone_choice(clues).assess(word, job)

    def choice(
        self, boards: Sequence[Clues], fitting: Sequence[Candidates], guesses_left: int
    ) -> Choice | JointChoice:
        """The choice of the next guess. A lone board is always searched as a game of six."""
        if len(boards) == 1:
            return self._lone_choice(boards[0], fitting[0])
        shared = dict(zip(boards, fitting, strict=True))
        open_boards = {n: shared[board] for n, board in enumerate(boards) if not board.answer}
        known = self._openers(boards)
        words = [outlook.word for outlook in known.best] if known else []
        return JointChoice(self.vocabulary, open_boards, guesses_left, self.everyday, words)

    def repairs(self, clues: Clues, job: Job) -> list[Repair]:
        return self._mender(clues, job).repairs()

    def fixes(self, clues: Clues, job: Job) -> list[Fix]:
        return self._mender(clues, job).fixes()

    def review(self, rows: Sequence[Row], job: Job) -> list[RowReview]:
        return list(review_moments(self.moments([dict(enumerate(rows))], MAX_GUESSES), job).turns)

    def moments(self, boards: Sequence[Mapping[int, Row]], guesses_allowed: int) -> list[Moment]:
        """What a review needs of each guess, from each board's rows by number."""
        clues = [Clues(length=self.length)] * len(boards)
        fitting, moments = [self.candidates(clues[0])] * len(boards), []
        for played, number in enumerate(sorted({number for board in boards for number in board})):
            guesses_left = guesses_allowed - played
            choice = self.choice(clues, fitting, guesses_left)
            rows = {n: board[number] for n, board in enumerate(boards) if number in board}
            for n, row in rows.items():
                clues[n] = replace(clues[n], rows=(*clues[n].rows, row))
                fitting[n] = self.candidates(clues[n])
            (guess,) = {row.guess for row in rows.values()}
            moments.append(Moment(played + 1, guess, rows, choice, guesses_left, fitting.copy()))
        return moments

    def own_game(self, opener: str, answer: str, job: Job) -> tuple[Row, ...]:
        """The advice's game from this opener, or no rows if it could never reach the answer."""
        self.check_length(opener)
        if not self.candidates(Clues(length=self.length)).chance_of(answer):
            return ()
        rows = [Row(opener, colours_for(opener, answer))]
        while not rows[-1].wins:
            guess = self.best_guess(Clues(tuple(rows), length=self.length), Stage(job, 0, 0))
            rows.append(Row(guess, colours_for(guess, answer)))
        return tuple(rows)

    def position(self, clues: Clues, job: Job, own_word: str = "") -> Position:
        """What the search works on."""
        return self._lone_choice(clues).position(job, own_word)

    def check_length(self, word: str) -> None:
        if len(word) != self.length:
            raise InputError(f"{quoted(word)} has {len(word)} letters, not {self.length}.")

    @cached_property
    def in_everyday_words(self) -> "Solver":
        if self.everyday:
            return self
        rules = self.lexicon, self.length, self.model, self.used, self.hard
        return Solver(*rules, everyday=True, repeats=self.repeats)

    @cached_property
    def without_history(self) -> "Solver":
        """In everyday words, and with the same odds on every day."""
        return Solver(self.lexicon, self.length, AnswerModel.COMMON, hard=self.hard, everyday=True)

    @cached_property
    def _odds(self) -> Odds:
        return odds(self.vocabulary, self.model, self.used, self.repeats)

    @cached_property
    def _likeliest_first(self) -> Indices:
        order = self.vocabulary.by_familiarity
        order = order[self._odds[order] > 0]
        return order[np.argsort(-self._odds[order], kind="stable")]

    @cached_property
    def _least_likely(self) -> float:
        return least_likely_odds(self.vocabulary, self.model)

    def _weigh(self, fit: Fit) -> Candidates:
        rows = self._likeliest_first[fit[self._likeliest_first]]
        words = Words(self.lexicon, rows + self.vocabulary.start)
        return Candidates.weighed(words, self._odds[rows], self._least_likely)

    def _lone_choice(self, clues: Clues, fitting: Candidates | None = None) -> Choice:
        fitting, known = fitting or self.candidates(clues), self._openers([clues])
        return Choice(self.vocabulary, fitting, clues.rows, self.hard, self.everyday, known)

    def _openers(self, boards: Sequence[Clues]) -> Openers | None:
        if set(boards) == {Clues()} and has_times_odds(self.lexicon, self.length):
            return openers(self.model, hard=self.hard, everyday=self.everyday)
        return None

    def _mender(self, clues: Clues, job: Job) -> Mender:
        return Mender(clues.rows, self.candidates(replace(clues, rows=())), job)
