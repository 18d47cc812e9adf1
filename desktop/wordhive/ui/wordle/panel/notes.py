"""The notes under the results: on the board, on the day's answer, and on missing answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from wordhive.days import Series
from wordhive.phrases import counted, listed, short_date
from wordhive.profile.changes.past_answers import AddPastAnswers, RemovePastAnswers
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.colours import USUAL_LENGTH
from wordhive.wordle.game import WordleGame
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.odds import has_times_odds
from wordhive.wordle.rules import TIMES_LIST
from wordhive.wordle.solution import Solution


class GameNote(MessageBar):
    """What the player most needs to know about the board, with a way to settle it."""

    def __init__(self, session: Session[WordleGame], set_length: Callable[[int], None]) -> None:
        super().__init__("Note", dismissible=False)
        self._session, self._set_length = session, set_length

    def draw(self, solution: Solution) -> None:
        self._shown_for = solution.game
        self.show_message(self._problem(solution) or self._next_step(solution))

    def _problem(self, solution: Solution) -> Message | None:
        game = solution.game
        if (length := solution.playable_length) != game.rules.length:
            switch = Offer(f"Use {length} letters", partial(self._set_length, length))
            back = self._offer("Use the Wordle list", lambda game: game.with_list(TIMES_LIST))
            offer = back if game.rules.length == USUAL_LENGTH else switch
            return Message(f"This list has no words of {game.rules.length} letters.", (offer,))
        if game.doubts:
            settle = self._offer("They are right", moves.settle_doubts)
            text = "Check the marked tiles: they were hard to read."
            return Message(text, (settle,), is_problem=True)
        for number, facts in solution.boards[0].rows.items():
            if facts.broken_rule:
                text = f"Row {number + 1} breaks hard mode. {facts.broken_rule}"
                return Message(text, is_problem=True)
        if solution.contradictory_board is None and solution.boards_clash:
            return Message("Two boards need the same word: check their colours.", is_problem=True)
        return None

    def _next_step(self, solution: Solution) -> Message:
        game = solution.game
        is_lone = game.rules.boards == 1
        if game.wants_words:
            return Message("Type the word that you played on each coloured row.")
        if (boards := [str(board + 1) for board in game.unseen_boards]) and not is_lone:
            which = f"Boards {listed(boards)} lack" if boards[1:] else f"Board {boards[0]} lacks"
            return Message(f"{which} some colours: click the tiles, or paste a picture.")
        if word := game.uncoloured_word:
            win = self._offer("That was the answer", moves.win_board)
            if game.awaits_verdict:
                text = f"Did {solution.spelled(word)} win? If not, click any tile that differs."
                return Message(text, (win, self._offer("It did not", moves.confirm_colours)))
            tiles = "its tiles" if boards else "any tile that differs"
            text = f"{solution.spelled(word)} is not coloured yet: click {tiles}."
            return Message(text, (win,) if is_lone and game.possible_winner() else ())
        if boards:
            return Message("A row has no colours yet: click its tiles.")
        if game.is_cropped and is_lone:
            whole = self._offer("It has them all", lambda game: replace(game, is_cropped=False))
            return Message("This board was cut off, so it may lack a row.", (whole,))
        if solution.is_opening and not any(past.state.guesses for past in self._session.played):
            example = self._offer("Try an example", moves.example)
            text = "Type a guess, then click its tiles to colour them."
            has_one = is_lone and has_times_odds(solution.solver.lexicon, game.rules.length)
            return Message(text, (example,) if has_one else ())
        return Message()

    def _offer(self, label: str, move: Callable[[WordleGame], WordleGame]) -> Offer:
        session, offered_for = self._session, self._shown_for

        def act() -> None:
            if session.state == offered_for:  # The note outlasts a move by a moment.
                session.change(move(offered_for), is_asked_for=True)

        return Offer(label, act)


_FEW_DAYS = 7
"""So few missing answers hardly change the odds."""


class AnswerNote(MessageBar):
    """Says that a game's word counts as its day's answer, and takes that back."""

    def __init__(self, session: Session[WordleGame], workspace: Workspace) -> None:
        super().__init__("The day's answer", dismissible=False, role="card")
        self._session, self._workspace = session, workspace
        # Behind the save of the winning move, which is what records the answer.
        self._asking = workspace.task(workspace.saving, self)
        session.changed.connect(self._ask)
        workspace.past_answers_changed.connect(self._ask)
        self._ask()

    def _ask(self) -> None:
        game, recorded = self._session.game, self._workspace.profile.past_answers
        if game.series and (word := game.state.sure_answer):
            answer = PastAnswer(word, game.day)
            self._asking.start(lambda _: recorded.on(game.day), partial(self._show, answer))
        else:
            self._asking.cancel()
            self.clear()

    def _show(self, answer: PastAnswer, recorded: str | None) -> None:
        day, apply = short_date(self._session.game.day), self._workspace.apply_and_tell
        whose = "today's answer" if self._session.is_todays else f"the answer for {day}"
        if recorded == answer.word:
            told = f"Took {answer.word} off the past answers."
            offer = Offer("Take it back", partial(apply, RemovePastAnswers((answer,)), told))
            self.show_message(Message(f"{answer.word} counts as {whose}.", (offer,)))
        elif recorded is None:
            told = f"Added {answer.word} to the past answers."
            offer = Offer("Count it", partial(apply, AddPastAnswers((answer,)), told))
            self.show_message(Message(f"{answer.word} does not count as {whose}.", (offer,)))
        else:
            self.clear()


class MissingAnswersNote(MessageBar):
    """Stands beside an empty board of the Times' puzzle, until it is dismissed for good."""

    def __init__(self, session: Session[WordleGame], workspace: Workspace) -> None:
        super().__init__("Missing answers", role="aside")
        self._session, self._workspace = session, workspace
        self._counting = workspace.task(workspace.saving, self)
        self.withdrawn.connect(lambda: workspace.configure(tells_of_missing_answers=False))
        session.changed.connect(self._count)
        workspace.past_answers_changed.connect(self._count)
        self._count()

    def _count(self) -> None:
        game, today, workspace = self._session.game, self._session.today, self._workspace
        is_relevant = game.state.is_blank and game.series == Series.WORDLE
        if is_relevant and workspace.settings.tells_of_missing_answers:
            recorded = workspace.profile.past_answers
            self._counting.start(lambda _: recorded.days_missing(today), self._show)
        else:
            self._counting.cancel()
            self.clear()

    def _show(self, days: int) -> None:
        text = (
            f"The past answers of {counted(days, 'day')} are missing. "
            "Paste any published list for better odds."
        )
        self.show_message(Message(text if days > _FEW_DAYS else ""))
