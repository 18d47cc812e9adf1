"""The rules of the open Wordle, in a line under the page."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox

from wordhive.profile.games import holder
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import Chooser, named
from wordhive.wordle import moves
from wordhive.wordle.colours import LENGTHS
from wordhive.wordle.game import WordleGame
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.rules import Rules
from wordhive.wordle.variants import DAILY_VARIANTS

_LONE_MODELS = {
    AnswerModel.DAILY: "Today's Times puzzle",
    AnswerModel.COMMON: "Archive or other site",
    AnswerModel.CLASSIC: "Original answers only",
}
_SEVERAL_MODELS = {AnswerModel.DAILY: "Any answer", AnswerModel.CLASSIC: "Original answers only"}
"""Several boards have no history of answers, so the first two models are the same for them."""
_BOARDS = {n: f"{n} boards ({it.name})" if n > 1 else "1 board" for n, it in DAILY_VARIANTS.items()}


class Options(QObject):
    chosen = Signal()
    model_wanted = Signal(object)
    hard_wanted = Signal(bool)

    def __init__(self, session: Session[WordleGame], parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._boards = Chooser("Boards", _BOARDS)
        self._boards.chosen.connect(lambda count: self._start(self._rules.with_boards(count)))
        self._guesses = Chooser("Guesses allowed", {})
        self._guesses.chosen.connect(self._allow_guesses)
        self._length = Chooser("Word length", {n: f"{n} letters" for n in LENGTHS})
        self._length.chosen.connect(self.set_length)
        self._model = Chooser("Which words can be the answer", _LONE_MODELS)
        self._model.chosen.connect(lambda model: self.model_wanted.emit(AnswerModel(model)))
        self._hard = named(QCheckBox("Hard mode"), "Hard mode")
        self._hard.setFocusPolicy(self._model.focusPolicy())
        self._hard.clicked.connect(self.hard_wanted)
        self.widgets = self._boards, self._guesses, self._length, self._model, self._hard

    @property
    def _rules(self) -> Rules:
        return self._session.state.rules

    def show_game(self, game: WordleGame) -> None:
        rules, is_lone = game.rules, game.rules.boards == 1
        self._boards.show_value(rules.boards)
        self._guesses.offer({n: f"{n} guesses" for n in game.possible_limits})
        self._guesses.show_value(rules.guesses)
        self._guesses.setVisible(not is_lone)
        self._length.show_value(rules.length)
        self._length.setVisible(not rules.has_times_words)
        models = _LONE_MODELS if is_lone else _SEVERAL_MODELS
        is_undated = rules.model == AnswerModel.DAILY and not self._session.game.series
        model = AnswerModel.COMMON if is_undated else rules.model
        self._model.offer(models)
        self._model.show_value(model if model in models else AnswerModel.DAILY)
        self._model.setVisible(rules.has_times_words)
        self._hard.setChecked(rules.hard)
        self._hard.setVisible(is_lone)

    def set_length(self, length: int) -> None:
        self._start(replace(self._rules, length=length))

    def _start(self, rules: Rules) -> None:
        """Rows cannot change their shape, so a game in progress is kept and another begun."""
        session, blank = self._session, WordleGame(rules)
        begun = holder(session.played, blank.series, session.today)
        if begun and not begun.state.is_over:
            session.open(begun)
        elif (rules.boards, rules.length) != (self._rules.boards, self._rules.length):
            session.start(blank, session.game.level)
        self.chosen.emit()

    def _allow_guesses(self, count: int) -> None:
        self._session.change(moves.allow_guesses(self._session.state, count))
        self.show_game(self._session.state)
        self.chosen.emit()
