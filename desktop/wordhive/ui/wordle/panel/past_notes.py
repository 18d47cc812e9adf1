"""What the page says about the history of answers: today's, and those that are missing."""

from functools import partial

from wordhive.days import Series
from wordhive.phrases import counted, short_date
from wordhive.profile.changes.past_answers import AddPastAnswers, RemovePastAnswers
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.workspace import Workspace
from wordhive.wordle.game import WordleGame
from wordhive.wordle.history import PastAnswer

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
        session, apply = self._session, self._workspace.apply_and_tell
        whose = (
            "today's answer"
            if session.is_todays
            else f"the answer for {short_date(session.game.day)}"
        )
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
