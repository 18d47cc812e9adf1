"""The Wordle page."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.ui.message import Message, Offer
from wordhive.ui.page import Page
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import STRETCH, Chooser, button, column, frame, named, row
from wordhive.ui.widgets.message_bar import MessageBar
from wordhive.ui.widgets.popup import pop_up
from wordhive.ui.wordle.pad import Pad
from wordhive.ui.wordle.results import Results
from wordhive.ui.workspace import Workspace
from wordhive.wordle.board import EXAMPLE, Board
from wordhive.wordle.colours import LENGTHS, USUAL_LENGTH
from wordhive.wordle.history import PastAnswer
from wordhive.wordle.odds import AnswerModel
from wordhive.wordle.sharing import share_text
from wordhive.wordle.solution import Solution, solve
from wordhive.wordle.solver import Solver

_MODELS = {
    AnswerModel.DAILY: "Today's Times puzzle",
    AnswerModel.COMMON: "Archive or other site",
    AnswerModel.CLASSIC: "Original answers only",
}


class WordlePage(Page[Board]):
    title = "Wordle"
    past_answers_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("wordle", Board(), workspace)
        self.solution: Solution | None = None
        self._drawn: Board | None = None
        self._solver = lru_cache(1)(Solver)  # The same solver means the same advice.

        self.pad = Pad(self.session)
        self.setFocusProxy(self.pad)
        self.results = Results(workspace)
        self._connect_results()
        self._note = MessageBar("Note", dismissible=False)
        self._model = Chooser("Which words can be the answer", _MODELS)
        self._model.chosen.connect(lambda model: self.set_options(model=AnswerModel(model)))
        self._length = Chooser("Word length", {n: f"{n} letters" for n in LENGTHS})
        self._length.chosen.connect(self._set_length)
        for chooser in (self._model, self._length):
            chooser.chosen.connect(lambda _: self.setFocus())
        self._hard = named(QCheckBox("Hard mode"), "Hard mode")
        self._hard.setFocusPolicy(self._model.focusPolicy())
        self._hard.clicked.connect(lambda hard: self.set_options(hard=hard))
        self._letters = button(
            "Letters…", self._toggle_fields, tip="Say what you know without rows"
        )
        self._letters.setCheckable(True)
        self._past = button("Past answers…", self.past_answers_wanted.emit)

        self._won = button("", lambda: self.session.change(self.state.won()))
        self._won.setToolTip("It was the answer: turn its row green")

        heading = row(self.levels, STRETCH, self.busy, self._won)
        panel = frame(column(heading, self._note, (self.results, 1), margin=12, spacing=8), "panel")
        # Neither half gives way to what the other happens to hold.
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        options = row(
            self.list_chooser,
            self._length,
            self._model,
            self._hard,
            STRETCH,
            self._letters,
            self._past,
        )
        self.setLayout(
            column((row((row(self.pad), 1), (panel, 1), spacing=16), 1), options, spacing=8)
        )

    def _connect_results(self) -> None:
        results = self.results
        for table in (results.advice.table, results.candidates.table, results.candidates.fresh):
            table.word_picked.connect(self._play)
            table.word_menu_wanted.connect(self._show_menu)
        self._solving.slow.connect(results.candidates.table.set_dimmed)
        results.repair.suspected.connect(self.pad.suspect)
        results.repair.chosen.connect(
            lambda *fix: self.session.change(self.state.with_colours(*fix))
        )
        results.hint.letter_wanted.connect(
            lambda: self.set_options(letters_hinted=self.state.letters_hinted + 1)
        )
        results.review.copy_wanted.connect(self.copy)
        results.review.answer_confirmed.connect(self._record_answer)

    def draw(self) -> None:
        board, name, day = self.state, self.list_name, self.session.day
        drawn, self._drawn = self._drawn, board
        self.pad.draw()
        self._model.show_value(board.model)
        self._length.show_value(board.length)
        self._hard.setChecked(board.hard)
        self._won.setVisible(board.possible_winner is not None)
        self._won.setText(f"{board.possible_winner} won")
        self._won.setAccessibleName(self._won.text())
        if board.letters_known:  # What narrows the words is never out of sight.
            self._letters.setChecked(True)
            self.pad.fields.show()
        if drawn and drawn.rows != board.rows:
            self.results.stop()
        if drawn and drawn.level != board.level:
            self.clear_results()  # A lower level of help must hide the words at once.

        if drawn and drawn.length != board.length:
            self.pad.repaint()  # Now, since the first look at a huge list would slow it.

        def work(_: Job) -> tuple[str, Solution]:
            lexicon = self.workspace.profile.lexicon(name)
            used = self.workspace.profile.answers_used_before(day)
            solver = self._solver(lexicon, board.length, board.model, used, board.hard)
            return self.workspace.profile.letters(name), solve(board, lexicon, solver)

        self._solving.start(work, self._on_solved, self._on_error)

    def clear_results(self) -> None:
        self.solution = None
        self.results.show_only()

    def type_letter(self, letter: str) -> None:
        self.pad.type_letter(letter, by_key=True)

    def press(self, key: int) -> bool:
        return self.pad.press(key)

    def copy(self) -> None:
        board, colours = self.state, theme()
        if board.is_over:
            squares = share_text(
                list(board.rows.values()),
                day=self.session.day,
                hard=board.hard,
                dark=colours.is_dark,
                high_contrast=colours.high_contrast,
            )
            QGuiApplication.clipboard().setText(squares)
            self.workspace.say("Copied the result as squares.")
        elif self.solution and board.level == HelpLevel.ANSWERS:
            self.copy_words(self.solution.candidates.words)

    def record(self, answers: Sequence[PastAnswer]) -> None:
        def tell(new: object) -> str:
            if len(answers) == 1:
                return f"{answers[0].word} is remembered as a past answer."
            return f"Remembered {counted(len(answers), 'past answer')}, {new} of them new."

        self.edit_history(lambda: self.workspace.profile.past_answers.add(answers), tell)

    def edit_history(self, edit: Callable[[], object], tell: Callable[[object], str]) -> None:
        """Change the past answers, as a step that Undo takes back."""
        store = self.workspace.profile.past_answers
        self.session.store(
            lambda: (store.snapshot(), edit(), store.snapshot()),
            lambda done: store.revert(done[0], done[2]),
            lambda done: tell(done[1]),
        )

    def _on_solved(self, outcome: tuple[str, Solution]) -> None:
        alphabet, solution = outcome
        self.solution = solution
        self.pad.keyboard.set_alphabet(alphabet)
        self.pad.board_view.show_facts(solution.rows)
        self._model.setVisible(solution.has_times_odds)
        self._past.setVisible(solution.has_times_odds)
        self._length.setVisible(not solution.has_times_odds)
        self._note.show_message(self._note_for(solution))
        if solution.better_length and self.state.is_blank:
            self.session.amend(
                lines=self.state.fresh(self.state.level, solution.better_length).lines
            )
        elif solution.better_length:
            self.results.show_only()
        else:
            self.results.show_solution(solution, self.state)

    def _on_error(self, error: Exception) -> None:
        self.clear_results()
        self.pad.board_view.show_facts({})
        if isinstance(error, InputError) and self.state.letters_known:
            self._note.show_message(Message(str(error), is_problem=True))
        else:
            self.report_failed_solve(error)

    def _note_for(self, solution: Solution) -> Message:
        if length := solution.better_length:
            switch = Offer(f"Use {length} letters", partial(self._set_length, length))
            back = Offer("Use the Wordle list", partial(self.set_options, list_name="wordle"))
            offer = back if self.state.length == USUAL_LENGTH else switch
            return Message(f"This list has no words of {self.state.length} letters.", (offer,))
        if self.state.has_doubts:
            offers = (Offer("They are right", self._clear_doubts),)
            return Message(
                "Check the marked tiles: they were hard to read.", offers, is_problem=True
            )
        for number, facts in solution.rows.items():
            if facts.broken_rule:
                text = f"Row {number + 1} breaks hard mode. {facts.broken_rule}"
                return Message(text, is_problem=True)
        if self.state.wants_words:
            return Message("Type the word that you played on each coloured row.")
        if not solution.clues.known_letters:
            example = Offer("Try an example", self._show_example)
            text = "Type a guess, then click its tiles to colour them."
            return Message(text, (example,) if solution.has_times_odds else ())
        return Message()

    def _clear_doubts(self) -> None:
        self.session.change(self.state.with_doubts(()))

    def _show_example(self) -> None:
        self.session.change(self.state.with_rows(EXAMPLE))

    def _set_length(self, length: int) -> None:
        if length != self.state.length:
            self.session.change(self.state.fresh(self.state.level, length))

    def _toggle_fields(self) -> None:
        if self.state.letters_known:
            self.session.change(self.state.without_letters())
            self.workspace.say("Cleared the letters.", Offer("Undo", self.session.history.undo))
        self.pad.fields.setVisible(self._letters.isChecked())
        (self.pad.fields.fields["has"] if self._letters.isChecked() else self.pad).setFocus()

    def _play(self, word: str) -> None:
        try:
            is_current = self.solution and self.solution.clues == self.state.clues
            colours = self.solution.least_colours(word) if self.solution and is_current else None
            self.session.change(self.state.with_guess(word, colours))
        except InputError as error:
            self.workspace.report(error)
        self.setFocus()

    def _show_menu(self, word: str, where: QPoint) -> None:
        define = partial(self.look_up, word, lambda text: self.workspace.say(f"{word} · {text}"))
        pop_up(
            self,
            where,
            Offer("Play it", partial(self._play, word)),
            Offer("Define", define),
            Offer("Copy", partial(self.copy_words, [word])),
        )

    def _record_answer(self) -> None:
        if word := self.state.known_answer:
            self.record([PastAnswer(word, self.session.day)])
