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
from wordhive.wordle.colours import LENGTHS, USUAL_LENGTH
from wordhive.wordle.game import Letters, WordleGame
from wordhive.wordle.history import AnswerModel
from wordhive.wordle.rules import TIMES_LIST, Rules, playable_length
from wordhive.wordle.variants import DAILY_VARIANTS
from wordhive.words.catalogue import list_title

if TYPE_CHECKING:
    from wordhive.ui.wordle.panel.panel import WordlePanel
    from wordhive.ui.wordle.receiver import WordleReceiver

_WHICH_WORDS = "Which words can be the answer"
_LONE_MODELS = {
    AnswerModel.DAILY: "Today's Times puzzle",
    AnswerModel.COMMON: "Archive or other site",
    AnswerModel.CLASSIC: "Original answers only",
}
_SEVERAL_MODELS = {AnswerModel.DAILY: "Any answer", AnswerModel.CLASSIC: "Original answers only"}
"""Several boards have no history of answers, so the first two models are the same for them."""
_BOARDS = {n: f"{n} boards ({it.name})" if n > 1 else "1 board" for n, it in DAILY_VARIANTS.items()}


def _tick(name: str, is_on: bool, act: Callable[[bool], None]) -> QCheckBox:
    box = named(QCheckBox(name), name)
    box.setChecked(is_on)
    box.clicked.connect(act)
    return box


class WordlePage(GamePage[WordleGame]):
    engine = "wordhive.wordle.screen"
    panel: WordlePanel | None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(WordleGame(), workspace)
        self.pad = Pad(self.session, workspace)
        self.setFocusProxy(self.pad)
        self._edit = button("Edit", self.session.edit, tip="Change this finished game")
        self._wanted_turn: int | None = None
        self.lay_out(self.pad, self._edit)
        workspace.turn_wanted.connect(self._open_turn)

    def load_panel(self) -> Callable[[], WordlePanel]:
        from wordhive.ui.wordle.panel.panel import WordlePanel

        return partial(WordlePanel, self.session, self.workspace, self.pad, self._set_length)

    def refresh(self) -> None:
        super().refresh()
        if self.panel and self._wanted_turn is not None:
            self.panel.open_turn(self._wanted_turn)
            self._wanted_turn = None

    def _open_turn(self, turn: int) -> None:
        """It waits for the panel, if that has not loaded yet."""
        self._wanted_turn = turn
        self.refresh()

    @cached_property
    def receiver(self) -> WordleReceiver:
        from wordhive.ui.wordle.receiver import WordleReceiver

        return WordleReceiver(self.session, self)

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
        self.pad.spelling = self.spelling
        self.pad.draw()
        self.halves.share_width(0.6 if self.state.rules.boards > 4 else 0.5)
        self._edit.setVisible(self.session.is_locked)
        if self.panel:  # A review names words at any level, so it waits for one to be chosen.
            self.panel.setHidden(self.state.is_over and not self.session.chosen_level)

    def name_choices(self) -> list[str]:
        rules, model = self.state.rules, self._model
        unusual = {
            "hard mode": rules.is_hard,
            f"{rules.length} letters": rules.length != USUAL_LENGTH,
            f"{rules.guesses} guesses": rules != rules.with_boards(rules.boards),
            list_title(rules.list_name): rules.list_name != TIMES_LIST,
            "archive": rules.has_times_words and model == AnswerModel.COMMON,
            "original answers": rules.has_times_words and model == AnswerModel.CLASSIC,
        }
        return [rules.name, *(name for name, holds in unusual.items() if holds)]

    def make_choices(self) -> list[Chooser | QCheckBox]:
        rules, is_lone = self.state.rules, self.state.rules.boards == 1
        boards = Chooser("Boards", _BOARDS, self._set_boards, rules.boards)
        choices: list[Chooser | QCheckBox] = [boards]
        if not is_lone:
            limits = {n: f"{n} guesses" for n in self.state.possible_limits}
            choices.append(Chooser("Guesses allowed", limits, self._allow_guesses, rules.guesses))
        if rules.has_times_words:
            models = _LONE_MODELS if is_lone else _SEVERAL_MODELS
            choices.append(Chooser(_WHICH_WORDS, models, self._set_model, self._model))
        else:
            lengths = {n: f"{n} letters" for n in LENGTHS}
            choices.append(Chooser("Word length", lengths, self._set_length, rules.length))
        if is_lone:
            choices.append(_tick("Hard mode", rules.hard, self._set_hard))
        if is_lone and not self.session.is_locked:
            choices.append(_tick("Known letters", self.pad.has_fields, self._show_fields))
        return choices

    @property
    def _model(self) -> AnswerModel:
        """As the chooser names it."""
        rules = self.state.rules
        if rules.model == AnswerModel.CLASSIC:
            return rules.model
        is_dated = rules.model == AnswerModel.DAILY and self.session.game.series
        return AnswerModel.DAILY if is_dated or rules.boards > 1 else AnswerModel.COMMON

    def _set_boards(self, count: int) -> None:
        self._start(self.state.rules.with_boards(count))

    def _set_hard(self, is_hard: bool) -> None:
        self._change_rules(partial(moves.set_hard, is_hard=is_hard))

    def _set_length(self, length: int) -> None:
        self._start(replace(self.state.rules, length=length))

    def _start(self, rules: Rules) -> None:
        """Rows cannot change their shape, so a game in progress is kept and another begun."""
        session, blank, old = self.session, WordleGame(rules), self.state.rules
        begun = holder(session.played, blank.series, session.today)
        if begun and not begun.state.is_over:
            session.open(begun)
        elif (rules.boards, rules.length) != (old.boards, old.length):
            session.start(blank)
        self.setFocus()

    def _allow_guesses(self, count: int) -> None:
        self.session.change(moves.allow_guesses(self.state, count))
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
            session.start(change(session.fresh()))
            instead = Offer("Change that one instead", change_the_last)
            self.workspace.say(KEPT, instead, undo=self.moves.undo)
        else:
            session.change(change(last.state))
        self.setFocus()

    def _show_fields(self, is_shown: bool) -> None:
        if self.state.letters:
            self.session.change(moves.set_letters(self.state, Letters()))
            self.workspace.say("Cleared the letters.", undo=self.moves.undo)
        self.pad.show_fields(is_shown)
        (self.pad.fields.fields["has"] if is_shown else self.pad).setFocus()

    def _show_past_answers(self) -> None:
        from wordhive.ui.wordle.past_answers_window import PastAnswersWindow

        PastAnswersWindow(self.workspace, self).show()
