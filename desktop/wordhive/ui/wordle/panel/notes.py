"""The panel's one notice: the screen's note, or else one on the record of past answers."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from wordhive.days import Series
from wordhive.phrases import short_date
from wordhive.profile.changes.past_answers import AddPastAnswers, RemovePastAnswers
from wordhive.ui.message import Message, Offer
from wordhive.ui.wordle.panel.words import Owner
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.notes import Errand, Move, Note, answer_note, missing_answers_note


class Notes(QObject):
    told = Signal(Message)
    other_length_wanted = Signal()

    def __init__(self, owner: Owner, parent: QObject) -> None:
        super().__init__(parent)
        self._owner, self._on_records = owner, Note()
        self._on_game: Note | None = None
        self._shown: Note | None = None
        # Behind the save of the winning move, which is what records the answer.
        self._asking = owner.workspace.task(owner.workspace.saving, self)

    def show(self, note: Note | None) -> None:
        """None, until the game is solved: it may yet have something to say."""
        self._on_game = note
        self._keep(self._on_records)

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

    def _keep(self, on_records: Note) -> None:
        self._on_records = on_records
        note = on_records if self._on_game == Note() else self._on_game or Note()
        if note != self._shown:
            self._shown = note
            offers = tuple(Offer(title, partial(self._do, deed)) for title, deed in note.offers)
            dismiss = self._silence if note.can_be_silenced else None
            self.told.emit(Message(note.text, offers, note.is_problem, dismiss=dismiss))

    def _silence(self) -> None:
        self._owner.workspace.configure(tells_of_missing_answers=False)
        self.check_records()

    def _do(self, deed: Move | Errand) -> None:
        self._shown = None  # A notice goes when its offer is taken.
        game, apply = self._owner.session.game, self._owner.workspace.apply_and_tell
        if not isinstance(deed, Errand):
            self._owner.make(deed, True)
        elif deed == Errand.USE_PLAYABLE_LENGTH:
            self.other_length_wanted.emit()
        elif word := game.state.sure_answer:
            answers = (PastAnswer(word, game.day),)
            if deed == Errand.COUNT_ANSWER:
                apply(AddPastAnswers(answers), f"Added {word} to the past answers.")
            else:
                apply(RemovePastAnswers(answers), f"Took {word} off the past answers.")
