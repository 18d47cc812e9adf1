"""The Wordle page: its boards and their rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox

from wordhive.profile.games import holder
from wordhive.ui.game_page import KEPT, GamePage
from wordhive.ui.message import Offer
from wordhive.ui.widgets.controls import Chooser, button, named
from wordhive.ui.wordle.board.pad import Pad
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.colours import LENGTHS
from wordhive.wordle.game import Letters, WordleGame
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.rules import Rules, playable_length
from wordhive.wordle.variants import DAILY_VARIANTS

if TYPE_CHECKING:
    from wordhive.ui.wordle.panel.panel import WordlePanel
    from wordhive.ui.wordle.receiver import WordleReceiver

_LONE_MODELS = {
    AnswerModel.DAILY: "Today's Times puzzle",
    AnswerModel.COMMON: "Archive or other site",
    AnswerModel.CLASSIC: "Original answers only",
}
_SEVERAL_MODELS = {AnswerModel.DAILY: "Any answer", AnswerModel.CLASSIC: "Original answers only"}
"""Several boards have no history of answers, so the first two models are the same for them."""
_BOARDS = {n: f"{n} boards ({it.name})" if n > 1 else "1 board" for n, it in DAILY_VARIANTS.items()}


class WordlePage(GamePage[WordleGame]):
    engine = "wordhive.wordle.solution"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(WordleGame(), workspace)
        self.pad = Pad(self.session, workspace)
        self.setFocusProxy(self.pad)
        self._boards = Chooser("Boards", _BOARDS)
        self._boards.chosen.connect(lambda count: self._start(self.state.rules.with_boards(count)))
        self._guesses = Chooser("Guesses allowed", {})
        self._guesses.chosen.connect(self._allow_guesses)
        self._length = Chooser("Word length", {n: f"{n} letters" for n in LENGTHS})
        self._length.chosen.connect(self._set_length)
        self._model = Chooser("Which words can be the answer", _LONE_MODELS)
        self._model.chosen.connect(self._set_model)
        self._hard = named(QCheckBox("Hard mode"), "Hard mode")
        self._hard.setFocusPolicy(self._model.focusPolicy())
        self._hard.clicked.connect(
            lambda is_on: self._change_rules(partial(moves.set_hard, is_hard=is_on))
        )
        self._edit = button("Edit", self.session.edit, tip="Change this finished game")
        tip = "Say which letters it has and has not, without any rows"
        self._letters = button("Known letters…", self._toggle_fields, tip=tip)
        self._letters.setCheckable(True)
        rules = self._boards, self._guesses, self._length, self._model, self._hard
        self.lay_out(self.pad, (*rules, self._letters, self._edit))

    def make_panel(self) -> WordlePanel:
        from wordhive.ui.wordle.panel.panel import WordlePanel

        return WordlePanel(self.session, self.workspace, self.pad, self._set_length)

    @cached_property
    def receiver(self) -> WordleReceiver:
        from wordhive.ui.wordle.receiver import WordleReceiver

        return WordleReceiver(self.session, self.workspace, self, self.wanted.emit)

    def type_letter(self, letter: str) -> None:
        self.pad.type_letter(letter, by_key=True)

    def press(self, key: int) -> bool:
        return self.pad.press(key)

    def menu_items(self) -> list[Offer]:
        return [Offer("&Past Wordle Answers…", self._show_past_answers)]

    def use_list(self, name: str) -> None:
        def with_list(game: WordleGame) -> WordleGame:
            """An empty board takes a length that the list has."""
            game = game.with_list(name)
            if not game.is_blank:
                return game
            length = playable_length(self.workspace.profile.library.counts(name), game.rules.length)
            return WordleGame(replace(game.rules, length=length))

        self._change_rules(with_list)

    def draw(self) -> None:
        game, is_locked = self.state, self.session.is_locked
        self.pad.fields.use_spelling(self.spelling)
        self.pad.draw()
        self.halves.share_width(0.6 if game.rules.boards > 4 else 0.5)
        self._draw_rules()
        self._edit.setVisible(is_locked)
        self._letters.setVisible(game.rules.boards == 1 and not is_locked)
        # What narrows the words is never out of sight.
        is_wanted = self._letters.isChecked() and game.rules.boards == 1
        self._letters.setChecked(is_wanted or bool(game.letters))
        self.pad.fields.setVisible(self._letters.isChecked())

    def _draw_rules(self) -> None:
        rules, is_lone = self.state.rules, self.state.rules.boards == 1
        self._boards.show_value(rules.boards)
        self._guesses.offer({n: f"{n} guesses" for n in self.state.possible_limits})
        self._guesses.show_value(rules.guesses)
        self._guesses.setVisible(not is_lone)
        self._length.show_value(rules.length)
        self._length.setVisible(not rules.has_times_words)
        models = _LONE_MODELS if is_lone else _SEVERAL_MODELS
        is_undated = rules.model == AnswerModel.DAILY and not self.session.game.series
        model = AnswerModel.COMMON if is_undated else rules.model
        self._model.offer(models)
        self._model.show_value(model if model in models else AnswerModel.DAILY)
        self._model.setVisible(rules.has_times_words)
        self._hard.setChecked(rules.hard)
        self._hard.setVisible(is_lone)

    def _set_length(self, length: int) -> None:
        self._start(replace(self.state.rules, length=length))

    def _start(self, rules: Rules) -> None:
        """Rows cannot change their shape, so a game in progress is kept and another begun."""
        session, blank, old = self.session, WordleGame(rules), self.state.rules
        begun = holder(session.played, blank.series, session.today)
        if begun and not begun.state.is_over:
            session.open(begun)
        elif (rules.boards, rules.length) != (old.boards, old.length):
            session.start(blank, session.game.level)
        self.setFocus()

    def _allow_guesses(self, count: int) -> None:
        self.session.change(moves.allow_guesses(self.state, count))
        self._draw_rules()  # A finished game refuses the change.
        self.setFocus()

    def _set_model(self, model: AnswerModel) -> None:
        game = self.session.game
        is_undated = game.state.rules.boards == 1 and not game.series
        if model == AnswerModel.DAILY and is_undated and game.state.series:
            self.count_as_todays()
        else:
            self._change_rules(partial(moves.set_model, model=model))

    def _change_rules(self, change: Callable[[WordleGame], WordleGame]) -> None:
        """After a finished game they are meant for the next, and would cost this one its date."""
        session, last = self.session, self.session.game

        def change_the_last() -> None:
            session.open(last)
            session.change(change(session.state), is_asked_for=True)

        if last.state.is_over and change(last.state) != last.state:
            session.start(change(session.fresh()), last.level)
            instead = Offer("Change that one instead", change_the_last)
            self.workspace.say(KEPT, instead, undo=self.moves.undo)
        else:
            session.change(change(last.state))
        self.setFocus()

    def _toggle_fields(self) -> None:
        if self.state.letters:
            self.session.change(moves.set_letters(self.state, Letters()))
            self.workspace.say("Cleared the letters.", undo=self.moves.undo)
        self.pad.fields.setVisible(self._letters.isChecked())
        (self.pad.fields.fields["has"] if self._letters.isChecked() else self.pad).setFocus()

    def _show_past_answers(self) -> None:
        from wordhive.ui.wordle.past_answers_window import PastAnswersWindow

        PastAnswersWindow(self.workspace, self).show()
