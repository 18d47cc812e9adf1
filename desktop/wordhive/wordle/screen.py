"""What the window shows of a solution. Nothing else knows what a level of help may reveal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import partial
from itertools import islice
from typing import NamedTuple

from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.phrases import counted, listed
from wordhive.wordle import moves
from wordhive.wordle.advice.adviser import Advice
from wordhive.wordle.coach import reasons
from wordhive.wordle.coach.review import GameReview
from wordhive.wordle.coach.skill import beside_the_best
from wordhive.wordle.game import WordleGame
from wordhive.wordle.groups import certain_colours, starting_colours
from wordhive.wordle.hard_mode import broken_rule
from wordhive.wordle.hints.ladder import ladder
from wordhive.wordle.hints.thinking import judge_word
from wordhive.wordle.hints.traps import trap_warning
from wordhive.wordle.notes import Move, Note, note_for
from wordhive.wordle.odds import Candidates, has_times_odds, listed_caveat
from wordhive.wordle.openers import rate
from wordhive.wordle.retry import Retry, retry
from wordhive.wordle.solution import RowFacts, Solution, review_game, solve
from wordhive.wordle.solver import Solver
from wordhive.wordle.tiles import Place
from wordhive.words.spelling import Spelling

_WORDS_PUT_FORWARD = 4


class Part(Enum):
    ADVICE = auto()
    REVIEW = auto()
    RETRY = auto()
    BOARD_CHOICE = auto()
    COUNT = auto()
    OPENER = auto()
    COACH = auto()
    WORDS = auto()
    FIXES = auto()


class Tab(StrEnum):
    OTHERS = "Others"
    """It has no button of its own: the recommendation links to it."""
    LIKELY = "Likely answers"
    GROUPS = "Groups"
    FRESH = "New letters"


class Margin(NamedTuple):
    """What stands beside a row, or above a board."""

    tally: str = ""
    is_problem: bool = False
    flag: str = ""
    warning: str = ""
    """What the flag means."""
    words: Sequence[str] = ()


class Recommendation(NamedTuple):
    advice: Advice
    reason: str
    caution: str
    figures: str
    ranking: str
    """Why the runners-up are in this order, if their figures do not show it."""
    winner: str
    """The best guess that could win now, if that is another and worth offering."""
    prospects: str


class Listing(NamedTuple):
    """A board's words, for a level that names them."""

    board: int
    candidates: Candidates
    tabs: tuple[Tab, ...]
    is_folded: bool
    """Whether it waits for a click."""
    caveat: Callable[[int], str]
    """Why the candidate in this place is marked down, or ''."""
    fresh_words: Callable[[Job], list[str]]


class Mend(NamedTuple):
    lines: list[str]
    tiles: list[Place]
    move: Move


class Question(NamedTuple):
    """What was the answer on a board that was lost?"""

    board: int
    text: str
    likeliest: list[str]


@dataclass(frozen=True, eq=False)
class Screen:
    """What can be drawn at once, and the searches for the rest, which take a `Job`."""

    solution: Solution
    parts: frozenset[Part]
    names_words: bool
    note: Note = field(default_factory=Note)
    margins: Mapping[int, Margin] = field(default_factory=dict)
    """A lone board's, by row."""
    captions: Sequence[Margin] = ()
    finished: WordleGame | None = None
    """The whole game, if this is an earlier turn of it."""

    @property
    def game(self) -> WordleGame:
        return self.solution.game

    @property
    def subject(self) -> object:
        """Screens with equal subjects need the same searches. Half a row changes none."""
        solution, game = self.solution, self.game
        clues = [board.clues for board in solution.boards]
        return (
            self.parts,
            self.names_words,
            solution.solver,
            game.rules,
            clues,
            game.guesses,
            game.hints,
        )

    @property
    def played(self) -> str:
        """The guess that came next, if this is an earlier turn."""
        return self.finished.guesses[len(self.game.guesses)] if self.finished else ""

    @property
    def spelling(self) -> Spelling:
        return self.solution.solver.lexicon.spelling

    def spelled(self, word: str) -> str:
        return self.solution.spelled(word)

    def count(self, board: int) -> tuple[str, str]:
        """A heading, and the small print."""
        if self.solution.contradictory_board is not None:
            return "Colour your last guess to go on", ""
        if self.game.is_over:
            return self.result, "For a review, fill in its words and colours."
        candidates = self.solution.boards[board].candidates
        left = counted(self.game.rules.guesses - len(self.game.guesses), "guess")
        likely = counted(candidates.likely, "likely word")
        if self.solution.is_opening:
            return likely, ""
        obscure = len(candidates.words) - candidates.likely
        return f"{likely}, {left} left", also_fit(obscure) if obscure and not self.captions else ""

    def hints_given(self, board: int) -> tuple[str, list[str]]:
        """The hint that was just given, if any, and the earlier ones, the newest first."""
        rows, hints = self.solution.boards[board].clues.rows, self.game.hints_on(board)[::-1]
        texts = [hint.text if hint.after == rows else hint.in_retrospect for hint in hints]
        return (texts[0], texts[1:]) if hints and hints[0].after == rows else ("", texts)

    def coach(self, board: int, job: Job) -> tuple[str, Move | None]:
        """The warning of a trap, on this board or else another, and the move to the next hint."""
        warnings = {number: trap_warning(self.solution, number) for number in self.game.open_boards}
        others = (
            f"Look at board {n + 1}: its words are too alike."
            for n, text in warnings.items()
            if text
        )
        known = {warnings[board], *(hint.text for hint in self.game.hints_on(board))}
        hints = (it for it in ladder(self.solution, board, job) if it not in known)
        gifts = (partial(moves.give_hint, board=board, text=hint) for hint in hints)
        return warnings[board] or next(others, ""), next(gifts, None)

    def verdict(self, word: str, job: Job) -> str:
        """On a word of the player's own."""
        solution = self.solution
        if not self.names_words or solution.boards_clash:
            return judge_word(solution, word, job).text
        if solution.solver.hard and (rule := broken_rule(word, solution.boards[0].clues.rows)):
            return f"Hard mode does not allow it. {rule}"
        return reasons.verdict(*beside_the_best(word, solution.choice, job))

    def can_open_with(self, text: str) -> bool:
        """Whether it is a word or two of this game's list."""
        solver = self.solution.solver
        words = text.split() or [""]
        return all(len(word) == solver.length and word in solver.lexicon for word in words)

    def opener_verdict(self, words: Sequence[str], job: Job) -> str:
        """On a first guess, or a pair. Only a lone board on the Wordle list rates a pair."""
        solver, is_lone = self.solution.solver, self.game.rules.boards == 1
        if not (is_lone and has_times_odds(solver.lexicon, solver.length)):
            return self.verdict(words[0], job)
        if unknown := [word for word in words if word not in solver.lexicon]:
            return f"{unknown[0]} is not in the word list."
        return rate(solver, words, job).verdict(names_best=self.names_words)

    def recommend(self, job: Job) -> Iterator[Recommendation]:
        for advice, reason in self.solution.advise(job):
            best, winner = advice.suggestions[0], advice.best_winner
            is_offered = winner and winner.word != best.word and not self.solution.is_opening
            rival = (winner.word, reasons.prospects(winner)) if winner and is_offered else ("", "")
            exact = reasons.figures(best, self.solution.choice), reasons.ranking_note(advice)
            # Boards that are out of view may be solved, so no danger can be told.
            caution = "" if self.captions and self.game.unseen_boards else reasons.caution(advice)
            yield Recommendation(advice, reason, caution, *exact, *rival)

    def listing(self, board: int) -> Listing:
        solution, solver = self.solution, self.solution.solver
        candidates = solution.boards[board].candidates

        def caveat(place: int) -> str:
            was_used, index = (
                candidates.words[place] in solver.used,
                candidates.words.indices[place],
            )
            return listed_caveat(solver.vocabulary, solver.model, was_used, int(index))

        tabs: tuple[Tab, ...] = Tab.LIKELY, Tab.GROUPS, Tab.FRESH
        if self.finished or all(each.candidates.likely <= 1 for each in solution.boards):
            tabs = Tab.LIKELY, Tab.GROUPS
        is_folded = solution.is_opening and not self.finished
        tabs = (Tab.OTHERS, Tab.GROUPS) if is_folded else tabs
        fresh_words = partial(solution.fresh_words, board)
        return Listing(board, candidates, tabs, is_folded, caveat, fresh_words)

    @property
    def complaint(self) -> str:
        board = self.solution.contradictory_board or 0
        return f"No word fits {f'board {board + 1}' if self.captions else 'these colours'}"

    def mends(self, job: Job) -> list[Mend]:
        solution, board = self.solution, self.solution.contradictory_board or 0
        numbers, mends = list(solution.boards[board].rows), []
        # To mend a row that the player has yet to colour would tell them its colours.
        is_coloured = (self.game.turn(number).is_coloured_on(board) for number in numbers[-1:])
        if not (self.names_words or all(is_coloured)):
            return []
        if any(it.wins and not it.is_listed for it in solution.boards[board].rows.values()):
            return []  # The slip is in that word's letters, and no colour would mend it.
        for fix in solution.solver.fixes(solution.boards[board].clues, job):
            lines = [fix.instruction]
            if self.names_words and not solution.solver.vocabulary.is_offensive(fix.likeliest):
                lines.append(f"Then {self.spelled(fix.likeliest)} fits")
            tiles = [Place(board, numbers[row], column) for row, column in fix.tiles]
            mends.append(Mend(lines, tiles, partial(moves.mend, board=board, rows=fix.rows)))
        return mends

    @property
    def result(self) -> str:
        return f"Solved in {self.game.last_turn}" if self.game.is_won else "Out of guesses"

    @property
    def question(self) -> Question | None:
        if Part.REVIEW not in self.parts or None not in (answers := self.game.answers):
            return None
        board = answers.index(None)
        text = f"What was {f'the answer on board {board + 1}' if self.captions else 'the answer'}?"
        return Question(board, text, _likeliest(self.solution, board) if self.names_words else [])

    @property
    def answers_told(self) -> str:
        """The answers that the player gave for the boards that were lost, or ''."""
        answers, lost = (
            self.game.answers,
            self.game.open_boards if Part.REVIEW in self.parts else (),
        )
        words = [self.spelled(word) for board in lost if (word := answers[board])]
        return (
            f"The {'answers were' if words[1:] else 'answer was'} {listed(words)}." if words else ""
        )

    def review(self, job: Job) -> GameReview:
        """Judged against everyday play. It keeps back any word that could be a missing answer."""

        def may_name(word: str) -> bool:
            could_be = (self.game.allows(board, word) for board in self.game.open_boards)
            return self.names_words or not any(could_be)

        return review_game(self.game, self.solution.solver, job, may_name)

    def at_turn(self, row: int) -> "Screen":
        """This finished game as it stood before a guess, counted from 0, to try that turn again."""
        if Part.REVIEW not in self.parts or row not in range(len(self.game.guesses)):
            return self
        turn = solve(self.game.before(row), self.solution.solver.in_everyday_words)
        words = {Part.WORDS, *_board_choice(turn)} if self.names_words else set()
        parts = frozenset({Part.RETRY, *words})
        return replace(self, solution=turn, parts=parts, finished=self.game)

    def retry(self, word: str, job: Job) -> Retry:
        """How the game would have gone with this word at this turn, or else with the advice."""
        game, solution = self.finished or self.game, self.solution
        row = len(self.game.guesses)
        if word or None in game.answers or solution.contradictory_board is not None:
            return retry(game, solution.solver, row, word, job)
        found = retry(game, solution.solver, row, solution.choice.best_guess(job), job)
        return replace(found, text=f"This was the advice. {found.text}")


def screen_for(
    solution: Solution, level: HelpLevel, *, is_first_game: bool = False, takes_words: bool = True
) -> Screen:
    game, parts = solution.game, _parts(solution, level)
    # A review has nothing left to spoil once the player knows every answer.
    names_words = level == HelpLevel.ANSWERS or (Part.REVIEW in parts and all(game.answers))
    note = note_for(solution, is_first_game=is_first_game, takes_words=takes_words)
    if game.rules.boards == 1:
        margins = {number: _margin(facts) for number, facts in solution.boards[0].rows.items()}
        if _awaits_colours(solution, level):
            margins.pop(len(game.turns) - 1, None)
        return Screen(solution, frozenset(parts), names_words, note, margins)
    captions = [_caption(solution, board, names_words) for board in range(game.rules.boards)]
    return Screen(solution, frozenset(parts), names_words, note, captions=captions)


def offered_colours(
    game: WordleGame, word: str, level: HelpLevel, solver: Solver, *, is_typed: bool
) -> list[str]:
    """What the words that fit say of the next guess's colours, which only Answers may tell.

    A word that was typed takes what is certain. One that was clicked takes colours that fit.
    """
    if level != HelpLevel.ANSWERS:
        return []
    return solve(game, solver).colours(certain_colours if is_typed else starting_colours, word)


def _parts(solution: Solution, level: HelpLevel) -> set[Part]:
    game = solution.game
    if solution.playable_length != game.rules.length:
        return set()
    if solution.contradictory_board is not None:
        return {Part.COUNT if _awaits_colours(solution, level) else Part.FIXES}
    if game.is_over:
        is_unsettled = game.wants_words or game.unseen_boards
        return set() if game.awaits_verdict else {Part.COUNT if is_unsettled else Part.REVIEW}
    parts = {Part.OPENER} if solution.is_opening else _board_choice(solution)
    if level == HelpLevel.ANSWERS:
        return parts | ({Part.WORDS} if solution.boards_clash else {Part.WORDS, Part.ADVICE})
    is_coached = level == HelpLevel.HINTS and not solution.is_opening
    return parts | ({Part.COUNT, Part.COACH} if is_coached else {Part.COUNT})


def _awaits_colours(solution: Solution, level: HelpLevel) -> bool:
    """Whether nothing fits a row that is yet to be coloured. To mend it would tell its colours."""
    board, game = solution.contradictory_board, solution.game
    if board is None or level == HelpLevel.ANSWERS:
        return False
    rows = solution.boards[board].rows
    unfitted = [number for number, facts in rows.items() if not facts.likely]
    return len(unfitted) == 1 and not game.turn(unfitted[0]).is_coloured_on(board)


def _board_choice(solution: Solution) -> set[Part]:
    return {Part.BOARD_CHOICE} if len(solution.boards) > 1 and not solution.is_opening else set()


def also_fit(obscure: int) -> str:
    return f"{counted(obscure, 'obscure word')} also {'fits' if obscure == 1 else 'fit'}"


def _margin(facts: RowFacts) -> Margin:
    count = f"{facts.likely:,} likely" if facts.likely < 10_000 else f"{facts.likely:,}"
    count = "Solved" if facts.wins else count if facts.likely else "None fits"
    if facts.broken_rule:
        return Margin(count, True, "Not legal", f"Hard mode: {facts.broken_rule}")
    if not facts.is_listed:
        warning = "This word is not in the list. Its colours still count."
        return Margin(count, True, "Not in list", warning)
    return Margin(count, is_problem=not (facts.likely or facts.wins))


def _caption(solution: Solution, number: int, names_words: bool) -> Margin:
    board = solution.boards[number]
    if solution.is_opening:
        return Margin()
    if board.is_contradictory:
        is_coloured = all(solution.game.turn(row).is_coloured_on(number) for row in board.rows)
        return Margin("None fits", is_problem=True) if is_coloured else Margin()
    if board.answer:
        return Margin(f"Solved in {solution.game.solved_in[number]}")
    words = map(solution.spelled, _likeliest(solution, number) if names_words else ())
    return Margin(f"{board.candidates.likely:,} likely", words=tuple(words))


def _likeliest(solution: Solution, board: int) -> list[str]:
    """A few words to put forward, and so none that may offend."""
    candidates = solution.boards[board].candidates
    words = (candidates.words[place] for place in range(candidates.likely))
    polite = (word for word in words if not solution.solver.vocabulary.is_offensive(word))
    return list(islice(polite, _WORDS_PUT_FORWARD))
