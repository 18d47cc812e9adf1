"""The Wordle's panel: it has the game solved, and shows the parts that its screen asks for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wordhive.errors import InputError
from wordhive.job import Job
from wordhive.ui.game_panel import GamePanel
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import (
    STRETCH,
    Choices,
    button,
    column,
    frame,
    label,
    pop_up,
    row,
    show_only,
)
from wordhive.ui.wordle.board.pad import Pad
from wordhive.ui.wordle.panel.advice import Lead, OwnOpener
from wordhive.ui.wordle.panel.coach import FixView, HintView, ReviewView
from wordhive.ui.wordle.panel.explorer import Explorer
from wordhive.ui.wordle.panel.notes import AnswerNote, GameNote, MissingAnswersNote
from wordhive.ui.wordle.panel.words import Owner
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.colours import Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.groups import starting_colours
from wordhive.wordle.screen import Part, Screen, screen_for
from wordhive.wordle.sharing import share_text
from wordhive.wordle.solution import solve
from wordhive.wordle.variants import DAILY_VARIANTS

_SHARES_OF_HEIGHT = {Part.REVIEW: 2, Part.WORDS: 1, Part.COUNT: 1, Part.FIXES: 1}


class WordlePanel(GamePanel[WordleGame]):
    """It alone knows when what is drawn is out of date. Its views draw what they are given."""

    def __init__(
        self,
        session: Session[WordleGame],
        workspace: Workspace,
        pad: Pad,
        set_length: Callable[[int], None],
    ) -> None:
        super().__init__(session, workspace)
        self.latest: Screen | None = None
        self._turn: Screen | None = None
        """An earlier turn, which the player has opened from the review."""
        self._sitting: object = None
        self._drawn: object = None
        """What the views were drawn for, or None once the board has moved on from `latest`."""
        self._pad, self._board = pad, 0
        self._revisiting = workspace.task(workspace.filtering, self)

        owner = Owner(session, workspace, self._play, self._play_row, self._show_menu)
        self.explorer = Explorer(owner)
        self.lead = Lead(owner, self.explorer.bring_up)
        self._opener = OwnOpener(owner)
        self.lead.advised.connect(self.explorer.show_advice)
        self.lead.advised.connect(self._opener.trial.compare_with)
        self._review = ReviewView(owner, self._copy_result, self._revisit)
        self._hints = HintView(owner)
        self._fixes = FixView(owner, pad.suspect)
        self._boards = Choices({n: str(n + 1) for n in range(max(DAILY_VARIANTS))}, "tab")
        self._boards.chosen.connect(self._show_board)
        for number, each in self._boards.buttons.items():
            each.setAccessibleName(f"Show board {number + 1}")
        self._turn_title = label(role="heading")
        back = button("Back to the review", partial(self._show_turn, None), "link")
        self._views: dict[Part, QWidget] = {
            Part.ADVICE: self.lead,
            Part.OPENER: self._opener,
            Part.REVIEW: self._review,
            Part.TURN_TITLE: frame(row(self._turn_title, STRETCH, back)),
            Part.BOARD_CHOICE: frame(row(label("Board", "muted"), self._boards, STRETCH)),
            Part.WORDS: self.explorer,
            Part.COUNT: self._hints,
            Part.FIXES: self._fixes,
        }
        views = ((view, _SHARES_OF_HEIGHT.get(part, 0)) for part, view in self._views.items())
        self._note = GameNote(session, set_length)
        notes = self._note, AnswerNote(session, workspace), MissingAnswersNote(session, workspace)
        self.setLayout(column((frame(column(*views, spacing=8)), 1), *notes))
        self.heading += self.lead.busy, self._review.busy
        workspace.past_answers_changed.connect(self.refresh)
        workspace.settings_changed.connect(self._on_settings_changed)
        self.clear()

    def refresh(self) -> None:
        record, game, profile = self.session.game, self.state, self.workspace.profile
        sitting = record.id, record.level, game.rules.boards
        if sitting != self._sitting:
            self._sitting = sitting
            self.clear()  # A lower level of help must hide the words at once.
        elif self.latest and not self.latest.solution.is_for(game):
            self._stop_searches()
        everyday = self.workspace.settings.everyday

        def work(_: Job) -> tuple[str, Screen]:
            solver = profile.solver(game.rules, record.puzzle_day, everyday=everyday)
            return profile.letters(game.list_name), screen_for(solve(game, solver), record.level)

        self._solving.start(work, self._on_solved, self._on_error)

    def clear(self) -> None:
        """What is hidden is emptied too, so that no word lingers for a screen reader."""
        self._stop_searches()
        self.latest, self._board = None, 0
        for view in (self.lead, self._opener, self._review, self.explorer, self._hints):
            view.clear()
        show_only(self._views.values(), ())
        self._pad.show_screen(None)

    def copy(self) -> None:
        if self.state.is_over:
            self._copy_result()
        elif self.latest and self.latest.names_words:
            solution = self.latest.solution
            self.copy_words(map(solution.spelled, solution.boards[self._board].candidates.words))

    def _stop_searches(self) -> None:
        """The board has changed. What is drawn stays for a moment, but cannot be played."""
        self._drawn = None
        self._revisiting.cancel()
        self.lead.stop()
        self._fixes.clear()

    def _on_solved(self, outcome: tuple[str, Screen]) -> None:
        alphabet, screen = outcome
        self.latest, game = screen, screen.solution.game
        self._pad.keyboard.set_alphabet(alphabet)
        self._pad.show_screen(screen)
        self._note.draw(screen.solution)
        # Typing half a row changes none of this, and must not scroll or restart anything.
        subject = screen.parts, screen.solution.solver, game.guesses, game.hints
        if subject != self._drawn:
            self._drawn = subject
            self._start_searches(screen)
            self._show_turn(None)

    def _start_searches(self, screen: Screen) -> None:
        self._revisiting.cancel()
        wanted = [self._views[part] for part in screen.parts]
        for view in (self.lead, self._opener, self._review, self._fixes):
            if view in wanted:
                view.draw(screen)
            else:
                view.clear()

    def _revisit(self, screen: Screen, number: int) -> None:
        self._turn_title.setText(f"Before guess {number + 1}")
        self._revisiting.start(lambda _: screen.before(number), self._show_turn)

    def _show_turn(self, turn: Screen | None) -> None:
        self._turn = turn
        self._show_board(self._board)

    def _show_board(self, board: int) -> None:
        """That board's words or their count, or else those of the first that is open."""
        if not (screen := self._turn or self.latest):
            return
        show_only(self._views.values(), [self._views[part] for part in screen.parts])
        if open_boards := screen.solution.game.open_boards:
            self._board = board if board in open_boards else open_boards[0]
        self._boards.offer_only(open_boards)
        self._boards.show_value(self._board)
        for part, view in ((Part.WORDS, self.explorer), (Part.COUNT, self._hints)):
            if part in screen.parts:
                view.draw(screen, self._board)
            else:
                view.clear()

    def _on_error(self, error: Exception) -> None:
        self.clear()
        if isinstance(error, InputError) and self.state.letters:
            self._note.show_message(Message(str(error), is_problem=True))
        else:
            self.report_failed_solve(error)

    def _on_settings_changed(self) -> None:
        if self.latest and self.latest.solution.solver.everyday != self.workspace.settings.everyday:
            self.refresh()

    def _copy_result(self, *, with_counts: bool = False) -> None:
        game, colours = self.session.game, theme()
        if not game.state.is_over:  # The button outlasts an Undo by a moment.
            return
        rows = self.latest.solution.boards[0].rows if self.latest and self._drawn else {}
        squares = share_text(
            game.state,
            game.puzzle_day,
            dark=colours.is_dark,
            high_contrast=colours.high_contrast,
            words_left=[facts.likely for facts in rows.values() if with_counts and not facts.wins],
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

    def _play_row(self, board: int, played: Row) -> None:
        if self.state.cursor:
            others = self._starting_colours(played.guess)
            self.session.change(moves.add_row(self.state, played, board, others))
            self._pad.setFocus()

    def _starting_colours(self, word: str) -> list[str]:
        current = self.latest if self._drawn else None
        return current.solution.colours(starting_colours, word) if current else []

    def _define(self, word: str) -> None:
        self.look_up(word, lambda text: self.workspace.say(f"{word} · {text}"))

    def _show_menu(self, word: str, where: QPoint) -> None:
        play = [] if self.state.is_over else [Offer("Play it", partial(self._play, word))]
        define = Offer("Define", partial(self._define, word))
        pop_up(self, where, *play, define, Offer("Copy", partial(self.copy_words, [word])))
