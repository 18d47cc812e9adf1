"""Under the list: the word that was last clicked and what can be done with it, or else a tip."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton

from wordhive.bee.game import BeeGame
from wordhive.bee.solution import EVERY_WORD, Selection
from wordhive.help_level import HelpLevel
from wordhive.phrases import counted, listed
from wordhive.ui.bee.listing import Scene, Secret, facts, secret_chip
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import STRETCH, button, frame, label, row, set_role

_INVITATION = "Copy your found words in the game and press Paste, as often as you like."
_TIPS = {
    HelpLevel.COUNTS: "Click a count to narrow the list to it.",
    HelpLevel.HINTS: "Stuck on a clue? Click it, and ask for one more letter.",
    HelpLevel.ANSWERS: "Click a word to mark it found. ★ is a pangram, ? is doubtful.",
}
_NUMBERS = dict(enumerate(["One", "Two", "Three", "Four", "Five", "Six", "Seven"], start=1))
_MOST_NAMED = 8
_LEAST_TEXT_WIDTH = 180


class WordCard(QFrame):
    definition_wanted = Signal(str)
    judged = Signal(str, bool)
    """A word, and whether the Times accepted it."""

    def __init__(self, session: Session[BeeGame]) -> None:
        super().__init__()
        self._session = session
        set_role(self, "card")
        self.picked: str | Secret | None = None
        self._scene: Scene | None = None
        self._selection = EVERY_WORD
        self._meaning = ""
        self._names_extendable = False
        self._text = label(wrap=True)
        self._define = button("Define", lambda: self.definition_wanted.emit(self._word), "small")
        self._verdicts = [
            button("Accepted", lambda: self._judge(True), "small", "The Times took this word"),
            button("Refused", lambda: self._judge(False), "small", "The Times refused it"),
        ]
        self._letter = button("One more letter", self._give_letter, "small")
        self._which = button("Which?", self._name_extendable, "small")
        self._clues = button("Show clues", partial(session.set_level, HelpLevel.HINTS), "small")
        self._buttons = [self._define, *self._verdicts, self._letter, self._which, self._clues]
        self._button_row = frame(row(STRETCH, *self._buttons, spacing=4))
        self._box = row((self._text, 1), self._button_row, spacing=4)
        self._box.setContentsMargins(10, 4, 4, 4)
        self.setLayout(self._box)
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 10)

    @property
    def _word(self) -> str:
        return self.picked.word if isinstance(self.picked, Secret) else self.picked or ""

    def pick(self, value: str | Secret | None) -> None:
        self.picked, self._meaning, self._names_extendable = value, "", False

    def clear(self) -> None:
        self.pick(None)
        self._scene = None
        self._show("")

    def show_scene(self, scene: Scene, selection: Selection) -> None:
        if self._scene and self._is_outdated(self._scene, scene):
            self.pick(None)
        self._scene, self._selection = scene, selection
        self._draw()

    def show_meaning(self, word: str, meaning: str) -> None:
        self.picked, self._meaning = word, meaning
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _is_outdated(self, before: Scene, now: Scene) -> bool:
        """A word stays only until a move is made with some other word, or its secret is out."""
        changed = before.solution.found ^ now.solution.found
        is_just_marked = changed == {self.picked} and self.picked in now.solution.found
        is_gone = isinstance(self.picked, Secret) and self._word not in now.solution.missing
        return before.level != now.level or is_gone or bool(changed and not is_just_marked)

    def _draw(self) -> None:
        if not (scene := self._scene):
            return
        if isinstance(self.picked, Secret):
            name, clue = secret_chip(scene, self._word).text, scene.texts.get(self._word)
            self._show(f"{name} · {clue}" if clue else name, self._letter)
            self._letter.setEnabled(scene.game.has_letter_to_give(self._word))
        elif self.picked:
            self._draw_word(scene, self.picked)
        elif self._selection and scene.level == HelpLevel.COUNTS:
            count = self._selection.count(scene.solution.missing_counts)
            text = f"{self._selection} · {counted(count, 'word')} to find"
            self._show(text, *([self._clues] if count else []))
        else:
            self._draw_tip(scene)

    def _draw_word(self, scene: Scene, word: str) -> None:
        solution = scene.solution
        verdicts = self._verdicts if solution.chances and not scene.looks_back else []
        if self._meaning:
            self._show(f"{word} · {self._meaning}", *verdicts)
        else:
            said = facts(solution, word) + ([] if solution.counts(word) else ["not counted"])
            self._show(f"{word} · {', '.join(said)}", self._define, *verdicts)

    def _draw_tip(self, scene: Scene) -> None:
        solution, words = scene.solution, scene.solution.extendable
        if scene.looks_back:
            self._show("The day's answers have settled this rank in History.", is_muted=True)
        elif not solution.found:
            self._show(_INVITATION)
        elif words and self._names_extendable:
            others = [f"{len(words) - _MOST_NAMED} more"] if words[_MOST_NAMED:] else []
            self._show(f"Try making {listed([*words[:_MOST_NAMED], *others])} longer.")
        elif words:
            have = "has a longer form" if len(words) == 1 else "have longer forms"
            count = _NUMBERS.get(len(words), len(words))
            self._show(f"{count} of your words {have} that you have not found.", self._which)
        elif solution.words_left:
            self._show(_TIPS[scene.level], is_muted=True)
        else:
            self._show("Tomorrow, paste the answers to teach Wordhive.", is_muted=True)

    def _show(self, text: str, *buttons: QPushButton, is_muted: bool = False) -> None:
        self._text.setText(text)
        set_role(self._text, "muted" if is_muted else "")
        for each in self._buttons:
            each.setVisible(each in buttons)
        self._button_row.setVisible(bool(buttons))
        self._arrange()

    def _arrange(self) -> None:
        """In a narrow panel, the buttons go under the text."""
        taken = sum(each.sizeHint().width() for each in self._buttons if not each.isHidden())
        fit_beside, directions = self.width() - taken >= _LEAST_TEXT_WIDTH, QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if fit_beside else directions.TopToBottom)

    def _judge(self, is_accepted: bool) -> None:
        self.judged.emit(self._word, is_accepted)

    def _give_letter(self) -> None:
        self._session.change(self._session.state.with_extra_letter(self._word))

    def _name_extendable(self) -> None:
        self._names_extendable = True
        self._draw()
