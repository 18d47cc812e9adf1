"""The panel's one notice: the screen's note, or else one on the record of past answers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from wordhive.days import Series
from wordhive.phrases import short_date
from wordhive.profile.changes.past_answers import AddPastAnswers, RemovePastAnswers
from wordhive.ui.message import Message, Offer
from wordhive.ui.wordle.panel.words import Owner
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.notes import Errand, Move, Note, answer_note, missing_answers_note


class Notes:
    def __init__(
        self,
        owner: Owner,
        set_length: Callable[[int], None],
        tell: Callable[[Message], None],
        parent: QObject,
    ) -> None:
        self._owner, self._set_length, self._tell = owner, set_length, tell
        self._on_game = self._on_records = Note()
        self._told: Note | None = None
        self._length = 0
        # Behind the save of the winning move, which is what records the answer.
        self._asking = owner.workspace.task(owner.workspace.saving, parent)

    def show(self, note: Note, playable_length: int = 0) -> None:
        self._on_game, self._length = note, playable_length
        self._choose()

    def check_records(self) -> None:
        session, workspace = self._owner.session, self._owner.workspace
        game, today, recorded = session.game, session.today, workspace.profile.past_answers
        is_unbegun = game.state.is_blank and game.series == Series.WORDLE
        if game.series and (word := game.state.sure_answer):
            whose = (
                "today's answer" if session.is_todays else f"the answer for {short_date(game.day)}"
            )
            self._asking.start(
                lambda _: answer_note(word, recorded.on(game.day), whose), self._keep
            )
        elif is_unbegun and workspace.settings.tells_of_missing_answers:
            self._asking.start(
                lambda _: missing_answers_note(recorded.days_missing(today)), self._keep
            )
        else:
            self._asking.cancel()
            self._keep(Note())

    def _keep(self, note: Note) -> None:
        self._on_records = note
        self._choose()

    def _choose(self) -> None:
        # Until the game is solved, there is no knowing whether it has more to say.
        note = self._on_game if self._on_game.text or not self._length else self._on_records
        if note != self._told:
            self._told = note
            offers = tuple(Offer(title, partial(self._do, deed)) for title, deed in note.offers)
            dismiss = self._silence if note.can_be_silenced else None
            self._tell(Message(note.text, offers, note.is_problem, dismiss=dismiss))

    def _silence(self) -> None:
        self._owner.workspace.configure(tells_of_missing_answers=False)
        self.check_records()

    def _do(self, deed: Move | Errand) -> None:
        self._told = None  # A notice goes when its offer is taken.
        game, apply = self._owner.session.game, self._owner.workspace.apply_and_tell
        if not isinstance(deed, Errand):
            self._owner.make(deed, True)
        elif deed == Errand.USE_PLAYABLE_LENGTH:
            self._set_length(self._length)
        elif word := game.state.sure_answer:
            answers = (PastAnswer(word, game.day),)
            if deed == Errand.COUNT_ANSWER:
                apply(AddPastAnswers(answers), f"Added {word} to the past answers.")
            else:
                apply(RemovePastAnswers(answers), f"Took {word} off the past answers.")
