"""The Wordle's panel: it has the game solved, and plays the words that are picked in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.ui.game_panel import GamePanel
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import column
from wordhive.ui.widgets.popup import pop_up
from wordhive.ui.wordle.board.pad import Pad
from wordhive.ui.wordle.panel.game_note import GameNote
from wordhive.ui.wordle.panel.past_notes import AnswerNote, MissingAnswersNote
from wordhive.ui.wordle.panel.results import Results
from wordhive.ui.wordle.panel.word_table import WordActions
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.colours import Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.sharing import share_text
from wordhive.wordle.solution import Solution, solve


class WordlePanel(GamePanel[WordleGame]):
    def __init__(
        self,
        session: Session[WordleGame],
        workspace: Workspace,
        pad: Pad,
        set_length: Callable[[int], None],
    ) -> None:
        super().__init__(session, workspace)
        self.solution: Solution | None = None
        self._pad = pad
        self._shown: object = None
        actions = WordActions(self._play, self._play_row, self._show_menu)
        self.results = Results(session, workspace, actions)
        self.results.repair.suspected.connect(pad.suspect)
        self.results.review.copy_wanted.connect(self._copy_result)
        self.heading += self.results.lead.busy, self.results.review.busy
        self._note = GameNote(session, set_length)
        notes = self._note, AnswerNote(session, workspace), MissingAnswersNote(session, workspace)
        self.setLayout(column((self.results, 1), *notes, spacing=6))
        workspace.past_answers_changed.connect(self.refresh)
        workspace.settings_changed.connect(self._on_settings_changed)

    def refresh(self) -> None:
        record, game, profile = self.session.game, self.state, self.workspace.profile
        shown, self._shown = self._shown, (record.id, record.level, game.rules.boards)
        if shown != self._shown:
            self.clear()  # A lower level of help must hide the words at once.
        elif self.solution and not self.solution.is_for(game):
            self.results.stop()
        everyday = self.workspace.settings.everyday

        def work(_: Job) -> tuple[str, Solution]:
            solver = profile.solver(game.rules, record.puzzle_day, everyday=everyday)
            return profile.letters(game.list_name), solve(game, solver)

        self._solving.start(work, self._on_solved, self._on_error)

    def clear(self) -> None:
        self.solution = None
        self.results.clear()
        self._pad.show_solution(None)

    def copy(self) -> None:
        if self.state.is_over:
            self._copy_result()
        elif self.solution and self.session.game.level == HelpLevel.ANSWERS:
            words = self.solution.boards[self.results.board].candidates.words
            self.copy_words(map(self.solution.spelled, words))

    def _on_solved(self, outcome: tuple[str, Solution]) -> None:
        alphabet, solution = outcome
        self.solution = solution
        self._pad.keyboard.set_alphabet(alphabet)
        self._pad.show_solution(solution, with_words=self.session.game.level == HelpLevel.ANSWERS)
        self._note.show_solution(solution)
        if solution.playable_length == solution.solver.length:
            self.results.show_solution(solution, self.session.game.level)
        else:
            self.results.clear()

    def _on_error(self, error: Exception) -> None:
        self.clear()
        if isinstance(error, InputError) and self.state.letters:
            self._note.show_message(Message(str(error), is_problem=True))
        else:
            self.report_failed_solve(error)

    def _on_settings_changed(self) -> None:
        if self.solution and self.solution.solver.everyday != self.workspace.settings.everyday:
            self.refresh()

    def _copy_result(self, with_words_left: bool = False) -> None:
        game, colours = self.session.game, theme()
        if not game.state.is_over:  # The button outlasts an Undo by a moment.
            return
        is_solved = self.solution and self.solution.is_for(game.state)
        squares = share_text(
            game.state,
            game.puzzle_day,
            dark=colours.is_dark,
            high_contrast=colours.high_contrast,
            words_left=self.solution.words_left
            if self.solution and is_solved and with_words_left
            else (),
        )
        QGuiApplication.clipboard().setText(squares)
        self.workspace.say("Copied the result as squares.")

    def _play(self, word: str) -> None:
        """Once the game is over, a click on a word can only be a wish to know it."""
        if self.state.is_over:
            self._define(word)
        elif self.state.cursor:
            self.session.change(moves.play_word(self.state, word, self._starting_colours(word)))
            self._pad.setFocus()

    def _play_row(self, board: int, row: Row) -> None:
        if self.state.cursor:
            others = self._starting_colours(row.guess)
            self.session.change(moves.add_row(self.state, row, board, others))
            self._pad.setFocus()

    def _starting_colours(self, word: str) -> list[str]:
        return self.solution.starting_colours(self.state, word) if self.solution else []

    def _define(self, word: str) -> None:
        self.look_up(word, lambda text: self.workspace.say(f"{word} · {text}"))

    def _show_menu(self, word: str, where: QPoint) -> None:
        play = [] if self.state.is_over else [Offer("Play it", partial(self._play, word))]
        define = Offer("Define", partial(self._define, word))
        pop_up(self, where, *play, define, Offer("Copy", partial(self.copy_words, [word])))
